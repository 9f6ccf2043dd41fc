"""Negation: is each denial still there, and on the same claim?"""

from __future__ import annotations

from copydesk.facts.align.markers import Pairing, Trace, may_be_one
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.extract.lexicon import sense, text_at
from copydesk.facts.extract.markers import negated_root, opposites
from copydesk.text.english import word_set

_CONDITIONS = word_set("unless until till without except before")
_COMPARING = word_set("than over most best least worst first last more less")
_SHORT = 5
_PAIRED = frozenset(("neither", "nor"))


def check_negations(before: Side, found: Findings) -> None:
    pairing = Pairing(before, "negation")
    pairing.pair(lambda x, y: x.cue.strength == y.cue.strength and x.beside(y))
    for x, y in pairing.pair(_traded):
        old, new = (range(each.cue.first, each.clause.stop) for each in (x, y))
        found.changed_words("negation", before, old, new, sure=True)
    pairing.pair(lambda x, y: _restates(x, y) or _restates(y, x))
    pairing.pair(lambda x, y: x.cue.firm and y.cue.firm and may_be_one(x, y))
    for trace in pairing.free():
        if not trace.cue.firm:
            _check_affix(trace, found)
        elif trace.is_found and (sure := _loss(trace, pairing)) is not None:
            found.unmatched_marker(trace, sure=sure)


def _traded(x: Trace, y: Trace) -> bool:
    """“Tea, not coffee” became “coffee, not tea”."""
    return all(
        one.cue.group != "plain"
        and one.twin is not None
        and one.other.line_of[one.twin] == two.line
        for one, two in ((x, y), (y, x))
    )


def _restates(word: Trace, denial: Trace) -> bool:
    """“Lacks” for “has no”, or “unsafe” for “not safe”. The verb must not stand as it was."""
    if word.cue.firm or not denial.cue.firm or not denial.is_new(word.cue):
        return False
    root = negated_root(word.cue.text)
    plain = {sense(root) if root else "", sense(word.cue.text[2:] or "a")} - {""}
    if any(denial.sheet.senses[at] in plain for at in denial.words):
        return True
    noun = denial.cue.text in ("no", "without") and word.words[:1] == [denial.twin]
    # “Avoid talking” and “yet to say” take the verb over, and “penalty-free” follows its noun.
    verb = (
        denial.twin is not None
        and denial.twin == word.cue.stop
        and (word.cue.text.endswith(" to") or word.sheet.words[denial.twin].text.endswith("ing"))
    )
    noun |= word.cue.text == "- free" and denial.twin == word.cue.first - 1
    return (denial.twin is None or noun or verb) and not denial.struck_out and word.beside(denial)


def _loss(trace: Trace, pairing: Pairing) -> bool | None:
    """True if a denial is surely gone, False if it may be, and None if it is accounted for."""
    cue = trace.cue
    if _is_shared(trace, pairing) or (cue.first in trace.sheet.idle and not trace.struck_out):
        return None
    if cue.group != "plain":
        return _rejected_is_asserted(trace)
    if _has_opposite(trace) or (cue.text == "without" and trace.twin is None):
        return None
    return (
        trace.is_bare
        and (cue.text != "without" or len(trace.landed) == len(trace.words))
        and not _is_recast(trace, pairing)
    )


def _rejected_is_asserted(trace: Trace) -> bool | None:
    """What a contrast rejects may be cut with it, as in “not X but Y”. It may not be asserted."""
    sheet, link = trace.sheet, trace.side.link
    # In “they don't need X; they need Y”, the verb belongs to both halves.
    following = sheet.senses[trace.clause.stop : trace.clause.stop + 8]
    rejected = [
        at for at in trace.words if at >= trace.cue.stop and sheet.senses[at] not in following
    ]
    if (
        any(at in sheet.owner and sheet.owner[at].figure for at in rejected)
        and not trace.struck_out
    ):
        return None  # The figures' own check reads “90 rather than 365”.
    if not rejected or not all(at in link for at in rejected):
        if trace.cue.group == "tell":
            trace.side.excused.update(trace.clause)
        return None
    compared = not {"than", "over"}.isdisjoint(
        trace.other.texts(trace.other.sentence(link[rejected[0]]))
    )
    return None if compared else trace.struck_out


