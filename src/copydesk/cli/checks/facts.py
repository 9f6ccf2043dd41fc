"""`copydesk facts`: what a rewrite changed."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from copydesk import facts
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import PATH, input_format_option, json_option, read_draft
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, notice, one_line, say, verdict
from copydesk.errors import InputError
from copydesk.models.options import ModelOptions
from copydesk.text import Document, Span


@click.command()
@click.argument("before", type=PATH)
@click.argument("after", type=PATH)
@click.option("--judge", is_flag=True, help="Ask a model to settle the doubts.")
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

    Exits with 1 if a fact certainly changed. Doubts are listed, and fail nothing.
    """
    if str(before) == str(after) == "-":
        raise InputError("Only one of BEFORE and AFTER can be standard input. Name a file for one.")
    if models.names_a_model and not judge:
        raise InputError("A model is named, but only --judge uses one. Add --judge.")
    drafts = read_draft(before, input_format), read_draft(after, input_format)
    comparison = facts.compare(*drafts, allow_hedges=hedges)
    with optional_client(models, wanted=judge) as client:
        if client is not None:
            comparison = facts.judge(comparison, client)
    for message in comparison.notices:
        notice(message)
    if as_json:
        emit_json(comparison.to_json())
    else:
        _print(comparison, judge)
    return DONE if comparison.passed else GATE_FAILED


def _print(comparison: facts.Comparison, judged: bool) -> None:
    _print_list(comparison, Styled("Certain changes", "red"), comparison.certain, judged=False)
    _print_list(comparison, Styled("Doubts", "yellow"), comparison.doubts, judged)
    _print_list(comparison, Styled("Doubts cleared", "green"), comparison.cleared, judged)
    counts = [
        _counted(len(comparison.certain), "certain change"),
        _counted(len(comparison.doubts), "doubt"),
    ]
    if judged:
        counts.append(f"{len(comparison.cleared)} cleared by the judge")
    if comparison.dropped:
        counts.append(f"{_counted(comparison.dropped, 'answer')} dropped for a quote not found")
    say("Facts ", verdict(comparison.passed), f": {', '.join(counts)}.")


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"


def _print_list(
    comparison: facts.Comparison, title: Styled, changes: Sequence[facts.Change], judged: bool
) -> None:
    if changes:
        say(title)
    for change in changes:
        say("  ", Styled(change.kind, "bold"), f"  {change.message}")
        old, new = change.before, change.after
        if judgement := change.judgement:
            answer = "changed" if judgement.changed else "preserved"
            say("    ", Styled(f"judged {answer}", "cyan"), f": {one_line(judgement.reason, 300)}")
            old, new = judgement.before or old, judgement.after or new
        elif judged:
            say("    ", Styled("unjudged", "dim"))
        _print_place("-", comparison.before, old)
        _print_place("+", comparison.after, new)
    if changes:
        say()


def _print_place(sign: str, document: Document, span: Span) -> None:
    line, column = document.position(span.start)
    quote = one_line(document.quote(span), 100) or "(nothing here)"
    say(f"    {sign} ", Styled(f"{document.name}:{line}:{column}", "dim"), f"  {quote}")
