"""Follow each “not”, “may” and “rose” into the other text, by the words that it governs.

Counting markers would refuse a rewrite that cuts filler, and miss one that moves to another claim.
No list holds every word that can deny or hedge (“lay off the salt”), so a loss is proved only
where the other text makes the same claim with no new word in a position to turn it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, cached_property

from copydesk.facts.align.context import PREPOSITIONS, Features, overlap, surroundings
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.lexicon import is_filler, sense, text_at, word_list
from copydesk.facts.extract.markers import Cue
from copydesk.facts.extract.sheet import Sheet
from copydesk.text import english
from copydesk.text.english import word_set

AUXILIARIES = english.AUXILIARIES | word_set(
    "be been being 's also just still even ever already now"
)
_SUBORDINATORS = PREPOSITIONS | word_set("about whether if how what unless until")
_CONDITIONAL = word_set("before if whether unless until")
_LONGEST_SCOPE = 16
_RIVALS = 16


class Trace:
    """A marker, and where the words that it governs are in the other text."""

    def __init__(self, side: Side, cue: Cue) -> None:
        self.side, self.cue, self.sheet, self.other = side, cue, side.sheet, side.other.sheet
        self.line, self.clause = side.sheet.line_of[cue.first], side.sheet.clause(cue.stop - 1)
        self.words = _governed(side.sheet, cue, self.clause)
        self.landed = [side.link[at] for at in self.words if at in side.link]
        self.twin = side.link.get(self.words[0]) if self.words else None
        """Where its head is: the first word that it governs."""
        self.target = self.other.clause(self.landed[0]) if self.landed else range(0)
        """The clause that should hold the marker."""

    @cached_property
    def features(self) -> Features:
        found = surroundings(self.sheet, self.cue.first, self.cue.stop)
        return found | {"^" + self.sheet.senses[at]: 1.0 for at in self.words[:1]}

    def beside(self, rival: Trace) -> bool:
        """Whether a marker of the other text governs some of the same words."""
        return (
            any(at in rival.clause for at in self.landed[:3])
            or any(at in self.clause for at in rival.landed[:3])
            or self.side.same_place(self.cue.first, rival.cue.first)
        )

    def reached_by(self, rival: Cue) -> bool:
        """Whether a marker of the other text also covers these words: “may rise or fall”."""
        if not self.landed or rival.first not in self.other.sentence(self.landed[0]):
            return False
        if rival.first in self.target:
            return not self.struck_out
        lead = self.other.texts(range(self.target.start, self.landed[0]))
        listed = lead in ([","], ["and"], [",", "and"]) or not {"or", "nor"}.isdisjoint(lead)
        return rival.first < self.target.start and listed

    def is_new(self, cue: Cue) -> bool:
        """A word of the other text that stood beside this marker all along does not replace it."""
        ours, theirs = self.sheet.cues(self.line), self.other.cues(self.other.line_of[cue.first])
        was, now = (sum(each.text == cue.text for each in cues) for cues in (ours, theirs))
        origin = self.side.other.link.get(cue.first)
        if origin is not None and self.sheet.line_of[origin] == self.line:
            return self.cue.first <= origin < self.cue.stop
        return now > was

    @property
    def is_found(self) -> bool:
        """Whether it is in a statement, and a good part of its clause is in the other text."""
        found = self.twin is not None or 3 * len(self.landed) >= max(1, len(self.words))
        return asserts(self.sheet, self.cue.first) and (found or self.struck_out)

    @cached_property
    def struck_out(self) -> bool:
        """Whether the words on either side of the marker now stand next to each other."""
        sheet, other, cue = self.sheet, self.other, self.cue
        if not self.landed:
            rest = [
                sheet.words[at].text
                for at in sheet.sentence(cue.first)
                if not cue.first <= at < cue.stop
            ]
            return any(
                [w.text for w in other.words_of(at)] == rest for at in self.side.near(self.line)
            )
        around = _meant(sheet, cue.first - 1), _meant(sheet, cue.stop)
        # “Is a” and “. The” stand side by side in many a sentence, so they need the head too.
        telling = any(sheet.senses[max(0, cue.first - 1) : cue.stop + 1]) or len(self.landed) > 1
        places = range(self.target.start, self.landed[0] + 1)
        found = any((_meant(other, at - 1), _meant(other, at)) == around for at in places)
        return found and (self.twin is not None or telling) and self.is_backed

    @property
    def is_backed(self) -> bool:
        """Whether more than one word says that this is the same claim, or there is only one."""
        size = sum(bool(self.other.senses[at]) for at in self.other.sentence(self.landed[0]))
        return size <= 3 or self.side.partners[self.line][self.other.line_of[self.landed[0]]] > 1

    @property
    def is_asserted(self) -> bool:
        """Whether the other text states the claim: not “yet to open”, “if it leaks”, “leaking”."""
        if not self.landed or not self.is_backed or not asserts(self.other, self.landed[0]):
            return False
        if self.twin is None:
            return True
        head, cue = self.words[0], self.cue
        ours = set(_lead(self.sheet, head, range(cue.first, cue.stop))[0])
        theirs = _lead(self.other, self.twin)[0]
        noun = head < cue.first or cue.text in ("no", "without")
        if (set(theirs[:2]) - ours) & _CONDITIONAL or (
            not noun and (set(theirs[:1]) - ours) & _SUBORDINATORS
        ):
            return False
        ongoing = [
            word.text.endswith("ing")
            for word in (self.sheet.words[head], self.other.words[self.twin])
        ]
        return ongoing != [False, True] or text_at(self.other.words, self.twin - 1) in AUXILIARIES

    @cached_property
    def is_bare(self) -> bool:
        """Whether the other text plainly makes the claim, under no new word that could turn it."""
        if self.struck_out or not self.is_asserted:
            return self.struck_out
        cue, other, theirs = self.cue, self.other, self.side.other
        ours = _lead(self.sheet, self.words[0], range(cue.first, cue.stop))
        if self.words[0] < cue.first or cue.text in ("no", "without"):
            # A noun's denial may follow it: “evidence is thin on the ground”.
            spare = len(self.words) - len(self.landed) if self.words[0] > cue.first else 0
            return self.twin is not None and len(new_words(theirs, self.target)) <= spare
        if self.twin is None:
            # “Do not include a key” and “have a key”: one subject, one object, and a plain verb.
            stretch = range(self.target.start, self.landed[0])
            subject = self.side.link.get(-1 if ours[1] is None else ours[1], -1) in stretch
            subject |= bool(word_list("subjects") & set(ours[0]) & set(other.texts(stretch)))
            ahead = self.side.other.link[self.landed[0]] > cue.first
            return subject and ahead and not new_words(theirs, stretch)
        small, governor = _lead(other, self.twin)
        if governor is None or not new_words(theirs, range(governor, self.twin)):
            return True
        # A new word before the head is harmless if it is the subject.
        return (
            not word_list("subjects").isdisjoint(small[:1])
            or not AUXILIARIES.isdisjoint(other.texts(range(governor + 1, self.twin)))
            or (ours[1] is not None and ours[1] not in self.side.link)
        )


class Pairing:
    """The firm and restating markers of one kind in both texts, paired as the checks direct."""

    def __init__(self, before: Side, kind: str) -> None:
        ours, theirs = (
            {
                line: [
                    Trace(side, c)
                    for c in side.sheet.cues(line)
                    if c.kind == kind and (c.pole or c.strength != "loose")
                ]
                for line in side.edited()
            }
            for side in (before, before.other)
        )
        self._all = [
            trace for lines in (ours, theirs) for found in lines.values() for trace in found
        ]
        options = [(x, y) for found in ours.values() for x in found for y in _near(x, theirs)]
        options += [(x, y) for found in theirs.values() for y in found for x in _near(y, ours)]
        self._options = list(dict.fromkeys(options))
        # By first word, so that the classes of one word are used up together.
        self._mates: dict[tuple[Side, int], Trace] = {}

    def mate(self, side: Side, cue: Cue) -> Trace | None:
        return self._mates.get((side, cue.first))

    def free(self) -> Iterator[Trace]:
        return (trace for trace in self._all if not self.mate(trace.side, trace.cue))

    def pair(self, test: Callable[[Trace, Trace], float]) -> list[tuple[Trace, Trace]]:
        """Pair the free markers that `test` scores above 0, the best and most alike first."""
        mates, chosen = self._mates, []
        self._options = [
            (x, y)
            for x, y in self._options
            if (x.side, x.cue.first) not in mates and (y.side, y.cue.first) not in mates
        ]
        passing = [(x, y, score) for x, y in self._options if (score := test(x, y))]
        if len(passing) > 1:
            passing.sort(key=lambda found: -found[2] * likeness(found[0], found[1]))
        for x, y, _ in passing:
            if not self.mate(x.side, x.cue) and not self.mate(y.side, y.cue):
                mates[x.side, x.cue.first], mates[y.side, y.cue.first] = y, x
                chosen.append((x, y))
        return chosen


def likeness(x: Trace, y: Trace) -> float:
    return overlap(x.features, y.features)


def may_be_one(x: Trace, y: Trace) -> bool:
    """Whether a marker lost and one gained could be the same, in a clause that was reworded.

    That is far likelier than two changes, unless each claim is plainly there without it.
    """
    bare = [one.is_bare and not one.reached_by(two.cue) for one, two in ((x, y), (y, x))]
    return not all(bare) and (not any(bare) or y.line in x.side.partners[x.line])


def new_words(side: Side, stretch: range) -> list[int]:
    """The words that were not found in the other text, and are not too plain to turn a claim."""
    sheet = side.sheet
    unfound = (
        at for at in stretch if sheet.senses[at] and at not in side.link and at not in sheet.owner
    )
    return [
        at
        for at in unfound
        if sheet.senses[at] not in _neutral() and not is_filler(sheet.words[at].text)
    ]


def asserts(sheet: Sheet, at: int) -> bool:
    """A heading or a question asserts nothing."""
    line = sheet.lines[sheet.line_of[at]]
    return not line.heading and sheet.words[line.stop - 1].text != "?"


@cache
def _neutral() -> frozenset[str]:
    return frozenset(map(sense, word_list("neutral")))


def _near(trace: Trace, theirs: dict[int, list[Trace]]) -> list[Trace]:
    found = [rival for line in trace.side.near(trace.line) for rival in theirs[line]]
    if len(found) > _RIVALS:
        centre = next(iter(trace.landed), found[len(found) // 2].cue.first)
        return sorted(found, key=lambda rival: abs(rival.cue.first - centre))[:_RIVALS]
    return found


def _governed(sheet: Sheet, cue: Cue, clause: range) -> list[int]:
    """The content words of a marker's clause: those after it first, then those before it."""
    ahead, behind = range(cue.stop, clause.stop), range(cue.first - 1, clause.start - 1, -1)
    found = [at for at in (*ahead[:_LONGEST_SCOPE], *behind[:_LONGEST_SCOPE]) if sheet.senses[at]]
    if (
        not found
        and clause.stop in sheet.sentence(cue.first)
        and sheet.words[clause.stop].text == ","
    ):
        found = [at for at in sheet.clause(clause.stop) if sheet.senses[at]]  # “Perhaps, it erred.”
    return [at for at in found if not is_filler(sheet.words[at].text)] or found


def _meant(sheet: Sheet, at: int) -> str:
    """A word, whatever its inflection. Before the first word of a text there is a full stop."""
    return (sheet.senses[at] or sheet.words[at].text) if 0 <= at < len(sheet.words) else "."


def _lead(sheet: Sheet, at: int, skipped: range = range(0)) -> tuple[list[str], int | None]:
    """The small words before a word, apart from auxiliaries, and the content word before them."""
    small: list[str] = []
    for place in range(at - 1, sheet.clause_of[at] - 1, -1):
        word = sheet.words[place].text
        if place in skipped or word in AUXILIARIES or is_filler(word):
            continue
        if sheet.senses[place]:
            return small, place
        small.append(word)
    return small, None
