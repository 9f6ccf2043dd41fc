"""What a trial found: the figures and the verdict of every cell."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from copydesk.store.json_fields import json_fields
from copydesk.trial.labels import Label, Labeller
from copydesk.trial.measures import Counts
from copydesk.trial.preregistration import Frozen
from copydesk.trial.record import Run
from copydesk.trial.rules import Figures, Ruling, Verdict, rank

NOT_COMPARABLE = "not comparable"


@dataclass(frozen=True)
class CellResult:
    """One arm, with one model, in one stage."""

    stage: int
    model: str
    arm: str
    post_hoc: bool
    cites: bool
    ruling: Ruling
    seeds: tuple[int, ...]
    """Those that are fully labelled, which `figures` pools."""
    figures: Figures
    types: Mapping[str, int]
    labellers: Mapping[Labeller, int]
    """Of the labels behind its verdict, which include its baseline's."""
    ratings: tuple[Label, ...]
    runs: tuple[Run, ...]
    planned: int

    @property
    def verdict(self) -> Verdict:
        return self.ruling.verdict

    @property
    def model_labelled(self) -> bool:
        givers = (*self.labellers, *(label.by for label in self.ratings))
        return any(giver.is_model for giver in givers)

    @property
    def name(self) -> str:
        return self.arm + " (post hoc)" * self.post_hoc

    @property
    def marked(self) -> str:
        """Its name, for any result that rests on labels."""
        marks = ["post hoc"] * self.post_hoc + ["model-labelled"] * self.model_labelled
        return f"{self.arm} ({', '.join(marks)})" if marks else self.arm

    @property
    def computed(self) -> Figures:
        """Over every report, labelled or not."""
        counts = sum((run.measured.counts for run in self.runs), Counts())
        return Figures(reports=sum(not run.failure for run in self.runs), counts=counts)

    @property
    def readability(self) -> float | None:
        return fmean(label.answer.rating or 0 for label in self.ratings) if self.ratings else None

    def to_json(self) -> dict[str, Any]:
        figures = self.figures
        return {
            **json_fields(self, "stage model arm post_hoc model_labelled verdict planned"),
            "provisional": self.ruling.provisional,
            "reason": self.ruling.reason,
            "rules": [rule._asdict() for rule in self.ruling.rules],
            "labelled_seeds": list(self.seeds),
            "seeds_to_label": [*self.ruling.wanted, *self.ruling.confirming],
            "labellers": {str(giver): count for giver, count in self.labellers.items()},
            "defect_rate": figures.rate.to_json(),
            "defects_a_report": figures.a_report(figures.defects),
            "severity_3_a_report": figures.a_report(figures.severe),
            "coverage": figures.coverage.to_json(),
            "defect_types": dict(self.types),
            "readability": {"mean": self.readability, "ratings": len(self.ratings)},
            "computed": self._counts(self.computed.counts),
            "reports": [
                {
                    "input": run.input,
                    "seed": run.seed,
                    "failure": run.failure or None,
                    "units": len(run.measured.units),
                    **self._counts(run.measured.counts),
                }
                for run in self.runs
            ],
        }

    def _counts(self, counts: Counts) -> dict[str, Any]:
        apart = {} if self.cites else dict.fromkeys(("invalid_ids", "uncited"), NOT_COMPARABLE)
        rounded = {"seconds": round(counts.seconds, 3), "fallback_share": counts.fallback_share}
        return {**asdict(counts), **rounded, **apart}


@dataclass(frozen=True)
class Comparison:
    """The arms of one model, in one stage."""

    stage: int
    model: str
    cells: tuple[CellResult, ...]

    @property
    def title(self) -> str:
        return self.model + ", stage 2" * (self.stage == 2)

    @property
    def best(self) -> CellResult | None:
        """None until every arm has been held to the rules."""
        rivals = [cell for cell in self.cells if cell.verdict != "baseline"]
        passing = [cell for cell in rivals if cell.verdict == "pass"]
        if not passing or not all(cell.ruling.rules for cell in rivals):
            return None
        return min(passing, key=lambda cell: rank(cell.figures))

    @property
    def summary(self) -> str:
        if best := self.best:
            so_far = " so far" * any(cell.ruling.wanted for cell in self.cells)
            return f"The best passing arm{so_far} is {best.marked}.{self._tie(best)}"
        if any(cell.verdict == "undecided" for cell in self.cells):
            return "Undecided."
        return f"No arm passes{' (model-labelled)' * any(c.model_labelled for c in self.cells)}."

    def _tie(self, best: CellResult) -> str:
        """A win by a tenth of a second must not read as a win on defects."""
        mine = rank(best.figures)
        passing = (cell for cell in self.cells if cell.verdict == "pass" and cell is not best)
        tied = [cell for cell in passing if rank(cell.figures)[0] == mine[0]]
        if not tied:
            return ""
        nearest = min(rank(cell.figures) for cell in tied)
        if nearest == mine:
            why = "is only listed first"
        else:
            why = "has the lower fallback share" if nearest[1] != mine[1] else "took fewer seconds"
        return f" It ties on defect rate with {', '.join(c.marked for c in tied)}, and {why}."

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "stage model summary", best=self.best.arm if self.best else None)


@dataclass(frozen=True)
class Outcomes:
    """All that a report of the trial shows."""

    frozen: Frozen
    comparisons: tuple[Comparison, ...]
    labellers: Mapping[Labeller, int]
    to_label: int
    next_steps: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def cells(self) -> tuple[CellResult, ...]:
        return tuple(cell for comparison in self.comparisons for cell in comparison.cells)

    @property
    def model_labelled(self) -> bool:
        return any(giver.is_model for giver in self.labellers)

    @property
    def provenance(self) -> str:
        givers = (
            f"{count:,} model-labelled ({giver.name})"
            if giver.is_model
            else f"{count:,} by {giver}"
            for giver, count in self.labellers.items()
        )
        return f"Labels: {'; '.join(givers) or 'none yet'}."
