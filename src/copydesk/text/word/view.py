"""A Word draft as Markdown for a model to rewrite, and the rewrite as changes to the draft.

What Markdown cannot spell stands as a token in Markdown's own syntax, so that the checks which
guard links and footnotes guard it too: `[^1]`, `[result](#field-1)` and `![](#object-1)`.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from rapidfuzz.distance import Indel

from copydesk.text.document import Document
from copydesk.text.spans import Span
from copydesk.text.word import markdown
from copydesk.text.word.changes import CannotEdit, Paragraph, Replacement, Rewrite, Run
from copydesk.text.word.layout import Line, Piece, note_of, rows_of
from copydesk.text.word.markdown import Inline, Parsed
from copydesk.text.word.package import Node, above, attribute, child, local
from copydesk.text.word.writer import layout_of


class ViewBlock(NamedTuple):
    kind: str
    """A `Paragraph`'s kind, or “table”, “note”, “code” or “generated” (as a bibliography is)."""
    markdown: str
    at: Span
    """Its place in `View.markdown`."""
    span: Span
    """Its place in the Word document's `source`."""

    @property
    def editable(self) -> bool:
        return self.kind not in ("code", "generated")


@dataclass
class _Source:
    """What a block was made from."""

    lines: list[Line]
    depth: int = 0
    """An item's depth as shown. Markdown cannot skip a level, and Word can."""
    cells: list[list[list[Line]]] = field(default_factory=list)


class _Part(NamedTuple):
    """A `Replacement` whose tokens are not matched yet."""

    lines: Sequence[Line]
    wanted: Sequence[tuple[str, str | None, int]]
    """Each new paragraph's Markdown, kind and level."""
    after: Span | None = None


