"""The arithmetic of a marker's target, which the critic and the vernacular pass share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from copydesk.voice.idiolect import SENTENCE_LENGTH, Marker, MarkerReading

TOLERANCE = 0.3
"""For a marker that has no `tolerance` of its own."""
ROUNDING = 1e-9
DEVIATIONS = 3.0
"""How far out is too far. Some twenty markers are tested at once, and any one fails a draft."""
_LENGTH_SPREAD = 0.55  # Sentence lengths in one text deviate by about this share of their mean.

Standing = Literal["within", "high", "low", "reported"]


def gap(marker: Marker, count: int, words: float) -> float:
    """How many uses lie above the target; negative below it.

    For `sentence-length`, `count` is sentences and the gap is in words a sentence.
    """
    if marker.target is None:
        return 0.0
    if marker.id == SENTENCE_LENGTH:
        return words / count - marker.target if count else 0.0
    return count - marker.target * words / 1000


def standing(marker: Marker, count: int, words: float) -> Standing:
    if marker.target is None:
        return "reported"
    over = gap(marker, count, words)
    if marker.tolerance is not None:
        within = _within_tolerance(marker, marker.target, marker.tolerance, count, over)
        return "within" if within else "high" if over > 0 else "low"
    if marker.id == SENTENCE_LENGTH:
        allowed = TOLERANCE * marker.target + ROUNDING
    else:
        # A target of 1.4 uses cannot be met, so either whole count beside it will do.
        allowed = max(TOLERANCE * (count - over) + ROUNDING, 1 - ROUNDING)
    return "within" if abs(over) <= allowed else "high" if over > 0 else "low"


def _within_tolerance(
    marker: Marker, target: float, tolerance: float, count: int, over: float
) -> bool:
    """The band is the tolerance, widened by what chance does to a draft of this length."""
    if marker.id == SENTENCE_LENGTH:
        chance = DEVIATIONS * _LENGTH_SPREAD / math.sqrt(max(count, 1))
        return abs(over) <= target * math.hypot(tolerance, chance)
    expected = max(0.0, count - over)
    # On Anscombe's scale a count deviates by 1 through chance, however small it is.
    distance = 2 * abs(math.sqrt(count + 0.375) - math.sqrt(expected + 0.375))
    return distance <= math.hypot(tolerance * math.sqrt(expected), DEVIATIONS)


def target_and_spread(readings: Sequence[MarkerReading]) -> tuple[float, float] | None:
    """A marker's rate over all samples, and the share by which they differ beyond chance."""
    is_length = any(each.marker.id == SENTENCE_LENGTH for each in readings)
    parts = [(size(r), r.count) if is_length else (r.count, size(r)) for r in readings if size(r)]
    if not parts:
        return None
    rate = sum(found for found, _ in parts) / sum(over for _, over in parts)
    spread = 0.0
    if rate and len(parts) > 1:
        seen = sum((found - rate * over) ** 2 for found, over in parts)
        chance = sum(over for _, over in parts) * (
            (_LENGTH_SPREAD * rate) ** 2 if is_length else rate
        )
        beyond = max(0.0, seen * len(parts) / (len(parts) - 1) - chance)
        spread = math.sqrt(beyond / sum((rate * over) ** 2 for _, over in parts))
    return rate if is_length else 1000 * rate, spread


def size(reading: MarkerReading) -> float:
    """The words that a reading's rate is taken over."""
    return reading.rate * reading.count if reading.marker.id == SENTENCE_LENGTH else reading.words


def standing_of(reading: MarkerReading) -> Standing:
    return standing(reading.marker, reading.count, size(reading))


def unit(marker: Marker) -> str:
    return "words a sentence" if marker.id == SENTENCE_LENGTH else "in 1,000 words"
