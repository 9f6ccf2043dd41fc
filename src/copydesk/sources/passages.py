"""Sources cut into passages: runs of a few whole sentences, each of which knows its place."""

from __future__ import annotations

import json
import math
import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import text
from copydesk.sources.details import Details
from copydesk.sources.texts import Place, SourceText
from copydesk.text.phrasing import clean, printable

_USUAL_WORDS = 50
"""A paragraph is cut evenly into passages of about this length, or less."""
_FEWEST_WORDS, _MOST_WORDS = 4, 180
_FEWEST_LEADING = 16
_ADDRESS = re.compile(r"https?://\S+")
_SETS_A_LIMIT = re.compile(
    r":$|^(?:If|When|Where|Unless|Suppose|Assum\w+|Among|Under|During|Until)\b"
    r"|(?<!-)\b(?:only|within|except)\b"
)
_LEANS_BACK = re.compile(
    r"(?:It|Its|They|Their|This|That|These|Those|He|She|But|However|Such|Otherwise|Instead|Then"
    r"|Thus|Therefore|So|In (?:this|that|these|those|such) \w+)\b"
)


class Cut(NamedTuple):
    """Where a passage stands in its source's text. The index stores these."""

    start: int
    end: int
    paragraph: int
    heading: str
    page: int | None
    line: int | None
    lead_in: Sequence[Any] | None = None
    """The start, end, page and line of the sentence that says what it is about."""
    is_row: bool = False
    """Then `lead_in` is its table's header."""


@dataclass(frozen=True, eq=False)
class SourceFile:
    path: Path
    details: Details
    passages: int
    stored: bytes = field(repr=False)
    """Its text and cuts, as JSON. A search opens only the few files that have a hit."""

    @property
    def text(self) -> str:
        """Its running text, with a blank line between paragraphs."""
        return self._opened[0]

    @property
    def cuts(self) -> Sequence[Cut]:
        return self._opened[1]

    @cached_property
    def _opened(self) -> tuple[str, list[Cut]]:
        wording, cuts = json.loads(self.stored)
        return wording, [Cut(*each) for each in cuts]

    @cached_property
    def _passages(self) -> list[SourcePassage]:
        return [SourcePassage(self, number) for number in range(self.passages)]

    @property
    def title(self) -> str:
        return self.details.title or clean(os.fsencode(self.path.name).decode(errors="replace"))

    @property
    def label(self) -> str:
        """“Spanner (Corbett et al., 2012)”, or as much of that as is known."""
        byline = self.details.byline
        return f"{self.title} ({byline})" if byline else self.title

    def passage(self, number: int) -> SourcePassage:
        return self._passages[number]

    def passage_at(self, offset: int) -> SourcePassage:
        """The passage that holds an offset of `text`, or else the one before it."""
        return self.passage(max(bisect_right(self.cuts, offset, key=lambda c: c[0]) - 1, 0))


