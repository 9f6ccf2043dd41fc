"""`copydesk trial label`: blind labelling at the keyboard, in a sheet, or by a model."""

from __future__ import annotations

import getpass
import shutil
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import click

from copydesk import store, trial as trials
from copydesk.cli.model_options import model_options, open_client
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, Styled, emit_json, notice, say
from copydesk.errors import InputError
from copydesk.models import ModelOptions


@click.command()
@click.argument("path", metavar="[TRIAL]", type=PATH, required=False)
@click.option("--by", metavar="NAME", help="Who is labelling [your login name].")
@click.option("--by-model", metavar="NAME", help="The model or agent whose labels these are.")
@click.option("--export", "export_to", type=PATH, metavar="CSV", help="Write the items to label.")
@click.option("--import", "import_from", type=PATH, metavar="CSV", help="Read a filled-in sheet.")
@click.option("--confirm", "scope", flag_value="confirm", help="Add the runs that discards need.")
@click.option("--all", "scope", flag_value="all", help="Every seed, asked for or not.")
@click.option("--readability", "scope", flag_value="readability", help="Rate readability instead.")
@click.option("--judge", is_flag=True, help="Let the configured model label; so does --model.")
@json_option
@model_options
def label(
    path: Path | None,
    by: str | None,
    by_model: str | None,
    export_to: Path | None,
    import_from: Path | None,
    scope: trials.Scope | None,
    judge: bool,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Label one item at a time, shuffled, with arm and model hidden. Each label is saved at once.

    Answers may be piped in, one a line. With --json alone, the items are listed and not asked.
    """
    judge = judge or models.names_a_model
    if judge + bool(by) + bool(by_model) > 1 or (judge and (export_to or import_from)):
        raise InputError("Labels have one giver: use just one of --by, --by-model and --model.")
    if models.dry_run and not judge:
        raise InputError("--dry-run lists model calls, but this run uses no model. Leave it out.")
    labelling = trials.Labelling(trials.Trial(path), scope or "asked")
    done: dict[str, int] = {}
    if import_from:
        done |= trials.import_sheet(labelling, import_from, _giver(by, by_model)).to_json()
    if export_to:
        done["exported"] = trials.export_sheet(labelling, export_to)
    if judge:
        with open_client(models) as client:
            done |= trials.label_with_model(labelling, client).to_json()
    if as_json:
        listed = {} if done else {"items": [item.to_json() for item in labelling.pending()]}
        emit_json({**done, "progress": labelling.progress().to_json(), **listed})
        return DONE
    done = done or {"saved": _Session(labelling, _giver(by, by_model)).run()}
    standing = labelling.progress()
    counts = ", ".join(f"{count} {name}" for name, count in done.items())
    say(f"Items: {counts}{' (model-labelled)' * (judge or bool(by_model))}. {standing.left} left.")
    if export_to:
        say(f"Fill in “label” and “severity”, by the key: {labelling.trial.command('key')}")
        say(f"Next: {labelling.trial.command('label')} --import {export_to}")
    elif not standing.left:
        say(f"Next: {labelling.trial.command('decide')}")
    return DONE


@click.command()
@click.argument("path", metavar="[TRIAL]", type=PATH, required=False)
@json_option
def key(path: Path | None, as_json: bool) -> int:
    """Print the labelling key."""
    trial = trials.Trial(path)
    fixed = (trial.frozen() if trial.is_frozen else trial.proposed()).plan.key
    if as_json:
        emit_json(store.encode(fixed))
    else:
        _show_key(fixed)
    return DONE


def _giver(by: str | None, by_model: str | None) -> trials.Labeller:
    if by_model is not None:
        return trials.Labeller(by_model.strip(), is_model=True)
    try:
        return trials.Labeller.named(getpass.getuser() if by is None else by)
    except (KeyError, OSError):
        raise InputError("A label records who gave it. Give a name with --by.") from None


@dataclass
class _Session:
    labelling: trials.Labelling
    by: trials.Labeller
    line: int = 0

    def run(self) -> int:
        """Ask until nothing is left or the answers end, and count the items labelled."""
        labelling = self.labelling
        seen: set[str] = set()
        saved: set[str] = set()
        while items := [item for item in labelling.pending() if item.id not in seen]:
            seen.update(item.id for item in items)
            at = 0
            while at < len(items):
                self._show(items[at], f"{at + 1} of {len(items)}")
                answer = self._ask(items[at])
                if answer == "q":
                    return len(saved)
                if not isinstance(answer, str):
                    saved.add(labelling.record(items[at].id, answer, self.by).item)
                at = max(0, at - 1) if answer == "b" else at + 1
        return len(saved)

    def _ask(self, item: trials.Item) -> trials.Answer | str:
        from copydesk.trial.labels import NoSeverity

        while True:
            typed = self._read("> ")
            if typed.lower() in ("q", "quit", "s", "skip", "b", "back"):
                return typed[0].lower()
            if typed == "?":
                _show_key(self.labelling.key)
                continue
            try:
                try:
                    return trials.parse_answer(item.kind, typed)
                except NoSeverity:
                    severity = self._read("Severity, 1 to 3: ")
                    return trials.parse_answer(item.kind, typed, severity * (severity != "q"))
            except InputError as error:
                # Piped answers go by position, so going on would put each on the wrong item.
                if not sys.stdin.isatty():
                    where = f"Line {self.line} of the answers, for {item.id}"
                    raise InputError(f"{where}: {error} The labels before it are saved.") from None
                notice(Styled(str(error), "yellow"))

    def _read(self, prompt: str) -> str:
        while True:
            if sys.stdin.isatty():
                click.echo(prompt, nl=False)
            if not (line := sys.stdin.buffer.readline()):
                return "q"
            self.line += 1
            if typed := line.decode("utf-8-sig", "replace").strip():
                return typed

    def _show(self, item: trials.Item, place: str) -> None:
        say()
        say(Styled(f"── {place} · {item.id} · {item.question}", "dim"))
        if item.kind != "readability":
            for number, quote in enumerate(item.quotes, 1):
                _wrapped(quote, "→ " if number in item.cites and quote[0] == "[" else "  ")
            say()
        if item.kind == "unit":
            if item.context:
                _wrapped(item.context, "After: ", "dim")
            _wrapped(f"{item.text} {''.join(f'[{n}]' for n in item.cites)}", "Unit: ", "bold")
        else:
            say(Styled("Report:", "bold"))
            for paragraph in item.text.split("\n\n"):
                _wrapped(paragraph, "  ")
            say()
        if item.kind == "coverage":
            _wrapped(item.part, "Part: ", "bold")
            _wrapped(item.answer, "Answer: ", "bold")
        _wrapped(f"{_choices(item)}. Or: s skip, b back, ? key, q quit.", "", "dim")


def _choices(item: trials.Item) -> str:
    if item.kind == "readability":
        return "How does it read? 1 (hard) to 5 (easy)"
    if item.kind == "coverage":
        return ", ".join(map(" ".join, trials.MARK_SHORTCUTS.items()))
    types = ", ".join(map(" ".join, trials.SHORTCUTS.items()))
    return f"ok, or a type and a severity from 1 to 3, as in “o2”: {types}"


def _show_key(fixed: trials.Key) -> None:
    _wrapped(f"The examples refer to this evidence: {fixed.evidence}", "")
    for name, definition, example in fixed.rows():
        say(Styled(name, "bold"))
        _wrapped(definition, "  ")
        _wrapped(example, "  Example: ", "dim")


def _wrapped(passage: str, lead: str, style: str = "") -> None:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    filled = textwrap.fill(passage, width, initial_indent=lead, subsequent_indent=" " * len(lead))
    say(Styled(filled, style) if style else filled)
