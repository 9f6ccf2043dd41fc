"""`copydesk verify`: check a report against its evidence."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import writer
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import PATH, input_format_option, json_option, read_draft
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, notice, one_line, say, verdict
from copydesk.models import ModelOptions
from copydesk.text import counted


@click.command()
@click.argument("report", type=PATH)
@click.option(
    "--evidence",
    "evidence_file",
    type=PATH,
    metavar="FILE",
    required=True,
    help="The quotes that the report cites, as YAML or JSON.",
)
@click.option("--judge", is_flag=True, help="Ask a model to settle the doubts.")
@click.option(
    "--allow-uncited",
    is_flag=True,
    help="Hold a sentence with no citation to all of the quotes, and do not fault it for that.",
)
@input_format_option
@json_option
@model_options
def command(
    report: Path,
    evidence_file: Path,
    judge: bool,
    allow_uncited: bool,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Check each sentence of REPORT against the quotes that it cites as [1], [2] and so on.

    A defect that code can prove is exit status 1. A doubt is only listed.
    """
    document = read_draft(report, input_format)
    evidence = writer.load_evidence(evidence_file)
    if models.names_a_model and not judge:
        notice("No model is used without --judge.")
    with optional_client(models, wanted=judge) as client:
        checked = writer.verify(
            document, evidence, judge=client, require_citations=not allow_uncited
        )
    for message in checked.notices:
        notice(f"{document.name}: {message}")
    if as_json:
        emit_json(checked.to_json())
    else:
        show(checked)
    return DONE if checked.passed else GATE_FAILED


def show(checked: writer.Verification) -> None:
    for title, faults in (
        ("Defects", checked.defects),
        ("Doubts, for you to read", checked.doubts),
    ):
        if faults:
            say(Styled(title, "bold"))
            for fault in faults:
                _show_fault(checked, fault)
            say()
    if checked.parts:
        say("Parts: ", ", ".join(f"{part.id} ({part.status})" for part in checked.parts), ".")
    if checked.dropped:
        say(f"Judge's answers dropped for a quote that could not be found: {checked.dropped}.")
    counts = {"defect": checked.defects, "open doubt": checked.open_doubts}
    summary = " and ".join(counted(len(items), noun) for noun, items in counts.items())
    size = counted(len(checked.units), "sentence")
    say(f"{checked.document.name}: ", verdict(checked.passed), f", with {summary} in {size}.")


def _show_fault(checked: writer.Verification, fault: writer.Fault) -> None:
    line, column = checked.document.position(fault.span.start)
    kind = Styled(fault.kind, "red" if fault.certain else "yellow")
    say(f"  {checked.document.name}:{line}:{column}  ", kind, f"  {fault.message}")
    if fault.unit:
        start, end = fault.unit.span
        written = checked.document.source[start : min(end, start + 400)]
        say(Styled(f"      {one_line(written, 160)}", "dim"))
    if judged := fault.judgement:
        label = "unjudged" if judged.verdict == "unjudged" else f"judged {judged.verdict}"
        grounds = f" “{one_line(judged.quote)}”" if judged.quote else ""
        say("      ", Styled(label, "cyan"), f" by {judged.model}: {judged.reason}{grounds}")
