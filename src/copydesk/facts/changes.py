"""What a comparison reports."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import filterfalse
from operator import attrgetter
from typing import Any, Literal

from copydesk.text import Document, Span, counted

Kind = Literal[
    "figure",
    "unit",
    "attachment",
    "date",
    "name",
    "role",
    "direction",
    "negation",
    "hedge",
    "quotation",
    "citation",
    "link",
    "code",
    "lock",
    "claim",
    # Only a judge finds these.
    "scope",
    "cause",
    "thing",
]
Effect = Literal["lost", "added", "changed"]
Meaning = Literal["unread", "judged", "unjudged"]

# What goes when a claim is cut. A lost “not” or hedge changes the claim that stays.
_CUT_WITH_A_CLAIM = ("claim", "figure", "date", "name", "quotation", "citation", "link")


@dataclass(frozen=True)
class Judgement:
    """What a judge said of a change. Its quotes were found in the two texts."""

    changed: bool
    reason: str
    before: Span | None
    after: Span | None
    overrules: bool = False
    """Whether it cleared a change that the words had made certain."""


@dataclass(frozen=True)
class Change:
    kind: Kind
    effect: Effect
    message: str
    """What changed and how to put it back, in words that a person or a model can act on."""
    before: Span
    after: Span
    """Where the thing is missing, this is the sentence that should hold it, or an empty span
    where that sentence would stand. The same goes for `before` when something was added."""
    judgement: Judgement | None = None
    in_words: bool = False
    """Whether it is about a number in words, which a rewording may lose or gain: “the two”."""

    @property
    def is_cut(self) -> bool:
        """Whether something was left out, without changing what is still said."""
        return self.effect == "lost" and self.kind in _CUT_WITH_A_CLAIM

    @property
    def rests_on_wording(self) -> bool:
        """Whether a reader could find it harmless. A changed value, name or quotation never is."""
        wording = ("hedge", "negation", "direction", "role", "attachment", "claim")
        return self.in_words or self.kind in wording


@dataclass(frozen=True)
class Comparison:
    before: Document = field(repr=False)
    after: Document = field(repr=False)
    certain: tuple[Change, ...] = ()
    """Changes that the words prove."""
    doubts: tuple[Change, ...] = ()
    """What may have been lost or added. One that a judge confirmed stays, with its judgement."""
    cleared: tuple[Change, ...] = ()
    """Doubts, and findings that rest on wording, that a judge found harmless."""
    dropped: int = 0
    """A judge's answers that were set aside because their quotes are not in the texts."""
    notices: tuple[str, ...] = ()
    meaning: Meaning = "unread"
    """Unread without a judge; unjudged if a reply was unusable or its quotes were not found."""
    judged: tuple[Change, ...] = ()
    """Changes that a judge found, and quoted."""
    unjudged: tuple[tuple[Span, Span], ...] = ()
    """The changed passages on which the judge gave no usable answer, placed in each text."""
    left_out: tuple[Change, ...] = ()
    """What was left out, where cuts were asked for. See `allowing_cuts`."""
    judge: str | None = None
    """The model that was asked."""
    unreliable: bool = False
    """Whether that model failed its last calibration, and so could clear nothing."""

    @property
    def faults(self) -> tuple[Change, ...]:
        """The changes that fail the check, proved or judged."""
        return self.certain + self.judged

    @property
    def open_doubts(self) -> tuple[Change, ...]:
        """The doubts that no judge settled. One that was confirmed is among `judged`."""
        return tuple(doubt for doubt in self.doubts if doubt.judgement is None)

    @property
    def passed(self) -> bool:
        """The gate: no change was proved or judged, and a judge that was asked did answer."""
        return not self.faults and self.meaning != "unjudged"

    @property
    def preserved(self) -> bool:
        """It passed, and no doubt remains."""
        return self.passed and not self.doubts

    @property
    def checked(self) -> str:
        """What was checked and what was not, for every report to say beside its result."""
        if self.meaning == "unread":
            return (
                "Only the words were compared: figures, dates, names, negations, hedges, "
                "directions, quotations, links, code and locks. The meaning was not read, so a "
                "changed cause, condition or claim can pass unseen."
            )
        if self.meaning == "unjudged":
            return (
                f"The meaning is unjudged: {self.judge} gave no usable answer on "
                f"{counted(len(self.unjudged), 'changed passage')}. That is not a pass."
            )
        if self.judge is None:
            return "No passage was reworded, so there was nothing for a judge to read."
        judge = f"{self.judge}, an unreliable judge," if self.unreliable else self.judge
        return f"The words were compared, and {judge} read every changed passage for meaning."

    def allowing_cuts(self) -> Comparison:
        """For a rewrite that was asked to cut: what it left out is `left_out`, and no fault."""
        is_cut = attrgetter("is_cut")
        return replace(
            self,
            certain=tuple(filterfalse(is_cut, self.certain)),
            judged=tuple(filterfalse(is_cut, self.judged)),
            doubts=tuple(filterfalse(is_cut, self.doubts)),
            left_out=(*self.left_out, *filter(is_cut, (*self.faults, *self.open_doubts))),
        )

    def describe(self, change: Change) -> dict[str, Any]:
        described: dict[str, Any] = {
            "kind": change.kind,
            "effect": change.effect,
            "message": change.message,
            "before": self.before.place(change.before),
            "after": self.after.place(change.after),
            "judged": change.judgement is not None,
        }
        if judgement := change.judgement:
            described["judgement"] = {
                "verdict": "changed" if judgement.changed else "preserved",
                "reason": judgement.reason,
                "overrules": judgement.overrules,
                "before": judgement.before and self.before.place(judgement.before),
                "after": judgement.after and self.after.place(judgement.after),
            }
        return described

    def to_json(self) -> dict[str, Any]:
        return {
            "before": self.before.name,
            "after": self.after.name,
            "passed": self.passed,
            "preserved": self.preserved,
            "certain": [self.describe(change) for change in self.certain],
            "doubts": [self.describe(change) for change in self.doubts],
            "cleared": [self.describe(change) for change in self.cleared],
            "dropped": self.dropped,
            "notices": list(self.notices),
            "meaning": self.meaning,
            "checked": self.checked,
            "judge": self.judge,
            "unreliable": self.unreliable,
            "judged": [self.describe(change) for change in self.judged],
            "unjudged": [
                {"before": self.before.place(old), "after": self.after.place(new)}
                for old, new in self.unjudged
            ],
            "left_out": [self.describe(change) for change in self.left_out],
        }
