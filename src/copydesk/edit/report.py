"""An edit as a report: each passage before and after, for a terminal or side by side on a page."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from copydesk.edit.results import EditResult, Suggestion
from copydesk.page import blocks as b, webpage
from copydesk.page.html import Child, el
from copydesk.text import Span, counted, word_diff

CSS = """
.pair { display: grid; grid-template-columns: 1fr 1fr; gap: 1.6rem; }
.pair > * { white-space: pre-wrap; overflow-wrap: anywhere; min-width: 0; margin: .4rem 0; }
.pair del, .pair ins { text-decoration: none; }
.pair.same { padding: 0 1.1rem; opacity: .6; }
"""
_WIDTH = 68


def to_blocks(result: EditResult, most: int | None = None) -> b.Content:
    """For a terminal: the first `most` suggestions, all that were held back, and the summary."""
    shown = result.suggestions[:most]
    more = len(result.suggestions) - len(shown)
    return (
        (card(result, each) for each in shown),
        (more > 0 and b.Line(b.soft(f"And {more} more: add --all to see them."))) or None,
        b.Group("Held back: your words stay", (card(result, each) for each in result.held)),
        b.Group([result.document.name, ": ", result.summary], *_overview(result)),
    )


def to_html(result: EditResult) -> str:
    heads = b.PageOnly(lambda: _pair(el("strong", "Draft"), el("strong", "Edit"), "same"))
    body = b.Group("Passage by passage", heads, _in_order(result))
    page = b.Page("edit", result.document.name, result.summary, *_overview(result), body)
    return webpage.document(page, css=CSS)


def card(result: EditResult, each: Suggestion) -> b.Card:
    unit = "paragraph" if result.document.format == "docx" else "line"
    unread = each.meaning != "judged" and result.source != "offline" and not each.faults
    title = [f"{each.id}. ", b.soft(f"{unit} {result.line(each)}")]
    return b.Card(
        [title, b.soft(", meaning not read") if unread else None],
        b.PageOnly(lambda: _compared(each), _in_terminal(each)),
        b.Notice("Held back: your words stay. ", each.faults[0])
        if each.faults
        else b.Line(b.advice(each.why)),
        map(b.Notice, each.faults[1:]),
        (b.Notice(f"Check: {doubt}") for doubt in each.doubts),
        (b.Notice(f"Left out: {claim}") for claim in each.left_out),
        id=f"suggestion-{each.id}",
    )


def _overview(result: EditResult) -> Iterator[b.Content]:
    before, after = result.before, result.after
    if before and after:
        verdict = b.Badge("passed" if after.passed else "failed")
        yield b.Line(f"Tell score {before.score:.1f} → {after.score:.1f}; lint ", verdict, ".")
    yield result.checked
    if doubts := sum(len(each.doubts) for each in result.suggestions):
        yield b.Notice(f"Check {counted(doubts, 'doubt')}, shown with the suggestions.")
    if cut := [claim for each in result.suggestions for claim in each.left_out]:
        yield b.Details(
            f"Left out, as asked: {counted(len(cut), 'claim')}", b.Bullets(cut), open=True
        )
    if result.source == "offline" or (after and not after.passed):
        yield b.Details("Still to mend:", b.Bullets(result.remaining), open=True)
    yield map(b.Notice, result.notices)


def _in_terminal(each: Suggestion) -> Iterator[b.Line]:
    for label, colour, side in (("before", "red", each.before), ("after", "green", each.after)):
        lines = filter(str.strip, side.splitlines())
        rows = (r for line in lines for r in textwrap.wrap(line, _WIDTH, break_on_hyphens=False))
        for number, row in enumerate(rows):
            yield b.Line(b.soft(f"{'' if number else label:6} │ "), b.Styled(row, colour))


def _compared(each: Suggestion) -> Child:
    parts = word_diff(each.before, each.after)
    old, new = (
        [el(tag, p.text) if p.kind == kind else p.text for p in parts if p.kind in ("same", kind)]
        for tag, kind in (("del", "removed"), ("ins", "added"))
    )
    return _pair(old, new)


def _pair(old: Child, new: Child, kind: str = "") -> Child:
    return el("div", el("div", old), el("div", new), class_=f"pair {kind}".strip())


def _in_order(result: EditResult) -> Iterator[b.Content]:
    draft, done = result.draft, 0
    edits = sorted((edit.span, each.id) for each in result.passages for edit in each.edits)
    for span, id in [*edits, (Span(len(draft.source), len(draft.source)), 0)]:
        if same := draft.source[done : span.start].strip():
            yield b.PageOnly(lambda same=same: _pair(same, same, "same"))  # type: ignore[misc]
        if id and (each := result.get(id)).span == span:
            yield card(result, each)
        done = span.end
