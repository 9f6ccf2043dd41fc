"""Follow each “not”, “may” and “rose” into the other text, by the words that it governs.

Counting markers would refuse a rewrite that cuts filler, and miss one that moves to another claim.
No list holds every word that can deny or hedge (“lay off the salt”), so a loss is proved only
where the other text makes the same claim with no new word in a position to turn it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property

from copydesk.facts.align.context import overlap, surroundings
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.lexicon import is_filler
from copydesk.facts.extract.markers import Cue
from copydesk.text.english import AUXILIARIES, PERSONAL_SUBJECTS, PREPOSITIONS, word_set

_VERB_AHEAD = AUXILIARIES | PERSONAL_SUBJECTS | word_set("'s there who which")
_UNASSERTING = PREPOSITIONS | word_set("whether if how what unless")
_OF_A_NOUN = word_set("no without none nothing nobody nowhere")
_LONGEST_SCOPE = _RIVALS = 16


class Trace:
    """A marker, and where the words that it governs are in the other text."""

    def __init__(self, side: Side, cue: Cue) -> None:
        self.side, self.cue, self.sheet, self.other = side, cue, side.sheet, side.other.sheet
        self.line, self.clause = self.sheet.line_of[cue.first], self.sheet.clause(cue.stop - 1)
        self.words = self._governed()
        self.landed = [side.link[at] for at in self.words if at in side.link]
        self.twin = side.link.get(self.words[0]) if self.words else None
        """Where its head is: the first word that it governs."""
        self.target = self.other.clause(self.landed[0]) if self.landed else range(0)
        """The clause that should hold the marker."""

    def _governed(self) -> list[int]:
        """The content words of its clause: those after it first, then those before it."""
        sheet, cue, clause = self.sheet, self.cue, self.clause
        ahead, behind = range(cue.stop, clause.stop), range(cue.first - 1, clause.start - 1, -1)
        found = sheet.content([*ahead[:_LONGEST_SCOPE], *behind[:_LONGEST_SCOPE]])
        if not found and sheet.text(clause.stop) == ",":
            found = sheet.content(sheet.clause(clause.stop))  # “Perhaps, it erred.”
        return [at for at in found if not is_filler(sheet.words[at].text)] or found

    def likeness(self, rival: Trace) -> float:
        ours, theirs = (surroundings(t.sheet, t.cue.first, t.cue.stop) for t in (self, rival))
        return overlap(ours, theirs) + (rival.words[:1] == [self.twin])

    def beside(self, rival: Trace) -> bool:
        """Whether a marker of the other text governs some of the same words."""
        return (
            any(at in rival.clause for at in self.landed[:3])
            or any(at in self.clause for at in rival.landed[:3])
            or self.side.same_place(self.cue.first, rival.cue.first)
        )

    def rivals(self) -> list[Cue]:
        """The markers of its kind in the other text's sentence."""
        sentence = self.other.sentence(self.landed[0]) if self.landed else range(0)
        return self.other.cues_in(sentence, self.cue.kind)

    def stands_in(self, rival: Cue) -> bool:
        """Whether one of its rivals is new, in its clause or in one that is all new."""
        aside = self.side.other.link.keys().isdisjoint(self.other.clause(rival.first))
        return (aside or rival.first in self.target) and self.is_new(rival)

    def reached_by(self, rival: Cue) -> bool:
        """Whether one of its rivals also covers these words: “may rise or fall”."""
        if rival.first in self.target:
            return not self.struck_out
        lead = self.other.texts(range(self.target.start, self.landed[0]))
        listed = lead in ([","], ["and"], [",", "and"]) or not {"or", "nor"}.isdisjoint(lead)
        return rival.first < self.target.start and listed

    def is_new(self, cue: Cue) -> bool:
        """A word of the other text that stood beside this marker all along does not replace it."""
        if (origin := self.side.other.link.get(cue.first, -1)) in self.sheet.lines[self.line].words:
            return self.cue.first <= origin < self.cue.stop
        ours, theirs = self.sheet.cues(self.line), self.other.cues(self.other.line_of[cue.first])
        return sum(c.text == cue.text for c in theirs) > sum(c.text == cue.text for c in ours)

    @property
    def is_found(self) -> bool:
        """Whether it is in a statement, and a good part of its clause is in the other text."""
        found = self.twin is not None or 3 * len(self.landed) >= max(1, len(self.words))
        return self.sheet.asserts(self.line) and (found or self.struck_out)

    @cached_property
    def struck_out(self) -> bool:
        """Whether the words on either side of the marker now stand next to each other."""
        sheet, other, cue = self.sheet, self.other, self.cue
        if not self.landed:
            line = sheet.sentence(cue.first)
            rest = [sheet.text(at) for at in line if not cue.first <= at < cue.stop]
            return any(other.texts(other.lines[n].words) == rest for n in self.side.near(self.line))
        around = sheet.meant(cue.first - 1), sheet.meant(cue.stop)
        places = range(self.target.start, self.landed[0] + 1)
        found = any((other.meant(at - 1), other.meant(at)) == around for at in places)
        return found and self.twin is not None and self.is_backed

    @property
    def is_backed(self) -> bool:
        """Whether the other text's statement shares more than one word, or has little else."""
        line = self.other.line_of[self.landed[0]]
        size = len(self.other.content(self.other.lines[line].words))
        return self.other.asserts(line) and (size <= 3 or self.side.partners[self.line][line] > 1)

    @property
    def is_only_edit(self) -> bool:
        """Whether neither sentence has a word of substance that the other lacks."""
        ours, theirs = self.sheet.sentence(self.cue.first), self.other.sentence(self.landed[0])
        added = self.side.other.new_words(theirs) and not self.side.other.says_more
        return not (added or self.side.new_words(ours))

    @cached_property
    def is_bare(self) -> bool:
        """Whether the other text plainly makes the claim, under no new word that could turn it."""
        if self.struck_out or not self.landed or not self.is_backed:
            return self.struck_out
        theirs, other, head = self.side.other, self.other, self.words[0]
        if self.twin is None:
            # “The kits do not include a key”, “the kits have a key”: no verb could hold a denial.
            verb = [at for at in range(self.target.start, self.landed[0]) if at not in theirs.link]
            has = not {"has", "have", "had"}.isdisjoint(map(other.text, verb))
            return has and not other.content(verb) and theirs.link[self.landed[0]] > head
        if head < self.cue.first or self.cue.text in _OF_A_NOUN:
            # A noun's denial may follow it: “evidence is thin on the ground”.
            return not theirs.new_words(self.target)
        if other.text(self.twin).endswith("ing") and not self.sheet.text(head).endswith("ing"):
            return False  # “Leaking” is not asserted, and nor is “yet to leak” or “if it leaks”.
        ours = self.sheet.texts(range(self.clause.start, head))
        for at in range(self.twin - 1, self.target.start - 1, -1):
            word = other.text(at)
            if (word in _UNASSERTING and word not in ours) or theirs.new_words([at]):
                return False
            if word in _VERB_AHEAD or other.senses[at]:
                break
        return other.text(self.target.start) not in ("if", "unless") or "if" in ours


