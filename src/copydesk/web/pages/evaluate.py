"""Evaluate: the draft, with every offline check's notes beside it, and a judge on request."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel
from starlette.responses import Response

from copydesk import page, review, style, voice
from copydesk.models import Client
from copydesk.page import Child, Html, el
from copydesk.review.notes import Note, Remark, underlined
from copydesk.review.run import review_draft
from copydesk.style.settings import Effort
from copydesk.text import OPAQUE, Document, Span
from copydesk.web import layout
from copydesk.web.drafts import Draft, Positions
from copydesk.web.jobs import JobResult, PageJob
from copydesk.web.layout import button, labelled, select
from copydesk.web.site import Site, ThisSite

router = APIRouter()

_FORMATS = {
    "markdown": ("Markdown", ".md"),
    "text": ("Plain text", ".txt"),
    "mdx": ("MDX", ".mdx"),
    "rst": ("reST", ".rst"),
    "html": ("HTML", ".html"),
    "latex": ("LaTeX", ".tex"),
    "asciidoc": ("AsciiDoc", ".adoc"),
    "notebook": ("Jupyter notebook", ".ipynb"),
    "docx": ("Word", ".docx"),
}
_KEYS = {
    "Esc": "from the text to its notes",
    "j k": "next and previous note",
    "a": "accept the fix",
    "d": "dismiss the note",
    "e": "edit the text there",
    "f": "accept every safe fix",
    "u": "undo (Ctrl+Z in the text)",
    "r": "redo (Ctrl+Shift+Z)",
    "Ctrl+O": "open a file",
    "Ctrl+S": "download",
}


class Checking(BaseModel):
    draft: Draft
    voice: str = ""


class Judging(Checking):
    model: str = ""
    effort: Effort | None = None


@router.get("/")
def show(site: ThisSite) -> Response:
    body = el("div", el("div", _toolbar(site), _sheet()), _panel(site), class_="desk")
    return layout.shell(
        site, "Evaluate", el("h1", "Evaluate", class_="unseen"), body, script="evaluate"
    )


@router.post("/api/check")
def check(site: ThisSite, asked: Checking) -> dict[str, Any]:
    document, positions = asked.draft.parse(), Positions(asked.draft)
    if not document.word_count:
        return {"words": 0, "notes": [], "checks": "", "summary": ""}
    with site.turn:
        result = review_draft(document, site.workspace(asked.voice))
    ran = (each for each in result.results if each.ran or each.is_gate)
    return {
        "words": document.word_count,
        "notes": [_note(note, document, positions) for note in result.notes],
        "checks": page.join(
            el("li", el("span", each.title), " ", layout.status(each.label), title=each.summary)
            for each in ran
        ),
        "summary": _summary(result, positions),
    }


@router.post("/api/style")
def judge(site: ThisSite, asked: Judging) -> dict[str, str]:
    document, positions = asked.draft.written(), Positions(asked.draft)
    linter = site.workspace(asked.voice).linter

    def work(job: PageJob, client: Client | None) -> JobResult:
        def oriented(about: style.Orientation, principles: tuple[style.Principle, ...]) -> None:
            job.show(page.join(_orientation(about), el("h3", "Scores so far")))
            job.tell(f"Judging {len(principles)} principles")

        def arrived(assessment: style.Assessment) -> None:
            if assessment.basis == "judged":
                job.show(_assessment(assessment))

        job.tell("Reading the draft")
        result = style.evaluate(
            document,
            client,
            project=site.project,
            overrides=style.Overrides(effort_level=asked.effort),
            linter=linter,
            record=True,
            on_orientation=oriented,
            on_principle=arrived,
        )
        judged = (each for each in result.violations if each.basis == "judged")
        notes = (Note(each.span, (Remark("style", each.finding, True),)) for each in judged)
        data = {
            "source": asked.draft.source,
            "notes": [_note(note, document, positions) for note in notes],
        }
        report = {"style.html": style.evaluation_page(result).encode()}
        return JobResult(_evaluation(result, job), data, report)

    return site.jobs.start(work, site.optional_model(asked.model), site.project)


def _note(note: Note, document: Document, positions: Positions) -> dict[str, Any]:
    """The note as `review --json` gives it, with where it lies in the browser's string."""
    fixes = (positions.fix(remark.finding) for remark in note.remarks)
    # A note about a whole paragraph hangs on its first word.
    start, first_word = note.span.start, document.quote(note.span).partition(" ")[0]
    return {
        **note.to_json(document),
        **positions.of(underlined(document, note) or Span(start, start + len(first_word))),
        "fix": next(filter(None, fixes), None),
    }


