"""Make a folder a copydesk project."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.store import Project, write_atomic
from copydesk.store.settings import project_layer


@dataclass(frozen=True)
class Started:
    settings: Path
    created: bool
    """False when the folder already had settings, which are left as they were."""

    def to_json(self) -> dict[str, Any]:
        return {"settings": str(self.settings), "created": self.created}


_STARTER = Path(__file__).with_name("starter.toml")


def init(folder: Path) -> Started:
    """Write a commented `copydesk.toml` and the state folder. Nothing is overwritten."""
    existing = project_layer(folder)
    Project(folder).ensure_state()
    if existing:
        return Started(existing.path, created=False)
    path = folder / "copydesk.toml"
    write_atomic(path, _STARTER.read_bytes())
    return Started(path, created=True)


def add_lint_settings(settings: Path, lines: str) -> bool:
    """Put these lines under `[lint]`, unless the user has changed the file that `init` wrote."""
    starter = _STARTER.read_text(encoding="utf-8")
    if untouched := settings.read_bytes() == _STARTER.read_bytes():
        for line in reversed(lines.splitlines()):
            # In its example's place, since a key that is given twice is an error.
            example = re.search(rf"(?m)^#{line.partition(' ')[0]} = .*$", starter)
            old, new = (example[0], line) if example else ("[lint]\n", f"[lint]\n{line}\n")
            starter = starter.replace(old, new, 1)
        write_atomic(settings, starter)
    return untouched
