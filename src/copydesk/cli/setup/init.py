"""`copydesk init`: make a folder a project."""

from __future__ import annotations

import sys
from pathlib import Path

import click

from copydesk import onboarding
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import emit_json, notice, say
from copydesk.errors import InputError
from copydesk.lint.vale import config
from copydesk.onboarding.new_project import add_lint_settings


@click.command("init")
@click.argument("folder", type=PATH, default=".")
@click.option("--from-vale", is_flag=True, help="Take over the styles that .vale.ini names.")
@json_option
def command(folder: Path, from_vale: bool, as_json: bool) -> None:
    """Write a commented copydesk.toml in FOLDER (by default, here). Nothing is overwritten."""
    vale = config.find_config(folder)
    if from_vale and not vale:
        raise InputError(f"{folder}: there is no .vale.ini here. Name the folder that holds it.")
    if vale and not from_vale and not as_json and sys.stdin.isatty():
        from_vale = click.confirm(f"Take over the styles of {vale.name}?", default=True, err=True)
    taken = config.translate(vale) if vale and from_vale else None
    started = onboarding.init(folder)
    added = taken is not None and add_lint_settings(started.settings, taken.lines)
    for message in taken.notices if taken else ():
        notice(message)
    if as_json:
        extra = {"vale": {"settings": taken.lines, "added": added}} if taken else {}
        emit_json({**started.to_json(), **extra})
        return
    written = started.created or added
    say(f"Wrote {started.settings}." if written else f"Kept {started.settings} as it is.")
    if taken:
        say("It now has these lint settings:" if added else "Add these to its lint settings:")
        for line in taken.lines.splitlines():
            say(f"  {line}")
    say("Next:")
    if vale and not taken:
        say(f"  copydesk init --from-vale             take over the styles of {vale.name}")
    say("  copydesk lint .                       check every draft here")
    say("  copydesk teach SAMPLES --name me      learn your voice from a folder")
    say("  copydesk review DRAFT --voice me      get one review of a draft")
