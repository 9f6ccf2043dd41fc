"""`copydesk critic`: hold a draft to its author's constitution."""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from copydesk import critic, voice
from copydesk.cli.model_options import model_options, optional_client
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
from copydesk.cli.output import DONE, GATE_FAILED, Styled, emit_json, notice, one_line, say, show
from copydesk.critic.rendering import report_blocks
from copydesk.errors import InputError
from copydesk.models.options import ModelOptions
from copydesk.workspace import Workspace

_ANSWERS = {"y": "y", "yes": "y", "n": "n", "no": "n", "s": "s", "skip": "s", "q": "q", "quit": "q"}
_INDENT = " " * 4


@click.group(cls=DefaultGroup, default="check")
def command() -> None:
    """Hold a draft to its author's constitution: `copydesk critic DRAFT`.

    The critic flags, and never changes the draft. For its options, see `critic check --help`.
    """


_critic_options = stacked(
    click.argument("draft", type=PATH),
    click.option(
        "--form",
        type=click.Choice(critic.FORMS, case_sensitive=False),
        help="Sets the cap on snark [essay].",
    ),
    click.option("--judge", is_flag=True, help="Have a model judge stance, device and snark."),
    click.option("--verdicts", type=PATH, metavar="FILE", help="A person's judgments instead."),
    click.option(
        "--report",
        "report_path",
        type=PATH,
        metavar="FILE",
        help="Also write the report: .json, .md or .html.",
    ),
    input_format_option,
    json_option,
    model_options,
)


def _run(
    draft: Path,
    form: critic.Form | None,
    judge: bool,
    verdicts: Path | None,
    input_format: str | None,
    models: ModelOptions,
    report_path: Path | None,
) -> critic.CriticReport:
    if judge and verdicts:
        raise InputError("--verdicts takes the place of --judge. Give one or the other.")
    if models.names_a_model and not judge:
        notice("No model is used without --judge.")
    document = read_draft(draft, input_format)
    workspace = Workspace(document.path)
    constitution, idiolect = workspace.require_constitution(), workspace.idiolect
    inputs = draft, verdicts, constitution.path, idiolect.path if idiolect else None
    refuse_overwrite(report_path, inputs)
    judgments = critic.load_verdicts(verdicts) if verdicts else None
    with optional_client(models, wanted=judge) as client:
        report = workspace.criticise(document, form=form, client=client, verdicts=judgments)
    for message in report.notices:
        notice(message)
    return report


def _save(report: critic.CriticReport, path: Path | None) -> None:
    if path:
        critic.write_report(report, path)
        notice(f"Wrote {path}.")


@command.command()
@_critic_options
def check(as_json: bool, **options: Any) -> int:
    """Check DRAFT on five dimensions (the default). Exit 1 if any fails."""
    report = _run(**options)
    _save(report, options["report_path"])
    if as_json:
        emit_json(report.to_json())
    else:
        # The notices have gone to standard error.
        show(report_blocks(replace(report, notices=())), hint="see --report FILE")
    return DONE if report.passed else GATE_FAILED


@command.command()
@click.option("--all", "everything", is_flag=True, help="Also ask about dismissed flags.")
@_critic_options
def gate(everything: bool, as_json: bool, **options: Any) -> int:
    """Walk DRAFT's flags: yes keeps one, no dismisses it. Answers may be piped, one a line."""
    if str(options["draft"]) == "-":
        raise InputError(
            "The gate reads its answers from standard input, so name the draft's file."
        )
    report = _run(**options)
    flags = [flag for flag in report.flags if everything or flag.decision != "dismissed"]
    tell = notice if as_json else say
    for number, flag in enumerate(flags, 1):
        earlier = f" ({flag.decision} before)" if flag.decision else ""
        tell(
            Styled(
                f"{number} of {len(flags)}: {flag.rule}, {report.lines(flag.span)}{earlier}", "bold"
            )
        )
        tell(_INDENT, one_line(report.paragraphs.context(flag.span), 400))
        tell(_INDENT, flag.message)
        answer = _ask()
        if answer == "q":
            break
        if answer != "s":
            report = critic.decide(report, flag.id, "kept" if answer == "y" else "dismissed")
    _save(report, options["report_path"])
    if as_json:
        emit_json(report.to_json())
    else:
        decisions = [flag.decision for flag in report.flags]
        counts = (decisions.count(each) for each in ("kept", "dismissed", None))
        say("Flags: {} kept, {} dismissed, {} open. ".format(*counts), report.summary)
    return DONE if report.passed else GATE_FAILED


def _ask() -> str:
    while True:
        notice("Is the flag right? [y]es, keep it; [n]o, dismiss it; [s]kip; [q]uit")
        line = sys.stdin.readline()
        if not line:
            return "q"
        word = line.strip("\ufeff \t\r\n").lower() or "s"
        if word in _ANSWERS:
            return _ANSWERS[word]
        # Piped answers would slip out of step with the flags if one were passed over.
        if not sys.stdin.isatty():
            raise InputError(f"“{one_line(word, 40)}” is not an answer. Give y, n, s or q.")


@command.command()
@voice_option
@json_option
def init(voice_name: str | None, as_json: bool) -> int:
    """Write writing-voice/: a constitution to fill in, and an idiolect. Overwrites nothing."""
    workspace = Workspace(voice_name=voice_name)
    taught = workspace.require_voice() if voice_name or voice.names(workspace.project) else None
    started = critic.init(Path(), taught.samples if taught else ())
    if as_json:
        emit_json(started.to_json())
        return DONE
    for path in started.kept:
        say(f"Kept {path}, which was there already.")
    for path in started.written:
        say(f"Wrote {path}.")
    if started.written:
        targets = f"measured from “{taught.name}”" if taught else "empty, since no voice is taught"
        if any(path.suffix == ".yaml" for path in started.written):
            say(f"The idiolect's targets are {targets}.")
        say("Make the constitution your own, then run: copydesk critic DRAFT")
    return DONE
