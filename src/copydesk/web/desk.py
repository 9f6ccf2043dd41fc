"""What every request shares: the project, the models given at start-up, and the jobs."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated

from fastapi import Depends, Request

from copydesk import voice
from copydesk.errors import InputError
from copydesk.lint import Linter, LintSettings
from copydesk.models import ModelOptions, configured_models
from copydesk.store import Project
from copydesk.web.guards import Access
from copydesk.web.jobs import Jobs


@dataclass(frozen=True)
class Desk:
    project: Project
    access: Access
    models: Mapping[str, ModelOptions]
    """All that a request may choose among, by the name that the page shows."""
    jobs: Jobs = field(default_factory=Jobs)
    turn: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(2))
    """Held while checking a draft. More at once would gain nothing in one interpreter, and each
    would fit the same voice and compile the same rules. Two, so one long draft blocks no one."""

    def model(self, name: str) -> ModelOptions:
        if not self.models:
            raise InputError("This needs a model. Start again with: copydesk serve --model MODEL")
        if name not in self.models:
            raise InputError(f"Choose a model given at start-up: {', '.join(self.models)}.")
        return self.models[name]

    def optional_model(self, name: str) -> ModelOptions | None:
        return self.model(name) if name else None

    def voice(self, name: str) -> voice.Voice:
        """A saved voice. Fitting one takes a moment, so it is kept until it is taught again."""
        try:
            saved = (voice.folder_of(name, self.project) / "profile.json").stat()
        except OSError:
            return voice.load(name, self.project)
        return _loaded(name, self.project, (saved.st_ino, saved.st_mtime_ns))

    def linter(self, voice_name: str | None) -> Linter:
        """Settings are read anew each time, so a change to them needs no restart."""
        settings = self.project.settings()
        name = voice_name or settings.voice
        return Linter(
            settings.section("lint", LintSettings),
            voice=self.voice(name) if name else None,
            idiolect=voice.find_idiolect(self.project.root),
        )


def offered_models(
    options: ModelOptions, others: Sequence[str], project: Project
) -> dict[str, ModelOptions]:
    """The configured models as one choice, then each of `others` in every role."""
    offered: dict[str, ModelOptions] = {}
    for each in (options, *map(options.only, others)):
        if names := dict.fromkeys(configured_models(each, project).values()):
            offered.setdefault(" + ".join(names), each)
    return offered


@lru_cache(maxsize=8)
def _loaded(name: str, project: Project, _version: tuple[int, int]) -> voice.Voice:
    return voice.load(name, project)


async def _of_app(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


AtDesk = Annotated[Desk, Depends(_of_app)]
