"""Open drafts for a caller that must read nothing outside one project, such as an agent."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.store.settings import IDIOLECT_FILE, upward
from copydesk.workspace.lookup import Workspace


@dataclass(frozen=True)
class _NamedFiles:
    """The settings that name other files."""

    rules: tuple[Path, ...] = ()
    guides: tuple[Path, ...] = ()


def file_inside(project: store.Project, path: str) -> Path:
    file = project.inside(path)
    if not os.path.isfile(file):  # noqa: PTH113 (never raises)
        problem = "a folder" if os.path.isdir(file) else "no such file"  # noqa: PTH112
        raise InputError(f"{path}: {problem}. Name a file, starting from {project.root}.")
    return file


def read_inside(project: store.Project, path: str, format: str | None = None) -> text.Document:
    """The draft, named by its path from the root."""
    file = file_inside(project, path)
    data, name = text.read_bytes(file), project.name_of(file)
    return text.from_bytes(data, format or text.format_of(file), name=name, path=file)


def workspace_inside(
    project: store.Project, near: Path | None = None, voice_name: str | None = None
) -> Workspace:
    """Refused if the project's own files lead outside it: they may be a stranger's."""
    workspace = Workspace(near, project=project, voice_name=voice_name)
    for path in _own_files(workspace):
        if project.inside(path).is_dir():
            for each in filter(Path.is_symlink, path.rglob("*")):
                project.inside(each)
    return workspace


def _own_files(workspace: Workspace) -> Iterator[Path]:
    yield workspace.project.state / "voices"
    for layer in workspace.settings.layers:
        if not layer.trusted and layer.path.is_relative_to(workspace.root):
            yield layer.path
            for section in ("lint", "style"):
                table, folder = layer.values.get(section, {}), layer.path.parent
                named = store.decode(
                    _NamedFiles, table, layer.path, key=section, folder=folder, ignore_unknown=True
                )
                yield from (*named.rules, *named.guides)
    for folder in upward(workspace.near):
        if folder.is_relative_to(workspace.root):
            yield folder / IDIOLECT_FILE.parent
