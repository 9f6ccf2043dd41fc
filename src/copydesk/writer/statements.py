"""The sentences that code writes: attributions, gaps and disagreements.

Rendering prints them and verification recognises them, so both take them from here.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from copydesk import facts
from copydesk.writer.evidence import Evidence, Gap

GAPS_HEADING = "Gaps"
DISAGREEMENTS_HEADING = "Where the sources disagree"
SOURCES_HEADING = "Sources"
CLOSEST = "Below are the closest passages that a search found, which may not answer the question."

_NO_QUOTE = "No source answers this."
# Comparing every pair would grow with the square of a large topic.
_NEIGHBOURS = 30


class Side(NamedTuple):
    number: int
    source: str
    words: str


class Disagreement(NamedTuple):
    first: Side
    second: Side

    @property
    def pieces(self) -> tuple[str | int, ...]:
        """Its sentence: text, and quote numbers to cite."""
        one, other = self
        return (
            f"{one.source} says “{one.words}” ",
            one.number,
            f", but {other.source} says “{other.words}” ",
            other.number,
            ".",
        )


def attribution(evidence: Evidence, number: int) -> str:
    """“Transit audit 2025, Ridership, page 4”."""
    quote, source = evidence.quote(number), evidence.source_of(number)
    unit = "paragraph" if source and source.path.lower().endswith(".docx") else "line"
    section = "" if quote.section == quote.topic else quote.section  # A topic is printed above.
    parts = (source.label if source else "", section, quote.page and f"page {quote.page}")
    return ", ".join(filter(None, (*parts, f"{unit} {quote.line}" if quote.line else "")))


def gap_statements(evidence: Evidence) -> list[tuple[Gap, str, str]]:
    """Each gap, with the question that it leaves open and what is said of it."""
    labels = {part.id: part.label for part in evidence.parts}
    return [(gap, labels.get(gap.part, ""), gap.text or _NO_QUOTE) for gap in evidence.open_gaps]


def find_disagreements(evidence: Evidence) -> list[Disagreement]:
    """The pairs that the file names, or else those that code finds between two sources."""
    declared = evidence.disagreements
    found = []
    for first, second in sorted(set(_comparable(evidence))) if declared is None else declared:
        texts = evidence.quote(first).text, evidence.quote(second).text
        conflict = facts.find_conflict(*texts)
        if conflict or declared:
            words = (conflict.first, conflict.second) if conflict else texts
            found.append(
                Disagreement(_side(evidence, first, words[0]), _side(evidence, second, words[1]))
            )
    return found


def _side(evidence: Evidence, number: int, words: str) -> Side:
    source = evidence.source_of(number)
    return Side(number, source.label if source else "One quote", words.removesuffix("."))


def _comparable(evidence: Evidence) -> Iterator[tuple[int, int]]:
    """Quotes from different sources that share a topic or a part."""
    by_part: dict[str, list[int]] = {}
    for number, quote in enumerate(evidence.quotes, 1):
        by_part.setdefault(quote.part, []).append(number)
    for group in (*evidence.topics.values(), *by_part.values()):
        for at, first in enumerate(group):
            for second in group[at + 1 : at + 1 + _NEIGHBOURS]:
                if evidence.quote(first).source != evidence.quote(second).source:
                    yield first, second
