"""Pair each figure, date, name, link and citation with its like in the matching sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from copydesk.facts.align.context import Features, attachments, overlap
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.sheet import Item

Test = Callable[[Item, Item], float]


def _on_lines(side: Side, kinds: tuple[str, ...]) -> dict[int, list[Item]]:
    """The items of the edited sentences."""
    found: dict[int, list[Item]] = {}
    for line, items in enumerate(side.sheet.items):
        for item in items:
            if item.kind in kinds and line not in side.twin:
                found.setdefault(line, []).append(item)
    return found


def _one_to_one(fits: Iterable[tuple[Item, Item, float]]) -> list[tuple[Item, Item, float]]:
    used: set[Item] = set()
    chosen = []
    for x, y, fit in sorted(fits, key=lambda found: -found[2]):
        if x not in used and y not in used:
            used.update((x, y))
            chosen.append((x, y, fit))
    return chosen


class Matching:
    """The items of some kinds in both texts. `same` scores a pair: 0 for different things."""

    def __init__(self, before: Side, kinds: tuple[str, ...], same: Test) -> None:
        self.before, self.after, self.kinds = before, before.other, kinds
        self._same = same
        self._kin: dict[Item, Item | None] = {}
        self.mate: dict[Item, Item] = {}
        self._items = {side: _on_lines(side, kinds) for side in (before, before.other)}
        self._features: dict[Item, Features] = {}
        fits = [(x, y, fit) for x, y in self._options() if (fit := same(x, y))]
        # Where an item stands matters only if it has a choice of mates.
        choices = Counter(item for x, y, _ in fits for item in (x, y))
        for x, y, _ in _one_to_one(
            (x, y, fit + (self.likeness(x, y) if choices[x] + choices[y] > 2 else 0))
            for x, y, fit in fits
        ):
            self.mate[x], self.mate[y] = y, x

    def all(self, side: Side) -> list[Item]:
        return [item for items in self._items[side].values() for item in items]

    def nearby(self, side: Side, item: Item) -> list[Item]:
        """The other text's items in the sentences that match this one's."""
        lines, theirs = side.near(side.sheet.line_of[item.first]), self._items[side.other]
        return [found for line in lines if line in theirs for found in theirs[line]]

    def free(self, side: Side) -> Iterator[Item]:
        for items in self._items[side].values():
            yield from [item for item in items if item not in self.mate]

    def pairs(self) -> list[tuple[Item, Item]]:
        return [(item, self.mate[item]) for item in self.all(self.before) if item in self.mate]

    def _options(self) -> list[tuple[Item, Item]]:
        found = [(x, y) for x in self.free(self.before) for y in self.nearby(self.before, x)]
        found += ((x, y) for y in self.free(self.after) for x in self.nearby(self.after, y))
        return [
            (x, y) for x, y in dict.fromkeys(found) if x not in self.mate and y not in self.mate
        ]

    def best(self, score: Test) -> list[tuple[Item, Item, float]]:
        """Pair the free items one to one, the best fit first."""
        return _one_to_one((x, y, fit) for x, y in self._options() if (fit := score(x, y)))

    def features(self, side: Side, item: Item) -> Features:
        if item not in self._features:
            self._features[item] = attachments(side.sheet, item)
        return self._features[item]

    def likeness(self, x: Item, y: Item) -> float:
        """How far an item of the original and one of the rewrite stand in the same place."""
        return overlap(self.features(self.before, x), self.features(self.after, y))

    def kin(self, side: Side, item: Item) -> Item | None:
        """An item's mate. A second mention, which has none, shares the first's."""
        if item not in self._kin:
            self._kin[item] = self.mate.get(item) or self._first_mention(side, item)
        return self._kin[item]

    def _first_mention(self, side: Side, item: Item) -> Item | None:
        alike = (
            other
            for other in self.nearby(side, item)
            if (self._same(item, other) if side.is_before else self._same(other, item))
        )
        own = self.features(side, item)
        return max(
            alike, key=lambda one: overlap(own, self.features(side.other, one)), default=None
        )
