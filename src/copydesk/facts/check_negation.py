"""Negation: is each denial still there, and on the same claim?"""

from __future__ import annotations

from copydesk.facts.align.context import PREPOSITIONS
from copydesk.facts.align.sentences import Side
from copydesk.facts.cues import CueCheck
from copydesk.facts.extract.lexicon import text_at, word_set
from copydesk.facts.extract.markers import Marker, negated_root, opposites
from copydesk.facts.extract.sheet import Cue
from copydesk.facts.ledger import Ledger
from copydesk.facts.tracing import (
    anchored,
    asserts,
    claim_found,
    framed,
    governed,
    head_found,
    is_comparison,
    landing,
    sentence_found,
    struck_out,
)

_CONDITIONS = word_set("unless until till without except before")
_DENYING = ("exclud", "rule", "deny", "fail", "forg", "prevent", "stop", "avoid", "lack", "miss")
_NEARLY_NOT = word_set("hardly barely scarcely rarely seldom")


def check_negation(before: Side, ledger: Ledger) -> None:
    _Negations(before, ledger).run()


class _Negations(CueCheck):
    kind = label = "negation"

    def related(self, x: Marker, y: Marker) -> bool:
        return x.firm or y.firm or x.text == y.text

    def run(self) -> None:
        def firm(x: Cue, y: Cue) -> int:
            return x.marker.firm + y.marker.firm

        self.pair(lambda x, y: firm(x, y) == 2 and self.together(x, y))
        self.pair(lambda x, y: firm(x, y) == 0 and self._same_word(x, y))
        for x, y in self.pair(lambda x, y: firm(x, y) == 2 and self._traded(x, y)):
            self.report_change(
                *(_whole_clause(side, cue) for side, cue in ((self.before, x), (self.after, y)))
            )
        self.pair(lambda x, y: firm(x, y) == 2 and self.may_be_one(x, y))
        for x, y in self.pair(lambda x, y: firm(x, y) == 1 and self.stands_in(x, y)):
            side, denial, loose = (self.before, x, y) if x.marker.firm else (self.after, y, x)
            if _is_bystander(side, denial, loose):
                self.report(side, denial, sure=False)
        for side in (self.before, self.after):
            for cue in self.free(side):
                if not cue.marker.firm:
                    self._check_affix(side, cue)
                elif (
                    sentence_found(side, cue)
                    and asserts(side.sheet, cue.first)
                    and not self._shared(side, cue)
                ):
                    self._check_loss(side, cue)

    def _same_word(self, x: Cue, y: Cue) -> bool:
        return self.before.link.get(x.first) == y.first or self.together(x, y)

    def _traded(self, x: Cue, y: Cue) -> bool:
        """“Tea, not coffee” became “coffee, not tea”."""
        if "plain" in (x.marker.group, y.marker.group) or not self.apart(x, y):
            return False
        return all(
            side.other.sheet.line_of[landing(side, cue)[0]] == side.other.sheet.line_of[rival.first]
            for side, cue, rival in ((self.before, x, y), (self.after, y, x))
        )

    def _shared(self, side: Side, cue: Cue) -> bool:
        """Whether one negation of the other text does the work of two: “neither A nor B”."""
        for rival in self.nearby(side, cue):
            mate = self.mate(side.other, rival)
            if mate and (rival.marker.firm or mate.marker.firm):
                same_line = side.sheet.line_of[mate.first] == side.sheet.line_of[cue.first]
                if same_line and {"neither", "nor"} & {cue.marker.text, mate.marker.text}:
                    return True
                same_clause = side.sheet.clause_of[mate.first] == side.sheet.clause_of[cue.first]
                doubled = (
                    same_clause
                    and head_found(side, cue)
                    and "or" not in self._between(side, cue, mate)
                )
                if not doubled and self.reaches(side, cue, rival):
                    return True
        return False

    @staticmethod
    def _between(side: Side, one: Cue, two: Cue) -> list[str]:
        first, stop = sorted((one.first, two.first))
        return [word.text for word in side.sheet.words[first:stop]]

    def _check_loss(self, side: Side, cue: Cue) -> None:
        if cue.first in side.sheet.idle and not struck_out(side, cue):
            return
        if cue.marker.group == "plain":
            if not self._reversed(side, cue):
                # A “without” phrase has many rewordings that need no negative.
                found = claim_found(side, cue) and cue.marker.text != "without"
                found |= cue.marker.text == "without" and self._is_replaced(side, cue)
                found = (found and not is_comparison(side, cue)) or struck_out(side, cue)
                self.report(side, cue, sure=found and not self._turned_about(side, cue))
        # What a contrast rejects may be cut with it. It may not be asserted.
        elif struck_out(side, cue) and (head_found(side, cue) or cue.marker.group == "contrast"):
            self.report(side, cue, sure=True)
        elif head_found(side, cue) and not self._compared(side, cue):
            words = governed(side, cue)
            if all(at in side.link for at in words if at >= cue.stop):
                self.report(side, cue, sure=self._asserted(side, cue))

    def _turned_about(self, side: Side, cue: Cue) -> bool:
        """Whether the sentence was recast so as to need no denial, or so as to need one."""
        sheet, other = side.sheet, side.other.sheet
        clause = sheet.clause(cue.first)
        lines = {other.line_of[at] for at in landing(side, cue)[:1]}
        theirs = {word.text for line in lines for word in other.words_of(line)}
        # Two denials may go together: “will not run without oil”, “hardly a home that has not”.
        if any(
            rival.first in clause
            and rival.first != cue.first
            and not self.mate(side, rival)
            and (
                rival.marker.firm
                or rival.marker.text in _NEARLY_NOT
                or (
                    rival.first == cue.stop
                    and rival.marker.text.startswith(_DENYING)
                    and rival.first not in side.link
                )
            )
            and not {"neither", "nor"} & {cue.marker.text, rival.marker.text}
            for rival in self.cues(side, sheet.line_of[cue.first])
        ):
            return True
        # “If you do not pay, we sue” is “pay, or we sue”, and “not until May” is “from May”.
        if text_at(sheet.words, clause.start) == "if" and "or" in theirs and "if" not in theirs:
            return True
        ours = {word.text for word in sheet.words[cue.stop : clause.stop + 1]}
        return bool(ours & _CONDITIONS - theirs) and not ({"until", "till"} <= ours | theirs)

    @staticmethod
    def _asserted(side: Side, cue: Cue) -> bool:
        """Whether a rejected phrase of some length now stands whole, as part of the claim."""
        rejected = [side.link[at] for at in governed(side, cue) if at >= cue.stop]
        whole = len(rejected) > 1 and rejected == list(range(rejected[0], rejected[-1] + 1))
        return whole and cue.marker.group == "contrast"

    def _is_replaced(self, side: Side, cue: Cue) -> bool:
        """“Without paying” became “after paying”; but “not complete without” is no denial."""
        clause, landed = side.sheet.clause(cue.first), landing(side, cue)
        cues = self.cues(side, side.sheet.line_of[cue.first])
        if any(c.marker.firm and clause.start <= c.first < cue.first for c in cues):
            return False
        lead = side.other.sheet.words[max(0, landed[0] - 2) : landed[0]] if landed else []
        return head_found(side, cue) and any(word.text in PREPOSITIONS for word in lead)

    @staticmethod
    def _compared(side: Side, cue: Cue) -> bool:
        """“Trust matters more than speed” is one way to undo “not speed but trust”."""
        other = side.other.sheet
        line = other.line_of[landing(side, cue)[0]]
        return any(word.text in ("than", "over") for word in other.words_of(line))

    def _reversed(self, side: Side, cue: Cue) -> bool:
        """Whether the other text says the opposite word: “not open”, “closed”."""
        sheet, other, line = side.sheet, side.other.sheet, side.sheet.line_of[cue.first]
        lost = [at for at in governed(side, cue) if at not in side.link]
        wanted = {sense for at in lost for sense in opposites(sheet.senses[at])}
        for place in side.near(line):
            first, stop, *_ = other.lines[place]
            if any(
                other.senses[at] in wanted and at not in side.other.link
                for at in range(first, stop)
            ):
                return True
        clause = sheet.clause(cue.first)
        own = [
            c.marker
            for c in sheet.cues(line)
            if c.marker.pole and c.first in clause and c.first not in side.link
        ]
        clauses = {other.clause_of[at] for at in landing(side, cue)}
        theirs = [
            c.marker
            for place in side.near(line)
            for c in other.cues(place)
            if other.clause_of[c.first] in clauses
        ]
        return not struck_out(side, cue) and any(
            a.group == b.group and a.pole != b.pole for a in own for b in theirs
        )

    def _check_affix(self, side: Side, cue: Cue) -> None:
        """“Unsafe” for “safe”, with no “not” to go with it."""
        root, other = negated_root(cue.marker.text), side.other
        if not root or cue.first in side.link:
            return
        clauses = [other.sheet.clause(at) for at in landing(side, cue)[:1]]
        if not governed(side, cue):
            lines = side.near(side.sheet.line_of[cue.first])
            clauses = [range(*other.sheet.lines[line][:2]) for line in lines]
        for clause in clauses:
            if any(c.first in clause for c in self.cues(other, other.sheet.line_of[clause.start])):
                continue
            for at in clause:
                if other.sheet.words[at].text == root and at not in other.link:
                    twin = Cue(cue.marker, at, at + 1)
                    self.report_change(*((cue, twin) if side.is_before else (twin, cue)))


def _is_bystander(side: Side, denial: Cue, loose: Cue) -> bool:
    """Whether the denied verb stands unchanged, with the loose word too far off to act on it."""
    if denial.marker.text != "not" or not (anchored(side, denial) and framed(side, denial)):
        return False
    return not -2 <= landing(side, denial)[0] - loose.stop <= 2


def _whole_clause(side: Side, cue: Cue) -> Cue:
    return cue._replace(stop=side.sheet.clause(cue.stop - 1).stop)
