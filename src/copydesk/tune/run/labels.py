"""The labels of a run so far, and changing one."""

from __future__ import annotations

from typing import Literal, NamedTuple

from copydesk.errors import InputError
from copydesk.tune.run.machine import opened
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.state import Label
from copydesk.tune.storage.workspace import Workspace


class Labelled(NamedTuple):
    id: str
    label: Label
    criterion: str
    """Empty where the output was labelled as a whole."""
    input: str
    output: str


def labels_so_far(target: Target) -> list[Labelled]:
    """The latest first."""
    if target.workspace is None or not Workspace(target.workspace).is_ours:
        return []
    state = Workspace(target.workspace).load()
    criteria = {each.id: each.criterion for each in state.evals}
    found = []
    for key, label in reversed(state.labels.items()):
        fixture, _, name = key.removesuffix(".again").partition(":")
        if fixture in state.fixtures and fixture in state.traces:
            given, trace = state.fixtures[fixture].input, state.traces[fixture]
            found.append(Labelled(key, label, criteria.get(name, name), given, trace.output))
    return found


def relabel(target: Target, key: str, verdict: Literal["pass", "fail"], note: str) -> None:
    """Later steps use the new label. Steps that are done are not run again."""
    workspace = opened(target)
    with workspace.lock():
        state = workspace.load()
        if key not in state.labels:
            raise InputError("That output has no label to change. Reload the page.")
        if verdict == "fail" and ":" not in key and not note.strip():
            raise InputError("A fail needs a note. Say what is wrong.")
        state.labels[key] = Label(verdict, note.strip())
        workspace.save(state)
