"""`writing-voice/idiolect.yaml`: an author's markers, and how often they want each."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from copydesk.errors import InputError
from copydesk.store import decode, load_data, plain_key
from copydesk.store.settings import IDIOLECT_FILE as IDIOLECT_FILE, find_above
from copydesk.text import OPAQUE, WORD, Document, Span, UserPattern, straighten
from copydesk.voice.prose import own_sentences

SENTENCE_LENGTH = "sentence-length"
"""The id of the marker whose target is mean words a sentence, and whose regex is a description."""

_IGNORE_CASE = re.compile(r"case[- ]?insensitive", re.I)
_REGEX_SYNTAX = re.compile(r"^\?|\\[A-Za-z]|\w\|\w")


@dataclass(frozen=True)
class Marker:
    id: str
    regex: str
    """As the author wrote it, with its note."""
    target: float | None
    """Uses in 1,000 words, or mean words a sentence. None is reported but not checked."""
    pattern: UserPattern | None = field(default=None, compare=False, repr=False)
    """None for `sentence-length`."""
    note: str = ""
    extra: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The author's other keys."""
    line: int = 0

    @property
    def tolerance(self) -> float | None:
        """The share of the target by which a long draft may miss it, from “0.45” or “45%”."""
        written = str(_plain_keys(self.extra).get("tolerance"))
        number = re.fullmatch(r"±? ?(\d*\.?\d+) ?(%?)", written)
        return float(number[1]) / (100 if number[2] else 1) if number else None

    def ranges(self, document: Document) -> tuple[tuple[int, int], ...]:
        """The matches in the author's own words, as ranges of `document.prose`."""
        if self.pattern is None:
            return ()
        own = document.own
        found = [match.span() for match in self.pattern.matches(own)]
        # A pattern typed with straight marks also means the curly ones that an editor put in.
        if any(mark in self.pattern.source for mark in "'\"") and (plain := straighten(own)) != own:
            found = sorted([*found, *(match.span() for match in self.pattern.matches(plain))])
        kept: list[tuple[int, int]] = []
        for start, end in found:
            if own[start:end].strip(OPAQUE) and (not kept or start >= kept[-1][1]):
                kept.append((start, end))
        return tuple(kept)

    def measure(self, document: Document) -> MarkerReading:
        return self._measure(document, _own_words(document))

    def _measure(self, document: Document, words: int) -> MarkerReading:
        if self.id == SENTENCE_LENGTH:
            lengths = [sentence.words for sentence in own_sentences(document)]
            mean = sum(lengths) / len(lengths) if lengths else 0.0
            return MarkerReading(self, len(lengths), words, mean, (), ())
        ranges = self.ranges(document)
        spans = tuple(document.span(*each) for each in ranges)
        rate = 1000 * len(ranges) / words if words else 0.0
        return MarkerReading(self, len(ranges), words, rate, ranges, spans)


@dataclass(frozen=True)
class MarkerReading:
    """One marker, measured in one document."""

    marker: Marker
    count: int
    """Matches; for `sentence-length`, sentences."""
    words: int
    """The document's own words: quotations, code, math and URLs are left out."""
    rate: float
    """In the unit of `marker.target`."""
    ranges: tuple[tuple[int, int], ...]
    """The matches in `Document.prose`."""
    spans: tuple[Span, ...]
    """The same matches in the source."""

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.marker.id,
            "count": self.count,
            "rate": round(self.rate, 2),
            "target": self.marker.target,
        }


@dataclass(frozen=True)
class Idiolect:
    path: Path
    markers: tuple[Marker, ...]
    extra: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The file's other top-level keys."""

    def get(self, marker_id: str) -> Marker | None:
        """The marker of this id, however its letter case and hyphens were typed."""
        alike = [each for each in self.markers if plain_key(each.id) == plain_key(marker_id)]
        return min(alike, key=lambda each: each.id != marker_id, default=None)

    def measure(self, document: Document) -> tuple[MarkerReading, ...]:
        words = _own_words(document)
        return tuple(marker._measure(document, words) for marker in self.markers)


