"""Hedges and modals: is each claim as sure, as frequent and as binding as it was?"""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from copydesk.facts.align.sentences import Side
from copydesk.facts.cues import CueCheck
from copydesk.facts.extract.lexicon import listed, shipped, stem, text_at, word_set
from copydesk.facts.extract.markers import Marker, hedges_agree, hedges_conflict
from copydesk.facts.extract.sheet import Cue
from copydesk.facts.ledger import Ledger
from copydesk.facts.tracing import (
    asserts,
    claim_found,
    framed,
    governed,
    head_found,
    landing,
    sentence_found,
    struck_out,
)

# Too common to be missed, but put for another modal they change the claim.
_WEAK_MODALS = frozenset(
    (
        "can",
        "have to",
        "has to",
        "had to",
        "need to",
        "needs to",
        "will",
        "always",
        "certainly",
        "definitely",
    )
) | {
    verb + ending
    for verb in ("suggest", "prove", "show", "confirm")
    for ending in ("", "s", "d", "ed")
}
_SURE = ("will", "always", "certainly", "definitely")
_PLAIN_MODALS = word_set("may might must should")
_DUTIES = ("required", "advised")
_SUPPOSING = ("i", "you", "we", "they", "he", "she", "if")
# These say whose claim it is, which is often done from another clause.
_SOURCED = ("apparent", "opinion")
_BEFORE_AN_ORDER = word_set("and then so please just always never do not to first now also but or")


@cache
def _faint() -> frozenset[str]:
    return frozenset(map(stem, listed(shipped("markers")["faint"])))


def _is_soft(hedge: Marker) -> bool:
    """“A bit” and “more often” shade a claim, so their loss is worth a doubt."""
    return hedge.group == "softened" or hedge.text in ("often", "likely")


def _is_missed(hedge: Marker) -> bool:
    return hedge.firm or _is_soft(hedge) or hedge.text in ("can", "some", "most", "many")


def _is_faint(cue: Cue) -> bool:
    return not cue.marker.firm and stem(cue.marker.text) in _faint()


def _is_denied(side: Side, cue: Cue) -> bool:
    words = side.sheet.words
    near = {text_at(words, at) for at in range(cue.first - 1, cue.stop + 2)}
    near.add(text_at(words, side.sheet.clause_of[cue.first]))
    return not near.isdisjoint(("not", "no", "never", "only", "nobody", "nothing"))


def _doubts(x: Cue, y: Cue) -> bool:
    """“Might not” is unsure, where “cannot” and “must not” are not."""
    texts = {x.marker.text, y.marker.text}
    return "might" in texts or texts == {"may", "will"}


def _has_bound(side: Side, cue: Cue) -> bool:
    """“Will take up to a week” and “may take up to a week” say the same."""
    items = (side.sheet.owner.get(at) for at in side.sheet.clause(cue.first))
    return any(item and item.figure and item.figure.bound == "under" for item in items)


def _subject(side: Side, cue: Cue) -> str:
    at = cue.first - 1
    word = text_at(side.sheet.words, at)
    return (side.sheet.senses[at] or word) if word else ""


def check_hedges(before: Side, ledger: Ledger, allowed: Collection[str]) -> None:
    _Hedges(before, ledger, allowed).run()


