"""Sources: the project's documents, a search of them, and any report checked against them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import claims, page
from copydesk.claims import report
from copydesk.claims.folder import index_for
from copydesk.drafts.checking import as_shown
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Html, el, webpage
from copydesk.page.blocks import Line
from copydesk.sources.texts import SUFFIXES
from copydesk.sources.uploads import keep_upload, sources_folder
from copydesk.web import layout
from copydesk.web.drafts import Draft, Upload
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button, labelled
from copydesk.web.site import Site, ThisSite

if TYPE_CHECKING:
    from copydesk.sources.index import SourceIndex
    from copydesk.sources.passages import SourcePassage

router = APIRouter()

_AROUND = 400
_VIEWS = {
    "Documents": "/sources",
    "Check a report": "/sources/check",
    "Write a report": "/write/documents",
    "Write from an evidence file": "/write",
}


class Adding(BaseModel):
    documents: list[Upload] = []


class Searching(BaseModel):
    question: str


class Checking(BaseModel):
    draft: Draft
    model: str = ""


def sources_page(site: Site, view: str, *body: Child) -> Response:
    lede = "Find the passage that answers, check a report against it, or write one that cites it."
    heading = layout.heading("Sources", lede)
    return layout.shell(site, "Sources", heading, layout.tabs(_VIEWS, view), body)


def file_picker(hint: str) -> Html:
    accept = ",".join((*SUFFIXES, ".bib"))
    files = el("input", type="file", name="documents", multiple=True, accept=accept)
    return el("div", labelled("Documents", files, hint), class_="columns uploads")


def source_names(site: Site) -> list[str]:
    found = sorted(sources_folder(site.project).rglob("*"))
    return [site.project.name_of(each) for each in found if each.suffix.lower() in SUFFIXES]


def project_index(site: Site, job: PageJob | None = None) -> SourceIndex:
    if not source_names(site):
        raise InputError("The project has no sources yet. Add some under Documents.")
    return index_for(
        None,
        as_shown(sources_folder(site.project)),
        site.workspace(),
        confined=True,
        progress=lambda path, *_: job.tell(f"Reading {path.name}") if job else None,
    )


def quoted(passage: SourcePassage) -> Child:
    """A passage in bold within its paragraph, with its place."""
    whole, words = passage.file.text, passage.text
    before = whole[max(0, passage.cut.start - _AROUND) : passage.cut.start]
    after = whole[passage.cut.end : passage.cut.end + _AROUND]
    unit = "paragraph" if passage.file.path.suffix.lower() == ".docx" else "line"
    place = f"page {passage.place.page}" if passage.place.page else f"{unit} {passage.place.line}"
    near = [before.rpartition("\n")[2], after.partition("\n")[0]]
    if len(near[0]) == _AROUND:
        near[0] = "…" + near[0].partition(" ")[2]
    if len(near[1]) == _AROUND:
        near[1] = near[1].rpartition(" ")[0] + "…"
    around = [el("span", each, class_="soft") for each in near]
    return (
        el("span", around[0], " ", el("strong", words), " ", around[1]),
        el("small", f" {passage.file.label}, {place}", class_="soft"),
    )


@router.get("/sources")
def documents(site: ThisSite) -> Response:
    names, folder = source_names(site), site.project.name_of(sources_folder(site.project))
    hint = f"PDF, Word, Markdown, text, HTML, LaTeX or a .bib. They are kept in {folder}/."
    add = el("div", button("Add", main=not names, formaction="/api/sources"), class_="bar")
    question = el("input", name="question", required=True, size=80, data_keep="question")
    ask = button("Search", main=True, formaction="/api/sources/search")
    search = layout.form("search", el("div", labelled("Question", question), ask, class_="bar"))
    return sources_page(
        site,
        "Documents",
        search if names else None,
        page.section(f"In the project ({len(names)})", _list(names)) if names else None,
        page.section("Add documents", layout.form("add", file_picker(hint), add)),
    )


def _list(items: Iterable[Child]) -> Html:
    return el("ul", (el("li", item) for item in items), class_="passages")


@router.get("/sources/check")
def checking(site: ThisSite) -> Response:
    row = (
        layout.model_choice(site, "None: only what words prove"),
        button("Check the report", main=True, formaction="/api/sources/check"),
    )
    form = layout.form(
        "check",
        layout.draft_box("draft", "Report"),
        el("div", row, class_="bar"),
        layout.without_model(site, "With no model, most claims stay unchecked."),
    )
    return sources_page(site, "Check a report", form)


@router.post("/api/sources")
def add(site: ThisSite, asked: Adding) -> dict[str, str]:
    if not asked.documents:
        raise InputError("Choose some documents first.")
    for each in asked.documents:
        keep_upload(sources_folder(site.project), each.name, each.content)
    return {"go": "/sources"}


@router.post("/api/sources/search")
def search(site: ThisSite, asked: Searching) -> dict[str, str]:
    def work(job: PageJob, _: Client | None) -> JobResult:
        index = project_index(site, job)
        hits = index.search(asked.question, most=8)
        told = "The closest passages, which may not answer:" if hits else "No passage is close."
        passages = _list(quoted(hit.passage) for hit in hits)
        return JobResult(page.join(el("p", told), passages, layout.notices(index.notices)))

    return site.jobs.start(work, None, site.project)


@router.post("/api/sources/check")
def check(site: ThisSite, asked: Checking) -> dict[str, str]:
    document = asked.draft.written()

    def work(job: PageJob, client: Client | None) -> JobResult:
        index = project_index(site, job)
        job.tell("Checking each claim")
        checked = claims.check_report(document, index, judge=client, confine=site.project)
        told = page.join(
            webpage.render([Line(report.outcome(checked)), report.to_blocks(checked, flags=False)]),
            el("div", layout.download("Download this report", job.id, "claims.html"), class_="bar"),
        )
        return JobResult(told, files={"claims.html": report.to_html(checked).encode()})

    return site.jobs.start(work, site.optional_model(asked.model), site.project)
