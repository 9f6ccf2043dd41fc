"""Labelling in a spreadsheet: items out, labels back in."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from copydesk.errors import InputError
from copydesk.store.sheets import Row, read_sheet, write_sheet
from copydesk.trial.items import Item
from copydesk.trial.key import DEFECT_TYPES, MARKS
from copydesk.trial.labelling import Labelling
from copydesk.trial.labels import Label, Labeller, parse_answer

HEADER = (
    *("id", "kind", "question", "part", "answer", "context", "text", "cites"),
    *("label", "severity", "note", "by", "evidence", "choices"),
)
_CHOICES = {
    "unit": f"ok, or with a severity of 1 to 3: {', '.join(DEFECT_TYPES)}",
    "coverage": ", ".join(MARKS),
    "readability": "1 (hard to read) to 5 (easy)",
}
_MOST_ERRORS = 10


@dataclass(frozen=True)
class Imported:
    saved: int
    unchanged: int
    blank: int

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def export_sheet(labelling: Labelling, path: Path) -> int:
    """Write the unlabelled items, and count them. Labels not yet imported are never overwritten."""
    if path.is_file() and path.stat().st_size and not _is_spent(labelling, path):
        raise InputError(
            f"{path} exists, and is not a sheet whose labels have all been imported. "
            "Import it first, or name another file."
        )
    items = labelling.pending()
    write_sheet(path, HEADER, map(_row, items))
    return len(items)


def _row(item: Item) -> list[str]:
    cites = "".join(f"[{number}]" for number in item.cites)
    shown = [item.id, item.kind, item.question, item.part, item.answer, item.context, item.text]
    return [*shown, cites, "", "", "", "", "\n".join(item.quotes), _CHOICES[item.kind]]


def _is_spent(labelling: Labelling, path: Path) -> bool:
    try:
        labels, _ = _read(labelling, path, Labeller("anyone"))
    except InputError:
        return False
    known = labelling.labels
    return all(new.item in known and known[new.item].answer == new.answer for new in labels)


def import_sheet(labelling: Labelling, path: Path, by: Labeller) -> Imported:
    """Save a sheet's labels: all of them, or none if a row is at fault.

    `by` gave those whose “by” cell is empty. If it is a model, they are all a model's.
    """
    labels, blank = _read(labelling, path, by)
    known = labelling.labels
    new = [label for label in labels if _content(label) != _content(known.get(label.item))]
    labelling.save(new)
    return Imported(len(new), len(labels) - len(new), blank)


def _content(label: Label | None) -> object:
    return label and (label.answer, label.by, label.note)


def _read(labelling: Labelling, path: Path, by: Labeller) -> tuple[list[Label], int]:
    labels: dict[str, Label] = {}
    errors, blank = [], 0
    for row in read_sheet(path, ("id", "label")):
        if not (row.cells["label"] or row.cells.get("severity")):
            blank += 1
            continue
        try:
            label = _label(labelling, row, by)
            if labels.setdefault(label.item, label).answer != label.answer:
                raise InputError("an earlier row gives this item another label. Keep one.")
        except InputError as error:
            errors.append(f"{path}:{row.line}: {error}")
    if errors:
        more = [f"… and {len(errors) - _MOST_ERRORS} more."] * (len(errors) > _MOST_ERRORS)
        raise InputError("\n".join([*errors[:_MOST_ERRORS], *more, "Nothing was imported."]))
    return list(labels.values()), blank


def _label(labelling: Labelling, row: Row, by: Labeller) -> Label:
    cells = row.cells
    item = labelling.item(cells["id"])
    if not cells["label"]:
        raise InputError("this row has a severity but no label. Name the defect.")
    answer = parse_answer(item.kind, cells["label"], cells.get("severity", ""))
    if cells.get("by"):
        named = Labeller.named(cells["by"])
        by = Labeller(named.name, named.is_model or by.is_model)
    return labelling.checked(item.id, answer, by, cells.get("note", ""))
