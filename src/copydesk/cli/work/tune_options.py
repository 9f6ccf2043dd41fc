"""The arguments that several `tune` commands share."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

import click

from copydesk import tune
from copydesk.cli.model_options import open_client
from copydesk.cli.options import PATH

if TYPE_CHECKING:
    from copydesk.models import Client, ModelOptions

workspace_option = click.option(
    "--workspace", type=PATH, metavar="DIR", help="The folder in which the run is kept."
)


def names_a_run(callback: Callable[..., int]) -> Callable[..., int]:
    """SKILL and --workspace. With neither, a command means the project's latest run."""
    return click.argument("skill", type=PATH, required=False)(workspace_option(callback))


def runner_options(callback: Callable[..., int]) -> Callable[..., int]:
    about = "Another model or agent to follow the skill."
    callback = click.option("--runner-endpoint", metavar="URL", hidden=True)(callback)
    return click.option("--runner-model", metavar="MODEL", help=about)(callback)


@contextmanager
def clients(
    models: ModelOptions, target: tune.Target, runner_model: str | None, endpoint: str | None
) -> Iterator[tuple[Client, Client]]:
    """The client, and the one whose writer follows the skill."""
    with (
        open_client(models, target.project) as client,
        client.using(runner_model, endpoint) if runner_model else nullcontext(client) as runner,
    ):
        yield client, runner
