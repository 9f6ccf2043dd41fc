"""A fact sheet: one document's words, sentences and clauses, and where its facts stand."""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse
from typing import Literal, NamedTuple

from copydesk.facts.extract.figures import Figure
from copydesk.facts.extract.lexicon import (
    Word,
    scan_folded,
    sense,
    stem,
)
from copydesk.facts.extract.markers import Cue, directions_in, hedges_in, negations_in
from copydesk.facts.extract.statements import Division
from copydesk.facts.extract.tells import find_tells
from copydesk.text import Document, Span
from copydesk.text.english import word_set
from copydesk.text.tokeniser import WORD

ItemKind = Literal["figure", "date", "name", "code", "link", "citation"]

# Work within a sentence is quadratic, so text with no full stops is cut into lengths.
LONGEST_SENTENCE = 120
_MANY_SENTENCES = 5000
_CLAUSE_OPENERS = frozenset(",;:.!?—–()") | word_set(
    "but and while whereas because although though so which who if unless when since rather except "
    "instead versus against compared"
)
_BOLD = ("**", "__", "<strong>", "<b>")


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
    def words(self) -> range:
        return range(self.first, self.stop)

    @property
    def unit(self) -> str:
        return self.figure.unit if self.figure else ""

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

    @property
    def words(self) -> range:
        return range(self.first, self.stop)


