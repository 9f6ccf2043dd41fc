"""A trial's results: the figures and the verdict of every cell, and what to do next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from copydesk.store import write_atomic
from copydesk.store.json_fields import json_fields
from copydesk.text import counted
from copydesk.trial.cells import Cells
from copydesk.trial.freezing import Frozen
from copydesk.trial.labels import Label, Labeller, load_labels
from copydesk.trial.measuring import Counts
from copydesk.trial.record import Cell, Run, Trial
from copydesk.trial.rules import Figures, Ruling, Verdict, pooled, rank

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
            "stage": self.stage,
            "model": self.model,
            "arm": self.arm,
            "post_hoc": self.post_hoc,
            "model_labelled": self.model_labelled,
            "verdict": self.verdict,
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
            "planned": self.planned,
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
class Results:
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

    @property
    def markdown(self) -> str:
        from copydesk.trial.rendering import to_markdown

        return to_markdown(self)

    @property
    def html(self) -> str:
        from copydesk.trial.rendering import to_html

        return to_html(self)

    def to_json(self) -> dict[str, Any]:
        plan = self.frozen.plan
        return {
            "question": plan.question,
            **self.frozen.to_json(),
            "baseline": plan.rules.baseline,
            "threshold": float(plan.rules.limit),
            "model_labelled": self.model_labelled,
            "labels": self.provenance,
            "decisions": [comparison.to_json() for comparison in self.comparisons],
            "cells": [cell.to_json() for cell in self.cells],
            "to_label": self.to_label,
            "next": list(self.next_steps),
            "notes": list(self.notes),
        }


def decide(trial: Trial, *, deviation: str = "") -> Results:
    """Apply the frozen rules. A protocol that has changed needs its `deviation`'s reason."""
    if (before := trial.frozen()) != (frozen := trial.proposed(deviation)):
        with trial.lock("run", wait=0):
            trial.register(frozen if trial.frozen() == before else trial.proposed(deviation))
    return tally(trial, trial.frozen())


def save_results(trial: Trial, results: Results) -> tuple[Path, Path]:
    """Write the Markdown and the HTML beside the protocol."""
    paths = trial.beside("results.md"), trial.beside("results.html")
    for path, content in zip(paths, (results.markdown, results.html), strict=True):
        write_atomic(path, content)
    return paths


def tally(trial: Trial, frozen: Frozen) -> Results:
    cells, labels = Cells(trial, frozen), load_labels(trial)
    grouped: dict[tuple[int, str], list[CellResult]] = {}
    for cell, ruling in cells.rulings(labels).items():
        grouped.setdefault(cell[:2], []).append(_result(cell, ruling, cells, labels, frozen))
    found = [result for group in grouped.values() for result in group]
    entries = [entry for cell in cells.entries for entry in cells.of(cell)]
    items = (item for entry in entries for item in (*entry.items, *entry.ratings))
    asked, to_confirm = (
        sum(
            item.id not in labels
            for entry in cells.asked(labels, confirm=c)
            for item in entry.items
        )
        for c in (False, True)
    )
    return Results(
        frozen,
        tuple(Comparison(*key, tuple(group)) for key, group in grouped.items()),
        Counter(labels[item.id].by for item in items if item.id in labels),
        asked,
        tuple(_next_steps(trial, found, asked, to_confirm - asked)),
        tuple(_notes(found, frozen, trial.checks())),
    )


def _result(
    cell: Cell, ruling: Ruling, cells: Cells, labels: Mapping[str, Label], frozen: Frozen
) -> CellResult:
    plan, seeds = frozen.plan, cells.labelled(cell, labels)
    counted = cells.of(cell, list(seeds))
    behind = counted
    if ruling.rules:
        baseline = cells.baseline(cell)
        behind = counted + cells.of(baseline, list(cells.labelled(baseline, labels)))
    rated = (item.id for entry in cells.of(cell) for item in entry.ratings)
    return CellResult(
        *cell,
        post_hoc=frozen.is_post_hoc(cell.arm),
        cites=plan.arm(cell.arm).citations,
        ruling=ruling,
        seeds=tuple(seeds),
        figures=pooled(seeds.values()),
        types=Counter(d.type for entry in counted for unit in entry.defects(labels) for d in unit),
        labellers=Counter(labels[item.id].by for entry in behind for item in entry.items),
        ratings=tuple(labels[name] for name in rated if name in labels),
        runs=tuple(entry.run for entry in cells.of(cell)),
        planned=len(plan.inputs) * len(plan.seeds),
    )


def _next_steps(
    trial: Trial, cells: list[CellResult], asked: int, to_confirm: int
) -> Iterator[str]:
    run, label = trial.command("run"), trial.command("label")
    for stage, flag in ((1, ""), (2, " --stage 2")):
        if missing := sum(cell.planned - len(cell.runs) for cell in cells if cell.stage == stage):
            yield f"Write {counted(missing, 'more report')}: {run}{flag}"
    if asked:
        yield f"Label {counted(asked, 'item')}: {label}"
    if to_confirm:
        more = counted(to_confirm, "more item")
        yield f"To discard the arms that failed once, label {more}: {label} --confirm"
    rerun = {(cell.model, cell.arm) for cell in cells if cell.stage == 2}
    if any(cell.verdict == "pass" and (cell.model, cell.arm) not in rerun for cell in cells):
        yield f"Try the passing arms inside the review loop: {run} --stage 2"


def _notes(cells: list[CellResult], frozen: Frozen, checks: Mapping[str, bool]) -> Iterator[str]:
    for model in frozen.plan.models:
        if checks.get(model.name) is False:
            yield f"{model.name} did not pass `models check`."
    for cell in cells:
        counts, labelled = cell.computed.counts, cell.figures.counts
        where = f"{cell.name} with {cell.model}{' in stage 2' * (cell.stage == 2)}"
        if failures := [run.failure for run in cell.runs if run.failure]:
            yield f"{where}: {counted(len(failures), 'run')} gave no report. {failures[0]}"
        if counts.broken_quotes:
            yield f"{where}: {counted(counts.broken_quotes, 'quote')} failed the substring check."
        unseen = counts.invalid_ids + counts.unbacked - labelled.invalid_ids - labelled.unbacked
        if cell.verdict == "pass" and unseen:
            yield f"{where} passes, but breaks rule 2 in a seed that is not labelled."
