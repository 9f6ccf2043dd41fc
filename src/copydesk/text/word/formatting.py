"""Which of the draft's text a new word should look like."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable, Sequence

from copydesk.text.word.layout import Line, Piece, is_drop_cap
from copydesk.text.word.package import above, local
from copydesk.text.word.tokens import TOKEN, Cell, Letter


def formatted(
    new: Sequence[Letter], cells: Sequence[Cell], low: int, high: int, moved: Container[int]
) -> list[Letter]:
    """`new` replaces `cells[low:high]`. A word that is retyped, or changes case, keeps its look."""
    gone = [cell for cell in cells[low:high] if cell.piece.role == "text"]
    gone = [cell for cell in gone if cell.piece.index not in moved]
    was = "".join(cell.text for cell in gone)
    words = {m[0].lower(): gone[m.start() : m.end()] for m in TOKEN.finditer(was)}
    usual = _of_replaced(gone) or _of_neighbours(cells, low, high)
    letters: list[Letter] = []
    for match in TOKEN.finditer("".join(letter.text for letter in new)):
        twin = words.get(match[0].lower(), []) if match[0].isalnum() else []
        for n, letter in enumerate(new[match.start() : match.end()]):
            same = n < len(twin) and _can_lend(twin[n])
            letters.append(letter._replace(like=twin[n].piece if same else usual))
    return letters


def main_piece(line: Line | None) -> Piece | None:
    """The piece whose typeface a new paragraph like this one should have."""
    pieces = filter(is_ordinary, line.pieces if line else ())
    return max(pieces, key=lambda piece: len(piece.text), default=None)


def is_ordinary(piece: Piece, *, linked: bool = False) -> bool:
    """Whether any new word may take this piece's formatting."""
    font = piece.font
    odd = piece.field or font.shift or font.symbols or font.code or (not linked and in_link(piece))
    return piece.role == "text" and not odd and not is_drop_cap(above(piece.node, "p"))


def in_link(piece: Piece) -> bool:
    """Unlike `Piece.link`, this counts links within the document."""
    return above(piece.node, "hyperlink") is not None


def _can_lend(cell: Cell) -> bool:
    """The lowered 2 of “CO2” can, and the 6 that reads as “⁶” cannot."""
    piece = cell.piece
    as_stored = local(piece.node) == "t" and cell.text == piece.node.text[cell.offset]
    return is_ordinary(piece) or (bool(piece.font.shift) and as_stored and not piece.field)


def _of_replaced(gone: Sequence[Cell]) -> Piece | None:
    pieces = [cell.piece for cell in gone if is_ordinary(cell.piece, linked=True)]
    pieces = [piece for piece in pieces if not in_link(piece)] or pieces
    fonts = Counter(piece.font for piece in pieces)
    return max(pieces, key=lambda piece: fonts[piece.font], default=None)


def _of_neighbours(cells: Sequence[Cell], low: int, high: int) -> Piece | None:
    """Within a link, the link. Otherwise the plainer of the two sides."""
    if low > 0 and high < len(cells):
        left, right = cells[low - 1].piece, cells[high].piece
        shared = above(left.node, "hyperlink") is above(right.node, "hyperlink")
        if shared and in_link(left) and left.role == "text":
            return left
    sides = range(low - 1, -1, -1), range(high, len(cells))
    near = filter(None, (_nearest(cells[n].piece for n in side) for side in sides))
    return min(near, key=lambda piece: piece.font.bold + piece.font.italic, default=None)


def _nearest(pieces: Iterable[Piece]) -> Piece | None:
    found = next((each for each in pieces if each.role == "mark" or is_ordinary(each)), None)
    return found if found and found.role == "text" else None
