"""The stretches of a document that a Vale scope selects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from copydesk.text.document import Document

Range = tuple[int, int]

_MARKS = ("link", "strong", "emphasis")
_SCOPE = re.compile(
    r"text|raw|summary|sentence|paragraph|heading(?:\.h[1-6])?|list|blockquote"
    r"|table(?:\.cell|\.header|\.caption)?|figure\.caption|link|strong|emphasis"
)
_NAMES = {
    "paragraph": ("paragraph", "summary"),
    "heading": ("heading",),
    "item": ("list", "summary"),
    "cell": ("table", "table.cell", "table.header"),
    "caption": ("table.caption", "figure.caption"),
    "footnote": ("list",),
}


def _terms(scope: str) -> list[str]:
    return [term.strip() for term in scope.split("&")]


def unknown_scope(scopes: Sequence[str]) -> str | None:
    terms = (term for scope in scopes for term in _terms(scope))
    return next((term for term in terms if not _SCOPE.fullmatch(term.removeprefix("~"))), None)


def selected(document: Document, scopes: Sequence[str]) -> list[Range]:
    """Ranges of the prose. A scope joins terms with “&”, and “~” turns a term round."""
    return sorted({each for scope in scopes for each in _select(document, _terms(scope))})


def _select(document: Document, terms: list[str]) -> Iterator[Range]:
    units = ("sentence", *_MARKS)
    wanted = {term for term in terms if term[0] != "~" and term not in units}
    unwanted = {term[1:] for term in terms if term[0] == "~"}
    blocks = {}
    for index, block in enumerate(document.blocks):
        names = {"text", *_NAMES[block.kind], f"{block.kind}.h{block.level}"}
        if block.quoted:
            names = {"text", "blockquote"}
        if wanted <= names and not unwanted & names:
            blocks[index] = block
    if "sentence" in terms:
        yield from ((s.start, s.end) for s in document.sentences if s.block in blocks)
    elif kinds := set(terms) & set(_MARKS):
        ranges = (document.prose_range(mark.span) for mark in document.marks if mark.kind in kinds)
        yield from (each for each in ranges if document.block_at(each[0]) in blocks)
    else:
        yield from ((block.start, block.end) for block in blocks.values())
