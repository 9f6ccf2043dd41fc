"""Edit in place: ask for suggestions on the desk's draft, then take, reword or ask again."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from fastapi import APIRouter

from copydesk import edit, page, store, text
from copydesk.drafts import files, results, suggestions
from copydesk.drafts.changes import Changes
from copydesk.drafts.records import as_typed
from copydesk.edit.report import side_by_side
from copydesk.errors import InputError
from copydesk.models import Client, ModelOptions
from copydesk.page import Html, el, webpage
from copydesk.revise.prompts import Depth
from copydesk.text import Document, Span
from copydesk.web import layout, notes
from copydesk.web.drafts import Positions, span_in
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.pages.drafts import AtWork
from copydesk.web.site import Site, ThisSite

router = APIRouter(prefix="/api/drafts")

_STRUCTURE = re.compile(r"^(?:#+|[-*>|]|1\.) |\]\(|\[\^", re.M)
_WORDS_OF_LINE = re.compile(r"\S(?:.*\S)?")
_EMPHASIS = re.compile(r"(?<![\w*])(\*+)(?=[^\s*])(.+?)(?<=[^\s*])\1(?![\w*])")


class Suggesting(AtWork):
    model: str = ""
    depth: Depth | None = None
    brief: str = ""
    rewrite: str = ""
    within: tuple[int, int] | None = None
    """In UTF-16 units."""


class Beginning(AtWork):
    round: str


class Taking(AtWork):
    ids: list[int]


class Revising(AtWork):
    id: int
    words: str
    """The author's own wording; or, with `again`, what they want from another try."""
    again: bool = False
    model: str = ""


@router.post("/suggest")
def suggest(site: ThisSite, asked: Suggesting) -> dict[str, str]:
    project, source = site.project, asked.work.source
    document = replace(asked.document(site), name=asked.work.name)
    if document.format == "docx" and not document.package:
        raise InputError(files.refusal(project, asked.work) or "Open the Word file itself.")
    workspace = site.workspace(asked.voice).at(document.path)
    within = span_in(source, *asked.within) if asked.within else None
    rewrite = _rewrite(document, asked.rewrite, within) if asked.rewrite.strip() else None
    options = edit.Options(depth=asked.depth, brief=asked.brief)

    def work(job: PageJob, client: Client | None) -> JobResult:
        result = edit.suggest(
            document,
            client,
            options,
            rewrite=rewrite,
            within=within,
            workspace=workspace,
            progress=job.tell,
        )
        job.tell("Placing the suggestions")
        id, told = suggestions.keep(project, result), _overview(result)
        whole = page.join(told, webpage.render(side_by_side(result)))
        title = f"Edit: {result.summary.removesuffix('.').lower()}"
        results.keep(project, "edit", title, whole, draft=asked.key, source=source)
        return JobResult(told, {"round": id, "count": len(result.passages)})

    return site.jobs.start(work, site.optional_model(asked.model), project)


@router.post("/begin")
def begin(site: ThisSite, asked: Beginning) -> dict[str, Any]:
    work = suggestions.begun(asked.work, asked.round)
    placed = notes.open_suggestions(site.project, work, Positions(work.source))
    return {"work": store.encode(work), "suggestions": [*placed]}


@router.post("/take")
def take(site: ThisSite, asked: Taking) -> dict[str, Any]:
    before, work = asked.work.source, suggestions.take(site.project, asked.work, asked.ids)
    positions, edits = Positions(before), Changes(before, work.source).edits
    return {
        "rounds": store.encode(work)["rounds"],
        "edits": [{**positions.of(each.span), "replacement": each.replacement} for each in edits],
        "suggestions": [*notes.open_suggestions(site.project, work, Positions(work.source))],
    }


@router.post("/revise")
def revise(site: ThisSite, asked: Revising) -> dict[str, str]:
    if not asked.work.rounds:
        raise InputError("There is no suggestion to change. Ask for an edit first.")
    earlier = asked.work.rounds[-1].id
    old = suggestions.load(site.project, earlier)
    workspace = site.workspace(asked.voice).at(asked.document(site).path)

    def work(job: PageJob, client: Client | None) -> JobResult:
        if asked.again and client:
            job.tell("Asking for another version")
            new = edit.ask_again(old, asked.id, client, asked.words, workspace=workspace)
        else:
            job.tell("Checking your wording")
            new = edit.reword(old, asked.id, asked.words, client, workspace=workspace)
        nothing_new = asked.again and new.passages == old.passages
        told = layout.notices(new.notices[-1:] if nothing_new else ())
        data = {"round": suggestions.keep(site.project, new, earlier), "earlier": earlier}
        return JobResult(page.join(told), data)

    return site.jobs.start(work, _model(site, asked), site.project)


def _model(site: Site, asked: Revising) -> ModelOptions | None:
    if asked.again and not asked.model and site.models:
        raise InputError("Another try needs a model. Choose one under Edit.")
    return site.model(asked.model) if asked.again else site.optional_model(asked.model)


def _rewrite(document: Document, pasted: str, within: Span | None) -> Document:
    """A rewrite of a passage stands in for that passage alone."""
    source, pasted = document.source, as_typed(pasted)
    if document.format == "docx" and not _STRUCTURE.search(pasted):
        # The desk shows Word's text without markup, so a copy that has none has removed none.
        return _as_words(document, _EMPHASIS.sub(r"\2", pasted), within)
    if within:
        old = document.quote(within)
        new = old.replace(old.strip(), pasted.strip(), 1)  # The space around it stays.
        pasted = source[: within.start] + new + source[within.end :]
    if document.format == "docx":
        pasted = "\n\n".join(filter(str.strip, pasted.split("\n")))
    is_markdown = document.format == "docx" or (document.format == "notebook" and not within)
    return text.parse(pasted, "markdown" if is_markdown else document.format, name="The rewrite")


def _as_words(document: Document, pasted: str, within: Span | None) -> Document:
    """A Word draft with the same formatting, and other words."""
    paragraphs = [line for line in pasted.split("\n") if line.strip()]
    if not within:
        return text.parse("\n\n".join(paragraphs), "text", name="The rewrite")
    old = document.quote(within)
    # Empty paragraphs and cells stay, where each of the others has its counterpart.
    if len(_WORDS_OF_LINE.findall(old)) == len(paragraphs):
        news = map(str.strip, paragraphs)
        new = _WORDS_OF_LINE.sub(lambda _: next(news), old)
    else:
        new = old.replace(old.strip(), "\n".join(paragraphs).strip(), 1)
    source = document.source[: within.start] + new + document.source[within.end :]
    return replace(text.reparse(document, source), name="The rewrite")


def _overview(result: edit.EditResult) -> Html:
    before, after = result.before, result.after
    return page.join(
        el("p", el("strong", result.summary), " ", result.checked),
        el(
            "p",
            f"Taking all moves the tell score from {before.score:.1f} to {after.score:.1f}.",
        )
        if before and after and result.suggestions
        else None,
        layout.notices(result.notices),
    )
