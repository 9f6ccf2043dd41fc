"""Searches of a long text that are many times faster than the obvious ones.

Python finds one character at the speed of memory, but a longer string or a character class only
step by step.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator


def holds_any(text: str, clues: Iterable[str]) -> bool:
    """Whether any clue is in `text`. Quickest for clues that hold a rare character."""
    return any(all(mark in text for mark in clue) and clue in text for clue in clues)


def offsets_of(text: str, part: str) -> Iterator[int]:
    """Where `part` starts, each time, without overlaps."""
    at = text.find(part)
    while at >= 0:
        yield at
        at = text.find(part, at + len(part))
