"""The parsed, immutable draft that every check reads.

A document has two coordinate systems. `source` is the text as saved, and a `Span` always indexes
it. `prose` is what a reader reads, and blocks, sentences and quotations index that. Checks search
the prose and call `span` to point at the source.
"""

from __future__ import annotations

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from copydesk.text import language
from copydesk.text.encoding import Encoding
from copydesk.text.locks import find_locks
from copydesk.text.quotations import find_quotations
from copydesk.text.scanning import offsets_of
from copydesk.text.spans import OPAQUE, Block, Edit, Finding, Mark, Sentence, Span
from copydesk.text.tokeniser import WORD, fold, sentences_of

_LINE_END = re.compile(r"\r\n?|\n")
# What may lie between two words of a phrase without being markup: a wrap, with its quote prefix.
_WRAP = re.compile(r"[ \t]*(?:\r\n?|\n)[\s>]*|\s+")


class OffsetMap:
    """Which stretch of source each piece of prose came from, both in rising order."""

    def __init__(self) -> None:
        self.prose: list[int] = []
        self.starts: list[int] = []
        self.ends: list[int] = []
        self.verbatim: list[bool] = []
        """False for a piece such as an entity, which maps as a whole and not by character."""
        self.pinned: list[Span] = []
        """Source that is read as prose but takes no edit, since markup depends on its wording."""

    def start(self, offset: int) -> int:
        piece = bisect_right(self.prose, offset) - 1
        return self.starts[piece] + (offset - self.prose[piece]) * self.verbatim[piece]

    def end(self, offset: int) -> int:
        piece = bisect_left(self.prose, offset) - 1
        if self.verbatim[piece]:
            return self.starts[piece] + offset - self.prose[piece]
        return self.ends[piece]

    def to_prose(self, offset: int, length: int) -> int:
        """The first prose offset that lies at or after a source offset."""
        piece = bisect_right(self.ends, offset)
        if piece == len(self.ends):
            return length
        return self.prose[piece] + max(0, offset - self.starts[piece]) * self.verbatim[piece]


