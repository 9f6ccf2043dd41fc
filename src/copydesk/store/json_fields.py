"""The routine part of a `to_json` method."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any


def json_fields(
    owner: object, names: str, /, *, places: int | None = None, **others: object
) -> dict[str, Any]:
    """The attributes in `names`, which spaces separate, and the `others`, as JSON values.

    Whatever has a `to_json` of its own is asked for it. Floats are rounded to `places`, if given.
    """
    values = {name: getattr(owner, name) for name in names.split()} | others
    return {key: _plain(value, places) for key, value in values.items()}


def _plain(value: Any, places: int | None) -> Any:
    if hasattr(value, "to_json"):
        return value.to_json()
    if isinstance(value, Mapping):
        return {key: _plain(item, places) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item, places) for item in value]
    if isinstance(value, float) and places is not None:
        return round(value, places)
    return str(value) if isinstance(value, PurePath) else value
