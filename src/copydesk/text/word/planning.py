"""Turn a change into steps on a layout's characters, or refuse it. Nothing is altered here."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel, Postfix, Prefix

from copydesk.text.spans import Edit, Span
from copydesk.text.word import tokens
from copydesk.text.word.alignment import BREAK, differences
from copydesk.text.word.changes import CannotEdit, Paragraph, Replacement
from copydesk.text.word.formatting import formatted, is_ordinary
from copydesk.text.word.layout import Layout, Line, Piece, is_drop_cap, next_block
from copydesk.text.word.moves import can_move
from copydesk.text.word.package import above, child, local
from copydesk.text.word.tokens import KEPT, Cell, Letter, NewToken, OldToken

_IN_WORD = re.compile(r"[\w'’]")
_IN_A_FIELD = "changes a field, such as a citation or a table of contents, which Word would rewrite"


class Splice(NamedTuple):
    """Remove `old`, and put `new` after the cell `after`, or at the very start of `line`."""

    old: Sequence[Cell]
    new: Sequence[Letter]
    after: Cell | None
    line: Line
    outside: bool = False
    """The new paragraphs go after the table that holds the line."""


@dataclass
class Plan:
    span: Span
    steps: list[Splice] = field(default_factory=list)
    emphasis: list[tuple[Cell, Letter]] = field(default_factory=list)
    """Characters that stay, and gain or lose bold or italics."""
    kinds: list[tuple[Piece, Paragraph]] = field(default_factory=list)
    """Paragraph marks that stay, and what their paragraphs should be."""


def plan_edit(layout: Layout, edit: Edit, room: Span) -> Plan:
    """The edit grows to whole words, or whole paragraphs if it has a break, within `room`."""
    source, (start, end) = layout.source + "\n", edit.span
    text = re.sub("\r\n?", "\n", edit.replacement)
    first, last = (layout.lines[layout.line_at(at)] for at in edit.span)
    if first is last and "\n" not in text:
        while start > room.start and _IN_WORD.match(source, start - 1):
            start -= 1
        while end < room.end and _IN_WORD.match(source, end):
            end += 1
    elif not (start == first.start and end == last.start and text[-1:] in ("", "\n")):
        start, end = max(first.start, room.start), min(last.end + 1, room.end)
    text = source[start : edit.span.start] + text + source[edit.span.end : end]
    lines = layout.lines[layout.line_at(start) : layout.line_at(end) + 1]
    cells = tokens.cells_of(lines)
    leans = zip(cells, tokens.leaning(cells), strict=True)
    places = [cell.at if cell.text or forward else cell.at - 1 for cell, forward in leans]
    low, high = (sum(place < at for place in places) for at in (start, end))
    if start == end and "\n" not in text:  # Text goes after a picture that opens its paragraph.
        while high < len(cells) and not cells[high].text and cells[high].piece.role == "object":
            low = high = high + 1
    old = tokens.old_tokens(cells[low:high], {})
    new = tokens.new_tokens([Letter(each) for each in text])
    return _Planner(layout, lines, cells, low, old, new, {}).plan(Span(start, end))


def plan_replacement(layout: Layout, replacement: Replacement, kept: Iterable[range]) -> Plan:
    """`kept` is every `Run.keep` of the whole change, since one may move to another part of it."""
    first, last = (layout.line_at(at) for at in replacement.span)
    lines = layout.lines[last if replacement.after else first : last + 1]
    new = [token for each in replacement.paragraphs for token in tokens.paragraph_tokens(each)]
    cells, end = tokens.cells_of(lines), lines[-1].end + 1
    ranges = {index: keep for keep in kept for index in keep}
    if replacement.after:
        plan = _Planner(layout, lines, cells, len(cells), [], new, ranges).plan(Span(end, end))
        plan.steps = [step._replace(outside=bool(lines[0].row)) for step in plan.steps]
        return plan
    old = tokens.without_spacing(tokens.old_tokens(cells, ranges))
    return _Planner(layout, lines, cells, 0, old, new, ranges).plan(Span(lines[0].start, end))


@dataclass
class _Planner:
    """`old` covers `cells` from `base` on. The rest of `cells` is the text around it."""

    layout: Layout
    lines: Sequence[Line]
    cells: Sequence[Cell]
    base: int
    old: Sequence[OldToken]
    new: Sequence[NewToken]
    kept: Mapping[int, range]

    def plan(self, span: Span) -> Plan:
        old, new, plan = self.old, self.new, Plan(span)
        firm = {n for n, token in enumerate(old) if any(map(_is_firm, token.cells))}
        found = differences([t.key for t in old], [t.key for t in new], self._pins(), firm)
        bounds = list(accumulate((len(token.cells) for token in old), initial=self.base))
        a = b = 0
        for each in (*found, (len(old), len(old), len(new), len(new))):
            for was, now in zip(old[a : each[0]], new[b : each[2]], strict=True):
                self._same(was, now, plan)
            letters = [letter for token in new[each[2] : each[3]] for letter in token.letters]
            if letters or each[0] < each[1]:
                plan.steps += self._steps(bounds[each[0]], bounds[each[1]], letters)
            a, b = each[1], each[3]
        typed = "".join(letter.text for step in plan.steps for letter in step.new)
        removed = (cell for step in plan.steps for cell in step.old if not self._moves(cell))
        for held, cells in groupby(removed, lambda cell: cell.piece.field):
            if held and len(result := "".join(c.text for c in cells)) > 3 and result in typed:
                raise CannotEdit(f"would turn the field “{result[:40]}” into plain text")
        return plan

    def _pins(self) -> list[tuple[int, int]]:
        """What can stay where it is does. Only what is out of order moves."""
        was, now = (
            [(n, key) for n, key in enumerate(side) if key[0] in (KEPT, BREAK)]
            for side in ([each.key for each in self.old], [each.key for each in self.new])
        )
        bounded = any(b.node is not next_block(a.node) for a, b in pairwise(self.lines))
        # Cells and text boxes cannot trade text, so where it is possible each keeps its own.
        if not bounded or [key for _, key in was] != [key for _, key in now]:
            was, now = ([each for each in side if each[1] != BREAK] for side in (was, now))
        same = Indel.opcodes([key for _, key in was], [key for _, key in now]).as_matching_blocks()
        return [(was[m.a + n][0], now[m.b + n][0]) for m in same for n in range(m.size)]

    def _moves(self, cell: Cell) -> bool:
        """For a cell that is removed: whether it comes back elsewhere."""
        return cell.piece.index in self.kept

    def _same(self, was: OldToken, now: NewToken, plan: Plan) -> None:
        if was.key == BREAK:
            if wanted := now.letters[0].ends:
                plan.kinds.append((next(c.piece for c in was.cells if c.text == "\n"), wanted))
            return
        visible = [
            cell for cell in was.cells if cell.text and (was.key == " " or cell.text.strip())
        ]
        for cell, letter in zip(visible, now.letters, strict=False):
            font = cell.piece.font
            differs = letter.bold == (not font.bold) or letter.italic == (not font.italic)
            follows = bool(plan.emphasis) and plan.emphasis[-1][0].at == cell.at - 1
            if (
                differs
                and cell.piece.role == "text"
                and not cell.piece.field
                and (was.key != " " or follows)
            ):
                if child(above(cell.piece.node, "r"), "rPr", "rPrChange") is not None:
                    raise CannotEdit("restyles text whose formatting is already a tracked change")
                plan.emphasis.append((cell, letter))

    def _steps(self, low: int, high: int, new: list[Letter]) -> Iterator[Splice]:
        cells = self.cells
        if any(cell.piece.field for cell in cells[low:high]) and not self.kept:
            low, high, new = self._narrowed(low, high, new)
        old = self._removed(low, high, new)
        new = formatted(new, cells, low, high, self.kept)
        place = high if old else low
        if gone := [n for n in range(low, high) if cells[n] in old and cells[n].text]:
            # New words stand where the old ones did: before a footnote mark that stays.
            stays = (n for n in range(gone[0], high) if not cells[n].text and cells[n] not in old)
            stop = next((n for n in stays if cells[n].piece.role == "note"), high)
            place = max(n for n in gone if n < stop) + 1
            # A stop that joins two paragraphs belongs at the end of the first.
            joins = [n for n in gone if n and cells[n].text == "\n" != cells[n - 1].text]
            if joins and re.fullmatch(r"[.,;:!?].*", "".join(each.text for each in new)):
                place = min(place, joins[0])
            first = cells[gone[0]]
            if new and new[0].text.strip() and is_drop_cap(above(first.piece.node, "p")):
                yield Splice([first], [new[0]._replace(like=first.piece)], first, self._line(first))
                new = new[1:]
                del old[first]
        after = cells[place - 1] if place else None
        if new:
            self._check_place(after, new)
        yield Splice(list(old), new, after, self._line(after) if after else self.lines[0])

    def _line(self, cell: Cell) -> Line:
        return self.layout.lines[self.layout.line_at(cell.at)]

    def _narrowed(self, low: int, high: int, new: list[Letter]) -> tuple[int, int, list[Letter]]:
        """Only the letters that differ, for a word that a field is part of, as in “3a”."""
        shown = [n for n in range(low, high) if self.cells[n].text]
        was, now = "".join(self.cells[n].text for n in shown), "".join(each.text for each in new)
        head = Prefix.similarity(was, now)
        tail = Postfix.similarity(was[head:], now[head:])
        if head:
            low = shown[head - 1] + 1
            while low < high and self.cells[low].piece.role == "close":
                low += 1
        if tail:
            high = shown[-tail]
            while high > low and self.cells[high - 1].piece.role == "open":
                high -= 1
        return low, high, new[head : len(new) - tail]

    def _removed(self, low: int, high: int, new: Sequence[Letter]) -> dict[Cell, None]:
        """What the editor could not see stays, unless its whole paragraph goes."""
        span = self.cells[low:high]
        marks = {cell.piece for cell in span if cell.piece.role == "mark"}
        shown = Counter(self._line(cell) for cell in span if cell.text)
        whole = {line for line, count in shown.items() if count == line.end + 1 - line.start}
        fields = {cell.piece.field for cell in span if cell.text and not self._moves(cell)}
        fields.discard(None)
        if any(cell.piece.role == "math" for cell in span):
            raise CannotEdit("changes an equation")
        for held in fields:
            parts = [cell for cell in span if cell.piece.field is held]
            roles = Counter(cell.piece.role for cell in parts)
            if (
                new
                or roles["mark"]
                or not (parts[0].piece.role == "open" and roles["open"] == roles["close"])
            ):
                raise CannotEdit(_IN_A_FIELD)
        removed: dict[Cell, None] = {}
        for cell in span:
            piece, line = cell.piece, self._line(cell)
            if self._moves(cell):
                removed[cell] = None
            elif piece.role == "object" and line in whole and not new and not cell.text:
                if local(piece.node) in ("footnoteRef", "endnoteRef"):
                    raise CannotEdit("removes the text of a note whose mark stays")
                raise CannotEdit("removes a paragraph that holds a picture or a text box")
            if (
                cell.text
                or piece.field in fields
                or (piece.role == "note" and line in whole and not new)
            ):
                removed[cell] = None
        for mark in marks:
            line = self.layout.lines[self.layout.line_at(mark.start)]
            if child(mark.node, "pPr", "sectPr") is not None:
                raise CannotEdit("removes a section break")
            following = self.layout.lines[self.layout.line_at(mark.start + 1)]
            apart = (child(each.node, "oMathPara") is not None for each in (line, following))
            if line not in whole and any(apart):
                raise CannotEdit("joins text to an equation that stands on its own line")
            joinable = following is not line and local(next_block(mark.node)) == "p"
            if not joinable and (line not in whole or (new and mark is span[-1].piece)):
                raise CannotEdit("joins text across the edge of a table cell, a text box or a note")
        return removed

    def _check_place(self, after: Cell | None, new: Sequence[Letter]) -> None:
        pieces = self.layout.pieces
        for moved in (letter.moved for letter in new if letter.moved):
            if not can_move(pieces[moved.start : moved.stop]):
                raise CannotEdit("moves an equation, a text box or a content control")
            if self._line(Cell(pieces[moved.start], 0)).part != self.lines[0].part:
                raise CannotEdit("moves a field, link or picture into or out of a note")
        index = after.piece.index if after else self.lines[0].pieces[0].index - 1
        inside = after is not None and after.offset + 1 < len(after.piece.text)
        left = pieces[index] if index >= 0 else None
        right = left if inside else pieces[min(index + 1, len(pieces) - 1)]
        assert right is not None
        starts_line = after is None or after.piece.role == "mark"
        if (left and left.field and left.field is right.field) or (
            starts_line and right.field and right.role != "open" and new[-1].text != "\n"
        ):
            raise CannotEdit(_IN_A_FIELD)
        if inside and right.role == "math":
            raise CannotEdit("changes an equation")
        if after and not starts_line and any(letter.text == "\n" for letter in new):
            holder = above(after.piece.node, "sdt", "ruby", "p")
            if local(holder) != "p":
                raise CannotEdit("splits a paragraph inside a content control")


def _is_firm(cell: Cell) -> bool:
    """Whether retyping it would lose something, as it would for a field or a symbol."""
    piece = cell.piece
    return piece.role != "mark" and not (is_ordinary(piece) and local(piece.node) == "t")
