"""The guard against stuffing: an author's markers count only where a sentence would put them.

A marker is a token that the author uses more than the impostors do. Word order is judged by a
trigram model of masked tokens, counted over the samples, the impostors, the default impostors and
machine prose. The last supplies the lists and notation of technical writing.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copydesk.voice.features import Bag, Floats, Keys, hashed, keys_of, ngrams, pieces, total
from copydesk.voice.prose import OwnSentence

_PAIR_PRIOR, _TRIPLE_PRIOR = 200.0, 400.0
_NEAR_WEIGHT = 2.0  # The author's and the impostors' counts, against the background's.
_INSERTED_SHARE = 0.3
_SHRINK = 20  # Added to each denominator, so that a few tokens cannot make a strong sign.
_TOP, _WIDE = 40, 80  # how many markers count as the strongest, and as strong
_WINDOW, _STRETCH = 20, 28
_ODD = 1.0  # nats of evidence that a token was inserted
_STOP = re.compile(r"""[.!?:;…]["')]*$""")
# Other marks repeat in honest notation, so only these and words count as overused.
_VOICED_MARKS, _ = hashed("!?…—")


class Stuffing(NamedTuple):
    sign: str
    start: int
    """With `end`, the sentences where it is strongest, in `Document.prose`."""
    end: int


