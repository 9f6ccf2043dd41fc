"""Divide a rewrite into proposals that can each be taken alone, and put any of them in the draft.

Both texts are cut into units: a paragraph, heading or list item with its markup, a whole table,
or a stretch with no prose. Units are matched by what they say. A proposal replaces whole units,
so whatever is taken, no markup is left half open.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel

from copydesk import facts, text
from copydesk.text import Document, Edit, Span

Proposal = tuple[Edit, ...]
"""One changed passage. It has several edits if it moves text. An empty replacement removes whole
units and an empty span adds some: `splice` sees to the line ends around them."""

_LINE_ENDS = re.compile(r"(?:[ \t]*(?:\r\n?|\n))+")
_HTML_BLOCK = re.compile(r"(?=<(?:p|h[1-6]|[uo]l|table|div|section)\b)|(?<=</p>)", re.I)


class Unit(NamedTuple):
    span: Span
    blocks: range


class Spliced(NamedTuple):
    source: str
    spans: dict[Edit, Span]
    """Where each edit's replacement stands in `source`."""


def units_of(document: Document) -> list[Unit]:
    source, blocks = document.source, document.blocks
    spans = [document.span_of(block) for block in blocks]
    starts = [span.start for span in spans]
    whole = _merged([*text.protected_spans(document), *spans, *_tables_and_notes(document, spans)])
    breaks = [*_LINE_ENDS.finditer(source)]
    breaks += _HTML_BLOCK.finditer(source) if document.format == "html" else ()
    cuts = {0, len(source)}
    for found in breaks:
        at = found.end()
        inside = bisect_right(whole, at, key=lambda span: span.end)
        if inside < len(whole) and whole[inside].start < at:
            continue
        # A single line end divides only where a block opens, so a heading keeps its underline.
        opens = bisect_left(starts, at)
        on_this_line = opens < len(starts) and not _LINE_ENDS.search(source, at, starts[opens])
        if _lines(found[0]) != 1 or on_this_line or document.format in ("html", "latex"):
            cuts.add(at)
    units = []
    for start, end in pairwise(sorted(cuts)):
        if kept := source[start:end].rstrip():
            blank = _LINE_ENDS.match(kept)
            span = Span(start + (blank.end() if blank else 0), start + len(kept))
            units.append(Unit(span, range(bisect_left(starts, start), bisect_left(starts, end))))
    return units


def whole_units(document: Document, span: Span) -> Span:
    """`span`, widened to the units that it touches."""
    reach = Span(span.start, max(span.end, span.start + 1))
    touched = [unit.span for unit in units_of(document) if unit.span.overlaps(reach)]
    return Span(touched[0].start, touched[-1].end) if touched else span


def proposals_from(draft: Document, rewrite: Document) -> list[Proposal]:
    """What `rewrite`, which is in the draft's format, changes. In reading order."""
    old, new = _Side(draft), _Side(rewrite)
    groups = _Groups()
    for number, pair in enumerate(facts.align_passages(draft, rewrite).passages):
        for side, indexes in ((old, pair.before), (new, pair.after)):
            for index in indexes:
                groups.join(number, (side, side.unit_of[index]))
    keys = [
        [
            groups.of((side, n)) if unit.blocks else side.plain(n)
            for n, unit in enumerate(side.units)
        ]
        for side in (old, new)
    ]
    hunks: list[_Hunk] = []
    i = j = 0
    for key, olds, news in _steps(*keys):
        if olds and news and old.plain(i) == new.plain(j):
            new.texts[j] = old.texts[i]
        # Markup alone belongs with nothing else, unless it stands beside more that has changed.
        if isinstance(key, str):
            beside = hunks and hunks[-1].loose and olds != news
            key = hunks[-1].key if beside else object()
        loose = olds != news and not (old.units[i] if olds else new.units[j]).blocks
        last = hunks[-1] if hunks else None
        # A list and a paragraph are spaced differently, so one cannot be mixed into the other.
        # Nor can two additions at one place be told apart.
        spaced_otherwise = old.is_set_apart(i) != new.is_set_apart(j)
        bound = spaced_otherwise or (last and last.old == last.old_end and not olds)
        # A rule goes with the text that it set off.
        bound = bound or (last and last.new == last.new_end and not news and (loose or last.loose))
        if last and (bound or groups.of(last.key) == groups.of(key)):
            groups.join(last.key, key)
            hunks[-1] = last._replace(old_end=i + olds, new_end=j + news, loose=loose)
        else:
            hunks.append(_Hunk(key, i, i + olds, j, j + news, loose))
        i, j = i + olds, j + news
    found: dict[Hashable, list[Edit]] = {}
    for hunk in hunks:
        span, after = old.span(hunk.old, hunk.old_end), new.joined(hunk.new, hunk.new_end)
        if draft.quote(span) != after:
            found.setdefault(groups.of(hunk.key), []).append(Edit(span, after))
    return [tuple(edits) for edits in found.values()]


