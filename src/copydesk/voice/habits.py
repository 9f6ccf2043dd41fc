"""Why a draft does not sound like its author: the habits that differ most, with both figures."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import pstdev
from typing import Any, Literal, NamedTuple

from copydesk.store.json_fields import json_fields
from copydesk.text.english import FIRST_PERSON, SECOND_PERSON
from copydesk.voice.tally import PUNCTUATION, Tally

RATE = "in 1,000 words"

_NOTICEABLE = 1.5  # deviations
_SHORT, _LONG = 5, 30  # words in a sentence
_ABSTRACT = re.compile(r"\w{3,}(?:tion|sion|ment|ness|ity|itie|ance|ence)s?")


@dataclass(frozen=True)
class Difference:
    habit: str
    """A stable id, such as “sentence-length”, “semicolons” or “contractions”."""
    label: str
    unit: str
    draft: float
    author: float
    strength: float
    """The gap, in deviations of the author's own variation and of counting error together."""
    advice: str
    """What would close the gap, as an instruction."""

    @property
    def direction(self) -> Literal["higher", "lower"]:
        """Where the draft's figure lies, beside the author's."""
        return "higher" if self.draft > self.author else "lower"

    @property
    def message(self) -> str:
        draft, author = rounded(self.draft), rounded(self.author)
        return f"{self.label}: {draft} {self.unit} here, {author} in the samples."

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self, "habit label unit draft author direction strength message advice", places=2
        )


class _Habit(NamedTuple):
    id: str
    label: str
    unit: str
    measure: Callable[[Tally], float]
    error: Callable[[Tally, Tally], float] | None
    """Counting error in a draft (the first) of this length, by an author (the second) like this.

    None for a rate, whose error follows from its count.
    """
    if_higher: str
    if_lower: str


def _counted(id: str, label: str, count: Callable[[Tally], int], what: str = "") -> _Habit:
    what = what or label.lower()
    advice = f"Use fewer {what}.", f"Use more {what}, where they fit."
    return _Habit(id, label, RATE, lambda tally: tally.rate(count(tally)), None, *advice)


def _mark(name: str) -> _Habit:
    label = "Hyphenated words" if name == "hyphens" else name.capitalize()
    return _counted(name.replace(" ", "-"), label, lambda tally: tally.punctuation[name])


def _words(id: str, label: str, words: str, what: str) -> _Habit:
    listed = frozenset(words.split())
    return _counted(id, label, lambda tally: tally.count(listed), what)


def as_written(word: str) -> str:
    """A lower-cased word, with the capital that “I” always has."""
    return "I" + word[1:] if word == "i" or word.startswith(("i'", "i ")) else word


