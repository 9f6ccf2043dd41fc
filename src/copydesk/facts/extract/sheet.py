"""A fact sheet: one document's words, sentences and clauses, and the facts stated in them."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.figures import Figure, figures_in
from copydesk.facts.extract.lexicon import (
    PLACEHOLDER,
    Word,
    scan_folded,
    sense,
    senses_of,
    stem,
    text_at,
)
from copydesk.facts.extract.markers import Cue, directions_in, hedges_in, negations_in
from copydesk.facts.extract.names import capitalised, names_in
from copydesk.facts.extract.statements import Division
from copydesk.facts.extract.tells import Tell, find_tells
from copydesk.text import Document, Span
from copydesk.text.english import word_set
from copydesk.text.spans import Mark
from copydesk.text.tokeniser import WORD

ItemKind = Literal["figure", "date", "name", "code", "link", "citation"]

# Work within a sentence is quadratic, so text with no full stops is cut into lengths.
LONGEST_SENTENCE = 120
_MID_SENTENCE_CAPITAL = re.compile(r"(?<=[a-z,;] )[A-Z]\w+")
_CLAUSE_OPENERS = frozenset(",;:.!?—–()") | word_set(
    "but and while whereas because although though so which who if unless when since rather except "
    "instead versus against compared"
)
_CITATION = re.compile(
    r"\[(\d{1,4}(?: ?[,;–-] ?\d{1,4}){0,30})\]|\[(\^[\w-]{1,40})\]|(?<=[\[ ])(@[\w:-]+)(?=[\];,])"
)
_BOUNDS = (
    *word_set("nearly almost maybe perhaps some roughly near estimated"),
    *("close to", "not quite", "just under", "shy of"),
)
_MARK_KINDS: dict[str, ItemKind] = {
    "code": "code",
    "math": "code",
    "template": "code",
    "citation": "citation",
    "url": "link",
    "link": "link",
    "image": "link",
}


@dataclass(eq=False, slots=True)
class Item:
    """Something that a sentence names: it should be named in the rewrite too."""

    kind: ItemKind
    span: Span
    first: int
    stop: int
    """The words that it covers, as indices into the sheet's."""
    keys: frozenset[str]
    firm: bool = True
    part: str = ""
    """For a date, which part this is: “year”, “month”, “day”, “weekday” or “time”."""
    figure: Figure | None = None

    @property
    def is_year(self) -> bool:
        if figure := self.figure:
            four_digits = self.span.end - self.span.start == len(figure.value) == 4
            whole = four_digits and figure.value.isdigit()
            return whole and not figure.unit and "1000" < figure.value < "2200"
        return self.part == "year"


class Line(NamedTuple):
    """A sentence or a table row: its range of words."""

    first: int
    stop: int
    heading: bool
    row: bool


