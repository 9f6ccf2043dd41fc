"""A draft as the critic counts it: numbered paragraphs, their sentences, and their receipts."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from hashlib import sha256
from typing import Literal, NamedTuple

from copydesk.facts.extract.figures import find_figures
from copydesk.text import Block, Document, Sentence, Span, words
from copydesk.voice.prose import OwnSentence, own_sentences

ReceiptKind = Literal["number", "citation", "quotation"]

# Not the digit in a name such as S3 or COVID-19.
_DIGITS = re.compile(r"(?<!\w)(?<![^\W\d]-)\d+(?:[.,]\d+)*")
_CITED = re.compile(r"\[\^[^\]\s]+\]|\bet al\.|\bibid\b")
_CITING_MARKS = ("citation", "link", "url")


class Receipt(NamedTuple):
    """Something a reader can check. `start` and `end` index `Document.prose`."""

    start: int
    end: int
    kind: ReceiptKind


def fingerprint(document: Document) -> str:
    """Tells whether a draft is still the one that a report describes."""
    return sha256(document.source.encode()).hexdigest()


class Paragraphs:
    """Paragraphs count from 1. A list, table or block quote is one; a heading is none."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self.ranges: list[tuple[int, int]] = []
        previous: Block | None = None
        for block in document.blocks:
            if block.kind != "heading":
                start = self.ranges.pop()[0] if _continues(previous, block) else block.start
                self.ranges.append((start, block.end))
            previous = block

    def number(self, span: Span) -> int:
        """The paragraph in which a span starts. A heading goes with the paragraph under it."""
        at = self.document.prose_range(span)[0]
        return min(bisect_right(self.ranges, at, key=lambda each: each[1]) + 1, len(self.ranges))

    def span(self, number: int | None) -> Span | None:
        if number is None or not 1 <= number <= len(self.ranges):
            return None
        return self.document.span(*self.ranges[number - 1])

    def sentences(self, span: Span) -> tuple[Sentence, ...]:
        """The sentences that a span touches."""
        start, end = self.document.prose_range(span)
        every = self.document.sentences
        first = bisect_right(every, start, key=lambda sentence: sentence.end)
        return every[first : bisect_left(every, end, key=lambda sentence: sentence.start)]

    def context(self, span: Span) -> str:
        """The whole sentences around a span, as they read."""
        return " ".join(s.text for s in self.sentences(span)) or self.document.quote(span)

    @property
    def opening(self) -> Span:
        """Where a remark about the whole draft is pinned: its first sentence."""
        found = self.sentences(first) if (first := self.span(1)) else self.document.sentences
        return self.document.span_of(found[0]) if found else Span(0, 0)

    def receipt_before(self, span: Span) -> Receipt | None:
        """The nearest receipt earlier in the span's paragraph, or anywhere in the one before."""
        if not self.ranges:
            return None
        start = self.document.prose_range(span)[0]
        earliest = self.ranges[max(self.number(span) - 2, 0)][0]
        last = bisect_left(self._receipts, (start + 1,))
        for index in range(last - 1, -1, -1):
            receipt = self._receipts[index]
            if receipt.start < earliest:
                break
            if receipt.end <= start:
                return receipt
        return None

    def receipts_around(self, span: Span) -> list[Receipt]:
        """The receipts in the sentences that a span touches."""
        if not (sentences := self.sentences(span)):
            return []
        # A footnote's mark has no width in the prose, and stands just after the full stop.
        first = bisect_left(self._receipts, (sentences[0].start,))
        return self._receipts[first : bisect_left(self._receipts, (sentences[-1].end + 1,))]

    @cached_property
    def own_sentences(self) -> list[OwnSentence]:
        return own_sentences(self.document)

    @cached_property
    def _receipts(self) -> list[Receipt]:
        document = self.document
        return sorted(
            receipt
            for receipt in _find_receipts(document)
            if document.blocks
            and document.blocks[document.block_at(receipt.start)].kind != "heading"
        )


def _continues(previous: Block | None, block: Block) -> bool:
    if previous is None or previous.kind == "heading":
        return False
    grouped = block.kind == previous.kind and block.kind in ("item", "cell")
    return grouped or (block.quoted and previous.quoted)


def _find_receipts(document: Document) -> Iterator[Receipt]:
    for block in document.blocks:
        text = document.text(block)
        for match in _DIGITS.finditer(text):
            yield Receipt(block.start + match.start(), block.start + match.end(), "number")
        for figure in find_figures(text):
            if figure.form == "words":
                yield Receipt(block.start + figure.start, block.start + figure.end, "number")
        for match in _CITED.finditer(text):
            yield Receipt(block.start + match.start(), block.start + match.end(), "citation")
    for start, end in document.quotations:
        # One word in quotation marks is a raised eyebrow, and no evidence.
        if len(words(document.prose[start:end])) > 1:
            yield Receipt(start, end, "quotation")
    for mark in document.marks:
        if mark.kind in _CITING_MARKS:
            start, end = document.prose_range(mark.span)
            yield Receipt(min(start, end), end, "citation")
