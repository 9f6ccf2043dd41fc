"""A Word file as it reads with every change accepted: lines of pieces, each tied to its XML.

The reader and the writer share this, so that an offset means the same to both. A line is a
paragraph: the body in order, table cells and text boxes included, then footnotes and endnotes.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from copydesk.text.spans import OPAQUE
from copydesk.text.word import symbols
from copydesk.text.word.package import Node, Package, above, attribute, child, local
from copydesk.text.word.styles import Font, Look, Styles

Role = Literal["text", "math", "note", "object", "open", "close", "mark"]
"""“note” is a footnote's mark, “open” and “close” bound a field, and “mark” ends a paragraph."""

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": " ", "cr": " ", "noBreakHyphen": "-"}
# Deleted text, properties, an older Word's copy of a drawing, and a pronunciation guide.
_NOT_TEXT = {"del", "moveFrom", "pPr", "rPr", "sdtPr", "sdtEndPr", "Fallback", "rt"}
_OBJECTS = {"drawing", "pict", "object", "footnoteRef", "endnoteRef"}
_UNREAD = {"relIds": "SmartArt", "chart": "charts", "textpath": "WordArt", "OLEObject": "objects"}
_HYPERLINK = re.compile(r'\s*HYPERLINK\s+(?:\\[hnm]\s+)*(?:"([^"]*)"|([^\s\\"]\S*))?', re.I)
_BOOKMARK = re.compile(r'\\l\s+"?([^"\s]+)')
_CITATION_TOOL = re.compile(r"citation|citavi|bibliography|mendeley|zotero", re.I)
_PLAIN = Font()


@dataclass(eq=False)
class Field:
    """Text that Word or an add-in writes, and would write again over any edit."""

    code: str = ""
    showing: bool = False
    """Whether its code has ended and its result has begun."""

    @property
    def link(self) -> str:
        if not (match := _HYPERLINK.match(self.code)) or not (target := match[1] or match[2]):
            return ""
        return f"{target}#{place[1]}" if (place := _BOOKMARK.search(self.code)) else target


@dataclass(eq=False, slots=True)
class Piece:
    role: Role
    text: str
    """Empty for what takes no room in the source, such as a picture."""
    node: Node
    font: Font = _PLAIN
    link: str = ""
    field: Field | None = None
    """The outermost field that it is part of."""
    start: int = 0
    index: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(eq=False)
class Line:
    pieces: list[Piece]
    """The last is its paragraph mark."""
    look: Look
    part: str
    note: str = ""
    """For a line of a note, such as “footnote2”."""
    row: int = 0
    """For a line in a table, from 1."""

    @property
    def node(self) -> Node:
        return self.pieces[-1].node

    @property
    def start(self) -> int:
        return self.pieces[0].start

    @property
    def end(self) -> int:
        """Where its text ends and its mark stands."""
        return self.pieces[-1].start


@dataclass
class _Story:
    """A flow of text that fields cannot leave: the body, one note or one text box."""

    part: str
    links: dict[str, str]
    note: str = ""
    fields: list[Field] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    boxes: list[Node] = field(default_factory=list)

    def add(self, role: Role, text: str, node: Node, font: Font = _PLAIN, link: str = "") -> None:
        outermost = self.fields[0] if self.fields else None
        link = link or next((each.link for each in self.fields if each.link), "")
        self.pieces.append(Piece(role, text, node, font, link, outermost))


