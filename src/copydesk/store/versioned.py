"""Stored JSON that carries its kind and format version, so later releases can migrate it."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from copydesk.errors import InputError
from copydesk.store.files import append_line, write_atomic

Record = dict[str, Any]


class NewerFormat(InputError):
    """A file was written by a later release. It must never be overwritten or repaired."""


@dataclass(frozen=True)
class Format:
    """One kind of stored file. `migrations[n]` turns a record of version n into version n + 1."""

    kind: str
    version: int
    migrations: Mapping[int, Callable[[Record], Record]] = field(default_factory=dict)

    def stamp(self, record: Mapping[str, Any]) -> Record:
        return {"format": self.kind, "version": self.version, **record}

    def dumps(self, record: Mapping[str, Any]) -> str:
        return json.dumps(self.stamp(record), ensure_ascii=False, indent=1) + "\n"

    def save(self, path: Path, record: Mapping[str, Any]) -> None:
        write_atomic(path, self.dumps(record))

    def load(self, path: Path) -> Record:
        """The record, migrated to the current version, without its stamp."""
        try:
            stored = json.loads(path.read_bytes())
        except OSError as error:
            raise InputError(f"{path}: cannot be read ({error.strerror}).") from None
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"{path}: damaged ({error}). Restore it from a backup, or remove it to start again."
            ) from None
        return self.upgrade(stored, str(path))

    def append(self, path: Path, record: Mapping[str, Any]) -> None:
        append_line(path, json.dumps(self.stamp(record), ensure_ascii=False))

    def records(self, path: Path) -> Iterator[Record]:
        """Every record of a JSON Lines file, if it exists. A line torn by a crash is skipped."""
        if not path.exists():
            return
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                try:
                    stored = json.loads(line)
                except ValueError:
                    continue
                yield self.upgrade(stored, f"{path}:{number}")

    def upgrade(self, stored: object, where: str) -> Record:
        if (
            not isinstance(stored, dict)
            or stored.get("format") != self.kind
            or not isinstance(stored.get("version"), int)
        ):
            raise InputError(f"{where}: this is not a copydesk {self.kind} file. Check the path.")
        self.check(stored["version"], where)
        record = {key: value for key, value in stored.items() if key not in ("format", "version")}
        for version in range(stored["version"], self.version):
            record = self.migrations[version](record)
        return record

    def check(self, version: int, where: str) -> None:
        """Refuse a version that this release cannot open."""
        if version > self.version:
            raise NewerFormat(
                f"{where}: {self.kind} format {version} is newer than this copydesk reads "
                f"({self.version}). Upgrade copydesk."
            )
        if version < self.version and version not in self.migrations:
            raise InputError(
                f"{where}: there is no {self.kind} format {version}. Restore the file."
            )
