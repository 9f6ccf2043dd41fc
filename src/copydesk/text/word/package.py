"""A .docx file as a zip of XML parts: open it, find its parts, add one, and save it."""

from __future__ import annotations

import io
import posixpath
import zipfile
import zlib
from copy import copy
from itertools import count
from typing import Any

from lxml import etree

from copydesk.errors import InputError

MAX_UNPACKED_BYTES = 200_000_000
Node = Any
"""An lxml element."""

_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATION_TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_DAMAGE = (zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError, EOFError, KeyError)


def local(node: Node) -> str:
    """A tag without its namespace, which differs between ordinary and strict documents."""
    tag = getattr(node, "tag", None)
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def attribute(node: Node, name: str = "val") -> str:
    found = () if node is None else node.attrib.items()
    return next((value for key, value in found if key.rpartition("}")[2] == name), "")


def child(node: Node, *path: str) -> Node:
    """The element at a path of local names, or None."""
    for name in path:
        if node is not None:
            node = next(node.iterchildren(f"{{*}}{name}"), None)
    return node


def above(node: Node, *names: str) -> Node:
    """The nearest ancestor with one of these names, or None."""
    return next(node.iterancestors(*(f"{{*}}{name}" for name in names)), None)


def remove(*nodes: Node) -> None:
    for node in nodes:
        if node is not None and (parent := node.getparent()) is not None:
            parent.remove(node)


class Package:
    """Parts are parsed when first asked for. Only those named in `changed` are written anew."""

    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.changed: set[str] = set()
        self._trees: dict[str, Node] = {}
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        except (*_DAMAGE, NotImplementedError, ValueError):
            raise self._unreadable() from None
        if sum(item.file_size for item in self._archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{name}: over the limit of 200 MB unpacked. Split the document.")
        self._names = set(self._archive.namelist())
        self.main = self._related("", "officeDocument") or "word/document.xml"
        if local(root := self.tree(self.main)) != "document":
            raise self._unreadable()
        self._namespace = etree.QName(root).namespace

    def tree(self, part: str) -> Node:
        if part not in self._trees:
            parser = etree.XMLParser(resolve_entities=False, no_network=True)
            self._trees[part] = self._parse(part, parser)
        return self._trees[part]

    def part(self, kind: str) -> str:
        """The name of the part that holds “styles”, “footnotes” or the like, or “”."""
        usual = f"word/{kind}.xml"
        return self._related(self.main, kind) or usual * (usual in self._names)

    def children(self, kind: str) -> list[Node]:
        return list(self.tree(part).iterchildren("{*}*")) if (part := self.part(kind)) else []

    def links(self, part: str) -> dict[str, str]:
        return {each.get("Id", ""): each.get("Target", "") for each in self._relations(part)}

    def make(self, tag: str, *children: Node, **attributes: object) -> Node:
        """A new element in the document's own namespace."""
        prefix = f"{{{self._namespace}}}"
        named = {prefix + key: str(value) for key, value in attributes.items()}
        node = etree.Element(prefix + tag, named, nsmap={"w": self._namespace})
        node.extend(each for each in children if each is not None)
        return node

    def writable(self, kind: str) -> Node:
        """The root of a part such as “comments”, which is added if the file has none."""
        if not (part := self.part(kind)):
            part = f"word/{kind}.xml"
            self._add(part, self.make(kind))
        if not self._related(self.main, kind):
            self._register(part, kind)
        self.changed.add(part)
        return self.tree(part)

    def save(self, *, compress: bool = True) -> bytes:
        buffer, method = io.BytesIO(), zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
        items = {item.filename: copy(item) for item in self._archive.infolist()}
        items |= {name: zipfile.ZipInfo(name) for name in sorted(self._names - set(items))}
        with zipfile.ZipFile(buffer, "w") as saved:
            for name, item in items.items():
                if name in self.changed:
                    content = etree.tostring(self._trees[name], encoding="UTF-8", standalone=True)
                else:
                    content = self._read(name)
                saved.writestr(item, content, method)
        return buffer.getvalue()

    def _add(self, part: str, root: Node) -> None:
        self._trees[part] = root
        self._names.add(part)

    def _register(self, part: str, kind: str) -> None:
        listing, types = _relations_part(self.main), self.tree("[Content_Types].xml")
        if listing not in self._names:
            root = etree.Element(f"{{{_RELATIONSHIPS}}}Relationships", nsmap={None: _RELATIONSHIPS})
            self._add(listing, root)
        taken = self.links(self.main)
        strict = "purl.oclc.org" in self._namespace
        base = "http://purl.oclc.org/ooxml/officeDocument/relationships"
        etree.SubElement(
            self.tree(listing),
            f"{{{_RELATIONSHIPS}}}Relationship",
            Id=next(name for n in count(1) if (name := f"rId{n}") not in taken),
            Type=f"{base if strict else _RELATION_TYPES}/{kind}",
            Target=posixpath.relpath(f"/{part}", posixpath.dirname(f"/{self.main}")),
        )
        if all(each.get("PartName") != f"/{part}" for each in types.iterchildren("{*}Override")):
            tag = etree.QName(etree.QName(types).namespace, "Override")
            content = _CONTENT_TYPE.format(kind)
            etree.SubElement(types, tag, PartName=f"/{part}", ContentType=content)
        self.changed |= {listing, "[Content_Types].xml"}

    def _relations(self, part: str) -> list[Node]:
        listing = _relations_part(part)
        return list(self.tree(listing).iterchildren("{*}*")) if listing in self._names else []

    def _related(self, part: str, kind: str) -> str:
        for relation in self._relations(part):
            if relation.get("Type", "").endswith(f"/{kind}"):
                target = posixpath.join("/", posixpath.dirname(part), relation.get("Target", ""))
                if (name := posixpath.normpath(target).lstrip("/")) in self._names:
                    return name
        return ""

    def _read(self, part: str) -> bytes:
        try:
            return self._archive.read(part)
        except (*_DAMAGE, RuntimeError, ValueError):
            raise self._unreadable() from None

    def _parse(self, part: str, parser: Any) -> Node:
        try:
            return etree.fromstring(self._read(part), parser)
        except _DAMAGE:
            raise self._unreadable() from None

    def _unreadable(self) -> InputError:
        return InputError(
            f"{self.name}: not a readable .docx; it is damaged, protected by a password, or an "
            "old .doc file. Open it in Word and save it again as .docx."
        )


def _relations_part(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")
