"""A review as report blocks: for a terminal, or as one self-contained page."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path

from copydesk import style
from copydesk.page import Html, blocks as b, el, webpage
from copydesk.review.margin import line_of, link_to, marked_up
from copydesk.review.notes import Note
from copydesk.review.protocol import Priority, Result
from copydesk.review.report import Review
from copydesk.text import OPAQUE, Document, Span
from copydesk.text.phrasing import one_line

_NOTES = 10
_BRIEF = 3
_LONGEST_QUOTE = 60
_HERE = Path(__file__).parent


def to_blocks(review: Review, *, every_note: bool = False) -> b.Page:
    """What a terminal shows of one draft."""
    rows = ((each.title, _status(each), each.summary) for each in review.results)
    return b.Page(
        "review",
        review.document.name,
        review.summary,
        _opening(review),
        b.Table(("", "", ""), rows),
        (b.Line(b.soft(each)) for each in review.notices),
        b.Group("What to change first", _priorities(review.document, review.priorities)),
        b.Group(
            "Notes" if every_note else "Notes, the most useful first", _notes(review, every_note)
        ),
    )


def in_brief(review: Review) -> b.Content:
    """What a terminal shows of one draft among many."""
    title = b.Line(b.strong(review.document.name), f": {review.summary}")
    return title, _priorities(review.document, review.priorities[:_BRIEF])


def to_html(review: Review) -> Html:
    document = review.document
    keys = ("Press ", el("kbd", "j"), " for the next note and ", el("kbd", "k"), " to go back.")
    hint = el("p", keys, class_="soft") if review.notes else None
    first = _priorities(document, review.priorities) or "Nothing stands out."
    draft = b.PageOnly(lambda: (hint, marked_up(document, review.notes)))
    groups = [
        b.Group("What to change first", first, id="first"),
        b.Group("The draft", draft, id="draft"),
        *(b.Group(r.title, r.section(), id=r.check) for r in review.results if r.section),
    ]
    links = [el("a", webpage.text(each.title), href=f"#{each.id}") for each in groups if each]
    tiles = (
        (f"{each.title} · {outcome.kind}", _status(each), each.summary)
        for each, outcome in zip(review.results, review.outcomes, strict=True)
    )
    report = b.Page(
        "review",
        Path(document.name).name,
        review.summary,
        b.PageOnly(lambda: el("nav", links, aria_label="Sections")),
        _opening(review),
        b.Tiles(tiles),
        (b.Line(b.soft(each)) for each in (*document.notices, *review.notices)),
        groups,
    )
    return webpage.document(
        report,
        title=f"Review of {document.name}",
        css=style.stylesheet() + (_HERE / "review.css").read_text(encoding="utf-8"),
        script=(_HERE / "review.js").read_text(encoding="utf-8"),
    )


def index_html(summary: str, pages: Mapping[str, Review], errors: Iterable[str]) -> Html:
    """A page that links to each review's page, by its address."""
    rows = (
        (
            b.Link(each.document.name, address),
            b.Badge("passed" if each.passed else "failed" if each.failed else "not checked"),
            each.summary,
        )
        for address, each in pages.items()
    )
    table = b.Table(("Draft", "Gates", "Summary"), rows)
    return webpage.document(b.Page("review", "Drafts", summary, map(b.Notice, errors), table))


def _status(result: Result) -> b.Inline:
    """A figure is plain, and a verdict is a badge."""
    return result.label if result.label[0].isdigit() else b.Badge(result.label)


def _opening(review: Review) -> b.Content:
    sentences = (
        b.Line(each.message, " (", link_to(review.document, each.span), ")")
        for each in review.opening
    )
    return b.Group("Editor's note", sentences, id="opening")


def _priorities(document: Document, priorities: Iterable[Priority]) -> b.Bullets:
    def bullet(each: Priority) -> b.Bullet:
        fails = (b.Badge("Fails:", "bad"), " ") if each.fails else None
        problem = b.strong(each.problem.replace(OPAQUE, "…"))
        where = _lines(document, each.places)
        space = " " * bool(each.advice and where)
        return b.Bullet((fails, problem), b.Line(b.advice(each.advice), space, where))

    return b.Bullets(map(bullet, priorities), start=1)


def _lines(document: Document, spans: Iterable[Span]) -> list[b.Inline]:
    """“Lines 3, 7.”, with each number a link."""
    links = {line_of(document, span): link_to(document, span).href for span in spans}
    numbers = [part for line, href in links.items() for part in (", ", b.Link(str(line), href))]
    return ["Lines " if len(links) > 1 else "Line ", *numbers[1:], "."] if links else []


def _notes(review: Review, every_note: bool) -> b.Content:
    best = [note for note in review.ranked_notes if not note.is_doubtful]
    shown = review.notes if every_note else best[:_NOTES]
    hidden = len(review.notes) - len(shown)
    return (
        b.Table(("", "", ""), (row for note in shown for row in _rows(review.document, note))),
        f"{hidden} more: add --all, or --html FILE to see them in place." if hidden else None,
    )


def _rows(document: Document, note: Note) -> list[tuple[b.Text, b.Text, b.Text]]:
    lines: list[b.Text] = [
        (message.replace(OPAQUE, "…"), b.soft(f" [{', '.join(each.label for each in alike)}]"))
        for message, alike in note.messages.items()
    ]
    quote = " ".join(document.quote(note.span).split())
    if quote not in note.remarks[0].finding.message:
        lines.insert(0, f"“{one_line(quote, _LONGEST_QUOTE)}”")
    place = "{}:{}".format(*document.position(note.span.start))
    return [(place, b.Badge(note.level), lines[0]), *(("", "", each) for each in lines[1:])]
