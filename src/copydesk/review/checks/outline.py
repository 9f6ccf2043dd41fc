"""Outline and argument: a judge's reading of the whole draft, and the editor's note."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING

from copydesk.page.status import Status
from copydesk.readability.load import Load, measure_in
from copydesk.review.priorities import rank
from copydesk.review.protocol import Priority, Request, Result
from copydesk.text import Document, Finding
from copydesk.workspace import Workspace

if TYPE_CHECKING:
    from copydesk.models import Client

_QUOTED = 90
_NO_PROSE = Result(Status.NOT_APPLICABLE, "there is no prose to outline")


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    if request.client is None:
        yield offline(document)
    else:
        load = measure_in(workspace, document, request.audience)
        yield _judged(load, request.client, request.so_far)


def offline(document: Document) -> Result:
    if not document.word_count:
        return _NO_PROSE
    return Result(Status.UNJUDGED, "roles and argument take a model", unjudged=("the argument",))


def _judged(load: Load, client: Client, so_far: Sequence[Result]) -> Result:
    # An offline review does not wait for these.
    from copydesk.outline import judging, note, prompts, rendering

    outline = judging.sketch(load)
    if not outline.paragraphs:
        return _NO_PROSE
    judging.judge([outline], client)
    located = (each for each in rank(so_far) if each.places)
    others = [Finding(each.check, each.places[0], each.problem) for each in located]
    note.write_note(outline, client, others)
    reasons = {name: kind.reason for name, kind in prompts.FAULTS.items()} | judging.POINT_REASONS
    return Result(
        Status.JUDGED if outline.gists else Status.UNJUDGED,
        outline.summary.removesuffix("."),
        outline.findings,
        advice=tuple(
            Priority("outline", each.message, _quoted(load.document, each), (each.span,))
            for each in outline.findings
        ),
        unjudged=tuple(outline.unjudged),
        opening=tuple(outline.note),
        notices=outline.notices,
        reasons={f"outline.{name}": reason for name, reason in reasons.items()},
        report=outline,
        section=partial(rendering.table, outline),
    )


def _quoted(document: Document, finding: Finding) -> str:
    """A judge's message may say only “this”, so its passage goes with it."""
    return f"“{shorten(document.quote(finding.span), _QUOTED, placeholder='…')}”"
