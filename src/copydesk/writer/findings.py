"""What verification finds, and its report."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from copydesk.text import Document, Finding, Span
from copydesk.writer.evidence import Evidence
from copydesk.writer.units import Unit

Verdict = Literal["supported", "unsupported", "unjudged"]

_MOST_PASSAGES = 20
_SHOWN = 1000
"""Characters of a sentence that go with each of its faults."""


@dataclass(frozen=True)
class Judgement:
    """A model's view of a sentence. It can fail a report, but it clears no defect."""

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
    """One of `facts.support`'s, or invalid-citation, uncited, missed-part, false-gap or meaning."""
    span: Span
    message: str
    certain: bool = True
    """True for a defect, and False for a doubt."""
    unit: Unit | None = None
    """None for a missed part, whose span is the report's first line."""
    judgement: Judgement | None = None
    contradicted: bool = False
    """Whether the quotes say otherwise, and do not merely lack it."""

    @property
    def fails(self) -> bool:
        """A defect, or a doubt that a judge upheld."""
        return self.certain or (
            self.judgement is not None and self.judgement.verdict == "unsupported"
        )

    @property
    def finding(self) -> Finding:
        level: Literal["error", "warning"] = "error" if self.fails else "warning"
        judged = self.fails and not self.certain
        return Finding(f"evidence.{self.kind}", self.span, self.message, level, judged=judged)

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
    evidence: Evidence | None = None
    judgements: Mapping[Span, Judgement] = field(default_factory=dict)
    """Of each sentence that a judge was asked about, by its span."""

    @property
    def passed(self) -> bool:
        return not any(fault.fails for fault in (*self.defects, *self.doubts))

    @property
    def unjudged(self) -> int:
        """The sentences on which a judge was asked and gave no usable answer."""
        return sum(each.verdict == "unjudged" for each in self.judgements.values())

    @property
    def open_doubts(self) -> tuple[Fault, ...]:
        return tuple(doubt for doubt in self.doubts if not doubt.settled)

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What fails as errors and other open doubts as warnings, in the order of the report."""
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
            "claims": list(self._claims()),
            "unjudged": self.unjudged,
            "dropped": self.dropped,
            "notices": list(self.notices),
        }

    def _claims(self) -> Iterator[dict[str, Any]]:
        """Each sentence with a verdict, as a check against a folder of sources gives them."""
        failing: dict[Span, list[Fault]] = {}
        for fault in (*self.defects, *self.doubts):
            if fault.unit and fault.fails:
                failing.setdefault(fault.unit.span, []).append(fault)
        for unit in self.units:
            faults, judged = failing.get(unit.span), self.judgements.get(unit.span)
            if faults:
                verdict = "contradicted" if any(f.contradicted for f in faults) else "unsupported"
            elif not (unit.cites or judged):
                continue
            else:
                upheld = unit.verbatim or (judged and judged.verdict == "supported")
                verdict = "supported" if upheld else "unchecked"
            place = self.document.place(unit.span)
            yield {**place, "verdict": verdict, "passages": list(self._passages(unit))}

    def _passages(self, unit: Unit) -> Iterator[dict[str, Any]]:
        evidence = self.evidence or Evidence("?")
        for number in filter(evidence.has, unit.cites[:_MOST_PASSAGES]):
            quote, source = evidence.quote(number), evidence.source_of(number)
            place = {"path": source and source.path, "page": quote.page, "line": quote.line}
            given = {key: value for key, value in place.items() if value}
            yield {"number": number, **given, "quote": quote.text[:_SHOWN]}

    def _described(self, fault: Fault) -> dict[str, Any]:
        described = {"kind": fault.kind, **self.document.describe(fault.finding)}
        if fault.unit:
            described |= {"sentence": fault.unit.text[:_SHOWN], "cites": list(fault.unit.cites)}
        if fault.judgement:
            described["judged"] = fault.judgement.verdict != "unjudged"
            described["judgement"] = fault.judgement.to_json()
        return described
