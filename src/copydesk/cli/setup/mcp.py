"""`copydesk mcp`: the MCP server."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

import click

from copydesk import mcp
from copydesk.cli.options import PATH
from copydesk.errors import MissingExtra


@click.command("mcp")
@click.option(
    "--project",
    type=PATH,
    metavar="DIR",
    help="The folder that tools may read [the project around the current folder].",
)
def command(project: Path | None) -> None:
    """Start the MCP server, on standard input and output. Your agent's host runs this.

    It offers the checks as tools. Work that needs a model is put to the agent itself.
    """
    if not find_spec("mcp"):
        raise MissingExtra("The MCP server", "mcp")
    mcp.serve(project)
