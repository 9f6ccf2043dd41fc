"""The quick start: five traces and some unvalidated evals, in place of phases 2 to 6."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import cycle

from copydesk.tune.grading import bench
from copydesk.tune.grading.evals import Eval
from copydesk.tune.phases import drafting, inputs, own_cases, prompts
from copydesk.tune.phases.error_analysis import REVIEW
from copydesk.tune.phases.prompts import Brief
from copydesk.tune.run.questions import Choice, Item, Material, Question
from copydesk.tune.run.session import Session, show_trace
from copydesk.tune.storage.state import Conclusion, Fixture, Split

TRACES = 5


def run(session: Session) -> None:
    state = session.state
    if state.bootstrap is None and 1 in state.gates:
        state.bootstrap = list(state.evals)
    if state.bootstrap is None:
        findings, fixtures = state.findings or [], _review(session)
        verdicts = [state.labels[fixture.id].verdict for fixture in fixtures]
        session.log("review", f"{verdicts.count('fail')} of {TRACES} reviewed traces failed.")
        if len(findings) <= 1 and "fail" not in verdicts and not state.cases:
            state.conclusions.append(
                Conclusion(state.cycle, "looks clean", False, state.best_digest)
            )
            return
        request = prompts.bootstrap(state.skill.source, findings, drafting.reviewed(state))
        state.bootstrap = drafting.as_evals(
            session.draft(request, drafting.lacks_criterion)["evals"]
        )
        session.publish()
    if "bootstrap" not in state.steps:
        _settle_evals(session)
        state.steps.append("bootstrap")


def _settle_evals(session: Session) -> None:
    """Put the evals to the user, and again if an edit brought in a check that cannot be made."""
    state = session.state
    while True:
        evals = state.bootstrap or []
        broken = _broken(session, evals)
        question = Question(
            f"bootstrap.{state.drafts}" if state.drafts else "bootstrap",
            "evals",
            "These evals will score the experiments. They have not been checked against your "
            "labels. You may drop, change or add to them."
            + " Your cases' assertions count too; to change those, edit their file."
            * any(case.evals for case in state.cases)
            + drafting.warning_of(broken),
            (Choice("accept", "Use these, with any edits"),),
            drafting.show_evals(evals, "unvalidated")
            + tuple(Material(f"Why {name} could not run", why) for name, why in broken.items()),
            evals=tuple(evals),
            proposed="accept",
        )
        if session.saves_commands and question.id not in state.answers and not broken:
            session.meanwhile(partial(_judge_baseline, session, evals))
        edited = drafting.take_edits(session, question, session.ask(question), "Quick start")
        edited = [replace(e, check=None) if e.id in broken and e in evals else e for e in edited]
        state.bootstrap = drafting.clear_scripts(session, edited)
        if not _broken(session, state.bootstrap):
            return
        state.drafts += 1
        session.save()


def _judge_baseline(session: Session, evals: list[Eval]) -> None:
    state = session.state
    ran = [f for f in state.split("scoring") if f.id in state.traces]
    bench.evaluate(session, evals, ran, state.traces, False, own=True)


def _broken(session: Session, evals: list[Eval]) -> dict[str, str]:
    state = session.state
    ran = {name for name, trace in state.traces.items() if not trace.error}
    fixtures = [f for f in state.split("quick-review") if f.id in ran][:3]
    # A script waits for the user to read it.
    coded = [item for item in evals if item.check and item.check.kind != "script"]
    return drafting.never_judged(
        coded, bench.evaluate(session, coded, fixtures, state.traces, False)
    )


def _write_inputs(session: Session, names: list[str]) -> None:
    """The user's cases first. To save commands, the scoring inputs are written and run now too."""
    state = session.state
    own_cases.read_scripts(session)
    plan: dict[Split, list[str]] = {"quick-review": names}
    if session.saves_commands:
        plan["scoring"] = inputs.scoring_names(state)
    own = [
        f for s, ids in plan.items() for f in own_cases.as_fixtures(own_cases.seen(state), ids, s)
    ]
    left = {n: split for split, ids in plan.items() for n in ids if all(f.id != n for f in own)}
    # Front matter decides whether a skill is chosen, which no output can show.
    findings = [f for f in state.findings or () if f.area != "front-matter"]
    aims = cycle([f"“{finding.quote}” ({finding.problem})" for finding in findings] or [""])
    briefs = [Brief(name, {}, next(aims) if name in names else "") for name in left]
    written = drafting.write_inputs(session, briefs, "quick-review", len(briefs))
    drafting.add_fixtures(session, [*own, *(replace(f, split=left[f.id]) for f in written)])


def _review(session: Session) -> list[Fixture]:
    state = session.state
    names = [f"q{state.cycle}-{number}" for number in range(1, TRACES + 1)]
    if names[0] not in state.fixtures:
        _write_inputs(session, names)
    fixtures = [state.fixtures[name] for name in names]
    early = [state.fixtures[name] for name in inputs.scoring_names(state) if name in state.fixtures]
    bench.keep_traces(session, [*fixtures, *early])
    items = [
        Item(
            fixture.id,
            f"Trace {fixture.id}{f' ({fixture.case})' * bool(fixture.case)}",
            (Material("Aimed at", fixture.aim),) * bool(fixture.aim)
            + show_trace(fixture, state.traces[fixture.id]),
        )
        for fixture in fixtures
    ]
    session.gather_labels(f"quick-review-{state.cycle}", REVIEW, items, fail_needs_note=True)
    return fixtures
