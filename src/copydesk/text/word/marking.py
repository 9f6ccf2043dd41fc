"""Carry out plans on the XML, as tracked changes.

Work goes from the end of the document to its start. A cut leaves the earlier text in its node, so
every offset that is still to be used stays true.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy
from itertools import groupby

from copydesk.text.word.changes import Paragraph
from copydesk.text.word.formatting import in_link, main_piece
from copydesk.text.word.kinds import Kinds
from copydesk.text.word.layout import (
    Layout,
    Line,
    Piece,
    is_drop_cap,
    is_mark_deleted,
    next_block,
    previous_block,
)
from copydesk.text.word.moves import Mover
from copydesk.text.word.package import Node, above, child, local, remove
from copydesk.text.word.planning import Splice
from copydesk.text.word.tokens import Cell, Letter
from copydesk.text.word.tracking import REVISIONS, Tracker, settings_of

_BEFORE_BOLD = ("rStyle", "rFonts")
_SPECIAL = {"\t": "tab", "\v": "br"}


class Marker:
    def __init__(self, layout: Layout, tracker: Tracker) -> None:
        self.layout, self.tracker, self.make = layout, tracker, tracker.make
        self.kinds = Kinds(layout)
        self.mover = Mover(layout, tracker)
        self._copies: dict[range, list[Node]] = {}
        self._wanted: dict[Node, tuple[Paragraph, Line]] = {}
        self._joined: list[Node] = []
        self._added: list[Node] = []
        self._fonts: dict[Piece, Node] = {}

    def remember(self, step: Splice) -> None:
        """Copy what a step needs from the draft, before any other step alters it."""
        self._copies |= {e.moved: self.mover.copy(e.moved) for e in step.new if e.moved}
        for piece in {letter.like for letter in step.new}:
            if piece and piece not in self._fonts:
                self._fonts[piece] = deepcopy(child(above(piece.node, "r"), "rPr"))

    def want(self, mark: Piece, paragraph: Paragraph) -> None:
        self._wanted[mark.node] = paragraph, self.layout.lines[self.layout.line_at(mark.start)]

    def emphasise(self, piece: Piece, start: int, end: int, letter: Letter) -> None:
        self.tracker.acceptable = True
        run = self.tracker.isolate(piece.node, start, end)
        if (properties := child(run, "rPr")) is None:
            run.insert(0, properties := self.make("rPr"))
        was = deepcopy(properties)
        self._set_emphasis(properties, letter)
        properties.append(self.tracker.revision("rPrChange", was))

    def apply(self, step: Splice) -> None:
        tracker, after = self.tracker, step.after
        # Accepting a change inside someone's pending insertion would put words in their mouth.
        tracker.acceptable = not any(map(self._is_pending, step.old)) and not (
            after and after.offset + 1 < len(after.piece.text) and self._is_pending(after)
        )
        last = None
        if after and after.piece.role != "mark":
            tracker.cut(after.piece.node, after.offset + 1)
            last = tracker.run_of(after.piece.node)
        groups = [list(cells) for _, cells in groupby(step.old, lambda cell: cell.piece)]
        for cells in reversed(groups):
            run = self._delete(cells)
            if after == cells[-1] and run is not None:
                last = run
        if step.new:
            self._insert(step, last)

    def finish(self) -> None:
        """Settle which paragraph marks go, and what each paragraph that is left looks like."""
        self.mover.finish()
        tracker = self.tracker
        tracker.acceptable = True
        for paragraph in list(self._joined):
            self._keep_last_mark(paragraph)
        for paragraph in self._joined:
            if tracker.flagged(paragraph, "del") is not None:
                self._settle_join(paragraph)
        for paragraph, (wanted, line) in self._wanted.items():
            look = self.layout.styles.look(paragraph)
            if wanted.kind and (wanted.kind, wanted.level or look.level) != look[:2]:
                settings, _ = self.kinds.model(wanted.kind, wanted.level, line)
                for each in self._sharing(paragraph):
                    tracker.restyle(each, settings)
        for paragraph in self._added:
            self._keep_last_mark_old(paragraph)

    def _is_pending(self, cell: Cell) -> bool:
        node = cell.piece.node
        if cell.piece.role == "mark":
            return child(node, "pPr", "rPr", "ins") is not None
        return local(above(node, "ins", "moveTo", "p")) != "p"

    def _delete(self, cells: Sequence[Cell]) -> Node:
        tracker, piece = self.tracker, cells[0].piece
        if piece.role == "mark":
            self._delete_mark(piece.node)
            return None
        if piece.role == "open":
            self._delete_field_code(piece)
        if piece.role == "note":
            self.mover.remove_note(piece)
        run = tracker.isolate(piece.node, cells[0].offset, cells[-1].offset + 1)
        if local(run) == "r":
            tracker.delete(run)
        return run

    def _delete_mark(self, paragraph: Node) -> None:
        self.tracker.flag(paragraph, "del")
        self._joined.append(paragraph)

    def _delete_field_code(self, opening: Piece) -> None:
        """The runs between a field's start and end that show nothing."""
        if local(opening.node) != "fldChar":
            return
        own = (p for p in self.layout.pieces[opening.index :] if p.field is opening.field)
        closing = [piece for piece in own if piece.role == "close"][-1]
        inside = False
        for node in list(above(opening.node, "p").iter("{*}fldChar", "{*}instrText", "{*}t")):
            if node is closing.node:
                break
            if inside:
                self.tracker.delete(self.tracker.run_of(node))
            inside = inside or node is opening.node

    def _insert(self, step: Splice, last: Node) -> None:
        """`last` is the run to follow. Without one, the new text opens a paragraph."""
        tracker, line = self.tracker, step.line
        segments: list[list[Letter]] = [[]]
        for letter in step.new:
            segments[-1].append(letter)
            if letter.text == "\n":
                segments.append([])
        if last is None:
            self._insert_at_start(step, segments)
            return
        linked = step.new[0].like is not None and in_link(step.new[0].like)
        while local(last.getparent()) in REVISIONS or (
            local(last.getparent()) == "hyperlink" and not linked
        ):
            last = tracker.step_out(last)
        paragraph = above(last, "p")
        for letters in segments:
            if (added := self._insertion(letters, paragraph)) is not None:
                if last is None:
                    paragraph.insert(int(child(paragraph, "pPr") is not None), added)
                else:
                    last.addnext(added)
                last = added
            if letters and letters[-1].text == "\n":
                first = self._split(paragraph, last)
                if letters[-1].ends:
                    self._wanted[first] = letters[-1].ends, line
                last = None

    def _insert_at_start(self, step: Splice, segments: list[list[Letter]]) -> None:
        lines, line = self.layout.lines, step.line
        following = (
            lines[min(self.layout.line_at(line.end + 1), len(lines) - 1)] if step.after else line
        )
        start = self._first_paragraph(following)
        # Text that goes on into the next line belongs to that line's cell or note.
        previous = line.node if step.after and not segments[-1] else None
        while step.outside and (holder := above(previous, "tbl", "p")) is not None:
            previous = holder
        neighbour = line if previous is not None else following
        for letters in segments[:-1]:
            paragraph, model = self._new_paragraph(letters[-1].ends, neighbour, step.outside)
            like = main_piece(model)
            self.remember(step._replace(new=[Letter("", like=like)]))
            plain = [
                e._replace(like=like, bold=bool(e.bold), italic=bool(e.italic)) for e in letters
            ]
            if (added := self._insertion(plain, paragraph)) is not None:
                paragraph.append(added)
            if previous is None:
                start.addprevious(paragraph)
            else:
                previous.addnext(paragraph)
                previous = paragraph
        if (added := self._insertion(segments[-1], start)) is not None:
            start.insert(int(child(start, "pPr") is not None), added)

    def _first_paragraph(self, line: Line) -> Node:
        piece = line.pieces[0]
        return piece.node if piece.role == "mark" else above(piece.node, "p")

    def _new_paragraph(
        self, wanted: Paragraph | None, neighbour: Line, outside: bool
    ) -> tuple[Node, Line | None]:
        look = neighbour.look
        kind, level = (wanted.kind, wanted.level) if wanted and wanted.kind else look[:2]
        if kind == "heading" and not (wanted and wanted.kind):
            kind, level = "paragraph", 0
        model: Line | None = neighbour
        settings = settings_of(neighbour.node)
        odd = look.caption or look.code or neighbour.start == neighbour.end
        if (kind, level or look.level) != look[:2] or (odd and not neighbour.row) or outside:
            near = Line(neighbour.pieces, look, neighbour.part) if outside else neighbour
            settings, model = self.kinds.model(kind, level, near)
        own = (deepcopy(each) for each in settings if local(each) != "pageBreakBefore")
        paragraph = self.make("p", self.make("pPr", *own))
        self.tracker.flag(paragraph, "ins")
        self._added.append(paragraph)
        return paragraph, model

    def _split(self, paragraph: Node, last: Node) -> Node:
        """Move all up to `last` into a new paragraph before. The old mark ends the rest."""
        while last is not None and last.getparent() is not paragraph:
            last = self.tracker.step_out(last)
        first = self.make("p", self.make("pPr", *map(deepcopy, settings_of(paragraph))))
        self.tracker.flag(first, "ins")
        if last is not None:
            first.extend([e for e in paragraph[: paragraph.index(last) + 1] if local(e) != "pPr"])
        paragraph.addprevious(first)
        return first

    def _insertion(self, letters: Sequence[Letter], paragraph: Node) -> Node:
        runs = []
        shown = (letter for letter in letters if letter.text != "\n")
        for _, group in groupby(shown, lambda letter: letter._replace(text="")):
            members = list(group)
            if members[0].moved:
                runs += self._copies[members[0].moved]
                continue
            like = members[0].like
            model = self._fonts[like] if like else child(paragraph, "pPr", "rPr")
            settings = () if model is None else (e for e in model if local(e) not in REVISIONS)
            properties = self.make("rPr", *(deepcopy(e) for e in settings if local(e) != "vanish"))
            self._set_emphasis(properties, members[0])
            run = self.make("r", properties if len(properties) else None)
            for tag, same in groupby((each.text for each in members), _SPECIAL.get):
                text = "".join(same)
                run.extend([self.make(tag) for _ in text] if tag else [self.tracker.text(text)])
            runs.append(run)
        return self.tracker.revision("ins", *runs) if runs else None

    def _set_emphasis(self, properties: Node, letter: Letter) -> None:
        font = self.layout.styles.font
        for tag, name, earlier in (("b", "bold", ()), ("i", "italic", ("b", "bCs"))):
            wanted = getattr(letter, name)
            if wanted is None or wanted == getattr(font(properties), name):
                continue
            remove(child(properties, tag), child(properties, f"{tag}Cs"))
            if wanted != getattr(font(properties), name):
                at = sum(local(each) in (*_BEFORE_BOLD, *earlier) for each in properties)
                properties.insert(at, self.make(tag) if wanted else self.make(tag, val=0))

    def _keep_last_mark(self, paragraph: Node) -> None:
        """A cell or a document must end in a paragraph, so the mark before goes in its place."""
        flag, following = self.tracker.flagged(paragraph, "del"), next_block(paragraph)
        earlier = previous_block(paragraph)
        while local(earlier) == "p" and is_mark_deleted(earlier):
            earlier = previous_block(earlier)
        if flag is None or local(following) == "p":
            return
        if following is not None and local(earlier) != "tbl":
            return
        remove(flag)
        if local(earlier) == "p" and child(earlier, "pPr", "sectPr") is None:
            self._delete_mark(earlier)
            if earlier in self._wanted:
                self._wanted[paragraph] = self._wanted.pop(earlier)
            self._settle_join(earlier, even_if_empty=True)

    def _keep_last_mark_old(self, paragraph: Node) -> None:
        """Nor can rejecting remove the last mark, so the one before counts as the new one."""
        if next_block(paragraph) is not None:
            return
        earlier = previous_block(paragraph)
        while local(earlier) == "p" and self.tracker.flagged(earlier, "ins") is not None:
            earlier = previous_block(earlier)
        if local(earlier) != "p" or child(earlier, "pPr", "rPr", "ins") is not None:
            return
        remove(child(paragraph, "pPr", "rPr"))
        if (mark := child(earlier, "pPr", "rPr")) is not None:
            paragraph[0].append(
                self.make("rPr", *(deepcopy(e) for e in mark if local(e) not in REVISIONS))
            )
        self.tracker.flag(earlier, "ins")
        change = child(earlier, "pPr", "pPrChange", "pPr")
        was = settings_of(earlier) if change is None else list(change)
        self.tracker.restyle(paragraph, settings_of(paragraph), was)

    def _settle_join(self, paragraph: Node, *, even_if_empty: bool = False) -> None:
        """Joined text looks like its first part, though in the file the last mark decides."""
        last = paragraph
        while is_mark_deleted(last) and local(next_block(last)) == "p":
            last = next_block(last)
        members = self._sharing(last)
        model = members[0] if len(members) > 1 or not even_if_empty else paragraph
        for each in members:
            if each is not model:
                self.tracker.restyle(each, settings_of(model))

    def _sharing(self, last: Node) -> list[Node]:
        """`last`, after the paragraphs whose text will run on into it."""
        found, earlier = [last], previous_block(last)
        while local(earlier) == "p" and is_mark_deleted(earlier):
            live = (t for t in earlier.iter("{*}t") if above(t, "moveFrom") is None)
            if any(t.text for t in live) and not is_drop_cap(earlier):
                found.insert(0, earlier)
            earlier = previous_block(earlier)
        return found
