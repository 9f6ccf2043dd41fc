"""What a word is attached to, as weighted features that survive rewording.

A plain feature is a nearby content word, weighted by distance. A role feature says where the
word stands: “<hire” after the verb, “>hire” before it, “@from” after a preposition. A passive
is read as its active.
"""

from __future__ import annotations

from copydesk.facts.lexicon import is_participle, word_list
from copydesk.facts.sheet import Sheet

Features = dict[str, float]

BE = frozenset("is are was were be been being am got get gets".split())
PREPOSITIONS = frozenset(
    "from to by than for with in on at of into over under after before against behind".split()
)
_PASSED_OVER = frozenset("a an the about around roughly approximately nearly just only".split())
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
            if sense := sheet.senses[at]:
                features[sense] = max(features.get(sense, 0), weight)
                item = sheet.owner.get(at)
                rival = own and item and item.kind == own.kind and item.stop == at + 1
                weight *= _ACROSS_CLAUSES if rival else _DECAY
    return features


def roles(sheet: Sheet, first: int, stop: int) -> Features:
    words, features = sheet.words, {}
    start, end = sheet.clause(first).start, sheet.clause(stop - 1).stop
    at = first - 1
    while at >= start and (words[at].text in _PASSED_OVER or words[at].text in word_list("titles")):
        at -= 1
    preposition = words[at].text if at >= start and words[at].text in PREPOSITIONS else ""
    left = next((i for i in range(at, start - 1, -1) if sheet.senses[i]), None)
    right = next((i for i in range(stop, end) if sheet.senses[i]), None)
    by_agent = preposition == "by" and left is not None and is_participle(words[left].text)
    if preposition and not by_agent:
        features["@" + preposition] = 1.0 if preposition in ("from", "to", "than") else 0.5
    if left is not None:
        features[(">" if by_agent else "<") + sheet.senses[left]] = (
            0.5 if preposition == "of" else 1.0
        )
    if right is not None:
        passive = is_participle(words[right].text) and (
            any(word.text in BE for word in words[stop:right])
            or (right + 1 < end and words[right + 1].text == "by")
        )
        features[("<" if passive else ">") + sheet.senses[right]] = 1.0
    line = sheet.lines[sheet.line_of[first]]
    if line.row:
        block_at = sheet.document.block_at
        features[f"|{block_at(words[first].start) - block_at(words[line.first].start)}"] = 2.0
    return features


def overlap(one: Features, two: Features) -> float:
    return sum(min(weight, two[name]) for name, weight in one.items() if name in two)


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
