"""`writing-voice/operators.yaml`: operators that an author adds as data."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.critic.vernacular.grammar import Line, Site, Swap, lines
from copydesk.errors import InputError, nearest
from copydesk.store import decode, load_data
from copydesk.text import Document, UserPattern, match_case, straighten
from copydesk.voice.idiolect import Idiolect

if TYPE_CHECKING:
    import regex

OPERATORS_FILE = "operators.yaml"


@dataclass(frozen=True)
class _Entry:
    marker: str
    find: str
    replace: str = ""
    unless: str = ""
    ignore_case: bool = True


@dataclass(frozen=True)
class _File:
    operators: tuple[_Entry, ...] = ()


@dataclass(frozen=True)
class CustomOperator:
    """It has no direction of its own: a site is taken only if it moves the rate the right way."""

    marker: str
    find: UserPattern
    replace: str
    unless: UserPattern | None = None
    """A sentence in which this is found is left alone."""

    def __call__(self, document: Document) -> Iterator[Site]:
        own = straighten(document.own)
        # One search of the whole text, so that the time limit is the draft's and not a sentence's.
        found = iter(self.find.matches(own))
        barred = iter(self.unless.matches(own) if self.unless else ())
        match, bar = next(found, None), next(barred, None)
        for line in lines(document):
            end = line.start + len(line.text)
            while bar and bar.end() <= line.start:
                bar = next(barred, None)
            while match and match.start() < end:
                inside = line.start <= match.start() and match.end() <= end
                if inside and not (bar and bar.start() < end) and (swap := self._swap(line, match)):
                    yield (swap,)
                match = next(found, None)

    def _swap(self, line: Line, match: regex.Match[str]) -> Swap | None:
        try:
            text = match.expand(self.replace)
        except Exception as error:  # The library raises several kinds for a bad template.
            raise InputError(
                f"{self.find.owner}: “replace” is broken ({error}). Write \\1 for a group that "
                "“find” has, and \\\\ for a backslash."
            ) from None
        start, end = match.start() - line.start, match.end() - line.start
        if text:
            keeps_capital = start == 0 or (match[0].isupper() and len(match[0]) > 2)
            return line.swap(start, end, match_case(text, match[0]) if keeps_capital else text)
        if start == 0:
            return line.drop_opening(0, len(line.text) - len(line.text[end:].lstrip(", ")))
        spare_space = line.text[start - 1] == " " and not line.text[end : end + 1].isalnum()
        return line.swap(start - spare_space, end, "")


def load_operators(idiolect: Idiolect) -> tuple[CustomOperator, ...]:
    """The operators in the file beside an idiolect. There need be no such file."""
    path = idiolect.path.with_name(OPERATORS_FILE)
    if not path.is_file():
        return ()
    entries = decode(_File, load_data(path) or {}, path).operators
    return tuple(_operator(entry, idiolect, path, n) for n, entry in enumerate(entries, 1))


def _operator(entry: _Entry, idiolect: Idiolect, path: Path, number: int) -> CustomOperator:
    owner = f"{path}: operator {number} ({entry.marker})"
    if (marker := idiolect.get(entry.marker)) is None:
        known = (each.id for each in idiolect.markers)
        raise InputError(
            f"{owner}: {idiolect.path.name} has no such marker. {nearest(entry.marker, known)}"
        )

    def pattern(source: str) -> UserPattern:
        return UserPattern(source, owner, ignore_case=entry.ignore_case)

    unless = pattern(entry.unless) if entry.unless else None
    return CustomOperator(marker.id, pattern(entry.find), entry.replace, unless)