@dataclass(frozen=True, eq=False, repr=False)
class Document:
    """A text, read."""

    source: str
    """The text as saved, with its line ends and without its byte-order mark.

    For .docx it is the paragraphs' text, one a line.
    """
    format: str
    prose: str
    """The blocks' text with one space between words and a blank line between blocks.

    Markup is gone, entities are decoded, and code, math and URLs are each one `OPAQUE`.
    """
    blocks: tuple[Block, ...]
    marks: tuple[Mark, ...]
    """Code, links, comments and the like, in source order."""
    offsets: OffsetMap
    name: str = "the text"
    """What messages call this document."""
    path: Path | None = None
    encoding: Encoding = field(default_factory=Encoding)
    notices: tuple[str, ...] = ()
    """What the user should know about how it was read."""
    package: bytes = b""
    """For .docx, the file itself, which holds all that the source does not."""
    generated: tuple[Span, ...] = ()
    """For .docx, the text that Word writes and an edit cannot change, such as a field's result."""
    locks: tuple[Span, ...] = field(init=False)
    """Text that no edit may touch, with the markers."""

    def __post_init__(self) -> None:
        locks = find_locks(self.marks, lambda at: f"{self.name}:{self.position(at)[0]}")
        object.__setattr__(self, "locks", locks)

    def __repr__(self) -> str:
        return f"Document({self.name!r}, format={self.format!r}, blocks={len(self.blocks)})"

    @cached_property
    def quotations(self) -> tuple[tuple[int, int], ...]:
        """Someone else's words, as prose ranges: speech inside its marks, and block quotes."""
        return tuple(find_quotations(self.prose, self.blocks))

    @cached_property
    def own(self) -> str:
        """`prose` at the same offsets, with every quoted character replaced by `OPAQUE`."""
        parts: list[str] = []
        position = 0
        for start, end in self.quotations:
            parts += self.prose[position:start], OPAQUE * (end - start)
            position = end
        return "".join((*parts, self.prose[position:]))

    @cached_property
    def folded(self) -> str:
        """`prose` at the same offsets, in lower case and with straight quotation marks."""
        return fold(self.prose)

    @cached_property
    def paragraphs(self) -> tuple[Block, ...]:
        """The author's running prose: paragraphs outside block quotes."""
        return tuple(b for b in self.blocks if b.kind == "paragraph" and not b.quoted)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """The sentences of every block, headings and quotations included."""
        return tuple(sentences_of(self.prose, self.blocks))

    @cached_property
    def word_count(self) -> int:
        return WORD.subn("", self.prose)[1]

    @cached_property
    def is_english(self) -> bool:
        return language.is_english(self.prose)

    @cached_property
    def newline(self) -> str:
        """The line end that the source uses."""
        found = _LINE_END.search(self.source)
        return found[0] if found else "\n"

    def text(self, part: Block | Sentence) -> str:
        return self.prose[part.start : part.end]

    def span(self, start: int, end: int) -> Span:
        """The source of the prose from `start` to `end`."""
        if not self.prose:
            return Span(0, 0)
        first = self.offsets.start(start)
        return Span(first, self.offsets.end(end) if end > start else first)

    def span_of(self, part: Block | Sentence) -> Span:
        return self.span(part.start, part.end)

    def prose_range(self, span: Span) -> tuple[int, int]:
        """The prose that a span of source holds: the inverse of `span`."""
        length = len(self.prose)
        start, end = (self.offsets.to_prose(offset, length) for offset in span)
        found = self.prose[start:end]
        return start + len(found) - len(found.lstrip("\n")), start + len(found.rstrip("\n"))

    def block_at(self, offset: int) -> int:
        """The index of the block that holds a prose offset."""
        return bisect_right(self._block_starts, offset) - 1

    def quote(self, span: Span) -> str:
        return self.source[span.start : span.end]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a source offset, both from 1. Columns count code points."""
        line = bisect_right(self.line_starts, offset)
        return line, offset - self.line_starts[line - 1] + 1

    def place(self, span: Span) -> dict[str, Any]:
        """A span as every JSON report gives it."""
        line, column = self.position(span.start)
        end_line, end_column = self.position(span.end)
        return {
            "line": line,
            "column": column,
            "end_line": end_line,
            "end_column": end_column,
            "quote": self.source[span.start : span.end],
        }

    def describe(self, finding: Finding) -> dict[str, Any]:
        """A finding as every JSON report gives it. A fix's offsets count code points from 0."""
        described = {"rule": finding.rule, **self.place(finding.span)}
        described["message"], described["level"] = finding.message, finding.level
        if fix := finding.fix:
            described["fix"] = {
                "start": fix.span.start,
                "end": fix.span.end,
                "replacement": fix.replacement,
                "safe": finding.safe,
            }
        return described

    def is_locked(self, span: Span) -> bool:
        """Whether an edit of `span` would touch a lock."""
        after = bisect_right(self.locks, span.start, key=lambda lock: lock.end)
        return after < len(self.locks) and self.locks[after].start < span.end

    def edit(self, start: int, end: int, replacement: str) -> Edit | None:
        """An edit that replaces a range of prose, or None if it would damage markup or a lock."""
        span, old = self.span(start, end), self.prose[start:end]
        if OPAQUE in old or "\n" in old or self.is_locked(span) or not self.blocks:
            return None
        if self.blocks[self.block_at(start)].rigid or self._is_name(start, span):
            return None
        if any(map(span.overlaps, self.generated)):
            return None
        if self.format == "notebook":  # The text stands inside a JSON string.
            replacement = json.dumps(replacement, ensure_ascii=False)[1:-1]
        saved = self.quote(span)
        return Edit(span, replacement) if saved == old or _WRAP.sub(" ", saved) == old else None

    def _is_name(self, start: int, span: Span) -> bool:
        """Whether something refers to this text by its spelling: a label, #tag or @key."""
        pinned = self.offsets.pinned
        before = bisect_left(pinned, span.end, key=lambda each: each.start)
        if before and pinned[before - 1].end > span.start:
            return True
        word = self.prose[max(0, start - 80) : start].rpartition(" ")[2].rpartition("\n")[2]
        return self.prose[start : start + 1].isalnum() and word.lstrip("([-").startswith(("#", "@"))

    @cached_property
    def line_starts(self) -> Sequence[int]:
        if "\r" not in self.source:
            return [0, *[at + 1 for at in offsets_of(self.source, "\n")]]
        return [0, *(match.end() for match in _LINE_END.finditer(self.source))]

    @cached_property
    def _block_starts(self) -> list[int]:
        return [block.start for block in self.blocks]
