"""Take up a workspace: start its first run, resume one, or start another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from copydesk.errors import InputError
from copydesk.tune.original.skill import Skill
from copydesk.tune.run import plan
from copydesk.tune.run.questions import Answer, Choice, Question
from copydesk.tune.storage import journal
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import Depth, Source, State
from copydesk.tune.storage.workspace import Workspace


@dataclass(frozen=True)
class TuneSettings:
    """The `[tune]` table. Both apply to a new workspace only."""

    depth: Depth = "standard"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.seed < 0:
            raise ValueError("the seed is negative. Use 0 or more.")


@dataclass(frozen=True)
class Options:
    depth: Depth | None = None
    """On a finished workspace it starts another run, asking first if nothing has changed."""
    auto: bool = False
    """Take every proposal. Labels, gates, scripts and the apply are never proposed."""
    outputs: Source | None = None
    seed: int | None = None
    cases: tuple[Path, ...] = ()
    """Files of the user's own test cases."""


def open_state(
    workspace: Workspace,
    skill: Skill,
    target: Target,
    options: Options,
    tell: Callable[[str], None],
) -> State:
    state, backup = workspace.recover()
    if backup:
        fate = "goes on from its last checkpoint" if state else "starts again"
        tell(f"The workspace had lost its state. It is backed up in {backup}, and the run {fate}.")
    if state is None:
        settings = target.project.settings().section("tune", TuneSettings)
        seed = settings.seed if options.seed is None else options.seed
        depth = options.depth or target.depth or settings.depth
        state = State(
            str(skill.main), skill.name, dict(skill.texts), dict(skill.texts), depth, seed
        )
    elif Path(state.main) != skill.main:
        if (
            Path(state.main).exists()
            or (state.name != skill.name and skill.source != state.original[state.main_name])
            or state.main_name != skill.main.name
        ):
            raise InputError(
                f"{workspace.root}: this is the workspace of {state.main}. "
                "Name another folder with --workspace."
            )
        state.main = str(skill.main)  # The project has moved.
    if options.seed not in (None, state.seed):
        raise InputError(f"This workspace was made with seed {state.seed}. Leave out --seed.")
    if plan.next_phase(state) is None:
        _return_to(state, skill, options, tell)
    elif options.depth:
        _set_depth(state, options.depth)
    state.source = options.outputs or state.source
    workspace.save(state)
    journal.entries(workspace)
    return state


def _return_to(state: State, skill: Skill, options: Options, tell: Callable[[str], None]) -> None:
    """Start another run in a finished workspace, but only if that is plainly what is wanted."""
    question = Question(
        f"again.{state.cycle}",
        "choice",
        f"This {state.depth} run is finished, and the skill has not been edited since. Start "
        "another? It keeps the evals and the kept changes, and makes new model calls.",
        (Choice("again", "Start another run"), Choice("no", "Just show the result")),
        proposed="again",
    )
    choice = state.answers.pop(question.id, Answer()).choice
    differs = options.depth != state.depth or any(
        skill.texts.get(name) not in (body, state.best[name])
        for name, body in state.original.items()
    )
    state.pending = None
    if choice == "again" or (options.depth and (differs or (options.auto and not choice))):
        plan.begin_again(state)
        state.depth = options.depth or state.depth
        tell(f"The last run here is finished. Starting run {state.cycle} ({state.depth}).")
    elif options.depth and not choice:
        state.pending = question


def _set_depth(state: State, depth: Depth) -> None:
    if depth != state.depth and any(current.cycle == state.cycle for current in state.rounds):
        raise InputError(
            f"This {state.depth} run has reached its experiments. Finish it without --depth, "
            f"then start a {depth} run in the same workspace."
        )
    state.depth = depth
