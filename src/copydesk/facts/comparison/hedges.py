"""Hedges and modals: is each claim as sure, as usual and as binding as it was?"""

from __future__ import annotations

from collections.abc import Collection

from copydesk.facts.align.markers import AUXILIARIES, Pairing, Trace, may_be_one, new_words
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.extract.lexicon import text_at
from copydesk.facts.extract.markers import Cue, hedges_agree, hedges_conflict
from copydesk.text.english import word_set

_DUTIES = ("required", "advised")
_BEFORE_AN_ORDER = word_set(", ; : . — ( and but so then please just always never do not first")
# These open a sentence and govern all that follows: “The data suggest that A, and that B”.
_WIDE = ("apparent", "opinion")


def check_hedges(before: Side, found: Findings, allowed: Collection[str] = ()) -> None:
    pairing = Pairing(before, "hedge")
    pairing.pair(lambda x, y: x.cue.text == y.cue.text and x.beside(y))
    pairing.pair(lambda x, y: _agree(x, y) and x.beside(y) and 1 + (x.cue.firm and y.cue.firm))
    for x, y in pairing.pair(lambda x, y: _conflict(x, y) and 1 + (x.cue.firm and y.cue.firm)):
        if x.cue.text not in allowed and y.cue.text not in allowed:
            firm, rival = (x, y) if x.cue.firm else (y, x)
            if not _is_covered(firm):
                found.changed_marker(
                    x, y, sure=not any(map(_is_denied, (x, y))) and not _is_softened(firm, rival)
                )
    pairing.pair(lambda x, y: _agree(x, y) and may_be_one(x, y))
    for trace in pairing.free():
        cue = trace.cue
        if cue.text in allowed:
            trace.side.excused.update(range(cue.first, cue.stop))
        if not cue.firm or cue.text in allowed or not trace.is_found or _is_covered(trace):
            continue
        if cue.first in trace.sheet.idle or (cue.group in _DUTIES and _is_an_order(trace)):
            continue
        sure = _is_unhedged(trace) and not _has_stand_in(trace)
        # In new words, a hedge that was added is more often a rewording than a retreat.
        plain = (
            trace.twin is not None
            and cue.group != "some"
            and (trace.side.is_before or trace.is_bare)
        )
        if sure or plain or (trace.side.is_before and cue.group not in (*_DUTIES, "some")):
            found.unmatched_marker(trace, sure=sure)


def _alike(one: Cue, two: Cue) -> bool:
    return hedges_agree(one.group, two.group) and not hedges_conflict(one.group, two.group)


def _agree(x: Trace, y: Trace) -> bool:
    if not (x.cue.firm or y.cue.firm):
        return False
    # “Must not”, “may not” and “cannot” all forbid.
    forbids = (
        {x.cue.group, y.cue.group} <= {"possible", *_DUTIES} and _is_denied(x) and _is_denied(y)
    )
    new = all(one.cue.firm or two.is_new(one.cue) for one, two in ((x, y), (y, x)))
    return new and (_alike(x.cue, y.cue) or forbids)


def _conflict(x: Trace, y: Trace) -> bool:
    """Whether a hedge of another strength stands on the very same word."""
    if not (x.cue.firm or y.cue.firm) or not hedges_conflict(x.cue.group, y.cue.group):
        return False
    if not (x.is_found and y.is_found and x.landed and x.is_backed):
        return False
    same_head = y.words[:1] == [x.twin] or (
        x.twin is None and y.twin is None and x.landed[0] in y.clause
    )
    return same_head and all(one.cue.firm or two.is_new(one.cue) for one, two in ((x, y), (y, x)))


def _is_denied(trace: Trace) -> bool:
    ahead = trace.sheet.cues_in(
        range(max(trace.clause.start, trace.cue.first - 3), trace.clause.stop), "negation"
    )
    return any(cue.firm or cue.text == "only" for cue in ahead if cue.first <= trace.cue.stop + 1)


def _rivals(trace: Trace) -> list[Cue]:
    """The hedges of the other text's sentence that could do this one's job."""
    sentence = trace.other.sentence(trace.landed[0]) if trace.landed else range(0)
    return [
        cue
        for cue in trace.other.cues_in(sentence, "hedge")
        if hedges_agree(cue.group, trace.cue.group)
    ]


