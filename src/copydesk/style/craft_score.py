"""Turn rates into points, and points into a score."""

from __future__ import annotations

import math

from copydesk import lint
from copydesk.lint.passage import Passage
from copydesk.style.craft_report import CraftTerm
from copydesk.style.library import Principle

RATE = "per 1,000 words"


def principle_points(principle: Principle, matches: float, words: int) -> float:
    return 5 * math.log1p(1000 * matches / max(words, 50) / 24)


def habit_terms(passage: Passage) -> list[CraftTerm]:
    return [
        CraftTerm(
            habit.id, "habit", habit.title, habit.advice, habit.value, habit.unit, habit.points
        )
        for habit in lint.check(passage.document).habits
        if habit.points
    ]


def overall(points: float) -> float:
    return 10 * 0.5 ** (points / 20)


def partial(points: float) -> float:
    return 10 * 0.5 ** (points / 5)
