"""The draft and its new text as words, spaces and marks, ready to be compared."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from copydesk.text.word.alignment import BREAK
from copydesk.text.word.changes import CannotEdit, Paragraph
from copydesk.text.word.layout import Line, Piece
from copydesk.text.word.symbols import SHIFTED

_LETTER = rf"[^\W{SHIFTED}]"
TOKEN = re.compile(rf"{_LETTER}+(?:(?:['’\u0300-\u036f]|(?<=\d)[.,](?=\d)){_LETTER}+)*|.", re.S)
NOT_XML = re.compile("[\x00-\x08\x0c-\x1f\ud800-\udfff\ufffe\uffff]")
KEPT = "\0"
"""Starts the key of a token that stands for a `Run.keep`."""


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
    moved: range | None = None
    """The pieces of the draft, such as a citation's, that come here in its place."""


class OldToken(NamedTuple):
    key: str
    cells: list[Cell]
    """With what takes no room beside it."""


class NewToken(NamedTuple):
    key: str
    letters: list[Letter]


def cells_of(lines: Sequence[Line]) -> list[Cell]:
    pieces = (piece for line in lines for piece in line.pieces)
    return [Cell(piece, at) for piece in pieces for at in range(len(piece.text) or 1)]


def leaning(cells: Sequence[Cell]) -> Iterator[bool]:
    """Whether each cell that takes no room goes with the text after it, and not that before.

    The start of a field does, and whatever opens a paragraph. A footnote's mark does not.
    """
    opens_line, opened = True, 0
    for cell in cells:
        if cell.text:
            opens_line, opened = cell.piece.role == "mark", 0
        opened += cell.piece.role == "open"
        yield opens_line or opened > 0
        opened -= cell.piece.role == "close" and opened > 0


def old_tokens(cells: Sequence[Cell], kept: Mapping[int, range]) -> list[OldToken]:
    """`kept` gives, by a piece's index, the range of pieces that form one token with it."""
    tokens: list[OldToken] = []
    waiting: list[Cell] = []
    marked = zip(cells, leaning(cells), strict=True)
    for keep, group in groupby(marked, lambda each: kept.get(each[0].piece.index)):
        members = list(group)
        if keep is not None:
            tokens.append(OldToken(f"{KEPT}{keep.start}", waiting + [cell for cell, _ in members]))
            waiting = []
            continue
        text = "".join(cell.text for cell, _ in members)
        keys, at = {match.start(): match[0] for match in TOKEN.finditer(text)}, 0
        for cell, leans in members:
            waiting.append(cell)
            if cell.text and at in keys:
                tokens.append(OldToken(keys[at], waiting))
                waiting = []
            elif tokens and (cell.text or not leans):
                tokens[-1].cells.extend(waiting)
                waiting = []
            at += len(cell.text)
    return tokens


def without_spacing(tokens: Sequence[OldToken]) -> list[OldToken]:
    """Markdown shows no extra spaces or empty paragraphs, so they go with the token beside them."""
    kept: list[OldToken] = []
    waiting: list[Cell] = []
    for token in tokens:
        key, cells = token
        previous = kept[-1].key if kept else BREAK
        if _is_spacing(token):
            if previous == BREAK:
                waiting += cells
            elif previous == " ":
                kept[-1].cells.extend(cells)
            else:
                kept.append(OldToken(" ", cells))
            continue
        if key == BREAK and previous == " ":
            waiting = kept.pop().cells
        if key == BREAK == previous and kept:
            kept[-1].cells.extend(waiting + cells)
        else:
            kept.append(OldToken(key, waiting + cells))
        waiting = []
    return kept


def new_tokens(letters: list[Letter]) -> list[NewToken]:
    text = "".join(letter.text for letter in letters)
    if bad := NOT_XML.search(text):
        raise CannotEdit(f"holds the character U+{ord(bad[0]):04X}, which Word cannot store")
    return [NewToken(m[0], letters[m.start() : m.end()]) for m in TOKEN.finditer(text)]


def paragraph_tokens(paragraph: Paragraph) -> Iterator[NewToken]:
    """With any spacing as one space, to match `without_spacing`."""
    for keep, runs in groupby(paragraph.runs, lambda run: run.keep):
        if keep is not None:
            yield NewToken(f"{KEPT}{keep.start}", [Letter("\ufffc", moved=keep)])
            continue
        letters = [Letter(each, run.bold, run.italic) for run in runs for each in run.text]
        for blank, group in groupby(new_tokens(letters), _is_spacing):
            members = list(group)
            yield from [NewToken(" ", [each.letters[0] for each in members])] if blank else members
    yield NewToken(BREAK, [Letter("\n", ends=paragraph)])


def _is_spacing(token: OldToken | NewToken) -> bool:
    return token.key.isspace() and token.key != BREAK
