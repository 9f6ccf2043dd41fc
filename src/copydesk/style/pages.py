"""Reports as HTML. Each `*_html` is a fragment for any page that includes `stylesheet()`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk import page
from copydesk.page import Child, Highlight, Html, Series, el
from copydesk.style.results import Evaluation, Passage, shown
from copydesk.text import OPAQUE, Document, counted

if TYPE_CHECKING:
    from copydesk.stats import Rate
    from copydesk.style.comparing import Comparison, Difference
    from copydesk.style.gym.revisions import History
    from copydesk.style.gym.usage import PrincipleUse, Stats
    from copydesk.style.judging.orientation import Orientation

_FIRST_FIXES = 12


@cache
def stylesheet() -> str:
    """What the fragments need beyond the shared stylesheet."""
    return Path(__file__).with_name("style.css").read_text(encoding="utf-8")


def categories_html(evaluation: Evaluation) -> Html:
    """Each category's computed and judged score, and how many principles each rests on."""
    judged = evaluation.judge is not None
    rows = (
        [
            each.category,
            _score(each.computed, each.computed_count),
            *([_score(each.judged, each.judged_count)] if judged else []),
            each.unjudged,
        ]
        for each in evaluation.categories
    )
    header = ["Category", "Computed", *["Judged"] * judged, "Unjudged"]
    return el("div", page.table(header, rows, numeric=[len(header) - 1]), class_="scores")


def orientation_html(orientation: Orientation) -> Html:
    guides = "; ".join(
        f"{id} ({', '.join(has) if len(has) < 5 else f'{len(has)} categories'})"
        for id, has in orientation.relevant_guides.items()
    )
    rows = {
        "Read as": orientation.summary,
        "Concerns": ", ".join(orientation.primary_concerns),
        "Guides": guides,
        "Skipped": ", ".join(orientation.skip_categories) or "no category",
        "Why": orientation.rationale,
        "Oriented by": orientation.source,
    }
    lines = (el("p", el("strong", f"{label}: "), value) for label, value in rows.items())
    return el("div", lines, class_="card")


def passages_html(
    document: Document, passages: Sequence[Passage], *, anchor: str | None = None, start: int = 1
) -> Html:
    """Violations with their fixes, or exemplary passages. `anchor` begins each item's id."""
    items = (
        el(
            "li",
            _passage(document, each, f"{anchor}-{n}" if anchor else None),
            id=anchor and f"{anchor}-{n}",
        )
        for n, each in enumerate(passages, start)
    )
    return el("ol", items, class_="passages", start=start)


def comparison_html(comparison: Comparison) -> Html:
    """Both scores, then the difference on each principle."""
    kinds = {"computed": comparison.computed, "judged": comparison.judged}
    tiles = (
        page.tile(
            f"{basis.title()}: B less A",
            shown(scores.difference, signed=True),
            f"A {scores.a:.2f}, B {scores.b:.2f}",
        )
        for basis, scores in kinds.items()
        if scores.difference is not None
    )
    parts: list[Child] = [page.tiles(tiles)]
    for basis in reversed(kinds):
        if rows := [row for row in comparison.differences if row.basis == basis]:
            moved = [row for row in rows if row.scores.difference]
            level = [row for row in rows if not row.scores.difference]
            parts += (
                el("h3", f"{basis.title()} principles"),
                _differences(moved) if moved else el("p", "None differs."),
                page.details(f"{len(level)} tied or unscored", _differences(level))
                if level
                else None,
            )
    return page.join(parts)


def history_html(history: History) -> Html:
    """A plot of the scores by revision, and the table behind it."""
    if not history.revisions:
        return el("p", "This draft has not been evaluated yet.")
    entries = [each.entry for each in history.revisions]
    series = [
        Series(name, values)
        for name, values in (
            ("Computed", [entry.computed for entry in entries]),
            ("Judged", [entry.judged for entry in entries]),
        )
        if any(value is not None for value in values)
    ]
    title = f"{series[0].name} score" if len(series) == 1 else "Scores"
    labels = [str(each.number) for each in history.revisions]
    rows = (
        [
            each.number,
            shown(each.entry.computed),
            shown(each.computed_change, signed=True),
            shown(each.entry.judged),
            shown(each.judged_change, signed=True),
            f"{each.entry.words:,}",
            each.entry.time[:16].replace("T", " "),
            each.entry.judge
            and f"{each.entry.judge}, {counted(len(each.entry.scores), 'principle')}",
        ]
        for each in history.revisions
    )
    header = ["No.", "Computed", "Change", "Judged", "Change", "Words", "When (UTC)", "Judge"]
    note = "A judged change counts only the principles that one judge scored both times."
    return page.join(
        page.line_plot(f"{title} by revision, out of 10", labels, series, include=(0, 10)),
        page.table(header, rows, numeric=range(1, 7)),
        el("p", note, class_="soft") if any(entry.judge for entry in entries) else None,
    )


