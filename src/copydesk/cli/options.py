"""Arguments and options that several commands share."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from functools import partial, reduce
from pathlib import Path
from typing import Any

import click

from copydesk import text
from copydesk.cli.output import notice
from copydesk.errors import InputError

# The library checks paths itself, so that every front end gives the same message.
PATH = click.Path(path_type=Path, allow_dash=True, readable=False)

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")
output_format_option = click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "sarif", "github"], case_sensitive=False),
    default="text",
    help="How to print the results.",
)
voice_option = click.option("--voice", "voice_name", metavar="NAME", help="A taught voice.")
audience_option = click.option(
    "--audience",
    type=click.Choice(["general", "expert"], case_sensitive=False),
    help="Who reads it, which decides what needs explaining. The default is general.",
)
input_format_option = click.option(
    "--input-format",
    type=click.Choice(text.FORMATS, case_sensitive=False),
    help="How to read the input. The default goes by suffix; standard input is Markdown.",
)


def stacked(*options: Callable[[Any], Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """One decorator that adds these options, in this order."""
    return partial(reduce, lambda callback, option: option(callback), options[::-1])


def read_stdin() -> bytes:
    """Standard input, with one byte past the limit so that the reader can refuse it."""
    if sys.stdin is None:
        raise InputError("Standard input is closed. Pipe the text in, or name a file.")
    return sys.stdin.buffer.read(text.MAX_FILE_BYTES + 1)


def read_draft(path: Path, input_format: str | None = None) -> text.Document:
    """Read a file, or standard input for `-`, and pass on the reader's notices."""
    if str(path) == "-":
        document = text.from_bytes(read_stdin(), input_format or "markdown", name="<stdin>")
    else:
        document = text.read(path, format=input_format)
    for message in document.notices:
        notice(f"{document.name}: {message}")
    return document


def refuse_overwrite(output: Path | None, inputs: Iterable[Path | None]) -> None:
    """Inputs are never changed, so an output may not be one of them."""
    if output is not None and output.exists():
        for path in inputs:
            if path is not None and path.exists() and output.samefile(path):
                raise InputError(f"{output} is also an input. Name another file for the output.")


class DefaultGroup(click.Group):
    """A group that runs its `default` subcommand when no other is named: `critic DRAFT`."""

    def __init__(self, *args: Any, default: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.default = default

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*self.commands, *ctx.help_option_names):
            args = [self.default, *args]
        return super().parse_args(ctx, args)
