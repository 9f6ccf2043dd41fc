"""What site generators add to Markdown: front matter, template tags, admonitions, and MDX.

The Markdown parser knows none of it, so it is masked in a copy of the same length.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from copydesk.text.readers.builder import Builder
from copydesk.text.scanning import holds_any, offsets_of

if TYPE_CHECKING:
    from copydesk.text.readers.templates import CodeFinder

_FRONT_MATTER = (
    r"(?s)\s*---[ \t]*\n(?=\s*(?:#|[^\n]*:|---))(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?=\n|\Z)"
    r"|\s*\+\+\+[ \t]*\n(?:.*?\n)??\+\+\+[ \t]*(?=\n|\Z)"
    r"|\{[ \t]*\n\s*\".*?\n\}[ \t]*(?=\n|\Z)"
)
_CLUES = ("{{", "{%", "{:", "\\(", "\\[", "$$", "[@", "<!--")
_LINE_CLUES = ("!!! ", "???", '=== "', ":::")


def mask(builder: Builder, find_code: CodeFinder, *, mdx: bool) -> None:
    """Set `builder.view` to a copy of the source in which only Markdown is left."""
    view = builder.source.replace("\0", "\ufffd")
    if "\r" in view:
        view = re.sub(r"\r(?!\n)", "\n", view)
    # For patterns, a CRLF is a space and a line feed.
    lines = view.replace("\r", " ")
    if lines.lstrip().startswith(("---", "+++", "{")) and (
        matter := re.match(_FRONT_MATTER, lines)
    ):
        builder.mark("front-matter", 0, matter.end(), builder.source[: matter.end()])
        blank = "\n" * matter.end()
        view, lines = blank + view[matter.end() :], blank + lines[matter.end() :]
    if mdx or _has_clue(view):
        from copydesk.text.readers.templates import masked

        view = masked(builder, view, lines, find_code, mdx=mdx)
    builder.view = view


def is_stand_in(builder: Builder, offset: int) -> bool:
    """Whether the list item at `offset` is one that masking made out of an indent."""
    return builder.view[offset] == "-" != builder.source[offset]


def _has_clue(view: str) -> bool:
    """Whether `templates`, which is slow to load and to run, could find anything."""
    return holds_any(view, _CLUES) or any(
        not view[max(0, at - 2) : at].rpartition("\n")[2].strip()
        for clue in _LINE_CLUES
        if clue[0] in view
        for at in offsets_of(view, clue)
    )
