"""Reading ease from word rarity and sentence length, weighted equally."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from copydesk.readability.words import frequencies, syllables
from copydesk.text import WORD, Document, Sentence
from copydesk.text.english import WORD_CLASSES

# The mean and standard deviation of each measure, from scripts/reading_scale.py. They describe
# ordinary prose, and owe nothing to anyone's rating of it.
RARITY = (2.194, 0.172)
LOG_LENGTH = (4.607, 0.298)
_MIDDLE, _POINTS_A_DEVIATION = 65, 6
_RAREST = 3.0
"""Below this Zipf value a word is simply rare, so that a few names or typos decide nothing."""

_GRAMMAR = frozenset[str]().union(*WORD_CLASSES.values())
_LETTERS = re.compile(r"[^\W\d_]{2,}")


class CountedSentence(NamedTuple):
    sentence: Sentence
    words: list[str]
    """In lower case."""
    content: set[str]
    """Those that carry its subject, without a possessive ending."""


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
    folded, blocks = document.folded, document.blocks
    running = [s for s in document.sentences if blocks[s.block].kind not in ("heading", "cell")]
    found = []
    for sentence in running:
        if words := WORD.findall(folded, sentence.start, sentence.end):
            content = {
                word if word.isalpha() else word.removesuffix("'s") for word in {*words} - _GRAMMAR
            }
            found.append(CountedSentence(sentence, words, {*filter(_LETTERS.fullmatch, content)}))
    return found


def ease_of(sentences: Sequence[CountedSentence]) -> Ease:
    """Text with no words has the score of ordinary prose."""
    words = sum(len(each.words) for each in sentences)
    if not words:
        return Ease(_MIDDLE, RARITY[0], LOG_LENGTH[0], 0, 0)
    zipf = frequencies().get
    content: set[str] = set().union(*(each.content for each in sentences))
    total = math.fsum([z if (z := zipf(word, 0)) > _RAREST else _RAREST for word in content])
    rarity = 7 - total / len(content) if content else 1
    length = math.log(sum(len("".join(each.words)) for each in sentences) / len(sentences))
    harder = (rarity - RARITY[0]) / RARITY[1] + (length - LOG_LENGTH[0]) / LOG_LENGTH[1]
    return Ease(
        _MIDDLE - _POINTS_A_DEVIATION * harder, rarity, length, words / len(sentences), words
    )


def grade_of(sentences: Sequence[CountedSentence]) -> float:
    """The Flesch-Kincaid grade: roughly, the years of schooling that a text asks for."""
    uses = Counter(chain.from_iterable(each.words for each in sentences))
    if not uses:
        return 0
    beats = sum(syllables(word) * count for word, count in uses.items())
    return max(0, 0.39 * uses.total() / len(sentences) + 11.8 * beats / uses.total() - 15.59)
