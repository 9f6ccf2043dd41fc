"""What verification finds, and its report."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any, Literal

from copydesk.text import Document, Finding, Span
from copydesk.writer.units import Unit

Verdict = Literal["supported", "unsupported", "unjudged"]

_SHOWN = 1000
"""Characters of a sentence that go with each of its faults."""


@dataclass(frozen=True)
class Judgement:
    """A model's view of a doubt. It never changes whether a report passes."""

    verdict: Verdict
    model: str
    reason: str = ""
    quote: str = ""
    """Words found in the cited quotes if it is supported, and in the sentence if it is not."""

    def to_json(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if value}


@dataclass(frozen=True)
class Fault:
    kind: str
    """One of `facts.support`'s, or invalid-citation, uncited, missed-part or false-gap."""
    span: Span
    message: str
    certain: bool = True
    """True for a defect, and False for a doubt."""
    unit: Unit | None = None
    """None for a missed part, whose span is the report's first line."""
    judgement: Judgement | None = None

    @property
    def finding(self) -> Finding:
        level: Literal["error", "warning"] = "error" if self.certain else "warning"
        return Finding(f"evidence.{self.kind}", self.span, self.message, level)

    @property
    def settled(self) -> bool:
        """Whether a judge found the doubt unfounded."""
        return self.judgement is not None and self.judgement.verdict == "supported"


@dataclass(frozen=True)
class PartStatus:
    id: str
    question: str
    status: Literal["answered", "gap", "missed"]


@dataclass(frozen=True)
class Verification:
    document: Document
    units: tuple[Unit, ...]
    defects: tuple[Fault, ...]
    doubts: tuple[Fault, ...]
    parts: tuple[PartStatus, ...]
    notices: tuple[str, ...] = ()
    dropped: int = 0
    """A judge's answers that were thrown away because their quote could not be found."""

    @property
    def passed(self) -> bool:
        return not self.defects

    @property
    def open_doubts(self) -> tuple[Fault, ...]:
        return tuple(doubt for doubt in self.doubts if not doubt.settled)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Defects as errors and open doubts as warnings, in the order of the report."""
        faults = (*self.defects, *self.open_doubts)
        return tuple(sorted((fault.finding for fault in faults), key=lambda each: each.span))

    @property
    def counts(self) -> Counter[str]:
        """Defects by kind."""
        return Counter(defect.kind for defect in self.defects)

    def to_json(self) -> dict[str, Any]:
        return {
            "path": self.document.name,
            "passed": self.passed,
            "units": len(self.units),
            "defects": [self._described(fault) for fault in self.defects],
            "doubts": [self._described(fault) for fault in self.doubts],
            "parts": [dict(vars(part)) for part in self.parts],
            "dropped": self.dropped,
            "notices": list(self.notices),
        }

    def _described(self, fault: Fault) -> dict[str, Any]:
        described = {"kind": fault.kind, **self.document.describe(fault.finding)}
        if fault.unit:
            described |= {"sentence": fault.unit.text[:_SHOWN], "cites": list(fault.unit.cites)}
        if fault.judgement:
            described["judged"] = fault.judgement.verdict != "unjudged"
            described["judgement"] = fault.judgement.to_json()
        return described
