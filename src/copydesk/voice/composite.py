"""The classic composite: seven distances to the profile, set against the impostors' distances."""

from __future__ import annotations

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from copydesk.text.english import FUNCTION_WORDS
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


class Classic:
    def __init__(
        self,
        own: Sequence[tuple[Bag, Tally]],
        characters: Sequence[Bag],
        styles: NDArray[np.float32],
    ) -> None:
        """`own` has the author's passages; `characters` and `styles` are the impostors'."""
        self._trigrams = total([bag.of_order(3) for bag, _ in own])
        mine = np.array([style_vector(tally) for _, tally in own])
        self._centre = np.average(mine, axis=0, weights=[tally.words for _, tally in own])
        # Burrows's Delta counts each word's gap in deviations; the floor tames the rarest words.
        self._word_spread = np.maximum(np.vstack([mine, styles])[:, : _CUTS[0]].std(axis=0), 0.5)
        theirs = np.array([self.distances(*each) for each in zip(characters, styles, strict=True)])
        self._mean, self._spread = theirs.mean(axis=0), np.maximum(theirs.std(axis=0), 1e-9)
        self._subsets, self._nearest = _trials((theirs - self._mean) / self._spread)

    def distances(self, characters: Bag, style: Floats) -> Floats:
        words, sentences, mtld, letters, marks, contractions = np.split(
            np.abs(style - self._centre), _CUTS
        )
        return np.array(
            [
                1 - cosine(characters.of_order(3), self._trigrams),
                (words / self._word_spread).mean(),
                sentences.sum(),  # The area between two cumulative curves is the earth mover's.
                mtld[0],
                letters.sum(),
                marks.sum(),
                contractions[0],
            ]
        )

    def composite(self, distances: Floats) -> Composite:
        scores = (distances - self._mean) / self._spread
        clipped = np.clip(scores, -_CLIP, _CLIP)
        return Composite(
            gi=float((self._subsets @ scores < self._nearest).mean()),
            distances=dict(zip(WEIGHTS, distances.tolist(), strict=True)),
            z_scores=dict(zip(WEIGHTS, clipped.tolist(), strict=True)),
        )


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
