"""Run one version of the skill on some fixtures, and put the evals to its outputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Failure, judge as judging
from copydesk.tune.grading import blind
from copydesk.tune.grading.code_checks import run_check
from copydesk.tune.grading.evals import Eval, EvalResult
from copydesk.tune.grading.rubrics import rubric_of
from copydesk.tune.original.skill import Skill, digest, references
from copydesk.tune.run.questions import Item, Material, Question
from copydesk.tune.run.session import Asked, Session
from copydesk.tune.storage.state import ExperimentRound, Fixture, ScoredRun, Trace

_INLINED_CHARACTERS = 60_000
"""A plain model cannot open files, so the references that the skill names go in its prompt."""
_DROPPED = "The judge's quote is not in the output, so its verdict was dropped."


class Hearing(NamedTuple):
    """All that a judge sees."""

    rubric: str
    input: str
    output: str


def measure(
    session: Session,
    source: str,
    fixtures: Sequence[Fixture],
    scheme: ExperimentRound,
    repeat: int = 0,
) -> ScoredRun:
    """Score a version by a round's evals. Another `repeat` is a fresh sample."""
    traces = run_skill(session, source, fixtures, repeat)
    results = evaluate(session, scheme.evals, fixtures, traces, scheme.validated, repeat)
    return ScoredRun(version_of(session, source), traces, results)


def version_of(session: Session, source: str) -> str:
    return digest(blind.instructions(source, _inlined(session, source), None))[:12]


def run_skill(
    session: Session, source: str, fixtures: Sequence[Fixture], repeat: int = 0
) -> dict[str, Trace]:
    """A run that errors is a failed trace."""
    state, workspace = session.state, session.workspace
    copy, bench = Skill(workspace.copy_of(state), source), workspace.copy_of(state, "bench")
    # An agent gets files of its own to work with, so that it cannot spoil the copy.
    workspace.write(bench, source)
    workspace.mirror(copy, bench)
    if state.source == "supplied":
        return _supplied(session, source, fixtures)
    inlined = _inlined(session, source)
    folder = str(bench.parent) if set(copy.files) - set(inlined) else None
    skill, made = blind.instructions(source, inlined, folder), state.source or "run"
    replies = session.runner.batch(blind.run(skill, f.input, made, repeat) for f in fixtures)
    return {
        fixture.id: (
            Trace("", reply.message, made)
            if isinstance(reply, Failure)
            else Trace(reply.text.strip(), "", made)
        )
        for fixture, reply in zip(fixtures, replies, strict=True)
    }


def keep_traces(session: Session, fixtures: Sequence[Fixture]) -> None:
    """Run the best version on fixtures that have no trace yet. Labels will refer to these."""
    state = session.state

    def all_failed() -> bool:
        return all(f.id in state.traces and state.traces[f.id].error for f in fixtures)

    # When every run fails the set-up is the likelier cause, so resuming tries them again.
    again = all_failed() and not any(fixture.id in state.labels for fixture in fixtures)
    if missing := [fixture for fixture in fixtures if again or fixture.id not in state.traces]:
        state.traces |= run_skill(session, state.best, missing)
        session.publish()
        if all_failed():
            session.tell(
                "Every run failed. If the model or command is at fault, mend it and resume."
            )


def evaluate(
    session: Session,
    evals: Sequence[Eval],
    fixtures: Sequence[Fixture],
    traces: Mapping[str, Trace],
    validated: bool,
    repeat: int = 0,
) -> dict[str, dict[str, EvalResult]]:
    """Every eval's result on every trace. Only `validated` judges have written definitions."""
    ran = [fixture for fixture in fixtures if not traces[fixture.id].error]
    rubrics = {e.id: rubric_of(session.state, e, validated) for e in evals if e.check is None}
    hearings = {
        (fixture.id, name): Hearing(rubric, fixture.input, traces[fixture.id].output)
        for name, rubric in rubrics.items()
        for fixture in ran
    }
    judged = dict(zip(hearings, judge(session, list(hearings.values()), repeat), strict=True))

    def decide(fixture: Fixture, item: Eval) -> EvalResult:
        trace = traces[fixture.id]
        if trace.error:
            return EvalResult("fail", "The run failed.")
        if item.check:
            return run_check(item.check, fixture.input, trace.output, session.client.project)
        return judged[fixture.id, item.id]

    return {fixture.id: {item.id: decide(fixture, item) for item in evals} for fixture in fixtures}


def judge(session: Session, hearings: Sequence[Hearing], repeat: int = 0) -> list[EvalResult]:
    questions = (
        judging.Question(blind.judge(*hearing, repeat), partial(_verdict, hearing.output))
        for hearing in hearings
    )
    return [
        answer.value or EvalResult("unjudged", _DROPPED if answer.dropped else answer.why)
        for answer in judging.ask_judge(session.client, questions)
    ]


def _verdict(output: str, data: Any) -> EvalResult:
    critique, quote, verdict = (data[key].strip() for key in ("critique", "quote", "verdict"))
    if not quote and (verdict == "fail" or not output):
        return EvalResult(verdict, critique)
    if quote and quote in output and not text.words(quote):
        return EvalResult(verdict, critique, quote)
    readings: list[str | text.Document] = [output]
    # A judge may quote the output as it reads, without its Markdown.
    with suppress(InputError):
        readings.append(text.parse(output))
    return EvalResult(verdict, critique, judging.quoted(quote, *readings).text)


def _inlined(session: Session, source: str) -> dict[str, str]:
    copy = Skill(session.workspace.copy_of(session.state), source)
    room, files = _INLINED_CHARACTERS, {}
    for name in dict.fromkeys(reference.target for reference in references(copy.document)):
        body = copy.text_of(name) if name in copy.files else None
        if body is not None and len(body) <= room and not name.startswith("scripts/"):
            files[name] = body
            room -= len(body)
    return files


def _supplied(session: Session, source: str, fixtures: Sequence[Fixture]) -> dict[str, Trace]:
    state, version = session.state, version_of(session, source)[:6]
    keys = {fixture.id: f"{fixture.id}@{version}" for fixture in fixtures}
    items = tuple(
        Item(keys[fixture.id], f"Input {fixture.id}", (Material("Input", fixture.input),))
        for fixture in fixtures
        if keys[fixture.id] not in state.supplied
    )
    if items:
        bench = session.workspace.copy_of(state, "bench")
        asking = f"Run the version of the skill in {bench} on each input, and give its output."
        raise Asked(Question(f"outputs.{version}.{fixtures[0].id}", "outputs", asking, items=items))
    return {name: Trace(state.supplied[key], "", "supplied") for name, key in keys.items()}
