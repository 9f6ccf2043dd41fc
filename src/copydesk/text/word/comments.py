"""Put notes into a Word file as comments."""

from __future__ import annotations

import re

from copydesk.text.word.changes import Note
from copydesk.text.word.layout import Layout, note_of
from copydesk.text.word.package import Node, above, child, local, remove
from copydesk.text.word.tokens import NOT_XML, Cell
from copydesk.text.word.tracking import REVISIONS, Tracker


class Commenter:
    def __init__(self, layout: Layout, tracker: Tracker) -> None:
        self.layout, self.tracker, self.make = layout, tracker, tracker.make
        self._starts: dict[str, Node] = {}
        self._ends: dict[str, Node] = {}

    def add(self, note: Note) -> tuple[str, Cell, Cell]:
        """Write the comment. Gives its id, and the first and last characters that it is on."""
        make, number = self.make, self.tracker.next_id()
        lines = NOT_XML.sub("", re.sub("\r\n?|\v", "\n", note.text)).split("\n")
        paragraphs = [make("p", make("r", self.tracker.text(line))) for line in lines]
        paragraphs[0].insert(0, make("r", make("annotationRef")))
        self.layout.package.writable("comments").append(
            make(
                "comment",
                *paragraphs,
                id=number,
                author=self.tracker.author,
                date=self.tracker.date,
                initials="cd",
            )
        )
        start, end = note.span
        first, last = self._cell(start), self._cell(max(start, end - 1))
        same_story = self._story(first) is self._story(last) and first.at <= last.at
        return number, first, last if same_story else first

    def open(self, number: str, cell: Cell) -> None:
        start, node = self.make("commentRangeStart", id=number), cell.piece.node
        self._starts[number] = start
        if cell.piece.role == "mark":
            node.insert(int(child(node, "pPr") is not None), start)
            return
        self.tracker.cut(node, cell.offset)
        run = self.tracker.run_of(node)
        if cell.offset and local(node) == "t":
            run.addnext(start)
        else:
            run.addprevious(start)

    def close(self, number: str, cell: Cell) -> None:
        end, node = self.make("commentRangeEnd", id=number), cell.piece.node
        if cell.piece.role == "mark":
            node.append(end)
        else:
            self.tracker.cut(node, cell.offset + 1)
            self.tracker.run_of(node).addnext(end)
        self._ends[number] = end

    def finish(self) -> None:
        """Add each comment's mark outside any revision, so that it outlives a rejection.

        A paragraph that is cut holds no range, and its mark is cut with it. Otherwise, on
        accepting, LibreOffice gives a cut heading's style to the paragraph that follows.
        """
        for number, end in self._ends.items():
            last = end
            while local(last.getparent()) in REVISIONS:
                last = self.tracker.step_out(last)
            reference = self.make("commentReference")
            reference.attrib.update(end.attrib)
            last.addnext(mark := self.make("r", reference))
            start, closing = self._starts[number], above(mark, "p")
            if self._is_cut(closing):
                self.tracker.delete(mark)
                remove(start, end)
            elif self._is_cut(opening := above(start, "p")):
                later = opening.itersiblings("{*}p")
                kept = next((each for each in later if not self._is_cut(each)), closing)
                kept = closing if above(closing, "tbl") is not above(kept, "tbl") else kept
                kept.insert(int(child(kept, "pPr") is not None), start)

    def _is_cut(self, paragraph: Node) -> bool:
        texts = list(paragraph.iter("{*}t", "{*}delText"))
        return bool(texts) and all(above(each, "del") in self.tracker.own for each in texts)

    def _cell(self, offset: int) -> Cell:
        """The character at an offset, or the nearest thing to it that Word lets a comment hold."""
        layout = self.layout
        at = layout.line_at(offset)
        line = layout.lines[at]
        if above(line.node, "txbxContent") is not None:
            outside = (e for e in layout.lines[at::-1] if above(e.node, "txbxContent") is None)
            return Cell(next(outside).pieces[-1], 0)
        if line.note:  # It shows in the margin beside the mark.
            marks = (p for p in layout.pieces if p.role == "note" and note_of(p.node) == line.note)
            if mark := next(marks, None):
                return Cell(mark, 0)
        offset = max(line.start, min(offset, line.end - 1))
        piece = next(each for each in line.pieces if each.end > offset)
        return Cell(piece, offset - piece.start)

    def _story(self, cell: Cell) -> Node:
        return above(cell.piece.node, "footnote", "endnote")
