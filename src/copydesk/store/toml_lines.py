"""Which line each key of a TOML file is on. `tomllib` keeps no positions."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress

_STRING = r"""\"\"\"(?:\\.|[^\\])*?\"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+'"""
_PART = r"""[ \t]*+(?:[\w-]++|"(?:\\.|[^"\\\n])*+"|'[^'\n]*+')[ \t]*+"""
_KEY = rf"{_PART}(?:\.{_PART})*+"
_TOKEN = re.compile(
    rf"^[ \t]*+\[(?P<array>\[)?(?P<table>{_KEY})\]\]?(?=[ \t]*(?:#|$))|^(?P<key>{_KEY})="
    rf"|{_STRING}|#[^\n]*",
    re.M | re.S,
)


def key_lines(source: str) -> dict[tuple[str | int, ...], int]:
    """The first line of each table and key in valid TOML. A number picks one of `[[tables]]`."""
    lines: dict[tuple[str | int, ...], int] = {}
    arrays: dict[tuple[str | int, ...], int] = {}
    table: tuple[str | int, ...] = ()
    line, position = 1, 0
    for token in _TOKEN.finditer(source):
        if not token["table"] and not token["key"]:
            continue
        line, position = line + source.count("\n", position, token.start()), token.start()
        path = table if token["key"] else ()
        names = list(_names(token["key"] or token["table"]))
        for depth, name in enumerate(names, 1):
            path += (name,)
            lines.setdefault(path, line)
            if token["array"] and depth == len(names):
                arrays[path] = arrays.get(path, -1) + 1
            if path in arrays:
                path += (arrays[path],)
                lines.setdefault(path, line)
        table = table if token["key"] else path
    return lines


def _names(dotted: str) -> Iterator[str]:
    with suppress(ValueError):  # A line of an array can look like a table's header.
        nested = tomllib.loads(f"{dotted} = 0")
        while nested:
            [(name, nested)] = nested.items()
            yield name
