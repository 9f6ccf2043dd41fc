"""The part of a document that shows a voice: the author's own running prose."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from copydesk.text import OPAQUE, WORD, Document, straighten

RUNNING = ("paragraph", "item", "footnote")
"""Headings, cells and captions follow a form more than a voice."""

PASSAGE_WORDS = 1_100
"""Longer texts are cut into equal passages, since every measure here drifts with length."""

_OPAQUE_RUN = re.compile(f"{OPAQUE}{{2,}}")
_LONGEST_SENTENCE = 4_000  # characters; text with no full stop must still be cut into passages


class OwnSentence(NamedTuple):
    text: str
    """With straight quotation marks, and one `OPAQUE` for each quotation, formula or URL."""
    words: int
    block: int
    start: int
    """With `end`, its range in `Document.prose`."""
    end: int


def own_sentences(document: Document, *, quotes: bool = False) -> list[OwnSentence]:
    """The sentences of running prose. With `quotes`, quoted words count as the author's."""
    prose = document.prose if quotes else document.own
    found = []
    for start, end, _, block in document.sentences:
        if document.blocks[block].kind in RUNNING:
            text = straighten(_OPAQUE_RUN.sub(OPAQUE, prose[start:end]))
            if words := WORD.subn("", text)[1]:
                found.append(OwnSentence(text, words, block, start, end))
    return found


def by_paragraph(sentences: Sequence[OwnSentence]) -> list[list[OwnSentence]]:
    return [list(group) for _, group in groupby(sentences, key=lambda sentence: sentence.block)]


def passages(sentences: Sequence[OwnSentence]) -> list[list[OwnSentence]]:
    """Runs of whole sentences, of about equal length and at most about `PASSAGE_WORDS`."""
    total = sum(sentence.words for sentence in sentences)
    if total <= PASSAGE_WORDS:
        return [list(sentences)] if sentences else []
    size = total / math.ceil(total / PASSAGE_WORDS)
    runs: dict[int, list[OwnSentence]] = {}
    seen = 0
    for sentence in sentences:
        for piece in _pieces(sentence):
            runs.setdefault(int((seen + piece.words / 2) / size), []).append(piece)
            seen += piece.words
    return list(runs.values())


def joined(sentences: Sequence[OwnSentence]) -> str:
    """One line of text, so that how a file is divided into paragraphs changes no feature."""
    return " ".join(sentence.text for sentence in sentences)


def _pieces(sentence: OwnSentence) -> list[OwnSentence]:
    text, size = sentence.text, _LONGEST_SENTENCE
    if len(text) <= size:
        return [sentence]
    cuts = (text[at : at + size] for at in range(0, len(text), size))
    pieces = (sentence._replace(text=cut, words=WORD.subn("", cut)[1]) for cut in cuts)
    return [piece for piece in pieces if piece.words]
