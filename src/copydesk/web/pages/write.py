"""Write: documents or evidence in, a cited report out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, voice, writer
from copydesk.drafts import results
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Html, el
from copydesk.sources.uploads import keep_upload, sources_folder
from copydesk.store.datafiles import parse_json, parse_yaml
from copydesk.text import counted
from copydesk.web import layout
from copydesk.web.drafts import Draft, Upload
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import labelled
from copydesk.web.pages.sources import (
    file_picker,
    project_index,
    quoted,
    source_names,
    sources_page,
)
from copydesk.web.site import Site, ThisSite
from copydesk.writer import evidence_versions
from copydesk.writer.evidence_file import as_yaml
from copydesk.writer.quote_checks import verify_written
from copydesk.writer.statements import attribution

if TYPE_CHECKING:
    from copydesk.sources.passages import SourcePassage

router = APIRouter()

_EVIDENCE = "report.evidence.yaml"
_DOWNLOADS = {
    "report.md": "Download Markdown",
    "report.html": "Download HTML",
    _EVIDENCE: "Download the evidence",
}
_EXAMPLE = """question: Did the night buses pay off?
sources:
  - {id: audit, title: Transit audit 2025}
quotes:
  - source: audit
    topic: Ridership
    text: Night ridership rose 18% to 41,200 trips a month.
