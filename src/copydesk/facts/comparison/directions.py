"""Direction: did “rose” become “fell”, or “before” become “after”?"""

from __future__ import annotations

from collections import Counter

from copydesk.facts.align.markers import Pairing, Trace
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings

# On these scales a pole relates two things, and its opposite says the same of them in turn.
_RELATIONS = ("time", "place", "compass", "side")
_CONVERSES = ("contest", "trade", "border")
# “Did not open” is “stayed closed”, but “did not fall” is not “rose”.
_YES_OR_NO = ("door", "switch", "leave", "contest", "result", "verdict", "scope")
_EXCEPTING = frozenset(("until", "except", "unless", "but"))
_ALIKE = 0.7


def check_directions(before: Side, found: Findings) -> None:
    pairing = Pairing(before, "direction")
    flipped = []
    # The best fit of either sort goes first, so that “rose” and “fell” cannot trade places.
    for x, y in pairing.pair(_fit):
        if x.cue.pole == y.cue.pole:
            if _compares(x) and _compares(y) and _is_turned(x, y, 8) and _is_turned(y, x, 8):
                sure = not (_is_reworded(x) and _is_reworded(y))
                found.changed_words("direction", before, x.clause, y.clause, sure=sure)
        elif x.sheet.is_denied(x.clause) != y.sheet.is_denied(y.clause):
            if x.cue.group not in _YES_OR_NO:
                found.changed_marker(x, y, sure=False)
        elif not _is_converse(x, y):
            flipped.append((x, y))
    counts = Counter(map(_statement, (x for x, _ in flipped)))
    for x, y in flipped:
        # Two reversals cancel: “fewer failed” and “more passed”, “raise speed” and “cut the wait”.
        offset = counts[_statement(x)] > 1 or _has_second(x, pairing) or _has_second(y, pairing)
        same_head = y.words[:1] == [x.twin] and x.is_backed
        placed = same_head or before.same_place(x.cue.first, y.cue.first)
        reworded = _is_reworded(x) and _is_reworded(y) and not placed
        recast = _is_recast(x) and _is_recast(y)
        found.changed_marker(x, y, sure=not (offset or reworded or recast))


def _statement(trace: Trace) -> tuple[int, int]:
    """Its sentence, and which of the parts that could stand alone."""
    lead = trace.sheet.texts(range(trace.sheet.lines[trace.line].first, trace.cue.first))
    return trace.line, sum(word in ("and", "but", "while", "whereas", ";") for word in lead)


def _fit(x: Trace, y: Trace) -> float:
    if x.cue.group != y.cue.group:
        return 0
    if x.cue.pole == y.cue.pole:
        # The “up” of “gave up” stands for a real rise only in the same clause.
        return 1.5 * (x.cue.firm == y.cue.firm or x.beside(y))
    # “Less” and “more cheaply” agree: “more” takes its meaning from a next word that is new.
    modifies = any(each.cue.text in ("more", "less") and _is_recast(each) for each in (x, y))
    stated = all(each.cue.firm and each.sheet.asserts(each.line) for each in (x, y))
    if modifies or not (stated and x.beside(y)):
        return 0
    return x.likeness(y) >= _ALIKE or x.side.same_place(x.cue.first, y.cue.first)


def _is_reworded(trace: Trace) -> bool:
    own = range(trace.cue.first - 1, trace.cue.stop)  # With the “went” of “went down”
    return any(at not in own for at in trace.side.new_words(trace.clause))


def _is_recast(trace: Trace) -> bool:
    """Whether it is said of something that the other text does not name."""
    at = trace.cue.stop + (trace.sheet.text(trace.cue.stop) in ("the", "its", "our", "their"))
    return trace.cue.group == "amount" and at in trace.clause and bool(trace.side.new_words([at]))


def _has_second(trace: Trace, pairing: Pairing) -> bool:
    """Whether one text has another word that could turn it back: “less loss”, “all but one”."""
    sheet, side, clause = trace.sheet, trace.side, trace.clause
    words = sheet.texts(range(clause.start, clause.stop + 1))
    excepted = trace.cue.group in _YES_OR_NO and not _EXCEPTING.isdisjoint(words)
    return excepted or any(
        cue.firm and cue.first not in side.link and pairing.is_free(side, cue)
        for cue in sheet.cues_in(clause, "direction")
        if cue.group in ("balance", *_YES_OR_NO, trace.cue.group)
    )


def _compares(trace: Trace) -> bool:
    ahead = trace.sheet.texts(range(trace.cue.first, trace.clause.stop))
    return "than" in ahead or trace.cue.text in ("before", "after") or trace.cue.group == "cause"


def _is_turned(trace: Trace, mate: Trace, reach: int = 50) -> bool:
    """Whether what it is measured against now stands in front: “B is lower than A”."""
    ahead = range(trace.cue.stop, trace.sheet.sentence(trace.cue.first).stop)[:12]
    joints = [at for at in ahead if trace.sheet.text(at) in ("than", "to", "from")]
    beyond = range(joints[0], ahead.stop) if joints else ahead
    found = [trace.side.link[at] for at in beyond[:6] if at in trace.side.link]
    return bool(found) and 0 < mate.cue.first - found[0] <= reach


def _is_converse(x: Trace, y: Trace) -> bool:
    """“A is higher than B” equals “B is lower than A”; “A sold to B” equals “B bought from A”."""
    if x.cue.group in _CONVERSES and x.sheet.meant(x.cue.stop) != y.sheet.meant(y.cue.stop):
        return True
    relates = x.cue.group in (*_RELATIONS, *_CONVERSES) or _compares(x) or _compares(y)
    return (
        relates and y.cue.text not in ("early", "late") and (_is_turned(x, y) or _is_turned(y, x))
    )
