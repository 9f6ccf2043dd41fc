"""The file that holds the tell score's fitted weights."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from copydesk import store
from copydesk.errors import InputError
from copydesk.lint.habits import HabitModel

_FORMAT = store.Format("lint-calibration", 1)


@dataclass(frozen=True)
class _Fitted:
    weight: float
    usual: float

    def __post_init__(self) -> None:
        if not (0 <= self.weight < math.inf and 0 <= self.usual < math.inf):
            raise ValueError("a habit's weight and usual rate must be 0 or more.")


@dataclass(frozen=True)
class _Calibration:
    habits: Mapping[str, _Fitted]
    texts: int = 0


def read_calibration(path: Path, shipped: Mapping[str, HabitModel]) -> dict[str, HabitModel]:
    """`shipped`, reweighed. A habit that is newer than the file keeps its shipped weight."""
    if not path.is_file():
        raise InputError(
            f"{path}: the settings name this as lint's calibration, but there is no such file. "
            "Make it with “copydesk refit”, or remove the setting."
        )
    fitted = store.decode(_Calibration, _FORMAT.load(path), path).habits
    return {
        name: model._replace(**vars(fitted[name])) if name in fitted else model
        for name, model in shipped.items()
    }


def check_replaceable(path: Path) -> None:
    """Refuse a path that holds anything but an earlier calibration."""
    if path.exists():
        try:
            _FORMAT.load(path)
        except InputError:
            raise InputError(
                f"{path} exists and is not a calibration that this copydesk made. "
                "Choose another name."
            ) from None


def write_calibration(path: Path, models: Mapping[str, HabitModel], texts: int) -> None:
    """Only numbers are written, so the file can be shared where the texts cannot."""
    habits = {name: {"weight": each.weight, "usual": each.usual} for name, each in models.items()}
    _FORMAT.save(path, {"texts": texts, "habits": habits})