def heat_map_html(stats: Stats) -> Html:
    """How often the principles of each guide and category fired, when they were tried."""
    if not stats.ranked:
        return el("p", "No draft has been evaluated yet.")
    guides = stats.guides
    head = el("tr", el("td"), (el("th", name, scope="col") for name in ("all", *guides)))
    rows = (
        el(
            "tr",
            el("th", category, scope="row"),
            (_heat(stats.rate(category, guide)) for guide in (None, *guides)),
        )
        for category in stats.categories
    )
    table = el("table", el("thead", head), el("tbody", rows), class_="heat")
    return el("div", table, class_="scroll", tabindex=0)


def evaluation_page(*evaluations: Evaluation) -> Html:
    """One self-contained page for one draft or several."""
    body = (_evaluation(each, f"d{number}") for number, each in enumerate(evaluations, 1))
    title = evaluations[0].document.name if len(evaluations) == 1 else "several drafts"
    return page.whole(f"Style: {title}", body, css=stylesheet())


def comparison_page(comparison: Comparison) -> Html:
    a, b = comparison.a.document, comparison.b.document
    labels = (f"A: {a.name}", f"B: {b.name}")
    return page.whole(
        f"Style: {a.name} and {b.name}",
        page.masthead("style comparison", " · ".join(labels), " ".join(comparison.verdicts)),
        _notices(comparison.notices),
        comparison_html(comparison),
        page.section("The two drafts", page.side_by_side(a.source, b.source, labels)),
        css=stylesheet(),
    )


def history_page(history: History) -> Html:
    return page.whole(
        f"Style history: {history.draft}",
        page.masthead("style history", history.draft, counted(len(history.revisions), "revision")),
        _notices(history.notices),
        history_html(history),
        css=stylesheet(),
    )


def stats_page(stats: Stats) -> Html:
    fired = [use for use in stats.ranked if use.fired]
    never = [use for use in stats.ranked if not use.fired]
    rest = page.details(f"{len(never)} that have never fired", _uses(never)) if never else None
    return page.whole(
        "Style: principle usage",
        page.masthead("style gym", "Which principles fire", stats.summary),
        page.section("Hit rate by category and guide", heat_map_html(stats)),
        page.section("Principles by priority", _uses(fired), rest) if stats.ranked else None,
        css=stylesheet(),
    )


def _uses(uses: Sequence[PrincipleUse]) -> Html:
    rows = (
        [
            [
                _named(use.principle.name, use.principle.id),
                " ",
                page.badge("dormant") if use.dormant else None,
            ],
            f"{use.fired} of {use.hit_rate.total}",
            f"{use.priority:.2f}",
            (use.last_fired or "never")[:10],
        ]
        for use in uses
    )
    return page.table(["Principle", "Fired", "Priority", "Last fired"], rows, numeric=[1, 2, 3])


def _evaluation(evaluation: Evaluation, anchor: str) -> Html:
    document, counts, broken = evaluation.document, evaluation.coverage, evaluation.violations
    judge = evaluation.judge
    by = f"{judge.model}, {judge.status}" if judge else "no model was named"
    tiles = page.tiles(
        page.tile(
            "Computed", shown(evaluation.computed_score), counted(evaluation.detectors, "principle")
        ),
        page.tile(
            "Judged",
            shown(evaluation.judged_score),
            f"{counted(counts['judged'], 'principle')}; {by}",
        ),
        page.tile("Unjudged", counts["unjudged"], f"of {counts['selected']} selected"),
    )
    fix, good = f"{anchor}-fix", f"{anchor}-good"
    more = passages_html(document, broken[_FIRST_FIXES:], anchor=fix, start=_FIRST_FIXES + 1)
    fixes = (
        passages_html(document, broken[:_FIRST_FIXES], anchor=fix),
        page.details(f"{len(broken) - _FIRST_FIXES:,} more", more)
        if broken[_FIRST_FIXES:]
        else None,
    )
    marks = [*_marks(broken, fix), *_marks(evaluation.exemplary, good)]
    draft = el(
        "div",
        page.highlighted(document.source, marks),
        class_="prose",
        lang=evaluation.orientation.language,
    )
    left = (
        page.section("What to fix first", fixes if broken else el("p", "Nothing was found.")),
        page.section(
            "Exemplary passages", passages_html(document, evaluation.exemplary, anchor=good)
        )
        if evaluation.exemplary
        else None,
    )
    return page.join(
        page.masthead(
            "style", document.name, f"{document.word_count:,} words. Scores are out of 10."
        ),
        _notices(evaluation.notices),
        tiles,
        _columns(
            page.section("Categories", categories_html(evaluation), _habits(evaluation)),
            page.section(
                "Orientation", orientation_html(evaluation.orientation), _unjudged(evaluation)
            ),
        ),
        _columns(left, page.section("The draft", draft)),
    )


