"""Report blocks as lines for a terminal, in which a user's text cannot send it codes."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from unicodedata import combining, east_asian_width

from copydesk.page import blocks as b
from copydesk.page.blocks import Badge, Inline, Styled
from copydesk.page.status import COLOURS
from copydesk.text.phrasing import one_line

# Control codes, and the marks that reorder what a terminal shows.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BREAK = re.compile(r"[ \t]*(?:\r?\n[ \t]*)+|\t")
_CODES = {"bold": 1, "dim": 2, "underline": 4, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_CODES |= {"removed": 31, "added": 32}
_MARKS = {"removed": "[-{}-]", "added": "{{+{}+}}"}
_DIFF = {"+": "green", "-": "red"}
_LONGEST_EXCERPT = 160

Row = Sequence[Inline]


def render(
    content: b.Content, *, colour: bool = False, unfold: bool = False, hint: str = ""
) -> str:
    """The blocks as text that ends in a line break, or nothing if they have nothing to show.

    `unfold` opens every `Details`. Otherwise `hint` follows each closed one, to say how to open it.
    """
    rows = _Layout(unfold, hint).rows(b.blocks_in(content))
    text = "\n".join(paint(row, colour=colour).rstrip() for row in rows).strip("\n")
    return text and f"{text}\n"


def paint(pieces: Iterable[Inline], *, colour: bool = False) -> str:
    """Pieces of text joined and escaped, with colour codes if they are wanted."""

    def painted(piece: Inline) -> str:
        style = _style(piece)
        text = _MARKS.get(style, "{}").format(escape(b.plain(piece)))
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if colour and style in _CODES else text

    return "".join(map(painted, pieces))


def escape(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def _style(piece: Inline) -> str:
    if isinstance(piece, Badge):
        return COLOURS[piece.tone]
    return piece.style if isinstance(piece, Styled) else ""


def _row(pieces: Iterable[Inline], style: str = "") -> Row:
    """On one line, so that a user's text cannot pass for a line of the report."""
    return [Styled(_BREAK.sub(" ", b.plain(each)), _style(each) or style) for each in pieces]


class _Layout(NamedTuple):
    unfold: bool
    hint: str

    def rows(self, blocks: Iterable[b.ReportBlock], *, spaced: bool = True) -> Iterator[Row]:
        """If `spaced`, an empty line sets each group, card and table apart from its neighbours."""
        apart = False
        for number, block in enumerate(b.without_layout(blocks)):
            was_apart, apart = apart, isinstance(block, b.Group | b.Card | b.Table | b.Page)
            if spaced and number and (apart or was_apart):
                yield ()
            yield from self._block(block)

    def _block(self, block: b.ReportBlock) -> Iterator[Row]:
        match block:
            case b.Page():
                title = b.Line(b.strong(block.title), ": " * bool(block.summary), block.summary)
                yield from self.rows([title, *block.body])
            case b.Notice():
                yield _row(block.text, "yellow")
            case b.Excerpt():
                yield _row(
                    ["“", *_shortened(block.text), "”", " " * bool(block.source), *block.source]
                )
            case b.Line():
                yield _row(block.text)
            case b.Verbatim():
                colours = _DIFF if block.language == "diff" else {}
                for line in block.text.rstrip().split("\n"):
                    yield ["  ", Styled(line.removesuffix("\r"), colours.get(line[:1], ""))]
            case b.Table():
                yield from _table(block)
            case b.Tiles():
                for label, value, note in block.tiles:
                    aside = _row([" (", *note, ")"], "dim") if note else ()
                    yield _row([f"{label}: ", *value, *aside])
            case b.Bullets():
                last = len(str((block.start or 0) + len(block.entries) - 1))
                for number, entry in enumerate(block.entries, block.start or 0):
                    mark = "- " if block.start is None else f"{number:>{last}}. "
                    yield [mark, *_row(entry.title)]
                    yield from self._indented(entry.body, len(mark))
            case b.Details():
                if self.unfold or block.open:
                    yield _row(block.title)
                    yield from self._indented(block.body, 2)
                else:
                    yield _row([*block.title, b.soft(self.hint and f": {self.hint}")])
            case b.Titled():
                yield _row(block.title, "bold")
                yield from self._indented(block.body, 2)

    def _indented(self, blocks: Iterable[b.ReportBlock], width: int) -> Iterator[Row]:
        return ([" " * width, *row] for row in self.rows(blocks, spaced=False))


def _shortened(pieces: Row) -> Row:
    """Marked changes stay whole: they are what the reader came for."""
    if any(map(_style, pieces)):
        return pieces
    return [one_line("".join(map(b.plain, pieces)), _LONGEST_EXCERPT)]


def _table(table: b.Table) -> Iterator[Row]:
    rows = [[_row(cell, "bold") for cell in table.header], *([*map(_row, r)] for r in table.rows)]
    rows = rows if any(table.header) else rows[1:]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        line: list[Inline] = []
        for index, cell in enumerate(row):
            gap = " " * (widths[index] - _width(cell))
            line += [gap, *cell, "  "] if index in table.numeric else [*cell, gap, "  "]
        yield line


def _width(cell: Row) -> int:
    return sum(0 if combining(c) else 1 + (east_asian_width(c) in "WF") for c in paint(cell))
