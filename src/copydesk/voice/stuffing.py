"""The guard against stuffing: an author's markers count only where a sentence would put them.

A marker is a token that the author uses more than the impostors do. Word order is judged by a
trigram model of masked tokens, counted over the samples, the impostors and the background.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from copydesk.voice.features import (
    MASKED,
    TOKENS,
    Bag,
    Features,
    Floats,
    Keys,
    keys_of,
    ngrams,
    total,
)
from copydesk.voice.impostors import Impostors, background

_PAIR_PRIOR, _TRIPLE_PRIOR = 200.0, 400.0
_NEAR_WEIGHT = 2.0  # The author's and the impostors' counts, against the background's.
_INSERTED_SHARE = 0.3
_SHRINK = 20  # Added to each denominator, so that a few tokens cannot make a strong sign.
_TOP, _WIDE = 40, 80  # how many markers count as the strongest, and as strong
_WINDOW, _STRETCH = 20, 28


class Signs(NamedTuple):
    """What the guard measures in one passage. Each is higher in stuffed text."""

    disorder: float
    """How much less likely the tokens are in this order than in none, in nats a token."""
    jumble: float
    """The same, in the worst stretch of `_STRETCH` tokens."""
    misplacement: float
    """The mean evidence that a marker was dropped between two tokens that belong together."""
    breadth: float
    """The share of the strongest markers that are present. A real text has only some of them."""
    run: int
    """The most strong markers in `_WINDOW` words, each after a token it never follows."""
    excess: float
    """The share of the text that repeats markers far beyond the author's own rate."""

    def fault(self, *, same_genre: bool) -> str | None:
        """The sign of stuffing, if any. Under 1% of natural texts pass any one of these bars."""
        # Without impostors of the genre, the model knows less of it and honest text looks odder.
        allowance = 0.0 if same_genre else 0.1
        misplaced = self.misplacement - allowance
        if self.disorder > 0.1:
            return "its words are not in an order that sentences take"
        if self.run >= 12:
            return "the author's markers stand in a row, outside any sentence"
        if misplaced > 0.1 or (misplaced > 0.0 and self.breadth > 0.6):
            return "the author's markers stand where grammar would not put them"
        if self.jumble > 0.8 + 4 * allowance:
            return "a stretch of its words is not in an order that sentences take"
        if self.excess > 0.08:
            return "it repeats the author's markers far more than the author does"
        return None


class Guard:
    def __init__(self, own: Sequence[Features], impostors: Impostors) -> None:
        near = [each.bags[MASKED] for each in own]
        if impostors is not background():
            near.append(impostors.masked)
        weights = np.array([1.0, *[_NEAR_WEIGHT] * len(near)])
        self._counts = total([background().masked, *near], weights)
        self._total = float(self._counts.of_order(1).values.sum())

        self._own = total([each.bags[TOKENS] for each in own])
        self._own_total = float(self._own.of_order(1).values.sum())
        scale = self._own_total / impostors.tokens.of_order(1).values.sum()
        expected = (impostors.tokens.look_up(self._own.keys) + 0.5) * scale
        surplus = (self._own.values - expected) / np.sqrt(self._own.values + expected)
        self._surplus = Bag(self._own.keys, surplus)
        single = self._surplus.of_order(1)
        ranks = np.argsort(np.argsort(-single.values, kind="stable"))
        self._ranks = Bag(single.keys, ranks.astype(np.float64))

    def signs(self, passage: Features) -> Signs:
        tokens = keys_of(passage.tokens)
        order, insertion = self._fit(passage.masked)
        marked = self._surplus.look_up(tokens[2:-2]) > 0
        evidence = np.log(1 - _INSERTED_SHARE + _INSERTED_SHARE * np.exp(insertion[marked]))
        ranks = self._ranks.look_up(tokens, np.inf)
        return Signs(
            disorder=-float(order.sum()) / (len(order) + _SHRINK),
            jumble=_peak(-order, _STRETCH) / _STRETCH,
            misplacement=float(evidence.sum()) / (len(evidence) + _SHRINK),
            breadth=len(np.unique(ranks[ranks < _TOP])) / _TOP,
            run=self._run(passage.tokens, ranks),
            excess=self._excess(passage),
        )

    def _fit(self, masked: Keys) -> tuple[Floats, Floats]:
        """For each token with two on either side, two log ratios of likelihood.

        The first sets its place against no place; the second, that it was inserted at random
        against that it belongs.
        """
        a, b, _, c, d = (masked[at : at + max(0, len(masked) - 4)] for at in range(5))
        count = self._counts.look_up
        singles = count(keys_of(masked))
        alone = (singles + 0.5) / self._total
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

    def _run(self, tokens: Keys, ranks: Floats) -> int:
        strays = (ranks[1:] < _WIDE) & (self._own.look_up(ngrams(tokens, 2)) == 0)
        among_words = strays[tokens[1:] & 1 == 1]
        return round(_peak(among_words.astype(np.float64), _WINDOW))

    def _excess(self, passage: Features) -> float:
        bag, length = passage.bags[TOKENS], len(passage.tokens)
        allowed = 3 * self._own.look_up(bag.keys) * length / self._own_total + 5 + length / 200
        beyond = np.maximum(0, bag.values - allowed)[self._surplus.look_up(bag.keys) > 0]
        return float(beyond.sum()) / (length + _SHRINK)


def _peak(values: Floats, width: int) -> float:
    """The greatest sum of `width` values in a row."""
    return float(np.convolve(values, np.ones(width)).max()) if len(values) else 0.0


def _smoothed(triples: Floats, fallback: Floats, contexts: Floats) -> Floats:
    return (triples + _TRIPLE_PRIOR * fallback) / (contexts + _TRIPLE_PRIOR)
