"""Candidates: rewrites that a model proposed, with what the gates made of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from copydesk.errors import InputError
from copydesk.models import Usage
from copydesk.models.inbox import Unanswered
from copydesk.revise import Reason, Ruling
from copydesk.voice import Score, Voice

T = TypeVar("T")
R = TypeVar("R")


@dataclass(frozen=True, eq=False)
class Candidate:
    name: str
    ruling: Ruling
    repairs: Candidate | None = None
    """The first try, if this is its repair."""
    requests: int = 0
    cost: Usage = field(default_factory=Usage)
    """What its own requests cost when first made, whether or not they were cached since."""
    scores: Mapping[str, Score] = field(default_factory=dict)
    """By the samples scored on: “voice”, or “dev” and “a”. A refused candidate has none."""
    superseded: bool = False
    """Whether the other of a first try and its repair stands for both."""

    @property
    def passed(self) -> bool:
        return self.ruling.passed

    @property
    def eligible(self) -> bool:
        return self.passed and not self.superseded

    def scored(self, voices: Mapping[str, Voice]) -> Candidate:
        rewrite = self.ruling.rewrite
        if not self.passed or rewrite is None:
            return self
        try:
            return replace(self, scores={key: each.score(rewrite) for key, each in voices.items()})
        except InputError:
            empty = Reason("It has no prose of its own.")
            return replace(self, ruling=self.ruling.refused_by("length", empty))

    def to_json(self) -> dict[str, Any]:
        rewrite = self.ruling.rewrite
        return {
            "name": self.name,
            "repairs": self.repairs and self.repairs.name,
            "superseded": self.superseded,
            **self.ruling.to_json(),
            "scores": {key: figures(score) for key, score in self.scores.items()},
            "cost": self.cost.to_json(),
            "text": rewrite and rewrite.source,
        }


def figures(score: Score) -> dict[str, Any]:
    return {
        "likeness": round(score.likeness, 4),
        "composite": round(score.composite, 4),
        "verdict": score.verdict,
        "words": score.words,
        "too_short": score.too_short,
    }


def together(job: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Do independent jobs, so that the inbox gets the requests of all before any is waited for."""
    done, waiting = [], []
    for item in items:
        try:
            done.append(job(item))
        except Unanswered as unanswered:
            waiting.append(unanswered)
    if waiting:
        pending = dict.fromkeys(request for each in waiting for request in each.pending)
        problems = dict.fromkeys(problem for each in waiting for problem in each.problems)
        raise Unanswered(list(pending), list(problems))
    return done
