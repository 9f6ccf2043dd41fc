"""Where an edited file goes. No file of the user's is lost to it."""

from __future__ import annotations

import os
from hashlib import sha256
from pathlib import Path

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.store.files import names_beside
from copydesk.text import Document

_WRITTEN = store.Format("edit-output", 1)


def check_output(document: Document, path: Path) -> None:
    """Refuse a path that could not take the edit. Call it before any call is paid for."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file.")
    nearest = next(each for each in path.absolute().parents if each.exists())
    if not nearest.is_dir() or not os.access(path if path.exists() else nearest, os.W_OK):
        raise InputError(f"{path} cannot be written to. Make it writable, or name another file.")
    named = text.SUFFIXES.get(path.suffix.lower())
    if named and (named == "docx") != (document.format == "docx"):
        kind = "a Word file" if document.format == "docx" else "not a Word file"
        raise InputError(
            f"The edit has the draft's format, and is {kind}. Give {path} another suffix."
        )


def save_beside(draft: Path, data: bytes, project: store.Project) -> Path:
    """Write NAME.edited.EXT, numbered if that is taken by anything but an untouched edit."""
    log = project.state / "edits.jsonl"
    ours = {record["sha256"] for record in _WRITTEN.records(log)} | {sha256(data).hexdigest()}
    for path in names_beside(draft, "edited"):
        if not os.path.lexists(path) or (path.is_file() and _digest(path) in ours):
            break
    store.write_atomic(path, data)
    if project.keeps_state:
        _WRITTEN.append(log, {"sha256": _digest(path)})
    return path


def save_in_place(document: Document, original: bytes, data: bytes) -> Path:
    """Replace the draft, unless it is no longer `original`."""
    assert document.path is not None
    if text.read_bytes(document.path) != original:
        raise InputError(
            f"{document.name} changed while it was being edited, so it was left alone. "
            "Run the command again."
        )
    if data != original:
        store.write_atomic(document.path, data)
    return document.path


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
