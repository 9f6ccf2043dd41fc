"""A trial's results in full for Markdown and a page, and in brief for a terminal."""

from __future__ import annotations

from copydesk import page
from copydesk.page import blocks as b, markdown, webpage
from copydesk.text import counted
from copydesk.trial.outcomes import CellResult, Comparison, Outcomes
from copydesk.trial.rules import name_seeds
from copydesk.trial.tables import FigureTable, computed, tables

_MET = {True: "met", False: "not met", None: "unknown"}
_CSS = """
.card ul { padding: 0; list-style: none; }
section td:first-child { min-width: 8rem; font-weight: 600; }
th.num { white-space: normal; }
details td { min-width: 11rem; }
"""
_BAR = 40
_MOST_COLUMNS = 6


def to_markdown(results: Outcomes) -> str:
    return markdown.render(_in_full(results))


def to_html(results: Outcomes) -> str:
    return webpage.document(_in_full(results), title=results.frozen.plan.question, css=_CSS)


def after_run(results: Outcomes) -> b.Content:
    measures = results.frozen.plan.measures
    groups = (b.Group(c.title, _narrow(computed(c, measures))) for c in results.comparisons)
    return groups, _ending(results)


def after_decision(results: Outcomes) -> b.Content:
    plan = results.frozen.plan
    groups = (
        b.Group(
            f"{each.title}: {each.summary}",
            b.Bullets(
                b.Bullet([_verdict(cell), f". {cell.ruling.reason}"], _rules(cell, met=False))
                for cell in _rivals(each)
            ),
            _narrow(next(tables(each, plan.measures))),
        )
        for each in results.comparisons
    )
    return b.Page("trial", plan.question, None, results.provenance, groups, _ending(results))


def _narrow(table: FigureTable) -> b.Table:
    """A table with many measures is turned on its side, to fit a terminal."""
    rows = [table.header, *table.rows]
    header, *body = zip(*rows, strict=True) if len(table.header) > _MOST_COLUMNS else rows
    return b.Table(header, body, numeric=range(1, len(header)))


def _ending(results: Outcomes) -> b.Content:
    return (
        (b.Notice(f"Deviation, {each}") for each in results.frozen.deviations),
        map(b.Notice, results.notes),
        (f"Next: {step}" for step in results.next_steps),
    )


def _in_full(results: Outcomes) -> b.Page:
    plan = results.frozen.plan
    return b.Page(
        "trial",
        plan.question,
        " ".join(f"{each.title}: {each.summary}" for each in results.comparisons),
        (b.Notice if results.model_labelled else b.Line)(results.provenance),
        b.Group("Next", b.Bullets(results.next_steps)),
        (_comparison(each, results) for each in results.comparisons),
        b.Group("Notes", b.Bullets(results.notes)),
        b.Group("Deviations", b.Bullets(map(str, results.frozen.deviations)) or "None."),
        b.Group("Method", b.Bullets(_method(results))),
        b.Group(
            "Labelling key",
            f"The examples refer to this evidence: {plan.key.evidence}",
            b.Details("The labels", b.Table(["Label", "Definition", "Example"], plan.key.rows())),
        ),
    )


def _comparison(comparison: Comparison, results: Outcomes) -> b.Group:
    plan = results.frozen.plan
    rates = ((cell.marked, cell.figures.rate) for cell in comparison.cells)
    estimates = [page.Estimate(n, r.value, *r.interval) for n, r in rates if r.value is not None]
    title, limit = "Defect rate, with Wilson 95% intervals", float(plan.rules.limit)
    plot = b.PageOnly(
        lambda: page.interval_plot(title, estimates, reference=("threshold", limit), percent=True),
        b.Verbatim(_text_plot(estimates, limit), "text"),
    )
    cards = (b.Card(_verdict(c), c.ruling.reason, _rules(c)) for c in _rivals(comparison))
    return b.Group(
        comparison.title,
        plot if estimates else None,
        b.Columns(*cards),
        (
            b.Group(title, b.Line(b.soft(about)), b.Table(head, rows, numeric=range(1, len(head))))
            for title, about, head, rows in tables(comparison, plan.measures)
        ),
    )


def _rivals(comparison: Comparison) -> list[CellResult]:
    return [cell for cell in comparison.cells if cell.verdict != "baseline"]


def _verdict(cell: CellResult) -> b.Text:
    return f"{cell.marked}: ", b.Badge(cell.verdict + " (provisional)" * cell.ruling.provisional)


def _rules(cell: CellResult, *, met: bool = True) -> b.Bullets:
    """Without `met`, only the rules that it does not meet."""
    return b.Bullets(
        (b.Badge(_MET[rule.passed]), f" Rule {rule.number}, {rule.name}: {rule.detail}.")
        for rule in cell.ruling.rules
        if met or not rule.passed
    )


def _text_plot(estimates: list[page.Estimate], threshold: float) -> str:
    def column(share: float) -> int:
        return round(share * _BAR)

    lines = [f"0%{'100%':>{_BAR - 1}}  o rate, = 95% interval, | threshold"]
    for label, value, low, high in estimates:
        marks = ["=" if column(low) <= at <= column(high) else "." for at in range(_BAR + 1)]
        marks[column(threshold)] = "|"
        marks[column(value)] = "o"
        lines.append(f"{''.join(marks)}  {label}")
    return "\n".join(lines)


def _method(results: Outcomes) -> list[str]:
    frozen = results.frozen
    plan = frozen.plan
    return [
        f"Frozen at {frozen.at} by copydesk {frozen.copydesk}, with the SHA-256 {frozen.hash}.",
        f"{counted(len(plan.inputs), 'input')} ({', '.join(plan.inputs)}); "
        f"{name_seeds(plan.seeds)}.",
        *(
            f"{arm.name}{' (post hoc)' * frozen.is_post_hoc(arm.name)} is {arm.description}"
            for arm in plan.arms
        ),
        f"The baseline is {plan.rules.baseline}, and the threshold {plan.rules.threshold}.",
        "A unit is one model-written sentence or table row. Quotes enter no denominator.",
        "Intervals are Wilson's, over units. Units of one report are not independent, so the "
        "true uncertainty is wider.",
        "Among passing arms the lowest rate wins. Ties go to the lower fallback share, then to "
        "seconds.",
        "These results change no default.",
    ]
