"""Compare and merge versions of a skill by line."""

from __future__ import annotations

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

Side = Literal["both", "yours", "kept"]
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Conflict(NamedTuple):
    yours: str
    kept: str


class Merged(NamedTuple):
    text: str
    conflicts: tuple[Conflict, ...]


class _Hunk(NamedTuple):
    start: int
    end: int
    lines: tuple[str, ...]
    side: Side


def changed_lines(before: str, after: str) -> int:
    """Lines added or removed. A line that was rewritten counts once."""
    hunks = _hunks(_lines(before), _lines(after), "yours")
    return sum(max(hunk.end - hunk.start, len(hunk.lines)) for hunk in hunks)


def merge(base: str, yours: str, kept: str, prefer: Side = "both") -> Merged:
    """The user's edits and the kept changes together. `prefer` settles lines that both changed."""
    if kept in (base, yours):
        return Merged(yours, ())
    old = _lines(base)
    hunks = sorted([*_hunks(old, _lines(yours), "yours"), *_hunks(old, _lines(kept), "kept")])
    groups: list[list[_Hunk]] = []
    for hunk in hunks:
        if groups and any(hunk.start < h.end or hunk[:2] == h[:2] for h in groups[-1]):
            groups[-1].append(hunk)
        else:
            groups.append([hunk])
    parts, conflicts, position = [], [], 0
    for group in groups:
        start, end = group[0].start, max(hunk.end for hunk in group)
        sides = {
            side: _patched(old, start, end, [hunk for hunk in group if hunk.side == side])
            for side in ("yours", "kept")
            if any(hunk.side == side for hunk in group)
        }
        versions = list(dict.fromkeys(sides.values()))
        # Two insertions at one place do not clash: both stay.
        if len(versions) == 2 and end > start:
            conflicts.append(Conflict(*versions))
            versions = versions if prefer == "both" else [sides[prefer]]
        parts += [*old[position:start], *versions]
        position = end
    return Merged("".join([*parts, *old[position:]]), tuple(conflicts))


def with_line_ends(saved: str, revised: str) -> str:
    """`revised` with the line ends of `saved`, line by line, since a file may mix them."""
    old = _LINE.findall(saved)
    usual = found[0] if (found := re.search(r"\r\n?|\n", saved)) else "\n"
    plain = [re.sub(r"\r\n?", "\n", line) for line in old]
    hunks = [
        hunk._replace(lines=tuple(line.replace("\n", usual) for line in hunk.lines))
        for hunk in _hunks(plain, _LINE.findall(revised), "kept")
    ]
    return _patched(old, 0, len(old), hunks)


def _lines(source: str) -> list[str]:
    return [line if line.endswith("\n") else f"{line}\n" for line in _LINE.findall(source)]


def _hunks(old: Sequence[str], new: Sequence[str], side: Side) -> list[_Hunk]:
    steps = SequenceMatcher(None, old, new).get_opcodes()
    return [_Hunk(a, b, tuple(new[c:d]), side) for tag, a, b, c, d in steps if tag != "equal"]


def _patched(old: Sequence[str], start: int, end: int, hunks: Sequence[_Hunk]) -> str:
    lines: list[str] = []
    for hunk in hunks:
        lines += [*old[start : hunk.start], *hunk.lines]
        start = hunk.end
    return "".join([*lines, *old[start:end]])
