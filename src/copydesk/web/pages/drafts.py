"""Drafts: the list of them, and opening, keeping, checking and saving one."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import critic, page, store, style
from copydesk.critic.report import Decision
from copydesk.drafts import files, records, results
from copydesk.drafts.checking import known_as, request_for
from copydesk.drafts.library import Conflict, Drafts
from copydesk.drafts.records import Dismissal, StoredDraft, Work
from copydesk.edit.comparison import CSS
from copydesk.errors import InputError
from copydesk.page import Child, Html, el
from copydesk.page.html import whole
from copydesk.review.notes import merge
from copydesk.review.run import review_draft
from copydesk.text import Document, Finding, Level, counted
from copydesk.web import layout, notes
from copydesk.web.drafts import Draft, Positions, Upload, span_in
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\n.*?\n\1\n", re.S)

Json = dict[str, Any]
_MOST_RESULTS = 30


class Named(BaseModel):
    key: str = ""


class Opening(Named):
    reread: bool = False


class AtWork(Named):
    work: Work
    voice: str = ""

    def document(self, site: Site) -> Document:
        return known_as(files.document_of(site.project, self.work), site.project, self.key)


class Keeping(AtWork):
    revision: int
    writer: str


class Saving(Named):
    to: str = ""


class Downloading(AtWork):
    tracked: bool = False


class Deciding(AtWork):
    decisions: dict[str, Decision]


class Earlier(Named):
    id: str


class OlderNote(BaseModel):
    rule: str
    start: int
    end: int
    message: str = ""
    level: Level = "warning"


class OlderDraft(Draft):
    """As release 0.1.0's page kept one in the browser."""

    dismissed: tuple[Dismissal, ...] = ()
    judged: tuple[OlderNote, ...] = ()


@router.get("/drafts")
def show(site: ThisSite) -> Response:
    drafts = Drafts(site.project)
    begun = drafts.in_progress()
    known = {each.key for each in begun}
    others = [el("li", _link(key, key)) for key in drafts.documents() if key not in known]
    past = past_results(results.listed(site.project), {d.key: d.work.name for d in begun})
    tools = (
        el("a", "New draft", href="/?draft=", class_="button main"),
        layout.button("Open a file", id="open"),
        el("input", type="file", id="file", accept=layout.DRAFT_FILES, hidden=True),
        el("input", type="search", id="find", placeholder="Find by name", aria_label="Find"),
    )
    none = layout.empty("No drafts yet", "Start a new one, or drop a file here.")
    return layout.shell(
        site,
        "Drafts",
        layout.heading("Drafts", "Work is kept as you type. Files change when you save."),
        el("div", tools, class_="bar"),
        page.section("In progress", el("ul", map(_row, begun), class_="listing"))
        if begun
        else None,
        page.section("In the project", el("ul", others, class_="listing")) if others else None,
        None if begun or others else none,
        past and page.section("Past results", past),
        script="drafts",
    )


@router.get("/drafts/results/{id}")
def past_result(site: ThisSite, id: str) -> Response:
    """Stored markup is shown only on a page that can run nothing and send nothing."""
    found = next((each for each in results.listed(site.project) if each.id == id), None)
    if found is None:
        raise InputError("That result is no longer kept. Choose one under Drafts.")
    back = el("p", el("a", "Drafts", href="/drafts"), " · ", layout.when(found.time))
    body = back, el("h1", found.title), Html(results.html_of(site.project, id))
    return layout.framed(whole(found.title, body, css=style.stylesheet() + CSS))


@router.get("/api/drafts")
def choices(site: ThisSite) -> Json:
    drafts = Drafts(site.project)
    names = {each.key: each.work.name for each in drafts.in_progress()}
    names |= {key: key for key in drafts.documents()}
    return {"drafts": [{"key": key, "name": name} for key, name in names.items()]}


