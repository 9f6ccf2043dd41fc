"""Where two quotes say different things of one subject."""

from __future__ import annotations

from typing import Literal, NamedTuple

from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change
from copydesk.facts.comparison.texts import check_statements
from copydesk.facts.evidence.passages import sheet_of
from copydesk.facts.evidence.problems import are_compatible
from copydesk.facts.extract.lexicon import is_filler, is_participle
from copydesk.facts.extract.units import same_unit
from copydesk.text import split_sentences


class Conflict(NamedTuple):
    kind: Literal["figure", "direction", "negation"]
    first: str
    second: str
    """The clause of each quote that disagrees, word for word."""


def find_conflict(first: str, second: str) -> Conflict | None:
    """Two clauses with one subject and rival figures, opposite directions, or a denial."""
    sheets = [sheet_of(*split_sentences(quote)) for quote in (first, second)]
    side, found = check_statements(sheets[0], sheets[1])
    if any(change.kind == "date" and change.effect == "changed" for change in found.certain):
        return None
    for change in found.certain:
        if change.kind in ("figure", "direction", "negation") and (
            clauses := _clauses(side, change)
        ):
            one, two = (
                each.sheet.document.quote(each.sheet.span(clause.start, clause.stop)).strip(" .,;:")
                for each, clause in zip((side, side.other), clauses, strict=True)
            )
            return Conflict(change.kind, one, two)
    return None


def _clauses(side: Side, change: Change) -> tuple[range, range] | None:
    """The clause of each quote that a change is in, if they have one subject."""
    one, two = side.sheet, side.other.sheet
    if not (one.words and two.words):
        return None
    i, j = one.covering(*change.before)[0], two.covering(*change.after)[0]
    counts = False
    if change.kind == "figure":
        x, y = (item and item.figure for item in (one.owner.get(i), two.owner.get(j)))
        if change.effect != "changed" or not x or not y or are_compatible(x, y):
            return None
        counts = not x.unit and x.counts == y.counts != ""
        rates = x.per == y.per or not (x.per and y.per)
        if not (rates and same_unit(x.unit, y.unit) and (x.unit or x.counts == y.counts)):
            return None
    elif change.effect == "lost":
        j = next((side.link[at] for at in one.clause(i) if at in side.link), j)
    elif change.effect == "added":
        i = next((side.other.link[at] for at in two.clause(j) if at in side.other.link), i)
    ours, theirs = one.clause(i), two.clause(j)
    few, many = sorted((len(one.content(ours)), len(two.content(theirs))))
    # Two sources on one topic always share some words, so a denial needs more of them.
    needed = max(2, few, many / 2) if change.kind == "negation" else max(1, (few - 2) / 2)
    if sum(side.link.get(at, -1) in theirs for at in ours) < needed:
        return None
    # “Cost $2 million” and “earned $3 million” measure different things, as do “weekend trips”
    # and “night trips”. A count names its own thing, and so does the subject of a rise or a fall.
    trend = change.kind == "direction"
    distinct = (
        _says_its_own(each, clause, at, range(0) if counts else range(at if trend else clause.stop))
        for each, clause, at in ((side, ours, i), (side.other, theirs, j))
    )
    return None if all(distinct) else (ours, theirs)


def _says_its_own(side: Side, clause: range, disputed: int, subject: range) -> bool:
    """Whether a word that the other quote lacks is in `subject`, or qualifies one that it has."""
    sheet = side.sheet
    for at in sheet.content(clause):
        if at == disputed or at in side.link or sheet.is_quantity(at) or is_filler(sheet.text(at)):
            continue
        qualifies = at + 1 in side.link or sheet.text(at - 1) in ("in", "on", "among", "for", "at")
        if at in subject or (qualifies and not is_participle(sheet.text(at))):
            return True
    return False
