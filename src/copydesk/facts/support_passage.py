"""A sentence or a quote, read once for everything that the support checks compare."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from copydesk.facts.extract.dates import Date, dates_in
from copydesk.facts.extract.figures import Figure, figures_in
from copydesk.facts.extract.lexicon import Word, is_filler, scan, sense, stem, text_at
from copydesk.facts.extract.markers import (
    Marker,
    directions_in,
    hedges_in,
    negated_root,
    negations_in,
)
from copydesk.facts.extract.numerals import NUMBER_WORDS
from copydesk.text.tokeniser import sentence_ranges

QUOTES_KEPT = 1 << 14
"""How many parsed quotes stay in memory. Past this, a long report parses some again."""

ProblemKind = Literal[
    "figure",
    "date",
    "name",
    "abbreviation",
    "expansion",
    "misquote",
    "link",
    "negation",
    "direction",
    "hedge",
    "attachment",
    "coverage",
]

_LONGEST_CLAUSE = 30
"""Content words and figures. A clause's figures are compared in pairs, so it needs a limit."""
_BREAKS = frozenset(
    """; : — | ( ) but while whereas although though because which unless""".split()  # noqa: SIM905
)
# Words about the sources, not about the world. A quote rarely calls itself a source.
_REPORTING = frozenset(
    map(
        stem,
        """according source passage article text document quote report state say mention describe
        note find show indicate provide information discuss give put add tell
        explain whichever""".split(),  # noqa: SIM905
    )
)


class Problem(NamedTuple):
    """Something in a sentence that its quotes do not bear out. Offsets index the sentence."""

    kind: ProblemKind
    start: int
    end: int
    message: str
    certain: bool = True
    """True for a defect that code can prove; False for a doubt."""


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    sentence: int
    words: tuple[Word, ...]
    """Its content words."""
    figures: tuple[Figure, ...]
    negations: tuple[Marker, ...]
    hedges: tuple[Marker, ...]
    directions: tuple[Marker, ...]
    than: int
    """Where “than” stands in a comparison of two things, or -1."""

    @cached_property
    def subject(self) -> frozenset[str]:
        """What it is about: its content, without the words that turn it."""
        turns = [m for m in (*self.negations, *self.hedges, *self.directions) if m.firm]
        return frozenset(
            word.sense
            for word in self.words
            if not any(mark.start <= word.start < mark.end for mark in turns)
        )

    @cached_property
    def terms(self) -> frozenset[str]:
        """What clauses are matched by: the subject and the figures."""
        return self.subject | {figure.value for figure in self.figures if figure.firm}


class Passage:
    def __init__(self, text: str) -> None:
        self.text = text
        self.words = scan(text)
        self.dates: list[Date] = dates_in(self.words, text)
        self.figures = figures_in(self.words, [(date.start, date.end) for date in self.dates])

    @cached_property
    def content(self) -> list[Word]:
        """The words that make a claim, apart from figures and dates."""
        counted = {at for each in self.figures if each.firm for at in range(each.start, each.end)}
        counted.update(at for date in self.dates for at in range(date.start, date.end))
        return [
            word
            for word in self.words
            if word.sense
            and word.start not in counted
            and word.text not in NUMBER_WORDS
            and not is_filler(word.text)
            and stem(word.text) not in _REPORTING
        ]

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset(word.sense for word in self.words if word.sense)

    @cached_property
    def gist(self) -> list[Word]:
        """The content, with one sense for a direction (cut, lower, fell) and none for an “un-”."""
        poles = {m.start: f"{m.group} {m.pole}" for m in directions_in(self.words) if m.firm}
        poles |= {w.start: sense(root) for w in self.content if (root := negated_root(w.text))}
        content = {word.start for word in self.content}
        return [
            word._replace(sense=poles.get(word.start, word.sense))
            for word in self.words
            if (word.sense and word.start in content) or (word.start in poles and word.text != "up")
        ]

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Each word as written and as stemmed, and “U.S.” or “e-mail” closed up."""
        texts = [word.text for word in self.words]
        found = {*texts, *(stem(text) for text in texts if text[0].isalpha())}
        for at, text in enumerate(texts):
            joined, following = text, at + 1
            while text_at(self.words, following) in (".", "-", "&") and following < at + 10:
                joined += text_at(self.words, following + 1)
                found.add(joined)
                following += 2
        return frozenset(found)

    @cached_property
    def clauses(self) -> list[Clause]:
        content = {word.start for word in self.content}
        figures = {figure.start: figure for figure in self.figures}
        clauses = []
        for number, words in enumerate(self._sentences()):
            markers = [*negations_in(words), *hedges_in(words, self.text), *directions_in(words)]
            starting: dict[int, list[Marker]] = {}
            for marker in markers:
                starting.setdefault(marker.start, []).append(marker)
            for part in _split(words):
                places = dict.fromkeys(word.start for word in part)
                marks = [marker for at in places for marker in starting.get(at, ())]
                than = next((word.start for word in part if word.text == "than"), -1)
                clause = Clause(
                    part[0].start,
                    part[-1].end,
                    number,
                    tuple(word for word in part if word.sense and word.start in content),
                    tuple(figures[at] for at in places if at in figures),
                    tuple(marker for marker in marks if marker.kind == "negation"),
                    tuple(marker for marker in marks if marker.kind == "hedge"),
                    tuple(marker for marker in marks if marker.kind == "direction"),
                    than,
                )
                clauses.append(clause)
        return clauses

    @cached_property
    def negations(self) -> list[Marker]:
        return [marker for clause in self.clauses for marker in clause.negations]

    def at(self, place: Figure | Date | Marker | Word | Clause) -> str:
        return self.text[place.start : place.end]

    def _sentences(self) -> Iterator[Sequence[Word]]:
        first = 0
        for _, end in sentence_ranges(self.text):
            stop = first
            while stop < len(self.words) and self.words[stop].start < end:
                stop += 1
            if stop > first:
                yield self.words[first:stop]
            first = stop


@lru_cache(maxsize=QUOTES_KEPT)
def read_quote(text: str) -> Passage:
    """A report cites the same quotes again and again, so each is read once."""
    return Passage(text)


def _split(words: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """Cut a sentence at its joints. A comma or “and” is one only with a claim on each side."""
    first = weight = 0
    for at, word in enumerate(words):
        soft = word.text in (",", "and") and weight >= 2 and _weight_ahead(words, at + 1) >= 2
        if (soft or word.text in _BREAKS) and weight:
            yield words[first:at]
            first, weight = at + 1, 0
        elif weight >= _LONGEST_CLAUSE:
            yield words[first:at]
            first, weight = at, 1
        else:
            weight += _weighs(word)
    if first < len(words):
        yield words[first:]


def _weighs(word: Word) -> bool:
    return bool(word.sense) or word.text[0].isdigit()


def _weight_ahead(words: Sequence[Word], first: int) -> int:
    weight = 0
    for word in words[first : first + 12]:
        if word.text in _BREAKS or (weight and word.text in (",", "and")):
            break
        weight += _weighs(word)
    return weight
