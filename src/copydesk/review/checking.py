"""Run every read-only check on a draft."""

from __future__ import annotations

from typing import TYPE_CHECKING

from copydesk import critic, lint, style, writer
from copydesk.review.report import Review
from copydesk.store import Project
from copydesk.text import Document

if TYPE_CHECKING:
    from copydesk.models import Client


def check(
    document: Document,
    *,
    project: Project | None = None,
    voice_name: str | None = None,
    linter: lint.Linter | None = None,
    evidence: writer.Evidence | None = None,
    earlier: Document | None = None,
    client: Client | None = None,
    judge: bool = False,
) -> Review:
    """Review a draft under the settings, voice and constitution that hold where it lies.

    A `client` judges the oriented principles, and that evaluation joins the style corpus. With
    `judge` it also judges the constitution's dimensions and the doubts about the `evidence`.
    An `earlier` revision is compared with the draft on the same principles. A server passes
    its loaded `linter`, which holds the voice, in place of `voice_name`.
    """
    project = project or Project.find()
    near = document.path or project.root
    linter = linter or lint.Linter.load(near, project=project, voice_name=voice_name)
    author, constitution = linter.voice, critic.find_constitution(near)
    judging, recorded = client if judge else None, client is not None
    # What needs no model comes first, so that bad input is refused before a call is paid for.
    linted = linter.check(document)
    score = author.score(document) if author else None
    verified = writer.verify(document, evidence, judge=judging) if evidence else None
    held = None
    if constitution:
        held = critic.check(document, constitution, client=judging, project=project)
    comparison = None
    if earlier:
        comparison = style.compare(
            earlier, document, client, project=project, record=recorded, linter=linter
        )
    evaluation = (
        comparison.b
        if comparison
        else style.evaluate(document, client, project=project, record=recorded, linter=linter)
    )
    return Review(document, linted, evaluation, author, score, held, verified, comparison)
