"""An edit as a report: each passage before and after, for a terminal or side by side on a page."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from functools import partial

from copydesk.edit.comparison import CSS, Line, compared, lines_of, pair, within
from copydesk.edit.results import EditResult, Suggestion
from copydesk.errors import InputError
from copydesk.page import blocks as b, webpage
from copydesk.page.html import el
from copydesk.revise.proposals import splice
from copydesk.text import Span, counted, reparse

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
    heads = b.PageOnly(lambda: pair(el("strong", "Draft"), el("strong", "Edit"), same=True))
    body = b.Group("Passage by passage", heads, side_by_side(result, unchanged=True))
    page = b.Page("edit", result.document.name, result.summary, *_overview(result), body)
    return webpage.document(page, css=CSS)


def card(result: EditResult, each: Suggestion, texts: b.Content = None) -> b.Card:
    """By default the `texts`, before and after, are set out for a terminal."""
    unit = "paragraph" if result.document.format == "docx" else "line"
    unread = each.meaning != "judged" and result.source != "offline" and not each.faults
    title = [f"{each.id}. ", b.soft(f"{unit} {result.line(each)}")]
    return b.Card(
        [title, b.soft(", meaning not read") if unread else None],
        texts or _in_terminal(each),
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


def side_by_side(result: EditResult, *, unchanged: bool = False) -> Iterator[b.Content]:
    """For a page with `comparison.CSS`: each passage's card, and the `unchanged` text between."""
    draft, done = result.draft, 0
    lines, edited = lines_of(draft), _edited_lines(result)
    edits = sorted((edit.span, each.id) for each in result.passages for edit in each.edits)
    for span, id in [*edits, (Span(len(draft.source), len(draft.source)), 0)]:
        if unchanged and (same := within(lines, [Span(done, span.start)])):
            yield b.PageOnly(partial(compared, same, same))
        if id and (each := result.get(id)).span == span:
            before = within(lines, (edit.span for edit in each.edits), each.before)
            yield card(result, each, b.PageOnly(partial(compared, before, edited[id])))
        done = span.end


def _edited_lines(result: EditResult) -> dict[int, list[Line]]:
    """Each passage's new text, read in its place. One that is held back may break the markup."""
    found = {}
    for group in (result.suggestions, *([each] for each in result.held)):
        source, spans = splice(result.draft, (each.edits for each in group))
        try:
            lines = lines_of(reparse(result.draft, source))
        except InputError:
            lines = []
        for each in group:
            found[each.id] = within(lines, (spans[edit] for edit in each.edits), each.after)
    return found
