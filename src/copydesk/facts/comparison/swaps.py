"""Have two figures, names or links changed places?

Rewording moves words about, so one item beside the other's words proves nothing. A swap is
certain when each has taken the other's words, or when their parts are marked and reversed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from copydesk.facts.align.context import Features, crossing, is_symmetric, reversed_verb
from copydesk.facts.align.items import Matching
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.extract.lexicon import sense, text_at
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text.english import word_set

_RIVALS = 8
_LIST_WORDS = word_set(", and or nor & / the a an vs versus .")
_JOINING = word_set("'s ' of the , in at")
_EARLIER = word_set("previous previously old ago earlier formerly used originally")
_LATER = word_set("now today new currently")
_FURTHEST_END = 12


class _Two(NamedTuple):
    """Two items in one text."""

    sheet: Sheet
    x: Item
    y: Item

    @property
    def in_one_sentence(self) -> bool:
        return self.sheet.line_of[self.x.first] == self.sheet.line_of[self.y.first]

    @property
    def gap(self) -> range:
        return range(min(self.x.stop, self.y.stop), max(self.x.first, self.y.first))

    @property
    def between(self) -> list[str] | None:
        """The words that join them, or None if their order is bound to matter."""
        sheet, line = self.sheet, self.sheet.line_of[self.x.first]
        if (
            not self.in_one_sentence
            or sheet.lines[line].row
            or "respectively" in sheet.text_of(line)
        ):
            return None
        alike = (self.x.kind, self.y.kind)
        others = (
            at for at in self.gap if at not in sheet.owner or sheet.owner[at].kind not in alike
        )
        return [sheet.words[at].text for at in others]

    @property
    def frame(self) -> list[str]:
        """Their sentence, with a blank for each."""
        sheet, own = self.sheet, (self.x, self.y)
        first, stop, *_ = sheet.lines[sheet.line_of[self.x.first]]
        return [
            "" if any(at == item.first for item in own) else sheet.words[at].text
            for at in range(first, stop)
            if not any(item.first < at < item.stop for item in own)
        ]

    @property
    def spanned(self) -> set[str]:
        """The senses between two items of one clause."""
        if self.sheet.clause_of[self.x.first] != self.sheet.clause_of[self.y.first]:
            return set()
        return {self.sheet.senses[at] for at in self.gap}


def check_swaps(
    matching: Matching,
    kind: Kind,
    found: Findings,
    rivals: Callable[[Item, Item], bool] = lambda x, y: True,
) -> set[Item]:
    """Report the original's items that changed places, and those that took a lost one's place."""
    before, after = matching.before, matching.after
    swaps: dict[tuple[Item, Item, Item, Item | None], bool | None] = {}
    for x, y, new_x, new_y in _neighbours(matching):
        if x.first == y.first or x.keys <= y.keys or y.keys <= x.keys or not rivals(x, y):
            continue
        if new_y is None:
            swaps[y, x, new_x, None] = _took_over(matching, x, y, new_x)
        elif (x, y, new_y, new_x) not in swaps and (y, x, new_x, new_y) not in swaps:
            old, new = _Two(before.sheet, x, y), _Two(after.sheet, new_x, new_y)
            key = (x, y, new_y, new_x) if x.first < y.first else (y, x, new_x, new_y)
            swaps[key] = _swapped(matching, old, new)
    seen: set[Item] = set()
    for (x, y, usurper, both), sure in sorted(swaps.items(), key=lambda swap: not swap[1]):
        if sure is not None and seen.isdisjoint((x, y)):
            seen.update((x, y))
            one, two = shown(before, x.span), shown(before, y.span)
            what = f"{one} and {two} {'have' if sure else 'may have'} changed places"
            if not both:
                what = f"{two} {'has' if sure else 'may have'} taken the place of {one}"
            places = " and ".join(
                dict.fromkeys(in_clause(before, item.first, item.stop) for item in (x, y))
            )
            found.changed(
                kind, x.span, usurper.span, f"{what}. The original has {places}.", sure=sure
            )
    return seen


def _neighbours(matching: Matching) -> Iterator[tuple[Item, Item, Item, Item | None]]:
    """Each x and y of the original, and their kin, where x now stands in y's sentence."""
    before, after = matching.before, matching.after
    for new_x in matching.all(after):
        if (
            new_x.firm
            and new_x not in matching.unmoved
            and (x := matching.kin(after, new_x))
            and x.firm
        ):
            near = [
                y for y in matching.nearby(after, new_x) if y.firm and y not in matching.unmoved
            ]
            place = x.first
            for y in sorted(near, key=lambda y: abs(y.first - place))[:_RIVALS]:
                yield x, y, new_x, matching.kin(before, y)


