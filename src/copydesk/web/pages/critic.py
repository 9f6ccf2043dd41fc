"""Critic: hold a draft to its author's constitution, then decide on one flag at a time."""

from __future__ import annotations

from hashlib import sha256
from typing import Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import critic, page
from copydesk.critic.constitution import TITLES
from copydesk.critic.gate import with_decisions
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Highlight, Html, el
from copydesk.text import OPAQUE, Span
from copydesk.web import layout
from copydesk.web.drafts import UNTITLED, Draft
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button
from copydesk.web.site import ThisSite

router = APIRouter()

_CONTEXT = 320  # characters on each side of a flag


class Checking(BaseModel):
    draft: Draft
    model: str = ""


class Deciding(BaseModel):
    job: str
    flag: str = ""
    """With no decision, the flag to show."""
    decision: Literal["kept", "dismissed"] | None = None


@router.get("/critic")
def show(site: ThisSite) -> Response:
    heading = layout.heading("Critic", "Your own rules, and your own last word on each flag.")
    if site.workspace().constitution is None:
        step = "The critic reads how you write from a file. Make one, fill it in, then reload."
        none = layout.empty("No constitution yet", step, command="copydesk critic init")
        return layout.shell(site, "Critic", heading, none)
    run = button("Run the critic", main=True, formaction="/api/critic")
    form = layout.form(
        "critic",
        layout.draft_box("draft", "Draft"),
        el("div", layout.model_choice(site, "None: computed checks only"), run, class_="bar"),
        layout.without_model(site, "Some dimensions stay unjudged with no model."),
    )
    return layout.shell(site, "Critic", heading, form, el("div", id="step"), script="critic")


@router.post("/api/critic")
def check(site: ThisSite, asked: Checking) -> dict[str, str]:
    draft, workspace = asked.draft, site.workspace()
    workspace.require_constitution()  # Refused at once, and not as a job that fails.
    if draft.name == UNTITLED:
        # A decision on a whole draft is kept by its name, and must not hold for the next paste.
        digest = sha256(draft.source.encode(errors="replace")).hexdigest()
        draft = draft.model_copy(update={"name": f"untitled-{digest[:8]}.md"})
    document = draft.written()

    def work(job: PageJob, client: Client | None) -> JobResult:
        job.tell("Reading the draft")
        report = workspace.criticise(document, client=client)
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
    return {"html": page.join(current, page.section("Verdicts", verdicts)), "passed": report.passed}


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
