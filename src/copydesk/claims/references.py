"""What a report's citations point at: its footnotes, its reference list and its .bib files."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from copydesk.claims.matching import Reference
from copydesk.text import Block, Document, Span, fold, parse
from copydesk.text.splicing import Restorer
from copydesk.text.tables import grouped
from copydesk.writer import layout
from copydesk.writer.citations import Citations

_LABEL = re.compile(r"\[\^?(\d{1,4})\]:? ?|\(?(\d{1,3})[.)] ")
_LIST_NUMBER = re.compile(r"(\d{1,4})[.)][ \t*_\[]*\Z")
_NOTE_NAME = re.compile(r"\[\^?([^\]\s]+)\]:?\s*[*_\[<]*$")
_AUTHOR_AND_YEAR = re.compile(r"[^\W\d_a-z][^()]{1,150}?[ (](?:(?:1[89]|20)\d\d|n\.d\.)")
_LIST_TITLE = re.compile(r"(?:sources|references|citations|bibliography|works cited): ", re.I)
_BIBITEM = re.compile(
    r"\\bibitem(?:\[[^\]]*\])?\s*\{([^}]*)\}(.*?)(?=\\bibitem|\\end\{thebibliography)", re.S
)
_SAME_AGAIN = re.compile(r"(?:ibid|id)\b", re.I)


class References:
    def __init__(self, document: Document) -> None:
        self._document, self._restore = document, Restorer(document)
        self._links = [mark for mark in document.marks if mark.kind in ("link", "url")]
        self.listed: list[Reference] = []
        """The entries of the reference list."""
        self.named: dict[str, Reference] = {}
        """Entries by their number or key, and footnotes by “^” and their name."""
        self.placed: list[tuple[Span, Reference]] = []
        """Footnotes whose mark has no text, as in Word, with the place of that mark."""
        self.blocks: set[Block] = set()
        """The blocks that all these take up, which make no claims."""
        self._read_list()
        self._read_notes()
        for key, entry in _BIBITEM.findall(document.source):
            read = parse(entry, "latex")
            targets = tuple(mark.value for mark in read.marks if mark.kind in ("link", "url"))
            self.named[key] = Reference(key, read.prose, targets, key)

    def numbered(self, number: int) -> Reference:
        found = self.named.get(str(number)) or self.named.get(f"^{number}")
        return found or Reference(f"[{number}]")

    def has(self, number: int) -> bool:
        return str(number) in self.named or f"^{number}" in self.named

    def by_author(self, names: str, year: str) -> Reference | None:
        """The entry for “Gross et al.” and “2023a”: the one that opens most like it."""
        wanted = [w for w in re.findall(r"\w+", fold(names)) if w not in ("et", "al", "and", "s")]
        ranked = []
        for entry in self.listed if wanted else ():
            before, dated, _ = fold(entry.text).partition(year)
            said = re.findall(r"\w+", before)
            if dated and wanted[0] in said:
                rank = -sum(w in said for w in wanted), said.index(wanted[0]), len(said)
                ranked.append((rank, entry))
        return min(ranked, key=lambda each: each[0])[1] if ranked else None

    def _reference(self, label: str, start: int, end: int, key: str = "") -> Reference:
        span = self._document.span(start, end)
        first = bisect_left(self._links, span.start, key=lambda mark: mark.span.end)
        last = bisect_left(self._links, span.end, key=lambda mark: mark.span.start)
        targets = tuple(m.value for m in self._links[first:last] if not m.value.startswith("#"))
        text = " ".join(self._restore(start, end).text.split()).rstrip("↩︎ ")
        return Reference(label or text, text, targets, key)

    def _read_list(self) -> None:
        document, no_citations = self._document, Citations(())
        level, count = 0, 0
        for blocks, is_header in grouped(document):
            block, text = blocks[0], document.text(blocks[0])
            marked = block.kind == "heading"
            if marked or layout.looks_like_heading(block, text, no_citations):
                if layout.section_named(text) == "sources":
                    level, count = (block.level or 1) if marked else 99, 0
                    continue
                if marked:
                    level = level if block.level > level else 0
                    continue
            titled = _LIST_TITLE.match(text)
            opening = titled.end() if titled else 0
            label = _LABEL.match(text, opening)
            # With no heading, a list is known by its “[1] …”, or by the links back from its notes.
            unheaded = (label and (titled or label[1])) or text.endswith(("↩", "↩︎"))
            if block.kind == "footnote" or is_header or not (level or unheaded):
                continue
            self.blocks.update(blocks)
            for start, end in self._entries(block.start + opening, blocks[-1].end):
                count += 1
                self._add_entry(start, end, count)

    def _entries(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Entries on lines of their own are one paragraph to Markdown."""
        document, starts = self._document, [start]
        whole = document.span(start, end)
        for line in re.finditer(r"[\r\n]\s*|<br ?/?>\s*", document.quote(whole)):
            at = document.prose_range(Span(whole.start + line.end(), whole.end))[0]
            closed = document.prose[starts[-1] : at].rstrip().endswith((".", "\ufffc"))
            if _LABEL.match(document.prose, at, end) or (
                closed and _AUTHOR_AND_YEAR.match(document.prose, at, end)
            ):
                starts.append(at)
        return (each for each in pairwise((*starts, end)) if each[0] < each[1])

    def _add_entry(self, start: int, end: int, position: int) -> None:
        document = self._document
        label = _LABEL.match(document.prose, start, end)
        at = document.span(start, end).start
        written = _LIST_NUMBER.search(document.source[max(0, at - 12) : at])
        number = str(int((label[1] or label[2]) if label else written[1] if written else position))
        # Markdown numbers a list upward even where each item is written “1.”.
        if not label and number in self.named:
            number = str(position)
        entry = self._reference(f"[{number}]", min(label.end(), end - 1) if label else start, end)
        self.listed.append(entry)
        self.named.setdefault(number, entry)
        if written is None and (item := document.source[max(0, at - 80) : at]):
            for anchor in re.findall(r'\bid="([^"]+)"', item.rpartition("</")[2]):
                self.named[f"#{anchor}"] = entry

    def _read_notes(self) -> None:
        document = self._document
        marks, names = _word_notes(document)
        notes: dict[str, list[Block]] = {}
        name = ""
        for before, block in zip((None, *document.blocks), document.blocks, strict=False):
            if block.kind != "footnote":
                continue
            at = document.span_of(block).start
            if names:
                name = names.get(document.position(at)[0], "")
            elif document.format in ("latex", "asciidoc") and before:
                if before.kind != "footnote":
                    name, end = str(len(notes) + 1), document.span_of(before).end
                    marks.append((Span(end, end), name))
            elif written := _NOTE_NAME.search(document.source[max(0, at - 200) : at]):
                name = written[1].casefold()
            notes.setdefault(name, []).append(block)
            self.blocks.add(block)
        last = None
        for number, (name, blocks) in enumerate(notes.items(), 1):
            label = f"note {number}" if marks else f"[^{name}]"
            note = self._reference(label, blocks[0].start, blocks[-1].end, name)
            last = replace(last, label=label) if last and _SAME_AGAIN.match(note.text) else note
            self.named[f"^{name}"] = last
        self.placed = [(at, self.named[f"^{name}"]) for at, name in marks if name in notes]


def _word_notes(document: Document) -> tuple[list[tuple[Span, str]], dict[int, str]]:
    """Where each note's mark stands in a Word file, and which note each line belongs to."""
    if not document.package or all(block.kind != "footnote" for block in document.blocks):
        return [], {}
    from copydesk.text.word.layout import Layout, note_of

    file = Layout(document.package, document.name)
    marks = [(Span(p.start, p.start), note_of(p.node)) for p in file.pieces if p.role == "note"]
    return marks, {number: line.note for number, line in enumerate(file.lines, 1) if line.note}
