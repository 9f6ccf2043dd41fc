"""The rows that a document's table cells make."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from copydesk.text.document import Document
from copydesk.text.spans import Block

_ROW_BREAKS = {"html": r"</?tr\b", "latex": r"\\\\|\\tabularnewline"}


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
