"""The choices that a run takes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, get_args

from copydesk.errors import InputError, nearest
from copydesk.revise.loop import Limits

if TYPE_CHECKING:
    from copydesk.voice import Score

Baseline = Literal["zero", "few", "retrieval"]
Referee = Literal["likeness", "composite"]
BASELINES: tuple[Baseline, ...] = get_args(Baseline)
REFEREES: tuple[Referee, ...] = get_args(Referee)

_MIN_DELTA = {"likeness": 0.1, "composite": 0.01}


@dataclass(frozen=True, kw_only=True)
class Options:
    baseline: Baseline = "retrieval"
    """Which samples the writer sees: none, the first `samples`, or the nearest `samples`."""
    samples: int = 2
    seed: int = 0
    judge: bool = False
    """Whether a judge reads each candidate for changes of meaning."""

    referee: Referee = "likeness"
    """This and the rest are for refining."""
    beam: int = 4
    iterations: int = 6
    patience: int = 2
    min_delta: float | None = None
    """By default 0.1 for likeness and 0.01 for composite."""

    def __post_init__(self) -> None:
        for value, known in ((self.baseline, BASELINES), (self.referee, REFEREES)):
            if value not in known:
                raise InputError(f"“{value}” is not a choice here. {nearest(value, known)}")
        if self.samples < 1 or self.beam < 1:
            raise InputError("The beam and the number of samples must each be 1 or more.")
        if self.seed < 0:
            raise InputError(f"The seed must be 0 or more, not {self.seed}.")
        _ = self.limits  # It checks the rest.

    @property
    def limits(self) -> Limits:
        least = _MIN_DELTA[self.referee] if self.min_delta is None else self.min_delta
        return Limits(self.iterations, self.patience, least)

    def figure(self, score: Score) -> float:
        """The referee's figure, as `copydesk score` prints it."""
        return score.likeness if self.referee == "likeness" else score.composite

    def merit(self, score: Score) -> float:
        """That figure, turned so that higher is better."""
        return score.likeness if self.referee == "likeness" else -score.composite
