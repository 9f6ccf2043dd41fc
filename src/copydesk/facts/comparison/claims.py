"""Content that one text has and the other seems to lack. Words cannot prove it: it is a doubt.

Rewording trades words about one for one. So what counts is the difference between the words that
a sentence lost and those that its counterparts gained. In a close edit that is enough. A free
rewrite drifts by more, and there several signs are weighed.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import log1p

from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings, shown
from copydesk.facts.extract.lexicon import is_common, is_filler, senses_in

_IMBALANCE = 2
_FEW_IN_COMMON = 0.25
_FREE, _ENOUGH_TO_TELL = 0.05, 40  # The share of words reworded, and how many words show it.
# Rounded from a logistic regression on claims planted in free rewrites: scripts/claim_weights.py.
_WEIGHTS = {"fresh": 1.5, "rare": 1.0, "balance": 1.5, "alone": 1.8, "condition": 1.1}
_WEIGHTS |= {"freedom": -4.1, "cut": -1.4, "edge": -1.1, "flourish": -1.3, "filler": -0.3}
_ENOUGH = 3.2


class Sentence:
    """A sentence, and its words of substance that were not found again."""

    def __init__(self, side: Side, line: int) -> None:
        sheet = self.sheet = side.sheet
        self.side, self.line, self.words = side, line, sheet.lines[line].words
        self.kept = side.partners[line].total()
        unfound = [at for at in sheet.content(self.words) if at not in side.link]
        label = sheet.label(line) if unfound else ()
        self.strays = [
            at
            for at in unfound
            if not (at in side.excused or is_filler(sheet.words[at].text) or at in label)
            if at not in sheet.padding
        ]
        # A light verb such as “make” or “take” comes and goes with the grammar.
        self.lost = sum(0.5 if sheet.senses[at] in senses_in("light") else 1 for at in self.strays)
        self.gained = 0.0
        """Its share of the strays of its counterparts."""

    @cached_property
    def run(self) -> list[int]:
        """Its longest unbroken run of strays."""
        runs = [self.strays[:1]]
        for at in self.strays[1:]:
            if self.kept > 1 and not self.side.link.keys().isdisjoint(range(runs[-1][-1], at)):
                runs.append([])
            runs[-1].append(at)
        return max(runs, key=len)

    def fresh(self) -> int:
        """How many words say something that the other text has nowhere, as a summary's do not."""
        senses = [self.sheet.senses[at] for at in self.run]
        known, vague = self.side.other.sheet.meanings, senses_in("vague")
        return sum(each not in known and each not in vague for each in senses)

    @property
    def has_a_tell(self) -> bool:
        return not self.sheet.padding.isdisjoint(self.words)

    def signs(self, freedom: float) -> dict[str, float]:
        sheet, clause, lines = self.sheet, self.sheet.clause(self.run[-1]), len(self.sheet.lines)
        filler = (
            is_filler(sheet.text(at)) or sheet.senses[at] in senses_in("vague")
            for at in sheet.content(self.words)
        )
        return {
            "fresh": log1p(self.fresh()),
            "rare": log1p(sum(not is_common(sheet.text(at)) for at in self.run)),
            "balance": log1p(self.lost) - log1p(self.gained),
            "alone": self.kept <= 1 or self.side.link.keys().isdisjoint(clause),
            "condition": not {"if", "unless", "except", "provided"}.isdisjoint(sheet.texts(clause)),
            "freedom": freedom,
            "cut": self.side.is_before,
            "edge": lines > 5 and not 3 <= self.line < lines - 2,
            "flourish": sheet.text(self.words[-1]) in "!:" or self.has_a_tell,
            "filler": min(3, sum(filler)),
        }

    def score(self, freedom: float) -> float:
        if self.kept > 1 and len(self.run) < 2:
            return 0
        return sum(_WEIGHTS[name] * sign for name, sign in self.signs(freedom).items())

    def stands_out(self) -> bool:
        """For a close edit."""
        if not self.kept:
            return self.fresh() >= max(_IMBALANCE, len(self.run) / 2) and not self.has_a_tell
        vague = senses_in("vague").issuperset(self.sheet.senses[at] for at in self.strays)
        if vague and len(self.run) > 1:
            return False
        if self.lost - self.gained >= _IMBALANCE:
            return True
        if self.side.is_before:
            few = self.kept < _FEW_IN_COMMON * (self.kept + self.lost)
            return few and min(self.lost, self.gained) > 2
        # One word is enough, if it was put into a sentence that is otherwise as it was.
        other, own = self.side.other.sheet, set(self.sheet.texts(self.words))
        lines = (other.texts(other.lines[line].words) for line in self.side.partners[self.line])
        missing = [word for words in lines for word in words if word.isalpha() and word not in own]
        return self.lost >= 1 and not missing


def check_claims(before: Side, found: Findings) -> None:
    for each, freedom in candidates(before):
        if each.score(freedom) > _ENOUGH if freedom else each.stands_out():
            side, run, part = each.side, each.run, each.kept > 1 and len(each.run) > 1
            span = side.sheet.span(run[0], run[-1] + 1) if part else side.sheet.line_span(each.line)
            what = "The detail" if part else "Some of" if each.kept else "The claim"
            found.unmatched("claim", side, span, f"{what} {shown(side, span)}", sure=False)


def candidates(before: Side) -> Iterator[tuple[Sentence, float]]:
    """Each statement with strays, and the share of words reworded: 0 if the edit is a close one."""
    old, new = (
        [Sentence(side, line) for line in range(len(side.partners))]
        for side in (before, before.other)
    )
    for ours, theirs in ((old, new), (new, old)):
        for each in ours:
            partners = each.side.partners[each.line].items()
            each.gained = sum(
                theirs[n].lost * count / theirs[n].kept for n, count in partners if count
            )
    traded = sum(min(each.lost, each.gained) for each in old)
    size = traded + len(before.link)
    freedom = traded / size if size > _ENOUGH_TO_TELL and traded > _FREE * size else 0
    return ((each, freedom) for each in old + new if each.strays and each.sheet.asserts(each.line))
