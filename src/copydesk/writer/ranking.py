"""Cut sources into short passages, and rank them against a question with BM25. No model is used."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copydesk import facts, text
from copydesk.sources.texts import Place, SourceText
from copydesk.text.phrasing import clean

# The usual BM25 constants: how fast repeats stop counting, and how much length is held against.
_K1, _B = 1.2, 0.75
_CONTEXT_WEIGHT = 0.3
"""What a word counts for when it is only in the passage's heading or paragraph."""
_FIGURE_BONUS = 1.2
_FEWEST_WORDS, _MOST_WORDS = 4, 90
_LEANS_BACK = re.compile(r"(?:It|Its|They|Their|This|That|These|Those|He|She|But|However|Such)\b")


class SourcePassage(NamedTuple):
    source: int
    """The index of its source."""
    title: str
    text: str
    heading: str
    place: Place
    terms: Counter[str]
    context: frozenset[str]


def _terms(wording: str) -> list[str]:
    numbers = [word for word in text.words(wording) if word[0].isdigit()]
    return [word.sense for word in facts.content_words(wording)] + numbers


def passages_of(source: SourceText, index: int) -> Iterator[SourcePassage]:
    """Each sentence, joined to the one before if it opens with “It” or “This”."""
    for start, end, heading in source.paragraphs:
        paragraph = source.text[start:end]
        ranges: list[tuple[int, int]] = []
        for first, last in text.sentence_ranges(paragraph):
            joined = paragraph[ranges[-1][0] : last] if ranges else ""
            if joined and _LEANS_BACK.match(paragraph, first) and joined.count(" ") < _MOST_WORDS:
                first = ranges.pop()[0]
            ranges.append((first, last))
        terms = [Counter(_terms(paragraph[first:last])) for first, last in ranges]
        around = frozenset(_terms(heading))
        for at, (first, last) in enumerate(ranges):
            wording = clean(paragraph[first:last]).lstrip("•◦‣▪ ")
            if _is_quotable(wording):
                context = around.union(*terms[max(0, at - 1) : at + 2])
                place = source.place(start + first)
                yield SourcePassage(
                    index, source.title, wording, heading, place, terms[at], context
                )


def _is_quotable(wording: str) -> bool:
    """Not a question, a lead-in to a list, or a heading set in capitals."""
    sized = _FEWEST_WORDS <= len(text.words(wording)) <= 2 * _MOST_WORDS
    return sized and wording[-1] not in "?:" and not (wording.isupper() and wording[-1] != ".")


def rank(passages: Sequence[SourcePassage], question: str) -> list[tuple[float, int]]:
    """The score and index of each passage that bears on the question, best first."""
    asked = sorted(set(_terms(question)))
    holding = Counter(term for passage in passages for term in asked if term in passage.terms)
    rarity = {
        t: math.log(1 + (len(passages) - holding[t] + 0.5) / (holding[t] + 0.5)) for t in asked
    }
    usual = sum(passage.terms.total() for passage in passages) / max(len(passages), 1) or 1
    scored = []
    for index, passage in enumerate(passages):
        damping = _K1 * (1 - _B + _B * max(passage.terms.total() / usual, 0.75))
        counts = {t: passage.terms[t] or _CONTEXT_WEIGHT * (t in passage.context) for t in asked}
        score = sum(rarity[t] * n * (_K1 + 1) / (n + damping) for t, n in counts.items())
        if score:
            has_figure = any(term[0].isdigit() for term in passage.terms)
            scored.append((score * (_FIGURE_BONUS if has_figure else 1), index))
    return sorted(scored, key=lambda each: (-each[0], each[1]))
