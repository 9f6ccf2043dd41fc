"""Keep what is slow to load until a file that it was loaded from changes."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from copydesk.errors import InputError

T = TypeVar("T")


def reused(key: Hashable, load: Callable[[], T]) -> T:
    """What `load` gave the last time for this key. Threads that ask at once wait for one load.

    A refusal is kept too: an editor asks every second, and vetting a slow rule takes as long.
    """
    lock, kept = _slot(key)
    with lock:
        if not kept:
            try:
                kept.append(load())
            except InputError as error:
                kept.append(error)
    result: T | InputError = kept[0]
    if isinstance(result, InputError):
        raise result.with_traceback(None)
    return result


def versions(paths: Iterable[Path | None]) -> Hashable:
    """A value that changes when any of these files does, or anything in these folders."""
    found: list[object] = []
    for path in filter(None, paths):
        found.append(path.absolute())
        with suppress(OSError):  # The loader says what is wrong with a missing file.
            found.append(_version(path))
            for each in sorted(path.rglob("*")):
                with suppress(OSError):
                    found.append((each, _version(each)))
    return tuple(found)


def _version(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@lru_cache(maxsize=32)
def _slot(_key: Hashable) -> tuple[threading.Lock, list[Any]]:
    return threading.Lock(), []
