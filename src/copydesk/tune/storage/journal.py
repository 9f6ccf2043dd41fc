"""session-log.json: what happened, for people and for the closing learnings. It never blocks."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime

from copydesk.errors import CopydeskError
from copydesk.store import Format, decode
from copydesk.tune.storage.workspace import Workspace, timestamp

LOG = Format("tune-session-log", 1)
FILE = "session-log.json"
MAX_ENTRIES = 200


@dataclass(frozen=True)
class JournalLine:
    time: str
    cycle: int
    kind: str
    text: str


def entries(workspace: Workspace) -> list[JournalLine]:
    """The present log. A damaged one is set aside, and a new one begins."""
    path = workspace.root / FILE
    try:
        return decode(list[JournalLine], LOG.load(path)["entries"], path)
    except (CopydeskError, KeyError):
        with suppress(OSError):
            path.replace(path.with_name(f"session-log.damaged-{timestamp()}.json"))
        with suppress(CopydeskError, OSError):
            workspace.write_json(FILE, "session-log", {"entries": []})
        return []


def record(workspace: Workspace, cycle: int, kind: str, text: str) -> None:
    """Add an entry, unless a step that is being repeated after a crash has added it already."""
    logged = entries(workspace)
    if any((entry.cycle, entry.kind, entry.text) == (cycle, kind, text) for entry in logged):
        return
    with suppress(CopydeskError, OSError):
        if len(logged) >= MAX_ENTRIES or (logged and logged[-1].cycle != cycle):
            number = 1 + len(list(workspace.root.glob("session-log.[0-9]*.json")))
            workspace.write_json(f"session-log.{number}.json", "session-log", {"entries": logged})
            logged = []
        entry = JournalLine(datetime.now(UTC).isoformat(timespec="seconds"), cycle, kind, text)
        workspace.write_json(FILE, "session-log", {"entries": [*logged, entry]})
