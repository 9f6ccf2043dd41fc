"""One experiment: propose a change, measure it, decide, and learn from a discard."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Failure, Request
from copydesk.tune.grading import bench, scores
from copydesk.tune.original.changes import changed_file, file_of, places
from copydesk.tune.original.skill import diff_of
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
    State,
)

_FAILURES_SHOWN, _NOTES_SHOWN, _FILES_SPOKEN_OF = 6, 20, 3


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
        state.best, current.standing = state.with_change(decided), decided.run
    else:
        decided.autopsy = _autopsy(session, decided, standing)
    current.experiments[-1] = decided
    report(session, decided)


def report(session: Session, decided: Experiment) -> None:
    headline = wording.headline(decided)
    session.log("experiment", f"{headline} Hypothesis: {decided.change.hypothesis}")
    session.tell(headline)
    if decided.overridden:
        session.log("judge gap", f"Experiment {decided.number}: {decided.note}")


def proposal_request(
    session: Session, current: ExperimentRound, standing: ScoredRun, most: int = 1
) -> tuple[Request, strategy.Steer]:
    """The proposer sees the files that the runs were given or spoke of, and the user's notes."""
    state, skill = session.state, session.state.skill
    failures, notes = _failures(session, standing), _notes(state)
    blamed = [name for name in skill.named_in(" ".join(notes)) if name in skill.texts]
    spoken_of = skill.named_in("\n".join(case.output for case in failures))[:_FILES_SPOKEN_OF]
    used = (*blamed, *bench.inlined(skill), *spoken_of)
    files = {name: skill.texts[name] for name in used if name in skill.texts}
    steer = strategy.steer(places(skill, files), current.experiments, blamed)
    history = [e for other in state.rounds for e in other.experiments][-12:]
    path = session.workspace.root / "preferences.md"
    preferences = text.read_text(path) if path.exists() else ""
    request = prompts.propose(
        skill.source, files, current.evals, failures, notes, preferences, history, steer, most
    )
    return request, steer


def as_change(state: State, data: Any) -> ProposedChange:
    kind, place = data["kind"], data["section"]
    old, new = data["old"] * (kind != "add"), data["new"].replace("\r\n", "\n") * (kind != "delete")
    return ProposedChange(kind, place, data["hypothesis"], old, new, file_of(state.skill, place))


def drafted(state: State, number: int, data: Any) -> Experiment:
    change = as_change(state, data)
    changed = changed_file(state.skill, change)
    [body] = changed.values()
    return Experiment(number, change, body, diff_of(state.best, changed))


def refused(state: State, number: int, steer: strategy.Steer, failure: Failure) -> Experiment:
    change = ProposedChange(steer.kinds[0], steer.sections[0], "No usable proposal.")
    return Experiment(number, change, state.skill.source, "", refused=failure.message)


def _propose(session: Session, current: ExperimentRound, standing: ScoredRun) -> Experiment:
    state, earlier = session.state, current.experiments
    request, steer = proposal_request(session, current, standing)

    def check(data: Any) -> str | None:
        try:
            changed = drafted(state, 0, data).skill
        except InputError as error:
            return str(error)
        repeated = any(changed == other.skill for other in earlier if other.decision == "discard")
        return "That very change has been tried and discarded." if repeated else None

    data, number = session.try_draft(request, check), len(earlier) + 1
    if isinstance(data, Failure):
        return refused(state, number, steer, data)
    return drafted(state, number, data)


def _notes(state: State) -> list[str]:
    """What the user said of failing outputs, but never of one that is kept for the comparison."""
    seen = {f.id for f in state.split("quick-review", "review", "train", "dev")}
    notes = (
        label.note
        for key, label in state.labels.items()
        if label.verdict == "fail" and label.note and re.split(r"[:.]", key)[0] in seen
    )
    return list(dict.fromkeys(notes))[:_NOTES_SHOWN]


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
        own = {item.id: item.criterion for item in session.state.fixtures[fixture].evals}
        note = "\n".join(
            f"Fails the author's assertion “{own[name]}”: {results[name].reason}"
            if name in own
            else f"Fails {name} (as do {totals[name]} of {len(failed)}): {results[name].reason}"
            for name in failed[fixture]
        )
        given = session.state.fixtures[fixture].input
        cases.append(Case(fixture, given, trace.output or trace.error, "fail", note))
    return cases


def _measure(
    session: Session, current: ExperimentRound, trial: Experiment, standing: ScoredRun
) -> None:
    state = session.state
    texts = state.with_change(trial)
    run = bench.measure(session, texts, [state.fixtures[f] for f in current.fixtures], current)
    suspects = scores.newly_failing(current.kept_runs, run)
    # Models vary from run to run, so a failure counts as a regression only if it comes back.
    again = [state.fixtures[name] for name in dict.fromkeys(fixture for fixture, _ in suspects)]
    rerun = bench.measure(session, texts, again, current, repeat=1).results if again else {}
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
        for value in sorted(("keep", "discard"), key=lambda value: value != trial.proposed)
    )
    question = Question(
        f"experiment.{len(session.state.rounds)}.{trial.number}",
        "choice",
        f"Experiment {trial.number} ({current.mode}): the proposal is to {trial.proposed} it.",
        choices,
        material(session.state, current, trial, standing),
        proposed=trial.proposed,
    )
    answer = session.ask(question)
    return replace(
        trial, decision="keep" if answer.choice == "keep" else "discard", note=answer.note
    )


def material(
    state: State, current: ExperimentRound, trial: Experiment, standing: ScoredRun
) -> tuple[Material, ...]:
    return (
        Material("Hypothesis", trial.change.hypothesis),
        Material("Change", trial.diff, "diff"),
        Material("Score", scores.describe(trial.difference) if trial.difference else ""),
        Material("By eval", "\n".join(_by_eval(current, trial.run or standing, standing))),
        Material("Regressions", _regressions(state, trial, standing)),
    )


def _regressions(state: State, trial: Experiment, standing: ScoredRun) -> str:
    pairs = (regression.split(":") for regression in trial.regressions)
    older = sum(standing.results[fixture][name].verdict != "pass" for fixture, name in pairs)
    note = f"\n{older} of these passed in an earlier version, but do not in the best one either."
    return (wording.regressions(trial, state) or "None.") + note * bool(older)


def _by_eval(current: ExperimentRound, run: ScoredRun, standing: ScoredRun) -> list[str]:
    lines = []
    for item in current.evals:
        before, after = scores.pass_rate(standing, item.id), scores.pass_rate(run, item.id)
        lines.append(f"{item.id}: {before.hits} → {after.hits} of {after.total} pass")
    if (own := scores.own_rate(run)).total:
        was = scores.own_rate(standing).hits
        lines.append(f"your cases' assertions: {was} → {own.hits} of {own.total} pass")
    if unjudged := wording.unjudged("here", run):
        lines.append(unjudged)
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
