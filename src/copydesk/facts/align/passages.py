"""Align a text and its rewrite into passages that say the same thing, in linear time."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from math import log
from typing import NamedTuple

from rapidfuzz.distance import Indel

from copydesk import text
from copydesk.facts.changes import Change
from copydesk.text import Block, Document, Span

_Link = tuple[int, int]

_SEEN = ("code", "math", "url", "link", "citation", "template")
_STEM = 5  # letters; enough to tell words apart, and few enough to lose most endings
_PLACES = 12  # looked at for each word, which is what keeps the time linear
_WINDOW = 2_000  # blocks matched by a diff at one time
# The share of a block's or a sentence's words, weighted by rarity, that shows where it went.
_ANYWHERE, _NEARBY, _SENTENCE = 0.4, 0.1, 0.3
_LEAST_WORDS = 3


class PassagePair(NamedTuple):
    """Blocks of the original, and those that the rewrite put for them. One side may be empty."""

    before: tuple[int, ...]
    after: tuple[int, ...]
    changed: bool
    """False for one block on each side, in the same order, with the same words, code and links.
    Its markup may still differ."""
    slots: tuple[int, ...]
    """For each of `after`, the original's block that it goes in front of. Putting the blocks of
    every changed passage in their slots, and removing its `before`, gives the rewrite."""


class Blocks:
    """One text's blocks, indexed by their words."""

    def __init__(self, document: Document, blocks: Sequence[Block]) -> None:
        self.document, self.blocks = document, blocks
        self.spans = [document.span_of(block) for block in blocks]
        self._ends = [span.end for span in self.spans]
        self.sentences = [
            [_stems(each) for each in text.split_sentences(document.text(block))]
            for block in blocks
        ]
        self.stems = [frozenset().union(*sentences) for sentences in self.sentences]
        self._places: dict[str, list[int]] = defaultdict(list)
        for index, stems in enumerate(self.stems):
            for stem in stems:
                self._places[stem].append(index)
        counts = Counter(stem for block in self.sentences for each in block for stem in each)
        self._counts, self._total = counts, sum(map(len, self.sentences))

    @cached_property
    def openers(self) -> list[int]:
        """For each block, the heading above it, or itself; for a cell, its table's first."""
        found: list[int] = []
        heading = None
        for index, block in enumerate(self.blocks):
            heading = index if block.kind == "heading" else heading
            if block.kind != "cell":
                found.append(index if heading is None else heading)
            else:
                found.append(
                    found[-1] if index and self.blocks[index - 1].kind == "cell" else index
                )
        return found

    def is_heading(self, index: int) -> bool:
        return self.blocks[index].kind == "heading"

    def at(self, offset: int) -> int:
        """The block that holds a source offset, or else the next, or else the last."""
        return min(bisect_left(self._ends, offset), len(self._ends) - 1)

    def under(self, span: Span) -> range:
        """The blocks that a span of source touches."""
        if not self.blocks:
            return range(0)
        return range(self.at(span.start + 1), self.at(max(span.end, span.start + 1)) + 1)

    def keys(self) -> list[Hashable]:
        """What must be equal for a block to be unchanged."""
        held: dict[int, list[str]] = defaultdict(list)
        for kind, span, value in self.document.marks if self.blocks else ():
            if kind in _SEEN and span.overlaps(self.spans[index := self.at(span.start + 1)]):
                held[index].append(value or self.document.quote(span))
        return [(self.document.text(b), *held[index]) for index, b in enumerate(self.blocks)]

    def share(self, stems: frozenset[str], held: frozenset[str]) -> float:
        """How much of `stems` is in `held`. A word that is rare in this text counts for more."""
        # Sorted, since a sum in a set's order could round differently from run to run.
        weights = [(self._weight(stem), stem in held) for stem in sorted(stems)]
        return sum(w for w, found in weights if found) / (sum(w for w, _ in weights) or 1)

    def best(self, stems: frozenset[str], near: int, among: range | None = None) -> int | None:
        """The block that holds most of `stems`; of two that are equal, the nearer."""
        scores: dict[int, float] = defaultdict(float)
        for stem in sorted(stems):
            places, weight = self._places.get(stem, []), self._weight(stem)
            first = max(0, min(bisect_left(places, near) - _PLACES // 2, len(places) - _PLACES))
            for index in places[first : first + _PLACES]:
                if among is None or index in among:
                    scores[index] += weight
        return max(scores, key=lambda index: (scores[index], -abs(index - near)), default=None)

    def _weight(self, stem: str) -> float:
        return log((self._total + 2) / max(1, self._counts[stem]))


class Alignment:
    """Every block of both texts, each in exactly one of `passages`, in reading order."""

    def __init__(self, old: Blocks, new: Blocks) -> None:
        self.old, self.new = old, new
        keys = old.keys(), new.keys()
        same = _unchanged(*keys)
        found = _links(old, new, same, keys)
        links = [(i, j) for i, j in found if old.is_heading(i) == new.is_heading(j)]
        chain = _chain(same, links, len(old.blocks), len(new.blocks))
        links += _leftovers(chain, links, old, new)
        # A reworded heading often echoes its paragraph, yet it stands for the old heading.
        olds, news = {i for i, _ in links}, {j for _, j in links}
        links += [
            (i, j)
            for i, j in found
            if (old.is_heading(i) and i not in olds) or (new.is_heading(j) and j not in news)
        ]
        self.passages = _grouped(same, links, chain, len(old.blocks), len(new.blocks))
        self.of_old = {index: each for each in self.passages for index in each.before}
        self.of_new = {index: each for each in self.passages for index in each.after}
        self._slots = sorted(slot for each in self.passages for slot in each.slots)

    def at(self, before: Span | None, after: Span | None) -> PassagePair | None:
        """The passage at a place in the original or, if that is empty, in the rewrite."""
        if before and self.of_old and (before.end > before.start or not (after and self.of_new)):
            return self.of_old[self.old.at(before.start + 1)]
        return self.of_new[self.new.at(after.start + 1)] if after and self.of_new else None

    def of(self, change: Change) -> PassagePair | None:
        """The passage that a change was made in. None only if neither text has any prose."""
        return self.at(None if change.effect == "added" else change.before, change.after)

    def spans(self, passage: PassagePair) -> tuple[Span, Span]:
        """Where a passage is in each source. A side that lacks it has an empty span."""
        if not passage.after:
            following = bisect_right(self._slots, passage.before[0])
            return _whole(self.old, passage.before), _gap(self.new, following)
        old = (
            _whole(self.old, passage.before) if passage.before else _gap(self.old, passage.slots[0])
        )
        return old, _whole(self.new, passage.after)


def align_passages(before: Document, after: Document) -> Alignment:
    """Group the `blocks` of two documents, which need not have the same format.

    Paragraphs that were merged, split or moved, or that traded sentences, form one passage.
    """
    return Alignment(Blocks(before, before.blocks), Blocks(after, after.blocks))


def _stems(sentence: str) -> frozenset[str]:
    """Short words are left out: “if you do not” is in every other paragraph."""
    words = text.words(text.fold(sentence))
    return frozenset(w[:_STEM] for w in words if len(w) > 3 or not (w.isascii() and w.isalpha()))


def _whole(side: Blocks, indexes: Sequence[int]) -> Span:
    return Span(side.spans[indexes[0]].start, side.spans[indexes[-1]].end)


def _gap(side: Blocks, index: int) -> Span:
    at = side.spans[index].start if index < len(side.spans) else len(side.document.source)
    return Span(at, at)


def _rising(links: Iterable[_Link]) -> list[_Link]:
    """The longest run of links that rises on both sides."""
    tails: list[int] = []
    last: list[_Link] = []
    previous: dict[_Link, _Link | None] = {}
    for link in sorted(set(links), key=lambda link: (link[0], -link[1])):
        length = bisect_left(tails, link[1])
        previous[link] = last[length - 1] if length else None
        tails[length : length + 1], last[length : length + 1] = [link[1]], [link]
    run, step = [], last[-1] if last else None
    while step:
        run.append(step)
        step = previous[step]
    return run[::-1]


def _gaps(chain: Sequence[_Link], olds: int, news: int) -> Iterator[tuple[range, range]]:
    for (i, j), (next_i, next_j) in pairwise([(-1, -1), *chain, (olds, news)]):
        yield range(i + 1, next_i), range(j + 1, next_j)


def _unchanged(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[_Link]:
    """Equal blocks in the same order: first those that stand once, then repeated ones between."""
    counts, places = Counter([*old, *new]), {key: j for j, key in enumerate(new)}
    same = _rising((i, places[k]) for i, k in enumerate(old) if counts[k] == 2 and k in places)
    numbers = {key: number for number, key in enumerate(counts)}
    for olds, news in list(_gaps(same, len(old), len(new))):
        for at in range(0, min(len(olds), len(news)), _WINDOW):
            left, right = olds[at : at + _WINDOW], news[at : at + _WINDOW]
            steps = Indel.opcodes([numbers[old[i]] for i in left], [numbers[new[j]] for j in right])
            for i, j, size in steps.as_matching_blocks():
                same += zip(left[i : i + size], right[j : j + size], strict=True)
    return sorted(same)


def _links(
    old: Blocks,
    new: Blocks,
    same: Sequence[_Link],
    keys: tuple[Sequence[Hashable], Sequence[Hashable]],
) -> list[_Link]:
    """Where each changed block went, and where each came from. Clear cases guide the rest."""
    olds, news = len(old.blocks), len(new.blocks)
    waiting: dict[Hashable, list[int]] = defaultdict(list)
    for j in sorted(set(range(news)) - {j for _, j in same}, reverse=True):
        waiting[keys[1][j]].append(j)
    unsettled = sorted(set(range(olds)) - {i for i, _ in same})
    moved = [(i, waiting[keys[0][i]].pop()) for i in unsettled if waiting[keys[0][i]]]
    settled = [*same, *moved]

    def both_ways(guide: Sequence[_Link], nearby: bool) -> list[_Link]:
        forth = _followed(old, new, guide, settled, nearby)
        back = _followed(new, old, _flipped(guide), _flipped(settled), nearby)
        return [*forth, *_flipped(back)]

    clear = both_ways(same, nearby=False)
    return [*moved, *both_ways(_chain(same, clear, olds, news), nearby=True)]


def _flipped(links: Iterable[_Link]) -> list[_Link]:
    return [(j, i) for i, j in links]


def _followed(
    source: Blocks, target: Blocks, guide: Sequence[_Link], settled: Sequence[_Link], nearby: bool
) -> Iterator[_Link]:
    """With `nearby`, less will do between the guide's links, and sentences are followed too."""
    done, taken = {i for i, _ in settled}, {j for _, j in settled}
    posts = [(-1, -1), *guide, (len(source.blocks), len(target.blocks))]
    for i, stems in enumerate(source.stems):
        if i in done:
            continue
        low, high = posts[bisect_left(posts, (i,)) - 1], posts[bisect_left(posts, (i + 1,))]
        near = low[1] + round((i - low[0]) * (high[1] - low[1]) / (high[0] - low[0]))
        tries = [(None, _ANYWHERE), (range(low[1], high[1] + 1), _NEARBY)][: 1 + nearby]
        home: frozenset[str] = frozenset()
        for among, least in tries:
            j = target.best(stems, near, among)
            if j is None or j in taken or (among is None and len(stems) <= _LEAST_WORDS):
                continue
            alike = source.is_heading(i) == target.is_heading(j)
            if alike and target.share(stems, target.stems[j]) >= least:
                home = target.stems[j]
                yield i, j
                break
        for sentence in source.sentences[i] if nearby else ():
            rest = sentence - home
            if len(rest) < _LEAST_WORDS or (j := target.best(sentence, near)) is None or j in taken:
                continue
            found = rest & target.stems[j]
            if len(found) >= _LEAST_WORDS and target.share(sentence, found) >= _SENTENCE:
                yield i, j


def _chain(same: Sequence[_Link], links: Iterable[_Link], olds: int, news: int) -> list[_Link]:
    """The unchanged blocks, with as many links as keep to their order."""
    posts = [(-1, -1), *same, (olds, news)]
    inside = []
    for i, j in links:
        after = bisect_left(posts, (i,))
        if posts[after - 1][1] < j < posts[after][1]:
            inside.append((i, j))
    return sorted([*same, *_rising(inside)])


def _leftovers(
    chain: Sequence[_Link], links: Sequence[_Link], old: Blocks, new: Blocks
) -> Iterator[_Link]:
    """Blocks that share no words but stand in the same place were put for one another."""
    linked = {i for i, _ in links}, {j for _, j in links}
    for olds, news in _gaps(chain, len(old.blocks), len(new.blocks)):
        for heading in (True, False):
            left, right = (
                [n for n in gap if n not in done and side.is_heading(n) == heading]
                for gap, done, side in ((olds, linked[0], old), (news, linked[1], new))
            )
            most = max(len(left), len(right)) if left and right else 0
            yield from (
                (left[n * len(left) // most], right[n * len(right) // most]) for n in range(most)
            )


def _grouped(
    same: Sequence[_Link], links: Sequence[_Link], chain: Sequence[_Link], olds: int, news: int
) -> tuple[PassagePair, ...]:
    """The connected groups of links. The rewrite's blocks are numbered after the original's."""
    leader = list(range(olds + news))

    def find(node: int) -> int:
        while leader[node] != node:
            leader[node] = leader[leader[node]]
            node = leader[node]
        return node

    for i, j in (*same, *links):
        first, second = sorted((find(i), find(olds + j)))
        leader[second] = first
    partner, unchanged = dict(_flipped(chain)), {i for i, _ in same}
    slots, following = [], 0
    for j in range(news):
        slots.append(partner.get(j, following))
        following = slots[-1] + (j in partner)
    passages = []
    for root, group in groupby(sorted(range(olds + news), key=find), key=find):
        nodes = list(group)
        before, after = tuple(n for n in nodes if n < olds), [n - olds for n in nodes if n >= olds]
        places = tuple(slots[j] for j in after)
        passages.append(PassagePair(before, tuple(after), root not in unchanged, places))
    return tuple(sorted(passages, key=lambda p: ((p.before or p.slots)[0], bool(p.before))))
