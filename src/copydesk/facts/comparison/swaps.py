"""Have two figures, names or links changed places?

Rewording moves words about, so one item beside the other's words proves nothing. A swap is
certain when each has taken the other's words, or when their parts are marked and reversed.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from copydesk.facts.align.context import crossing
from copydesk.facts.align.items import Matching
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.extract.lexicon import is_participle, is_symmetric
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text.english import word_set

_RIVALS = 8
_LIST_WORDS = word_set(", and or nor & / the a an vs versus .")
_OWNING = word_set("'s ' of the , in at")
_EARLIER = word_set("previous previously old ago earlier formerly used originally")
_LATER = word_set("now today new currently")


class _Two(NamedTuple):
    """Two items in one text."""

    sheet: Sheet
    x: Item
    y: Item

    @property
    def together(self) -> bool:
        return self.sheet.line_of[self.x.first] == self.sheet.line_of[self.y.first]

    @property
    def gap(self) -> range:
        return range(min(self.x.stop, self.y.stop), max(self.x.first, self.y.first))

    @property
    def between(self) -> list[str]:
        """The words that join them, apart from their like. None if their order must matter."""
        sheet, line = self.sheet, self.sheet.lines[self.sheet.line_of[self.x.first]]
        if not self.together or line.row or "respectively" in sheet.texts(line.words):
            return []
        alike = {at for at in self.gap if at in sheet.owner and sheet.owner[at].kind == self.x.kind}
        return [sheet.text(at) for at in self.gap if at not in alike]

    @property
    def is_list(self) -> bool:
        between, alike = self.between, self.x.unit == self.y.unit
        return alike and _LIST_WORDS.issuperset(between) and between not in ([], [","])

    @property
    def frame(self) -> list[str]:
        """Their sentence, with a blank for each."""
        return [
            self.sheet.text(at) * (at not in (self.x.first, self.y.first))
            for at in self.sheet.sentence(self.x.first)
            if not any(item.first < at < item.stop for item in (self.x, self.y))
        ]

    @property
    def order(self) -> int:
        """1 if a change runs from x to y, -1 the other way about, or else 0."""
        items = (self.sheet.owner[at] for at in self.gap if at in self.sheet.owner)
        if not self.together or any(each.figure and each.unit == self.x.unit for each in items):
            return 0
        ends = self._end(self.y) - self._end(self.x)
        return (ends > 1) - (ends < -1)

    def _end(self, item: Item) -> int:
        """Below 0 for the old figure of two, above for the new. A word of time is half a proof."""
        lead = " ".join(self.sheet.texts(range(item.first - 2, item.first)))
        if lead.endswith(("from", "instead of", "rather than", "compared with")):
            return -2
        apart = self.sheet.clause_of[self.x.first] != self.sheet.clause_of[self.y.first]
        words = set(self.sheet.texts(self.sheet.clause(item.first)) if apart else ())
        return bool(words & _LATER) - bool(words & _EARLIER)


def check_swaps(
    matching: Matching,
    kind: Kind,
    found: Findings,
    rivals: Callable[[Item, Item], bool] = lambda x, y: True,
) -> set[Item]:
    """Report the original's items that changed places, and those that took a lost one's place."""
    before, after = matching.before, matching.after
    swaps: dict[tuple[Item, Item, Item, bool], bool | None] = {}
    for new_x in matching.all(after):
        if not new_x.firm or new_x in matching.unmoved or not (x := matching.kin(after, new_x)):
            continue
        near = [y for y in matching.nearby(after, new_x) if y.firm and y not in matching.unmoved]
        distance = {y: abs(y.first - x.first) for y in near}
        for y in sorted(distance, key=distance.__getitem__)[:_RIVALS]:
            if x.first == y.first or x.keys & y.keys or not (x.firm and rivals(x, y)):
                continue
            if new_y := matching.kin(before, y):
                key = (x, y, new_y, True) if x.first < y.first else (y, x, new_x, True)
                if key not in swaps:
                    old, new = _Two(before.sheet, x, y), _Two(after.sheet, new_x, new_y)
                    swaps[key] = _swapped(matching, old, new)
            elif kind == "attachment":
                swaps[y, x, new_x, False] = _took_over(matching, x, y, new_x)
    seen: set[Item] = set()
    for (x, y, usurper, both), sure in sorted(swaps.items(), key=lambda swap: not swap[1]):
        if sure is not None and seen.isdisjoint((x, y)):
            seen.update((x, y))
            one, two = shown(before, x.span), shown(before, y.span)
            what = f"{one} and {two} {'have' if sure else 'may have'} changed places"
            if not both:
                what = f"{two} {'has' if sure else 'may have'} taken the place of {one}"
            places = dict.fromkeys(in_clause(before, item.first, item.stop) for item in (x, y))
            message = f"{what}. The original has {' and '.join(places)}."
            found.changed(kind, x.span, usurper.span, message, sure=sure)
    return seen


def _took_over(matching: Matching, x: Item, y: Item, new_x: Item) -> bool | None:
    """Whether the figure x has left its own words for those of y, which is gone."""
    if x.unit != y.unit or _Two(matching.before.sheet, x, y).is_list:
        return None
    if not matching.before.says_more and matching.after.sheet.mentions(min(y.keys), 1):
        return None
    was, rival, now = map(matching.features, (x, y, new_x))
    moved, _, stayed = crossing(was, rival, now, {})
    return None if moved < 1 + 3 * stayed else moved >= 2 and stayed < 0.3


def _swapped(matching: Matching, old: _Two, new: _Two) -> bool | None:
    """True if they surely changed places, False if they may have, and None if not."""
    kind, was, now = old.x.kind, old.between, new.between
    if kind in ("figure", "date") and (order := old.order * new.order):
        return order < 0 or None
    # The members of a list may come in any order, and so may two people who met.
    owns = any(old.sheet.text(item.stop) == "'s" for item in old[1:])
    mutual = kind == "name" and is_symmetric(was) and is_symmetric(now) and not owns
    if kind != "link" and (old.is_list or new.is_list or mutual):
        return None
    turned = (old.x.first < old.y.first) != (new.x.first < new.y.first)
    if turned and old.together and len(old.gap) == len(new.gap) and old.frame == new.frame:
        return True
    if turned and kind == "name" and len(was) == len(now) == 1 and is_participle(was[0]):
        return False  # “A appointed B”, “B picked A”
    idle = {old.sheet.senses[at] for item in old[1:] for at in item.words}
    idle |= set() if kind == "name" else _understood(old) | _understood(new)
    # Each of two names is beside whatever lies between them.
    beside = set(map(old.sheet.meant, old.gap)) if kind == "name" and was and now else set()
    features = [
        {
            name: weight
            for name, weight in matching.features(item).items()
            if name.lstrip("<>§") not in idle and name not in beside
        }
        for item in (old.x, old.y, new.x, new.y)
    ]
    x_moved, y_moved, stayed = crossing(*features)
    least, weight = min(x_moved, y_moved), x_moved + y_moved - 2 * stayed
    if weight < (0.4 if least >= 0.1 else 0.9):
        return None
    if kind != "name":
        return least >= (0.3 if old.x.unit == old.y.unit else 0.5) and weight >= 0.8
    # “The mayor of Leeds” is “Leeds's mayor”, and a name may have traded with a pronoun.
    owned = was != now and any(each and _OWNING.issuperset(each) for each in (was, now))
    return None if owned or (old.together != new.together and least < 0.5) else least >= 0.5


def _understood(two: _Two) -> set[str]:
    """What is said once of both: fee and year, in “the fee is £5 a year here and £9 there”."""
    sheet, (first, second) = two.sheet, sorted(two[1:], key=lambda item: item.first)
    clause = sheet.clause(second.first)
    if not two.between or first.first in clause or any(sheet.senses[clause.start : second.first]):
        return set()
    lead = set(sheet.senses[sheet.clause_of[first.first] : first.first])
    counted = second.figure is not None and second.figure.counts
    return lead if counted else lead.union(sheet.senses[first.stop : first.stop + 2])
