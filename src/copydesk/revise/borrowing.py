"""What a rewrite took from the samples: their words (copying) or their subject (topic bleed)."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from copydesk import facts
from copydesk.revise.rulings import GateResult, Reason, excerpt
from copydesk.text import OPAQUE, WORD, Document, words

MOST_SHARED = 0.35
"""The share of a rewrite's word 4-grams that may occur in the samples."""
LONGEST_RUN = 120
"""The most characters in a row that it may share with one."""

_GRAM = 4
_MOST_PLACES = 32  # for one 4-gram, which keeps the cost linear in repetitive samples
# A faithful sentence in new words still keeps some of the draft's, and takes few from one place.
_NOVEL_SHARE = 0.75
_BORROWED_WORDS = 4
_BORROWED_SHARE = 0.6


class Samples:
    """An index of an author's samples."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents = documents

    def copying(self, draft: Document, rewrite: Document) -> GateResult:
        found = list(WORD.finditer(_free_text(draft, rewrite)))
        listed = [match[0] for match in found]
        grams = _grams(listed)
        share = sum(gram in self._places for gram in grams) / max(1, len(grams))
        runs = [(found[a].start(), found[b].end()) for a, b in self._runs(grams)]
        # The stop or comma that closes a run was copied with it.
        runs = [(a, b + bool(rewrite.prose[b : b + 1].strip())) for a, b in runs]
        reasons = [
            Reason(
                f"{end - start} characters in a row are a sample's (the limit is {LONGEST_RUN}): "
                f"{excerpt(rewrite.prose[start:end])}. Take the manner, never the words.",
                rewrite.span(start, end),
            )
            for start, end in runs
            if end - start > LONGEST_RUN
        ]
        measure = f"{share:.0%} of its word 4-grams are in the samples"
        if share > MOST_SHARED:
            reasons.append(Reason(f"{measure} (the limit is {MOST_SHARED:.0%}). Use new wording."))
        longest = max((end - start for start, end in runs), default=0)
        return GateResult.of("copying", reasons, f"{measure}; longest shared run {longest}")

    def bleed(self, draft: Document, rewrite: Document) -> Iterator[Reason]:
        """Sentences that are about something in one sample, and about nothing in the draft."""
        known = _stems(draft.prose).keys()
        for sentence in rewrite.sentences:
            stems = _stems(sentence.text)
            novel = [stem for stem in stems if stem not in known]
            if len(novel) < max(_BORROWED_WORDS, _NOVEL_SHARE * len(stems)):
                continue
            sources = Counter(n for stem in novel for n in self._topics.get(stem, ()))
            for source, count in sources.most_common(1):
                if count >= max(_BORROWED_WORDS, _BORROWED_SHARE * len(novel)):
                    taken = [stems[stem] for stem in novel if source in self._topics.get(stem, ())]
                    yield Reason(
                        f"{excerpt(sentence.text)} takes its subject ({', '.join(taken)}) from a "
                        "sample, and the draft says nothing of it. Remove it.",
                        rewrite.span_of(sentence),
                    )

    def _runs(self, grams: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The first and last word of each longest stretch that one sample has too."""
        began: dict[int, int] = {}
        for at, gram in enumerate([*grams, ""]):
            going = {place: began.get(place - 1, at) for place in self._places.get(gram, ())}
            if began and (first := min(began.values())) not in going.values():
                yield first, at + _GRAM - 2
            began = going

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        offset = 0
        for document in self._documents:
            listed = words(document.folded)
            for at, gram in enumerate(_grams(listed), offset):
                if len(found := places.setdefault(gram, [])) < _MOST_PLACES:
                    found.append(at)
            offset += len(listed)
        return places

    @cached_property
    def _topics(self) -> dict[str, list[int]]:
        """The samples that hold each topical word. One that most samples have is voice."""
        holders: dict[str, list[int]] = defaultdict(list)
        for number, document in enumerate(self._documents):
            for stem in _stems(document.prose):
                holders[stem].append(number)
        most = max(1, len(self._documents) // 2)
        return {stem: numbers for stem, numbers in holders.items() if len(numbers) <= most}


def other_texts(samples: Sequence[Document], draft: Document) -> list[Document]:
    """A draft may itself have been taught as a sample, and cannot be said to copy itself."""
    own = {draft.text(each) for each in draft.paragraphs}
    return [
        s for s in samples if 2 * sum(s.text(p) in own for p in s.paragraphs) <= len(s.paragraphs)
    ]


def _grams(listed: Sequence[str]) -> list[str]:
    return [" ".join(listed[at : at + _GRAM]) for at in range(len(listed) - _GRAM + 1)]


def _stems(text: str) -> dict[str, str]:
    return {word.sense: word.text for word in facts.content_words(text)}


def _free_text(draft: Document, rewrite: Document) -> str:
    """The rewrite's folded prose, without the locks and quotations that it was bound to keep."""
    quoted = {draft.folded[start:end] for start, end in draft.quotations}
    bound = [(a, b) for a, b in rewrite.quotations if rewrite.folded[a:b] in quoted]
    characters = list(rewrite.folded)
    for start, end in (*bound, *map(rewrite.prose_range, rewrite.locks)):
        characters[start:end] = OPAQUE * (end - start)
    return "".join(characters)
