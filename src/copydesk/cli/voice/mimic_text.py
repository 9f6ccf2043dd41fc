"""What `copydesk mimic` prints."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.cli.output import say, show, verdict
from copydesk.mimic import report
from copydesk.page import blocks as b
from copydesk.text import counted

if TYPE_CHECKING:
    from copydesk.facts import Comparison
    from copydesk.mimic import Contest, Rewrite

_NEXT = "To ask afresh, add --try-again. To keep the passages that pass, use copydesk edit --voice."


def show_rewrite(result: Rewrite, files: Sequence[Path]) -> None:
    if result.passed:
        say(*(b.Styled(words, kind) for kind, words in result.diff))
    refined = result.refinement
    show(
        b.Line(f"{result.draft.name} in the voice of {result.voice}: ", verdict(result.passed)),
        result.summary,
        f"{refined.split}. {refined.summary}" if refined else None,
        report.scores(result),
        b.Bullets(report.refusals(result)),
        _facts(result.facts) if result.facts else None,
        map(b.Notice, result.notices),
        None if result.passed else _NEXT,
        f"Wrote {', '.join(map(str, files))}.",
    )


def show_contest(contest: Contest) -> None:
    count = len(contest.drafts)
    arms = (
        (
            arm,
            f"{contest.passes(arm)} of {count}",
            "not scored" if (value := contest.mean(arm)) is None else f"{value:.2f}",
            f"{contest.requests(arm):,}",
            f"{contest.cost(arm).tokens:,}",
        )
        for arm in contest.outcomes
    )
    gains = (
        (
            rival,
            f"{gain.mean:+.2f}",
            "{:+.2f} to {:+.2f}".format(*gain.interval) if gain.interval else "none",
            f"{gain.p_value:.3f}",
            b.Badge(contest.verdict(rival), "good" if gain.improved else "warn"),
            b.soft(" ".join(f"{each:+.2f}" for each in gain.differences)),
        )
        for rival, gain in contest.gains.items()
    )
    sealed = f"sealed {contest.options.referee}"
    against = ["refine against", "gain", "95% interval", "p", "verdict", "by draft"]
    show(
        f"{counted(count, 'draft')}; {contest.split}.",
        b.Table(["arm", "passed", sealed, "calls", "tokens"], arms, numeric=range(1, 5)),
        b.Table(against, gains, numeric=range(1, 4)),
        contest.summary,
    )


def _facts(moved: Comparison) -> Iterator[b.Content]:
    count = len(moved.open_doubts)
    doubts = f"{counted(count, 'doubt')} to read" if count else "no doubts"
    cleared = f"; the judge cleared {len(moved.cleared)}" if moved.cleared else ""
    yield f"Facts: none certainly changed; {doubts}{cleared}"
    yield b.Bullets(
        f"draft line {moved.before.position(doubt.before.start)[0]}: {doubt.message}"
        for doubt in moved.open_doubts
    )
    yield moved.checked + " Add --judge to have it read." * (moved.meaning == "unread")
    yield map(b.Notice, moved.notices)