class View:
    def __init__(self, document: Document) -> None:
        self._layout = layout_of(document)
        self._counts: Counter[str] = Counter()
        self._notes: dict[str, str] = {}
        self._tokens: dict[Line, list[tuple[Inline, range]]] = {}
        self._sources: list[_Source] = []
        self.blocks: list[ViewBlock] = []
        parts: list[str] = []
        at = 0
        for kind, text, source in self._blocks():
            listed = source.depth and self._sources and self._sources[-1].depth
            gap = "" if not parts else "\n" if listed else "\n\n"
            start, at = at + len(gap), at + len(gap) + len(text)
            span = Span(source.lines[0].start, source.lines[-1].end)
            self.blocks.append(ViewBlock(kind, text, Span(start, at), span))
            self._sources.append(source)
            parts += gap, text
        self.markdown = "".join(parts) + "\n"

    def source_span(self, at: Span) -> Span:
        """The Word paragraphs behind a span of `markdown`, as for a `Note`."""
        first, last = self._touched(at)
        return Span(self.blocks[first].span.start, self.blocks[last].span.end)

    def rewrite(self, at: Span, new: str, *, strict: bool = True) -> Rewrite:
        """The change that puts the Markdown `new` in place of a span of `markdown`.

        Raises `CannotEdit` if a token is lost or a table changes shape. Without `strict`, for a
        rewrite by someone who never saw the tokens, what they stand for is left where it is.
        """
        return self.rewrite_all([(at, new)], strict=strict)

    def rewrite_all(self, edits: Sequence[tuple[Span, str]], *, strict: bool = True) -> Rewrite:
        """`rewrite` for several spans, in order, among which a token may move."""
        try:
            return self._resolved([part for each in edits for part in self._divided(*each)], strict)
        except CannotEdit as error:
            if not self.blocks:
                raise
            number = self._layout.line_at(self.source_span(edits[0][0]).start) + 1
            raise CannotEdit(f"The rewrite from paragraph {number} {error}.") from None

    def _divided(self, at: Span, new: str) -> Iterator[_Part]:
        first, last = self._touched(at)
        start, end = self.blocks[first].at.start, self.blocks[last].at.end
        head, tail = self.markdown[start : at.start], self.markdown[at.end : end]
        if at.start >= end:
            whole = self.markdown[start:end] + self.markdown[end : at.start] + new
        else:
            whole = head + new + self.markdown[at.end : start] + tail
        old = [
            (parsed, index)
            for index in range(first, last + 1)
            for parsed in markdown.blocks(self.blocks[index].markdown)
        ]
        return self._parts(old, markdown.blocks(whole))

    def _touched(self, at: Span) -> tuple[int, int]:
        if not self.blocks:
            raise CannotEdit("The document has no text to rewrite.")
        first = bisect_right(self.blocks, at.start, key=lambda block: block.at.end)
        last = max(0, bisect_left(self.blocks, at.end, key=lambda block: block.at.start) - 1)
        return (first, last) if first <= last else (last, last)

    def _blocks(self) -> Iterator[tuple[str, str, _Source]]:
        depths: list[int] = []
        for (kind, key), group in groupby(self._layout.lines, _grouping):
            lines = list(group)
            shown = [line for line in lines if _shows(line)]
            if not shown:
                continue
            source = _Source(shown)
            if kind == "table":
                source.cells = _cells(key, lines)
                rows = [[self._cell(cell) for cell in row] for row in source.cells]
                text = markdown.table(rows)
            elif kind in ("code", "generated"):
                quoted = (self._layout.source[line.start : line.end] for line in lines)
                text = markdown.fenced("\n".join(quoted).strip("\n"))
            elif kind == "note":
                text = f"[^{self._label(key)}]: " + "\n\n    ".join(map(self._text, shown))
            else:
                level = shown[0].look.level
                if kind in ("item", "numbered"):
                    depths = [*(each for each in depths if each < level), level]
                    level = source.depth = len(depths)
                text = markdown.lead(kind, level) + self._text(shown[0])
            if not source.depth:
                depths = []
            yield kind, text, source

    def _cell(self, lines: Sequence[Line]) -> str:
        return "<br><br>".join(self._text(line) for line in lines if _shows(line))

    def _label(self, note: str) -> str:
        return self._notes.setdefault(note, str(len(self._notes) + 1))

    def _text(self, line: Line) -> str:
        parts: list[Inline] = []
        tokens = self._tokens[line] = []
        plain = line.look.kind == "heading"
        for key, group in groupby(line.pieces[:-1], _token_key):
            pieces = list(group)
            if key is None:
                parts += (
                    Inline("text", "\v" if local(p.node) in ("br", "cr") else p.text, "",
                           p.font.bold and not plain, p.font.italic)
                    for p in pieces
                )  # fmt: skip
            elif token := self._token(pieces):
                tokens.append((token, range(pieces[0].index, pieces[-1].index + 1)))
                parts.append(token)
        return markdown.spell(parts)

    def _token(self, pieces: Sequence[Piece]) -> Inline | None:
        first, text = pieces[0], " ".join("".join(piece.text for piece in pieces).split())
        link = next((piece.link for piece in pieces if piece.link), "")
        if first.role == "note":
            return Inline("note", "", self._label(note_of(first.node)))
        if not text:
            if not any(_is_object(piece) for piece in pieces):
                return Inline("text", " ") if any(piece.text for piece in pieces) else None
            self._counts["object"] += 1
            label = "page break" if local(first.node) == "br" else ""
            return Inline("image", label, f"#object-{self._counts['object']}")
        if first.role == "math" or (first.font.code and not first.field and not link):
            return Inline("code", text)
        if not link:
            self._counts["field"] += 1
        return Inline("link", text, link or f"#field-{self._counts['field']}")

    def _parts(self, old: Sequence[tuple[Parsed, int]], new: Sequence[Parsed]) -> Iterator[_Part]:
        """Tables, code and notes stay where they are, and the prose between them is rewritten."""
        was = [n for n, (parsed, _) in enumerate(old) if parsed.kind in markdown.STANDING]
        now = [n for n, parsed in enumerate(new) if parsed.kind in markdown.STANDING]
        if [old[n][0][:2] for n in was] != [new[n][:2] for n in now]:
            raise CannotEdit("adds, removes or moves a table, a note or a fenced block")
        bounds = zip(pairwise([-1, *was, len(old)]), pairwise([-1, *now, len(new)]), strict=True)
        for (a, a_end), (b, b_end) in bounds:
            before = old[a][1] if a >= 0 else old[0][1] - 1
            yield from self._prose(old[a + 1 : a_end], new[b + 1 : b_end], before)
            if a_end < len(old) and old[a_end][0] != new[b_end]:
                yield from self._standing(*old[a_end], new[b_end])

    def _prose(
        self, old: Sequence[tuple[Parsed, int]], new: Sequence[Parsed], before: int
    ) -> Iterator[_Part]:
        sources = [self._sources[index] for _, index in old]
        levels = {each.depth: each.lines[0].look.level for each in sources if each.depth}
        a = b = 0
        same = Indel.opcodes([repr(each) for each, _ in old], list(map(repr, new)))
        for match in same.as_matching_blocks():
            lines = [source.lines[0] for source in sources[a : match.a]]
            wanted = [
                (
                    each.text,
                    each.kind,
                    levels.get(each.level, each.level) if each.kind != "heading" else each.level,
                )
                for each in new[b : match.b]
            ]
            if lines:
                yield _Part(lines, wanted)
            elif wanted:
                if (index := old[a - 1][1] if a else before) >= 0:
                    yield _Part([], wanted, self.blocks[index].span)
                elif old:  # At the very top, the new paragraphs join a rewrite of the first.
                    first = old[0][0]
                    top = [*wanted, (first.text, None, 0)]
                    yield _Part(sources[0].lines, top)
                else:
                    raise CannotEdit("adds a paragraph before the table that opens the document")
            a, b = match.a + match.size, match.b + match.size

    def _standing(self, old: Parsed, index: int, new: Parsed) -> Iterator[_Part]:
        source = self._sources[index]
        if old.kind == "code":
            raise CannotEdit("changes code, or text that Word generates")
        if old.kind == "note":
            yield _Part(source.lines, [(e, None, 0) for e in new.text.split("\n")])
            return
        if list(map(len, old.rows)) != list(map(len, new.rows)):
            raise CannotEdit("adds or removes a table's rows or columns")
        for cells, was, now in zip(source.cells, old.rows, new.rows, strict=True):
            for lines, before, after in zip(cells, was, now, strict=True):
                if before != after:
                    if not lines:
                        raise CannotEdit("fills a table cell that is merged with another")
                    shown = [line for line in lines if _shows(line)] or lines[:1]
                    yield _Part(shown, [(e, None, 0) for e in after.split("<br><br>")])

    def _resolved(self, parts: Sequence[_Part], strict: bool) -> Rewrite:
        """Match each token in the new text with what it stood for. Twins go in order."""
        lines = (line for part in parts for line in part.lines)
        waiting = [token for line in lines for token in self._tokens.get(line, ())]
        seen = {token[:3] for token, _ in waiting}

        def run(part: Inline, kind: str | None) -> Run:
            if found := next((each for each in waiting if each[0][:3] == part[:3]), None):
                waiting.remove(found)
                return Run("", keep=found[1])
            if strict and (part.kind not in ("text", "code") or part[:3] in seen):
                raise CannotEdit(f"changes, repeats or invents {markdown.spell([part])}")
            bold = None if kind == "heading" or (kind is None and not strict) else part.bold
            return Run(part.text * (part.kind != "image"), bold, part.italic)

        replacements = []
        for old, wanted, after in parts:
            paragraphs = tuple(
                Paragraph(
                    tuple(run(part, kind) for part in markdown.inlines(text)),
                    markdown.KINDS.get(kind or ""),
                    level,
                )
                for text, kind, level in wanted
            )
            span = after or Span(old[0].start, old[-1].end)
            replacements.append(Replacement(span, paragraphs, after is not None))
        if strict and waiting:
            lost = ", ".join(markdown.spell([token]) for token, _ in waiting)
            raise CannotEdit(f"loses {lost}. Keep each exactly as given")
        return Rewrite(tuple(replacements))


