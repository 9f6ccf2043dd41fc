"""Split anyone's report into sentences and table rows, each with the quotes that it cites."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from copydesk.text import Block, Document, Span, sentence_ranges
from copydesk.text.splicing import Restorer, Splice, Spliced
from copydesk.text.tables import grouped
from copydesk.writer import layout, statements
from copydesk.writer.citations import Citation, Citations, QuoteCitations
from copydesk.writer.evidence import Evidence
from copydesk.writer.gaps import states_a_gap

UnitKind = Literal["sentence", "row", "gap", "quote", "disagreement"]

_STOP = re.compile(r"[.!?]+[\"”’)]*(?= |$)")
_STOPPED = re.compile(r"[.!?][\"”’)]*$")
_ATTRIBUTION = re.compile(r"(?:[—–―]|--?|Sources?:)\s*")
_PLACE = re.compile(r"[ ,(]*(?:(?:p\.|page|line|paragraph) ?\w+[ ,]*)*\)?\.?")


@dataclass(frozen=True)
class Unit:
    """A sentence or table row. Headings, attributions and the source list are not units."""

    kind: UnitKind
    text: str
    """As it reads, without its citations. A row's cells are joined by “ | ”."""
    cites: tuple[int, ...]
    span: Span
    citations: tuple[Citation, ...] = ()
    """The marks as written. It has none if its `cites` come from a line that introduces it."""
    heading: str = ""
    quoted: bool = False
    """Inside a block quote."""
    span_of: Callable[[int, int], Span] = field(default=Span, compare=False, repr=False)
    """The source of a range of `text`."""
    verbatim: bool = False
    """A quote, disagreement or gap in the evidence's own words, so nothing in it can be wrong."""


def split_units(document: Document, evidence: Evidence | None = None) -> tuple[Unit, ...]:
    """With the evidence, its verbatim quotes and gaps are told apart from the writer's words."""
    evidence = evidence or Evidence("?")
    return tuple(_Splitter(document, evidence, QuoteCitations(document, evidence)).units())


def split_at_citations(document: Document, citations: Citations) -> list[Unit]:
    """The same for citations of any style, which the caller has found and numbered."""
    return _Splitter(document, Evidence("?"), citations).units()


