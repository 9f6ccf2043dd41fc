"""The one tokeniser and the one sentence splitter."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import sentencex

from copydesk.text.spans import OPAQUE, Block, Sentence

TOKENISER_VERSION = 1
"""Stored with a voice. Raise it when a change here would alter a taught profile."""

WORD = re.compile(r"\w+(?:(?:['’]|(?<=\d)[.,](?=\d))\w+)*")
"""A word or number. “don't” and “1,200.5” are one each; “well-known” is two."""
TOKEN = re.compile(rf"{WORD.pattern}|[^\w\s{OPAQUE}]")
"""A word, a number or one punctuation mark."""

# The splitter is quadratic in unclosed quotation marks, so it sees this much at a time.
_WINDOW = 6_000
# The splitter takes “me.” for the abbreviation of Maine, and ends no sentence at “.)”.
_MISSED_END = re.compile(r" (?=[A-Z])(?:(?<= me\. )|(?<=[a-z]{2}[.!?]\) ))")
_BRACKETED_END = re.compile(r"\) (?<=[.!?]\) )")
_CURLY = (("’", "'"), ("‘", "'"), ("ʼ", "'"), ("“", '"'), ("”", '"'), ("„", '"'), ("‑", "-"))


def words(text: str) -> list[str]:
    return WORD.findall(text)


def tokens(text: str) -> list[str]:
    return TOKEN.findall(text)


def straighten(text: str) -> str:
    """Curly quotation marks and apostrophes made straight. Offsets do not move."""
    if not text.isascii():
        for curly, straight in _CURLY:
            text = text.replace(curly, straight)
    return text


def fold(text: str) -> str:
    """Straightened and in lower case, for matching. Offsets do not move."""
    # İ is the one letter whose lower case is longer.
    return straighten(text).replace("İ", "i").lower()


def sentences_of(prose: str, blocks: Iterable[Block]) -> list[Sentence]:
    """The sentences of every block."""
    found = []
    new = tuple.__new__  # A third quicker than Sentence(...).
    for index, block in enumerate(blocks):
        end = block.start
        for sentence in split_sentences(prose[end : block.end]):
            start = prose.find(sentence[0], end)
            end = start + len(sentence)
            found.append(new(Sentence, (start, end, sentence, index)))
    return found


def sentence_ranges(paragraph: str, language: str = "en") -> Iterator[tuple[int, int]]:
    """The start and end of each sentence of one paragraph, without the space between them."""
    end = 0
    for sentence in split_sentences(paragraph, language):
        start = paragraph.find(sentence, end)
        end = start + len(sentence)
        yield start, end


def split_sentences(paragraph: str, language: str = "en") -> list[str]:
    segments: list[str] = []
    position = 0
    while position < len(paragraph):
        window = paragraph[position : position + _WINDOW]
        found = sentencex.segment(language, window)
        if " me. " in window or (")" in window and _BRACKETED_END.search(window)):
            found = [part for each in found for part in _MISSED_END.split(each)]
        position += _WINDOW
        if position < len(paragraph) and len(found) > 1:
            position -= len(found.pop())  # It may be cut short, so the next window starts on it.
        segments += found
    return list(filter(None, map(str.strip, segments)))


def match_case(replacement: str, original: str) -> str:
    """`replacement`, capitalised as `original` is."""
    if original.isupper() and sum(map(str.isalpha, original)) > 1:
        return replacement.upper()
    if original[:1].isupper():
        return replacement[:1].upper() + replacement[1:]
    return replacement
