"""Test a judge: does its score fall each time that sound prose is made worse?"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean, stdev
from typing import Any, Literal

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Client
from copydesk.outline.calibration import (
    CATEGORY as ARGUMENT,
    ArgumentCalibration,
    calibrate_argument,
)
from copydesk.stats import Interval, Rate, bca_interval
from copydesk.store.json_fields import json_fields
from copydesk.style.guides.loading import shipped_library
from copydesk.style.guides.principles import CATEGORIES
from copydesk.style.gym import corpus
from copydesk.style.gym.degrading import GRADES, degrade, material
from copydesk.style.judging.orientation import offline_orientation
from copydesk.style.judging.questions import PrincipleBatch, judge
from copydesk.style.judging.sections import divide
from copydesk.style.results import Judge, mean_score, rounded
from copydesk.style.settings import StyleSettings
from copydesk.text import Document

_LEAST_DROP = 1.0  # points, from sound to worst
_NOISE = 2  # standard deviations between repeats that the drop must exceed


@dataclass(frozen=True)
class CategoryCalibration:
    category: str
    fault: str
    scores: tuple[tuple[float | None, ...], ...]
    """For each passage, its score at each grade; None where the judge gave none."""
    variation: float | None
    """The standard deviation of the score when one text is judged again."""

    @property
    def means(self) -> tuple[float | None, ...]:
        """At each grade, over the passages that have a score at every grade."""
        whole = self._whole
        return tuple(map(fmean, zip(*whole, strict=True))) if whole else (None,) * len(GRADES)

    @property
    def falls(self) -> Rate:
        """The steps at which the score fell. A step with no score did not."""
        steps = [step for row in self.scores for step in pairwise(row)]
        return Rate(sum(a is not None and b is not None and b < a for a, b in steps), len(steps))

    @property
    def fall_interval(self) -> Interval | None:
        """Of the mean fall in one step; None if all steps were alike."""
        return bca_interval([a - b for row in self._whole for a, b in pairwise(row)])

    @property
    def drop(self) -> float | None:
        return fmean(row[0] - row[-1] for row in self._whole) if self._whole else None

    @property
    def problem(self) -> str:
        """Why the judge failed; empty if it passed."""
        if self.drop is None:
            return "it gave no usable score at some grade of every passage"
        if not all((b or 0) < (a or 0) for a, b in pairwise(self.means)):
            return "its mean score does not fall at every grade"
        if 3 * self.falls.hits < 2 * self.falls.total:
            return "its score fell at fewer than two steps in three"
        if self.drop < _LEAST_DROP:
            return "its score falls by less than a point in all"
        if self.drop <= _NOISE * (self.variation or 0):
            return "its score varies on repeats about as much as it falls"
        return ""

    @property
    def status(self) -> Literal["passed", "failed"]:
        return "failed" if self.problem else "passed"

    @property
    def _whole(self) -> list[list[float]]:
        rows = ([score for score in row if score is not None] for row in self.scores)
        return [row for row in rows if len(row) == len(GRADES)]

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "category fault problem falls",
            passed=not self.problem,
            means=list(map(rounded, self.means)),
            scores=[list(map(rounded, row)) for row in self.scores],
            drop=rounded(self.drop),
            step_fall_interval=self.fall_interval,
            repeat_sd=rounded(self.variation),
        )


@dataclass(frozen=True)
class Calibration:
    model: str
    categories: tuple[CategoryCalibration, ...]
    dropped: int
    argument: ArgumentCalibration | None = None
    """Of the outline's judges, if they were tried."""

    @property
    def passed(self) -> bool:
        return not self.judge.failed

    @property
    def judge(self) -> Judge:
        problems = {each.category: each.problem for each in self.categories}
        if self.argument:
            problems[ARGUMENT] = self.argument.problem
        failed = tuple(name for name, problem in problems.items() if problem)
        return Judge(self.model, tuple(name for name in problems if name not in failed), failed)

    @property
    def summary(self) -> str:
        return self.judge.warning or f"The judge {self.model} passed in each category tried."

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self, "passed summary categories argument dropped", judge=self.model, grades=GRADES
        )


def calibrate(
    client: Client,
    passages: Sequence[Document] = (),
    *,
    categories: Sequence[str] = (),
    repeats: int = 2,
) -> Calibration:
    """Calibrate the client's judge, and store the result for later reports.

    `passages` are sound English prose; three ship with copydesk. The first is judged `repeats`
    times at each grade. The judge is asked just as in an evaluation, and never told the grade.
    The category “argument” tests the outline's judges, always on essays that ship with copydesk.
    """
    library, spoilers = shipped_library(), material().spoilers
    library.filter(categories=[each for each in categories if each != ARGUMENT])
    if repeats < 2:
        raise InputError("Variation cannot be measured on fewer than 2 repeats.")
    passages = passages or [text.parse(each, "text") for each in material().passages]
    for passage in passages:
        if not passage.is_english:
            raise InputError(f"{passage.name} is not in English, and only English can be spoiled.")
    about = offline_orientation(text.parse("", "text"), library, "en")
    most = client.project.settings().section("style", StyleSettings).section_words
    chosen = [each for each in CATEGORIES if each in categories or not categories]
    tasks: list[PrincipleBatch] = []
    cells: list[tuple[str, int, int]] = []
    for category in chosen:
        batch = tuple(map(library.principle, spoilers[category].principles))
        for number, passage in enumerate(passages):
            for grade, version in enumerate(degrade(passage, spoilers[category])):
                for repeat in range(1 if number else repeats):
                    tasks.append(
                        PrincipleBatch(version, about, batch, tuple(divide(version, most)), repeat)
                    )
                    cells.append((category, number, grade))
    answers = judge(tasks, client, principles_first=True, with_fixes=False)
    scores: dict[tuple[str, int, int], list[float]] = defaultdict(list)
    for cell, assessments in zip(cells, answers, strict=True):
        if (score := mean_score(assessments)) is not None:
            scores[cell].append(score)
    results = (
        _summarised(
            c, [[scores[c, n, g] for g in range(len(GRADES))] for n in range(len(passages))]
        )
        for c in chosen
    )
    dropped = sum(each.dropped for assessments in answers for each in assessments)
    argument = calibrate_argument(client) if ARGUMENT in categories or not categories else None
    dropped += argument.dropped if argument else 0
    result = Calibration(client.model_for("judge"), tuple(results), dropped, argument)
    corpus.record_calibration(result.to_json(), result.judge, client.project)
    return result


def _summarised(category: str, scores: list[list[list[float]]]) -> CategoryCalibration:
    """`scores` go by passage, then grade, then repeat."""
    variances = [stdev(cell) ** 2 for row in scores for cell in row if len(cell) > 1]
    return CategoryCalibration(
        category,
        material().spoilers[category].fault,
        tuple(tuple(fmean(cell) if cell else None for cell in row) for row in scores),
        fmean(variances) ** 0.5 if variances else None,
    )
