"""A voice, and teaching one. numpy is loaded only to score, or to read impostors."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from copydesk import __version__
from copydesk.errors import InputError
from copydesk.store.cache import cache_folder
from copydesk.text import TOKENISER_VERSION, Document
from copydesk.voice import card, profile, situations
from copydesk.voice.prose import joined, own_sentences
from copydesk.voice.samples import REQUIREMENT, Sample, Skipped, digest, select
from copydesk.voice.situations import SITUATIONS, Coverage, Evidence
from copydesk.voice.tally import Tally

if TYPE_CHECKING:
    from copydesk.voice.features import Bag
    from copydesk.voice.results import Score
    from copydesk.voice.scorer import Scorer


class KeptImpostors(NamedTuple):
    """A voice's own impostors as they are stored: numbers, and none of their text."""

    data: bytes
    passages: int


@dataclass(frozen=True, eq=False, repr=False)
class Voice:
    """One author's way of writing. Make one with `teach` or `load`."""

    kept: tuple[Sample, ...]
    impostors: KeptImpostors | None = None
    """None stands for the default impostors."""
    genre: str | None = None
    """The author's own note of what kind of writing the samples are."""
    name: str | None = None
    """Set once it is saved or loaded."""
    skipped: tuple[Skipped, ...] = ()
    """What this teaching left out. It is not stored."""
    notices: tuple[str, ...] = ()
    edited: Mapping[str, str] = field(default_factory=dict)
    """The card and sheets as they stand on disk, where the author may have amended them."""
    portrait: str | None = None
    """The text of portrait.md: the author's manner, as a model described it."""

    def __repr__(self) -> str:
        return f"Voice({self.name!r}, documents={len(self.kept)}, words={self.words})"

    @property
    def samples(self) -> tuple[Document, ...]:
        """The samples' running prose, as plain text, in an order fixed by their content."""
        return tuple(sample.document for sample in self.kept)

    @property
    def words(self) -> int:
        return sum(sample.words for sample in self.kept)

    @property
    def quotes(self) -> bool:
        """Whether quoted words count as the author's, as a novelist's dialogue does."""
        return self.kept[0].quotes

    @property
    def sentence_lengths(self) -> tuple[int, ...]:
        return tuple(self._whole.lengths)

    @cached_property
    def low_confidence_reasons(self) -> tuple[str, ...]:
        return profile.doubts(self.kept)

    @property
    def low_confidence(self) -> bool:
        return bool(self.low_confidence_reasons)

    @cached_property
    def profile(self) -> dict[str, Any]:
        """Provenance and measurements, as profile.json holds them."""
        impostors = self.impostors
        return {
            "tokeniser": TOKENISER_VERSION,
            "genre": self.genre,
            "include_quotes": self.quotes,
            "samples": [
                {"sha256": each.sha256, "prose_sha256": each.prose_sha256, "words": each.words}
                for each in self.kept
            ],
            "documents": len(self.kept),
            "words": self.words,
            "low_confidence": self.low_confidence,
            "low_confidence_reasons": list(self.low_confidence_reasons),
            "impostors": impostors
            and {"passages": impostors.passages, "sha256": digest(impostors.data)},
            **profile.measured(self._whole),
        }

    @property
    def cache_entry(self) -> Path | None:
        """Where a saved voice's fit is cached: by its content, and by the code that fits it."""
        if self.name is None:
            return None
        code = (path.stat() for path in sorted(Path(__file__).parent.glob("*.*")))
        made_of = (
            [sample.prose_sha256 for sample in self.kept],
            self.quotes,
            self.impostors and digest(self.impostors.data),
            (__version__, TOKENISER_VERSION, [(each.st_size, each.st_mtime_ns) for each in code]),
        )
        return cache_folder() / "voices" / f"{digest(repr(made_of))[:32]}.fit"

    @cached_property
    def card(self) -> str:
        """The text of card.md."""
        if "card" in self.edited:
            return self.edited["card"]
        return card.write_card(self._whole, len(self.kept), self.sheets, self.low_confidence)

    @cached_property
    def sheets(self) -> Mapping[str, str]:
        """The text of each covered situation's sheet."""
        return {
            each.id: self.edited.get(each.id)
            or card.write_sheet(each, self._evidence[each.id], self._whole)
            for each in SITUATIONS
            if self.edited.get(each.id) or situations.is_covered(each, self._evidence[each.id])
        }

    def needs(self, draft: Document) -> tuple[str, ...]:
        """The situations that a draft is in, covered or not."""
        return situations.needed_by(draft, own_sentences(draft, quotes=self.quotes))

    def sheets_for(self, draft: Document) -> dict[str, str]:
        return {name: self.sheets[name] for name in self.needs(draft) if name in self.sheets}

    def coverage(self, draft: Document | None = None) -> Coverage:
        """Which situations the samples cover. With a draft, it asks only for what that needs."""
        needs = None if draft is None else self.needs(draft)
        rows = (
            situations.coverage_row(each, self._evidence[each.id], needs) for each in SITUATIONS
        )
        return Coverage(tuple(rows))

    def score(self, draft: Document) -> Score:
        """How much a draft sounds like this voice, and why. The first call may have to fit it."""
        return self._scorer.score(draft, self.low_confidence_reasons)

    def nearest(self, draft: Document, count: int = 2) -> tuple[Document, ...]:
        """The samples nearest a draft by the cosine of their character 3-grams, nearest first."""
        from copydesk.voice.features import cosine, trigrams

        wanted = trigrams(joined(own_sentences(draft, quotes=self.quotes)))
        pairs = zip(self._trigrams, self.samples, strict=True)
        ranked = sorted(pairs, key=lambda pair: -cosine(wanted, pair[0]))
        return tuple(document for _, document in ranked[:count])

    def subset(self, samples: Iterable[Document]) -> Voice:
        """A voice taught from some of `self.samples`, against the same impostors.

        Its portrait has only the traits and snippets that those samples show.
        """
        chosen = {document.source for document in samples}
        kept = tuple(sample for sample in self.kept if sample.document.source in chosen)
        if not kept or len(kept) < len(chosen):
            raise InputError(
                "A subset needs one or more of the voice's own samples, and no others."
            )
        portrait = self.portrait_for(kept)
        return Voice(kept, self.impostors, self.genre, self.name, portrait=portrait)

    def portrait_for(self, samples: Sequence[Sample]) -> str | None:
        """The whole portrait if `samples` include all of this voice's; else what they show."""
        theirs = {sample.prose_sha256 for sample in samples}
        if not self.portrait or all(sample.prose_sha256 in theirs for sample in self.kept):
            return self.portrait
        from copydesk.voice.portrait import shown_by

        return shown_by(self.portrait, [sample.document for sample in samples])

    def extended(
        self,
        documents: Iterable[Document],
        impostors: Iterable[Document] | None = None,
        *,
        genre: str | None = None,
        keep_impostors: bool = False,
    ) -> Voice:
        """This voice with more samples. A genre or impostors replace its own, unless kept."""
        added, skipped = select(documents, quotes=self.quotes, held=self.kept)
        kept = tuple(sorted((*self.kept, *added), key=lambda sample: sample.prose_sha256))
        genre = genre or self.genre
        voice = replace(self, kept=kept, genre=genre, skipped=tuple(skipped), notices=(), edited={})
        return voice if impostors is None else _calibrated(voice, impostors, keep=keep_impostors)

    def to_json(self) -> dict[str, Any]:
        """A summary. `profile` has every figure."""
        return {
            "name": self.name,
            "documents": len(self.kept),
            "words": self.words,
            "genre": self.genre,
            "impostors": self.impostors.passages if self.impostors else None,
            "low_confidence": self.low_confidence,
            "low_confidence_reasons": list(self.low_confidence_reasons),
            "portrait": bool(self.portrait),
            "covered": list(self.sheets),
            "uncovered": [each.id for each in SITUATIONS if each.id not in self.sheets],
        }

    @cached_property
    def _whole(self) -> Tally:
        return Tally([sentence for sample in self.kept for sentence in sample.sentences])

    @cached_property
    def _evidence(self) -> dict[str, list[Evidence]]:
        return {
            situation.id: [
                evidence
                for sample in self.kept
                for evidence in situations.find_evidence(
                    situation, sample.document, sample.sentences
                )
            ]
            for situation in SITUATIONS
        }

    @cached_property
    def _trigrams(self) -> list[Bag]:
        from copydesk.voice.features import trigrams

        return [trigrams(joined(sample.sentences)) for sample in self.kept]

    @cached_property
    def _scorer(self) -> Scorer:
        from copydesk.voice.scorer import Scorer

        return Scorer(self, self._whole)


