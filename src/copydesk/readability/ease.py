"""Reading ease from word rarity and sentence length, weighted equally."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from copydesk.readability.words import frequencies, syllables
from copydesk.text import WORD, Document, Sentence
from copydesk.text.english import WORD_CLASSES

# The mean and standard deviation of each measure, from scripts/reading_scale.py. They describe
# ordinary prose, and owe nothing to anyone's rating of it.
RARITY = (2.202, 0.170)
LOG_LENGTH = (4.522, 0.289)
_MIDDLE, _POINTS_A_DEVIATION = 65, 6
_RAREST = 3.0
"""Below this Zipf value a word is simply rare, so that a few names or typos decide nothing."""

_GRAMMAR = frozenset[str]().union(*WORD_CLASSES.values())
_INNER_STOP = re.compile(r"[.?!](?<=[a-z]{3}.)(?<!\b[A-Z][a-z]{3}\.)[”’\"']? (?=[“‘\"']?[A-Z])")


class CountedSentence(NamedTuple):
    sentence: Sentence
    words: list[str]
    """In lower case."""
    content: set[str]
    """Those that carry its subject, without a possessive ending."""
    letters: int


class Ease(NamedTuple):
    score: float
    """Higher is easier. Nearly all prose lies between 0 and 100, but the scale has no ends."""
    rarity: float
    """The mean, over distinct content words, of 7 less the word's Zipf value."""
    log_length: float
    """The log of the letters in a sentence."""
    sentence_length: float
    """In words."""
    words: int

    @property
    def shown(self) -> int:
        return round(min(100, max(0, self.score)))


def counted_sentences(document: Document) -> list[CountedSentence]:
    """The sentences that are read as running text: not headings, and not a table's cells."""
    # A possessive is the same word to a reader. Spaces keep the offsets.
    folded, blocks = document.folded.replace("'s ", "   "), document.blocks
    running = [s for s in document.sentences if blocks[s.block].kind not in ("heading", "cell")]
    running = [part for each in running for part in _within_quotations(each)]
    split = [WORD.findall(folded, each.start, each.end) for each in running]
    content = {each for each in set().union(*split) if each.isalpha() and each[1:]} - _GRAMMAR
    return [
        CountedSentence(sentence, words, content.intersection(words), len("".join(words)))
        for sentence, words in zip(running, split, strict=True)
        if words
    ]


def _within_quotations(sentence: Sentence) -> Sequence[Sentence]:
    """The splitter keeps a quotation whole, but a reader rests at each full stop in it."""
    start, end, text, block = sentence
    cuts = [start + each.end() for each in _INNER_STOP.finditer(text)]
    if not cuts:
        return (sentence,)
    ranges = pairwise((start, *cuts, end))
    return [Sentence(a, b, text[a - start : b - start], block) for a, b in ranges]


def ease_of(sentences: Sequence[CountedSentence]) -> Ease:
    """Text with no words has the score of ordinary prose."""
    words = sum(len(each.words) for each in sentences)
    if not words:
        return Ease(_MIDDLE, RARITY[0], LOG_LENGTH[0], 0, 0)
    content: set[str] = set().union(*[each.content for each in sentences])
    rarity = math.fsum(map(_rarity, content)) / len(content) if content else 1
    length = math.log(sum([each.letters for each in sentences]) / len(sentences))
    harder = (rarity - RARITY[0]) / RARITY[1] + (length - LOG_LENGTH[0]) / LOG_LENGTH[1]
    return Ease(
        _MIDDLE - _POINTS_A_DEVIATION * harder, rarity, length, words / len(sentences), words
    )


@lru_cache(maxsize=50_000)
def _rarity(word: str) -> float:
    return 7 - max(_RAREST, frequencies().get(word, 0))


def grade_of(sentences: Sequence[CountedSentence]) -> float:
    """The Flesch-Kincaid grade: roughly, the years of schooling that a text asks for."""
    uses = Counter(chain.from_iterable(each.words for each in sentences))
    if not uses:
        return 0
    beats = sum(syllables(word) * count for word, count in uses.items())
    return max(0, 0.39 * uses.total() / len(sentences) + 11.8 * beats / uses.total() - 15.59)
