"""Find each sentence again in the rewrite, after splitting, merging and reordering.

Pairs of sentences are ranked by the rare words that they share, and in that order each pair
claims the words that are still free. A word is claimed once, so a summary that repeats a
sentence is left over and is not mistaken for its rewrite. Only a bounded number of pairs is
tried for each sentence, which keeps the cost linear.
"""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from copydesk.facts.extract.lexicon import is_filler, senses_in, stem
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text import Span

_POSTINGS = 10  # How many sentences are tried for one word: those nearest the expected place.
_CANDIDATES = 6
_NEIGHBOURHOOD = 3
_CHOICES = 36  # A word that is repeated more than this allows is paired in order.


class Side:
    """One text, and how it maps onto the other."""

    other: Side

    def __init__(self, sheet: Sheet, *, is_before: bool) -> None:
        self.sheet, self.is_before = sheet, is_before
        self.link: dict[int, int] = {}
        """The other text's word for each content word that was found there."""
        self.partners: list[Counter[int]] = [Counter() for _ in sheet.lines]
        """For each sentence, how many of its words went to which of the other's sentences."""
        self.expected: list[int] = []
        """Where each sentence would be in the other text, going by the sentences around it."""
        self.excused: set[int] = set()
        """Words that a check found in another form, such as a name that became a pronoun."""
        self.says_more = False
        """Whether it may hold more than the other text, as quotes do."""
        self._near: list[tuple[int, ...] | None] = [None] * len(sheet.lines)

    @cached_property
    def unchanged(self) -> set[int]:
        """The sentences that the other text has word for word."""
        one, two = self.sheet, self.other.sheet
        return {
            line
            for line, partners in enumerate(self.partners)
            for mate in partners
            if one.texts(one.lines[line].words) == two.texts(two.lines[mate].words)
        }

    def near(self, line: int) -> tuple[int, ...]:
        """The other's sentences that may hold some of this: partners, and strays beside them."""
        if (near := self._near[line]) is None:
            other, partners = self.other, self.partners[line]
            found = set(partners)
            for centre in partners or self.expected[line : line + 1]:
                for beside in range(max(0, centre - 1), min(centre + 2, len(other.partners))):
                    if not partners or sum(other.partners[beside].values()) < 2:
                        found.add(beside)
            near = self._near[line] = tuple(sorted(found))
        return near

    def near_words(self, line: int) -> list[int]:
        """The other text's words in the sentences that are `near` this one."""
        return [at for place in self.near(line) for at in self.other.sheet.lines[place].words]

    def same_place(self, ours: int, theirs: int) -> bool:
        """Whether the same words lead up to two places, back to one with content, or by three."""
        for step in range(1, min(4, ours + 1, theirs + 1)):
            if ours - step in self.link:
                return self.link[ours - step] == theirs - step
            if self.sheet.words[ours - step].text != self.other.sheet.words[theirs - step].text:
                return False
        return min(ours, theirs) >= 3

    def excuse(self, item: Item) -> None:
        self.excused.update(item.words)

    def new_words(self, places: Iterable[int]) -> list[int]:
        """Those that the other text lacks here, and that are not too plain to turn a claim."""
        sheet, neutral = self.sheet, senses_in("neutral")
        return [
            at
            for at in sheet.content(places)
            if at not in self.link and at not in sheet.owner
            if sheet.senses[at] not in neutral and not is_filler(sheet.text(at))
        ]

    def counterpart(self, span: Span) -> Span:
        """The other text's sentence for some of this one, or an empty span in its place."""
        sheet, other = self.sheet, self.other.sheet
        if not sheet.lines or not other.lines:
            return Span(0, 0)
        at, _ = sheet.covering(*sheet.document.prose_range(span))
        line = sheet.line_of[at]
        votes = Counter(
            other.line_of[self.link[i]] for i in sheet.clause(at)[:30] if i in self.link
        )
        if found := votes or self.partners[line]:
            return other.line_span(found.most_common(1)[0][0])
        if line and (earlier := self.partners[line - 1]):
            place = other.line_span(max(earlier)).end
        else:
            place = other.line_span(self.expected[line]).start
        return Span(place, place)


def align(before: Sheet, after: Sheet) -> Side:
    """The original, mapped onto the rewrite. Its `other` is the rewrite, mapped back."""
    left, right = Side(before, is_before=True), Side(after, is_before=False)
    left.other, right.other = right, left
    if before.lines and after.lines:
        _Aligner(left, right).run()
    return left


