"""Turn rates into points, and points into a score. Nothing here depends on a text's length."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from copydesk.lint.engine import Match, RuleSet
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
    passage, matched = suppression.passage, _matches(suppression)
    rates = {
        name: _per_thousand(sum(match.rule.weight for match in matches), passage.words)
        for name, matches in matched.items()
    }
    for name, reading in (rates | measures).items():
        model = models[name]
        if points := model.weight * reading.strength:
            places = sorted(passage.document.span(m.start, m.end) for m in matched.get(name, ()))
            about = model.title, model.advice, reading.value, model.unit
            yield CraftTerm(name, "habit", *about, points, tuple(places))


def _matches(suppression: Suppression) -> dict[str, list[Match]]:
    passage, rules = suppression.passage, _habit_rules()
    by_habit: dict[str, list[Match]] = defaultdict(list)
    for match in suppression.remaining(suppression.unignored(rules.matches(passage)), rules):
        by_habit[match.rule.habit].append(match)
    return by_habit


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