def splice(draft: Document, proposals: Iterable[Proposal]) -> Spliced:
    """The draft with these proposals taken. With none, it is the draft."""
    source, blank = draft.source, 2 * draft.newline
    done, position, spans = "", 0, {}
    owed = ""  # The line ends that stood before something removed.
    for edit in sorted((edit for each in proposals for edit in each), key=lambda edit: edit.span):
        (start, end), new = edit
        done, owed = _extended(done, source[position : max(start, position)], owed)
        position = max(end, position)
        if not new:
            kept = done.rstrip()
            done, owed = kept, max(owed, done[len(kept) :], key=_lines) or " "
            spans[edit] = Span(len(done), len(done))
            continue
        lead, first = "", start == end and not done.strip()
        if start == end and not first:
            gap = _LINE_ENDS.match(source, end)
            lead = gap[0] if gap and gap.end() < len(source) else blank
        done, owed = _extended(done, lead + new, owed)[0], blank * first
        spans[edit] = Span(len(done) - len(new), len(done))
    rest = source[position:]
    return Spliced(_extended(done, rest, owed)[0] if rest.strip() else done + rest, spans)


def before_of(draft: Document, proposal: Proposal) -> str:
    return (2 * draft.newline).join(filter(None, (draft.quote(e.span) for e in proposal)))


def after_of(draft: Document, proposal: Proposal) -> str:
    return (2 * draft.newline).join(filter(None, (e.replacement for e in proposal)))


def reworded(draft: Document, proposal: Proposal, after: str) -> Proposal:
    """The proposal with other words. They go where most of its words went."""
    main = max(proposal, key=lambda edit: len(edit.replacement))
    after = re.sub(r"\r\n?|\n", draft.newline, after.strip())
    model = main.replacement or draft.quote(main.span)
    indent = model[: len(model) - len(model.lstrip(" \t"))] if after else ""
    edits = (Edit(each.span, indent + after if each is main else "") for each in proposal)
    return tuple(each for each in edits if each.replacement or each.span.end > each.span.start)


def _extended(done: str, more: str, owed: str) -> tuple[str, str]:
    """Where something was removed, the wider of the gaps on its two sides stays."""
    if not owed:
        return done + more, ""
    gap = found[0] if (found := _LINE_ENDS.match(more)) else ""
    wider, more = max(owed, gap, key=_lines), more[len(gap) :]
    if not more:
        return done, wider
    return done + (wider.strip(" ") if done else "") + more, ""


class _Hunk(NamedTuple):
    """Units that stand in the same place in each text."""

    key: Hashable
    old: int
    old_end: int
    new: int
    new_end: int
    loose: bool
    """Whether it ends in markup that only one text has."""


class _Side:
    def __init__(self, document: Document) -> None:
        self.document, self.units = document, units_of(document)
        self.texts = [document.quote(unit.span) for unit in self.units]
        self.unit_of = {block: n for n, unit in enumerate(self.units) for block in unit.blocks}

    def plain(self, index: int) -> str:
        """Other wrapping, quotation marks or bullets are no edit."""
        words = " ".join(text.straighten(self.texts[index]).split())
        return re.sub(r"^[*+•] ", "- ", words)

    def is_set_apart(self, index: int) -> bool:
        """Whether a blank line, or an end of the text, comes before a unit."""
        return not 0 < index < len(self.units) or _lines(self._between(index)) > 1

    def span(self, first: int, stop: int) -> Span:
        if first < stop:
            return Span(self.units[first].span.start, self.units[stop - 1].span.end)
        at = self.units[first - 1].span.end if first else 0
        return Span(at, at)

    def joined(self, first: int, stop: int) -> str:
        return "".join(self._between(n) * (n > first) + self.texts[n] for n in range(first, stop))

    def _between(self, index: int) -> str:
        return self.document.source[self.units[index - 1].span.end : self.units[index].span.start]


class _Groups:
    def __init__(self) -> None:
        self._leaders: dict[Hashable, Hashable] = {}

    def of(self, member: Hashable) -> Hashable:
        while member in self._leaders:
            member = self._leaders[member]
        return member

    def join(self, first: Hashable, second: Hashable) -> None:
        if (leader := self.of(first)) != (other := self.of(second)):
            self._leaders[other] = leader


def _steps(old: Sequence[Hashable], new: Sequence[Hashable]) -> Iterator[tuple[Hashable, int, int]]:
    """A walk through both texts: each key, and how many units (0 or 1) it takes from each."""
    numbers = {key: number for number, key in enumerate(dict.fromkeys([*old, *new]))}
    same = Indel.opcodes([numbers[key] for key in old], [numbers[key] for key in new])
    i = j = 0
    last: Hashable = None
    for match in same.as_matching_blocks():
        coming = old[match.a] if match.size else None
        while i < match.a or j < match.b:
            heads = [(old[i], 1, 0)] if i < match.a else []
            heads += [(new[j], 0, 1)] if j < match.b else []
            # Units of one passage stay together.
            step = min(heads, key=lambda head: (head[0] != last, head[0] == coming))
            yield step
            last, i, j = step[0], i + step[1], j + step[2]
        for last in old[i : i + match.size]:
            yield last, 1, 1
        i, j = i + match.size, j + match.size


def _tables_and_notes(document: Document, spans: Sequence[Span]) -> Iterator[Span]:
    """What lies between two cells of a table, or two paragraphs of a footnote."""
    for (first, second), (a, b) in zip(pairwise(document.blocks), pairwise(spans), strict=True):
        between = document.source[a.end : b.start]
        table = first.kind == second.kind == "cell"
        if table or (first.kind == second.kind == "footnote" and not between.strip()):
            yield Span(a.start, b.end)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.start < merged[-1].end:
            merged[-1] = Span(merged[-1].start, max(merged[-1].end, span.end))
        else:
            merged.append(span)
    return merged


def _lines(gap: str) -> int:
    return gap.count("\n") or gap.count("\r")
