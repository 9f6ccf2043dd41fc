"""Markdown and MDX, from pyromark's events."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pyromark

from copydesk.text.readers import dialects
from copydesk.text.readers.builder import Builder
from copydesk.text.scanning import offsets_of
from copydesk.text.spans import BlockKind, MarkKind, Span

if TYPE_CHECKING:
    from copydesk.text.readers.html import Scanner

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
    | pyromark.Options.ENABLE_MATH
    | pyromark.Options.ENABLE_GFM
    | pyromark.Options.ENABLE_WIKILINKS
)
_STYLES: dict[str, MarkKind] = {"Strong": "strong", "Emphasis": "emphasis"}
_OPAQUE: dict[str, MarkKind] = {"Code": "code", "InlineMath": "math", "DisplayMath": "math"}
_CONTAINERS = ("BlockQuote", "Item", "FootnoteDefinition")
_BLOCKS = frozenset((*_CONTAINERS, "Paragraph", "Heading", "TableCell"))
_CALLOUT = r"\s*>[ \t]*\[![^\[\]\n]+\][+-]?(?![(\[])"
# “+” for each byte of UTF-8 that does not start a character.
_FOLLOWING_BYTES = b" " * 0x80 + b"+" * 0x40 + b" " * 0x40

Event = tuple[str, Any, int, int]
"""Kind, payload, and the start and end in code points."""


def read(builder: Builder, *, mdx: bool = False) -> None:
    dialects.mask(builder, _code_spans, mdx=mdx)
    _Walker(builder).walk()


def _events(source: str) -> Iterator[Event]:
    # pyromark counts UTF-8 bytes. Each character of several bytes puts later offsets further out.
    data = b"" if source.isascii() else source.encode("utf-8")
    extra = list(offsets_of(data.translate(_FOLLOWING_BYTES).decode("ascii"), "+"))
    if "]](" in source:  # “[[1]](address)” is an ordinary link, not a wiki link.
        source = re.sub(r"\[\[([^\[\]\n]*)\]\]\(", r"[(\1)](", source)
    events: Any = pyromark.events_with_range(source, options=_OPTIONS)
    for event, place in events:
        # `_split` is written out here and in `walk`, which run for every event.
        [(kind, payload)] = event.items() if type(event) is dict else [(event, None)]
        start, end = place["start"], place["end"]
        if extra and kind != "End":  # An end needs no place: its start had the same one.
            start, end = start - bisect_left(extra, start), end - bisect_left(extra, end)
        yield kind, payload, start, end


def _split(value: Any) -> tuple[str, Any]:
    if isinstance(value, str):
        return value, None
    [(kind, payload)] = value.items()
    return kind, payload


def _code_spans(source: str) -> Iterator[tuple[str, Span]]:
    """Where code and math stand, each as “indented” or “marked”."""
    for kind, payload, start, end in _events(source):
        if kind in _OPAQUE:
            yield "marked", Span(start, end)
        elif kind == "Start" and (tag := _split(payload))[0] == "CodeBlock":
            yield "indented" if tag[1] == "Indented" else "marked", Span(start, end)


class _Walker:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.containers: list[str] = []
        self.skipping = 0
        """How many elements deep we are inside one that holds no prose."""
        self.html: Scanner | None = None
        self.callout = 0
        """While the first line of a callout is read, where its “[!type]” ends."""

    def walk(self) -> None:
        builder = self.builder
        for kind, payload, start, end in _events(builder.view):
            if self.skipping:
                self.skipping += (kind == "Start") - (kind == "End")
            elif kind == "Start":
                if type(payload) is str:
                    self._start(payload, None, start, end)
                else:
                    self._start(*_split(payload), start, end)
            elif kind == "End":
                self._end(payload if type(payload) is str else next(iter(payload)))
            elif kind == "InlineHtml":
                self._scanner().feed(start, end)
            elif self.html and self.html.hidden:
                continue
            elif kind == "Text":
                if start < self.callout:
                    builder.text(min(self.callout, end), end)
                elif end - start == len(payload):
                    builder.text(start, end)
                else:
                    builder.literal(payload, start, end)
            elif kind in ("SoftBreak", "HardBreak"):
                builder.space(start, end)
                if self.callout:
                    self.callout = 0
                    self._open()
            elif kind in _OPAQUE:
                builder.opaque(_OPAQUE[kind], start, end, payload)
            elif kind == "FootnoteReference":
                builder.mark("citation", start, end, f"^{payload}")

    def _start(self, tag: str, detail: Any, start: int, end: int) -> None:
        builder = self.builder
        if tag == "Paragraph":
            self._open("caption" if self.callout else "paragraph")
        elif tag in _STYLES:
            builder.mark(_STYLES[tag], start, end)
        elif tag == "Link":
            self._link(detail["link_type"], detail["dest_url"], start, end)
        elif tag == "Image":
            builder.mark("image", start, end, detail["dest_url"])
            self.skipping = 1
        elif tag == "Heading":
            if dialects.is_stand_in(builder, start):  # The title of a directive.
                self._open("caption")
            else:
                self._open("heading", int(detail["level"][1]))
        elif tag == "TableCell":
            self._open("cell")
        elif tag in _CONTAINERS:
            # An alert or callout (“> [!NOTE]”) is the author's own, and a stand-in is no list.
            if tag == "BlockQuote":
                own = bool(detail) or self._starts_callout(start)
            else:
                own = dialects.is_stand_in(builder, start)
            self.containers.append("Aside" if own else tag)
            builder.check_depth(len(self.containers), start)
            self._open()
        elif tag == "CodeBlock":
            code = builder.source[start:end].rstrip()
            builder.mark("code", start, start + len(code), code)
            self._open()
            self.skipping = 1
        elif tag == "HtmlBlock":
            self._open()
            self._scanner().feed(start, end)
            self._open()
            self.skipping = 1

    def _link(self, kind: object, target: str, start: int, end: int) -> None:
        builder = self.builder
        if kind in ("Autolink", "Email", {"WikiLink": {"has_pothole": False}}):
            builder.opaque("url", start, end, target)
            self.skipping = 1
            return
        builder.mark("link", start, end, target)
        if kind in ("Shortcut", "Collapsed"):  # The text is the label of its definition.
            builder.pin(start, end)

    def _starts_callout(self, start: int) -> bool:
        view = self.builder.view
        marker = "[!" in view[start : start + 12] and re.compile(_CALLOUT).match(view, start)
        self.callout = marker.end() if marker else 0
        return bool(marker)

    def _end(self, tag: str) -> None:
        if tag in _CONTAINERS:
            self.containers.pop()
        if tag in _BLOCKS:
            self.callout = 0
            if self.html:
                self.html.hidden = None  # A stray <code> hides no more than its own paragraph.
            self._open()

    def _open(self, kind: BlockKind = "paragraph", level: int = 0) -> None:
        containers = self.containers
        if kind == "paragraph" and containers:
            if level := containers.count("Item"):
                kind = "item"
            elif "FootnoteDefinition" in containers:
                kind = "footnote"
        quoted = "BlockQuote" in containers or bool(self.html and self.html.in_blockquote)
        self.builder.open(kind, level, quoted=quoted)

    def _scanner(self) -> Scanner:
        if self.html is None:
            from copydesk.text.readers.html import Scanner

            self.html = Scanner(self.builder)
        self.html.quoted = "BlockQuote" in self.containers
        return self.html
