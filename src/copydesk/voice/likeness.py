"""Likeness: ridge regression of the author's passages against impostors', in each of three views.

A view's prediction is standardised by the impostors' leave-one-out predictions, so it counts
deviations above other writers. The mean of the three is then damped for an author who stands far
from the impostors, because anything on that author's subject or in their genre stands far too.

A fourth regression, against machine prose, tells how far a text is from a model's towards the
author's.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from copydesk.voice.crowd import Crowd, Indices, Rows, damped
from copydesk.voice.features import MASKED, Bag, Floats, Keys

_RIDGE = 0.1
_USUAL_DISTANCE = 3.0  # deviations between a typical author and impostors of their own genre
_LEAST_DISTANCE = 1.5
_DAMPING = 0.4
_LEAST_SPREAD = 1e-3


class Weights(NamedTuple):
    """A fitted regression in one view. It predicts in deviations above the crowd."""

    keys: Keys
    rarity: Floats
    weights: Floats
    unseen: float
    bias: float

    def of(self, bag: Bag) -> float:
        at = np.minimum(np.searchsorted(self.keys, bag.keys), len(self.keys) - 1)
        known = self.keys[at] == bag.keys
        values = damped(bag.values) * np.where(known, self.rarity[at], self.unseen)
        length = max(np.sqrt(values @ values), 1e-9)
        return float((values * known) @ self.weights[at] / length) + self.bias

    def over(self, divisor: float) -> Weights:
        return self._replace(weights=self.weights / divisor, bias=self.bias / divisor)


class Likeness(NamedTuple):
    characters: Weights
    tokens: Weights
    masked: Weights

    def of(self, texts: Sequence[Sequence[Bag]]) -> Floats:
        """The likeness of each text. View by view, the weights stay in the processor's cache."""
        each = [[weights.of(text[view]) for text in texts] for view, weights in enumerate(self)]
        return np.asarray(np.mean(each, axis=0))


class Training:
    """The author's passages against the impostors', with any one sample left out on request."""

    def __init__(
        self, own: Sequence[Sequence[Bag]], sample_of: Sequence[int], impostors: Sequence[Crowd]
    ) -> None:
        """`own` holds the author's passages in each view, and `sample_of` numbers their samples."""
        owners = np.array(sample_of) if len(set(sample_of)) > 1 else np.arange(len(sample_of))
        groups = [np.flatnonzero(owners == owner) for owner in np.unique(owners)]
        self.groups = groups if len(groups) > 1 else []
        """Passages that are left out together: a sample's, or one each if it is the only one."""
        self._masked = own[MASKED]
        self._views = [_Regression(*each) for each in zip(own, impostors, strict=True)]
        distances = [fmean(view.left_out(group) for view in self._views) for group in self.groups]
        self._scale: float = (_usual(distances) / _USUAL_DISTANCE) ** _DAMPING
        self.left_out = np.sort(distances) / self._scale
        """The likeness of each of the author's samples to the others, in rising order."""

    def likeness(self, without: Indices | None = None) -> Likeness:
        """With `without`, as if that one of `groups` had not been taught."""
        return Likeness(*(view.weights(without).over(self._scale) for view in self._views))

    def against(self, machine: Crowd) -> Weights:
        """Weights for the masked view: machine prose scores about 0, and the author about 1."""
        regression = _Regression(self._masked, machine)
        return regression.weights().over(_usual([regression.left_out(g) for g in self.groups]))


def _usual(distances: Sequence[float]) -> float:
    return max(_LEAST_DISTANCE, fmean(distances or [_USUAL_DISTANCE]))


class _Regression:
    """Solved in its dual form: there are far more features than passages."""

    def __init__(self, own: Sequence[Bag], others: Crowd) -> None:
        mine = Crowd.of(own, others.view)
        new = np.setdiff1d(mine.keys, others.keys, assume_unique=True)
        places = np.searchsorted(others.keys, new)
        self._keys, self._unseen = np.insert(others.keys, places, new), others.unseen
        self._rarity = np.insert(others.rarity, places, others.unseen)
        columns = np.searchsorted(self._keys, mine.keys)[mine.columns]
        moved = np.arange(len(others.keys)) + np.searchsorted(new, others.keys)
        rows = Rows.of(mine.sizes, columns, mine.counts, self._rarity)
        self._matrix = Rows(
            np.concatenate([rows.rows, others.matrix.rows + len(own)]),
            np.concatenate([rows.columns, moved[others.columns]]),
            np.concatenate([rows.values, others.matrix.values]),
        )

        top = self._matrix.products(len(own))
        products = np.vstack([top, np.hstack([top[:, len(own) :].T, others.products])])
        # Adding 1 to every product gives the regression its intercept.
        self._inverse = np.linalg.inv(products + 1 + _RIDGE * np.eye(len(products)))
        self._dual = self._inverse[:, : len(own)].sum(axis=1)
        theirs = (-self._dual / np.diag(self._inverse))[len(own) :]
        self._mean, self._spread = float(theirs.mean()), max(float(theirs.std()), _LEAST_SPREAD)

    def left_out(self, group: Indices) -> float:
        return (1 - float(self._residuals(group).mean()) - self._mean) / self._spread

    def weights(self, without: Indices | None = None) -> Weights:
        dual = self._dual
        if without is not None:
            dual = dual - self._inverse[:, without] @ self._residuals(without)
        rows, columns, values = self._matrix
        primal = np.asarray(np.bincount(columns, values * dual[rows]), float)
        bias = float(dual.sum()) - self._mean
        return Weights(self._keys, self._rarity, primal, self._unseen, bias).over(self._spread)

    def _residuals(self, group: Indices) -> Floats:
        """How far short of 1 each of these passages would fall, were they all left out."""
        return np.asarray(np.linalg.solve(self._inverse[np.ix_(group, group)], self._dual[group]))
