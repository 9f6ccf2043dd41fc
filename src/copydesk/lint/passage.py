"""The part of a document that rules may see, in the forms that they search."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from copydesk.lint.phrases import blank_punctuation
from copydesk.text.document import Document
from copydesk.text.spans import OPAQUE, Sentence
from copydesk.text.tokeniser import fold, straighten


class Passage:
    """Every text here has the offsets of `Document.prose`, with `OPAQUE` over what is hidden."""

    def __init__(
        self,
        document: Document,
        *,
        quoted: bool = False,
        hidden: Sequence[tuple[int, int]] = (),
    ) -> None:
        """`quoted` lets rules see other people's words. `hidden` holds prose ranges, in order."""
        self.document = document
        self.quoted = quoted
        visible = document.prose if quoted else document.own
        parts, position = [], 0
        for start, end in hidden:
            if end > (start := max(start, position)):
                parts += [visible[position:start], OPAQUE * (end - start)]
                position = end
        self.text = straighten("".join((*parts, visible[position:])))
        """With its capitals, and with straight quotation marks."""

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def blanked(self) -> bytes:
        return blank_punctuation(self.folded)

    @cached_property
    def words(self) -> int:
        """How many words are visible. Rates are taken over this."""
        # “don't” is one word, as it is to the tokeniser, which is ten times slower.
        return len(blank_punctuation(self.folded.replace("'", "")).split())

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """The sentences of running prose in which any word is visible."""
        blocks, blanked = self.document.blocks, self.blanked
        return tuple(
            sentence
            for sentence in self.document.sentences
            if blocks[sentence.block].kind == "paragraph"
            and not blanked[sentence.start : sentence.end].isspace()
        )

    def starts_sentence(self, offset: int) -> bool:
        while offset and self.text[offset - 1] in "\"'([":
            offset -= 1
        starts = self._sentence_starts
        return starts[bisect_right(starts, offset) - 1] == offset

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(sentence.start for sentence in self.document.sentences)]


class Hit(NamedTuple):
    """What a detector yields: a range of prose, and values for the rule's message."""

    start: int
    end: int
    values: dict[str, object] | None = None
