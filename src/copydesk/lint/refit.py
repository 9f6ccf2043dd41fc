"""Fit the tell score's weights to labelled texts, and test them on held-out sources."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from copydesk import stats, text
from copydesk.errors import InputError
from copydesk.lint.habits import THRESHOLD, HabitModel, Reading
from copydesk.lint.linter import Linter

HUMANS_FAILED = 0.02
"""The share of the human texts, in any one set, that the gate is placed to fail."""
FOLDS = 5
FEWEST_TEXTS = 20
FEWEST_WORDS = 40
# A point of the score is worth about this much in log-odds, on the shipped weights' own data.
_LOG_ODDS_PER_POINT = 0.5
# How firmly weights are held near their starting values. A few texts barely move them.
_PULL = 0.15
# A habit keeps this share of its starting weight: readers notice it even where people share it.
_KEPT = 0.15
_ROUNDS = 200


class LabelledText(NamedTuple):
    """One text, reduced to its habits."""

    set: str
    """The folder or corpus. Figures are given for each, and the gate must suit each."""
    source: str
    """Texts from one source are alike, so they are held out together."""
    machine: bool
    words: int
    readings: Mapping[str, Reading]


class Figures(NamedTuple):
    auc: float | None
    """None unless there are texts of both kinds."""
    humans_failed: stats.Rate
    machines_failed: stats.Rate

    def to_json(self) -> dict[str, Any]:
        return {
            "auc": self.auc and round(self.auc, 3),
            "humans_failed": self.humans_failed.to_json(),
            "machines_failed": self.machines_failed.to_json(),
        }


@dataclass(frozen=True)
class Refit:
    texts: Sequence[LabelledText]
    habits: dict[str, HabitModel]
    """Fitted on every text."""
    held_out: Sequence[float]
    """Each text's score, under weights and a gate fitted without its source."""
    before: Sequence[float]
    """Each text's score under the starting weights."""


def labelled_texts(
    folder: Path, linter: Linter, *, machine: bool, skipped: list[str]
) -> Iterator[LabelledText]:
    """A source is a subfolder, or else a single file. `skipped` gains each unfit file."""
    found = text.find_files(folder, gitignore=False)
    skipped += [why for _, why in found.unreadable]
    for path in found.files:
        try:
            document = text.read(path)
        except InputError as error:
            skipped.append(str(error))
            continue
        if not document.is_english:
            skipped.append(f"{path}: not English.")
        elif document.word_count < FEWEST_WORDS:
            skipped.append(f"{path}: under {FEWEST_WORDS} words.")
        else:
            # A draft and its rewrite may share a name, and are then held out together.
            source = path.relative_to(folder).parts[0]
            readings = linter.readings(document)
            yield LabelledText(str(folder), source, machine, document.word_count, readings)


def refit(
    texts: Sequence[LabelledText],
    start: Mapping[str, HabitModel],
    humans_failed: float = HUMANS_FAILED,
) -> Refit:
    """New weights, held near those of `start` where the texts say little."""
    folds = _folds(texts)
    for machine, kind in ((False, "human"), (True, "machine")):
        if (count := sum(each.machine == machine for each in texts)) < FEWEST_TEXTS:
            raise InputError(
                f"A refit needs at least {FEWEST_TEXTS} {kind} texts of {FEWEST_WORDS} words or "
                f"more, and there are {count}. Add some."
            )
        if len(set(folds[[each.machine == machine for each in texts]])) < 2:
            raise InputError(
                f"The {kind} texts are in too few subfolders for any to be held out. "
                "Name a subfolder itself, or add another source."
            )
    strengths = _table(texts, start, "strength")
    prior = np.array([model.weight for model in start.values()])
    held_out = np.zeros(len(texts))
    for fold in np.unique(folds):
        kept = [each for each, its in zip(texts, folds, strict=True) if its != fold]
        weights = _fit(kept, strengths[folds != fold], prior, humans_failed)
        held_out[folds == fold] = strengths[folds == fold] @ weights
    weights = _fit(texts, strengths, prior, humans_failed)
    humans = [each for each in texts if not each.machine]
    sizes = [min(each.words, 1000) for each in humans]
    usual = np.average(_table(humans, start, "value"), axis=0, weights=sizes)
    habits = {
        name: model._replace(weight=round(float(weight), 3), usual=round(float(value), 1))
        for (name, model), weight, value in zip(start.items(), weights, usual, strict=True)
    }
    return Refit(texts, habits, held_out.tolist(), (strengths @ prior).tolist())


