"""`copydesk review`: every read-only check, with what matters most first."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import review, store, writer
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import (
    PATH,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
    voice_option,
)
from copydesk.cli.output import (
    COULD_NOT_RUN,
    DONE,
    GATE_FAILED,
    Styled,
    emit_json,
    notice,
    one_line,
    say,
)
from copydesk.models import ModelOptions

_STYLES = {
    **dict.fromkeys(("passed", "alike"), "green"),
    **dict.fromkeys(("failed", "unlike", "stuffed", "error"), "red"),
    "warning": "yellow",
}
_NOTES = 12
_INDENT = " " * 21


@click.command("review")
@click.argument("draft", type=PATH)
@voice_option
@click.option(
    "--evidence", type=PATH, metavar="FILE", help="Check its citations against these quotes."
)
@click.option(
    "--judge", is_flag=True, help="Have the model judge the constitution and the doubts too."
)
@click.option("--compare", type=PATH, metavar="EARLIER", help="Compare with an earlier revision.")
@click.option("--html", type=PATH, metavar="FILE", help="Also write one self-contained page.")
@click.option("--all", "show_all", is_flag=True, help="Print every note, not only the gravest.")
@input_format_option
@json_option
@model_options
def command(
    draft: Path,
    voice_name: str | None,
    evidence: Path | None,
    judge: bool,
    compare: Path | None,
    html: Path | None,
    show_all: bool,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Run every read-only check on DRAFT. “-” reads standard input.

    It is offline unless you give --model or --judge. A model judges the principles of style.
    """
    refuse_overwrite(html, [draft, evidence, compare])
    document = read_draft(draft, input_format)
    earlier = read_draft(compare, input_format) if compare else None
    quotes = writer.load_evidence(evidence) if evidence else None
    with optional_client(models, wanted=judge or models.names_a_model) as client:
        result = review.check(
            document,
            voice_name=voice_name,
            evidence=quotes,
            earlier=earlier,
            client=client,
            judge=judge,
        )
    if html:
        store.write_atomic(html, review.to_html(result))
    if as_json:
        emit_json(result.to_json())
    else:
        _show_outcomes(result)
        _show_priorities(result)
        _show_notes(result, show_all)
    if html:
        notice(f"Wrote {html}.")
    return DONE if result.passed else GATE_FAILED if result.failed else COULD_NOT_RUN


def _show_outcomes(result: review.Review) -> None:
    say(Styled(result.document.name, "bold"), f": {result.summary}")
    for each in result.outcomes:
        status = Styled(f"{each.status:<12}", _STYLES.get(each.status, "dim"))
        say(f"  {each.title:<13}", status, each.summary)
    for verdict in result.comparison.verdicts if result.comparison else ():
        say(f"  {'Compared':<13}{verdict}")
    for message in result.notices:
        say("  ", Styled(message, "dim"))


def _show_priorities(result: review.Review) -> None:
    if result.priorities:
        say()
        say(Styled("What to change first", "bold"))
    for number, each in enumerate(result.priorities, 1):
        say(f"  {number}. ", Styled("Fails: " * each.fails, "red"), each.problem)
        lines = dict.fromkeys(str(result.document.position(span.start)[0]) for span in each.places)
        where = f" Line{'s' * (len(lines) > 1)} {', '.join(lines)}." if lines else ""
        if each.advice or where:
            say("     ", Styled(each.advice, "cyan"), where if each.advice else where.lstrip())


def _show_notes(result: review.Review, show_all: bool) -> None:
    document = result.document
    gravest = sorted(result.notes, key=lambda note: review.LEVELS.index(note.level))
    shown = sorted(gravest if show_all else gravest[:_NOTES], key=lambda note: note.span)
    if shown:
        say()
        say(Styled("Notes", "bold"))
    for note in shown:
        line, column = document.position(note.span.start)
        level = Styled(f"{note.level:<11}", _STYLES.get(note.level, "dim"))
        lead: tuple[str | Styled, ...] = (f"  {f'{line}:{column}':<8}", level)
        quote = one_line(document.quote(note.span), 60)
        if quote not in note.remarks[0].finding.message:
            say(*lead, f"“{quote}”")
            lead = (_INDENT,)
        for message, alike in note.messages.items():
            say(*lead, message, Styled(f" [{', '.join(each.label for each in alike)}]", "dim"))
            lead = (_INDENT,)
    if hidden := len(result.notes) - len(shown):
        say(f"  {hidden} more: add --all, or --html FILE to see them in place.")
