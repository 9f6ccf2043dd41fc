"""A page's lines in reading order, without running heads, grouped into blocks."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from statistics import median

from copydesk.sources.pdf.lines import Line

ENDED = re.compile(r"[.!?:…。][\"”’')\]]*[⁰¹²³⁴⁵⁶⁷⁸⁹,*†‡]*(?: ?\[[\d, –-]+\])?$")
BULLET = re.compile(r"[•◦‣▪●■∙·\uf0a7\uf0b7]\s*|(?:[–*-]|\(?(?:\d{1,2}|[a-z])[.)])\s+(?=[A-Z])")
CAPTION = re.compile(
    r"(?i:fig(?:ure|\.)|table|algorithm|listing) ?(?:[A-Z]\.?)?[\dIVX]+(?:[.-]\d+)?"
    r"(?: ?[:|]|\.?$|\.?\s(?![a-z(]))"
)
SECTION_NUMBER = re.compile(r"(?:\d{1,2}|[A-Z]|[IVX]+)(?:\.\d{1,2})*\.?\s+(?=[A-Z“\"])")

_PAGE_NUMBER = re.compile(r"\W*(?:page\s)?(?:\d{1,4}|[ivx]{1,5})(?:\s?(?:of|/)\s?\d+)?\W*", re.I)
_EDGE = 3
"""So many lines at the head and at the foot of a page may be running heads."""


@dataclass(frozen=True)
class TextBlock:
    page: int
    lines: tuple[Line, ...]
    margins: tuple[float, float]
    """Of the column that it stands in."""

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @cached_property
    def size(self) -> float:
        return median(line.size for line in self.lines)

    @property
    def is_indented(self) -> bool:
        first, *rest = self.lines
        return first.left - (rest[0].left if rest else self.margins[0]) > 0.6 * self.size

    @property
    def fills_last_line(self) -> bool:
        left, right = self.margins
        return self.lines[-1].right > right - 0.2 * (right - left)


def body_size(pages: Sequence[Sequence[Line]]) -> float:
    sizes = Counter[float]()
    for line in (line for page in pages for line in page):
        sizes[line.size] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def blocks_of(pages: Sequence[Sequence[Line]]) -> Iterator[TextBlock]:
    body = body_size(pages)
    steps = Counter(
        round(one.y - two.y)
        for page in pages
        for one, two in pairwise(page)
        if one.size == two.size == body and body < one.y - two.y < 3 * body
    )
    leading = max(steps, key=steps.__getitem__, default=1.2 * body) / (body or 1)
    for number, page in enumerate(_without_running_heads(pages, leading), 1):
        lines = _in_columns(page)
        margins = [_margins(at, lines) for at in range(len(lines))]
        start = 0
        for at in range(1, len(lines) + 1):
            if at == len(lines) or _parts(lines[start:at], lines[at], margins[at - 1], leading):
                yield TextBlock(number, tuple(lines[start:at]), margins[at - 1])
                start = at


def _without_running_heads(pages: Sequence[Sequence[Line]], leading: float) -> list[list[Line]]:
    """A running head stands apart at the edge of a page, and comes again but for its numbers."""

    def wording(line: Line) -> str:
        return re.sub(r"[\W\d]", "", line.text)

    edges = [set(_edge_lines(page, leading)) for page in pages]
    heights = defaultdict(list)
    for line in (line for edge in edges for line in edge):
        heights[wording(line)].append(line.y)

    def is_running(line: Line) -> bool:
        again = sum(abs(y - line.y) < line.size for y in heights[wording(line)]) > 1
        return again or bool(_PAGE_NUMBER.fullmatch(line.text))

    return [
        [line for line in page if not (line in edge and is_running(line))]
        for page, edge in zip(pages, edges, strict=True)
    ]


def _edge_lines(page: Sequence[Line], leading: float) -> Iterator[Line]:
    downward = sorted(page, key=lambda line: -line.y)
    for lines in (downward, downward[::-1]):
        near = pairwise(lines[: _EDGE + 1])
        apart = [n for n, (a, b) in enumerate(near, 1) if abs(a.y - b.y) > 1.3 * leading * b.size]
        yield from lines[: max(apart, default=0)]


def _in_columns(page: Sequence[Line]) -> Sequence[Line]:
    """Most files draw one column and then the next. Some draw across both, row by row."""
    across = [line for line in page if [len(p) > 25 for p in line.text.split("\t")] == [True] * 2]
    long = [line for line in page if len(line.text) > 25]
    if len(across) < 3 or 2 * len(across) < len(long):
        return page
    left, right = min(line.left for line in across), max(line.right for line in across)
    middle = (left + right) / 2
    ordered: list[Line] = []
    second: list[Line] = []
    for line in sorted(page, key=lambda line: -line.y):
        one, tab, two = line.text.partition("\t")
        if tab and line.left < middle < line.right:
            longest = max(len(each.text) for each in across) / 2
            end = line.left + (middle - left) * min(len(one) / longest, 1)
            ordered.append(line._replace(text=one, right=end))
            second.append(line._replace(text=two, left=middle))
        elif line.left >= middle:
            second.append(line._replace(left=middle))
        elif line.right > middle:
            ordered += [*second, line]
            second = []
        else:
            ordered.append(line)
    return ordered + second


def _margins(at: int, lines: Sequence[Line]) -> tuple[float, float]:
    line = lines[at]
    column = [
        each
        for each in lines[max(at - 8, 0) : at + 9]
        if abs(each.left - line.left) <= 4 * line.size and abs(each.size - line.size) < 0.6
    ]
    rights = sorted(each.right for each in column)
    return min(each.left for each in column), rights[len(rights) * 4 // 5]


def _parts(block: Sequence[Line], line: Line, margins: tuple[float, float], leading: float) -> bool:
    """Whether a line starts a new block."""
    last = block[-1]
    step, ended = (last.y - line.y) / (last.size or 1), ENDED.search(last.text)
    goes_on = line.text[0].islower() and not ended
    if not 0 < step < (1.7 if goes_on else 1.25) * leading or line.left > last.right:
        return True
    if goes_on:
        return abs(line.size - last.size) > 0.08 * last.size and len(line.text) > 30
    if abs(line.size - last.size) > 0.06 * last.size or (line.bold and not last.bold and ended):
        return True
    if SECTION_NUMBER.match(line.text) and (line.bold or line.text.isupper()):
        return True
    if len(block) == 1 and last.text.isupper() and not line.text.isupper():
        return True
    if last.bold and not line.bold and len(block) < 3 and len(last.text) < len(line.text) * 0.9:
        return True
    next_word = (len(line.text.split()[0]) + 4) * 0.5 * line.size
    if last.right + next_word < margins[1]:  # There was room, so the line was ended on purpose.
        return True
    hangs = len(block) == 1 and BULLET.match(last.text)
    indented = line.left - last.left > 0.6 * line.size and not hangs
    opens = BULLET.match(line.text) or CAPTION.match(line.text)
    return bool((ended and (indented or opens)) or (opens and not line.text[0].isalnum()))
