"""The Markdown cells of a Jupyter notebook.

The source stays the JSON as it was saved, so a place is a place in the file and a fix changes
nothing else. `json` reports no offsets, so the strings of each cell are found by a scan.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.text.readers import markdown
from copydesk.text.readers.builder import Builder
from copydesk.text.spans import Span

_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*+:)?|[{}\[\]]')
_CHARACTER = re.compile(r"\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u....|\\.|.", re.S)
_SURROGATE = re.compile("[\ud800-\udfff]")
# The keys that lead to a cell. Format 3 kept cells in worksheets.
_CELLS = (["cells", ""], ["worksheets", "", "cells", ""])


class _Cell(NamedTuple):
    kind: str
    strings: list[Span]
    """Its text, usually a line to each string, without the quotation marks."""


def read(builder: Builder) -> None:
    if not builder.source.strip():
        return
    _check(builder)
    done = 0
    for number, (kind, strings) in enumerate(cells_of(builder.source), 1):
        saved = "".join(builder.source[start:end] for start, end in strings)
        text = _SURROGATE.sub("\ufffd", json.loads(f'"{saved}"'))
        if not text.strip():
            continue
        # Outputs and metadata are marked, so that no model is shown them.
        builder.mark("front-matter", done, strings[0].start)
        done = strings[-1].end
        if kind in ("markdown", "heading"):
            _read_cell(builder, strings, f"{builder.name}, cell {number}")
        else:
            builder.mark("code", strings[0].start, done, text)
    builder.mark("front-matter", done, len(builder.source))


def _check(builder: Builder) -> None:
    advice = "Open it in Jupyter and save it again."
    try:
        data = json.loads(builder.source)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{builder.name}:{error.lineno}: not a readable notebook ({error.msg}). {advice}"
        ) from None
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or not isinstance(
        data.get("cells", data.get("worksheets")), list
    ):
        raise InputError(f"{builder.name}: not a notebook, since it has no cells. {advice}")


def cells_of(source: str) -> Iterator[_Cell]:
    keys: list[str] = []  # The current key of each open object; "" for an array.
    kind, strings = "", []
    for token in _TOKEN.finditer(source):
        if token["colon"]:
            keys[-1] = token["string"][1:-1]
        elif token["string"]:
            field = keys[:-1] if keys[-1] == "" else keys
            if field[:-1] in _CELLS and field[-1] == "cell_type":
                kind = token[0][1:-1]
            elif field[:-1] in _CELLS and field[-1] in ("source", "input"):
                strings.append(Span(token.start() + 1, token.end() - 1))
        elif token[0] in "{[":
            keys.append("")
        else:
            keys.pop()
            if keys in _CELLS:
                yield _Cell(kind, strings)
                kind, strings = "", []


def _read_cell(builder: Builder, strings: list[Span], name: str) -> None:
    characters: list[str] = []
    places: list[int] = []
    for start, end in strings:
        for match in _CHARACTER.finditer(builder.source, start, end):
            characters.append(json.loads(f'"{match[0]}"') if len(match[0]) > 1 else match[0])
            places += match.span()
    cell = Builder(_SURROGATE.sub("\ufffd", "".join(characters)), name)
    markdown.read(cell)
    builder.adopt(cell, places)
