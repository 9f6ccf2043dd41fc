"""`copydesk refit`."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import click

from copydesk import lint, stats
from copydesk.cli.options import PATH, json_option
from copydesk.cli.output import DONE, emit_json, notice, show
from copydesk.errors import InputError
from copydesk.lint import refit
from copydesk.lint.calibration import check_replaceable, write_calibration
from copydesk.lint.habits import HabitModel, habit_models
from copydesk.page import blocks as b
from copydesk.text import counted
from copydesk.workspace import Workspace

_ALL = "all"
_SKIPPED_SHOWN = 5


def _folders(name: str, what: str) -> click.Option:
    return click.Option([name], multiple=True, required=True, type=PATH, metavar="DIR", help=what)


@click.command(
    params=[
        _folders("--human", "Texts by people, which should pass. Repeat it for each kind."),
        _folders("--machine", "Unedited texts by models, which should fail."),
    ]
)
@click.option("--out", type=PATH, metavar="FILE", help="Save the weights here, as JSON.")
@click.option(
    "--humans-failed",
    type=click.FloatRange(0, 50),
    default=100 * refit.HUMANS_FAILED,
    metavar="PERCENT",
    help="How many of a folder's human texts the gate may fail (default 2).",
)
@json_option
def command(
    human: tuple[Path, ...],
    machine: tuple[Path, ...],
    out: Path | None,
    humans_failed: float,
    as_json: bool,
) -> int:
    """Refit lint's tell score to your own texts, and test it on texts that it has not seen.

    Put texts that are alike, such as one author's or one project's, in one subfolder: they are
    then held out together. To use the result, name the file as `calibration` under [lint].
    """
    _refuse_overlap([*human, *machine])
    if out:
        check_replaceable(out)
    # A refit starts from the shipped weights, so the file that it will replace need not exist.
    settings = Workspace().lint_settings
    linter = lint.Linter(replace(settings, calibration=None))
    skipped: list[str] = []
    texts = [
        each
        for folders, is_machine in ((human, False), (machine, True))
        for folder in folders
        for each in refit.labelled_texts(folder, linter, machine=is_machine, skipped=skipped)
    ]
    for line in skipped[:_SKIPPED_SHOWN]:
        notice(f"Skipped {line}")
    if len(skipped) > _SKIPPED_SHOWN:
        notice(f"Skipped {counted(len(skipped), 'file')} in all.")
    result = refit.refit(texts, habit_models(), humans_failed / 100)
    if out:
        write_calibration(out, result.habits, len(texts))
    if as_json:
        emit_json(
            {
                "held_out": {k: v.to_json() for k, v in _by_set(result, result.held_out).items()},
                "shipped": {k: v.to_json() for k, v in _by_set(result, result.before).items()},
                "weights": {name: habit.weight for name, habit in result.habits.items()},
                "skipped": skipped,
                "out": out and str(out),
            }
        )
        return DONE
    show_refit(result, habit_models())
    if out:
        show(f"Saved {out}. To use it, add under [lint] in the settings:")
        show(b.Verbatim(f"calibration = {json.dumps(out.as_posix(), ensure_ascii=False)}"))
    else:
        show("Nothing was saved. To keep these weights, add --out FILE.")
    return DONE


def show_refit(result: refit.Refit, start: Mapping[str, HabitModel]) -> None:
    def table(scores: Sequence[float]) -> b.Table:
        rows = (
            (name, "" if auc is None else f"{auc:.3f}", _share(humans), _share(machines))
            for name, (auc, humans, machines) in _by_set(result, scores).items()
        )
        return b.Table(["Texts", "AUC", "Human, failed", "Machine, failed"], rows, numeric=[1])

    weights = (
        (habit.title, f"{start[name].weight:.1f}", f"{habit.weight:.1f}")
        for name, habit in sorted(result.habits.items(), key=lambda item: -item[1].weight)
    )
    show(
        b.Group("Refitted, on sources that were held out", table(result.held_out)),
        b.Group("Before", table(result.before)),
        b.Group("Weights", b.Table(["Habit", "Before", "Refitted"], weights, numeric=[1, 2])),
    )


def _by_set(result: refit.Refit, scores: Sequence[float]) -> dict[str, refit.Figures]:
    scored = list(zip(result.texts, scores, strict=True))
    names = dict.fromkeys(each.set for each in result.texts)
    sets = {name: refit.figures(pair for pair in scored if pair[0].set == name) for name in names}
    return sets | {_ALL: refit.figures(scored)}


def _share(rate: stats.Rate) -> str:
    return "" if rate.value is None else f"{rate.hits} of {rate.total} ({rate.value:.1%})"


def _refuse_overlap(folders: Sequence[Path]) -> None:
    for inner, outer in permutations(folders, 2):
        if inner.resolve().is_relative_to(outer.resolve()):
            raise InputError(
                f"The texts in {inner} would be read twice, since {outer} is named too. "
                "Name folders that do not overlap."
            )
