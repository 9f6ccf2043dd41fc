"""`copydesk voices`: list, show and remove taught voices."""

from __future__ import annotations

import click

from copydesk import voice
from copydesk.cli.options import json_option
from copydesk.cli.output import DONE, Styled, emit_json, emit_text, say
from copydesk.errors import InputError, nearest


@click.group("voices", invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> int:
    """List, show and remove this project's voices. Alone, it lists them."""
    if context.invoked_subcommand is None:
        context.invoke(list_voices, as_json=as_json)
    return DONE


@command.command("list")
@json_option
def list_voices(as_json: bool) -> int:
    """List the voices."""
    entries = voice.summaries()
    if _wants_json(as_json):
        emit_json({"voices": entries})
        return DONE
    if not entries:
        say("No voices yet. To teach one, run: copydesk teach SAMPLES --name NAME")
    width = max((len(entry["name"]) for entry in entries), default=0) + 2
    for entry in entries:
        name = Styled(entry["name"].ljust(width), "bold")
        if "error" in entry:
            say(name, Styled(f"cannot be used: {entry['error']}", "red"))
        else:
            impostors = f"{entry['impostors'] or 'default'} impostors"
            genre = f"; {entry['genre']}" if entry["genre"] else ""
            doubt = Styled("; low confidence" * entry["low_confidence"], "yellow")
            size = f"documents: {entry['documents']}, words: {entry['words']:,}"
            say(name, f"{size}; {impostors}{genre}{'; portrait' * entry['portrait']}", doubt)
    return DONE


@command.command()
@click.argument("name")
@click.option("--sheet", metavar="SITUATION", help="Show this sheet instead of the card.")
@json_option
def show(name: str, sheet: str | None, as_json: bool) -> int:
    """Show a voice's portrait and card. With --json, its profile and sheets too."""
    author = voice.load(name)
    if sheet and sheet not in author.sheets:
        raise InputError(f"{name} has no sheet “{sheet}”. {nearest(sheet, author.sheets)}")
    if _wants_json(as_json):
        pages = {
            "card": author.card,
            "portrait_text": author.portrait,
            "sheets": dict(author.sheets),
        }
        emit_json({**author.to_json(), "profile": author.profile, **pages})
    elif sheet:
        emit_text(author.sheets[sheet])
    else:
        say(Styled(name, "bold"), f" ({author.genre})" if author.genre else "")
        say(f"Kept in {voice.folder_of(name)}")
        if author.low_confidence:
            say(Styled("Low confidence: ", "yellow"), "; ".join(author.low_confidence_reasons), ".")
        say()
        if author.portrait:
            say(author.portrait.rstrip())
            say()
        say(author.card.rstrip())
    return DONE


@command.command()
@click.argument("name")
@json_option
def remove(name: str, as_json: bool) -> int:
    """Remove a voice and its copy of the samples. The originals are not touched."""
    voice.remove(name)
    if _wants_json(as_json):
        emit_json({"removed": name})
    else:
        say(f"Removed {name}.")
    return DONE


def _wants_json(as_json: bool) -> bool:
    """`voices --json show NAME` means the same as `voices show NAME --json`."""
    group = click.get_current_context().parent
    return as_json or bool(group and group.params.get("as_json"))
