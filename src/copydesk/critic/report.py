"""What the critic found: five dimensions, and the flags that the author decides on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal

from copydesk.critic.constitution import TITLES, DimensionName, Form
from copydesk.critic.paragraphs import Paragraphs, fingerprint
from copydesk.store import Format
from copydesk.text import Document, Finding, Span, fold, words

REPORT = Format("critic-report", 1)

Verdict = Literal["PASS", "FAIL", "NOTE", "UNJUDGED", "NOT CHECKED", "DISMISSED", "OFF"]
Decision = Literal["kept", "dismissed"]


@dataclass(frozen=True)
class Evidence:
    """A passage that bears on a dimension."""

    span: Span
    label: str
    """What it is evidence of: “model”, “prediction”, “overrun”, “L2”."""
    note: str = ""
    screened: bool = False
    """Found by a screen, so a candidate and no more."""


@dataclass(frozen=True)
class Flag:
    """One thing for the author to say yes or no to."""

    dimension: DimensionName | None
    """None for an unhedged prediction, which belongs to no dimension."""
    rule: str
    span: Span
    message: str
    fails: bool
    """False for a note."""
    contexts: tuple[str, ...]
    """What a decision is remembered by: a digest of each sentence that the flag rests on."""
    whole_draft: bool = False
    """It is about the draft as a whole, so a decision holds for this file alone."""
    decision: Decision | None = None

    @property
    def id(self) -> str:
        """The same in every run, for as long as the flagged sentences stand."""
        return _digest(" ".join(self.contexts))[:12]

    @property
    def finding(self) -> Finding:
        level: Literal["error", "suggestion"] = "error" if self.fails else "suggestion"
        judged = self.dimension not in ("disproportion", "marker-profile")
        return Finding(f"critic.{self.rule}", self.span, self.message, level, judged=judged)


def contexts(rule: str, passages: Iterable[str]) -> tuple[str, ...]:
    """Digests of the words alone, so that a new wrap or curly apostrophe changes none."""
    digests = (_digest(" ".join((rule, *words(fold(passage))))) for passage in passages)
    return tuple(dict.fromkeys(digests))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Dimension:
    name: DimensionName
    verdict: Verdict
    summary: str
    evidence: tuple[Evidence, ...] = ()
    flags: tuple[Flag, ...] = ()
    dropped: int = 0
    """Claims whose quotes are not in the draft."""
    details: Mapping[str, Any] = field(default_factory=dict)
    """The figures behind a computed verdict, as the JSON report gives them."""


@dataclass(frozen=True)
class CriticReport:
    paragraphs: Paragraphs = field(repr=False)
    constitution: Path
    form: Form
    judge: str | None
    """The model or the verdicts file that judged, or None offline."""
    dimensions: tuple[Dimension, ...]
    predictions: tuple[Flag, ...] = ()
    """Unhedged claims about a mind, dismissed ones included."""
    dropped: int = 0
    notices: tuple[str, ...] = ()

    @property
    def document(self) -> Document:
        return self.paragraphs.document

    @property
    def passed(self) -> bool:
        """No dimension failed. That says nothing of those that are unjudged."""
        return all(dimension.verdict != "FAIL" for dimension in self.dimensions)

    @property
    def flags(self) -> tuple[Flag, ...]:
        """Every flag, whatever was decided: failures first, then in the order of the draft."""
        every = [*(flag for each in self.dimensions for flag in each.flags), *self.predictions]
        return tuple(sorted(every, key=lambda flag: (not flag.fails, flag.span)))

    @property
    def open_flags(self) -> tuple[Flag, ...]:
        """Those on which the author has not decided."""
        return tuple(flag for flag in self.flags if flag.decision is None)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Every flag that is not dismissed."""
        return tuple(flag.finding for flag in self.flags if flag.decision != "dismissed")

    @property
    def unhedged_predictions(self) -> tuple[Flag, ...]:
        return tuple(flag for flag in self.predictions if flag.decision != "dismissed")

    @property
    def summary(self) -> str:
        failed = [TITLES[each.name] for each in self.dimensions if each.verdict == "FAIL"]
        unjudged = [TITLES[each.name] for each in self.dimensions if each.verdict == "UNJUDGED"]
        opening = f"Failed: {', '.join(failed)}." if failed else "No dimension failed."
        return f"{opening} Unjudged: {', '.join(unjudged)}." if unjudged else opening

    def dimension(self, name: DimensionName) -> Dimension:
        return next(each for each in self.dimensions if each.name == name)

    def lines(self, span: Span) -> str:
        """“line 4” or “lines 4–6”."""
        first = self.document.position(span.start)[0]
        last = self.document.position(max(span.start, span.end - 1))[0]
        return f"line {first}" if first == last else f"lines {first}–{last}"

    def place(self, span: Span) -> dict[str, Any]:
        return {"paragraph": self.paragraphs.number(span), **self.document.place(span)}

    def describe(self, flag: Flag) -> dict[str, Any]:
        return {
            "id": flag.id,
            "dimension": flag.dimension,
            **self.document.describe(flag.finding),
            "paragraph": self.paragraphs.number(flag.span),
            "decision": flag.decision,
        }

    def to_json(self) -> dict[str, Any]:
        record = {
            "path": self.document.name,
            "sha256": fingerprint(self.document),
            "constitution": str(self.constitution),
            "form": self.form,
            "words": self.document.word_count,
            "judge": self.judge,
            "passed": self.passed,
            "dimensions": {each.name: self._dimension_json(each) for each in self.dimensions},
            "flags": [self.describe(f) for f in self.flags if f.decision != "dismissed"],
            "dismissed": sum(flag.decision == "dismissed" for flag in self.flags),
            "unhedged_predictions": [self.place(flag.span) for flag in self.unhedged_predictions],
            "dropped": self.dropped,
            "notices": list(self.notices),
        }
        return REPORT.stamp(record)

    def _dimension_json(self, dimension: Dimension) -> dict[str, Any]:
        spans = [
            {
                **self.place(each.span),
                "label": each.label,
                "note": each.note,
                "screened": each.screened,
            }
            for each in dimension.evidence
        ]
        return {
            "verdict": dimension.verdict,
            "summary": dimension.summary,
            "spans": spans,
            "dropped": dimension.dropped,
            **dimension.details,
        }