class _Splitter:
    def __init__(self, document: Document, evidence: Evidence, citations: Citations) -> None:
        self.document, self.evidence, self.citations = document, evidence, citations
        self.restore = Restorer(document)
        self.heading = ""
        self.section: layout.Section = "body"
        self.section_level = 0
        self.gaps = {f"{q} {said}".strip() for _, q, said in statements.gap_statements(evidence)}
        self.attributions = {
            f"— {statements.attribution(evidence, n + 1)}" for n in range(len(evidence.quotes))
        }
        labels = (text for each in evidence.sources for text in (each.label, each.url, each.path))
        self.labels = [label.casefold() for label in labels if label]

    def units(self) -> list[Unit]:
        units: list[Unit] = []
        lead_in: tuple[int, ...] = ()
        for blocks, first_row in grouped(self.document):
            block = blocks[0]
            text = self.restore(block.start, block.end).text
            if block.kind == "cell":
                found = list(self._row(blocks, first_row))
            elif text in self.gaps:
                span = self.document.span_of(block)
                found = [Unit("gap", text, (), span, heading=self.heading, verbatim=True)]
            elif self._is_attribution(block, text):
                self._lend_back(block, units)
                continue
            elif self._opens_section(block, text) or self._is_source_entry(block, text):
                lead_in = ()
                continue
            else:
                found = list(self._running_text(block, text))
            if block.kind in ("item", "cell") or block.quoted:
                found = [replace(unit, cites=unit.cites or lead_in) for unit in found]
            elif found:
                lead_in = found[-1].cites if found[-1].text.endswith(":") else ()
            units += found
        return units

    def _opens_section(self, block: Block, text: str) -> bool:
        marked = block.kind == "heading"
        if not marked and not layout.looks_like_heading(block, text, self.citations):
            return False
        section = layout.section_named(text)
        if self.section == "sources" and section == "body" and not marked:
            return True  # A short entry of the source list.
        self.heading = text
        if section != "body" or not marked or block.level <= self.section_level:
            self.section, self.section_level = section, block.level if marked else 99
        return True

    def _is_attribution(self, block: Block, text: str) -> bool:
        """“— Transit audit 2025, page 4”, under a quote."""
        if text in self.attributions:
            return True
        if not (dash := _ATTRIBUTION.match(text)):
            return False
        rest = self._plain(block.start, block.end, self.citations.within(block)).text
        rest = rest[dash.end() :].casefold()
        named = (rest[len(label) :] for label in self.labels if rest.startswith(label))
        return any(map(_PLACE.fullmatch, (rest, *named)))

    def _lend_back(self, block: Block, units: list[Unit]) -> None:
        """A citation under a block quote or a table is for that quote or table."""
        citations = tuple(self.citations.within(block))
        at = len(units) - 1
        while citations and at >= 0 and not units[at].cites:
            if not (units[at].quoted or units[at].kind == "row"):
                break
            marks = citations if at == len(units) - 1 else ()
            units[at] = replace(units[at], cites=_numbers(citations), citations=marks)
            at -= 1

    def _is_source_entry(self, block: Block, text: str) -> bool:
        citations = self.citations.within(block)
        leads = bool(citations) and citations[0].start == block.start
        if self.section == "sources":
            # A topic can be called “Sources” too, and its sentences end in a citation.
            ends = bool(citations) and citations[-1].end >= block.end - 1 and not leads
            if not ends or block.kind != "paragraph":
                return True
            named = "://" in text or any(label in text.casefold() for label in self.labels)
            return named and not block.quoted
        listed = text.casefold().startswith(("sources:", "references:"))
        return block.kind == "footnote" or listed or (leads and self._names_only(block, citations))

    def _names_only(self, block: Block, citations: Sequence[Citation]) -> bool:
        """“[1] Transit audit 2025, https://…”, in a list with no heading."""
        rest = self._plain(block.start, block.end, citations).text.casefold().lstrip(" :-–—")
        tails = (rest[len(label) :] for label in self.labels if rest.startswith(label))
        return "://" in rest or any(not re.match(r" \w", tail) for tail in tails)

    def _row(self, cells: Sequence[Block], first: bool) -> Iterator[Unit]:
        citations = [each for cell in cells for each in self.citations.within(cell)]
        start, end = cells[0].start, cells[-1].end
        if self.section == "sources" or (first and not citations):
            return
        bars = [(cell.end, cell.end + 2, " | ") for cell in cells[:-1]]
        yield from self._unit("row", start, end, citations, cells[0], bars)

    def _running_text(self, block: Block, text: str) -> Iterator[Unit]:
        citations = self.citations.within(block)
        if len(citations) == 2 and " says “" in text and text in self._disagreements:
            yield from self._unit("disagreement", block.start, block.end, citations, block)
            return
        start, pending = block.start, []
        for at, citation in enumerate(citations):
            pending.append(citation)
            following = citations[at + 1].start if at + 1 < len(citations) else block.end + 9
            if len(pending) == 1 and self._is_verbatim(start, citation, following):
                yield from self._unit("quote", start, citation.end, pending, block)
                start, pending = citation.end, []
            elif end := self._sentence_end(citation, block, following):
                yield from self._sentences(start, end, pending, block)
                start, pending = end, []
        yield from self._sentences(start, block.end, pending, block)

    @cached_property
    def _disagreements(self) -> set[str]:
        return {
            "".join(piece if isinstance(piece, str) else f"[{piece}]" for piece in each.pieces)
            for each in statements.find_disagreements(self.evidence)
        }

    def _is_verbatim(self, start: int, citation: Citation, following: int) -> bool:
        """Whether the text from `start` is just the quote that this citation names."""
        if len(citation.numbers) > 1 or not self.evidence.has(citation.numbers[0]):
            return False
        before = self.restore(start, citation.start).text.strip(" .")
        marked = before.startswith(("“", '"')) and before.endswith(("”", '"'))
        is_quote = marked and before[1:-1] == self.evidence.quote(citation.numbers[0]).text
        return is_quote and following > citation.end + 1

    def _sentence_end(self, citation: Citation, block: Block, following: int) -> int:
        """Where the sentence ends, if this citation closes it. The splitter cannot always tell."""
        prose = self.document.prose
        if stop := _STOP.match(prose, citation.end, block.end):
            return stop.end() if following > stop.end() + 1 else 0
        before = prose[max(block.start, citation.start - 6) : citation.start].rstrip()
        after = prose[citation.end : min(citation.end + 2, block.end)]
        opens = after[:1] == " " and not after[1:].islower() and following > citation.end + 1
        return citation.end if opens and _STOPPED.search(before) else 0

    def _sentences(
        self, start: int, end: int, citations: Sequence[Citation], block: Block
    ) -> Iterator[Unit]:
        """Split without the citations. Each belongs to the sentence that it follows."""
        bare = Spliced(self.document.prose, start, end, self._cuts(start, end, citations))
        ranges = [bare.origin(*each) for each in sentence_ranges(bare.text)]
        starts = [first for first, _ in ranges]
        owned: list[list[Citation]] = [[] for _ in ranges]
        for citation in citations if ranges else ():
            owned[max(0, bisect_right(starts, citation.start - 1) - 1)].append(citation)
        for (first, last), own in zip(ranges, owned, strict=True):
            first, last = min([first, *(c.start for c in own)]), max([last, *(c.end for c in own)])
            yield from self._unit("sentence", first, last, own, block)

    def _cuts(self, start: int, end: int, citations: Sequence[Citation]) -> list[Splice]:
        """Each run of citations, with the space before it and any brackets around it."""
        prose = self.document.prose
        cuts: list[Splice] = []
        for first, last, *_ in citations:
            if cuts and first - cuts[-1][1] < 6:
                between = prose[cuts[-1][1] : first].strip()
                first = cuts.pop()[0] if between in ("", ",", ";", "-", "–", "and") else first
            cuts.append((first, last, ""))
        widened: list[Splice] = []
        for first, last, _ in cuts:
            if first > start and last < end and prose[first - 1] + prose[last] in ("()", "[]"):
                first, last = first - 1, last + 1
            first -= first > (widened[-1][1] if widened else start) and prose[first - 1] == " "
            widened.append((first, last, " " if last < end and prose[last].isalnum() else ""))
        return widened

    def _plain(
        self, start: int, end: int, citations: Sequence[Citation], more: Sequence[Splice] = ()
    ) -> Spliced:
        cuts = self._cuts(start, end, citations)
        cut = {at for first, last, _ in cuts for at in range(first, last)}
        restored = (each for each in self.restore.splices(start, end) if each[0] not in cut)
        kept = (each for each in more if each[0] not in cut)
        return Spliced(self.document.prose, start, end, sorted((*cuts, *restored, *kept)))

    def _unit(
        self,
        kind: UnitKind,
        start: int,
        end: int,
        citations: Sequence[Citation],
        block: Block,
        bars: Sequence[Splice] = (),
    ) -> Iterator[Unit]:
        plain, document = self._plain(start, end, citations, bars), self.document
        text = plain.text.strip(" |")
        if not citations and not any(map(str.isalnum, text)):
            return
        lead = len(plain.text) - len(plain.text.lstrip(" |"))
        whole = document.span(start + (document.prose[start] == " "), end)
        whole = Span(whole.start, max([whole.end, *(each.span.end for each in citations)]))

        def span_of(first: int, last: int) -> Span:
            return document.span(*plain.origin(lead + first, lead + last)) if text else whole

        cites = _numbers(citations)
        if kind in ("sentence", "row") and not cites:
            kind = "gap" if self.section == "gaps" or states_a_gap(text) else kind
        marks, verbatim = tuple(citations), kind in ("quote", "disagreement")
        yield Unit(kind, text, cites, whole, marks, self.heading, block.quoted, span_of, verbatim)


def _numbers(citations: Sequence[Citation]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(number for each in citations for number in each.numbers))
