"""`copydesk search`: the passages in a folder of sources that come closest to a question."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import sources
from copydesk.cli.indexing import show_progress
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, emit_json, notice, show
from copydesk.sources.results import SHOWN, search


@click.command()
@click.argument("question", nargs=-1, required=True)
@click.option(
    "--sources", "folder", type=PATH, metavar="DIR", required=True, help="The files to search."
)
@click.option(
    "--limit",
    "-n",
    type=click.IntRange(min=1),
    default=SHOWN,
    show_default=True,
    metavar="N",
    help="How many passages to show.",
)
@click.option("--context", is_flag=True, help="Also show the passage before and after each.")
@json_option
def command(
    question: tuple[str, ...], folder: Path, limit: int, context: bool, as_json: bool
) -> int:
    """Print the passages that come closest to QUESTION, with their places.

    Each file is indexed once. After `copydesk models fetch`, passages are ranked by meaning as
    well as by their words.
    """
    index = sources.open_index(folder, progress=show_progress)
    found = search(index, " ".join(question), limit)
    for message in index.notices:
        notice(message)
    if as_json:
        emit_json(found.to_json())
    else:
        show(found.blocks(context=context))
    return DONE
