"""Pair each figure, date, name, link and citation with its like in the matching sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from heapq import nsmallest
from typing import NamedTuple

from copydesk.facts.alignment import Side
from copydesk.facts.context import (
    Features,
    crossing,
    is_symmetric,
    overlap,
    reversed_verb,
    roles,
    surroundings,
)
from copydesk.facts.lexicon import text_at
from copydesk.facts.sheet import Item, Sheet

Test = Callable[[Item, Item], float]

_RIVALS = 16
_LIST_WORDS = frozenset((",", "and", "or", "nor", "&", "/", "the", "a", "an", "vs", "versus", "."))


class Swap(NamedTuple):
    one: Item
    two: Item
    usurper: Item
    """What stands in the rewrite where `one` stood."""
    weight: float


def _differ(x: Item, y: Item) -> bool:
    return x.first != y.first and not (x.keys <= y.keys or y.keys <= x.keys)


class Matching:
    """The items of some kinds in both texts. `same` scores a pair: 0 for different things."""

    def __init__(self, before: Side, kinds: tuple[str, ...], same: Test) -> None:
        self.before, self.after, self.kinds = before, before.other, kinds
        self._same = same
        self._kin: dict[Item, Item | None] = {}
        self.mate: dict[Item, Item] = {}
        self._features: dict[Item, Features] = {}
        for x, y, _ in self.best(lambda x, y: (fit := same(x, y)) and fit + self.likeness(x, y)):
            self.mate[x], self.mate[y] = y, x

    def items(self, side: Side, line: int) -> list[Item]:
        return [item for item in side.sheet.items[line] if item.kind in self.kinds]

    def nearby(self, side: Side, item: Item) -> list[Item]:
        """The other text's items in the sentences that match this one's."""
        lines = side.near(side.sheet.line_of[item.first])
        return [found for line in lines for found in self.items(side.other, line)]

    def free(self, side: Side) -> Iterator[Item]:
        for line in side.edited():
            yield from (item for item in self.items(side, line) if item not in self.mate)

    def pairs(self) -> list[tuple[Item, Item]]:
        found = (item for line in self.before.edited() for item in self.items(self.before, line))
        return [(item, self.mate[item]) for item in found if item in self.mate]

    def best(self, score: Test) -> list[tuple[Item, Item, float]]:
        """Pair the free items one to one, the best fit first."""
        options = {
            (x, y): None for x in self.free(self.before) for y in self.nearby(self.before, x)
        }
        options |= {(x, y): None for y in self.free(self.after) for x in self.nearby(self.after, y)}
        scored = (
            (x, y, score(x, y)) for x, y in options if x not in self.mate and y not in self.mate
        )
        used: set[Item] = set()
        chosen = []
        for x, y, fit in sorted(
            (found for found in scored if found[2]), key=lambda found: -found[2]
        ):
            if x not in used and y not in used:
                used |= {x, y}
                chosen.append((x, y, fit))
        return chosen

    def features(self, side: Side, item: Item) -> Features:
        if item not in self._features:
            place = side.sheet, item.first, item.stop
            self._features[item] = surroundings(*place) | roles(*place)
            if item.kind == "link":
                wording = side.sheet.words[item.first : item.stop]
                self._features[item] |= {"=" + word.sense: 2.0 for word in wording if word.sense}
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

    def swaps(self, rivals: Test = lambda x, y: 1) -> Iterator[Swap]:
        """Pairs of the original's items that changed places."""
        seen: set[Item] = set()
        for x, y, new_x, new_y in self._neighbours():
            possible = seen.isdisjoint((x, y)) and _differ(x, y) and rivals(x, y)
            if possible and (weight := self._swapped(x, y, new_x, new_y)):
                seen |= {x, y}
                yield Swap(x, y, new_y, weight) if x.first < y.first else Swap(y, x, new_x, weight)

    def _neighbours(self) -> Iterator[tuple[Item, Item, Item, Item]]:
        """Each x and y of the original, and their kin, where x now stands in y's sentence."""
        for line in self.after.edited():
            for new_x in self.items(self.after, line):
                if new_x.firm and (x := self.kin(self.after, new_x)) and x.firm:
                    rivals = self.nearby(self.after, new_x)
                    for y in nsmallest(_RIVALS, rivals, key=lambda y: abs(y.first - x.first)):
                        if y.firm and (new_y := self.kin(self.before, y)):
                            yield x, y, new_x, new_y

    def _swapped(self, x: Item, y: Item, new_x: Item, new_y: Item) -> float:
        if x.kind != "link" and self._listed(x, y, new_x, new_y):
            return 0
        # Each of the two is always beside the other, and beside whatever lies between them.
        idle = _spanned(self.before.sheet, x, y) & _spanned(self.after.sheet, new_x, new_y)
        # A date stands at one end of a clause, beside whichever name happens to be there.
        idle |= {
            sense
            for item in self.before.sheet.items[self.before.sheet.line_of[x.first]]
            if item.kind == "date" or item.is_year
            for sense in self.before.sheet.senses[item.first : item.stop]
        }
        own = {
            sense for item in (x, y) for sense in self.before.sheet.senses[item.first : item.stop]
        }
        places = ((self.before, x), (self.before, y), (self.after, new_x), (self.after, new_y))
        features = [
            {
                name: weight
                for name, weight in self.features(side, item).items()
                if name.lstrip("<>") not in own and (x.kind != "name" or not _is_idle(name, idle))
            }
            for side, item in places
        ]
        if x.kind == "name" and reversed_verb(*features):
            return 2
        x_moved, y_moved, stayed = crossing(*features)
        weight = x_moved + y_moved - 2 * stayed
        # A name that left its sentence, or joined one, may only have traded with a pronoun.
        old, new = self.before.sheet.line_of, self.after.sheet.line_of
        regrouped = (old[x.first] == old[y.first]) != (new[new_x.first] == new[new_y.first])
        if x.kind == "name" and regrouped and min(x_moved, y_moved) < 1:
            return 0
        if min(x_moved, y_moved) >= 0.1:
            return weight * (weight >= 0.5)
        # Evidence about one of the two must be plentiful. With any against it, a figure may be
        # an ellipsis filled in: “46% had lights, down from 53%”, “53% had lights, now 46%”.
        slots = ({name: w for name, w in found.items() if name[0] == "@"} for found in features)
        ends_traded = sum(crossing(*slots)[:2]) > 0
        clear = stayed < 0.1 or ends_traded or x.kind == "name"
        return (weight if clear else 0.5) * (weight >= 0.9)

    def _owns(self, *items: Item) -> bool:
        return any(text_at(self.before.sheet.words, item.stop) == "'s" for item in items)

    def _listed(self, x: Item, y: Item, new_x: Item, new_y: Item) -> bool:
        """Members of a list may come in any order, unless it ends in “respectively”."""
        old, new = _between(self.before.sheet, x, y), _between(self.after.sheet, new_x, new_y)
        if old is not None and new is not None and x.kind == "name":
            # “The mayor of Leeds” is “Leeds's mayor”.
            possessive = old != new and {*old, *new} <= {"of", "the", "'s"}
            if possessive or (
                old and new and is_symmetric(old) and is_symmetric(new) and not self._owns(x, y)
            ):
                return True
        return any(
            texts and _LIST_WORDS.issuperset(texts) and texts != [","] for texts in (old, new)
        )


def _between(sheet: Sheet, x: Item, y: Item) -> list[str] | None:
    """The words that join two items, or None if their order is bound to matter."""
    line = sheet.line_of[x.first]
    if (
        line != sheet.line_of[y.first]
        or sheet.lines[line].row
        or "respectively" in sheet.text_of(line)
    ):
        return None
    between = range(min(x.stop, y.stop), max(x.first, y.first))
    return [sheet.words[at].text for at in between if at not in sheet.owner]


def _spanned(sheet: Sheet, x: Item, y: Item) -> set[str]:
    """The senses between two items of one clause."""
    if sheet.clause_of[x.first] != sheet.clause_of[y.first]:
        return set()
    return set(sheet.senses[min(x.stop, y.stop) : max(x.first, y.first)])


def _is_idle(feature: str, idle: set[str]) -> bool:
    return feature in idle or (feature[1:2] == "#" and feature[1:] in idle)
