"""`copydesk mimic`: rewrite a draft in a voice, and compare the ways of doing so."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from copydesk import mimic
from copydesk.cli.model_options import model_options, open_client, optional_client
from copydesk.cli.options import (
    PATH,
    DefaultGroup,
    input_format_option,
    json_option,
    read_draft,
    stacked,
    voice_option,
)
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, notice, say
from copydesk.cli.voice.mimic_text import show_contest, show_rewrite
from copydesk.errors import InputError
from copydesk.mimic.options import BASELINES, REFEREES
from copydesk.models.options import ModelOptions
from copydesk.workspace import Workspace

_FOR_REFINING = ("beam", "iterations", "patience", "min_delta", "referee")
_COUNT: dict[str, Any] = {"type": click.IntRange(min=1), "metavar": "N"}
_shared = stacked(
    voice_option,
    click.option("-k", "--samples", **_COUNT, help="How many samples the writer sees [2]."),
    click.option("--judge", is_flag=True, help="Have a model read each candidate for meaning."),
    click.option(
        "--seed", type=click.IntRange(min=0), metavar="N", help="For split and model [0]."
    ),
    click.option("--beam", **_COUNT, help="Candidates in each iteration [4]."),
    click.option("--iterations", **_COUNT, help="The most iterations [6]."),
    click.option("--patience", **_COUNT, help="Stop after this many with no gain [2]."),
    click.option(
        "--min-delta",
        type=float,
        metavar="GAIN",
        help="The least gain accepted [0.1 for likeness, 0.01 for composite].",
    ),
    click.option(
        "--referee",
        type=click.Choice(REFEREES, case_sensitive=False),
        help="The score to climb [likeness].",
    ),
    click.option("--generate-cmd", metavar="CMD", help="The same as --model 'cmd:CMD'."),
    input_format_option,
    json_option,
    model_options,
)


class _Group(DefaultGroup):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Most people want the options of `mimic DRAFT`, so its help gives those."""
        self.commands[self.default].format_options(ctx, formatter)
        self.format_commands(ctx, formatter)


@click.group("mimic", cls=_Group, default="run", subcommand_metavar="DRAFT | compare DRAFTS...")
def command() -> None:
    """Rewrite DRAFT in a taught voice. Code refuses any rewrite that moves a fact.

    The result is DIR/final.md. If no candidate passes the gates, there is none, and the exit
    status is 1.
    """


@command.command("run", hidden=True)
@click.argument("draft", type=PATH)
@click.option("--out", type=PATH, metavar="DIR", help="The folder for the result [DRAFT.mimic].")
@click.option(
    "--baseline",
    type=click.Choice(BASELINES, case_sensitive=False),
    help="The samples shown: none, the first, or the nearest [retrieval].",
)
@click.option("--refine", is_flag=True, help="Climb: keep what gains on held-out samples.")
@click.option(
    "--candidates-dir",
    type=PATH,
    metavar="DIR",
    help="Refine over DIR/iter0/*.md, DIR/iter1/*.md, … and call no model.",
)
@_shared
def rewrite(
    draft: Path,
    out: Path | None,
    refine: bool,
    candidates_dir: Path | None,
    voice_name: str | None,
    generate_cmd: str | None,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
    **choices: Any,
) -> int:
    """Rewrite DRAFT in a taught voice. “-” reads standard input."""
    refine = refine or candidates_dir is not None
    for name in _FOR_REFINING:
        if choices[name] is not None and not refine:
            raise InputError(f"--{name.replace('_', '-')} is for refining. Add --refine.")
    if candidates_dir and generate_cmd is not None:
        raise InputError("--candidates-dir calls no writer. Leave out it or --generate-cmd.")
    options, models = _options(choices), _models(models, generate_cmd)
    document = read_draft(draft, input_format)
    workspace = Workspace(document.path, voice_name=voice_name).voiced()
    author = workspace.require_voice()
    out = out or Path(f"{draft.stem if document.path else 'stdin'}.mimic")
    mimic.check_folder(out, document, refined=refine)
    if (
        candidates_dir
        and out.is_dir()
        and any(each.is_dir() and each.samefile(out) for each in candidates_dir.glob("iter[0-9]*"))
    ):
        raise InputError(f"{out} holds candidates, which are inputs. Name another with --out.")
    shared: dict[str, Any] = {"linter": workspace.linter, "progress": _progress}
    if refine:
        parts = mimic.split(author, options.seed)
        with optional_client(models, wanted=not candidates_dir or options.judge) as client:
            result = mimic.refine(
                document, parts, client, options, candidates_dir=candidates_dir, **shared
            )
    else:
        with open_client(models) as writer:
            result = mimic.mimic(document, author, writer, options, **shared)
    saved = mimic.save(result, out)
    for message in saved.notices:
        notice(Styled(message, "yellow"))
    if as_json:
        emit_json({**result.to_json(), "files": list(map(str, saved.files))})
    else:
        show_rewrite(result, saved.files)
    return DONE if result.passed else GATE_FAILED


@command.command("compare", short_help="Test whether --refine beats the baselines.")
@click.argument("drafts", nargs=-1, required=True, type=PATH)
@click.option("--out", type=PATH, metavar="DIR", help="Also write DIR/comparison.json.")
@_shared
def compare(
    drafts: tuple[Path, ...],
    out: Path | None,
    voice_name: str | None,
    generate_cmd: str | None,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
    **choices: Any,
) -> int:
    """Run --refine against the baselines on DRAFTS (files or folders), scored on sealed samples.

    A win needs six or more drafts, and a voice of eight or more samples.
    """
    options, models = _options(choices), _models(models, generate_cmd)
    documents = [read_draft(file, input_format) for file in Workspace().drafts(drafts)]
    # One contest has one voice and one set of gates, whichever draft is named first.
    first = min((each.path.resolve() for each in documents if each.path), default=None)
    workspace = Workspace(first, voice_name=voice_name).voiced()
    author = workspace.require_voice()
    if out:
        mimic.check_contest_folder(out)
    linter = workspace.linter
    with open_client(models) as client:
        contest = mimic.compare(
            documents, author, client, options, linter=linter, progress=_progress
        )
    written = mimic.save_contest(contest, out) if out else None
    if as_json:
        emit_json(contest.to_json())
    else:
        show_contest(contest)
        if written:
            say(f"Wrote {written}.")
    return DONE


def _options(choices: dict[str, Any]) -> mimic.Options:
    return mimic.Options(**{name: value for name, value in choices.items() if value is not None})


def _models(models: ModelOptions, generate_cmd: str | None) -> ModelOptions:
    if generate_cmd is None:
        return models
    if models.model or models.writer:
        raise InputError("--generate-cmd names the model already. Leave out it or --model.")
    return replace(models, model=f"cmd:{generate_cmd}")


def _progress(message: str) -> None:
    notice(Styled(message, "dim"))