def find_idiolect(near: Path | None = None) -> Idiolect | None:
    """The nearest idiolect at or above `near`, a draft or a folder (by default the current one)."""
    path = find_above(IDIOLECT_FILE, near)
    return load_idiolect(path) if path else None


def load_idiolect(path: Path) -> Idiolect:
    data = load_data(path)
    table = _plain_keys(data) if isinstance(data, dict) else {}
    if "markers" not in table or not isinstance(table["markers"], list | None):
        raise InputError(
            f"{path}: there is no “markers” list. Add one, with an id, a regex and an "
            "essay_target for each marker."
        )
    markers: dict[str, Marker] = {}
    for number, entry in enumerate(table["markers"] or (), 1):
        marker = _marker(entry, path, number)
        if marker.id in markers:
            raise InputError(f"{path}:{marker.line}: marker {marker.id} is given twice. Keep one.")
        markers[marker.id] = marker
    extra = {key: value for key, value in data.items() if plain_key(key) != "markers"}
    return Idiolect(path, tuple(markers.values()), extra)


def split_note(regex: str) -> tuple[str, str]:
    """The pattern, and the note in parentheses that may follow it after a space.

    A group such as ` (is|was)` or ` (?:not)` is part of the pattern, not a note.
    """
    depth, in_class, escaped, start = 0, False, False, 0
    for at, character in enumerate(regex):
        if escaped or character == "\\":
            escaped = not escaped
        elif in_class or character == "[":
            in_class = character != "]"
        elif character == "(":
            if not depth:
                start = at
                if _follows_space(regex, at) and _IGNORE_CASE.match(regex, at + 1):
                    break
            depth += 1
        elif character == ")" and depth:
            depth -= 1
            if not depth and _is_note(regex, start, at):
                break
    else:
        return regex, ""
    return regex[:start].rstrip(), regex[start + 1 :].strip().removesuffix(")")


def _follows_space(regex: str, at: int) -> bool:
    return regex[:at][-1:].isspace() and not regex[:at].endswith("\\ ") and bool(regex[:at].strip())


def _is_note(regex: str, start: int, end: int) -> bool:
    inside, after = regex[start + 1 : end], regex[end + 1 :]
    if not _follows_space(regex, start):
        return False
    if _IGNORE_CASE.search(inside):
        return True
    goes_on = after[:1] in tuple("?*+{|") or "\\" in after
    return not goes_on and not _REGEX_SYNTAX.search(inside)


def _marker(entry: object, path: Path, number: int) -> Marker:
    line = getattr(entry, "line", 0)
    place = f"{path}:{line}" if line else str(path)
    given = _plain_keys(entry) if isinstance(entry, dict) else {}
    if not isinstance(entry, dict) or given.get("id") is None:
        raise InputError(f"{place}: marker {number} has no “id”. Add one.")
    name = decode(str, given["id"], place, key="id").strip()
    owner = f"{place}: marker {name}"
    target = given.get("essay_target")
    if target is not None and (target := decode(float, target, owner, key="essay_target")) < 0:
        raise InputError(f"{owner}: essay_target is below zero. Give a rate, or null.")
    known = ("id", "regex", "essay_target")
    extra = {key: value for key, value in entry.items() if plain_key(key) not in known}
    regex = "" if given.get("regex") is None else decode(str, given["regex"], owner, key="regex")
    if plain_key(name) == plain_key(SENTENCE_LENGTH):
        return Marker(SENTENCE_LENGTH, regex, target, extra=extra, line=line)
    source, note = split_note(regex.rstrip("\n"))
    if not source:
        raise InputError(f"{owner} has no “regex”. Add the pattern that finds it.")
    pattern = UserPattern(source, owner, ignore_case=bool(_IGNORE_CASE.search(note)))
    return Marker(name, regex, target, pattern, note, extra, line)


def _plain_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    return {plain_key(key): value for key, value in table.items()}


def _own_words(document: Document) -> int:
    return WORD.subn("", document.own)[1]
