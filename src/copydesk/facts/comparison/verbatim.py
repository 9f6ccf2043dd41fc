"""What must survive letter for letter: locks, code, links, citations and quotations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ahocorasick_rs import AhoCorasick

from copydesk.facts.align.items import Matching
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, shown
from copydesk.facts.comparison.swaps import check_swaps
from copydesk.facts.extract.items import mark_key
from copydesk.facts.extract.sheet import Item, Sheet
from copydesk.text import Span
from copydesk.text.english import word_set
from copydesk.text.tokeniser import fold, words

_KINDS: tuple[Kind, ...] = ("code", "link", "citation")
_SAYING = word_set("say tell call write read put describ add ask answer")
_SHORTEST_SPEECH = 4


class _Quotation(NamedTuple):
    span: Span
    at: int
    text: str
    """Its words, folded, with a space at each end."""


def check_verbatim(before: Side, found: Findings) -> None:
    _check_locks(before, found)
    for kind in _KINDS:
        _check_marks(Matching(before, (kind,), lambda x, y: x.keys == y.keys), kind, found)
    _check_quotations(before, found)


def _check_locks(before: Side, found: Findings) -> None:
    old, new = (_protected(side) for side in (before, before.other))
    for kind in ("lock", "code"):
        lost = _left_over(old[kind], new[kind])
        added = _left_over(new[kind], old[kind])
        for was, now in zip(lost, added, strict=False):
            message = f"{shown(before, was)} became {shown(before.other, now)}. Restore it exactly."
            found.changed(kind, was, now, message, sure=True)
        for side, spans in ((before, lost[len(added) :]), (before.other, added[len(lost) :])):
            for span in spans:
                what = f"The {'locked text' if kind == 'lock' else 'block'} {shown(side, span)}"
                found.unmatched(kind, side, span, what, sure=True)


def _protected(side: Side) -> dict[str, list[tuple[str, Span]]]:
    """Locks, and the code that belongs to no sentence."""
    document = side.sheet.document
    marks = (
        mark
        for mark in document.marks
        if mark.kind == "front-matter"
        or (mark.kind in ("code", "math", "image") and not side.sheet.words)
    )
    return {
        "lock": [("\n".join(document.quote(lock).splitlines()), lock) for lock in document.locks],
        "code": [
            (mark_key(m._replace(value=m.value or document.quote(m.span))), m.span) for m in marks
        ],
    }


def _left_over(own: Sequence[tuple[str, Span]], other: Sequence[tuple[str, Span]]) -> list[Span]:
    stock = Counter(text for text, _ in other)
    spans = []
    for text, span in own:
        stock[text] -= 1
        if stock[text] < 0:
            spans.append(span)
    return spans


def _check_marks(matching: Matching, kind: Kind, found: Findings) -> None:
    before, after = matching.before, matching.after
    check_swaps(matching, kind, found)

    def replacement(x: Item, y: Item) -> float:
        likeness = matching.likeness(x, y) + 2 * (_wording(before, x) == _wording(after, y) != "")
        absent = _is_absent(before, x) + _is_absent(after, y)
        return (1 + likeness) * (likeness >= (2, 1, 0)[absent])

    for x, y in matching.pair(replacement):
        before.excuse(x)
        after.excuse(y)
        old, new = _named(before, x), _named(after, y)
        found.changed(
            kind, x.span, y.span, f"The {kind} {old} became {new}. Restore it exactly.", sure=True
        )
    for side in (before, after):
        free = matching.free(side)
        # Code that gained or lost its backticks is still there.
        bare = _found(
            [min(item.keys)[1:] for item in free], side.other.sheet.document.prose, whole=True
        )
        for item in free:
            absent = _is_absent(side, item) and not (kind == "code" and min(item.keys)[1:] in bare)
            if absent or (kind == "citation" and _count(side, item) > _count(side.other, item)):
                what = f"The {kind} {_named(side, item)}"
                found.unmatched(kind, side, item.span, what, sure=absent)


def _count(side: Side, item: Item) -> int:
    return len(side.sheet.mentions(min(item.keys)))


def _is_absent(side: Side, item: Item) -> bool:
    return not _count(side.other, item)


def _wording(side: Side, item: Item) -> str:
    """The words of a link."""
    seen = side.sheet.words[item.first : item.stop] if item.kind == "link" else []
    return " ".join(word.text for word in seen if word.text != "¤")


def _named(side: Side, item: Item) -> str:
    return f"to {min(item.keys)[1:]}" if item.kind == "link" else shown(side, item.span)


def _found(needles: Sequence[str], haystack: str, *, whole: bool = False) -> set[str]:
    """Which of the needles occur, in one pass. With `whole`, not as part of a longer word."""
    patterns = sorted({needle for needle in needles if needle})
    if not patterns:
        return set()
    hits = AhoCorasick(patterns).find_matches_as_indexes(haystack, overlapping=True)
    return {
        patterns[index]
        for index, start, end in hits
        if not (
            whole and (haystack[start - 1 : start].isalnum() or haystack[end : end + 1].isalnum())
        )
    }


def _spaced(text: str) -> str:
    return f" {' '.join(words(fold(text)))} "


def _quotations(sheet: Sheet) -> Iterator[_Quotation]:
    document = sheet.document
    for start, end in document.quotations:
        if (text := _spaced(document.prose[start:end])).strip():
            yield _Quotation(document.span(start, end), sheet.covering(start, end)[0], text)


def _strays(side: Side) -> list[_Quotation]:
    """The quotations whose words the other text lacks. One may be split around “she said”."""
    own, other = list(_quotations(side.sheet)), list(_quotations(side.other.sheet))
    quoted = {quotation.text for quotation in other}
    if own := [quotation for quotation in own if quotation.text not in quoted]:
        joined = "".join(quotation.text[:-1] for quotation in other)
        document = side.other.sheet.document
        prose = "".join(_spaced(document.text(block))[:-1] for block in document.blocks)
        haystack = f"{joined} \n{prose} "
        seen = _found([quotation.text for quotation in own], haystack)
        return [quotation for quotation in own if quotation.text not in seen]
    return []


def _check_quotations(before: Side, found: Findings) -> None:
    after = before.other
    added: dict[int, list[_Quotation]] = {}
    for quotation in _strays(after):
        added.setdefault(after.sheet.line_of[quotation.at], []).append(quotation)
    for old in _strays(before):
        rivals = [
            new for line in before.near(before.sheet.line_of[old.at]) for new in added.get(line, ())
        ]
        if not rivals:
            _report_stray(before, old, found)
            continue
        new = max(rivals, key=lambda new: len(set(new.text.split()) & set(old.text.split())))
        added[after.sheet.line_of[new.at]].remove(new)
        message = (
            f"The quotation {shown(before, old.span)} became {shown(after, new.span)}. "
            "Restore it word for word."
        )
        found.changed("quotation", old.span, new.span, message, sure=True)
    for new in (new for strays in added.values() for new in strays):
        _report_stray(after, new, found)


def _report_stray(side: Side, quotation: _Quotation, found: Findings) -> None:
    """A word or two in marks may be irony or a label, unless someone is said to have said it."""
    sheet = side.sheet
    line = sheet.sentence(quotation.at)
    attributed = _SAYING.intersection(
        sheet.senses[line.start : line.stop]
    ) and "so" not in sheet.texts(line)
    sure = bool(attributed) or len(quotation.text.split()) >= _SHORTEST_SPEECH
    what = f"The quotation {shown(side, quotation.span)}"
    found.unmatched("quotation", side, quotation.span, what, sure=sure)
