"""Where two quotes say different things of one subject."""

from __future__ import annotations

from typing import Literal, NamedTuple

from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change
from copydesk.facts.comparison.texts import check_statements
from copydesk.facts.evidence.passages import sheet_of
from copydesk.facts.evidence.problems import are_compatible
from copydesk.facts.extract.figures import same_unit
from copydesk.facts.extract.lexicon import is_filler, is_participle, text_at

_SAME_SUBJECT = 0.5


class Conflict(NamedTuple):
    kind: Literal["figure", "direction", "negation"]
    first: str
    second: str
    """The clause of each quote that disagrees, word for word."""


def find_conflict(first: str, second: str) -> Conflict | None:
    """Two clauses with one subject and rival figures, opposite directions, or a denial."""
    side, found = check_statements(sheet_of(first), sheet_of(second))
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
    is_count, is_trend = False, change.kind == "direction"
    if change.kind == "figure":
        x, y = (item and item.figure for item in (one.owner.get(i), two.owner.get(j)))
        if change.effect != "changed" or not x or not y or are_compatible(x, y):
            return None
        if (
            not same_unit(x.unit, y.unit)
            or (x.counts != y.counts and not x.unit)
            or (x.per and y.per and x.per != y.per)
        ):
            return None
        is_count = not x.unit and bool(x.counts)
    elif change.effect == "lost":
        j = next((side.link[at] for at in one.clause(i) if at in side.link), j)
    elif change.effect == "added":
        i = next((side.other.link[at] for at in two.clause(j) if at in side.other.link), i)
    ours, theirs = one.clause(i), two.clause(j)
    sizes = [
        sum(bool(sheet.words[at].sense) for at in clause)
        for sheet, clause in ((one, ours), (two, theirs))
    ]
    shared = sum(side.link.get(at, -1) in theirs for at in ours)
    # Two sources on one topic always share some words, so a denial needs more of them.
    needed = (
        max(2, min(sizes), _SAME_SUBJECT * max(sizes))
        if change.kind == "negation"
        else max(1, _SAME_SUBJECT * (min(sizes) - 1))
    )
    if shared < needed or (_is_qualified(side, ours) and _is_qualified(side.other, theirs)):
        return None
    # “Cost $2 million” and “earned $3 million” measure different things. A count names its own
    # thing, and so does the subject of a rise or a fall.
    said = (range(ours.start, i), range(theirs.start, j)) if is_trend else (ours, theirs)
    if not is_count and _says_its_own(side, said[0], i) and _says_its_own(side.other, said[1], j):
        return None
    return ours, theirs


def _says_its_own(side: Side, clause: range, disputed: int) -> bool:
    """Whether a clause has a word that the other quote lacks, beside the one in dispute."""
    sheet = side.sheet
    return any(
        sheet.words[at].sense and not is_filler(sheet.words[at].text)
        for at in clause
        if at != disputed
        and at not in side.link
        and not getattr(sheet.owner.get(at), "figure", None)
    )


def _is_qualified(side: Side, clause: range) -> bool:
    """Whether a word that the other quote lacks says which one is meant: “weekend trips”."""
    words = side.sheet.words
    return any(
        words[at].sense
        and at not in side.link
        and not is_participle(words[at].text)
        and not (at in side.sheet.owner and side.sheet.owner[at].figure)
        and (at + 1 in side.link or text_at(words, at - 1) in ("in", "on", "among", "for", "at"))
        for at in clause
    )
