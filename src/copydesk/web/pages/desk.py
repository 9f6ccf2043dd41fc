"""The desk: one draft, with every check's notes and an editor's suggestions beside it."""

from __future__ import annotations

from fastapi import APIRouter
from starlette.responses import Response

from copydesk import page, style, voice
from copydesk.page import Child, Html, el
from copydesk.web import layout
from copydesk.web.layout import button, labelled, select
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_DEPTHS = {
    "line": "Line: reword sentences",
    "light": "Light: only what has a note",
    "full": "Full: may reorder and reshape",
}
_KEYS = {
    "Esc": "from the text to its notes, where these letters work:",
    "j k": "next and previous note",
    "a": "accept the fix, or take the suggestion",
    "d": "dismiss the note, or leave the suggestion",
    "e": "back to the text, at the note",
    "u r": "undo and redo (Ctrl+Z in the text)",
    "Ctrl+O": "open a file",
    "Ctrl+S": "save to the project's file, or download",
}


@router.get("/")
def show(site: ThisSite) -> Response:
    alerts = (
        el("div", id=id, class_="notice", role="alert", hidden=True) for id in ("clash", "problem")
    )
    draft = el("div", _toolbar(site), alerts, _sheet())
    body = el("div", draft, _panel(site), class_="desk")
    title = el("h1", "Desk", class_="unseen")
    return layout.shell(site, "Desk", title, body, _dock(), _save_as(), script="desk")


def _toolbar(site: Site) -> Html:
    names, usual = voice.names(site.project), site.workspace().voice_name
    voices = {"": f"{usual} (from settings)" if usual else "No voice"}
    voices |= {name: f"Voice: {name}" for name in names}
    menu = el(
        "div",
        button("New draft", data_do="new"),
        button("Open a file", data_do="open"),
        button("Save to the project as…", data_do="saveAs"),
        button("Download", data_do="download"),
        button("Download with tracked changes", data_do="tracked"),
        labelled("Read as", layout.format_choice(name="format")),
    )
    return el(
        "div",
        el("input", id="name", aria_label="The draft's name", spellcheck="false"),
        el("small", id="kept", role="status"),
        el(
            "label", el("span", "Voice", class_="unseen"), select("voice", voices), hidden=not names
        ),
        el(
            "span",
            button("Undo", data_do="undo"),
            button("Redo", data_do="redo"),
            el("details", el("summary", "File"), menu, id="menu"),
            button("Download", id="finish", data_do="finish", main=True),
            class_="tools",
        ),
        el("input", type="file", id="file", accept=layout.DRAFT_FILES, hidden=True),
        class_="toolbar",
    )


def _sheet() -> Html:
    welcome = el(
        "div",
        el("p", "Or drop a file here: Word, Markdown, plain text, HTML, reST or LaTeX."),
        button("Open a file", data_do="open"),
        el("a", "Choose a draft", href="/drafts", class_="button"),
        button("Try a sample", data_do="sample"),
        id="welcome",
        hidden=True,
    )
    draft = el("div", id="draft", role="textbox", aria_multiline="true", aria_label="Draft")
    return el("div", draft, welcome, id="sheet")


def _panel(site: Site) -> Html:
    views = {
        "notes": _notes(),
        "edit": _edit(site),
        "summary": el("div", id="summary"),
        "judge": _judge(site),
        "history": el("div", id="history"),
    }
    tabs = (
        el(
            "button",
            name.title(),
            el("span", id="count") if name == "notes" else None,
            role="tab",
            id=f"tab-{name}",
            aria_controls=f"view-{name}",
            aria_selected=str(name == "notes").lower(),
        )
        for name in views
    )
    panels = (
        el(
            "div",
            body,
            role="tabpanel",
            id=f"view-{name}",
            aria_labelledby=f"tab-{name}",
            hidden=name != "notes",
        )
        for name, body in views.items()
    )
    keys = (
        (el("dt", (el("kbd", key) for key in each.split())), el("dd", does))
        for each, does in _KEYS.items()
    )
    return el(
        "aside",
        el("ul", id="checks", aria_label="Checks"),
        el("div", tabs, role="tablist", class_="tabs"),
        panels,
        el("footer", page.details("Keys", el("dl", keys, class_="keys")), el("span", id="words")),
        class_="panel",
    )


def _notes() -> Child:
    bulk = ("takeAll", "leaveAll", "fixAll", "restore")
    return (
        el("div", id="kinds", role="group", aria_label="Kinds of note"),
        el("div", (button("", data_do=each, hidden=True) for each in bulk), class_="bulk"),
        el("div", id="again-result", class_="result"),
        el("div", id="passage", class_="card", hidden=True),
        el("ol", id="notes", aria_label="Notes"),
        el("div", id="no-notes", class_="empty"),
    )


def _edit(site: Site) -> Child:
    brief = el("textarea", name="brief", rows=2, placeholder="Such as: plainer, for new members")
    rewrite = el("textarea", name="rewrite", rows=5)
    asking = (
        labelled("Depth", select("depth", _DEPTHS)),
        labelled("Brief", brief),
        layout.model_choice(site, "None: safe fixes only"),
    )
    checked = "Each changed passage becomes a suggestion, with its facts checked word by word."
    judged = el("input", type="checkbox", name="judged"), "Have the model read the meaning too"
    return (
        el("p", id="scope"),
        el(
            "form",
            asking if site.models else None,
            button("Suggest edits", main=True),
            layout.without_model(site, "With no model, only safe fixes are suggested."),
            id="suggest",
        ),
        el("div", id="edit-result", class_="result"),
        el(
            "form",
            labelled("Or paste a rewrite made elsewhere", rewrite, checked),
            el("label", judged, class_="check") if site.models else None,
            button("Check the rewrite"),
            id="pasted",
        ),
    )


def _judge(site: Site) -> Child:
    efforts = {"": "By length"} | {each: each.title() for each in style.EFFORTS}
    about = (
        "Score the draft against the classic style guides, or have a model read its outline, "
        "and hold it to your constitution and sources. A model's findings join the notes."
    )
    stale = "The text has changed since this was made."
    return (
        el("p", about, class_="soft"),
        el(
            "form",
            layout.model_choice(site, "None: computed scores only"),
            labelled("Effort", select("effort", efforts)) if site.models else None,
            button("Score the style", main=True, value="style"),
            button("Read the argument", value="argument") if site.models else None,
            id="judge",
            class_="bar",
        ),
        layout.without_model(site, "Most principles, and the argument, need a model."),
        (
            (
                el("p", stale, id=f"{each}-stale", class_="notice", hidden=True),
                el("div", id=f"{each}-result", class_="result"),
            )
            for each in ("argument", "style")
        ),
    )


def _dock() -> Html:
    """On a narrow screen, what must stay within reach of the text."""
    return el(
        "div",
        el("span", id="verdict"),
        button("Undo", data_do="undo"),
        button("Notes", id="sheet-toggle", data_do="toggle", main=True),
        id="dock",
    )


def _save_as() -> Html:
    path = el("input", name="path", required=True, spellcheck="false")
    form = el(
        "form",
        el("h3", "Save to the project"),
        labelled("File", path, "From the project's folder. No file is ever replaced."),
        el("p", class_="notice problem", role="alert", hidden=True),
        el("div", button("Save", main=True), button("Cancel", type="button"), class_="bar"),
    )
    return el("dialog", form, id="save-as")
