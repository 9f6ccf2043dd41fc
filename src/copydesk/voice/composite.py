"""The classic composite: seven distances to the profile, set against the impostors' distances."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from copydesk.text.english import FUNCTION_WORDS
from copydesk.voice.crowd import Crowd
from copydesk.voice.features import Bag, Floats, cosine, total
from copydesk.voice.results import WEIGHTS, Composite
from copydesk.voice.tally import PUNCTUATION, Tally

_LONGEST_SENTENCE = 80
_LONGEST_WORD = 15
_CUTS = np.cumsum([len(FUNCTION_WORDS), _LONGEST_SENTENCE, 1, _LONGEST_WORD, len(PUNCTUATION)])
_WEIGHTS = np.array(list(WEIGHTS.values()))
_CLIP = 3.0
_SEED, _TRIALS, _FEATURES_A_TRIAL, _IMPOSTORS_A_TRIAL = 0, 200, 4, 10


def style_vector(tally: Tally) -> Floats:
    """What the distances after the first need, in the order of `WEIGHTS`."""
    sentences = np.bincount(
        np.minimum(tally.lengths, _LONGEST_SENTENCE), minlength=1 + _LONGEST_SENTENCE
    )
    letters = np.zeros(1 + _LONGEST_WORD)
    for size, count in tally.word_lengths.items():
        letters[min(size, _LONGEST_WORD)] += count
    rate = tally.rate(1)
    return np.concatenate(
        [
            np.array([tally.vocabulary.get(word, 0) for word in FUNCTION_WORDS]) * rate,
            np.cumsum(sentences[1:]) / len(tally.lengths),
            [tally.mtld],
            letters[1:] / tally.words,
            np.array(list(tally.punctuation.values())) * rate,
            [tally.contractions.total() * rate],
        ]
    )


class Classic(NamedTuple):
    trigrams: Bag
    centre: Floats
    word_spread: Floats
    mean: Floats
    """With `spread`, of the impostors' distances."""
    spread: Floats
    subsets: Floats
    nearest: Floats

    @classmethod
    def of(
        cls, bags: Sequence[Bag], own: Sequence[Tally], crowd: Crowd, styles: NDArray[np.float32]
    ) -> Classic:
        """`bags` and `own` are the author's passages; `crowd` and `styles`, the impostors'."""
        trigrams = total([bag.of_order(3) for bag in bags])
        mine = np.array([style_vector(tally) for tally in own])
        centre = np.average(mine, axis=0, weights=[tally.words for tally in own])
        # Burrows's Delta counts each word's gap in deviations; the floor tames the rarest words.
        word_spread = np.maximum(np.vstack([mine, styles])[:, : _CUTS[0]].std(axis=0), 0.5)
        gaps = styles.astype(np.float64) - centre
        theirs = _distances(crowd.cosines(trigrams, 3), gaps, word_spread).T
        mean, spread = theirs.mean(axis=0), np.maximum(theirs.std(axis=0), 1e-9)
        return cls(trigrams, centre, word_spread, mean, spread, *_trials((theirs - mean) / spread))

    def distances(self, characters: Bag, style: Floats) -> Floats:
        nearness = cosine(characters.of_order(3), self.trigrams)
        return _distances(nearness, style - self.centre, self.word_spread)

    def composite(self, distances: Floats) -> Composite:
        scores = (distances - self.mean) / self.spread
        clipped = np.clip(scores, -_CLIP, _CLIP)
        return Composite(
            gi=float((self.subsets @ scores < self.nearest).mean()),
            distances=dict(zip(WEIGHTS, distances.tolist(), strict=True)),
            z_scores=dict(zip(WEIGHTS, clipped.tolist(), strict=True)),
        )


def _distances(cosines: Floats | float, gaps: Floats, word_spread: Floats) -> Floats:
    """The seven, for one text or for each of many. `gaps` are between style vectors."""
    words, *others = np.split(np.abs(gaps), _CUTS, axis=-1)
    # For sentence lengths this is the area between two cumulative curves: the earth mover's.
    sums = (part.sum(axis=-1) for part in others)
    return np.array([1 - cosines, (words / word_spread).mean(axis=-1), *sums])


def _trials(impostors: Floats) -> tuple[Floats, Floats]:
    """Each trial's weights, and the distance by them of the nearest impostor that it drew."""
    draw = random.Random(_SEED)
    subsets, nearest = np.zeros((_TRIALS, len(WEIGHTS))), np.zeros(_TRIALS)
    for trial in range(_TRIALS):
        features = draw.sample(range(len(WEIGHTS)), _FEATURES_A_TRIAL)
        drawn = draw.sample(range(len(impostors)), min(len(impostors), _IMPOSTORS_A_TRIAL))
        subsets[trial, features] = _WEIGHTS[features]
        nearest[trial] = (impostors[drawn] @ subsets[trial]).min()
    return subsets, nearest
