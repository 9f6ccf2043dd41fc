"""Hold a draft to its author's constitution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from copydesk.critic import computed, opinions, snark
from copydesk.critic.constitution import (
    FORMS,
    Constitution,
    CriticSettings,
    Form,
    require_constitution,
)
from copydesk.critic.gate import with_decisions
from copydesk.critic.judgments import Judgments
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.report import CriticReport, Dimension
from copydesk.errors import InputError, nearest
from copydesk.store import Project
from copydesk.text import Document, counted
from copydesk.voice.idiolect import Idiolect, find_idiolect

if TYPE_CHECKING:
    from copydesk.models import Client


def check(
    document: Document,
    constitution: Constitution | None = None,
    *,
    form: Form | None = None,
    client: Client | None = None,
    verdicts: Judgments | None = None,
    idiolect: Idiolect | None = None,
    project: Project | None = None,
) -> CriticReport:
    """Run the five dimensions. The draft is only read.

    The constitution and idiolect are by default the nearest above the draft. With neither a
    `client` nor a person's `verdicts`, the judged dimensions are UNJUDGED.
    """
    if client and verdicts:
        raise InputError("A person's verdicts take the place of a model's. Give one or the other.")
    constitution = constitution or require_constitution(document.path)
    project = project or Project.find(constitution.home)
    idiolect = idiolect or find_idiolect(document.path or constitution.home)
    form = form or project.settings(document.path).section("critic", CriticSettings).form
    if form not in FORMS:
        raise InputError(f"Unknown form “{form}”. {nearest(form, FORMS)}")
    paragraphs = Paragraphs(document)
    # First, so that a slow pattern in the idiolect is refused before a model is paid.
    profile = computed.marker_profile(paragraphs, idiolect)
    judgments = verdicts
    if client:
        from copydesk.critic.judge import ask

        if not document.word_count:
            raise InputError(f"{document.name}: there is no prose to judge. Check the path.")
        judgments = ask(client, paragraphs, constitution, form)
    dimensions = tuple(
        Dimension(each.name, "OFF", f"To check it, write “{each.name}: on” in the constitution.")
        if each.name in constitution.off
        else each
        for each in (
            opinions.weigh(paragraphs, "stance", judgments),
            opinions.weigh(paragraphs, "tom-device", judgments),
            computed.disproportion(paragraphs),
            profile,
            snark.audit(paragraphs, constitution, form, judgments),
        )
    )
    claims = judgments.unhedged_predictions if judgments else None
    predictions, dropped = opinions.predictions(paragraphs, claims or ())
    dropped += sum(each.dropped for each in dimensions)
    report = CriticReport(
        paragraphs,
        constitution.path,
        form,
        judgments.judge if judgments else None,
        dimensions,
        predictions,
        dropped,
        (*constitution.notices, *_notices(document, judgments, dropped), *_unread(idiolect)),
    )
    return with_decisions(report, project)


def _notices(document: Document, judgments: Judgments | None, dropped: int) -> tuple[str, ...]:
    notices = []
    if document.word_count and not document.is_english:
        notices.append("The draft does not seem to be in English, and the screens know no other.")
    if dropped:
        notices.append(
            f"Dropped {counted(dropped, 'claim')}: the quoted words are not in the draft."
        )
    if judgments and "predictions" in judgments.failures:
        why = opinions.why_unjudged(judgments, "predictions")
        notices.append(f"Unhedged predictions are unjudged. {why}")
    return tuple(notices)


def _unread(idiolect: Idiolect | None) -> list[str]:
    """A notice and not an error, since an idiolect may hold any key of the author's own."""
    return [
        f"The tolerance of {marker.id} is not a share such as 0.4 or 40%, so 30% is used."
        for marker in (idiolect.markers if idiolect else ())
        if marker.tolerance is None and marker.extra.get("tolerance") is not None
    ]
