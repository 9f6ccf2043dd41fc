"""`edit --interactive`: take, leave or reword each suggestion in turn."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

import click

from copydesk import edit
from copydesk.cli.output import say, show
from copydesk.edit.report import card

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


def choose(
    result: edit.EditResult, client: Client | None, workspace: Workspace
) -> tuple[edit.EditResult, list[int]]:
    """The result with any rewordings in it, and the ids that were taken."""
    taken: list[int] = []
    waiting = [each.id for each in result.passages]
    while waiting:
        each = next((each for each in result.passages if each.id == waiting[0]), None)
        if each is None:  # It was reworded back to the draft.
            del waiting[0]
            continue
        say()
        show(card(result, each))
        missing = "y" * bool(each.faults) + "r" * (not client or "writer" not in client.roles)
        key = _asked({key: does for key, does in _KEYS.items() if key not in missing})
        if key in "aq":
            taken += (e.id for e in result.suggestions if e.id in waiting and key == "a")
            break
        if key in "yn":
            taken += [waiting.pop(0)][: key == "y"]
        elif key == "r" and client:
            note = click.prompt("What should be different?", default="", show_default=False)
            before, result = (
                result,
                edit.ask_again(result, each.id, client, note, workspace=workspace),
            )
            show(each for each in result.notices if each not in before.notices)
        elif (words := _typed(each.after or each.before)) is not None:
            result = edit.reword(result, each.id, words, client, workspace=workspace)
    return result, taken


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
