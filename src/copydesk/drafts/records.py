"""What is stored of a draft in progress."""

from __future__ import annotations

import re
import secrets
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from copydesk import store
from copydesk.errors import InputError

UNTITLED = "untitled.md"

_ID = re.compile(r"[0-9a-f]{8,64}")
_PASTED = re.compile(r"pasted-[0-9a-f]{8}")
_LINE_END = re.compile(r"\r\n?")


@dataclass(frozen=True)
class Round:
    """One set of suggestions, and what the author did with each."""

    id: str
    taken: tuple[int, ...] = ()
    left: tuple[int, ...] = ()


@dataclass(frozen=True)
class Dismissal:
    """A note that the author hid. Its place counts UTF-16 units: only the editor reads it."""

    rule: str
    start: int
    end: int


@dataclass(frozen=True)
class Work:
    """All that the author can change and undo."""

    source: str = ""
    """With LF line ends, whatever the file has."""
    name: str = UNTITLED
    format: str = "markdown"
    file: str = ""
    """The digest of the file that it was opened from, of which a copy is kept."""
    rounds: tuple[Round, ...] = ()
    """In order. Only the last can have suggestions that are still open."""
    dismissed: tuple[Dismissal, ...] = ()
    flags: tuple[str, ...] = ()
    """The critic's flags that were dismissed here, so that they can be brought back."""


@dataclass(frozen=True)
class StoredDraft:
    key: str
    """Its path from the project's root, or an id from `new_key` if it has no file there."""
    work: Work = field(default_factory=Work)
    revision: int = 0
    writer: str = ""
    """The editor that made this revision."""
    time: str = ""
    on_disk: str = ""
    """The digest of the project's file when it was last read or saved."""
    saved: str = ""
    """The text of that file."""

    @property
    def is_pasted(self) -> bool:
        return is_pasted(self.key)

    @property
    def is_unsaved(self) -> bool:
        return self.work.source != self.saved


@dataclass(frozen=True)
class Version:
    id: str
    time: str
    label: str
    words: int


def new_key() -> str:
    return f"pasted-{secrets.token_hex(4)}"


def is_pasted(key: str) -> bool:
    return bool(_PASTED.fullmatch(key))


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


def as_typed(source: str) -> str:
    """An editor knows only LF."""
    return _LINE_END.sub("\n", source)


def folder_of(project: store.Project) -> Path:
    return project.state / "drafts"


def stored_at(project: store.Project, kind: str, id: str, suffix: str = ".json") -> Path:
    """Where a thing is kept. Ids come from requests, so none may spell a path."""
    if not _ID.fullmatch(id):
        raise InputError("Nothing is kept under that name. Reload the page.")
    return project.inside(folder_of(project) / kind / f"{id}{suffix}")
