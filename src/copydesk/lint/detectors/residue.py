"""The marks that a chat interface leaves in pasted text, each with its removal."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter

from copydesk.lint.passage import Hit, Passage
from copydesk.text.scanning import holds_any
from copydesk.text.spans import OPAQUE, Span

_FIRST_WORDS = rf"\s*([^\s{OPAQUE}]+(?: [^\s{OPAQUE}]+){{0,3}})"
_CITATION_TOKEN = (
    r":?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\[oaicite:\d+\]|【[\d:]+†[^】\n]{0,80}】"
    r"|(?:cite\W?)?turn\d+(?:search|news|view|file)\d+|\[cite: ?[\d, ]+\]|\[cite_start\]"
)
_REASONING_TAG = r"<(?:think|thinking|scratchpad)>"


def citation_tokens(passage: Passage) -> Iterator[Hit]:
    """The marks that chat interfaces turn into links, and that survive a paste as litter."""
    text = passage.text
    if holds_any(text, ("[oaicite", "†", "turn0", "turn1", "[cite")):
        yield from (Hit(*match.span()) for match in re.finditer(_CITATION_TOKEN, text))


def reasoning_tags(passage: Passage) -> Iterator[Hit]:
    """The first words inside a reasoning tag. Most readers drop the tag itself as markup."""
    document = passage.document
    tags = list(re.finditer(_REASONING_TAG, document.source)) if "<" in document.source else []
    marks = document.marks if tags else ()
    literal = [mark.span for mark in marks if mark.kind in ("code", "comment", "front-matter")]
    for tag in tags:
        at = bisect_right(literal, tag.start(), key=attrgetter("start"))
        if (at and literal[at - 1].end > tag.start()) or not document.prose:
            continue
        start = document.prose_range(Span(tag.start(), tag.end()))[0]
        if opening := re.compile(_FIRST_WORDS).match(passage.text, start):
            yield Hit(*opening.span(1))
