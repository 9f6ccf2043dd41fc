"""Open, keep and save a project's drafts. Nothing here overwrites what it has not read."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from hashlib import sha256
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from copydesk import store, text
from copydesk.drafts import files, records, results
from copydesk.drafts.records import StoredDraft, Version, Work, as_typed, is_pasted
from copydesk.edit.saving import check_output
from copydesk.errors import InputError
from copydesk.workspace import Workspace
from copydesk.workspace.confined import file_inside

_DRAFT = store.Format("draft", 1)
_VERSIONS = store.Format("draft-versions", 1)
_VERSION = store.Format("draft-version", 1)

_BETWEEN_VERSIONS = timedelta(minutes=10)
_LARGE_CHANGE = 400
"""Characters. The text is kept as a version before so many are replaced at once."""


class Conflict(InputError):
    """Another editor has changed the draft since this one read it."""


class Drafts:
    def __init__(self, project: store.Project) -> None:
        self.project = project

    def documents(self) -> list[str]:
        """The project's own files that can be opened, by their keys."""
        root = self.project.root.resolve()
        found = Workspace(root, project=self.project).find_drafts()[0]
        inside = (each for each in found if each.resolve().is_relative_to(root))
        return sorted({self.project.name_of(each) for each in inside}, key=str.casefold)

    def in_progress(self) -> list[StoredDraft]:
        """The latest first."""
        paths = (records.folder_of(self.project) / "current").glob("*.json")
        return sorted(map(_load, paths), key=lambda each: each.time, reverse=True)

    def key_of(self, name: str, source: str) -> str | None:
        """The one project file with this name and text. A browser gives no upload's path."""
        named = (key for key in self.documents() if Path(key).name == name)
        same = [key for key in named if as_typed(text.read(self.path(key)).source) == source]
        return same[0] if len(same) == 1 else None

    def path(self, key: str) -> Path:
        return self.project.inside(key)

    def open(self, key: str) -> StoredDraft:
        """The draft as it was left. With no unsaved work, it follows its file."""
        if is_pasted(key):
            return self._stored(key) or StoredDraft(key)
        key = self.project.name_of(self.path(key))
        with self._lock():
            stored = self._stored(key)
            if stored and (stored.is_unsaved or not self.path(key).exists()):
                return stored
            return stored if stored and not self.changed_on_disk(stored) else self._read(key)

    def reread(self, key: str) -> StoredDraft:
        """Take the file as it now is. The work so far stays among the versions."""
        with self._lock():
            return self._read(key)

    def changed_on_disk(self, draft: StoredDraft) -> bool:
        if draft.is_pasted or not (path := self.path(draft.key)).exists():
            return False
        return sha256(text.read_bytes(path)).hexdigest() != draft.on_disk

    def add(self, name: str, data: bytes) -> StoredDraft:
        """A file from elsewhere as a new draft, unless it is one of the project's own."""
        work = self._work_from(name, data)
        if key := self.key_of(name, work.source):
            return self.open(key)
        with self._lock():
            return self._put(StoredDraft(records.new_key(), work), "Opened")

    def keep(self, key: str, work: Work, revision: int, writer: str) -> StoredDraft:
        """Store what the editor `writer` has made of `revision`.

        If another editor got there first, `work` becomes a version and `Conflict` is raised.
        """
        with self._lock():
            old = self._stored(key) or (StoredDraft(key) if is_pasted(key) else self._read(key))
            if old.work == work:
                return old
            overtaken = old.revision != revision
            if overtaken and not (writer and old.writer == writer):
                self._add_version(key, work, "Typed in a tab that was out of date")
                raise Conflict("This draft was changed in another tab, or its file was.")
            if old.writer != writer or self._is_due(old, work):
                self._add_version(key, old.work, "While editing")
            return self._put(replace(old, work=work, writer=writer))

    def save(self, key: str, to: str = "") -> StoredDraft:
        """Write the draft to its file, or `to` a new one, whose draft it then becomes."""
        with self._lock():
            draft = self._stored(key)
            if draft is None or (draft.is_pasted and not to):
                raise InputError("Write something, then give a file name to save it under.")
            path = self._new_file(to, draft.work) if to else self._own_file(draft)
            data = files.file_of(self.project, draft.work)
            check_output(files.document_of(self.project, draft.work), path)
            store.write_atomic(path, data)
            name = self.project.name_of(path)
            work = replace(draft.work, name=name)
            saved = StoredDraft(name, work, draft.revision, draft.writer, saved=work.source)
            if name != key:
                self._hand_over(draft, name)
            return self._put(replace(saved, on_disk=sha256(data).hexdigest()), "Saved")

    def remove(self, key: str) -> None:
        """Forget the work on a draft, and its versions. A project's file is never touched."""
        with self._lock():
            for each in self.versions(key):
                records.stored_at(self.project, "versions", each.id).unlink(missing_ok=True)
            self._list(key).unlink(missing_ok=True)
            self._record(key).unlink(missing_ok=True)

    def versions(self, key: str) -> list[Version]:
        """The latest first."""
        path = self._list(key)
        return [store.decode(Version, each, path) for each in _VERSIONS.records(path)][::-1]

    def version(self, id: str) -> Work:
        path = records.stored_at(self.project, "versions", id)
        return store.decode(Work, _VERSION.load(path)["work"], path)

    def bring_back(self, key: str, id: str) -> Work:
        """An earlier version to go on from. The present text becomes a version first."""
        with self._lock():
            if present := self._stored(key):
                self._add_version(key, present.work, "Before a version was brought back")
        return self.version(id)

    def _read(self, key: str) -> StoredDraft:
        work = self._work_from(key, text.read_bytes(file_inside(self.project, key)))
        if old := self._stored(key):
            self._add_version(key, old.work, "Before the file was read again")
        revision = old.revision if old else 0
        draft = StoredDraft(key, work, revision, on_disk=work.file, saved=work.source)
        return self._put(draft, "Read from the file")

    def _work_from(self, name: str, data: bytes) -> Work:
        document = text.from_bytes(data, text.format_of(Path(name)), name=name)
        return Work(
            as_typed(document.source), name, document.format, files.keep(self.project, data)
        )

    def _own_file(self, draft: StoredDraft) -> Path:
        if self.changed_on_disk(draft):
            raise InputError(
                f"{draft.key} has changed on disk, so it was left alone. "
                "Save your text under another name, or load the file."
            )
        return self._document_path(draft.key, draft.work)

    def _new_file(self, to: str, work: Work) -> Path:
        path = self._document_path(to, work)
        if os.path.lexists(path):
            raise InputError(f"{to} exists already, and was left alone. Choose another name.")
        if old := self._stored(key := self.project.name_of(path)):
            self._add_version(key, old.work, "Before its file was removed")
        return path

    def _document_path(self, name: str, work: Work) -> Path:
        """Only a document may be written, so that a draft cannot become settings or a hook."""
        path = self.path(name)
        if any(part.startswith(".") for part in Path(self.project.name_of(path)).parts):
            raise InputError(f"{name} is hidden, or in a hidden folder. Choose another name.")
        if text.SUFFIXES.get(path.suffix.lower()) != work.format:
            suffix = files.suffix_of(work.format)
            raise InputError(f"{name} does not name this draft's format. End it with {suffix}.")
        return path

    def _hand_over(self, draft: StoredDraft, key: str) -> None:
        """A pasted draft that gets a file takes its versions and results along."""
        if not draft.is_pasted:
            return
        for each in reversed(self.versions(draft.key)):
            _VERSIONS.append(self._list(key), store.encode(each))
        results.hand_over(self.project, draft.key, key)
        self._list(draft.key).unlink(missing_ok=True)
        self._record(draft.key).unlink()

    def _is_due(self, old: StoredDraft, work: Work) -> bool:
        was, now = old.work.source, work.source
        replaced = len(was) - Prefix.similarity(was, now) - Postfix.similarity(was, now)
        if replaced > min(_LARGE_CHANGE, len(was) // 2):
            return True
        last = next(iter(self.versions(old.key)), None)
        since = datetime.fromisoformat(records.now()) - _BETWEEN_VERSIONS
        return last is None or datetime.fromisoformat(last.time) < since

    def _add_version(self, key: str, work: Work, label: str) -> None:
        last = next(iter(self.versions(key)), None)
        if not work.source or (last and self.version(last.id).source == work.source):
            return
        version = Version(records.new_id(), records.now(), label, self._words(work))
        _VERSION.save(
            records.stored_at(self.project, "versions", version.id), {"work": store.encode(work)}
        )
        _VERSIONS.append(self._list(key), store.encode(version))

    def _words(self, work: Work) -> int:
        """As the desk counts them. A text that cannot be read is kept all the same."""
        try:
            return files.document_of(self.project, work).word_count
        except InputError:
            return len(text.words(work.source))

    def _put(self, draft: StoredDraft, label: str = "") -> StoredDraft:
        draft = replace(draft, revision=draft.revision + 1, time=records.now())
        _DRAFT.save(self._record(draft.key), store.encode(draft))
        if label:
            self._add_version(draft.key, draft.work, label)
        return draft

    def _stored(self, key: str) -> StoredDraft | None:
        return _load(path) if (path := self._record(key)).exists() else None

    def _record(self, key: str, suffix: str = ".json") -> Path:
        digest = sha256(key.encode(errors="replace")).hexdigest()[:24]
        return records.stored_at(self.project, "current", digest, suffix)

    def _list(self, key: str) -> Path:
        return self._record(key, ".versions.jsonl")

    @contextmanager
    def _lock(self) -> Iterator[None]:
        self.project.ensure_state()
        with store.locked(records.folder_of(self.project) / ".lock"):
            yield


def _load(path: Path) -> StoredDraft:
    return store.decode(StoredDraft, _DRAFT.load(path), path)
