"""`copydesk edit`: a draft goes in, and a draft that you can send comes out."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from copydesk import edit, store, text
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import (
    PATH,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
    voice_option,
)
from copydesk.cli.output import DONE, emit_json, emit_text, notice, say, show
from copydesk.edit import saving
from copydesk.edit.options import DEPTHS
from copydesk.models import ModelOptions, NoModel, configured_models
from copydesk.text.reading import typed_format

if TYPE_CHECKING:
    from copydesk.text import Document

_SHOWN = 5


@click.command("edit")
@click.argument("draft", type=PATH)
@voice_option
@click.option("--brief", default="", metavar="TEXT", help="Your own instruction to the editor.")
@click.option(
    "--depth",
    type=click.Choice(DEPTHS, case_sensitive=False),
    help="light: only what review finds. line: any sentence [default]. full: order and shape too.",
)
@click.option(
    "--outline", is_flag=True, help="A full edit, after five calls to judge the argument."
)
@click.option(
    "--from", "rewrite", type=PATH, metavar="REWRITE", help="Check a rewrite made elsewhere."
)
@click.option("--out", type=PATH, metavar="FILE", help="Where to write it [NAME.edited.EXT].")
@click.option("--in-place", is_flag=True, help="Write it over the draft.")
@click.option("--clean", is_flag=True, help="For Word: no tracked changes and no comments.")
@click.option("--interactive", "-i", is_flag=True, help="Take, leave or reword each suggestion.")
@click.option("--diff", is_flag=True, help="Print a patch, and write no file unless one is named.")
@click.option("--html", type=PATH, metavar="FILE", help="Also write a side-by-side page.")
@click.option("--all", "show_all", is_flag=True, help="Print every suggestion.")
@click.option(
    "--cuts/--no-cuts", default=None, help="Whether claims may go [if the brief asks for cuts]."
)
@click.option("--judge/--no-judge", default=True, help="Have the model read for meaning [on].")
@input_format_option
@json_option
@model_options
def command(draft: Path, models: ModelOptions, **flags: Any) -> int:
    """Edit a draft, and keep what it says. Word files come back with tracked changes.

    Each changed passage is checked against the draft. Where one fails, your own words stay.
    With no model and no --from, it makes the safe fixes and removes chat residue.
    """
    from copydesk.edit import report
    from copydesk.workspace import Workspace

    _refuse_clashes(draft, flags)
    document = read_draft(draft, flags["input_format"])
    original = text.read_bytes(draft) if flags["in_place"] else b""
    rewrite = _rewrite(flags["rewrite"], document)
    out = _output(draft, document, flags)
    workspace = Workspace(document.path, voice_name=flags["voice_name"])
    options = edit.Options(
        **{key: flags[key] for key in ("depth", "brief", "cuts", "judge", "outline")}
    )
    named = configured_models(models)
    wanted = "judge" in named and options.judge if rewrite else "writer" in named
    with optional_client(models, wanted) as client:
        result = edit.suggest(
            document, client, options, rewrite=rewrite, workspace=workspace, progress=notice
        )
        taken = None
        if flags["interactive"]:
            from copydesk.cli.editing.choosing import choose

            result, taken = choose(result, client, workspace)
    data, path = result.file(taken, tracked=not flags["clean"]), None
    if flags["in_place"]:
        path = saving.save_in_place(document, original, data)
    elif out and str(out) != "-":
        store.write_atomic(path := out, data)
    elif not out and not flags["diff"] and document.path:
        path = saving.save_beside(document.path, data, workspace.project)
    if flags["html"]:
        store.write_atomic(flags["html"], report.to_html(result))
    on_stdout = flags["as_json"] or flags["diff"] or path is None
    if flags["as_json"]:
        patch = {"diff": result.diff(taken)} if flags["diff"] else {}
        emit_json({**result.to_json(), **patch, "output": path and str(path)})
    elif flags["diff"]:
        emit_text(result.diff(taken))
    elif path is None and sys.stdout.isatty():
        emit_text(result.text(taken))
    elif path is None:
        sys.stdout.buffer.write(data)
    elif taken is None:
        show(report.to_blocks(result, None if flags["show_all"] else _SHOWN))
    else:
        say(f"Took {len(taken)} of {text.counted(len(result.suggestions), 'suggestion')}.")
    if on_stdout:
        for line in filter(None, (result.summary, result.checked, *result.notices)):
            notice(line)
    _close(result, path, flags, judged=wanted)
    return DONE


def _refuse_clashes(draft: Path, flags: dict[str, Any]) -> None:
    piped = "-" in (str(draft), str(flags["rewrite"]))
    printed = flags["as_json"] or flags["diff"]
    clashes = {
        "--in-place and --out each say where to write. Give one.": flags["in_place"]
        and flags["out"],
        "Standard input cannot be changed in place.": flags["in_place"] and str(draft) == "-",
        "Only one of the two texts can be piped in.": str(draft) == str(flags["rewrite"]) == "-",
        "--interactive needs the terminal, so name files, and leave out --json and --diff.": (
            flags["interactive"] and (piped or printed or str(flags["out"]) == "-")
        ),
        "--out - prints the text, so leave out --json and --diff.": (
            str(flags["out"]) == "-" and printed
        ),
    }
    for message in (message for message, found in clashes.items() if found):
        raise click.UsageError(message)


def _rewrite(path: Path | None, document: Document) -> Document | None:
    """Text that is piped in is taken to be in the draft's format, if that can be typed."""
    return read_draft(path, typed_format(document) if str(path) == "-" else None) if path else None


def _output(draft: Path, document: Document, flags: dict[str, Any]) -> Path | None:
    out: Path | None = flags["out"]
    if flags["in_place"]:
        saving.check_output(document, draft)
    elif out and str(out) != "-":
        refuse_overwrite(out, [draft, flags["rewrite"]])
        saving.check_output(document, out)
    refuse_overwrite(flags["html"], [draft, flags["rewrite"]])
    if out and flags["html"] and out.absolute() == flags["html"].absolute():
        raise click.UsageError("--out and --html name the same file. Name two.")
    return out


def _close(result: edit.EditResult, path: Path | None, flags: dict[str, Any], judged: bool) -> None:
    if result.source == "offline":
        if flags["brief"] or flags["depth"] or flags["voice_name"]:
            notice("A brief, a depth and a voice are for a model to follow.")
        notice(f"To have the sentences rewritten, edit needs a model. {NoModel()}")
    elif result.suggestions and not judged and flags["judge"]:
        notice("To have the meaning read too, add --model.")
    if result.can_try_again:
        notice("To ask afresh for what failed, add --try-again.")
    tracked = result.document.format == "docx" and not flags["clean"] and result.passages
    if path:
        notice(f"Wrote {path}{', with tracked changes' if tracked else ''}.")
    if flags["html"]:
        notice(f"Wrote {flags['html']}.")
