"""Set aside the sentences that both texts have, so that a small edit costs little to check."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.text import Document, Span, parse
from copydesk.text.spans import Mark

_CUT = _MOST_NUMBERS = 5000
_IMAGE = re.compile(r"(?<!\[)!(?=\[[^\[\]])")
_NUMBER = re.compile(r"\d+")


class Statement(NamedTuple):
    """A sentence or a table row, with the links, code and citations in it or just after it."""

    start: int
    end: int
    heading: bool = False
    row: bool = False
    marks: tuple[Mark, ...] = ()


class Division(NamedTuple):
    open: list[Statement]
    """What was edited, and the sentences beside it, which show where it belongs."""
    settled: list[Statement]


def with_captions(before: Document, after: Document) -> tuple[Document, Document]:
    """Two Markdown texts with their images read as links, so that a caption is prose too.

    No offset in the source moves.
    """

    def reread(document: Document) -> Document:
        images = {mark.span.start for mark in document.marks if mark.kind == "image"}
        source = _IMAGE.sub(lambda mark: " " if mark.start() in images else "!", document.source)
        return document if source == document.source else parse(source, name=document.name)

    both = before.format == after.format == "markdown"
    return (reread(before), reread(after)) if both else (before, after)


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
    for document, part in ((before, one), (after, two)):
        for start, end, *_ in part.open:
            if len(_NUMBER.findall(document.prose, start, end)) > _MOST_NUMBERS:
                line, _ = document.position(document.span(start, end).start)
                raise InputError(
                    f"{document.name}:{line}: one sentence holds over {_MOST_NUMBERS:,} numbers, "
                    "which is data, not prose. Put it in a code block, which is compared exactly."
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
        # The splitter cuts “PM₂.₅” in two, and a very long sentence anywhere.
        cut = following and (
            following.start == sentence.end or sentence.end - sentence.start > _CUT
        )
        if cut and following and following.block == sentence.block:
            continue
        if following and kind == document.blocks[following.block].kind == "cell":
            gap = Span(document.span_of(sentence).end, document.span_of(following).start)
            between = document.quote(gap).lower()
            if "<tr" not in between and ("\n" not in between or "<t" in between):
                continue
        yield Statement(start, sentence.end, kind == "heading", row=kind == "cell")
        start = None
