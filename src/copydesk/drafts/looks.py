"""What each stretch of a draft is, so that an editor can show a heading as a heading."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from copydesk.text import Document, Span
from copydesk.text.word.layout import Layout, Line, note_of
from copydesk.text.word.package import above
from copydesk.text.word.writer import layout_of

_INLINE = {"strong": "strong", "emphasis": "emphasis", "code": "code", "math": "code"}
_NOTE_MARK = re.compile(r"\[\^[^\]\s]+\]")
_ROW = re.compile(r"^ {0,3}\|.*\|[ \t]*$", re.M)
_BAR = re.compile(r"(?<!\\)\|")


class Look(NamedTuple):
    span: Span
    kind: str
    whole_line: bool = False
    label: str = ""
    """What Word shows that is not in the text, such as a footnote's number."""
    columns: int = 0


def looks_of(document: Document) -> Iterator[Look]:
    for mark in document.marks:
        if kind := _INLINE.get(mark.kind, "link" if mark.kind == "link" else ""):
            yield Look(mark.span, kind)
    if document.package:
        yield from _word(layout_of(document))
    elif document.format != "docx":
        yield from _marked_up(document)


def _marked_up(document: Document) -> Iterator[Look]:
    for block in document.blocks:
        if block.kind == "heading":
            yield Look(document.span_of(block), f"h{min(block.level or 1, 3)}", True)
        elif block.quoted or block.kind == "footnote":
            yield Look(document.span_of(block), "quoted" if block.quoted else "footnote", True)
    source, offsets = document.source, document.offsets
    for start, end in zip([0, *offsets.ends], [*offsets.starts, len(source)], strict=True):
        if source[start:end].strip():
            yield Look(Span(start, end), "markup")
    if document.format in ("markdown", "mdx"):
        yield from (Look(Span(*each.span()), "note-mark") for each in _NOTE_MARK.finditer(source))
        code = [each.span for each in document.marks if each.kind == "code"]
        for row in _ROW.finditer(source):
            if not any(each.contains(Span(*row.span())) for each in code):
                kind = "row" if row[0].strip("|:- \t") else "row rule"
                yield Look(Span(*row.span()), kind, True, columns=len(_BAR.findall(row[0])) - 1)


def _word(layout: Layout) -> Iterator[Look]:
    numbers: dict[str, str] = {}
    for piece in (each for each in layout.pieces if each.role == "note"):
        number = numbers.setdefault(note_of(piece.node), str(len(numbers) + 1))
        yield Look(Span(piece.start, piece.start), "note-mark", label=number)
    for row, group in groupby(layout.lines, lambda line: above(line.node, "tr")):
        lines = list(group)
        cells = {above(line.node, "tc") for line in lines}
        # Cells stand side by side only if each is one paragraph.
        columns = len(lines) if len(cells) == len(lines) else 1
        for line in lines:
            span = Span(line.start, line.end)
            if row is not None:
                yield Look(span, "cell head" if line.row == 1 else "cell", True, columns=columns)
            elif kind := _kind(line):
                yield Look(span, kind, True, numbers.pop(line.note, ""))


def _kind(line: Line) -> str:
    look = line.look
    if look.kind == "heading":
        return f"h{min(look.level or 1, 3)}"
    kinds = {
        "bulleted": look.kind == "item",
        "numbered": look.kind == "numbered",
        "footnote": line.note,
        "quoted": look.quoted,
        "caption": look.caption,
    }
    return next((kind for kind, holds in kinds.items() if holds), "")