@router.post("/api/drafts/open")
def open_draft(site: ThisSite, asked: Opening) -> Json:
    drafts = Drafts(site.project)
    read = drafts.reread if asked.reread else drafts.open
    return _opened(site, read(asked.key or records.new_key()))


@router.post("/api/drafts/add")
def add(site: ThisSite, upload: Upload) -> Json:
    return _opened(site, Drafts(site.project).add(upload.name, upload.content))


@router.post("/api/drafts/bring")
def bring(site: ThisSite, older: OlderDraft) -> Json:
    project, key, source = site.project, records.new_key(), older.source
    file = files.keep(project, older.original.content) if older.original else ""
    work = Work(source, older.name, older.format, file, dismissed=older.dismissed)
    Drafts(project).keep(key, work, 0, "")
    if older.judged:
        judged = [
            Finding(n.rule, span_in(source, n.start, n.end), n.message, n.level, check="style")
            for n in older.judged
        ]
        said, title = el("ul", (el("li", each.message) for each in judged)), "The judge's notes"
        results.keep(project, "style", title, said, draft=key, source=source, judged=judged)
    return {"key": key}


@router.post("/api/drafts/keep")
def keep(site: ThisSite, asked: Keeping) -> Json:
    drafts = Drafts(site.project)
    try:
        kept = drafts.keep(asked.key, asked.work, asked.revision, asked.writer)
    except Conflict as error:
        return {"conflict": str(error)}
    return {"revision": kept.revision, "changed_on_disk": drafts.changed_on_disk(kept)}


@router.post("/api/drafts/save")
def save(site: ThisSite, asked: Saving) -> Json:
    return _opened(site, Drafts(site.project).save(asked.key, asked.to))


@router.post("/api/drafts/remove")
def remove(site: ThisSite, asked: Named) -> Json:
    Drafts(site.project).remove(asked.key)
    return {}


@router.post("/api/drafts/download")
def download(site: ThisSite, asked: Downloading) -> Response:
    data = files.file_of(site.project, asked.work, tracked=asked.tracked)
    name = quote(files.file_name(asked.work), safe="", errors="replace")
    headers = {"content-disposition": f"attachment; filename*=UTF-8''{name}"}
    return Response(data, media_type="application/octet-stream", headers=headers)


@router.post("/api/drafts/copy")
def copy(site: ThisSite, asked: AtWork) -> Json:
    """The draft as the other routes take one."""
    work, original = asked.work, None
    if package := files.document_of(site.project, work).package:
        original = {"name": files.file_name(work), "data": base64.b64encode(package).decode()}
    text = {"source": work.source, "format": work.format, "name": work.name}
    return {**text, "key": asked.key, "original": original}


@router.post("/api/drafts/check")
def check(site: ThisSite, asked: AtWork) -> Json:
    work, project, positions = asked.work, site.project, Positions(asked.work.source)
    with site.turn:
        document = asked.document(site)
        reply: Json = {"words": document.word_count, "looks": [*notes.looks(document, positions)]}
        if not document.word_count:
            return reply
        workspace = site.workspace(asked.voice).at(document.path)
        request = request_for(document, workspace)
        try:
            result = review_draft(document, workspace, request)
        except InputError as error:
            if not request.sources:
                raise
            result = review_draft(document, workspace)
            reply["problem"] = f"The sources were not checked. {error}"
    found = [*result.findings]
    found += (f for f in results.judged_findings(project, asked.key, work.source) if f not in found)
    if work.format == "docx" and not document.package:
        # Without its styles a quotation reads as prose, so no fix may be made unseen.
        found = [each._replace(safe=False) for each in found]
        reply["problem"] = files.refusal(project, work)
    return {
        **reply,
        "notes": [notes.note(each, document, positions, result.critic) for each in merge(found)],
        "suggestions": [*notes.open_suggestions(project, work, positions)],
        "passages": [*notes.passages(result, positions)],
        "checks": notes.verdicts(result),
        "verdict": _verdict(each.title for each in result.results if each.status == "failed"),
        "summary": notes.summary(result, positions),
    }


