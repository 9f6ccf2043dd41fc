"""`copydesk trial`: pre-register a comparison, run it, label it blind, and decide."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

import click

from copydesk import trial as trials
from copydesk.cli.model_options import model_options, open_client
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, emit_json, notice, say, show
from copydesk.cli.work.trial_label import key, label
from copydesk.errors import InputError
from copydesk.models import ModelOptions, configured_models, needs_trust

trial_argument = click.argument("path", metavar="[TRIAL]", type=PATH, required=False)
deviation_option = click.option(
    "--deviation", default="", metavar="REASON", help="Record why the frozen protocol changed."
)


@click.group("trial", commands=[label, key])
def command() -> None:
    """Run a pre-registered, blind comparison of ways to write a report.

    In order: init, run, label, decide. TRIAL is a trial's folder or protocol file; the default
    is ./protocol.yaml, or else trial/.
    """


@command.command()
@trial_argument
@click.option("--question", metavar="TEXT", help="What the trial should settle.")
@click.option(
    "--input",
    "inputs",
    multiple=True,
    metavar="FILE",
    help="An evidence file, a folder of them or a shipped set; repeatable [the ten shipped sets].",
)
@click.option("--model", "models", multiple=True, metavar="MODEL", help="Repeatable.")
@click.option("--arms", default="A0,A1,A2,A3,A4", show_default=True, help="A0 is always run.")
@click.option("--seeds", default="0,1,2", show_default=True)
@json_option
def init(
    path: Path | None,
    question: str | None,
    inputs: tuple[str, ...],
    models: tuple[str, ...],
    arms: str,
    seeds: str,
    as_json: bool,
) -> int:
    """Write a protocol file, to edit before the run."""
    from copydesk.trial.record import DEFAULT_FOLDER
    from copydesk.trial.scaffold import QUESTION

    numbers = seeds.replace(",", " ").split()
    if not all(number.isdecimal() for number in numbers):
        raise InputError(f"--seeds takes whole numbers, such as 0,1,2, and not “{seeds}”.")
    trial = trials.init(
        path or DEFAULT_FOLDER,
        question=question or QUESTION,
        inputs=inputs,
        models=models,
        arms=arms.replace(",", " ").split(),
        seeds=[int(number) for number in numbers],
    )
    if as_json:
        emit_json({"protocol": str(trial.protocol)})
    else:
        say(f"Wrote {trial.protocol}. Edit it now: the first run freezes it.")
        flag = " --trust" * any(map(needs_trust, models)) if models else " --model MODEL"
        say(f"Next: {trial.command('run')}{flag}")
    return DONE


@command.command()
@trial_argument
@click.option(
    "--stage",
    type=click.IntRange(1, 2),
    default=1,
    help="2 reruns the passing arms and the baseline inside the write, review, fix loop.",
)
@click.option("--trust", is_flag=True, help="Allow the protocol's commands, endpoints and models.")
@deviation_option
@click.option("--ignore-check", is_flag=True, help="Run a model that fails `models check`.")
@json_option
@model_options
def run(
    path: Path | None,
    stage: int,
    trust: bool,
    deviation: str,
    ignore_check: bool,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Freeze the protocol and write its reports. Run it again to resume.

    --model runs that model alone, and names it if the protocol lists none.
    """
    trial = trials.Trial(path)
    options = trials.RunOptions(
        stage=stage,
        model=models.writer or models.model,
        default_model=configured_models(models).get("writer"),
        endpoint=models.writer_endpoint or models.endpoint,
        trust=trust,
        deviation=deviation,
        ignore_check=ignore_check,
    )
    first = trials.models_to_run(trial, options)[0]
    with open_client(replace(models, model=first.name)) as client:
        ran = trials.run(trial, client, options, progress=_show_step)
    if as_json:
        emit_json(ran.to_json())
        return DONE
    from copydesk.trial.rendering import after_run

    frozen = f"Reports written: {ran.written}. Protocol frozen as {ran.results.frozen.hash}."
    show(frozen, after_run(ran.results))
    return DONE


@command.command()
@trial_argument
@deviation_option
@json_option
def decide(path: Path | None, deviation: str, as_json: bool) -> int:
    """Apply the decision rules, and write results.md and results.html beside the protocol."""
    from copydesk.trial.rendering import after_decision

    trial = trials.Trial(path)
    results = trials.decide(trial, deviation=deviation)
    markdown, html = trials.save_results(trial, results)
    if as_json:
        emit_json({**results.to_json(), "markdown": str(markdown), "html": str(html)})
        return DONE
    show(after_decision(results), f"Wrote {markdown} and {html}.")
    return DONE


def _show_step(step: trials.Step) -> None:
    notice(f"[{step.done}/{step.total}] {step.message}".ljust(60 * sys.stderr.isatty()))