def _took_over(matching: Matching, x: Item, y: Item, new_x: Item) -> bool | None:
    """Whether x has left its own words for those of y, which is gone."""
    sheet = matching.before.sheet
    if _is_list(_Two(sheet, x, y).between) or _measure(x) != _measure(y):
        return None
    if not matching.before.says_more and matching.after.sheet.mentions(min(y.keys), 1):
        return None
    own = {meaning for item in (x, y) for meaning in sheet.senses[item.first : item.stop]}
    was, rival, now = (
        {
            name: weight
            for name, weight in matching.features(side, item).items()
            if name.lstrip("<>§") not in own
        }
        for side, item in ((matching.before, x), (matching.before, y), (matching.after, new_x))
    )
    moved, _, stayed = crossing(was, rival, now, {})
    if moved < 1 + 3 * stayed:
        return None
    return moved >= 2 and stayed < 0.3 and x.kind != "name"


def _swapped(matching: Matching, old: _Two, new: _Two) -> bool | None:
    """True if they surely changed places, False if they may have, and None if not."""
    kind = old.x.kind
    if kind in ("figure", "date") and (order := _order(old) * _order(new)):
        return True if order < 0 else None
    if kind == "link" or not _listed(old, new):
        return _crossed(matching, old, new)
    # A name may have left a list, or joined one, by trading places.
    one_list = kind == "name" and _is_list(old.between) != _is_list(new.between)
    return False if one_list and _crossed(matching, old, new) else None


def _crossed(matching: Matching, old: _Two, new: _Two) -> bool | None:
    kind = old.x.kind
    turned = (old.x.first < old.y.first) != (new.x.first < new.y.first)
    if turned and old.in_one_sentence and len(old.gap) == len(new.gap) and old.frame == new.frame:
        return True
    features = _features(matching, old, new)
    if kind == "name" and reversed_verb(*features):
        return True
    x_moved, y_moved, stayed = crossing(*features)
    least, weight = min(x_moved, y_moved), x_moved + y_moved - 2 * stayed
    if weight < (0.4 if least >= 0.1 else 0.9):
        return None
    if kind in ("figure", "date"):
        # Within a sentence, words said of one figure may be understood of the other.
        separate = not (old.in_one_sentence and new.in_one_sentence)
        if separate and _measure(old.x) == _measure(old.y) != "" and weight >= 1.2 and stayed < 0.1:
            return True
        alike = any(_measure(two.x) == _measure(two.y) or _is_bare(two) for two in (old, new))
        return least >= (0.15 if alike else 0.5)
    if kind != "name":
        return weight >= 1.5
    # A name that left its sentence, or joined one, may only have traded with a pronoun.
    if old.in_one_sentence != new.in_one_sentence and least < 0.5:
        return None
    # Names in different sentences trade their neighbours whenever a text is rearranged.
    apart = not (old.in_one_sentence or new.in_one_sentence)
    if _owner_moved(old, new) or (least < 0.3 and (apart or matching.before.says_more)):
        return False
    parts = ({name: w for name, w in found.items() if name[0] in "<>@'|"} for found in features)
    return weight >= 0.8 and (least >= 0.3 or sum(crossing(*parts)[:2]) >= 1)


def _measure(item: Item) -> str:
    return item.figure.unit if item.figure else item.part


def _is_bare(two: _Two) -> bool:
    """Whether one of two figures borrows its unit from the other: “40 hours, not 32”."""
    return any(item.figure and not item.figure.unit and not item.figure.counts for item in two[1:])


