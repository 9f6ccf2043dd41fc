"""What readers write to: it collects prose and keeps every piece's place in the source."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Literal

from copydesk.errors import InputError
from copydesk.text.document import OffsetMap
from copydesk.text.scanning import holds_any
from copydesk.text.spans import OPAQUE, Block, BlockKind, Mark, MarkKind, Span

MAX_DEPTH = 100
INVISIBLE = "\u2060"
"""Dropped from prose, so a reader can mask markup with it and keep every offset."""

_HIDDEN = f"\u00ad\u200b{INVISIBLE}\ufeff\x1a"
_ODD_SPACES = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007"
    "\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000"
)
_SPECIAL_CLUES = ("  ", "://", "www.", "@", OPAQUE, *_HIDDEN, *_ODD_SPACES)
_SPECIAL = (
    r"(?P<space>\s{2,}|[^\S ])"
    rf"|(?P<opaque>{OPAQUE}{INVISIBLE}*)"
    rf"|(?P<hidden>[{_HIDDEN}]+)"
    rf"|(?P<url>\b(?:(?:https?|ftp|file)://|www\.)[^\s<>\"“”{OPAQUE}{INVISIBLE}]+"
    r"|(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+)"
    r"|(?P<accented>\w[\u0300-\u036f]+)"
)

Script = Literal["sup", "sub"]
SCRIPTS = {
    "sup": str.maketrans(
        "0123456789+-−–=().abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾·ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
    ),
    "sub": str.maketrans("0123456789+-−–=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎"),
}


class Builder:
    """Readers call this in source order, with offsets into the source."""

    def __init__(self, source: str, name: str) -> None:
        self.source = source
        self.view = source
        """What `text` copies from: the source, or a masked copy of the same length."""
        self.name = name
        self.blocks: list[Block] = []
        self.marks: list[Mark] = []
        self.offsets = OffsetMap()
        self.notices: list[str] = []
        self._parts: list[str] = []
        self._length = 0
        self._block: tuple[BlockKind, int, bool, bool] = "paragraph", 0, False, False
        self._start: int | None = None
        self._space: tuple[int, int] | None = None
        self._script: Script | None = None

    def open(
        self, kind: BlockKind, level: int = 0, *, quoted: bool = False, rigid: bool = False
    ) -> None:
        """End the current block and start another. One that gets no prose is dropped."""
        if self._start is not None:
            self.close()
        self._block = kind, level, quoted, rigid

    def close(self) -> None:
        """End the current block. Prose that follows starts a new one of the same kind."""
        if self._start is not None:
            kind, level, quoted, rigid = self._block
            self.blocks.append(Block(kind, self._start, self._length, level, quoted, rigid))
        self._start = self._space = self._script = None

    @contextmanager
    def aside(self, kind: BlockKind) -> Iterator[None]:
        """A block, such as a footnote, that interrupts the current one."""
        around = self._block
        self.open(kind, quoted=around[2])
        yield
        self.close()
        self._block = around

    def text(self, start: int, end: int) -> None:
        """Prose that stands in the source as it reads, apart from white space and bare URLs."""
        chunk = self.view[start:end]
        if _is_ordinary(chunk):
            if chunk and chunk[0] != " " != chunk[-1]:
                self._add(chunk, start, start + len(chunk), verbatim=True)
            else:
                self._words(chunk, start)
            return
        position = start
        for match in _special().finditer(self.view, start, end):
            self._words(self.view[position : match.start()], position)
            position = match.end()
            if match.lastgroup == "space":
                self.space(*match.span())
            elif match.lastgroup == "url":
                url = _trim_url(match[0])
                stop = match.start() + len(url)
                self.opaque("url", match.start(), stop, url)
                position = stop
            elif match.lastgroup != "hidden":
                value = unicodedata.normalize("NFC", match[0].rstrip(INVISIBLE))
                self.literal(value, *match.span())
        self._words(self.view[position:end], position)

    def literal(self, value: str, start: int, end: int) -> None:
        """Prose that is spelt differently in the source, such as an entity."""
        if value.isspace():
            self.space(start, end)
        elif value := value.strip("\u00ad\u200b"):
            self._add(value, start, end, verbatim=False)

    def space(self, start: int, end: int) -> None:
        """White space, which becomes one space if more prose follows in this block."""
        if self._start is not None and self._space is None:
            self._space = start, end

    def opaque(self, kind: MarkKind, start: int, end: int, value: str = "") -> None:
        """Something inside a sentence that is not prose."""
        self.literal(OPAQUE, start, end)
        self.mark(kind, start, end, value)

    def mark(self, kind: MarkKind, start: int, end: int, value: str = "") -> None:
        self.marks.append(Mark(kind, Span(start, end), value))

    def pin(self, start: int, end: int) -> None:
        """Prose that is checked but takes no edit, such as a link's text that is its target."""
        self.offsets.pinned.append(Span(start, end))

    def script(self, script: Script | None) -> None:
        """Start raised or lowered text or, with None, end it.

        After a number it is written in Unicode's own characters, so that 10⁶ is not read as 106.
        """
        tail = "".join(self._parts[-2:]) if self._start is not None and not self._space else ""
        self._script = script if tail.rstrip(".,)%")[-1:].isdigit() else None

    def adopt(self, inner: Builder, places: Sequence[int]) -> None:
        """Add all that `inner` read from a decoded copy of part of this source.

        Its character `n` stands here from `places[2 * n]` to `places[2 * n + 1]`.
        """

        def outer(start: int, end: int) -> Span:
            return Span(places[2 * start], places[2 * end - 1])

        prose, offsets = inner.finish(), inner.offsets
        blocks = {block.start: block for block in inner.blocks}
        for (at, stop), start, end, verbatim in zip(
            pairwise([*offsets.prose, len(prose)]),
            offsets.starts,
            offsets.ends,
            offsets.verbatim,
            strict=True,
        ):
            if block := blocks.get(at):
                self.open(block.kind, block.level, quoted=block.quoted, rigid=block.rigid)
            value, span = prose[at:stop], outer(start, end)
            if value == "\n\n":
                continue
            if not verbatim or span.end - span.start == len(value):
                self._add(value, *span, verbatim=verbatim)
                continue
            for index, character in enumerate(value, start):
                span = outer(index, index + 1)
                self._add(character, *span, verbatim=span.end - span.start == 1)
        self.close()
        self.marks += (mark._replace(span=outer(*mark.span)) for mark in inner.marks)
        self.offsets.pinned += (outer(*span) for span in offsets.pinned)

    def line(self, offset: int) -> int:
        return self.source.count("\n", 0, offset) + 1

    def check_depth(self, depth: int, offset: int) -> None:
        if depth > MAX_DEPTH:
            raise InputError(
                f"{self.name}:{self.line(offset)}: nested more than {MAX_DEPTH} deep. "
                "Flatten the markup there."
            )

    def finish(self) -> str:
        self.notices = list(dict.fromkeys(self.notices))
        self.close()
        self.offsets.pinned.sort()
        self.marks.sort(key=lambda mark: (mark.span.start, -mark.span.end))
        return "".join(self._parts)

    def _words(self, chunk: str, start: int) -> None:
        """Add a chunk in which the only white space is single spaces."""
        core = chunk.strip(" ")
        if chunk.startswith(" "):
            self.space(start, start + 1)
            start += len(chunk) - len(chunk.lstrip(" "))
        if core:
            end = start + len(core)
            self._add(core, start, end, verbatim=True)
            if chunk.endswith(" "):
                self._space = end, end + 1

    def _add(self, value: str, start: int, end: int, *, verbatim: bool) -> None:
        if self._script and value.startswith("["):  # Brackets already set a citation apart.
            self._script = None
        if self._script and not (value.isalpha() and len(value) > 1):  # “2nd” stays a word.
            value = value.translate(SCRIPTS[self._script])
        if self._start is None:
            if self._length:
                last = self.offsets.ends[-1]
                self._piece("\n\n", last, last, False)
            self._start = self._length
        elif self._space:
            first, last = self._space
            self._piece(" ", first, last, last - first == 1)
            self._space = None
        self._piece(value, start, end, verbatim)

    def _piece(self, value: str, start: int, end: int, verbatim: bool) -> None:
        offsets = self.offsets
        if verbatim and offsets.ends and offsets.verbatim[-1] and offsets.ends[-1] == start:
            offsets.ends[-1] = end
        else:
            offsets.prose.append(self._length)
            offsets.starts.append(start)
            offsets.ends.append(end)
            offsets.verbatim.append(verbatim)
        self._parts.append(value)
        self._length += len(value)


@cache
def _special() -> re.Pattern[str]:
    """Compiled on first use, since it is slow to compile and most prose does without it."""
    return re.compile(_SPECIAL)


def _is_ordinary(chunk: str) -> bool:
    """Whether `_SPECIAL` would find nothing. These tests are many times faster than it is."""
    composed = chunk.isascii() or unicodedata.is_normalized("NFC", chunk)
    return composed and not holds_any(chunk, _SPECIAL_CLUES)


def _trim_url(url: str) -> str:
    """Leave the sentence's own punctuation, and a bracket that the URL did not open."""
    end, unopened = len(url), url.count(")") - url.count("(")
    while url[end - 1] in ".,;:!?'’]" or (url[end - 1] == ")" and unopened > 0):
        unopened -= url[end - 1] == ")"
        end -= 1
    return url[:end]
