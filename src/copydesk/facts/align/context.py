"""What a word is attached to, as weighted features that survive rewording.

A plain feature is a nearby content word, weighted by distance. A role feature says where the
word stands: “<hire” after the verb, “>hire” before it, “@from” after a preposition. A passive
is read as its active.
"""

from __future__ import annotations

from copydesk.facts.extract.lexicon import is_participle, word_list
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text.english import word_set

Features = dict[str, float]

BE = word_set("is are was were be been being am got get gets")
PREPOSITIONS = word_set(
    "from to by than for with in on at of into over under after before against behind"
)
_PASSED_OVER = word_set("a an the about around roughly approximately nearly just only")
_NEW_SUBJECT = ("and", "but", "while", "whereas", ";")
_REACH = 16
_DECAY, _ACROSS_CLAUSES = 0.75, 0.45


def surroundings(sheet: Sheet, first: int, stop: int) -> Features:
    line, own = sheet.sentence(first), sheet.owner.get(first)
    features: Features = {}
    for walk in (
        range(first - 1, max(line.start, first - _REACH) - 1, -1),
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
    first, stop, line = item.first, item.stop, sheet.lines[sheet.line_of[item.first]]
    features = surroundings(sheet, first, stop) | _roles(sheet, first, stop)
    if item.kind == "link":
        features |= {"=" + word.sense: 2.0 for word in sheet.words[first:stop] if word.sense}
    elif sheet.text(stop) == "'s":  # What a name owns
        owned = sheet.content(range(stop, sheet.clause(stop).stop))
        features |= {f"'{sheet.senses[at]}": 1.0 for at in owned[:1]}
    elif sheet.is_quantity(first):  # What a figure's clause is about
        joints = (at for at in range(first, line.first, -1) if sheet.text(at) in _NEW_SUBJECT)
        subject = sheet.content(range(next(joints, line.first), first))
        features |= {f"§{sheet.senses[at]}": 0.8 for at in subject[:1] if not sheet.is_quantity(at)}
    if line.row:  # A cell's column
        cells = [sheet.document.block_at(sheet.words[at].start) for at in (first, line.first)]
        features[f"|{cells[0] - cells[1]}"] = 2.0
    return features


def _roles(sheet: Sheet, first: int, stop: int) -> Features:
    start, end, at = sheet.clause_of[first], sheet.clause(stop - 1).stop, first - 1
    while at >= start and (sheet.text(at) in _PASSED_OVER or sheet.text(at) in word_list("titles")):
        at -= 1
    preposition = sheet.text(at) if at >= start and sheet.text(at) in PREPOSITIONS else ""
    left = next((i for i in range(at, start - 1, -1) if sheet.senses[i]), None)
    right = next((i for i in range(stop, end) if sheet.senses[i]), None)
    verb, counted = "" if left is None else sheet.senses[left], sheet.is_quantity(first)
    features: Features = {}
    if left is not None and preposition == "by" and is_participle(sheet.text(left)) and not counted:
        features[">" + verb] = 1.0
    elif preposition:
        # “Than” depends on its comparative: A is taller than B, and B is shorter than A.
        ends_a_range = counted and preposition in ("from", "to")
        features[f"@{preposition}{verb * (preposition == 'than')}"] = 2.0 if ends_a_range else 0.5
        if verb:
            features |= {f"<{verb}": 1.0} if counted else {f"<{verb}{preposition}": 0.5}
    elif verb:
        features["<" + verb] = 1.0
    if right is not None:
        helped = not BE.isdisjoint(sheet.texts(range(stop, right))) or sheet.text(right + 1) == "by"
        passive = helped and is_participle(sheet.text(right))
        features[("<" if passive else ">") + sheet.senses[right]] = 1.0
    return features


def overlap(one: Features, two: Features) -> float:
    return sum([min(weight, two[name]) for name, weight in one.items() if name in two])


def crossing(x: Features, y: Features, new_x: Features, new_y: Features) -> list[float]:
    """Evidence that x took y's place, that y took x's, and that both stayed where they were."""
    evidence = [0.0, 0.0, 0.0]
    for name in new_x | new_y:
        if was := x.get(name, 0) - y.get(name, 0):
            now = new_x.get(name, 0) - new_y.get(name, 0)
            evidence[2 if was * now > 0 else was > 0] += min(abs(was), abs(now))
    return evidence
