"""The part of a document that rules may see, in the forms that they search."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeVar, cast

from copydesk.lint.phrases import blank_punctuation, count_words
from copydesk.text.document import Document
from copydesk.text.spans import OPAQUE, Sentence
from copydesk.text.tokeniser import fold, straighten

T = TypeVar("T")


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
        self.hidden = hidden
        self._searched: dict[object, object] = {}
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
        return count_words(self.text)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        """The sentences of running prose in which any word is visible."""
        blanked = self.blanked
        running = [block.kind == "paragraph" for block in self.document.blocks]
        return tuple(
            [
                each
                for each in self.document.sentences
                if running[each.block]
                and (blanked[each.start] != 32 or not blanked[each.start : each.end].isspace())
            ]
        )

    @cached_property
    def lengths(self) -> list[int]:
        """The words in each of `sentences`, quoted ones included."""
        return [sentence.text.count(" ") + 1 for sentence in self.sentences]

    @cached_property
    def paragraphs(self) -> list[range]:
        """Each paragraph, as indexes of `sentences`."""
        blocks = [sentence.block for sentence in self.sentences]
        firsts = [at for at, block in enumerate(blocks) if not at or block != blocks[at - 1]]
        return [range(first, stop) for first, stop in pairwise([*firsts, len(blocks)])]

    @cached_property
    def stretches(self) -> list[int]:
        """For each block, a number shared by paragraphs that no heading, list or table parts."""
        return list(accumulate(block.kind != "paragraph" for block in self.document.blocks))

    def starts_sentence(self, offset: int) -> bool:
        while offset and self.text[offset - 1] in "\"'([":
            offset -= 1
        return offset in self._sentence_starts

    def is_name(self, start: int, end: int) -> bool:
        """Whether a capital is there for no other reason: no heading, label or sentence start."""
        document = self.document
        return (
            not self.text[start:end].isupper()
            and not self.starts_sentence(start)
            and not self.text.endswith(": ", 0, start)
            and document.blocks[document.block_at(start)].kind != "heading"
        )

    def once(self, search: Callable[[Passage], T]) -> T:
        """The result of a search that several rules share."""
        if search not in self._searched:
            self._searched[search] = search(self)
        return cast(T, self._searched[search])

    @cached_property
    def _sentence_starts(self) -> set[int]:
        return {sentence.start for sentence in self.document.sentences}

    @cached_property
    def commas(self) -> dict[int, int]:
        """The commas in each sentence of the document, quoted ones included, by its start."""
        return {start: text.count(",") for start, _, text, _ in self.document.sentences}


class Hit(NamedTuple):
    """What a detector yields: a range of prose, and values for the rule's message."""

    start: int
    end: int
    values: dict[str, object] | None = None
