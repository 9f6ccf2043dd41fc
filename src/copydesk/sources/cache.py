"""What was worked out from each source, kept in the user's cache under a hash of its content."""

from __future__ import annotations

import hashlib
import io
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import copydesk
from copydesk import store

Arrays = list[NDArray[Any]]

_DAY = 86_400
_KEPT_DAYS = 90


def cached(key: bytes, count: int, compute: Callable[[], Arrays]) -> Arrays:
    """The `count` arrays stored under `key`. If they are missing or damaged, they are computed."""
    path = store.cache_folder() / "sources" / hashlib.sha256(key).hexdigest()
    with suppress(OSError, ValueError, EOFError), path.open("rb") as file:
        arrays = [np.load(file, allow_pickle=False) for _ in range(count)]
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _DAY:
                path.touch()
        return arrays
    arrays, buffer = compute(), io.BytesIO()
    for array in arrays:
        np.save(buffer, array, allow_pickle=False)
    _remove_unused(path.parent)
    with suppress(store.WriteError):
        store.write_atomic(path, buffer.getvalue())
    return arrays


@cache
def code_version() -> bytes:
    """Changes whenever this package does, so that no entry outlives the code that made it."""
    files = sorted(Path(__file__).parent.rglob("*.py"))
    code = b"".join(map(Path.read_bytes, files))
    return hashlib.sha256(copydesk.__version__.encode() + code).digest()


@cache
def _remove_unused(folder: Path) -> None:
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the sources' text.
        for entry in os.scandir(folder):
            if time.time() - entry.stat().st_mtime > _KEPT_DAYS * _DAY:
                Path(entry.path).unlink()
