"""What every tool does first: turn its arguments into the library's objects."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from copydesk import sources, store, text, writer
from copydesk.errors import InputError
from copydesk.workspace import Workspace
from copydesk.workspace.confined import file_inside, read_inside, workspace_inside


class Tools:
    def __init__(self, project: store.Project) -> None:
        self._project = project

    def _open(
        self,
        path: str | None,
        source: str | None,
        format: str | None,
        voice: str | None = None,
        *,
        role: str = "",
    ) -> tuple[text.Document, Workspace]:
        """`role` starts the names of the two arguments, where a tool takes several documents."""
        lead = f"{role}_" if role else ""
        if source is not None and path is None:
            data = source.encode("utf-8", "replace")
            document = text.from_bytes(data, format or "markdown", name=f"<{lead}text>")
        elif path is not None and source is None:
            document = read_inside(self._project, path, format)
        else:
            raise InputError(f"Give either {lead}path or {lead}text, and not both.")
        return document, workspace_inside(self._project, document.path, voice)

    def _evidence(self, given: str | Mapping[str, Any]) -> writer.Evidence:
        """From a file, or given inline."""
        project = self._project
        if isinstance(given, str):
            return writer.load_evidence(file_inside(project, given), confine=project)
        return writer.parse_evidence(given, folder=project.root, confine=project)

    def _index(self, folder: str) -> sources.SourceIndex:
        workspace = workspace_inside(self._project)
        return sources.open_index(
            self._project.inside(folder), confine=self._project, settings=workspace.settings
        )
