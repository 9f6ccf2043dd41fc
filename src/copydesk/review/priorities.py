"""What to change first: the few things that matter most, drawn from every check."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import TYPE_CHECKING, Any

from copydesk.review.notes import Check
from copydesk.text import Document, Finding, Span

if TYPE_CHECKING:
    from copydesk import lint, style, voice, writer
    from copydesk.review.report import Review

_MOST = 8
_PLACES = 6
_REPEATS = 3
_MARKERS = "critic.marker."
# A habit worth less than this share of the gate is no reason to touch a draft.
_HABIT_SHARE = 0.12
# Nor is one that is marked nowhere, at a rate within this multiple of the usual.
_NEAR_USUAL = 1.5


@dataclass(frozen=True)
class Priority:
    check: Check
    problem: str
    advice: str
    places: tuple[Span, ...] = ()
    """The first few."""
    fails: bool = False
    """Whether it fails a gate by itself."""

    def to_json(self, document: Document) -> dict[str, Any]:
        return {**vars(self), "places": [document.place(span) for span in self.places]}


def rank(review: Review) -> tuple[Priority, ...]:
    """Everything that fails a gate alone; then the best of each check, in turn."""
    failures = [each for check, found in review.faults for each in _by_rule(check, found)]
    queues = (
        _doubts(review.evidence) if review.evidence else (),
        _habits(review.lint),
        _voice(review.voice) if review.voice else (),
        _principles(review.style),
    )
    in_turn = filter(None, chain.from_iterable(zip_longest(*queues)))
    others = [*in_turn, *_safe_fixes(review.lint)]
    return (*failures, *others[: max(3, _MOST - len(failures))])


def _by_rule(check: Check, findings: Iterable[Finding]) -> Iterator[Priority]:
    by_rule: dict[str, list[Finding]] = defaultdict(list)
    for finding in findings:
        # Marker rates fail together, as one profile.
        by_rule[_MARKERS if finding.rule.startswith(_MARKERS) else finding.rule].append(finding)
    for first, *rest in by_rule.values():
        more = f"{len(rest)} more like it." if rest else ""
        yield Priority(check, first.message, more, _places((first, *rest)), fails=True)


def _habits(report: lint.Report) -> Iterator[Priority]:
    """A draft that passes is not nagged about habits that ordinary prose has too."""
    for habit in report.habits:
        found = [each for each in report.findings if report.rules[each.rule].habit == habit.id]
        unusual = not habit.usual <= habit.value < _NEAR_USUAL * habit.usual
        stands_out = bool(found) or (unusual and not report.passed)
        if habit.points >= _HABIT_SHARE * report.threshold and stands_out:
            problem = (
                f"{habit.title[:1].upper()}{habit.title[1:]}: {habit.value:.3g} {habit.unit}, "
                f"where people's prose has {habit.usual:.3g}."
            )
            # With no place to point at, the words themselves show what is meant.
            here = f" Here: {', '.join(habit.examples)}." if habit.examples and not found else ""
            yield Priority("lint", problem.replace(" %", "%"), habit.advice + here, _places(found))


def _voice(score: voice.Score) -> Iterator[Priority]:
    if score.stuffing:
        yield Priority("voice", score.summary, "Take out what was added only to sound alike.")
    slips = [each.span for each in score.paragraphs if each.slips]
    below_own = bool(score.own_likeness) and not score.above_own
    if score.too_short or not (slips or below_own or score.verdict == "unlike"):
        return
    if slips:
        judged = sum(each.status != "short" for each in score.paragraphs)
        problem = f"The voice slips in {len(slips)} of {judged} paragraphs."
        yield Priority("voice", problem, "Reread those aloud.", tuple(slips[:_PLACES]))
    for difference in score.differences[:3]:
        yield Priority("voice", difference.message, difference.advice)


def _doubts(checked: writer.Verification) -> Iterator[Priority]:
    if found := [doubt.finding for doubt in checked.open_doubts]:
        problem = f"Claims that their quotes may not support: {len(found)}."
        yield Priority("evidence", problem, "Read each beside the quotes it cites.", _places(found))


def _principles(evaluation: style.Evaluation) -> Iterator[Priority]:
    """What a judge found, and what a detector found often enough to be a habit."""
    broken: dict[str, list[style.Passage]] = defaultdict(list)
    for passage in evaluation.violations:
        broken[passage.principle.id].append(passage)
    for passages in broken.values():
        principle, judged = passages[0].principle, passages[0].basis == "judged"
        if judged or len(passages) >= _REPEATS:
            count = f"{len(passages)} places" if len(passages) > 1 else "one place"
            problem = f"{principle.name}: {count}{', judged by a model' * judged}."
            yield Priority("style", problem, principle.rule, _places(p.finding for p in passages))


def _safe_fixes(report: lint.Report) -> Iterator[Priority]:
    if found := [each for each in report.findings if each.safe and each.fix]:
        problem = f"Wordy phrases with a safe fix: {len(found)}."
        yield Priority("lint", problem, "Run “copydesk lint --fix”.", _places(found))


def _places(findings: Iterable[Finding]) -> tuple[Span, ...]:
    return tuple(finding.span for finding in findings)[:_PLACES]
