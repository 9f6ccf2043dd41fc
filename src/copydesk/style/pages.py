"""Reports as HTML. Each `*_html` is a fragment for any page that includes `stylesheet()`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.page import Html, el, webpage
from copydesk.style import report_blocks as blocks, score_blocks

if TYPE_CHECKING:
    from copydesk.style.comparison import Comparison
    from copydesk.style.gym.revisions import History
    from copydesk.style.gym.usage import Stats
    from copydesk.style.judging.orientation import Orientation
    from copydesk.style.results import Evaluation, Passage
    from copydesk.text import Document


@cache
def stylesheet() -> str:
    """What the fragments need beyond the shared stylesheet."""
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def categories_html(evaluation: Evaluation) -> Html:
    """What makes up the computed score, then what each category cost and was judged."""
    tables = score_blocks.breakdown(evaluation), score_blocks.categories(evaluation)
    return el("div", webpage.render(tables), class_="scores")


def orientation_html(orientation: Orientation) -> Html:
    return el("div", webpage.render(blocks.orientation(orientation)), class_="card")


def passages_html(
    document: Document, passages: Sequence[Passage], *, anchor: str | None = None, start: int = 1
) -> Html:
    """Violations with their fixes, or exemplary passages. `anchor` begins each item's id."""
    return webpage.render(blocks.passages(document, passages, anchor, start))


def comparison_html(comparison: Comparison) -> Html:
    """Both scores, then the difference on each principle."""
    return webpage.render(blocks.differences(comparison), level=3)


def history_html(history: History) -> Html:
    """A plot of the scores by revision, and the table behind it."""
    return webpage.render(blocks.revisions(history))


def heat_map_html(stats: Stats) -> Html:
    """How often the principles of each guide and category fired, when they were tried."""
    return webpage.render(blocks.heat_map(stats))


def evaluation_page(*evaluations: Evaluation) -> Html:
    """One self-contained page for one draft or several."""
    pages = (blocks.evaluation(each, f"d{number}") for number, each in enumerate(evaluations, 1))
    title = "" if len(evaluations) == 1 else "Style: several drafts"
    return webpage.document(*pages, title=title, css=stylesheet())


def comparison_page(comparison: Comparison) -> Html:
    return webpage.document(blocks.comparison(comparison), css=stylesheet())


def history_page(history: History) -> Html:
    return webpage.document(blocks.history(history), css=stylesheet())


def stats_page(stats: Stats) -> Html:
    return webpage.document(blocks.stats(stats), css=stylesheet())
