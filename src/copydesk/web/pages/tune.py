"""Tune: the same state machine as the command line, one question or trace at a time."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Literal
from urllib.parse import urlencode

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, tune
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.page import Child, Html, el
from copydesk.tune.run.labels import labels_so_far, relabel
from copydesk.web import layout
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button, labelled
from copydesk.web.pages.tune_questions import label_form, label_list, question_form
from copydesk.web.site import Site, ThisSite

router = APIRouter()

Depth = Literal["quick", "standard", "deep"]
_DEPTHS = {"quick": "Quick", "standard": "Standard", "deep": "Deep"}


class Run(BaseModel):
    skill: str
    """From the project's root."""
    reopen: str = ""
    """A label to show in place of the next question."""


class Advancing(Run):
    model: str = ""
    depth: Depth | None = None
    again: bool = False
    """Start another run in a finished workspace."""


class Answering(Run):
    question: str
    choice: str = ""
    note: str = ""
    path: str = ""
    item: str = ""
    output: str | None = None
    lines: str | None = None
    drop: list[str] = []
    criteria: dict[str, str] = {}
    add: str = ""


class Relabelling(Run):
    item: str
    choice: Literal["pass", "fail"]
    note: str = ""


@router.get("/tune")
def runs(site: ThisSite) -> Response:
    cards = [_run_card(site, target) for target in tune.targets(site.project)]
    skill = el("input", name="skill", required=True, placeholder="skills/release-notes")
    start = el(
        "form",
        labelled("A skill's folder or a prompt file, in the project", skill),
        labelled("Depth", layout.select("depth", _DEPTHS)),
        button("Begin", main=True),
        action="/tune/run",
        class_="bar",
    )
    first = "Name a skill below. You will read its outputs and mark each one pass or fail."
    return layout.shell(
        site,
        "Tune",
        layout.heading("Tune", "Improve an agent skill against judges that have earned trust."),
        el("div", cards, class_="cards") if cards else layout.empty("No run yet", first),
        page.section("Tune a skill", start, layout.without_model(site, "Tuning needs a model.")),
    )


@router.get("/tune/run")
def run(site: ThisSite, skill: str, depth: Depth | None = None) -> Response:
    target = _target(site, skill)
    # A depth given to a run that exists would start another in its place.
    starting = None if tune.status(target).phases else depth
    settings = el(
        "form",
        layout.hidden(skill=skill, **({"depth": starting} if starting else {})),
        layout.model_choice(site),
        id="run",
        class_="bar",
    )
    body = el("div", id="tune-result", class_="result"), el("div", id="step"), settings
    return _page(site, target, skill, "Run", body, depth=starting)


@router.get("/tune/dashboard")
def dashboard(site: ThisSite, skill: str, depth: Depth | None = None) -> Response:
    target = _target(site, skill)
    body = layout.empty("Nothing to show yet", "The dashboard fills in once the run has begun.")
    if tune.status(target).phases:
        body = layout.frame("Dashboard", f"/api/tune/dashboard?{urlencode({'skill': skill})}")
    return _page(site, target, skill, "Dashboard", body, depth=depth)


@router.get("/api/tune/dashboard")
def dashboard_page(site: ThisSite, skill: str) -> Response:
    return layout.framed(tune.dashboard(_target(site, skill)))


@router.post("/api/tune/status")
def status(site: ThisSite, asked: Run) -> dict[str, Any]:
    target = _target(site, asked.skill)
    if opened := [each for each in labels_so_far(target) if each.id == asked.reopen]:
        return {"html": label_form(opened[0]), "status": "reopened", "question": None}
    return _step(site, target)


@router.post("/api/tune/relabel")
def change_label(site: ThisSite, asked: Relabelling) -> dict[str, Any]:
    target = _target(site, asked.skill)
    relabel(target, asked.item, asked.choice, asked.note)
    return {**_step(site, target), "told": "Changed. Steps that are done are not run again."}


@router.post("/api/tune/advance")
def advance(site: ThisSite, asked: Advancing) -> dict[str, str]:
    _target(site, asked.skill)

    def work(job: PageJob, client: Client | None) -> JobResult:
        assert client is not None
        target = _target(site, asked.skill)
        begun = bool(tune.status(target).phases)
        options = tune.Options(depth=None if begun and not asked.again else asked.depth)
        now = tune.advance(target, client, options, progress=job.tell)
        if asked.again and now.question and now.question.id.startswith("again."):
            tune.answer(target, "again")  # The button was that answer.
            tune.advance(target, client, options, progress=job.tell)
        return JobResult(page.join())

    return site.jobs.start(work, site.model(asked.model), site.project)


@router.post("/api/tune/answer")
def answer(site: ThisSite, asked: Answering) -> dict[str, Any]:
    target = _target(site, asked.skill)
    question = tune.status(target).question
    if question is None or question.id != asked.question:
        raise InputError("That question has been answered already. Reload the page.")
    if asked.choice and not asked.item and asked.choice not in _choices(site, question):
        raise InputError("That cannot be chosen from here. Give it with: copydesk tune answer")
    if question.id == "workspace" and asked.choice == "beside":
        home = target.skill.parent if target.skill.name.lower() == "skill.md" else target.skill
        site.project.inside(home.parent)
    if asked.item and all(each.id != asked.item for each in question.items):
        raise InputError(
            "Someone else has answered that item, and theirs is kept. Reload the page."
        )
    tune.answer(target, _reply(site, asked, question), asked.question)
    return _step(site, _target(site, asked.skill))


