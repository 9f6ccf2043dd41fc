"""Differences between two texts, by line and by word."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple

_PIECE = re.compile(r"\w+(?:['’]\w+)*|\s+|.", re.S)
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class DiffPart(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


def unified_diff(before: str, after: str, name: str) -> str:
    """A diff that `patch -p1` and `git apply` accept; empty when nothing differs."""
    import difflib

    lines = difflib.unified_diff(
        _LINE.findall(before), _LINE.findall(after), f"a/{name}", f"b/{name}"
    )
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines
    )


def word_diff(before: str, after: str) -> list[DiffPart]:
    """Parts whose “same” and “removed” spell `before`, and “same” and “added” spell `after`."""
    from rapidfuzz.distance import Indel

    old, new = _PIECE.findall(before), _PIECE.findall(after)
    parts: list[DiffPart] = []
    removed = added = ""

    def flush() -> None:
        nonlocal removed, added
        parts.extend(p for p in (DiffPart("removed", removed), DiffPart("added", added)) if p.text)
        removed = added = ""

    for step in Indel.opcodes(old, new):
        was = "".join(old[step.src_start : step.src_end])
        # A lone space between two changes would chop one changed phrase into confetti.
        if step.tag == "equal" and not (was == " " and (removed or added)):
            flush()
            parts.append(DiffPart("same", was))
        else:
            removed += was
            added += "".join(new[step.dest_start : step.dest_end])
    flush()
    return parts
