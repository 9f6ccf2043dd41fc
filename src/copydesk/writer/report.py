"""A compiled report: its sentences, who wrote each, and how often a quote had to stand in."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from copydesk import text
from copydesk.models import Usage
from copydesk.store import encode
from copydesk.writer.evidence import Evidence
from copydesk.writer.rendering import to_markdown
from copydesk.writer.sections import Section, Sentence
from copydesk.writer.statements import Disagreement, find_disagreements, gap_statements
from copydesk.writer.webpage import to_html


@dataclass(frozen=True)
class Round:
    """One turn of review and fix."""

    number: int
    before: int
    after: int
    """How many faults were open, before the fix and after it was verified."""


@dataclass(frozen=True)
class Report:
    evidence: Evidence
    sections: tuple[Section, ...]
    model: str | None = None
    rounds: tuple[Round, ...] = ()
    cost: Usage = field(default_factory=Usage)
    """What its drafts cost when first made, so a resumed run gives the same figure."""

    @property
    def units(self) -> tuple[Sentence, ...]:
        return tuple(sentence for section in self.sections for sentence in section.sentences)

    @property
    def fallbacks(self) -> int:
        return sum(unit.origin == "quote" for unit in self.units)

    @property
    def fallback_share(self) -> float:
        """The share of its sentences for which a quote stands in: 1 if a model wrote none."""
        return self.fallbacks / len(self.units) if self.units else 1.0

    @property
    def copied(self) -> int:
        """Sentences that the model lifted whole from a quote. They pass any check too."""
        return sum(
            any(text.find_quote(self.evidence.quote(n).text, u.text.rstrip(".")) for n in u.cites)
            for u in self.units
            if u.origin == "model"
        )

    @cached_property
    def disagreements(self) -> list[Disagreement]:
        return find_disagreements(self.evidence)

    @cached_property
    def markdown(self) -> str:
        return to_markdown(self.evidence, self.sections, self.disagreements)

    @cached_property
    def html(self) -> str:
        return to_html(self.evidence, self.sections, self.disagreements)

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.evidence.question,
            "model": self.model,
            "fallback_share": self.fallback_share,
            "sentences": len(self.units),
            "fallbacks": self.fallbacks,
            "copied": self.copied,
            "sections": [_described(section) for section in self.sections],
            "gaps": [
                {"part": gap.part or None, "text": said}
                for gap, _, said in gap_statements(self.evidence)
            ],
            "disagreements": [[one.number, other.number] for one, other in self.disagreements],
            "rounds": [asdict(each) for each in self.rounds],
            "cost": self.cost.to_json(),
        }


def _described(section: Section) -> dict[str, Any]:
    sentences, rejected = encode(section.sentences), encode(section.rejected)
    about = {"heading": section.heading or None, "attempts": section.attempts}
    return {**about, "sentences": sentences, "rejected": rejected}
