"""The one way to change a document's text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from copydesk.text.document import Document
from copydesk.text.spans import Edit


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
