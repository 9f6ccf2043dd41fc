"""Counts of the habits that a writer would recognise: rhythm, punctuation, contractions, words."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, quantiles

from copydesk.text import OPAQUE, WORD
from copydesk.voice.prose import OwnSentence, joined

PUNCTUATION = {
    "commas": re.compile(r",(?!\d{3})"),
    "semicolons": re.compile(";"),
    "colons": re.compile(r":(?![\d)(]|-[)(])"),
    "dashes": re.compile(r"—|--+| [-–] "),
    "parentheses": re.compile(r"\("),
    "question marks": re.compile(r"\?+"),
    "exclamation marks": re.compile("!+"),
    "ellipses": re.compile(r"…|\.{3,}|\. \. \."),
    "quotation marks": re.compile(rf'"[\w{OPAQUE}]'),
    "hyphens": re.compile(r"-(?<=\w-)\w"),
}

# After any other word, “'s” is taken for a possessive: “John's gone” is the rarer reading.
_CONTRACTION = re.compile(
    r"[a-z]+(?:n't|'(?:re|ve|ll|d|m))(?:'ve)?"
    r"|(?:it|that|there|here|he|she|what|who|where|when|why|how|let)'s"
)
_UNCONTRACTED = re.compile(
    r"\b(?:(?:do|does|did|is|are|was|were|has|have|had|will|would|could|should) not|cannot|i am"
    r"|(?:it|that|there|he|she) is|(?:we|you|they) are|(?:i|we|you|they) (?:will|would))\b(?= \w)"
)
_MTLD_FLOOR = 0.72  # McCarthy and Jarvis's value


@dataclass(frozen=True, eq=False)
class Tally:
    """What was counted in a run of sentences. Each figure is worked out when first asked for."""

    sentences: Sequence[OwnSentence]

    @cached_property
    def text(self) -> str:
        return joined(self.sentences)

    @cached_property
    def sequence(self) -> list[str]:
        return WORD.findall(self.text.lower())

    @cached_property
    def vocabulary(self) -> Counter[str]:
        return Counter(self.sequence)

    @cached_property
    def words(self) -> int:
        return len(self.sequence)

    @cached_property
    def lengths(self) -> list[int]:
        return [sentence.words for sentence in self.sentences]

    @cached_property
    def sentence_length(self) -> float:
        return fmean(self.lengths)

    @cached_property
    def quartiles(self) -> tuple[float, float, float]:
        low, median, high = quantiles(
            self.lengths * (1 + (len(self.lengths) == 1)), method="inclusive"
        )
        return low, median, high

    @property
    def burstiness(self) -> float:
        """The deviation of sentence length over its mean: 0 when all are equally long."""
        count, total = len(self.lengths), sum(self.lengths)
        return math.sqrt(count * sum(length**2 for length in self.lengths) - total**2) / total

    @cached_property
    def punctuation(self) -> dict[str, int]:
        return {name: len(pattern.findall(self.text)) for name, pattern in PUNCTUATION.items()}

    @cached_property
    def contractions(self) -> Counter[str]:
        found = (word for word in self.vocabulary if "'" in word and _CONTRACTION.fullmatch(word))
        return Counter({word: self.vocabulary[word] for word in found})

    @cached_property
    def uncontracted(self) -> Counter[str]:
        """Forms such as “do not”, which could have been contracted."""
        return Counter(_UNCONTRACTED.findall(self.text.lower()))

    @cached_property
    def openers(self) -> Counter[str]:
        firsts = (WORD.match(each.text.lstrip("(\"'")) for each in self.sentences)
        return Counter(first[0].lower() for first in firsts if first and not first[0][0].isdigit())

    @cached_property
    def word_lengths(self) -> Counter[int]:
        return Counter(map(len, self.sequence))

    @cached_property
    def word_length(self) -> float:
        return sum(map(len, self.sequence)) / max(1, self.words)

    @cached_property
    def mtld(self) -> float:
        """Lexical diversity: the mean length of a run whose share of new words stays high."""
        return (_mtld(self.sequence) + _mtld(self.sequence[::-1])) / 2

    def count(self, words: Iterable[str]) -> int:
        return sum(map(self.vocabulary.__getitem__, self.vocabulary.keys() & words))

    def rate(self, count: float) -> float:
        """`count` in 1,000 words."""
        return 1000 * count / max(1, self.words)


def commonest(counts: Counter[str], limit: int) -> list[tuple[str, int]]:
    """As `most_common`, with ties in alphabetical order so that stored files never vary."""
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:limit]


def _mtld(words: Sequence[str]) -> float:
    factors, length = 0.0, 0
    seen: set[str] = set()
    for word in words:
        length += 1
        seen.add(word)
        if len(seen) <= _MTLD_FLOOR * length:
            factors, length, seen = factors + 1, 0, set()
    if length:
        factors += (1 - len(seen) / length) / (1 - _MTLD_FLOOR)
    return len(words) / factors if factors else float(len(words))
