"""`copydesk serve`: the web app."""

from __future__ import annotations

import sys
from contextlib import suppress

import click

from copydesk.cli.model_options import model_options
from copydesk.cli.options import json_option
from copydesk.cli.output import DONE, emit_json, notice, say
from copydesk.models.options import ModelOptions


@click.command("serve")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=8765, metavar="P", help="0 picks one [8765]."
)
@click.option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help="Any but loopback needs an access token [127.0.0.1].",
)
@click.option(
    "--access-token",
    "--token",
    envvar="COPYDESK_ACCESS_TOKEN",
    metavar="SECRET",
    help="Asked of every visitor. Safer in COPYDESK_ACCESS_TOKEN.",
)
@click.option(
    "--allow-host", multiple=True, metavar="NAME", help="Another name that browsers reach it by."
)
@click.option("--also-model", multiple=True, metavar="MODEL", help="Another model to offer.")
@click.option("--open", "browse", is_flag=True, help="Open the app in your browser.")
@json_option
@model_options
def command(
    port: int,
    host: str,
    access_token: str | None,
    allow_host: tuple[str, ...],
    also_model: tuple[str, ...],
    browse: bool,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Start the web app for this project, and print its address. Ctrl+C stops it."""
    from copydesk.web import Server

    server = Server(
        host=host,
        port=port,
        access_token=access_token,
        host_names=allow_host,
        models=models,
        other_models=also_model,
    )
    if as_json:
        emit_json({"url": server.url, "models": list(server.models)})
    else:
        say(f"copydesk is at {server.url}")
    sys.stdout.flush()
    offered = ", ".join(server.models) or "none, so only the offline checks run (see --model)"
    notice(f"Models: {offered}. Press Ctrl+C to stop.")
    if browse:
        import threading
        import webbrowser

        # A browser in the terminal returns only when it is closed.
        threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
    return DONE
