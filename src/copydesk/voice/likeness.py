"""Likeness: ridge regression of the author's passages against impostors', in each of three views.

A view's prediction is standardised by the impostors' leave-one-out predictions, so it counts
deviations above other writers. The mean of the three is then damped for an author who stands far
from the impostors, because anything on that author's subject or in their genre stands far too.
"""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copydesk.voice.features import VIEWS, Bag, Floats, Keys

Indices = NDArray[np.intp]

_RIDGE = 0.1
_REPEAT_WEIGHT = 0.3  # That a writer uses a form says more than how often one text repeats it.
_RARITY_POWER = (1.5, 1.0, 0.5)  # for characters, tokens and masked tokens
_USUAL_DISTANCE = 3.0  # deviations between a typical author and impostors of their own genre
_LEAST_DISTANCE = 1.5
_DAMPING = 0.4
_LEAST_SPREAD = 1e-3
_COLUMNS = 8_192


class _Rows(NamedTuple):
    """A sparse matrix with a row of unit length for each passage."""

    rows: Indices
    columns: Indices
    values: Floats

    @classmethod
    def of(cls, bags: Sequence[Bag], columns: Indices, rarity: Floats) -> _Rows:
        rows = np.repeat(np.arange(len(bags)), [len(bag.keys) for bag in bags])
        values = _damped(np.concatenate([bag.values for bag in bags])) * rarity[columns]
        return cls(rows, columns, values / np.sqrt(np.bincount(rows, values**2))[rows])


class Crowd:
    """The impostors in one view. Nothing here depends on the author, so voices can share it."""

    def __init__(self, bags: Sequence[Bag], view: int) -> None:
        self.size, power = len(bags), _RARITY_POWER[view]
        self.keys, columns = np.unique(np.concatenate([b.keys for b in bags]), return_inverse=True)
        frequency = np.bincount(columns)
        self.rarity = (1 + np.log((1 + self.size) / (1 + frequency))) ** power
        self.unseen: float = (1 + np.log(1 + self.size)) ** power
        self.matrix = _Rows.of(bags, columns, self.rarity)
        self.products = _products(self.matrix, self.size)

    def widened(self, keys: Keys) -> tuple[Keys, Floats, Indices]:
        """Its keys with `keys` among them, the rarity of each, and where its entries now lie."""
        new = np.setdiff1d(np.unique(keys), self.keys, assume_unique=True)
        places = np.searchsorted(self.keys, new)
        moved = np.arange(len(self.keys)) + np.searchsorted(new, self.keys)
        rarity = np.insert(self.rarity, places, self.unseen)
        return np.insert(self.keys, places, new), rarity, moved[self.matrix.columns]


class Likeness:
    def __init__(
        self,
        own: Sequence[Sequence[Bag]],
        sample_of: Sequence[int],
        impostors: Sequence[Crowd],
    ) -> None:
        """`own` holds the author's passages in each view, and `sample_of` numbers their samples."""
        owners = np.array(sample_of) if len(set(sample_of)) > 1 else np.arange(len(sample_of))
        groups = [np.flatnonzero(owners == owner) for owner in np.unique(owners)]
        self.groups = groups if len(groups) > 1 else []
        """Passages that are left out together: a sample's, or one each if it is the only one."""
        self._views = [_View(own[view], impostors[view]) for view in VIEWS]
        distances = [fmean(view.left_out(group) for view in self._views) for group in self.groups]
        distance = max(_LEAST_DISTANCE, fmean(distances or [_USUAL_DISTANCE]))
        self._scale: float = (distance / _USUAL_DISTANCE) ** _DAMPING
        self.left_out = tuple(sorted(each / self._scale for each in distances))
        """The likeness of each of the author's samples to the others, in rising order."""

    def of(self, texts: Sequence[Sequence[Bag]], without: Indices | None = None) -> Floats:
        """The likeness of each text; with `without`, had that one of `groups` not been taught."""
        each = [
            self._views[view].predict([text[view] for text in texts], without) for view in VIEWS
        ]
        return np.asarray(np.mean(each, axis=0) / self._scale)


class _View:
    """One regression, solved in its dual form: there are far more features than passages."""

    def __init__(self, own: Sequence[Bag], others: Crowd) -> None:
        keys = np.concatenate([bag.keys for bag in own])
        self._keys, self._rarity, their_columns = others.widened(keys)
        self._unseen = others.unseen
        mine = _Rows.of(own, np.searchsorted(self._keys, keys), self._rarity)
        self._matrix = _Rows(
            np.concatenate([mine.rows, others.matrix.rows + len(own)]),
            np.concatenate([mine.columns, their_columns]),
            np.concatenate([mine.values, others.matrix.values]),
        )

        top = _products(self._matrix, len(own))
        products = np.vstack([top, np.hstack([top[:, len(own) :].T, others.products])])
        # Adding 1 to every product gives the regression its intercept.
        self._inverse = np.linalg.inv(products + 1 + _RIDGE * np.eye(len(products)))
        self._dual = self._inverse[:, : len(own)].sum(axis=1)
        theirs = (-self._dual / np.diag(self._inverse))[len(own) :]
        self._mean, self._spread = float(theirs.mean()), max(float(theirs.std()), _LEAST_SPREAD)
        self._fitted = self._primal(self._dual)

    def left_out(self, group: Indices) -> float:
        return (1 - float(self._residuals(group).mean()) - self._mean) / self._spread

    def predict(self, bags: Sequence[Bag], without: Indices | None) -> Floats:
        weights, bias = self._fitted
        if without is not None:
            dual = self._dual - self._inverse[:, without] @ self._residuals(without)
            weights, bias = self._primal(dual)
        dots = np.array([self._dot(bag, weights) for bag in bags])
        return np.asarray((dots + bias - self._mean) / self._spread)

    def _dot(self, bag: Bag, weights: Floats) -> float:
        at = np.minimum(np.searchsorted(self._keys, bag.keys), len(self._keys) - 1)
        known = self._keys[at] == bag.keys
        values = _damped(bag.values) * np.where(known, self._rarity[at], self._unseen)
        return float((values * known) @ weights[at] / max(np.sqrt(values @ values), 1e-9))

    def _residuals(self, group: Indices) -> Floats:
        """How far short of 1 each of these passages would fall, were they all left out."""
        return np.asarray(np.linalg.solve(self._inverse[np.ix_(group, group)], self._dual[group]))

    def _primal(self, dual: Floats) -> tuple[Floats, float]:
        rows, columns, values = self._matrix
        return np.asarray(np.bincount(columns, values * dual[rows]), float), float(dual.sum())


def _products(matrix: _Rows, first: int) -> Floats:
    """The dot product of each of the first rows with every row."""
    rows, columns, values = matrix
    count, uses = int(rows[-1]) + 1, np.bincount(columns)
    # A column with one entry adds only to the diagonal, which is known.
    shared = (uses > 1) & (np.bincount(columns[rows < first], minlength=len(uses)) > 0)
    kept = shared[columns]
    rows, values = rows[kept], values[kept]
    blocks, places = np.divmod((np.cumsum(shared) - 1)[columns[kept]], _COLUMNS)
    products = np.zeros((first, count))
    for block in range(int(shared.sum()) // _COLUMNS + 1):
        here = blocks == block
        dense = np.zeros((count, _COLUMNS), dtype=np.float32)
        dense[rows[here], places[here]] = values[here]
        products += dense[:first] @ dense.T
    np.fill_diagonal(products, 1.0)
    return products


def _damped(counts: Floats) -> Floats:
    return 1 + _REPEAT_WEIGHT * np.log(counts)
