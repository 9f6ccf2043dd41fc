"""The edit log: every change as an edit of the original, however many passes made it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from copydesk.critic.paragraphs import fingerprint
from copydesk.errors import InputError
from copydesk.store import Format, decode, parse_json
from copydesk.text import Document, Edit, Span, apply_edits, read_text

LOG = Format("vernacular-log", 1)


class Change(NamedTuple):
    edit: Edit
    """Its span is in the original, and overlaps no other change's."""
    markers: tuple[str, ...]
    """The marker that it moves; several where one pass edited what another had written."""


def compose(
    changes: Sequence[Change], current: str, edits: Iterable[Edit], marker: str
) -> tuple[Change, ...]:
    """`changes` made `current` from the original. Add `edits`, whose spans are in `current`."""
    pieces: list[tuple[Span, Change | Edit]] = [(edit.span, edit) for edit in edits]
    shift = 0
    for change in changes:
        start = change.edit.span.start + shift
        pieces.append((Span(start, start + len(change.edit.replacement)), change))
        shift += _growth(change.edit)
    composed = []
    shift = 0
    for span, members in _touching(pieces):
        old = [each for each in members if isinstance(each, Change)]
        new = [each for each in members if isinstance(each, Edit)]
        start = span.start - shift
        shift += sum(_growth(change.edit) for change in old)
        text = current[span.start : span.end]
        for edit in reversed(new):
            head, tail = edit.span.start - span.start, edit.span.end - span.start
            text = text[:head] + edit.replacement + text[tail:]
        markers = [name for change in old for name in change.markers] + [marker] * bool(new)
        edit = Edit(Span(start, span.end - shift), text)
        composed.append(Change(edit, tuple(dict.fromkeys(markers))))
    return tuple(composed)


def _growth(edit: Edit) -> int:
    return len(edit.replacement) - (edit.span.end - edit.span.start)


def _touching(pieces: list[tuple[Span, Change | Edit]]) -> list[tuple[Span, list[Change | Edit]]]:
    groups: list[tuple[Span, list[Change | Edit]]] = []
    for span, piece in sorted(pieces, key=lambda each: each[0]):
        if groups and span.start <= groups[-1][0].end:
            held, members = groups[-1]
            members.append(piece)
            groups[-1] = Span(held.start, max(held.end, span.end)), members
        else:
            groups.append((span, [piece]))
    return groups


def describe(document: Document, change: Change) -> dict[str, Any]:
    span, replacement = change.edit
    return {
        "marker": "+".join(change.markers),
        "start": span.start,
        "end": span.end,
        **document.place(span),
        "replacement": replacement,
    }


@dataclass(frozen=True)
class _Entry:
    start: int
    end: int
    quote: str
    replacement: str


@dataclass(frozen=True)
class _Log:
    sha256: str
    edits: tuple[_Entry, ...]


def read_log(document: Document, log: Path | Mapping[str, Any]) -> list[Edit]:
    """The edits of a log, checked against the draft that it was made from."""
    name = str(log) if isinstance(log, Path) else "the log"
    stored = parse_json(read_text(log), name) if isinstance(log, Path) else dict(log)
    logged = decode(_Log, LOG.upgrade(stored, name), name, ignore_unknown=True)
    if logged.sha256 != fingerprint(document):
        raise InputError(f"{name} was made from another version of {document.name}. Use that one.")
    edits = [Edit(Span(each.start, each.end), each.replacement) for each in logged.edits]
    fits = all(
        0 <= each.start <= each.end <= len(document.source)
        and document.source[each.start : each.end] == each.quote
        for each in logged.edits
    )
    if not fits or apply_edits(document, edits).skipped:
        raise InputError(f"{name}: an edit does not fit {document.name}. Make the log again.")
    return edits


def replay(document: Document, log: Path | Mapping[str, Any]) -> str:
    """The text that a logged run made of this draft."""
    return apply_edits(document, read_log(document, log)).source
