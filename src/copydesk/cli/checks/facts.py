"""`copydesk facts`: what a rewrite changed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from copydesk import facts
from copydesk.cli.model_options import model_options, open_client, optional_client
from copydesk.cli.options import PATH, input_format_option, json_option, read_draft
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, notice, one_line, say, verdict
from copydesk.errors import InputError
from copydesk.models.options import ModelOptions
from copydesk.text import Document, Span, counted

_NEXT_STEP = {
    "unread": " Add --judge to have a model read it.",
    "judged": "",
    "unjudged": " Add --try-again to ask afresh, or name another model.",
}


class _Facts(click.Group):
    """A command with arguments of its own, unless its first word names a subcommand."""

    allow_extra_args, allow_interspersed_args = False, True
    parse_args, invoke = click.Command.parse_args, click.Command.invoke

    def make_context(
        self,
        info_name: str | None,
        args: list[str],
        parent: click.Context | None = None,
        **extra: Any,
    ) -> click.Context:
        if args and (inner := self.commands.get(args[0])):
            return inner.make_context(f"{info_name} {args[0]}", args[1:], parent, **extra)
        return super().make_context(info_name, args, parent, **extra)


@click.group(cls=_Facts, subcommand_metavar="")
@click.argument("before", type=PATH)
@click.argument("after", type=PATH)
@click.option("--judge", is_flag=True, help="Have a model read every changed passage.")
@click.option(
    "--allow-hedge",
    "hedges",
    multiple=True,
    metavar="PHRASE",
    help="A hedge that may be added or removed, such as 'I think'. Repeatable.",
)
@input_format_option
@json_option
@model_options
def command(
    before: Path,
    after: Path,
    judge: bool,
    hedges: tuple[str, ...],
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Show what the rewrite AFTER lost, changed or invented, compared with BEFORE.

    Alone, it compares the words. With --judge, a model also reads for meaning. Exits with 1 if a
    fact changed, or if the judge gave no usable answer. Doubts are listed, and fail nothing.
    """
    if str(before) == str(after) == "-":
        raise InputError("Only one of BEFORE and AFTER can be standard input. Name a file for one.")
    if models.names_a_model and not judge:
        raise InputError("A model is named, but only --judge uses one. Add --judge.")
    drafts = read_draft(before, input_format), read_draft(after, input_format)
    comparison = facts.compare(*drafts, allow_hedges=hedges)
    with optional_client(models, wanted=judge) as client:
        if client is not None:
            comparison = facts.judge(comparison, client, allow_hedges=hedges)
    for message in comparison.notices:
        notice(message)
    if as_json:
        emit_json(comparison.to_json())
    else:
        _print(comparison)
    return DONE if comparison.passed else GATE_FAILED


@command.command()
@json_option
@model_options
def calibrate(as_json: bool, models: ModelOptions) -> int:
    """Try a judge on rewrites with planted changes.

    Exits with 1 if it fails. From then on, in this project, it is named as unreliable, and can
    refuse a rewrite but clear nothing, until it passes.
    """
    with open_client(models) as client:
        result = facts.calibrate(client)
    if as_json:
        emit_json(result.to_json())
    else:
        say(f"Changes caught: {result.caught}")
        say(f"False alarms:   {result.false_alarms}")
        if result.missed:
            say("Missed: ", ", ".join(f"{kind} ({n})" for kind, n in result.missed.items()))
        if result.unjudged:
            say(f"No usable answer on {counted(result.unjudged, 'pair')}, counted against it.")
        say(f"The judge {result.judge} ", verdict(result.passed), f": {result.reason}")
    return DONE if result.passed else GATE_FAILED


def _print(comparison: facts.Comparison) -> None:
    _print_list(comparison, Styled("Certain changes", "red"), comparison.certain)
    _print_list(comparison, Styled("Changes that the judge found", "red"), comparison.judged)
    _print_list(comparison, Styled("Doubts", "yellow"), comparison.open_doubts)
    # A cleared doubt needs no more of the reader's time. A proof that was overruled may.
    overruled = [each for each in comparison.cleared if each.judgement and each.judgement.overrules]
    _print_list(comparison, Styled("Cleared by the judge", "green"), overruled)
    counts = [_counted(len(comparison.certain), "certain change")]
    if comparison.judged or comparison.meaning == "judged":
        counts.append(_counted(len(comparison.judged), "judged change"))
    counts.append(_counted(len(comparison.open_doubts), "doubt"))
    if comparison.cleared:
        counts.append(f"{len(comparison.cleared)} cleared by the judge")
    if comparison.dropped:
        counts.append(f"{_counted(comparison.dropped, 'answer')} dropped for a quote not found")
    unsettled = comparison.meaning == "unjudged" and not comparison.faults
    result = Styled("unjudged", "yellow") if unsettled else verdict(comparison.passed)
    subject = "Word check " if comparison.meaning == "unread" else "Facts "
    say(subject, result, f": {', '.join(counts)}.")
    say(comparison.checked, _NEXT_STEP[comparison.meaning])


def _counted(count: int, noun: str) -> str:
    return counted(count, noun) if count else f"no {noun}s"


def _print_list(
    comparison: facts.Comparison, title: Styled, changes: Sequence[facts.Change]
) -> None:
    if changes:
        say(title)
    for change in changes:
        old, new, message = change.before, change.after, change.message
        if (judgement := change.judgement) and change not in comparison.certain:
            old, new = judgement.before or old, judgement.after or new
            message = one_line(judgement.reason, 300) or message
        say("  ", Styled(change.kind, "bold"), f"  {message}")
        _print_place("-", comparison.before, old)
        _print_place("+", comparison.after, new)
    if changes:
        say()


def _print_place(sign: str, document: Document, span: Span) -> None:
    line, column = document.position(span.start)
    quote = one_line(document.quote(span), 100) or "(nothing here)"
    say(f"    {sign} ", Styled(f"{document.name}:{line}:{column}", "dim"), f"  {quote}")
