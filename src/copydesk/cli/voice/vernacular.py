"""`copydesk vernacular`: restore the author's markers, with no model."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import critic, store, text
from copydesk.cli.options import (
    PATH,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
)
from copydesk.cli.output import DONE, emit_json, emit_text, notice
from copydesk.critic.rates import standing_of
from copydesk.critic.vernacular.editlog import read_log
from copydesk.errors import InputError
from copydesk.text import counted
from copydesk.workspace import Workspace


@click.command()
@click.argument("draft", type=PATH)
@click.option(
    "--critic-flags",
    type=PATH,
    metavar="REPORT",
    help="A critic's JSON report: restore “I think” at its predictions.",
)
@click.option("--diff", "as_diff", is_flag=True, help="Print a diff instead of the result.")
@click.option("--in-place", is_flag=True, help="Write the result to DRAFT.")
@click.option("--log", type=PATH, metavar="FILE", help="Write the edit log, as JSON.")
@click.option("--replay", type=PATH, metavar="LOG", help="Make a log's edits, and no others.")
@input_format_option
@json_option
def command(
    draft: Path,
    critic_flags: Path | None,
    as_diff: bool,
    in_place: bool,
    log: Path | None,
    replay: Path | None,
    input_format: str | None,
    as_json: bool,
) -> int:
    """Move DRAFT's marker rates toward the targets in writing-voice/idiolect.yaml.

    Prints the result. Locks, code, quotations and links are never touched.
    """
    document = read_draft(draft, input_format)
    if replay:
        if critic_flags or log or as_json:
            raise InputError("--replay goes only with --diff and --in-place. Leave the others out.")
        edits = read_log(document, replay)
    else:
        flags = critic.CriticFlags.load(critic_flags) if critic_flags else None
        idiolect = Workspace(document.path).idiolect or critic.require_idiolect(document)
        refuse_overwrite(log, (draft, critic_flags, *idiolect.path.parent.glob("*.*ml")))
        restored = critic.restore_markers(document, idiolect, flags=flags)
        edits = restored.edits
        if log:
            restored.save_log(log)
    if in_place:
        store.save_edits(document, edits)
    result = text.apply_edits(document, edits).source
    if as_json:
        emit_json(restored.to_json())
    elif as_diff:
        emit_text(text.unified_diff(document.source, result, document.name))
    elif not in_place:
        emit_text(result)
    if not replay:
        _summarise(restored, in_place)
    return DONE


def _summarise(restored: critic.Restored, written: bool) -> None:
    for message in restored.notices:
        notice(message)
    for move in restored.markers:
        marker, standing = move.before.marker, standing_of(move.after)
        if move.outcome == "moved":
            rest = "" if standing == "within" else f"; still {standing}"
            rates = f"{move.before.rate:.1f} to {move.after.rate:.1f}"
            notice(f"{marker.id}: {rates} (target {marker.target:g}{rest})")
        elif standing in ("high", "low"):
            why = "no safe edit would help" if move.outcome == "stuck" else "only you can mend it"
            notice(
                f"{marker.id}: {move.after.rate:.1f} is {standing} (target {marker.target:g}), "
                f"but {why}"
            )
    if all(standing_of(move.before) in ("within", "reported") for move in restored.markers):
        notice("No marker is far from its target.")
    where = f" written to {restored.before.name}" if written and restored.changes else ""
    notice(f"{counted(len(restored.changes), 'edit')}{where}.")