class Pairing:
    """The firm and restating markers of one kind in both texts, paired as the checks direct."""

    def __init__(self, before: Side, kind: str) -> None:
        ours, theirs = _traces(before, kind), _traces(before.other, kind)
        old, new = ([trace for found in lines for trace in found] for lines in (ours, theirs))
        self._all = old + new
        self._options = list(
            dict.fromkeys(
                [(x, y) for x in old for y in _near(x, theirs)]
                + [(x, y) for y in new for x in _near(y, ours)]
            )
        )
        # By first word, so that the classes of one word are used up together.
        self._paired: set[tuple[Side, int]] = set()

    def is_free(self, side: Side, cue: Cue) -> bool:
        return (side, cue.first) not in self._paired

    def free(self) -> Iterator[Trace]:
        return (trace for trace in self._all if self.is_free(trace.side, trace.cue))

    def pair(self, test: Callable[[Trace, Trace], float]) -> list[tuple[Trace, Trace]]:
        """Pair the free markers that `test` scores above 0, the best and most alike first."""

        def are_free(x: Trace, y: Trace) -> bool:
            return self.is_free(x.side, x.cue) and self.is_free(y.side, y.cue)

        self._options = [pair for pair in self._options if are_free(*pair)]
        scores = {pair: fit for pair in self._options if (fit := test(*pair))}
        # Where a marker stands matters only if it has a choice of mates.
        choices = Counter((trace.side, trace.cue.first) for pair in scores for trace in pair)
        for x, y in scores:
            if choices[x.side, x.cue.first] + choices[y.side, y.cue.first] > 2:
                scores[x, y] *= x.likeness(y)
        chosen = []
        for x, y in sorted(scores, key=scores.__getitem__, reverse=True):
            if are_free(x, y):
                self._paired.update(((x.side, x.cue.first), (y.side, y.cue.first)))
                chosen.append((x, y))
        return chosen


def may_be_one(x: Trace, y: Trace) -> bool:
    """Whether a marker lost and one gained could be the same, in a clause that was reworded.

    That is far likelier than two changes, unless each claim is plainly there without it.
    """
    together = y.line in x.side.partners[x.line]
    return not (x.struck_out and y.struck_out) if together else not (x.is_bare or y.is_bare)


def _traces(side: Side, kind: str) -> list[list[Trace]]:
    return [
        [] if line in side.unchanged else [Trace(side, cue) for cue in _traceable(side, line, kind)]
        for line in range(len(side.sheet.lines))
    ]


def _traceable(side: Side, line: int, kind: str) -> list[Cue]:
    """A direction, or a word that only restates a limit, matters only beside its like."""
    cues = [
        c for c in side.sheet.cues(line) if c.kind == kind and (c.pole or c.strength != "loose")
    ]
    if not any(map(_needs_its_like, cues)):
        return cues
    lines = set(side.near(line)) - side.other.unchanged
    groups = {c.group for at in lines for c in side.other.sheet.cues(at) if c.pole or c.firm}
    return [cue for cue in cues if cue.group in groups or not _needs_its_like(cue)]


def _needs_its_like(cue: Cue) -> bool:
    return bool(cue.pole) or (cue.group in ("excepted", "prompt") and not cue.firm)


def _near(trace: Trace, theirs: list[list[Trace]]) -> list[Trace]:
    found = [rival for line in trace.side.near(trace.line) for rival in theirs[line]]
    if len(found) > _RIVALS:
        found.sort(key=lambda rival: abs(rival.cue.first - trace.target.start))
    return found[:_RIVALS]