@dataclass(frozen=True)
class SourcePassage:
    file: SourceFile
    number: int
    """Its position among the file's passages, from 0."""

    @property
    def cut(self) -> Cut:
        return self.file.cuts[self.number]

    @cached_property
    def text(self) -> str:
        return _wording(self.file.text[self.cut.start : self.cut.end])

    @property
    def heading(self) -> str:
        return self.cut.heading

    @property
    def section(self) -> str:
        """`heading`, unless that is only the file's title."""
        return "" if self.heading.casefold() == self.file.title.casefold() else self.heading

    @property
    def place(self) -> Place:
        return Place(self.cut.page, self.cut.line)

    @property
    def where(self) -> str:
        """“notes.md:12” or “paper.pdf, page 3”."""
        page, line = self.place
        unit = ", paragraph " if self.file.path.suffix.lower() == ".docx" else ":"
        return printable(self.file.path) + (f", page {page}" if page else f"{unit}{line}")

    @property
    def lead_in(self) -> str:
        """The sentence that says what it is about: its paragraph's first, or its list's lead-in."""
        start, end, *_ = self.cut.lead_in or (0, 0)
        return _wording(self.file.text[start:end])

    @property
    def limiting_lead_in(self) -> str:
        """`lead_in`, if it introduces a list, heads a table or sets a condition."""
        return self.lead_in if self.cut.is_row or _SETS_A_LIMIT.search(self.lead_in) else ""

    def quoted(self, last: SourcePassage, *, with_lead_in: bool) -> tuple[str, Place]:
        """A quote from here to the end of `last`, and where that quote starts."""
        wording = _wording(self.file.text[self.cut.start : last.cut.end])
        if not (with_lead_in and self.cut.lead_in):
            return wording, self.place
        _, end, page, line = self.cut.lead_in
        joint = " … " if self.cut.is_row or self.file.text[end : self.cut.start].strip() else " "
        return self.lead_in + joint + wording, Place(page, line)

    def before(self, count: int = 1) -> list[SourcePassage]:
        return list(map(self.file.passage, range(max(self.number - count, 0), self.number)))

    def after(self, count: int = 1) -> list[SourcePassage]:
        last = min(self.number + count, len(self.file.cuts) - 1)
        return list(map(self.file.passage, range(self.number + 1, last + 1)))

    def in_context(self, count: int = 1) -> tuple[str, str, str]:
        """The text before it, its own and the text after it, `count` passages each way."""
        first, *_ = *self.before(count), self
        *_, last = self, *self.after(count)
        whole = self.file.text
        before, after = whole[first.cut.start : self.cut.start], whole[self.cut.end : last.cut.end]
        return before.strip(), self.text, after.strip()

    def to_json(self) -> dict[str, Any]:
        page, line = self.place
        return {
            "path": printable(self.file.path.as_posix()),
            **({"page": page} if page else {"line": line}),
            "quote": self.text,
            "title": self.file.title,
            "heading": self.heading,
        }


def _wording(raw: str) -> str:
    return " ".join(raw.split()).lstrip("•◦‣▪ ")


def cut_passages(source: SourceText) -> Iterator[Cut]:
    introduced: tuple[int, int] | None = None
    for number, (start, end, heading, is_item, header) in enumerate(source.paragraphs):
        paragraph = source.text[start:end]
        if header:
            if len(text.words(_ADDRESS.sub("", paragraph))) > 1:
                columns = (*header, *source.place(header[0]))
                yield Cut(start, end, number, heading, *source.place(start), columns, is_row=True)
            continue
        sentences = list(text.sentence_ranges(paragraph))
        if not sentences:
            continue
        introduced = introduced if is_item else None
        opening = (start + sentences[0][0], start + sentences[0][1])
        for first, last in _runs(paragraph, sentences):
            if _is_quotable(_wording(paragraph[first:last])):
                lead = opening if first > sentences[0][0] else introduced
                short = lead and source.text.count(" ", *lead) < _USUAL_WORDS
                lead_in = (*lead, *source.place(lead[0])) if lead and short else None
                place = source.place(start + first)
                yield Cut(start + first, start + last, number, heading, *place, lead_in)
        if paragraph.endswith(":") and not is_item:
            introduced = (start + sentences[-1][0], end)


def _runs(paragraph: str, sentences: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """Runs of whole sentences. One that opens with “It” or “However” stays with the one before."""
    total = paragraph.count(" ") + 1
    even = total / math.ceil(total / _USUAL_WORDS)
    runs: list[tuple[int, int]] = []
    for first, last in sentences:
        if runs:
            held = paragraph.count(" ", *runs[-1]) + 1
            own = paragraph.count(" ", first, last) + 1
            leans = _LEANS_BACK.match(paragraph, first) or own < _FEWEST_WORDS
            if held + own / 2 <= even or (leans and held + own <= 2 * _USUAL_WORDS):
                first = runs.pop()[0]
        runs.append((first, last))
    return runs


def _is_quotable(wording: str) -> bool:
    """Not an address, a short question or lead-in, a wall of words, or a heading in capitals."""
    count = len(text.words(_ADDRESS.sub("", wording)))
    fewest = _FEWEST_LEADING if wording.endswith((":", "?", "...", "…")) else _FEWEST_WORDS
    return fewest <= count <= _MOST_WORDS and not (wording.isupper() and wording[-1] != ".")
