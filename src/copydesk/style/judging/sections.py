"""Divide a long draft so that a judge reads all of it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from copydesk.text import WORD, Document, Span, sentence_ranges


class JudgedSection(NamedTuple):
    span: Span
    words: int


def divide(
    document: Document, most: int, within: JudgedSection | None = None
) -> list[JudgedSection]:
    """Sections of about equal size and at most `most` words, which leave nothing out.

    They part between blocks if they can, then between sentences, then between words.
    """
    whole = within or JudgedSection(Span(0, len(document.source)), document.word_count)
    if whole.words <= most:
        return [whole] if whole.words else []
    target = whole.words / math.ceil(whole.words / most)
    cuts, sizes = [whole.span.start], [0]
    for start, words, heading in _pieces(document, document.prose_range(whole.span), most):
        full = sizes[-1] >= target * (0.8 if heading else 1) or sizes[-1] + words > most
        if sizes[-1] and words and full:
            cuts.append(_with_markup(document, start, cuts[-1]))
            sizes.append(0)
        sizes[-1] += words
    spans = pairwise((*cuts, whole.span.end))
    return [JudgedSection(Span(*span), size) for span, size in zip(spans, sizes, strict=True)]


def _pieces(
    document: Document, limits: tuple[int, int], most: int
) -> Iterator[tuple[int, int, bool]]:
    """Each piece that is never divided: its prose offset, its words, and if it is a heading."""
    prose = document.prose
    for block in document.blocks[document.block_at(limits[0]) : document.block_at(limits[1]) + 1]:
        start, end = max(block.start, limits[0]), min(block.end, limits[1])
        if (words := len(WORD.findall(prose, start, end))) <= most:
            yield start, words, block.kind == "heading"
            continue
        for first, last in sentence_ranges(prose[start:end]):
            starts = [word.start() for word in WORD.finditer(prose, start + first, start + last)]
            if len(starts) <= most:
                yield start + first, len(starts), False
            else:
                yield from ((at, 1, False) for at in starts)


def _with_markup(document: Document, offset: int, previous: int) -> int:
    """The source offset of a prose offset, moved back over a marker such as “## ”."""
    at = document.span(offset, offset).start
    line = document.line_starts[document.position(at)[0] - 1]
    return line if line > previous and not WORD.search(document.source, line, at) else at