class Guard(NamedTuple):
    counts: Bag
    """Masked n-grams: the model of word order."""
    size: float
    own: Bag
    """The author's tokens and pairs of tokens."""
    own_size: float
    surplus: Bag
    """For each of those, how far the author's rate exceeds the impostors'."""
    ranks: Bag
    """Single tokens, by that surplus, from 0."""

    @classmethod
    def of(
        cls, own: Sequence[Bag], theirs: Bag, near: Sequence[Bag], general: Sequence[Bag]
    ) -> Guard:
        """`own` and `theirs` count tokens. The rest count masked ones, in the genre and outside."""
        weights = np.array([1.0] * len(general) + [_NEAR_WEIGHT] * len(near))
        counts, mine = total([*general, *near], weights), total(own)
        expected = (theirs.look_up(mine.keys) + 0.5) * _size(mine) / _size(theirs)
        surplus = Bag(mine.keys, (mine.values - expected) / np.sqrt(mine.values + expected))
        single = surplus.of_order(1)
        ranks = np.argsort(np.argsort(-single.values, kind="stable")).astype(np.float64)
        return cls(counts, _size(counts), mine, _size(mine), surplus, Bag(single.keys, ranks))

    def check(self, sentences: Sequence[OwnSentence], *, same_genre: bool) -> Stuffing | None:
        """The sign of stuffing in a passage, if any. Under 1% of natural texts show any one."""
        # A list item gets the full stop that it lacks, or it would seem to run on into the next.
        split = [pieces(each.text) + ["."] * (not _STOP.search(each.text)) for each in sentences]
        found = self._sign(*hashed(token for each in split for token in each), same_genre)
        if found is None:
            return None
        sign, strength = found
        peak = int(_sums(strength, _WINDOW).argmax())
        held = np.flatnonzero(strength[max(0, peak - _WINDOW + 1) : peak + 1] > 0)
        ends = max(0, peak - _WINDOW + 1) + (held[[0, -1]] if len(held) else np.zeros(2))
        first, last = np.searchsorted(np.cumsum([len(each) for each in split]), ends, side="right")
        return Stuffing(sign, sentences[first].start, sentences[last].end)

    def _sign(self, tokens: Keys, masked: Keys, same_genre: bool) -> tuple[str, Floats] | None:
        """The sign, and how strongly each token shows it."""
        keys, words = keys_of(tokens), tokens & 1 == 1
        order, insertion = self._fit(masked)
        disorder = np.pad(-order, 2)
        if disorder.sum() > 0.1 * (len(order) + _SHRINK):
            return "its words are not in an order that sentences take", disorder

        # Strong markers, each after a token that it never follows in the samples.
        ranks = self.ranks.look_up(keys, np.inf)
        unheard = np.append(False, self.own.look_up(ngrams(tokens, 2)) == 0)
        strays = ((ranks < _WIDE) & unheard & words).astype(np.float64)
        if _sums(strays[words], _WINDOW).max() >= 12:
            return "the author's markers stand in a row, outside any sentence", strays

        # Markers between two tokens that belong together. Notation looks like that too, but only
        # here and there. Without impostors of the genre the model knows less, so the bar is higher.
        marked = self.surplus.look_up(keys[2:-2]) > 0
        evidence = marked * np.log(1 - _INSERTED_SHARE + _INSERTED_SHARE * np.exp(insertion))
        misplaced = evidence.sum() / (marked.sum() + _SHRINK) - (0.0 if same_genre else 0.1)
        frequent = (marked & (insertion > _ODD)).sum() > 0.055 * (len(order) + 2 * _SHRINK)
        # A real text has only some of the strongest markers.
        broad = len(set(ranks[ranks < _TOP].tolist())) > 0.65 * _TOP
        if (misplaced > 0.1 and frequent) or (misplaced > 0.0 and broad):
            return "the author's markers stand where grammar would not put them", np.pad(
                evidence, 2
            )

        if _sums(disorder, _STRETCH).max() > 1.3 * _STRETCH:
            return "a stretch of its words is not in an order that sentences take", disorder

        voiced = words | (tokens[:, None] == _VOICED_MARKS).any(axis=1)
        excess = self._excess(keys, voiced)
        excess[1:] += self._excess(ngrams(tokens, 2), voiced[1:] & voiced[:-1])
        if excess.sum() > 0.1 * (len(tokens) + _SHRINK):
            return "it repeats the author's markers far more than the author does", excess
        return None

    def _fit(self, masked: Keys) -> tuple[Floats, Floats]:
        """For each token with two on either side, two log ratios of likelihood.

        The first sets its place against no place; the second, that it was inserted at random
        against that it belongs.
        """
        a, b, _, c, d = (masked[at : at + max(0, len(masked) - 4)] for at in range(5))
        count = self.counts.look_up
        singles = count(keys_of(masked))
        alone = (singles + 0.5) / self.size
        pairs = count(ngrams(masked, 2))
        after_one = (pairs + _PAIR_PRIOR * alone[1:]) / (singles[:-1] + _PAIR_PRIOR)
        after_two = _smoothed(count(ngrams(masked, 3)), after_one[1:], pairs[:-1])
        # The same chances for the two tokens that follow, had this one not been there.
        bridge = count(keys_of(b, c))
        c_after_b = (bridge + _PAIR_PRIOR * alone[3:-1]) / (singles[1:-3] + _PAIR_PRIOR)
        without = _smoothed(count(keys_of(a, b, c)), c_after_b, pairs[:-3])
        without *= _smoothed(count(keys_of(b, c, d)), after_one[3:], bridge)
        order = np.log(after_two[:-2] / alone[2:-2])
        return order, np.log(without / (after_two[1:-1] * after_two[2:])) - order

    def _excess(self, keys: Keys, counted: NDArray[np.bool_]) -> Floats:
        """For each n-gram that is a marker, the share of its uses far beyond the author's rate."""
        _, where, uses = np.unique(keys, return_inverse=True, return_counts=True)
        allowed = 3 * self.own.look_up(keys) * len(keys) / self.own_size + 5 + len(keys) / 200
        beyond = np.maximum(0, 1 - allowed / uses[where])
        return np.asarray(beyond * counted * (self.surplus.look_up(keys) > 0))


def _size(bag: Bag) -> float:
    return float(bag.of_order(1).values.sum())


def _sums(values: Floats, width: int) -> Floats:
    """The sum of each `width` values in a row, by where the row ends."""
    return np.asarray(np.convolve(values, np.ones(width))) if len(values) else np.zeros(1)


def _smoothed(triples: Floats, fallback: Floats, contexts: Floats) -> Floats:
    return (triples + _TRIPLE_PRIOR * fallback) / (contexts + _TRIPLE_PRIOR)
