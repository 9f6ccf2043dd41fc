"""`copydesk lint`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from copydesk import lint
from copydesk.cli.options import (
    PATH,
    input_format_option,
    json_option,
    output_format_option,
    read_stdin,
    voice_option,
)
from copydesk.cli.output import (
    COULD_NOT_RUN,
    DONE,
    GATE_FAILED,
    emit_json,
    emit_text,
    notice,
    say,
)
from copydesk.text.phrasing import printable

_STDIN = Path("-")


def _names(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for each in given for name in each.replace(",", " ").split())


@click.command()
@click.argument("paths", nargs=-1, type=PATH, metavar="PATH...")
@click.option("--fix", is_flag=True, help="Apply the fixes that are always safe.")
@click.option("--diff", is_flag=True, help="Print those fixes as a patch, and change nothing.")
@click.option("--changed", metavar="REF", help="Check only lines that differ from a git revision.")
@voice_option
@json_option
@output_format_option
@click.option("--explain", metavar="RULE", help="Describe a rule, a family or a habit.")
@click.option("--list-rules", is_flag=True, help="List every rule.")
@click.option(
    "--rules", multiple=True, type=PATH, metavar="PATH", help="Add your own rules, or Vale styles."
)
@click.option("--baseline", type=PATH, metavar="FILE", help="Accept what this file already holds.")
@click.option("--write-baseline", type=PATH, metavar="FILE", help="Accept all that is found now.")
@click.option(
    "--disable", multiple=True, callback=_names, metavar="RULE", help="Switch off a rule or family."
)
@click.option(
    "--enable", multiple=True, callback=_names, metavar="RULE", help="Keep a rule or family on."
)
@click.option("--exclude", multiple=True, metavar="GLOB", help="Pass over these in a folder.")
@click.option("--threshold", type=float, help="The tell score that fails the gate (default 10).")
@click.option(
    "--fail-on",
    type=click.Choice(["error", "warning", "suggestion"], case_sensitive=False),
    help="The lowest level at which one finding fails the gate (default error).",
)
@click.option("--check-quotes", is_flag=True, help="Check quoted speech and block quotes too.")
@click.option("--all", "show_all", is_flag=True, help="Show the matches that are only counted.")
@input_format_option
@click.option("--jobs", type=click.IntRange(min=1), help="Processes to use (default: every core).")
@click.option("--no-cache", is_flag=True, help="Neither read nor write cached results.")
def command(paths: tuple[Path, ...], **flags: Any) -> int:
    """Find machine-writing tells and wordiness in files, folders or standard input (-).

    The gate is a density: a text fails when its tell score reaches the threshold, or when it holds
    chat residue or a placeholder. Tells are habits that readers notice, not proof of who wrote it.
    """
    output = "json" if flags["as_json"] else flags["output"]
    overrides = lint.Overrides(**{name: flags[name] for name in lint.Overrides._fields})
    if flags["explain"] is not None or flags["list_rules"]:
        from copydesk.cli.checks.lint_rules import describe

        describe(flags["explain"], overrides, as_json=output == "json")
        return DONE
    if flags["fix"] and flags["diff"]:
        raise click.UsageError("Choose --fix or --diff, not both.")
    if flags["diff"] and output in ("sarif", "github"):
        raise click.UsageError("--diff prints a patch or JSON. Leave out --format.")
    if flags["write_baseline"] and (flags["baseline"] or flags["changed"] or _STDIN in paths):
        raise click.UsageError(
            "--write-baseline records whole files. Leave out --baseline, --changed and “-”."
        )
    paths = paths or _default_paths(flags["changed"])
    job = lint.Job(
        action="fix" if flags["fix"] else "diff" if flags["diff"] else "check",
        voice_name=flags["voice_name"],
        overrides=overrides,
        input_format=flags["input_format"],
        changed=flags["changed"],
        use_cache=not flags["no_cache"],
        workers=flags["jobs"],
        baseline=flags["baseline"] or flags["write_baseline"],
        write_baseline=bool(flags["write_baseline"]),
    )
    stdin = read_stdin() if _STDIN in paths else b""
    results = lint.check_paths(paths, job, stdin=stdin)
    _print(results, output, job)
    if job.write_baseline:
        notice(f"Wrote {printable(flags['write_baseline'])}. Commit it, and pass it as --baseline.")
    if not results.complete:
        return COULD_NOT_RUN
    return DONE if results.passed else GATE_FAILED


def _default_paths(changed: str | None) -> tuple[Path, ...]:
    if changed:
        return (Path(),)
    raise click.UsageError("Name a file or folder to check, or - for standard input.")


def _print(results: lint.Results, output: str, job: lint.Job) -> None:
    for message in results.notices:
        notice(message)
    for file in results.files:
        for message in file.record["notices"]:
            notice(f"{printable(file.path)}: {message}")
        if file.status == "error":
            notice(f"error: {file.record['error']}")
    if output == "json":
        emit_json(results.to_json())
    elif output == "sarif":
        emit_json(lint.to_sarif(results))
    elif output == "github":
        for line in lint.to_github(results):
            say(line)
    else:
        _print_text(results, job)


def _print_text(results: lint.Results, job: lint.Job) -> None:
    from copydesk.cli.checks import lint_text

    if job.action == "diff" or any("text" in file.record for file in results.files):
        # Standard output is the patch or the fixed text, so the report goes beside it.
        for file in results.files:
            emit_text(file.record.get("diff") or file.record.get("text", ""))
        lint_text.show_results(results, notice, brief=True)
    else:
        lint_text.show_results(results, say, every=job.overrides.show_all)
