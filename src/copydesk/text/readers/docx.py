"""Word documents, as they read with every tracked change accepted.

The source is the paragraphs' text, one a line: the body in order, table cells and text boxes
included, then footnotes and endnotes.
"""

from __future__ import annotations

import io
import re
import zipfile
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lxml import etree

from copydesk.errors import InputError
from copydesk.text.readers import plain
from copydesk.text.readers.builder import Builder
from copydesk.text.spans import OPAQUE, BlockKind, Edit

MAX_UNPACKED_BYTES = 200_000_000

_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": " ", "cr": " ", "noBreakHyphen": "-"}
# Deleted text, properties, an older Word's copy of a text box, and paragraphs of their own.
_NOT_TEXT = ("del", "moveFrom", "pPr", "rPr", "Fallback", "p")
_CODE_STYLE = re.compile(r"code|verbatim|preformatted|macro", re.I)
_HEADING_STYLE = re.compile(r"heading ?(\d)|(?:sub)?title$", re.I)


class _Piece(NamedTuple):
    start: int
    text: str
    node: Any
    """The `w:t` element that holds the text, if one does."""
    kind: str
    """“prose”, “code” or “math”."""
    link: str


class _Paragraph(NamedTuple):
    kind: BlockKind
    level: int
    style: str
    pieces: list[_Piece]


def read(builder: Builder) -> None:
    """Read a document's `source` again, as after a rewrite."""
    for line in plain.LINE.finditer(builder.source):
        builder.open("paragraph")
        plain.inline(builder, *line.span(1))


def load(data: bytes, name: str) -> Builder:
    paragraphs = _Package(data, name).paragraphs
    source = "\n".join("".join(piece.text for piece in each.pieces) for each in paragraphs)
    builder = Builder(source, name)
    for kind, level, style, pieces in paragraphs:
        builder.open(kind, level, quoted="quote" in style.lower() or style == "Block Text")
        for start, end, role, link in _stretches(pieces):
            if _CODE_STYLE.search(style):
                builder.mark("code", start, end, source[start:end])
            elif role == "prose":
                plain.inline(builder, start, end)
            else:
                builder.opaque("math" if role == "math" else "code", start, end, source[start:end])
            if link:
                builder.mark("link", start, end, link)
    return builder


def rewrite(data: bytes, name: str, edits: Sequence[Edit]) -> bytes:
    """The document with the edits made. New text takes the formatting of the run it starts in."""
    package = _Package(data, name)
    pieces = [piece for each in package.paragraphs for piece in each.pieces]
    starts = [piece.start for piece in pieces]
    for (start, end), replacement in reversed(edits):
        first = max(0, bisect_right(starts, start) - 1)
        touched = pieces[first : max(first + 1, bisect_right(starts, end - 1))]
        held = sum(len(piece.text) for piece in touched if piece.node is not None)
        if not held or held < end - touched[0].start or "\n" in replacement:
            raise InputError(
                f"{name}: an edit crosses a tab, a line break or a paragraph, so the file was "
                "not changed. Make that change in Word."
            )
        for piece in touched:
            head, tail = max(0, start - piece.start), end - piece.start
            piece.node.text = piece.node.text[:head] + replacement + piece.node.text[tail:]
            piece.node.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
            replacement = ""
    return package.save()


def _stretches(pieces: Sequence[_Piece]) -> Iterator[tuple[int, int, str, str]]:
    """Word splits one phrase over many runs; join those that play the same part."""
    first = 0
    for index, piece in enumerate(pieces, 1):
        if index == len(pieces) or pieces[index][3:] != piece[3:]:
            yield pieces[first].start, piece.start + len(piece.text), piece.kind, piece.link
            first = index


def _local(node: Any) -> str:
    """A tag without its namespace, which differs between ordinary and strict documents."""
    return node.tag.rpartition("}")[2] if isinstance(node.tag, str) else ""


def _attribute(node: Any, name: str) -> str:
    found = () if node is None else node.attrib.items()
    return next((value for key, value in found if key.rpartition("}")[2] == name), "")


