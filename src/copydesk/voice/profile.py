"""The profile: what was measured in the samples, where it came from, and how far to trust it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from statistics import pstdev
from typing import Any

from copydesk.text import counted
from copydesk.text.english import FIRST_PERSON, FUNCTION_WORDS, SECOND_PERSON
from copydesk.voice.samples import Sample
from copydesk.voice.tally import Tally, commonest

ENOUGH_WORDS = 2_000
ENOUGH_DOCUMENTS = 5
MIXED_REGISTER = 0.8
"""The deviation of `register` among samples above which they are taken to differ in genre."""

_TRIGRAMS = 300
_GAUGEABLE = 100  # words
_PERSONAL = f"{FIRST_PERSON} {SECOND_PERSON}".split()


def measured(whole: Tally) -> dict[str, Any]:
    """The figures of a profile. Rates are in 1,000 words, or 1,000 characters for 3-grams."""
    text = whole.text
    trigrams = Counter(text[at : at + 3] for at in range(len(text) - 2))
    low, median, high = whole.quartiles
    return {
        "char_3grams": {
            gram: round(1000 * count / trigrams.total(), 3)
            for gram, count in commonest(trigrams, _TRIGRAMS)
        },
        "function_words": {
            word: round(whole.rate(whole.vocabulary[word]), 3)
            for word in FUNCTION_WORDS
            if word in whole.vocabulary
        },
        "sentence_length": {
            "mean": round(whole.sentence_length, 3),
            "median": median,
            "iqr": [low, high],
            "burstiness": round(whole.burstiness, 3),
            "histogram": _histogram(Counter(whole.lengths)),
        },
        "punctuation": {name: round(whole.rate(n), 3) for name, n in whole.punctuation.items()},
        "contractions": {
            "count": whole.contractions.total(),
            "rate": round(whole.rate(whole.contractions.total()), 3),
            "forms": dict(commonest(whole.contractions, 20)),
        },
        "mtld": round(whole.mtld, 3),
        "word_length": {
            "mean": round(whole.word_length, 3),
            "histogram": _histogram(whole.word_lengths),
        },
    }


def doubts(samples: Sequence[Sample]) -> tuple[str, ...]:
    """Why a voice taught from these samples is of low confidence; nothing if it is not."""
    reasons = []
    if (words := sum(sample.words for sample in samples)) < ENOUGH_WORDS:
        reasons.append(f"only {counted(words, 'word')}, where {ENOUGH_WORDS:,} are needed")
    if len(samples) < ENOUGH_DOCUMENTS:
        reasons.append(
            f"only {counted(len(samples), 'document')}, where {ENOUGH_DOCUMENTS} are needed"
        )
    gauged = sorted(
        (register(Tally(each.sentences)), each.opening)
        for each in samples
        if each.words >= _GAUGEABLE
    )
    if gauged and pstdev(value for value, _ in gauged) > MIXED_REGISTER:
        reasons.append(
            f"the samples disagree in genre: “{gauged[0][1]}…” is far more formal than "
            f"“{gauged[-1][1]}…”"
        )
    return tuple(reasons)


def register(tally: Tally) -> float:
    """Higher for conversational prose, lower for formal. The three parts weigh about equally."""
    personal = tally.rate(tally.count(_PERSONAL)) ** 0.5 / 3
    contracted = tally.rate(tally.contractions.total()) ** 0.5 / 2
    return float(personal + contracted - tally.word_length / 0.4) / 3


def _histogram(counts: Counter[int]) -> dict[str, int]:
    return {str(size): counts[size] for size in sorted(counts)}
