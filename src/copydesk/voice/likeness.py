"""Likeness: ridge regression of the author's passages against impostors', in each of three views.

A view's prediction is standardised by the impostors' leave-one-out predictions, so it counts
deviations above other writers. The mean of the three is then damped for an author who stands far
from the impostors, because anything on that author's subject or in their genre stands far too.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from copydesk.voice.features import VIEWS, Bag, Floats

_RIDGE = 0.1
_REPEAT_WEIGHT = 0.3  # That a writer uses a form says more than how often one text repeats it.
_RARITY_POWER = (1.5, 1.0, 0.5)  # for characters, tokens and masked tokens
_USUAL_DISTANCE = 3.0  # deviations between a typical author and impostors of their own genre
_LEAST_DISTANCE = 1.5
_DAMPING = 0.4
_LEAST_SPREAD = 1e-3
_COLUMNS = 8_192


@dataclass(frozen=True, eq=False)
class _View:
    weights: Bag
    rarity: Floats
    """Inverse document frequency, for each key of `weights`."""
    unseen: float
    bias: float
    left_out: Floats
    """The standardised prediction for each of the author's passages, fitted without its sample."""

    def predict(self, bag: Bag) -> float:
        keys = self.weights.keys
        at = np.minimum(np.searchsorted(keys, bag.keys), len(keys) - 1)
        known = keys[at] == bag.keys
        values = _damped(bag.values) * np.where(known, self.rarity[at], self.unseen)
        dot = (values * known) @ self.weights.values[at]
        return float(dot / max(float(np.linalg.norm(values)), 1e-9) + self.bias)


class Likeness:
    def __init__(
        self,
        own: Sequence[Sequence[Bag]],
        sample_of: Sequence[int],
        impostors: Sequence[Sequence[Bag]],
    ) -> None:
        """`own` and `impostors` hold each view's passages; `sample_of` numbers the author's."""
        owners = np.array(sample_of) if len(set(sample_of)) > 1 else np.arange(len(sample_of))
        groups = [np.flatnonzero(owners == owner) for owner in np.unique(owners)]
        self._views = [_fit(own[v], groups, impostors[v], _RARITY_POWER[v]) for v in VIEWS]
        left_out = np.mean([view.left_out for view in self._views], axis=0)
        distance = max(_LEAST_DISTANCE, float(left_out.mean()))
        self._scale: float = (distance / _USUAL_DISTANCE) ** _DAMPING
        self.left_out = tuple(
            sorted(float(left_out[group].mean()) / self._scale for group in groups)
            if len(groups) > 1
            else ()
        )
        """The likeness of each of the author's samples to the others, in rising order."""

    def of(self, bags: Sequence[Bag]) -> float:
        predictions = [view.predict(bag) for view, bag in zip(self._views, bags, strict=True)]
        return sum(predictions) / len(predictions) / self._scale


def _fit(
    own: Sequence[Bag], groups: Sequence[NDArray[np.intp]], others: Sequence[Bag], power: float
) -> _View:
    bags = [*own, *others]
    keys, columns = np.unique(np.concatenate([bag.keys for bag in bags]), return_inverse=True)
    rows = np.repeat(np.arange(len(bags)), [len(bag.keys) for bag in bags])
    frequency = np.bincount(columns[rows >= len(own)], minlength=len(keys))
    rarity = (1 + np.log((1 + len(others)) / (1 + frequency))) ** power
    values = _damped(np.concatenate([bag.values for bag in bags])) * rarity[columns]
    values /= np.sqrt(np.bincount(rows, values**2))[rows]

    # Adding 1 to every product gives the regression its intercept.
    inverse = np.linalg.inv(_products(rows, columns, values) + 1 + _RIDGE * np.eye(len(bags)))
    dual = inverse[:, : len(own)].sum(axis=1)
    theirs = (-dual / np.diag(inverse))[len(own) :]
    mean, spread = float(theirs.mean()), max(float(theirs.std()), _LEAST_SPREAD)
    mine = np.empty(len(own))
    for group in groups:
        mine[group] = 1 - np.linalg.solve(inverse[np.ix_(group, group)], dual[group])
    return _View(
        weights=Bag(keys, np.bincount(columns, values * dual[rows]) / spread),
        rarity=rarity,
        unseen=float((1 + np.log(1 + len(others))) ** power),
        bias=(float(dual.sum()) - mean) / spread,
        left_out=(mine - mean) / spread,
    )


def _products(rows: NDArray[np.intp], columns: NDArray[np.intp], values: Floats) -> Floats:
    """The dot product of each pair of unit rows of a sparse matrix."""
    count = int(rows[-1]) + 1
    # A column with one entry adds only to the diagonal, which is known.
    shared = np.bincount(columns) > 1
    kept = shared[columns]
    rows, values = rows[kept], values[kept]
    blocks, places = np.divmod((np.cumsum(shared) - 1)[columns[kept]], _COLUMNS)
    products = np.zeros((count, count))
    for block in range(int(shared.sum()) // _COLUMNS + 1):
        here = blocks == block
        dense = np.zeros((count, _COLUMNS), dtype=np.float32)
        dense[rows[here], places[here]] = values[here]
        products += dense @ dense.T
    np.fill_diagonal(products, 1.0)
    return products


def _damped(counts: Floats) -> Floats:
    return 1 + _REPEAT_WEIGHT * np.log(counts)
