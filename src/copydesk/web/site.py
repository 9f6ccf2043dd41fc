"""What every request shares: the project, the models given at start-up, and the jobs."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends, Request

from copydesk.errors import InputError
from copydesk.models import ModelOptions, configured_models
from copydesk.store import Project
from copydesk.web.access import Access
from copydesk.web.jobs import Jobs
from copydesk.workspace import Workspace


@dataclass(frozen=True)
class Site:
    project: Project
    access: Access
    models: Mapping[str, ModelOptions]
    """All that a request may choose among, by the name that the page shows."""
    jobs: Jobs = field(default_factory=Jobs)
    turn: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(2))
    """Held while checking a draft. More at once would gain nothing in one interpreter.
    Two, so one long draft blocks no one."""

    def model(self, name: str) -> ModelOptions:
        if not self.models:
            raise InputError("This needs a model. Start again with: copydesk serve --model MODEL")
        if name not in self.models:
            raise InputError(f"Choose a model given at start-up: {', '.join(self.models)}.")
        return self.models[name]

    def optional_model(self, name: str) -> ModelOptions | None:
        return self.model(name) if name else None

    def workspace(self, voice_name: str | None = None) -> Workspace:
        """A new one for each request, so that changed settings or voices need no restart."""
        return Workspace(project=self.project, voice_name=voice_name)


def offered_models(
    options: ModelOptions, others: Sequence[str], project: Project
) -> dict[str, ModelOptions]:
    """The configured models as one choice, then each of `others` in every role."""
    offered: dict[str, ModelOptions] = {}
    for each in (options, *map(options.only, others)):
        if names := dict.fromkeys(configured_models(each, project).values()):
            offered.setdefault(" + ".join(names), each)
    return offered


async def _of_app(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


ThisSite = Annotated[Site, Depends(_of_app)]
