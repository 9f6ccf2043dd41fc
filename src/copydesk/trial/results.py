"""Work out a trial's results, and what to do next."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.store import write_atomic
from copydesk.text import counted
from copydesk.trial.cells import Cells
from copydesk.trial.labels import Label, load_labels
from copydesk.trial.outcomes import CellResult, Comparison, Outcomes
from copydesk.trial.preregistration import Frozen
from copydesk.trial.record import Cell, Trial
from copydesk.trial.rendering import to_html, to_markdown
from copydesk.trial.rules import Ruling, pooled


@dataclass(frozen=True)
class Results(Outcomes):
    """A trial's outcomes, as Markdown, HTML or JSON."""

    @property
    def markdown(self) -> str:
        return to_markdown(self)

    @property
    def html(self) -> str:
        return to_html(self)

    def to_json(self) -> dict[str, Any]:
        plan = self.frozen.plan
        return {
            "question": plan.question,
            **self.frozen.to_json(),
            "baseline": plan.rules.baseline,
            "threshold": float(plan.rules.limit),
            "model_labelled": self.model_labelled,
            "labels": self.provenance,
            "decisions": [comparison.to_json() for comparison in self.comparisons],
            "cells": [cell.to_json() for cell in self.cells],
            "to_label": self.to_label,
            "next": list(self.next_steps),
            "notes": list(self.notes),
        }


def decide(trial: Trial, *, deviation: str = "") -> Results:
    """Apply the frozen rules. A protocol that has changed needs its `deviation`'s reason."""
    if (before := trial.frozen()) != (frozen := trial.proposed(deviation)):
        with trial.lock("run", wait=0):
            trial.register(frozen if trial.frozen() == before else trial.proposed(deviation))
    return tally(trial, trial.frozen())


def save_results(trial: Trial, results: Results) -> tuple[Path, Path]:
    """Write the Markdown and the HTML beside the protocol."""
    paths = trial.beside("results.md"), trial.beside("results.html")
    for path, content in zip(paths, (results.markdown, results.html), strict=True):
        write_atomic(path, content)
    return paths


def tally(trial: Trial, frozen: Frozen) -> Results:
    cells, labels = Cells(trial, frozen), load_labels(trial)
    grouped: dict[tuple[int, str], list[CellResult]] = {}
    for cell, ruling in cells.rulings(labels).items():
        grouped.setdefault(cell[:2], []).append(_result(cell, ruling, cells, labels, frozen))
    found = [result for group in grouped.values() for result in group]
    entries = [entry for cell in cells.entries for entry in cells.of(cell)]
    items = (item for entry in entries for item in (*entry.items, *entry.ratings))
    asked, to_confirm = (
        sum(
            item.id not in labels
            for entry in cells.asked(labels, confirm=c)
            for item in entry.items
        )
        for c in (False, True)
    )
    return Results(
        frozen,
        tuple(Comparison(*key, tuple(group)) for key, group in grouped.items()),
        Counter(labels[item.id].by for item in items if item.id in labels),
        asked,
        tuple(_next_steps(trial, found, asked, to_confirm - asked)),
        tuple(_notes(found, frozen, trial.checks())),
    )


def _result(
    cell: Cell, ruling: Ruling, cells: Cells, labels: Mapping[str, Label], frozen: Frozen
) -> CellResult:
    plan, seeds = frozen.plan, cells.labelled(cell, labels)
    counted = cells.of(cell, list(seeds))
    behind = counted
    if ruling.rules:
        baseline = cells.baseline(cell)
        behind = counted + cells.of(baseline, list(cells.labelled(baseline, labels)))
    rated = (item.id for entry in cells.of(cell) for item in entry.ratings)
    return CellResult(
        *cell,
        post_hoc=frozen.is_post_hoc(cell.arm),
        cites=plan.arm(cell.arm).citations,
        ruling=ruling,
        seeds=tuple(seeds),
        figures=pooled(seeds.values()),
        types=Counter(d.type for entry in counted for unit in entry.defects(labels) for d in unit),
        labellers=Counter(labels[item.id].by for entry in behind for item in entry.items),
        ratings=tuple(labels[name] for name in rated if name in labels),
        runs=tuple(entry.run for entry in cells.of(cell)),
        planned=len(plan.inputs) * len(plan.seeds),
    )


def _next_steps(
    trial: Trial, cells: list[CellResult], asked: int, to_confirm: int
) -> Iterator[str]:
    run, label = trial.command("run"), trial.command("label")
    for stage, flag in ((1, ""), (2, " --stage 2")):
        if missing := sum(cell.planned - len(cell.runs) for cell in cells if cell.stage == stage):
            yield f"Write {counted(missing, 'more report')}: {run}{flag}"
    if asked:
        yield f"Label {counted(asked, 'item')}: {label}"
    if to_confirm:
        more = counted(to_confirm, "more item")
        yield f"To discard the arms that failed once, label {more}: {label} --confirm"
    rerun = {(cell.model, cell.arm) for cell in cells if cell.stage == 2}
    if any(cell.verdict == "pass" and (cell.model, cell.arm) not in rerun for cell in cells):
        yield f"Try the passing arms inside the review loop: {run} --stage 2"


def _notes(cells: list[CellResult], frozen: Frozen, checks: Mapping[str, bool]) -> Iterator[str]:
    for model in frozen.plan.models:
        if checks.get(model.name) is False:
            yield f"{model.name} did not pass `models check`."
    for cell in cells:
        counts, labelled = cell.computed.counts, cell.figures.counts
        where = f"{cell.name} with {cell.model}{' in stage 2' * (cell.stage == 2)}"
        if failures := [run.failure for run in cell.runs if run.failure]:
            yield f"{where}: {counted(len(failures), 'run')} gave no report. {failures[0]}"
        if counts.broken_quotes:
            yield f"{where}: {counted(counts.broken_quotes, 'quote')} failed the substring check."
        unseen = counts.invalid_ids + counts.unbacked - labelled.invalid_ids - labelled.unbacked
        if cell.verdict == "pass" and unseen:
            yield f"{where} passes, but breaks rule 2 in a seed that is not labelled."