@router.post("/api/tune/apply")
def apply(site: ThisSite, asked: Answering) -> dict[str, Any]:
    target = _target(site, asked.skill)
    applied = tune.apply(target, asked.question)
    original, backup = map(site.project.name_of, (applied.original, applied.backup))
    told = f"Written to {original}. The backup is {backup}."
    written = el(
        "div", el("h3", "Applied"), el("p", told), page.line_diff(applied.diff), class_="card"
    )
    step = _step(site, target)
    return {**step, "html": page.join(written, step["html"]), "told": told}


def _target(site: Site, skill: str) -> tune.Target:
    """A run's paths come from files in the project, so each is checked before it is read."""
    project = site.project
    path = project.inside(skill)
    for main in path.glob("[Ss][Kk][Ii][Ll][Ll].[Mm][Dd]"):
        project.inside(main)
    target = tune.locate(path, project=project)
    for each in filter(None, (target.skill, target.workspace)):
        project.inside(each)
    project.inside(tune.status(target).skill)
    return target


def _choices(site: Site, question: tune.Question) -> list[str]:
    """A temporary folder is outside the project, and only this machine's user may run code."""
    barred = {"temporary"} if question.id == "workspace" else set()
    if question.kind == "script" and site.access.is_shared:
        barred.add("approve")
    return [each.value for each in question.choices if each.value not in barred]


def _reply(site: Site, asked: Answering, question: tune.Question) -> dict[str, Any]:
    if asked.item and question.kind == "outputs":
        return {"outputs": {asked.item: asked.output or ""}}
    if asked.item:
        return {"labels": [{"item": asked.item, "verdict": asked.choice, "note": asked.note}]}
    reply: dict[str, Any] = {"choice": asked.choice, "note": asked.note}
    if asked.path.strip():
        reply["path"] = str(site.project.inside(asked.path.strip()))
    if asked.lines is not None:
        reply["lines"] = _lines(asked.lines)
    if question.kind == "evals":
        reply["drop"] = asked.drop
        reply["add"] = [{"criterion": line} for line in _lines(asked.add)]
        reply["change"] = [
            {"id": each.id, "criterion": wording}
            for each in question.evals
            if each.id not in asked.drop
            and (wording := asked.criteria.get(each.id, each.criterion)) != each.criterion
        ]
    return reply


def _lines(typed: str) -> list[str]:
    return [line.strip() for line in typed.splitlines() if line.strip()]


def _step(site: Site, target: tune.Target) -> dict[str, Any]:
    now = tune.status(target)
    if question := now.question:
        allowed = _choices(site, question)
        choices = tuple(each for each in question.choices if each.value in allowed)
        current = question_form(replace(question, choices=choices), "/api/tune/answer")
    elif now.status == "done":
        current = page.join(
            el(
                "div",
                el("h3", "The run is finished"),
                el("p", now.summary),
                _another(site),
                class_="item",
            ),
            _apply_gate(target) if now.unapplied else None,
        )
    else:
        go = button("Go on", main=True, key="g", id="advance") if site.models else None
        current = el(
            "div",
            el("h3", "Paused" if now.status == "paused" else "Ready for the next step"),
            layout.without_model(site, "Your answers are saved, and the next step needs a model."),
            go,
            class_="item",
        )
    steps = (el("li", each.title, " ", layout.status(each.status)) for each in now.steps)
    progress = page.section(
        "Phases and gates" if now.steps != now.phases else "Phases", el("ul", steps, class_="steps")
    )
    so_far = label_list(labels_so_far(target))
    html = page.join(current, layout.notices(now.notes), so_far, progress if now.phases else None)
    return {"html": html, "status": now.status, "question": question and question.id}


def _another(site: Site) -> Child:
    again = labelled("Depth", layout.select("again", _DEPTHS)), button("Start another", id="again")
    return el("div", again, class_="bar") if site.models else None


def _apply_gate(target: tune.Target) -> Child:
    try:
        gate = tune.apply_question(target)
    except InputError as error:
        return layout.notices([str(error)])
    return question_form(replace(gate, choices=gate.choices[:1]), "/api/tune/apply")


def _run_card(site: Site, target: tune.Target) -> Html:
    try:
        skill = site.project.inside(target.skill).relative_to(site.project.root.resolve())
        now = tune.status(_target(site, str(skill)))
    except InputError as error:
        return el("article", el("h3", _name(target)), el("p", str(error)), class_="card")
    address = f"/tune/run?{urlencode({'skill': skill.as_posix()})}"
    return el(
        "article",
        el("h3", el("a", _name(target), href=address), " ", layout.status(now.status)),
        el("p", now.question.text if now.question else now.summary or now.mode),
        class_="card",
    )


def _name(target: tune.Target) -> str:
    return target.skill.parent.name if target.skill.stem == "SKILL" else target.skill.name


def _page(
    site: Site, target: tune.Target, skill: str, view: str, *body: Child, depth: Depth | None
) -> Response:
    query = urlencode({"skill": skill, **({"depth": depth} if depth else {})})
    views = {"Run": f"/tune/run?{query}", "Dashboard": f"/tune/dashboard?{query}"}
    heading = layout.heading(f"Tuning {_name(target)}")
    script = "tune" if view == "Run" else "forms"
    return layout.shell(site, "Tune", heading, layout.tabs(views, view), body, script=script)
