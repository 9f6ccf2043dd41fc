"""A quick run's experiments, all at once.

Through the inbox each step costs the user a command. So there the changes are proposed together,
each is measured against the baseline alone, and one question decides them all.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import Any

from copydesk.errors import InputError
from copydesk.models import Failure
from copydesk.tune.grading import bench, scores
from copydesk.tune.original.changes import changed_file
from copydesk.tune.phases import inputs, one_experiment, strategy
from copydesk.tune.run.questions import Choice, Question
from copydesk.tune.run.session import Session, together
from copydesk.tune.storage.state import Experiment, ExperimentRound, ScoredRun, State


def conduct(session: Session, current: ExperimentRound, standing: ScoredRun) -> None:
    state = session.state
    if not current.experiments:
        current.experiments = _propose(session, current, standing)
        session.save()
    trials = [trial for trial in current.experiments if not trial.refused]
    if trials and trials[0].run is None:
        _measure(session, current, trials, standing)
        session.publish()
    kept, note = _decide(session, current, trials, standing) if trials else ((), "")
    for trial in current.experiments:
        trial.decision = "keep" if trial.number in kept else "discard"
        trial.note = note * trial.overridden
        if trial.decision == "keep":
            state.best = state.best | changed_file(state.skill, trial.change)
            current.standing = trial.run  # If several are kept, they are scored together later.
        one_experiment.report(session, trial)
    current.stopped = "all that were planned have been tried"


def _propose(session: Session, current: ExperimentRound, standing: ScoredRun) -> list[Experiment]:
    state = session.state
    most = strategy.budget("quick", ())
    request, steer = one_experiment.proposal_request(session, current, standing, most)

    def check(data: Any) -> str | None:
        changes = [one_experiment.as_change(state, each) for each in data["changes"]]
        if len({change.section for change in changes}) < len(changes):
            return "Two changes are in one section. Give each its own."
        texts = state.best
        try:
            for change in changes:
                changed_file(state.skill, change)
                texts = texts | changed_file(state.skill.reading_as(texts), change)
        except InputError as error:
            return f"The change in “{change.section}”: {error}"
        return None

    data = session.try_draft(request, check)
    if isinstance(data, Failure):
        return [one_experiment.refused(state, 1, steer, data)]
    return [one_experiment.drafted(state, n, each) for n, each in enumerate(data["changes"], 1)]


def _measure(
    session: Session, current: ExperimentRound, trials: list[Experiment], standing: ScoredRun
) -> None:
    state = session.state
    fixtures = [state.fixtures[name] for name in current.fixtures]
    steps = (
        partial(bench.measure, session, state.with_change(t), fixtures, current, slot=t.number)
        for t in trials
    )
    # The unseen inputs are written only now, when the changes can no longer be made to suit them.
    _, *runs = together(partial(inputs.held_out, session, current), *steps)
    for trial, run in zip(trials, runs, strict=True):
        trial.run, trial.difference = (
            run,
            scores.compare(standing, run, current.weights, state.seed),
        )
        trial.regressions = tuple(f"{f}:{name}" for f, name in scores.net_losses(standing, run))
        keep = scores.worth_keeping(trial.change.kind, trial.difference, len(trial.regressions))
        trial.proposed = "keep" if keep else "discard"


def _decide(
    session: Session, current: ExperimentRound, trials: list[Experiment], standing: ScoredRun
) -> tuple[tuple[int, ...], str]:
    state: State = session.state
    numbers = [trial.number for trial in trials]
    proposed = tuple(trial.number for trial in trials if trial.proposed == "keep")
    others = (some for size in range(len(numbers) + 1) for some in combinations(numbers, size))
    subsets = {
        "-".join(["keep", *map(str, some or ["none"])]): some for some in (proposed, *others)
    }

    def choice(value: str, some: tuple[int, ...]) -> Choice:
        label = f"Keep {' and '.join(map(str, some)) or 'none'}"
        if some == proposed:
            return Choice(value, f"{label}, as proposed")
        return Choice(value, f"{label}, and say what the evals miss", "note")

    question = Question(
        f"experiments.{len(state.rounds)}",
        "choice",
        "Each change was tried alone, once. Which should be kept?",
        tuple(choice(*pair) for pair in subsets.items()),
        tuple(
            replace(part, title=f"Experiment {trial.number}: {part.title.lower()}")
            for trial in trials
            for part in one_experiment.material(state, current, trial, standing)
        ),
        proposed=next(iter(subsets)),
    )
    answer = session.ask(question)
    return subsets[answer.choice], answer.note