def _is_covered(trace: Trace) -> bool:
    """Whether a firm hedge that stayed does the work of two: “may possibly”, “may rise or fall”."""
    return any(
        cue.firm
        and _alike(cue, trace.cue)
        and (
            cue.first in trace.target
            or trace.reached_by(cue)
            or (cue.group in _WIDE and cue.first < trace.target.start)
        )
        for cue in _rivals(trace)
    )


def _has_stand_in(trace: Trace) -> bool:
    """Whether the other text has a new word that may hedge, in the clause or in an aside."""
    other, link = trace.other, trace.side.other.link
    return any(
        _alike(cue, trace.cue)
        and trace.is_new(cue)
        and (cue.first in trace.target or not any(at in link for at in other.clause(cue.first)))
        for cue in _rivals(trace)
    )


def _is_softened(firm: Trace, rival: Trace) -> bool:
    """“We estimate that it will” is no surer than “it should”."""
    cues = rival.sheet.cues_in(rival.sheet.sentence(rival.cue.first), "hedge")
    wide = (cue for cue in cues if cue.group in ("likely", *_WIDE) and cue.first != rival.cue.first)
    doubting = any(cue.strength != "loose" or cue.text.startswith("estimat") for cue in wide)
    return _has_stand_in(firm) or (rival.cue.group == "sure" and doubting)


def _is_an_order(trace: Trace) -> bool:
    """“You should restart it” is “restart it”."""
    if not trace.landed:
        return False
    other = trace.other
    verb = next(
        at
        for at in trace.target
        if other.senses[at] or other.words[at].text not in _BEFORE_AN_ORDER
    )
    word = other.words[verb].text
    plain = bool(other.senses[verb]) or word in ("get", "be", "have", "let")
    inflected = word.endswith(("ing", "ed")) or (word.endswith("s") and not word.endswith("ss"))
    subject = trace.side.other.link.get(verb, trace.cue.stop) in range(
        trace.clause.start, trace.cue.first
    )
    return (
        plain
        and not inflected
        and not subject
        and text_at(other.words, verb + 1) not in AUXILIARIES
    )


def _same_subject(trace: Trace) -> bool:
    ours = range(trace.clause.start, trace.cue.first)
    subject = [at for at in ours if trace.sheet.senses[at]]
    if subject:
        return trace.side.link.get(subject[-1], -1) in trace.target
    return (
        trace.struck_out
        and trace.twin is not None
        and trace.other.words[trace.twin].text == trace.sheet.words[trace.words[0]].text
        and len(trace.landed) == len(trace.words)
    )


def _is_unhedged(trace: Trace) -> bool:
    if trace.cue.group == "prompt":
        return False  # “Now”, “first” and the order of two sentences can all say this.
    if (
        trace.cue.group in _WIDE
        and not trace.struck_out
        and len(trace.side.partners[trace.line]) > 1
    ):
        return False  # The sentence was divided, and the hedge may have gone with another part.
    if trace.cue.group == "some":
        lead = text_at(trace.other.words, (trace.twin or 0) - 1)
        opens = trace.twin is not None and trace.twin - (lead == "the") <= trace.target.start + 1
        return (
            trace.side.is_before
            and opens
            and (trace.struck_out or lead == "the")
            and len(trace.landed) > 1
        )
    if (
        not trace.side.is_before
        or trace.cue.group in (*_DUTIES, "partial")
        or not trace.is_asserted
    ):
        # A duty has too many wordings, and a new hedge may be drawn from the context.
        return (
            trace.is_bare
            and trace.twin is not None
            and len(trace.landed) > len(trace.words) / 2
            and _same_subject(trace)
        )
    if trace.is_bare and (trace.twin is not None or trace.struck_out):
        return 2 * len(trace.landed) >= min(4, len(trace.words))
    # A new verb may hold a denial (“left” for “did not stay”), but seldom a hedge as well.
    slot = range(trace.target.start, min(trace.target.stop, trace.landed[0] + 3))
    reworded = bool(new_words(trace.side.other, slot))
    kept = trace.twin is not None or (
        reworded and trace.cue.text != "could" and not trace.side.says_more
    )
    beside = sum(at in trace.other.sentence(slot.start) for at in trace.landed)
    return kept and 2 * beside >= len(trace.words) - 1
