"""`copydesk verify`: check a report against its sources or its evidence."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from copydesk import claims, store, writer
from copydesk.claims import report as claims_report
from copydesk.claims.folder import configured_folder, index_for
from copydesk.cli import output
from copydesk.cli.indexing import show_progress
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import (
    PATH,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
)
from copydesk.cli.output import DONE, GATE_FAILED, emit_json, notice, one_line, verdict
from copydesk.errors import InputError
from copydesk.models import ModelOptions
from copydesk.page import blocks as b
from copydesk.text import Document, counted
from copydesk.workspace import Workspace


@click.command()
@click.argument("report", type=PATH)
@click.option(
    "--sources", type=PATH, metavar="DIR", help="The folder of documents that the report rests on."
)
@click.option(
    "--evidence",
    "evidence_file",
    type=PATH,
    metavar="FILE",
    help="In place of --sources: quotes in YAML or JSON, which the report cites as [1], [2].",
)
@click.option("--judge", is_flag=True, help="Have a model read every claim.")
@click.option(
    "--html", type=PATH, metavar="FILE", help="With --sources, also write the marked-up report."
)
@click.option("--all", "show_all", is_flag=True, help="With --sources, list every claim.")
@click.option(
    "--allow-uncited",
    is_flag=True,
    help="With --evidence, hold a sentence with no citation to all of the quotes.",
)
@input_format_option
@json_option
@model_options
def command(
    report: Path,
    sources: Path | None,
    evidence_file: Path | None,
    models: ModelOptions,
    **flags: Any,
) -> int:
    """Check each claim of REPORT against a folder of sources, or against numbered quotes.

    A claim that is contradicted, unsupported or miscited is exit status 1. Without --judge, only
    what words can prove gets a verdict.
    """
    if evidence_file and (sources or flags["html"]):
        raise click.UsageError("--evidence goes with neither --sources nor --html. Leave one out.")
    document = read_draft(report, flags["input_format"])
    if models.names_a_model and not flags["judge"]:
        notice("No model is used without --judge.")
    checked: claims.CheckedReport | writer.Verification
    if evidence_file:
        evidence, cited = writer.load_evidence(evidence_file), not flags["allow_uncited"]
        with optional_client(models, wanted=flags["judge"]) as client:
            checked = writer.verify(document, evidence, judge=client, require_citations=cited)
    else:
        checked = _against_sources(document, sources, models, flags["judge"], flags["html"])
    for message in checked.notices:
        notice(f"{document.name}: {message}" if evidence_file else message)
    if flags["as_json"]:
        emit_json(checked.to_json())
    elif isinstance(checked, writer.Verification):
        show(checked)
    else:
        _show_claims(checked, flags["show_all"])
    return DONE if checked.passed else GATE_FAILED


def _against_sources(
    document: Document, folder: Path | None, models: ModelOptions, judge: bool, html: Path | None
) -> claims.CheckedReport:
    workspace, confined = Workspace(document.path), folder is None
    if not (folder := folder or configured_folder(workspace)):
        raise click.UsageError("Name what to check it against: --sources DIR or --evidence FILE.")
    refuse_overwrite(html, [document.path])
    if html and html.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{html} would then be read as a source. Name a file outside {folder}.")
    with optional_client(models, wanted=judge) as client:
        index = index_for(
            document.path, folder, workspace, confined=confined, progress=show_progress
        )
        checked = claims.check_report(document, index, judge=client)
    if html:
        store.write_atomic(html, claims_report.to_html(checked))
        notice(f"Wrote {html}.")
    return checked


def _show_claims(checked: claims.CheckedReport, every_claim: bool) -> None:
    document = checked.document
    unmatched = (
        [b.soft("{}:{}:{} ".format(document.name, *document.position(f.span.start))), f.message]
        for f in (each.finding for each in checked.unmatched)
    )
    shown = checked.claims if every_claim else checked.failing
    hidden = len(shown) < len(checked.claims)
    output.show(
        [
            b.Group(
                "Claims" if every_claim else "What to correct", claims_report.listed(checked, shown)
            ),
            b.Group("Citations that match nothing", b.Bullets(unmatched)),
            b.Line(f"{document.name}: ", claims_report.outcome(checked)),
            claims_report.limits(checked),
            "To see each claim beside its passage, add --all or --html FILE." if hidden else None,
        ]
    )


def show(checked: writer.Verification) -> None:
    parts = ", ".join(f"{part.id} ({part.status})" for part in checked.parts)
    counts = {"defect": checked.defects, "open doubt": checked.open_doubts}
    summary = " and ".join(counted(len(items), noun) for noun, items in counts.items())
    size = counted(len(checked.units), "sentence")
    unjudged = f"The judge gave no usable answer on {counted(checked.unjudged, 'sentence')}."
    dropped = f"Judge's answers dropped for a quote that could not be found: {checked.dropped}."
    output.show(
        [
            b.Group("Defects", _faults(checked.document, checked.defects)),
            b.Group("Doubts, for you to read", _faults(checked.document, checked.doubts)),
            parts and f"Parts: {parts}.",
            unjudged if checked.unjudged else None,
            dropped if checked.dropped else None,
            b.Line(
                f"{checked.document.name}: ",
                verdict(checked.passed),
                f", with {summary} in {size}.",
            ),
        ]
    )


def _faults(document: Document, faults: Sequence[writer.Fault]) -> b.Bullets:
    def entry(fault: writer.Fault) -> b.Bullet:
        place = "{}:{}:{}  ".format(document.name, *document.position(fault.span.start))
        title = place, b.Badge(fault.kind, "bad" if fault.fails else "warn"), f"  {fault.message}"
        sentence = b.Excerpt(document.quote(fault.unit.span)) if fault.unit else None
        if not (judged := fault.judgement):
            return b.Bullet(title, sentence)
        label = "unjudged" if judged.verdict == "unjudged" else f"judged {judged.verdict}"
        grounds = f" “{one_line(judged.quote)}”" if judged.quote else ""
        reason = "" if judged.reason in fault.message else f" {judged.reason}"
        said = b.Line(b.advice(label), f" by {judged.model}:{reason}{grounds}")
        return b.Bullet(title, sentence, said)

    return b.Bullets(map(entry, faults))
