"""Write: evidence in, a cited report out."""

from __future__ import annotations

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, voice, writer
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Html, el
from copydesk.store.datafiles import parse_json, parse_yaml
from copydesk.web import layout
from copydesk.web.desk import AtDesk, Desk
from copydesk.web.drafts import Draft
from copydesk.web.jobs import Job, Outcome
from copydesk.web.layout import labelled

router = APIRouter()

_EXAMPLE = """question: Did the night buses pay off?
sources:
  - {id: audit, title: Transit audit 2025}
quotes:
  - source: audit
    topic: Ridership
    text: Night ridership rose 18% to 41,200 trips a month.
gaps:
  - {text: No source states the running cost.}"""


class Writing(BaseModel):
    evidence: Draft | None = None
    path: str = ""
    """An evidence file in the project, in place of `evidence`."""
    model: str = ""
    voice: str = ""


@router.get("/write")
def show(desk: AtDesk) -> Response:
    voices = {name: name for name in voice.names(desk.project)}
    path = el("input", name="path", placeholder="evidence.yaml", spellcheck="false")
    form = layout.form(
        "write",
        layout.draft_box("evidence", "Evidence", evidence=True),
        page.details("What an evidence file looks like", el("pre", _EXAMPLE)),
        el(
            "div",
            labelled("Or a file in the project", path),
            layout.model_choice(desk, "None: quotes only"),
            labelled("Voice", layout.select("voice", {"": "None"} | voices))
            if voices and desk.models
            else None,
            layout.button("Write the report", main=True, formaction="/api/write"),
            class_="bar",
        ),
        layout.without_model(desk, "With no model, the report sets out the quotes themselves."),
    )
    heading = layout.heading(
        "Write", "A report in which every sentence cites the quotes behind it."
    )
    return layout.shell(desk, "Write", heading, form)


@router.post("/api/write")
def write(desk: AtDesk, asked: Writing) -> dict[str, str]:
    evidence = _evidence(desk, asked)
    author = desk.voice(asked.voice) if asked.voice else None

    def work(job: Job, client: Client | None) -> Outcome:
        job.tell("Writing the report")
        report = writer.write(evidence, client, voice=author)
        files = {"report.md": report.markdown.encode(), "report.html": report.html.encode()}
        return Outcome(_report(report, job), files=files)

    return desk.jobs.start(work, desk.optional_model(asked.model), desk.project)


def _evidence(desk: Desk, asked: Writing) -> writer.Evidence:
    project = desk.project
    if path := asked.path.strip():
        return writer.load_evidence(project.inside(path), confine=project)
    if asked.evidence is None or not asked.evidence.source.strip():
        raise InputError("There is no evidence yet. Paste some, or name a file in the project.")
    source, name = asked.evidence.source, asked.evidence.name
    is_json = name.lower().endswith(".json") and source.lstrip().startswith("{")
    data = parse_json(source, name) if is_json else parse_yaml(source, name)
    return writer.parse_evidence(data, name, project.root, confine=project)


def _report(report: writer.Report, job: Job) -> Html:
    evidence = report.evidence
    rejected = [
        (each.text, "; ".join(each.reasons)) for part in report.sections for each in part.rejected
    ]
    written = (
        page.tile("Sentences", len(report.units), f"by {report.model}"),
        page.tile("Quotes that stood in", report.fallbacks, "where no sentence passed the checks"),
    )
    return page.join(
        page.tiles(
            page.tile("Quotes", len(evidence.quotes), "in the evidence"),
            page.tile("Gaps", len(evidence.open_gaps), "stated in the report"),
            written if report.model else None,
        ),
        el(
            "div",
            layout.download("Download Markdown", job.id, "report.md"),
            layout.download("Download HTML", job.id, "report.html"),
            class_="bar",
        ),
        page.details(
            f"Sentences that were refused: {len(rejected)}",
            page.table(("Sentence", "Why"), rejected),
        )
        if rejected
        else None,
        layout.frame("The report", f"/api/jobs/{job.id}/files/report.html?show=true"),
    )
