"""Between a document's code points and the protocol's UTF-16 positions."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right

from lsprotocol import types

from copydesk.text import Document, Edit, Span

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Positions:
    """pygls has a converter, but it also ends a line at U+2028 or a form feed. Editors do not."""

    def __init__(self, document: Document, *, byte_order_mark: bool = False) -> None:
        self._source, self._starts = document.source, document.line_starts
        self._astral = [match.start() for match in _ASTRAL.finditer(self._source)]
        # The editor counts a mark that it sent, and the document has dropped it.
        self._lead = int(byte_order_mark)

    def position(self, offset: int) -> types.Position:
        line = bisect_right(self._starts, offset) - 1
        return types.Position(line, self._units(line, offset))

    def range(self, span: Span) -> types.Range:
        return types.Range(self.position(span.start), self.position(span.end))

    def edit(self, edit: Edit) -> types.TextEdit:
        return types.TextEdit(self.range(edit.span), edit.replacement)

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the text, means that end."""
        line, starts = position.line, self._starts
        if line >= len(starts):
            return len(self._source)
        stop = starts[line + 1] if line + 1 < len(starts) else len(self._source)
        end = starts[line] + len(self._source[starts[line] : stop].rstrip("\r\n"))
        offsets = range(starts[line], end)
        before = bisect_left(offsets, position.character, key=lambda at: self._units(line, at))
        return starts[line] + before

    def span(self, given: types.Range) -> Span:
        return Span(self.offset(given.start), self.offset(given.end))

    def _units(self, line: int, offset: int) -> int:
        start = self._starts[line]
        pairs = bisect_left(self._astral, offset) - bisect_left(self._astral, start)
        return offset - start + pairs + (0 if line else self._lead)
