"""`copydesk teach`: learn a voice from samples, or show what its samples cover."""

from __future__ import annotations

from pathlib import Path

import click

from copydesk import voice
from copydesk.cli.model_options import model_options, optional_client
from copydesk.cli.options import PATH, input_format_option, json_option, read_draft
from copydesk.cli.output import DONE, Styled, emit_json, notice, say
from copydesk.errors import InputError
from copydesk.models.options import ModelOptions
from copydesk.store import Project
from copydesk.text import counted
from copydesk.voice.from_files import portray
from copydesk.voice.storage import PORTRAIT


@click.command("teach")
@click.argument("samples", nargs=-1, type=PATH)
@click.option("--name", "--voice", "name", metavar="NAME", help="What to call the voice.")
@click.option("--impostors", type=PATH, metavar="DIR", help="Other writers, in the same genre.")
@click.option("--genre", metavar="NOTE", help="What kind of writing the samples are.")
@click.option("--add", is_flag=True, help="Extend the voice instead of replacing it.")
@click.option("--include-quotes", is_flag=True, help="Learn from quoted speech too, as in fiction.")
@click.option("--coverage", is_flag=True, help="Show which situations the samples cover.")
@click.option("--for", "draft", type=PATH, metavar="DRAFT", help="Ask only for what DRAFT needs.")
@click.option("--portrait", is_flag=True, help="Have a model describe the author's manner.")
@input_format_option
@json_option
@model_options
def command(
    samples: tuple[Path, ...],
    name: str | None,
    impostors: Path | None,
    genre: str | None,
    add: bool,
    include_quotes: bool,
    coverage: bool,
    draft: Path | None,
    portrait: bool,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Learn a voice from SAMPLES: folders or files of one author's writing.

    With --coverage, either SAMPLES or --name is enough, and nothing is saved unless both are given.
    With --portrait, --name alone adds a portrait to a voice that you have.
    """
    project = Project.find()
    coverage = coverage or draft is not None
    document = read_draft(draft, input_format) if draft else None
    teaches = bool(samples or (add and (impostors or genre)))
    if not teaches and not portrait:
        if not coverage:
            raise click.UsageError("Name a folder or files of samples.")
        _show_coverage(voice.choose(name, project).coverage(document), as_json)
        return DONE
    if add and include_quotes:
        raise InputError("--include-quotes is fixed when a voice is first taught. Leave it out.")
    if not teaches:
        name = voice.choose(name, project).name
    if name is None and (add or portrait or not coverage):
        name = project.settings().voice
        if name is None:
            raise click.UsageError("Name the voice with --name.")
    with optional_client(models, portrait, project) as client:
        if client and name and not teaches:
            lesson = portray(name, client, project)
        else:
            lesson = voice.teach_files(
                samples,
                name,
                project,
                impostors=impostors,
                genre=genre,
                add=add,
                include_quotes=include_quotes,
                client=client,
            )
    for message in lesson.notices:
        notice(message)
    matrix = lesson.voice.coverage(document) if coverage else None
    if as_json:
        emit_json({**lesson.to_json(), **(matrix.to_json() if matrix else {})})
        return DONE
    _show_lesson(lesson)
    if matrix:
        say()
        _show_coverage(matrix, as_json=False)
    return DONE


def _show_lesson(lesson: voice.Lesson) -> None:
    taught = lesson.voice
    for each in lesson.skipped:
        say(Styled("skipped ", "dim"), f"{each.name}: {each.reason}")
    say(lesson.summary)
    if lesson.folder:
        say(f"Card: {lesson.folder / 'card.md'}")
    if lesson.folder and (drawn := lesson.portrait):
        dropped = f" ({drawn.dropped} dropped: no evidence, or a subject)" * bool(drawn.dropped)
        say(f"Portrait: {lesson.folder / PORTRAIT}")
        say(f"It has {counted(drawn.traits, 'trait')}{dropped}. Read it, and edit what is wrong.")
    if taught.low_confidence:
        say(Styled("Low confidence: ", "yellow"), "; ".join(taught.low_confidence_reasons), ".")
    if lesson.folder and not taught.impostors:
        say("Verdicts will be provisional, with a leaning. For firm ones, teach again with")
        say("--impostors DIR, a folder of the same kind of writing by other people.")


def _show_coverage(coverage: voice.Coverage, as_json: bool) -> None:
    if as_json:
        emit_json(coverage.to_json())
        return
    for_draft = coverage.rows[0].needed is not None
    heading = f"{'situation':22}{'covered':9}{'sentences':>9}{'samples':>9}"
    say(Styled(heading + "  draft needs it" * for_draft, "bold"))
    for row in coverage.rows:
        covered = (
            Styled("yes".ljust(9), "green") if row.covered else Styled("no".ljust(9), "yellow")
        )
        needed = f"  {'yes' if row.needed else 'no'}" * for_draft
        say(f"{row.situation:22}", covered, f"{row.sentences:>9}{row.samples:>9}{needed}")
    say()
    for request in coverage.requests:
        say(request)
    if coverage.requests:
        say("Then run: copydesk teach FILE --name NAME --add")
    else:
        say(f"The samples cover every situation{' that the draft needs' * for_draft}.")
