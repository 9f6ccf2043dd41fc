"""The one place that decides which settings, voice and other files hold for a draft."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk import lint, text
from copydesk.errors import InputError
from copydesk.store.project import Project
from copydesk.store.settings import IDIOLECT_FILE, Settings, find_above, project_layer, upward
from copydesk.workspace.reuse import reused, versions

# Plain `lint` comes this way, so `voice` and `critic` are imported only where they are needed.
if TYPE_CHECKING:
    from copydesk import critic
    from copydesk.models import Client
    from copydesk.text import Document
    from copydesk.voice import Idiolect, Voice


class Workspace:
    """What holds for the draft or folder `near`, which by default is the current folder.

    Each answer is looked up when it is first asked for, and then stays. To see later changes to
    the files, make another workspace: that is cheap, because voices, idiolects and linters are
    shared among all workspaces until their files change.

    A server passes its `project`, and then voices and dismissals come from that project alone.
    `voice_name` and `overrides` are the user's flags, which beat the settings.
    """

    def __init__(
        self,
        near: Path | None = None,
        *,
        project: Project | None = None,
        voice_name: str | None = None,
        overrides: lint.Overrides | None = None,
    ) -> None:
        self.near = near or (project.start if project else Path.cwd())
        self._given, self._voice_name, self._overrides = project, voice_name, overrides

    def at(self, near: Path | None) -> Workspace:
        """The workspace of another draft, under the same flags."""
        return Workspace(
            near, project=self._given, voice_name=self._voice_name, overrides=self._overrides
        )

    def with_voice(self, name: str | None) -> Workspace:
        return Workspace(self.near, project=self._given, voice_name=name, overrides=self._overrides)

    @cached_property
    def project(self) -> Project:
        """The current project, unless the draft lies outside it, in one that keeps state."""
        if self._given:
            return self._given
        own, current = Project.around(self.near), Project.around(Path.cwd())
        if not (own and current):
            return own or current or Project.find()
        holds = current.keeps_state and own.root.is_relative_to(current.root)
        if current.is_home or (own.keeps_state and not holds and not own.is_home):
            return own
        return current

    @property
    def root(self) -> Path:
        return self.project.root

    @property
    def path(self) -> str:
        """The draft's path from the root, which is its name in everything that is stored."""
        return self.project.name_of(self.near)

    @cached_property
    def settings(self) -> Settings:
        return self.project.settings(self.near)

    @cached_property
    def lint_settings(self) -> lint.LintSettings:
        found = self.settings.section("lint", lint.LintSettings)
        return self._overrides.over(found) if self._overrides else found

    @property
    def voice_name(self) -> str | None:
        return self._voice_name or self.settings.voice

    @cached_property
    def voice(self) -> Voice | None:
        """The voice that a flag or the settings name."""
        if not (name := self.voice_name):
            return None
        from copydesk import voice

        if self._voice_version is None:
            try:
                return voice.load(name, self._voice_keeper)
            except InputError as error:
                where = None if self._voice_name else self.settings.where_voice_is_named()
                raise InputError(f"{where}: {error}") if where else error from None
        return reused(("voice", self._voice_version), lambda: voice.load(name, self._voice_keeper))

    def require_voice(self) -> Voice:
        """The voice that is named; else the only one. An error says how to choose or teach one."""
        from copydesk import voice

        name = self.settings.voice if self._voice_name is None else self._voice_name
        keeper = next(filter(voice.names, self._keepers), self.project)
        if name is None and len(known := voice.names(keeper)) == 1:
            name = known[0]
        return (self.with_voice(name).voice if name else None) or voice.choose(name, keeper)

    def voiced(self) -> Workspace:
        """This workspace with `require_voice` as its voice, so that the linter knows it too."""
        return self.with_voice(self.require_voice().name)

    @cached_property
    def idiolect(self) -> Idiolect | None:
        if not (path := self._idiolect_path):
            return None
        from copydesk import voice

        return reused(("idiolect", versions([path])), lambda: voice.load_idiolect(path))

    @cached_property
    def constitution(self) -> critic.Constitution | None:
        from copydesk import critic

        return critic.find_constitution(self.near)

    def require_constitution(self) -> critic.Constitution:
        from copydesk import critic

        return self.constitution or critic.require_constitution(self.near)

    @cached_property
    def dismissals(self) -> Mapping[str, critic.Decision]:
        """The author's decisions on the critic's flags in this draft, by each flag's context."""
        from copydesk.critic.gate import decisions

        if not self.constitution:
            return {}
        keeper = self._given or Project.find(self.constitution.home)
        return decisions(keeper, keeper.name_of(self.near))

    def criticise(
        self,
        document: Document,
        *,
        form: critic.Form | None = None,
        client: Client | None = None,
        verdicts: critic.Judgments | None = None,
    ) -> critic.CriticReport:
        """`critic.check`, under this constitution, idiolect, form and dismissals."""
        from copydesk import critic

        return critic.check(
            document,
            self.require_constitution(),
            form=form or self.settings.section("critic", critic.CriticSettings).form,
            client=client,
            verdicts=verdicts,
            idiolect=self.idiolect,
            project=self._given,
        )

    @cached_property
    def linter(self) -> lint.Linter:
        """The same object for every draft that has the same rules, voice and idiolect."""
        settings, author, idiolect = self.lint_settings, self.voice, self.idiolect
        files = versions([*settings.rules, settings.calibration, self._idiolect_path])
        from copydesk.lint.rules import UnknownRule

        try:
            return reused(
                ("linter", repr(settings), files, self._voice_version),
                lambda: lint.Linter(settings, voice=author, idiolect=idiolect),
            )
        except UnknownRule as error:
            where = self.settings.where_listed("lint", error.name)
            raise InputError(f"{where}: {error}") if where else error from None

    def find_drafts(self) -> text.Found:
        """The drafts in the folder `near`, without those that git or the settings exclude."""
        homes = [layer.path.parent for layer in self.settings.layers if not layer.trusted]
        root = homes[-1] if homes else Path.cwd()
        if not self.near.resolve().is_relative_to(root.resolve()):
            root = self.near
        return text.find_files(
            self.near,
            exclude=self.lint_settings.exclude,
            exclude_root=root,
            exclude_within=_excluded_by_own_settings,
        )

    def drafts(self, paths: Iterable[Path]) -> list[Path]:
        """Each named file, and each draft in the named folders: once, and in the order given."""
        files: dict[str, Path] = {}
        for path in paths:
            found = [path]
            if os.path.isdir(path):  # noqa: PTH112 (never raises)
                found, _, unreadable = self.at(path).find_drafts()
                if unreadable:
                    raise InputError(unreadable[0][1])
                if not found:
                    raise InputError(f"{path} holds no drafts. Name a file, or another folder.")
            for file in found:
                files.setdefault(os.path.realpath(file), file)
        return list(files.values())

    @cached_property
    def _idiolect_path(self) -> Path | None:
        return find_above(IDIOLECT_FILE, self.near)

    @cached_property
    def _keepers(self) -> list[Project]:
        """Where a voice may be kept, in order: a subfolder with state still has the outer ones."""
        if self._given:
            return [self._given]
        folders = (self.root, *upward(self.near), *upward(Path.cwd()))
        return [each for each in map(Project, folders) if each.keeps_state]

    @cached_property
    def _voice_keeper(self) -> Project:
        from copydesk import voice

        having = (each for each in self._keepers if self.voice_name in voice.names(each))
        return next(having, None) or next(filter(voice.names, self._keepers), self.project)

    @cached_property
    def _voice_version(self) -> Hashable:
        """None if no voice is named, or its folder is not there."""
        if not self.voice_name:
            return None
        from copydesk import voice

        folder = voice.folder_of(self.voice_name, self._voice_keeper)
        return versions([folder]) if folder.is_dir() else None


def _excluded_by_own_settings(folder: Path) -> tuple[str, ...]:
    layer = project_layer(folder)
    return Settings((layer,)).section("lint", lint.LintSettings).exclude if layer else ()
