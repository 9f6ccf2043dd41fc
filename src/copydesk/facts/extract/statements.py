"""Set aside the sentences that both texts have, so that a small edit costs little to check."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from copydesk.text import Document, Span
from copydesk.text.spans import Mark

_CUT = 5000


class Statement(NamedTuple):
    """A sentence or a table row, with the links, code and citations in it or just after it."""

    start: int
    end: int
    heading: bool
    row: bool
    marks: tuple[Mark, ...] = ()


class Division(NamedTuple):
    open: list[Statement]
    """What was edited, and the sentences beside it, which show where it belongs."""
    settled: list[Statement]


def divide(before: Document, after: Document) -> tuple[Division, Division]:
    old, new = (
        [(_signature(document, found), found) for found in _statements(document)]
        for document in (before, after)
    )
    was, now = (Counter(signature for signature, _ in text) for text in (old, new))
    # The first sentence stays open, so that whatever is reported has a word to point at.
    opened = {text[0][0] for text in (old, new) if text}
    for text in (old, new):
        for at, (signature, _) in enumerate(text):
            if was[signature] != now[signature]:
                opened.update(beside for beside, _ in text[max(0, at - 1) : at + 2])
    one, two = (
        Division(
            [found for signature, found in text if signature in opened],
            [found for signature, found in text if signature not in opened],
        )
        for text in (old, new)
    )
    return one, two


def _signature(document: Document, statement: Statement) -> tuple[str, ...]:
    marks = (f"{mark.kind} {mark.value}" for mark in statement.marks)
    return document.prose[statement.start : statement.end], *marks


def _statements(document: Document) -> list[Statement]:
    statements = list(_sentences(document))
    starts = [statement.start for statement in statements]
    marks: dict[int, list[Mark]] = {}
    for mark in document.marks if statements else ():
        start, _ = document.prose_range(mark.span)
        marks.setdefault(max(0, bisect_right(starts, start) - 1), []).append(mark)
    for at, found in marks.items():
        statements[at] = statements[at]._replace(marks=tuple(found))
    return statements


def _sentences(document: Document) -> Iterator[Statement]:
    """The cells of one table row are joined: a cell alone says nothing."""
    start: int | None = None
    for sentence, following in pairwise((*document.sentences, None)):
        assert sentence is not None
        kind = document.blocks[sentence.block].kind
        start = sentence.start if start is None else start
        if following and following.block == sentence.block and sentence.end - sentence.start > _CUT:
            continue  # The splitter cuts a very long sentence anywhere, even inside a number.
        if following and kind == document.blocks[following.block].kind == "cell":
            gap = Span(document.span_of(sentence).end, document.span_of(following).start)
            between = document.quote(gap).lower()
            if "<tr" not in between and ("\n" not in between or "<t" in between):
                continue
        yield Statement(start, sentence.end, kind == "heading", row=kind == "cell")
        start = None