def figures(scored: Iterable[tuple[LabelledText, float]]) -> Figures:
    """How the score alone does at the default gate. Residue, which fails by itself, is left out."""
    pairs = list(scored)
    human = [score for each, score in pairs if not each.machine]
    machine = [score for each, score in pairs if each.machine]
    return Figures(
        stats.auc(machine, human) if human and machine else None,
        *(stats.Rate(sum(s >= THRESHOLD for s in side), len(side)) for side in (human, machine)),
    )


def _table(texts: Sequence[LabelledText], habits: Iterable[str], field: str) -> np.ndarray:
    nothing = Reading(0.0, 0.0)
    return np.array(
        [[getattr(each.readings.get(name, nothing), field) for name in habits] for each in texts]
    )


def _folds(texts: Sequence[LabelledText]) -> np.ndarray:
    """Whole sources, largest first, each in the fold that has fewest texts of its set and kind."""
    members: dict[str, list[LabelledText]] = {}
    for each in texts:
        members.setdefault(each.source, []).append(each)
    alike: Counter[tuple[int, str, bool]] = Counter()
    of_kind: Counter[tuple[int, bool]] = Counter()
    fold_of = {}
    for source, group in sorted(members.items(), key=lambda item: (-len(item[1]), item[0])):
        name, machine = group[0].set, group[0].machine
        fold = min(range(FOLDS), key=lambda n: (alike[n, name, machine], of_kind[n, machine]))
        fold_of[source] = fold
        alike.update((fold, each.set, each.machine) for each in group)
        of_kind.update((fold, each.machine) for each in group)
    return np.array([fold_of[each.source] for each in texts])


def _fit(
    texts: Sequence[LabelledText], strengths: np.ndarray, prior: np.ndarray, humans_failed: float
) -> np.ndarray:
    """Weights in points, scaled so that the gate suits the set whose human texts score highest."""
    machine, sets = np.array([each.machine for each in texts]), np.array([e.set for e in texts])
    weights = _logistic(strengths, machine, prior * _LOG_ODDS_PER_POINT)
    scores = strengths @ weights
    gate = max(
        _gate(scores[~machine & (sets == name)], humans_failed) for name in {*sets[~machine]}
    )
    # Where the two kinds lie far apart, the gate need not press on the human texts.
    gate = max(gate, float(gate + np.quantile(scores[machine], 0.1)) / 2)
    if gate <= 0:
        raise InputError("These texts show none of lint's habits, so there is nothing to fit.")
    return np.asarray(weights * THRESHOLD / gate)


def _gate(scores: np.ndarray, share: float) -> float:
    """Just above all but `share` of these scores, with room for a next text like them."""
    rank = min(len(scores), math.ceil((len(scores) + 1) * (1 - share)))
    return float(np.sort(scores)[rank - 1]) * 1.005


def _logistic(strengths: np.ndarray, machine: np.ndarray, prior: np.ndarray) -> np.ndarray:
    """Logistic regression with no negative weights, by Newton steps on one weight at a time."""
    share = np.where(machine, 0.5 / machine.mean(), 0.5 / (1 - machine.mean()))
    columns = [np.ones(len(machine)), *(strengths - strengths.mean(axis=0)).T]
    centre = np.r_[0.0, prior]
    weights = centre.copy()
    odds = weights @ np.array(columns)
    for _ in range(_ROUNDS):
        earlier = weights.copy()
        for at, column in enumerate(columns):
            chance = (1 + np.tanh(odds / 2)) / 2
            pull = _PULL if at else 0.0
            slope = share * (chance - machine) @ column + pull * (weights[at] - centre[at])
            # The curvature is at most this, so a step never overshoots.
            moved = weights[at] - slope / (share @ column**2 / 4 + pull)
            moved = max(moved, _KEPT * centre[at]) if at else moved
            odds += (moved - weights[at]) * column
            weights[at] = moved
        if np.abs(weights - earlier).max() < 1e-4:
            break
    return np.asarray(weights[1:])
