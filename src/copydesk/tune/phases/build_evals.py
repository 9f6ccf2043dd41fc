"""Phase 5: decide each eval by code where code will do, and write a judge for the rest."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

from copydesk.errors import CopydeskError
from copydesk.tune.grading import bench
from copydesk.tune.grading.evals import Eval
from copydesk.tune.grading.rubrics import case
from copydesk.tune.phases import drafting, prompts
from copydesk.tune.run.questions import Choice, Item, Material, Question
from copydesk.tune.run.session import Session, show_trace
from copydesk.tune.storage.state import Example, Judge, Split, State

TRIAL_FIXTURES = EXAMPLES = 3


def run(session: Session) -> None:
    state = session.state
    fixtures = state.split("train", "dev")
    bench.keep_traces(session, fixtures)
    errors = [state.traces[fixture.id].error for fixture in fixtures]
    if all(errors):
        raise CopydeskError(f"No run gave an output to build evals on. The first: {errors[0]}")
    for name, step in (("checks-chosen", _choose_checks), ("checks-tried", _try_checks)):
        if (key := f"{name}.{state.loops}") not in state.steps:
            step(session)
            state.steps.append(key)
            session.publish()
    judged = [item for item in unlocked(state) if item.check is None]
    for item in judged:
        gather(session, item, "train")
    for item in judged:
        if item.id not in state.judges:
            state.judges[item.id] = _write_judge(session, item)
            session.publish()


def unlocked(state: State) -> list[Eval]:
    """The evals that have yet to pass gate 2."""
    return [item for item in state.evals if item.id not in state.locked]


def gather(session: Session, item: Eval, split: Split) -> None:
    """Labels for one eval on one split. A run that failed has no output to label."""
    state = session.state
    items = [
        Item(
            f"{fixture.id}:{item.id}", f"{fixture.id}: {item.criterion}", show_trace(fixture, trace)
        )
        for fixture in state.split(split)
        if not (trace := state.traces[fixture.id]).error
    ]
    asking = f"Mark each {split} output pass or fail on this alone: {item.criterion}"
    session.gather_labels(f"labels.{item.id}.{split}", asking, items)


def _replace_unlocked(state: State, evals: Sequence[Eval]) -> None:
    state.evals = [*(item for item in state.evals if item.id in state.locked), *evals]


def _choose_checks(session: Session) -> None:
    state = session.state
    if open_evals := [item for item in unlocked(state) if item.check is None]:
        cases = drafting.reviewed(state)
        # Three fails and a pass, where there are that many.
        some = sorted(cases, key=lambda case: case.verdict)
        drafted = session.draft(prompts.checks(open_evals, some[:3] + some[-1:]))["checks"]
        chosen = {entry["id"]: drafting.as_check(entry["check"]) for entry in drafted}
        evals = [replace(e, check=e.check or chosen.get(e.id)) for e in unlocked(state)]
        _replace_unlocked(state, evals)


def _try_checks(session: Session) -> None:
    """Show what each code eval says of three dev outputs, until the user accepts them unedited."""
    state = session.state
    fixtures = sorted(state.split("dev"), key=lambda f: bool(state.traces[f.id].error))
    fixtures = fixtures[:TRIAL_FIXTURES]
    while True:
        _replace_unlocked(state, drafting.clear_scripts(session, unlocked(state)))
        coded = [item for item in unlocked(state) if item.check]
        results = bench.evaluate(session, coded, fixtures, state.traces, False)
        broken = drafting.never_judged(coded, results)
        material = list(drafting.show_evals(unlocked(state)))
        for fixture in fixtures if coded else ():
            said = (f"{name}: {r.verdict}. {r.reason}" for name, r in results[fixture.id].items())
            material += show_trace(fixture, state.traces[fixture.id])
            material.append(Material(f"The checks on {fixture.id}", "\n".join(said)))
        question = Question(
            f"checks.{state.drafts}",
            "evals",
            "This is how each eval will be decided, and what the code checks say of three dev "
            "outputs. To hand an eval to a judge, change its check to null."
            + drafting.warning_of(broken),
            (Choice("accept", "Use these; any that I edit are tried again"),),
            tuple(material),
            evals=tuple(unlocked(state)),
            reserved=tuple(dict.fromkeys([*state.locked, *state.judges])),
            proposed="accept",
        )
        answer = session.ask(question)
        edited = drafting.take_edits(session, question, answer, "Checks")
        state.drafts += 1
        if edited == list(question.evals):
            usable = [replace(e, check=None) if e.id in broken else e for e in edited]
            _replace_unlocked(state, usable)
            return
        _replace_unlocked(state, edited)
        session.save()


def _write_judge(session: Session, item: Eval) -> Judge:
    state = session.state
    labels = state.eval_labels(item.id, "train")
    # Fails and passes in turn, so that the judge sees both sides of the line.
    sides = ([f for f in labels if labels[f].verdict == verdict] for verdict in ("fail", "pass"))
    chosen = [fixture for pair in zip_longest(*sides) for fixture in pair if fixture][:EXAMPLES]
    cases = [case(state, f, labels[f].verdict, labels[f].note) for f in chosen]
    drafted = session.draft(prompts.write_judge(item, cases))
    critiques = zip(chosen, drafted["critiques"], strict=True)
    examples = tuple(Example(f, labels[f].verdict, critique) for f, critique in critiques)
    return Judge(drafted["passes"], drafted["fails"], examples)
