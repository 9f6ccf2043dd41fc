"""Turn a tool's arguments into the library's objects, reading nothing outside the project."""

from __future__ import annotations

import os
from pathlib import Path

from copydesk import models, store, style, text, voice, writer
from copydesk.errors import InputError
from copydesk.lint import Linter, LintSettings
from copydesk.text import Document


class Desk:
    def __init__(self, project: store.Project) -> None:
        self.project = project

    def document(
        self, path: str | None, source: str | None, format: str | None, *, role: str = ""
    ) -> Document:
        """`role` starts the names of the two arguments, where a tool takes several documents."""
        lead = f"{role}_" if role else ""
        if source is not None and path is None:
            data = source.encode("utf-8", "replace")
            document = text.from_bytes(data, format or "markdown", name=f"<{lead}text>")
        elif path is not None and source is None:
            file = self._file(path)
            name = file.relative_to(self.project.root).as_posix()
            data = text.read_bytes(file)
            document = text.from_bytes(data, format or text.format_of(file), name=name, path=file)
        else:
            raise InputError(f"Give either {lead}path or {lead}text, and not both.")
        self.confine(self.near(document))
        return document

    def evidence(self, path: str) -> writer.Evidence:
        return writer.load_evidence(self._file(path), confine=self.project)

    def near(self, document: Document) -> Path:
        """Where the search for a document's settings and constitution starts."""
        return document.path or self.project.root

    def linter(self, document: Document, voice_name: str | None) -> Linter:
        return Linter.load(self.near(document), project=self.project, voice_name=voice_name)

    def voice(self, name: str | None, document: Document | None = None) -> voice.Voice:
        return voice.choose(name, self.project, near=document.path if document else None)

    def client(self) -> models.Client:
        """The host agent takes every role, whatever models the settings name."""
        options = models.ModelOptions(
            model="inbox", writer="inbox", judge="inbox", orienter="inbox", inbox=self._inbox()
        )
        return models.connect(options, self.project)

    def inbox(self) -> models.Inbox:
        return models.Inbox(self.project, self._inbox())

    def confine(self, near: Path) -> None:
        """Refuse the project's own files if they lead outside it: they may be a stranger's."""
        project = self.project
        named: list[Path] = [project.state / "voices"]
        for layer in project.settings(near).layers:
            if not layer.trusted and layer.path.is_relative_to(project.root):
                own = store.Settings((layer,))
                named += (layer.path, *own.section("lint", LintSettings).rules)
                named += own.section("style", style.StyleSettings).guides
        folders = (near, *near.parents)
        named += (each / "writing-voice" for each in folders if each.is_relative_to(project.root))
        for path in named:
            if project.inside(path).is_dir():
                for each in filter(Path.is_symlink, path.rglob("*")):
                    project.inside(each)

    def _inbox(self) -> Path:
        return self.project.inside(self.project.state / "inbox")

    def _file(self, path: str) -> Path:
        file = self.project.inside(path)
        if not os.path.isfile(file):  # noqa: PTH113 (never raises)
            problem = "a folder" if os.path.isdir(file) else "no such file"  # noqa: PTH112
            raise InputError(f"{path}: {problem}. Name a file, starting from {self.project.root}.")
        return file
