"""The tell score: a sum of points, one term for each habit that the report shows."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from heapq import nlargest
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import store
from copydesk.lint.engine import Match
from copydesk.lint.passage import Passage
from copydesk.lint.rules import DATA
from copydesk.text.document import Document

THRESHOLD = 10.0
"""The score at which the default gate fails. Calibration scales the weights to it."""

# A text is scored as if it were at least about this long, so that one phrase is not a habit.
_SHORTEST = 70
# Points grow in step with a rate up to about this many per 1,000 words, and then ever more slowly.
_BEND = 24.0
# A listed word repeated within this many characters is the subject, so it counts once. A stock
# phrase is never the subject.
_ECHO = 1_200
_PLACES = 8
_SENTENCES_MEASURED = 4
# Lines that are shorter than this on average are fields or captions, and have no rhythm.
_FIELD_WORDS = 6
# The measures earn points between these ends, which take in most prose of either kind.
_VARIED, _EVEN = 0.6, 0.15
_FEW_COMMAS, _MANY_COMMAS = 35, 95


class Reading(NamedTuple):
    """A habit as measured, before it is weighed."""

    value: float
    strength: float
    """What the habit's weight multiplies."""
    matches: int = 0
    examples: tuple[str, ...] = ()
    places: tuple[int, ...] = ()
    """Where to look first, as offsets in the prose."""


class HabitModel(NamedTuple):
    id: str
    title: str
    advice: str
    unit: str = "per 1,000 words"
    rule: str = ""
    """For a measured habit, the rule that switches it on and off."""
    weight: float = 0.0
    usual: float = 0.0
    """The mean value in human prose."""


@dataclass(frozen=True)
class Habit:
    """One term of the tell score."""

    id: str
    title: str
    advice: str
    value: float
    unit: str
    usual: float
    """The mean value in human prose."""
    points: float
    count: int
    """How many matches were counted; 0 for a measure such as rhythm."""
    examples: tuple[str, ...]
    """The commonest words counted."""
    lines: tuple[int, ...] = ()
    """The first lines where it occurs; for a measure, those where it is strongest."""

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "examples": list(self.examples), "lines": list(self.lines)}


def habit_models(calibration: Path | None = None) -> dict[str, HabitModel]:
    """The habits by id, with the shipped weights or those of a file from `copydesk refit`."""
    shipped = _shipped_models()
    if calibration is None:
        return shipped
    from copydesk.lint.calibration import read_calibration

    return read_calibration(calibration, shipped)


@cache
def _shipped_models() -> dict[str, HabitModel]:
    fitted = json.loads((DATA / "calibration.json").read_bytes())["habits"]
    return {
        habit["id"]: HabitModel(**habit | fitted.get(habit["id"], {}))
        for habit in store.load_shipped(DATA / "habits.yaml")
    }


def counted(matches: Iterable[Match], passage: Passage) -> dict[str, Reading]:
    """The habits that are rates of matches."""
    by_habit: dict[str, list[Match]] = defaultdict(list)
    last: dict[str, int] = {}
    for match in matches:
        rule, start, _, phrase, _, _ = match
        if not rule.habit:
            continue
        if phrase and rule.kind == "phrase" and (rule.quiet or " " not in phrase):
            if start - last.get(phrase, -_ECHO) < _ECHO:
                continue
            last[phrase] = start
        by_habit[rule.habit].append(match)
    return {habit: _rate(found, passage) for habit, found in by_habit.items()}


def _rate(matches: list[Match], passage: Passage) -> Reading:
    total = sum([match.rule.weight for match in matches])
    phrases = Counter([match.phrase for match in matches if match.phrase])
    return Reading(
        value=1000 * total / max(1, passage.words),
        strength=math.log1p(1000 * total / _scored_words(passage) / _BEND),
        matches=len(matches),
        examples=tuple(phrase for phrase, _ in phrases.most_common(8)),
        places=tuple(match.start for match in matches[:_PLACES]),
    )


def _scored_words(passage: Passage) -> float:
    return math.hypot(passage.words, _SHORTEST)


def _between(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _even_rhythm(passage: Passage) -> Reading | None:
    """How far sentences stray from their mean length. One huge sentence barely moves this."""
    sizes = passage.lengths
    if (count := len(sizes)) < _SENTENCES_MEASURED:
        return None
    if (mean := sum(sizes) / count) < _FIELD_WORDS:
        return None
    spread = sum(abs(size - mean) for size in sizes) / math.sqrt(count * (count - 1)) / mean
    steps = [abs(a - b) + abs(b - c) for a, b, c in zip(sizes, sizes[1:], sizes[2:], strict=False)]
    evenest = passage.sentences[steps.index(min(steps))]
    return Reading(100 * spread, _between(spread, _VARIED, _EVEN), places=(evenest.start,))


def _commas(passage: Passage) -> Reading | None:
    if not (count := passage.text.count(", ")):
        return None
    strength = _between(1000 * count / _scored_words(passage), _FEW_COMMAS, _MANY_COMMAS)
    commas = passage.commas if strength else {}
    places = tuple(sorted(nlargest(3, commas, key=commas.__getitem__)))
    return Reading(1000 * count / max(1, passage.words), strength, count, places=places)


MEASURES: dict[str, Callable[[Passage], Reading | None]] = {
    "even-rhythm": _even_rhythm,
    "commas": _commas,
}


def measured(passage: Passage) -> dict[str, Reading]:
    """The habits that are properties of the whole text."""
    return {name: reading for name, take in MEASURES.items() if (reading := take(passage))}


def weigh(
    readings: Mapping[str, Reading], models: Mapping[str, HabitModel], document: Document
) -> tuple[Habit, ...]:
    """The habits found, with the most points first."""

    def line(place: int) -> int:
        return document.position(document.span(place, place).start)[0]

    habits = (
        Habit(
            id=name,
            title=(model := models[name]).title,
            advice=model.advice,
            value=round(reading.value, 1),
            unit=model.unit,
            usual=model.usual,
            points=round(model.weight * reading.strength, 2),
            count=reading.matches,
            examples=reading.examples,
            lines=tuple(dict.fromkeys(map(line, reading.places))),
        )
        for name, reading in readings.items()
    )
    return tuple(sorted(habits, key=lambda habit: (-habit.points, habit.id)))
