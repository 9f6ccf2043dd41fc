"""The end of a run: the one comparison on unseen fixtures, the apply gate, and learnings."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from copydesk.errors import CopydeskError
from copydesk.models import Failure
from copydesk.page import markdown
from copydesk.text import counted
from copydesk.tune.grading import bench, scores
from copydesk.tune.grading.evals import is_own
from copydesk.tune.original import write_back
from copydesk.tune.output import wording
from copydesk.tune.phases import experiment_loop, inputs, prompts
from copydesk.tune.run.questions import Choice, Question
from copydesk.tune.run.session import Session, together
from copydesk.tune.storage import journal
from copydesk.tune.storage.state import Conclusion, ExperimentRound, Outcome, ScoredRun
from copydesk.tune.storage.workspace import append_once

_ENTRIES_FOR_LEARNINGS = 3


def run(session: Session) -> None:
    state = session.state
    if state.conclusion is None:
        state.conclusions.append(_conclude(session, state.rounds[-1]))
        session.log("result", wording.outcome(state))
        session.publish()
    if session.client.dry_run:  # What follows writes outside the workspace.
        return
    if (
        state.best != state.original
        and session.ask(gate := write_back.gate(state)).choice == "apply"
    ):
        try:
            applied = write_back.write_original(session.workspace, state)
        except CopydeskError:
            del state.answers[gate.id]  # Ask again, or the run could never finish.
            session.workspace.save(state)
            raise
        session.tell(f"Applied to {applied.original}. The backup is {applied.backup}.")
        session.save()
    if not state.rounds[-1].side_by_side:  # There they would cost two more commands.
        _learnings(session)


def _conclude(session: Session, current: ExperimentRound) -> Conclusion:
    state = session.state
    runs = [run for run in (current.baseline, *(e.run for e in current.experiments)) if run]
    best = state.best_digest
    # If the kept changes have been applied already, the baseline stands for the original.
    kept = any(entry.decision == "keep" for entry in current.experiments)
    baseline = state.original | {n: t for n, t in current.skill.items() if n in state.original}
    original = baseline if kept and state.best == state.original else state.original
    if state.best == original:
        never = _never_failed(current, runs)
        return Conclusion(state.cycle, "unchanged", current.validated, best, never_failed=never)
    experiment_loop.require_scripts(session, current)
    fixtures = inputs.held_out(session, current)
    before, after, _ = together(
        partial(bench.measure, session, original, fixtures, current, slot=1),
        partial(bench.measure, session, state.best, fixtures, current),
        partial(experiment_loop.best_run, session, current),
    )
    weights = current.weights | scores.own_weights(fixtures)
    difference = scores.compare(before, after, weights, state.seed)
    warnings = []
    if broken := sum(bool(trace.error) for run in (before, after) for trace in run.traces.values()):
        warnings.append(
            f"{counted(broken, 'run')} in the final comparison errored. An error fails every eval."
        )
    if unjudged := wording.unjudged("in the final comparison", before, after):
        warnings.append(unjudged)
    for fixture, name in scores.newly_failing([before], after):
        if is_own(name):
            lost = wording.eval_name(state, fixture, name)
            warnings.append(f"{state.fixtures[fixture].case} passed {lost} before, and fails now.")
    earlier = (e for e in state.conclusions if e.difference and e.validated == current.validated)
    if looks := sum(e.best == best for e in earlier):
        warnings.append(
            f"This version had been compared {counted(looks, 'time')} before. Each further try "
            "gives luck another chance, so read the earlier results in results.json too."
        )
    gain: Outcome = "improved" if current.validated else "directional gain"
    session.workspace.write_json(
        Path("runs", current.id, "final", "outputs.json"),
        "final-outputs",
        {
            "original": before.traces,
            "best": after.traces,
            "results": {"original": before.results, "best": after.results},
        },
    )
    return Conclusion(
        state.cycle,
        gain if difference.significant else "not improved",
        current.validated,
        best,
        difference,
        fixtures[0].split,
        _never_failed(current, [*runs, before, after]),
        tuple(warnings),
    )


def _never_failed(current: ExperimentRound, runs: list[ScoredRun]) -> tuple[str, ...]:
    failed = {
        name
        for run in runs
        for results in run.results.values()
        for name, result in results.items()
        if result.verdict == "fail"
    }
    return tuple(item.id for item in current.evals if item.id not in failed)


def _learnings(session: Session) -> None:
    state = session.state
    if state.learnings is None:
        log = [entry for entry in journal.entries(session.workspace) if entry.cycle == state.cycle]
        if len(log) < _ENTRIES_FOR_LEARNINGS:
            return
        shown = [f"{entry.kind}: {entry.text}" for entry in log if entry.kind != "apply"]
        drafted = session.try_draft(prompts.learnings(shown))
        if isinstance(drafted, Failure):
            return
        state.learnings = drafted["learnings"]
        session.save()
    question = Question(
        f"learnings.{state.cycle}",
        "lines",
        "These are the run's learnings. Edit them as you like.",
        (
            Choice("save", "Add them to learnings.md in the workspace"),
            Choice("save-to", "Add them to another file", "path"),
            Choice("skip", "Do not keep them"),
        ),
        lines=tuple(state.learnings),
        proposed="save",
    )
    answer = session.ask(question)
    lines = question.lines if answer.lines is None else answer.lines
    if answer.choice != "skip" and lines:
        default = session.workspace.root / "learnings.md"
        heading = f"## {markdown.escape(state.name)}, run {state.cycle} ({state.rounds[-1].mode})"
        body = "".join(f"- {markdown.escape(line)}\n" for line in lines)
        append_once(
            Path(answer.path) if answer.choice == "save-to" else default, f"{heading}\n\n{body}"
        )
