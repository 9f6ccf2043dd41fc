"""Negation, hedges and direction: is each still on the claim that it was on?

Counting them would refuse any rewrite that cuts a sentence of filler, and would miss one that
moves. So each marker is followed through the words that it governs. Its loss is certain only
if those words are found again with nothing on them that could do its job.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from copydesk.facts.alignment import Side
from copydesk.facts.context import Features, overlap, surroundings
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.lexicon import is_filler
from copydesk.facts.markers import hedges_agree, hedges_conflict, negated_root
from copydesk.facts.sheet import Cue

Test = Callable[[Cue, Cue], bool]
_COORDINATORS = frozenset(("or", "nor", "and"))


def check_markers(before: Side, ledger: Ledger, allowed: Collection[str]) -> None:
    _Negations(before, ledger).run()
    _Hedges(before, ledger, allowed).run()
    _Directions(before, ledger).run()


def governed(side: Side, cue: Cue) -> list[int]:
    """The content words of a marker's clause: those after it first, then those before it."""
    sheet = side.sheet
    clause = sheet.clause(cue.stop - 1)
    order = (*range(cue.stop, clause.stop), *range(cue.first - 1, clause.start - 1, -1))
    found = [at for at in order if sheet.senses[at] and not is_filler(sheet.words[at].text)]
    if not found and clause.stop < sheet.lines[sheet.line_of[cue.first]].stop:
        # “Perhaps, the board erred.”
        found = [at for at in sheet.clause(clause.stop) if sheet.senses[at]]
    return found


def landing(side: Side, cue: Cue) -> list[int]:
    """Where the governed words are in the other text."""
    return [side.link[at] for at in governed(side, cue) if at in side.link]


class _Check:
    kind = ""

    def __init__(self, before: Side, ledger: Ledger) -> None:
        self.before, self.after, self.ledger = before, before.other, ledger
        self.mate: dict[tuple[bool, int], Cue] = {}
        """By side and first word, so that the classes of one word are used up together."""
        self._features: dict[tuple[bool, int], Features] = {}

    def cues(self, side: Side, line: int) -> list[Cue]:
        return [cue for cue in side.sheet.cues(line) if cue.marker.kind == self.kind]

    def mate_of(self, side: Side, cue: Cue) -> Cue | None:
        return self.mate.get((side.is_before, cue.first))

    def free(self, side: Side) -> Iterator[Cue]:
        for line in side.edited():
            yield from (cue for cue in self.cues(side, line) if not self.mate_of(side, cue))

    def nearby(self, side: Side, cue: Cue) -> list[Cue]:
        lines = side.near(side.sheet.line_of[cue.first])
        return [found for line in lines for found in self.cues(side.other, line)]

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
        options = {
            (x, y): None for x in self.free(self.before) for y in self.nearby(self.before, x)
        }
        options |= {(x, y): None for y in self.free(self.after) for x in self.nearby(self.after, y)}
        passing = [(x, y) for x, y in options if test(x, y)]
        passing.sort(
            key=lambda p: -self.likeness(*p) - 0.3 * (p[0].marker.text == p[1].marker.text)
        )
        chosen = []
        for x, y in passing:
            if not self.mate_of(self.before, x) and not self.mate_of(self.after, y):
                self.mate[True, x.first], self.mate[False, y.first] = y, x
                chosen.append((x, y))
        return chosen

    def together(self, x: Cue, y: Cue) -> bool:
        """Whether the clauses of two markers share a word."""
        clause = set(governed(self.after, y))
        return any(at in clause for at in landing(self.before, x))

    def apart(self, x: Cue, y: Cue) -> bool:
        """Whether the words that each governs are found again, and not under the other."""
        return (
            not self.together(x, y)
            and self.head_found(self.before, x)
            and self.head_found(self.after, y)
        )

    def head_found(self, side: Side, cue: Cue) -> bool:
        words = governed(side, cue)
        return bool(words) and words[0] in side.link

    def claim_found(self, side: Side, cue: Cue) -> bool:
        """Whether the marker's clause is in the other text, surely enough to prove a change."""
        words, landed = governed(side, cue), landing(side, cue)
        if not landed:
            return False
        other = side.other.sheet
        line = side.sheet.line_of[cue.first]
        target = other.line_of[landed[0]]
        beside = sum(other.line_of[at] == target for at in landed)
        if side.partners[line][target] < 2 and len(words) > 1:
            return False
        return (
            beside >= min(len(words), 2)
            if self.head_found(side, cue)
            else beside >= 2 and 2 * beside >= len(words)
        )

    def shared(self, side: Side, cue: Cue, agree: Test) -> bool:
        """Whether one marker of the other text does the work of two: “may rise and fall”."""
        landed, other = landing(side, cue), side.other.sheet
        for rival in self.nearby(side, cue):
            mate = self.mate_of(side.other, rival)
            if not mate or not agree(cue, rival) or not (rival.marker.firm or mate.marker.firm):
                continue
            if self.stacked(side, cue, mate):
                return True
            if landed and other.line_of[landed[0]] == other.line_of[rival.first]:
                if self.reaches(side.other, rival, landed[0]):
                    return True
        return False

    def stacked(self, side: Side, cue: Cue, mate: Cue) -> bool:
        return side.sheet.clause_of[cue.first] == side.sheet.clause_of[mate.first]

    def reaches(self, side: Side, cue: Cue, at: int) -> bool:
        sheet = side.sheet
        if sheet.clause_of[at] == sheet.clause_of[cue.first]:
            return True
        lead = [word.text for word in sheet.words[sheet.clause_of[at] : at]]
        return cue.first < at and (lead in ([","], ["and"]) or not {"or", "nor"}.isdisjoint(lead))

    def report(self, side: Side, cue: Cue, *, sure: bool) -> None:
        span = side.sheet.span(cue.first, cue.stop)
        name = "negation" if self.kind == "negation" else "hedge or modal"
        what = f"The {name} {shown(side, span)} in {in_clause(side, cue.first, cue.stop)}"
        place = side.counterpart(cue.first)
        self.ledger.unmatched(cue.marker.kind, side, span, place, what, sure=sure)

    def report_change(self, x: Cue, y: Cue, *, sure: bool = True) -> None:
        before, after = self.before, self.after
        old, new = before.sheet.span(x.first, x.stop), after.sheet.span(y.first, y.stop)
        message = (
            f"{shown(before, old)} became {shown(after, new)}. The original says "
            f"{in_clause(before, x.first, x.stop)}; the rewrite says {in_clause(after, y.first, y.stop)}."
        )
        self.ledger.changed(x.marker.kind, old, new, message, sure=sure)


