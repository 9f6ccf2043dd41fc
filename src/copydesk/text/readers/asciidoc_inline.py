"""The markup inside an AsciiDoc paragraph: formatting, links, macros and passthroughs."""

from __future__ import annotations

import re
from html import unescape

from copydesk.text.readers.builder import Builder
from copydesk.text.spans import MarkKind

# Each pair is bounded, so that a paragraph of unclosed marks is not searched again for each.
_INSIDE = r"\S.{0,1000}?(?<!\s)"
_ROLE = r"(?:\[[\w.#%][^\[\]\n]{0,80}\])?"
_INLINE = re.compile(
    r"<!--(?P<comment>.{0,500}?)-->"
    r"|\\(?P<escaped>[*_`#^~+{\[<|])"
    r"|(?P<curly>[\"']`(?=\w)|(?<=\S)`[\"'])"
    rf"|{_ROLE}(?P<code>``.{{1,1000}}?``|(?<![\w`])`{_INSIDE}`(?![\w`])"
    rf"|\+\+\+.{{0,1000}}?\+\+\+|(?<![\w+])\+\+{_INSIDE}\+\+|(?<![\w+])\+{_INSIDE}\+(?![\w+]))"
    r"|(?P<hidden>\(\(\(.{1,300}?\)\)\)|\[\[\[?[\w:][^\[\]\n]{0,200}\]\]\]?"
    r"|(?<= )\+(?=[ \t]*(?:[\r\n]|\Z)))"
    r"|\(\((?P<indexed>[^()]{1,200})\)\)"
    r"|<<(?P<anchor>[\w#/.:{][^<>,]{0,200})(?:,\s*(?P<label>[^<>]{1,500}))?>>"
    r"|(?:(?<![\w-])(?P<macro>[a-z][a-z0-9]{1,15}):(?P<target>[^\s\[\]:][^\s\[\]]{0,2000}+|)"
    r"|(?P<spaced>(?:image::?|menu:|xref:)[^\s:\[][^\n\[]{0,200}+)|(?P<base>\{[\w-]+\}[^\s\[\]]{0,500}+))"
    r"\[(?P<content>(?:\\.|\[[^\[\]]{0,500}+\]|[^\[\]\\]){0,3000}+)\]"
    r"|(?P<attribute>\{\w[\w:-]{0,80}\})"
    r"|(?P<entity>&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|[a-zA-Z]{2,31});)"
    r"|(?P<url>\b(?:https?|ftp)://[^\s\[\]<>]+)"
    rf"|{_ROLE}(?:(?P<double>\*\*|__|##)(?P<doubled>.{{1,1000}}?)(?P=double)"
    rf"|(?<![\w;:}}])(?P<single>[*_#])(?P<styled>{_INSIDE})(?P=single)(?!\w))"
    r"|(?P<script>[\^~])(?P<shifted>[^\s^~]{1,80})(?P=script)",
    re.S,
)
_CURLY = {'"`': "“", '`"': "”", "'`": "‘", "`'": "’"}
_STYLES: dict[str, MarkKind] = {"*": "strong", "_": "emphasis"}
_SPELLINGS = {"{nbsp}": " ", "{sp}": " ", "{empty}": "", "{blank}": "", "{zwsp}": "", "{deg}": "°"}
_SPELLINGS |= {"{plus}": "+", "{amp}": "&", "{vbar}": "|", "{apos}": "'", "{quot}": '"'}
_LINKS = ("http", "https", "ftp", "irc", "link", "mailto", "xref")
# The text of a link stops where its named attributes start.
_LINK_TEXT = re.compile(
    r'"(?P<quoted>[^"]*)"\s*,.*|(?P<plain>.*?)\^?(?:(?:^|,)\s*[\w-]+=.*)?', re.S
)


def read_inline(builder: Builder, start: int, end: int, depth: int = 0) -> None:
    builder.check_depth(depth, start)
    for match in _INLINE.finditer(builder.source, start, end):
        builder.text(start, match.start())
        start = match.end()
        _read(builder, match, depth + 1)
    builder.text(start, end)


def _read(builder: Builder, match: re.Match[str], depth: int) -> None:
    span = match.span()
    if match["comment"] is not None:
        builder.mark("comment", *span, match["comment"].strip())
    elif match["escaped"] or match["curly"]:
        builder.literal(match["escaped"] or _CURLY[match[0]], *span)
    elif match["code"]:
        builder.opaque("code", *span, match["code"].strip("`+"))
    elif match["indexed"]:
        builder.pin(*span)
        builder.text(*match.span("indexed"))
    elif match["label"]:
        builder.mark("link", *span, f"#{match['anchor']}")
        read_inline(builder, *match.span("label"), depth)
    elif match["anchor"]:
        builder.opaque("url", *span, f"#{match['anchor']}")
    elif match["content"] is not None:
        _macro(builder, match, depth)
    elif match[0] in _SPELLINGS or match["entity"]:
        builder.literal(_SPELLINGS.get(match[0], unescape(match[0])), *span)
    elif match["attribute"]:
        builder.opaque("template", *span, match[0])
    elif match["url"]:
        builder.text(*span)
    elif marker := match["double"] or match["single"]:
        if marker[0] in _STYLES:
            builder.mark(_STYLES[marker[0]], *span)
        read_inline(builder, *match.span("doubled" if match["double"] else "styled"), depth)
    elif match["script"]:
        builder.script("sup" if match["script"] == "^" else "sub")
        read_inline(builder, *match.span("shifted"), depth)
        builder.script(None)


def _macro(builder: Builder, match: re.Match[str], depth: int) -> None:
    whole = builder.source[match.start() : match.start("content") - 1]
    name, _, target = whole.partition(":")
    if name in _LINKS or match["base"]:
        target = target if name in ("link", "xref") else whole
        shown = _LINK_TEXT.fullmatch(match["content"])
        assert shown is not None
        start, end = (match.start("content") + at for at in shown.span(shown.lastgroup or 0))
        if start == end:
            builder.opaque("url", *match.span(), target)
        else:
            builder.mark("link", *match.span(), target)
            read_inline(builder, start, end, depth)
    elif name == "footnote":
        with builder.aside("footnote"):
            read_inline(builder, *match.span("content"), depth)
    elif name == "image":
        builder.mark("image", *match.span(), target)
    elif name in ("stem", "latexmath", "asciimath"):
        builder.opaque("math", *match.span(), match["content"])
    elif name not in ("anchor", "indexterm"):
        builder.opaque("code", *match.span(), match[0])
