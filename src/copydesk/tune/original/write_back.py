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
from copydesk.tune.original.skill import digest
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
    return text.unified_diff(state.original, state.best, Path(state.main).name)


def gate(state: State) -> Question:
    """The apply gate. Its id is bound to both texts, so an approval cannot outlive either."""
    diff = kept_diff(state)
    return Question(
        f"apply.{state.cycle}.{digest(state.original + diff)[:8]}",
        "choice",
        f"Write the kept changes to {state.main}? It is backed up first.",
        (Choice("apply", "Write them"), Choice("later", "Leave the original as it is")),
        (Material("Result", wording.outcome(state)), Material("Kept changes", diff, "diff")),
        proposed="later",
    )


def require_changes(state: State) -> None:
    if state.best == state.original:
        raise InputError("No change has been kept that the original lacks. Nothing to apply.")
    if text.read_text(Path(state.main)) not in (state.original, state.best):
        raise InputError(
            f"{state.main} has changed since it was copied, so it was left alone. "
            "Run copydesk tune on the skill again to merge your edits, then apply."
        )


def write_original(workspace: Workspace, state: State) -> Applied:
    """Back the original up and replace it, keeping its encoding, line ends and mode."""
    require_changes(state)
    path, diff = Path(state.main), kept_diff(state)
    saved = text.read_bytes(path)
    source, encoding = text.decode(saved, state.main)
    revised = encoding.encode(merge.with_line_ends(source, state.best))
    backup = workspace.fresh_backup(path.name)
    workspace.write(backup, saved)
    try:
        if not os.access(path, os.W_OK):
            raise WriteError(path, OSError("read-only"))
        write_atomic(path, revised)
    except WriteError as error:
        ready = workspace.root / "to-apply" / path.name
        workspace.write(ready, revised)
        command = oslex.join(["copy" if os.name == "nt" else "cp", str(ready), str(path)])
        raise ApplyFailed(f"{error} Or copy it yourself:\n  {command}") from None
    state.original = state.best
    journal.record(workspace, state.cycle, "apply", f"Applied to {path}; the backup is {backup}.")
    return Applied(path, backup, diff)
