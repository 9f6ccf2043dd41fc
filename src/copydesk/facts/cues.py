"""Follow a marker into the other text, through the words that it governs.

Counting negations or hedges would refuse any rewrite that cuts a sentence of filler, and would
miss one that moves to another claim. A marker's loss is certain only if the words that it
governs are found again, with nothing on them that could do its job.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import ClassVar

from copydesk.facts.alignment import Side
from copydesk.facts.context import Features, overlap, surroundings
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.lexicon import is_filler, stem
from copydesk.facts.sheet import Cue, Sheet

Test = Callable[[Cue, Cue], bool]
_REACH = 4
_RIVALS = 16
_LONGEST_SCOPE = 16


def governed(side: Side, cue: Cue) -> list[int]:
    """The content words of a marker's clause: those after it first, then those before it."""
    sheet = side.sheet
    clause = sheet.clause(cue.stop - 1)
    ahead, behind = range(cue.stop, clause.stop), range(cue.first - 1, clause.start - 1, -1)
    order = (*ahead[:_LONGEST_SCOPE], *behind[:_LONGEST_SCOPE])
    found = [at for at in order if sheet.senses[at]]
    if not found and clause.stop < sheet.lines[sheet.line_of[cue.first]].stop:
        # “Perhaps, the board erred.”
        found = [at for at in sheet.clause(clause.stop) if sheet.senses[at]]
    return [at for at in found if not is_filler(sheet.words[at].text)] or found


def _senses(side: Side, cue: Cue) -> set[str]:
    sheet, clause = side.sheet, side.sheet.clause(cue.stop - 1)
    around = sheet.senses[clause.start : cue.first] + sheet.senses[cue.stop : clause.stop]
    return set(around) - {""} or {sheet.senses[at] for at in governed(side, cue)}


def landing(side: Side, cue: Cue) -> list[int]:
    """Where the governed words are in the other text."""
    return [side.link[at] for at in governed(side, cue) if at in side.link]


def head_found(side: Side, cue: Cue) -> bool:
    words = governed(side, cue)
    return bool(words) and words[0] in side.link


def _anchored(side: Side, cue: Cue) -> bool:
    """Whether the head was found as the very same word, and not by a chance synonym."""
    if not head_found(side, cue):
        return False
    at = governed(side, cue)[0]
    return stem(side.sheet.words[at].text) == stem(side.other.sheet.words[side.link[at]].text)


def claim_found(side: Side, cue: Cue) -> bool:
    """Whether the marker's clause is in the other text, surely enough to prove a change."""
    words, landed = governed(side, cue), landing(side, cue)
    if not landed:
        return False
    other, line = side.other.sheet, side.sheet.line_of[cue.first]
    target = other.line_of[landed[0]]
    beside = sum(other.line_of[at] == target for at in landed)
    if other.words[other.lines[target].stop - 1].text == "?":
        return False
    if head_found(side, cue):
        return side.partners[line][target] > 1 or len(words) == len(side.partners[line]) == 1
    clause = other.clause(landed[0])
    if sum(at in clause for at in landed) > 1 and all(
        at in side.other.link for at in clause if other.senses[at]
    ):
        return True  # No new word is there to do the marker's job.
    # A new word may carry a denial in itself (“left” for “did not stay”), but seldom a hedge.
    lost_hedge = cue.marker.kind == "hedge" and side.is_before
    return lost_hedge and side.partners[line][target] > 1 and 2 * beside >= len(words) - 1


def struck_out(side: Side, cue: Cue) -> bool:
    """Whether the words on either side of the marker now stand next to each other."""
    sheet, other = side.sheet, side.other.sheet
    around = _meant(sheet, cue.first - 1), _meant(sheet, cue.stop)
    for place in landing(side, cue)[:1]:
        places = range(other.clause_of[place], place + 1)
        return any((_meant(other, at - 1), _meant(other, at)) == around for at in places)
    line = sheet.line_of[cue.first]
    first, stop, *_ = sheet.lines[line]
    rest = [sheet.words[at].text for at in range(first, stop) if not cue.first <= at < cue.stop]
    return any([word.text for word in other.words_of(near)] == rest for near in side.near(line))


def _meant(sheet: Sheet, at: int) -> str:
    """A word, whatever its inflection. Before the first word of a text there is a full stop."""
    return (sheet.senses[at] or sheet.words[at].text) if 0 <= at < len(sheet.words) else "."


def sentence_found(side: Side, cue: Cue) -> bool:
    """Whether a good part of the marker's sentence is in the other text."""
    line = side.sheet.line_of[cue.first]
    size = sum(map(bool, side.sheet.senses[slice(*side.sheet.lines[line][:2])]))
    return (
        bool(landing(side, cue)) or 3 * side.partners[line].total() > size or struck_out(side, cue)
    )


def asserts(side: Side, cue: Cue) -> bool:
    """A heading or a question asserts nothing."""
    line = side.sheet.lines[side.sheet.line_of[cue.first]]
    return not line.heading and side.sheet.words[line.stop - 1].text != "?"