class Sheet:
    def __init__(
        self, document: Document, division: Division, tells: Sequence[Tell] | None = None
    ) -> None:
        """Without `tells`, the document is linted when they are first needed."""
        self.document, self._division, self._linted = document, division, tells
        self.words: list[Word] = []
        self.lines: list[Line] = []
        self.line_of = array("i")
        self.clause_of = array("i")
        for start, end, heading, row, _ in division.open:
            words = scan_folded(document.folded[start:end], start, document.prose[start:end])
            for at in range(0, len(words), LONGEST_SENTENCE):
                self._add_line(words[at : at + LONGEST_SENTENCE], heading, row)
        self.starts = array("i", [word.start for word in self.words])
        self.senses = senses_of(self.words)
        """What each word is aligned by. Reading the items fills in numbers and code."""
        self.items: list[list[Item]] = [[] for _ in self.lines]
        self.owner: dict[int, Item] = {}
        """The item that a word belongs to."""
        self._known: Collection[str] = ()
        self._cues: list[tuple[Cue, ...] | None] = [None] * len(self.lines)

    @cached_property
    def _tells(self) -> list[tuple[Tell, int, int]]:
        found = []
        for tell in find_tells(self.document) if self._linted is None else self._linted:
            start, end = self.document.prose_range(tell.span)
            if bisect_left(self.starts, start) < bisect_left(self.starts, end):
                found.append((tell, *self.covering(start, end)))
        return found

    @cached_property
    def idle(self) -> set[int]:
        """The words of tells that only look like negations, hedges or names."""
        return {at for tell, first, stop in self._tells if tell.idle for at in range(first, stop)}

    @cached_property
    def padding(self) -> set[int]:
        """The words that may go when a tell is cut."""
        found: set[int] = set()
        for tell, first, stop in self._tells:
            if tell.reach == "sentence":
                found.update(range(*self.lines[self.line_of[first]][:2]))
            else:
                end = self.clause(stop - 1).stop if tell.reach == "clause" else stop
                found.update(range(first, end))
        return found

    def _add_line(self, words: list[Word], heading: bool, row: bool) -> None:
        first = clause = len(self.words)
        block_at = self.document.block_at
        for at, word in enumerate(words):
            if word.text in _CLAUSE_OPENERS or (
                at
                and (
                    (word.text == "-" and words[at - 1].end < word.start)
                    or (row and block_at(word.start) != block_at(words[at - 1].start))
                )
            ):
                clause = first + at
            self.clause_of.append(clause)
        self.words += words
        self.line_of.extend([len(self.lines)] * len(words))
        self.lines.append(Line(first, len(self.words), heading, row))

    def words_of(self, line: int) -> list[Word]:
        return self.words[self.lines[line].first : self.lines[line].stop]

    def text_of(self, line: int) -> str:
        first, stop, *_ = self.lines[line]
        return self.document.folded[self.words[first].start : self.words[stop - 1].end]

    def clause(self, at: int) -> range:
        first = self.clause_of[at]
        return range(first, bisect_right(self.clause_of, first, at, self._stop(at)))

    def _stop(self, at: int) -> int:
        return self.lines[self.line_of[at]].stop

    def span(self, first: int, stop: int) -> Span:
        return self.document.span(self.words[first].start, self.words[stop - 1].end)

    def line_span(self, line: int) -> Span:
        return self.span(*self.lines[line][:2])

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The words of a prose range, or the word before it if it holds none."""
        first, stop = bisect_left(self.starts, start), bisect_left(self.starts, end)
        if first == stop:
            first = max(0, first - 1)
            return first, first + 1
        return first, min(stop, self._stop(first))

    def cues(self, line: int) -> tuple[Cue, ...]:
        if (known := self._cues[line]) is None:
            first, stop, *_ = self.lines[line]
            words, prose = self.words[first:stop], self.document.prose
            # “It isn't X. It's Y.” runs over two sentences.
            denials = negations_in(self.words[first : stop + 4])
            cues = (
                Cue(kind, group, first + start, min(stop, first + end), *rest)
                for kind, group, start, end, *rest in (
                    *denials,
                    *hedges_in(words, prose),
                    *directions_in(words),
                )
                if start < len(words)
            )
            known = self._cues[line] = tuple(c for c in cues if not self._is_part_of_item(c))
        return known

    def cues_in(self, stretch: range, kind: str) -> list[Cue]:
        cues = self.cues(self.line_of[stretch.start]) if stretch else ()
        return [cue for cue in cues if cue.kind == kind and cue.first in stretch]

    def sentence(self, at: int) -> range:
        return range(*self.lines[self.line_of[at]][:2])

    def texts(self, stretch: range) -> list[str]:
        return [word.text for word in self.words[max(0, stretch.start) : stretch.stop]]

    def _is_part_of_item(self, cue: Cue) -> bool:
        """The “North” of a name, or the “nearly” and “more than” that bound a figure."""
        if (item := self.owner.get(cue.first)) and item.kind in ("name", "date") and item.firm:
            return True
        item = self.owner.get(cue.stop + (text_at(self.words, cue.stop) == "than"))
        bounded = bool(item and item.figure and item.figure.bound)
        if cue.kind == "direction":
            return bounded and cue.text not in ("up", "down")
        return bounded and cue.kind == "hedge" and cue.text in _BOUNDS

    @cached_property
    def _spellings(self) -> set[str]:
        """Every word of the document, in the settled sentences too."""
        folded = self.document.folded
        settled = {
            token
            for found in self._division.settled
            for token in WORD.findall(folded, found.start, found.end)
        }
        return settled | {word.text for word in self.words}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The stem of every word."""
        return frozenset(map(stem, self._spellings))

    @cached_property
    def meanings(self) -> frozenset[str]:
        return frozenset(self.senses).union(map(sense, self._spellings))

    @cached_property
    def _by_key(self) -> dict[str, list[Item]]:
        index = defaultdict(list)
        for items in self.items:
            for item in items:
                for key in item.keys:
                    index[key].append(item)
        return dict(index)

    @cached_property
    def _settled(self) -> Sheet:
        sheet = Sheet(self.document, Division(self._division.settled, []))
        sheet.read_items(self._known)
        return sheet

    def mentions(self, key: str, most: int = 50) -> list[tuple[Sheet, Item]]:
        """The items with a key, anywhere in the document, and the sheet that each is on."""
        sheets = (self, self._settled) if self._division.settled else (self,)
        return [(sheet, item) for sheet in sheets for item in sheet._by_key.get(key, [])[:most]]

    def capitalised(self) -> set[str]:
        prose = self.document.prose
        found = {
            word.lower()
            for start, end, heading, *_ in self._division.settled
            if not heading
            for word in _MID_SENTENCE_CAPITAL.findall(prose, start, end)
        }
        for line in range(len(self.lines)):
            found |= capitalised(self.words_of(line)[self._label(line) :], prose)
        return found

    def _label(self, line: int) -> int:
        """How many opening words are a title, in which capitals do not mark names."""
        first, stop, heading, row = self.lines[line]
        words, prose = self.words[first:stop], self.document.prose
        if heading:
            return len(words)
        for at, word in enumerate(words[:9]):
            if word.text == ":":
                return at
            if word.sense and prose[word.start].islower():
                return 0
        return len(words) if len(words) < 9 and not row and words[-1].text not in '.!?"' else 0

    def read_items(self, known: Collection[str]) -> None:
        """`known` are the words that either text capitalises in mid-sentence."""
        self._known = known
        for line in range(len(self.lines)):
            self._read_line(line, known)
        for statement in self._division.open if self.words else ():
            for mark in statement.marks:
                self._read_mark(mark)

    def _place(self, kind: ItemKind, start: int, end: int, keys: Collection[str]) -> Item:
        first, stop = self.covering(start, end)
        stop -= self.words[stop - 1].text == "'s" and stop - first > 1
        item = Item(kind, self.document.span(start, end), first, stop, frozenset(keys))
        self.items[self.line_of[first]].append(item)
        self.owner.update(dict.fromkeys(range(first, stop), item))
        return item

    def _read_line(self, line: int, known: Collection[str]) -> None:
        words, prose = self.words_of(line), self.document.prose
        taken = []
        for match in _CITATION.finditer(prose, words[0].start, words[-1].end):
            taken.append(match.span())
            for key in _cited(match[1] or match[2] or match[3]):
                self._place("citation", *match.span(), [f"[{key}]"])
        for date in dates_in(words, prose):
            taken.append((date.start, date.end))
            for part, readings in date.parts.items():
                item = self._place("date", date.start, date.end, readings)
                item.part = part
            self.senses[item.first : item.stop] = [""] * (item.stop - item.first)
            self.senses[item.first] = "#" + min(item.keys)
        for figure in figures_in(words, taken):
            item = self._place("figure", figure.start, figure.end, figure.keys)
            item.figure, item.firm = figure, figure.firm
            if figure.form in ("digits", "words"):
                taken.append((figure.start, figure.end))
                self.senses[item.first : item.stop] = [""] * (item.stop - item.first)
                self.senses[item.first] = "#" + figure.value
            else:
                for at in range(item.first, item.stop):
                    del self.owner[at]
        label = self._label(line)
        for titled, part_of_line in ((True, words[:label]), (False, words[label:])):
            names = part_of_line and names_in(part_of_line, prose, taken, known, title_case=titled)
            for name in names or ():
                self._place("name", name.start, name.end, name.keys).firm = name.firm

    def _read_mark(self, mark: Mark) -> None:
        if kind := _MARK_KINDS.get(mark.kind):
            first, stop = self.covering(*self.document.prose_range(mark.span))
            item = Item(kind, mark.span, first, stop, frozenset([mark_key(mark)]))
            self.items[self.line_of[first]].append(item)
            if text_at(self.words, first) == PLACEHOLDER and mark.span.contains(
                self.span(first, first + 1)
            ):
                self.owner[first] = item
                self.senses[first] = "#" + mark_key(mark)


def mark_key(mark: Mark) -> str:
    """A link, citation or piece of code, without the differences that change nothing."""
    if mark.kind == "citation":
        return f"[{mark.value}]"
    if mark.kind in ("url", "link", "image"):
        return "<" + mark.value.removeprefix("mailto:").rstrip("/")
    lines = [line.rstrip() for line in mark.value.splitlines()]
    if len(lines) > 1:
        # A block may move into a list or change its fence, which alters its margin and ends.
        lines = [line for line in lines if not line.lstrip("> ").startswith(("```", "~~~"))]
        margin = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
        lines = [line[margin:] for line in lines]
    return "`" + "\n".join(lines).strip()


def _cited(group: str) -> Iterator[str]:
    """Each source of “1, 4–6”."""
    for part in re.split("[,;]", group.replace(" ", "")):
        ends = re.fullmatch(r"(\d+)[–-](\d+)", part)
        if ends and 0 < int(ends[2]) - int(ends[1]) < 30:
            yield from map(str, range(int(ends[1]), int(ends[2]) + 1))
        else:
            yield part
