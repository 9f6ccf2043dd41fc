"""Write: documents or evidence in, a cited report out."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, voice, writer
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Html, el
from copydesk.sources.texts import SUFFIXES
from copydesk.store.datafiles import parse_json, parse_yaml
from copydesk.web import layout
from copydesk.web.drafts import Draft, Upload, unpack
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import labelled
from copydesk.web.site import Site, ThisSite
from copydesk.writer.checking import verify_written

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


@router.get("/write")
def show(site: ThisSite) -> Response:
    path = el("input", name="path", placeholder="evidence.yaml", spellcheck="false")
    form = layout.form(
        "write",
        layout.draft_box("evidence", "Evidence", evidence=True),
        page.details("What an evidence file looks like", el("pre", _EXAMPLE)),
        _last_row(site, labelled("Or a file in the project", path), "/api/write"),
    )
    return _page(site, "From an evidence file", form)


@router.get("/write/documents")
def show_documents(site: ThisSite) -> Response:
    question = el("input", name="question", required=True, size=80)
    files = el("input", type="file", name="documents", multiple=True, accept=",".join(SUFFIXES))
    folder = el("input", name="folder", placeholder="sources", spellcheck="false")
    hint = "Choose or drop several: PDF, Word, Markdown, plain text, HTML, reST or LaTeX."
    form = layout.form(
        "gather",
        el("div", labelled("What should the report answer?", question), class_="bar"),
        el("div", labelled("Documents", files, hint), class_="columns uploads"),
        _last_row(site, labelled("Or a folder in the project", folder), "/api/write/documents"),
    )
    return _page(site, "From documents", form)


def _page(site: Site, view: str, form: Html) -> Response:
    views = {"From an evidence file": "/write", "From documents": "/write/documents"}
    heading = layout.heading(
        "Write", "A report in which every sentence cites the quotes behind it."
    )
    return layout.shell(site, "Write", heading, layout.tabs(views, view), form)


def _last_row(site: Site, first: Html, action: str) -> Child:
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
    author = site.workspace(asked.voice).require_voice() if asked.voice else None

    def work(job: PageJob, client: Client | None) -> JobResult:
        return _compile(evidence, author, job, client)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


@router.post("/api/write/documents")
def write_from_documents(site: ThisSite, asked: Gathering) -> dict[str, str]:
    named = asked.folder.strip()
    if bool(named) == bool(asked.documents):
        raise InputError("Choose some documents, or name a folder in the project, but not both.")
    folder = site.project.inside(named) if named else None
    author = site.workspace(asked.voice).require_voice() if asked.voice else None

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Reading the documents")
        with TemporaryDirectory(prefix="copydesk-") as temporary:
            uploads, saved = Path(temporary, "documents"), Path(temporary, _EVIDENCE)

            def as_uploaded(message: str) -> str:
                return message.replace(f"{uploads}/", "").replace(str(uploads), "The documents")

            unpack(asked.documents, uploads)
            try:
                gathered = writer.gather(
                    folder or uploads,
                    asked.question,
                    client,
                    relative_to=site.project.root if folder else uploads,
                    confine=site.project if folder else None,
                )
            except InputError as error:
                raise InputError(as_uploaded(str(error))) from None
            writer.save_evidence(gathered.evidence, saved)
            outcome = _compile(gathered.evidence, author, job, client, saved.read_bytes())
        notices = layout.notices(map(as_uploaded, gathered.notices))
        return replace(outcome, html=page.join(notices, outcome.html))

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


def _compile(
    evidence: writer.Evidence,
    author: voice.Voice | None,
    job: PageJob,
    client: Client | None,
    gathered: bytes = b"",
) -> JobResult:
    """`gathered` is the evidence as a file, for a user who does not have it yet."""
    job.tell("Writing the report")
    report = writer.write(evidence, client, voice=author)
    files = {"report.md": report.markdown.encode(), "report.html": report.html.encode()}
    if gathered:
        files[_EVIDENCE] = gathered
    downloads = [layout.download(_DOWNLOADS[name], job.id, name) for name in files]
    return JobResult(_report(report, job, downloads), files=files)


def _evidence(site: Site, asked: Writing) -> writer.Evidence:
    project = site.project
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
