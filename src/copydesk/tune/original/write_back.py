"""The only code that writes to the original."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

import oslex

from copydesk import text
from copydesk.errors import CopydeskError, InputError
from copydesk.store import WriteError, write_atomic
from copydesk.tune.original import merge
from copydesk.tune.original.skill import Skill, diff_of, digest
from copydesk.tune.output import wording
from copydesk.tune.run.questions import Choice, Material, Question
from copydesk.tune.storage import journal
from copydesk.tune.storage.state import State
from copydesk.tune.storage.workspace import Workspace


class ApplyFailed(CopydeskError):
    """The original could not be written. The message has the command that copies it by hand."""


@dataclass(frozen=True)
class Applied:
    original: Path
    backup: Path
    diff: str

    def to_json(self) -> dict[str, str]:
        paths = {"original": str(self.original), "backup": str(self.backup)}
        return {"status": "applied", **paths, "diff": self.diff}


def kept_diff(state: State) -> str:
    return diff_of(state.original, state.best)


def gate(state: State) -> Question:
    """The apply gate. Its id is bound to both texts, so an approval cannot outlive either."""
    diff = kept_diff(state)
    where = ", ".join(str(path) for path in _changed(state).values())
    return Question(
        f"apply.{state.cycle}.{digest(state.original[state.main_name] + diff)[:8]}",
        "choice",
        f"Write the kept changes to {where}? The original is backed up first.",
        (Choice("apply", "Write them"), Choice("later", "Leave the original as it is")),
        (Material("Result", _result(state)), Material("Kept changes", diff, "diff")),
        proposed="later",
    )


def require_changes(state: State) -> None:
    if state.best == state.original:
        raise InputError("No change has been kept that the original lacks. Nothing to apply.")
    for name, path in _changed(state).items():
        if not path.exists() or text.read_text(path) not in (
            state.original[name],
            state.best[name],
        ):
            raise InputError(
                f"{path} has changed since it was copied, so the skill was left alone. "
                "Run copydesk tune on the skill again to merge your edits, then apply."
            )


def write_original(workspace: Workspace, state: State) -> Applied:
    """Back up and replace each changed file, keeping its encoding, line ends and mode."""
    require_changes(state)
    paths, diff = _changed(state), kept_diff(state)
    alone = list(paths) == [state.main_name]
    original = Path(state.main) if alone else Path(state.main).parent
    backup = workspace.fresh_backup(original.name)
    revised = {}
    for name, path in paths.items():
        saved = text.read_bytes(path)
        source, encoding = text.decode(saved, str(path))
        revised[name] = encoding.encode(merge.with_line_ends(source, state.best[name]))
        workspace.write(backup if alone else backup / name, saved)
    try:
        for path in paths.values():
            if not os.access(path, os.W_OK):
                raise WriteError(path, OSError("read-only"))
        for name, path in paths.items():
            write_atomic(path, revised[name])
    except WriteError as error:
        commands = []
        for name, path in paths.items():
            ready = workspace.root / "to-apply" / name
            workspace.write(ready, revised[name])
            commands.append(
                oslex.join(["copy" if os.name == "nt" else "cp", str(ready), str(path)])
            )
        raise ApplyFailed("\n  ".join([f"{error} Or copy it yourself:", *commands])) from None
    state.original, state.description_result, state.recorded = dict(state.best), "", {}
    journal.record(
        workspace, state.cycle, "apply", f"Applied to {original}; the backup is {backup}."
    )
    return Applied(original, backup, diff)


def _result(state: State) -> str:
    lines = [wording.outcome(state)] * bool(state.rounds or not state.description_result)
    lines += state.conclusion.warnings if state.conclusion else ()
    lines += [f"The description: {state.description_result}"] * bool(state.description_result)
    return "\n".join(lines)


def _changed(state: State) -> dict[str, Path]:
    skill = Skill(Path(state.main), "")
    names = [name for name, body in state.best.items() if body != state.original.get(name)]
    for name in names:
        # A workspace could come from anyone, so it may name only a file that tuning may change.
        if name not in skill.texts:
            raise InputError(
                f"{name} is no longer a text file of the skill, so the skill was left alone. "
                "Run copydesk tune on the skill again, then apply."
            )
    return {name: skill.main.parent / name for name in names}
