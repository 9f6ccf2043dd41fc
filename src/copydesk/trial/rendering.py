"""The results as Markdown and as a self-contained page."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from copydesk import page
from copydesk.page import Child, el, markdown
from copydesk.text import counted
from copydesk.trial.results import CellResult, Comparison, Results
from copydesk.trial.rules import Rule, name_seeds
from copydesk.trial.tables import Table, tables, verdict_of

_TONES: dict[str, page.Tone] = {"pass": "good", "discard": "bad", "undecided": "warn"}
_MET: dict[bool | None, tuple[str, page.Tone]] = {
    True: ("met", "good"),
    False: ("not met", "bad"),
    None: ("unknown", "warn"),
}
_CSS = """
.verdicts h3 { margin: 0 0 .3rem; }
.verdicts ul { padding: 0; list-style: none; }
.verdicts li { margin: .35rem 0; }
.verdicts { gap: 0 .8rem; }
.figures td:first-child { min-width: 8rem; font-weight: 600; }
.figures th.num { white-space: normal; }
.key td { min-width: 11rem; }
.method { overflow-wrap: anywhere; }
"""
_BAR = 40


def to_markdown(results: Results) -> str:
    return "\n\n".join(_blocks(results)) + "\n"


def _blocks(results: Results) -> Iterator[str]:
    plan, escape = results.frozen.plan, markdown.escape
    yield f"# {escape(plan.question)}"
    yield escape(results.provenance)
    yield from _listed("Next", results.next_steps)
    for comparison in results.comparisons:
        yield f"## {escape(comparison.title)}"
        yield f"**{escape(comparison.summary)}**"
        for cell in _rivals(comparison):
            said = escape(f"{cell.marked}: {verdict_of(cell)}. {cell.ruling.reason}")
            rules = (f"  - {_MET[r.passed][0]}: {escape(_rule(r))}" for r in cell.ruling.rules)
            yield "\n".join([f"- {said}", *rules])
        if estimates := _estimates(comparison):
            yield markdown.fenced(_text_plot(estimates, float(plan.rules.limit)), "text")
        for table in tables(comparison, plan.measures):
            yield f"### {table.title}"
            yield table.caption
            yield markdown.table(table.header, table.rows)
    yield from _listed("Notes", results.notes)
    yield from _listed("Deviations", _deviations(results))
    yield from _listed("Method", _method(results))
    key = _key(results)
    yield from (f"## {key.title}", escape(key.caption), markdown.table(key.header, key.rows))


def _listed(title: str, lines: Iterable[str]) -> Iterator[str]:
    if items := [f"- {markdown.escape(line)}" for line in lines]:
        yield from (f"## {title}", "\n".join(items))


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


def to_html(results: Results) -> str:
    plan, key = results.frozen.plan, _key(results)
    summaries = (f"{each.title}: {each.summary} " for each in results.comparisons)
    return page.whole(
        plan.question,
        page.masthead("trial", plan.question, *summaries),
        el("p", results.provenance, class_="notice" if results.model_labelled else "soft"),
        _section("Next", results.next_steps),
        (_comparison(each, results) for each in results.comparisons),
        _section("Notes", results.notes),
        _section("Deviations", _deviations(results)),
        _section("Method", _method(results)),
        page.details(
            key.title,
            el("p", key.caption),
            el("div", page.table(key.header, key.rows), class_="key"),
        ),
        css=_CSS,
    )


def _section(title: str, lines: Iterable[str]) -> Child:
    items = [el("li", line) for line in lines]
    return page.section(title, el("ul", items, class_="method")) if items else None


def _comparison(comparison: Comparison, results: Results) -> Child:
    plan, estimates = results.frozen.plan, _estimates(comparison)
    plot = page.interval_plot(
        "Defect rate, with Wilson 95% intervals",
        estimates,
        reference=("threshold", float(plan.rules.limit)),
        percent=True,
    )
    return page.section(
        comparison.title,
        plot if estimates else None,
        el("div", map(_card, _rivals(comparison)), class_="columns verdicts"),
        map(_table, tables(comparison, plan.measures)),
    )


def _card(cell: CellResult) -> Child:
    rules = (el("li", page.badge(*_MET[r.passed]), " ", _rule(r)) for r in cell.ruling.rules)
    return el(
        "div",
        el("h3", cell.marked, " ", page.badge(verdict_of(cell), _TONES[cell.verdict])),
        el("p", cell.ruling.reason),
        el("ul", rules) if cell.ruling.rules else None,
        class_="card",
    )


def _table(table: Table) -> Child:
    grid = page.table(table.header, table.rows, numeric=range(1, len(table.header)))
    caption = el("p", table.caption, class_="soft")
    return el("div", el("h3", table.title), caption, grid, class_="figures")


def _rivals(comparison: Comparison) -> list[CellResult]:
    return [cell for cell in comparison.cells if cell.verdict != "baseline"]


def _rule(rule: Rule) -> str:
    return f"Rule {rule.number}, {rule.name}: {rule.detail}."


def _estimates(comparison: Comparison) -> list[page.Estimate]:
    rates = ((cell.marked, cell.figures.rate) for cell in comparison.cells)
    return [page.Estimate(name, r.value, *r.interval) for name, r in rates if r.value is not None]


def _deviations(results: Results) -> list[str]:
    return [str(each) for each in results.frozen.deviations] or ["None."]


def _method(results: Results) -> list[str]:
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


def _key(results: Results) -> Table:
    key = results.frozen.plan.key
    caption = f"The examples refer to this evidence: {key.evidence}"
    return Table(
        "Labelling key", caption, ["Label", "Definition", "Example"], [*map(list, key.rows())]
    )
