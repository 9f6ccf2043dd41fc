"""Two passages side by side as they read: markup shown as formatting, and changed words marked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from copydesk.page.html import Child, Html, el
from copydesk.text import Block, Document, Span, word_diff
from copydesk.text.splicing import Restorer
from copydesk.text.tables import grouped

CSS = """
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 1.6rem; }
.pair > * { overflow-wrap: anywhere; min-width: 0; }
.pair p, .pair pre { margin: .4rem 0; }
.pair del, .pair ins { text-decoration: none; }
.pair.same { padding: 0 1.1rem; opacity: .6; }
.pair .heading { font: 600 1.15rem/1.3 var(--serif); }
.pair .item { display: list-item; margin-left: 1.3rem; }
.pair .quoted { padding-left: .8rem; border-left: 3px solid var(--line); }
.pair .footnote { font-size: .88em; }
.pair .cell { display: flex; gap: .8rem; border-bottom: 1px solid var(--line); }
.pair .cell > * { flex: 1; }
"""
_TAGS = {"strong": "strong", "emphasis": "em", "link": "u", "code": "code", "math": "code"}
_CELL_END = "\t"
_FENCED = re.compile(r"(?s) *([`~])\1{2,}(?!\1)[^\n]*\n(?P<code>.*)\n[ >]*\1{3,}")


class Line(NamedTuple):
    """A block, a table's row, or code that stands apart."""

    span: Span
    kind: str
    text: str
    tags: Sequence[tuple[str, ...]]
    """The HTML elements around each character."""


def lines_of(document: Document) -> list[Line]:
    restore, letters = Restorer(document), list(document.prose)
    tags: list[tuple[str, ...]] = [()] * len(letters)
    for start, _, value in restore.splices(0, len(letters)):
        letters[start] = value
    lines = []
    for mark in (each for each in document.marks if each.kind in _TAGS):
        start, end = document.prose_range(mark.span)
        tags[start:end] = [(*each, _TAGS[mark.kind]) for each in tags[start:end]]
        if start >= end and mark.kind in ("code", "math") and (code := mark.value.strip("\r\n")):
            fenced = _FENCED.fullmatch(code)
            lines.append(_code(mark.span, fenced["code"] if fenced else code))

    def line(blocks: Sequence[Block]) -> Line:
        first = blocks[0]
        for cell in blocks[:-1]:
            letters[cell.end : cell.end + 2] = _CELL_END, ""
        places = range(first.start, blocks[-1].end)
        return Line(
            document.span(places.start, places.stop),
            first.kind + " quoted" * first.quoted,
            "".join(letters[at] for at in places),
            [tags[at] for at in places for _ in letters[at]],
        )

    lines += (line(blocks) for blocks, _ in grouped(document))
    return sorted(lines, key=lambda each: each.span)


def within(lines: Sequence[Line], spans: Iterable[Span], written: str = "") -> list[Line]:
    """The lines that start in these spans. Where there is only markup, it is shown as `written`."""
    found = [line for span in spans for line in lines if span.start <= line.span.start < span.end]
    return found or ([_code(Span(0, 0), written)] if written else [])


def _code(span: Span, code: str) -> Line:
    return Line(span, "code", code, [()] * len(code))


def compared(before: Sequence[Line], after: Sequence[Line]) -> Html:
    old: list[str] = []
    new: list[str] = []
    texts = ("".join(f"{line.text}\n" for line in side) for side in (before, after))
    for kind, words in word_diff(*texts):
        if kind != "added":
            old += ["del" * (kind != "same")] * len(words)
        if kind != "removed":
            new += ["ins" * (kind != "same")] * len(words)
    return pair(_drawn(before, iter(old)), _drawn(after, iter(new)), same=before is after)


def pair(old: Child, new: Child, *, same: bool) -> Html:
    return el("div", el("div", old), el("div", new), class_="pair" + " same" * same)


def _drawn(lines: Sequence[Line], changes: Iterator[str]) -> Iterator[Html]:
    """`changes` gives “del”, “ins” or nothing for each character, and for each line's end."""
    for line in lines:
        marked = [(*tags, next(changes)) for tags in line.tags]
        next(changes)
        letters = zip(line.text, marked, strict=True)
        if line.kind == "code":
            yield el("pre", _runs(letters))
        else:
            cells = groupby(letters, lambda letter: letter[0] == _CELL_END)
            spans = (el("span", _runs(cell)) for is_end, cell in cells if not is_end)
            yield el("p", spans, class_=line.kind)


def _runs(letters: Iterable[tuple[str, tuple[str, ...]]]) -> Iterator[Child]:
    for tags, run in groupby(letters, lambda letter: letter[1]):
        words = "".join(letter for letter, _ in run)
        for tag in filter(None, tags):
            words = el(tag, words)
        yield words
