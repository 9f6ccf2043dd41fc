"""A draft's reading load: its ease, a map by paragraph, and the places that ask too much."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from copydesk.lint.ignores import Ignores
from copydesk.readability import abbreviations, strain
from copydesk.readability.ease import CountedSentence, Ease, counted_sentences, ease_of, grade_of
from copydesk.readability.paragraphs import NumberedParagraph, numbered_paragraphs
from copydesk.readability.settings import Audience, ReadabilitySettings
from copydesk.text import Document, Finding, fold

if TYPE_CHECKING:
    from copydesk.workspace import Workspace


_WORDS_TO_MAP = 15
"""The ease of fewer words is noise."""
_BANDS = ((75, "easy"), (55, "fairly easy"), (40, "fairly hard"), (25, "hard"))


@dataclass(frozen=True)
class Load:
    """Each part is worked out when it is first asked for. None of it is a gate."""

    document: Document
    audience: Audience = "general"
    vocabulary: tuple[str, ...] = ()

    @property
    def ease(self) -> float:
        """Higher is easier. It has a meaning only if the draft is `measurable`."""
        return self.whole.score

    @cached_property
    def grade(self) -> float:
        """The Flesch-Kincaid grade."""
        return grade_of(self._sentences)

    @property
    def measurable(self) -> bool:
        return bool(self._sentences) and self.document.is_english

    @cached_property
    def whole(self) -> Ease:
        return ease_of(self._sentences)

    @cached_property
    def paragraphs(self) -> list[tuple[NumberedParagraph, Ease]]:
        """The map: each paragraph that is long enough to measure."""
        eases = ((each, self.ease_in(each)) for each in numbered_paragraphs(self.document))
        return [(paragraph, ease) for paragraph, ease in eases if ease]

    def ease_in(self, paragraph: NumberedParagraph) -> Ease | None:
        starts = self._starts
        inside = slice(bisect_left(starts, paragraph.start), bisect_left(starts, paragraph.end))
        ease = ease_of(self._sentences[inside])
        return ease if ease.words >= _WORDS_TO_MAP and self.measurable else None

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        if not self.measurable:
            return ()
        document, sentences = self.document, self._sentences
        known = {word for term in self.vocabulary for word in (fold(term), *fold(term).split())}
        found = (
            *abbreviations.unexplained(document, self.audience, known),
            *strain.crowded_sentences(document, sentences, self.audience, known),
            *strain.dense_paragraphs(self.paragraphs),
            *strain.repeated_sentences(document, sentences),
            *strain.long_sentences(document, sentences),
            *strain.long_stretches(document, sentences),
        )
        ignores = Ignores(document, ())
        kept = (each for each in found if not ignores.covers_any(["load"], each.span))
        return tuple(sorted(kept, key=lambda each: each.span))

    @property
    def summary(self) -> str:
        if not self.measurable:
            return "reading ease needs English prose"
        band = next((name for least, name in _BANDS if self.whole.shown >= least), "very hard")
        length = self.whole.sentence_length
        return f"{band} to read; grade {self.grade:.0f}; {length:.0f} words a sentence"

    def to_json(self) -> dict[str, Any]:
        document, measurable = self.document, self.measurable
        return {
            "ease": round(self.ease, 1) if measurable else None,
            "grade": round(self.grade, 1) if measurable else None,
            "summary": self.summary,
            "audience": self.audience,
            "paragraphs": [
                {
                    "number": paragraph.number,
                    "line": document.position(paragraph.span.start)[0],
                    "words": ease.words,
                    "ease": round(ease.score, 1),
                }
                for paragraph, ease in self.paragraphs
            ],
            "findings": [document.describe(each) for each in self.findings],
        }

    @cached_property
    def _sentences(self) -> list[CountedSentence]:
        return counted_sentences(self.document)

    @cached_property
    def _starts(self) -> list[int]:
        return [each.sentence.start for each in self._sentences]


def measure(
    document: Document, audience: Audience = "general", vocabulary: Iterable[str] = ()
) -> Load:
    """The `audience` and the terms that it knows decide what needs explaining, not the ease."""
    return Load(document, audience, tuple(vocabulary))


def measure_in(workspace: Workspace, document: Document, audience: Audience | None = None) -> Load:
    """By the settings, under a flag. Terms of art that `lint` allows are known terms too."""
    own = workspace.settings.section("readability", ReadabilitySettings)
    vocabulary = (*own.vocabulary, *workspace.lint_settings.allow)
    return measure(document, audience or own.audience, vocabulary)
