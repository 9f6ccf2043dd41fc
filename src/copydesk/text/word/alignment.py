"""Which words differ between two versions of a passage, as a person would mark them."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, Postfix, Prefix

BREAK = "\n"


class Difference(NamedTuple):
    """Ranges of tokens. Between two differences, the tokens are the same on both sides."""

    old_start: int
    old_end: int
    new_start: int
    new_end: int


def differences(
    old: Sequence[str], new: Sequence[str], pins: Sequence[tuple[int, int]], firm: Collection[int]
) -> list[Difference]:
    """`pins` are pairs that must match. `firm` old tokens are not retyped just for neatness."""
    found: list[Difference] = []
    a = b = 0
    for pin_a, pin_b in (*pins, (len(old), len(new))):
        merged: list[Difference] = []
        for step in Indel.opcodes(old[a:pin_a], new[b:pin_b]):
            if step.tag != "equal":
                each = Difference(
                    a + step.src_start, a + step.src_end, b + step.dest_start, b + step.dest_end
                )
                _merge(merged, each)
        merged = _without_chance_matches(merged, old, firm)
        floor = a
        for index, each in enumerate(merged, 1):
            ceiling = merged[index].old_start if index < len(merged) else pin_a
            each = _after_firm(each, old, new, ceiling, firm)
            wide = _widened(each, old, new, range(floor, ceiling), firm)
            found += _by_paragraph(wide, old, new)
            floor = wide.old_end
        a, b = pin_a + 1, pin_b + 1
    return found


def _merge(found: list[Difference], each: Difference) -> None:
    if found and found[-1].old_end == each.old_start:
        last = found.pop()
        each = each._replace(old_start=last.old_start, new_start=last.new_start)
    found.append(each)


def _without_chance_matches(
    found: list[Difference], old: Sequence[str], firm: Collection[int]
) -> list[Difference]:
    """A lone space, or a “the” between two long changes, would chop one change into confetti."""

    def size(each: Difference) -> int:
        return max(each.old_end - each.old_start, each.new_end - each.new_start)

    kept: list[Difference] = []
    for each in found:
        while kept:
            between = range(kept[-1].old_end, each.old_start)
            words = sum(old[at][:1].isalnum() for at in between)
            short = words <= 2 and 4 * words**2 < min(size(kept[-1]), size(each))
            if not short or any(at in firm for at in between):
                break
            last = kept.pop()
            each = each._replace(old_start=last.old_start, new_start=last.new_start)
        kept.append(each)
    return kept


def _after_firm(
    each: Difference, old: Sequence[str], new: Sequence[str], ceiling: int, firm: Collection[int]
) -> Difference:
    """A sentence added after “vans.[1]” ends in a full stop too. The mark keeps to the first."""
    a, a_end, b, _ = each
    if a == a_end < ceiling and a in firm and old[a] == new[b] and not old[a].isspace():
        return Difference(*(at + 1 for at in each))
    return each


def _widened(
    each: Difference, old: Sequence[str], new: Sequence[str], room: range, firm: Collection[int]
) -> Difference:
    """Take in a shared first word or last full stop, so that whole paragraphs come and go."""
    a, a_end, b, b_end = each
    if BREAK not in old[a:a_end] and BREAK not in new[b:b_end]:
        return each
    whole = all(not side or side[-1] == BREAK for side in (old[a:a_end], new[b:b_end]))
    if whole and (a == 0 or old[a - 1] == BREAK):
        return each
    for at in range(a_end, min(a_end + 3, room.stop)):
        if at in firm or old[at][:1].isalnum():
            break
        if old[at] == BREAK:
            return Difference(a, at + 1, b, b_end + at + 1 - a_end)
    for at in range(a, max(a - 5, room.start - 1), -1):
        if at == 0 or old[at - 1] == BREAK:
            return Difference(at, a_end, b - (a - at), b_end)
        if at - 1 in firm:
            break
    return each


def _by_paragraph(each: Difference, old: Sequence[str], new: Sequence[str]) -> Iterator[Difference]:
    """Paragraph marks on both sides of a difference are kept, first with first."""
    a, a_end, b, b_end = each
    while BREAK in old[a:a_end] and BREAK in new[b:b_end]:
        mark_a, mark_b = old.index(BREAK, a), new.index(BREAK, b)
        yield from _trimmed(Difference(a, mark_a, b, mark_b), old, new)
        a, b = mark_a + 1, mark_b + 1
    yield from _trimmed(Difference(a, a_end, b, b_end), old, new)


def _trimmed(each: Difference, old: Sequence[str], new: Sequence[str]) -> Iterator[Difference]:
    a, a_end, b, b_end = each
    tail = Postfix.similarity(old[a:a_end], new[b:b_end])
    a_end, b_end = a_end - tail, b_end - tail
    head = Prefix.similarity(old[a:a_end], new[b:b_end])
    if a + head < a_end or b + head < b_end:
        yield Difference(a + head, a_end, b + head, b_end)
