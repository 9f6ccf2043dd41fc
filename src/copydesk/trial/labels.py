"""A label: who gave it, what it says, how it is typed and where it is kept."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.models.options import SERVED
from copydesk.trial.key import (
    DEFECT_TYPES,
    MARK_SHORTCUTS,
    MARKS,
    RATINGS,
    SEVERITIES,
    SHORTCUTS,
    DefectType,
    Mark,
)
from copydesk.trial.record import Trial

Kind = Literal["unit", "coverage", "readability"]

_FORMAT = store.Format("trial-label", 1)
_CLEAN = ("ok", "okay", "none", "clean", "fine", "supported", "no defect", "no defects", "0", "k")
_MODEL = re.compile(rf"(?:model:\s*|(?=(?:{'|'.join(SERVED)}|cmd):|inbox$))", re.IGNORECASE)
_SEVERITY_WORDS = {"cosmetic": "1", "misleading": "2"}
_DEFECT = re.compile(r"([a-z][a-z ]*?) ?(?:severity ?)?(\d+)?")


class NoSeverity(InputError):
    """A defect was named without its severity."""


@dataclass(frozen=True)
class Labeller:
    name: str
    is_model: bool = False

    def __post_init__(self) -> None:
        if not self.name.strip():
            raise InputError("A label records who gave it. Give a name with --by.")

    @classmethod
    def named(cls, name: str) -> Labeller:
        """“model:NAME”, or a name as `--model` spells it, is a model."""
        name = " ".join(name.split())
        model = _MODEL.match(name)
        return cls(name[model.end() :], True) if model else cls(name)

    def __str__(self) -> str:
        return f"model:{self.name}" if self.is_model else self.name


@dataclass(frozen=True)
class Defect:
    type: DefectType
    severity: int

    def __post_init__(self) -> None:
        if self.type not in DEFECT_TYPES:
            raise InputError(f"“{self.type}” is not in the key. {nearest(self.type, DEFECT_TYPES)}")
        if self.severity not in SEVERITIES:
            raise InputError(f"The severity of “{self.type}” is 1, 2 or 3, not {self.severity}.")


@dataclass(frozen=True)
class Answer:
    """A unit's defects (none if it is sound), a part's mark, or a report's rating."""

    defects: tuple[Defect, ...] = ()
    mark: Mark | None = None
    rating: int | None = None

    def __post_init__(self) -> None:
        if self.mark not in (None, *MARKS) or self.rating not in (None, *RATINGS):
            raise InputError(f"Mark a part {', '.join(MARKS)}; rate a report from 1 to 5.")

    @property
    def kind(self) -> Kind:
        return "coverage" if self.mark else "readability" if self.rating else "unit"

    def __str__(self) -> str:
        defects = "; ".join(f"{each.type} {each.severity}" for each in self.defects)
        return str(self.mark or self.rating or defects or "ok")


@dataclass(frozen=True)
class Label:
    item: str
    answer: Answer
    by: Labeller
    at: str
    note: str = ""


def parse_answer(kind: Kind, typed: str, severity: str = "") -> Answer:
    """Read “ok”, “overstated 2; outdated 3”, “o2”, “gap stated” or “4”.

    `severity` serves the defects that have none of their own: one for all, or one for each.
    """
    said = _plain(typed)
    if kind == "readability":
        if said not in map(str, RATINGS):
            raise InputError(f"“{typed}” is not a rating. Give 1 (hard to read) to 5 (easy).")
        return Answer(rating=int(said))
    if kind == "coverage":
        marks: dict[str, Mark] = {**MARK_SHORTCUTS, "gap": "gap stated", **{m: m for m in MARKS}}
        if said not in marks:
            raise InputError(f"“{typed}” is not a mark. Give answered, gap stated or missed.")
        return Answer(mark=marks[said])
    levels = _listed(_plain(severity))
    if said in _CLEAN:
        if set(levels) - set(_CLEAN):
            raise InputError(f"“{typed}” has a severity. Name the defect, or clear the severity.")
        return Answer()
    named = _listed(said) or [typed]
    if len(levels) not in (0, 1, len(named)):
        raise InputError(f"“{severity}” does not fit “{typed}”. Give one severity for each defect.")
    levels = levels if len(levels) == len(named) else (levels or [""]) * len(named)
    return Answer(tuple(dict.fromkeys(map(_defect, named, levels))))


def _plain(typed: str) -> str:
    # A spreadsheet may save 2 as “2.0” or “2,00”.
    whole = re.sub(r"(?<=\d)[.,]0+\b", "", unicodedata.normalize("NFKC", typed).casefold())
    return " ".join(re.sub(r"(?<=\w)[-_]|[:=().]", " ", whole).split())


def _listed(said: str) -> list[str]:
    return [each.strip() for each in re.split(r"[,;+/]|(?<=\d) (?=\w\d|\d)", said) if each.strip()]


def _defect(said: str, severity: str) -> Defect:
    written = _DEFECT.fullmatch(said)
    name = written[1] if written else said
    types: dict[str, DefectType] = {**SHORTCUTS, **{each: each for each in DEFECT_TYPES}}
    if not written or name not in types:
        raise InputError(f"“{name}” is not in the key. {nearest(name, ('ok', *DEFECT_TYPES))}")
    severity = _SEVERITY_WORDS.get(severity, severity.partition(" ")[0])
    if written[2] and severity and written[2] != severity:
        raise InputError(f"“{said}” also has the severity {severity}. Keep one of the two.")
    if not (level := written[2] or severity):
        raise NoSeverity(f"“{types[name]}” needs a severity of 1, 2 or 3: “{types[name]} 2”.")
    if level not in map(str, SEVERITIES):
        raise InputError(f"The severity of “{types[name]}” is 1, 2 or 3, not “{level}”.")
    return Defect(types[name], int(level))


def load_labels(trial: Trial) -> dict[str, Label]:
    """Each item's latest label. A model's never replaces a person's."""
    path = trial.beside("record/labels.jsonl")
    labels: dict[str, Label] = {}
    for record in _FORMAT.records(path):
        keep(labels, store.decode(Label, record, path))
    return labels


def keep(labels: dict[str, Label], label: Label) -> None:
    earlier = labels.get(label.item)
    if not (earlier and label.by.is_model and not earlier.by.is_model):
        labels[label.item] = label


def save_labels(trial: Trial, labels: Iterable[Label]) -> None:
    with trial.lock("labels"):
        for label in labels:
            _FORMAT.append(trial.beside("record/labels.jsonl"), store.encode(label))
