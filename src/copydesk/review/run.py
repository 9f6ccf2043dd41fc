"""Run the checks on a draft."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from copydesk.review.checks import CHECKS
from copydesk.review.protocol import Check, Request, Result
from copydesk.review.report import Review
from copydesk.workspace import Workspace

if TYPE_CHECKING:
    from copydesk.lint import Linter
    from copydesk.models import Client
    from copydesk.store import Project
    from copydesk.text import Document
    from copydesk.writer import Evidence


def check(
    document: Document,
    *,
    project: Project | None = None,
    voice_name: str | None = None,
    linter: Linter | None = None,
    evidence: Evidence | None = None,
    earlier: Document | None = None,
    client: Client | None = None,
    judge: bool = False,
) -> Review:
    """Review a draft under the settings, voice and constitution that hold where it lies.

    A `client` judges the oriented principles, and that evaluation joins the style corpus. With
    `judge` it also judges the constitution's dimensions and the doubts about the `evidence`.
    An `earlier` revision is compared with the draft on the same principles. A `linter`, which
    holds a voice, takes the place of `voice_name`.
    """
    workspace = Workspace(document.path, project=project, voice_name=voice_name)
    if linter:
        workspace.linter, workspace.voice = linter, linter.voice
    return review_draft(document, workspace, Request(client, judge, evidence, earlier))


def review_draft(
    document: Document, workspace: Workspace, request: Request | None = None
) -> Review:
    """Every check, on one draft."""
    request = request or Request()
    if request.client:
        _ = workspace.constitution  # A broken one is refused before any call is paid for.
    return Review.of(document, run_checks(CHECKS, document, workspace, request), workspace.voice)


def run_checks(
    checks: Iterable[Check], document: Document, workspace: Workspace, request: Request
) -> tuple[Result, ...]:
    """The results, in the order of `checks`. The quick ones run first, since they cost nothing."""
    results: dict[Check, list[Result]] = {each: [] for each in checks}
    for each in sorted(results, key=lambda each: not each.quick):
        results[each] += map(each.sign, each.run(document, workspace, request))
        request = replace(request, so_far=(*request.so_far, *results[each]))
    return tuple(result for found in results.values() for result in found)
