"""`copydesk skill`: install Agent Skills that call copydesk."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import onboarding
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import Styled, emit_json, notice, say


@click.group("skill")
def command() -> None:
    """Install Agent Skills, which teach a coding agent to use copydesk."""


@command.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--to",
    type=PATH,
    metavar="DIR",
    help="Your agent's folder of skills [.claude/skills or .agents/skills, as in use].",
)
@click.option("--force", is_flag=True, help="Replace a skill that you edited, keeping a copy.")
@json_option
def install(names: tuple[str, ...], to: Path | None, force: bool, as_json: bool) -> None:
    """Install or update the skills: mimic, critic, style, write and tune.

    A skill that you have edited is left as it is.
    """
    skills = onboarding.install_skills(to, names, force=force)
    if as_json:
        emit_json({"skills": [skill.to_json() for skill in skills]})
    else:
        for skill in skills:
            style = "yellow" if skill.action == "kept" else "green"
            copy = f" (yours is now {skill.backup.name})" if skill.backup else ""
            say(Styled(f"{skill.action:<11}", style), f"{skill.path}{copy}")
    if kept := [skill.name for skill in skills if skill.action == "kept"]:
        notice(f"Kept your edits to {', '.join(kept)}. To replace them, add --force.")
