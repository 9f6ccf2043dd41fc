"""Make a description a kept change, which only the apply gate writes to the skill."""

from __future__ import annotations

from dataclasses import replace

from copydesk.errors import InputError
from copydesk.tune.original.skill import read_skill
from copydesk.tune.run.start import Options, open_state
from copydesk.tune.storage import journal, location
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.workspace import Workspace, real_path
from copydesk.tune.triggers.descriptions import with_description


def keep_description(target: Target, description: str, result: str) -> Target:
    """A skill that has no workspace yet gets one beside it."""
    skill = read_skill(target.skill)
    workspace = Workspace(target.workspace or real_path(location.beside(target)))
    workspace.check(skill)
    with workspace.lock():
        state = open_state(workspace, skill, target, Options(), lambda _: None)
        if state.mid_experiment:
            raise InputError("An experiment is under way. Decide it first, then keep this.")
        state.best[state.main_name] = with_description(state.skill.source, description)
        state.description_result = result
        journal.record(workspace, state.cycle, "description", result)
        workspace.save(state)
    location.remember(target := replace(target, workspace=workspace.root))
    return target
