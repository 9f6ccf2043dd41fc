"""The linter for each folder, loaded again when a file that it was made from changes."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from copydesk import voice
from copydesk.errors import CopydeskError
from copydesk.lint import Linter, LintSettings
from copydesk.lint.linter import idiolect_path
from copydesk.store import Project


class Linters:
    def __init__(self, voice_name: str | None = None) -> None:
        self.voice_name = voice_name
        self._loaded: dict[Path, tuple[object, Linter | str]] = {}

    def get(self, folder: Path) -> Linter | str:
        """The linter, or why there is none. It is the same object until something changes."""
        try:
            project = _project(folder)
            stamp = self._stamp(project, folder)
        except (CopydeskError, OSError) as error:
            return str(error)
        if folder not in self._loaded or self._loaded[folder][0] != stamp:
            self._loaded[folder] = stamp, self._load(project, folder)
        return self._loaded[folder][1]

    def _load(self, project: Project, folder: Path) -> Linter | str:
        try:
            return Linter.load(folder, project=project, voice_name=self.voice_name)
        except (CopydeskError, OSError) as error:
            return str(error)

    def _stamp(self, project: Project, folder: Path) -> object:
        """The settings are cheap enough to read every time. The files that they name are not."""
        found = project.settings(folder)
        settings, name = found.section("lint", LintSettings), self.voice_name or found.voice
        paths = [*settings.rules, idiolect_path(folder), name and voice.folder_of(name, project)]
        return settings, name, _versions(path for path in paths if path)


def _project(folder: Path) -> Project:
    """A subfolder may have settings of its own, while the voices lie further up."""
    keepers = (each for each in (folder, *folder.parents) if Project(each).state.is_dir())
    keeper = next(keepers, None)
    return Project(keeper) if keeper else Project.find(folder)


def _versions(paths: Iterable[Path]) -> list[tuple[Path, int, int, int]]:
    versions = []
    for path in paths:
        for each in (path, *(sorted(path.rglob("*")) if path.is_dir() else ())):
            with suppress(OSError):  # The loader says what is wrong with a missing file.
                status = each.stat()
                versions.append((each, status.st_ino, status.st_mtime_ns, status.st_size))
    return versions
