"""Who gets which input: tuples of dimension values, the seeded split, and the traces to review."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product

from copydesk import text
from copydesk.tune.storage.state import Dimension, Fixture, Pick, Split, Trace

TRAIN_SHARE, DEV_SHARE = 0.15, 0.42
SAMPLE_SIZE = 10
_PLANTED_SHOWN = 2
"""Beyond this, flawed inputs would crowd the ordinary ones out of the sample."""
_FEWEST_CLUSTERS, _MOST_CLUSTERS = 3, 5
_DISTINCT = 0.5
"""A trace this far from every cluster's centre earns a cluster of its own."""


def tuples(dimensions: Sequence[Dimension], count: int, seed: int) -> list[dict[str, str]]:
    """Combinations of values. None repeats before all are used, and values stay in balance."""
    names = [dimension.name for dimension in dimensions]
    every = list(product(*(dimension.values for dimension in dimensions)))
    random.Random(seed).shuffle(every)
    used: Counter[tuple[int, str]] = Counter()
    chosen: list[dict[str, str]] = []
    left: list[tuple[str, ...]] = []
    while len(chosen) < count:
        left = left or every.copy()
        best = min(left, key=lambda values: sum(used[pair] for pair in enumerate(values)))
        left.remove(best)
        used.update(enumerate(best))
        chosen.append(dict(zip(names, best, strict=True)))
    return chosen


def split(ids: Sequence[str], seed: int) -> dict[str, Split]:
    """15% train, 42% dev and the rest test. The order in which ids are given does not matter."""
    order = sorted(ids)
    random.Random(seed).shuffle(order)
    train, dev = round(len(order) * TRAIN_SHARE), round(len(order) * DEV_SHARE)
    return {
        name: "train" if place < train else "dev" if place < train + dev else "test"
        for place, name in enumerate(order)
    }


def order_for_review(fixtures: Sequence[Fixture], traces: Mapping[str, Trace]) -> list[Pick]:
    """Every trace, ordered so that the first ten show each dimension value and each cluster."""
    clusters = _cluster(fixtures, traces)

    def traits(fixture: Fixture) -> list[str]:
        found = [f"{name}: {value}" for name, value in fixture.values.items()]
        return [*found, f"cluster {clusters[fixture.id]}"]

    def interest(fixture: Fixture) -> list[str]:
        marks = (
            (traces[fixture.id].error, "the run failed"),
            (fixture.planted, f"planted flaw: {fixture.planted}"),
            (fixture.aim, f"aimed at {fixture.aim}"),
        )
        return [reason for present, reason in marks if present]

    shown: Counter[str] = Counter()
    left, picks = list(fixtures), []
    while left:
        planted = sum(bool(f.planted) for f in fixtures if f not in left)
        best = max(
            left,
            key=lambda f: (
                sum(not shown[trait] for trait in traits(f)),
                0 if f.planted and planted >= _PLANTED_SHOWN else len(interest(f)),
                -sum(shown[trait] for trait in traits(f)),
            ),
        )
        new = [trait for trait in traits(best) if not shown[trait]]
        reasons = [f"first with {', '.join(new)}"] * bool(new) + interest(best)
        picks.append(Pick(best.id, clusters[best.id], "; ".join(reasons) or "evens out the sample"))
        shown.update(traits(best))
        left.remove(best)
    return picks


def _cluster(fixtures: Sequence[Fixture], traces: Mapping[str, Trace]) -> dict[str, int]:
    """Farthest-first clusters, on the inputs' dimension values and the outputs' words equally."""
    values = {fixture.id: set(fixture.values.items()) for fixture in fixtures}
    words = {name: set(text.words(text.fold(traces[name].output))) for name in values}

    def distance(a: str, b: str) -> float:
        overlaps = (len(s[a] & s[b]) / (len(s[a] | s[b]) or 1) for s in (values, words))
        return 0.0 if a == b else 1 - sum(overlaps) / 2

    centres = [fixtures[0].id]
    while len(centres) < min(_MOST_CLUSTERS, len(fixtures)):
        gaps = {n: min(distance(n, c) for c in centres) for n in values if n not in centres}
        farthest = max(gaps, key=gaps.__getitem__)
        if len(centres) >= _FEWEST_CLUSTERS and gaps[farthest] < _DISTINCT:
            break
        centres.append(farthest)
    return {
        name: 1 + centres.index(min(centres, key=lambda c: (distance(name, c), c != name)))
        for name in values
    }
