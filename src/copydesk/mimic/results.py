"""What a run returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from copydesk.facts import Comparison
from copydesk.mimic.candidates import Candidate, figures
from copydesk.mimic.directives import Directive
from copydesk.mimic.options import Options
from copydesk.mimic.splitting import Split
from copydesk.models import Usage
from copydesk.revise.loop import Stop
from copydesk.revise.rendition import as_markdown
from copydesk.text import DiffPart, Document, counted, word_diff
from copydesk.voice import Score

_STOPS = {
    "iterations": "it had run all its iterations",
    "patience": "it had stopped gaining",
    "divergence": "it gained on the shown samples and lost on the choosing ones, twice running",
    "exhausted": "there were no more candidates",
}


@dataclass(frozen=True)
class Scores:
    """The draft and the rewrite, on the same samples."""

    before: Score
    after: Score | None

    def to_json(self) -> dict[str, Any]:
        return {"before": figures(self.before), "after": self.after and figures(self.after)}


@dataclass(frozen=True)
class Iteration:
    index: int
    candidates: tuple[Candidate, ...]
    top: Candidate | None
    """The survivor that scored best on DEV."""
    accepted: bool
    best: float | None
    """The referee's figure on DEV for the best so far."""
    directives: tuple[Directive, ...]
    """Derived at its end, for the next."""

    @property
    def summary(self) -> str:
        passed = sum(each.passed for each in self.candidates)
        outcome = f"accepted {self.top.name}" if self.top and self.accepted else "none accepted"
        best = "" if self.best is None else f"; best so far {self.best:.2f}"
        return (
            f"Iteration {self.index}: {passed} of {len(self.candidates)} passed; {outcome}{best}."
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "index": self.index,
            "accepted": self.accepted,
            "top": self.top and self.top.name,
            "best": None if self.best is None else round(self.best, 4),
            "directives": [each.to_json() for each in self.directives],
            "candidates": [each.to_json() for each in self.candidates],
        }


@dataclass(frozen=True)
class Refinement:
    split: Split
    iterations: tuple[Iteration, ...]
    stop: Stop
    card: str
    """A's card, with the amendments."""
    sealed: Scores | None = None

    @property
    def reward_hacking_warning(self) -> bool:
        return self.stop == "divergence"

    @property
    def summary(self) -> str:
        return f"Stopped after {counted(len(self.iterations), 'iteration')}: {_STOPS[self.stop]}."


@dataclass(frozen=True)
class Rewrite:
    """The outcome of `mimic` or `refine`. Nothing has been written to disk."""

    draft: Document = field(repr=False)
    """As it was rewritten: a .docx draft is Markdown here."""
    voice: str | None
    options: Options
    candidates: tuple[Candidate, ...]
    chosen: Candidate | None
    scores: Scores
    """On the whole voice; after refining, on DEV."""
    notices: tuple[str, ...] = ()
    refinement: Refinement | None = None
    given: Document | None = field(default=None, repr=False)
    """The draft as it was read."""

    @property
    def passed(self) -> bool:
        return self.chosen is not None

    @property
    def final(self) -> Document | None:
        """The rewrite, in the draft's format."""
        return self.chosen.ruling.rewrite if self.chosen else None

    @cached_property
    def markdown(self) -> str | None:
        """What final.md holds."""
        return as_markdown(self.final) if self.final else None

    @property
    def facts(self) -> Comparison | None:
        return self.chosen.ruling.facts if self.chosen else None

    @cached_property
    def diff(self) -> tuple[DiffPart, ...]:
        """From the draft to the rewrite, word by word."""
        return tuple(word_diff(self.draft.source, self.final.source)) if self.final else ()

    @property
    def requests(self) -> int:
        """How many requests the writer was sent, repairs included."""
        return sum(each.requests for each in self.candidates)

    @property
    def cost(self) -> Usage:
        return sum((each.cost for each in self.candidates), Usage())

    @property
    def summary(self) -> str:
        passed, count = sum(each.passed for each in self.candidates), len(self.candidates)
        if not self.chosen:
            return f"No candidate passed the gates ({count} tried)."
        return f"{passed} of {count} passed the gates; the result is {self.chosen.name}."

    @property
    def measures(self) -> dict[str, Scores]:
        """The scores to show, by what they were measured on."""
        if not self.refinement:
            return {"voice": self.scores}
        sealed = self.refinement.sealed
        return {"DEV": self.scores, **({"sealed": sealed} if sealed else {})}

    def to_json(self) -> dict[str, Any]:
        options, refined = self.options, self.refinement
        record = {
            "draft": self.draft.name,
            "voice": self.voice,
            "passed": self.passed,
            "summary": self.summary,
            "baseline": options.baseline,
            "seed": options.seed,
            "chosen": self.chosen and self.chosen.name,
            "scored_on": "dev" if refined else "voice",
            **self.scores.to_json(),
            "facts": self.facts and self.facts.to_json(),
            "notices": list(self.notices),
            "requests": self.requests,
            "cost": self.cost.to_json(),
            "text": self.markdown,
            "diff": [part._asdict() for part in self.diff],
        }
        if not refined:
            return {**record, "candidates": [each.to_json() for each in self.candidates]}
        return {
            **record,
            "referee": options.referee,
            "min_delta": options.limits.min_delta,
            "split": refined.split.to_json(),
            "stop_reason": refined.stop,
            "reward_hacking_warning": refined.reward_hacking_warning,
            "sealed": refined.sealed and refined.sealed.to_json(),
            "iterations": [each.to_json() for each in refined.iterations],
        }
