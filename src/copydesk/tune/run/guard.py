"""Run the approved evals once on the skill as it stands, and compare with the recorded baseline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from copydesk.errors import CopydeskError, InputError
from copydesk.models import Client
from copydesk.store import encode
from copydesk.text import counted
from copydesk.tune.grading import bench, scores, scripts
from copydesk.tune.grading.evals import Eval
from copydesk.tune.original.skill import read_skill
from copydesk.tune.output import wording
from copydesk.tune.run.machine import opened
from copydesk.tune.run.session import Session
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import ExperimentRound, ScoredRun, State


@dataclass(frozen=True)
class Regression:
    fixture: str
    input: str
    eval: str
    verdict: str
    reason: str


@dataclass(frozen=True)
class Checked:
    baseline: float
    score: float
    fixtures: int
    unjudged: int
    mode: str
    regressions: tuple[Regression, ...]
    recorded: bool
    """This result is the baseline from now on."""
    notes: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.recorded or not self.regressions

    def to_json(self) -> dict[str, Any]:
        return {"passed": self.passed, **encode(self)}


def check(
    target: Target, client: Client, runner: Client, *, record: bool = False, trust: bool = False
) -> Checked:
    """A regression passed in the baseline and does not now, on a second run too."""
    workspace, skill = opened(target), read_skill(target.skill)
    with workspace.lock():
        state = workspace.load()
        state.main = str(skill.main)
        current, baseline = _recorded(state)
        fixtures = [state.fixtures[name] for name in current.fixtures]
        _require_approval([*current.evals, *(e for f in fixtures for e in f.evals)], trust)
        session = Session(workspace, state, client, runner, False, lambda _: None)
        now = bench.measure(session, skill.texts, fixtures, current)
        if all(errors := [trace.error for trace in now.traces.values()]):
            raise CopydeskError(f"Every run failed, so nothing was checked. The first: {errors[0]}")
        lost = [
            (fixture, name)
            for fixture, results in now.results.items()
            for name, result in results.items()
            if result.verdict != "pass" and baseline.passes(fixture, name)
        ]
        again = [fixture for fixture in fixtures if fixture.id in dict(lost)]
        rerun = bench.measure(session, skill.texts, again, current, repeat=1)
        if record:
            state.recorded = {current.id: now}
            workspace.save(state)
    regressions = (
        Regression(
            f, state.fixtures[f].input, wording.eval_name(state, f, name), r.verdict, r.reason
        )
        for f, name in lost
        if (r := rerun.results[f][name]).verdict != "pass"
    )
    before, after = (scores.score(run, current.weights) for run in (baseline, now))
    unjudged = scores.count(now, "unjudged")
    notes = [wording.unjudged("of this check", now)] * bool(unjudged)
    if unguarded := scores.count(now if record else baseline, "unjudged"):
        notes.append(
            f"The baseline has no verdict for {counted(unguarded, 'result')}, so no regression "
            "can show there. To judge afresh, add --try-again --record."
        )
    lapses = tuple(regressions)
    return Checked(before, after, len(fixtures), unjudged, current.mode, lapses, record, (*notes,))


def _recorded(state: State) -> tuple[ExperimentRound, ScoredRun]:
    """The latest evals that scored a baseline, and their run of the version that the user has."""
    if state.source == "supplied":
        raise InputError("You supply this skill's outputs, so it cannot be checked unattended.")
    for current in reversed(state.rounds):
        if current.baseline:
            version = bench.version_of(state, state.original)
            ours = (run for run in reversed(current.kept_runs) if run.version == version)
            applied = current.standing if state.best == state.original else None
            found = state.recorded.get(current.id) or next(ours, applied)
            return current, found or current.baseline
    raise InputError(
        "No evals have been approved and scored here. First run: copydesk tune SKILL --depth quick"
    )


def _require_approval(evals: Sequence[Eval], trust: bool) -> None:
    for item in evals:
        if item.check and item.check.script and not scripts.is_approved(item.check.script):
            if not trust:
                raise InputError(
                    f"The eval {item.id} is a program that has not been approved on this machine. "
                    "Read it in the workspace's state.json, then add --trust."
                )
            scripts.approve(item.check.script)