def _features(matching: Matching, old: _Two, new: _Two) -> list[Features]:
    """What each of the four is attached to, leaving out what belongs to both of a pair."""
    sheet = old.sheet
    idle = {meaning for item in old[1:] for meaning in sheet.senses[item.first : item.stop]}
    if old.x.kind == "name":
        # Each of the two is beside whatever lies between them, and one is beside the date.
        beside = old.spanned & new.spanned
        idle.update(
            meaning
            for item in sheet.items[sheet.line_of[old.x.first]]
            if item.kind == "date" or item.is_year
            for meaning in sheet.senses[item.first : item.stop]
        )
    else:
        beside = set()
        idle |= _understood(old) | _understood(new)
    sides = matching.before, matching.before, matching.after, matching.after
    return [
        {
            name: weight
            for name, weight in matching.features(side, item).items()
            if name not in beside and name.lstrip("<>§") not in idle
        }
        for side, item in zip(sides, (old.x, old.y, new.x, new.y), strict=True)
    ]


def _understood(two: _Two) -> set[str]:
    """What is said once of both: fee and year, in “the fee is £5 a year here and £9 there”."""
    sheet = two.sheet
    first, second = sorted(two[1:], key=lambda item: item.first)
    if not two.in_one_sentence or sheet.lines[sheet.line_of[first.first]].row:
        return set()
    shared = set()
    if first.figure and second.figure and first.figure.per and not second.figure.per:
        shared.add(sense(first.figure.per))
    clause = sheet.clause(second.first)
    if first.first in clause:
        return shared
    if not any(sheet.senses[clause.start : second.first]):
        shared.update(sheet.senses[sheet.clause_of[first.first] : first.first])
        if first.figure and second.figure and not second.figure.counts:
            shared.add(first.figure.counts)
    elif not any(sheet.senses[second.stop : clause.stop]):  # “Wind gave 31% of it and solar 9%.”
        shared.update(sheet.senses[first.stop : sheet.clause(first.stop - 1).stop])
    return shared


def _order(two: _Two) -> int:
    """1 if x is where a change starts and y where it ends, -1 the other way about, or else 0."""
    if not two.in_one_sentence or len(two.gap) > _FURTHEST_END:
        return 0
    sheet = two.sheet
    if any(at in sheet.owner and sheet.owner[at].kind == "figure" for at in two.gap):
        return 0
    if two.x.is_year != two.y.is_year:
        return 0
    if (
        text_at(sheet.words, two.x.first - 1)
        == text_at(sheet.words, two.y.first - 1)
        in ("to", "from")
    ):
        return 0
    ends = _end(sheet, two.y, two.gap) - _end(sheet, two.x, two.gap)
    return (ends > 1) - (ends < -1)


def _end(sheet: Sheet, item: Item, gap: range) -> int:
    """Below 0 for the old figure of two, above for the new. A word of time is half the proof."""
    at = item.first - 1
    while text_at(sheet.words, at) in ("about", "around", "roughly", "nearly", "just", "only", "a"):
        at -= 1
    lead = text_at(sheet.words, at - 1), text_at(sheet.words, at)
    if lead[1] == "from" or lead in (("instead", "of"), ("rather", "than")):
        return -2
    if lead[1] == "to" and at in gap and lead[0] != "compared":
        moves = any(cue.group == "amount" for cue in sheet.cues(sheet.line_of[at]))
        return 2 * moves
    clause = sheet.clause(item.first)
    if gap.start - 1 in clause and gap.stop in clause:
        return 0
    words = {sheet.words[place].text for place in clause}
    compared = lead in (("compared", "with"), ("compared", "to")) or lead[1] == "against"
    return bool(words & _LATER) - bool(words & _EARLIER) * (1 + compared)


def _listed(old: _Two, new: _Two) -> bool:
    """Members of a list may come in any order, unless it ends in “respectively”."""
    was, now = old.between, new.between
    if was is not None and now is not None and old.x.kind == "name":
        # “The mayor of Leeds” is “Leeds's mayor”.
        if was != now and {*was, *now} <= {"of", "the", "'s"}:
            return True
        owns = any(text_at(old.sheet.words, item.stop) == "'s" for item in old[1:])
        if was and now and is_symmetric(was) and is_symmetric(now) and not owns:
            return True
    return _is_list(was) or _is_list(now)


def _is_list(between: list[str] | None) -> bool:
    return bool(between and _LIST_WORDS.issuperset(between) and between != [","])


def _owner_moved(old: _Two, new: _Two) -> bool:
    """Whether one text makes one phrase of the two names, and the other words it another way."""
    was, now = old.between, new.between
    joined = [
        texts is not None
        and len(texts) < 5
        and (texts[:1] in (["'s"], ["'"]) or _JOINING.issuperset(texts))
        for texts in (was, now)
    ]
    return any(joined) and was != now
