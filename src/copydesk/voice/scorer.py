"""Score a draft: likeness, the verdict, the composite, the habits that differ, and the map."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from copydesk.errors import InputError
from copydesk.text import Document
from copydesk.voice.composite import style_vector
from copydesk.voice.features import CHARACTERS, MASKED, Floats, extract
from copydesk.voice.fit import Fit
from copydesk.voice.habits import Norms
from copydesk.voice.impostors import Impostors
from copydesk.voice.paragraph_map import Mapper
from copydesk.voice.prose import own_sentences, passages
from copydesk.voice.results import MIN_DRAFT_WORDS, Leaning, Score, Verdict
from copydesk.voice.stuffing import Stuffing
from copydesk.voice.tally import Tally

if TYPE_CHECKING:
    from copydesk.voice.author import Voice
    from copydesk.voice.crowd import Crowd

THRESHOLD = 2.25
"""The likeness that about one text in thirty by another writer of the same genre reaches."""

# Few authors' usual likeness is this far from their own genre, and most are from another. Beyond
# it the threshold follows the author part of the way.
_FAR, _FOLLOW = 6.5, 0.6
# A draft is far below the author's range under both these shares: of their lowest sample's
# likeness, and of their usual one.
_OF_LOWEST, _OF_USUAL = 0.75, 0.5
# Against the default impostors a typical author scores this, and a stranger of their genre 60% of
# it. Halfway to the author's own figure, the two are told apart best.
_TYPICAL, _UNLIKE_SHARE = 5.5, 0.7
# On the way from machine prose (0) to the author (1), 99% of either lie on their own side of this.
_NEARER_AUTHOR = 0.55
_MOST_PASSAGES = 400
# A long draft has many chances of a false alarm, so one odd passage in it proves nothing.
_STUFFED_SHARE = 0.15


class _Reading(NamedTuple):
    """One passage of a draft."""

    words: int
    likeness: float
    from_machine: float
    distances: Floats
    stuffing: Stuffing | None


class Scorer:
    def __init__(self, voice: Voice, whole: Tally, machine: Crowd | None = None) -> None:
        """`machine` stands in for the shipped machine prose, to cross-validate it."""
        self._quotes, self._same_genre = voice.quotes, voice.impostors is not None
        cut = [(n, each) for n, one in enumerate(voice.kept) for each in passages(one.sentences)]
        cut = cut[:: 1 + (len(cut) - 1) // _MOST_PASSAGES]
        tallies = [Tally(passage) for _, passage in cut]
        entry = None if machine else voice.cache_entry
        fit = Fit.read(entry) if entry else None
        if fit is None:
            own, name = voice.impostors, f"The impostors of {voice.name}"
            others = Impostors.from_bytes(own.data, name) if own else None
            fit = Fit.of(tallies, [number for number, _ in cut], others, machine)
            if entry:
                fit.write(entry)
        self._fit, self._norms = fit, Norms(whole, tallies)
        self._own: tuple[float, ...] = tuple(fit.left_out.tolist())
        self._usual = max(THRESHOLD, fmean(self._own or [THRESHOLD]))
        self._mapper = Mapper(fit.likeness, fit.baseline, self._norms, self._usual)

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
        odd = [each.stuffing for each in readings if each.stuffing and draft.is_english]
        stuffing = odd[0] if len(odd) >= _STUFFED_SHARE * len(readings) else None
        if odd and not stuffing:
            readings = [each for each in readings if not each.stuffing]
        weights = [each.words for each in readings]
        distances = np.average([each.distances for each in readings], axis=0, weights=weights)
        low, high = self._bars()
        # Machine prose caps the likeness, so that one figure decides the verdict. The cap meets
        # the lower bar where a text is as near the author as a model, and soon rises out of reach.
        nearness = fmean([each.from_machine for each in readings], weights) / _NEARER_AUTHOR
        cap = low * nearness * abs(nearness) if nearness > 0 else nearness
        among_people = fmean([each.likeness for each in readings], weights)
        likeness = min(cap, among_people)

        verdict: Verdict = "stuffed" if stuffing else "provisional"
        leaning: Leaning = "cannot tell"
        judged = not stuffing and whole.words >= MIN_DRAFT_WORDS and draft.is_english
        if judged and (self._same_genre or self._own or nearness < 1):
            leaning = "unlike" if likeness < low else "like" if likeness >= high else leaning
        if judged and self._same_genre:
            verdict = "alike" if leaning == "like" else "unlike"
        return Score(
            document=draft,
            likeness=likeness,
            verdict=verdict,
            threshold=high if self._same_genre else None,
            classic=self._fit.classic.composite(distances),
            words=whole.words,
            own_likeness=self._own,
            stuffing=stuffing.sign if stuffing else None,
            differences=self._norms.differences(whole) if draft.is_english else (),
            sentence_lengths=tuple(whole.lengths),
            low_confidence=bool(doubts),
            notes=tuple(self._notes(draft, doubts, () if stuffing else odd)),
            _map=lambda: self._mapper.map(draft, sentences) if draft.is_english else (),
            leaning=leaning,
            leaning_bars=(low, high) if self._own and not self._same_genre else None,
            nearer_machine=judged and cap < low <= among_people,
            stuffed_at=draft.span(stuffing.start, stuffing.end) if stuffing else None,
        )

    def _bars(self) -> tuple[float, float]:
        """A draft is unlike the author below the first likeness, and like them from the second."""
        if not self._same_genre:
            high = math.sqrt(_TYPICAL * self._usual)
            return _UNLIKE_SHARE * high, high
        far_below = min(_OF_LOWEST * min(self._own, default=0), _OF_USUAL * self._usual)
        bar = max(far_below, THRESHOLD + _FOLLOW * max(0.0, self._usual - _FAR))
        return bar, bar

    def _read(self, passage: Tally) -> _Reading:
        fit, bags = self._fit, extract(passage.text)
        return _Reading(
            passage.words,
            float(fit.likeness.of([bags])[0]),
            fit.against_machine.of(bags[MASKED]),
            fit.classic.distances(bags[CHARACTERS], style_vector(passage)),
            fit.guard.check(passage.sentences, same_genre=self._same_genre),
        )

    def _notes(
        self, draft: Document, doubts: Sequence[str], odd: Sequence[Stuffing]
    ) -> Iterator[str]:
        if not draft.is_english:
            yield "The draft is not in English, so it was not checked against the voice's habits."
        if not self._same_genre:
            yield (
                "A firm verdict needs other writers in the same genre: "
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
            line, _ = draft.position(draft.span(odd[0].start, odd[0].end).start)
            yield (
                f"Passages left out of the likeness: {len(odd)}. In the first, at line {line}, "
                f"{odd[0].sign}."
            )
