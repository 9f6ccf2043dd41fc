"""The one way to change a document's text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.text.document import Document
from copydesk.text.spans import Edit, Span

_LINE_END = re.compile(r"\r\n?|\n")


class Edited(NamedTuple):
    source: str
    """The new text."""
    applied: tuple[Edit, ...]
    """In source order, with spans in the old text."""
    skipped: tuple[Edit, ...]
    """Those that touch a lock, or overlap an edit that starts earlier."""


def apply_edits(document: Document, edits: Iterable[Edit]) -> Edited:
    """Apply every edit that can be applied. Nothing outside their spans changes."""
    parts: list[str] = []
    applied: list[Edit] = []
    skipped: list[Edit] = []
    position = 0
    for edit in sorted(edits, key=lambda edit: edit.span):
        start, end = edit.span
        if not 0 <= start <= end <= len(document.source):
            raise ValueError(f"{edit.span} does not lie in {document.name}")
        if start < position or document.is_locked(edit.span):
            skipped.append(edit)
            continue
        parts += document.source[position:start], edit.replacement
        applied.append(edit)
        position = end
    return Edited("".join((*parts, document.source[position:])), tuple(applied), tuple(skipped))


def edits_to(document: Document, source: str) -> Iterator[Edit]:
    """The edits, of whole lines, after which the document reads as `source`.

    Line ends are not compared, and new lines get the document's own.
    """
    from rapidfuzz.distance import Levenshtein

    old, new = _LINE_END.split(document.source), _LINE_END.split(source)
    starts, newline = document.line_starts, document.newline
    ends = [start + len(line) for start, line in zip(starts, old, strict=True)]
    # Levenshtein prefers a changed line to one removed and one added, so a table's cells stay put.
    for same, group in groupby(Levenshtein.opcodes(old, new), lambda step: step.tag == "equal"):
        if same:
            continue
        steps = list(group)
        first, stop = steps[0].src_start, steps[-1].src_end
        lines = new[steps[0].dest_start : steps[-1].dest_end]
        if len(lines) == stop - first:
            yield from (Edit(Span(starts[n], ends[n]), line) for n, line in enumerate(lines, first))
        elif lines and first < stop:
            yield Edit(Span(starts[first], ends[stop - 1]), newline.join(lines))
        elif lines and first:
            yield Edit(Span(ends[first - 1], ends[first - 1]), newline.join(["", *lines]))
        elif stop < len(old):
            yield Edit(Span(starts[first], starts[stop]), newline.join([*lines, ""]))
        else:
            yield Edit(Span(ends[first - 1], ends[-1]), "")


def file_with(document: Document, edits: Iterable[Edit], *, tracked_as: str = "") -> bytes:
    """The document's file with the edits made, in its own format and encoding.

    In Word they are tracked under the name `tracked_as`, if there is one. If Word cannot hold an
    edit, `InputError` says which and why.
    """
    edited = apply_edits(document, edits)
    if document.format != "docx":
        return document.encoding.encode(edited.source)
    from copydesk.text.word.writer import write

    data, refused = write(document, edited.applied, tracked=bool(tracked_as), author=tracked_as)
    if refused:
        reasons = " ".join(each.reason for each in refused[:5])
        more = f" There are {len(refused) - 5} more." * (len(refused) > 5)
        raise InputError(f"{document.name}: {reasons}{more} Leave that out, and make it in Word.")
    return data


def file_reading_as(document: Document, source: str, *, tracked: bool = False) -> bytes:
    """The document's file after its author retyped it as `source`. Locks bind only tools."""
    name = "Author" if tracked else ""  # What Word itself calls a person whose name it lacks.
    return file_with(replace(document, marks=()), edits_to(document, source), tracked_as=name)
