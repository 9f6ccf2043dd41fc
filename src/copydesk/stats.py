"""The statistics behind every figure: intervals, a paired test, and ROC AUC."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import Any, NamedTuple

RESAMPLES = 2_000
EXACT_UP_TO = 12
FLIPS = 20_000
ALPHA = 0.05

_NORMAL = NormalDist()


class Interval(NamedTuple):
    low: float
    high: float

    def overlaps(self, other: Interval) -> bool:
        return self.low <= other.high and other.low <= self.high

    def contains(self, value: float) -> bool:
        return self.low <= value <= self.high


def wilson(hits: int, total: int, confidence: float = 0.95) -> Interval:
    """The Wilson score interval of a share. With no trials it is all of 0 to 1."""
    if not 0 <= hits <= total:
        raise ValueError(f"{hits} of {total} is not a share")
    if total == 0:
        return Interval(0.0, 1.0)
    z = _NORMAL.inv_cdf((1 + confidence) / 2)
    centre = (hits + z * z / 2) / (total + z * z)
    reach = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return Interval(centre - reach if hits else 0.0, centre + reach if hits < total else 1.0)


@dataclass(frozen=True)
class Rate:
    """A share that travels with its denominator and its 95% interval."""

    hits: int
    total: int

    @property
    def value(self) -> float | None:
        """None when nothing was counted, which is not the same as zero."""
        return self.hits / self.total if self.total else None

    @property
    def interval(self) -> Interval:
        return wilson(self.hits, self.total)

    def __str__(self) -> str:
        if self.value is None:
            return "no rate (0 of 0)"
        low, high = self.interval
        return f"{self.value:.1%} ({self.hits} of {self.total}; 95% {low:.1%} to {high:.1%})"

    def to_json(self) -> dict[str, Any]:
        interval = list(self.interval) if self.total else None
        return {"hits": self.hits, "total": self.total, "value": self.value, "interval": interval}


def bca_interval(
    values: Sequence[float], *, resamples: int = RESAMPLES, seed: int = 0, confidence: float = 0.95
) -> Interval | None:
    """The bias-corrected and accelerated bootstrap interval of a mean.

    None for fewer than two values or no variance, where a bootstrap has nothing to say.
    """
    if len(values) < 2 or math.isclose(min(values), max(values), abs_tol=1e-12):
        return None
    import numpy as np

    data = np.asarray(values, dtype=float)
    picks = np.random.default_rng(seed).integers(0, len(data), (resamples, len(data)))
    means, mean = data[picks].mean(axis=1), data.mean()
    below = float((means < mean).sum() + (means <= mean).sum()) / (2 * resamples)
    bias = _NORMAL.inv_cdf(min(max(below, 0.5 / resamples), 1 - 0.5 / resamples))
    # For a mean, the jackknife's acceleration reduces to the sample's skewness.
    spread = data - mean
    acceleration = float((spread**3).sum() / (6 * (spread**2).sum() ** 1.5))

    def bound(tail: float) -> float:
        z = bias + _NORMAL.inv_cdf(tail)
        return float(np.quantile(means, _NORMAL.cdf(bias + z / (1 - acceleration * z))))

    return Interval(bound((1 - confidence) / 2), bound((1 + confidence) / 2))


def sign_flip_p(differences: Sequence[float], *, seed: int = 0) -> float:
    """The two-sided p-value that paired differences centre on zero.

    Exact up to 12 items; beyond that, from 20,000 seeded flips.
    """
    if not differences:
        return 1.0
    import numpy as np

    data, count = np.asarray(differences, dtype=float), len(differences)
    exact = count <= EXACT_UP_TO
    if exact:
        bits = np.arange(2**count)[:, None] >> np.arange(count) & 1
    else:
        bits = np.random.default_rng(seed).integers(0, 2, (FLIPS, count), dtype=np.int8)
    rounding = 1e-12 * np.abs(data).sum()
    extreme = int((np.abs((2 * bits - 1) @ data) >= abs(data.sum()) - rounding).sum())
    return extreme / len(bits) if exact else (extreme + 1) / (FLIPS + 1)


@dataclass(frozen=True)
class Paired:
    """Whether one thing beat another on the same items."""

    differences: tuple[float, ...]
    mean: float
    interval: Interval | None
    p_value: float

    @property
    def improved(self) -> bool:
        """A win needs a lower bound above 0 and p below 0.05, so at least six items."""
        return self.interval is not None and self.interval.low > 0 and self.p_value < ALPHA

    def to_json(self) -> dict[str, Any]:
        return {
            "differences": list(self.differences),
            "mean": self.mean,
            "interval": list(self.interval) if self.interval else None,
            "p_value": self.p_value,
            "improved": self.improved,
        }


def paired(differences: Sequence[float], *, seed: int = 0) -> Paired:
    """Summarise item-by-item gains, where above zero is better."""
    return Paired(
        tuple(differences),
        fmean(differences) if differences else 0.0,
        bca_interval(differences, seed=seed),
        sign_flip_p(differences, seed=seed),
    )


def auc(positives: Sequence[float], negatives: Sequence[float]) -> float:
    """The chance that a positive outscores a negative; a tie counts one half."""
    if not len(positives) or not len(negatives):
        raise ValueError("AUC needs at least one score of each kind")
    ranked = sorted(negatives)
    below = fmean(bisect_left(ranked, score) + bisect_right(ranked, score) for score in positives)
    return below / 2 / len(ranked)
