"""Plain text, with the conventions that people use in it: lists, `>` quotes and backticks."""

from __future__ import annotations

import re

from copydesk.text.readers.builder import Builder

LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_LEAD = re.compile(r"[ \t]*(?P<quote>(?:>[ \t]*)+)?(?:(?P<item>[-*•‣◦]|\d{1,2}[.)])[ \t]+)?")
_FENCE = re.compile(r"[ \t]*(`{3,})[^`]*$")
_RULE = re.compile(r"\s*(?:[-=*_~#]\s*){3,}$")
_INLINE = re.compile(r"<!--(?P<comment>.{0,500}?)-->|`(?P<code>[^`']{1,500})`")
# No one wraps text this wide, so a longer line that ends a sentence ends its paragraph too.
_WIDEST_WRAP = 130


def read(builder: Builder) -> None:
    fence, fence_start, quoted = "", 0, False
    fresh = True  # No block is open.
    in_item = False
    for match in LINE.finditer(builder.source):
        line, (start, end) = match[1], match.span(1)
        if fence:
            if line.strip().startswith(fence):
                builder.mark("code", fence_start, end, builder.source[fence_start:end])
                fence = ""
            continue
        if (opening := _FENCE.match(line)) and builder.source.find(opening[1], end) > 0:
            fence, fence_start, fresh = opening[1], start, True
            continue
        lead = _LEAD.match(line)
        assert lead is not None
        if not line[lead.end() :].strip() or (len(line) < 200 and _RULE.match(line)):
            fresh = True
            continue
        # A wrapped line can begin with a dash or “12.”; a list follows a break, colon or item.
        previous = builder.source[max(0, start - 4) : start].rstrip()[-1:]
        item = bool(lead["item"]) and (fresh or in_item or previous in ":.")
        if fresh or item or bool(lead["quote"]) != quoted:
            quoted, in_item = bool(lead["quote"]), item
            builder.open("item" if item else "paragraph", int(item), quoted=quoted)
        inline(builder, start + (lead.end() if item else max(0, lead.end("quote"))), end)
        builder.space(end, match.end())
        fresh = len(line) > _WIDEST_WRAP and line.rstrip()[-1] in '.!?"”’:'


def inline(builder: Builder, start: int, end: int) -> None:
    """One line of text, in which backticks mark code and `<!-- -->` a comment."""
    for match in _INLINE.finditer(builder.source, start, end):
        builder.text(start, match.start())
        if match["code"]:
            builder.opaque("code", *match.span(), match["code"])
        else:
            builder.mark("comment", *match.span(), match["comment"].strip())
        start = match.end()
    builder.text(start, end)
