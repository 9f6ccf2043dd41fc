"""Turn rates into points, and points into a score. Nothing here depends on a text's length."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from copydesk.lint.engine import RuleSet
from copydesk.lint.habits import Reading, habit_models, measured
from copydesk.lint.passage import Passage
from copydesk.lint.rules import builtin_rules
from copydesk.style.detectors.report import CraftTerm
from copydesk.style.detectors.suppression import Suppression
from copydesk.style.guides.principles import Principle, Severity

RATE = "per 1,000 words"
# Set by judgement, and high enough that a fault costs more than its extra words dilute the rest.
WEIGHTS: dict[Severity, float] = {"minor": 5.0, "moderate": 7.5, "major": 10.0}
# So many points halve the score. It puts the median of published human prose near 7.5.
HALVING = 20.0
# The same for one principle or one category, which have far fewer points to lose.
_PART_HALVING = 6.0
# As in lint: points keep step with a rate up to about this, so no one habit decides the score.
_BEND = 24.0
_FEW_COMMAS, _MANY_COMMAS = 35, 95


def overall(points: float) -> float:
    return 10 * math.pow(0.5, points / HALVING)


def partial(points: float) -> float:
    return 10 * math.pow(0.5, points / _PART_HALVING)


def principle_points(principle: Principle, matches: float, words: int) -> float:
    return WEIGHTS[principle.severity] * _per_thousand(matches, words).strength


def habit_terms(suppression: Suppression) -> Iterator[CraftTerm]:
    """Lint's tell habits, at lint's weights.

    Its gate goes easy on short texts and on repeated words. Either would let length move this
    score, so the habits are measured afresh as plain rates.
    """
    models = habit_models()
    measures = suppression.measures(_measures(suppression.passage), _habit_rules())
    for name, reading in (_rates(suppression) | measures).items():
        model = models[name]
        if points := model.weight * reading.strength:
            yield CraftTerm(
                name, "habit", model.title, model.advice, reading.value, model.unit, points
            )


def _rates(suppression: Suppression) -> dict[str, Reading]:
    passage, rules = suppression.passage, _habit_rules()
    totals: dict[str, float] = defaultdict(float)
    for match in suppression.remaining(suppression.unignored(rules.matches(passage)), rules):
        totals[match.rule.habit] += match.rule.weight
    return {habit: _per_thousand(total, passage.words) for habit, total in totals.items()}


def _measures(passage: Passage) -> dict[str, Reading]:
    readings = measured(passage)
    if commas := readings.get("commas"):
        share = (commas.value - _FEW_COMMAS) / (_MANY_COMMAS - _FEW_COMMAS)
        readings["commas"] = commas._replace(strength=min(1.0, max(0.0, share)))
    return readings


def _per_thousand(matches: float, words: int) -> Reading:
    rate = 1000 * matches / words
    return Reading(rate, math.log1p(rate / _BEND))


@cache
def _habit_rules() -> RuleSet:
    return RuleSet(rule for rule in builtin_rules() if rule.habit)
