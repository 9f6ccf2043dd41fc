"""Deal the changed passages out to calls, and choose what else each call is shown."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from copydesk import text
from copydesk.facts.align.passages import Alignment, Blocks, PassagePair
from copydesk.facts.extract.statements import with_captions
from copydesk.models import tagged
from copydesk.models.judge import Unquoted
from copydesk.text import Block, Document, Span

ONE_CALL_WORDS = 1_200
"""Of the original. The rewrite may be half as long again."""

_LONG_BLOCK = 2_500  # characters; a longer block is aligned sentence by sentence
_CELLS = 8  # shown on each side of a changed cell, and from the head of its table
_MARKUP = 60  # characters between two blocks that are shown as they stand
_RESEMBLES = 0.2  # of a sentence's words, for a block elsewhere to be worth showing
_RELATED = 12  # blocks from elsewhere, on each side
_GAP = "[…]"


class Excerpt:
    """The blocks of one text that a call is shown."""

    def __init__(self, side: Blocks, own: set[int], same: set[int], others: set[int]) -> None:
        self.side, self.own = side, own
        self.others = others - own
        """Changed blocks that another call judges."""
        self.shown = sorted(own | same | others)

    def __str__(self) -> str:
        parts = []
        following = 0
        for run in self._runs(self.shown):
            words = self._source(run)
            parts += [_GAP] * (run[0] > following)
            parts.append(tagged("context", words) if run[0] in self.others else words)
            following = run[-1] + 1
        return "\n\n".join(parts + [_GAP] * (following < len(self.side.blocks)))

    def find(self, quote: str, near: Iterable[int] = ()) -> Span:
        """Where a quote stands: in `near`, or the call's own blocks, or anything that it saw."""
        document, spans = self.side.document, self.side.spans
        for indexes in (sorted(near), sorted(self.own), self.shown):
            for run in self._runs(indexes):
                start, end = self.side.blocks[run[0]].start, self.side.blocks[run[-1]].end
                if found := text.find_quote(document.prose[start:end], quote):
                    return document.span(start + found.start, start + found.end)
                start, end = self._opening(run[0]), spans[run[-1]].end + _MARKUP
                if found := text.find_quote(document.source[start:end], quote):
                    return Span(start + found.start, start + found.end)
        raise Unquoted

    def is_elsewhere(self, span: Span) -> bool:
        return self.side.at(span.start + 1) in self.others

    def _runs(self, indexes: Sequence[int]) -> Iterator[list[int]]:
        for _, run in groupby(enumerate(indexes), lambda at: (at[1] - at[0], at[1] in self.others)):
            yield [index for _, index in run]

    def _opening(self, index: int) -> int:
        """Where a block starts, with its bullet, heading mark or opening emphasis."""
        document, start = self.side.document, self.side.spans[index].start
        line = document.line_starts[document.position(start)[0] - 1]
        alone = not index or self.side.spans[index - 1].end <= line
        return line if alone and start - line <= _MARKUP else start

    def _source(self, run: Sequence[int]) -> str:
        """As it was written, so that lists and tables keep their shape, less what is not read."""
        document, spans, blocks = self.side.document, self.side.spans, self.side.blocks
        parts = [self._visible(self._opening(run[0]), spans[run[0]].end)]
        for last, index in pairwise(run):
            gap = self._visible(spans[last].end, spans[index].start)
            if document.format == "docx" and gap.startswith("\n"):
                rows = {(blocks[n].kind, blocks[n].level) for n in (last, index)}
                gap = " | " if rows == {("cell", blocks[index].level)} else "\n\n"
            elif len(gap) > _MARKUP:
                gap = f"{gap[: _MARKUP // 2]}{_GAP}{gap[-_MARKUP // 2 :]}"
            parts += gap, self._visible(*spans[index])
        return "".join(parts).replace("\r\n", "\n").replace("\r", "\n")

    def _visible(self, start: int, end: int) -> str:
        """Source without its comments, which no reader sees and so no judge should."""
        document, parts = self.side.document, []
        low, high = (
            bisect_left(document.marks, at, key=lambda m: m.span.start) for at in (start, end)
        )
        for mark in document.marks[low:high]:
            if mark.kind == "comment":
                parts.append(document.source[start : mark.span.start])
                start = mark.span.end
        return "".join((*parts, document.source[start:end]))


class Portion(NamedTuple):
    """What one call reads."""

    passages: tuple[PassagePair, ...]
    old: Excerpt
    new: Excerpt


def align_for_judge(before: Document, after: Document) -> Alignment:
    return Alignment(*(Blocks(each, list(_pieces(each))) for each in with_captions(before, after)))


