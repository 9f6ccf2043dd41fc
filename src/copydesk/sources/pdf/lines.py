"""The lines of a PDF page, with their position and type size. This runs in the child process."""

from __future__ import annotations

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

BROKEN = "\ufffe"
"""PDFium puts this in place of a hyphen at the end of a line."""

_WORD = re.compile(rf"[^\s{BROKEN}]+{BROKEN}?")
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_BOLD = re.compile(rb"bold|black|demi|medi\b|cmbx|sfbx|T[BZ]I?\b", re.I)
_WIDE = 1.5
"""A space this many times the type size parts two columns, cells or names."""


class Line(NamedTuple):
    text: str
    """A tab stands for a wide space."""
    left: float
    right: float
    y: float
    """Its baseline, from the foot of the page."""
    size: float
    bold: bool


class _Glyph(NamedTuple):
    x: float
    y: float
    size: float


class PageReader:
    def __init__(self, text_page: Any) -> None:
        from pypdfium2 import raw

        self._raw, self._page, self._handle = raw, text_page, text_page.raw
        count = text_page.count_chars()
        self.text: str = text_page.get_text_range()
        if len(self.text) != count:  # Offsets must be PDFium's own.
            codes = (raw.FPDFText_GetUnicode(self._handle, at) for at in range(count))
            self.text = "".join(chr(code) if 0 < code < 0x110000 else " " for code in codes)
        self.text = self.text.replace("\x02", BROKEN)
        self._matrix, self._x, self._y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()

    def lines(self) -> list[Line]:
        """In the order that the file draws them. Text set at an angle to the rest is left out."""
        words = [
            (each, self._glyph(each.start()), self._turn()) for each in _WORD.finditer(self.text)
        ]
        turns = Counter(turn for *_, turn in words)
        self._usual = max(turns, key=turns.__getitem__, default=0)
        upright = [(word, self._upright(at)) for word, at, turn in words if turn == self._usual]
        return [self._line(row) for row in _rows(upright)]

    def _line(self, row: list[tuple[re.Match[str], _Glyph]]) -> Line:
        weights = Counter[tuple[float, float]]()
        for word, glyph in row:
            weights[round(glyph.y, 1), round(glyph.size, 1)] += sum(map(str.isalpha, word[0]))
        y, size = max(weights, key=lambda each: (weights[each], each[1]))
        text, right, end = "", row[0][1].x, 0
        for word, glyph in row:
            gap = glyph.x - right
            # PDFium ends a line at a raised or lowered character, where the page has no space.
            joined = "\n" in self.text[end : word.start()] and gap < 0.15 * size
            text += "" if joined or not text else "\t" if gap > _WIDE * size else " "
            text += self._spelled(word, y, size, text[-1:])
            end = word.end()
            right = self._right(end - 1)
        bold = all(self._is_bold(row[at][0].start()) for at in (len(row) // 2, -1))
        return Line(text, round(row[0][1].x, 1), round(right, 1), y, size, bold)

    def _spelled(self, word: re.Match[str], y: float, size: float, before: str) -> str:
        """A word, with what is raised kept apart from a figure: 240³, never 2403."""
        if not any(map(str.isdigit, before + word[0])):
            return word[0]
        spelled, is_raised, follows_figure = before, False, before.isdecimal()
        for at, character in enumerate(word[0], word.start()):
            glyph = self._upright(self._glyph(at))
            rise = (glyph.y - y) / (size or 1)
            # In full size and after a space, it is only text on another baseline.
            if rise > 0.2 and (glyph.size < 0.9 * size or follows_figure or is_raised):
                is_raised = True
                ordinal = self.text[at : at + 2] in ("st", "nd", "rd", "th")
                caret = follows_figure and character.isalpha() and not ordinal
                character = "^" * caret + character.translate(_RAISED)
            elif rise < -0.1 and glyph.size < 0.9 * size and spelled[-1:].isdigit():
                character = character.translate(_LOWERED)
            spelled += character
            follows_figure = character.isdecimal() and rise <= 0.2
        return spelled[len(before) :]

    def _glyph(self, at: int) -> _Glyph:
        raw, matrix = self._raw, self._matrix
        raw.FPDFText_GetCharOrigin(self._handle, at, self._x, self._y)
        raw.FPDFText_GetMatrix(self._handle, at, matrix)
        size = raw.FPDFText_GetFontSize(self._handle, at) * math.hypot(matrix.c, matrix.d)
        return _Glyph(self._x.value, self._y.value, abs(size))

    def _turn(self) -> int:
        """The quarter turns of the glyph that was read last."""
        return round(math.atan2(self._matrix.b, self._matrix.a) / (math.pi / 2)) % 4

    def _upright(self, glyph: _Glyph) -> _Glyph:
        x, y, size = glyph
        for _ in range(self._usual):
            x, y = y, -x
        return _Glyph(x, y, size)

    def _right(self, at: int) -> float:
        left, bottom, right, top = self._page.get_charbox(at, loose=True)
        return float((right, top, -left, -bottom)[self._usual])

    def _is_bold(self, at: int) -> bool:
        name = ctypes.create_string_buffer(128)
        self._raw.FPDFText_GetFontInfo(self._handle, at, name, len(name), None)
        return bool(_BOLD.search(name.value.rpartition(b"+")[2]))


def _rows(
    words: list[tuple[re.Match[str], _Glyph]],
) -> Iterator[list[tuple[re.Match[str], _Glyph]]]:
    row: list[tuple[re.Match[str], _Glyph]] = []
    largest = _Glyph(0, 0, 0)
    for word, glyph in words:
        size = max(largest.size, glyph.size)
        if row and (abs(glyph.y - largest.y) > 0.6 * size or glyph.x < row[-1][1].x - size):
            yield row
            row = []
        if not row or glyph.size > largest.size:
            largest = glyph
        row.append((word, glyph))
    if row:
        yield row