def _skippable(side: Side, cue: Cue) -> bool:
    """A heading or a question asserts nothing."""
    line = side.sheet.lines[side.sheet.line_of[cue.first]]
    return line.heading or side.sheet.words[line.stop - 1].text == "?"


class _Negations(_Check):
    kind = "negation"

    def run(self) -> None:
        self.pair(lambda x, y: x.marker.firm and y.marker.firm and self.together(x, y))
        self.pair(lambda x, y: not x.marker.firm and not y.marker.firm and self._same_word(x, y))
        self.pair(lambda x, y: x.marker.firm and y.marker.firm and not self.apart(x, y))
        self.pair(lambda x, y: (x.marker.firm or y.marker.firm) and self._stands_in(x, y))
        for side in (self.before, self.after):
            for cue in self.free(side):
                if not cue.marker.firm:
                    self._check_affix(side, cue)
                elif cue.marker.group != "tell" and not self.shared(side, cue, lambda x, y: True):
                    self._check_loss(side, cue)

    def _same_word(self, x: Cue, y: Cue) -> bool:
        return x.marker.text == y.marker.text or self.before.link.get(x.first) == y.first

    def _stands_in(self, x: Cue, y: Cue) -> bool:
        side, firm, loose = (self.before, x, y) if x.marker.firm else (self.after, y, x)
        if self.together(x, y) or loose.first in landing(side, firm):
            return True
        return not self.head_found(side, firm) and not self.head_found(side.other, loose)

    def stacked(self, side: Side, cue: Cue, mate: Cue) -> bool:
        return not {"neither", "nor"}.isdisjoint((cue.marker.text, mate.marker.text)) and (
            side.sheet.line_of[cue.first] == side.sheet.line_of[mate.first]
        )

    def _check_loss(self, side: Side, cue: Cue) -> None:
        if not landing(side, cue) or _skippable(side, cue):
            return
        if cue.marker.group == "contrast" and not self.head_found(side, cue):
            return
        self.report(side, cue, sure=self.claim_found(side, cue) and not self._reversed(side, cue))

    def _reversed(self, side: Side, cue: Cue) -> bool:
        """Whether the other text says the opposite word: “not open”, “closed”."""
        sheet, line = side.sheet, side.sheet.line_of[cue.first]
        clause = sheet.clause(cue.first)
        own = [c.marker for c in sheet.cues(line) if c.marker.pole and c.first in clause]
        theirs = [c.marker for place in side.near(line) for c in side.other.sheet.cues(place)]
        return any(a.group == b.group and b.pole and a.pole != b.pole for a in own for b in theirs)

    def _check_affix(self, side: Side, cue: Cue) -> None:
        """“Unsafe” for “safe”, with no “not” to go with it."""
        root, other = negated_root(cue.marker.text), side.other
        if not root or cue.first in side.link:
            return
        for line in side.near(side.sheet.line_of[cue.first]):
            for at in range(*other.sheet.lines[line][:2]):
                if other.sheet.words[at].text == root and at not in other.link:
                    clause = other.sheet.clause(at)
                    denied = any(c.first in clause for c in self.cues(other, line))
                    if not denied and any(place in clause for place in landing(side, cue)):
                        twin = Cue(cue.marker, at, at + 1)
                        self.report_change(*((cue, twin) if side.is_before else (twin, cue)))


