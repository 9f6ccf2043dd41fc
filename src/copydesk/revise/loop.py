"""Accept if better: the loop behind every search for a better draft."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Generic, Literal, TypeVar

from copydesk.errors import InputError

T = TypeVar("T")
Stop = Literal["iterations", "patience", "divergence", "exhausted"]

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Limits:
    iterations: int = 6
    patience: int = 2
    """How many rounds in a row may bring no gain."""
    min_delta: float = 0.0
    """The least gain that is accepted. A tie never is."""

    def __post_init__(self) -> None:
        if self.iterations < 1 or self.patience < 1:
            raise InputError("The iterations and the patience must each be 1 or more.")
        if not 0 <= self.min_delta < math.inf:
            raise InputError(f"The least gain must be a number from 0 up, not {self.min_delta}.")


@dataclass(frozen=True)
class Attempt(Generic[T]):
    item: T
    score: float | None
    """Higher is better. None if a gate refused it or it could not be scored."""
    seen_score: float | None = None
    """Its score on what the generator was shown. That is only watched, for divergence."""


@dataclass(frozen=True)
class Round(Generic[T]):
    index: int
    """From 0."""
    attempts: tuple[Attempt[T], ...]
    top: Attempt[T] | None
    """Its best attempt with a score; the first, in a tie."""
    accepted: bool
    best: Attempt[T] | None
    """The best so far, once this round was over."""


@dataclass(frozen=True)
class Climb(Generic[T]):
    start: Attempt[T] | None
    rounds: tuple[Round[T], ...] = ()
    stop: Stop | None = None
    """Why it ended; None while it runs."""

    @property
    def best(self) -> Attempt[T] | None:
        return self.rounds[-1].best if self.rounds else self.start

    @property
    def improved(self) -> bool:
        return any(each.accepted for each in self.rounds)


def climb(
    start: Attempt[T] | None,
    propose: Callable[[Climb[T]], Sequence[Attempt[T]] | None],
    limits: Limits,
    *,
    on_round: Callable[[Round[T]], None] | None = None,
) -> Climb[T]:
    """Ask for rounds of attempts, and keep one only if it beats the best so far.

    `propose` is given the climb so far, and returns None when it has no more to offer. Without
    a `start` that has a score, the first round's best is accepted as the place to start from.
    """
    state = Climb(start)
    while state.stop is None:
        attempts = propose(state)
        if attempts is None:
            return replace(state, stop="exhausted")
        scored = (each for each in attempts if each.score is not None)
        top = max(scored, key=lambda each: each.score or 0.0, default=None)
        accepted = top is not None and _beats(top, state.best, limits.min_delta)
        best = top if accepted else state.best
        latest = Round(len(state.rounds), tuple(attempts), top, accepted, best)
        state = replace(state, rounds=(*state.rounds, latest))
        state = replace(state, stop=_stop(state, limits))
        if on_round:
            on_round(latest)
    return state


def _beats(attempt: Attempt[T], best: Attempt[T] | None, min_delta: float) -> bool:
    if best is None or best.score is None:
        return True
    gain = (attempt.score or 0.0) - best.score
    return gain > _ROUNDING and gain >= min_delta - _ROUNDING


def _stop(state: Climb[T], limits: Limits) -> Stop | None:
    """Divergence goes first: it always looks like lost patience too, and says more."""
    tops = [state.start, *(each.top for each in state.rounds)][-3:]
    if len(tops) == 3 and all(_diverges(*step) for step in pairwise(tops)):
        return "divergence"
    recent = state.rounds[-limits.patience :]
    if len(recent) == limits.patience and not any(each.accepted for each in recent):
        return "patience"
    return "iterations" if len(state.rounds) >= limits.iterations else None


def _diverges(earlier: Attempt[T] | None, later: Attempt[T] | None) -> bool:
    if not earlier or earlier.score is None or earlier.seen_score is None:
        return False
    if not later or later.score is None or later.seen_score is None:
        return False
    return later.seen_score > earlier.seen_score and later.score < earlier.score
