"""The draft as a page: its prose with highlights, and the notes in the margin beside it."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from copydesk import page
from copydesk.page import Child, Highlight, Html, el
from copydesk.review.notes import Note, Remark
from copydesk.text import OPAQUE, Block, Document, Span

if TYPE_CHECKING:
    from copydesk.review.report import Review
    from copydesk.voice import ParagraphScore

_LONGEST_CODE = 60


def line_of(document: Document, span: Span) -> int:
    return document.position(span.start)[0]


def link_to(document: Document, span: Span) -> Html:
    """A link to the paragraph in which a span starts."""
    return el("a", f"line {line_of(document, span)}", href=f"#block-{_block_of(document, span)}")


def marked_up(review: Review) -> Html:
    document = review.document
    notes: dict[int, list[Html]] = defaultdict(list)
    marks: dict[int, list[Highlight]] = defaultdict(list)
    for number, note in enumerate(review.notes, 1):
        block = _block_of(document, note.span)
        notes[block].append(_note(document, note, f"note-{number}"))
        title = note.remarks[0].finding.message.replace(OPAQUE, "…")
        place = Span(*document.prose_range(note.span))
        marks[block].append(Highlight(place, note.level, f"note-{number}", title))
    slips = (
        {each.block: each for each in review.voice.paragraphs if each.slips} if review.voice else {}
    )
    rows = (
        el(
            "div",
            el("span", line_of(document, document.span_of(block)), class_="line", title="Line"),
            _prose(document, block, marks[index], index in slips),
            el("ul", _slip(slips[index]) if index in slips else None, notes[index]),
            class_="row",
            id=f"block-{index}",
        )
        for index, block in enumerate(document.blocks)
    )
    return el("div", rows, class_="sheet")


def _block_of(document: Document, span: Span) -> int:
    return max(0, document.block_at(document.prose_range(span)[0]))


def _prose(document: Document, block: Block, marks: Sequence[Highlight], slips: bool) -> Html:
    marked = page.highlighted(document.prose, marks, Span(block.start, block.end))
    first, *rest = marked.split(OPAQUE)
    parts: list[Child] = [Html(first)]
    for shown, after in zip(_stand_ins(document, block), rest, strict=True):
        parts += el("code", shown), Html(after)
    classes = ["prose", block.kind, *["quoted"] * block.quoted, *["slips"] * slips]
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


def _note(document: Document, note: Note, name: str) -> Html:
    remarks = (_remark(document, alike) for alike in note.messages.values())
    back = el("a", note.level, href=f"#at-{name}", class_=f"mark {note.level}", tabindex=-1)
    return el("li", back, " ", remarks, id=name, class_="note", tabindex=-1)


def _remark(document: Document, alike: Sequence[Remark]) -> Html:
    finding = alike[0].finding
    fix: Child = None
    if finding.fix:
        old = " ".join(document.quote(finding.fix.span).split())
        fix = el("span", page.inline_diff(old, finding.fix.replacement), class_="fix")
    rule = el("small", ", ".join(remark.label for remark in alike))
    return el("span", finding.message.replace(OPAQUE, "…"), " ", rule, fix, class_="remark")


def _slip(paragraph: ParagraphScore) -> Html:
    reasons = " ".join(each.message for each in paragraph.differences[:2])
    label = el("span", "voice slips", class_="mark voice")
    why = reasons or "No single habit explains it: the wording as a whole is not the author's."
    return el("li", label, " ", why, class_="note", tabindex=-1)
