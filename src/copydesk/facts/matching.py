"""Pair each figure, date, name, link and citation with its like in the matching sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from copydesk.facts.alignment import Side
from copydesk.facts.context import Features, crossing, overlap, roles, surroundings
from copydesk.facts.sheet import Item, Sheet

Test = Callable[[Item, Item], float]

_LIST_WORDS = frozenset((",", "and", "or", "nor", "&", "/", "the", "a", "an", "vs", "versus", "."))


class Matching:
    """The items of some kinds in both texts. `same` scores a pair, and is 0 for different things."""

    def __init__(self, before: Side, kinds: tuple[str, ...], same: Test) -> None:
        self.before, self.after, self.kinds = before, before.other, kinds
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
        return self._features[item]

    def likeness(self, x: Item, y: Item) -> float:
        """How far an item of the original and one of the rewrite stand in the same place."""
        return overlap(self.features(self.before, x), self.features(self.after, y))

    def swaps(self, comparable: Test) -> Iterator[tuple[Item, Item, float]]:
        """Pairs of the original's items that changed places, and the weight of the evidence."""
        seen: set[Item] = set()
        for x, new_x in self.pairs():
            for new_y in self.nearby(self.before, x):
                y = self.mate.get(new_y)
                if y is None or x in seen or y in seen or x.keys & y.keys or x.first == y.first:
                    continue
                if not comparable(x, y) or self._listed(x, y, new_x, new_y):
                    continue
                x_moved, y_moved, stayed = crossing(
                    *(self._without(self.before, item, x, y) for item in (x, y)),
                    *(self._without(self.after, item, new_x, new_y) for item in (new_x, new_y)),
                )
                weight = x_moved + y_moved - 2 * stayed
                if min(x_moved, y_moved) >= 0.25 and weight >= 1:
                    seen |= {x, y}
                    yield x, y, weight

    def _without(self, side: Side, item: Item, *pair: Item) -> Features:
        """An item's features, apart from the pair itself: each is always beside the other."""
        own = {side.sheet.senses[at] for one in pair for at in range(one.first, one.stop)}
        features = self.features(side, item)
        return {name: weight for name, weight in features.items() if name.lstrip("<>") not in own}

    def _listed(self, x: Item, y: Item, new_x: Item, new_y: Item) -> bool:
        """Members of a list may come in any order, unless it ends in “respectively”."""
        return _in_one_list(self.before.sheet, x, y) or _in_one_list(self.after.sheet, new_x, new_y)


def _in_one_list(sheet: Sheet, x: Item, y: Item) -> bool:
    line = sheet.line_of[x.first]
    if line != sheet.line_of[y.first] or sheet.lines[line].row:
        return False
    between = range(min(x.stop, y.stop), max(x.first, y.first))
    texts = [sheet.words[at].text for at in between if at not in sheet.owner]
    return (
        bool(texts)
        and all(text in _LIST_WORDS or len(text) == 1 for text in texts)
        and "respectively" not in sheet.text_of(line)
    )
