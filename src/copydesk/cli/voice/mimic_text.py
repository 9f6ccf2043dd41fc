"""What `copydesk mimic` prints."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.cli.output import Styled, say, verdict
from copydesk.text import counted

if TYPE_CHECKING:
    from copydesk.mimic import Candidate, Contest, Rewrite

_MARKS = {"removed": ("[-{}-]", "red"), "added": ("{{+{}+}}", "green")}
_MOST_REASONS = 12


def show_rewrite(result: Rewrite, files: Sequence[Path]) -> None:
    if result.passed:
        _show_diff(result)
    say(f"{result.draft.name} in the voice of {result.voice}: ", verdict(result.passed))
    say(f"  {result.summary}")
    if refined := result.refinement:
        say(f"  {refined.split}. {refined.summary}")
    _show_scores(result)
    for candidate in result.candidates:
        if not candidate.passed:
            _show_refusal(candidate, in_full=not result.passed and not candidate.superseded)
    _show_facts(result)
    for message in result.notices:
        say("  ", Styled(message, "yellow"))
    say(f"Wrote {', '.join(map(str, files))}.")


def show_contest(contest: Contest) -> None:
    count, referee = len(contest.drafts), contest.options.referee
    say(f"{counted(count, 'draft')}; {contest.split}.")
    say()
    say(
        Styled(
            f"{'arm':<19}{'passed':>8}{f'sealed {referee}':>18}{'calls':>8}{'tokens':>11}", "bold"
        )
    )
    for arm in contest.outcomes:
        mean = "not scored" if (value := contest.mean(arm)) is None else f"{value:.2f}"
        spent = f"{contest.requests(arm):>8,}{contest.cost(arm).tokens:>11,}"
        say(f"{arm:<19}{f'{contest.passes(arm)} of {count}':>8}{mean:>18}{spent}")
    if contest.gains:
        say()
        say(Styled(f"{'refine against':<19}{'gain':>8}{'95% interval':>18}{'p':>8}", "bold"))
    for rival, gain in contest.gains.items():
        interval = "{:+.2f} to {:+.2f}".format(*gain.interval) if gain.interval else "none"
        outcome = Styled(contest.verdict(rival), "green" if gain.improved else "yellow")
        say(f"{rival:<19}{gain.mean:>+8.2f}{interval:>18}{gain.p_value:>8.3f}  ", outcome)
        say(Styled(f"  by draft: {' '.join(f'{each:+.2f}' for each in gain.differences)}", "dim"))
    say()
    say(contest.summary)


def _show_diff(result: Rewrite) -> None:
    say(
        *(
            Styled(_MARKS[kind][0].format(words), _MARKS[kind][1]) if kind in _MARKS else words
            for kind, words in result.diff
        )
    )


def _show_scores(result: Rewrite) -> None:
    for name, scores in result.measures.items():
        where, before, after = "" if name == "voice" else f" on {name}", scores.before, scores.after
        for measure, closer in (("likeness", "higher"), ("composite", "lower")):
            change = f", {getattr(after, measure):.2f} after" if after else ""
            figures = f"{getattr(before, measure):.2f} before{change}"
            say(f"  {measure}{where}: {figures} ({closer} is closer)")
        # DEV and the sealed part are too few samples to hold the voice's threshold.
        if after and name == "voice":
            say(f"  verdict: {before.verdict} before, {after.verdict} after")


def _show_refusal(candidate: Candidate, *, in_full: bool) -> None:
    ruling = candidate.ruling
    say("  ", Styled(f"Refused {candidate.name}", "red"), f": {', '.join(ruling.failed)}")
    for gate in ruling.gates if in_full else ():
        for reason in gate.reasons[:_MOST_REASONS]:
            say(f"    {gate.name}: {reason.message}")
        if (more := len(gate.reasons) - _MOST_REASONS) > 0:
            say(f"    {gate.name}: {more} more are in the report.")


def _show_facts(result: Rewrite) -> None:
    if (moved := result.facts) is None:
        return
    count = len(moved.open_doubts)
    doubts = f"{counted(count, 'doubt')} to read" if count else "no doubts"
    cleared = f"; the judge cleared {len(moved.cleared)}" if moved.cleared else ""
    say(f"  facts: none certainly changed; {doubts}{cleared}")
    for doubt in moved.open_doubts:
        line, _ = moved.before.position(doubt.before.start)
        say(f"    draft line {line}: {doubt.message}")
    say(f"    {moved.checked}", " Add --judge to have it read." * (moved.meaning == "unread"))
    for message in moved.notices:
        say("  ", Styled(message, "yellow"))
