"""The draft against its author's constitution: a gate on five dimensions."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from copydesk import critic
from copydesk.critic.constitution import TITLES
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.protocol import Request, Result
from copydesk.text import Document
from copydesk.workspace import Workspace


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    if workspace.constitution:
        judge = request.client if request.judge and document.word_count else None
        yield result(workspace.criticise(document, client=judge))


def result(report: critic.CriticReport) -> Result:
    unjudged = ", ".join(each.name for each in report.dimensions if each.verdict == "UNJUDGED")
    return Result(
        Status.of_gate(report.passed),
        report.summary,
        report.findings,
        faults=tuple(each for each in report.findings if each.level == "error"),
        unjudged=(f"the constitution's {unjudged}",) if unjudged else (),
        notices=report.notices,
        report=report,
        section=partial(_section, report),
    )


def _section(report: critic.CriticReport) -> b.Content:
    rows = ((TITLES[each.name], b.Badge(each.verdict), each.summary) for each in report.dimensions)
    return b.Table(("Dimension", "Verdict", "Why"), rows)
