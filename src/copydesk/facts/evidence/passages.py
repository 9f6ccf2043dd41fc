"""A sentence or a quote, read once, and the parts of some quotes that bear on a sentence."""

from __future__ import annotations

import heapq
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from typing import NamedTuple

from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.figures import figures_in
from copydesk.facts.extract.lexicon import Word, is_filler, scan, sense, spaced, stem, word_list
from copydesk.facts.extract.markers import directions_in, negated_root
from copydesk.facts.extract.names import aliases, initials
from copydesk.facts.extract.numerals import NUMBER_WORDS
from copydesk.facts.extract.sheet import LONGEST_SENTENCE, Sheet
from copydesk.facts.extract.statements import Division, Statement
from copydesk.text import Block, Document
from copydesk.text.document import OffsetMap
from copydesk.text.tokeniser import fold, sentence_ranges

_QUOTES_KEPT = 1 << 14
"""How many parsed quotes stay in memory. Past this, a long report parses some again."""
_POSTINGS = 30
"""How many of a quote's sentences are tried for one term, so that a long quote costs no more."""
_CLOSEST = 3
_NEAR = 4
_PLAIN_WORDS = ("period", "condition", "cause")


class Part(NamedTuple):
    """A sentence of a passage, and the senses, values and initials that it can be found by."""

    text: str
    terms: frozenset[str]


class Passage:
    def __init__(self, text: str) -> None:
        self.text, self.words = spaced(text), scan(text)

    @cached_property
    def values(self) -> dict[range, frozenset[str]]:
        """The keys of each date and sure figure, by where it stands."""
        folded = fold(self.text)
        dates = dates_in(self.words, folded, self.text)
        figures = figures_in(self.words, folded, self.text, [date[:2] for date in dates])
        found = {range(*figure[:2]): figure.keys for figure in figures if figure.firm}
        return found | {range(*d[:2]): frozenset().union(*d.parts.values()) for d in dates}

    @cached_property
    def gist(self) -> list[tuple[str, Word]]:
        """The words that make a claim, with one sense for a direction and none for an “un-”."""
        cues = (c for c in directions_in(self.words) if c.firm and c.text != "up")
        poles = {c.first: f"{c.group} {c.pole}" for c in cues if c.group not in _PLAIN_WORDS}
        return [
            (meaning, word)
            for at, word in enumerate(self.words)
            if (meaning := poles.get(at) or (word.sense and _positive(word.text)))
        ]

    @cached_property
    def places(self) -> dict[str, list[int]]:
        """Where in the gist each sense stands."""
        found: dict[str, list[int]] = {word.sense: [] for word in self.words}
        for at, (meaning, _) in enumerate(self.gist):
            found.setdefault(meaning, []).append(at)
        return found

    def has_together(self, one: str, two: str) -> bool:
        around = (
            self.gist[max(0, at - _NEAR) : at + _NEAR + 1]
            for at in self.places.get(one, ())[:_POSTINGS]
        )
        return any(meaning == two for stretch in around for meaning, _ in stretch)

    @cached_property
    def spellings(self) -> frozenset[str]:
        texts = {word.text for word in self.words}
        return frozenset((*texts, *(stem(text) for text in texts if text[0].isalpha())))

    @cached_property
    def index(self) -> dict[str, list[Part]]:
        """Its sentences, by each of their terms."""
        starts, found = [word.start for word in self.words], defaultdict(list)
        values = {place.start: keys for place, keys in self.values.items()}
        for start, end in sentence_ranges(self.text):
            stop = bisect_left(starts, end)
            for at in range(bisect_left(starts, start), stop, LONGEST_SENTENCE):
                words = self.words[at : min(stop, at + LONGEST_SENTENCE)]
                capitals = [word for word in words if self.text[word.start].isupper()]
                terms = {word.sense for word in words} | {word.text for word in capitals}
                terms.update(initials(capitals), *[values.get(word.start, ()) for word in words])
                part = Part(self.text[words[0].start : words[-1].end], frozenset(terms - {""}))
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
    capitals = [word for word in claim.words if claim.text[word.start].isupper()]
    needed = [*claim.values.values(), initials(capitals)]
    for word in capitals:
        if word.sense or word.text in ("us", "who"):
            others = " ".join(aliases().get(word.text, ())).split()
            needed.append({word.sense, word.text, *(sense(each) or each for each in others)})

    def holders(keys: Collection[str]) -> Iterator[Part]:
        return (p for q in quotes for key in sorted(keys) for p in q.index.get(key, ())[:_POSTINGS])

    shared = {
        part: len(terms & part.terms) for part in dict.fromkeys(holders(terms.union(*needed)))
    }
    closest = heapq.nlargest(_CLOSEST, shared, key=shared.__getitem__)
    chosen: list[Part | None] = []
    for part in closest:
        # A second sentence is worth reading if it rivals the first, or covers other words.
        if shared[part] == shared[closest[0]] or len(terms & part.terms) > 1:
            chosen.append(part)
            terms -= part.terms
    chosen += (max(holders(keys), key=shared.__getitem__, default=None) for keys in needed)
    return [part.text for part in dict.fromkeys(chosen) if part]


def sheet_of(*sentences: str) -> Sheet:
    """Some plain sentences as one sheet. No markup is read."""
    source = "\n\n".join(sentences)
    starts = accumulate((len(each) + 2 for each in sentences), initial=0)
    lines = [Statement(at, at + len(each)) for at, each in zip(starts, sentences, strict=False)]
    offsets = OffsetMap()
    offsets.prose, offsets.starts, offsets.ends, offsets.verbatim = [0], [0], [len(source)], [True]
    blocks = (Block("paragraph", 0, len(source)),)
    document = Document(source, "text", spaced(source), blocks, (), offsets)
    return Sheet(document, Division(lines, []), linted=False)
