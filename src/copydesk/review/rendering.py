"""A review as one self-contained page."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk import page, style
from copydesk.page import Child, Html, Series, el
from copydesk.review.margin import line_of, link_to, marked_up
from copydesk.review.priorities import Priority
from copydesk.review.report import Outcome, Review

if TYPE_CHECKING:
    from copydesk import critic, lint, voice, writer

_TONES: dict[str, page.Tone] = {
    **dict.fromkeys(("passed", "alike", "holds", "PASS", "answered"), "good"),
    **dict.fromkeys(("failed", "unlike", "stuffed", "slips", "FAIL", "missed"), "bad"),
    "NOTE": "warn",
}
_LENGTHS = (5, 10, 15, 20, 25, 30, 40)
_MOST_ROWS = 60
_HERE = Path(__file__).parent


def to_html(review: Review) -> Html:
    document = review.document
    sections = {
        "first": ("What to change first", _priorities(review)),
        "draft": ("The draft", _draft(review)),
        "voice": ("Voice", review.voice and review.author and _voice(review.voice, review.author)),
        "tells": ("Tells", _tells(review.lint)),
        "critic": ("Constitution", review.critic and _critic(review.critic)),
        "evidence": ("Evidence", review.evidence and _evidence(review.evidence)),
        "language": ("Language", _language(review.style)),
        "comparison": (
            "Comparison",
            review.comparison and style.comparison_html(review.comparison),
        ),
    }
    shown = {name: (title, body) for name, (title, body) in sections.items() if body}
    links = (el("a", title, href=f"#{name}") for name, (title, _) in shown.items())
    return page.whole(
        f"Review of {document.name}",
        page.masthead("review", Path(document.name).name, review.summary),
        el("nav", links, aria_label="Sections"),
        page.tiles(map(_tile, review.outcomes)),
        (el("p", each, class_="soft") for each in (*document.notices, *review.notices)),
        (page.section(title, body, id=name) for name, (title, body) in shown.items()),
        css=style.stylesheet() + (_HERE / "review.css").read_text(encoding="utf-8"),
        script=(_HERE / "review.js").read_text(encoding="utf-8"),
    )


def _badge(status: str) -> Html:
    return page.badge(status.lower(), _TONES.get(status, "plain"))


def _tile(outcome: Outcome) -> Html:
    status = _badge(outcome.status) if outcome.status in _TONES else outcome.status
    return page.tile(f"{outcome.title} · {outcome.kind}", status, outcome.summary)


def _priorities(review: Review) -> Child:
    def item(each: Priority) -> Html:
        lines = {line_of(review.document, span): span for span in each.places}
        return el(
            "li",
            (page.badge("fails", "bad"), " ") if each.fails else None,
            el("strong", each.problem),
            f" {each.advice} ",
            el("small", (link_to(review.document, span) for span in lines.values())),
        )

    if not review.priorities:
        return el("p", "Nothing stands out.")
    return el("ol", map(item, review.priorities), class_="priorities")


def _draft(review: Review) -> Child:
    keys = (
        "Press ",
        el("kbd", "j"),
        " for the next note and ",
        el("kbd", "k"),
        " for the one before.",
    )
    return el("p", keys, class_="soft") if review.notes else None, marked_up(review)


def _tells(report: lint.Report) -> Child:
    rows = [
        (
            (el("strong", habit.title), el("br"), el("small", ", ".join(habit.examples))),
            f"{habit.value:.3g} {habit.unit}".replace(" %", "%"),
            f"{habit.usual:.3g}",
            page.meter(min(1, habit.points / report.threshold), f"{habit.points:.1f}"),
        )
        for habit in report.habits
    ]
    header = ("Habit", "This draft", "People's prose", "Points")
    return (
        el("p", _badge(report.status), " ", report.summary, "."),
        page.table(header, rows, numeric=(1, 2, 3)) if rows else None,
        el(
            "p",
            "These are habits that a reader notices. They do not show who wrote a text.",
            class_="soft",
        ),
    )


def _voice(score: voice.Score, author: voice.Voice) -> Child:
    differences = (
        el("li", each.message, " ", el("span", each.advice, class_="soft"))
        for each in score.differences[:6]
    )
    labels = [f"{low + 1}–{high}" for low, high in zip((0, *_LENGTHS), _LENGTHS, strict=False)]
    rhythm = page.bar_plot(
        "Sentence rhythm: share of sentences by length in words",
        [*labels, f"{_LENGTHS[-1] + 1}+"],
        [
            Series("this draft", _shares(score.sentence_lengths)),
            Series("the author", _shares(author.sentence_lengths)),
        ],
        percent=True,
    )
    habits = el("ul", differences) if score.differences else el("p", "None differs noticeably.")
    figures = f"Likeness {score.likeness:.2f} (higher is more alike), "
    figures += f"composite {score.composite:.2f} (lower is closer)."
    return (
        el("p", _badge(score.verdict), f" {score.summary} {figures} {score.standing}"),
        el("div", el("div", el("h3", "Habits that differ most"), habits), rhythm, class_="columns"),
        _voice_map(score),
    )


def _shares(lengths: Sequence[int]) -> list[float]:
    counts = Counter(bisect_left(_LENGTHS, length) for length in lengths)
    return [counts[index] / max(1, len(lengths)) for index in range(len(_LENGTHS) + 1)]


def _voice_map(score: voice.Score) -> Child:
    document = score.document
    judged = [each for each in score.paragraphs if each.deviation is not None]
    rows = [
        (
            link_to(document, each.span),
            _badge(each.status),
            f"{each.deviation:+.1f}",
            el("q", " ".join(document.text(document.blocks[each.block]).split()[:12]), "…"),
        )
        for each in judged
        if each.slips or len(judged) <= _MOST_ROWS
    ]
    if not rows:
        return None
    return (
        el("h3", "Voice map"),
        el("p", "0 is typical of the author. Short paragraphs are not judged.", class_="soft"),
        page.table(("Paragraph", "Voice", "Deviation", "Opens with"), rows, numeric=(2,)),
    )


def _critic(report: critic.CriticReport) -> Child:
    rows = ((each.name, _badge(each.verdict), each.summary) for each in report.dimensions)
    return page.table(("Dimension", "Verdict", "Why"), rows)


def _evidence(checked: writer.Verification) -> Child:
    parts = [(each.question, _badge(each.status)) for each in checked.parts]
    faults = [
        (link_to(checked.document, each.span), "defect" if each.certain else "doubt", each.message)
        for each in (*checked.defects, *checked.open_doubts)
    ]
    return (
        page.table(("Where", "Kind", "What"), faults) if faults else el("p", "No defect or doubt."),
        page.table(("Part of the question", "Standing"), parts) if parts else None,
    )


def _language(evaluation: style.Evaluation) -> Child:
    exemplary = style.passages_html(evaluation.document, evaluation.exemplary)
    return (
        el("p", evaluation.summary),
        style.categories_html(evaluation),
        (el("h3", "Exemplary passages"), exemplary) if evaluation.exemplary else None,
        page.details("How the draft was read", style.orientation_html(evaluation.orientation)),
    )
