"""Critic: hold a draft to its author's constitution, then decide on one flag at a time."""

from __future__ import annotations

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import critic, page
from copydesk.critic.constitution import FORMS, TITLES, Form
from copydesk.critic.gate import with_decisions
from copydesk.drafts.library import Drafts
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Highlight, Html, el
from copydesk.text import OPAQUE, Span
from copydesk.web import layout
from copydesk.web.drafts import Draft
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_CONTEXT = 320  # characters on each side of a flag


class Checking(BaseModel):
    draft: Draft
    model: str = ""
    form: Form | Literal[""] = ""


class Deciding(BaseModel):
    job: str
    flag: str = ""
    """With no decision, the flag to show."""
    decision: Literal["kept", "dismissed"] | None = None


@router.get("/critic")
def show(site: ThisSite) -> Response:
    heading = layout.heading("Critic", "Your own rules, and your own last word on each flag.")
    if not _has_constitution(site):
        step = "The critic reads how you write from a file. Make one, fill it in, then reload."
        none = layout.empty("No constitution yet", step, command="copydesk critic init")
        return layout.shell(site, "Critic", heading, none)
    run = button("Run the critic", main=True, formaction="/api/critic")
    forms = {"": "As in the settings"} | {each: each.capitalize() for each in FORMS}
    choices = (
        layout.labelled("Form", layout.select("form", forms)),
        layout.model_choice(site, "None: computed checks only"),
    )
    form = layout.form(
        "critic",
        layout.draft_box("draft", "Draft"),
        el("div", choices, run, class_="bar"),
        layout.without_model(site, "Some dimensions stay unjudged with no model."),
    )
    return layout.shell(site, "Critic", heading, form, el("div", id="step"), script="critic")


@router.post("/api/critic")
def check(site: ThisSite, asked: Checking) -> dict[str, str]:
    document = asked.draft.identified(site.project)
    workspace = site.workspace().at(document.path)
    if workspace.constitution is None:  # Refused at once, and not as a job that fails.
        if not _has_constitution(site):
            workspace.require_constitution()
        raise InputError(
            "No constitution holds for this text: the project's is in a subfolder. "
            "Under “Use a draft”, choose a document that lies there."
        )

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Reading the draft")
        report = workspace.criticise(document, form=asked.form or None, client=client)
        return JobResult(page.join(layout.notices(report.notices)), kept=report)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


@router.post("/api/critic/gate")
def gate(site: ThisSite, asked: Deciding) -> dict[str, Any]:
    outcome = site.jobs.get(asked.job).outcome
    if outcome is None or not isinstance(outcome.kept, critic.CriticReport):
        raise InputError("The critic has not read this draft yet. Run it first.")
    if asked.decision:
        critic.decide(outcome.kept, asked.flag, asked.decision, site.project)
    report = with_decisions(outcome.kept, site.project)
    at = next((n for n, flag in enumerate(report.flags) if flag.id == asked.flag), None)
    if at is None or asked.decision:
        undecided = [n for n, flag in enumerate(report.flags) if flag.decision is None]
        at = min(undecided, key=lambda n: (n < (at or 0), n), default=None)
    current = _finished(report) if at is None else _flag(report, at)
    rows = (
        (TITLES[each.name], layout.status(each.verdict), each.summary) for each in report.dimensions
    )
    verdicts = page.table(("Dimension", "Verdict", "Why"), rows)
    html = page.join(current, page.section("Verdicts", verdicts, _candidates(report)))
    return {"html": html, "passed": report.passed}


def _has_constitution(site: Site) -> bool:
    workspace = site.workspace()
    if workspace.constitution:
        return True
    folders = {(workspace.root / key).parent for key in Drafts(site.project).documents()}
    return any(workspace.at(folder).constitution for folder in folders)


def _candidates(report: critic.CriticReport) -> Child:
    rows = [
        (
            TITLES[each.name],
            el("q", report.document.quote(found.span)),
            f"{found.label}, {report.lines(found.span)}",
        )
        for each in report.dimensions
        for found in each.evidence
        if found.screened
    ]
    about = el("p", "A screen found these by their words alone. It can be wrong.", class_="soft")
    table = page.table(("Dimension", "Sentence", "May be"), rows)
    return (el("h3", "The screen's candidates"), about, table) if rows else None


def _finished(report: critic.CriticReport) -> Html:
    again = (
        button("Go over them again", key="k", data_flag=report.flags[-1].id)
        if report.flags
        else None
    )
    title = "Every flag is decided" if report.flags else "Nothing was flagged"
    verdict = layout.status("passed" if report.passed else "failed")
    return el("div", el("h3", title), el("p", verdict, " ", report.summary), again, class_="item")


def _flag(report: critic.CriticReport, at: int) -> Html:
    flags = report.flags
    flag = flags[at]

    def move(label: str, key: str, to: int) -> Html:
        there = 0 <= to < len(flags)
        return button(label, key=key, data_flag=flags[to].id if there else None, disabled=not there)

    where = "the whole draft" if flag.whole_draft else report.lines(flag.span)
    return el(
        "div",
        layout.place("Flag", at + 1, len(flags), f"{len(report.open_flags)} to decide"),
        el("h3", flag.message.replace(OPAQUE, "…")),
        el(
            "p",
            page.badge("fails", "bad") if flag.fails else page.badge("note"),
            (" ", page.badge(flag.decision)) if flag.decision else None,
            el("small", f" {flag.dimension or 'prediction'} · {where}"),
        ),
        _passage(report, flag),
        el(
            "div",
            button("Yes, keep the flag", main=True, key="y", data_flag=flag.id, value="kept"),
            button("No, dismiss it", key="n", data_flag=flag.id, value="dismissed"),
            el("span", move("Back", "k", at - 1), move("Next", "j", at + 1), class_="tools"),
            class_="bar",
        ),
        class_="item",
    )


def _passage(report: critic.CriticReport, flag: critic.Flag) -> Child:
    document = report.document
    if flag.whole_draft and flag.span in map(document.span_of, document.sentences):
        return None  # It is only pinned there.
    source, (start, end) = document.source, flag.span
    first = max(start - _CONTEXT, source.rfind("\n\n", 0, start) + 1, 0)
    last = min(end + _CONTEXT, (source + "\n\n").find("\n\n", end), len(source))
    first += source[first] == "\n"
    mark = Highlight(flag.span, flag.finding.level, "step", flag.rule)
    return el("blockquote", page.highlighted(source, [mark], Span(first, last)), class_="prose")
