"""One experiment: propose a change, measure it, decide, and learn from a discard."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Failure
from copydesk.tune.grading import bench, scores
from copydesk.tune.original.changes import apply_change
from copydesk.tune.original.skill import sections
from copydesk.tune.output import wording
from copydesk.tune.phases import prompts, strategy
from copydesk.tune.phases.prompts import Case
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import (
    Autopsy,
    Experiment,
    ExperimentRound,
    ProposedChange,
    ScoredRun,
)

_FAILURES_SHOWN = 6


def conduct(session: Session, current: ExperimentRound, standing: ScoredRun) -> None:
    state = session.state
    if not state.mid_experiment:
        current.experiments.append(_propose(session, current, standing))
        session.save()
    trial = current.experiments[-1]
    if trial.run is None and not trial.refused:
        _measure(session, current, trial, standing)
        session.publish()
    decided = (
        replace(trial, decision="discard")
        if trial.refused
        else _decide(session, current, trial, standing)
    )
    if decided.decision == "keep":
        state.best, current.standing = decided.skill, decided.run
    else:
        decided.autopsy = _autopsy(session, decided, standing)
    current.experiments[-1] = decided
    why = f"Hypothesis: {decided.change.hypothesis}"
    session.log("experiment", f"{wording.headline(decided, current)} {why}")
    session.tell(wording.headline(decided, current))
    if decided.overridden:
        session.log("judge gap", f"Experiment {decided.number}: {decided.note}")


def _propose(session: Session, current: ExperimentRound, standing: ScoredRun) -> Experiment:
    state, earlier = session.state, current.experiments
    steer = strategy.steer([section.title for section in sections(state.best)], earlier)
    history = [e for other in state.rounds for e in other.experiments][-12:]
    preferences = session.workspace.root / "preferences.md"
    request = prompts.propose(
        state.best,
        current.evals,
        _failures(session, standing),
        text.read_text(preferences) if preferences.exists() else "",
        history,
        steer,
    )

    def check(data: Any) -> str | None:
        try:
            changed = apply_change(state.best, _change(data))
        except InputError as error:
            return str(error)
        repeated = any(changed == other.skill for other in earlier if other.decision == "discard")
        return "That very change has been tried and discarded." if repeated else None

    data, number = session.try_draft(request, check), len(earlier) + 1
    if isinstance(data, Failure):
        change = ProposedChange(steer.kinds[0], steer.sections[0], "No usable proposal.")
        return Experiment(number, change, state.best, "", refused=data.message)
    changed = apply_change(state.best, _change(data))
    diff = text.unified_diff(state.best, changed, Path(state.main).name)
    return Experiment(number, _change(data), changed, diff)


def _change(data: Any) -> ProposedChange:
    kind = data["kind"]
    old, new = data["old"] * (kind != "add"), data["new"] * (kind != "delete")
    return ProposedChange(kind, data["section"], data["hypothesis"], old, new.replace("\r\n", "\n"))


def _failures(session: Session, standing: ScoredRun) -> list[Case]:
    """A few of the best version's failing traces, chosen to show every failing eval."""
    failed = {
        fixture: [name for name, result in results.items() if result.verdict == "fail"]
        for fixture, results in standing.results.items()
    }
    left = [fixture for fixture, names in failed.items() if names]
    totals, shown = Counter(name for names in failed.values() for name in names), Counter[str]()
    cases: list[Case] = []
    while left and len(cases) < _FAILURES_SHOWN:
        fixture = max(left, key=lambda f: sum(1 / (1 + shown[name]) ** 2 for name in failed[f]))
        left.remove(fixture)
        shown.update(failed[fixture])
        trace, results = standing.traces[fixture], standing.results[fixture]
        note = "\n".join(
            f"Fails {name} (as do {totals[name]} of {len(failed)}): {results[name].reason}"
            for name in failed[fixture]
        )
        given = session.state.fixtures[fixture].input
        cases.append(Case(fixture, given, trace.output or trace.error, "fail", note))
    return cases


def _measure(
    session: Session, current: ExperimentRound, trial: Experiment, standing: ScoredRun
) -> None:
    state = session.state
    run = bench.measure(
        session, trial.skill, [state.fixtures[f] for f in current.fixtures], current
    )
    suspects = scores.newly_failing(current.kept_runs, run)
    # Models vary from run to run, so a failure counts as a regression only if it comes back.
    again = [state.fixtures[name] for name in dict.fromkeys(fixture for fixture, _ in suspects)]
    rerun = bench.measure(session, trial.skill, again, current, repeat=1).results if again else {}
    trial.regressions = tuple(
        f"{f}:{name}" for f, name in suspects if rerun[f][name].verdict != "pass"
    )
    trial.run, trial.difference = run, scores.compare(standing, run, current.weights, state.seed)
    keep = scores.worth_keeping(trial.change.kind, trial.difference, len(trial.regressions))
    trial.proposed = "keep" if keep else "discard"


def _decide(
    session: Session, current: ExperimentRound, trial: Experiment, standing: ScoredRun
) -> Experiment:
    choices = tuple(
        Choice(value, f"{value.capitalize()} it, as proposed")
        if value == trial.proposed
        else Choice(value, f"{value.capitalize()} it anyway, and say what the evals miss", "note")
        for value in ("keep", "discard")
    )
    question = Question(
        f"experiment.{len(session.state.rounds)}.{trial.number}",
        "choice",
        f"Experiment {trial.number} ({current.mode}): the proposal is to {trial.proposed} it.",
        choices,
        (
            Material("Hypothesis", trial.change.hypothesis),
            Material("Change", trial.diff, "diff"),
            Material("Score", scores.describe(trial.difference) if trial.difference else ""),
            Material("By eval", "\n".join(_by_eval(current, trial.run or standing, standing))),
            Material("Regressions", _regressions(trial, standing)),
        ),
        proposed=trial.proposed,
    )
    answer = session.ask(question)
    return replace(
        trial, decision="keep" if answer.choice == "keep" else "discard", note=answer.note
    )


def _regressions(trial: Experiment, standing: ScoredRun) -> str:
    pairs = (regression.split(":") for regression in trial.regressions)
    older = sum(standing.results[fixture][name].verdict != "pass" for fixture, name in pairs)
    note = f"\n{older} of these passed in an earlier version, but do not in the best one either."
    return (wording.regressions(trial) or "None.") + note * bool(older)


def _by_eval(current: ExperimentRound, run: ScoredRun, standing: ScoredRun) -> list[str]:
    lines = []
    for item in current.evals:
        before, after = scores.pass_rate(standing, item.id), scores.pass_rate(run, item.id)
        lines.append(f"{item.id}: {before.hits} → {after.hits} of {after.total} pass")
    if unjudged := scores.count(run, "unjudged"):
        lines.append(f"{unjudged} unjudged, which never count as passes")
    return lines


def _autopsy(session: Session, trial: Experiment, standing: ScoredRun) -> Autopsy:
    if trial.run is None:
        return Autopsy("wrong_target", "No change could be made here.")
    moved = [
        f"{name} on {fixture}: {before} → {result.verdict}. {result.reason}"
        for fixture, results in trial.run.results.items()
        for name, result in results.items()
        if (before := standing.results[fixture][name].verdict) != result.verdict
    ]
    data = session.try_draft(prompts.autopsy(trial, moved[:12]))
    if not isinstance(data, Failure):
        return Autopsy(data["cause"], data["reason"])
    if moved:
        return Autopsy(
            "wrong_params", "Results moved, so the section matters, but not for the better."
        )
    return Autopsy("wrong_target", "No result moved.")
