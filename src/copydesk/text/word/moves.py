"""A citation, link, picture or footnote mark that moves is deleted, and inserted as a copy."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

from copydesk.text.word.layout import Layout, Piece, note_of
from copydesk.text.word.package import Node, above, attribute, child, local, remove
from copydesk.text.word.tracking import Tracker, runs_in

_ANCHORS = ("bookmarkStart", "bookmarkEnd", "commentRangeStart", "commentRangeEnd")


def can_move(pieces: Sequence[Piece]) -> bool:
    """Equations, text boxes and content controls cannot be copied as plain runs."""
    return all(
        local(piece.node) not in ("oMath", "sdt")
        and next(piece.node.iter("{*}txbxContent", "{*}OLEObject"), None) is None
        for piece in pieces
    )


class Mover:
    def __init__(self, layout: Layout, tracker: Tracker) -> None:
        self.layout, self.tracker, self.make = layout, tracker, tracker.make
        self._marks: list[Node] = []
        self._removed: list[tuple[Node, bool]] = []

    def copy(self, moved: range) -> list[Node]:
        """Runs that say what these pieces do. Call it before they are deleted."""
        first, last = self.layout.pieces[moved[0]].node, self.layout.pieces[moved[-1]].node
        if local(first) == "fldSimple":
            return self._field(attribute(first, "instr"), self._copies(runs_in(first)))
        start, end = self.tracker.run_of(first), self.tracker.run_of(last)
        runs = runs_in(above(start, "p"))
        copies = self._copies(runs[runs.index(start) : runs.index(end) + 1])
        if (link := above(start, "hyperlink")) is None:
            return copies
        # A hyperlink element cannot be a tracked insertion, and the field that means the same can.
        address, _, place = self.layout.pieces[moved[0]].link.replace('"', "%22").partition("#")
        place = place or attribute(link, "anchor")
        code = f' "{address}"' * bool(address) + f' \\l "{place}"' * bool(place)
        return self._field(f" HYPERLINK{code} ", copies)

    def remove_note(self, mark: Piece) -> None:
        if (note := self.layout.notes.get(note_of(mark.node))) is not None:
            self._removed.append((note, self.tracker.acceptable))

    def finish(self) -> None:
        """A moved mark gets a copy of its note, with any edits to it. Then the old one goes."""
        tracker = self.tracker
        tracker.acceptable = True
        for mark in self._marks:
            if (note := self.layout.notes.get(note_of(mark))) is None:
                continue
            note.addnext(twin := tracker.copy(note))
            for each in (twin, mark):
                each.attrib.update(self.make("id", id=f"{attribute(note, 'id')}.moved").attrib)
            remove(*twin.iter(*(f"{{*}}{tag}" for tag in _ANCHORS)))
            for paragraph in twin.iter("{*}p"):
                paragraph.attrib.clear()
            for run in runs_in(twin):
                if child(run, "commentReference") is not None:
                    remove(run)
                elif local(run.getparent()) not in ("ins", "del", "moveFrom", "moveTo"):
                    run.addprevious(wrapper := tracker.revision("ins"))
                    wrapper.append(run)
        for note, acceptable in self._removed:
            tracker.acceptable = acceptable
            for run in reversed(runs_in(note)):
                tracker.delete(run)

    def settle_notes(self, *, accepted: bool) -> None:
        """Number the notes in the order of their marks, as Word does and LibreOffice expects."""
        if not self._removed:
            return
        package = self.layout.package
        remove(*(note for note, acceptable in self._removed if accepted and acceptable))
        for kind in ("footnote", "endnote"):
            if not (notes := {note_of(each): each for each in package.children(f"{kind}s")}):
                continue
            root, body = package.writable(f"{kind}s"), package.tree(package.main)
            marks = [m for m in body.iter(f"{{*}}{kind}Reference") if note_of(m) in notes]
            names = dict.fromkeys(map(note_of, marks))
            others = (attribute(note, "id") for name, note in notes.items() if name not in names)
            first = 1 + max((int(each) for each in others if each.isdecimal()), default=0)
            ids = {name: self.make("id", id=n).attrib for n, name in enumerate(names, first)}
            for node in (*marks, *(notes[name] for name in names)):
                node.attrib.update(ids[note_of(node)])
            root.extend(notes[name] for name in names)

    def _copies(self, runs: Sequence[Node]) -> list[Node]:
        copies = [
            deepcopy(run)
            for run in runs
            if above(run, "del", "moveFrom") is None and child(run, "commentReference") is None
        ]
        for run in copies:
            remove(child(run, "rPr", "rPrChange"))
            self._marks += run.iter("{*}footnoteReference", "{*}endnoteReference")
            for drawing in run.iter("{*}docPr"):
                drawing.set("id", self.tracker.next_id())
        return copies

    def _field(self, code: str, result: list[Node]) -> list[Node]:
        make, instruction = self.make, self.tracker.text(code, "instrText")
        begin, separate, end = (
            make("r", make("fldChar", fldCharType=step)) for step in ("begin", "separate", "end")
        )
        return [begin, make("r", instruction), separate, *result, end]