def _toolbar(site: Site) -> Html:
    names = voice.names(site.project)
    usual = site.workspace().voice_name
    voices = {"": f"{usual} (from settings)" if usual else "No voice"} | {
        n: f"Voice: {n}" for n in names
    }
    # Only a file can be in Word's format.
    formats = (
        el("option", label, value=format, data_suffix=suffix, disabled=format == "docx")
        for format, (label, suffix) in _FORMATS.items()
    )
    name = el("input", id="name", aria_label="The draft's name", spellcheck="false")
    return el(
        "div",
        name,
        el("select", formats, name="format", aria_label="Format"),
        el(
            "label", el("span", "Voice", class_="unseen"), select("voice", voices), hidden=not names
        ),
        el(
            "span",
            button("New", id="new"),
            button("Open", id="open"),
            button("Undo", id="undo"),
            button("Redo", id="redo"),
            button("Download", id="download", main=True),
            class_="tools",
        ),
        el("input", type="file", id="file", accept=layout.DRAFT_FILES, hidden=True),
        class_="toolbar",
    )


def _sheet() -> Html:
    editor = el(
        "div",
        el("div", id="marks", aria_hidden="true"),
        el(
            "textarea",
            id="draft",
            aria_label="Draft",
            readonly=True,
            autocomplete="off",
            placeholder="Paste a draft, or start typing.",
        ),
        class_="editor",
    )
    welcome = el(
        "div",
        el("p", "Or drop a file here: Markdown, Word, plain text, HTML, reST or LaTeX."),
        button("Try a sample", id="sample"),
        id="welcome",
        hidden=True,
    )
    return el("div", editor, welcome, id="sheet")


def _panel(site: Site) -> Html:
    views = {"notes": _notes(), "summary": el("div", id="summary"), "style": _style(site)}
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
        el(
            "footer",
            page.details("Keys", el("dl", keys, class_="keys")),
            el("span", id="words", role="status"),
        ),
        class_="panel",
    )


def _notes() -> Child:
    return (
        el("p", id="problem", class_="notice", role="alert", hidden=True),
        el(
            "div",
            button("", id="fix-all", hidden=True),
            button("", id="restore", hidden=True),
            class_="bulk",
        ),
        el("ol", id="notes", aria_label="Notes"),
        el("div", id="no-notes", class_="empty"),
    )


def _style(site: Site) -> Child:
    efforts = {"": "By length"} | {each: each.title() for each in style.EFFORTS}
    about = "Score the draft against the classic style guides. Each run joins its history."
    return (
        el("p", about, class_="soft"),
        el(
            "form",
            layout.model_choice(site, "None: computed scores only"),
            labelled("Effort", select("effort", efforts)) if site.models else None,
            button("Score the style", main=True),
            id="judge",
            class_="bar",
        ),
        layout.without_model(site, "Most principles need a model to judge them."),
        el("div", id="judge-result", class_="result"),
    )


def _summary(result: review.Review, positions: Positions) -> Html:
    def priority(each: review.Priority) -> Html:
        lines = {result.document.position(span.start)[0]: span for span in each.places}
        jumps = (
            el("button", f"line {line}", class_="link", data_start=at["start"], data_end=at["end"])
            for line, span in lines.items()
            if (at := positions.of(span))
        )
        return el(
            "li",
            (page.badge("fails", "bad"), " ") if each.fails else None,
            el("strong", each.problem.replace(OPAQUE, "…")),
            el("p", each.advice, " ", jumps, class_="soft"),
        )

    first = el("ol", map(priority, result.priorities), class_="priorities")
    checks = (
        el("p", el("strong", each.title), " ", layout.status(each.label), el("br"), each.summary)
        for each in result.results
        if each.check != "voice" or result.author  # Without a voice, its hint names a flag.
    )
    unjudged = f"Unjudged: {'; '.join(result.unjudged)}." if result.unjudged else None
    return page.join(
        el("h3", "What to change first"),
        first if result.priorities else el("p", "Nothing stands out."),
        el("h3", "Checks"),
        checks,
        unjudged and el("p", unjudged),
        (el("p", each, class_="soft") for each in (*result.document.notices, *result.notices)),
    )


def _orientation(about: style.Orientation) -> Html:
    return page.join(el("h3", "Orientation"), style.orientation_html(about))


def _assessment(each: style.Assessment) -> Html:
    score = each.verdict.replace("_", " ")
    figure = score if each.score is None else page.meter(each.score / 10, f"{each.score:.1f}")
    return el(
        "p", el("span", each.principle.name, title=each.principle.rule), figure, class_="score"
    )


def _evaluation(result: style.Evaluation, job: PageJob) -> Html:
    counts = result.coverage
    scores = {"computed": result.computed_score, "judged": result.judged_score}
    tiles = (
        page.tile(
            basis.title(),
            "–" if score is None else f"{score:.1f}",
            f"of 10, on {counts[basis]} principles",
        )
        for basis, score in scores.items()
    )
    judged = sorted(result.judged, key=lambda each: 11 if each.score is None else each.score)
    praise = style.passages_html(result.document, result.exemplary)
    return page.join(
        page.tiles(tiles),
        el(
            "p",
            f"{counts['unjudged']} of {counts['selected']} principles are unjudged.",
            class_="soft",
        ),
        layout.notices(result.notices),
        _orientation(result.orientation),
        (el("h3", "Judged principles"), map(_assessment, judged)) if judged else None,
        el("h3", "Categories"),
        style.categories_html(result),
        (el("h3", "Done well"), praise) if result.exemplary else None,
        el("p", layout.download("Download the report", job.id, "style.html")),
    )
