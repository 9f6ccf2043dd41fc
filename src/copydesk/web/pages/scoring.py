"""Check any text that is sent, score its style, or have a judge read its argument."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel

from copydesk import page, style
from copydesk.drafts import results
from copydesk.drafts.checking import request_for
from copydesk.models import Client
from copydesk.page import Html, el, webpage
from copydesk.review.checks import CHECKS
from copydesk.review.notes import Note, Remark
from copydesk.review.protocol import Result
from copydesk.review.run import review_draft, run_checks
from copydesk.style.settings import Effort
from copydesk.text import OPAQUE, Finding
from copydesk.web import layout, notes
from copydesk.web.drafts import UNTITLED, Draft, Positions
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.site import Site, ThisSite
from copydesk.web.wording import for_page

router = APIRouter(prefix="/api")

_ARGUMENT = ("sources", "critic", "outline")


class Checking(BaseModel):
    draft: Draft
    voice: str = ""


class Judging(Checking):
    model: str = ""
    effort: Effort | None = None


@router.post("/check")
def check(site: ThisSite, asked: Checking) -> dict[str, Any]:
    document, positions = asked.draft.parse(), Positions(asked.draft.source)
    if not document.word_count:
        return {"words": 0, "notes": [], "checks": "", "summary": ""}
    with site.turn:
        result = review_draft(document, site.workspace(asked.voice))
    ranks = {id(each): number for number, each in enumerate(result.ranked_notes, 1)}
    return {
        "words": document.word_count,
        "notes": [
            {**notes.note(n, document, positions), "rank": ranks[id(n)]} for n in result.notes
        ],
        "checks": notes.verdicts(result),
        "summary": notes.summary(result, positions),
    }


@router.post("/style")
def judge(site: ThisSite, asked: Judging) -> dict[str, str]:
    draft, positions = asked.draft, Positions(asked.draft.source)
    # A script may name its own series of revisions. Texts with no name are not one series.
    named = not draft.key and draft.name != UNTITLED
    document = draft.written() if named else draft.identified(site.project)
    linter = site.workspace(asked.voice).at(document.path).linter

    def work(job: PageJob, client: Client | None) -> JobResult:
        def oriented(about: style.Orientation, principles: tuple[style.Principle, ...]) -> None:
            job.show(page.join(_orientation(about), el("h3", "Scores so far")))
            job.tell(f"Judging {len(principles)} principles")

        def arrived(assessment: style.Assessment) -> None:
            if assessment.basis == "judged":
                job.show(_assessment(assessment))

        job.tell("Reading the draft")
        result = style.evaluate(
            document,
            client,
            project=site.project,
            overrides=style.Overrides(effort_level=asked.effort),
            linter=linter,
            record=True,
            on_orientation=oriented,
            on_principle=arrived,
        )
        judged = [
            v.finding._replace(check="style") for v in result.violations if v.basis == "judged"
        ]
        said = (Note(each.span, (Remark("style", each, True),)) for each in judged)
        data = {
            "source": draft.source,
            "notes": [notes.note(each, document, positions) for each in said],
            "added": len(judged),
        }
        html = _evaluation(result)
        _keep(site, draft, "style", "Style scores", html, judged if client else None)
        link = el("p", layout.download("Download the report", job.id, "style.html"))
        report = {"style.html": style.evaluation_page(result).encode()}
        return JobResult(page.join(html, link), data, report)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


@router.post("/argument")
def argument(site: ThisSite, asked: Judging) -> dict[str, str]:
    draft, document = asked.draft, asked.draft.identified(site.project)
    workspace = site.workspace(asked.voice).at(document.path)

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Reading the argument")
        checks = (each for each in CHECKS if each.name in _ARGUMENT)
        found = run_checks(checks, document, workspace, request_for(document, workspace, client))
        judged = [each for result in found for each in result.findings if each.judged]
        html = page.join(map(_reading, reversed(found)))
        _keep(site, draft, "argument", "The argument, read by a model", html, judged)
        return JobResult(html, {"source": draft.source, "added": len(judged)})

    return site.jobs.start(work, site.model(asked.model), site.project)


def _keep(
    site: Site, draft: Draft, kind: str, title: str, html: Html, judged: list[Finding] | None
) -> None:
    if key := draft.key:
        results.keep(site.project, kind, title, html, draft=key, source=draft.source, judged=judged)


def _reading(result: Result) -> Html:
    note = " ".join(each.message for each in result.opening).replace(OPAQUE, "…")
    return page.join(
        el("h3", result.title, " ", layout.status(result.label)),
        el("blockquote", note) if note else None,
        el("p", for_page(result.summary), class_="soft"),
        layout.notices(result.notices),
        page.details("In full", webpage.render(result.section())) if result.section else None,
    )


def _orientation(about: style.Orientation) -> Html:
    return page.join(el("h3", "Orientation"), style.orientation_html(about))


def _assessment(each: style.Assessment) -> Html:
    score = each.verdict.replace("_", " ")
    figure = score if each.score is None else page.meter(each.score / 10, f"{each.score:.1f}")
    return el(
        "p", el("span", each.principle.name, title=each.principle.rule), figure, class_="score"
    )


def _evaluation(result: style.Evaluation) -> Html:
    counts = result.coverage
    scores = {"computed": result.computed_score, "judged": result.judged_score}
    tiles = (
        page.tile(
            basis.title(),
            "–" if score is None else f"{score:.1f}",
            f"of 10, on {counts[basis]} principles",
        )
        for basis, score in scores.items()
    )
    judged = sorted(result.judged, key=lambda each: 11 if each.score is None else each.score)
    praise = style.passages_html(result.document, result.exemplary)
    return page.join(
        page.tiles(tiles),
        el(
            "p",
            f"{counts['unjudged']} of {counts['selected']} principles are unjudged.",
            class_="soft",
        ),
        layout.notices(result.notices),
        _orientation(result.orientation),
        (el("h3", "Judged principles"), map(_assessment, judged)) if judged else None,
        el("h3", "Categories"),
        style.categories_html(result),
        (el("h3", "Done well"), praise) if result.exemplary else None,
    )
