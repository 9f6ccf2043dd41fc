"""The reports of each model and arm, joined to their items and labels."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from copydesk.trial.items import Item, part_items, parts_of, rating_items, unit_items
from copydesk.trial.labels import Defect, Label
from copydesk.trial.measures import Unit
from copydesk.trial.preregistration import Frozen
from copydesk.trial.record import Cell, Run, Trial, jobs
from copydesk.trial.rules import Figures, Ruling, pooled, rule_on


@dataclass(frozen=True)
class ReportToLabel:
    """One report, and what there is to label in it."""

    run: Run
    units: tuple[Item, ...]
    parts: tuple[Item, ...]
    ratings: tuple[Item, ...]
    part_count: int

    @property
    def items(self) -> tuple[Item, ...]:
        """Those that the decision needs."""
        return self.units + self.parts

    def defects(self, labels: Mapping[str, Label]) -> Iterator[tuple[Defect, ...]]:
        """The defects of each unit that counts."""
        for unit, item in zip(self.run.measured.units, self.units, strict=True):
            if (found := _counted(unit, labels[item.id])) or not unit.excerpt:
                yield found

    def figures(self, labels: Mapping[str, Label]) -> Figures:
        units = list(self.defects(labels))
        return Figures(
            reports=int(not self.run.failure),
            units=len(units),
            defective=sum(map(bool, units)),
            defects=sum(map(len, units)),
            severe=sum(defect.severity == 3 for unit in units for defect in unit),
            parts=self.part_count,
            covered=sum(labels[item.id].answer.mark != "missed" for item in self.parts),
            counts=self.run.measured.counts,
        )


def _counted(unit: Unit, label: Label) -> tuple[Defect, ...]:
    """Citations that code lent to a unit are not the model's mistake."""
    return tuple(d for d in label.answer.defects if unit.cited or d.type != "wrong citation")


class Cells:
    """Every cell of the plan as it now stands. A report from an older plan is left out."""

    def __init__(self, trial: Trial, frozen: Frozen) -> None:
        self.plan = plan = frozen.plan
        self.entries: dict[Cell, dict[int, list[ReportToLabel]]] = {}
        runs = trial.runs()
        second = {(run.model, run.arm) for run in runs.values() if run.stage == 2}
        for stage, model in ((stage, model) for stage in (1, 2) for model in plan.models):
            names = {
                arm.name for arm in plan.arms if stage == 1 or (model.name, arm.name) in second
            }
            names |= {plan.rules.baseline} if names else set()
            for job in jobs(plan, stage, model, [arm for arm in plan.arms if arm.name in names]):
                found = self.entries.setdefault(job.cell, {}).setdefault(job.seed, [])
                if run := runs.get(job.id):
                    units, parts, ratings = (
                        tuple(items(run, job.evidence, frozen.salt))
                        for items in (unit_items, part_items, rating_items)
                    )
                    found.append(
                        ReportToLabel(run, units, parts, ratings, len(parts_of(job.evidence)))
                    )

    def of(self, cell: Cell, seeds: Sequence[int] | None = None) -> list[ReportToLabel]:
        chosen = self.plan.seeds if seeds is None else seeds
        return [entry for seed in chosen for entry in self.entries[cell][seed]]

    def baseline(self, cell: Cell) -> Cell:
        return cell._replace(arm=self.plan.rules.baseline)

    def labelled(self, cell: Cell, labels: Mapping[str, Label]) -> dict[int, Figures]:
        """The figures of each seed that has all its reports, and all their labels."""
        return {
            seed: pooled(entry.figures(labels) for entry in entries)
            for seed, entries in self.entries[cell].items()
            if len(entries) == len(self.plan.inputs)
            and all(item.id in labels for entry in entries for item in entry.items)
        }

    def rulings(self, labels: Mapping[str, Label]) -> dict[Cell, Ruling]:
        plan = self.plan
        figures = {cell: self.labelled(cell, labels) for cell in self.entries}
        return {
            cell: Ruling("baseline", "The other arms are held to it.")
            if cell == self.baseline(cell)
            else rule_on(own, figures[self.baseline(cell)], plan.seeds, plan.rules.limit)
            for cell, own in figures.items()
        }

    def asked(self, labels: Mapping[str, Label], *, confirm: bool = False) -> list[ReportToLabel]:
        """The reports to label: the first seed, and once that is done, what the rules want."""
        first = [entry for cell in self.entries for entry in self.of(cell, self.plan.seeds[:1])]
        if any(item.id not in labels for entry in first for item in entry.items):
            return first
        later = {
            entry.run.id: entry
            for cell, ruling in self.rulings(labels).items()
            for each in (cell, self.baseline(cell))
            for entry in self.of(each, (*ruling.wanted, *(ruling.confirming if confirm else ())))
        }
        return list(({entry.run.id: entry for entry in first} | later).values())
