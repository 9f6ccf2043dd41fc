"""`copydesk tune`: improve an agent skill against validated judges."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from copydesk import text, tune
from copydesk.cli.model_options import model_options
from copydesk.cli.options import PATH, DefaultGroup, json_option
from copydesk.cli.output import DONE, GATE_FAILED, WAITING, emit_json, notice, say
from copydesk.cli.work import tune_terminal as terminal, tune_tests
from copydesk.cli.work.tune_options import clients, names_a_run, runner_options, workspace_option
from copydesk.errors import CopydeskError, InputError, Waiting
from copydesk.store import load_data, parse_json, parse_yaml
from copydesk.tune.run import last_command

if TYPE_CHECKING:
    from copydesk.models import ModelOptions


@click.group(cls=DefaultGroup, default="run")
def command() -> None:
    """Improve a skill (a folder with SKILL.md) or a prompt file, without fooling yourself.

    `copydesk tune SKILL --model MODEL` starts or resumes a run; `tune run --help` has its options.
    At a terminal it asks its questions. Otherwise it prints the question and exits with 3: reply
    with `tune answer`, which goes on with the run.
    """


for test in (tune_tests.check, tune_tests.export, tune_tests.triggers):
    command.add_command(test)


@command.command("run")
@click.argument("skill", type=PATH)
@workspace_option
@click.option(
    "--depth",
    type=click.Choice(["quick", "standard", "deep"], case_sensitive=False),
    help="How thorough to be [standard]. On a finished workspace, asks for another run.",
)
@click.option(
    "--cases",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="Your own test cases: evals.json, promptfoo's tests, CSV or JSONL. May be repeated.",
)
@click.option("--auto", is_flag=True, help="Take the proposals. Passes no gate; applies nothing.")
@click.option(
    "--outputs",
    type=click.Choice(["run", "supplied", "synthesised"], case_sensitive=False),
    help="For an interactive skill: where its outputs come from.",
)
@click.option("--seed", type=click.IntRange(min=0), help="For the split and the sampling [0].")
@runner_options
@json_option
@model_options
def run(
    skill: Path,
    workspace: Path | None,
    runner_model: str | None,
    runner_endpoint: str | None,
    as_json: bool,
    models: ModelOptions,
    **chosen: Any,
) -> int:
    """Start or resume a run. The word “run” may be left out."""
    target, options = tune.locate(skill, workspace), tune.Options(**chosen)
    asking = terminal.is_interactive() and not as_json
    shown: tuple[tune.Step, ...] = ()
    with clients(models, target, runner_model, runner_endpoint) as (client, runner):
        while True:
            try:
                status = tune.advance(target, client, options, runner=runner, progress=notice)
            except Waiting as waiting:
                if not as_json:
                    terminal.show_status(tune.status(target))
                raise Waiting(str(waiting), {"question": None, **waiting.details}) from None
            if not (asking and status.question) or client.dry_run:
                break
            if status.phases != shown:  # Within a phase, the table would only be in the way.
                terminal.show_status(status)
            shown = status.phases
            if not terminal.converse(target, status.question):
                status = tune.pause(target) if target.workspace else status
                break
            if target.workspace:
                options = replace(options, depth=None)
            target = tune.locate(skill, workspace)
    _report(status, as_json, with_question=not asking)
    return WAITING if status.question else DONE


@command.command()
@click.argument("reply", required=False)
@click.option("--skill", type=PATH, metavar="SKILL", help="Whose run this is for [the latest].")
@workspace_option
@click.option("--question", metavar="ID", help="Refuse the reply unless this question is waiting.")
@click.option("--item", metavar="ID", help="The one trace that REPLY (pass or fail) is about.")
@click.option("--note", help="A reason, or what is wrong with a trace.")
@click.option("--path", help="For a choice that needs a path.")
@click.option("--file", type=PATH, help="Read the reply from JSON or YAML; - is standard input.")
@click.option(
    "--by",
    type=click.Choice(["person", "model"], case_sensitive=False),
    help="Who decided these labels [person]. A model's are called model-labelled.",
)
@click.option("--only-save", is_flag=True, help="Record the reply, and do not go on with the run.")
@runner_options
@json_option
@model_options
def answer(
    reply: str | None,
    skill: Path | None,
    workspace: Path | None,
    question: str | None,
    item: str | None,
    file: Path | None,
    only_save: bool,
    runner_model: str | None,
    runner_endpoint: str | None,
    as_json: bool,
    models: ModelOptions,
    **extras: str | None,
) -> int:
    """Answer the waiting question. REPLY is a choice, or JSON like the question's example.

    The run then goes on to whatever waits next, if it was using the inbox, or the model that the
    environment or settings name, or if you give --model. The exit status is 0 once it is saved.
    """
    if models.dry_run:
        raise InputError("An answer is always saved, so it has no dry run. Leave out --dry-run.")
    target = tune.locate(skill, workspace)
    fields = _reply(reply, file) | {key: value for key, value in extras.items() if value}
    if item:
        mark = {"item": item, "verdict": fields.pop("choice", None), "note": fields.pop("note", "")}
        fields["labels"] = [mark]
    status = tune.answer(target, fields, question)
    moved, waiting = None, None
    if not (status.question or only_save):
        target = tune.locate(target.skill, status.workspace, target.project)
        try:
            moved = _go_on(target, models, runner_model, runner_endpoint)
        except Waiting as due:
            moved, waiting = tune.status(target), due
        except CopydeskError as error:
            notice(f"The answer is saved, but the run could not go on: {error}")
    if as_json:
        emit_json((moved or status).to_json() | (waiting.details if waiting else {}))
    elif waiting:
        resume = f"run: {status.resume} --model inbox"
        say(f"Saved. {str(waiting).replace('run the same command again.', resume)}")
    elif moved:
        _report(moved, as_json=False)
    elif status.question:
        say(f"Saved. Still waiting: {', '.join(left.id for left in status.question.items)}.")
    else:
        say("Saved. Run the same `copydesk tune` command again to go on.")
    return DONE


def _go_on(
    target: tune.Target, models: ModelOptions, runner_model: str | None, endpoint: str | None
) -> tune.Status | None:
    """Advance the run, unless that would mean a model other than the one that it was using."""
    from copydesk.models import configured_models

    last, named = last_command.load(target), models.names_a_model
    if not named and last and last.models == last_command.INBOX:
        models = replace(models, model=last_command.INBOX)
    if not configured_models(models, target.project):
        return None
    with clients(models, target, runner_model, endpoint) as (client, runner):
        if not named and (last and last.models) != last_command.models_of(client, runner):
            return None
        options = last.options if last else None
        return tune.advance(target, client, options, runner=runner, progress=notice)


@command.command()
@names_a_run
@json_option
def status(skill: Path | None, workspace: Path | None, as_json: bool) -> int:
    """Show where the run stands, and the waiting question."""
    _report(tune.status(tune.locate(skill, workspace)), as_json)
    return DONE


@command.command()
@names_a_run
@json_option
def pause(skill: Path | None, workspace: Path | None, as_json: bool) -> int:
    """Leave a checkpoint, and stop at the next step."""
    paused = tune.pause(tune.locate(skill, workspace))
    if as_json:
        emit_json(paused.to_json())
    else:
        say(f"Paused, with a checkpoint and resume-prompt.txt. Go on with: {paused.resume}")
    return DONE


@command.command()
@names_a_run
@click.option("--yes", is_flag=True, help="Approve the diff without being asked.")
@json_option
def apply(skill: Path | None, workspace: Path | None, yes: bool, as_json: bool) -> int:
    """Write the kept changes to the original.

    The diff is shown first, and the original is backed up.
    """
    target = tune.locate(skill, workspace)
    gate = tune.apply_question(target)
    if not as_json:
        terminal.show_material(gate.material)
    if not yes and (as_json or not terminal.is_interactive()):
        message = "Nothing was written. To approve this diff, run the command again with --yes."
        raise Waiting(message, {"question": gate.to_json()})
    if not yes and not click.confirm("Write this to the original?"):
        say("Nothing was written.")
        return DONE
    applied = tune.apply(target, gate.id)
    if as_json:
        emit_json(applied.to_json())
    else:
        say(f"Applied to {applied.original}. The backup is {applied.backup}.")
    return DONE


@command.command()
@names_a_run
@click.option("--out", type=PATH, metavar="FILE", help="[dashboard.html in the workspace]")
@json_option
def dashboard(skill: Path | None, workspace: Path | None, out: Path | None, as_json: bool) -> int:
    """Write the run as one self-contained page."""
    path = tune.write_dashboard(tune.locate(skill, workspace), out)
    if as_json:
        emit_json({"dashboard": str(path)})
    else:
        say(f"Wrote {path}")
    return DONE


@command.command()
@click.argument("skill", type=PATH)
@click.option("--strict", is_flag=True, help="Fail on any finding, not only one of high priority.")
@click.option("--all", "every", is_flag=True, help="List the minor findings too, as --strict does.")
@json_option
def audit(skill: Path, strict: bool, every: bool, as_json: bool) -> int:
    """Audit a skill's design, offline. Exits with 1 on a finding of high priority."""
    report = tune.audit(skill)
    passed = not report.findings if strict else report.passed
    if as_json:
        emit_json(report.to_json() | {"passed": passed})
    else:
        terminal.show_audit(report, passed, every=every or strict)
    return DONE if passed else GATE_FAILED


def _report(status: tune.Status, as_json: bool, *, with_question: bool = True) -> None:
    if as_json:
        emit_json(status.to_json())
        return
    terminal.show_status(status)
    if status.question and with_question:
        terminal.show_question(status.question)
        terminal.show_requests(status.requests)
    else:
        terminal.show_next_step(status)


def _reply(reply: str | None, file: Path | None) -> dict[str, Any]:
    if (reply is None) == (file is None):
        raise InputError("Give one reply: a choice, a JSON object, or --file FILE.")
    if "-" in (reply, str(file)):
        data = sys.stdin.buffer.read(text.MAX_FILE_BYTES)
        given = parse_yaml(text.decode(data, "standard input")[0], "standard input")
    elif file:
        given = load_data(file)
    else:
        given = parse_json(reply, "the reply") if reply and reply.lstrip()[:1] == "{" else reply
    return dict(given) if isinstance(given, dict) else {"choice": given}