gaps:
  - {text: No source states the running cost.}"""


class Choices(BaseModel):
    model: str = ""
    voice: str = ""


class Writing(Choices):
    evidence: Draft | None = None
    path: str = ""
    """An evidence file in the project, in place of `evidence`."""


class Gathering(Choices):
    question: str = ""
    documents: list[Upload] = []
    folder: str = ""
    """A folder in the project, in place of `documents`."""


class Editing(Choices):
    version: str
    kept: list[int] = []
    added: list[str] = []
    searched: str = ""
    """The search that offered `added`."""
    search: str = ""


@router.get("/write")
def show(site: ThisSite) -> Response:
    path = el("input", name="path", placeholder="evidence.yaml", spellcheck="false")
    form = layout.form(
        "write",
        layout.draft_box("evidence", "Evidence", evidence=True),
        page.details("What an evidence file looks like", el("pre", _EXAMPLE)),
        _last_row(site, labelled("Or a file in the project", path), "/api/write"),
    )
    return sources_page(site, "Write from an evidence file", form)


@router.get("/write/documents")
def show_documents(site: ThisSite) -> Response:
    question = el("input", name="question", required=True, size=80, data_keep="question")
    folder = el("input", name="folder", spellcheck="false", data_keep="folder")
    held = counted(len(source_names(site)), "source")
    form = layout.form(
        "gather",
        el("div", labelled("What should the report answer?", question), class_="bar"),
        file_picker(f"Choose none to use the project's {held}. Those you choose are kept there."),
        _last_row(
            site, labelled("Or another folder in the project", folder), "/api/write/documents"
        ),
    )
    earlier = [
        el("li", el("a", asked, href=_editor(name)))
        for asked, name in evidence_versions.latest(site.project).items()
    ]
    past = page.section("Earlier questions", el("ul", earlier)) if earlier else None
    return sources_page(site, "Write a report", form, past)


@router.get("/write/evidence")
def show_editor(site: ThisSite, id: str, q: str = "") -> Response:
    evidence = evidence_versions.load(id, site.project)
    quotes = (
        _tick(
            "kept",
            str(n),
            [quote.text, el("small", f" {attribution(evidence, n)}", class_="soft")],
            ticked=True,
        )
        for n, quote in enumerate(evidence.quotes, 1)
    )
    found = [
        _tick("added", name, quoted(each)) for name, each in _offered(site, evidence, q).items()
    ]
    search = labelled("Search the sources for more", el("input", name="search", value=q, size=60))
    form = layout.form(
        "evidence",
        layout.hidden(version=id, searched=q),
        el("h2", evidence.question),
        el("p", "The report will use the quotes that are ticked.", class_="soft"),
        el("ul", quotes, class_="passages"),
        el(
            "div",
            search,
            layout.button("Search", formaction="/api/write/evidence/search"),
            class_="bar",
        ),
        el("ul", found, class_="passages")
        if found
        else q and el("p", "No other passage is close."),
        _last_row(site, None, "/api/write/evidence"),
    )
    return sources_page(site, "Write a report", form)


def _tick(name: str, value: str, label: Child, *, ticked: bool = False) -> Html:
    box = el("input", type="checkbox", name=name, value=value, checked=ticked)
    return el("li", el("label", box, el("span", label), class_="check"))


def _editor(name: str, search: str = "") -> str:
    return f"/write/evidence?{urlencode({'id': name, 'q': search})}"


def _offered(site: Site, evidence: writer.Evidence, search: str) -> dict[str, SourcePassage]:
    """The closest passages that are not quoted yet, each under a name made from its words."""
    hits = project_index(site).search(search, most=12) if search.strip() else ()
    return {
        sha256(hit.passage.text.encode()).hexdigest()[:12]: hit.passage
        for hit in hits
        if not any(hit.passage.text in quote.text for quote in evidence.quotes)
    }


def _as_ticked(site: Site, asked: Editing) -> writer.Evidence:
    evidence = evidence_versions.load(asked.version, site.project)
    offered = _offered(site, evidence, asked.searched) if asked.added else {}
    if not offered.keys() >= set(asked.added):
        raise InputError("The sources have changed since that search. Reload the page.")
    added = [offered[name] for name in asked.added]
    return evidence_versions.edited(evidence, asked.kept, added, site.project.root)


@router.post("/api/write/evidence/search")
def search_for_quotes(site: ThisSite, asked: Editing) -> dict[str, str]:
    return {
        "go": _editor(evidence_versions.keep(_as_ticked(site, asked), site.project), asked.search)
    }


@router.post("/api/write/evidence")
def write_as_ticked(site: ThisSite, asked: Editing) -> dict[str, str]:
    return _start(site, asked, lambda *_: (_as_ticked(site, asked), ()))


def _last_row(site: Site, first: Child, action: str) -> Child:
    voices = {name: name for name in voice.names(site.project)}
    row = el(
        "div",
        first,
        layout.model_choice(site, "None: quotes only"),
        labelled("Voice", layout.select("voice", {"": "None"} | voices))
        if voices and site.models
        else None,
        layout.button("Write the report", main=True, formaction=action),
        class_="bar",
    )
    offline = "With no model, the report sets out the quotes themselves."
    return row, layout.without_model(site, offline)


@router.post("/api/write")
def write(site: ThisSite, asked: Writing) -> dict[str, str]:
    evidence = _evidence(site, asked)
    # A file's paths are from its own folder, and the editor's are from the project's root.
    home = site.project.inside(asked.path.strip()).parent if asked.path.strip() else None
    return _start(site, asked, lambda *_: (evidence, ()), home=home)


@router.post("/api/write/documents")
def write_from_documents(site: ThisSite, asked: Gathering) -> dict[str, str]:
    project, named = site.project, asked.folder.strip()
    if named and asked.documents:
        raise InputError("Choose some documents, or name a folder in the project, but not both.")
    if not (named or asked.documents or source_names(site)):
        raise InputError("Choose some documents, or name a folder in the project.")
    folder = project.inside(named) if named else sources_folder(project)
    chosen = {keep_upload(folder, each.name, each.content) for each in asked.documents}
    others = set(folder.rglob("*")) - chosen if chosen else ()

    def gather(job: PageJob, client: Client | None) -> tuple[writer.Evidence, Sequence[str]]:
        job.tell("Reading the documents")
        found = writer.gather(
            folder,
            asked.question,
            client,
            relative_to=project.root,
            exclude=others,
            confine=project,
        )
        return found.evidence, found.notices

    return _start(site, asked, gather)


def _start(
    site: Site,
    asked: Choices,
    gather: Callable[[PageJob, Client | None], tuple[writer.Evidence, Sequence[str]]],
    home: Path | None = None,
) -> dict[str, str]:
    author = site.workspace(asked.voice).require_voice() if asked.voice else None

    def work(job: PageJob, client: Client | None) -> JobResult:
        evidence, notices = gather(job, client)
        job.tell("Writing the report")
        report = writer.write(evidence, client, voice=author)
        files = {"report.md": report.markdown.encode(), "report.html": report.html.encode()}
        portable = evidence_versions.from_root(evidence, home, site.project) if home else evidence
        files[_EVIDENCE] = as_yaml(portable).encode()
        address = _editor(evidence_versions.keep(portable, site.project))
        again = el("p", el("a", "Edit the evidence", href=address))
        kept = page.join(el("div", report.markdown, class_="prose"), again)
        results.keep(site.project, "report", f"Report: {evidence.question}", kept)
        links = (
            el("a", "Edit the evidence", href=address, class_="button main"),
            (layout.download(_DOWNLOADS[name], job.id, name) for name in files),
        )
        return JobResult(
            page.join(layout.notices(notices), _report(report, job, links)), files=files
        )

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


def _evidence(site: Site, asked: Writing) -> writer.Evidence:
    project = site.project
    if asked.path.strip() and asked.evidence and asked.evidence.source.strip():
        raise InputError("There is pasted evidence, and a file is named too. Clear one of them.")
    if path := asked.path.strip():
        return writer.load_evidence(project.inside(path), confine=project)
    if asked.evidence is None or not asked.evidence.source.strip():
        raise InputError("There is no evidence yet. Paste some, or name a file in the project.")
    source, name = asked.evidence.source, asked.evidence.name
    is_json = name.lower().endswith(".json") and source.lstrip().startswith("{")
    data = parse_json(source, name) if is_json else parse_yaml(source, name)
    return writer.parse_evidence(data, name, project.root, confine=project)


def _report(report: writer.Report, job: PageJob, downloads: Child) -> Html:
    evidence = report.evidence
    checked = verify_written(report)
    rejected = [
        (each.text, "; ".join(each.reasons)) for part in report.sections for each in part.rejected
    ]
    written = (
        page.tile("Sentences", len(report.units), f"by {report.model}"),
        page.tile("Direct quotes", report.fallbacks, "where no sentence passed the checks"),
    )
    return page.join(
        page.tiles(
            page.tile("Verified", "passed" if checked.passed else "failed", "against its quotes"),
            page.tile("Closest passages", len(evidence.quotes), "which may not answer")
            if evidence.closest
            else page.tile("Quotes", len(evidence.quotes), "in the evidence"),
            page.tile("Gaps", len(evidence.open_gaps), "stated in the report")
            if evidence.open_gaps
            else None,
            written if report.model else None,
        ),
        layout.notices(each.message for each in checked.defects),
        el("div", downloads, class_="bar"),
        page.details(
            f"Sentences that were refused: {len(rejected)}",
            page.table(("Sentence", "Why"), rejected),
        )
        if rejected
        else None,
        layout.frame("The report", f"/api/jobs/{job.id}/files/report.html?show=true"),
    )
