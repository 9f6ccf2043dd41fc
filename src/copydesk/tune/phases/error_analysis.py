"""Phase 3: the user reads real outputs; their notes become a taxonomy, then evals. Gate 1."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copydesk.tune.grading import bench, sampling
from copydesk.tune.grading.evals import Eval
from copydesk.tune.output import wording
from copydesk.tune.phases import drafting, prompts
from copydesk.tune.phases.prompts import Brief
from copydesk.tune.run.questions import Choice, Item, Material, Question
from copydesk.tune.run.session import AT_A_TIME, Session, show_trace
from copydesk.tune.storage.state import Category, Pick, State

INPUTS, FEWEST_INPUTS = 20, 15
ENOUGH_FAILURES = 3
REVIEW = "Read each trace and mark it pass or fail. For a fail, note what is wrong."


def run(session: Session) -> None:
    state = session.state
    if not state.split("review"):
        _write_inputs(session)
    bench.keep_traces(session, state.split("review"))
    if state.taxonomy is None:
        state.picks = state.picks or sampling.order_for_review(state.split("review"), state.traces)
        _review(session)
        _second_look(session)
        taxonomy = _taxonomy(session)
        state.evals = _evals(session, taxonomy, state.bootstrap or [], "")
        state.taxonomy = taxonomy
        session.publish()
    _gate(session)


def _write_inputs(session: Session) -> None:
    state = session.state
    dimensions = drafting.dimensions(session, "review", [])
    findings = state.findings or []
    aims = [f"{f.where}: {f.problem}" for f in findings if f.status in ("suspected", "confirmed")]
    # Every fourth input has a planted flaw, and those between are aimed at the gotchas in turn.
    briefs = [
        Brief(f"r{n + 1:02}", values, "".join(aims[n // 2 :][: n % 2]), planted=n % 4 == 0)
        for n, values in enumerate(sampling.tuples(dimensions, INPUTS, state.seed))
    ]
    drafting.add_fixtures(session, drafting.write_inputs(session, briefs, "review", FEWEST_INPUTS))


def _item(state: State, pick: Pick) -> Item:
    shown = show_trace(state.fixtures[pick.fixture], state.traces[pick.fixture])
    title = f"Trace {pick.fixture}, cluster {pick.cluster}"
    return Item(pick.fixture, title, (Material("Why this one", pick.why), *shown))


def _review(session: Session) -> None:
    state = session.state
    for start in range(0, len(state.picks), AT_A_TIME):
        marked = [state.labels[pick.fixture].verdict for pick in state.picks[:start]]
        failures, sampled = marked.count("fail"), start >= sampling.SAMPLE_SIZE
        if sampled and failures >= ENOUGH_FAILURES:
            return
        may_stop = sampled or failures >= ENOUGH_FAILURES
        more = f"Only {failures} failed so far, too few to learn from, so here are more. " * sampled
        if not session.gather_labels(
            f"review-{start // AT_A_TIME + 1}",
            more + REVIEW,
            [_item(state, pick) for pick in state.picks[start : start + AT_A_TIME]],
            choices=(Choice("enough", "Stop reviewing here"),) * may_stop,
            fail_needs_note=True,
        ):
            return


def _second_look(session: Session) -> None:
    """Like traces with opposite verdicts may mean that the user's standard has drifted."""
    state = session.state
    labelled = [pick for pick in state.picks if pick.fixture in state.labels]
    mixed = wording.mixed_clusters(state)
    torn = sorted((pick for pick in labelled if pick.cluster in mixed), key=lambda p: p.cluster)
    if not torn:
        return
    question = Question(
        "opposite-verdicts",
        "choice",
        "Some traces that look alike got opposite verdicts. Did you mean that?",
        (Choice("keep", "Yes, keep my labels"), Choice("relabel", "Show me those again")),
        tuple(Material(f"Cluster {number}", verdicts) for number, verdicts in mixed.items()),
    )
    if session.ask(question).choice == "relabel":
        items = [replace(_item(state, pick), id=f"{pick.fixture}.again") for pick in torn]
        session.gather_labels("review-again", REVIEW, items, fail_needs_note=True)


def _taxonomy(session: Session) -> list[Category]:
    cases = drafting.reviewed(session.state)
    failed = [case.id for case in cases if case.verdict == "fail"]
    session.log("review", f"{len(failed)} of {len(cases)} reviewed traces failed.")
    if not failed:
        return []

    def check(data: Any) -> str | None:
        placed = {trace for category in data["failures"] for trace in category["traces"]}
        left = [name for name in failed if name not in placed]
        return f"these failed traces are in no group: {', '.join(left)}" if left else None

    drafted = session.draft(prompts.taxonomy(session.state.skill.source, cases), check)["failures"]
    groups = [Category(c["name"], c["description"], tuple(sorted({*c["traces"]}))) for c in drafted]
    return sorted(groups, key=lambda category: -len(category.traces))


def _evals(
    session: Session, taxonomy: Sequence[Category], earlier: Sequence[Eval], note: str
) -> list[Eval]:
    request = prompts.evals(session.state.skill.source, taxonomy, earlier, note)
    checks = {item.criterion: item.check for item in earlier}
    drafted = drafting.as_evals(session.draft(request, drafting.lacks_criterion)["evals"])
    return [replace(item, check=checks.get(item.criterion)) for item in drafted]


def _gate(session: Session) -> None:
    state = session.state
    while 1 not in state.gates:
        question = Question(
            f"gate-1.{state.drafts}",
            "evals",
            "Gate 1. Do these failures and evals match what you saw? You may drop, change or add "
            "evals as you approve.",
            (
                Choice("approve", "Approve, and go on to build the evals"),
                Choice("revise", "Have the evals drafted again", "note"),
                Choice("hold", "Not yet: pause here"),
            ),
            (
                Material("Failures", wording.failures(state)),
                *(Material(f"Eval {item.id}", item.criterion) for item in state.evals),
            ),
            evals=tuple(state.evals),
        )
        answer = session.ask(question)
        edited = drafting.take_edits(session, question, answer, "Gate 1")
        if answer.choice == "revise":
            edited = _evals(session, state.taxonomy or [], edited, answer.note)
            drafting.log_override(session, f"Gate 1: sent back: {answer.note}")
        state.evals = edited
        if answer.choice == "hold":
            session.hold(question)
        if answer.choice == "approve":
            state.gates.append(1)
            session.log("gate", f"Gate 1 approved: {', '.join(item.id for item in edited)}.")
        state.drafts += 1
        session.save()
