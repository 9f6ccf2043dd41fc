"""The settings that make a paragraph body text, a heading, a list item or a quotation."""

from __future__ import annotations

from collections import Counter
from copy import deepcopy

from copydesk.text.word.layout import Layout, Line
from copydesk.text.word.package import Node, above, attribute, child, local
from copydesk.text.word.styles import Kind
from copydesk.text.word.tracking import settings_of, spelling


class Kinds:
    """It copies the draft's own paragraphs, and defines a style or list only if there is none."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self._make = layout, layout.package.make
        self._found: dict[tuple[Kind, int, str], tuple[list[Node], Line | None]] = {}
        self._settings = {
            line.node: list(map(deepcopy, settings_of(line.node))) for line in layout.lines
        }

    def model(self, kind: Kind, level: int, near: Line) -> tuple[list[Node], Line | None]:
        """The settings, and the line of the draft that they come from."""
        key: tuple[Kind, int, str]
        level = min(9, max(1, level)) if kind in ("heading", "item", "numbered") else 0
        if kind in ("item", "numbered"):  # An item goes on with the list beside it.
            at = self._layout.line_at(near.start)
            for line in (near, *self._layout.lines[max(0, at - 3) : at + 3]):
                if line.look[:2] == (kind, level):
                    return self._settings[line.node], line
            if kind == "numbered":
                key = kind, 0, str(near.start)
                if key not in self._found:
                    self._found[key] = [self._new_list(kind)], None
                return self._item(self._found[key][0][0], level), None
        key = kind, level, near.part + ("table" if near.row else "")
        if key not in self._found:
            self._found[key] = self._commonest(kind, level, near) or (self._new(kind, level), None)
        return self._found[key]

    def _commonest(self, kind: Kind, level: int, near: Line) -> tuple[list[Node], Line] | None:
        weights: Counter[object] = Counter()
        lines: dict[object, Line] = {}
        for line in self._layout.lines:
            if (
                line.look[:4] == (kind, level, False, False)
                and (line.part, bool(line.row)) == (near.part, bool(near.row))
                and not line.pieces[-1].field
                and above(line.node, "txbxContent") is None
                and "title" not in attribute(child(line.node, "pPr", "pStyle")).lower()
            ):
                key, length = spelling(self._settings[line.node]), line.end - line.start
                weights[key] += length
                if key not in lines or length > lines[key].end - lines[key].start:
                    lines[key] = line
        if not +weights:
            return None
        line = lines[weights.most_common(1)[0][0]]
        return self._settings[line.node], line

    def _new(self, kind: Kind, level: int) -> list[Node]:
        make = self._make
        if kind == "paragraph":
            return []
        if kind in ("item", "numbered"):
            return self._item(self._new_list(kind), level)
        if kind == "quote":
            name, block, font = "Quote", [make("ind", left=720, right=720)], [make("i")]
        else:
            name = f"heading {level}"
            block = [
                make("keepNext"),
                make("spacing", before=240),
                make("outlineLvl", val=level - 1),
            ]
            font = [make("b"), make("sz", val=max(22, 36 - 4 * level))]
        if not (identifier := self._layout.styles.named(name)):
            identifier, styles = (
                name.title().replace(" ", ""),
                self._layout.package.writable("styles"),
            )
            if all(attribute(each, "styleId") != identifier for each in styles.iter("{*}style")):
                parts = make("name", val=name), make("pPr", *block), make("rPr", *font)
                styles.append(make("style", *parts, type="paragraph", styleId=identifier))
        return [make("pStyle", val=identifier)]

    def _item(self, number: Node, level: int) -> list[Node]:
        return [self._make("numPr", self._make("ilvl", val=level - 1), deepcopy(number))]

    def _new_list(self, kind: Kind) -> Node:
        make, root = self._make, self._layout.package.writable("numbering")
        taken = [attribute(each, key) for each in root for key in ("numId", "abstractNumId")]
        package = self._layout.package
        taken += map(attribute, package.tree(package.main).iter("{*}numId"))
        number = 1 + max((int(each) for each in taken if each.isdecimal()), default=0)
        levels = (
            make(
                "lvl",
                make("start", val=1),
                make("numFmt", val="bullet" if kind == "item" else "decimal"),
                make("lvlText", val="•" if kind == "item" else f"%{depth + 1}."),
                make("pPr", make("ind", left=720 * (depth + 1), hanging=360)),
                ilvl=depth,
            )
            for depth in range(9)
        )
        # Word wants every definition before the first list that uses one.
        at = sum(local(each) in ("numPicBullet", "abstractNum") for each in root)
        root.insert(at, make("abstractNum", *levels, abstractNumId=number))
        root.insert(at + 1, make("num", make("abstractNumId", val=number), numId=number))
        return make("numId", val=number)
