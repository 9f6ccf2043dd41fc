"""Style reports as a terminal shows them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.cli.output import show, verdict
from copydesk.page import blocks as b
from copydesk.style import report_blocks
from copydesk.style.results import shown
from copydesk.text import counted
from copydesk.text.phrasing import one_line

if TYPE_CHECKING:
    from copydesk import style
    from copydesk.outline.calibration import ArgumentCalibration

_HINT = "add --all, or --html FILE"
_NO_JUDGE = "Name a judge with --model for the principles that code cannot see."


def show_evaluations(results: Sequence[style.Evaluation], show_all: bool) -> None:
    def principles(result: style.Evaluation) -> b.Table:
        rows = ([a.principle.id, a.basis, a.verdict, shown(a.score)] for a in result.assessments)
        return b.Table(["Principle", "Basis", "Verdict", "Score"], rows, numeric=[3])

    show(
        ((report_blocks.evaluation(r), principles(r) if show_all else None) for r in results),
        None if any(result.judge for result in results) else b.Line(b.soft(_NO_JUDGE)),
        unfold=show_all,
        hint=_HINT,
    )


def show_comparison(result: style.Comparison, show_all: bool) -> None:
    show(report_blocks.comparison(result), unfold=show_all, hint=_HINT)


def show_history(result: style.History) -> None:
    show(report_blocks.history(result))


def show_stats(result: style.Stats, show_all: bool) -> None:
    show(report_blocks.stats(result), unfold=show_all, hint=_HINT)


def show_calibration(result: style.Calibration) -> None:
    dropped = f"Dropped {counted(result.dropped, 'claim')} whose quote is not in the text."
    show(
        result.summary,
        b.Notice(dropped * bool(result.dropped)),
        map(_category, result.categories),
        _argument(result.argument) if result.argument else None,
    )


def show_improvement(result: style.Improvement, written: tuple[Path, Path] | None) -> None:
    steps = (
        b.Bullet(step.summary, (b.Notice(f"refused by {one_line(r, 160)}") for r in step.refusals))
        for step in result.steps
    )
    show(
        b.Line(b.strong(result.before.document.name), f": {result.summary}"),
        map(b.Notice, result.notices),
        b.Bullets(steps),
        (b.Notice(f"Check: {one_line(doubt, 160)}") for doubt in result.doubts),
        f"Wrote {written[0]} and {written[1]}." if written else None,
    )


def _argument(result: ArgumentCalibration) -> b.Group:
    return b.Group(
        ["argument (the outline's judges): ", verdict(not result.problem)],
        (
            f"{damage}: found in {found} of {essays} damaged essays, and in {imagined} sound"
            for damage, found, imagined, essays in result.damages
        ),
        f"It failed because {result.problem}." if result.problem else None,
    )


def _category(each: style.CategoryCalibration) -> b.Group:
    spread = "unknown" if each.variation is None else f"{each.variation:.2f}"
    fall = each.fall_interval
    return b.Group(
        [f"{each.category} ({each.fault}): ", verdict(not each.problem)],
        f"sound to worst: {' → '.join(map(shown, each.means))}; SD on repeats {spread}",
        f"fell at {each.falls} of the steps",
        f"mean fall in a step: 95% {fall.low:.2f} to {fall.high:.2f} points" if fall else None,
        f"It failed because {each.problem}." if each.problem else None,
    )