def _grouping(line: Line) -> tuple[str, Node]:
    """Lines that give the same value form one block."""
    if line.note:
        return "note", line.note
    if tables := list(line.node.iterancestors("{*}tbl")):
        return "table", tables[-1]
    first = line.pieces[0]
    if line.pieces[-1].field or (first.field and first.role != "open"):
        return "generated", None
    return ("code", None) if line.look.code else (line.look.kind, line)


def _is_object(piece: Piece) -> bool:
    return piece.role == "object" and not local(piece.node).endswith("noteRef")


def _shows(line: Line) -> bool:
    return any(p.text.strip() or p.role == "note" or _is_object(p) for p in line.pieces)


def _token_key(piece: Piece) -> object:
    """Pieces that give the same value form one token. Ordinary text gives None."""
    if piece.field:
        return piece.field
    if piece.role != "text":
        return piece
    link = above(piece.node, "hyperlink")
    return link if link is not None else "code" if piece.font.code else None


def _cells(table: Node, lines: Sequence[Line]) -> list[list[list[Line]]]:
    """The lines in each cell of a full grid. A table inside a cell counts as that cell's text."""
    held: dict[Node, list[Line]] = {}
    for line in lines:
        held.setdefault(list(line.node.iterancestors("{*}tc", "{*}tbl"))[-2:][0], []).append(line)
    rows = []
    for row in rows_of(table):
        cells: list[list[Line]] = []
        for cell in (each for each in row.iter("{*}tc") if each in held):
            width = attribute(child(cell, "tcPr", "gridSpan"))
            cells += [
                held[cell],
                *([[]] * (int(width) - 1 if re.fullmatch(r"\d\d?", width) else 0)),
            ]
        rows.append(cells)
    columns = max([1, *map(len, rows)])
    return [row + [[]] * (columns - len(row)) for row in rows]
