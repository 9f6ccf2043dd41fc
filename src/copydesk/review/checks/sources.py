"""A report against its folder of sources: a gate on each claim that they show to be wrong."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from copydesk import claims
from copydesk.claims.folder import folder_for_review, index_for
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.margin import link_to
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.text import Document, counted
from copydesk.workspace import Workspace

_REASONS = {
    "sources.contradicted": "A source says otherwise.",
    "sources.unsupported": "The sources that were searched do not say this.",
    "sources.miscited": "A source says this, but not the one that is cited.",
    "sources.unmatched-citation": "What is cited is not in the folder, so it could not be read.",
}


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    folder = request.sources or folder_for_review(document.path, workspace)
    if folder is None or not document.blocks:
        return
    confined = request.confined or not request.sources
    index = index_for(
        document.path, folder, workspace, confined=confined, progress=request.progress
    )
    checked = claims.check_report(
        document,
        index,
        judge=request.client if request.judge else None,
        confine=workspace.project if confined else None,
    )
    missing = [each.finding for each in checked.unmatched]
    problem = f"Citations that match no source: {len(missing)}."
    advice = "Add each source to the folder, or correct the citation."
    unread = checked.unjudged if checked.judge else checked.counts["unchecked"]
    yield Result(
        Status.of_gate(checked.passed),
        checked.summary,
        checked.findings,
        advice=(Priority("sources", problem, advice, places(missing)),) if missing else (),
        faults=tuple(claim.finding for claim in checked.failing),
        unjudged=(f"{counted(unread, 'claim')} against the sources",) if unread else (),
        reasons=_REASONS,
        notices=checked.notices,
        report=checked,
        section=partial(_section, checked),
    )


def _section(checked: claims.CheckedReport) -> b.Content:
    def entry(claim: claims.Claim) -> b.Bullet:
        best = ((b.Excerpt(e.quote), b.Line(b.soft(e.passage.where))) for e in claim.passages[:1])
        title = b.Badge(claim.verdict), " ", link_to(checked.document, claim.span), f" {claim.text}"
        return b.Bullet(title, claim.reason if claim.fails else None, best)

    rest = (claim for claim in checked.claims if not claim.fails)
    return (
        b.Bullets(map(entry, checked.failing)) or "No claim was found wrong.",
        b.Details("The other claims, each with its closest passage", b.Bullets(map(entry, rest))),
    )
