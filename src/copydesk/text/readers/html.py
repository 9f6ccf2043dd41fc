"""HTML, whole or as fragments inside Markdown.

The standard library's parser reports no exact end offsets, so this scans tags itself. It needs
no tree: only where blocks begin, and which elements hold no prose.
"""

from __future__ import annotations

import re

from copydesk.text.readers.builder import Builder
from copydesk.text.spans import BlockKind, MarkKind

_TOKEN = re.compile(
    r"<!--(?P<comment>.*?)(?:-->|\Z)"
    r"|<[!?][^<>]*>"
    r"|<(?P<closing>/?)(?P<tag>[a-zA-Z][\w:.-]*+)"
    r"(?P<attributes>(?:=\s*+\"[^\"]*+\"|=\s*+'[^']*+'|[^<>])*+)>"
    r"|(?P<entity>&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,31});)"
    r"|(?P<template>\{\{[^{}]*\}\}|\{%[^{}]*%\})"
    r"|(?P<math>\\\((?:[^\\]|\\[^()])*+\\\)|\\\[(?:[^\\]|\\[^\[\]])*+\\\]|\$\$[^$]+\$\$)",
    re.S,
)
_TARGET = re.compile(r"""\b(?:href|src)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)

_RAW = ("script", "style", "textarea")
_INLINE_CODE = ("code", "kbd", "samp", "tt", "var", "math")
_NOT_PROSE = (*_RAW, *_INLINE_CODE, "pre", "svg", "template", "select", "nav")
_KINDS: dict[str, BlockKind] = {
    **{f"h{rank}": "heading" for rank in range(1, 7)},
    "title": "heading",
    "summary": "heading",
    "li": "item",
    "dt": "item",
    "dd": "item",
    "td": "cell",
    "th": "cell",
    "caption": "caption",
    "figcaption": "caption",
    "button": "caption",
    "label": "caption",
}
_LISTS = ("ul", "ol", "dl")
_BREAKS = frozenset(
    """p div section article aside header footer main body head html figure table tr form details
    address fieldset center hr""".split()  # noqa: SIM905
)
_STYLES: dict[str, MarkKind] = {
    "a": "link",
    "b": "strong",
    "strong": "strong",
    "i": "emphasis",
    "em": "emphasis",
}


def read(builder: Builder) -> None:
    scanner = Scanner(builder)
    scanner.feed(0, len(builder.source))
    if scanner.hidden:
        tag, start = scanner.hidden
        line = builder.line(start)
        builder.notices.append(f"<{tag}> on line {line} is never closed; the rest was not read.")


class Scanner:
    """Reads fragments in order, and remembers which elements are open between them."""

    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.quoted = False
        """Set by the Markdown reader while inside one of its own block quotes."""
        self.hidden: tuple[str, int] | None = None
        """The open element that holds no prose, and where it starts."""
        self._hidden_depth = self._hidden_content = 0
        self._open: list[str] = []
        self._styles: dict[str, tuple[int, str]] = {}

    @property
    def in_blockquote(self) -> bool:
        return "blockquote" in self._open

    def feed(self, position: int, end: int) -> None:
        builder = self.builder
        while match := _TOKEN.search(builder.view, position, end):
            if not self.hidden:
                builder.text(position, match.start())
            position = match.end()
            if match["tag"]:
                self._tag(match)
                if self.hidden and self.hidden[0] in _RAW:
                    closer = re.compile(f"</{self.hidden[0]}", re.I)
                    found = closer.search(builder.view, position, end)
                    position = found.start() if found else end
            elif not self.hidden:
                self._other(match)
        if not self.hidden:
            builder.text(position, end)

    def _other(self, match: re.Match[str]) -> None:
        if match["comment"] is not None:
            self.builder.mark("comment", *match.span(), match["comment"].strip())
        elif match["entity"]:
            self.builder.literal(_unescaped(match[0]), *match.span())
        elif match["math"] or match["template"]:
            self.builder.opaque("math" if match["math"] else "template", *match.span(), match[0])

    def _tag(self, match: re.Match[str]) -> None:
        tag, closing = match["tag"].lower(), bool(match["closing"])
        empty = match["attributes"].endswith("/")
        if self.hidden:
            if tag == self.hidden[0] and not empty:
                self._hidden_depth += -1 if closing else 1
                if not self._hidden_depth:
                    self._reveal(match)
        elif tag in _NOT_PROSE:
            if not closing and not empty:
                self.hidden = tag, match.start()
                self._hidden_depth, self._hidden_content = 1, match.end()
        elif tag in _STYLES:
            if not closing:
                self._styles[tag] = match.start(), _target(match)
            elif tag in self._styles:
                start, target = self._styles.pop(tag)
                self.builder.mark(_STYLES[tag], start, match.end(), target)
        elif tag in ("sup", "sub"):
            self.builder.script(None if closing else "sup" if tag == "sup" else "sub")
        elif tag == "br":
            self.builder.space(*match.span())
        elif tag == "img":
            self.builder.mark("image", *match.span(), _target(match))
        elif tag == "q":
            self.builder.literal("”" if closing else "“", *match.span())
        elif tag in _BREAKS:
            self._next_block()
        elif tag in _KINDS or tag in _LISTS or tag == "blockquote":
            self._nest(tag, closing, match.start())

    def _reveal(self, closer: re.Match[str]) -> None:
        assert self.hidden is not None
        tag, start = self.hidden
        content = self.builder.source[self._hidden_content : closer.start()]
        self.hidden = None
        if tag in _INLINE_CODE:
            self.builder.opaque("math" if tag == "math" else "code", start, closer.end(), content)
        else:
            self.builder.mark("code", start, closer.end(), content)
            self.builder.close()

    def _nest(self, tag: str, closing: bool, offset: int) -> None:
        if not closing:
            # Items and cells may leave out their end tags.
            if tag in _KINDS and self._open and _KINDS.get(self._open[-1]) == _KINDS[tag]:
                self._open.pop()
            self._open.append(tag)
            self.builder.check_depth(len(self._open), offset)
        elif tag in self._open:
            while self._open.pop() != tag:
                pass
        self._next_block()

    def _next_block(self) -> None:
        tag = next((tag for tag in reversed(self._open) if tag in _KINDS), "p")
        kind = _KINDS.get(tag, "paragraph")
        level = 0
        if kind == "heading":
            level = int(tag[1]) if tag[1].isdigit() else 1
        elif kind == "item":
            level = max(1, sum(tag in _LISTS for tag in self._open))
        self.builder.open(kind, level, quoted=self.quoted or self.in_blockquote)


def _target(tag: re.Match[str]) -> str:
    found = _TARGET.search(tag["attributes"])
    return _unescaped(found[1] or found[2] or found[3] or "") if found else ""


def _unescaped(text: str) -> str:
    from html import unescape  # Slow to load, and most tags in Markdown do without it.

    return unescape(text)
