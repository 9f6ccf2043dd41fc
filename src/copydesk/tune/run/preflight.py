"""Raise now what would otherwise stop a run after its first questions."""

from __future__ import annotations

import shutil

from copydesk.errors import InputError
from copydesk.models import Client, Request, Role, Unreachable
from copydesk.models.providers.command import Command
from copydesk.tune.original.skill import Skill, read_skill
from copydesk.tune.storage.location import Target
from copydesk.tune.storage.workspace import Workspace

MAX_CHARACTERS = 200_000
"""About 50,000 tokens. The main file goes whole into hundreds of prompts."""


def check(target: Target, client: Client, runner: Client) -> Skill:
    skill = read_skill(target.skill)
    if len(skill.source) > MAX_CHARACTERS:
        raise InputError(
            f"{skill.main}: {len(skill.source):,} characters is too long to tune; the limit is "
            f"{MAX_CHARACTERS:,}. Move the detail to references/, and link to it."
        )
    _ = skill.document, skill.files  # Each raises if the skill cannot be read.
    if target.workspace:
        Workspace(target.workspace).check(skill)
    uses: list[tuple[Client, Role]] = [(client, "writer"), (client, "judge"), (runner, "writer")]
    models = {owner.provider(role): (owner, role) for owner, role in uses}
    # A run that has started is saved at every step, so a model that has died since costs nothing.
    if not (client.dry_run or (target.workspace and Workspace(target.workspace).is_ours)):
        for owner, role in models.values():
            _reach(owner, role)
    return skill


def _reach(client: Client, role: Role) -> None:
    """One short call to a server. A command is only looked for, since an agent might act on it."""
    provider = client.provider(role)
    if isinstance(provider, Command) and not shutil.which(provider.arguments[0]):
        raise Unreachable(
            f"{client.model_for(role)} cannot be started. Check that the program is installed, "
            "executable and on your PATH."
        )
    if provider.endpoint:
        hello = Request(
            purpose="tune.preflight",
            role=role,
            prompt="Say “ready”.",
            max_tokens=16,
            tolerate_errors=True,
        )
        client.through(provider, fresh=True).call(hello)
