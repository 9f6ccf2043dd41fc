"""Where two quotes say different things of one subject."""

from __future__ import annotations

from typing import Literal, NamedTuple

from copydesk.facts.extract.figures import Figure
from copydesk.facts.support_figures import is_year, rivals
from copydesk.facts.support_passage import Clause, Passage, read_quote
from copydesk.facts.support_turns import Pair, contradiction

_SAME_SUBJECT = 0.5


class Conflict(NamedTuple):
    kind: Literal["figure", "direction", "negation"]
    first: str
    second: str
    """The clause of each quote that disagrees, word for word."""


def find_conflict(first: str, second: str) -> Conflict | None:
    """Two clauses with one subject and rival figures, opposite directions, or a denial."""
    one, other = read_quote(first), read_quote(second)
    if _differ(_periods(one), _periods(other)):
        return None
    for mine in one.clauses:
        for theirs in other.clauses:
            if not _same_subject(one, mine, other, theirs):
                continue
            said = one.at(mine).rstrip(" .,"), other.at(theirs).rstrip(" .,")
            if turn := contradiction(one, mine, Pair(theirs, other, 1)):
                # Sharing some words is not enough: two sources on one topic always do.
                most = max(2, len(mine.subject) / 2, len(theirs.subject) / 2)
                if turn.kind == "negation" and _nested(mine.subject, theirs.subject, least=most):
                    return Conflict("negation", *said)
                if turn.kind != "negation" and _nested(_mover(mine), _mover(theirs), least=1):
                    return Conflict("direction", *said)
            if _rival_figures(mine, theirs):
                return Conflict("figure", *said)
    return None


def _differ(first: set[str], second: set[str]) -> bool:
    """Each side has something that the other lacks."""
    return bool(first - second) and bool(second - first)


def _nested(first: frozenset[str], second: frozenset[str], *, least: float) -> bool:
    """One side says nothing that the other does not."""
    return min(len(first), len(second)) >= least and (first <= second or second <= first)


def _mover(clause: Clause) -> frozenset[str]:
    """What rose or fell: the content words ahead of the direction."""
    turn = min((each.start for each in clause.directions if each.firm), default=clause.start)
    return clause.subject & {word.sense for word in clause.words if word.start < turn}


def _periods(quote: Passage) -> set[str]:
    stated = {figure.value for figure in quote.figures if is_year(figure)}
    return stated | {part for date in quote.dates for each in date.parts.values() for part in each}


def _same_subject(one: Passage, mine: Clause, other: Passage, theirs: Clause) -> bool:
    shared = mine.subject & theirs.subject
    if not shared or len(shared) < _SAME_SUBJECT * min(len(mine.subject), len(theirs.subject)):
        return False
    # “Weekday trips” and “weekend trips” are two subjects; so are two routes or two towns.
    return not _differ(_qualifiers(one, mine, shared), _qualifiers(other, theirs, shared))


def _qualifiers(quote: Passage, clause: Clause, shared: frozenset[str]) -> set[str]:
    """Words that say which one is meant: those beside a shared word or after a preposition."""
    found = set()
    words = [word for word in quote.words if clause.start <= word.start < clause.end]
    content = {word.start for word in clause.words}
    for at, word in enumerate(words):
        before = [each.text for each in words[max(0, at - 2) : at] if each.text != "the"][-1:]
        modifies = at + 1 < len(words) and words[at + 1].sense in shared
        is_verb = word.text.endswith("ed") or word.sense not in clause.subject
        placed = before in (["in"], ["on"], ["among"], ["for"], ["at"])
        if (
            word.start in content
            and word.sense not in shared
            and not is_verb
            and (modifies or placed)
        ):
            found.add(word.sense)
    return found


def _rival_figures(mine: Clause, theirs: Clause) -> bool:
    own = [f for f in mine.figures if f.firm and not any(map(f.equals, theirs.figures))]
    other = [f for f in theirs.figures if f.firm and not any(map(f.equals, mine.figures))]
    return any(rivals(a, b) and not _compatible(a, b) for a in own for b in other)


def _compatible(first: Figure, second: Figure) -> bool:
    """“About 41,000” and “over 40,000” do not contradict 41,200."""
    try:
        values = float(first.value), float(second.value)
    except ValueError:
        return False
    for figure, (own, other) in ((first, values), (second, values[::-1])):
        fits = {"over": other >= own, "under": other <= own}
        if figure.bound and fits.get(figure.bound, abs(own - other) <= 0.1 * abs(own)):
            return True
    return False
