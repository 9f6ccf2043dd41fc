"""The frame around every page, and the controls that pages share."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Mapping

from starlette.responses import HTMLResponse

from copydesk import page
from copydesk.page import Child, Html, el
from copydesk.page.status import tone_of
from copydesk.text.reading import SUFFIXES
from copydesk.web.site import Site
from copydesk.web.wording import for_page

PAGES = {
    "Desk": "/",
    "Drafts": "/drafts",
    "Compare": "/compare",
    "Critic": "/critic",
    "Sources": "/sources",
    "Voices": "/voices",
    "Guides": "/guides",
    "Trial": "/trial",
    "Tune": "/tune",
}
_FOR_PROMPTS = ("Trial", "Tune")
FORMATS = {
    "markdown": "Markdown",
    "text": "Plain text",
    "mdx": "MDX",
    "rst": "reST",
    "html": "HTML",
    "latex": "LaTeX",
    "asciidoc": "AsciiDoc",
    "notebook": "Jupyter notebook",
    "docx": "Word",
}
DRAFT_FILES = ",".join(SUFFIXES)
_OWN_POLICY = re.compile(r'<meta http-equiv="Content-Security-Policy" content="([^"]*)"')


def document(title: str, *body: Child, head: Child = None) -> Html:
    sheets = ("desk", "style", "app", "editor")
    top = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("title", f"{title} · copydesk"),
        el("link", rel="icon", href="/static/icon.svg"),
        (el("link", rel="stylesheet", href=f"/static/{name}.css") for name in sheets),
        head,
    )
    return Html(f"<!doctype html>\n{el('html', top, el('body', body), lang='en')}\n")


def shell(
    site: Site, section: str, *body: Child, script: str = "forms", status: int = 200
) -> HTMLResponse:
    """A whole page of the app. `script` names its module in static/."""
    links = {
        name: el("a", name, href=path, aria_current="page" if name == section else None)
        for name, path in PAGES.items()
    }
    apart = [links.pop(name) for name in _FOR_PROMPTS]
    banner = el(
        "header",
        el("a", "Skip to the page", href="#page", class_="skip"),
        el("a", "copydesk", href="/", class_="brand"),
        el("nav", links.values(), aria_label="Pages"),
        el("nav", apart, aria_label="Testing prompts and skills", class_="apart"),
        el("span", site.project.root.name, class_="project", title="The project's folder"),
        button("Sign out", type="button", id="sign-out") if site.access.is_shared else None,
        class_="banner",
    )
    head = (
        el("meta", name="copydesk-token", content=site.access.page_token),
        el("meta", name="copydesk-project", content=str(site.project.root)),
        (el("script", type="module", src=f"/static/{name}.js") for name in ("frame", script)),
    )
    main = el("main", body, id="page", class_=f"page-{script}")
    unscripted = el("noscript", el("p", "This app needs JavaScript.", class_="notice"))
    toast = el("div", id="toast", role="status")
    return HTMLResponse(document(section, banner, unscripted, main, toast, head=head), status)


def framed(whole: str) -> HTMLResponse:
    """One of the library's self-contained pages, under its own policy, for `frame` to show."""
    found = _OWN_POLICY.search(whole)
    own = html.unescape(found[1]) if found else "default-src 'none'"
    policy = f"{own}; form-action 'none'; frame-ancestors 'self'"
    return HTMLResponse(whole, headers={"content-security-policy": policy})


def frame(title: str, address: str) -> Html:
    return el("iframe", src=address, title=title, class_="frame")


def heading(title: str, *lede: Child) -> Html:
    return el("header", el("h1", title), el("p", lede, class_="lede") if lede else None)


def tabs(links: Mapping[str, str], current: str) -> Html:
    items = (
        el("a", name, href=path, aria_current="page" if name == current else None)
        for name, path in links.items()
    )
    return el("nav", items, class_="tabs", aria_label="Views")


