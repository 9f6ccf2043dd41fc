"""What the computed detectors say about one document."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from copydesk.store.json_fields import json_fields
from copydesk.style.guides.principles import Principle
from copydesk.text.document import Document
from copydesk.text.spans import Finding, Span


@dataclass(frozen=True)
class PrincipleCraft:
    """What one principle's detector found."""

    principle: Principle = field(repr=False)
    count: int
    """Every match, including those too sparse to be findings."""
    rate: float
    """Matches per 1,000 words."""
    score: float
    """0 to 10. Ten means that the detector found nothing, not that the text is exemplary."""
    points: float
    findings: tuple[Finding, ...] = ()

    @property
    def id(self) -> str:
        return self.principle.id

    @property
    def category(self) -> str:
        return self.principle.category

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "name": self.principle.name,
            "category": self.category,
            "severity": self.principle.severity,
            "count": self.count,
            "rate": round(self.rate, 2),
            "score": round(self.score, 2),
            "points": round(self.points, 2),
        }


@dataclass(frozen=True)
class CraftTerm:
    """Points lost to one principle, or to one habit of the whole text."""

    id: str
    kind: Literal["principle", "habit"]
    title: str
    advice: str
    value: float
    unit: str
    points: float
    places: tuple[Span, ...] = field(default=(), repr=False)
    """Where it is. A measure of the whole text, such as its rhythm, has no place."""

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "id kind title advice unit",
            value=round(self.value, 2),
            points=round(self.points, 2),
        )


@dataclass(frozen=True)
class Craft:
    document: Document = field(repr=False)
    score: float = 0.0
    """0 to 10, higher is better. A text that was not checked has 0, and null in JSON."""
    findings: tuple[Finding, ...] = ()
    """In source order. Each one's `rule` is the id of a principle."""
    principles: Mapping[str, PrincipleCraft] = field(default_factory=dict, repr=False)
    """Every principle that was computed, by id, whether or not it fired."""
    categories: Mapping[str, float] = field(default_factory=dict)
    """0 to 10, for each category with a computed principle."""
    terms: tuple[CraftTerm, ...] = ()
    """Where the points went, most first."""
    words: int = 0
    not_checked: str = ""
    """Why the detectors could not be applied, if they could not."""
    excused: int = 0
    """Matches that the lint settings switch off, or that are native to the voice."""

    @property
    def checked(self) -> bool:
        return not self.not_checked

    @property
    def points(self) -> float:
        """The sum of the terms. The score depends on nothing else."""
        return sum((term.points for term in self.terms), 0.0)

    def to_json(self) -> dict[str, Any]:
        return {
            "score": round(self.score, 2) if self.checked else None,
            "not_checked": self.not_checked or None,
            "words": self.words,
            "points": round(self.points, 2),
            "excused": self.excused,
            "terms": [term.to_json() for term in self.terms],
            "categories": {name: round(score, 2) for name, score in self.categories.items()},
            "principles": [result.to_json() for result in self.principles.values()],
            "findings": [self.document.describe(finding) for finding in self.findings],
        }
