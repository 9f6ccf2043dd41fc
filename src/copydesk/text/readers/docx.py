"""Word documents, as they read with every tracked change accepted. `word.layout` walks the XML."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from copydesk.text.readers import plain
from copydesk.text.readers.builder import Builder
from copydesk.text.spans import BlockKind, Span
from copydesk.text.word.layout import Layout, Line, Piece

_Key = TypeVar("_Key")
_CITES = re.compile("[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻, ]*(?<! )$")
_BEFORE_A_CITATION = re.compile(r"(?:[a-z]{4}|[^\d\s][.,;:”])$")


def read(builder: Builder) -> None:
    """Read a document's `source` without its file, and so without its styles."""
    for line in plain.LINE.finditer(builder.source):
        builder.open("paragraph")
        plain.inline(builder, *line.span(1))


def load(data: bytes, name: str) -> tuple[Builder, tuple[Span, ...]]:
    """The text, and the spans in it that Word generates: fields' results and equations."""
    layout = Layout(data, name)
    builder = Builder(layout.source, name)
    for line in layout.lines:
        builder.open(*_block(line), quoted=line.look.quoted)
        _line(builder, line)
    if layout.unread:
        kinds = ", ".join(f"{kind} ({count})" for kind, count in layout.unread.items())
        builder.notices.append(f"any text in these was not read: {kinds}. Check it in Word.")
    visible = [piece for piece in layout.pieces if piece.text]
    generated = _stretches(visible, lambda piece: bool(piece.field) or piece.role == "math")
    return builder, tuple(span for is_generated, span in generated if is_generated)


def _block(line: Line) -> tuple[BlockKind, int]:
    look = line.look
    if look.kind == "heading":
        return "heading", look.level
    if look.kind in ("item", "numbered"):
        return "item", look.level
    if look.caption:
        return "caption", 0
    return "footnote" if line.note else "cell" if line.row else "paragraph", line.row


def _line(builder: Builder, line: Line) -> None:
    source, pieces = builder.source, [piece for piece in line.pieces[:-1] if piece.text]
    if line.look.code:
        if pieces:
            builder.mark("code", line.start, line.end, source[line.start : line.end])
        return
    for role, (start, end) in _stretches(pieces, _role):
        if role == "raised" and _CITES.match(source, start, end) and _cites_after(source, start):
            continue
        if role in ("prose", "raised"):
            plain.inline(builder, start, end)
        elif role != "note mark":
            builder.opaque("math" if role == "math" else "code", start, end, source[start:end])
    for link, span in _stretches(pieces, lambda piece: piece.link):
        if link:
            builder.mark("link", *span, link)
    if line.look.kind == "heading":
        return
    for kind, (start, end) in (
        *_stretches(pieces, lambda piece: piece.font.bold and "strong"),
        *_stretches(pieces, lambda piece: piece.font.italic and "emphasis"),
    ):
        if kind and (words := source[start:end].strip()):
            start = source.index(words, start)
            builder.mark("strong" if kind == "strong" else "emphasis", start, start + len(words))


def _role(piece: Piece) -> str:
    if piece.role == "math":
        return "math"
    # A note's number that is typed, or is a cross-reference, is no more prose than Word's own.
    noted = piece.font.note_mark or (piece.field and "NOTEREF" in piece.field.code)
    if noted and piece.font.shift and len(piece.text) <= 4 and not piece.text.isspace():
        return "note mark"
    if piece.font.code:
        return "code"
    return "raised" if piece.font.shift == "superscript" else "prose"


def _cites_after(source: str, at: int) -> bool:
    """A raised number after a word or a stop cites a note. After a unit or figure it is a power."""
    return bool(_BEFORE_A_CITATION.search(source, max(0, at - 4), at))


def _stretches(
    pieces: Sequence[Piece], key: Callable[[Piece], _Key]
) -> Iterator[tuple[_Key, Span]]:
    """Word splits one phrase over many runs; join those that play the same part."""
    for value, group in groupby(pieces, key):
        members = list(group)
        yield value, Span(members[0].start, members[-1].end)
