"""Any document as Markdown: its headings, paragraphs, lists, links, emphasis, code and locks."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from copydesk.page import markdown
from copydesk.text import OPAQUE, Block, Document, Mark

AS_IT_IS = ("markdown", "mdx", "text")
"""The formats whose source serves as Markdown already."""

_WRAPPERS = {"strong": ("**", "**"), "emphasis": ("*", "*"), "link": ("[", "]({})")}
_UNSEEN = re.compile(r"<(?:script|style|svg|nav|template|select|textarea)\b", re.I)
_NUMBERED = re.compile(r"[ \t]*(?:\d+|#)[.)]\s")


def as_markdown(document: Document) -> str:
    if document.format in AS_IT_IS:
        return document.source
    marks = document.marks
    starts = [mark.span.start for mark in marks]
    parts: list[str] = []
    done, in_list = 0, False
    for block in document.blocks:
        span = document.span_of(block)
        stop = bisect_left(starts, span.end)
        mine = [mark for mark in marks[done:stop] if mark.span.end > span.start]
        apart = list(_displayed(document, [m for m in marks[done:stop] if m not in mine]))
        listed = block.kind in ("item", "cell")
        parts += (f"\n\n{each}" for each in apart)
        parts += "\n" if listed and in_list and not apart else "\n\n", _line(document, block, mine)
        done, in_list = stop, listed
    parts += (f"\n\n{each}" for each in _displayed(document, marks[done:]))
    return "".join(parts).lstrip("\n") + "\n"


def _displayed(document: Document, marks: Sequence[Mark]) -> Iterator[str]:
    """What stands between blocks."""
    for mark in marks:
        if mark.kind in ("code", "math") and not _UNSEEN.match(document.source, mark.span.start):
            language = "math" * (mark.kind == "math")
            yield markdown.fenced((mark.value or document.quote(mark.span)).strip("\r\n"), language)
        elif mark.kind in ("comment", "image"):
            yield _inline(document, mark)


def _line(document: Document, block: Block, marks: Sequence[Mark]) -> str:
    """Markup is held by placeholders while the words around it are escaped."""
    inserts: list[tuple[int, int, str]] = []
    opaque: dict[int, str] = {}
    for order, mark in enumerate(marks):
        start, end = document.prose_range(mark.span)
        start, end = (min(max(at, block.start), block.end) for at in (start, end))
        if mark.kind in _WRAPPERS and start < end and (mark.value or mark.kind != "link"):
            opener, closer = _WRAPPERS[mark.kind]
            inserts += (start, order, opener), (end, -order - 1, closer.format(_target(mark)))
        elif document.prose[start:end] == OPAQUE:
            opaque[start] = _inline(document, mark)
        elif mark.kind in ("comment", "image"):
            inserts.append((start, order, _inline(document, mark)))
    held: list[str] = []
    pieces: list[str] = []
    waiting = sorted(inserts, reverse=True)
    for at in range(block.start, block.end + 1):
        while waiting and waiting[-1][0] == at:
            held.append(waiting.pop()[2])
            pieces.append(OPAQUE)
        if at < block.end:
            pieces.append(document.prose[at])
            if document.prose[at] == OPAQUE:
                held.append(opaque.get(at, "…"))
    markup = iter(held)
    line = re.sub(OPAQUE, lambda _: next(markup), markdown.escape("".join(pieces)))
    return "> " * block.quoted + _lead(document, block) + line


def _lead(document: Document, block: Block) -> str:
    if block.kind == "heading":
        return "#" * min(6, max(1, block.level)) + " "
    if block.kind not in ("item", "cell"):
        return ""
    line = document.line_starts[document.position(document.span_of(block).start)[0] - 1]
    numbered = document.format == "rst" and _NUMBERED.match(document.source, line)
    return "    " * max(0, block.level - 1) + ("1. " if numbered else "- ")


def _inline(document: Document, mark: Mark) -> str:
    source = " ".join(document.quote(mark.span).split())
    value = " ".join(mark.value.split()) or source
    if mark.kind == "comment":
        return f"<!-- {value.replace('-->', '-- >')} -->"
    if mark.kind == "image":
        return f"![]({_target(mark)})"
    if mark.kind == "url":
        return value
    if mark.kind == "math":
        return source if source.startswith("$") else f"${value}$"
    code = value if mark.kind == "code" else source
    ticks = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
    return f"{ticks} {code} {ticks}" if "`" in code else f"`{code}`"


def _target(mark: Mark) -> str:
    return f"<{mark.value}>" if re.search(r"[\s()]", mark.value) else mark.value
