"""Machine-writing tells and wordiness: a gate on their density."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from copydesk import lint
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.text import Document
from copydesk.workspace import Workspace

# A habit worth less than this share of the gate is no reason to touch a draft.
_HABIT_SHARE = 0.12
# Nor is one that is marked nowhere, at a rate within this multiple of the usual.
_NEAR_USUAL = 1.5


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    found = result(workspace.linter.check(document))
    yield replace(found, notices=(*found.notices, *workspace.linter.notices))


def result(report: lint.Report) -> Result:
    return Result(
        Status.NOT_APPLICABLE if report.not_checked else Status.of_gate(report.passed),
        report.summary,
        report.findings,
        required=True,
        advice=tuple(_advice(report)),
        faults=report.faults,
        notices=report.notices,
        reasons={each.rule: report.rules[each.rule].reason for each in report.findings},
        report=report,
        section=partial(_section, report),
    )


def _advice(report: lint.Report) -> Iterator[Priority]:
    """A draft that passes is not nagged about habits that ordinary prose has too."""
    for habit in report.habits:
        found = [each for each in report.findings if report.rules[each.rule].habit == habit.id]
        unusual = not habit.usual <= habit.value < _NEAR_USUAL * habit.usual
        stands_out = bool(found) or (unusual and not report.passed)
        if habit.points >= _HABIT_SHARE * report.threshold and stands_out:
            title = habit.title[:1].upper() + habit.title[1:]
            problem = f"{title}: {_rate(habit)}, where people's prose has {habit.usual:.3g}."
            # With no place to point at, the words themselves show what is meant.
            here = f" Here: {', '.join(habit.examples)}." if habit.examples and not found else ""
            yield Priority("lint", problem, habit.advice + here, places(found))
    if found := [each for each in report.findings if each.safe and each.fix]:
        problem = f"Wordy phrases with a safe fix: {len(found)}."
        yield Priority("lint", problem, "Run “copydesk lint --fix”.", places(found))


def _rate(habit: lint.Habit) -> str:
    return f"{habit.value:.3g} {habit.unit}".replace(" %", "%")


def _section(report: lint.Report) -> b.Content:
    rows = (
        (
            b.strong(habit.title),
            b.soft(", ".join(habit.examples)),
            _rate(habit),
            f"{habit.usual:.3g}",
            b.Meter(f"{habit.points:.1f}", min(1, habit.points / report.threshold)),
        )
        for habit in report.habits
    )
    header = ("Habit", "Such as", "This draft", "People's prose", "Points")
    caveat = "These are habits that a reader notices. They do not show who wrote a text."
    return (
        b.Line(b.Badge(report.status), f" {report.summary}."),
        b.Table(header, rows, numeric=(2, 3, 4)),
        b.Line(b.soft(caveat)),
    )
