"""What each block of a report is for: a heading, a table row, a source list or running text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from copydesk import facts
from copydesk.text import Block, Document, words
from copydesk.writer.citations import YEAR, Citations

Section = Literal["body", "gaps", "sources"]

_NUMBERED = r"(?:[\d.]+ |[ivx]+\. )?"
_SOURCES = re.compile(
    rf"{_NUMBERED}(?:(?:list of |key |cited )?(?:sources?|references?|citations|quotes)"
    r"(?: list| cited| used| consulted| and \w+)?|bibliography|works cited|(?:foot|end)notes"
    r"|références|bibliographie|quellen(?:verzeichnis)?|literatur(?:verzeichnis)?):?",
    re.I,
)
_GAPS = re.compile(
    r"\b(?:gaps?$|gaps? (?:in the (?:evidence|sources|data|record)|and\b)|gaps and|unknowns?$"
    r"|(?:open|unanswered|remaining) questions|limitations|not (?:known|covered|answered)"
    r"|(?:do|does|can)(?: ?not|n['’]t) (?:know|say|tell|show|cover)"
    r"|missing (?:evidence|data|info)|lacunes$|questions ouvertes|lücken$|offene fragen)",
    re.I,
)
_ROW_BREAKS = {"html": r"</?tr\b", "latex": r"\\\\|\\tabularnewline"}
_HEADING_WORDS = 10


def section_named(heading: str) -> Section:
    heading = heading.strip()
    if _SOURCES.fullmatch(heading):
        return "sources"
    return "gaps" if _GAPS.search(heading.rstrip(":")) else "body"


def looks_like_heading(block: Block, text: str, citations: Citations) -> bool:
    """Plain text has no headings but short lines, and people set them in bold elsewhere."""
    if block.kind != "paragraph" or block.quoted or citations.within(block):
        return False
    if len(words(text)) > _HEADING_WORDS or text.rstrip('"”’)').endswith((".", "!")):
        return False
    title = re.sub(rf"^{_NUMBERED}", "", text)
    figures = (figure for figure in facts.find_figures(title) if figure.firm)
    return all(YEAR.fullmatch(title, figure.start, figure.end) for figure in figures)


def grouped(document: Document) -> Iterator[tuple[Sequence[Block], bool]]:
    """Each block alone, or a row's cells together, and whether that row is its table's first."""
    for is_cell, run in groupby(document.blocks, key=lambda block: block.kind == "cell"):
        if not is_cell:
            yield from (([block], False) for block in run)
        elif document.format == "docx":
            yield from ((list(row), n == 1) for n, row in groupby(run, attrgetter("level")))
        else:
            yield from ((row, n == 1) for n, row in enumerate(_rows(document, list(run)), 1))


def _rows(document: Document, cells: Sequence[Block]) -> Iterator[Sequence[Block]]:
    ends_row = re.compile(_ROW_BREAKS.get(document.format, r"[\r\n]"), re.I)
    first = 0
    for at in range(1, len(cells)):
        after, before = document.span_of(cells[at - 1]).end, document.span_of(cells[at]).start
        if ends_row.search(document.source, after, before):
            yield cells[first:at]
            first = at
    yield cells[first:]