def _is_shared(trace: Trace, pairing: Pairing) -> bool:
    """Whether one negation of the other text does the work of two: “neither A nor B”."""
    theirs = trace.other.sentence(trace.landed[0]) if trace.landed else range(0)
    for rival in trace.other.cues_in(theirs, "negation"):
        if mate := pairing.mate(trace.side.other, rival):
            if mate.line == trace.line and _PAIRED & {trace.cue.text, mate.cue.text}:
                return True
            between = trace.sheet.texts(range(*sorted((mate.cue.first, trace.cue.first))))
            doubled = mate.clause == trace.clause and trace.twin is not None and "or" not in between
            if (rival.firm or mate.cue.firm) and not doubled and trace.reached_by(rival):
                return True
    return False


def _has_opposite(trace: Trace) -> bool:
    """Whether the other text has the denied word's opposite in its place: “not open”, “shut”."""
    sheet, other, side = trace.sheet, trace.other, trace.side
    if trace.twin is not None or trace.struck_out:
        return False
    lost = [at for at in trace.words[:2] if at not in side.link]
    wanted = {each for at in lost for each in opposites(sheet.senses[at])}
    if any(other.senses[at] in wanted and at not in side.other.link for at in trace.target):
        return True
    ours = [cue for cue in sheet.cues_in(trace.clause, "direction") if cue.first in lost]
    theirs = other.cues_in(trace.target, "direction")
    return any(a.group == b.group and a.pole != b.pole for a in ours for b in theirs)


def _is_recast(trace: Trace, pairing: Pairing) -> bool:
    """Whether either text has another word that could make up for the denial."""
    sheet, other, cue = trace.sheet, trace.other, trace.cue
    # A clause with nothing of this text may be said of the rest: “fines, once common, vanished”.
    only_here = not trace.landed or (trace.struck_out and cue.text != "no")
    reach = trace.target if only_here else other.sentence(trace.landed[0])
    for rival in other.cues_in(reach, "negation"):
        near = any(at in other.clause(rival.first) for at in trace.landed) or not any(
            at in trace.side.other.link for at in other.clause(rival.first)
        )
        if near and not rival.firm and trace.is_new(rival):
            return True
    # Two denials may go together: “will not run without oil” is “needs oil”.
    for second in sheet.cues_in(trace.clause, "negation"):
        gone = second.first != cue.first and second.first not in trace.side.link
        strong = second.firm or second.first == cue.stop or second.text.endswith("ly")
        if gone and strong and not pairing.mate(trace.side, second) and second.text not in _PAIRED:
            return True
    ours, theirs = set(sheet.texts(sheet.sentence(cue.first))), set(other.texts(trace.target))
    # “Nothing matters as much” is “matters most”, and “not so fast” is “slower than”.
    if (
        cue.text not in ("not", "unable") or ours & {"as", "so"} or trace.twin is not None
    ) and _COMPARING & (theirs - ours):
        return True
    # “If you do not pay, we sue” is “pay, or we sue”, and “not until May” is “from May”.
    ahead = _CONDITIONS.intersection(sheet.texts(range(cue.stop, trace.clause.stop + 1)))
    condition = text_at(sheet.words, trace.clause.start) == "if" and "if" not in theirs
    return not trace.struck_out and (condition or bool(ahead))


def _check_affix(trace: Trace, found: Findings) -> None:
    """“Unsafe” for “safe”, with no “not” to go with it."""
    side, other, cue = trace.side, trace.other, trace.cue
    root = negated_root(cue.text)
    if not root or cue.first in side.link:
        return
    whole = [range(*other.lines[line][:2]) for line in side.near(trace.line)]
    for clause in [trace.target] if trace.words else whole:
        denied = any(each.firm for each in trace.sheet.cues_in(trace.clause, "negation"))
        if denied or other.cues_in(clause, "negation"):
            continue
        for at in clause:
            placed = trace.words or len(clause) <= _SHORT
            if placed and other.words[at].text == root and at not in side.other.link:
                ours, theirs = range(cue.first, cue.stop), range(at, at + 1)
                ends = (side, ours, theirs) if side.is_before else (side.other, theirs, ours)
                # “Unlike bees, wasps hunt” and “like bees, wasps fly” can both be true.
                recast = root == "like" and not _same_sentence(trace, at)
                found.changed_words("negation", *ends, sure=not recast)


def _same_sentence(trace: Trace, at: int) -> bool:
    """Whether the cue's sentence and the other text's word's differ in those two words alone."""
    ours = [
        trace.sheet.senses[n] for n in trace.sheet.sentence(trace.cue.first) if n != trace.cue.first
    ]
    theirs = [trace.other.senses[n] for n in trace.other.sentence(at) if n != at]
    return list(filter(None, ours)) == list(filter(None, theirs))
