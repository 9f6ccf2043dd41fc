"""Keep the commas in `{text: Trips rose to 41,200 a month.}`, which YAML reads as two keys."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

_LINE_END = re.compile("[\n\x85\u2028\u2029]")
_NO_COLON = re.compile(r"\s*[,}]")


def protect_commas(source: str, deepest: int) -> str:
    """The same YAML with quotes around each value that a comma cut short. Lines do not move."""
    try:
        stretches = dict(_cut_values(source, deepest))
    except yaml.YAMLError:
        return source  # The real parser names the fault.
    parts: list[str] = []
    position = 0
    for start, end in sorted(stretches.items()):
        value = source[start:end]
        quoted = json.dumps(" ".join(value.split()), ensure_ascii=False)
        parts += source[position:start], quoted, "\n " * value.count("\n")
        position = end
    return "".join((*parts, source[position:]))


def _cut_values(source: str, deepest: int) -> Iterator[tuple[int, int]]:
    """Each plain value's start, with the end of each bare key that follows it."""
    lines = [0, *(match.end() for match in _LINE_END.finditer(source))]
    # For each open collection, the nodes read so far if it is a mapping in braces.
    stack: list[list[Any] | None] = [None]
    for event in yaml.parse(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if isinstance(event, yaml.NodeEvent) and stack[-1] is not None:
            stack[-1].append(event)
        if isinstance(event, yaml.CollectionStartEvent):
            if len(stack) > deepest:
                return
            stack.append(
                [] if isinstance(event, yaml.MappingStartEvent) and event.flow_style else None
            )
        elif isinstance(event, yaml.CollectionEndEvent) and (nodes := stack.pop()):
            start = None
            for key, value in zip(nodes[::2], nodes[1::2], strict=True):
                end = lines[key.end_mark.line] + key.end_mark.column
                if not _NO_COLON.match(source, end):
                    plain = isinstance(value, yaml.ScalarEvent) and not value.style and value.value
                    mark = value.start_mark
                    start = lines[mark.line] + mark.column if plain else None
                elif start is not None:
                    yield start, end