class CueCheck:
    """Pairs the markers of one kind. A subclass says which may pair, and judges the rest."""

    kind: ClassVar[str]
    label: ClassVar[str]

    def __init__(self, before: Side, ledger: Ledger) -> None:
        self.before, self.after, self.ledger = before, before.other, ledger
        # By side and first word, so that the classes of one word are used up together.
        self._mates: dict[tuple[bool, int], Cue] = {}
        self._features: dict[tuple[bool, int], Features] = {}
        options = [(x, y) for x in self.free(before) for y in self.nearby(before, x)]
        options += ((x, y) for y in self.free(self.after) for x in self.nearby(self.after, y))
        self._options = list(dict.fromkeys(options))

    def cues(self, side: Side, line: int) -> list[Cue]:
        return [cue for cue in side.sheet.cues(line) if cue.marker.kind == self.kind]

    def mate(self, side: Side, cue: Cue) -> Cue | None:
        return self._mates.get((side.is_before, cue.first))

    def free(self, side: Side) -> Iterator[Cue]:
        for line in side.edited():
            yield from (cue for cue in self.cues(side, line) if not self.mate(side, cue))

    def nearby(self, side: Side, cue: Cue) -> list[Cue]:
        lines = side.near(side.sheet.line_of[cue.first])
        found = [rival for line in lines for rival in self.cues(side.other, line)]
        if len(found) > _RIVALS:
            centre = next(iter(landing(side, cue)), found[len(found) // 2].first)
            found = sorted(found, key=lambda rival: abs(rival.first - centre))[:_RIVALS]
        return found

    def features(self, side: Side, cue: Cue) -> Features:
        key = side.is_before, cue.first
        if key not in self._features:
            self._features[key] = surroundings(side.sheet, cue.first, cue.stop)
            for at in governed(side, cue)[:1]:
                self._features[key]["^" + side.sheet.senses[at]] = 1
        return self._features[key]

    def likeness(self, x: Cue, y: Cue) -> float:
        return overlap(self.features(self.before, x), self.features(self.after, y))

    def pair(self, test: Test) -> list[tuple[Cue, Cue]]:
        """Pair the free markers that pass a test, the most alike first."""
        self._options = [pair for pair in self._options if self._both_free(*pair)]
        passing = [pair for pair in self._options if test(*pair)]
        passing.sort(
            key=lambda p: -self.likeness(*p) - 0.3 * (p[0].marker.text == p[1].marker.text)
        )
        chosen = []
        for x, y in passing:
            if self._both_free(x, y):
                self._mates[True, x.first], self._mates[False, y.first] = y, x
                chosen.append((x, y))
        return chosen

    def _both_free(self, x: Cue, y: Cue) -> bool:
        return (True, x.first) not in self._mates and (False, y.first) not in self._mates

    def together(self, x: Cue, y: Cue) -> bool:
        """Whether the clauses of two markers share a word."""
        return not _senses(self.before, x).isdisjoint(_senses(self.after, y))

    def apart(self, x: Cue, y: Cue) -> bool:
        """Whether the words that each governs are found again, and not under the other."""
        return not self.together(x, y) and _anchored(self.before, x) and _anchored(self.after, y)

    def may_be_one(self, x: Cue, y: Cue) -> bool:
        """Whether two markers could be the same one, in a clause that was wholly reworded."""
        if self.together(x, y):
            return True
        for side, cue, rival in ((self.before, x, y), (self.after, y, x)):
            lines = side.other.sheet.line_of
            if _anchored(side, cue) and lines[landing(side, cue)[0]] != lines[rival.first]:
                return False
        return not self.apart(x, y)

    def stands_in(self, x: Cue, y: Cue) -> bool:
        """Whether a loose marker does the job of a firm one: “lacks” for “has no”."""
        side, firm, loose = (self.before, x, y) if x.marker.firm else (self.after, y, x)
        other, origin = side.other.sheet, side.other.link.get(loose.first)
        if origin is not None:
            # A word that stood beside the firm marker all along is no replacement for it.
            if firm.first <= origin < firm.stop:
                return True
            if side.sheet.line_of[origin] == side.sheet.line_of[firm.first] and any(
                cue.first == origin for cue in self.cues(side, side.sheet.line_of[origin])
            ):
                return False
        landed = landing(side, firm)
        if head_found(side, firm):
            if struck_out(side, firm):
                return loose.first < landed[0] <= loose.stop + _REACH and self.together(x, y)
            same_line = other.line_of[loose.first] == other.line_of[landed[0]]
            return self.together(x, y) or (same_line and not landing(side.other, loose))
        if self.together(x, y):
            return True
        partner = side.partners[side.sheet.line_of[firm.first]]
        in_place = other.line_of[loose.first] in partner or not partner or not landed
        return in_place and not head_found(side.other, loose)

    def reaches(self, side: Side, cue: Cue, rival: Cue) -> bool:
        """Whether the other text's `rival` also covers this one's words: “may rise or fall”."""
        other = side.other.sheet
        for at in landing(side, cue)[:1]:
            if other.clause_of[at] == other.clause_of[rival.first]:
                return not struck_out(side, cue)
            lead = [word.text for word in other.words[other.clause_of[at] : at]]
            if other.line_of[at] == other.line_of[rival.first] and rival.first < at:
                return lead in ([","], ["and"]) or not {"or", "nor"}.isdisjoint(lead)
        return False

    def report(self, side: Side, cue: Cue, *, sure: bool) -> None:
        span = side.sheet.span(cue.first, cue.stop)
        what = f"The {self.label} {shown(side, span)} in {in_clause(side, cue.first, cue.stop)}"
        place = side.counterpart(cue.first)
        self.ledger.unmatched(cue.marker.kind, side, span, place, what, sure=sure)

    def report_change(self, x: Cue, y: Cue, *, sure: bool = True) -> None:
        before, after = self.before, self.after
        old, new = before.sheet.span(x.first, x.stop), after.sheet.span(y.first, y.stop)
        message = (
            f"{shown(before, old)} became {shown(after, new)} in "
            f"{in_clause(after, y.first, y.stop)}. "
            f"The original says {in_clause(before, x.first, x.stop)}."
        )
        self.ledger.changed(x.marker.kind, old, new, message, sure=sure)