@router.post("/api/drafts/decide")
def decide(site: ThisSite, asked: Deciding) -> Json:
    """Dismiss the critic's flags, or bring them back, as the command line will see them."""
    document = asked.document(site)
    report = site.workspace().at(document.path).criticise(document)
    for flag in report.flags:
        if decision := asked.decisions.get(flag.id):
            critic.decide(report, flag.id, decision, site.project)
    return {}


@router.post("/api/drafts/history")
def history(site: ThisSite, asked: AtWork) -> Json:
    versions = [
        el(
            "li",
            el("span", layout.when(v.time), el("small", f"{v.label}, {counted(v.words, 'word')}")),
            layout.button("Bring back", data_version=v.id),
        )
        for v in Drafts(site.project).versions(asked.key)
    ]
    past = results.listed(site.project, asked.key)
    plot = el("a", "Scores by revision", href=f"/compare/history?{urlencode({'draft': asked.key})}")
    html = page.join(
        el("h3", "Versions"),
        el("ul", versions, class_="listing") if versions else el("p", "They are kept as you work."),
        el("h3", "Past results"),
        past_results(past, source=asked.work.source) or el("p", "Edits and scores are kept here."),
        el("p", plot) if any(each.kind in ("style", "comparison") for each in past) else None,
    )
    return {"html": html}


@router.post("/api/drafts/version")
def version(site: ThisSite, asked: Earlier) -> Json:
    return {"work": store.encode(Drafts(site.project).bring_back(asked.key, asked.id))}


def past_results(
    found: list[results.PastResult], names: Mapping[str, str] | None = None, source: str = ""
) -> Child:
    def row(each: results.PastResult) -> Html:
        about = f", {names[each.draft]}" if names and each.draft in names else None
        stale = ", of an earlier text" if source and not each.is_of(source) else None
        link = el("a", each.title, href=f"/drafts/results/{each.id}")
        return el("li", el("span", link, el("small", layout.when(each.time), about, stale)))

    recent, older = found[:_MOST_RESULTS], found[_MOST_RESULTS:]
    more = page.details("Older", el("ul", map(row, older), class_="listing")) if older else None
    return (el("ul", map(row, recent), class_="listing"), more) if found else None


def _opened(site: Site, draft: StoredDraft) -> Json:
    work = draft.work if draft.is_pasted else replace(draft.work, name=draft.key)
    return {
        "key": draft.key,
        "work": store.encode(work),
        "revision": draft.revision,
        "saved": None if draft.is_pasted else draft.saved,
        "changed_on_disk": Drafts(site.project).changed_on_disk(draft),
    }


def _verdict(failed: Iterable[str]) -> Html:
    if not (names := list(failed)):
        return page.badge("No check failed", "good")
    return page.badge(f"{names[0] if len(names) == 1 else f'{len(names)} checks'} failed", "bad")


def _link(key: str, name: str) -> Html:
    return el("a", name, href=f"/?{urlencode({'draft': key}, errors='replace')}")


def _row(draft: StoredDraft) -> Html:
    state = "not in the project" if draft.is_pasted else "unsaved changes" * draft.is_unsaved
    words = _FRONT_MATTER.sub("", draft.work.source).split()
    opening = " ".join(words[:14]) + "…" * (len(words) > 14)
    lost = "Its text and versions" if draft.is_pasted else "Its unsaved changes and versions"
    return el(
        "li",
        el(
            "span",
            _link(draft.key, draft.work.name or records.UNTITLED),
            (" ", page.badge(state)) if state else None,
            el("small", layout.when(draft.time), " · ", opening),
        ),
        layout.button(
            "Delete" if draft.is_pasted else "Forget",
            data_remove=draft.key,
            data_confirm=f"{lost} will be gone. No file in the project is touched.",
        ),
    )