class _Hedges(_Check):
    kind = "hedge"

    def __init__(self, before: Side, ledger: Ledger, allowed: Collection[str]) -> None:
        super().__init__(before, ledger)
        self.allowed = allowed

    def run(self) -> None:
        def alike(x: Cue, y: Cue) -> bool:
            return x.marker.group == y.marker.group

        def agree(x: Cue, y: Cue) -> bool:
            return hedges_agree(x.marker.group, y.marker.group)

        def firm(x: Cue, y: Cue) -> int:
            return x.marker.firm + y.marker.firm

        self.pair(lambda x, y: firm(x, y) == 2 and alike(x, y) and self.together(x, y))
        self.pair(
            lambda x, y: not firm(x, y) and x.marker.text == y.marker.text and self.together(x, y)
        )
        self.pair(lambda x, y: firm(x, y) == 2 and alike(x, y) and not self.apart(x, y))
        self.pair(lambda x, y: firm(x, y) == 1 and alike(x, y) and self._close(x, y))
        for x, y in self.pair(self._conflict):
            self.report_change(x, y)
        self.pair(lambda x, y: firm(x, y) > 0 and agree(x, y) and self._close(x, y))
        for side in (self.before, self.after):
            for cue in self.free(side):
                if not cue.marker.firm or cue.marker.text in self.allowed or _skippable(side, cue):
                    continue
                if landing(side, cue) and not self.shared(side, cue, agree):
                    self.report(side, cue, sure=self.claim_found(side, cue))

    def _close(self, x: Cue, y: Cue) -> bool:
        side, firm, loose = (self.before, x, y) if x.marker.firm else (self.after, y, x)
        if self.together(x, y) or loose.first in landing(side, firm):
            return True
        return not self.head_found(side.other, loose)

    def _conflict(self, x: Cue, y: Cue) -> bool:
        if not hedges_conflict(x.marker.group, y.marker.group):
            return False
        if x.marker.text in self.allowed or y.marker.text in self.allowed:
            return False
        modal = all(c.marker.firm or c.marker.text in _MODALS for c in (x, y))
        return modal and self.likeness(x, y) >= 1.5 and self.together(x, y)


_MODALS = frozenset(("can", "have to", "has to", "had to"))


class _Directions(_Check):
    kind = "direction"

    def run(self) -> None:
        def scaled(x: Cue, y: Cue) -> bool:
            return x.marker.group == y.marker.group

        def same(x: Cue, y: Cue) -> bool:
            return scaled(x, y) and x.marker.pole == y.marker.pole

        def opposed(x: Cue, y: Cue) -> bool:
            return scaled(x, y) and not same(x, y) and x.marker.firm and y.marker.firm

        # The best fit of either sort goes first, so that “rose” and “fell” cannot trade places.
        pairs = self.pair(
            lambda x, y: (
                same(x, y) or (opposed(x, y) and self.together(x, y) and self.likeness(x, y) >= 0.7)
            )
        )
        for x, y in pairs:
            if opposed(x, y) and not self._converse(x, y):
                self.report_change(
                    x, y, sure=self._denied(self.before, x) == self._denied(self.after, y)
                )

    def likeness(self, x: Cue, y: Cue) -> float:
        return super().likeness(x, y) * (1.5 if x.marker.pole == y.marker.pole else 1)

    def _denied(self, side: Side, cue: Cue) -> bool:
        clause = side.sheet.clause(cue.first)
        cues = side.sheet.cues(side.sheet.line_of[cue.first])
        return any(
            c.marker.kind == "negation" and c.marker.firm and c.first in clause for c in cues
        )

    def _converse(self, x: Cue, y: Cue) -> bool:
        """“A is higher than B” equals “B is lower than A”, and “A before B” equals “B after A”."""
        before, after = self.before, self.after
        relates = x.marker.group in ("time", "place", "compass", "contest", "trade") or any(
            word.text == "than"
            for side, cue in ((before, x), (after, y))
            for word in side.sheet.words[cue.stop : side.sheet.clause(cue.first).stop]
        )
        if not relates:
            return False
        kept = crossed = 0
        for at in range(x.stop, before.sheet.clause(x.stop - 1).stop):
            if at in before.link:
                under = y.stop <= before.link[at] < after.sheet.clause(y.stop - 1).stop
                kept, crossed = (kept + 1, 0) if under else (kept, crossed + 1)
        return (
            crossed > 0
            or not kept
            and x.marker.group == "time"
            and not self.head_found(before, x)
            and self.likeness(x, y) < 1.5
        )
