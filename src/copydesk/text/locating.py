"""Find a judge's quote in a document. Quotation marks and white space may differ; words may not."""

from __future__ import annotations

import re

from copydesk.text.document import Document
from copydesk.text.spans import Span
from copydesk.text.tokeniser import fold

_PIECE = re.compile(r"\w+(?:'\w+)*|[^\w\s\"'«»]")
_GAP = r"[\s\"'«»]"


def locate(document: Document, quote: str, within: Span | None = None) -> Span | None:
    """The first place where `quote` stands, as it reads or as it is marked up."""
    start, end = document.prose_range(within) if within else (0, len(document.prose))
    if found := _search(document.folded, quote, start, end):
        return document.span(*found)
    start, end = within or (0, len(document.source))
    found = _search(fold(document.source), quote, start, end)
    return Span(*found) if found else None


def find_quote(text: str, quote: str) -> Span | None:
    """The same search in a plain string."""
    found = _search(fold(text), quote, 0, len(text))
    return Span(*found) if found else None


def _search(folded: str, quote: str, start: int, end: int) -> tuple[int, int] | None:
    pieces = _PIECE.findall(fold(quote))
    is_word = [piece[0].isalnum() or piece[0] == "_" for piece in pieces]
    if not any(is_word):
        return None
    # The ends may not cut a word or a figure: “can” is not in “can't”, nor “5” in “1.5”.
    # The first word comes before these tests, so that a long text is skipped through to it.
    pattern = first = re.escape(pieces[0])
    if is_word[0]:
        pattern += rf"(?<!\w{first})(?<!\w'{first})" + rf"(?<!\d[.,]{first})" * first[0].isdecimal()
    for index, piece in enumerate(pieces[1:], 1):
        pattern += _GAP + ("++" if is_word[index] and is_word[index - 1] else "*+")
        pattern += re.escape(piece)
    pattern += r"(?!\w|'t\b|(?<=\d)[.,]\d)" if is_word[-1] else ""
    found = re.compile(pattern).search(folded, start, end)
    return found.span() if found else None
