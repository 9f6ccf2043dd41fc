"""`copydesk init`: make a folder a project."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import onboarding
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import emit_json, say


@click.command("init")
@click.argument("folder", type=PATH, default=".")
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Write a commented copydesk.toml in FOLDER (by default, here). Nothing is overwritten."""
    started = onboarding.init(folder)
    if as_json:
        emit_json(started.to_json())
        return
    say(f"Wrote {started.settings}." if started.created else f"Kept {started.settings} as it is.")
    say("Next:")
    say("  copydesk lint .                       check every draft here")
    say("  copydesk teach SAMPLES --name me      learn your voice from a folder")
    say("  copydesk review DRAFT --voice me      get one review of a draft")
