"""How well each passage bears on a question: by shared words (BM25), by meaning, and both."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from copydesk import facts, text

Scores = NDArray[np.float32]
Postings = NDArray[np.uint32]
"""Three rows: a term's hash, the passage that has it, and how often, in `_WHOLE`ths."""

# The usual BM25 constants: how fast repeats stop counting, and how much length is held against.
_K1, _B = 1.2, 0.75
_WHOLE, _NEARBY = 10, 3
"""A term that is only in the title, the heading or the next passage counts for three tenths."""
_FILE_WEIGHT = 0.3
"""What the likeness of a passage's whole file adds to its own."""
_STRONG_MATCH = 55
"""The BM25 score that counts as much as the same meaning. docs/figures.md compares other joins."""
_WORTH_SORTING = 200
"""Sorting the postings takes about as long as this many scans of them."""


def terms(wording: str) -> list[int]:
    numbers = [word for word in text.words(wording) if word[0].isdigit()]
    senses = [word.sense for word in facts.content_words(wording)]
    return [zlib.crc32(term.encode()) for term in senses + numbers]


def postings(own: Sequence[Sequence[int]], nearby: Iterable[Iterable[int]]) -> Postings:
    """From the terms of each passage, and those around it."""
    rows = []
    for number, (held, around) in enumerate(zip(own, nearby, strict=True)):
        counts = dict.fromkeys(around, _NEARBY) | dict.fromkeys(held, 0)
        for term in held:
            counts[term] += _WHOLE
        rows += [(term, number, count) for term, count in counts.items()]
    return np.array(rows, dtype=np.uint32).reshape(-1, 3).T


class WordRanker:
    def __init__(self, found: Postings, passages: int) -> None:
        self._terms, self._passages, counts = found
        self._counts = counts / _WHOLE
        lengths = np.bincount(self._passages, np.floor(self._counts), minlength=passages)
        usual = lengths.sum() / max(passages, 1) or 1
        # A very short passage is no better for being short.
        self._damping = _K1 * (1 - _B + _B * np.maximum(lengths / usual, 0.75))
        self._lookups = 0

    def _rows(self, term: int) -> NDArray[np.intp]:
        """One question is answered by scanning. For a report's thousands, sorting pays."""
        self._lookups += 1
        if self._lookups < _WORTH_SORTING:
            return np.flatnonzero(self._terms == term)
        order, terms = self._sorted
        wanted = np.uint32(term)  # A plain int would have the whole array converted.
        return order[terms.searchsorted(wanted) : terms.searchsorted(wanted, "right")]

    @cached_property
    def _sorted(self) -> tuple[NDArray[np.intp], Postings]:
        order = np.argsort(self._terms)
        return order, self._terms[order]

    def scores(self, question: str) -> Scores:
        """BM25. A passage that shares no term scores 0."""
        scores = np.zeros(len(self._damping), dtype=np.float32)
        for term in sorted(set(terms(question))):
            rows = self._rows(term)
            passages, counts = self._passages[rows], self._counts[rows]
            holding = np.count_nonzero(counts >= 1)
            rarity = np.log(1 + (len(scores) - holding + 0.5) / (holding + 0.5))
            scores[passages] += rarity * counts * (_K1 + 1) / (counts + self._damping[passages])
        return scores


def by_meaning(files: Iterable[Scores], question: Scores) -> Scores:
    """Cosines, from each file's vectors and the question's."""
    # einsum does not wake the threads of the linear-algebra library, as “@” would.
    cosines = (np.einsum("ij,j->i", vectors, question) for vectors in files)
    return np.concatenate([each + _FILE_WEIGHT * each.mean() for each in cosines])


def joined(words: Scores, meaning: Scores) -> Scores:
    """Squared, a few chance words count for almost nothing, and a close match decides."""
    return np.maximum(meaning, 0) + np.square(words / _STRONG_MATCH)