def _habits(evaluation: Evaluation) -> Child:
    items = [el("li", el("strong", f"{each.title}: "), each.advice) for each in evaluation.habits]
    heading = f"Also in the computed score: {counted(len(items), 'habit')}"
    return page.details(heading, el("ul", items)) if items else None


def _unjudged(evaluation: Evaluation) -> Child:
    items = [el("li", _named(each.name, each.id)) for each in evaluation.unjudged]
    return (
        page.details(counted(len(items), "unjudged principle"), el("ul", items)) if items else None
    )


def _columns(*columns: Child) -> Html:
    return el("div", (el("div", column) for column in columns), class_="columns")


def _marks(passages: Sequence[Passage], anchor: str) -> Iterable[Highlight]:
    for number, each in enumerate(passages, 1):
        kind = "good" if each.verdict == "exemplified" else each.finding.level
        title = f"{each.principle.name}: {each.message.replace(OPAQUE, '…')}"
        yield Highlight(each.span, kind, f"{anchor}-{number}", title)


def _passage(document: Document, passage: Passage, id: str | None) -> Html:
    line = f"line {document.position(passage.span.start)[0]}"
    quote = el("blockquote", " ".join(document.quote(passage.span).split()))
    if fix := passage.fix:
        start, end = min(fix.span.start, passage.span.start), max(fix.span.end, passage.span.end)
        source = document.source
        mended = source[start : fix.span.start] + fix.replacement + source[fix.span.end : end]
        quote = el(
            "blockquote",
            page.inline_diff(*(" ".join(t.split()) for t in (source[start:end], mended))),
        )
    grade = f"{passage.severity}, " * (passage.verdict == "violated")
    where = el("a", line, href=f"#at-{id}") if id else line
    return page.join(
        el("p", el("strong", passage.principle.name)),
        el("p", el("small", where, f" · {grade}{passage.basis} · {passage.principle.id}")),
        quote,
        el("p", passage.message.replace(OPAQUE, "…")),
        el("p", el("small", f"A fix was withheld. {passage.fix_refused}"))
        if passage.fix_refused
        else None,
    )


def _differences(rows: Sequence[Difference]) -> Html:
    tones: dict[str | None, str] = {
        "a": "A better",
        "b": "B better",
        "tie": "tie",
        None: "unscored",
    }
    cells = (
        [
            _named(principle.name, principle.id),
            shown(scores.a),
            shown(scores.b),
            [shown(scores.difference, signed=True), el("br"), el("small", tones[scores.winner])],
        ]
        for principle, _, scores in rows
    )
    return page.table(["Principle", "A", "B", "Difference"], cells, numeric=[1, 2, 3])


def _heat(rate: Rate) -> Html:
    if rate.value is None:
        return el("td", "·", title="not tried")
    level = 0 if not rate.hits else 1 + min(3, int(rate.value * 4))
    counts = el("small", f"{rate.hits}/{rate.total}")
    return el("td", f"{rate.value:.0%}", counts, class_=f"heat-{level}", title=str(rate))


def _score(score: float | None, count: int) -> Child:
    if score is None:
        return "–"
    return page.meter(score / 10, shown(score)), " ", el("small", f"on {count}")


def _named(name: str, id: str) -> Html:
    return page.join(name, " ", el("small", id))


def _notices(notices: Sequence[str]) -> Child:
    return [el("p", each, class_="notice") for each in notices]
