"""`copydesk lsp`: the language server."""

from __future__ import annotations

from importlib.util import find_spec

import click

from copydesk import lsp
from copydesk.cli.options import voice_option
from copydesk.errors import MissingExtra


@click.command("lsp")
@voice_option
@click.option(
    "--debounce",
    type=click.IntRange(min=0),
    default=150,
    metavar="MS",
    help="How long typing must pause before lint runs [150].",
)
@click.option(
    "--pause",
    type=click.IntRange(min=0),
    default=1000,
    metavar="MS",
    help="How much longer before the slower checks run [1000].",
)
@click.option("--stdio", is_flag=True, expose_value=False, help="Accepted, as editors add it.")
def command(voice_name: str | None, debounce: int, pause: int) -> int:
    """Start the language server, on standard input and output. Your editor runs this.

    It shows lint's findings as you type and the other offline checks' after a pause, with fixes,
    ways to ignore one, and the reason on hover.
    """
    if not find_spec("pygls"):
        raise MissingExtra("The language server", "lsp")
    # The protocol asks for 1 when the editor leaves without shutting the server down.
    return 0 if lsp.serve(voice_name=voice_name, debounce_ms=debounce, pause_ms=pause) else 1
