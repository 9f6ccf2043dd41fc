"""Which language a text is in."""

from __future__ import annotations

from copydesk.text.english import TELLTALE_WORDS, word_set
from copydesk.text.tokeniser import fold, words

# Rare in English, and common in French, German, Spanish, Italian, Portuguese, Dutch, the Nordic
# languages or Polish.
_FOREIGN = word_set(
    """le la les des du et est une un dans que qui pour pas sur nous vous avec au aux ce cette il
    elle je sont der die das und ist nicht ein eine mit auf für sich zu von den dem wir ich auch
    sie im wird el los las y es una por con para del se su como pero muy de en di che è non per
    della gli sono não uma os em é het een van niet zijn voor och att det är og ikke er på som
    się nie jest na że w z"""
)
_SAMPLE = 2_000
# How far, in log-probability a word, another language must lead English. Names and jargon put an
# English list up to 1.2 behind; a list in another language leads by 1.7 or more.
_MARGIN = 1.5


def is_english(prose: str) -> bool:
    """Judge by function words where they settle it. A few words with no clue count as English."""
    found = words(fold(_sample(prose)))
    lettered = [word for word in found if not word[0].isdigit()]
    letters = "".join(lettered)
    if not letters.isascii() and sum(letter > "\u024f" for letter in letters) * 2 > len(letters):
        return False
    english = sum(map(TELLTALE_WORDS.__contains__, lettered))
    foreign = sum(map(_FOREIGN.__contains__, lettered))
    if foreign >= 2 and foreign > english:
        # One or two of them, such as “per” or “et”, turn up in English lists.
        few = len(_FOREIGN.intersection(lettered)) < 5
        return few and _spelt_as_english(prose, len(found))
    # Running English has over 30% of these words; lists and tables can have none.
    if len(lettered) < 40 or english >= 0.04 * len(lettered):
        return True
    return _spelt_as_english(prose, len(found))


def _spelt_as_english(prose: str, word_count: int) -> bool:
    import py3langid

    scores: dict[str, float] = dict(py3langid.rank(_sample(prose)))
    return max(scores.values()) - scores["en"] < _MARGIN * word_count


def identify(prose: str) -> str:
    """The ISO 639-1 code. The identifier is slow to load, so running English never reaches it."""
    if is_english(prose):
        return "en"
    import py3langid

    return str(py3langid.classify(_sample(prose))[0])


def _sample(prose: str) -> str:
    """Stretches from the start, middle and end, so that a foreign epigraph does not decide."""
    if len(prose) <= 3 * _SAMPLE:
        return prose
    middle = len(prose) // 2
    return " ".join((prose[:_SAMPLE], prose[middle : middle + _SAMPLE], prose[-_SAMPLE:]))
