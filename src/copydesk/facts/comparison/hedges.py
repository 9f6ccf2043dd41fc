"""Hedges and modals: is each claim as sure, as usual and as binding as it was?"""

from __future__ import annotations

from collections.abc import Collection

from copydesk.facts.align.markers import Pairing, Trace, may_be_one
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.extract.markers import Cue, hedges_agree, hedges_conflict

_DUTIES = ("required", "advised")
# These open a sentence and govern all that follows: “The data suggest that A, and that B”.
_WIDE = ("apparent", "opinion")
_MODEST = ({"should", "will"}, {"should", "would"}, {"could", "would"}, {"may", "would"})


def check_hedges(before: Side, found: Findings, allowed: Collection[str] = ()) -> None:
    pairing = Pairing(before, "hedge")
    pairing.pair(lambda x, y: x.cue.text == y.cue.text and x.beside(y))
    pairing.pair(lambda x, y: _agree(x, y) and x.beside(y) and 1 + (x.cue.firm and y.cue.firm))
    for x, y in pairing.pair(lambda x, y: _conflict(x, y) and 1 + (x.cue.firm and y.cue.firm)):
        firm = x if x.cue.firm else y
        if x.cue.text not in allowed and y.cue.text not in allowed and not _is_covered(firm):
            turned = _is_denied(x) or _is_denied(y) or _has_stand_in(firm)
            # “Should” may be a modest “will”, and “could” or “may” a modest “would”.
            modest = {x.cue.text, y.cue.text} in _MODEST
            plain = firm.cue.firm or x.cue.group == "likely"
            found.changed_marker(x, y, sure=plain and not (turned or modest))
    pairing.pair(lambda x, y: _agree(x, y) and may_be_one(x, y))
    for trace in pairing.free():
        cue = trace.cue
        if cue.text in allowed:
            trace.side.excused.update(range(cue.first, cue.stop))
        elif cue.firm and trace.is_found and (sure := _loss(trace)) is not None:
            found.unmatched_marker(trace, sure=sure)


def _agree(x: Trace, y: Trace) -> bool:
    # “Must not”, “may not” and “cannot” all forbid.
    modals = {x.cue.group, y.cue.group} <= {"possible", *_DUTIES}
    alike = hedges_agree(x.cue.group, y.cue.group) or (modals and _is_denied(x) and _is_denied(y))
    return alike and _could_replace(x, y)


def _conflict(x: Trace, y: Trace) -> bool:
    """Whether a hedge of another strength stands on the very same word, or on its rewording."""
    # Neither of “we hope to” and “we will” is firm, yet one for the other is a change.
    surer = y.cue.group == "sure" and x.is_new(y.cue) and y.is_new(x.cue)
    if not (hedges_conflict(x.cue.group, y.cue.group) and (surer or _could_replace(x, y))):
        return False
    reworded = x.twin is None and y.twin is None and x.beside(y)
    return x.sheet.asserts(x.line) and (reworded or (y.words[:1] == [x.twin] and x.is_backed))


def _could_replace(x: Trace, y: Trace) -> bool:
    return (x.cue.firm and (y.cue.firm or x.is_new(y.cue))) or (y.cue.firm and y.is_new(x.cue))


def _is_denied(trace: Trace) -> bool:
    near = range(max(trace.clause.start, trace.cue.first - 3), trace.cue.stop + 2)
    return trace.sheet.is_denied(near) or "only" in trace.sheet.texts(near)


def _rivals(trace: Trace) -> list[Cue]:
    return [cue for cue in trace.rivals() if hedges_agree(cue.group, trace.cue.group)]


def _is_covered(trace: Trace) -> bool:
    """Whether a firm hedge that stayed does the work of two: “may possibly”, “may rise or fall”."""
    return any(
        cue.first in trace.target
        or trace.reached_by(cue)
        or (cue.group in _WIDE and cue.first < trace.target.start)
        for cue in _rivals(trace)
        if cue.firm or (cue.text == "can" and cue.first < trace.target.start)
    )


def _has_stand_in(trace: Trace) -> bool:
    """After a denial any modal will do: “may not”, “is not allowed to”."""
    return any(map(trace.stands_in, trace.rivals() if _is_denied(trace) else _rivals(trace)))


def _loss(trace: Trace) -> bool | None:
    """True if a hedge is surely gone, False if it may be, and None if it is accounted for."""
    side, cue = trace.side, trace.cue
    lead = range(trace.target.start, trace.twin or 0)
    opens = trace.twin is not None and not trace.other.content(lead)
    opens &= {"if", "unless"}.isdisjoint(trace.other.texts(lead))
    if _is_covered(trace) or cue.first in trace.sheet.idle or (cue.group in _DUTIES and opens):
        return None  # The last is an order: “you should restart it” is “restart it”.
    if cue.group == "excepted":
        return False if side.is_before else None
    plain = trace.is_bare and not _has_stand_in(trace)
    if cue.group == "some":
        return (plain and opens and side.is_before and len(trace.landed) > 1) or None
    # These have many wordings, and a new hedge may be drawn from the context.
    if cue.group in (*_DUTIES, "partial") or not side.is_before:
        doubted = trace.is_bare or (side.is_before and trace.twin is not None)
        return plain and trace.struck_out if doubted else None
    # A new verb may hold a denial (“left” for “did not stay”), but seldom a hedge as well.
    together = [at for at in trace.landed if at in trace.target]
    reworded = len(together) >= max(2, len(trace.words) / 2) and not side.says_more
    kept = trace.is_bare or reworded
    # It may have gone with another part of a divided sentence, and “could” may be “was able to”.
    if cue.text == "could" or (cue.group in _WIDE and len(side.partners[trace.line]) > 1):
        kept = trace.is_bare and side.same_place(cue.first, trace.twin or 0)
    # “Now”, “first” and the order of two sentences can all say “at once”.
    return kept and cue.group != "prompt" and not _has_stand_in(trace)
