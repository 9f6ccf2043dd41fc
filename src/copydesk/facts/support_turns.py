"""Negation, direction and hedges, compared clause by clause.

Each clause of the sentence is paired with the clauses of the quotes that share most of its words.
A turn is certain only when the pair is close and every such clause says the opposite.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copydesk.facts.extract.markers import Marker, hedges_agree, hedges_conflict, negated_root
from copydesk.facts.support_passage import Clause, Passage, Problem

_CLOSE = 0.66
"""The share of a clause's terms that its pair must hold for a turn to be certain."""
_RELATED = 0.5
_HEDGES = frozenset(("possible", "likely", "apparent", "opinion", "usual", "occasional", "partial"))
# These open a sentence and govern all that follows: “The data suggest that A, and that B”.
_WIDE_HEDGES = frozenset(("apparent", "opinion"))
# Both poles of these often describe one fact: who sold also bought; what follows is preceded.
_CONVERSE_SCALES = frozenset(("trade", "border", "time", "share", "order", "contest"))


class Pair(NamedTuple):
    clause: Clause
    quote: Passage
    share: float


def turn_problems(claim: Passage, quotes: Sequence[Passage]) -> Iterator[Problem]:
    for clause in claim.clauses:
        if pairs := paired(clause, quotes):
            for check in (_negation, _direction, _hedge):
                found = [check(claim, clause, pair) for pair in pairs]
                if all(found):
                    yield min(filter(None, found), key=lambda problem: problem.certain)
    if not any(marker.firm for quote in quotes for marker in quote.negations):
        yield from _unprompted_denials(claim, quotes)


def contradiction(claim: Passage, clause: Clause, pair: Pair) -> Problem | None:
    found = _negation(claim, clause, pair) or _direction(claim, clause, pair)
    return found if found and found.certain else None


def _unprompted_denials(claim: Passage, quotes: Sequence[Passage]) -> Iterator[Problem]:
    """A denial in the sentence, where the quotes deny nothing and no clause pairs with it."""
    for clause in claim.clauses:
        denials = [each for each in clause.negations if each.firm and each.group == "plain"]
        if denials and not paired(clause, quotes):
            message = f"The sentence says “{claim.at(denials[0])}”, but the quotes deny nothing."
            yield Problem("negation", clause.start, clause.end, message, certain=False)


def paired(clause: Clause, quotes: Sequence[Passage]) -> list[Pair]:
    """The clauses that hold most of this one's terms, if they hold enough."""
    shared = [
        (len(clause.terms & other.terms), other, quote)
        for quote in quotes
        for other in quote.clauses
    ]
    most = max((count for count, _, _ in shared), default=0)
    if not most or most < _RELATED * len(clause.terms):
        return []
    return [
        Pair(other, quote, most / len(clause.terms) if most > 1 or len(other.terms) < 4 else 0)
        for count, other, quote in shared
        if count == most
    ]


def _head(clause: Clause, marker: Marker) -> set[str]:
    """What a marker governs: the next two content words."""
    return {word.sense for word in [w for w in clause.words if w.start >= marker.end][:2]}


def _senses(clause: Clause) -> set[str]:
    return {word.sense for word in clause.words}


def _denials(clause: Clause, other: Clause) -> list[Marker]:
    """The firm negations of `clause` that govern something `other` speaks of."""
    return [
        marker
        for marker in clause.negations
        if marker.firm and marker.group == "plain" and _head(clause, marker) & _senses(other)
    ]


def _negation(claim: Passage, clause: Clause, pair: Pair) -> Problem | None:
    other, said = pair.clause, pair.quote.at(pair.clause)
    added, lost = _denials(clause, other), _denials(other, clause)
    if not added and not lost:
        return _affix(claim, clause, pair)
    plain, passage, denying = (other, pair.quote, clause) if added else (clause, claim, other)
    if any(marker.firm for marker in plain.negations) or _negated_earlier(passage, plain):
        return None
    # “Did not rise” agrees with “fell”, and “lacks” may stand for “has no”.
    if _opposed(clause, other) or _only_in(plain.negations, denying.negations):
        return None
    marker = (added or lost)[0]
    first = next(word.sense for word in denying.words if word.start >= marker.end)
    certain = pair.share >= _CLOSE and (first in _senses(plain) or pair.share == 1)
    certain = certain and (marker.text != "without" or pair.share == 1)
    if added:
        message = f"The sentence denies what the quote affirms: “{said}”."
        return Problem("negation", marker.start, marker.end, _tidy(message), certain)
    message = f"The sentence affirms what the quote denies: “{said}”."
    return Problem("negation", clause.start, clause.end, _tidy(message), certain)


def _negated_earlier(passage: Passage, clause: Clause) -> bool:
    """In “no change in fares, routes or opening hours”, the denial reaches the later items."""
    if " or " not in f" {passage.at(clause)} ":
        return False
    earlier = (c for c in passage.clauses if c.sentence == clause.sentence and c.end < clause.start)
    return any(marker.firm for each in earlier for marker in each.negations)