def _nearest(places: list[int], centre: int, count: int) -> list[int]:
    start = max(0, min(bisect_left(places, centre) - count // 2, len(places) - count))
    return places[start : start + count]


def _free_places(side: Side, line: int, senses: set[str]) -> dict[str, list[int]]:
    first, stop, _, _ = side.sheet.lines[line]
    places: dict[str, list[int]] = {}
    for at, sense in enumerate(side.sheet.senses[first:stop], first):
        if sense in senses and at not in side.link:
            places.setdefault(sense, []).append(at)
    return places


class _Aligner:
    def __init__(self, left: Side, right: Side) -> None:
        self.left, self.right = left, right
        self.bags = [
            [Counter(filter(None, sheet.senses[line.first : line.stop])) for line in sheet.lines]
            for sheet in (left.sheet, right.sheet)
        ]
        """How many words of each sense a sentence has. A word leaves when it is claimed."""
        counts = Counter(sense for bags in self.bags for bag in bags for sense in bag)
        total = sum(map(len, self.bags))
        # A figure may be the very thing that moved, so it must not lead the search.
        self.weight = {s: math.log(2 + total / n) / (1 + (s[0] == "#")) for s, n in counts.items()}
        self.mass = [[sum(self.weight[s] for s in bag) for bag in bags] for bags in self.bags]

    def run(self) -> None:
        pairs = list(self._candidates())
        # Sure pairs come first, and say where to look for the rest.
        for _, a, b in sorted((pair for pair in pairs if pair[0] >= 0.45), reverse=True):
            if not self.left.partners[a] and not self.right.partners[b]:
                self._claim(a, b, least=3)
        self._expect()
        ranked = []
        old, new = self.bags
        for a, b in self._pairs_to_try(pairs):
            if free := old[a].keys() & new[b].keys():
                distance = min(abs(self.left.expected[a] - b), abs(self.right.expected[b] - a))
                if len(free) >= (least := 1 if distance <= 1 else 2):
                    ranked.append((self._rank(a, b, distance), a, b, least))
        for _, a, b, least in sorted(ranked, reverse=True):
            self._claim(a, b, least)
        self._expect()

    def _candidates(self) -> Iterator[tuple[float, int, int]]:
        postings = defaultdict(list)
        for b, bag in enumerate(self.bags[1]):
            for sense in bag:
                postings[sense].append(b)
        centre, step = 0.0, len(self.bags[1]) / len(self.bags[0])
        for a, bag in enumerate(self.bags[0]):
            centre += step
            shared: dict[int, float] = defaultdict(float)
            for sense in bag:
                places, weight = postings.get(sense, []), self.weight[sense]
                for b in (
                    places if len(places) <= _POSTINGS else _nearest(places, int(centre), _POSTINGS)
                ):
                    shared[b] += weight
            # Of equally good sentences the nearest wins.
            least = max(shared.values(), default=0) / 4
            ranked = [(-mass, abs(b - centre), b) for b, mass in shared.items() if mass > least]
            scored = [
                (self._cosine(a, b, -mass) - 0.02 * distance / (1 + distance), a, b)
                for mass, distance, b in sorted(ranked)[:_CANDIDATES]
            ]
            yield from scored
            if scored and (best := max(scored))[0] >= 0.45:
                centre = best[2]

    def _cosine(self, a: int, b: int, shared: float) -> float:
        return shared / math.sqrt(self.mass[0][a] * self.mass[1][b]) if shared else 0.0

    def _expect(self) -> None:
        for side in (self.left, self.right):
            count, last = len(side.partners), len(side.other.partners) - 1
            anchors = [(-1, -1)]
            anchors += (
                (line, found.most_common(1)[0][0])
                for line, found in enumerate(side.partners)
                if found.total() > 1
            )
            anchors.append((count, last + 1))
            side.expected = []
            for (line, place), (next_line, next_place) in pairwise(anchors):
                gap = next_line - line
                in_order = 0 <= next_place - place <= 3 * gap + 2
                slope = (next_place - place) / gap if in_order else 1
                side.expected += (
                    max(0, min(last, round(place + slope * step))) for step in range(line < 0, gap)
                )

    def _pairs_to_try(self, alike: list[tuple[float, int, int]]) -> Iterator[tuple[int, int]]:
        """Sentences that share rare words, and those near where either is expected."""
        last = len(self.right.expected)
        places = [list(range(max(0, b - 2), min(b + 3, last))) for b in self.left.expected]
        for _, a, b in alike:
            places[a].append(b)
        for b, a in enumerate(self.right.expected):
            for found in places[max(0, a - 2) : a + 3]:
                found.append(b)
        return ((a, b) for a, found in enumerate(places) for b in set(found))

    def _rank(self, a: int, b: int, distance: int) -> float:
        ours, theirs = (
            set(filter(None, sheet.senses[sheet.lines[line].first : sheet.lines[line].stop]))
            for sheet, line in ((self.left.sheet, a), (self.right.sheet, b))
        )
        shared = math.fsum(self.weight[sense] for sense in ours & theirs)
        closeness = 0.4 + 0.6 / (1 + distance / _NEIGHBOURHOOD) ** 2
        alike = self.left.sheet.lines[a].heading == self.right.sheet.lines[b].heading
        return math.sqrt(shared) * self._cosine(a, b, shared) * closeness * (1 if alike else 0.3)

    def _claim(self, a: int, b: int, least: int) -> None:
        """Link the free words that two sentences share, if there are enough to be no accident."""
        left, right, old, new = self.left, self.right, self.bags[0][a], self.bags[1][b]
        senses = old.keys() & new.keys()
        if len(senses) < least:
            return
        lone_figure = len(senses) == 1 and min(senses)[0] == "#"
        if lone_figure and self.mass[0][a] > self.weight[min(senses)]:
            return
        ours, theirs = _free_places(left, a, senses), _free_places(right, b, senses)
        count = 0
        for sense in senses:
            options = [(i, j) for i in ours[sense] for j in theirs[sense]]
            if len(options) > _CHOICES:
                options = list(zip(ours[sense], theirs[sense], strict=False))
            elif len(options) > 1:
                options.sort(key=lambda option: -self._company(*option))
            for i, j in options:
                if i not in left.link and j not in right.link:
                    left.link[i], right.link[j] = j, i
                    count += 1
            if surplus := old.pop(sense) - new.pop(sense):
                (old if surplus > 0 else new)[sense] = abs(surplus)
        left.partners[a][b] += count
        right.partners[b][a] += count

    def _company(self, i: int, j: int) -> int:
        """How alike two uses of a sense are, in their words and their surroundings."""
        one, two = self.left.sheet, self.right.sheet
        score = 3 * (stem(one.text(i)) == stem(two.text(j)))
        for reach in (1, 3, 6):
            ours = set(map(one.meant, range(i - reach, i + reach + 1)))
            score += len(ours.intersection(map(two.meant, range(j - reach, j + reach + 1))))
        return score
