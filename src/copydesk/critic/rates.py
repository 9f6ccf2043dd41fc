"""The arithmetic of a marker's target, which the critic and the vernacular pass share."""

from __future__ import annotations

from typing import Literal

from copydesk.voice.idiolect import SENTENCE_LENGTH, Marker, MarkerReading

TOLERANCE = 0.3
ROUNDING = 1e-9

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
    if marker.id == SENTENCE_LENGTH:
        allowed = TOLERANCE * marker.target + ROUNDING
    else:
        # A target of 1.4 uses cannot be met, so either whole count beside it will do.
        allowed = max(TOLERANCE * (count - over) + ROUNDING, 1 - ROUNDING)
    return "within" if abs(over) <= allowed else "high" if over > 0 else "low"


def size(reading: MarkerReading) -> float:
    """The words that a reading's rate is taken over."""
    return reading.rate * reading.count if reading.marker.id == SENTENCE_LENGTH else reading.words


def standing_of(reading: MarkerReading) -> Standing:
    return standing(reading.marker, reading.count, size(reading))


def unit(marker: Marker) -> str:
    return "words a sentence" if marker.id == SENTENCE_LENGTH else "in 1,000 words"
