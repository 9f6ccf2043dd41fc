"""A draft in progress as a document to check, and as a file again.

A Word draft is its original, then each round's suggestions as the Word writer makes them, then
what was typed. So a suggestion that moves a footnote or adds a heading loses nothing on the way.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from copydesk import store, text
from copydesk.drafts import records, suggestions
from copydesk.drafts.changes import Changes
from copydesk.drafts.records import Work
from copydesk.errors import InputError
from copydesk.revise.forms import form_of
from copydesk.text import Document
from copydesk.text.edits import file_reading_as
from copydesk.text.encoding import within_limit


def keep(project: store.Project, data: bytes) -> str:
    """Store a copy of a file, and return its digest."""
    digest = sha256(data).hexdigest()
    project.ensure_state()
    if not (path := records.stored_at(project, "files", digest, "")).exists():
        store.write_atomic(path, data)
    return digest


def suffix_of(format: str) -> str:
    return next((suffix for suffix, each in text.SUFFIXES.items() if each == format), ".txt")


def file_name(work: Work) -> str:
    """Its name, with a suffix that tells the truth about its bytes."""
    name = work.name.rpartition("/")[2].strip() or records.UNTITLED
    named = text.SUFFIXES.get(suffix := Path(name).suffix.lower())
    if named == work.format:
        return name
    return (name[: -len(suffix)] if named else name) + suffix_of(work.format)


def document_of(project: store.Project, work: Work) -> Document:
    """A Word draft has its styles, unless it holds an edit that `refusal` explains."""
    within_limit(work.source.encode(errors="replace"), work.name)
    if work.format != "docx" or not work.file:
        return text.parse(work.source, work.format, name=work.name)
    base = _accepted(project, work)
    same = base.source == work.source
    return replace(base if same else text.reparse(base, work.source), name=work.name)


def refusal(project: store.Project, work: Work) -> str:
    """Why a Word draft cannot go back into its file as it reads, or nothing if it can."""
    try:
        written = text.from_bytes(file_of(project, work), "docx").source
    except InputError as error:
        return str(error)
    for edit in Changes(work.source, written).edits[:1]:
        number = work.source.count("\n", 0, max(0, edit.span.start - 1)) + 1
        return (
            f"Word cannot hold the edit near paragraph {number} as it stands, as when two cells of "
            "a table are joined. Undo it, and make it in Word."
        )
    return ""


def file_of(project: store.Project, work: Work, *, tracked: bool = False) -> bytes:
    """In the format, encoding and line ends that it came in. `tracked` is for Word."""
    if not work.file:
        return work.source.encode(errors="replace")
    if work.format != "docx":
        return file_reading_as(_original(project, work), work.source)
    base = _tracked(project, work) if tracked else _accepted(project, work)
    return file_reading_as(replace(base, name=work.name), work.source, tracked=tracked)


def _original(project: store.Project, work: Work) -> Document:
    return _read(records.stored_at(project, "files", work.file, ""), work.format)


@lru_cache(maxsize=8)
def _read(path: Path, format: str) -> Document:
    return text.from_bytes(text.read_bytes(path), format, name="The draft")


def _accepted(project: store.Project, work: Work) -> Document:
    last = next((each for each in reversed(work.rounds) if each.taken), None)
    return suggestions.edited(project, last.id, last.taken) if last else _original(project, work)


def _tracked(project: store.Project, work: Work) -> Document:
    document = _original(project, work)
    for each in (each for each in work.rounds if each.taken):
        result = suggestions.load(project, each.id)
        typed = file_reading_as(document, result.document.source, tracked=True)
        document = text.from_bytes(typed, "docx", name=work.name)
        # Should the two ever read differently, the next retyping brings in the words.
        if (form := form_of(document)).draft.source == result.draft.source:
            data = replace(result, form=form, passages=result.suggestions).file(each.taken)
            document = text.from_bytes(data, "docx", name=work.name)
    return document
