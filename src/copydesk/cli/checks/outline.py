"""`copydesk outline`: what each paragraph says and does, and where the argument has gaps."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import store
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import (
    PATH,
    audience_option,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
)
from copydesk.cli.output import emit_json, notice, show
from copydesk.models import ModelOptions
from copydesk.outline import rendering
from copydesk.outline.calibration import CATEGORY as ARGUMENT
from copydesk.outline.judging import judge, sketch
from copydesk.outline.note import write_note
from copydesk.readability.load import measure_in
from copydesk.readability.settings import Audience
from copydesk.style.gym import corpus
from copydesk.workspace import Workspace


@click.command("outline")
@click.argument("draft", type=PATH)
@audience_option
@click.option("--judge", "judged", is_flag=True, help="Use the model that your settings name.")
@click.option("--html", type=PATH, metavar="FILE", help="Also write the outline beside the text.")
@input_format_option
@json_option
@model_options
def command(
    draft: Path,
    audience: Audience | None,
    judged: bool,
    html: Path | None,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> None:
    """Show a draft's outline and reading load.

    It is offline unless you give --model or --judge. A model says what each paragraph does, and
    finds faults in the argument. All of it is advice, so the exit status is 0.
    """
    refuse_overwrite(html, [draft])
    document = read_draft(draft, input_format)
    workspace = Workspace(document.path)
    outline = sketch(measure_in(workspace, document, audience))
    with optional_client(models, wanted=judged or models.names_a_model) as client:
        if client:
            judge([outline], client)
            write_note(outline, client, outline.load.findings)
            standing = corpus.standing(client.model_for("judge"), client.project)
            if ARGUMENT in standing.failed:
                notice(standing.warning)
    if as_json:
        emit_json({**outline.to_json(), "load": outline.load.to_json()})
    else:
        show(rendering.to_blocks(outline))
    if html:
        store.write_atomic(html, rendering.to_html(outline))
        notice(f"Wrote {html}.")
