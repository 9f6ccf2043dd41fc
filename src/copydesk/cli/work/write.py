"""`copydesk write`: compile a cited report from evidence, or from a folder of sources."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from copydesk import sources, store, text, writer
from copydesk.cli.checks.verify import show
from copydesk.cli.indexing import show_progress
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import PATH, json_option, refuse_overwrite, voice_option
from copydesk.cli.output import DONE, GATE_FAILED, emit_json, emit_text, notice, one_line, say
from copydesk.errors import InputError
from copydesk.models import Client, ModelOptions, configured_models
from copydesk.text import counted
from copydesk.workspace import Workspace
from copydesk.writer.evidence import source_file
from copydesk.writer.from_sources import gather_from, require_question
from copydesk.writer.quote_checks import verify_written


@dataclass(frozen=True)
class _Gathering:
    """The flags that go with --sources."""

    sources: Path | None
    question: str | None
    parts: tuple[str, ...]
    max_quotes: int | None
    save_evidence: Path | None
    force: bool


@click.command()
@click.argument("evidence_file", metavar="[EVIDENCE]", type=PATH, required=False)
@click.option("--out", type=PATH, metavar="FILE", help="A .md or .html file [standard output].")
@click.option(
    "--format",
    "form",
    type=click.Choice(["markdown", "html"], case_sensitive=False),
    help="The default goes by the suffix of --out.",
)
@click.option(
    "--drafts",
    type=click.IntRange(min=1),
    default=writer.DRAFTS,
    show_default=True,
    metavar="N",
    help="Tries for each paragraph. The first clean one is taken.",
)
@voice_option
@click.option("--review", is_flag=True, help="Then verify, fix and verify again.")
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"The most rounds of --review [{writer.ROUNDS}].",
)
@click.option("--judge", is_flag=True, help="Keep a paraphrase if a judge finds it true.")
@click.option(
    "--seed", type=int, default=0, metavar="N", help="For other drafts of the same report."
)
@click.option("--no-model", is_flag=True, help="Only quote, even if a model is configured.")
@click.option("--sources", type=PATH, metavar="DIR", help="Build the evidence from these files.")
@click.option("--question", metavar="TEXT", help="With --sources: what the report answers.")
@click.option(
    "--part",
    "parts",
    multiple=True,
    metavar="TEXT",
    help="With --sources: something that a full answer covers. Repeat it for more.",
)
@click.option(
    "--max-quotes",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"With --sources: the most quotes to take [{writer.MOST_QUOTES}].",
)
@click.option(
    "--save-evidence",
    type=PATH,
    metavar="FILE",
    help="With --sources: where the evidence goes [beside --out, as NAME.evidence.yaml].",
)
@click.option("--force", is_flag=True, help="With --sources: replace evidence that you edited.")
@json_option
@model_options
def command(
    evidence_file: Path | None,
    out: Path | None,
    form: str | None,
    drafts: int,
    voice_name: str | None,
    review: bool,
    rounds: int | None,
    judge: bool,
    seed: int,
    no_model: bool,
    as_json: bool,
    models: ModelOptions,
    **flags: Any,
) -> int:
    """Compile a report in which every figure, quotation and citation comes from EVIDENCE.

    A model writes only short connecting sentences, and each is checked against the quotes that
    it cites. With no model the report is all verbatim.
    """
    gathering = _Gathering(**flags)
    out = None if str(out) == "-" else out
    form = form or _format_of(out)
    saved = _evidence_path(evidence_file, out, gathering)
    if no_model and (judge or models.names_a_model):
        raise InputError("--no-model cannot go with --model or --judge. Leave one out.")
    mine = Workspace(saved, voice_name=voice_name).voice if voice_name else None
    evidence = writer.load_evidence(saved) if evidence_file else None
    wanted = not no_model and (judge or "writer" in configured_models(models))
    with optional_client(models, wanted) as client:
        evidence = evidence or _gather(gathering, saved, out, client, seed)
        refuse_overwrite(
            out, [source_file(each, saved.parent) for each in evidence.sources if each.path]
        )
        report = writer.write(
            evidence,
            client,
            drafts=drafts,
            seed=seed,
            voice=mine,
            review_rounds=rounds or writer.ROUNDS * review,
            judge=judge,
        )
    content = report.html if form == "html" else report.markdown
    checked = verify_written(report, form, name=str(out or "the report"))
    if out:
        store.write_atomic(out, content)
    if as_json:
        where = {"path": str(out)} if out else {"report": content}
        summary = {"passed": checked.passed, "evidence": str(saved), **where, **report.to_json()}
        emit_json({**summary, "verification": checked.to_json()})
    else:
        if not out:
            emit_text(content)
        for line in _summary(report, out, voiced=mine is not None):
            (say if out else notice)(line)
        if out and (review or rounds or not checked.passed):
            show(checked)
    return DONE if checked.passed else GATE_FAILED


def _format_of(out: Path | None) -> str:
    named = text.SUFFIXES.get(out.suffix.lower(), "") if out else ""
    if out and (
        named in ("docx", "latex", "rst", "asciidoc", "notebook") or out.suffix.lower() == ".pdf"
    ):
        raise InputError(f"{out}: a report is Markdown or HTML. Name a .md or .html file.")
    return "html" if named == "html" else "markdown"


def _evidence_path(given: Path | None, out: Path | None, gathering: _Gathering) -> Path:
    if given and any(vars(gathering).values()):
        raise InputError("Give an evidence file, or --sources with its options, but not both.")
    if not given and not (gathering.sources and gathering.question):
        raise InputError('Name an evidence file, or give --sources DIR with --question "…".')
    beside = out.with_name(f"{out.stem}.evidence.yaml") if out else Path("report.evidence.yaml")
    path = given or gathering.save_evidence or beside
    if out and out.resolve() == path.resolve():
        raise InputError(f"{out} is also the evidence. Name another file for the report.")
    refuse_overwrite(out, [path, gathering.sources])
    return path


def _gather(
    flags: _Gathering, saved: Path, out: Path | None, client: Client | None, seed: int
) -> writer.Evidence:
    assert flags.sources is not None and flags.question is not None
    # A file in the sources folder is an input, unless it is the report of an earlier run.
    inside = out and out.exists() and out.resolve().is_relative_to(flags.sources.resolve())
    if inside and not saved.exists():
        raise InputError(f"{out} is one of the sources. Name another file for the report.")
    require_question(flags.question, *flags.parts)
    own = [saved, *filter(None, [out])]
    gathered = gather_from(
        sources.open_index(flags.sources, exclude=own, progress=show_progress),
        flags.question,
        client,
        parts=flags.parts,
        most=flags.max_quotes or writer.MOST_QUOTES,
        relative_to=saved.parent,
        seed=seed,
    )
    for message in gathered.notices:
        notice(message)
    for search in gathered.searches:
        notice(f"The model also searched for: {one_line(search)}")
    if client is None or not client.dry_run:
        writer.save_evidence(gathered.evidence, saved, overwrite=flags.force)
        notice(
            f"Saved {saved}: {counted(len(gathered.evidence.quotes), 'quote')} from "
            f"{counted(gathered.passages, 'passage')} in {counted(gathered.files, 'file')}, "
            f"chosen by {gathered.chosen_by or 'ranking'}."
        )
    return gathered.evidence


def _summary(report: writer.Report, out: Path | None, *, voiced: bool) -> list[str]:
    evidence, total = report.evidence, len(report.units)
    quotes = counted(len(evidence.quotes), "closest passage" if evidence.closest else "quote")
    others = (len(evidence.open_gaps), "gap"), (len(report.disagreements), "disagreement")
    counts = ", ".join([quotes, *(counted(*each) for each in others if each[0])])
    lines = [f"Wrote {out or 'the report'}: {counts}."]
    if evidence.closest and evidence.quotes:
        lines.append("A search cannot tell whether they answer the question, or what is missing.")
    if report.model is None and evidence.quotes:
        unused = ", and the voice is not used" * voiced
        lines.append(f"With no model the report is all verbatim{unused}. Name one with --model.")
    elif total:
        are = "is a direct quote" if report.fallbacks == 1 else "are direct quotes"
        lines.append(f"{report.fallbacks} of {counted(total, 'sentence')} {are}.")
    overview = next((each.sentences for each in report.sections if not each.heading), ())
    if len(overview) == 1 < len(evidence.quotes):
        lines.append("The overview has only one sentence: the model gave no second that passed.")
    if report.copied:
        lines.append(f"The model copied {counted(report.copied, 'sentence')} from a quote.")
    if judged := sum(unit.judged for unit in report.units):
        lines.append(f"Kept on the judge's word: {counted(judged, 'sentence')}.")
    lines += (
        f"Review round {r.number}: faults went from {r.before} to {r.after}." for r in report.rounds
    )
    for section in report.sections:
        for each in section.rejected:
            what = f"“{one_line(each.text)}”" if each.text else "every draft"
            lines.append(f"Refused in {section.heading or 'the overview'}: {what}")
            lines += (f"    {reason}" for reason in each.reasons)
    return lines
