"""How one text became another, word by word, so that places and edits can be carried across."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from rapidfuzz.distance import Indel

from copydesk.text import Edit, Span

_LINE = re.compile(r".*\n|.+")
_TOKEN = re.compile(r"\w+|\s+|.")
_MOST_PAIRS = 10**8
"""Of tokens. Beyond this a passage counts as replaced whole: to align it takes a bit a pair."""


class Changes:
    def __init__(self, before: str, after: str) -> None:
        self.edits = tuple(_by_word(before, after))
        self._ends = [each.span.end for each in self.edits]
        growth = (len(new) - (end - start) for (start, end), new in self.edits)
        self._shifts = list(accumulate(growth, initial=0))

    def carry(self, span: Span) -> Span | None:
        """Where the same words now lie, or None if they were changed."""
        passed = bisect_right(self._ends, span.start)
        if passed < len(self.edits) and self.edits[passed].span.start < span.end:
            return None
        return Span(span.start + self._shifts[passed], span.end + self._shifts[passed])

    def around(self, span: Span) -> Span:
        """What now stands in that place, changed or not."""
        start, end = (self._nearest(at) for at in span)
        return Span(start, max(start, end))

    def _nearest(self, at: int) -> int:
        passed = bisect_right(self._ends, at)
        if passed < len(self.edits):
            at = min(at, self.edits[passed].span.start)
        return at + self._shifts[passed]


def applied(source: str, edits: Sequence[Edit]) -> str:
    """`edits` are in order, and none overlaps another."""
    for (start, end), new in reversed(edits):
        source = source[:start] + new + source[end:]
    return source


def _by_word(before: str, after: str) -> Iterator[Edit]:
    for (start, end), new in _differences(_LINE.findall(before), _LINE.findall(after), 0):
        was, now = _TOKEN.findall(before[start:end]), _TOKEN.findall(new)
        if len(was) * len(now) > _MOST_PAIRS:
            yield Edit(Span(start, end), new)
            continue
        joined: list[Edit] = []
        for edit in _differences(was, now, start):
            # Changed words with only a space between them read as one change.
            if joined and before[joined[-1].span.end : edit.span.start] == " ":
                last = joined.pop()
                words = f"{last.replacement} {edit.replacement}"
                joined.append(Edit(Span(last.span.start, edit.span.end), words))
            else:
                joined.append(edit)
        yield from (_whole_sentence(each, before, end) for each in joined)


def _whole_sentence(edit: Edit, before: str, limit: int) -> Edit:
    """“ Added.” and not “. Added”, which comes to the same but splits a sentence from its stop."""
    (start, end), new = edit
    stop = before[end : min(end + 1, limit)]
    if stop in (".", "!", "?") and start == end and new.startswith(stop):
        return Edit(Span(start + 1, end + 1), new[1:] + stop)
    if stop in (".", "!", "?") and not new and before[start] == stop:
        return Edit(Span(start + 1, end + 1), "")
    return edit


def _differences(old: list[str], new: list[str], base: int) -> Iterator[Edit]:
    starts = list(accumulate(map(len, old), initial=base))
    for same, group in groupby(Indel.opcodes(old, new), lambda step: step.tag == "equal"):
        if not same:
            steps = list(group)
            span = Span(starts[steps[0].src_start], starts[steps[-1].src_end])
            yield Edit(span, "".join(new[steps[0].dest_start : steps[-1].dest_end]))
