"""What a comparison reports."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from copydesk.text import Document, Span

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
]
Effect = Literal["lost", "added", "changed"]


@dataclass(frozen=True)
class Judgement:
    """A model's answer to a doubt. Its quotes were found in the two texts."""

    changed: bool
    reason: str
    before: Span | None
    after: Span | None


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
    def rests_on_wording(self) -> bool:
        """Whether a reader could find it harmless. A changed value, name or quotation never is."""
        wording = ("hedge", "negation", "direction", "role", "attachment", "claim")
        return self.in_words or self.kind in wording


@dataclass(frozen=True)
class Comparison:
    before: Document = field(repr=False)
    after: Document = field(repr=False)
    certain: tuple[Change, ...] = ()
    """Provable changes. Gates refuse on these alone."""
    doubts: tuple[Change, ...] = ()
    """What may have been lost or added. One that a judge confirmed stays, with its judgement."""
    cleared: tuple[Change, ...] = ()
    """Doubts that a judge found harmless."""
    dropped: int = 0
    """A judge's answers that were set aside because their quotes are not in the texts."""
    notices: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        """The gate: nothing certainly changed."""
        return not self.certain

    @property
    def preserved(self) -> bool:
        """Nothing certainly changed, and no doubt remains."""
        return not self.certain and not self.doubts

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
        }
