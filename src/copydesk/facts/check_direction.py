"""Direction: did “rose” become “fell”, or “before” become “after”?"""

from __future__ import annotations

from collections import Counter

from copydesk.facts.align.sentences import Side
from copydesk.facts.cues import CueCheck
from copydesk.facts.extract.lexicon import text_at, word_set
from copydesk.facts.extract.markers import Marker
from copydesk.facts.extract.sheet import Cue
from copydesk.facts.ledger import Ledger
from copydesk.facts.tracing import new_words

# On these scales a pole relates two things, and its opposite says the same of them in turn.
_RELATIONS = ("time", "place", "compass", "contest", "trade")
_GOOD_OR_BAD = ("balance", "result", "contest")
# “Closed until May” is “opens in May”, and “lost one” is “won all but one”.
_EXCEPTING = dict.fromkeys(
    ("door", "switch", "leave"), word_set("until till except unless")
) | dict.fromkeys(("contest", "result", "verdict"), word_set("but except against"))


def check_direction(before: Side, ledger: Ledger) -> None:
    _Directions(before, ledger).run()


class _Directions(CueCheck):
    kind = label = "direction"

    def related(self, x: Marker, y: Marker) -> bool:
        return x.group == y.group

    def run(self) -> None:
        # The best fit of either sort goes first, so that “rose” and “fell” cannot trade places.
        reversed_: list[tuple[Cue, Cue]] = []
        for x, y in self.pair(lambda x, y: self._agreed(x, y) or self._opposed(x, y)):
            if _same(x, y):
                if self._compares(x, y) and self._turned(x, y):
                    self._report_turn(x, y)
            # “Did not open” and “closed” agree.
            elif _denied(self.before, x) == _denied(self.after, y) and not (
                self._relates(x, y) and self._crossed(x, y)
            ):
                reversed_.append((x, y))
        lines = Counter(self.before.sheet.line_of[x.first] for x, _ in reversed_)
        for x, y in reversed_:
            # Two reversals cancel (“fewer failed”, “more passed”), unless each has its own clause.
            alone = lines[self.before.sheet.line_of[x.first]] == 1
            plain = not (self._offset(self.before, x, y) or self._offset(self.after, y, x))
            self.report_change(
                x, y, sure=(alone or self._listed(x)) and plain and not self._new_object(x, y)
            )
        for x, y in self.pair(self._facing):
            self.report_change(x, y, sure=False)

    def _offset(self, side: Side, cue: Cue, rival: Cue) -> bool:
        """Whether one text has a second word to turn it back: “less loss”, “all but one”."""
        sheet, other = side.sheet, side.other.sheet
        line, clause = sheet.line_of[cue.first], sheet.clause(cue.first)
        for second in self.cues(side, line):
            stray = second.first not in side.link and not self.mate(side, second)
            if stray and second.marker.firm and second.marker.text == rival.marker.text:
                return True
            if stray and second.first in clause and second.marker.group in _GOOD_OR_BAD:
                return True
        theirs = {word.text for word in other.words_of(other.line_of[rival.first])}
        ours = {word.text for word in sheet.words[clause.start : clause.stop + 1]}
        return not _EXCEPTING.get(cue.marker.group, frozenset()).isdisjoint(ours - theirs)

    def _new_object(self, x: Cue, y: Cue) -> bool:
        """“Raised the speed” and “cut the wait” are said of different things."""
        if x.marker.group != "amount":
            return False
        for side, cue in ((self.before, x), (self.after, y)):
            at = cue.stop + (text_at(side.sheet.words, cue.stop) in ("the", "its", "our", "their"))
            new = at < len(side.sheet.words) and new_words(side, range(at, at + 1))
            if not new or side.sheet.words[at].text.endswith("ly") or at + 1 in side.link:
                return False
        return True

    def _facing(self, x: Cue, y: Cue) -> bool:
        """A rise and a fall in matching sentences, of things that go by different words."""
        lines = self.before.sheet.line_of[x.first], self.after.sheet.line_of[y.first]
        return (
            x.marker.group == y.marker.group == "amount"
            and x.marker.firm
            and y.marker.firm
            and not (_is_comparative(x) or _is_comparative(y))
            and self.before.partners[lines[0]][lines[1]] > 1
        )

    def _listed(self, cue: Cue) -> bool:
        words = self.before.sheet.words_of(self.before.sheet.line_of[cue.first])
        return any(word.text in ("and", "but", "while", "whereas", ";") for word in words)

    def likeness(self, x: Cue, y: Cue) -> float:
        return super().likeness(x, y) * (1.5 if _same(x, y) else 1)

    def _agreed(self, x: Cue, y: Cue) -> bool:
        """The “up” of “gave up” stands for a real rise only in the same clause."""
        return _same(x, y) and (x.marker.firm == y.marker.firm or self.together(x, y))

    def _opposed(self, x: Cue, y: Cue) -> bool:
        if x.marker.group != y.marker.group or not (x.marker.firm and y.marker.firm):
            return False
        # “The risk falls” and “the greater the risk” are not said of the same thing.
        if _is_comparative(x) != _is_comparative(y) and not self._same_slot(x, y):
            return False
        # “Less” and “more cheaply” agree: “more” takes its meaning from the next word.
        for side, cue in ((self.before, x), (self.after, y)):
            modifies = any(side.sheet.senses[cue.stop : cue.stop + 1])
            if cue.marker.text in ("more", "less") and modifies and cue.stop not in side.link:
                return False
        return self.together(x, y) and self.likeness(x, y) >= 0.7

    def _same_slot(self, x: Cue, y: Cue) -> bool:
        """Whether the nearest content word on one side is the same for both."""
        return any(
            self.before.link.get(_beside(self.before, x, step)) == _beside(self.after, y, step)
            for step in (-1, 1)
        )

    def _compares(self, x: Cue, y: Cue) -> bool:
        return all(
            _than(side, cue) is not None for side, cue in ((self.before, x), (self.after, y))
        )

    def _relates(self, x: Cue, y: Cue) -> bool:
        than = _than(self.before, x), _than(self.after, y)
        return x.marker.group in _RELATIONS or than != (None, None)

    def _crossed(self, x: Cue, y: Cue) -> bool:
        """“A is higher than B” equals “B is lower than A”, and “A before B” equals “B after A”."""
        old, new = _object(self.before, x), _object(self.after, y)
        heads = [
            next((at for at in found if side.sheet.senses[at]), -1)
            for side, found in ((self.before, old), (self.after, new))
        ]
        if self.before.link.get(heads[0]) == heads[1] and x.marker.group not in (
            "trade",
            "contest",
        ):
            return False
        went = [self.before.link[at] in new for at in old if at in self.before.link]
        came = [self.after.link[at] in old for at in new if at in self.after.link]
        evidence = [not found[0] for found in (went, came) if found]
        if x.marker.group == "contest" and _subject_changed(self.before, x, y):
            return True
        return any(evidence) or (x.marker.group in ("trade", "contest") and not all(went + came))

    def _turned(self, x: Cue, y: Cue) -> bool:
        """“A is higher than B” is not “B is higher than A”."""
        return _moves_ahead(self.before, x, y) and _moves_ahead(self.after, y, x)

    def _report_turn(self, x: Cue, y: Cue) -> None:
        ends = [side.sheet.clause(cue.first) for side, cue in ((self.before, x), (self.after, y))]
        self.report_change(
            Cue(x.marker, ends[0].start, ends[0].stop), Cue(y.marker, ends[1].start, ends[1].stop)
        )


