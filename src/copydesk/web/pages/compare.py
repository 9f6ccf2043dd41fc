"""Compare: two revisions side by side, and a draft's scores over time."""

from __future__ import annotations

from urllib.parse import urlencode

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import facts, page, style
from copydesk.facts.report import facts_html
from copydesk.models import Client
from copydesk.page import Child, el
from copydesk.style.gym import corpus
from copydesk.web import layout
from copydesk.web.drafts import Draft
from copydesk.web.jobs import JobResult, PageJob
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
            "Choose Score the style in ",
            el("a", "Evaluate", href="/"),
            ". Each revision scored under one name becomes a point on its plot.",
        )
        return _page(site, "History", layout.empty("No history yet", step))
    found = style.history(draft or names[0], site.project)
    links = (
        el(
            "a",
            name,
            href=f"/compare/history?{urlencode({'draft': name})}",
            aria_current="true" if name == found.draft else None,
        )
        for name in names
    )
    return _page(
        site,
        "History",
        el("nav", links, class_="chips", aria_label="Drafts"),
        page.section(found.draft, layout.notices(found.notices), style.history_html(found)),
    )


@router.post("/api/compare")
def compare(site: ThisSite, asked: Comparing) -> dict[str, str]:
    a, b = (
        draft.model_copy(update={"name": name}).written()
        for name, draft in (("A", asked.a), ("B", asked.b))
    )

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Scoring both revisions")
        result = style.compare(a, b, client, project=site.project, linter=site.workspace().linter)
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
        return JobResult(told)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


def _page(site: Site, view: str, *body: Child) -> Response:
    heading = layout.heading("Compare", "Did the revision read better, and did it keep the facts?")
    return layout.shell(site, "Compare", heading, layout.tabs(_VIEWS, view), body)
