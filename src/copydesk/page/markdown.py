"""Write Markdown in which a user's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

# An underscore inside a word, and “&” or “<” before a space, mean nothing to Markdown. A dollar
# sign before a digit is a price; one that could close math is escaped.
_INLINE = re.compile(
    r"[\\`*\[\]|~]|(?<!\w)_|_(?![^\W_])|<(?!\s)|&(?=#?\w+;)|(?<=\S)\$|\$(?!\d)|\{(?=[{%:])|(?<=\{)[{%:]|(?<=\[)-?@"
)
_BLOCK_START = re.compile(r"^(?:(\d+)(?=[.)](?: |$))|(?=[#>+=:!?-]))")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def escape(text: str) -> str:
    """Text as one line of Markdown that renders as itself, in a paragraph, heading or cell."""
    flat = _CONTROL.sub("", " ".join(text.split()))
    escaped = _BLOCK_START.sub(r"\1\\", _INLINE.sub(r"\\\g<0>", flat))
    # At the start of a line, a backslash and a bracket open display math.
    return f"&#91;{escaped[2:]}" if escaped.startswith("\\[ ") else escaped


def fenced(text: str, language: str = "") -> str:
    """A code block that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A table with every cell escaped."""
    cells = [[escape(str(cell)) for cell in row] for row in (header, *rows)]
    cells.insert(1, ["---"] * len(header))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)
