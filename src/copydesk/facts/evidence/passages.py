"""A sentence or a quote, read once, and the parts of some quotes that bear on a sentence."""

from __future__ import annotations

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from copydesk.facts.extract.dates import Date, dates_in
from copydesk.facts.extract.figures import Figure, figures_in
from copydesk.facts.extract.lexicon import Word, is_filler, scan, sense, stem, word_list
from copydesk.facts.extract.markers import directions_in, negated_root
from copydesk.facts.extract.names import aliases, initials
from copydesk.facts.extract.numerals import NUMBER_WORDS
from copydesk.facts.extract.sheet import LONGEST_SENTENCE, Sheet
from copydesk.facts.extract.statements import Division, Statement
from copydesk.text import Block, Document
from copydesk.text.document import OffsetMap
from copydesk.text.tokeniser import sentence_ranges

_QUOTES_KEPT = 1 << 14
"""How many parsed quotes stay in memory. Past this, a long report parses some again."""
_POSTINGS = 30
"""How many of a quote's sentences are tried for one term, so that a long quote costs no more."""
_CLOSEST = 3
_NEAR = 4


class Part(NamedTuple):
    """A sentence of a passage, and the senses, values and initials that it can be found by."""

    text: str
    terms: frozenset[str]


class Passage:
    def __init__(self, text: str) -> None:
        self.text, self.words = text, scan(text)
        self.dates = dates_in(self.words, text)
        self.figures = figures_in(self.words, [(date.start, date.end) for date in self.dates])

    @cached_property
    def gist(self) -> list[Word]:
        """The words that make a claim, with one sense for a direction and none for an “un-”."""
        stated: list[Date | Figure] = [
            *self.dates,
            *(figure for figure in self.figures if figure.firm),
        ]
        counted = {at for each in stated for at in range(each.start, each.end)}
        poles = {
            c.first: f"{c.group} {c.pole}"
            for c in directions_in(self.words)
            if c.firm and c.text != "up"
        }
        found = []
        for at, word in enumerate(self.words):
            if meaning := poles.get(at) or (
                word.sense and word.start not in counted and _positive(word.text)
            ):
                found.append(word if meaning == word.sense else word._replace(sense=meaning))
        return found

    @cached_property
    def senses(self) -> frozenset[str]:
        return frozenset(word.sense for word in (*self.words, *self.gist) if word.sense)

    @cached_property
    def spellings(self) -> frozenset[str]:
        texts = {word.text for word in self.words}
        return frozenset((*texts, *(stem(text) for text in texts if text[0].isalpha())))

    @cached_property
    def neighbours(self) -> frozenset[tuple[str, str]]:
        senses = [word.sense for word in self.gist]
        return frozenset(
            (one, two)
            for at, one in enumerate(senses)
            for two in senses[max(0, at - _NEAR) : at + _NEAR + 1]
        )

    @cached_property
    def values(self) -> dict[int, set[str]]:
        """The keys of each figure and date, by where it starts."""
        found = {figure.start: set(figure.keys) for figure in self.figures}
        return found | {date.start: set().union(*date.parts.values()) for date in self.dates}

    @cached_property
    def parts(self) -> list[Part]:
        starts, values, parts = [word.start for word in self.words], self.values, []
        for start, end in sentence_ranges(self.text):
            stop = bisect_left(starts, end)
            for at in range(bisect_left(starts, start), stop, LONGEST_SENTENCE):
                words = self.words[at : min(stop, at + LONGEST_SENTENCE)]
                terms = {
                    word.sense or word.text for word in words if word.sense or word.text.isdigit()
                }
                terms.update(*[values[word.start] for word in words if word.start in values])
                capitals = [word for word in words if self.text[word.start].isupper()]
                terms.update(
                    initials(capitals), (word.text for word in capitals if word.text == "us")
                )
                parts.append(Part(self.text[words[0].start : words[-1].end], frozenset(terms)))
        return parts

    @cached_property
    def index(self) -> dict[str, list[Part]]:
        found = defaultdict(list)
        for part in self.parts:
            for term in part.terms:
                found[term].append(part)
        return dict(found)


@cache
def _reporting() -> frozenset[str]:
    return frozenset(map(stem, word_list("reporting")))


@lru_cache(maxsize=1 << 15)
def _positive(word: str) -> str:
    """A word's sense without its negative prefix, or nothing if it makes no claim."""
    idle = word in NUMBER_WORDS or is_filler(word) or stem(word) in _reporting()
    return "" if idle else sense(negated_root(word) or word)


@lru_cache(maxsize=_QUOTES_KEPT)
def read_quote(text: str) -> Passage:
    """A report cites the same quotes again and again, so each is read once."""
    return Passage(text)


def excerpt(claim: Passage, quotes: Sequence[Passage]) -> list[str]:
    """The sentences most like the claim, and for each figure and name the likest that has it."""
    terms = {word.sense for word in claim.words if word.sense}.union(*claim.values.values())
    needed = list(claim.values.values())
    for word in claim.words:
        if claim.text[word.start].isupper() and (word.sense or word.text in ("us", "who")):
            others = (
                sense(part) or part
                for alias in aliases().get(word.text, ())
                for part in alias.split()
            )
            needed.append({word.sense, word.text, *others})
    wanted = terms.union(
        *needed, initials([word for word in claim.words if claim.text[word.start].isupper()])
    )
    shared = {
        part: len(terms & part.terms)
        for quote in quotes
        for term in sorted(wanted)
        for part in quote.index.get(term, ())[:_POSTINGS]
    }
    closest = heapq.nlargest(_CLOSEST, shared, key=shared.__getitem__)
    chosen: dict[Part, None] = {}
    unseen = set(terms)
    for part in closest:
        # A second sentence is worth reading if it rivals the first, or covers other words.
        if shared[part] == shared[closest[0]] or len(unseen & part.terms) > 1:
            chosen[part] = None
            unseen -= part.terms
    for keys in needed:
        if holders := [part for part in shared if not keys.isdisjoint(part.terms)]:
            chosen[max(holders, key=shared.__getitem__)] = None
    return [part.text for part in chosen]


def sheet_of(*texts: str, split: bool = True) -> Sheet:
    """Some plain texts as one sheet, with a blank line between them. No markup is read."""
    source = "\n\n".join(texts)
    starts = accumulate((len(text) + 2 for text in texts), initial=0)
    ranges = [
        (at + start, at + end)
        for at, text in zip(starts, texts, strict=False)
        for start, end in (sentence_ranges(text) if split else [(0, len(text))])
    ]
    offsets = OffsetMap()
    offsets.prose, offsets.starts, offsets.ends, offsets.verbatim = [0], [0], [len(source)], [True]
    document = Document(source, "text", source, (Block("paragraph", 0, len(source)),), (), offsets)
    statements = [Statement(start, end, heading=False, row=False) for start, end in ranges]
    return Sheet(document, Division(statements, []), tells=())
