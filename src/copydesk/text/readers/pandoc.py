"""Pandoc's own lists and tables, which CommonMark takes for paragraphs and indented code."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import TYPE_CHECKING

from copydesk.text.readers.builder import INVISIBLE, Builder

if TYPE_CHECKING:
    from copydesk.text.readers.templates import CodeFinder

_LABEL = r"(?:[a-zA-Z#]|[ivx]{2,5}|[IVX]{2,5})"
# A capital and a full stop need two spaces after them, or “B. Russell” would start a list.
_MARKER = re.compile(
    r"\n(?P<margin>[ \t>]*+)(?:(?P<definition>[:~])|(?![A-Z]\. \S|p\. \d)"
    rf"(?P<label>{_LABEL}[.)]|\((?:{_LABEL}|\d{{1,3}}|@[\w-]*)\)))(?=[ \t]+\S)"
)
_ROWS = r"(?:[ \t]*+[^\s][^\n]*+(?:\n|\Z))"
_COLUMNS = r"[ \t]*+--++(?: ++--++)++[ \t\r]*+\n"
_RULE = r"[ \t]*+--[- ]*+\r?(?:\n|\Z)"
_TABLE = (
    r"(?m)^(?:[ \t]*+\+[-=:]++\+[^\n]*+\n(?:[ \t]*+[+|][^\n]*+(?:\n|\Z))++"  # A grid.
    # Rows with blank lines between them, from one rule to the next that a blank line follows.
    rf"|(?:{_RULE}(?:(?!{_COLUMNS}){_ROWS}){{1,9}}+)?{_COLUMNS}(?={_ROWS})"
    rf"(?:(?!{_RULE})[^\n]*+\n){{1,200}}+(?<!\n\n)(?<!\n\r\n)(?=[ \t]*+-[- ]{{9}}){_RULE}"
    rf"|{_ROWS}?{_COLUMNS}{_ROWS}++)"
)


def with_lists_and_tables(builder: Builder, view: str, find_code: CodeFinder) -> str:
    """`view` with CommonMark's list markers in place of Pandoc's. Tables are pinned."""
    if "-- " in view or "-+" in view:
        for table in re.finditer(_TABLE, view):  # A cell's width says which column it is in.
            builder.pin(*table.span())
    markers = list(_markers(view))
    if not markers:
        return view
    code = [span for kind, span in find_code(view) if kind == "marked"]
    parts: list[str] = []
    position = 0
    for start, marker in markers:
        index = bisect_right(code, start, key=lambda span: span.end)
        if index == len(code) or code[index].start > start:
            parts += view[position:start], marker
            position = start + len(marker)
    return "".join((*parts, view[position:]))


def _markers(view: str) -> Iterator[tuple[int, str]]:
    last = None
    # A search for a line feed is many times faster than one for the start of a line.
    for match in _MARKER.finditer(f"\n{view}"):
        start = match.end("margin") - 1
        if match["definition"]:
            if match.start():
                yield start, "-"
            continue
        # A wrapped line can start with “(a)”. An item follows a break, a colon or another item.
        above = view[max(0, match.start() - 200) : match.start()][:-1].rpartition("\n")[2]
        above = above.strip(" \t\r>")
        in_list = last is not None and not re.search(r"\n[ \t\r]*\n\S", view[last:start])
        last = start if in_list or not above or above.endswith(":") else None
        if last is not None:
            width = len(match["label"])
            yield start, "1.".zfill(width) if width <= 4 else "1.  ".ljust(width, INVISIBLE)
