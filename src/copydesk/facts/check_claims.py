"""Content that one text has and the other seems to lack. Words cannot prove it: it is a doubt.

Rewording trades words about one for one. So within each group of matching sentences, what
counts is the difference between the words lost and the words gained.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.lexicon import is_common, is_filler, sense, word_list
from copydesk.facts.ledger import Ledger, shown

_IMBALANCE = 2
_NOISE = 6  # How much more imbalance is allowed where every other word is reworded.
_SHARE_OF_A_GROUP = 0.1  # A long stretch of rewording drifts by more than a sentence does.
_FEW_IN_COMMON = 0.25
_SHORTEST_CLAIM = 2


class _Group(NamedTuple):
    old: list[int]
    new: list[int]
    lost: list[int]
    gained: list[int]
    kept: int

    @property
    def traded(self) -> int:
        return min(len(self.lost), len(self.gained))


def check_claims(before: Side, ledger: Ledger) -> None:
    after = before.other
    groups = [
        _Group(
            old,
            new,
            _strays(before, old),
            _strays(after, new),
            sum(before.partners[n].total() for n in old),
        )
        for old, new in _groups(before)
    ]
    traded, size = sum(g.traded for g in groups), sum(g.traded + g.kept for g in groups)
    for group in groups:
        old, new, lost, gained, kept = group
        # The freer the rest of the rewrite is, the less a word or two means here.
        freedom = (traded - group.traded) / max(1, size - group.traded - kept)
        needed = max(_IMBALANCE + _NOISE * freedom, _SHARE_OF_A_GROUP * (kept + group.traded))
        balance = _weight(before, lost) - _weight(after, gained)
        if abs(balance) >= needed or (balance <= -1 and _only_edit(before, group)):
            _report_part(*((before, lost) if balance > 0 else (after, gained)), ledger)
        elif group.traded > 2 and kept < _FEW_IN_COMMON * (kept + len(lost)):
            was, now = before.sheet.line_span(old[0]), after.sheet.line_span(new[0])
            message = f"{shown(before, was)} may not say the same as {shown(after, now)}."
            ledger.changed("claim", was, now, message, sure=False)
    for side in (before, after):
        for line in side.edited():
            if not side.partners[line]:
                _report_whole(side, line, ledger)


def _groups(before: Side) -> Iterator[tuple[list[int], list[int]]]:
    """Sentences joined by the words that passed between them."""
    seen: set[int] = set()
    for start in before.edited():
        if start in seen or not before.partners[start]:
            continue
        old, new = [start], set[int]()
        seen.add(start)
        for line in old:  # It grows as the group is explored.
            for partner in before.partners[line].keys() - new:
                new.add(partner)
                fresh = before.other.partners[partner].keys() - seen
                seen |= fresh
                old += fresh
        yield sorted(old), sorted(new)


def _strays(side: Side, lines: list[int]) -> list[int]:
    """The words of substance that were not found again."""
    sheet, senses, link = side.sheet, side.sheet.senses, side.link
    strays = [
        at
        for line in lines
        for at in range(sheet.lines[line].first, sheet.lines[line].stop)
        if senses[at]
        and at not in link
        and not is_filler(sheet.words[at].text)
        and at not in side.excused
        and at not in sheet.padding
    ]
    # Initials stand for three words at least, of which one may have been found elsewhere.
    excused = {at for line in lines for at in _abbreviated(side, line)} if len(strays) > 1 else ()
    return [at for at in strays if at not in excused]


def _weight(side: Side, strays: list[int]) -> float:
    """A light verb such as “make” or “take” comes and goes with the grammar."""
    return sum(0.5 if side.sheet.senses[at] in _light() else 1 for at in strays)


@cache
def _light() -> frozenset[str]:
    return frozenset(map(sense, word_list("light")))


def _only_edit(before: Side, group: _Group) -> bool:
    """Whether words were put into sentences that are otherwise as they were."""
    old, new = (
        Counter(
            word.text for line in lines for word in side.sheet.words_of(line) if word.text.isalpha()
        )
        for side, lines in ((before, group.old), (before.other, group.new))
    )
    return old <= new and len(group.old) == len(group.new)


def _abbreviated(side: Side, line: int) -> set[int]:
    """The words that the other text gives by their initials."""
    sheet, other = side.sheet, side.other.sheet
    first, stop, *_ = sheet.lines[line]
    names = (
        item for place in side.near(line) for item in other.items[place] if item.kind == "name"
    )
    short = {key for name in names for key in name.keys if 2 < len(key) < 6 and not is_common(key)}
    initial = {key[0] for key in short}
    found: set[int] = set()
    for at in range(first, stop) if short else ():
        if sheet.words[at].text[0] in initial and sheet.senses[at] and at not in side.link:
            run = [i for i in range(at, min(stop, at + 9)) if sheet.words[i].sense][:5]
            letters = "".join(sheet.words[i].text[0] for i in run)
            for size in range(3, len(run) + 1):
                if letters[:size] in short:
                    found.update(run[:size])
    return found


def _report_part(side: Side, strays: list[int], ledger: Ledger) -> None:
    """Point at the longest run of stray words."""
    sheet = side.sheet
    runs = [[strays[0]]]
    for at in strays[1:]:
        previous = runs[-1][-1]
        broken = sheet.line_of[at] != sheet.line_of[previous]
        if broken or any(between in side.link for between in range(previous, at)):
            runs.append([])
        runs[-1].append(at)
    run = max(runs, key=len)
    line = sheet.line_span(sheet.line_of[run[0]])
    if len(run) > 1:
        span = sheet.span(run[0], run[-1] + 1)
        what = f"The detail {shown(side, span)}"
    else:
        span, what = line, f"Some of {shown(side, line)}"
    ledger.unmatched("claim", side, span, side.counterpart(run[0]), what, sure=False)


def _report_whole(side: Side, line: int, ledger: Ledger) -> None:
    sheet = side.sheet
    first, stop, heading, _ = sheet.lines[line]
    strays = _strays(side, [line])
    if heading or sheet.words[stop - 1].text == "?" or len(strays) < _SHORTEST_CLAIM:
        return
    flourish = sheet.words[stop - 1].text == "!" or not sheet.padding.isdisjoint(range(first, stop))
    if flourish and not any(item.firm for item in sheet.items[line]):
        return
    # A sentence that only repeats words from elsewhere is a summary, or was folded into another.
    if sum(sheet.senses[at] not in side.other.sheet.meanings for at in strays) * 2 >= len(strays):
        span = sheet.line_span(line)
        what = f"The claim {shown(side, span)}"
        ledger.unmatched("claim", side, span, side.counterpart(first), what, sure=False)