_HABITS = (
    _Habit(
        "sentence-length",
        "Sentence length",
        "words on average",
        lambda tally: tally.sentence_length,
        lambda draft, author: 0.6 * author.sentence_length / math.sqrt(len(draft.lengths)),
        "Write shorter sentences: split the long ones.",
        "Write longer sentences: join short ones that belong together.",
    ),
    _Habit(
        "sentence-variety",
        "Spread of sentence lengths",
        "percent of the average",
        lambda tally: 100 * tally.burstiness,
        lambda draft, _: 45 / math.sqrt(len(draft.lengths)) if len(draft.lengths) > 4 else math.inf,
        "Keep sentences closer to one length.",
        "Vary sentence length more: set short sentences beside long ones.",
    ),
    _Habit(
        "word-length",
        "Word length",
        "letters on average",
        lambda tally: tally.word_length,
        lambda draft, _: 2.6 / math.sqrt(draft.words),
        "Choose shorter, plainer words.",
        "Choose fuller, more exact words.",
    ),
    _Habit(
        "vocabulary",
        "Variety of words",
        "words before repeats set in",
        lambda tally: tally.mtld,
        lambda draft, author: (
            author.mtld * 4 / math.sqrt(draft.words) if draft.words > 150 else math.inf
        ),
        "Repeat the plain word instead of reaching for a synonym.",
        "Repeat words less.",
    ),
    _counted(
        "short-sentences",
        f"Sentences of {_SHORT} words or fewer",
        lambda tally: sum(length <= _SHORT for length in tally.lengths),
        "very short sentences",
    ),
    _counted(
        "long-sentences",
        f"Sentences of over {_LONG} words",
        lambda tally: sum(length > _LONG for length in tally.lengths),
        "long, unhurried sentences",
    ),
    _counted(
        "abstract-nouns",
        "Abstract nouns",
        lambda tally: tally.count(filter(_ABSTRACT.fullmatch, tally.vocabulary)),
        "abstract nouns such as “implementation” and “awareness”",
    ),
    _words(
        "casual-words",
        "Casual words",
        "stuff thing things lot lots bit get gets got getting okay ok cool anyway basically kinda",
        "casual words such as “thing”, “get” and “a lot”",
    ),
    _counted("contractions", "Contractions", lambda tally: tally.contractions.total()),
    *map(_mark, PUNCTUATION),
    _words("first-person", "“I”, “me” and “my”", FIRST_PERSON, "first-person sentences"),
    _words("we", "“We” and “our”", "we we're we've we'd we'll us our ours", "sentences with “we”"),
    _words("second-person", "“You” and “your”", SECOND_PERSON, "sentences that address the reader"),
    _words(
        "formal-connectives",
        "Formal connectives",
        "however moreover furthermore additionally therefore thus consequently nevertheless hence",
        "connectives such as “however” and “moreover”",
    ),
    _words(
        "intensifiers",
        "Intensifiers",
        "very really quite pretty extremely truly incredibly totally absolutely",
        "intensifiers such as “very” and “really”",
    ),
    _counted(
        "conjunction-openers",
        "Sentences that open with “And”, “But” or “So”",
        lambda tally: sum(tally.openers[word] for word in ("and", "but", "so")),
        "sentences that open with “And”, “But” or “So”",
    ),
)


class Norms:
    """An author's habits, and how much each varies from one of their passages to the next."""

    def __init__(self, whole: Tally, passages: Sequence[Tally]) -> None:
        self._whole, self._passages = whole, passages
        self._known: dict[str, tuple[float, float]] = {}

    def differences(self, draft: Tally) -> tuple[Difference, ...]:
        """The noticeable differences, strongest first."""
        found = self._compare(draft)
        return tuple(sorted(found, key=lambda each: (-each.strength, each.habit)))

    def _compare(self, draft: Tally) -> Iterator[Difference]:
        for habit in _HABITS:
            if habit.error and habit.error(draft, self._whole) == math.inf:
                continue  # The draft is too short to show it.
            usual, spread = self._norm(habit)
            value = habit.measure(draft)
            error = self._error(habit, draft, value, usual)
            strength = abs(value - usual) / math.hypot(spread, error)
            if strength >= _NOTICEABLE:
                advice = habit.if_higher if value > usual else habit.if_lower
                yield Difference(habit.id, habit.label, habit.unit, value, usual, strength, advice)

    def _norm(self, habit: _Habit) -> tuple[float, float]:
        if habit.id not in self._known:
            usual, values = habit.measure(self._whole), list(map(habit.measure, self._passages))
            # The spread among passages holds their own counting error; keep only what exceeds it.
            error = min(self._error(habit, each, usual, usual) for each in self._passages)
            self._known[habit.id] = usual, math.sqrt(max(0.0, pstdev(values) ** 2 - error**2))
        return self._known[habit.id]

    def _error(self, habit: _Habit, draft: Tally, value: float, usual: float) -> float:
        if habit.error:
            return habit.error(draft, self._whole)
        here, there = draft.words, self._whole.words
        pooled = (value * here + usual * there + 1000) / (here + there)
        # The added half keeps one stray mark in a short text from passing for a habit.
        return draft.rate(math.sqrt(pooled * here / 1000 * (1 + here / there) + 0.5))


def rounded(value: float) -> str:
    """A habit's figure, as it is shown to a writer or a model."""
    return f"{value:.0f}" if value >= 20 or value == 0 else f"{value:.1f}"
