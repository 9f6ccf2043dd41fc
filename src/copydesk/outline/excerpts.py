"""The draft as a judge sees it: in sections, with a number before each paragraph."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from copydesk.outline.records import Gist, Outline
from copydesk.readability.paragraphs import NumberedParagraph
from copydesk.text import WORD, Document

SECTION_WORDS = 2_500
_SECTION_PARAGRAPHS = 60
"""The reply has a line for each, and must fit a small model's output."""
_LONGEST_GAP = 700
"""Characters of code or markup between two blocks that the judge is shown."""

Paragraphs = Sequence[NumberedParagraph]


def sections(outline: Outline) -> list[Paragraphs]:
    """Runs of whole paragraphs of about equal length, parted at a heading if one is near."""
    sizes = [
        max(outline.words_in(each), SECTION_WORDS // _SECTION_PARAGRAPHS)
        for each in outline.paragraphs
    ]
    target = sum(sizes) / math.ceil(sum(sizes) / SECTION_WORDS)
    found: list[list[NumberedParagraph]] = [[]]
    filled = 0
    for paragraph, size in zip(outline.paragraphs, sizes, strict=True):
        is_full = filled >= target * (0.8 if paragraph.headings else 1)
        if filled and is_full and sum(sizes) > SECTION_WORDS:
            found.append([])
            filled = 0
        found[-1].append(paragraph)
        filled += size
    return [*found]


def numbered_text(outline: Outline, section: Paragraphs) -> str:
    """The section's source, with its links, code and notes, since those may be the support."""
    document, first, last = outline.document, section[0], section[-1]
    position = outline.paragraphs[first.number - 2].span.end if first.number > 1 else 0
    end = last.span.end if last.number < len(outline.paragraphs) else len(document.source)
    parts: list[str] = []
    for paragraph in section:
        start = _with_markup(document, paragraph.span.start, position)
        parts += _between(document, position, start), f"[¶{paragraph.number}] "
        parts.append(document.source[start : paragraph.span.end])
        position = paragraph.span.end
    return "".join((*parts, _between(document, position, end))).replace("\r\n", "\n").strip()


def outline_text(outline: Outline, *, with_quotes: bool) -> str:
    """The outline so far, a line for each heading and paragraph."""

    def line(paragraph: NumberedParagraph, gist: Gist | None) -> str:
        if gist is None:
            return f"[¶{paragraph.number}] opens: {outline.opening_of(paragraph)}"
        quote = " ".join(outline.document.quote(gist.key.span).split())
        words = f" Its words: “{quote}”" if with_quotes else ""
        return f"[¶{paragraph.number}] ({gist.role}) {gist.says}{words}"

    lines: list[str] = []
    for each in outline.paragraphs:
        lines += (f"# {outline.document.text(heading)}" for heading in each.headings)
        lines.append(line(each, outline.gists.get(each.number)))
    return "\n".join(lines)


def ranges(numbers: Iterable[int]) -> str:
    """“1, 6, 2–5”."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _with_markup(document: Document, start: int, earliest: int) -> int:
    """A paragraph's start, moved back over a marker such as “- ” or “**”."""
    line = document.line_starts[document.position(start)[0] - 1]
    return line if line >= earliest and not WORD.search(document.source, line, start) else start


def _between(document: Document, start: int, end: int) -> str:
    """What lies between paragraphs: headings and notes whole, and long code cut short."""
    blocks = document.blocks
    first, last = (
        bisect_left(blocks, at, key=lambda each: document.span_of(each).start)
        for at in (start, end)
    )
    parts: list[str] = []
    for span in map(document.span_of, blocks[first:last]):
        parts += _shortened(document.source[start : span.start]), document.quote(span)
        start = span.end
    return "".join((*parts, _shortened(document.source[start:end])))


def _shortened(gap: str) -> str:
    half = _LONGEST_GAP // 2
    return gap if len(gap) <= _LONGEST_GAP else f"{gap[:half]}\n[…]\n{gap[-half:]}"
