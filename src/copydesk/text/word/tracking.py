"""Record changes in a Word file's XML as tracked changes, and accept them for a clean copy."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count

from lxml import etree

from copydesk.text.word.layout import next_block
from copydesk.text.word.package import Node, Package, above, attribute, child, local, remove

REVISIONS = ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_WHEN_DELETED = {"t": "delText", "instrText": "delInstrText"}


class Tracker:
    def __init__(self, package: Package, author: str) -> None:
        self.package, self.make, self.author = package, package.make, author
        self.date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        self.own: dict[Node, bool] = {}
        """The revisions made here, and whether a clean copy may accept each."""
        self.acceptable = True
        parts = (package.main, *map(package.part, ("footnotes", "endnotes", "comments")))
        taken = (attribute(node, "id") for p in parts if p for node in _numbered(package.tree(p)))
        highest = max(
            (int(each) for each in taken if each.isdecimal() and len(each) < 10), default=0
        )
        self._ids = count(highest + 1)

    def next_id(self) -> str:
        return str(next(self._ids))

    def revision(self, tag: str, *children: Node) -> Node:
        node = self.make(tag, *children, id=self.next_id(), author=self.author, date=self.date)
        self.own[node] = self.acceptable
        return node

    def copy(self, node: Node) -> Node:
        """A copy in which each revision has an id of its own."""
        twin, tags = deepcopy(node), [f"{{*}}{tag}" for tag in REVISIONS]
        for original, each in zip(node.iter(*tags), twin.iter(*tags), strict=True):
            self._renumber(original, each)
        return twin

    def text(self, value: str, tag: str = "t") -> Node:
        node = self.make(tag)
        set_text(node, value)
        return node

    def run_of(self, node: Node) -> Node:
        """The run that holds `node` and nothing else. For an equation or a field, itself."""
        while local(node.getparent()) in ("Choice", "AlternateContent"):
            node = node.getparent()
        if local(run := node.getparent()) != "r":
            return run if local(run) == "oMathPara" else node
        content = [each for each in run if local(each) != "rPr"]
        for each in reversed(content[1:]):
            run.addnext(self._run_like(run, each))
        return node.getparent()

    def cut(self, node: Node, offset: int) -> None:
        """End a `w:t`'s run at `offset`. `node` keeps the text before it."""
        if local(node) == "t" and 0 < offset < len(node.text):
            run = self.run_of(node)
            run.addnext(self._run_like(run, self.text(node.text[offset:])))
            set_text(node, node.text[:offset])

    def isolate(self, node: Node, start: int, end: int) -> Node:
        """A run of just those characters of `node`."""
        self.cut(node, end)
        self.cut(node, start)
        return self.run_of(node).getnext() if start else self.run_of(node)

    def delete(self, run: Node) -> None:
        if local(run.getparent()) in ("del", "moveFrom"):
            return
        for each in run:
            if tag := _WHEN_DELETED.get(local(each)):
                each.tag = self.make(tag).tag
        following = run.getnext()
        if local(following) == "del" and self.own.get(following) == self.acceptable:
            following.insert(0, run)
        else:
            run.addprevious(wrapper := self.revision("del"))
            wrapper.append(run)

    def step_out(self, node: Node) -> Node:
        """End `node`'s parent after it, moving the rest to a twin, and return the parent."""
        parent = node.getparent()
        rest = list(node.itersiblings())
        if not any(len(each) for each in rest):  # Only the ends of comments or bookmarks.
            for each in reversed(rest):
                parent.addnext(each)
        else:
            twin = parent.makeelement(parent.tag, parent.attrib)
            if local(parent) in REVISIONS:
                self._renumber(parent, twin)
            twin.extend(rest)
            parent.addnext(twin)
        return parent

    def properties(self, paragraph: Node) -> Node:
        if child(paragraph, "pPr") is None:
            paragraph.insert(0, self.make("pPr"))
        return child(paragraph, "pPr")

    def flag(self, paragraph: Node, tag: str) -> None:
        """Record a paragraph's mark as inserted (“ins”) or deleted (“del”)."""
        properties = self.properties(paragraph)
        if (mark := child(properties, "rPr")) is None:
            properties.insert(len(settings_of(paragraph)), mark := self.make("rPr"))
        if child(mark, tag) is None:
            mark.insert(int(child(mark, "ins") is not None), self.revision(tag))

    def flagged(self, paragraph: Node, tag: str) -> Node:
        """The record that `flag` left, or None."""
        found = child(paragraph, "pPr", "rPr", tag)
        return found if found in self.own else None

    def restyle(self, paragraph: Node, settings: list[Node], was: list[Node] | None = None) -> None:
        """Give a paragraph other settings. Rejecting brings back its own, or else `was`."""
        current, change = settings_of(paragraph), child(paragraph, "pPr", "pPrChange")
        if change is not None and change not in self.own:
            return
        if was is None:
            was = current if change is None else list(child(change, "pPr"))
        settings, was = ([deepcopy(each) for each in side] for side in (settings, was))
        remove(change, *current)
        if settings or was:
            self.properties(paragraph)[:0] = settings
        if spelling(settings) != spelling(was):
            self.properties(paragraph).append(self.revision("pPrChange", self.make("pPr", *was)))

    def accept(self) -> None:
        """Accept the revisions made here, and no one else's."""
        touched: dict[Node, None] = {}
        joins: list[Node] = []
        for node in (each for each, acceptable in self.own.items() if acceptable):
            if (parent := node.getparent()) is None:
                continue
            touched[paragraph := above(node, "p")] = None
            if local(parent) == "rPr" and local(node) == "del":
                joins.append(paragraph)
            elif local(node) == "ins":
                for each in list(node):
                    node.addprevious(each)
            remove(node)
            while local(parent) in _WRAPPERS and not any(local(e) != "sdtPr" for e in parent):
                parent, emptied = parent.getparent(), parent
                remove(emptied)
        for paragraph in joins:
            content, following = [e for e in paragraph if local(e) != "pPr"], next_block(paragraph)
            if local(following) == "p":
                at = int(child(following, "pPr") is not None)
                following[at:at] = content
                touched[following] = None
            elif any(True for _ in paragraph.iter("{*}r")):
                continue
            else:
                for each in content:  # Bookmarks may stand between blocks.
                    paragraph.addprevious(each)
            remove(paragraph)
        for paragraph in touched:
            if paragraph is not None:
                _join_runs(paragraph)

    def _run_like(self, run: Node, content: Node) -> Node:
        twin = run.makeelement(run.tag, run.attrib)
        if (properties := child(run, "rPr")) is not None:
            twin.append(self.copy(properties))
        twin.append(content)
        return twin

    def _renumber(self, original: Node, twin: Node) -> None:
        twin.attrib.update(self.make("ins", id=self.next_id()).attrib)
        if original in self.own:
            self.own[twin] = self.own[original]


