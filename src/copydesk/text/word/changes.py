"""What the Word writer takes and gives. Every span is in the draft's `source`."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.text.spans import Edit, Span
from copydesk.text.word.styles import Kind


class CannotEdit(InputError):
    """One edit cannot be made in a Word file. The message says why."""


class Run(NamedTuple):
    """New text. A tab is “\\t” and a line break “\\v”. None follows the text around it."""

    text: str
    bold: bool | None = None
    italic: bool | None = None
    keep: range | None = None
    """Set by `View`: this stands for something in the draft, such as a field, by its pieces."""


class Paragraph(NamedTuple):
    """With no `kind`, a paragraph stays what it was, and a new one follows its neighbour."""

    runs: tuple[Run, ...]
    kind: Kind | None = None
    level: int = 0
    """A heading's rank or an item's depth, from 1."""


class Replacement(NamedTuple):
    """Put `paragraphs` in place of the whole paragraphs that `span` touches; none removes them."""

    span: Span
    paragraphs: tuple[Paragraph, ...]
    after: bool = False
    """Replace nothing, and add them after the paragraph or table in which `span` ends."""


class Rewrite(NamedTuple):
    """Replacements that are made together or not at all."""

    replacements: tuple[Replacement, ...]


Change = Edit | Replacement | Rewrite


class Note(NamedTuple):
    """Becomes a Word comment on `span`, and on whatever replaces it."""

    span: Span
    text: str


class Refusal(NamedTuple):
    change: Change
    reason: str
    """A sentence that names the paragraph and the cause."""


class Written(NamedTuple):
    data: bytes
    refused: tuple[Refusal, ...]
    """The changes that were left out. All the others were made."""
