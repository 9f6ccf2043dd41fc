"""Guides: the principles, how often each fires, and the full texts that have been fetched."""

from __future__ import annotations

import re
from typing import Annotated
from urllib.parse import urlencode

from fastapi import APIRouter, Query
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, style
from copydesk.page import Child, Html, el
from copydesk.web import layout
from copydesk.web.layout import labelled, select
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_VIEWS = {"Principles": "/guides", "Usage": "/guides/usage", "Full texts": "/guides/texts"}


class Search(BaseModel):
    q: str = ""
    guide: str = ""
    category: str = ""
    severity: str = ""
    language: str = ""
    tag: str = ""
    id: str = ""
    """One principle, shown open."""


@router.get("/guides")
def principles(site: ThisSite, search: Annotated[Search, Query()]) -> Response:
    library = style.load_library(site.project)
    choices: dict[str, dict[str, str]] = {
        "guide": {each.id: each.title for each in library.guides},
        "category": {each: each for each in library.categories},
        "severity": {each: f"{each} or worse" for each in style.SEVERITIES[1:]},
        "language": {each.language: each.language for each in library.guides},
        "tag": {tag: tag for tag in sorted({t for p in library.principles for t in p.tags})},
    }
    query = el("input", type="search", name="q", value=search.q, placeholder="passive, jargon…")
    filters = (
        labelled(name.title(), select(name, {"": "Any"} | options, getattr(search, name)))
        for name, options in choices.items()
    )
    form = el("form", labelled("Search", query), filters, id="search", class_="bar", role="search")
    return _page(site, "Principles", form, el("div", _found(library, search), id="found"))


@router.get("/api/guides")
def found(site: ThisSite, search: Annotated[Search, Query()]) -> dict[str, str]:
    return {"html": _found(style.load_library(site.project), search)}


@router.get("/guides/usage")
def usage(site: ThisSite) -> Response:
    stats = style.stats(site.project)
    if not stats.ranked:
        step = "On the ", el("a", "desk", href="/"), ", choose Judge, then Score the style."
        return _page(site, "Usage", layout.empty("No draft has been scored yet", step))
    rows = (
        (
            el("a", use.principle.name, href=f"/guides?{urlencode({'id': use.principle.id})}"),
            f"{use.fired} of {use.hit_rate.total}",
            f"{use.priority:.2f}",
            page.badge("dormant") if use.dormant else (use.last_fired or "never")[:10],
        )
        for use in stats.ranked
    )
    table = page.table(("Principle", "Fired", "Priority", "Last fired"), rows, numeric=(1, 2))
    return _page(
        site,
        "Usage",
        el("p", stats.summary),
        page.section("Hit rate by category and guide", style.heat_map_html(stats)),
        page.section("Principles by priority", table),
    )


@router.get("/guides/texts")
def texts(site: ThisSite) -> Response:
    library = style.shipped_library()

    def card(id: str) -> Html:
        guide = library.guide(id)
        fetch = "Not fetched yet. Run ", el("code", f"copydesk guides fetch {id}"), ", then reload."
        read = el("a", "Read it", href=f"/guides/texts/{id}", class_="button")
        way_in = read if style.full_text_path(id).exists() else fetch
        about = el("p", guide.source, class_="soft")
        return el("article", el("h3", guide.title), about, el("p", way_in), class_="card")

    note = el("p", "These works are free to read. The app shows the copies on this machine.")
    return _page(site, "Full texts", note, map(card, style.FREE_TEXTS))


@router.get("/guides/texts/{id}")
def full_text(site: ThisSite, id: str) -> Response:
    copy = style.read_full_text(id)
    paragraphs = (el("p", each) for each in re.split(r"\n\s*\n", copy.text))
    return _page(
        site,
        "Full texts",
        el("h2", style.shipped_library().guide(id).title),
        el("p", f"Fetched on {copy.fetched} from {copy.url}", class_="soft"),
        el("article", paragraphs, class_="reading"),
    )


def _page(site: Site, view: str, *body: Child) -> Response:
    heading = layout.heading("Guides", "The principles that a draft's style is held to.")
    return layout.shell(site, "Guides", heading, layout.tabs(_VIEWS, view), body, script="guides")


def _found(library: style.Library, search: Search) -> Html:
    if search.id:
        return _principle(library, library.principle(search.id), open=True)
    matches = library.filter(
        guides=search.guide or None,
        categories=search.category or None,
        tags=search.tag or None,
        severity=search.severity or None,
        language=search.language or None,
    )
    if any(map(str.isalnum, search.q)):
        matches = library.search(search.q, matches)
    if not matches:
        return layout.empty("No principle matches", "Try fewer words, or set a filter to Any.")
    count = f"{len(matches)} of {len(library.principles)} principles"
    return page.join(
        el("p", count, class_="soft", role="status"),
        (_principle(library, each, open=len(matches) <= 3) for each in matches),
    )


def _principle(library: style.Library, principle: style.Principle, *, open: bool) -> Html:
    guide = library.guide(principle.guide)
    summary = el(
        "summary",
        el("strong", principle.name),
        el("small", f"{principle.guide} · {principle.category} · {principle.severity}"),
        el("span", principle.rule),
        lang=guide.language,
    )
    examples = (
        el("div", el("small", label), el("blockquote", example))
        for label, example in (("Before", principle.bad), ("After", principle.good))
    )
    sources = dict.fromkeys(library.guide(each.guide).title for each in library.linked(principle))
    return el(
        "details",
        summary,
        el("div", examples, class_="columns", lang=guide.language),
        el("p", el("strong", "What to look for. "), principle.detect),
        el("p", el("small", el("code", principle.id), " · ", "; ".join(sources))),
        open=open,
        class_="principle",
    )
