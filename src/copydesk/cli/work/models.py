"""`copydesk models`: check a model, and see past calls and open requests."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from copydesk.cli.model_options import model_options, open_client
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, one_line, say, show, verdict
from copydesk.errors import InputError
from copydesk.models import (
    CallLog,
    Entry,
    ModelCheck,
    ModelOptions,
    check_models,
    configured_inbox,
)
from copydesk.page.blocks import Badge, Table
from copydesk.store import Project
from copydesk.text import counted


def _filters(callback: Callable[..., Any]) -> Callable[..., Any]:
    model = click.option("--model", metavar="MODEL", help="Only this model's calls.")
    return model(click.option("--failed", is_flag=True, help="Only failed calls.")(callback))


@click.group("models")
def command() -> None:
    """Check a model, see past calls, or fetch the embedding model."""


@command.command()
@click.option("--to", "folder", type=PATH, metavar="DIR", help="Where it goes [your cache].")
@json_option
def fetch(folder: Path | None, as_json: bool) -> int:
    """Download the embedding model (23 MB), with which sources are searched by meaning."""
    from copydesk.sources.embeddings import MODEL, fetch_model, fetched_folder

    downloaded, where = fetch_model(folder), folder or fetched_folder()
    if as_json:
        emit_json({"model": MODEL, "path": str(where), "downloaded": downloaded})
    else:
        say(f"Saved {MODEL} in {where}." if downloaded else f"{MODEL} is already in {where}.")
        if folder:
            say("To use it, name that folder in the setting sources.embedding_model.")
    return DONE


@command.command()
@click.argument("name", metavar="[MODEL]", required=False)
@json_option
@model_options
def check(name: str | None, as_json: bool, models: ModelOptions) -> int:
    """Test each configured model: reachable, context size, thinking control, a schema."""
    with open_client(replace(models, model=name or models.model)) as client:
        checks = check_models(client)
    passed = all(each.passed for each in checks)
    if as_json:
        emit_json({"passed": passed, "models": [each.to_json() for each in checks]})
    else:
        for each in checks:
            _show_check(each)
    return DONE if passed else GATE_FAILED


@command.command()
@click.argument("number", type=int, required=False)
@click.option(
    "-n",
    "--limit",
    type=click.IntRange(0, 2**31),
    default=20,
    metavar="N",
    help="The newest N calls; 0 for all [20].",
)
@_filters
@click.option("--full", is_flag=True, help="Include prompts and replies.")
@json_option
def log(
    number: int | None, limit: int, model: str | None, failed: bool, full: bool, as_json: bool
) -> int:
    """Show past calls, or the whole of call NUMBER."""
    calls = CallLog(Project.find())
    if number is None:
        entries = calls.entries(limit or None, model=model, failed=failed)[::-1]
        total = calls.totals(model=model, failed=failed)
    else:
        entries, full = [calls.entry(number)], True
        total = entries[0].cost
    if as_json:
        emit_json({"calls": [e.to_json(full=full) for e in entries], "total": total.to_json()})
        return DONE
    for entry in entries:
        _show_entry(entry, full)
    if number is None:
        shown = f" The newest {limit} are shown." if total.calls > len(entries) else ""
        say(f"In all: {total}.{shown}" if entries else "No such calls are logged in this project.")
    return DONE


@command.command()
@click.argument("numbers", metavar="[NUMBER]...", type=int, nargs=-1)
@_filters
@click.option("--all", "everything", is_flag=True, help="Every cached reply.")
@json_option
def forget(
    numbers: tuple[int, ...], model: str | None, failed: bool, everything: bool, as_json: bool
) -> int:
    """Take replies out of the cache, so that they are asked for again. The log keeps them."""
    if not (numbers or model or failed or everything):
        raise InputError("Say what to forget: call numbers, --failed, --model MODEL or --all.")
    count = CallLog(Project.find()).forget(numbers, model=model, failed=failed)
    if as_json:
        emit_json({"forgotten": count})
    else:
        say(f"Forgot {count} cached {'reply' if count == 1 else 'replies'}.")
    return DONE


@command.command()
@click.option("--inbox", "folder", type=PATH, metavar="DIR", help="Another inbox folder.")
@click.option("--clear", is_flag=True, help="Withdraw the requests that have no reply.")
@json_option
def inbox(folder: Path | None, clear: bool, as_json: bool) -> int:
    """List the requests that wait for a reply."""
    box = configured_inbox(ModelOptions(inbox=folder))
    cleared = box.clear() if clear else 0
    pending = box.pending()
    if as_json:
        requests = [item.to_json() for item in pending]
        emit_json({"inbox": str(box.folder), "requests": requests, "cleared": cleared})
    elif clear:
        say(f"Withdrew {counted(cleared, 'request')}.")
    elif not pending:
        say(f"No request waits in {box.folder}.")
    else:
        for item in pending:
            say(f"request: {item.request}\nreply:   {item.reply}")
    return DONE


def _show_check(result: ModelCheck) -> None:
    where = f" at {result.endpoint}" if result.endpoint else ""
    say(Styled(result.model, "bold"), f"{where}: ", verdict(result.passed))
    show(Table([""] * 3, ((f"  {p.name}", Badge(p.status), p.detail) for p in result.probes)))


def _show_entry(entry: Entry, full: bool) -> None:
    say(
        f"{entry.id:>4}  {entry.time}  ",
        Badge(entry.status.ljust(8), "good" if entry.status == "ok" else "bad"),
        f"  {entry.purpose}  {one_line(entry.model, 40)}  ",
        Styled(
            f"{entry.input_tokens:,} in, {entry.output_tokens:,} out, {entry.seconds:.1f} s", "dim"
        ),
    )
    if entry.detail:
        say("      ", entry.detail if full else one_line(entry.detail, 94))
    if full:
        say(f"      {entry.role}, seed {entry.seed}, repeat {entry.repeat}")
        parts = {"System": entry.system, "Prompt": entry.prompt, "Reply": entry.reply}
        for title, text in parts.items():
            if text:
                say("\n", Styled(title, "bold"), "\n", text)
        say()
