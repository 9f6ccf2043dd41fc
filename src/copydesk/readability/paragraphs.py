"""A draft's paragraphs as a reader counts them: a list or a table is one, not one for each row."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.text import WORD, Block, Document, Span


class NumberedParagraph(NamedTuple):
    number: int
    """From 1."""
    start: int
    end: int
    """These two index the prose."""
    span: Span
    headings: tuple[Block, ...] = ()
    """Those that stand between this paragraph and the one before."""


def numbered_paragraphs(document: Document) -> list[NumberedParagraph]:
    """A list or quotation that a colon introduces belongs to its introduction."""
    found: list[NumberedParagraph] = []
    headings: list[Block] = []
    previous: Block | None = None
    for block in document.blocks:
        if block.kind == "heading":
            headings.append(block)
        elif block.kind in ("caption", "footnote"):
            pass
        elif not WORD.search(document.prose, block.start, block.end):
            continue  # A rule, a formula or a bare address has nothing to outline.
        elif previous and _continues(document, previous, block):
            last = found[-1]
            found[-1] = last._replace(end=block.end, span=document.span(last.start, block.end))
        else:
            span = document.span_of(block)
            found.append(
                NumberedParagraph(len(found) + 1, block.start, block.end, span, (*headings,))
            )
            headings.clear()
        previous = None if block.kind in ("heading", "caption", "footnote") else block
    return found


def _continues(document: Document, previous: Block, block: Block) -> bool:
    if block.kind == "paragraph" and not block.quoted:
        return False
    alike = (previous.kind, previous.quoted) == (block.kind, block.quoted)
    return alike or document.prose[previous.end - 1] == ":"
