"""Style reports as a terminal shows them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.cli.output import Styled, one_line, say, verdict
from copydesk.style.results import shown
from copydesk.text import OPAQUE, counted

if TYPE_CHECKING:
    from copydesk import style
    from copydesk.stats import Rate
    from copydesk.text import Document

_ROWS = 10
_SHADES = "░▒▓█"


def show_evaluations(results: Sequence[style.Evaluation], show_all: bool) -> None:
    for number, result in enumerate(results):
        if number:
            say()
        _show_evaluation(result, show_all)
    if not any(result.judge for result in results):
        say()
        say(Styled("Name a judge with --model for the principles that code cannot see.", "dim"))


def show_comparison(result: style.Comparison, show_all: bool) -> None:
    say(Styled("A", "bold"), f": {result.a.document.name}")
    say(Styled("B", "bold"), f": {result.b.document.name}")
    for sentence in result.verdicts:
        say(sentence)
    _notices(result.notices)
    for basis, scores in (("judged", result.judged), ("computed", result.computed)):
        rows = [row for row in result.differences if row.basis == basis]
        if not rows:
            continue
        moved = rows if show_all else [row for row in rows if row.scores.difference]
        named = [("overall", scores), *((row.principle.id, row.scores) for row in moved)]
        _table(
            [basis.title(), "A", "B", "B − A"],
            ([name, shown(s.a), shown(s.b), shown(s.difference, signed=True)] for name, s in named),
        )
        if len(moved) < len(rows):
            say(f"  {len(rows) - len(moved)} more are tied or unscored: add --all.")


def show_history(result: style.History) -> None:
    say(Styled(result.draft, "bold"), f": {counted(len(result.revisions), 'revision')}")
    _notices(result.notices)
    if not result.revisions:
        say("It has not been evaluated yet. Run `copydesk style` on it after each revision.")
        return
    rows = (
        [
            f"{each.number}  {each.entry.time[:16].replace('T', ' ')}",
            f"{each.entry.words:,}",
            shown(each.entry.computed),
            shown(each.computed_change, signed=True),
            shown(each.entry.judged),
            shown(each.judged_change, signed=True),
            f"{len(each.entry.scores)} by {one_line(each.entry.judge, 30)}"
            if each.entry.judge
            else "–",
        ]
        for each in result.revisions
    )
    header = ["Revision (UTC)", "words", "computed", "change", "judged", "change", "principles"]
    _table(header, rows)
    if any(each.shared for each in result.revisions):
        say(Styled("  A judged change counts only principles that were scored both times.", "dim"))


def show_stats(result: style.Stats, show_all: bool) -> None:
    say(result.summary)
    if not result.ranked:
        say("Run `copydesk style DRAFT` on some drafts first.")
        return
    guides = (None, *result.guides)
    _table(
        ["Hit rate", "all", *result.guides],
        ([c, *(_heat(result.rate(c, guide)) for guide in guides)] for c in result.categories),
    )
    uses = result.ranked if show_all else result.ranked[:_ROWS]
    rows = (
        [
            use.principle.id + " (dormant)" * use.dormant,
            f"{use.fired} of {use.hit_rate.total}",
            f"{use.priority:.2f}",
            (use.last_fired or "never")[:10],
        ]
        for use in uses
    )
    _table(["Principle", "fired", "priority", "last fired"], rows)
    _more(len(result.ranked) - len(uses))


def show_calibration(result: style.Calibration) -> None:
    say(result.summary)
    if result.dropped:
        _notices([f"Dropped {counted(result.dropped, 'claim')} whose quote is not in the text."])
    for each in result.categories:
        say()
        say(Styled(each.category, "bold"), f" ({each.fault}): ", verdict(not each.problem))
        spread = "unknown" if each.variation is None else f"{each.variation:.2f}"
        say(f"  sound to worst: {' → '.join(map(shown, each.means))}; SD on repeats {spread}")
        say(f"  fell at {each.falls} of the steps")
        if interval := each.fall_interval:
            say(f"  mean fall in a step: 95% {interval.low:.2f} to {interval.high:.2f} points")
        if each.problem:
            say(f"  It failed because {each.problem}.")


def show_improvement(result: style.Improvement, written: tuple[Path, Path] | None) -> None:
    say(Styled(result.before.document.name, "bold"), f": {result.summary}")
    _notices(result.notices)
    for step in result.steps:
        say(f"  {step.summary}")
        for reason in step.refusals:
            say("    ", Styled("refused by ", "yellow"), one_line(reason, 160))
    for doubt in result.doubts:
        say("  ", Styled("Check: ", "yellow"), one_line(doubt, 160))
    if written:
        say(f"Wrote {written[0]} and {written[1]}.")


def _show_evaluation(result: style.Evaluation, show_all: bool) -> None:
    document, about, judge = result.document, result.orientation, result.judge
    say(Styled(document.name, "bold"), f": {result.summary}")
    say(f"  Read as: {about.summary} (oriented: {about.source})")
    say(f"  Concerns: {', '.join(about.primary_concerns)}")
    if judge:
        parts = f", in {result.sections} sections" * (result.sections > 1)
        say(f"  Judge: {judge.model} ({judge.status}){parts}")
    _notices(result.notices)
    rows = (
        [
            each.category,
            _on(each.computed, each.computed_count),
            *([_on(each.judged, each.judged_count)] if judge else []),
            str(each.unjudged),
        ]
        for each in result.categories
    )
    _table(["Category", "computed", *["judged"] * bool(judge), "unjudged"], rows)
    if result.habits:
        say()
        say(Styled("Habits that also lower the computed score", "bold"))
    for habit in result.habits[: None if show_all else 3]:
        say(f"  {habit.title[:1].upper()}{habit.title[1:]}. ", Styled(habit.advice, "cyan"))
    _passages("What to fix first", document, result.violations, None if show_all else _ROWS)
    _passages("Exemplary", document, result.exemplary, None if show_all else 3)
    if show_all:
        scored = ([a.principle.id, a.basis, a.verdict, shown(a.score)] for a in result.assessments)
        _table(["Principle", "basis", "verdict", "score"], scored)


def _passages(
    title: str, document: Document, passages: Sequence[style.Passage], most: int | None
) -> None:
    if passages:
        say()
        say(Styled(title, "bold"))
    for number, each in enumerate(passages[:most], 1):
        line, column = document.position(each.span.start)
        grade = f"{each.severity}, " * (each.verdict == "violated")
        label = Styled(f" [{each.principle.id}, {grade}{each.basis}]", "dim")
        say(f"  {number:>2}. {line}:{column} {each.principle.name}", label)
        say(f"      “{one_line(document.quote(each.span), 120)}”")
        say(f"      {each.message.replace(OPAQUE, '…')}")
        if fix := each.fix:
            old = one_line(document.quote(fix.span), 60)
            change = (
                f"“{fix.replacement}”"
                if fix.span == each.span
                else f"“{old}” → “{fix.replacement}”"
            )
            say("      ", Styled(f"Fix: {change if fix.replacement else f'cut “{old}”'}", "cyan"))
        elif each.fix_refused:
            say("      ", Styled(f"A fix was withheld. {each.fix_refused}", "dim"))
    _more(len(passages) - len(passages[:most]))


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    say()
    for number, (first, *rest) in enumerate(lines):
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        line = "  ".join(("", first.ljust(widths[0]), *cells))
        say(line if number else Styled(line, "bold"))


def _heat(rate: Rate) -> str:
    if rate.value is None:
        return "·"
    shade = _SHADES[min(3, int(rate.value * 4))] if rate.hits else " "
    return f"{shade * 2}{rate.value:>5.0%}"


def _on(score: float | None, count: int) -> str:
    return "–" if score is None else f"{score:.1f} on {count:>2}"


def _more(hidden: int) -> None:
    if hidden:
        say(f"  {hidden:,} more: add --all, or --html FILE.")


def _notices(notices: Iterable[str]) -> None:
    for message in notices:
        say("  ", Styled(message, "yellow"))
