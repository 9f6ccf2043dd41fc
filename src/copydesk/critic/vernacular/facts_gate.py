"""The facts gate, as the vernacular pass applies it to a whole draft."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from copydesk import facts, text
from copydesk.text import OPAQUE, Document

_BLANKED = re.compile(f"{OPAQUE}+")
_LONG_DRAFT = 20_000  # words
_BATCH = 100  # paragraphs


def keeps_facts(before: Document, after: Document, hedges: Collection[str]) -> bool:
    """Whether no fact certainly changed, apart from `hedges`. The blocks must be the same ones.

    Of a long draft only the edited paragraphs are compared, which bounds the memory.
    """
    pairs = _edited(before, after) if before.word_count > _LONG_DRAFT else [(before, after)]
    return not any(facts.compare(*pair, allow_hedges=hedges).certain for pair in pairs)


def excerpt(own: str) -> Document:
    """A stretch of `Document.own` as a document, with code in place of what is blanked out."""
    return text.parse(_BLANKED.sub("`x`", own), "text")


def own_blocks(document: Document) -> list[str]:
    return [document.own[block.start : block.end] for block in document.blocks]


def _edited(before: Document, after: Document) -> Iterator[tuple[Document, Document]]:
    pairs = zip(own_blocks(before), own_blocks(after), strict=False)
    edited = [(was, now) for was, now in pairs if was != now]
    for start in range(0, len(edited), _BATCH):
        was, now = zip(*edited[start : start + _BATCH], strict=True)
        yield excerpt("\n\n".join(was)), excerpt("\n\n".join(now))
