"""Which judges have failed calibration in this project."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from copydesk.store import Format, Project

_CALIBRATIONS = Format("facts-calibration", 1)


def record(result: Mapping[str, Any], project: Project) -> None:
    project.ensure_state()
    time = datetime.now(UTC).isoformat(timespec="seconds")
    _CALIBRATIONS.append(_path(project), {"time": time, **result})


def is_unreliable(model: str, project: Project) -> bool:
    """Whether it failed its latest calibration. One that was never tried has not."""
    runs = [each for each in _CALIBRATIONS.records(_path(project)) if each.get("judge") == model]
    return bool(runs) and not runs[-1].get("passed")


def warning(model: str) -> str:
    return (
        f"The judge {model} is unreliable: it failed `copydesk facts calibrate`. "
        "It can refuse a rewrite but clear nothing, and it may miss changes. Use a stronger model."
    )


def _path(project: Project) -> Path:
    return project.state / "facts" / "calibrations.jsonl"
