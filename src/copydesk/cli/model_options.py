"""The flags of every command that can call a model, and the client that they open."""

from __future__ import annotations

import functools
import math
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import click

from copydesk.cli.options import PATH, stacked
from copydesk.cli.output import DONE, Styled, emit_json, notice, say
from copydesk.errors import InputError
from copydesk.models.calls import ROLES, Progress
from copydesk.models.options import THINKING, ModelOptions
from copydesk.text.phrasing import counted

if TYPE_CHECKING:
    from copydesk.models import Client, DryRun
    from copydesk.store import Project


def _count(flag: str, least: int, text: str) -> Any:
    return click.option(flag, type=click.IntRange(min=least), metavar="N", help=text)


def _seconds(_context: click.Context, _option: click.Parameter, value: float | None) -> Any:
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter("give a number of seconds above 0.")
    return value


_OPTIONS = (
    click.option(
        "--model",
        metavar="MODEL",
        help="ollama:NAME, openai:NAME, anthropic:NAME, gemini:NAME, 'cmd:COMMAND' or inbox.",
    ),
    click.option("--endpoint", metavar="URL", help="Another server for that model."),
    *(
        click.option(f"--{role}-model", metavar="MODEL", help=f"Another model as the {role}.")
        for role in ROLES
    ),
    *(click.option(f"--{role}-endpoint", metavar="URL", hidden=True) for role in ROLES),
    _count("--max-calls", 0, "Never make more model calls than this."),
    _count("--max-tokens", 0, "Never spend more tokens than this, in and out."),
    click.option("--dry-run", is_flag=True, help="Print the planned calls, and make none."),
    click.option("--no-cache", is_flag=True, help="Ask again, even where a reply is cached."),
    _count("--concurrency", 1, "Model calls at once."),
    click.option(
        "--timeout", type=float, callback=_seconds, metavar="SECONDS", help="For one call [600]."
    ),
    _count("--retries", 0, "After a busy server or a lost connection [3]."),
    _count("--context-size", 1, "Ollama's context, in tokens [fitted to the prompt]."),
    click.option(
        "--thinking",
        type=click.Choice(THINKING, case_sensitive=False),
        help="How much the model thinks before it replies.",
    ),
    click.option("--inbox", type=PATH, metavar="DIR", help="The folder for --model inbox."),
    click.option(
        "--try-again", is_flag=True, help="Ask again where the cached reply could not be used."
    ),
)


def model_options(callback: Callable[..., Any]) -> Callable[..., Any]:
    """Add the model flags to a command, which receives them as one `models: ModelOptions`."""

    @functools.wraps(callback)
    def gather(*args: Any, **kwargs: Any) -> Any:
        names = (field.name for field in fields(ModelOptions))
        given = {name: kwargs.pop(f"{name}_model" if name in ROLES else name) for name in names}
        return callback(*args, models=ModelOptions(**given), **kwargs)

    return stacked(*_OPTIONS)(gather)


@contextmanager
def open_client(models: ModelOptions, project: Project | None = None) -> Iterator[Client]:
    """A client that shows progress and ends with what it spent.

    Under `--dry-run` the block stops at its first batch, the plan is printed, and the command
    exits with 0. So print results and write files after the block.
    """
    from copydesk.models import DryRun, connect

    progress = _ProgressLine()
    with connect(models, project, progress=progress) as client:
        try:
            yield client
            if client.dry_run:
                raise DryRun((), None, "")
        except DryRun as plan:
            _print_plan(plan)
            raise click.exceptions.Exit(DONE) from None
        finally:
            progress.clear()
            if client.usage.calls or client.usage.cached:
                notice(Styled(f"Model use: {client.usage}.", "dim"))


def optional_client(
    models: ModelOptions, wanted: bool, project: Project | None = None
) -> AbstractContextManager[Client | None]:
    """`open_client` for a command that also works offline: None unless a model is `wanted`."""
    if wanted:
        return open_client(models, project)
    if models.dry_run:
        raise InputError("--dry-run lists model calls, but this run uses no model. Leave it out.")
    return nullcontext()


class _ProgressLine:
    """One line that is rewritten on a terminal; elsewhere, a new line every few seconds."""

    def __init__(self) -> None:
        self._width = 0
        self._shown = time.monotonic()
        self._step = ("", 0, 0)
        self._notes: set[str] = set()

    def __call__(self, progress: Progress) -> None:
        if progress.note and progress.note not in self._notes:
            self._notes.add(progress.note)
            self.clear()
            notice(Styled(progress.note, "yellow"))
        purpose = "".join(filter(str.isprintable, progress.purpose))[:30]
        spent = f"{progress.usage.tokens:,} tokens, {progress.usage.seconds:.0f} s"
        line = f"{purpose}: {progress.done} of {progress.total} ({spent})"
        step = (purpose, progress.done, progress.total)
        if sys.stderr.isatty():
            self._draw(line)
        elif time.monotonic() - self._shown >= (30 if step == self._step else 2):
            self._shown, self._step = time.monotonic(), step
            notice(line)

    def clear(self) -> None:
        if self._width:
            self._draw("")

    def _draw(self, line: str) -> None:
        sys.stderr.write(f"\r{line.ljust(self._width)}\r")
        sys.stderr.flush()
        self._width = len(line)


def _print_plan(plan: DryRun) -> None:
    summary = plan.to_json()
    context = click.get_current_context(silent=True)
    if context and context.params.get("as_json"):
        emit_json(summary)
        return
    count = summary["planned_calls"]
    say(Styled(f"Dry run: {counted(count, 'planned call')}; none was made.", "bold"))
    groups = Counter((call.purpose, call.role, call.model, call.cached) for call in plan.calls)
    for (purpose, role, model, cached), times in groups.items():
        say(f"  {times} × {purpose}: {model} as {role}{' (cached: free)' if cached else ''}")
    if count:
        say(
            f"About {summary['input_tokens']:,} tokens in, "
            f"and at most {summary['max_output_tokens']:,} out."
        )
    if plan.expected is not None:
        say(f"The whole run makes up to {plan.expected} calls, before retries. {plan.note}".strip())
    elif plan.calls:
        say("Any further calls depend on these replies.")