class Sheet:
    def __init__(self, document: Document, division: Division, *, linted: bool = True) -> None:
        self.document, self.division = document, division
        # A small edit may never need the linter. For a long text it goes first, to share memory.
        self._found = find_tells(document) if linted else iter(())
        if len(division.open) > _MANY_SENTENCES:
            self._found = iter(list(self._found))
        self.words: list[Word] = []
        self.lines: list[Line] = []
        self.line_of = array("i")
        self.clause_of = array("i")
        for start, end, heading, row, _ in division.open:
            words = scan_folded(document.folded[start:end], start)
            for at in range(0, len(words), LONGEST_SENTENCE):
                self._add_line(words[at : at + LONGEST_SENTENCE], heading, row)
        self.starts = array("i", [word.start for word in self.words])
        self.senses = [word.sense for word in self.words]
        """What each word is aligned by. Reading the items fills in numbers and code."""
        self.items: list[list[Item]] = [[] for _ in self.lines]
        self.owner: dict[int, Item] = {}
        """The item that a word belongs to."""
        self.read_settled: Callable[[], Sheet | None] = lambda: None
        """Gives the sheet of the sentences that were set aside, which is seldom needed."""
        self._cues: list[tuple[Cue, ...] | None] = [None] * len(self.lines)

    @cached_property
    def _tells(self) -> list[tuple[range, str]]:
        found = ((range(*map(self._index, each[:2])), each[2]) for each in self._found)
        return [(words, reach) for words, reach in found if words]

    @cached_property
    def idle(self) -> set[int]:
        """The words of tells that only look like negations, hedges or names."""
        return {at for words, reach in self._tells if reach != "words" for at in words}

    @cached_property
    def padding(self) -> set[int]:
        """The words that may go when a tell is cut."""
        found: set[int] = set()
        for words, reach in self._tells:
            end = self.clause(words[-1]).stop if reach == "clause" else words.stop
            found.update(self.sentence(words[0]) if reach == "sentence" else range(words[0], end))
        return found

    def _index(self, offset: int) -> int:
        return bisect_left(self.starts, offset)

    def _add_line(self, words: list[Word], heading: bool, row: bool) -> None:
        first = clause = len(self.words)
        block_at = self.document.block_at
        for at, word in enumerate(words):
            dash = word.text == "-" and at and words[at - 1].end < word.start
            cell = row and block_at(word.start) != block_at(words[max(0, at - 1)].start)
            if word.text in _CLAUSE_OPENERS or dash or cell:
                clause = first + at
            self.clause_of.append(clause)
        self.words += words
        self.line_of.extend([len(self.lines)] * len(words))
        self.lines.append(Line(first, len(self.words), heading, row))

    def clause(self, at: int) -> range:
        first = self.clause_of[at]
        return range(first, bisect_right(self.clause_of, first, at))

    def span(self, first: int, stop: int) -> Span:
        return self.document.span(self.words[first].start, self.words[stop - 1].end)

    def line_span(self, line: int) -> Span:
        return self.span(*self.lines[line][:2])

    def covering(self, start: int, end: int) -> tuple[int, int]:
        """The words of a prose range, or the word before it if it holds none."""
        first, stop = self._index(start), self._index(end)
        if first == stop:
            first = max(0, first - 1)
            return first, first + 1
        return first, min(stop, self.sentence(first).stop)

    def cues(self, line: int) -> tuple[Cue, ...]:
        if (known := self._cues[line]) is None:
            first, stop, *_ = self.lines[line]
            words, prose = self.words[first:stop], self.document.prose
            # “It isn't X. It's Y.” runs over two sentences.
            denials = negations_in(self.words[first : stop + 4])
            cues = [
                Cue(kind, group, first + start, min(stop, first + end), text, strength, pole)
                for found in (denials, hedges_in(words, prose), directions_in(words))
                for kind, group, start, end, text, strength, pole in found
                if start < len(words)
            ]
            known = self._cues[line] = tuple(filterfalse(self._is_part_of_item, cues))
        return known

    def cues_in(self, stretch: range, kind: str) -> list[Cue]:
        cues = self.cues(self.line_of[stretch.start]) if stretch.start < len(self.words) else ()
        return [cue for cue in cues if cue.kind == kind and cue.first in stretch]

    def sentence(self, at: int) -> range:
        return self.lines[self.line_of[at]].words

    def text(self, at: int) -> str:
        """A word, or nothing beyond either end."""
        return self.words[at].text if 0 <= at < len(self.words) else ""

    def meant(self, at: int) -> str:
        """A word, whatever its inflection. Before the first there is a full stop."""
        return (self.senses[at] or self.words[at].text) if 0 <= at < len(self.words) else "."

    def content(self, places: Iterable[int]) -> list[int]:
        return [at for at in places if self.senses[at]]

    def is_quantity(self, at: int) -> bool:
        return at in self.owner and self.owner[at].kind in ("figure", "date")

    def is_denied(self, stretch: range) -> bool:
        return any(cue.firm or cue.text == "not" for cue in self.cues_in(stretch, "negation"))

    def asserts(self, line: int) -> bool:
        """A heading or a question asserts nothing."""
        return not self.lines[line].heading and self.text(self.lines[line].stop - 1) != "?"

    def texts(self, stretch: range) -> list[str]:
        return [word.text for word in self.words[max(0, stretch.start) : stretch.stop]]

    def _is_part_of_item(self, cue: Cue) -> bool:
        """The “North” of a name, or the “nearly” and “more than” that bound a figure."""
        if (item := self.owner.get(cue.first)) and item.kind in ("name", "date") and item.firm:
            return True
        if cue.group == "period":  # The “daily” of “5 mg daily”
            items = self.items[self.line_of[cue.first]]
            return any(item.figure and item.figure.per for item in items)
        item = self.owner.get(cue.stop + (self.text(cue.stop) == "than"))
        if not (item and item.figure and item.figure.bound):
            return False
        if cue.kind == "hedge":
            return cue.group == "partial" or cue.text in ("some", "maybe", "perhaps")
        return cue.kind == "direction" and cue.text not in ("up", "down")

    @cached_property
    def _spellings(self) -> set[str]:
        """Every word of the document, in the settled sentences too."""
        folded = self.document.folded
        settled = {
            token
            for found in self.division.settled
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

    def mentions(self, key: str, most: int = 50) -> list[tuple[Sheet, Item]]:
        """The items with a key, anywhere in the document, and the sheet that each is on."""
        sheets = filter(None, (self, self.read_settled()))
        return [(sheet, item) for sheet in sheets for item in sheet._by_key.get(key, [])[:most]]

    def label(self, line: int) -> range:
        """The few words that head a paragraph or an item: “**Faster rollbacks.** We”."""
        words, document = self.lines[line].words, self.document
        if not (end := next((at for at in words[:7] if self.words[at].text in ":."), 0)):
            return range(0)
        block = document.blocks[document.block_at(start := self.words[words.start].start)]
        bold = document.source.endswith(_BOLD, 0, document.span(start, start + 1).start)
        heads = block.start == start and block.end > self.words[end].end
        return range(words.start, end if heads and (bold or self.text(end) == ":") else 0)
