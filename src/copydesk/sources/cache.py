"""What was worked out from each source, kept in the user's cache under a hash of its content."""

from __future__ import annotations

import hashlib
import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import copydesk
from copydesk import store
from copydesk.sources.texts import source_bytes

_DAY = 86_400
_KEPT_DAYS = 90
_SETTLED_SECONDS = 3
"""Some file systems keep times to two seconds, so a file this new may change with no sign."""


def cached(key: bytes, compute: Callable[[], list[bytes]]) -> list[bytes]:
    """The parts stored under `key`. If they are missing or cut short, they are computed."""
    path = store.cache_folder() / "sources" / hashlib.sha256(key).hexdigest()
    with suppress(OSError, ValueError, TypeError), path.open("rb") as file:
        sizes, status = json.loads(file.readline()), os.fstat(file.fileno())
        if sum(sizes) == status.st_size - file.tell():
            if time.time() - status.st_mtime > _DAY:
                with suppress(OSError):
                    path.touch()
            return [file.read(size) for size in sizes]
    parts = compute()
    _remove_unused(path.parent)
    with suppress(store.WriteError):
        store.write_atomic(path, b"".join([b"%a\n" % list(map(len, parts)), *parts]))
    return parts


def content_hash(path: Path) -> bytes:
    """A file is read again only if its size or times have changed."""

    def compute() -> list[bytes]:
        return [hashlib.sha256(source_bytes(path)).digest()]

    with suppress(OSError):
        found = path.stat()
        if time.time() - max(found.st_mtime, found.st_ctime) > _SETTLED_SECONDS:
            signs = found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
            return cached(b"%a" % [str(path.absolute()), *signs], compute)[0]
    return compute()[0]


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
