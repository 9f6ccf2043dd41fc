"""Which phases a run has, and in what order."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.tune.storage.state import State


class Phase(NamedTuple):
    name: str
    title: str
    module: str
    """In `phases`. It is imported when it runs, so that reading a status loads no model code."""
    gate: int | None = None


DESIGN_AUDIT = Phase("design-audit", "1. Design audit", "design_audit")
QUICK_START = Phase("quick-start", "Quick start", "quick_start")
EXPERIMENTS = Phase("experiments", "7. Experiments", "experiment_loop")
CLOSING = Phase("closing", "Final comparison and apply", "closing")
STANDARD = (
    DESIGN_AUDIT,
    Phase("eval-audit", "2. Eval audit", "eval_audit"),
    Phase("error-analysis", "3. Error analysis", "error_analysis", gate=1),
    Phase("fixtures", "4. Fixtures", "fixtures"),
    Phase("evals", "5. Evals and judges", "build_evals"),
    Phase("validation", "6. Judge validation", "validation", gate=2),
    EXPERIMENTS,
    CLOSING,
)


def phases(state: State) -> tuple[Phase, ...]:
    if state.depth != "quick":
        return STANDARD
    if state.validated:
        return DESIGN_AUDIT, EXPERIMENTS, CLOSING
    if state.conclusion and state.conclusion.outcome == "looks clean":
        return DESIGN_AUDIT, QUICK_START
    return DESIGN_AUDIT, QUICK_START, EXPERIMENTS, CLOSING


def next_phase(state: State) -> Phase | None:
    return next((phase for phase in phases(state) if phase.name not in state.done), None)


def begin_again(state: State) -> None:
    """Start another run in a finished workspace. Labels, judges, gates and kept changes stay."""
    repeated = {DESIGN_AUDIT.name, EXPERIMENTS.name, CLOSING.name}
    if state.bootstrap is None:
        repeated.add(QUICK_START.name)
    state.done = [name for name in state.done if name not in repeated]
    state.findings = state.probe_inputs = state.learnings = None
    state.cycle += 1
