"""`copydesk score`: how much a draft sounds like a voice, and why."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from copydesk import voice
from copydesk.cli.options import PATH, input_format_option, json_option, read_draft, voice_option
from copydesk.cli.output import (
    COULD_NOT_RUN,
    DONE,
    GATE_FAILED,
    Styled,
    emit_json,
    notice,
    one_line,
    say,
    show,
)
from copydesk.errors import InputError
from copydesk.page import blocks
from copydesk.text import OPAQUE, counted
from copydesk.workspace import Workspace

_DIFFERENCES = 6
_MAP_ROWS = 40
_FEWEST_WORDS = 20  # Below this there is no habit or paragraph to speak of.


@click.command("score")
@click.argument("draft", nargs=-1, required=True, type=PATH)
@voice_option
@click.option("--check", is_flag=True, help="Exit with 1 unless every verdict is alike.")
@input_format_option
@json_option
def command(
    draft: Sequence[Path],
    voice_name: str | None,
    check: bool,
    input_format: str | None,
    as_json: bool,
) -> int:
    """Measure how much DRAFT sounds like a taught voice. “-” reads standard input.

    Several drafts, or a folder, get a row each.
    """
    workspace = Workspace(voice_name=voice_name)
    if len(draft) > 1 or draft[0].is_dir():
        rows = [_row(path, workspace, input_format) for path in workspace.drafts(draft)]
        if as_json:
            emit_json({"files": rows})
        else:
            _show_rows(rows)
        if any("error" in row for row in rows):
            return COULD_NOT_RUN
        return GATE_FAILED if check and any(row["verdict"] != "alike" for row in rows) else DONE
    document = read_draft(draft[0], input_format)
    author = workspace.at(document.path).require_voice()
    result = author.score(document)
    if as_json:
        emit_json({"voice": author.name, **result.to_json()})
    else:
        _show_verdict(result, author)
        if document.is_english and result.words >= _FEWEST_WORDS:
            _show_differences(result)
            _show_map(result)
    return GATE_FAILED if check and result.verdict != "alike" else DONE


def _row(path: Path, workspace: Workspace, input_format: str | None) -> dict[str, Any]:
    """One bad draft costs only its own row. A bad voice stops the run."""
    author = workspace.at(path).require_voice()
    try:
        return {"voice": author.name, **author.score(read_draft(path, input_format)).to_json()}
    except InputError as error:
        notice(f"error: {error}")
        return {"path": str(path), "error": str(error)}


def _show_rows(rows: Sequence[dict[str, Any]]) -> None:
    scored = sorted((row for row in rows if "error" not in row), key=lambda row: row["likeness"])
    cells = (
        (r["path"], r["voice"], blocks.Badge(r["label"]), f"{r['likeness']:.2f}", str(r["words"]))
        for r in scored
    )
    alike = sum(row["verdict"] == "alike" for row in scored)
    leaning = sum(row["leaning"] == "like" for row in scored) - alike
    leans = f" Leaning like the author: {leaning}." * bool(leaning)
    tally = f"{alike} of {counted(len(scored), 'draft')} alike.{leans}"
    if scored and all(row["verdict"] == "provisional" for row in scored):
        tally = f"No firm verdict. Leaning like the author: {leaning} of {len(scored)}."
    unscored = f" {len(rows) - len(scored)} could not be scored." * (len(scored) < len(rows))
    show(
        blocks.Table(["Draft", "Voice", "Verdict", "Likeness", "Words"], cells, numeric=[3, 4]),
        blocks.Line(tally + unscored),
        blocks.Line("For the habits that differ, score one draft alone."),
    )


def _show_verdict(result: voice.Score, author: voice.Voice) -> None:
    verdict = blocks.Badge(result.label)
    say(f"{result.document.name} against {author.name}: ", verdict, f". {result.summary}")
    say(f"  {result.scale}")
    if at := result.stuffed_at:
        say(f"  “{one_line(result.document.quote(at), 160)}”")
    for note in result.notes:
        say("  ", Styled(note, "yellow"))


def _show_differences(result: voice.Score) -> None:
    say()
    if not result.differences:
        say("No single habit differs noticeably from the author's.")
        return
    say(Styled("Habits that differ most", "bold"))
    for each in result.differences[:_DIFFERENCES]:
        say(f"  {each.message} ", Styled(each.advice, "cyan"))


def _show_map(result: voice.Score) -> None:
    document, rows = result.document, list(result.paragraphs)
    slips = [row for row in rows if row.slips]
    judged = sum(row.likeness is not None for row in rows)
    say()
    if result.leaning == "unlike" and judged and not slips:
        # A column of “holds” would seem to contradict the verdict.
        say("No one paragraph is to blame: the difference shows only over the whole draft.")
        return
    tally = f" (slips in {len(slips)} of the {judged} long enough to judge)"
    say(Styled("Paragraph by paragraph", "bold"), tally)
    shown = rows if len(rows) <= _MAP_ROWS else slips[:_MAP_ROWS]
    for row in shown:
        line, _ = document.position(row.span.start)
        opening = one_line(document.text(document.blocks[row.block]).replace(OPAQUE, "…"), 60)
        status = blocks.Badge(row.status)
        say(f"  line {line:<5}", status, f"  {opening}")
        for each in row.differences[:2]:
            say(" " * 19, Styled(each.message, "dim"))
    if len(shown) < len(rows):
        say(f"  {len(rows) - len(shown)} more paragraphs are in --json.")