class _Hedges(CueCheck):
    kind, label = "hedge", "hedge or modal"

    def __init__(self, before: Side, ledger: Ledger, allowed: Collection[str]) -> None:
        super().__init__(before, ledger)
        self.allowed = allowed

    def related(self, x: Marker, y: Marker) -> bool:
        if x.firm or y.firm or (x.text in _WEAK_MODALS and y.text in _WEAK_MODALS):
            return True
        return x.group == y.group and (x.text == y.text or x.group in _SOURCED)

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
            lambda x, y: (
                not firm(x, y)
                and x.marker.text == y.marker.text
                and (self.before.link.get(x.first) == y.first or not self.apart(x, y))
            )
        )
        self.pair(
            lambda x, y: (
                firm(x, y) > 0
                and alike(x, y)
                and not (_is_faint(x) or _is_faint(y))
                and self.together(x, y)
                and close(x, y)
            )
        )
        self.pair(lambda x, y: firm(x, y) == 2 and alike(x, y) and close(x, y))
        self.pair(lambda x, y: not firm(x, y) and alike(x, y) and x.marker.group in _SOURCED)
        self.pair(lambda x, y: alike(x, y) and x.marker.group in _SOURCED)
        for x, y in self.pair(self._conflict):
            self.report_change(x, y)
        self.pair(lambda x, y: firm(x, y) == 2 and agree(x, y) and close(x, y))
        self.pair(lambda x, y: firm(x, y) == 1 and agree(x, y) and self._serves(x, y))
        for side in (self.before, self.after):
            for cue in self.free(side):
                if cue.marker.text in self.allowed:
                    side.excused.update(range(cue.first, cue.stop))
                elif _is_missed(cue.marker) and asserts(side.sheet, cue.first):
                    self._check_loss(side, cue)

    def _serves(self, x: Cue, y: Cue) -> bool:
        """Whether a loose word does a firm hedge's job."""
        loose = y if x.marker.firm else x
        faint = x.marker.group != y.marker.group and _is_faint(loose)
        return not faint and self.stands_in(x, y)

    def _conflict(self, x: Cue, y: Cue) -> bool:
        if not hedges_conflict(x.marker.group, y.marker.group):
            return False
        if x.marker.text in self.allowed or y.marker.text in self.allowed:
            return False
        if not all(cue.marker.firm or cue.marker.text in _WEAK_MODALS for cue in (x, y)):
            return False
        if not (asserts(self.before.sheet, x.first) and asserts(self.after.sheet, y.first)):
            return False
        groups = {x.marker.group, y.marker.group}
        denied = _is_denied(self.before, x), _is_denied(self.after, y)
        # “Must not”, “cannot” and “will not” all rule a thing out; “can only” equals “must”.
        if denied[0] != denied[1] or (all(denied) and "possible" in groups and not _doubts(x, y)):
            return False
        if self._backed(self.before, x, y) or self._backed(self.after, y, x):
            return False
        heads = governed(self.before, x)[:1], governed(self.after, y)[:1]
        same_head = all(heads) and self.before.link.get(heads[0][0]) == heads[1][0]
        same_slot = _subject(self.before, x) == _subject(self.after, y)
        if "sure" in groups:
            # “Will” and “shows” are everywhere, so they must stand in the hedge's very place.
            weak = x if x.marker.group == "sure" else y
            fits = weak.marker.text in _SURE or "apparent" in groups
            fits &= not any(_has_bound(*end) for end in ((self.before, x), (self.after, y)))
            fits &= x.marker.firm or y.marker.firm or "apparent" in groups
            if weak.marker.text in _SURE[1:]:
                return fits and (self.together(x, y) or (same_slot and not self.apart(x, y)))
            return fits and (same_head or (same_slot and self.together(x, y)))
        if self.together(x, y) and (same_head or self.likeness(x, y) >= 0.7):
            return True
        # One modal gone and another come, in one sentence, is no coincidence.
        if {x.marker.text, y.marker.text} <= _PLAIN_MODALS:
            ours, theirs = self.before.sheet.line_of[x.first], self.after.sheet.line_of[y.first]
            if self.before.partners[ours][theirs] > 1 and not self.apart(x, y):
                return True
        return same_slot and self.likeness(x, y) > 0 and not self.apart(x, y)

    def _backed(self, side: Side, cue: Cue, rival: Cue) -> bool:
        """Whether a second hedge beside this one matches the rival: “will potentially”, “may”."""
        clause = side.sheet.clause(cue.first)
        return any(
            other.first in clause
            and other.first != cue.first
            and other.marker.group == rival.marker.group
            and other.first not in side.link
            and not self.mate(side, other)
            and (other.marker.firm or abs(other.first - cue.first) <= 2)
            for other in self.cues(side, side.sheet.line_of[cue.first])
        )

    def _check_loss(self, side: Side, cue: Cue) -> None:
        if not sentence_found(side, cue) or (
            cue.first in side.sheet.idle and not struck_out(side, cue)
        ):
            return
        if cue.marker.firm:
            order = cue.marker.group in _DUTIES and self._is_order(side, cue)
            if not order and not self._shared(side, cue) and not self._is_limit(side, cue):
                # A rewrite that says “most common” twice may say “mostly” once.
                echoed = not side.is_before and any(
                    rival.marker.group == cue.marker.group for rival in self.nearby(side, cue)
                )
                # A duty has too many wordings to be missed from a clause that was recast.
                duty = cue.marker.group in _DUTIES
                found = (framed if duty else claim_found)(side, cue)
                found = found and not self._suggests(side, cue) and not echoed
                found = found or struck_out(side, cue)
                open_to_doubt = self._recast(side, cue) or self._predicts(side, cue)
                self.report(side, cue, sure=found and not open_to_doubt)
        elif _is_soft(cue.marker) and (struck_out(side, cue) or self._is_gone(side, cue)):
            self.report(side, cue, sure=False)
        elif side.is_before and self._qualifies(side, cue) and struck_out(side, cue):
            self.report(side, cue, sure=head_found(side, cue))

    def _predicts(self, side: Side, cue: Cue) -> bool:
        """“It should save” is no advice where the original estimates that “it will save”."""
        rivals = {rival.marker.text for rival in self.nearby(side, cue)}
        return not side.is_before and cue.marker.text == "should" and "will" in rivals

    def _is_gone(self, side: Side, cue: Cue) -> bool:
        return cue.marker.group != "softened" and framed(side, cue) and not self.nearby(side, cue)

    @staticmethod
    def _recast(side: Side, cue: Cue) -> bool:
        """“May not” can lose its modal along with its denial, and plain English drops “shall”."""
        other = side.other.sheet
        lines = {other.line_of[at] for at in landing(side, cue)}
        denied = any(
            c.marker.kind == "negation" and c.marker.firm
            for line in lines
            for c in other.cues(line)
        )
        return cue.marker.text == "shall" or (_is_denied(side, cue) and not denied)

    @staticmethod
    def _is_limit(side: Side, cue: Cue) -> bool:
        """A limit hedges by itself: “takes up to a week”, “could take as long as a week”."""
        return cue.marker.text == "could" and _has_bound(side, cue)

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
        if [word.text for word in other.words[clause.start : clause.start + 2]] == ["do", "not"]:
            return True
        addressed = text_at(side.sheet.words, cue.first - 1) == "you"
        return bool(other.senses[opening]) and (opening == landed[0] or addressed)
