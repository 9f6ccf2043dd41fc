"""The project folder, where voices, logs and other state are kept."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path

from copydesk.errors import InputError
from copydesk.store.files import write_atomic
from copydesk.store.settings import Settings, load_settings, project_layer, upward


@dataclass(frozen=True)
class Project:
    root: Path
    subfolder: Path | None = field(default=None, compare=False)
    """A folder with settings of its own, if the project was found from inside one."""

    @classmethod
    def find(cls, start: Path | None = None) -> Project:
        """The project around `start`, by default the current folder; else that folder itself."""
        here = (start or Path.cwd()).resolve()
        return cls.around(here) or cls(here.parent if here.is_file() else here)

    @classmethod
    def around(cls, start: Path) -> Project | None:
        """The nearest folder upward with state; else the nearest with settings or a repository.

        A subfolder's settings do not cut it off from the state above. A repository's edge does,
        and state in the home folder takes over no project beneath it.
        """
        nearest = None
        for folder in upward(start):
            if cls(folder).keeps_state and not (nearest and cls(folder).is_home):
                return cls(folder.resolve(), nearest)
            repository = os.path.exists(folder / ".git")  # noqa: PTH110 (never raises)
            if not nearest and (repository or project_layer(folder)):
                nearest = folder.resolve()
            if repository:
                break
        return cls(nearest) if nearest else None

    @property
    def start(self) -> Path:
        """Where the search for settings starts, for a text that is not a file."""
        return self.subfolder or self.root

    @property
    def is_home(self) -> bool:
        return os.path.realpath(self.root) == os.path.realpath(os.path.expanduser("~"))  # noqa: PTH111

    @property
    def keeps_state(self) -> bool:
        return os.path.isdir(self.state)  # noqa: PTH112 (never raises)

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
        return load_settings(near, self.start) if near else load_settings(self.start)

    def name_of(self, path: Path) -> str:
        """`path` from the root, so that the project can be moved; whole, if it lies outside."""
        real, root = Path(os.path.realpath(path)), self.root.resolve()
        return (real.relative_to(root) if real.is_relative_to(root) else real).as_posix()

    def inside(self, path: str | Path) -> Path:
        """`path` from the root, with links followed, for servers that must stay in the project."""
        try:
            resolved = Path(os.path.realpath(self.root / path))
        except ValueError:
            raise InputError("That path holds a character that no path may hold.") from None
        if not resolved.is_relative_to(self.root.resolve()):
            raise InputError(f"{path}: outside the project. Name a file inside {self.root}.")
        return resolved