class _Package:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.length = 0
        try:
            self.archive = zipfile.ZipFile(io.BytesIO(data))
            if sum(item.file_size for item in self.archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(f"{name}: over the limit of 200 MB unpacked. Split the document.")
            parts = [self._main_part(), *(n for n in _NOTES if n in self.archive.namelist())]
            self.trees = {part: self._xml(part) for part in parts}
            self.styles = {
                _attribute(style, "styleId"): _attribute(style.find("{*}name"), "val")
                for style in self._children("word/styles.xml")
            }
            self.paragraphs = [each for part in parts for each in self._paragraphs(part)]
        except (
            zipfile.BadZipFile,
            zlib.error,
            etree.XMLSyntaxError,
            EOFError,
            KeyError,
            NotImplementedError,
            RuntimeError,
            ValueError,
        ):
            raise InputError(
                f"{name}: not a readable .docx; it is damaged, protected by a password, or an "
                "old .doc file. Open it in Word and save it again as .docx."
            ) from None

    def save(self) -> bytes:
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as copy:
            for item in self.archive.infolist():
                if (tree := self.trees.get(item.filename)) is None:
                    content = self.archive.read(item.filename)
                else:
                    content = etree.tostring(tree, encoding="UTF-8", standalone=True)
                copy.writestr(item, content)
        return buffer.getvalue()

    def _xml(self, part: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, no_network=True)
        return etree.fromstring(self.archive.read(part), parser)

    def _children(self, part: str) -> list[Any]:
        present = part in self.archive.namelist()
        return list(self._xml(part).iterchildren(etree.Element)) if present else []

    def _main_part(self) -> str:
        for relation in self._children("_rels/.rels"):
            if relation.get("Type", "").endswith("/officeDocument"):
                part = str(relation.get("Target", "")).lstrip("/")
                if part.startswith("word/"):
                    return part
        return "word/document.xml"

    def _paragraphs(self, part: str) -> Iterator[_Paragraph]:
        relations = self._children(f"word/_rels/{part.rpartition('/')[2]}.rels")
        links = {relation.get("Id"): relation.get("Target", "") for relation in relations}
        tables = self.trees[part].iter("{*}tbl")
        rows = {row: n for table in tables for n, row in enumerate(table.iter("{*}tr"), 1)}
        for node in self.trees[part].iter("{*}p"):
            above = {_local(ancestor) for ancestor in node.iterancestors()}
            if "Fallback" in above or "/drawingml/" in node.tag:
                continue
            pieces = list(self._pieces(node, links))
            if part in _NOTES and not pieces:  # Word's separators are empty notes.
                continue
            self.length += 1
            style = self._style(node.find("{*}pPr/{*}pStyle"))
            numbering = node.find("{*}pPr/{*}numPr")
            if heading := _HEADING_STYLE.match(style):
                yield _Paragraph("heading", int(heading[1] or 1), style, pieces)
            elif numbering is not None or style.lower().startswith(("list b", "list n")):
                depth = _attribute(node.find("{*}pPr/{*}numPr/{*}ilvl"), "val")
                yield _Paragraph("item", int(depth) + 1 if depth.isdigit() else 1, style, pieces)
            elif style.lower().startswith(("caption", "toc ")):
                yield _Paragraph("caption", 0, style, pieces)
            else:
                kind: BlockKind = "cell" if "tc" in above else "paragraph"
                row = rows.get(next(node.iterancestors("{*}tr"), None), 0)
                yield _Paragraph("footnote" if part in _NOTES else kind, row, style, pieces)

    def _style(self, reference: Any) -> str:
        """A style's name, which unlike its id is the same in every language."""
        identifier = _attribute(reference, "val")
        return self.styles.get(identifier) or identifier

    def _pieces(
        self, parent: Any, links: dict[str, str], kind: str = "prose", link: str = ""
    ) -> Iterator[_Piece]:
        for node in parent:
            tag = _local(node)
            if tag == "t" and node.text:
                yield self._piece(re.sub("[\r\n]", " ", node.text), node, kind, link)
            elif tag in _CHARACTERS:
                yield self._piece(_CHARACTERS[tag], None, kind, link)
            elif tag == "oMath":
                yield self._piece(
                    "".join("".join(node.itertext()).split()) or OPAQUE, None, "math", link
                )
            elif tag not in _NOT_TEXT:
                code = tag == "r" and _CODE_STYLE.search(self._style(node.find("{*}rPr/{*}rStyle")))
                target = links.get(_attribute(node, "id"), "") if tag == "hyperlink" else link
                yield from self._pieces(node, links, "code" if code else kind, target)

    def _piece(self, text: str, node: Any, kind: str, link: str) -> _Piece:
        self.length += len(text)
        return _Piece(self.length - len(text), text, node, kind, link)