def portions(alignment: Alignment) -> Iterator[Portion]:
    """Every changed passage once, so that what moved within a passage stays in one call."""
    held: list[PassagePair] = []
    words = 0.0
    orphans = [list(_orphans(alignment, n)) for n in (0, 1)]
    for whole in alignment.passages:
        for passage in _cut(alignment, whole) if whole.changed else ():
            size = _size(alignment, passage)
            if held and words + size > ONE_CALL_WORDS and not _is_short(alignment):
                yield _portion(alignment, held, orphans)
                held, words = [], 0
            held.append(passage)
            words += size
    if held:
        yield _portion(alignment, held, orphans)


def _is_short(alignment: Alignment) -> bool:
    before, after = alignment.old.document, alignment.new.document
    return max(before.word_count, after.word_count / 1.5) <= 1.1 * ONE_CALL_WORDS


def _pieces(document: Document) -> Iterator[Block]:
    for block in document.blocks:
        if block.end - block.start <= _LONG_BLOCK:
            yield block
            continue
        for start, end in text.sentence_ranges(document.text(block)):
            yield block._replace(start=block.start + start, end=block.start + end)


def _size(alignment: Alignment, passage: PassagePair) -> float:
    old, new = (
        sum(len(text.words(side.document.text(side.blocks[index]))) for index in indexes)
        for side, indexes in ((alignment.old, passage.before), (alignment.new, passage.after))
    )
    return max(old, new / 1.5)


def _cut(alignment: Alignment, passage: PassagePair) -> Iterator[PassagePair]:
    """A passage that is far too long for one call, in equal parts."""
    blocks = max(len(passage.before), len(passage.after))
    parts = max(1, min(int(_size(alignment, passage) / ONE_CALL_WORDS), blocks))
    for part in range(parts):
        before, after, slots = (
            each[part * len(each) // parts : (part + 1) * len(each) // parts]
            for each in (passage.before, passage.after, passage.slots)
        )
        yield PassagePair(before, after, True, slots)


def _portion(
    alignment: Alignment, passages: Sequence[PassagePair], orphans: Sequence[list[int]]
) -> Portion:
    sides, owners = (alignment.old, alignment.new), (alignment.of_old, alignment.of_new)
    own = {i for p in passages for i in p.before}, {j for p in passages for j in p.after}
    same: tuple[set[int], set[int]] = set(), set()
    others: tuple[set[int], set[int]] = set(), set()
    for n, side in enumerate(sides):
        near = side.at(alignment.spans(passages[0])[n].start)
        related = _related(sides[1 - n], own[1 - n], side, own[n], near)
        # A sentence that moved and was wholly reworded is an orphan in each text.
        if not own[1 - n].isdisjoint(orphans[1 - n]):
            at = max(0, bisect_left(orphans[n], near) - _RELATED // 2)
            related += orphans[n][at : at + _RELATED]
        for index in (*_neighbours(side, own[n]), *related):
            if (passage := owners[n][index]).changed:
                others[n].add(index)
            else:  # Shown on both sides, or it would look lost or invented.
                same[0].update(passage.before)
                same[1].update(passage.after)
    old, new = (Excerpt(sides[n], own[n], same[n], others[n]) for n in (0, 1))
    return Portion(tuple(passages), old, new)


def _orphans(alignment: Alignment, n: int) -> Iterator[int]:
    """The blocks of one text that have a sentence of which their passage keeps next to nothing."""
    sides, owners = (alignment.old, alignment.new), (alignment.of_old, alignment.of_new)
    theirs: dict[PassagePair, frozenset[str]] = {}
    for index, sentences in enumerate(sides[n].sentences):
        if (passage := owners[n][index]).changed:
            if passage not in theirs:
                blocks = (passage.after, passage.before)[n]
                theirs[passage] = frozenset().union(*(sides[1 - n].stems[at] for at in blocks))
            shares = (sides[n].share(each, theirs[passage]) for each in sentences if len(each) > 2)
            if min(shares, default=1) < _RESEMBLES:
                yield index


def _neighbours(side: Blocks, own: set[int]) -> set[int]:
    """The blocks beside each, and the heading above it. A cell brings its row and column heads."""
    found: set[int] = set()
    for index in own:
        if side.blocks[index].kind == "cell":
            head = side.openers[index]
            found.update(range(head, head + _CELLS), range(index - _CELLS, index + _CELLS + 1))
        found.update((index - 1, index + 1, side.openers[index]))
    return {index for index in found if 0 <= index < len(side.blocks)}


def _related(
    source: Blocks, own: set[int], target: Blocks, shown: set[int], near: int
) -> list[int]:
    """Blocks elsewhere that match a sentence better than any here: it may have moved there."""
    shares: dict[int, float] = {}
    for index in sorted(own):
        for sentence in source.sentences[index]:
            best = target.best(sentence, near)
            if best is not None and best not in shown:
                share = target.share(sentence, target.stems[best])
                shares[best] = max(share, shares.get(best, 0))
    ranked = sorted(shares, key=lambda index: -shares[index])[:_RELATED]
    return [index for index in ranked if shares[index] >= _RESEMBLES]
