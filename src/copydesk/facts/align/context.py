"""What a word is attached to, as weighted features that survive rewording.

A plain feature is a nearby content word, weighted by distance. A role feature says where the
word stands: “<hire” after the verb, “>hire” before it, “@from” after a preposition. A passive
is read as its active.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import islice

from copydesk.facts.extract.lexicon import is_participle, sense, word_list
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text.english import POSSESSIVES, word_set

Features = dict[str, float]

BE = frozenset(["is", "are", "was", "were", "be", "been", "being", "am", "got", "get", "gets"])
PREPOSITIONS = word_set(
    "from to by than for with in on at of into over under after before against behind"
)
_PASSED_OVER = word_set("a an the about around roughly approximately nearly just only")
_ASIDES = word_set("the a an our my its their his her who which")
_NEW_SUBJECT = ("and", "but", "while", "whereas", ";")
_REACH = 16
_DECAY = 0.75
_ACROSS_CLAUSES = 0.45


def surroundings(sheet: Sheet, first: int, stop: int) -> Features:
    line = sheet.lines[sheet.line_of[first]]
    features: Features = {}
    own = sheet.owner.get(first)
    for walk in (
        range(first - 1, max(line.first, first - _REACH) - 1, -1),
        range(stop, min(line.stop, stop + _REACH)),
    ):
        weight, clause = 1.0, sheet.clause_of[first if walk.step < 0 else stop - 1]
        for at in walk:
            if sheet.clause_of[at] != clause:
                weight, clause = weight * _ACROSS_CLAUSES, sheet.clause_of[at]
            if meaning := sheet.senses[at]:
                features[meaning] = max(features.get(meaning, 0), weight)
                item = sheet.owner.get(at)
                rival = own and item and item.kind == own.kind and item.stop == at + 1
                weight *= _ACROSS_CLAUSES if rival else _DECAY
    return features


def attachments(sheet: Sheet, item: Item) -> Features:
    features = surroundings(sheet, item.first, item.stop) | roles(sheet, item.first, item.stop)
    if item.kind == "link":
        wording = sheet.words[item.first : item.stop]
        features |= {"=" + word.sense: 2.0 for word in wording if word.sense}
    return features


def is_quantity(sheet: Sheet, at: int) -> bool:
    item = sheet.owner.get(at)
    return item is not None and item.kind in ("figure", "date")


def _after_aside(sheet: Sheet, first: int, stop: int) -> int:
    """Where the sentence goes on after “, our director,”."""
    end = sheet.lines[sheet.line_of[stop - 1]].stop
    if stop + 1 >= end or sheet.words[stop].text != ",":
        return stop
    if sheet.words[stop + 1].text in _ASIDES:
        closing = sheet.clause(stop + 1).stop
        if closing + 1 < end and sheet.words[closing].text == ",":
            return closing + 1
    elif first and sheet.words[first - 1].text == "," and is_participle(sheet.words[stop + 1].text):
        return stop + 1  # The name was itself the aside.
    return stop


def _before_aside(sheet: Sheet, first: int) -> int:
    """Where “our owner, Duncan Ashby” begins."""
    words, item = sheet.words, sheet.owner.get(first)
    if item and item.kind == "name" and first > 3 and words[first - 1].text == ",":
        for at in range(first - 3, max(first - 5, sheet.clause_of[first - 2]), -1):
            if words[at].text in POSSESSIVES and all(sheet.senses[at + 1 : first - 1]):
                return at
    return first


def roles(sheet: Sheet, first: int, stop: int) -> Features:
    words, features = sheet.words, {}
    stop = _after_aside(sheet, first, stop)
    at = _before_aside(sheet, first) - 1
    start, end = sheet.clause_of[at + 1], sheet.clause(stop - 1).stop
    while at >= start and (words[at].text in _PASSED_OVER or words[at].text in word_list("titles")):
        at -= 1
    preposition = words[at].text if at >= start and words[at].text in PREPOSITIONS else ""
    left = next((i for i in range(at, start - 1, -1) if sheet.senses[i]), None)
    right = next((i for i in range(stop, end) if sheet.senses[i]), None)
    if preposition == "by":  # “Was fouled in the box by Orsini.”
        passives = (
            i
            for i in range(at, start, -1)
            if is_participle(words[i].text) and words[i - 1].text in BE
        )
        left = next((i for i in passives if sheet.senses[i]), left)
    by_agent = preposition == "by" and left is not None and is_participle(words[left].text)
    by_agent &= not is_quantity(sheet, first)
    if preposition and not by_agent:
        # “Than” depends on its comparative: A is taller than B, and B is shorter than A.
        comparative = sheet.senses[left] if preposition == "than" and left is not None else ""
        ends_a_range = preposition in ("from", "to") and is_quantity(sheet, first)
        features[f"@{preposition}{comparative}"] = 2.0 if ends_a_range else 0.5
    if left is not None:
        through = preposition if not by_agent and not is_quantity(sheet, first) else ""
        features[(">" if by_agent else "<") + sheet.senses[left] + through] = (
            0.5 if through else 1.0
        )
    if right is not None:
        passive = is_participle(words[right].text) and (
            any(word.text in BE for word in words[stop:right])
            or (right + 1 < end and words[right + 1].text == "by")
        )
        features[("<" if passive else ">") + sheet.senses[right]] = 1.0
    return features | _belonging(sheet, first, stop)


def _belonging(sheet: Sheet, first: int, stop: int) -> Features:
    """What a name owns, what a figure's clause is about, and a cell's column."""
    words, line, features = sheet.words, sheet.lines[sheet.line_of[first]], {}
    if stop < line.stop and words[stop].text == "'s":
        owned = [meaning for meaning in sheet.senses[stop : sheet.clause(stop).stop] if meaning]
        features = dict.fromkeys(owned[:2], 1.0) | {f"'{meaning}": 1.0 for meaning in owned[:1]}
    elif is_quantity(sheet, first):
        opening = next(
            (i for i in range(first, line.first, -1) if words[i].text in _NEW_SUBJECT), line.first
        )
        subjects = (
            i for i in range(opening, first) if sheet.senses[i] and not is_quantity(sheet, i)
        )
        features = {f"§{sheet.senses[i]}": 0.8 for i in islice(subjects, 1)}
    if line.row:
        block_at = sheet.document.block_at
        features[f"|{block_at(words[first].start) - block_at(words[line.first].start)}"] = 2.0
    return features


def overlap(one: Features, two: Features) -> float:
    return sum([min(weight, two[name]) for name, weight in one.items() if name in two])


def crossing(
    x: Features, y: Features, new_x: Features, new_y: Features
) -> tuple[float, float, float]:
    """Evidence that x took y's place, that y took x's, and that both stayed where they were."""
    x_moved = y_moved = stayed = 0.0
    for name in sorted(x.keys() | y.keys()):
        was = x.get(name, 0) - y.get(name, 0)
        now = new_x.get(name, 0) - new_y.get(name, 0)
        size = min(abs(was), abs(now))
        if was * now > 0:
            stayed += size
        elif was < 0:
            x_moved += size
        else:
            y_moved += size
    return x_moved, y_moved, stayed


def reversed_verb(x: Features, y: Features, new_x: Features, new_y: Features) -> bool:
    """Whether x did something to y, and now y does it to x; or the other way about."""
    for doer, done_to, new_doer, new_done_to in ((x, y, new_y, new_x), (y, x, new_x, new_y)):
        was, now = _verbs(doer, done_to), _verbs(new_doer, new_done_to)
        if was & now or (was - _symmetric() and now - _symmetric()):
            return True
    return False


def _verbs(doer: Features, done_to: Features) -> set[str]:
    """What the one does to the other, with no preposition between. Its converse would need one."""
    return {name[1:] for name in doer if name[0] == ">" and f"<{name[1:]}" in done_to}


@cache
def _symmetric() -> frozenset[str]:
    return frozenset(sense(word) or word for word in word_list("symmetric"))


def is_symmetric(between: Sequence[str]) -> bool:
    """Whether these words say the same of both sides: “met”, “is married to”."""
    meant = [sense(word) for word in between if sense(word)]
    return _symmetric().issuperset(meant or between)
