"""Negation: is each denial still there, and on the same claim?"""

from __future__ import annotations

from copydesk.facts.align.markers import Pairing, Trace, may_be_one
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.extract.lexicon import sense
from copydesk.facts.extract.markers import negated_root
from copydesk.text.english import word_set

# “Not until May” is “from May”, and “nothing matters as much” is “matters most”.
_TURNING = word_set("unless until till except before than over most best least more less if")


def check_negations(before: Side, found: Findings) -> None:
    pairing = Pairing(before, "negation")
    pairing.pair(lambda x, y: x.cue.strength == y.cue.strength and x.beside(y))
    for x, y in pairing.pair(lambda x, y: _is_asserted(x, y) and _is_asserted(y, x)):
        old, new = (range(each.cue.first, each.clause.stop) for each in (x, y))
        found.changed_words("negation", before, old, new, sure=True)
    pairing.pair(lambda x, y: _restates(x, y) or _restates(y, x))
    pairing.pair(lambda x, y: x.cue.firm and y.cue.firm and may_be_one(x, y))
    for trace in pairing.free():
        if not trace.cue.firm:
            _check_affix(trace, found)
        elif trace.is_found and (sure := _loss(trace, pairing)) is not None:
            found.unmatched_marker(trace, sure=sure)


def _is_asserted(trace: Trace, rival: Trace) -> bool:
    """Whether what a contrast rejects is outside the other text's: “coffee, not tea”."""
    return trace.cue.group != "plain" and trace.twin in rival.sheet.sentence(rival.cue.first)


def _restates(word: Trace, denial: Trace) -> bool:
    """“Lacks” for “has no”, or “unsafe” for “not safe”. The verb must not stand as it was."""
    if word.cue.firm or not denial.cue.firm or not denial.is_new(word.cue):
        return False
    root = sense(negated_root(word.cue.text) or word.cue.text[2:] or "a")
    if any(denial.sheet.senses[at] == root for at in denial.words):
        return True
    noun = denial.cue.text in ("no", "without") and word.words[:1] == [denial.twin]
    # “Avoid talking” and “yet to say” take the verb over.
    verb = denial.twin == word.cue.stop and (
        word.cue.text.endswith(" to") or word.sheet.text(word.cue.stop).endswith("ing")
    )
    return (denial.twin is None or noun or verb) and word.beside(denial)


def _loss(trace: Trace, pairing: Pairing) -> bool | None:
    """True if a denial is surely gone, False if it may be, and None if it is accounted for."""
    sheet, other, cue, rivals = trace.sheet, trace.other, trace.cue, trace.rivals()
    # One denial may do the work of two: “neither A nor B”.
    shared = any(each.firm and (cue.text == "nor" or trace.reached_by(each)) for each in rivals)
    if shared or (cue.first in sheet.idle and not trace.struck_out):
        return None
    if cue.group != "plain":
        return _rejected_is_asserted(trace)
    # A new denial of a new word is most often a rewording: “flat”, “did not move”.
    recast = not trace.side.is_before and trace.side.other.new_words(trace.target)
    if trace.twin is None and (recast or cue.text == "without"):
        return None
    stand_in = any(not each.firm and trace.is_new(each) for each in rivals)
    # Two denials may go together: “will not run without oil” is “needs oil”.
    second = any(
        each.first != cue.first
        and each.text not in ("neither", "nor")
        and (each.strength != "loose" or each.first == cue.stop)
        and each.first not in trace.side.link
        and pairing.is_free(trace.side, each)
        for each in sheet.cues_in(trace.clause, "negation")
    )
    ours = sheet.texts(range(trace.clause.start, trace.clause.stop + 1))
    theirs = other.texts(range(trace.target.start, trace.target.stop + 1))
    turned = _TURNING & (set(ours) ^ set(theirs))
    # A denial is the commonest way to reword a negative idea, so a new one needs more proof.
    plain = trace.is_bare and (trace.side.is_before or trace.struck_out or trace.is_only_edit)
    return plain and not (stand_in or second or turned)


def _rejected_is_asserted(trace: Trace) -> bool | None:
    """What a contrast rejects may be cut with it, as in “not X but Y”. It may not be asserted."""
    sheet, link = trace.sheet, trace.side.link
    # In “they don't need X; they need Y”, the verb belongs to both halves.
    following = sheet.senses[trace.clause.stop : trace.clause.stop + 8]
    rejected = [
        at for at in trace.words if at >= trace.cue.stop and sheet.senses[at] not in following
    ]
    if rejected and all(at in link and not sheet.is_quantity(at) for at in rejected):
        return trace.struck_out
    if trace.cue.group == "tell":
        trace.side.excused.update(trace.clause)
    return None


def _check_affix(trace: Trace, found: Findings) -> None:
    """“Unsafe” for “safe”, with no “not” to go with it."""
    side, other, cue = trace.side, trace.other, trace.cue
    if not (root := negated_root(cue.text)) or cue.first in side.link:
        return
    for at in side.near_words(trace.line):
        if other.senses[at] == sense(root) and at not in side.other.link:
            ours, theirs = trace.clause, other.clause(at)
            denied = trace.sheet.is_denied(ours) or other.cues_in(theirs, "negation")
            if not denied and (at in trace.target or not trace.words):
                same = all(side.link.get(n) in theirs for n in trace.words) and trace.words
                places = range(cue.first, cue.stop), range(at, at + 1)
                found.changed_words(
                    "negation",
                    side,
                    *places,
                    sure=other.text(at) == root and (bool(same) or len(ours) == len(theirs)),
                )
