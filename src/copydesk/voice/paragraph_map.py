"""The voice map: each paragraph, set against stretches of the author's own of the same length."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

import numpy as np

from copydesk.text import Document
from copydesk.voice.features import extract
from copydesk.voice.habits import Norms
from copydesk.voice.likeness import Likeness, Training
from copydesk.voice.prose import OwnSentence, by_paragraph, joined, passages
from copydesk.voice.results import ParagraphScore
from copydesk.voice.tally import Tally

_SHORTEST = 20  # words
_STRETCHES = (25, 50, 100, 200)  # words
_STRETCHES_OF_A_SIZE = 3
_MOST_GROUPS = 8
_BATCH = 200  # paragraphs
_SLIP = 1.3  # deviations below the author's own stretches
_LEAST_SPREAD = 0.4


class Baseline(NamedTuple):
    """Likeness drifts with length, so that of the author's left-out text is fitted as a line."""

    full: float
    """The logarithm of the words in one of the author's passages."""
    slope: float = 0.0
    level: float = math.nan
    """Not a number if the samples are too few to show it."""
    spread: float = 1.0

    @classmethod
    def of(cls, training: Training, own: Sequence[Tally]) -> Baseline:
        flat = cls(math.log(median(tally.words for tally in own)))
        sizes, values = [], []
        for group in training.groups[:_MOST_GROUPS]:
            tally = own[group[0]]
            stretches = [tally.sentences, *_stretches(tally.sentences)]
            sizes += [flat.size(sum(each.words for each in run)) for run in stretches]
            texts = [extract(joined(run)) for run in stretches]
            values += training.likeness(without=group).of(texts).tolist()
        if len(set(sizes)) <= len(_STRETCHES):
            return flat
        slope, level = np.polyfit(sizes, values, 1).tolist()
        residuals = np.array(values) - slope * np.array(sizes)
        return cls(flat.full, slope, level, max(_LEAST_SPREAD, float(residuals.std())))

    def size(self, words: int) -> float:
        """0 for a text as long as the author's passages, and less for a shorter one."""
        return min(0.0, math.log(words) - self.full)


class Mapper:
    def __init__(self, likeness: Likeness, baseline: Baseline, norms: Norms, usual: float) -> None:
        self._likeness, self._norms, self._usual = likeness, norms, usual
        self._line = baseline._replace(level=usual) if math.isnan(baseline.level) else baseline

    def map(self, draft: Document, sentences: Sequence[OwnSentence]) -> Iterator[ParagraphScore]:
        paragraphs = by_paragraph(sentences)
        for start in range(0, len(paragraphs), _BATCH):
            yield from self._batch(draft, paragraphs[start : start + _BATCH])

    def _batch(
        self, draft: Document, paragraphs: Sequence[Sequence[OwnSentence]]
    ) -> Iterator[ParagraphScore]:
        cuts = [
            passages(each) if sum(s.words for s in each) >= _SHORTEST else [] for each in paragraphs
        ]
        texts = [extract(joined(run)) for runs in cuts for run in runs]
        values = iter(self._likeness.of(texts).tolist())
        for paragraph, runs in zip(paragraphs, cuts, strict=True):
            block, words = paragraph[0].block, sum(each.words for each in paragraph)
            span = draft.span_of(draft.blocks[block])
            if not runs:
                yield ParagraphScore(block, span, words, "short", None)
                continue
            value = fmean(next(values) for _ in runs)
            gap = value - self._line.level - self._line.slope * self._line.size(words)
            likeness, deviation = self._usual + gap, gap / self._line.spread
            if deviation >= -_SLIP:
                yield ParagraphScore(block, span, words, "holds", likeness, (), deviation)
            else:
                why = self._norms.differences(Tally(paragraph))[:3]
                yield ParagraphScore(block, span, words, "slips", likeness, why, deviation)


def _stretches(sentences: Sequence[OwnSentence]) -> Iterator[Sequence[OwnSentence]]:
    for size in _STRETCHES:
        runs: list[list[OwnSentence]] = [[]]
        for sentence in sentences:
            runs[-1].append(sentence)
            if sum(each.words for each in runs[-1]) >= size:
                runs.append([])
        runs.pop()
        yield from runs[:: 1 + max(0, len(runs) - 1) // _STRETCHES_OF_A_SIZE]
