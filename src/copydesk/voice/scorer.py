"""Score a draft: likeness, the guard, the composite, the habits that differ, and the map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import numpy as np

from copydesk.errors import InputError
from copydesk.text import Document
from copydesk.voice.composite import Classic, style_vector
from copydesk.voice.features import CHARACTERS, VIEWS, Floats, extract
from copydesk.voice.habits import Norms
from copydesk.voice.impostors import Impostors, background
from copydesk.voice.likeness import Likeness
from copydesk.voice.paragraph_map import Mapper
from copydesk.voice.prose import own_sentences, passages
from copydesk.voice.results import MIN_DRAFT_WORDS, Score, Verdict
from copydesk.voice.samples import Sample
from copydesk.voice.stuffing import Guard
from copydesk.voice.tally import Tally

THRESHOLD = 2.25
"""The likeness that about one text in thirty by another writer of the same genre reaches."""

# Few authors' usual likeness is this far from their own genre, and most are from another. Beyond
# it the threshold follows the author part of the way.
_FAR, _FOLLOW = 6.5, 0.6
_MOST_PASSAGES = 400
# A long draft has many chances of a false alarm, so one odd passage in it proves nothing.
_STUFFED_SHARE = 0.15


class _Reading(NamedTuple):
    """One passage of a draft."""

    start: int
    words: int
    likeness: float
    distances: Floats
    fault: str | None


class Scorer:
    def __init__(
        self, samples: Sequence[Sample], whole: Tally, impostors: Impostors | None, *, quotes: bool
    ) -> None:
        self._quotes, self._same_genre = quotes, impostors is not None
        others = background() if impostors is None else impostors
        cut = [(n, each) for n, sample in enumerate(samples) for each in passages(sample.sentences)]
        cut = cut[:: 1 + (len(cut) - 1) // _MOST_PASSAGES]
        tallies = [Tally(passage) for _, passage in cut]
        features = [extract(tally.text) for tally in tallies]
        own = [[each.bags[view] for each in features] for view in VIEWS]
        self._likeness = Likeness(own, [number for number, _ in cut], others.crowds)
        self._guard = Guard(features, others)
        self._classic = Classic(
            list(zip(own[CHARACTERS], tallies, strict=True)), others.bags[CHARACTERS], others.styles
        )
        self._norms = Norms(whole, tallies)
        self._usual = max(THRESHOLD, fmean(self._likeness.left_out or [THRESHOLD]))
        self._passages = tallies

    @cached_property
    def _mapper(self) -> Mapper:
        return Mapper(self._likeness, self._norms, self._passages, self._usual)

    def score(self, draft: Document, doubts: Sequence[str]) -> Score:
        sentences = own_sentences(draft, quotes=self._quotes)
        if not sentences:
            raise InputError(
                f"{draft.name}: there is no prose to score; the draft is empty apart from any "
                "headings, code and quotations. Give a draft with sentences of its own."
            )
        whole, cut = Tally(sentences), passages(sentences)
        readings = [self._read(Tally(each) if len(cut) > 1 else whole) for each in cut]
        # The guard's model is of English, so it has nothing to say of another language.
        odd = [each for each in readings if each.fault and draft.is_english]
        stuffing = odd[0].fault if len(odd) >= _STUFFED_SHARE * len(readings) else None
        counted = (
            [each for each in readings if not each.fault] if odd and not stuffing else readings
        )
        weights = [each.words for each in counted]
        likeness = fmean([each.likeness for each in counted], weights)
        distances = np.average([each.distances for each in counted], axis=0, weights=weights)
        bar = THRESHOLD + _FOLLOW * max(0.0, self._usual - _FAR)
        threshold = bar if self._same_genre else None
        verdict: Verdict = "provisional"
        if stuffing:
            verdict = "stuffed"
        elif threshold and whole.words >= MIN_DRAFT_WORDS and draft.is_english:
            verdict = "alike" if likeness >= threshold else "unlike"
        return Score(
            document=draft,
            likeness=likeness,
            verdict=verdict,
            threshold=threshold,
            classic=self._classic.composite(distances),
            words=whole.words,
            own_likeness=self._likeness.left_out,
            stuffing=stuffing,
            differences=self._norms.differences(whole) if draft.is_english else (),
            sentence_lengths=tuple(whole.lengths),
            low_confidence=bool(doubts),
            notes=tuple(self._notes(draft, doubts, () if stuffing else odd)),
            _map=lambda: self._mapper.map(draft, sentences) if draft.is_english else (),
        )

    def _read(self, passage: Tally) -> _Reading:
        features = extract(passage.text)
        return _Reading(
            passage.sentences[0].start,
            passage.words,
            float(self._likeness.of([features.bags])[0]),
            self._classic.distances(features.bags[CHARACTERS], style_vector(passage)),
            self._guard.signs(features).fault(same_genre=self._same_genre),
        )

    def _notes(
        self, draft: Document, doubts: Sequence[str], odd: Sequence[_Reading]
    ) -> Iterator[str]:
        if not draft.is_english:
            yield "The draft is not in English, so it was not checked against the voice's habits."
        if not self._same_genre:
            yield (
                "A verdict of alike or unlike needs other writers in the same genre: "
                "teach the voice with --impostors DIR."
            )
        elif self._usual > _FAR:
            yield (
                "The impostors are very unlike the author. If they are of another genre, "
                "“alike” may show only that the draft is in the author's."
            )
        if doubts:
            yield f"The voice is of low confidence: {'; '.join(doubts)}."
        if odd:
            line, _ = draft.position(draft.span(odd[0].start, odd[0].start).start)
            yield (
                f"Passages left out of the likeness: {len(odd)}. In the first, from line {line}, "
                f"{odd[0].fault}."
            )
