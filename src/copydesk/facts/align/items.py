"""Pair each figure, date, name, link and citation with its like in the matching sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from copydesk.facts.align.context import Features, attachments, overlap
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.sheet import Item

Test = Callable[[Item, Item], float]
_RIVALS = 24
"""In a text dense with items, each is compared with this many: those nearest its place."""
_SETTING = 8
_CROWD = 40


class Matching:
    """The items of some kinds in both texts. `same` scores a pair: 0 for different things."""

    def __init__(self, before: Side, kinds: tuple[str, ...], same: Test) -> None:
        self.before, self.after, self.kinds, self._same = before, before.other, kinds, same
        self.mate: dict[Item, Item] = {}
        self._features: dict[Item, Features] = {}
        self._sides = {
            item: side
            for side in (before, before.other)
            for items in side.sheet.items
            for item in items
            if item.kind in kinds
        }
        for x in self.all(before):
            y = self.after.sheet.owner.get(before.link.get(x.first, -1))
            alike = y and y.keys == x.keys and y.kind == x.kind and same(x, y)
            if (
                y
                and alike
                and (is_crowded(before, x) or _setting(before, x) == _setting(self.after, y))
            ):
                self.mate[x], self.mate[y] = y, x
        self.unmoved = set(self.mate)
        """Those that have the very same words around them in both texts, and need no search."""
        fits = {(x, y): fit for x, y in self._options() if (fit := same(x, y))}
        # Where an item stands matters only if it has a choice of mates.
        choices = Counter(item for pair in fits for item in pair)
        self._take(
            {
                (x, y): fit + (self.likeness(x, y) if choices[x] + choices[y] > 2 else 0)
                for (x, y), fit in fits.items()
            }
        )

    def all(self, side: Side) -> list[Item]:
        return [item for item, owner in self._sides.items() if owner is side]

    def free(self, side: Side) -> list[Item]:
        return [item for item in self.all(side) if item not in self.mate]

    def pairs(self) -> list[tuple[Item, Item]]:
        return [(item, self.mate[item]) for item in self.all(self.before) if item in self.mate]

    def nearby(self, side: Side, item: Item) -> list[Item]:
        """The other text's items in the sentences that match this one's."""
        line, other = side.sheet.line_of[item.first], side.other.sheet
        if is_crowded(side, item):
            return []
        found = [each for at in side.near(line) for each in other.items[at] if each in self._sides]
        if len(found) <= _RIVALS:
            return found
        around = (item.first + step * sign for step in range(_RIVALS) for sign in (1, -1))
        place = next((side.link[at] + item.first - at for at in around if at in side.link), 0)
        return sorted(found, key=lambda each: abs(each.first - place))[:_RIVALS]

    def pair(self, score: Test) -> list[tuple[Item, Item]]:
        """Pair the free items that `score` puts above 0, the best fit first."""
        return self._take({(x, y): fit for x, y in self._options() if (fit := score(x, y))})

    def _options(self) -> dict[tuple[Item, Item], None]:
        before, after, mate = self.before, self.after, self.mate
        found = [(x, y) for x in self.free(before) for y in self.nearby(before, x) if y not in mate]
        found += [(x, y) for y in self.free(after) for x in self.nearby(after, y) if x not in mate]
        return dict.fromkeys(found)

    def _take(self, fits: dict[tuple[Item, Item], float]) -> list[tuple[Item, Item]]:
        chosen = []
        for x, y in sorted(fits, key=fits.__getitem__, reverse=True):
            if x not in self.mate and y not in self.mate:
                self.mate[x], self.mate[y] = y, x
                chosen.append((x, y))
        return chosen

    def features(self, item: Item) -> Features:
        if item not in self._features:
            self._features[item] = attachments(self._sides[item].sheet, item)
        return self._features[item]

    def likeness(self, x: Item, y: Item) -> float:
        """How far an item of one text and one of the other stand in the same place."""
        return overlap(self.features(x), self.features(y))

    def kin(self, side: Side, item: Item) -> Item | None:
        """An item's mate. A second mention, which has none, shares the first's."""
        if item in self.mate:
            return self.mate[item]
        alike = (each for each in self.nearby(side, item) if self._same(item, each))
        return max(alike, key=lambda each: self.likeness(item, each), default=None)


def is_crowded(side: Side, item: Item) -> bool:
    """A sentence of little but figures is compared by what it holds, in any order."""
    return len(side.sheet.items[side.sheet.line_of[item.first]]) > _CROWD


def _setting(side: Side, item: Item) -> list[str]:
    return side.sheet.texts(range(item.first - _SETTING, item.stop + _SETTING))
