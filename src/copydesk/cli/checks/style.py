"""`copydesk style`: evaluate by principle, compare revisions, and train in the gym."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click

from copydesk import store, style, text
from copydesk.cli.checks import style_text
from copydesk.cli.model_options import model_options, open_client, optional_client
from copydesk.cli.options import (
    PATH,
    DefaultGroup,
    input_format_option,
    json_option,
    read_draft,
    refuse_overwrite,
    stacked,
    voice_option,
)
from copydesk.cli.output import DONE, GATE_FAILED, emit_json, notice
from copydesk.errors import InputError
from copydesk.models.options import ModelOptions
from copydesk.workspace import Workspace

_Callback = TypeVar("_Callback", bound=Callable[..., Any])


def _names(flag: str, name: str, metavar: str, help: str) -> Callable[[_Callback], _Callback]:
    """An option that may be repeated, or list several names with commas."""

    def split(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> Any:
        names = (each.strip().lower() for value in given for each in value.split(","))
        return tuple(dict.fromkeys(filter(None, names))) if given else None

    return click.option(flag, name, multiple=True, callback=split, metavar=metavar, help=help)


def _guides(_context: click.Context, _option: click.Parameter, given: Sequence[str]) -> Any:
    guides: dict[str, tuple[str, ...]] = {}
    for value in given:
        ids, _, categories = value.lower().replace(" ", "").partition(":")
        for id in ids.split(","):
            guides[id] = (*guides.get(id, ()), *filter(None, categories.split(",")))
    return guides or None


_OVERRIDES: dict[str, Callable[[Any], Any]] = {
    "document_type": click.option("--document-type", metavar="TEXT", help="Such as “report”."),
    "register": click.option("--register", metavar="TEXT", help="Such as “formal”."),
    "audience": click.option("--audience", metavar="TEXT", help="Who will read it."),
    "language": click.option("--language", type=str.lower, metavar="CODE", help="Such as fr."),
    "length_class": click.option(
        "--length-class", type=click.Choice(["short", "medium", "long"], case_sensitive=False)
    ),
    "effort_level": click.option(
        "--effort",
        "--effort-level",
        "effort_level",
        type=click.Choice(["light", "standard", "deep"], case_sensitive=False),
        help="Sets the call budget: 4, 10 or 24.",
    ),
    "primary_concerns": _names("--concern", "primary_concerns", "CATEGORY", "Favour this."),
    "relevant_guides": click.option(
        "--guide",
        "relevant_guides",
        multiple=True,
        callback=_guides,
        metavar="ID[:CATEGORY,…]",
        help="Use this guide.",
    ),
    "skip_categories": _names("--skip-category", "skip_categories", "CATEGORY", "Leave this out."),
    "rationale": click.option("--rationale", metavar="TEXT", help="Your reason, for the report."),
    "categories": _names("--category", "categories", "CATEGORY", "Judge only this."),
    "principles": _names("--principle", "principles", "ID", "Judge exactly this."),
    "calls": click.option(
        "--budget", "calls", type=click.IntRange(min=1), metavar="N", help="Judge calls a draft."
    ),
}
_html_option = click.option(
    "--html", type=PATH, metavar="FILE", help="Also write one self-contained page."
)
_record_option = click.option(
    "--record/--no-record", default=True, help="Append to the corpus. This is the default."
)
_all_option = click.option("--all", "show_all", is_flag=True, help="Print every row.")


def _orientation_options(callback: Callable[..., Any]) -> Callable[..., Any]:
    """Add the flags that override the orientation, received as one `overrides`, and --reorient."""

    @functools.wraps(callback)
    def gather(*args: Any, **kwargs: Any) -> Any:
        given = {name: kwargs.pop(name) for name in _OVERRIDES}
        return callback(*args, overrides=style.Overrides(**given), **kwargs)

    afresh = click.option("--reorient", is_flag=True, help="Plan afresh, from today's usage.")
    return stacked(*_OVERRIDES.values(), afresh)(gather)


_evaluation_options = stacked(
    _html_option,
    _all_option,
    click.option("--judge", is_flag=True, help="Use the model in your settings."),
    voice_option,
    _record_option,
    _orientation_options,
    input_format_option,
    json_option,
    model_options,
)


@click.group("style", cls=DefaultGroup, default="evaluate")
def command() -> None:
    """Judge craft against the classic style guides.

    `copydesk style DRAFT` is short for `copydesk style evaluate DRAFT`, whose --help lists the
    options. It is offline unless you give --model or --judge: code scores what it can detect.
    """


@command.command()
@click.argument("drafts", nargs=-1, required=True, type=PATH, metavar="DRAFT...")
@_evaluation_options
def evaluate(
    drafts: Sequence[Path],
    html: Path | None,
    show_all: bool,
    judge: bool,
    voice_name: str | None,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
    **choices: Any,
) -> int:
    """Evaluate DRAFT by principle. Several drafts, or a folder, share the same principles."""
    workspace = Workspace(voice_name=voice_name)
    paths = workspace.drafts(drafts)
    refuse_overwrite(html, paths)
    documents = [_read(path, input_format) for path in paths]
    with optional_client(models, wanted=judge or models.names_a_model) as client:
        results = style.evaluate_corpus(documents, client, workspace=workspace, **choices)
    _write(html, lambda: style.evaluation_page(*results))
    if not as_json:
        style_text.show_evaluations(results, show_all)
    elif len(drafts) == 1 and not drafts[0].is_dir():
        emit_json(results[0].to_json())
    else:
        emit_json({"files": [each.to_json() for each in results]})
    return DONE


@command.command()
@click.argument("a", type=PATH)
@click.argument("b", type=PATH)
@_evaluation_options
def compare(
    a: Path,
    b: Path,
    html: Path | None,
    show_all: bool,
    judge: bool,
    voice_name: str | None,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
    **choices: Any,
) -> int:
    """Score A and B on the same principles, with the difference for each."""
    refuse_overwrite(html, [a, b])
    first = _read(a, input_format)
    second = first if a == b else _read(b, input_format)
    # Whichever is named first, the same draft's settings hold for both.
    near = min((each.path.resolve() for each in (first, second) if each.path), default=None)
    workspace = Workspace(near, voice_name=voice_name)
    choices |= {"project": workspace.project, "linter": workspace.linter}
    with optional_client(models, wanted=judge or models.names_a_model) as client:
        result = style.compare(first, second, client, **choices)
    _write(html, lambda: style.comparison_page(result))
    if as_json:
        emit_json(result.to_json())
    else:
        style_text.show_comparison(result, show_all)
    return DONE


@command.command()
@click.argument("draft", type=PATH)
@_html_option
@json_option
def history(draft: Path, html: Path | None, as_json: bool) -> int:
    """Show DRAFT's scores over its revisions."""
    refuse_overwrite(html, [draft])
    result = style.history("<stdin>" if str(draft) == "-" else draft)
    if not result.revisions and not draft.exists():
        raise InputError(f"{draft}: no such file, and no evaluation of one. Check the path.")
    _write(html, lambda: style.history_page(result))
    if as_json:
        emit_json(result.to_json())
    else:
        style_text.show_history(result)
    return DONE


