"""`copydesk tune check`, `export` and `triggers`: test a skill outside a tuning run."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click
import oslex

from copydesk import tune
from copydesk.cli.model_options import model_options
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, GATE_FAILED, emit_json, notice, say, show, verdict
from copydesk.cli.work import tune_terminal as terminal
from copydesk.cli.work.tune_options import clients, names_a_run, runner_options, workspace_option
from copydesk.errors import Waiting
from copydesk.page import blocks as b
from copydesk.text import counted

if TYPE_CHECKING:
    from copydesk.models import ModelOptions
    from copydesk.tune.triggers.run import TriggerReport


@click.command()
@names_a_run
@click.option("--record", is_flag=True, help="Accept this result as the baseline from now on.")
@click.option("--trust", is_flag=True, help="Approve the workspace's script evals on this machine.")
@runner_options
@json_option
@model_options
def check(
    skill: Path | None,
    workspace: Path | None,
    runner_model: str | None,
    runner_endpoint: str | None,
    as_json: bool,
    models: ModelOptions,
    **chosen: bool,
) -> int:
    """Run the approved evals once. Exits with 1 on a regression."""
    from copydesk.tune.run import guard

    target = tune.locate(skill, workspace)
    with clients(models, target, runner_model, runner_endpoint) as (client, runner):
        found = guard.check(target, client, runner, **chosen)
    if as_json:
        emit_json(found.to_json())
        return DONE if found.passed else GATE_FAILED
    show(
        b.Bullets(
            b.Bullet(f"{r.eval} on {r.fixture}: {r.verdict}", b.Excerpt(r.input[:200]), r.reason)
            for r in found.regressions
        )
    )
    scores = f"{found.baseline:.1%} → {found.score:.1%} on {found.fixtures} inputs ({found.mode})"
    say(f"Baseline and now: {scores}.")
    show(map(b.Notice, found.notes))
    lost = counted(len(found.regressions), "regression") if found.regressions else "No regressions"
    say(f"{lost}. The check ", verdict(found.passed), ".")
    if found.recorded or not found.passed:
        say("This is now the baseline." if found.recorded else "To accept them, add --record.")
    return DONE if found.passed else GATE_FAILED


@click.command()
@names_a_run
@click.option("--out", type=PATH, metavar="DIR", help="[export/ in the workspace]")
@click.option("--force", is_flag=True, help="Replace files that are in that folder.")
@json_option
def export(
    skill: Path | None, workspace: Path | None, out: Path | None, force: bool, as_json: bool
) -> int:
    """Write the cases and evals as evals.json and for promptfoo."""
    from copydesk.tune.cases import export as exporter

    written = exporter.export(tune.locate(skill, workspace), out, force=force)
    if as_json:
        emit_json(written.to_json())
    else:
        say(f"Wrote {counted(written.cases, 'case')} to {' and '.join(map(str, written.files))}")
        show(map(b.Notice, written.notes))
    return DONE


@click.command()
@click.argument("skill", type=PATH)
@click.option(
    "--queries",
    type=PATH,
    metavar="FILE",
    help='A list of {"query", "should_trigger"} [in the skill\'s tests, or drafted for you].',
)
@click.option(
    "--rivals",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder of the skills that it competes with [the one that it is in].",
)
@click.option("--keep", is_flag=True, help="Keep the best proposal, for `tune apply` to write.")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="For the split [0].")
@workspace_option
@runner_options
@json_option
@model_options
def triggers(
    skill: Path,
    queries: Path | None,
    rivals: tuple[Path, ...],
    keep: bool,
    seed: int,
    workspace: Path | None,
    runner_model: str | None,
    runner_endpoint: str | None,
    as_json: bool,
    models: ModelOptions,
) -> int:
    """Test whether an agent would choose the skill, and try better descriptions."""
    from copydesk.tune.original.skill import read_skill
    from copydesk.tune.triggers import descriptions, queries as requests
    from copydesk.tune.triggers.keep import keep_description
    from copydesk.tune.triggers.run import measure_triggers

    target = tune.locate(skill, workspace)
    found = read_skill(target.skill)
    others = descriptions.rivals(found, rivals)
    with clients(models, target, runner_model, runner_endpoint) as (client, runner):
        if not (queries := queries or requests.find_queries(found)):
            queries = requests.draft_queries(found, others, client)
            _approve(queries, asking=terminal.is_interactive() and not as_json)
        notice(f"Requests: {queries}")
        report = measure_triggers(
            found, requests.read_queries(queries), others, client, runner, seed
        )
    if keep and report.after:
        keep_description(target, report.after.description, report.summary)
    if as_json:
        emit_json(report.to_json() | {"kept": bool(keep and report.after)})
        return DONE
    _show_triggers(report)
    if report.after:
        step = (
            "The proposal is kept."
            if keep
            else "To keep the proposal, repeat this with --keep, which costs no call."
        )
        say(f"The skill is unchanged. {step} Then write it with: copydesk tune apply")
    return DONE


def _approve(draft: Path, *, asking: bool) -> None:
    message = f"A model drafted the requests in {draft}. Read them, and mend any that are wrong."
    if not (asking and click.confirm(f"{message}\nUse that file as it now stands?")):
        step = f"Then approve them by adding: --queries {oslex.quote(str(draft))}"
        raise Waiting(f"{message} {step}", {"queries": str(draft)})


def _show_triggers(report: TriggerReport) -> None:
    now = report.current
    rivals = counted(len(report.rivals), "invented rival" if report.invented_rivals else "rival")
    unseen = {"Present": report.before, "Proposed": report.after}
    show(
        b.Line(
            b.strong(f"The present description, on {len(now.choices)} requests, among {rivals}")
        ),
        f"Recall, chosen when it should be: {now.recall}",
        f"Precision, right when it is chosen: {now.precision}",
        b.Group("Misses", b.Bullets(map(str, now.misses))),
        None
        if report.after is None
        else b.Group(
            "The best proposal, on unseen requests",
            f"“{report.after.description}”",
            b.Table(
                ("", "Recall", "Precision"),
                ((name, str(t.recall), str(t.precision)) for name, t in unseen.items() if t),
            ),
        ),
        b.Line(b.strong(report.summary)),
    )
