"""The draft as a page: its prose with highlights, and the notes in the margin beside it."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence

from copydesk import page
from copydesk.page import Child, Highlight, Html, el
from copydesk.page.blocks import Link
from copydesk.review.notes import Note, Remark, is_about_paragraph, underlined
from copydesk.text import OPAQUE, Block, Document, Span

_LONGEST_CODE = 60


def line_of(document: Document, span: Span) -> int:
    return document.position(span.start)[0]


def link_to(document: Document, span: Span) -> Link:
    """A link to the paragraph in which a span starts."""
    return Link(f"line {line_of(document, span)}", f"#block-{_block_of(document, span)}")


def marked_up(document: Document, notes: Sequence[Note]) -> Html:
    beside: dict[int, list[Html]] = defaultdict(list)
    marks: dict[int, list[Highlight]] = defaultdict(list)
    barred = set()
    for number, note in enumerate(notes, 1):
        block, name = _block_of(document, note.span), f"note-{number}"
        if any(is_about_paragraph(document, each.finding) for each in note.remarks):
            barred.add(block)
        place = Span(*document.prose_range(underlined(document, note) or Span(0, 0)))
        target = f"block-{block}"
        if place.start < place.end:
            title = note.remarks[0].finding.message.replace(OPAQUE, "…")
            marks[block].append(Highlight(place, note.level, name, title))
            target = f"at-{name}"
        beside[block].append(_note(document, note, name, target))
    rows = (
        el(
            "div",
            el("span", line_of(document, document.span_of(block)), class_="line", title="Line"),
            _prose(document, block, marks[index], index in barred),
            el("ul", beside[index]),
            class_="row",
            id=f"block-{index}",
        )
        for index, block in enumerate(document.blocks)
    )
    return el("div", rows, class_="sheet")


def _block_of(document: Document, span: Span) -> int:
    return max(0, document.block_at(document.prose_range(span)[0]))


def _prose(document: Document, block: Block, marks: Sequence[Highlight], barred: bool) -> Html:
    marked = page.highlighted(document.prose, marks, Span(block.start, block.end))
    first, *rest = marked.split(OPAQUE)
    parts: list[Child] = [Html(first)]
    for shown, after in zip(_stand_ins(document, block), rest, strict=True):
        parts += el("code", shown), Html(after)
    classes = ["prose", block.kind, *["quoted"] * block.quoted, *["barred"] * barred]
    return el("div", parts, class_=" ".join(classes))


def _stand_ins(document: Document, block: Block) -> Iterator[str]:
    """The code, math or URL behind each `OPAQUE` of a block."""
    at = block.start
    while (at := document.prose.find(OPAQUE, at, block.end) + 1) > 0:
        span = document.span(at - 1, at)
        mark = bisect_right(document.marks, span.start, key=lambda each: each.span.start) - 1
        exact = mark >= 0 and document.marks[mark].span == span
        shown = (exact and document.marks[mark].value) or document.quote(span)
        yield shown if len(shown) <= _LONGEST_CODE else f"{shown[:_LONGEST_CODE]}…"


def _note(document: Document, note: Note, name: str, place: str) -> Html:
    remarks = (_remark(document, alike) for alike in note.messages.values())
    back = el("a", note.level, href=f"#{place}", class_=f"mark {note.level}", tabindex=-1)
    return el("li", back, " ", remarks, id=name, class_="note", tabindex=-1)


def _remark(document: Document, alike: Sequence[Remark]) -> Html:
    finding = alike[0].finding
    fix: Child = None
    if finding.fix:
        old = " ".join(document.quote(finding.fix.span).split())
        fix = el("span", page.inline_diff(old, finding.fix.replacement), class_="fix")
    rule = el("small", ", ".join(remark.label for remark in alike))
    return el("span", finding.message.replace(OPAQUE, "…"), " ", rule, fix, class_="remark")
