"""Voices: teach one from uploads, read its card, score a draft, and rewrite one in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import mimic, page, text, voice
from copydesk.drafts import results
from copydesk.errors import InputError
from copydesk.mimic.saving import result_files
from copydesk.models import Client
from copydesk.page import Child, Html, el
from copydesk.voice.from_files import portray
from copydesk.web import layout
from copydesk.web.drafts import Draft, Upload, unpack
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button, checkbox, labelled
from copydesk.web.site import Site, ThisSite

router = APIRouter()


class Named(BaseModel):
    name: str


class Teaching(Named):
    samples: list[Upload] = []
    impostors: list[Upload] = []
    genre: str = ""
    add: bool = False
    include_quotes: bool = False


class Portraying(Named):
    model: str = ""


class Scoring(Named):
    draft: Draft


class Mimicking(Scoring):
    model: str = ""
    refine: bool = False
    judge: bool = False


@router.get("/voices")
def shelf(site: ThisSite) -> Response:
    cards = [_summary(each) for each in voice.summaries(site.project)]
    enough = "Five pieces and 2,000 words by one author make a dependable voice."
    return layout.shell(
        site,
        "Voices",
        layout.heading("Voices", "Learn how someone writes, then hold a draft to it."),
        el("div", cards, class_="cards") if cards else None,
        page.section("Teach a voice", el("p", enough, class_="soft"), _teaching_form(None)),
    )


@router.get("/voices/{name}")
def card(site: ThisSite, name: str) -> Response:
    author = site.workspace(name).require_voice()
    sheets = (page.details(situation, _card(sheet)) for situation, sheet in author.sheets.items())
    columns = (
        el(
            "div",
            page.section("The portrait", _portrait(site, author, name)),
            page.section("The card", _card(author.card)),
        ),
        el(
            "div",
            page.section("Coverage", _coverage(author.coverage())),
            page.section("Sheets", sheets),
        ),
    )
    return _page(site, author, name, "Card", el("div", columns, class_="columns"))


@router.get("/voices/{name}/draft")
def bench(site: ThisSite, name: str) -> Response:
    rewriting = (
        layout.model_choice(site),
        button("Rewrite in this voice", formaction="/api/voices/mimic"),
        checkbox("refine", "Refine over several rounds"),
        checkbox("judge", "Have the model check that the meaning is kept"),
    )
    form = layout.form(
        "voice",
        layout.hidden(name=name),
        layout.draft_box("draft", "Draft"),
        el(
            "div",
            button("Score", main=True, formaction="/api/voices/score"),
            rewriting if site.models else None,
            class_="bar",
        ),
        layout.without_model(site, "Rewriting in a voice needs a model."),
    )
    return _page(site, site.workspace(name).require_voice(), name, "Score and mimic", form)


@router.get("/voices/{name}/samples")
def samples(site: ThisSite, name: str) -> Response:
    author = site.workspace(name).require_voice()
    rows = ((el("q", each.opening, "…"), f"{each.words:,}") for each in author.kept)
    warning = f"Remove the voice “{name}” and its copies of the samples?"
    remove = button("Remove this voice", formaction="/api/voices/remove", data_confirm=warning)
    return _page(
        site,
        author,
        name,
        "Samples",
        page.table(("Opens with", "Words"), rows, numeric=(1,)),
        page.section("Add samples", _teaching_form(name)),
        page.section("Remove", layout.form("remove", layout.hidden(name=name), remove)),
    )


@router.post("/api/voices/teach")
def teach(site: ThisSite, asked: Teaching) -> dict[str, str]:
    name = asked.name.strip()
    if not asked.samples and not (asked.add and asked.impostors):
        raise InputError("Choose some files of the author's writing first.")
    if not asked.add and name in voice.names(site.project):
        raise InputError(f"There is a voice “{name}” already. Add to it, or choose another name.")
    with TemporaryDirectory(prefix="copydesk-") as folder:
        root = Path(folder)

        def as_uploaded(message: str) -> str:
            return message.replace(f"{root / 'samples'}/", "").replace(f"{root}/", "")

        try:
            lesson = voice.teach_files(
                unpack(asked.samples, root / "samples"),
                name,
                site.project,
                impostors=root / "others" if unpack(asked.impostors, root / "others") else None,
                genre=asked.genre.strip() or None,
                add=asked.add,
                keep_impostors=True,
                include_quotes=asked.include_quotes,
            )
        except InputError as error:
            raise InputError(as_uploaded(str(error))) from None
    skipped = (f"Skipped {each.name}: {each.reason}." for each in lesson.skipped)
    links = (
        el("a", "Score a draft", href=f"{_address(name)}/draft", class_="button main"),
        el("a", "Read the card", href=_address(name), class_="button"),
    )
    told = el(
        "div",
        el("p", page.badge("saved", "good"), " ", lesson.summary),
        layout.notices(map(as_uploaded, (*skipped, *lesson.notices))),
        _caveats(lesson.voice),
        el("div", links, class_="bar"),
        class_="card",
    )
    return {"html": told}


@router.post("/api/voices/portrait")
def draw_portrait(site: ThisSite, asked: Portraying) -> dict[str, str]:
    def work(job: PageJob, client: Client | None) -> JobResult:
        assert client is not None
        lesson = portray(asked.name, client, site.project)
        saved = el("p", page.badge("saved", "good"), " ", lesson.summary)
        return JobResult(page.join(saved, _card(lesson.voice.portrait or "")))

    return site.jobs.start(work, site.model(asked.model), site.project)


@router.post("/api/voices/remove")
def remove(site: ThisSite, asked: Named) -> dict[str, str]:
    voice.remove(asked.name, site.project)
    return {"go": "/voices"}


@router.post("/api/voices/score")
def score(site: ThisSite, asked: Scoring) -> dict[str, Any]:
    with site.turn:
        author, document = site.workspace(asked.name).require_voice(), asked.draft.written()
        result = author.score(document)
    wanted = author.coverage(document).requests
    return {"html": _score(result, wanted), "score": result.to_json()}


@router.post("/api/voices/mimic")
def rewrite(site: ThisSite, asked: Mimicking) -> dict[str, str]:
    author, document = site.workspace(asked.name).require_voice(), asked.draft.written()
    options, linter = mimic.Options(judge=asked.judge), site.workspace(asked.name).linter

    def work(job: PageJob, client: Client | None) -> JobResult:
        assert client is not None
        run = mimic.refine if asked.refine else mimic.mimic
        result = run(document, author, client, options, linter=linter, progress=job.tell)
        final = {n: data for n, data in result_files(result)[0].items() if n.startswith("final.")}
        files = {**final, "mimic.html": mimic.report_page(result).encode()}
        told = page.join(
            el("h2", "The rewrite"),
            el("p", layout.status("passed" if result.passed else "failed"), " ", result.summary),
            el(
                "div",
                (layout.download(f"Download the rewrite ({name})", job.id, name) for name in final),
                layout.download("Download this report", job.id, "mimic.html"),
                class_="bar",
            ),
            mimic.report_body(result),
        )
        title, key = f"{document.name} in the voice of {asked.name}", asked.draft.key
        results.keep(site.project, "rewrite", title, mimic.report_body(result), draft=key)
        return JobResult(told, files=files)

    return site.jobs.start(work, site.model(asked.model), site.project)


def _address(name: str) -> str:
    return f"/voices/{quote(name, safe='')}"


def _page(site: Site, author: voice.Voice, name: str, view: str, *body: Child) -> Response:
    home = _address(name)
    views = {"Card": home, "Score and mimic": f"{home}/draft", "Samples": f"{home}/samples"}
    heading = layout.heading(name, _size(author.to_json()))
    return layout.shell(site, "Voices", heading, _caveats(author), layout.tabs(views, view), body)


def _size(about: dict[str, Any]) -> str:
    genre = f" Genre: {about['genre']}." if about["genre"] else ""
    return f"{text.counted(about['documents'], 'sample')}, {about['words']:,} words.{genre}"


def _caveats(author: voice.Voice) -> Child:
    low = f"Low confidence: {'; '.join(author.low_confidence_reasons)}."
    loose = "Verdicts are provisional: a leaning. For firm ones, add other writers in this genre."
    return layout.notices([low] * author.low_confidence + [loose] * (not author.impostors))


def _summary(about: dict[str, Any]) -> Html:
    name = about["name"]
    if "error" in about:
        remove = button(
            "Remove it", formaction="/api/voices/remove", data_confirm=f"Remove “{name}”?"
        )
        form = layout.form(f"remove-{quote(name)}", layout.hidden(name=name), remove)
        return el("article", el("h3", name), el("p", about["error"]), form, class_="card")
    return el(
        "article",
        el("h3", el("a", name, href=_address(name))),
        el(
            "p",
            _size(about),
            " ",
            page.badge("low confidence", "warn") if about["low_confidence"] else None,
        ),
        el("p", el("a", "Score or rewrite a draft", href=f"{_address(name)}/draft")),
        class_="card",
    )


def _teaching_form(name: str | None) -> Html:
    def files(field: str) -> Html:
        return el("input", type="file", name=field, multiple=True, accept=layout.DRAFT_FILES)

    naming = el(
        "div",
        labelled("Name", el("input", name="name", required=True, maxlength=60)),
        labelled("Genre (optional)", el("input", name="genre", placeholder="blog posts")),
        checkbox("include_quotes", "Learn from quoted speech too"),
        class_="bar",
    )
    uploads = (
        labelled("The author's writing", files("samples"), "Choose or drop several files."),
        labelled(
            "Other writers, same genre (optional)",
            files("impostors"),
            "With these the verdict is firm, not provisional.",
        ),
    )
    return layout.form(
        "teach",
        naming if name is None else layout.hidden(name=name, add="true"),
        el("div", uploads, class_="columns uploads"),
        button("Teach" if name is None else "Add", main=True, formaction="/api/voices/teach"),
    )


def _portrait(site: Site, author: voice.Voice, name: str) -> Child:
    if author.portrait:
        return _card(author.portrait), el("p", "To change it, edit portrait.md.", class_="soft")
    what = "A portrait tells a model how this author opens, argues, jokes and ends."
    draw = button("Draw a portrait", formaction="/api/voices/portrait")
    bar = el("div", layout.model_choice(site), draw, class_="bar")
    return (
        el("p", what, class_="soft"),
        layout.without_model(site, "Drawing one needs a model.")
        or layout.form("portrait", layout.hidden(name=name), bar),
    )


def _card(markdown: str) -> Iterator[Html]:
    """A portrait, card or sheet. It quotes the author, so only its outline becomes markup."""
    document = text.parse(markdown)
    for number, block in enumerate(document.blocks):
        words = _words(document, number)
        if block.kind != "heading":
            bullet = "bullet" if block.kind == "item" and not block.quoted else None
            yield el("blockquote" if block.quoted else "p", words, class_=bullet)
        elif block.level > 1:
            yield el("h3", words)


def _coverage(coverage: voice.Coverage) -> Child:
    rows = (
        (
            row.situation,
            page.badge("covered", "good") if row.covered else page.badge("missing", "warn"),
            row.sentences,
            row.samples,
        )
        for row in coverage.rows
    )
    table = page.table(("Situation", "", "Sentences", "Samples"), rows, numeric=(2, 3))
    return table, (el("p", each, class_="soft") for each in coverage.requests)


def _words(document: text.Document, block: int) -> str:
    return document.text(document.blocks[block]).replace(text.OPAQUE, "…")


def _score(result: voice.Score, wanted: Sequence[str]) -> Html:
    document = result.document
    habits = [
        el("li", each.message, " ", el("span", each.advice, class_="soft"))
        for each in result.differences[:6]
    ]
    paragraphs = (
        el(
            "div",
            el("div", _words(document, each.block), class_="prose"),
            el(
                "div",
                layout.status(each.status),
                (el("p", el("small", habit.message)) for habit in each.differences[:2]),
            ),
            class_=f"mapped {each.status}",
        )
        for each in result.paragraphs
    )
    key = el("p", "Short paragraphs are not judged.", class_="soft")
    return page.join(
        el("p", layout.status(result.label), " ", el("strong", result.summary), class_="verdict"),
        el("p", result.scale),
        el("blockquote", document.quote(result.stuffed_at)) if result.stuffed_at else None,
        # The page's own caveat says this without a command-line flag.
        layout.notices(each for each in result.notes if "--impostors" not in each),
        page.section("Habits that differ most", el("ul", habits)) if habits else None,
        page.section("Paragraph by paragraph", key, paragraphs),
        page.section("Samples that this draft calls for", (el("p", each) for each in wanted))
        if wanted
        else None,
    )
