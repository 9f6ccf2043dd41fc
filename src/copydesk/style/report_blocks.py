"""Style reports as blocks, which a terminal and a page both show."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from copydesk import page
from copydesk.page import blocks as b, el
from copydesk.page.parts import marked_draft
from copydesk.style.results import Evaluation, Passage, shown
from copydesk.style.score_blocks import breakdown, categories
from copydesk.text import OPAQUE, Document, counted
from copydesk.text.phrasing import one_line

if TYPE_CHECKING:
    from copydesk.stats import Rate
    from copydesk.style.comparison import Comparison, Difference
    from copydesk.style.guides.principles import Principle
    from copydesk.style.gym.revisions import History
    from copydesk.style.gym.usage import PrincipleUse, Stats
    from copydesk.style.judging.orientation import Orientation

_FIRST = 10
_FIRST_FEW = 3
_SHADES = " ░▒▓█"
_WINNERS = {"a": "A better", "b": "B better", "tie": "tie", None: "unscored"}


def evaluation(result: Evaluation, anchor: str = "d1") -> b.Page:
    """`anchor` begins the id of each passage, to tell several drafts on one page apart."""
    document, about, judge = result.document, result.orientation, result.judge
    fix, good = f"{anchor}-fix", f"{anchor}-good"
    marks = [*_marks(result.violations, fix), *_marks(result.exemplary, good)]
    unjudged = b.Details(
        counted(len(result.unjudged), "unjudged principle"), b.Bullets(map(_named, result.unjudged))
    )
    in_brief = (
        f"Read as: {about.summary} (oriented: {about.source})",
        f"Concerns: {', '.join(about.primary_concerns)}",
    )
    parts = f", in {result.sections} sections" * (result.sections > 1)
    fixes = _first(document, result.violations, fix, _FIRST)
    return b.Page(
        "style",
        document.name,
        result.summary,
        b.PageOnly(b.Tiles(_tiles(result)), in_brief),
        f"Judge: {judge.model} ({judge.status}){parts}" if judge else None,
        map(b.Notice, result.notices),
        b.Group("What makes up the computed score", breakdown(result)),
        b.Columns(
            b.Group("By category", categories(result)),
            b.PageOnly(b.Group("Orientation", orientation(about), unjudged)),
        ),
        b.Columns(
            [
                b.Group("What to fix first", fixes or b.PageOnly("Nothing was found.")),
                b.Group("Exemplary passages", _first(document, result.exemplary, good, _FIRST_FEW)),
            ],
            b.Group(
                "The draft",
                b.PageOnly(lambda: marked_draft(document.source, marks, about.language)),
            ),
        ),
    )


def orientation(about: Orientation) -> b.Content:
    guides = "; ".join(
        f"{id} ({', '.join(has) if len(has) < 5 else f'{len(has)} categories'})"
        for id, has in about.relevant_guides.items()
    )
    rows = {
        "Read as": about.summary,
        "Concerns": ", ".join(about.primary_concerns),
        "Guides": guides,
        "Skipped": ", ".join(about.skip_categories) or "no category",
        "Why": about.rationale,
        "Oriented by": about.source,
    }
    return [b.Line(b.strong(f"{label}: "), value) for label, value in rows.items()]


def passages(
    document: Document, found: Sequence[Passage], anchor: str | None, start: int = 1
) -> b.Bullets:
    numbered = enumerate(found, start)
    entries = (_passage(document, each, anchor and f"{anchor}-{n}") for n, each in numbered)
    return b.Bullets(entries, start=start)


def comparison(result: Comparison) -> b.Page:
    first, second = result.a.document, result.b.document
    labels = f"A: {first.name}", f"B: {second.name}"
    return b.Page(
        "style comparison",
        " · ".join(labels),
        None,
        result.verdicts,
        map(b.Notice, result.notices),
        differences(result),
        b.Group(
            "The two drafts",
            b.PageOnly(lambda: page.side_by_side(first.source, second.source, labels)),
        ),
    )


def differences(result: Comparison) -> Iterator[b.Content]:
    kinds = {"judged": result.judged, "computed": result.computed}
    yield b.Tiles(
        (
            f"{basis.title()}, B less A",
            shown(scores.difference, signed=True),
            f"A {scores.a:.2f}, B {scores.b:.2f}",
        )
        for basis, scores in kinds.items()
        if scores.difference is not None
    )
    for basis in kinds:
        if rows := [row for row in result.differences if row.basis == basis]:
            level = [row for row in rows if not row.scores.difference]
            yield b.Group(
                f"{basis.title()} principles",
                _differences(row for row in rows if row.scores.difference) or "None differs.",
                b.Details(f"{len(level)} tied or unscored", _differences(level)),
            )


def history(result: History) -> b.Page:
    count = counted(len(result.revisions), "revision")
    notices = map(b.Notice, result.notices)
    return b.Page("style history", result.draft, count, notices, revisions(result))


def revisions(result: History) -> b.Content:
    if not result.revisions:
        return "It has not been evaluated yet. Run `copydesk style` on it after each revision."
    entries = [each.entry for each in result.revisions]
    scores = {"Computed": [e.computed for e in entries], "Judged": [e.judged for e in entries]}
    series = [page.Series(k, v) for k, v in scores.items() if any(s is not None for s in v)]
    title = f"{f'{series[0].name} score' if len(series) == 1 else 'Scores'} by revision, out of 10"
    labels = [str(each.number) for each in result.revisions]
    rows = (
        [
            each.number,
            shown(entry.computed),
            shown(each.computed_change, signed=True),
            shown(entry.judged),
            shown(each.judged_change, signed=True),
            f"{entry.words:,}",
            entry.time[:16].replace("T", " "),
            entry.judge
            and f"{one_line(entry.judge, 40)}, {counted(len(entry.scores), 'principle')}",
        ]
        for each, entry in zip(result.revisions, entries, strict=True)
    )
    header = ["No.", "Computed", "Change", "Judged", "Change", "Words", "When (UTC)", "Judge"]
    note = "A judged change counts only the principles that one judge scored both times."
    return (
        b.PageOnly(lambda: page.line_plot(title, labels, series, include=(0, 10))),
        b.Table(header, rows, numeric=range(1, 7)),
        b.Line(b.soft(note)) if any(entry.judge for entry in entries) else None,
    )


def stats(result: Stats) -> b.Page:
    first, rest = result.ranked[:_FIRST], result.ranked[_FIRST:]
    return b.Page(
        "style gym",
        "Which principles fire",
        result.summary,
        b.Group("Hit rate by category and guide", heat_map(result)),
        b.Group("Principles by priority", _uses(first), _more(rest, _uses(rest))),
    )


def heat_map(result: Stats) -> b.Content:
    if not result.ranked:
        return "No draft has been evaluated yet. Run `copydesk style DRAFT` on some first."
    header = ["all", *result.guides]
    rates = {c: [result.rate(c, g) for g in (None, *result.guides)] for c in result.categories}

    def draw() -> page.Html:
        head = el("tr", el("td"), (el("th", name, scope="col") for name in header))
        rows = (el("tr", el("th", c, scope="row"), map(_cell, row)) for c, row in rates.items())
        table = el("table", el("thead", head), el("tbody", rows), class_="heat")
        return el("div", table, class_="scroll", tabindex=0)

    shaded = ([category, *map(_shaded, row)] for category, row in rates.items())
    return b.PageOnly(draw, b.Table(["", *header], shaded, numeric=range(1, len(header) + 1)))


def _tiles(result: Evaluation) -> Iterator[tuple[str, b.Text, b.Text]]:
    counts, words = result.coverage, counted(result.document.word_count, "word")
    judged = counted(counts["judged"], "principle") if result.judge else "no model was named"
    yield "Computed", shown(result.computed_score), f"out of 10, on {words}"
    yield "Judged", shown(result.judged_score), judged
    yield "Unjudged", counts["unjudged"], f"of {counts['selected']} selected"


def _first(document: Document, found: Sequence[Passage], anchor: str, most: int) -> b.Content:
    rest = passages(document, found[most:], anchor, most + 1)
    return [passages(document, found[:most], anchor), _more(found[most:], rest)] if found else None


def _more(rest: Sequence[object], body: b.Content) -> b.Details:
    return b.Details(f"{len(rest):,} more", body)


def _marks(found: Sequence[Passage], anchor: str) -> Iterator[page.Highlight]:
    for number, each in enumerate(found, 1):
        kind = "good" if each.verdict == "exemplified" else each.finding.level
        title = f"{each.principle.name}: {each.message.replace(OPAQUE, '…')}"
        yield page.Highlight(each.span, kind, f"{anchor}-{number}", title)


def _passage(document: Document, passage: Passage, id: str | None) -> b.Bullet:
    place = "{}:{}".format(*document.position(passage.span.start))
    grade = f"{passage.severity}, " * (passage.verdict == "violated")
    label = b.soft(f" [{passage.principle.id}, {grade}{passage.basis}]")
    title = (
        b.Link(place, f"#at-{id}") if id else place,
        " ",
        b.strong(passage.principle.name),
        label,
    )
    quote, message = b.Excerpt(document.quote(passage.span)), passage.message.replace(OPAQUE, "…")
    if not (fix := passage.fix):
        withheld = passage.fix_refused and f"A fix was withheld. {passage.fix_refused}"
        return b.Bullet(title, quote, message, b.Line(b.soft(withheld)), id=id)
    source, old = document.source, one_line(document.quote(fix.span), 60)
    start, end = min(fix.span.start, passage.span.start), max(fix.span.end, passage.span.end)
    mended = source[start : fix.span.start] + fix.replacement + source[fix.span.end : end]
    marked = b.Excerpt(b.changes(*(" ".join(t.split()) for t in (source[start:end], mended))))
    change = f"“{old}” → " * (fix.span != passage.span) + f"“{fix.replacement}”"
    in_words = b.Line(b.advice(f"Fix: {change if fix.replacement else f'cut “{old}”'}"))
    return b.Bullet(title, b.PageOnly([marked, message], [quote, message, in_words]), id=id)


def _differences(rows: Iterable[Difference]) -> b.Table:
    cells = (
        [
            _named(principle),
            shown(scores.a),
            shown(scores.b),
            shown(scores.difference, signed=True),
            b.soft(_WINNERS[scores.winner]),
        ]
        for principle, _, scores in rows
    )
    return b.Table(["Principle", "A", "B", "B − A", ""], cells, numeric=[1, 2, 3])


def _uses(uses: Sequence[PrincipleUse]) -> b.Table:
    rows = (
        [
            [_named(use.principle), [" ", b.Badge("dormant")] if use.dormant else None],
            f"{use.fired} of {use.hit_rate.total}",
            f"{use.priority:.2f}",
            (use.last_fired or "never")[:10],
        ]
        for use in uses
    )
    return b.Table(["Principle", "Fired", "Priority", "Last fired"], rows, numeric=[1, 2, 3])


def _heat(rate: Rate) -> int:
    """From 0, for a principle that never fired, to 4."""
    return 1 + min(3, rate.hits * 4 // rate.total) if rate.hits else 0


def _cell(rate: Rate) -> page.Html:
    if rate.value is None:
        return el("td", "·", title="not tried")
    counts = el("small", f"{rate.hits}/{rate.total}")
    return el("td", f"{rate.value:.0%}", counts, class_=f"heat-{_heat(rate)}", title=str(rate))


def _shaded(rate: Rate) -> str:
    return "·" if rate.value is None else f"{_SHADES[_heat(rate)] * 2}{rate.value:>5.0%}"


def _named(principle: Principle) -> b.Text:
    return principle.name, " ", b.soft(f"[{principle.id}]")
