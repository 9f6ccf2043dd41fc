"""`copydesk review`: every read-only check, with what matters most first."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import click

from copydesk import lint, store, writer
from copydesk.cli.indexing import show_progress
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import (
    PATH,
    audience_option,
    input_format_option,
    json_option,
    output_format_option,
    read_draft,
    refuse_overwrite,
    voice_option,
)
from copydesk.cli.output import COULD_NOT_RUN, DONE, GATE_FAILED, emit_json, notice, say, show
from copydesk.errors import InputError
from copydesk.models import ModelOptions
from copydesk.review import rendering
from copydesk.review.comments import with_comments
from copydesk.review.files import Reviewed, as_lint_results, review_files
from copydesk.review.protocol import Request
from copydesk.text import counted
from copydesk.workspace import Workspace


@click.command("review")
@click.argument("draft", nargs=-1, required=True, type=PATH, metavar="PATH...")
@voice_option
@click.option(
    "--evidence", type=PATH, metavar="FILE", help="Check its citations against these quotes."
)
@click.option(
    "--sources", type=PATH, metavar="DIR", help="Check its claims against this folder of documents."
)
@click.option(
    "--judge", is_flag=True, help="Have the model judge the constitution and each claim too."
)
@click.option(
    "--effort",
    type=click.Choice(["light", "standard", "deep"], case_sensitive=False),
    help="Calls for the judge of style: 4, 10 or 24.",
)
@audience_option
@click.option("--compare", type=PATH, metavar="EARLIER", help="Compare with an earlier revision.")
@click.option(
    "--html",
    type=PATH,
    metavar="FILE",
    help="Also write one self-contained page. For several drafts, name a folder.",
)
@click.option(
    "--out", type=PATH, metavar="FILE", help="For a Word draft: a copy with the notes as comments."
)
@click.option("--all", "show_all", is_flag=True, help="Print every note, not only the top ten.")
@input_format_option
@json_option
@output_format_option
@model_options
def command(draft: tuple[Path, ...], models: ModelOptions, **flags: Any) -> int:
    """Run every read-only check on files, folders or standard input (-).

    It is offline unless you give --model or --judge. A model judges the principles of style
    and the argument, and writes an editor's note.
    """
    output = "json" if flags["as_json"] else flags["output"]
    html, evidence, compare = flags["html"], flags["evidence"], flags["compare"]
    several = len(draft) > 1 or os.path.isdir(draft[0])  # noqa: PTH112 (never raises)
    if several and compare:
        raise click.UsageError("--compare takes one draft. Name only the later revision.")
    if several and html and (html.suffix.lower() in (".html", ".htm") or html.is_file()):
        raise click.UsageError("Several drafts make several pages. Give --html a folder.")
    if out := flags["out"]:
        if several or out.suffix.lower() != ".docx" or draft[0].suffix.lower() != ".docx":
            raise click.UsageError("--out takes one Word draft, and a name that ends in .docx.")
        refuse_overwrite(out, [*draft, evidence, compare])
    workspace = Workspace(voice_name=flags["voice_name"])
    pages = _page_paths(workspace.drafts(draft), html) if several and html else {}
    for each in pages.values() if several else [html]:
        refuse_overwrite(each, [*draft, evidence, compare])
    read = partial(read_draft, input_format=flags["input_format"])
    earlier = read(compare) if compare else None
    quotes = writer.load_evidence(evidence) if evidence else None
    if several and models.dry_run:
        notice("A dry run lists the calls for the first draft only.")
    files = []
    with optional_client(models, wanted=flags["judge"] or models.names_a_model) as client:
        request = Request(
            client,
            flags["judge"],
            quotes,
            earlier,
            audience=flags["audience"],
            effort=flags["effort"],
            sources=flags["sources"],
            progress=show_progress,
        )
        for file in review_files(draft, workspace, request, read):
            files.append(file)
            if file.review is None and not several and output in ("text", "json"):
                raise InputError(file.error)
            if file.review is None:
                notice(f"error: {file.error}")
            elif several and output == "text":
                full = flags["show_all"]
                show(
                    rendering.to_blocks(file.review, every_note=True)
                    if full
                    else rendering.in_brief(file.review)
                )
                say()
    results = as_lint_results(files)
    only = None if several else files[0].review
    if out and only:
        store.write_atomic(out, with_comments(only))
        notice(f"Wrote {out}, with the notes as comments.")
    if html and only:
        store.write_atomic(html, rendering.to_html(only))
    elif html and several:
        _write_pages(files, pages, html, _tally(results))
    if output == "sarif":
        emit_json(lint.to_sarif(results))
    elif output == "github":
        for line in lint.to_github(results):
            say(line)
    elif output == "json":
        emit_json(only.to_json() if only else _json(files, results))
    else:
        show(rendering.to_blocks(only, every_note=flags["show_all"]) if only else _tally(results))
    if html and (only or several):
        notice(f"Wrote {html / 'index.html' if several else html}.")
    if not results.complete:
        return COULD_NOT_RUN
    return DONE if results.passed else GATE_FAILED


def _json(files: Sequence[Reviewed], results: lint.Results) -> dict[str, Any]:
    records = [
        file.review.to_json() if file.review else result.record
        for file, result in zip(files, results.files, strict=True)
    ]
    return {"passed": results.passed, "files": records}


def _tally(results: lint.Results) -> str:
    names = {"error": "could not be read"}
    counts = (f"{count} {names.get(status, status)}" for status, count in results.counts.items())
    return f"{counted(len(results.files), 'draft')}: {', '.join(counts)}."


def _page_paths(drafts: Sequence[Path], folder: Path) -> dict[Path, Path]:
    """The pages lie as the drafts do, in a folder that holds none of them."""
    real = [Path(os.path.abspath(each)) for each in drafts]  # noqa: PTH100 (links stay as named)
    top = os.path.commonpath([each.parent for each in real])
    if inside := [each for each in drafts if each.resolve().is_relative_to(folder.resolve())]:
        raise InputError(
            f"{folder} holds {inside[0]}, which is under review. Give --html another folder."
        )
    pages = (folder / f"{each.relative_to(top)}.html" for each in real)
    return dict(zip(drafts, pages, strict=True))


def _write_pages(
    files: Sequence[Reviewed], pages: dict[Path, Path], folder: Path, summary: str
) -> None:
    if not folder.exists():
        # Walks follow .gitignore, so the next run will not take these pages for drafts.
        store.write_atomic(folder / ".gitignore", "*\n")
    linked = {}
    for path, _, review, _ in files:
        if review:
            store.write_atomic(pages[path], rendering.to_html(review))
            linked[quote(os.fsencode(pages[path].relative_to(folder).as_posix()))] = review
    errors = [file.error for file in files if file.error]
    store.write_atomic(folder / "index.html", rendering.index_html(summary, linked, errors))
