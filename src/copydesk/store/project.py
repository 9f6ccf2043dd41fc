"""The project folder, where voices, logs and other state are kept."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

from copydesk.errors import InputError
from copydesk.store.files import write_atomic
from copydesk.store.settings import Settings, load_settings, project_layer


@dataclass(frozen=True)
class Project:
    root: Path

    @classmethod
    def find(cls, start: Path | None = None) -> Project:
        """The nearest folder upward with state, settings or a git repository; else `start`."""
        here = (start or Path.cwd()).resolve()
        for folder in (here, *here.parents):
            if (folder / ".copydesk").is_dir() or (folder / ".git").exists():
                return cls(folder)
            if project_layer(folder):
                return cls(folder)
        return cls(here.parent if here.is_file() else here)

    @property
    def state(self) -> Path:
        """`.copydesk/`, for reading. It may not exist: call `ensure_state` before writing."""
        return self.root / ".copydesk"

    def ensure_state(self) -> Path:
        """`.copydesk/`, created if need be, and ignoring itself in git."""
        ignore = self.state / ".gitignore"
        if not ignore.exists():
            write_atomic(ignore, "*\n")
        return self.state

    def settings(self, near: Path | None = None) -> Settings:
        """The settings that hold for the file `near`, or for the project as a whole."""
        return load_settings(near, self.root) if near else load_settings(self.root)

    def inside(self, path: str | Path) -> Path:
        """`path` from the root, with links followed, for servers that must stay in the project."""
        try:
            resolved = Path(os.path.realpath(self.root / path))
        except ValueError:
            raise InputError("That path holds a character that no path may hold.") from None
        if not resolved.is_relative_to(self.root.resolve()):
            raise InputError(f"{path}: outside the project. Name a file inside {self.root}.")
        return resolved