class Layout:
    def __init__(self, data: bytes, name: str) -> None:
        self.package = package = Package(data, name)
        self.styles = Styles(package)
        self.lines: list[Line] = []
        self.notes: dict[str, Node] = {}
        self.unread: Counter[str] = Counter()
        """What holds text that is not read, such as “SmartArt”."""
        self._story(package.tree(package.main), _Story(package.main, package.links(package.main)))
        self._notes()
        self.pieces = [piece for line in self.lines for piece in line.pieces]
        at = 0
        for index, piece in enumerate(self.pieces):
            piece.start, piece.index = at, index
            at += len(piece.text)
        self.source = "".join(piece.text for piece in self.pieces)[:-1]
        self._starts = [line.start for line in self.lines]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _notes(self) -> None:
        package = self.package
        marks = package.tree(package.main).iter("{*}footnoteReference", "{*}endnoteReference")
        live = {each.node for line in self.lines for each in line.pieces if each.role == "note"}
        gone = {note_of(each) for each in marks} - {note_of(each) for each in live}
        for kind in ("footnotes", "endnotes"):
            part = package.part(kind)
            links = package.links(part) if part else {}
            for node in package.children(kind):
                if attribute(node, "type") in ("", "normal") and note_of(node) not in gone:
                    self.notes[note_of(node)] = node
                    self._story(node, _Story(part, links, note_of(node)))

    def _story(self, root: Node, story: _Story) -> None:
        for node, row in self._paragraphs(root, story, 0):
            look = self.styles.look(node)
            if not _is_placeholder(above(node, "sdt")):
                self._inline(node, story, _PLAIN._replace(hidden=look.hidden), "")
            if _runs_on(node, bool(story.pieces)):
                continue
            story.add("mark", "\n", node)
            pieces, boxes, story.pieces, story.boxes = story.pieces, story.boxes, [], []
            _spell_shifts(pieces)
            if not story.note or any(piece.text for piece in pieces[:-1]):
                self.lines.append(Line(pieces, look, story.part, story.note, row))
            for box in boxes:
                self._story(box, _Story(story.part, story.links, story.note))

    def _paragraphs(self, parent: Node, story: _Story, row: int) -> Iterator[tuple[Node, int]]:
        for node in parent:
            tag = local(node)
            if tag == "p":
                yield node, row
            elif tag == "tbl":
                for number, each in enumerate(rows_of(node), 1):
                    yield from self._paragraphs(each, story, number)
            elif tag in ("altChunk", "subDoc"):
                self.unread["attached documents"] += 1
            elif tag == "sdt" and _is_generated(node):
                story.fields.append(held := Field(showing=True))
                yield from self._paragraphs(node, story, row)
                story.fields = [each for each in story.fields if each is not held]
            elif tag not in _NOT_TEXT and child(node, "tcPr", "cellDel") is None:
                yield from self._paragraphs(node, story, row)

    def _inline(self, parent: Node, story: _Story, font: Font, link: str) -> None:
        for node in parent:
            tag = local(node)
            if tag in _NOT_TEXT or (tag == "sdt" and _is_placeholder(node)):
                continue
            if tag == "r":
                own = self.styles.font(child(node, "rPr"), font.hidden)
                self._inline(node, story, own, link)
            elif tag == "fldChar":
                _field_character(node, story)
            elif tag == "instrText":
                if story.fields:
                    story.fields[-1].code += node.text or ""
            elif tag == "fldSimple" or (tag == "sdt" and _is_generated(node)):
                outer = list(story.fields)
                story.fields.append(Field(attribute(node, "instr"), showing=True))
                story.add("open", "", node)
                self._inline(node, story, font, link)
                story.add("close", "", node)
                story.fields = outer
            elif tag == "hyperlink":
                target, place = (
                    story.links.get(attribute(node, "id"), ""),
                    attribute(node, "anchor"),
                )
                self._inline(node, story, font, f"{target}#{place}" if target and place else target)
            elif tag in _OBJECTS or tag in ("oMath", "footnoteReference", "endnoteReference"):
                if not font.hidden:
                    self._object(node, tag, story, link)
            elif (text := _text(node, tag, font)) is None:
                self._inline(node, story, font, link)
            elif text and not font.hidden and all(each.showing for each in story.fields):
                page = tag == "br" and attribute(node, "type") in ("page", "column")
                story.add("object" if page else "text", text, node, font, link)

    def _object(self, node: Node, tag: str, story: _Story, link: str) -> None:
        if tag == "oMath":
            parts = (each.text or "" for each in node.iter("{*}t") if above(each, "del") is None)
            story.add("math", "".join("".join(parts).split()) or OPAQUE, node, link=link)
            return
        story.add("note" if tag.endswith("Reference") else "object", "", node, link=link)
        story.boxes += (
            box for box in node.iter("{*}txbxContent") if above(box, "drawing", "pict") is node
        )
        for each in node.iter(*(f"{{*}}{name}" for name in _UNREAD)):
            if not attribute(each, "ProgID").startswith("Equation"):
                self.unread[_UNREAD[local(each)]] += 1


