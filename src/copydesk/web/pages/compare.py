"""Compare: two revisions side by side, and a draft's scores over time."""

from __future__ import annotations

from dataclasses import replace
from urllib.parse import urlencode

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import facts, page, style
from copydesk.drafts import results
from copydesk.drafts.library import Drafts
from copydesk.facts.report import facts_html
from copydesk.models import Client
from copydesk.page import Child, el
from copydesk.style.gym import corpus
from copydesk.text import Document
from copydesk.web import layout
from copydesk.web.drafts import Draft
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.pages.drafts import past_results
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_VIEWS = {"Two revisions": "/compare", "History": "/compare/history"}


class Comparing(BaseModel):
    a: Draft
    b: Draft
    model: str = ""


@router.get("/compare")
def show(site: ThisSite) -> Response:
    boxes = layout.draft_box("a", "A: before"), layout.draft_box("b", "B: after")
    run = layout.button("Compare", main=True, formaction="/api/compare")
    form = layout.form(
        "compare",
        el("div", boxes, class_="columns"),
        el("div", layout.model_choice(site, "None: computed scores only"), run, class_="bar"),
    )
    return _page(site, "Two revisions", form)


@router.get("/compare/history")
def history(site: ThisSite, draft: str = "") -> Response:
    names = list(dict.fromkeys(reversed([each.draft for each in corpus.entries(site.project)])))
    if not names:
        step = (
            "Compare two revisions, or choose Score the style on the ",
            el("a", "desk", href="/"),
            ". Each revision of a draft becomes a point on its plot.",
        )
        return _page(site, "History", layout.empty("No history yet", step))
    found = style.history(draft or names[0], site.project)
    called = {each.key: each.work.name for each in Drafts(site.project).in_progress()}
    past = past_results(results.listed(site.project, found.draft))
    links = (
        el(
            "a",
            called.get(name, name),
            href=f"/compare/history?{urlencode({'draft': name})}",
            aria_current="true" if name == found.draft else None,
        )
        for name in names
    )
    return _page(
        site,
        "History",
        el("nav", links, class_="chips", aria_label="Drafts"),
        page.section(
            called.get(found.draft, found.draft),
            layout.notices(found.notices),
            style.history_html(found),
        ),
        past and page.section("Past results", past),
    )


@router.post("/api/compare")
def compare(site: ThisSite, asked: Comparing) -> dict[str, str]:
    a, b = (
        draft.model_copy(update={"name": name}).written()
        for name, draft in (("A", asked.a), ("B", asked.b))
    )
    first, second = _histories(site, asked)
    a, b = replace(a, path=first.path), replace(b, path=second.path)
    linter = site.workspace().at(second.path).linter

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Scoring both revisions")
        result = style.compare(a, b, client, project=site.project, linter=linter)
        for scored, known in ((result.a, first), (result.b, second)):
            corpus.recorded(replace(scored, document=known), site.project)
        moved = facts.compare(a, b)
        if client:
            job.tell("Reading for changes of meaning")
            moved = facts.judge(moved, client)
        told = page.join(
            el("p", " ".join(result.verdicts), class_="lede"),
            layout.notices(result.notices),
            page.section("Facts", facts_html(moved)),
            page.section("What changed", page.side_by_side(a.source, b.source, ("A", "B"))),
            page.section("Principle by principle", style.comparison_html(result)),
        )
        title = f"Comparison of {asked.a.name} with {asked.b.name}"
        results.keep(site.project, "comparison", title, told, draft=second.name, source=b.source)
        return JobResult(told)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


def _histories(site: Site, asked: Comparing) -> tuple[Document, Document]:
    """Each revision, named for its history. One that is no draft joins the other's."""
    a, b = (each.identified(site.project) for each in (asked.a, asked.b))
    if not asked.b.find(site.project):
        return a, replace(b, name=a.name, path=a.path)
    return a if asked.a.find(site.project) else replace(a, name=b.name, path=b.path), b


def _page(site: Site, view: str, *body: Child) -> Response:
    heading = layout.heading("Compare", "Did the revision read better, and did it keep the facts?")
    return layout.shell(site, "Compare", heading, layout.tabs(_VIEWS, view), body)