def _only_in(markers: Sequence[Marker], others: Sequence[Marker]) -> list[Marker]:
    return [marker for marker in markers if marker.text not in {each.text for each in others}]


def _affix(claim: Passage, clause: Clause, pair: Pair) -> Problem | None:
    """“Unsafe” put for “safe”, or the reverse."""
    if any(marker.firm for marker in (*clause.negations, *pair.clause.negations)):
        return None
    mine, theirs = ({word.text for word in each.words} for each in (clause, pair.clause))
    roots = {negated_root(text) for text in theirs - mine}
    for word in clause.words:
        if word.text not in theirs and (word.text in roots or negated_root(word.text) in theirs):
            message = f"“{claim.at(word)}” reverses the quote: “{pair.quote.at(pair.clause)}”."
            return Problem("negation", word.start, word.end, _tidy(message), pair.share >= _RELATED)
    return None


def _opposed(clause: Clause, other: Clause) -> tuple[Marker, Marker] | None:
    """A direction that `clause` has in place of its opposite in `other`."""
    mine, theirs = ({(m.group, m.pole) for m in each.directions} for each in (clause, other))
    for marker in clause.directions:
        if marker.firm and (marker.group, marker.pole) not in theirs:
            for rival in other.directions:
                same_scale = rival.group == marker.group and rival.firm
                if same_scale and (rival.group, rival.pole) not in mine:
                    return marker, rival
    return None


def _swapped(clause: Clause, other: Clause) -> bool:
    """Whether two comparisons put the same things on opposite sides of “than”."""
    if clause.than < 0 or other.than < 0:
        return False
    (left, right), (their_left, their_right) = _sides(clause), _sides(other)
    return bool(left & their_right) and bool(right & their_left)


def _sides(clause: Clause) -> tuple[set[str], set[str]]:
    left = {word.sense for word in clause.words if word.start < clause.than}
    right = {word.sense for word in clause.words if word.start > clause.than}
    return left - right, right - left


def _direction(claim: Passage, clause: Clause, pair: Pair) -> Problem | None:
    other = pair.clause
    if any(m.firm for m in clause.negations) != any(m.firm for m in other.negations):
        return None
    opposed, swapped = _opposed(clause, other), _swapped(clause, other)
    if swapped and not opposed:
        message = f"The comparison runs the other way in the quote: “{pair.quote.at(other)}”."
        return Problem("direction", clause.start, clause.end, _tidy(message), pair.share == 1)
    if swapped or not opposed:
        return None
    marker, rival = opposed
    same_figure = any(f.firm and f.equals(g) for f in clause.figures for g in other.figures)
    close = pair.share >= _CLOSE or same_figure
    if marker.group in _CONVERSE_SCALES:
        if not close:
            return None
        close = _order(clause, other) == _order(other, clause) and marker.group != "order"
    message = (
        f"The sentence says “{claim.at(marker)}” where the quote says “{pair.quote.at(rival)}”."
    )
    return Problem("direction", marker.start, marker.end, message, close)


def _order(clause: Clause, other: Clause) -> list[str]:
    return list(dict.fromkeys(w.sense for w in clause.words if w.sense in other.subject))


def _hedge(claim: Passage, clause: Clause, pair: Pair) -> Problem | None:
    other = pair.clause
    earlier = (
        c for c in pair.quote.clauses if c.sentence == other.sentence and c.end < other.start
    )
    wide = [m for each in earlier for m in each.hedges if m.group in _WIDE_HEDGES]
    mine = [marker for each in claim.clauses for marker in each.hedges]
    for marker in (*other.hedges, *wide):
        if not marker.firm or marker.group not in _HEDGES:
            continue
        before_figure = any(0 <= each.start - marker.end <= 3 for each in other.figures)
        head = _head(other, marker)
        if (before_figure and marker.group == "partial") or (head and not head & _senses(clause)):
            continue
        said = pair.quote.at(marker)
        agreeing = [each for each in mine if hedges_agree(each.group, marker.group)]
        # A word that the quote has as well as its hedge does not replace the hedge.
        loose = [each for each in other.hedges if not each.firm]
        agreeing = [each for each in agreeing if each.firm or _only_in([each], loose)]
        if marker.group not in _WIDE_HEDGES:
            agreeing = [each for each in agreeing if each.firm or each.group != "apparent"]
        if not agreeing and not any(each.firm and each.group == "required" for each in mine):
            certain = pair.share >= _CLOSE and (marker not in wide or pair.share == 1)
            message = f"The quote hedges with “{said}”; the sentence states it as fact."
            return Problem("hedge", clause.start, clause.end, message, certain)
        if all(each.firm and hedges_conflict(each.group, marker.group) for each in agreeing):
            first = (agreeing or [each for each in mine if each.firm])[0]
            message = f"The sentence says “{claim.at(first)}” where the quote says “{said}”."
            return Problem(
                "hedge", first.start, first.end, message, not agreeing and pair.share == 1
            )
    return None


def _tidy(message: str) -> str:
    return message.replace(".”.", ".”")
