"""Find the texts that share words with a sentence, however many texts there are."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import chain

from copydesk import facts
from copydesk.text import fold, words

_FEW = 100
"""Up to so many texts, a sentence is compared with them all."""
_MOST_HOLDERS = 300
"""A word that more texts hold says little, so only the first of them are kept."""
_BEST, _EACH = 12, 2


@lru_cache(maxsize=4096)
def senses(text: str) -> frozenset[str]:
    return frozenset(word.sense for word in facts.content_words(text))


# Large enough for a second index of the same quotes to find them all here.
@lru_cache(maxsize=1 << 17)
def _terms(text: str) -> frozenset[str]:
    return senses(text) | {figure.value for figure in facts.find_figures(text) if figure.firm}


class Index:
    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = tuple(texts)

    def nearest(self, sentence: str) -> list[int]:
        """The positions of the texts that share most with it, if that is two terms or more."""
        shared = Counter(chain.from_iterable(self._by_term.get(t, ()) for t in _terms(sentence)))
        most = max([2, *shared.values()])
        return sorted(at for at, count in shared.items() if count == most)

    def bearing_on(self, sentence: str) -> list[int]:
        """All of a few texts. Of many, the most alike and some that hold each word or figure."""
        if len(self._texts) <= _FEW:
            return list(range(len(self._texts)))
        holders = [self._by_term.get(term, ()) for term in sorted(_terms(sentence))]
        holders += (self._by_word.get(word, ()) for word in sorted({*words(fold(sentence))}))
        shared = Counter(chain.from_iterable(holders))
        chosen = {at for at, _ in shared.most_common(_BEST)}
        for holding in holders:
            if chosen.isdisjoint(holding):
                chosen.update(sorted(holding, key=shared.__getitem__)[-_EACH:])
        return sorted(chosen) or [0]

    @cached_property
    def _by_term(self) -> dict[str, list[int]]:
        return _holders(map(_terms, self._texts))

    @cached_property
    def _by_word(self) -> dict[str, list[int]]:
        return _holders({*words(fold(text))} for text in self._texts)


def _holders(texts: Iterable[Iterable[str]]) -> dict[str, list[int]]:
    holders: dict[str, list[int]] = defaultdict(list)
    for at, keys in enumerate(texts):
        for key in keys:
            if len(holders[key]) < _MOST_HOLDERS:
                holders[key].append(at)
    return holders
