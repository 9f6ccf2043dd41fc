"""Turn a change into steps on a layout's characters, or refuse it. Nothing is altered here."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from copydesk.text.spans import Edit, Span
from copydesk.text.word.alignment import BREAK, differences
from copydesk.text.word.changes import CannotEdit, Paragraph, Replacement
from copydesk.text.word.layout import Layout, Line, Piece, is_drop_cap, next_block
from copydesk.text.word.package import above, child, local
from copydesk.text.word.symbols import LOWERED, RAISED

_LETTER = rf"[^\W{RAISED}{LOWERED}]"
_TOKEN = re.compile(rf"{_LETTER}+(?:(?:['’\u0300-\u036f]|(?<=\d)[.,](?=\d)){_LETTER}+)*|.", re.S)
_IN_WORD = re.compile(r"[\w'’]")
NOT_XML = re.compile("[\x00-\x08\x0c-\x1f\ud800-\udfff\ufffe\uffff]")


class Cell(NamedTuple):
    """One character of the draft, or one thing in it that takes no room."""

    piece: Piece
    offset: int

    @property
    def text(self) -> str:
        return self.piece.text[self.offset : self.offset + 1]

    @property
    def at(self) -> int:
        return self.piece.start + self.offset


class Letter(NamedTuple):
    """One new character."""

    text: str
    bold: bool | None = None
    italic: bool | None = None
    ends: Paragraph | None = None
    """For a paragraph mark, what its paragraph should be."""
    like: Piece | None = None
    """The text whose formatting it takes."""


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


class _Old(NamedTuple):
    key: str
    cells: list[Cell]


class _New(NamedTuple):
    key: str
    letters: list[Letter]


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
    cells = _cells(lines)
    # A field's start belongs to the text after it, and all else that takes no room to that before.
    places = [2 * c.at + 1 if c.text or _leads(c, layout) else 2 * c.at - 1 for c in cells]
    low, high = (sum(place < 2 * at for place in places) for at in (start, end))
    if start == end and "\n" not in text:  # Text goes after a picture that opens its paragraph.
        while high < len(cells) and not cells[high].text and cells[high].piece.role == "object":
            low = high = high + 1
    old = _old_tokens(cells[low:high], {}, loose=False)
    new = _new_tokens([Letter(each) for each in text], loose=False)
    return _Planner(layout, lines, cells, low, old, new).plan(Span(start, end))


def plan_replacement(layout: Layout, passage: Replacement) -> Plan:
    first, last = (layout.line_at(at) for at in passage.span)
    lines = layout.lines[last if passage.after else first : last + 1]
    new: list[_New] = []
    kept: dict[int, range] = {}
    for paragraph in passage.paragraphs:
        for keep, runs in groupby(paragraph.runs, lambda run: run.keep):
            if keep is not None:
                new += (_New(f"\0{keep.start}", []) for _ in runs)
                kept |= dict.fromkeys(keep, keep)
                continue
            letters = [Letter(each, run.bold, run.italic) for run in runs for each in run.text]
            new += _new_tokens(letters, loose=True)
        new.append(_New(BREAK, [Letter("\n", ends=paragraph)]))
    cells = _cells(lines)
    if passage.after:
        plan = _Planner(layout, lines, cells, len(cells), [], new).plan(
            Span(*[lines[0].end + 1] * 2)
        )
        plan.steps = [step._replace(outside=bool(lines[0].row)) for step in plan.steps]
        return plan
    old = _old_tokens(cells, kept, loose=True)
    return _Planner(layout, lines, cells, 0, old, new).plan(Span(lines[0].start, lines[-1].end + 1))


def _cells(lines: Sequence[Line]) -> list[Cell]:
    pieces = (piece for line in lines for piece in line.pieces)
    return [Cell(piece, at) for piece in pieces for at in range(len(piece.text) or 1)]


def _leads(cell: Cell, layout: Layout) -> bool:
    piece = cell.piece
    for earlier in map(layout.pieces.__getitem__, range(piece.index, -1, -1)):
        if earlier.text:
            return earlier.role == "mark"
        if earlier.field and earlier.role == "close":
            return False
        if earlier.role == "open":
            return True
    return True


def _old_tokens(cells: Sequence[Cell], kept: dict[int, range], *, loose: bool) -> list[_Old]:
    """`loose` is for text that went through Markdown, which shows no spacing."""
    tokens: list[_Old] = []
    waiting: list[Cell] = []
    for keep, group in groupby(cells, lambda cell: kept.get(cell.piece.index)):
        members = list(group)
        if keep is not None:
            tokens.append(_Old(f"\0{keep.start}", waiting + members))
            waiting = []
            continue
        text = "".join(cell.text for cell in members)
        starts = {match.start(): match[0] for match in _TOKEN.finditer(text)}
        at = 0
        for cell in members:
            key, previous = (
                starts.get(at) if cell.text else None,
                tokens[-1].key if tokens else BREAK,
            )
            at += len(cell.text)
            if loose and key and key != BREAK and key.isspace():
                key = None if previous in (" ", BREAK) else " "
            if loose and key == BREAK and previous == " ":
                waiting = tokens.pop().cells + waiting
                previous = tokens[-1].key
            if key and not (loose and key == BREAK == previous and tokens):
                tokens.append(_Old(key, [*waiting, cell]))
                waiting = []
            elif (
                key != BREAK
                and (
                    previous == BREAK or (not cell.text and (waiting or cell.piece.role == "open"))
                )
                and not (waiting and previous != BREAK and cell.piece.role == "close")
            ):
                waiting.append(cell)
            else:
                tokens[-1].cells.extend((*waiting, cell))
                waiting = []
    return tokens


def _new_tokens(letters: list[Letter], *, loose: bool) -> list[_New]:
    text = "".join(letter.text for letter in letters)
    if bad := NOT_XML.search(text):
        raise CannotEdit(f"holds the character U+{ord(bad[0]):04X}, which Word cannot store")
    tokens: list[_New] = []
    for match in _TOKEN.finditer(text):
        key = " " if loose and match[0].isspace() and match[0] != BREAK else match[0]
        if loose and key == " " and tokens and tokens[-1].key == " ":
            tokens[-1].letters.append(letters[match.start()])
        else:
            tokens.append(_New(key, letters[match.start() : match.end()]))
    return tokens


class _Planner:
    """`old` covers `cells` from `base` on. The rest of `cells` is the text around it."""

    def __init__(
        self,
        layout: Layout,
        lines: Sequence[Line],
        cells: Sequence[Cell],
        base: int,
        old: Sequence[_Old],
        new: Sequence[_New],
    ) -> None:
        self.layout, self.lines, self.cells, self.old, self.new = layout, lines, cells, old, new
        self.bounds = [base]
        for token in old:
            self.bounds.append(self.bounds[-1] + len(token.cells))

    def plan(self, span: Span) -> Plan:
        old, new, plan = self.old, self.new, Plan(span)
        firm = {n for n, token in enumerate(old) if any(map(_is_firm, token.cells))}
        found = differences([t.key for t in old], [t.key for t in new], self._pins(), firm)
        a = b = 0
        for each in (*found, (len(old), len(old), len(new), len(new))):
            for was, now in zip(old[a : each[0]], new[b : each[2]], strict=True):
                self._same(was, now, plan)
            letters = [letter for token in new[each[2] : each[3]] for letter in token.letters]
            if letters or each[0] < each[1]:
                plan.steps += self._steps(self.bounds[each[0]], self.bounds[each[1]], letters)
            a, b = each[1], each[3]
        typed = "".join(letter.text for step in plan.steps for letter in step.new)
        removed = (cell for step in plan.steps for cell in step.old)
        for held, cells in groupby(removed, lambda cell: cell.piece.field):
            if held and len(result := "".join(c.text for c in cells)) > 3 and result in typed:
                raise CannotEdit(f"would turn the field “{result[:40]}” into plain text")
        return plan

    def _pins(self) -> list[tuple[int, int]]:
        was, now = (
            [(n, key) for n, key in enumerate(side) if key[0] in "\0\n"]
            for side in ([each.key for each in self.old], [each.key for each in self.new])
        )
        bounded = any(b.node is not next_block(a.node) for a, b in pairwise(self.lines))
        # Cells and text boxes cannot trade text, so where it is possible each keeps its own.
        if not bounded or [key for _, key in was] != [key for _, key in now]:
            was, now = ([each for each in side if each[1] != BREAK] for side in (was, now))
        if [key for _, key in was] != [key for _, key in now]:
            raise CannotEdit("changes the order of footnote marks, fields, links or pictures")
        return [(a, b) for (a, _), (b, _) in zip(was, now, strict=True)]

    def _same(self, was: _Old, now: _New, plan: Plan) -> None:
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
            if differs and _is_editable(cell.piece) and (was.key != " " or follows):
                if child(above(cell.piece.node, "r"), "rPr", "rPrChange") is not None:
                    raise CannotEdit("restyles text whose formatting is already a tracked change")
                plan.emphasis.append((cell, letter))

    def _steps(self, low: int, high: int, new: list[Letter]) -> Iterator[Splice]:
        cells = self.cells
        if any(cell.piece.field for cell in cells[low:high]):
            low, high, new = self._narrowed(low, high, new)
        old = self._removed(low, high, new)
        new = self._formatted(new, old, low, high)
        place = high if old else low
        if gone := [n for n in range(low, high) if cells[n] in old and cells[n].text]:
            # New words stand where the old ones did: before a footnote mark that stays.
            stays = (n for n in range(gone[0], high) if not cells[n].text and cells[n] not in old)
            stop = next((n for n in stays if cells[n].piece.role == "note"), high)
            place = max(n for n in gone if n < stop) + 1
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
        fields = {cell.piece.field for cell in span if cell.text} - {None}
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
            if piece.role == "object" and line in whole and not new and not cell.text:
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
            joinable = following is not line and local(next_block(mark.node)) == "p"
            if not joinable and (line not in whole or (new and mark is span[-1].piece)):
                raise CannotEdit("joins text across the edge of a table cell, a text box or a note")
        return removed

    def _check_place(self, after: Cell | None, new: Sequence[Letter]) -> None:
        pieces = self.layout.pieces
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

    def _formatted(
        self, new: list[Letter], old: dict[Cell, None], low: int, high: int
    ) -> list[Letter]:
        """A word that only changes case keeps its look. Others look like what they replace."""
        gone = [cell for cell in old if cell.piece.role == "text"]
        was = "".join(cell.text for cell in gone)
        words = {m[0].lower(): gone[m.start() : m.end()] for m in _TOKEN.finditer(was)}
        usual = self._usual(gone, low, high)
        letters: list[Letter] = []
        for match in _TOKEN.finditer("".join(letter.text for letter in new)):
            twin = words.get(match[0].lower(), []) if match[0].isalnum() else []
            for n, letter in enumerate(new[match.start() : match.end()]):
                piece = twin[n].piece if n < len(twin) else None
                fits = piece and (
                    _is_ordinary(piece)
                    or (
                        local(piece.node) == "t" and twin[n].text == piece.node.text[twin[n].offset]
                    )
                )
                letters.append(
                    letter._replace(like=piece if fits and piece and not piece.link else usual)
                )
        return letters

    def _usual(self, gone: Sequence[Cell], low: int, high: int) -> Piece | None:
        if replaced := [cell.piece for cell in gone if _is_ordinary(cell.piece, linked=True)]:
            look = Counter((p.font, p.link) for p in replaced).most_common(1)[0][0]
            piece = next(p for p in replaced if (p.font, p.link) == look)
            if not piece.link or all(p.link for p in replaced):
                return piece
        sides = (range(low - 1, -1, -1), range(high, len(self.cells)))
        near: list[Piece] = []
        for side in sides:
            for piece in (self.cells[n].piece for n in side):
                if piece.role == "mark" or _is_ordinary(piece):
                    near += [piece] * (piece.role != "mark")
                    break
        left, right = (
            self.cells[n].piece if 0 <= n < len(self.cells) else None for n in (low - 1, high)
        )
        if left and right and left.link and left.link == right.link:
            return left
        return min(near, key=lambda piece: piece.font.bold + piece.font.italic, default=None)


_IN_A_FIELD = "changes a field, such as a citation or a table of contents, which Word would rewrite"


def _is_firm(cell: Cell) -> bool:
    piece = cell.piece
    if piece.role == "mark":
        return False
    return not _is_ordinary(piece) or local(piece.node) != "t"


def _is_editable(piece: Piece) -> bool:
    return piece.role == "text" and not piece.field


def _is_ordinary(piece: Piece, *, linked: bool = False) -> bool:
    """Whether new words may take this piece's formatting."""
    font = piece.font
    odd = font.shift or font.symbols or font.code or (piece.link and not linked)
    return _is_editable(piece) and not odd and not is_drop_cap(above(piece.node, "p"))