def _same(x: Cue, y: Cue) -> bool:
    return x.marker.group == y.marker.group and x.marker.pole == y.marker.pole


def _subject_changed(side: Side, cue: Cue, rival: Cue) -> bool:
    subject = _beside(side, cue, -1)
    return subject in side.link and side.link[subject] > rival.first


def _is_comparative(cue: Cue) -> bool:
    return cue.marker.text.endswith("er") or cue.marker.text in ("more", "less")


def _beside(side: Side, cue: Cue, step: int) -> int:
    clause = side.sheet.clause(cue.first)
    walk = range(cue.stop, clause.stop) if step > 0 else range(cue.first - 1, clause.start - 1, -1)
    return next((at for at in walk if side.sheet.senses[at]), -1)


def _than(side: Side, cue: Cue) -> int | None:
    stop = side.sheet.clause(cue.stop - 1).stop
    return next(
        (at for at in range(cue.stop, stop) if text_at(side.sheet.words, at) == "than"), None
    )


def _object(side: Side, cue: Cue) -> range:
    """What a direction is measured against: the words after it, or after its “than”."""
    start = _than(side, cue) or cue.stop
    return range(start, min(start + 6, side.sheet.clause(cue.stop - 1).stop))


def _moves_ahead(side: Side, cue: Cue, mate: Cue) -> bool:
    clause = side.other.sheet.clause(mate.first)
    landed = [side.link[at] for at in _object(side, cue) if at in side.link]
    return bool(landed) and clause.start <= landed[0] < mate.first


def _denied(side: Side, cue: Cue) -> bool:
    clause = side.sheet.clause(cue.first)
    cues = side.sheet.cues(side.sheet.line_of[cue.first])
    return any(c.marker.kind == "negation" and c.marker.firm and c.first in clause for c in cues)
