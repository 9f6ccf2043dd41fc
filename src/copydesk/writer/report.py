"""A compiled report: its sentences, who wrote each, and how often a quote had to stand in."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from copydesk import text
from copydesk.models import Usage
from copydesk.page import markdown
from copydesk.store import encode
from copydesk.writer.candidates import is_beyond_judging
from copydesk.writer.evidence import Evidence
from copydesk.writer.findings import Judgement, Verification
from copydesk.writer.report_blocks import to_blocks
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
    judge: str | None = None
    """The model that could keep a paraphrase."""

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
        return markdown.render(to_blocks(self.evidence, self.sections, self.disagreements), level=1)

    @cached_property
    def html(self) -> str:
        blocks = to_blocks(self.evidence, self.sections, self.disagreements)
        return to_html(self.evidence.question, blocks)

    def with_judgements(self, checked: Verification) -> Verification:
        """A check of this report, in which what the judge cleared while writing is settled."""
        cleared = [text.words(unit.text) for unit in self.units if unit.judged]
        judgement = Judgement("supported", self.judge or "", "Judged when the report was written.")
        faults = [
            replace(fault, certain=False, judgement=judgement)
            if fault.unit
            and text.words(fault.unit.text) in cleared
            and not is_beyond_judging(fault)
            else fault
            for fault in (*checked.defects, *checked.doubts)
        ]
        defects = tuple(fault for fault in faults if fault.certain)
        return replace(checked, defects=defects, doubts=tuple(f for f in faults if not f.certain))

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.evidence.question,
            "model": self.model,
            "fallback_share": self.fallback_share,
            "sentences": len(self.units),
            "fallbacks": self.fallbacks,
            "copied": self.copied,
            "closest": self.evidence.closest,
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