def empty(title: str, *next_step: Child, command: str | None = None) -> Html:
    """Says what to do where there is nothing to show."""
    run = el("pre", command) if command else None
    return el("div", el("h3", title), el("p", next_step), run, class_="empty")


def notices(messages: Iterable[str]) -> Child:
    return [el("p", for_page(each), class_="notice") for each in messages]


def status(word: str) -> Html:
    return page.badge(word.lower(), tone_of(word))


def button(
    label: str, *, main: bool = False, key: str | None = None, **attributes: str | bool | None
) -> Html:
    """`key` presses it from anywhere but a text field."""
    hint = el("kbd", key, aria_hidden="true") if key else None
    kind = "main" if main else None
    return el("button", label, hint, class_=kind, aria_keyshortcuts=key, **attributes)


def labelled(label: str, control: Child, hint: Child = None) -> Html:
    return el("label", el("span", label), control, hint and el("small", hint), class_="field")


def checkbox(name: str, label: Child, *, value: str | None = None) -> Html:
    return el("label", el("input", type="checkbox", name=name, value=value), label, class_="check")


def select(name: str, options: Mapping[str, str], chosen: str | None = None) -> Html:
    """`options` gives each value its label."""
    items = (el("option", label, value=v, selected=v == chosen) for v, label in options.items())
    return el("select", items, name=name)


def hidden(**fields: str) -> Child:
    return [el("input", type="hidden", name=name, value=value) for name, value in fields.items()]


def model_choice(site: Site, offline: str | None = None) -> Child:
    """`offline` labels the choice of no model, for a job that can do without."""
    if not site.models:
        return None
    options = {name: name for name in site.models} | ({"": offline} if offline else {})
    return labelled("Model", select("model", options))


def without_model(site: Site, what: str) -> Child:
    if site.models:
        return None
    restart = el("code", "copydesk serve --model MODEL")
    return el("p", f"{what} To use one, start again with ", restart, ".", class_="hint")


def format_choice(**attributes: str) -> Html:
    """Only a file can be in Word's format."""
    options = (el("option", name, value=f, disabled=f == "docx") for f, name in FORMATS.items())
    return el("select", options, aria_label="Format", **attributes)


def when(time: str) -> Html:
    """frame.js puts it in the reader's own time."""
    return el("time", f"{time[:16].replace('T', ' ')} UTC", datetime=time)


def draft_box(name: str, label: str, *, evidence: bool = False) -> Html:
    """Text that is typed, pasted or dropped, and kept over a reload."""
    accept = ".yaml,.yml,.json" if evidence else DRAFT_FILES
    choose = el("select", el("option", "Use a draft…"), data_do="borrow", aria_label="Use a draft")
    tools = (
        None if evidence else (format_choice(data_do="format"), choose),
        button("Open a file", type="button", data_do="open"),
        el("input", type="file", accept=accept, hidden=True),
    )
    hint = "Paste or drop an evidence file." if evidence else "Paste a draft, or drop a file here."
    title = el("label", label, " ", el("small"), for_=f"box-{name}")
    return el(
        "div",
        el("div", title, tools, class_="box-head"),
        el("textarea", id=f"box-{name}", rows=10, placeholder=hint, spellcheck="false"),
        class_="box code" if evidence else "box",
        data_draft=name,
        data_raw=evidence,
    )


def form(name: str, *body: Child) -> Html:
    """A form that forms.js sends, and the place where its result or its job appears."""
    result = el("div", id=f"{name}-result", class_="result")
    return page.join(el("form", body, id=name, data_form=True), result)


def download(label: str, job: str, name: str) -> Html:
    return el("a", label, href=f"/api/jobs/{job}/files/{name}", download=name, class_="button")


def place(noun: str, number: int, total: int, note: str = "") -> Html:
    """How far along a run of items the user is."""
    bar = el("progress", max=total, value=number - 1, aria_hidden="true")
    return el("p", f"{noun} {number} of {total}", bar, note, class_="place")
