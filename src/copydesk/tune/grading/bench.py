"""Run one version of the skill on some fixtures, and put the evals to its outputs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Failure, judge as judging
from copydesk.tune.grading import blind
from copydesk.tune.grading.code_checks import run_check
from copydesk.tune.grading.evals import Eval, EvalResult
from copydesk.tune.grading.rubrics import rubric_of
from copydesk.tune.original.skill import Skill, Texts, digest, holds_tests, references
from copydesk.tune.run.questions import Item, Material, Question
from copydesk.tune.run.session import Asked, Session
from copydesk.tune.storage.state import ExperimentRound, Fixture, ScoredRun, State, Trace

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
    texts: Texts,
    fixtures: Sequence[Fixture],
    scheme: ExperimentRound,
    repeat: int = 0,
    slot: int = 0,
) -> ScoredRun:
    """Score a version by a round's evals. Another `repeat` is a fresh sample."""
    traces = run_skill(session, texts, fixtures, repeat, slot)
    results = evaluate(session, scheme.evals, fixtures, traces, scheme.validated, repeat, own=True)
    return ScoredRun(version_of(session.state, texts), traces, results)


def version_of(state: State, texts: Texts) -> str:
    skill = state.skill.reading_as(texts)
    shown = inlined(skill)
    return digest(blind.instructions(skill.source, shown, None) + _rest(skill, shown))[:12]


def inlined(skill: Skill) -> Texts:
    """The files that the skill names, and those that they name, while there is room."""
    room, files = _INLINED_CHARACTERS, {}
    linked = (reference.target for reference in references(skill.document))
    queue = [*linked, *skill.named_in(skill.source)]
    for name in queue:
        usable = name in skill.files and not (name.startswith("scripts/") or holds_tests(name))
        body = skill.text_of(name) if usable and name not in files else None
        if body is not None and len(body) <= room and not name.lower().startswith("licen"):
            files[name] = body
            room -= len(body)
            queue += skill.named_in(body, name)
    return files


def run_skill(
    session: Session, texts: Texts, fixtures: Sequence[Fixture], repeat: int = 0, slot: int = 0
) -> dict[str, Trace]:
    """A run that errors is a failed trace. Versions that run at once each need a `slot`."""
    state, workspace = session.state, session.workspace
    version = state.skill.reading_as(texts)
    bench = workspace.copy_of(state, f"bench-{slot}" if slot else "bench")
    # An agent gets files of its own, so that it can neither spoil the copy nor read the answers.
    workspace.mirror(version, bench, tests=False)
    if state.source == "supplied":
        return _supplied(session, texts, fixtures, bench)
    shown = inlined(version)
    folder = None
    if any(name not in shown and not holds_tests(name) for name in version.files):
        # The mark keeps a reply from being reused after a file outside the prompt has changed.
        mark = _rest(version, shown)
        folder = f"{bench.parent}{f' (revision {mark})' * bool(mark)}"
    skill, made = blind.instructions(version.source, shown, folder), state.source or "run"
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
    own: bool = False,
) -> dict[str, dict[str, EvalResult]]:
    """Every eval's result on every trace, and with `own` those of each case's assertions.

    Only `validated` judges have written definitions.
    """
    questions = {}
    for fixture in fixtures:
        given, output = fixture.input, traces[fixture.id].output
        alone = [e for e in evals if e.check is None and validated]
        several = [e for e in (*evals, *fixture.evals * own) if e.check is None and e not in alone]
        if traces[fixture.id].error:
            continue
        if len(several) < 2:
            alone, several = alone + several, []
        for item in alone:
            request = blind.judge(rubric_of(session.state, item, validated), given, output, repeat)
            questions[fixture.id, item.id] = judging.Question(request, partial(_verdict, output))
        if several:
            request = blind.judge_several([e.criterion for e in several], given, output, repeat)
            for number, item in enumerate(several):
                read = partial(_nth_verdict, output, number)
                questions[fixture.id, item.id] = judging.Question(request, read)
    judged = dict(zip(questions, _ask(session, questions.values()), strict=True))

    def decide(fixture: Fixture, item: Eval) -> EvalResult:
        trace = traces[fixture.id]
        if trace.error:
            return EvalResult("fail", "The run failed.")
        if item.check:
            return run_check(item.check, fixture.input, trace.output, session.client.project)
        return judged[fixture.id, item.id]

    return {f.id: {item.id: decide(f, item) for item in (*evals, *f.evals * own)} for f in fixtures}


def judge(session: Session, hearings: Sequence[Hearing]) -> list[EvalResult]:
    questions = (judging.Question(blind.judge(*h), partial(_verdict, h.output)) for h in hearings)
    return _ask(session, questions)


def _ask(session: Session, questions: Iterable[judging.Question[EvalResult]]) -> list[EvalResult]:
    return [
        answer.value or EvalResult("unjudged", _DROPPED if answer.dropped else answer.why)
        for answer in judging.ask_judge(session.client, questions)
    ]


def _nth_verdict(output: str, number: int, data: Any) -> EvalResult:
    return _verdict(output, data["verdicts"][number])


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


def _rest(skill: Skill, shown: Texts) -> str:
    """A digest of the text files that only an agent with tools can read, if there are any."""
    rest = [body for name, body in skill.texts.items() if name not in {*shown, skill.main.name}]
    return digest("".join(rest))[:6] if rest else ""


def _supplied(
    session: Session, texts: Texts, fixtures: Sequence[Fixture], bench: Path
) -> dict[str, Trace]:
    state, version = session.state, version_of(session.state, texts)[:6]
    keys = {fixture.id: f"{fixture.id}@{version}" for fixture in fixtures}
    items = tuple(
        Item(keys[fixture.id], f"Input {fixture.id}", (Material("Input", fixture.input),))
        for fixture in fixtures
        if keys[fixture.id] not in state.supplied
    )
    if items:
        asking = f"Run the version of the skill in {bench} on each input, and give its output."
        raise Asked(Question(f"outputs.{version}.{fixtures[0].id}", "outputs", asking, items=items))
    return {name: Trace(state.supplied[key], "", "supplied") for name, key in keys.items()}
