"""Blind labelling, one item at a time: what is next, recording a label, and progress."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal

from copydesk.errors import InputError
from copydesk.trial.cells import Cells, ReportToLabel
from copydesk.trial.items import Item, blind
from copydesk.trial.key import Key
from copydesk.trial.labels import (
    Answer,
    Label,
    Labeller,
    keep,
    load_labels,
    parse_answer,
    save_labels,
)
from copydesk.trial.preregistration import now
from copydesk.trial.record import Trial

Scope = Literal["asked", "confirm", "all", "readability"]
"""What the rules ask for; that and the second runs that discards need; every seed; or ratings."""


@dataclass(frozen=True)
class Standing:
    """How far labelling has come. The total grows if the first seed leaves an arm in doubt."""

    done: int
    total: int

    @property
    def left(self) -> int:
        return self.total - self.done

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "left": self.left}


class Labelling:
    """A trial's items and labels as they stood when this was made, with its own labels since."""

    def __init__(self, trial: Trial, scope: Scope = "asked") -> None:
        frozen = trial.frozen()
        self.trial, self.scope = trial, scope
        self.key: Key = frozen.plan.key
        self.labels = load_labels(trial)
        self._salt, self._cells = frozen.salt, Cells(trial, frozen)
        self._entries = [entry for cell in self._cells.entries for entry in self._cells.of(cell)]
        self._items = {i.id: i for entry in self._entries for i in (*entry.items, *entry.ratings)}

    def items(self) -> list[Item]:
        """Every item in scope, labelled or not. They are shuffled, but those of one input stay
        together so that its evidence is read once; its units come before its whole reports."""
        placed = (
            ((blind(self._salt, entry.run.input), item.kind != "unit", item.id), item)
            for entry in self._in_scope()
            for item in (entry.ratings if self.scope == "readability" else entry.items)
        )
        return [item for _, item in sorted(placed, key=lambda pair: pair[0])]

    def pending(self) -> list[Item]:
        return [item for item in self.items() if item.id not in self.labels]

    def progress(self) -> Standing:
        rating = self.scope == "readability"
        done = sum(
            (item.kind == "readability") == rating and name in self.labels
            for name, item in self._items.items()
        )
        return Standing(done, done + len(self.pending()))

    def item(self, name: str) -> Item:
        if (found := self._items.get(name.strip().lower())) is None:
            raise InputError(f"This trial has no item “{name}”. Check that the id is unchanged.")
        return found

    def record(self, name: str, answer: Answer | str, by: Labeller, note: str = "") -> Label:
        """Save one label at once. A later one replaces it, unless a model's meets a person's."""
        label = self.checked(name, answer, by, note)
        self.save([label])
        return label

    def checked(self, name: str, answer: Answer | str, by: Labeller, note: str = "") -> Label:
        """The label that `record` would save."""
        item = self.item(name)
        given = parse_answer(item.kind, answer) if isinstance(answer, str) else answer
        if given.kind != item.kind:
            raise InputError(f"“{given}” does not fit {item.id}, which is a {item.kind} item.")
        return Label(item.id, given, by, now(), note.strip())

    def save(self, labels: Iterable[Label]) -> None:
        new = list(labels)
        save_labels(self.trial, new)
        for label in new:
            keep(self.labels, label)

    def _in_scope(self) -> list[ReportToLabel]:
        if self.scope == "all":
            return self._entries
        if self.scope == "readability":
            return [e for e in self._entries if e.run.seed == self._cells.plan.seeds[0]]
        return self._cells.asked(self.labels, confirm=self.scope == "confirm")
