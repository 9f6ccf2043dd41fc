"""`edit --interactive`: take, leave or reword each suggestion in turn."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from hashlib import sha256
from typing import TYPE_CHECKING

import click

from copydesk import edit, store
from copydesk.cli.output import notice, say, show
from copydesk.edit.report import card
from copydesk.errors import Waiting
from copydesk.models import ModelError
from copydesk.text import counted

if TYPE_CHECKING:
    from copydesk.models import Client
    from copydesk.workspace import Workspace

_KEYS = {
    "y": "take it",
    "n": "leave it",
    "e": "reword it",
    "r": "ask for another",
    "a": "take all the rest",
    "q": "leave all the rest",
}
_CHOICES = store.Format("edit-choices", 1)

Choice = tuple[str, str]
"""A key, and the wording or the wish that goes with it."""


def choose(
    result: edit.EditResult, client: Client | None, workspace: Workspace
) -> tuple[edit.EditResult, list[int]]:
    """The result with any rewordings in it, and the ids that were taken.

    If a model has to be waited for, or fails, the same command later goes on from that choice.
    """
    offered = json.dumps([result.draft.source, [(e.edits, e.faults) for e in result.passages]])
    path = workspace.project.state / "edit-choices" / f"{sha256(offered.encode()).hexdigest()}.json"
    earlier = _CHOICES.load(path)["choices"] if client and path.exists() else []
    if earlier:
        notice(f"Going on after your {counted(len(earlier), 'earlier choice')}.")
    made: list[Choice] = []
    try:
        chosen = _go_through(result, client, workspace, iter(earlier), made)
    except (Waiting, ModelError) as stop:
        workspace.project.ensure_state()
        # A request that failed is not repeated unasked, so that it can be left instead.
        _CHOICES.save(path, {"choices": made if isinstance(stop, Waiting) else made[:-1]})
        notice("Your choices so far are kept for the next run.")
        raise
    path.unlink(missing_ok=True)
    return chosen


def _go_through(
    result: edit.EditResult,
    client: Client | None,
    workspace: Workspace,
    earlier: Iterator[Choice],
    made: list[Choice],
) -> tuple[edit.EditResult, list[int]]:
    """Repeat the `earlier` choices, then ask. Each is added to `made` before it is acted on."""
    taken: list[int] = []
    waiting = [each.id for each in result.passages]
    while waiting:
        each = next((each for each in result.passages if each.id == waiting[0]), None)
        if each is None:  # It was reworded back to the draft.
            del waiting[0]
            continue
        key, words = next(earlier, None) or _choice(result, each, client)
        made.append((key, words))
        if key in "aq":
            taken += (e.id for e in result.suggestions if e.id in waiting and key == "a")
            break
        if key in "yn":
            taken += [waiting.pop(0)][: key == "y" and not each.faults]
        elif key == "r" and client:
            before = result
            result = edit.ask_again(result, each.id, client, words, workspace=workspace)
            show(result.notices[-1] if result.passages == before.passages else None)
        elif key == "e":
            result = edit.reword(result, each.id, words, client, workspace=workspace)
    return result, taken


def _choice(result: edit.EditResult, each: edit.Suggestion, client: Client | None) -> Choice:
    say()
    show(card(result, each))
    missing = "y" * bool(each.faults) + "r" * (not client or "writer" not in client.roles)
    key = _asked({key: does for key, does in _KEYS.items() if key not in missing})
    if key == "r":
        return key, click.prompt("What should be different?", default="", show_default=False)
    words = _typed(each.after or each.before) if key == "e" else ""
    return _choice(result, each, client) if words is None else (key, words)


def _asked(keys: dict[str, str]) -> str:
    """When the input ends, the rest are left, so that the choices made so far are not lost."""
    while True:
        say("  ".join(f"[{key}] {does}" for key, does in keys.items()))
        line = sys.stdin.readline()
        if not line or (key := line.strip().lower()[:1]) in keys:
            return key if line else "q"


def _typed(words: str) -> str | None:
    if sys.stdin.isatty():
        return click.edit(words + "\n", extension=".md")
    return sys.stdin.readline().strip() or None
