"""What a paragraph or a run looks like, once its styles are taken into account."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from copydesk.text.word.package import Node, Package, attribute, child, local
from copydesk.text.word.symbols import FONTS

Kind = Literal["paragraph", "heading", "item", "numbered", "quote"]

_CODE = re.compile(r"code|verbatim|preformatted|macro", re.I)
_HEADING = re.compile(r"heading ?(\d)|(?:sub)?title$", re.I)
_OFF = ("0", "false", "off")


class Font(NamedTuple):
    """Bold and italics are the run's own, and not those that its whole paragraph has."""

    bold: bool = False
    italic: bool = False
    shift: str = ""
    """“superscript”, “subscript” or nothing."""
    symbols: str = ""
    """The name of its font, if that is a symbol font."""
    code: bool = False
    hidden: bool = False
    note_mark: bool = False


class Look(NamedTuple):
    kind: Kind
    level: int = 0
    code: bool = False
    caption: bool = False
    quoted: bool = False
    hidden: bool = False


class Styles:
    def __init__(self, package: Package) -> None:
        self._styles = {attribute(each, "styleId"): each for each in package.children("styles")}
        self._settings: dict[tuple[str, str], dict[str, Node]] = {}
        numbering = package.children("numbering")
        abstract = {attribute(each, "abstractNumId"): each for each in numbering}
        self._lists = {
            attribute(each, "numId"): abstract.get(attribute(child(each, "abstractNumId")))
            for each in numbering
            if local(each) == "num"
        }

    def name(self, identifier: str) -> str:
        """A style's name, which unlike its id is the same in every language."""
        return attribute(child(self._styles.get(identifier), "name")) or identifier

    def named(self, name: str) -> str:
        """The id of the style with this name, or “”."""
        return next((each for each in self._styles if self.name(each).lower() == name.lower()), "")

    def font(self, properties: Node, hidden: bool = False) -> Font:
        """`properties` is a `w:rPr`, and `hidden` says whether its paragraph's style hides it."""
        if properties is None:
            return Font(hidden=hidden)
        own = {local(each): each for each in properties}
        style = attribute(own.get("rStyle"))
        found = self._inherited(style, "rPr") | own
        shift, face = attribute(found.get("vertAlign")), attribute(found.get("rFonts"), "ascii")
        return Font(
            bold=_is_on(found.get("b")),
            italic=_is_on(found.get("i")),
            shift=shift if shift in ("superscript", "subscript") else "",
            symbols=face if face.lower() in FONTS else "",
            code=bool(style and _CODE.search(self.name(style))),
            hidden=_is_on(found["vanish"]) if "vanish" in found else hidden,
            note_mark=bool(style) and self.name(style).lower().endswith("note reference"),
        )

    def look(self, paragraph: Node) -> Look:
        properties = child(paragraph, "pPr")
        style = attribute(child(properties, "pStyle"))
        name = self.name(style).lower()
        look = Look(
            "paragraph",
            code=bool(_CODE.search(name)),
            caption=name.startswith("toc ") or "caption" in name,
            quoted="quote" in name or name == "block text",
            hidden=_is_on(self._inherited(style, "rPr").get("vanish")),
        )
        inherited = self._inherited(style, "pPr")
        outline = attribute(inherited.get("outlineLvl"))
        if heading := _HEADING.match(name):
            return look._replace(kind="heading", level=int(heading[1] or 1))
        if re.fullmatch("[0-8]", outline) and not look.caption:
            return look._replace(kind="heading", level=int(outline) + 1)
        sources = child(properties, "numPr"), inherited.get("numPr")
        number, depth = (
            next((value for each in sources if (value := attribute(child(each, tag)))), "")
            for tag in ("numId", "ilvl")
        )
        # List 0 is how Word switches off the numbering that a style gives.
        if number != "0" and (number or name.startswith(("list b", "list n"))):
            level = int(depth) if re.fullmatch("[0-8]", depth) else 0
            counted = self._format(number, level) not in ("bullet", "none", "")
            return look._replace(kind="numbered" if counted else "item", level=level + 1)
        return look._replace(kind="quote") if look.quoted else look

    def _format(self, number: str, level: int) -> str:
        found = self._lists.get(number)
        for each in () if found is None else found.iterchildren("{*}lvl"):
            if attribute(each, "ilvl") == str(level):
                return attribute(child(each, "numFmt"))
        return ""

    def _inherited(self, style: str, group: str) -> dict[str, Node]:
        if (style, group) not in self._settings:
            groups = [child(each, group) for each in self._ancestry(style)]
            self._settings[style, group] = {
                local(each): each for found in groups[::-1] if found is not None for each in found
            }
        return self._settings[style, group]

    def _ancestry(self, style: str) -> Iterator[Node]:
        seen = {""}
        while style in self._styles and style not in seen:
            seen.add(style)
            yield self._styles[style]
            style = attribute(child(self._styles[style], "basedOn"))


def _is_on(switch: Node) -> bool:
    return switch is not None and attribute(switch) not in _OFF