def teach(
    documents: Iterable[Document],
    impostors: Iterable[Document] | None = None,
    *,
    genre: str | None = None,
    include_quotes: bool = False,
) -> Voice:
    """Learn a voice. `impostors` are texts by other writers, best of the same genre."""
    kept, skipped = select(documents, quotes=include_quotes)
    if not kept:
        raise no_samples(skipped)
    voice = Voice(tuple(kept), genre=genre, skipped=tuple(skipped))
    return voice if impostors is None else _calibrated(voice, impostors)


def no_samples(skipped: Sequence[Skipped]) -> InputError:
    causes = "".join(f"\n  {each.name}: {each.reason}" for each in skipped[:10])
    return InputError(f"No readable sample. {REQUIREMENT}{causes}")


def _calibrated(voice: Voice, documents: Iterable[Document], *, keep: bool = False) -> Voice:
    from copydesk.voice.impostors import ENOUGH, Impostors, gather

    own = {joined(sample.sentences) for sample in voice.kept}
    found = gather(documents, without=own, quotes=voice.quotes)
    if keep and voice.impostors:
        found = Impostors.from_bytes(voice.impostors.data, "impostors.bin").joined(found)
    if len(found) >= ENOUGH:
        return replace(voice, impostors=KeptImpostors(found.to_bytes(), len(found)))
    notice = (
        f"Impostors: {len(found)} usable, and {ENOUGH} are needed (20 or more are better), so "
        f"{'the earlier' if voice.impostors else 'the default'} ones are used. "
        "Copies of the samples do not count."
    )
    return replace(voice, notices=(notice,))
