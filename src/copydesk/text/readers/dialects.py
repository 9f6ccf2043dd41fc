"""What Pandoc, MyST, Obsidian, MDX and site generators add to Markdown.

The Markdown parser knows none of it, so it is masked in a copy of the same length.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from copydesk.text.readers.builder import Builder
from copydesk.text.scanning import holds_any

if TYPE_CHECKING:
    from copydesk.text.readers.templates import CodeFinder

_FRONT_MATTER = (
    r"(?s)\s*---[ \t]*\n(?=\s*(?:#|[^\n]*:|---))(?:.*?\n)??(?:---|\.\.\.)[ \t]*(?=\n|\Z)"
    r"|\s*\+\+\+[ \t]*\n(?:.*?\n)??\+\+\+[ \t]*(?=\n|\Z)"
    r"|\{[ \t]*\n\s*\".*?\n\}[ \t]*(?=\n|\Z)"
)
_CLUES = ("{{", "{%", "{:", "\\(", "\\[", "$$", "<!--", "%%", "{#", "{.", "{=")
# Each is tried only at its first character, and only in a text that holds it.
_INLINE_CLUES = {
    "{": r"\{(?:[ #.]*[\w:-]+=|[a-z][\w:+-]*\}`[^\s,.)]|(?<=[a-z\]]\{)| [#.])",
    "@": r"@(?<![\w/]@)[^\[\]\n]+\]",
    "^": r"\^(?:(?<=\d\^)|\[|[\w-]+[ \r]*$)",
    "=": r"==(?<![\w=]==)[^\s=][^=\n]*==",
}
_LINE_CLUE = re.compile(
    r"\n[ \t>]*+(?:[:%]|~[ \t]|!!! |\?\?\?|=== \"|\+[-+=]|--++ ++--|---[ \r]*+\n[a-z][\w-]*+:"
    r"|\((?:[^\s()]*+\)=|(?:\w{1,5}|@[\w-]*|#)\)[ \t])"
    r"|(?![A-Z]\. \S)(?:[a-zA-Z#]|[ivxIVX]++)[.)][ \t])"
)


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
        view = "\n" * matter.end() + view[matter.end() :]
    if holds_any(view, (":::", "``{", "`` {", "~~{")):
        from copydesk.text.readers.fences import opened

        view = opened(builder, view)
    if mdx or _has_clue(view):
        from copydesk.text.readers.templates import masked

        view = masked(builder, view, find_code, mdx=mdx)
    builder.view = view


def is_stand_in(builder: Builder, offset: int) -> bool:
    """Whether the list item or heading at `offset` is one that masking made of other markup."""
    while builder.view[offset] == " ":
        offset += 1
    return builder.source[offset] != builder.view[offset] in "-#"


def _has_clue(view: str) -> bool:
    """Whether `templates`, which is slow to load and to run, could find anything."""
    if "`" in view and _fences_pair(parts := view.split("\n```"), view):
        view = "".join(parts[::2])  # Code is full of false clues.
    return (
        holds_any(view, _CLUES)
        or bool(_LINE_CLUE.search(f"\n{view}"))
        or any(key in view and re.search(clue, view, re.M) for key, clue in _INLINE_CLUES.items())
    )


def _fences_pair(parts: list[str], view: str) -> bool:
    """Whether every second fence at the margin surely closes the one before it."""
    return (
        1 < len(parts) == view.count("```") + 1
        and not any(part.startswith("`") for part in parts[1:])
        and "~~~" not in view
        and all(part[:1] in "\r\n" for part in parts[2::2])
    )
