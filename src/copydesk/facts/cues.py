"""Pair the markers of two texts: each “not”, “may” and “rose” with the one that does its job.

Counting them would refuse any rewrite that cuts a sentence of filler, and would miss one that
moves to another claim.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain
from typing import ClassVar

from copydesk.facts.align.context import Features, overlap, surroundings
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.markers import Marker
from copydesk.facts.extract.sheet import Cue
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.tracing import anchored, framed, governed, head_found, landing, struck_out

Test = Callable[[Cue, Cue], bool]
_REACH = 4
_RIVALS = 16
_AFTERTHOUGHTS = ("little", "few", "zero", "nil", "0", "less than")


def _senses(side: Side, cue: Cue) -> set[str]:
    sheet, clause = side.sheet, side.sheet.clause(cue.stop - 1)
    around = sheet.senses[clause.start : cue.first] + sheet.senses[cue.stop : clause.stop]
    return set(around) - {""} or {sheet.senses[at] for at in governed(side, cue)}


class CueCheck(ABC):
    """Pairs the markers of one kind. A subclass says which may pair, and judges the rest."""

    kind: ClassVar[str]
    label: ClassVar[str]

    def __init__(self, before: Side, ledger: Ledger) -> None:
        self.before, self.after, self.ledger = before, before.other, ledger
        # By side and first word, so that the classes of one word are used up together.
        self._mates: dict[tuple[bool, int], Cue] = {}
        self._features: dict[tuple[bool, int], Features] = {}
        self._cues = {
            side: [
                tuple([cue for cue in side.sheet.cues(line) if cue.marker.kind == self.kind])
                if line not in side.twin
                else ()
                for line in range(len(side.sheet.lines))
            ]
            for side in (before, self.after)
        }
        related, after = self.related, self.after
        self._options = [
            (x, y)
            for x in self.free(before)
            for y in self.nearby(before, x)
            if related(x.marker, y.marker)
        ]
        self._options += (
            (x, y)
            for y in self.free(after)
            for x in self.nearby(after, y, unseen=True)
            if related(x.marker, y.marker)
        )

    @abstractmethod
    def related(self, x: Marker, y: Marker) -> bool:
        """A quick test of whether two markers could ever be paired."""

    def cues(self, side: Side, line: int) -> tuple[Cue, ...]:
        return self._cues[side][line]

    def mate(self, side: Side, cue: Cue) -> Cue | None:
        return self._mates.get((side.is_before, cue.first))

    def free(self, side: Side) -> Iterator[Cue]:
        cues = chain.from_iterable(self._cues[side])
        return (cue for cue in cues if (side.is_before, cue.first) not in self._mates)

    def nearby(self, side: Side, cue: Cue, *, unseen: bool = False) -> list[Cue]:
        """With `unseen`, only the markers that do not have this one nearby in their turn."""
        own = side.sheet.line_of[cue.first]
        lines = [line for line in side.near(own) if not (unseen and own in side.other.near(line))]
        theirs = self._cues[side.other]
        found = [rival for line in lines for rival in theirs[line]]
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
        passing = [pair for pair in self._options if test(*pair)]
        ours, theirs = Counter(x.first for x, _ in passing), Counter(y.first for _, y in passing)

        def rank(pair: tuple[Cue, Cue]) -> float:
            x, y = pair
            contested = ours[x.first] + theirs[y.first] > 2
            return self.likeness(x, y) + 0.3 * (x.marker.text == y.marker.text) if contested else 0

        passing.sort(key=rank, reverse=True)
        chosen = []
        for x, y in passing:
            if self._both_free(x, y):
                self._mates[True, x.first], self._mates[False, y.first] = y, x
                chosen.append((x, y))
        if chosen:
            self._options = [pair for pair in self._options if self._both_free(*pair)]
        return chosen

    def _both_free(self, x: Cue, y: Cue) -> bool:
        return (True, x.first) not in self._mates and (False, y.first) not in self._mates

    def together(self, x: Cue, y: Cue) -> bool:
        """Whether the clauses of two markers share a word."""
        return not _senses(self.before, x).isdisjoint(_senses(self.after, y))

    def apart(self, x: Cue, y: Cue) -> bool:
        """Whether the words that each governs are found again, and not under the other."""
        return not self.together(x, y) and anchored(self.before, x) and anchored(self.after, y)

    def may_be_one(self, x: Cue, y: Cue) -> bool:
        """Whether a marker lost and one gained could be the same, in a clause that was reworded.

        That is far likelier than two changes, unless each claim is plainly there without it.
        """
        if self.together(x, y):
            return True
        ends = (self.before, x, y), (self.after, y, x)
        plain = [
            (framed(side, cue) or struck_out(side, cue)) and not self.reaches(side, cue, rival)
            for side, cue, rival in ends
        ]
        elsewhere = [
            side.other.sheet.line_of[rival.first]
            not in side.partners[side.sheet.line_of[cue.first]]
            for side, cue, rival in ends
        ]
        return not all(plain) and not (any(plain) and any(elsewhere))

    def stands_in(self, x: Cue, y: Cue) -> bool:
        """Whether a loose marker does the job of a firm one: “lacks” for “has no”."""
        side, firm, loose = (self.before, x, y) if x.marker.firm else (self.after, y, x)
        other, origin = side.other.sheet, side.other.link.get(loose.first)
        if origin is not None and firm.first <= origin < firm.stop:
            return True
        landed = landing(side, firm)
        if not self._is_new(side, firm, loose):
            return False
        if head_found(side, firm):
            same_line = other.line_of[loose.first] == other.line_of[landed[0]]
            # A clause with nothing of the original in it comments on the rest: “as far as I know”.
            aside = same_line and not landing(side.other, loose)
            if struck_out(side, firm):
                ahead = loose.first < landed[0] <= loose.stop + _REACH
                if self.kind == "hedge":
                    return aside or (
                        self.together(x, y) and (ahead or x.marker.group == y.marker.group)
                    )
                return self.together(x, y) and (ahead or loose.marker.text in _AFTERTHOUGHTS)
            return self.together(x, y) or aside
        if self.together(x, y):
            return True
        partner = side.partners[side.sheet.line_of[firm.first]]
        in_place = other.line_of[loose.first] in partner or not partner or not landed
        return in_place and not head_found(side.other, loose)

    def _is_new(self, side: Side, firm: Cue, loose: Cue) -> bool:
        """A word that stood beside the firm marker all along is no replacement for it."""
        sheet, origin = side.sheet, side.other.link.get(loose.first)
        line = sheet.line_of[firm.first]
        if firm.marker.text == loose.marker.text:
            return True
        if origin is not None:
            beside = sheet.line_of[origin] == line and not firm.first <= origin < firm.stop
            return not (beside and any(cue.first == origin for cue in self.cues(side, line)))
        theirs = self.cues(side.other, side.other.sheet.line_of[loose.first])
        was, now = (
            sum(cue.marker.text == loose.marker.text for cue in cues)
            for cues in (self.cues(side, line), theirs)
        )
        return now > was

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
