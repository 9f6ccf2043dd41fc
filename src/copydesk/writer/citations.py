"""Find a report's citations: [1], [1, 2], [1][2], [1-3], and the same as links or footnotes."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from copydesk.text import Block, Document, Mark, Span
from copydesk.text.quotations import find_quotations
from copydesk.writer.evidence import Evidence

_RANGE = r"\d{1,9}(?: ?(?:--|[-–—]) ?\d{1,9})?"
_NUMBERS = rf"{_RANGE}(?:(?: ?[,;] ?(?:and )?| and | ){_RANGE})*+"
_LOCATOR = r"(?:, (?:pp?\.|page|line) ?\d{1,5}(?:[-–]\d{1,5})?)?"
# “[1]–[3]” is one range.
_BRACKETED_RANGE = r"\d{1,9}\] ?(?:--|[-–]) ?\[\d{1,9}"
CITATION = re.compile(rf"[\[【]\^? ?(?P<numbers>{_BRACKETED_RANGE}|{_NUMBERS}){_LOCATOR} ?[\]】]")
YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_LONGEST_RANGE = 1000
_CONTEXT = 10


class Citation(NamedTuple):
    start: int
    end: int
    """These index the prose. A footnote mark takes up none of it."""
    numbers: tuple[int, ...]
    span: Span


def numbers_in(written: str) -> tuple[int, ...]:
    """“1, 3-5” as 1, 3, 4, 5. A range that runs backward or too far gives only its ends."""
    numbers: list[int] = []
    for item in re.findall(_RANGE, written.replace("]", "").replace("[", "")):
        ends = [int(end) for end in re.findall(r"\d+", item)]
        usable = 0 <= ends[-1] - ends[0] <= _LONGEST_RANGE
        numbers += range(ends[0], ends[-1] + 1) if usable else ends
    return tuple(dict.fromkeys(numbers))


def citation_at(document: Document, span: Span, numbers: tuple[int, ...] = ()) -> Citation:
    """A citation that is markup. If it takes up no prose, it belongs to the text before it."""
    start, end = document.prose_range(span)
    if start < end:
        return Citation(start, end, numbers, span)
    at = min(start, end)
    block = document.blocks[max(0, document.block_at(at))] if document.blocks else None
    if block and at == block.start > 0 and document.span(at, at + 1).start >= span.end:
        between = document.source[span.end : document.span(at, at + 1).start]
        if "\n" in between or "|" in between:
            at -= 2
    return Citation(at, at, numbers, span)


class Citations:
    """All of a document's citations, looked up by block."""

    def __init__(self, found: Iterable[Citation]) -> None:
        self._all = sorted(found)
        self._starts = [citation.start for citation in self._all]

    def within(self, block: Block) -> list[Citation]:
        first, stop = bisect_left(self._starts, block.start), bisect_right(self._starts, block.end)
        return self._all[first:stop]


class QuoteCitations(Citations):
    """Those that give the numbers of an evidence file's quotes."""

    def __init__(self, document: Document, evidence: Evidence | None) -> None:
        self._document = document
        wording = evidence.wording if evidence else ()
        brackets = [(each, match) for each in wording for match in CITATION.finditer(each)]
        self._quoted = {match[0] for _, match in brackets}
        self._contexts = {each[: match.end()][-_CONTEXT:] for each, match in brackets}
        self._most = len(evidence.quotes) if evidence else 0
        marked = list(self._marked())
        covered = {at for each in marked for at in range(each.start, each.end)}
        written = (
            citation
            for block in document.blocks
            for citation in self._written(block)
            if citation.start + 1 not in covered
        )
        super().__init__((*marked, *written))

    def _written(self, block: Block) -> Iterator[Citation]:
        prose = self._document.prose
        speech = (
            list(find_quotations(prose, [block._replace(quoted=False)])) if self._quoted else []
        )
        for match in CITATION.finditer(prose, block.start, block.end):
            numbers, span = numbers_in(match["numbers"]), self._document.span(*match.span())
            if YEAR.fullmatch(match["numbers"]) and numbers[0] > self._most:
                continue
            if match[0] in self._quoted and self._belongs_to_a_source(match, span, speech):
                continue
            yield Citation(*match.span(), numbers, span)

    def _belongs_to_a_source(
        self, match: re.Match[str], span: Span, speech: list[tuple[int, int]]
    ) -> bool:
        """A source's own “[3]” comes escaped from `write`, and in quotation marks from others."""
        if self._document.quote(span) != match[0]:
            return True
        context = match.string[max(0, match.end() - _CONTEXT) : match.end()]
        around = bisect_right(speech, match.start(), key=lambda each: each[0]) - 1
        return context in self._contexts and around >= 0 and match.end() <= speech[around][1]

    def _marked(self) -> Iterator[Citation]:
        """Citations whose brackets the reader took for markup."""
        for mark in self._document.marks:
            if numbers := self._numbers_of(mark):
                yield citation_at(self._document, mark.span, numbers)

    def _numbers_of(self, mark: Mark) -> tuple[int, ...]:
        document = self._document
        if mark.kind == "citation":
            key = mark.value.removeprefix("^")
            return numbers_in(key) if re.fullmatch(_NUMBERS, key) else ()
        if mark.kind != "link":
            return ()
        written = document.quote(mark.span)
        if written.startswith("[") and CITATION.search(written[:80]):
            label = re.match(r"[\[\]\\\d,;\s–-]*", written)
            return numbers_in(re.sub(r"[\[\]\\]+", ",", label[0])) if label else ()
        shown = document.prose[slice(*document.prose_range(mark.span))]
        raised = document.source.endswith("<sup>", 0, mark.span.start) or "<sup>" in written
        return numbers_in(shown) if raised and re.fullmatch(_NUMBERS, shown) else ()
