"""Hedges and modals: is each claim as sure, as frequent and as binding as it was?"""

from __future__ import annotations

from collections.abc import Collection

from copydesk.facts.alignment import Side
from copydesk.facts.cues import (
    CueCheck,
    asserts,
    claim_found,
    head_found,
    landing,
    sentence_found,
    struck_out,
)
from copydesk.facts.ledger import Ledger
from copydesk.facts.lexicon import text_at, word_set
from copydesk.facts.markers import hedges_agree, hedges_conflict
from copydesk.facts.sheet import Cue

# Too common to be missed, but put for another modal they change the claim.
_WEAK_MODALS = frozenset(
    ("can", "have to", "has to", "had to", "will", "always", "certainly", "definitely")
) | {
    verb + ending
    for verb in ("suggest", "prove", "show", "confirm")
    for ending in ("", "s", "d", "ed")
}
_SUPPOSING = ("i", "you", "we", "they", "he", "she", "if")
# These say whose claim it is, which is often done from another clause.
_SOURCED = ("apparent", "opinion")
_BEFORE_AN_ORDER = word_set("and then so please just always never do not to first now also but or")


def check_hedges(before: Side, ledger: Ledger, allowed: Collection[str]) -> None:
    _Hedges(before, ledger, allowed).run()


class _Hedges(CueCheck):
    kind, label = "hedge", "hedge or modal"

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

        def close(x: Cue, y: Cue) -> bool:
            return self.may_be_one(x, y) if firm(x, y) == 2 else self.stands_in(x, y)

        self.pair(lambda x, y: firm(x, y) == 2 and alike(x, y) and self.together(x, y))
        self.pair(
            lambda x, y: not firm(x, y) and x.marker.text == y.marker.text and not self.apart(x, y)
        )
        self.pair(
            lambda x, y: firm(x, y) > 0 and alike(x, y) and self.together(x, y) and close(x, y)
        )
        self.pair(lambda x, y: firm(x, y) == 2 and alike(x, y) and close(x, y))
        self.pair(lambda x, y: not firm(x, y) and alike(x, y) and x.marker.group in _SOURCED)
        self.pair(lambda x, y: alike(x, y) and x.marker.group in _SOURCED)
        for x, y in self.pair(self._conflict):
            self.report_change(x, y)
        self.pair(lambda x, y: firm(x, y) > 0 and agree(x, y) and close(x, y))
        for side in (self.before, self.after):
            for cue in self.free(side):
                if cue.marker.text in self.allowed:
                    side.excused.update(range(cue.first, cue.stop))
                elif asserts(side, cue):
                    self._check_loss(side, cue)

    def _conflict(self, x: Cue, y: Cue) -> bool:
        if not hedges_conflict(x.marker.group, y.marker.group):
            return False
        if x.marker.text in self.allowed or y.marker.text in self.allowed:
            return False
        if not all(cue.marker.firm or cue.marker.text in _WEAK_MODALS for cue in (x, y)):
            return False
        # “Must not” and “may not” both forbid.
        denied = text_at(self.before.sheet.words, x.stop), text_at(self.after.sheet.words, y.stop)
        if denied == ("not", "not") and {x.marker.group, y.marker.group} == {
            "possible",
            "required",
        }:
            return False
        asserted = asserts(self.before, x) and asserts(self.after, y)
        if self.together(x, y):
            return asserted and self.likeness(x, y) >= 0.7
        same_slot = text_at(self.before.sheet.words, x.first - 1) == text_at(
            self.after.sheet.words, y.first - 1
        )
        return asserted and same_slot and self.likeness(x, y) > 0 and not self.apart(x, y)

    def _check_loss(self, side: Side, cue: Cue) -> None:
        if not sentence_found(side, cue) or (
            cue.first in side.sheet.idle and not struck_out(side, cue)
        ):
            return
        if cue.marker.firm:
            order = cue.marker.group in ("required", "advised") and self._is_order(side, cue)
            if not order and not self._shared(side, cue):
                # A rewrite that says “most common” twice may say “mostly” once.
                echoed = not side.is_before and any(
                    rival.marker.group == cue.marker.group for rival in self.nearby(side, cue)
                )
                found = claim_found(side, cue) and not self._suggests(side, cue) and not echoed
                self.report(side, cue, sure=found or struck_out(side, cue))
        elif cue.marker.group == "softened" and struck_out(side, cue):
            self.report(side, cue, sure=False)
        elif side.is_before and self._qualifies(side, cue) and struck_out(side, cue):
            self.report(side, cue, sure=head_found(side, cue))

    @staticmethod
    def _suggests(side: Side, cue: Cue) -> bool:
        """“You could try” and “if it could” offer or suppose, and have many rewordings."""
        lead = side.sheet.words[side.sheet.clause_of[cue.first] : cue.first]
        supposes = any(word.text in _SUPPOSING for word in lead)
        supposes |= text_at(side.sheet.words, cue.stop) == "still"
        # A rewrite also uses it for “was able to”.
        return cue.marker.text == "could" and (supposes or not side.is_before)

    @staticmethod
    def _qualifies(side: Side, cue: Cue) -> bool:
        """“It can harm” and “some users” are hedges, where “you can go” and “some tea” are not."""
        words = side.sheet.words
        if cue.marker.text == "can":
            named = cue.first > 0 and bool(side.sheet.senses[cue.first - 1])
            return named and text_at(words, cue.stop) not in ("not", "be", "see")
        opens = cue.first == side.sheet.lines[side.sheet.line_of[cue.first]].first
        plural = text_at(words, cue.stop).endswith(("s", "people"))
        return cue.marker.text in ("some", "most", "many") and opens and plural

    def _shared(self, side: Side, cue: Cue) -> bool:
        """Whether one hedge of the other text does the work of two: “may possibly”, “may”."""
        for rival in self.nearby(side, cue):
            mate = self.mate(side.other, rival)
            if not mate or not hedges_agree(cue.marker.group, rival.marker.group):
                continue
            if rival.marker.firm or mate.marker.firm:
                gap = max(cue.first - mate.stop, mate.first - cue.stop)
                same_clause = side.sheet.clause_of[cue.first] == side.sheet.clause_of[mate.first]
                if gap <= 1 or (same_clause and cue.marker.group == mate.marker.group):
                    return True
                if cue.marker.group == rival.marker.group and self.reaches(side, cue, rival):
                    return True
        return False

    @staticmethod
    def _is_order(side: Side, cue: Cue) -> bool:
        """“You should dry it” may become “Dry it”, and “that I should learn”, “for me to learn”."""
        other = side.other.sheet
        landed = landing(side, cue)
        if not landed or text_at(other.words, landed[0] - 1) == "to":
            return True
        clause = other.clause(landed[0])
        opening = next(
            at
            for at in clause
            if (other.words[at].text[0].isalnum() and other.words[at].text not in _BEFORE_AN_ORDER)
            or at == landed[0]
        )
        addressed = text_at(side.sheet.words, cue.first - 1) == "you"
        return bool(other.senses[opening]) and (opening == landed[0] or addressed)
