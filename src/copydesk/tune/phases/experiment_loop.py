"""Phase 7: score a baseline, then let single changes compete with it."""

from __future__ import annotations

from copydesk.errors import CopydeskError
from copydesk.tune.grading import bench, scores
from copydesk.tune.phases import (
    drafting,
    inputs,
    one_experiment,
    own_cases,
    prompts,
    side_by_side,
    strategy,
    sync,
)
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.run.session import Session
from copydesk.tune.storage.state import NEW_BASELINE, ExperimentRound, ScoredRun
from copydesk.tune.storage.workspace import timestamp

GAPS_FOR_A_LOOP, MOST_LOOPS = 2, 2


def run(session: Session) -> None:
    while not (current := _round(session)).stopped:
        require_scripts(session, current)
        standing = best_run(session, current)
        if not session.state.mid_experiment:
            current.stopped = _reason_to_stop(session, current, standing)
        if not current.stopped:
            conduct = side_by_side.conduct if current.side_by_side else one_experiment.conduct
            conduct(session, current, standing)
        session.publish()
        sync.run(session)
    _offer_loop(session, current)


def require_scripts(session: Session, current: ExperimentRound) -> None:
    """A workspace that has moved to another machine has its scripts read again there."""
    own = (item for name in current.fixtures for item in session.state.fixtures[name].evals)
    evals = [*current.evals, *own]
    if drafting.clear_scripts(session, evals) != evals:
        raise CopydeskError(
            "These experiments are scored by a script that you refused. Start a new workspace."
        )


def _round(session: Session) -> ExperimentRound:
    state = session.state
    for last in state.rounds[-1:]:
        if (last.cycle, last.loop) == (state.cycle, state.loops) and last.stopped != NEW_BASELINE:
            return last
    own_cases.read_scripts(session)
    if state.validated:
        own_cases.add_to_splits(state)
        evals, fixtures = list(state.evals), state.split("train", "dev")
        tested = {name: judge.test.weight for name, judge in state.judges.items() if judge.test}
        weights = {item.id: 1.0 if item.check else tested[item.id] for item in evals}
    elif state.depth == "quick" and state.bootstrap:
        evals = list(state.bootstrap)
        fixtures = inputs.scoring(session)
        weights = {item.id: 1.0 if item.check else scores.UNVALIDATED_WEIGHT for item in evals}
    else:
        raise CopydeskError("Experiments need both gates. Pass them, or use --depth quick.")
    name = f"run_{timestamp()}"
    if any(other.id.startswith(name) for other in state.rounds):
        name += f"_{len(state.rounds) + 1}"
    ids = [fixture.id for fixture in fixtures]
    weights |= scores.own_weights(fixtures)
    state.rounds.append(
        ExperimentRound(
            name, state.cycle, state.loops, state.validated, evals, weights, ids, dict(state.best)
        )
    )
    state.rounds[-1].side_by_side = session.saves_commands
    session.save()
    return state.rounds[-1]


def best_run(session: Session, current: ExperimentRound) -> ScoredRun:
    """The best version's run. It is made again if the best version has moved on."""
    state = session.state
    if current.standing and current.standing.version == bench.version_of(state, state.best):
        return current.standing
    fixtures = [state.fixtures[name] for name in current.fixtures]
    current.standing = measured = bench.measure(session, state.best, fixtures, current)
    if current.baseline is None:
        current.baseline, current.skill = measured, dict(state.best)
        score = scores.score(measured, current.weights)
        session.log("baseline", f"The baseline scores {score:.1%} ({current.mode}).")
        if round(score, 9) > scores.TOO_EASY:
            session.warn("The baseline is above 90%: the evals may be too easy to show a gain.")
    session.publish()
    return measured


def _reason_to_stop(session: Session, current: ExperimentRound, standing: ScoredRun) -> str:
    depth = session.state.depth
    if scores.all_pass(standing):
        return "every eval passes"
    spent = len(current.experiments) >= strategy.budget(depth, current.experiments)
    baseline = scores.score(current.baseline or standing, current.weights)
    if depth != "quick" and (tripped := strategy.trip(current, baseline)):
        current.trips.append(tripped)
        session.log("breaker", f"{tripped.diagnosis}: {tripped.report}")
    if spent:
        return "all that were planned have been tried"
    if current.trips and (trip := current.trips[-1]).after == len(current.experiments):
        question = Question(
            f"breaker.{len(session.state.rounds)}.{trip.after}",
            "choice",
            f"Three discards running have tripped the breaker: {trip.diagnosis}.",
            (Choice("stop", "Stop experimenting"), Choice("continue", "Go on")),
            (Material(trip.diagnosis.capitalize(), trip.report),),
            proposed="stop",
        )
        if session.ask(question).choice == "stop":
            return f"the breaker tripped ({trip.diagnosis})"
    return ""


def _offer_loop(session: Session, current: ExperimentRound) -> None:
    """This comes before the final comparison, which may be made only once."""
    state = session.state
    if state.depth == "quick" or len(current.gaps) < GAPS_FOR_A_LOOP or state.loops >= MOST_LOOPS:
        return
    question = Question(
        f"loop-back.{len(state.rounds)}",
        "choice",
        f"You overrode the evals {len(current.gaps)} times, so they miss something. Go back to "
        "phase 5 and add evals for it? The approved ones stay locked.",
        (Choice("loop", "Add evals, and experiment again"), Choice("finish", "Finish the run")),
        tuple(Material(f"Judge gap in experiment {e.number}", e.note) for e in current.gaps),
        proposed="finish",
    )
    if session.ask(question).choice == "loop":
        drafted = session.draft(
            prompts.gap_evals(state.evals, current.gaps), drafting.lacks_criterion
        )
        state.evals += drafting.as_evals(drafted["evals"], [*state.locked, *state.judges])
        state.loops += 1
        state.gates.remove(2)
        state.done = [name for name in state.done if name not in ("evals", "validation")]
        session.log("loop", f"Went back to phase 5 (loop {state.loops} of {MOST_LOOPS}).")
