"""A comparison as part of a page."""

from __future__ import annotations

from copydesk import page
from copydesk.facts.changes import Change, Comparison
from copydesk.page import Html, el


def facts_html(moved: Comparison) -> Html:
    """The result, what was and was not checked, and each change and doubt."""
    lists: list[tuple[str, page.Tone, tuple[Change, ...]]] = [
        ("certain", "bad", moved.certain),
        ("judged", "bad", moved.judged),
        ("doubt", "warn", moved.open_doubts),
    ]
    rows: list[tuple[page.Child, ...]] = [
        (page.badge(label, tone), each.kind, each.message)
        for label, tone, changes in lists
        for each in changes
    ]
    rows += (
        (
            page.badge("cleared", "good"),
            each.kind,
            f"{moved.before.quote(each.before)}: {said.reason}",
        )
        for each in moved.cleared
        if (said := each.judgement) and said.overrules
    )
    return page.join(
        el("p", _result(moved), " ", moved.checked),
        (el("p", note, class_="notice") for note in moved.notices),
        page.table(("Result", "Kind", "What"), rows) if rows else None,
    )


def _result(moved: Comparison) -> Html:
    if moved.faults:
        return page.badge("changed", "bad")
    if moved.meaning == "judged":
        return page.badge("no change found", "good")
    return page.badge("words only") if moved.passed else page.badge("unjudged", "warn")