_WRAPPERS = ("hyperlink", "fldSimple", "smartTag", "sdtContent", "sdt", "rPr")


def settings_of(paragraph: Node) -> list[Node]:
    """A paragraph's style, numbering, indents and so on."""
    properties = child(paragraph, "pPr")
    found = () if properties is None else properties
    return [each for each in found if local(each) not in ("rPr", "sectPr", "pPrChange")]


def spelling(nodes: list[Node]) -> tuple[object, ...]:
    """A value that is equal for elements that say the same."""
    return tuple((e.tag, *sorted(e.attrib.items())) for n in nodes for e in n.iter(etree.Element))


def runs_in(node: Node) -> list[Node]:
    """Runs of text, and not those of an equation or a drawing, which have the same name."""
    return list(node.iter(f"{{{etree.QName(node).namespace}}}r"))


def set_text(node: Node, value: str) -> None:
    node.text = value
    node.set(_SPACE, "preserve")


def _numbered(root: Node) -> Iterator[Node]:
    """Revisions, bookmarks and comments draw on one series of ids."""
    yield from root.xpath("//*[@*[local-name()='id']]")


def _join_runs(paragraph: Node) -> None:
    def parts(run: Node) -> tuple[object, Node]:
        content = [each for each in run if local(each) != "rPr"] if local(run) == "r" else []
        if [local(each) for each in content] != ["t"]:
            return None, None
        return spelling(list(run.iterfind("{*}rPr/*"))), content[0]

    for run in runs_in(paragraph):
        (look, text), (earlier_look, earlier) = parts(run), parts(run.getprevious())
        if text is not None and earlier is not None and look == earlier_look:
            set_text(earlier, (earlier.text or "") + (text.text or ""))
            remove(run)
