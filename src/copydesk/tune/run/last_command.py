"""How a run was last started, so that an answer can go on with it in the same way.

No model's name is kept, only a digest: a project's files may not choose a command or a server.
"""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.errors import InputError
from copydesk.store import Format, decode, encode
from copydesk.tune.original.skill import digest
from copydesk.tune.run.start import Options
from copydesk.tune.storage.location import Target

if TYPE_CHECKING:
    from copydesk.models import Client

INBOX = "inbox"
_FORMAT = Format("tune-last-command", 1)


@dataclass(frozen=True)
class LastCommand:
    models: str
    """`INBOX`, or a digest of the models."""
    options: Options


def models_of(client: Client, runner: Client) -> str:
    providers = (client.provider("writer"), client.provider("judge"), runner.provider("writer"))
    folders = [getattr(provider, "folder", None) for provider in providers]
    if set(folders) == {(client.project.state / INBOX).absolute()}:
        return INBOX
    return digest(repr([folders, [(each.name, each.endpoint) for each in providers]]))[:16]


def save(target: Target, client: Client, runner: Client, options: Options) -> None:
    # Once there is a workspace it holds the rest, and a depth would ask for another run.
    cases = tuple(Path(target.project.name_of(Path(path))) for path in options.cases)
    kept = Options(auto=options.auto) if target.workspace else replace(options, cases=cases)
    target.project.ensure_state()
    _FORMAT.save(_path(target), encode(LastCommand(models_of(client, runner), kept)))


def load(target: Target) -> LastCommand | None:
    with suppress(InputError):
        path = _path(target)
        return decode(LastCommand, _FORMAT.load(path), path, folder=target.project.root)
    return None


def _path(target: Target) -> Path:
    return (
        target.project.state / "tune" / f"{digest(target.project.name_of(target.skill))[:12]}.json"
    )
