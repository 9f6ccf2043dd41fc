"""A cited report against its quotes: a gate on the defects that code can prove."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from copydesk import writer
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.margin import link_to
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.text import Document, counted
from copydesk.workspace import Workspace


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    if request.evidence:
        judge = request.client if request.judge else None
        yield result(writer.verify(document, request.evidence, judge=judge))


def result(checked: writer.Verification) -> Result:
    doubts = checked.open_doubts
    problem = f"Claims that their quotes may not support: {len(doubts)}."
    where = places(each.finding for each in doubts)
    advice = Priority("evidence", problem, "Read each beside the quotes it cites.", where)
    unread = sum(not each.judgement or each.judgement.verdict == "unjudged" for each in doubts)
    return Result(
        Status.of_gate(checked.passed),
        f"defects: {len(checked.defects)}; doubts to read: {len(doubts)}",
        checked.findings,
        advice=(advice,) if doubts else (),
        faults=tuple(each.finding for each in (*checked.defects, *doubts) if each.fails),
        unjudged=(f"{counted(unread, 'doubt')} about the evidence",) if unread else (),
        notices=checked.notices,
        report=checked,
        section=partial(_section, checked),
    )


def _section(checked: writer.Verification) -> b.Content:
    parts = ((each.question, b.Badge(each.status)) for each in checked.parts)
    faults = (
        (link_to(checked.document, each.span), "defect" if each.certain else "doubt", each.message)
        for each in (*checked.defects, *checked.open_doubts)
    )
    return (
        b.Table(("Where", "Kind", "What"), faults) or "No defect or doubt.",
        b.Table(("Part of the question", "Standing"), parts),
    )
