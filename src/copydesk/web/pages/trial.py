"""Trial: label one unit at a time beside its evidence, with its arm and model hidden."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, trial
from copydesk.errors import InputError
from copydesk.page import Child, el
from copydesk.store import Project
from copydesk.text.phrasing import one_line
from copydesk.trial.labelling import Scope
from copydesk.trial.labels import Label
from copydesk.web import layout
from copydesk.web.layout import button, labelled
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_DEEPEST = 4
_ONE_LABEL_AT_A_TIME = threading.Lock()
_SCOPES = {
    "asked": "What the rules ask for",
    "confirm": "That, and second runs for discards",
    "all": "Every seed",
    "readability": "Readability",
}
_SEVERITIES = {1: "Cosmetic", 2: "Misleading", 3: "A reader would act on it"}
_RATINGS = {1: "Hard to read", 2: "Laboured", 3: "Fair", 4: "Clear", 5: "Easy to read"}

Named = Annotated[str, Query(alias="trial")]


class Showing(BaseModel):
    trial: str
    scope: Scope = "asked"
    item: str = ""
    """By default, the next without a label."""
    by: str = ""


class Marking(Showing):
    choice: str
    note: str = ""
    seen: str | None = None
    """The label that the page showed for this item. Another one is not replaced unseen."""


@router.get("/trial")
def trials(site: ThisSite) -> Response:
    cards = [
        el(
            "article",
            el("h3", el("a", name, href=_address("/trial/label", name))),
            el("p", el("a", "Results", href=_address("/trial/results", name))),
            class_="card",
        )
        for name in _started(site.project)
    ]
    step = "Write a protocol and run it. Its reports then wait here for your labels."
    commands = "copydesk trial init my-trial\ncopydesk trial run my-trial --model MODEL"
    none = layout.empty("No trial has been run here", step, command=commands)
    path = labelled("A trial's folder, in the project", el("input", name="trial", required=True))
    return layout.shell(
        site,
        "Trial",
        layout.heading("Trial", "Label reports blind, and let rules fixed beforehand decide."),
        el("div", cards, class_="cards") if cards else none,
        page.details(
            "Open a trial that is not listed",
            el("form", path, button("Open"), action="/trial/label", class_="bar"),
        ),
    )


@router.get("/trial/label")
def label(site: ThisSite, name: Named) -> Response:
    key = _labelling(site, Showing(trial=name)).key
    settings = el(
        "form",
        layout.hidden(trial=name),
        labelled("Your name", el("input", name="by", autocomplete="name")),
        labelled("Label", layout.select("scope", _SCOPES)),
        id="run",
        class_="bar",
    )
    meanings = page.details(
        "The labelling key",
        el("p", f"The examples refer to this evidence: {key.evidence}", class_="soft"),
        page.table(("Label", "Means", "Example"), key.rows()),
    )
    return _page(site, name, "Label", settings, el("div", id="step"), meanings)


@router.get("/trial/results")
def results(site: ThisSite, name: Named) -> Response:
    left = _labelling(site, Showing(trial=name)).progress().left
    frame = layout.frame("Results", _address("/api/trial/results", name))
    warning = f"The results name arms and models, and {left} items have no label yet. Show them"
    return _page(site, name, "Results", page.details(warning, frame) if left else frame)


@router.get("/api/trial/results")
def results_page(site: ThisSite, name: Named) -> Response:
    return layout.framed(trial.decide(_trial(site, name)).html)


@router.post("/api/trial/item")
def item(site: ThisSite, asked: Showing) -> dict[str, Any]:
    return _step(_labelling(site, asked), asked.item, asked)


@router.post("/api/trial/label")
def record(site: ThisSite, asked: Marking) -> dict[str, Any]:
    if not asked.by.strip():
        raise InputError("A label records who gave it. Fill in your name first.")
    with _ONE_LABEL_AT_A_TIME:
        labelling = _labelling(site, asked)
        given = labelling.labels.get(asked.item)
        if given and asked.seen not in (None, _described(given)):
            clash = (
                f"{given.by} labelled this item while you had it open, so yours "
                f"({asked.choice}) was not saved. Answer again to replace theirs, or skip it."
            )
            return _step(labelling, asked.item, asked, clash)
        labelling.record(asked.item, asked.choice, trial.Labeller.named(asked.by), asked.note)
    return _step(labelling, "", asked)


def _started(project: Project) -> Iterator[str]:
    for folder, inside, _ in os.walk(project.root):
        here = Path(folder).relative_to(project.root)
        if (project.root / here / "record" / "frozen.json").is_file():
            yield here.as_posix()
        shallow = len(here.parts) < _DEEPEST
        inside[:] = sorted(n for n in inside if shallow and n[0] != "." and n != "node_modules")


def _trial(site: Site, name: str) -> trial.Trial:
    return trial.Trial(site.project.inside(name), confine=site.project)


def _labelling(site: Site, asked: Showing) -> trial.Labelling:
    return trial.Labelling(_trial(site, asked.trial), asked.scope)


def _address(path: str, name: str) -> str:
    return f"{path}?{urlencode({'trial': name})}"


def _page(site: Site, name: str, view: str, *body: Child) -> Response:
    views = {"Label": _address("/trial/label", name), "Results": _address("/trial/results", name)}
    script = "trial" if view == "Label" else "forms"
    heading = layout.heading(f"Trial: {name}")
    return layout.shell(site, "Trial", heading, layout.tabs(views, view), body, script=script)


def _step(labelling: trial.Labelling, wanted: str, asked: Showing, *notices: str) -> dict[str, Any]:
    standing, name = labelling.progress(), asked.trial
    current = labelling.item(wanted) if wanted else next(iter(labelling.pending()), None)
    own = [id for id, label in labelling.labels.items() if str(label.by) == asked.by.strip()]
    earlier = own[: own.index(current.id)] if current and current.id in own else own
    back = button(
        "Back",
        key="b",
        type="button",
        id="back",
        data_open=earlier[-1] if earlier else None,
        disabled=not earlier,
    )
    so_far = _labels_so_far(labelling)
    if current is None:
        results = el(
            "a", "See the results", href=_address("/trial/results", name), class_="button main"
        )
        done = el("h3", "Nothing is left to label"), el("p", f"Labels saved: {standing.done}.")
        html = el("div", done, el("div", results, back, class_="bar"), class_="item")
        return {"html": page.join(html, so_far), "item": None}
    given = labelling.labels.get(current.id)
    note = el(
        "input", name="note", value=given.note if given else "", autocomplete="off", data_key="n"
    )
    skip = button("Skip", type="button", data_open="next") if given else None
    asking = (
        _subject(current),
        layout.notices(notices),
        el("p", page.badge("labelled"), f" {_described(given)}") if given else None,
        _answers(current),
        el("div", labelled("Note (optional)", note), back, skip, class_="bar"),
    )
    html = el(
        "form",
        layout.hidden(item=current.id, seen=_described(given) if given else ""),
        layout.place("Item", min(standing.done + 1, standing.total), standing.total),
        el("div", el("div", asking), el("div", _evidence(current)), class_="columns"),
        action="/api/trial/label",
        class_="item",
    )
    return {"html": page.join(html, so_far), "item": current.id}


def _described(label: Label) -> str:
    return f"{label.answer}, by {label.by}"


def _labels_so_far(labelling: trial.Labelling) -> Child:
    """The latest first."""
    items = {item.id: item for item in labelling.items()}
    rows = [
        (
            one_line(items[id].text, 90),
            str(label.answer),
            str(label.by),
            button("Reopen", type="button", data_open=id),
        )
        for id, label in reversed(labelling.labels.items())
        if id in items
    ]
    table = page.table(("Item", "Label", "By", ""), rows)
    return page.details(f"Labels so far ({len(rows)})", table) if rows else None


def _subject(item: trial.Item) -> Child:
    if item.kind == "unit":
        cites = " ".join(f"[{number}]" for number in item.cites) or "nothing"
        return (
            el("h3", "Does the evidence bear this out?"),
            el("p", item.context, class_="soft") if item.context else None,
            el("blockquote", item.text, class_="unit"),
            el("p", f"It cites {cites}.", class_="soft"),
        )
    report = el("div", item.text, class_="material", tabindex=0)
    if item.kind == "readability":
        return el("h3", "How easily does this read?"), report
    answer = el("p", el("strong", "The answer: "), item.answer)
    return el("h3", f"Does the report cover this? {item.part}"), answer, report


def _answers(item: trial.Item) -> Child:
    if item.kind != "unit":
        marks = [button(m.capitalize(), key=k, value=m) for k, m in trial.MARK_SHORTCUTS.items()]
        ratings = [button(word, key=str(n), value=str(n)) for n, word in _RATINGS.items()]
        return el("div", marks if item.kind == "coverage" else ratings, class_="bar")
    types = (
        button(name, key=key, type="button", data_defect=name, aria_pressed="false")
        for key, name in trial.SHORTCUTS.items()
    )
    severities = (
        button(word, key=str(level), type="button", data_severity=str(level))
        for level, word in _SEVERITIES.items()
    )
    return (
        el("div", button("It is sound", main=True, key="k", value="ok"), class_="bar"),
        el("h4", "Or name a defect, then how grave it is"),
        el("div", types, class_="bar tight"),
        el("div", severities, id="severities", class_="bar tight", hidden=True),
        el(
            "div",
            button("Save", main=True, key="Enter", id="save"),
            id="saving",
            class_="bar",
            hidden=True,
        ),
    )


def _evidence(item: trial.Item) -> Child:
    numbered = list(enumerate(item.quotes, 1))
    cited = {n for n in item.cites if item.evidence.has(n)}
    return (
        el("h4", "The question"),
        el("p", item.question),
        el("h4", "What it cites") if cited else None,
        (el("p", line, class_="quote cited") for n, line in numbered if n in cited),
        el("h4", "The rest of the evidence" if cited else "The evidence"),
        (el("p", line, class_="quote") for n, line in numbered if n not in cited),
    )