def note_of(node: Node) -> str:
    """The name that a note and its mark share, such as “footnote2”."""
    return local(node).removesuffix("Reference") + attribute(node, "id")


def rows_of(table: Node) -> list[Node]:
    rows = (row for row in table.iter("{*}tr") if above(row, "tbl") is table)
    return [row for row in rows if child(row, "trPr", "del") is None]


def next_block(paragraph: Node) -> Node:
    return next(paragraph.itersiblings("{*}p", "{*}tbl", "{*}sdt"), None)


def previous_block(paragraph: Node) -> Node:
    return next(paragraph.itersiblings("{*}p", "{*}tbl", "{*}sdt", preceding=True), None)


def is_drop_cap(paragraph: Node) -> bool:
    return attribute(child(paragraph, "pPr", "framePr"), "dropCap") in ("drop", "margin")


def is_mark_deleted(paragraph: Node) -> bool:
    mark = child(paragraph, "pPr", "rPr")
    return child(mark, "del") is not None or child(mark, "moveFrom") is not None


def _runs_on(paragraph: Node, has_content: bool) -> bool:
    """Whether Word stores as a paragraph of its own what reads as the start of the next."""
    if not is_mark_deleted(paragraph) and not is_drop_cap(paragraph):
        return False
    following = next_block(paragraph)
    return local(following) == "p" or (following is not None and not has_content)


def _is_placeholder(control: Node) -> bool:
    shown = child(control, "sdtPr", "showingPlcHdr")
    return shown is not None and attribute(shown) not in ("0", "false")


def _is_generated(control: Node) -> bool:
    """Whether a content control is filled from elsewhere, or is closed to typing."""
    settings = child(control, "sdtPr")
    kinds = ("dataBinding", "citation", "bibliography", "dropDownList", "date", "checkbox")
    return (
        any(child(settings, kind) is not None for kind in kinds)
        or _is_placeholder(control)
        or "contentlocked" in attribute(child(settings, "lock")).lower()
        or bool(_CITATION_TOOL.search(attribute(child(settings, "tag"))[:60]))
    )


def _field_character(node: Node, story: _Story) -> None:
    step = attribute(node, "fldCharType")
    if step == "begin":
        story.fields.append(Field())
        story.add("open", "", node)
    elif story.fields and step == "separate":
        story.fields[-1].showing = True
    elif story.fields:
        story.add("close", "", node)
        story.fields.pop()


def _text(node: Node, tag: str, font: Font) -> str | None:
    if tag == "t":
        text = re.sub("[\r\n]", " ", node.text or "")
        return symbols.in_font(text, font.symbols) if font.symbols else text
    if tag in ("sym", "symEx"):
        code = attribute(node, "char")
        number = int(code, 16) if re.fullmatch("[0-9A-Fa-f]{1,5}", code) else 0
        if number < 0x20 or 0xD800 <= number <= 0xDFFF:
            return OPAQUE
        return symbols.in_font(chr(number), attribute(node, "font"))
    return _CHARACTERS.get(tag)


def _spell_shifts(pieces: list[Piece]) -> None:
    if not any(piece.font.shift for piece in pieces):
        return
    visible = [piece for piece in pieces if piece.text]
    whole, at = "".join(piece.text for piece in visible), 0
    for shift, group in groupby(visible, lambda piece: piece.font.shift):
        members = list(group)
        end = at + sum(len(piece.text) for piece in members)
        if shift:
            text = symbols.shifted(whole[at:end], shift, whole[max(0, at - 2) : at], whole[end])
            for piece in members:
                piece.text, text = text[: len(piece.text)], text[len(piece.text) :]
        at = end
