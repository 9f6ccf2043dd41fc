"""Each file's last result, so that an unchanged file is not checked twice.

The cache is the user's and not the project's, since a project may come from a stranger. Anything
that goes wrong with it only means that files are checked again.
"""

from __future__ import annotations

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import cache
from importlib.util import source_hash
from pathlib import Path
from typing import Any

from copydesk import __version__, store, text
from copydesk.errors import InputError
from copydesk.lint.linter import Linter
from copydesk.lint.results import FileResult, Task

_KEPT_SECONDS = 30 * 24 * 3600
_SCHEMA = """
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS results (path BLOB PRIMARY KEY, key TEXT, record TEXT, saved REAL);
    CREATE INDEX IF NOT EXISTS by_age ON results (saved);
"""


def digest(*parts: str | bytes) -> str:
    """By the hash that Python checks its own bytecode with, since `hashlib` is slow to load."""
    data = (p if isinstance(p, bytes) else p.encode("utf-8", "backslashreplace") for p in parts)
    return b"".join(map(source_hash, data)).hex()


def fingerprint(linter: Linter) -> str:
    """Changes with anything that could change a result, apart from the file itself."""
    return digest(
        _program(),
        repr(linter.settings),
        repr(linter.habits),
        *(repr(rule) for rule in linter.known_rules if rule.origin or rule.family == "grammar"),
        repr(linter.idiolect.markers if linter.idiolect else None),
        *(sample.source for sample in (linter.voice.samples if linter.voice else ())),
    )


@cache
def _program() -> str:
    """The version; and the built-in rules and the code, which change within one in a checkout."""
    package = Path(__file__).parent.parent
    stamps = [
        (file.name, (stat := file.stat()).st_size, stat.st_mtime_ns)
        for folder in (
            "lint",
            "lint/data",
            "lint/data/rules",
            "lint/detectors",
            "lint/vale",
            "text",
            "text/readers",
        )
        for file in os.scandir(package / folder)
        if file.is_file()
    ]
    return f"{__version__} {sorted(stamps)}"


def through_cache(
    tasks: Sequence[Task],
    linter_in: Callable[[Path], Linter],
    how: str,
    compute: Callable[[Sequence[Task]], Iterator[FileResult]],
) -> Iterator[FileResult]:
    """A result for each task, in order. `compute` is given those that the cache lacks.

    `how` holds the choices, apart from the linter's, that could change a result.
    """
    linters = {linter_in(task.path.parent) for task in tasks}
    prints = {linter: fingerprint(linter) for linter in linters}

    def key_of(task: Task) -> str:
        with suppress(InputError):
            if task.size:
                earlier = b"same" if task.earlier is None else b"was " + task.earlier
                linter = linter_in(task.path.parent)
                return digest(
                    prints[linter], f"{task.path} {how}", earlier, text.read_bytes(task.path)
                )
        return ""

    with closing(ResultCache()) as results:
        stamps = {task.path: _stamp(task.path) for task in tasks}
        keys = [key_of(task) for task in tasks]
        records = [results.get(task.path, key) for task, key in zip(tasks, keys, strict=True)]
        fresh = compute([task for task, record in zip(tasks, records, strict=True) if not record])
        for task, key, record in zip(tasks, keys, records, strict=True):
            if record:
                yield FileResult(record, task.named, cached=True)
                continue
            result = next(fresh)
            # A file that was saved meanwhile may not be the one that was checked.
            if key and result.status != "error" and stamps[task.path] == _stamp(task.path):
                results.put(task.path, key, result.record)
            yield result


def _name(path: Path) -> bytes:
    return os.fsencode(os.path.abspath(path))  # noqa: PTH100 (several times faster)


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return ()


class ResultCache:
    def __init__(self) -> None:
        self._file = store.cache_folder() / "lint-results-1.sqlite"
        self._fresh: list[tuple[bytes, str, str, float]] = []
        self._database: sqlite3.Connection | None = None
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            # Results quote the user's drafts, so no one else may read them.
            self._file.touch(mode=0o600)
            self._database = sqlite3.connect(self._file, timeout=1)
            self._database.executescript(_SCHEMA)
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)

    def get(self, path: Path, key: str) -> dict[str, Any] | None:
        if self._database is None:
            return None
        try:
            row = self._database.execute(
                "SELECT record FROM results WHERE path = ? AND key = ?",
                (_name(path), key),
            ).fetchone()
            return dict(json.loads(row[0])) if row else None
        except (sqlite3.Error, ValueError, TypeError) as error:
            self._give_up(error)
            return None

    def put(self, path: Path, key: str, record: dict[str, Any]) -> None:
        self._fresh.append((_name(path), key, json.dumps(record), time.time()))

    def close(self) -> None:
        """Save what was put, in one transaction, and forget what is a month old."""
        if database := self._database:
            with suppress(sqlite3.Error), database:
                database.executemany("REPLACE INTO results VALUES (?, ?, ?, ?)", self._fresh)
                database.execute(
                    "DELETE FROM results WHERE saved < ?", (time.time() - _KEPT_SECONDS,)
                )
            database.close()

    def _give_up(self, error: Exception) -> None:
        if self._database:
            self._database.close()
        self._database = None
        # A busy or read-only cache is left alone; a damaged one is started afresh next time.
        if not isinstance(error, OSError | sqlite3.OperationalError):
            with suppress(OSError):
                self._file.unlink()
