"""Where a draft's scores come from, in tables whose figures add up."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence

from copydesk.page import blocks as b
from copydesk.style.detectors.report import CraftTerm
from copydesk.style.results import CategoryScore, Evaluation, shown
from copydesk.text import OPAQUE, Document, counted
from copydesk.text.phrasing import one_line

_MOST_TERMS, _MOST_LINES = 8, 5
_LEAST_PRINCIPLES = 3
"""A category's judged score is not shown on fewer."""
_HABITS = "tell habits"


def breakdown(result: Evaluation) -> b.Content:
    """From 10 down to the computed score, with the places that cost it."""
    if result.computed_score is None or not result.costs:
        return None
    first = [each for each in result.costs[:_MOST_TERMS] if each[1] >= 0.05]
    rest = [cost for _, cost in result.costs[len(first) :]]
    *tenths, remainder = _tenths([*(cost for _, cost in first), sum(rest)], result.computed_score)
    rows: list[list[b.Text]] = [["10.0", "Full marks, less:", ""]]
    for (term, _), cost in zip(first, tenths, strict=True):
        rows.append([_less(cost), _title(term), _where(result.document, term)])
    if rest:
        rows.append([_less(remainder), counted(len(rest), "smaller cost"), ""])
    rows.append([b.strong(shown(result.computed_score)), b.strong("Computed score"), ""])
    return b.Table(["Score", "Cause", "Where"], rows, numeric=[0])


def categories(result: Evaluation) -> b.Table:
    """A category in which code found nothing has cost nothing, which is not a score of 10."""
    category_of = {each.id: each.category for each in (*result.principles, *result.skipped)}
    costs: dict[str, float] = defaultdict(float)
    for term, cost in result.costs:
        costs[category_of[term.id] if term.kind == "principle" else _HABITS] += cost
    tenths = dict(zip(costs, _tenths([*costs.values()], result.computed_score or 0), strict=True))
    selected = {each.category: each for each in result.categories}
    rows = []
    for name in {**selected, **costs}:
        each = selected.get(name)
        checked = name in costs or (each and each.computed_count)
        judged = [_judged(each)] if result.judge else []
        cost_shown = _less(tenths.get(name, 0)) if checked else "–"
        rows.append([name, cost_shown, *judged, each.unjudged if each else "–"])
    header = ["Category", "Computed cost", *["Judged"] * bool(result.judge), "Principles unjudged"]
    return b.Table(header, rows, numeric=[1, len(header) - 1])


def _tenths(costs: Sequence[float], score: float) -> list[int]:
    """Costs in tenths, rounded so that with the score as it is printed they come to 10."""
    tenths = [math.floor(10 * each) for each in costs]
    short = 100 - round(10 * float(shown(score))) - sum(tenths)
    for index in sorted(range(len(costs)), key=lambda i: tenths[i] - 10 * costs[i])[:short]:
        tenths[index] += 1
    return tenths


def _less(tenths: int) -> str:
    return f"−{tenths / 10:.1f}" if tenths else "0.0"


def _title(term: CraftTerm) -> b.Text:
    title = term.title[:1].upper() + term.title[1:]
    return title, b.soft(f" [{term.id if term.kind == 'principle' else 'tell habit'}]")


def _where(document: Document, term: CraftTerm) -> str:
    if not term.places:
        return f"throughout: {term.value:.3g} {term.unit}. {term.advice}".replace(" %", "%")
    lines = list(dict.fromkeys(document.position(each.start)[0] for each in term.places))
    more = f" and {len(lines) - _MOST_LINES} more" if lines[_MOST_LINES:] else ""
    start, end = document.prose_range(term.places[0])
    example = one_line(document.prose[start:end].replace(OPAQUE, "…"), 30)
    listed = ", ".join(map(str, lines[:_MOST_LINES]))
    return f"“{example}”: line{'s' * (len(lines) > 1)} {listed}{more}"


def _judged(category: CategoryScore | None) -> b.Text:
    if category is None or category.judged is None:
        return "–"
    basis = counted(category.judged_count, "principle")
    if category.judged_count < _LEAST_PRINCIPLES:
        return b.soft(f"only {basis} scored")
    return b.Meter(f"{shown(category.judged):>4}", category.judged / 10), b.soft(f" on {basis}")
