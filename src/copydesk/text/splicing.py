"""Prose with some stretches replaced, which still knows where each character came from."""

from __future__ import annotations

import html
import re
from bisect import bisect_right
from collections.abc import Iterable

from copydesk.text.document import Document
from copydesk.text.spans import OPAQUE

Splice = tuple[int, int, str]
"""The start and end of a stretch, and what goes in its place."""

_OPAQUE = re.compile(OPAQUE)


class Spliced:
    def __init__(self, original: str, start: int, end: int, splices: Iterable[Splice]) -> None:
        """`original[start:end]`, with `splices` applied. They come in order and do not overlap."""
        parts: list[str] = []
        self._starts: list[int] = []
        self._origins: list[tuple[int, int, bool]] = []
        length = 0
        for first, last, replacement in (*splices, (end, end, "")):
            for piece, origin in (
                (original[start:first], (start, first, True)),
                (replacement, (first, last, False)),
            ):
                if piece:
                    parts.append(piece)
                    self._starts.append(length)
                    self._origins.append(origin)
                    length += len(piece)
            start = last
        self.text = "".join(parts)

    def origin(self, start: int, end: int) -> tuple[int, int]:
        """The range of the original that a non-empty range of `text` stands for."""
        return self._character(start)[0], self._character(max(start, end - 1))[1]

    def _character(self, offset: int) -> tuple[int, int]:
        piece = bisect_right(self._starts, offset) - 1
        first, last, verbatim = self._origins[piece]
        at = first + offset - self._starts[piece]
        return (at, at + 1) if verbatim else (first, last)


class Restorer:
    """Puts back the code, math and addresses that prose leaves out: a figure can hide there."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._code = {m.span.start: m.value for m in document.marks if m.kind in ("code", "url")}

    def __call__(self, start: int, end: int) -> Spliced:
        return Spliced(self._document.prose, start, end, self.splices(start, end))

    def splices(self, start: int, end: int) -> list[Splice]:
        found = _OPAQUE.finditer(self._document.prose, start, end)
        return [(*match.span(), self._value(match.start())) for match in found]

    def _value(self, at: int) -> str:
        span = self._document.span(at, at + 1)
        value = self._code.get(span.start) or self._document.quote(span)
        return " ".join(
            (html.unescape(value) if self._document.format == "html" else value).split()
        )
