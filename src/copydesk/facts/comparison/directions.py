"""Direction: did “rose” become “fell”, or “before” become “after”?"""

from __future__ import annotations

from collections import Counter

from copydesk.facts.align.markers import Pairing, Trace, likeness, new_words
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.extract.lexicon import text_at
from copydesk.text.english import word_set

# On these scales a pole relates two things, and its opposite says the same of them in turn.
_RELATIONS = ("time", "place", "compass", "side")
_CONVERSES = ("contest", "trade", "border")
_GOOD_OR_BAD = ("balance", "result", "contest")
# “Closed until May” is “opens in May”, and “lost one” is “won all but one”.
_EXCEPTING = word_set("until till except unless but against")
_YES_OR_NO = ("door", "switch", "leave", "contest", "result", "verdict", "scope")
_JOINTS = word_set("and but while whereas ;")
_ALIKE = 0.7


def check_directions(before: Side, found: Findings) -> None:
    pairing = Pairing(before, "direction")
    flipped = []
    # The best fit of either sort goes first, so that “rose” and “fell” cannot trade places.
    for x, y in pairing.pair(_fit):
        if x.cue.pole == y.cue.pole:
            if _moves_ahead(x, y) and _moves_ahead(y, x):  # “A is above B” is not “B is above A”.
                found.changed_words("direction", before, x.clause, y.clause, sure=True)
        elif _is_denied(x) != _is_denied(y):
            # “Did not open” is “stayed closed”, but “did not fall” is not “rose”.
            if x.cue.group not in _YES_OR_NO:
                found.changed_marker(x, y, sure=False)
        elif not _is_converse(x, y):
            flipped.append((x, y))
    parts = Counter(_statement(x) for x, _ in flipped)
    for x, y in flipped:
        # Two reversals cancel: “fewer failed”, “more passed”.
        offset = parts[_statement(x)] > 1 or _is_offset(x, y, pairing) or _is_offset(y, x, pairing)
        # “Raised the speed” and “cut the wait” are said of different things.
        found.changed_marker(
            x, y, sure=not offset and not (_has_new_object(x) and _has_new_object(y))
        )
    for x, y in pairing.pair(_facing):
        found.changed_marker(x, y, sure=False)


def _statement(trace: Trace) -> int:
    """Where the part of its sentence begins that could stand alone."""
    start = trace.sheet.sentence(trace.cue.first).start
    joints = (
        at for at in range(trace.cue.first, start, -1) if trace.sheet.words[at].text in _JOINTS
    )
    return next(joints, start)


def _fit(x: Trace, y: Trace) -> float:
    if x.cue.group != y.cue.group:
        return 0
    if x.cue.pole == y.cue.pole:
        # The “up” of “gave up” stands for a real rise only in the same clause.
        return 1.5 * (x.cue.firm == y.cue.firm or x.beside(y))
    if not (x.cue.firm and y.cue.firm and x.beside(y)) or _modifies(x) or _modifies(y):
        return 0
    # “The risk falls” and “the greater the risk” are not said of the same thing.
    paired = any(
        _is_comparative(each) and text_at(each.sheet.words, each.cue.first - 1) == "the"
        for each in (x, y)
    )
    if paired and _is_comparative(x) != _is_comparative(y):
        return 0
    return likeness(x, y) >= _ALIKE or x.side.same_place(x.cue.first, y.cue.first)


def _facing(x: Trace, y: Trace) -> bool:
    """A rise and a fall in matching sentences, of things that go by different words."""
    amounts = x.cue.group == y.cue.group == "amount" and x.cue.firm and y.cue.firm
    alike = _is_comparative(x) == _is_comparative(y) and not (_modifies(x) or _modifies(y))
    return (
        amounts and alike and x.side.partners[x.line][y.line] > 1 and _is_denied(x) == _is_denied(y)
    )


def _is_comparative(trace: Trace) -> bool:
    return trace.cue.text.endswith("er") or trace.cue.text in ("more", "less")


def _modifies(trace: Trace) -> bool:
    """“Less” and “more cheaply” agree: “more” takes its meaning from a next word that is new."""
    at = trace.cue.stop
    new = at in trace.clause and bool(trace.sheet.senses[at]) and at not in trace.side.link
    return new and trace.cue.text in ("more", "less")


def _is_denied(trace: Trace) -> bool:
    cues = trace.sheet.cues_in(trace.clause, "negation")
    return any(cue.firm or cue.text == "not" for cue in cues)


def _is_offset(trace: Trace, rival: Trace, pairing: Pairing) -> bool:
    """Whether one text has a second word to turn it back: “less loss”, “all but one”."""
    sheet, side = trace.sheet, trace.side
    for second in sheet.cues_in(sheet.sentence(trace.cue.first), "direction"):
        if second.first not in side.link and not pairing.mate(side, second):
            good_or_bad = second.first in trace.clause and second.group in _GOOD_OR_BAD
            if good_or_bad or (second.firm and second.text == rival.cue.text):
                return True
    ours = _EXCEPTING.intersection(sheet.texts(range(trace.cue.first, trace.clause.stop + 1)))
    theirs = rival.sheet.texts(rival.sheet.sentence(rival.cue.first))
    return trace.cue.group in _YES_OR_NO and bool(ours.difference(theirs))


def _has_new_object(trace: Trace) -> bool:
    words, at = trace.sheet.words, trace.cue.stop
    at += text_at(words, at) in ("the", "its", "our", "their")
    new = at in trace.clause and bool(new_words(trace.side, range(at, at + 1)))
    counted = at + 1 in trace.side.link or text_at(words, at).endswith("ly")
    return trace.cue.group == "amount" and new and not counted


def _than(trace: Trace) -> int | None:
    ahead = range(trace.cue.stop, trace.clause.stop)
    return next((at for at in ahead if trace.sheet.words[at].text == "than"), None)


def _object(trace: Trace) -> list[int]:
    """Where the other text has what a direction is measured against."""
    start = _than(trace) or trace.cue.stop
    stretch = range(start, min(start + 6, trace.sheet.sentence(trace.cue.first).stop))
    return [trace.side.link[at] for at in stretch if at in trace.side.link]


def _moves_ahead(trace: Trace, mate: Trace) -> bool:
    if trace.clause.stop <= trace.cue.stop:
        return False
    relates = _than(trace) is not None or trace.cue.text in ("before", "after")
    return relates and any(mate.clause.start <= at < mate.cue.first for at in _object(trace)[:1])


def _is_converse(x: Trace, y: Trace) -> bool:
    """“A is higher than B” equals “B is lower than A”; “A sold to B” equals “B bought from A”."""
    if x.cue.group in _CONVERSES:
        tails = [text_at(each.sheet.words, each.cue.stop) for each in (x, y)]
        order = [x.side.link[at] < y.cue.first for at in x.clause if at in x.side.link]
        was = [at < x.cue.first for at in x.clause if at in x.side.link]
        return order != was or (tails[0] != tails[1] and not {"to", "by", "from"}.isdisjoint(tails))
    relation = x.cue.group in _RELATIONS and x.cue.text not in ("early", "late")
    if not relation and _than(x) is None and _than(y) is None:
        return False
    return any(
        at < two.cue.first or at not in two.sheet.sentence(two.cue.first)
        for one, two in ((x, y), (y, x))
        for at in _object(one)[: 1 + (_than(one) is not None)]
    )