@command.command()
@_html_option
@_all_option
@json_option
def stats(html: Path | None, show_all: bool, as_json: bool) -> int:
    """Show which principles fire, and write principle_stats.json."""
    result = style.stats()
    notice(f"Wrote {result.save()}.")
    _write(html, lambda: style.stats_page(result))
    if as_json:
        emit_json(result.to_json())
    else:
        style_text.show_stats(result, show_all)
    return DONE


@command.command()
@click.argument("texts", nargs=-1, type=PATH, metavar="[TEXT]...")
@_names("--category", "categories", "CATEGORY", "Test only this.")
@click.option("--repeats", type=click.IntRange(min=2), default=2, show_default=True, metavar="N")
@input_format_option
@json_option
@model_options
def calibrate(
    texts: Sequence[Path],
    categories: tuple[str, ...] | None,
    repeats: int,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Test whether a judge's score falls as sound prose is spoiled.

    Give your own sound TEXT, or use the three passages that ship. The category `argument` tests
    the judges of `outline`.
    """
    passages = [_read(path, input_format) for path in Workspace().drafts(texts)]
    with open_client(models) as client:
        result = style.calibrate(client, passages, categories=categories or (), repeats=repeats)
    if as_json:
        emit_json(result.to_json())
    else:
        style_text.show_calibration(result)
    return DONE if result.passed else GATE_FAILED


@command.command()
@click.argument("draft", type=PATH)
@click.option("--out", type=PATH, metavar="FILE", help="The default is NAME.improved.EXT.")
@voice_option
@click.option(
    "--score",
    "basis",
    type=click.Choice(["judged", "computed"], case_sensitive=False),
    default="judged",
    show_default=True,
    help="The score that must rise. “computed” calls no judge.",
)
@click.option("--iterations", type=click.IntRange(min=1), default=3, show_default=True, metavar="N")
@click.option("--patience", type=click.IntRange(min=1), default=2, show_default=True, metavar="N")
@click.option("--min-delta", type=float, default=0.0, metavar="X", help="The least gain to keep.")
@click.option(
    "--passages", type=click.IntRange(min=1), default=3, metavar="N", help="Revised a round [3]."
)
@_record_option
@_orientation_options
@input_format_option
@json_option
@model_options
def improve(
    draft: Path,
    out: Path | None,
    iterations: int,
    patience: int,
    min_delta: float,
    input_format: str | None,
    as_json: bool,
    models: ModelOptions,
    **choices: Any,
) -> int:
    """Revise DRAFT's worst passages, and write a new file and a diff if the score rises."""
    from copydesk.revise import Limits

    refuse_overwrite(out, [draft])
    if out and out.is_dir():
        raise InputError(f"{out} is a folder. Name a file for the revised draft.")
    document, limits = _read(draft, input_format), Limits(iterations, patience, min_delta)
    workspace = Workspace(document.path, voice_name=choices.pop("voice_name"))
    with open_client(models) as client:
        result = style.improve(document, client, limits=limits, workspace=workspace, **choices)
    written = None
    if result.improved:
        written = result.save(out, record=choices["record"], project=workspace.project)
    if as_json:
        output, diff = map(str, written) if written else (None, None)
        emit_json({**result.to_json(), "output": output, "diff_file": diff})
    else:
        style_text.show_improvement(result, written)
    return GATE_FAILED if result.refused else DONE


def _read(path: Path, input_format: str | None) -> text.Document:
    document = read_draft(path, input_format)
    if not document.word_count:
        raise InputError(f"{document.name} has no prose to evaluate. Check that it is the draft.")
    return document


def _write(html: Path | None, page: Callable[[], str]) -> None:
    if html:
        store.write_atomic(html, page())
        notice(f"Wrote {html}.")
