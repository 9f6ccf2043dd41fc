"""The quick start: five traces and some unvalidated evals, in place of phases 2 to 6."""

from __future__ import annotations

from itertools import cycle, islice

from copydesk.tune import bench, prompts
from copydesk.tune.phases import drafting
from copydesk.tune.phases.error_analysis import REVIEW
from copydesk.tune.prompts import Brief
from copydesk.tune.questions import Choice, Item, Material, Question
from copydesk.tune.session import Session, show_trace
from copydesk.tune.skill import digest
from copydesk.tune.state import Conclusion, Fixture

TRACES = 5


def run(session: Session) -> None:
    state = session.state
    if state.bootstrap is None and 1 in state.gates:
        state.bootstrap = list(state.evals)
    if state.bootstrap is None:
        findings, fixtures = state.findings or [], _review(session)
        verdicts = [state.labels[fixture.id].verdict for fixture in fixtures]
        session.log("review", f"{verdicts.count('fail')} of {TRACES} reviewed traces failed.")
        if len(findings) <= 1 and "fail" not in verdicts:
            state.conclusions.append(
                Conclusion(state.cycle, "looks clean", False, digest(state.best))
            )
            return
        request = prompts.bootstrap(state.best, findings, drafting.reviewed(state))
        state.bootstrap = drafting.as_evals(
            session.draft(request, drafting.lacks_criterion)["evals"]
        )
        session.publish()
    if "bootstrap" not in state.steps:
        question = Question(
            "bootstrap",
            "evals",
            "These evals will score the experiments. They have not been checked against your "
            "labels. You may drop, change or add to them.",
            (Choice("accept", "Use these, with any edits"),),
            drafting.show_evals(state.bootstrap, "unvalidated"),
            evals=tuple(state.bootstrap),
            proposed="accept",
        )
        edited = drafting.take_edits(session, question, session.ask(question), "Quick start")
        state.bootstrap = drafting.clear_scripts(session, edited)
        state.steps.append("bootstrap")


def _review(session: Session) -> list[Fixture]:
    state = session.state
    names = [f"q{state.cycle}-{number}" for number in range(1, TRACES + 1)]
    if names[0] not in state.fixtures:
        # Front matter decides whether a skill is chosen, which no output can show.
        findings = [f for f in state.findings or () if f.area != "front-matter"]
        aims = [f"“{finding.quote}” ({finding.problem})" for finding in findings]
        turns = islice(cycle(aims or [""]), TRACES)
        briefs = [Brief(name, {}, aim) for name, aim in zip(names, turns, strict=True)]
        drafting.add_fixtures(
            session, drafting.write_inputs(session, briefs, "quick-review", TRACES)
        )
    fixtures = [state.fixtures[name] for name in names]
    bench.keep_traces(session, fixtures)
    items = [
        Item(
            fixture.id,
            f"Trace {fixture.id}",
            (Material("Aimed at", fixture.aim),) * bool(fixture.aim)
            + show_trace(fixture, state.traces[fixture.id]),
        )
        for fixture in fixtures
    ]
    session.gather_labels(f"quick-review-{state.cycle}", REVIEW, items, fail_needs_note=True)
    return fixtures
