"""Searches of a long text that are many times faster than the obvious ones.

Python finds one character at the speed of memory, but a longer string or a character class only
step by step.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ahocorasick_rs import AhoCorasick, MatchKind


def holds_any(text: str, clues: tuple[str, ...]) -> bool:
    """Whether any clue is in `text`, in one pass for them all."""
    return bool(_finder(clues).find_matches_as_strings(text))


@cache
def _finder(clues: tuple[str, ...]) -> AhoCorasick:
    # Only a leftmost search compares many bytes at once.
    return AhoCorasick(clues, matchkind=MatchKind.LeftmostFirst)


def offsets_of(text: str, part: str) -> Iterator[int]:
    """Where `part` starts, each time, without overlaps."""
    at = text.find(part)
    while at >= 0:
        yield at
        at = text.find(part, at + len(part))
