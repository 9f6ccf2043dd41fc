"""Where a run stands, as every front end shows it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import oslex

from copydesk.store import encode
from copydesk.tune.grading import scores
from copydesk.tune.original.skill import Skill
from copydesk.tune.output import wording
from copydesk.tune.run import plan
from copydesk.tune.run.questions import Question
from copydesk.tune.storage.state import DIRECTIONAL, Conclusion, Depth, State
from copydesk.tune.storage.workspace import Workspace

Standing = Literal["waiting", "paused", "ready", "done"]


@dataclass(frozen=True)
class Step:
    """A phase or a gate."""

    name: str
    title: str
    status: Literal["done", "in progress", "to do", "passed", "not passed"]


@dataclass(frozen=True)
class Status:
    status: Standing
    """“waiting” has a question; “ready” and “paused” go on with `advance`."""
    skill: Path
    workspace: Path | None
    question: Question | None = None
    depth: Depth | None = None
    mode: str = ""
    phases: tuple[Step, ...] = ()
    gates: tuple[Step, ...] = ()
    baseline: float | None = None
    score: float | None = None
    """The best version's score on the fixtures that the proposer sees. It proves nothing."""
    experiments: tuple[str, ...] = ()
    result: Conclusion | None = None
    summary: str = ""
    notes: tuple[str, ...] = ()
    unapplied: bool = False
    """Whether there are kept changes that the original lacks."""
    requests: tuple[dict[str, Any], ...] = ()
    """Inbox requests that can be answered while the question waits."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """What to show: the phases, and the gates unless a quick run has no way to pass them."""
        idle = self.depth == "quick" and all(gate.status != "passed" for gate in self.gates)
        return self.phases if idle else (*self.phases, *self.gates)

    @property
    def resume(self) -> str:
        """The command that goes on, less the model flags, which are never stored."""
        where = ["--workspace", str(self.workspace)] if self.workspace else []
        return oslex.join(["copydesk", "tune", str(self.skill), *where])

    def to_json(self) -> dict[str, Any]:
        question = self.question.to_json() if self.question else None
        return {**encode(self), "question": question, "resume": self.resume}


def summarise(workspace: Workspace, state: State) -> Status:
    upcoming = plan.next_phase(state)
    standing: Standing = "ready"
    if state.pending:
        standing = "waiting"
    elif upcoming is None:
        standing = "done"
    elif workspace.pause_file.exists():
        standing = "paused"
    current = state.rounds[-1] if state.rounds and state.rounds[-1].cycle == state.cycle else None
    baseline = score = None
    if current and current.baseline and current.standing:
        baseline = scores.score(current.baseline, current.weights)
        score = scores.score(current.standing, current.weights)
    experiments = [wording.headline(e) for e in current.experiments] if current else []
    return Status(
        status=standing,
        skill=Skill(Path(state.main), "").path,
        workspace=workspace.root,
        question=state.pending,
        depth=state.depth,
        mode=_mode(state),
        phases=tuple(_step(phase, state) for phase in plan.phases(state)),
        gates=tuple(
            Step(f"gate-{number}", title, "passed" if number in state.gates else "not passed")
            for number, title in ((1, "Gate 1: evals"), (2, "Gate 2: judges"))
        ),
        baseline=baseline,
        score=score,
        experiments=tuple(experiments),
        result=state.conclusion,
        summary=wording.outcome(state) if state.conclusion else "",
        notes=tuple(wording.notes(state)),
        unapplied=state.best != state.original,
    )


def _mode(state: State) -> str:
    if state.validated:
        return "validated"
    return DIRECTIONAL if state.depth == "quick" else "not yet validated"


def _step(phase: plan.Phase, state: State) -> Step:
    if phase.name in state.done:
        return Step(phase.name, phase.title, "done")
    under_way = phase == plan.next_phase(state)
    return Step(phase.name, phase.title, "in progress" if under_way else "to do")
