"""An author's own habits, which are not tells in that author's drafts."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import TYPE_CHECKING

from copydesk.lint.engine import Match, RuleSet
from copydesk.lint.habits import MEASURES, Reading, measured
from copydesk.lint.passage import Passage
from copydesk.lint.rules import Rule
from copydesk.store import plain_key
from copydesk.text.document import Document

if TYPE_CHECKING:
    from copydesk.voice.idiolect import Idiolect

# The critic accepts a marker's rate up to this share of its target, so lint must too.
_TOLERANCE = 1.3
# A trademark is used at least this often in 1,000 words, and in half the samples or more.
_TRADEMARK_RATE = 1.0

_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|ies|es|ly|[esy])\b")

_Usage = tuple[Rule, str]


def _usage(match: Match) -> _Usage:
    """A word is native in all its forms; a shape of sentence, in any words."""
    return match.rule, "" if match.rule.structural else _ENDING.sub("", match.phrase)


class Native:
    """What the rules find in an author's samples."""

    def __init__(self, rules: RuleSet, samples: Sequence[Document]) -> None:
        counts: Counter[_Usage] = Counter()
        spread: Counter[_Usage] = Counter()
        self._strengths = dict.fromkeys(MEASURES, 0.0)
        passages = [Passage(sample) for sample in samples]
        words = max(1, sum(passage.words for passage in passages))
        for passage in passages:
            used = [_usage(m) for m in rules.matches(passage) if m.rule.level != "error"]
            counts.update(used)
            spread.update(set(used))
            for name, reading in measured(passage).items():
                self._strengths[name] += reading.strength * passage.words / words
        # Once is an accident.
        self._rates = {usage: 1000 * n / words for usage, n in counts.items() if n >= 2}
        self._trademarks = {
            usage
            for usage, rate in self._rates.items()
            if rate >= max(_TRADEMARK_RATE, usage[0].min_rate) and 2 * spread[usage] >= len(samples)
        }

    def excuses(self, matches: Sequence[Match], words: int) -> Iterator[int]:
        """The indexes of every use of a trademark, and of lesser habits up to twice their rate."""
        used: Counter[_Usage] = Counter()
        for index, match in enumerate(matches):
            if (usage := _usage(match)) in self._rates:
                used[usage] += 1
                allowed = math.ceil(2 * self._rates[usage] * words / 1000)
                if usage in self._trademarks or used[usage] <= allowed:
                    yield index

    def discount(self, readings: Mapping[str, Reading]) -> dict[str, Reading]:
        """Measures, counting only what goes beyond the author's own level."""
        return {
            name: reading._replace(strength=max(0.0, reading.strength - self._strengths[name]))
            for name, reading in readings.items()
        }


def asked_for(idiolect: Idiolect, matches: Sequence[Match], passage: Passage) -> Iterator[int]:
    """The indexes of the matches that an idiolect's markers ask for, each up to its target."""
    for marker in idiolect.markers:
        if not marker.target or marker.pattern is None:
            continue
        ranges = marker.ranges(passage.document)
        name = plain_key(marker.id)
        rules = {rule for rule in {m.rule for m in matches} if name in map(plain_key, rule.markers)}
        wanted = [
            index
            for index, match in enumerate(matches)
            # The marker must be most of a match: one for articles does not excuse “a testament”.
            # Any part will do for a rule that names it, but “X, not Y” is no “not just X but Y”.
            if match.rule.level != "error"
            and _covered(match, ranges) > (0 if match.rule in rules else 0.5)
        ]
        # One use can match several rules, so uses are counted by where they start.
        allowed = math.ceil(_TOLERANCE * marker.target * passage.words / 1000)
        starts = set(sorted({matches[index].start for index in wanted})[:allowed])
        yield from (index for index in wanted if matches[index].start in starts)


def _covered(match: Match, ranges: Sequence[tuple[int, int]]) -> float:
    """The share of the match that the first range to reach it covers."""
    at = bisect_right(ranges, match.start, key=itemgetter(1))
    if at == len(ranges):
        return 0.0
    start, end = ranges[at]
    return (min(end, match.end) - max(start, match.start)) / max(1, match.end - match.start)
