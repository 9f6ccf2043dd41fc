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
from copydesk.facts.comparison.findings import Findings, shown
from copydesk.facts.extract.lexicon import is_common, is_filler, sense, word_list
from copydesk.facts.extract.sheet import Sheet

_IMBALANCE = 2
_NOISE = 6  # How much more imbalance is allowed where every other word is reworded.
_SHARE_OF_A_GROUP = 0.1  # A long stretch of rewording drifts by more than a sentence does.
_FEW_IN_COMMON = 0.25
_SHORTEST_CLAIM = 2
_FREE, _ENOUGH_TO_TELL = 0.1, 40  # The share of words reworded, and how many words show it.
_CUT = 1.5
_LONGEST_LABEL = 7
_CONDITIONS = frozenset(
    ("if", "unless", "except", "provided", "providing", "when", "until", "apart")
)


class _Group(NamedTuple):
    old: list[int]
    new: list[int]
    lost: list[int]
    gained: list[int]
    kept: int

    @property
    def traded(self) -> int:
        return min(len(self.lost), len(self.gained))


def check_claims(before: Side, found: Findings) -> None:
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
    # A free rewrite cuts links and flourishes as a matter of course, but has no call to add.
    free = traded > _FREE * size and size > _ENOUGH_TO_TELL
    for group in groups:
        old, new, lost, gained, kept = group
        # The freer the rest of the rewrite is, the less a word or two means here.
        freedom = (traded - group.traded) / max(1, size - group.traded - kept)
        needed = max(_IMBALANCE + _NOISE * freedom, _SHARE_OF_A_GROUP * (kept + group.traded))
        balance = _weight(before, lost) - _weight(after, gained)
        needed *= 1 if not free else _CUT if balance > 0 else 1 / _CUT
        if condition := _condition(before, lost) or _condition(after, gained):
            _report_part(*condition, found)
        elif abs(balance) >= needed or (balance <= -1 and _only_edit(before, group)):
            _report_part(*((before, lost) if balance > 0 else (after, gained)), found)
        elif (
            group.traded > 2
            and not before.sheet.lines[old[0]].heading
            and kept < _FEW_IN_COMMON * (kept + len(lost))
        ):
            was, now = before.sheet.line_span(old[0]), after.sheet.line_span(new[0])
            message = f"{shown(before, was)} may not say the same as {shown(after, now)}."
            found.changed("claim", was, now, message, sure=False)
    for side in (before, after):
        for line in side.edited():
            if not side.partners[line]:
                _report_whole(side, line, _SHORTEST_CLAIM + (free and side.is_before), found)


def _condition(side: Side, strays: list[int]) -> tuple[Side, list[int]] | None:
    """A clause that begins with “if” or “unless”, where the other text has no word of it."""
    sheet, other = side.sheet, side.other.sheet
    for at in strays:
        clause = sheet.clause(at)
        words = [i for i in clause if sheet.senses[i]]
        conditional = not _CONDITIONS.isdisjoint(sheet.texts(clause[:4]))
        if (
            conditional
            and at == words[0]
            and len(words) > 1
            and not any(i in side.link for i in words)
        ):
            theirs = (
                word.text for line in side.near(sheet.line_of[at]) for word in other.words_of(line)
            )
            if _CONDITIONS.isdisjoint(theirs):
                return side, words
    return None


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
        and not _is_label(sheet, at)
    ]
    # Initials stand for three words at least, of which one may have been found elsewhere.
    excused = {at for line in lines for at in _abbreviated(side, line)} if len(strays) > 1 else ()
    return [at for at in strays if at not in excused]


def _is_label(sheet: Sheet, at: int) -> bool:
    """Whether a word is in the few that head a paragraph or an item: “**Faster rollbacks.** We”."""
    document, sentence = sheet.document, sheet.sentence(at)
    end = next((i for i in sentence[:_LONGEST_LABEL] if sheet.words[i].text in (":", ".")), -1)
    if at > end:
        return False
    block = document.blocks[document.block_at(sheet.words[at].start)]
    if block.start != sheet.words[sentence.start].start or block.end == sheet.words[end].end:
        return False
    start = sheet.span(sentence.start, end).start
    return sheet.words[end].text == ":" or document.source.endswith(
        ("**", "__", "<strong>", "<b>"), 0, start
    )


def _weight(side: Side, strays: list[int]) -> float:
    """A light verb such as “make” or “take” comes and goes with the grammar."""
    return sum(0.5 if side.sheet.senses[at] in _senses("light") else 1 for at in strays)


@cache
def _senses(name: str) -> frozenset[str]:
    return frozenset(map(sense, word_list(name)))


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
    spelt: set[int] = set()
    for at in range(first, stop) if short else ():
        if sheet.words[at].text[0] in initial and sheet.senses[at] and at not in side.link:
            run = [i for i in range(at, min(stop, at + 9)) if sheet.words[i].sense][:5]
            letters = "".join(sheet.words[i].text[0] for i in run)
            for size in range(3, len(run) + 1):
                if letters[:size] in short:
                    spelt.update(run[:size])
    return spelt


def _report_part(side: Side, strays: list[int], found: Findings) -> None:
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
    if len(run) > 1 and all(sheet.senses[at] in _senses("vague") for at in strays):
        return
    line = sheet.line_span(sheet.line_of[run[0]])
    if len(run) > 1:
        span = sheet.span(run[0], run[-1] + 1)
        what = f"The detail {shown(side, span)}"
    else:
        span, what = line, f"Some of {shown(side, line)}"
    found.unmatched("claim", side, span, what, sure=False)


def _report_whole(side: Side, line: int, least: int, found: Findings) -> None:
    sheet = side.sheet
    first, stop, heading, _ = sheet.lines[line]
    strays = [at for at in _strays(side, [line]) if sheet.senses[at] not in _senses("vague")]
    if heading or sheet.words[stop - 1].text == "?" or len(strays) < least:
        return
    flourish = sheet.words[stop - 1].text == "!" or not sheet.padding.isdisjoint(range(first, stop))
    if flourish and not any(item.firm for item in sheet.items[line]):
        return
    # A sentence that only repeats words from elsewhere is a summary, or was folded into another.
    if sum(sheet.senses[at] not in side.other.sheet.meanings for at in strays) * 2 > len(strays):
        span = sheet.line_span(line)
        what = f"The claim {shown(side, span)}"
        found.unmatched("claim", side, span, what, sure=False)
