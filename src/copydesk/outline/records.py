"""What an outline holds. Every span in it was found in the draft by code."""

from __future__ import annotations

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from copydesk.readability.load import Load
from copydesk.readability.paragraphs import NumberedParagraph
from copydesk.text import OPAQUE, WORD, Document, Finding, Level, Span, counted, split_sentences
from copydesk.text.phrasing import one_line

_LONGEST_MESSAGE = 600


class Located(NamedTuple):
    """Words that a judge quoted, and the number of the paragraph that holds them."""

    paragraph: int
    span: Span

    def to_json(self, document: Document) -> dict[str, Any]:
        return {"paragraph": self.paragraph, **document.place(self.span)}


class Gist(NamedTuple):
    """What one paragraph says and does."""

    says: str
    role: str
    key: Located
    """The words that carry it."""


class ArgumentLink(NamedTuple):
    """`source` supports, opposes or answers `target`."""

    source: Located
    relation: str
    target: Located


class StructureFault(NamedTuple):
    kind: str
    """Its rule is “outline.KIND”."""
    at: Located
    message: str
    level: Level = "warning"
    other: Located | None = None
    """The second passage, for a fault that lies between two."""

    @property
    def finding(self) -> Finding:
        return Finding(f"outline.{self.kind}", self.at.span, self.message, self.level, judged=True)


@dataclass
class Outline:
    """Offline it has only the paragraphs and their load. A judge fills in the rest."""

    document: Document
    paragraphs: list[NumberedParagraph]
    load: Load
    unit: str = "paragraph"
    """“sentence” for a draft of one paragraph, which is outlined a sentence at a time."""
    model: str = ""
    kind: str = ""
    """The kind of document."""
    main_point: Gist | None = None
    """Where it first appears."""
    gists: dict[int, Gist] = field(default_factory=dict)
    """By paragraph number. A paragraph that is missing is unjudged."""
    links: list[ArgumentLink] = field(default_factory=list)
    faults: list[StructureFault] = field(default_factory=list)
    """The gravest first."""
    note: list[Finding] = field(default_factory=list)
    """The editor's note, a sentence at a time."""
    order: list[int] = field(default_factory=list)
    """Every paragraph's number in a better order, or none."""
    unjudged: list[str] = field(default_factory=list)
    dropped: int = 0
    """Claims of the judge's that code could not locate, or that made no sense as structure."""

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(each.finding for each in self.faults)

    @property
    def summary(self) -> str:
        size = counted(len(self.paragraphs), self.unit)
        if not self.paragraphs:
            return "There is no prose to outline."
        if not self.gists:
            why = "the judge gave no usable outline" if self.model else "that takes a model"
            return f"{size}. Their roles and the argument are unjudged: {why}."
        read_as = f", read as {self.kind}" if self.kind else ""
        point = self.main_point
        where = (
            f" The main point first appears in {self.unit} {point.key.paragraph}." if point else ""
        )
        return f"{size}{read_as}.{where} Found {counted(len(self.faults), 'fault')} of structure."

    @property
    def notices(self) -> tuple[str, ...]:
        dropped = f"Dropped {counted(self.dropped, 'claim')} about the outline"
        return (f"{dropped} that could not be located in the draft.",) if self.dropped else ()

    def number_at(self, span: Span) -> int:
        """The paragraph that holds the end of a span, or else the last one before it."""
        return max(1, bisect_left(self.paragraphs, span.end, key=lambda each: each.span.start))

    def for_the_author(self, message: str) -> str:
        """A judge's message, with lines in place of the marks that the author never sees."""

        def place(mark: re.Match[str]) -> str:
            if self.unit == "sentence" or not 0 < int(mark[1]) <= len(self.paragraphs):
                return f"{self.unit} {mark[1]}"
            return f"line {self.document.position(self.paragraphs[int(mark[1]) - 1].span.start)[0]}"

        return one_line(re.sub(r"\[?¶ ?(\d{1,6})\]?", place, message), _LONGEST_MESSAGE)

    def opening_of(self, paragraph: NumberedParagraph) -> str:
        first_block = self.document.prose[paragraph.start : paragraph.end].partition("\n")[0]
        return one_line(next(iter(split_sentences(first_block)), "").replace(OPAQUE, "…"), 90)

    def words_in(self, paragraph: NumberedParagraph) -> int:
        return len(WORD.findall(self.document.prose, paragraph.start, paragraph.end))

    def to_json(self) -> dict[str, Any]:
        document, point = self.document, self.main_point
        return {
            "path": document.name,
            "summary": self.summary,
            "model": self.model or None,
            "kind": self.kind or None,
            "unit": self.unit,
            "main_point": point and {"says": point.says, **point.key.to_json(document)},
            "paragraphs": [self._paragraph_json(each) for each in self.paragraphs],
            "links": [
                {"from": source.to_json(document), "relation": how, "to": target.to_json(document)}
                for source, how, target in self.links
            ],
            "findings": [
                {
                    **document.describe(each.finding),
                    "paragraph": each.at.paragraph,
                    "other": each.other and each.other.to_json(document),
                }
                for each in self.faults
            ],
            "note": [document.describe(each) for each in self.note],
            "order": self.order,
            "unjudged": self.unjudged,
            "dropped": self.dropped,
        }

    def _paragraph_json(self, paragraph: NumberedParagraph) -> dict[str, Any]:
        gist = self.gists.get(paragraph.number)
        return {
            "number": paragraph.number,
            "line": self.document.position(paragraph.span.start)[0],
            "headings": [self.document.text(each) for each in paragraph.headings],
            "opening": self.opening_of(paragraph),
            "words": self.words_in(paragraph),
            "role": gist.role if gist else "unjudged",
            "says": gist and gist.says,
            "key": gist and self.document.place(gist.key.span),
        }
