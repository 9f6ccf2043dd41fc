"""Choose which of an operator's sites to take: enough to reach the target, and only safe ones."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from copydesk import facts, text
from copydesk.critic import rates
from copydesk.critic.vernacular.grammar import Site, Swap
from copydesk.text import OPAQUE, Document, Edit
from copydesk.voice.idiolect import SENTENCE_LENGTH, Idiolect, Marker, MarkerReading

_WRAP = re.compile(r"[ \t]*(?:\r\n?|\n)[\s>]*")
# Emphasis may mark a title, or a word that is named and not used.
_UNTOUCHED = ("link", "image", "citation", "strong", "emphasis")
_BLANKED = re.compile(f"{OPAQUE}+")
_REACH = 2_000  # characters on each side of a site that are ever looked at


class Tally(NamedTuple):
    """A marker's count, and the words that its rate is taken over."""

    uses: int
    words: float

    @classmethod
    def of(cls, reading: MarkerReading) -> Tally:
        return cls(reading.count, rates.size(reading))


class Step(NamedTuple):
    edits: list[Edit]
    after: Document


class _Choice(NamedTuple):
    site: Site
    edits: list[Edit]


class Steering:
    """One pass of one marker over one version of a draft."""

    def __init__(
        self, document: Document, idiolect: Idiolect, marker: Marker, final_words: int | None
    ) -> None:
        """The target is also kept for a draft of `final_words`, if later passes will leave that."""
        self.document, self.marker, self.final_words = document, marker, final_words
        self.markers = [each for each in idiolect.markers if each.target is not None]
        self.tallies = {r.marker.id: Tally.of(r) for r in idiolect.measure(document)}
        self.direction = -1 if rates.gap(marker, *self.tallies[marker.id]) > 0 else 1
        marks = sorted(mark.span for mark in document.marks if mark.kind in _UNTOUCHED)
        self._mark_starts = [span.start for span in marks]
        self._mark_ends = list(accumulate((span.end for span in marks), max))

    def step(self, sites: Iterable[Site]) -> Step | None:
        """The edits to make, or None if no site will do."""
        chosen: list[_Choice] = []
        tallies: Mapping[str, Tally] = self.tallies
        # Two edits in one sentence could clash, so the second waits for the next pass.
        busy: set[int] = set()
        for site in _spread(sites):
            if self._has_arrived(tallies[self.marker.id]):
                break
            sentences = self._sentences(site)
            edits = [edit for swap in site if (edit := self._edit(swap))]
            if busy.intersection(sentences) or len(edits) < len(site):
                continue
            before, after = self._passage(site, sentences)
            moved = self._moved(tallies, before, after)
            if self._is_progress(tallies, moved) and self._keeps_facts(before, after):
                chosen.append(_Choice(site, edits))
                tallies = moved
                busy.update(sentences)
        return self._sound_part(sorted(chosen))[1]

    def _has_arrived(self, tally: Tally) -> bool:
        room = -self.direction * rates.gap(self.marker, *tally)
        return room <= 0 if self.marker.id == SENTENCE_LENGTH else room < 0.5

    def _sentences(self, site: Site) -> range:
        every = self.document.sentences
        first = bisect_right(every, site[0].start, key=lambda sentence: sentence.end)
        return range(first, bisect_left(every, site[-1].end, key=lambda sentence: sentence.start))

    def _edit(self, swap: Swap) -> Edit | None:
        """The swap in the source, unless it would touch a lock, code, a quotation or a link."""
        document = self.document
        edit = document.edit(*swap)
        if edit is None or OPAQUE in document.own[swap.start : swap.end]:
            return None
        before = bisect_left(self._mark_starts, edit.span.end)
        if before and self._mark_ends[before - 1] > edit.span.start:
            return None
        # A line that ended inside the old words ends inside the new ones.
        if wrap := _WRAP.search(document.quote(edit.span)):
            return Edit(edit.span, edit.replacement.replace(" ", wrap[0], 1))
        return edit

    def _passage(self, site: Site, sentences: range) -> tuple[Document, Document]:
        """The sentences of a site, without the edit and with it."""
        every = self.document.sentences
        # With the sentence before, since a marker's pattern may take in its full stop.
        first = every[sentences[0]]
        if sentences[0] and every[sentences[0] - 1].block == first.block:
            first = every[sentences[0] - 1]
        start = max(first.start, site[0].start - _REACH)
        end = min(every[sentences[-1]].end, site[-1].end + _REACH)
        shifted = [Swap(swap.start - start, swap.end - start, swap.text) for swap in site]
        old = self.document.own[start:end]
        was, now = (_BLANKED.sub("`x`", each) for each in (old, _swapped(old, shifted)))
        return text.parse(was, "text"), text.parse(now, "text")

    def _moved(
        self, tallies: Mapping[str, Tally], before: Document, after: Document
    ) -> dict[str, Tally]:
        moved = {}
        grown = after.word_count - before.word_count
        for marker in self.markers:
            if marker.id == SENTENCE_LENGTH:
                more = len(after.sentences) - len(before.sentences)
            else:
                more = len(marker.ranges(after)) - len(marker.ranges(before))
            moved[marker.id] = Tally(
                tallies[marker.id].uses + more, tallies[marker.id].words + grown
            )
        return moved

    def _is_progress(self, before: Mapping[str, Tally], after: Mapping[str, Tally]) -> bool:
        """Toward the target and not past it, and at no other marker's cost."""
        marker, was, now = self.marker, before[self.marker.id], after[self.marker.id]
        if marker.id == SENTENCE_LENGTH:
            toward = self.direction * (rates.gap(marker, *now) - rates.gap(marker, *was)) > 0
            sizes = [now.words]
        else:
            toward = self.direction * (now.uses - was.uses) > 0
            sizes = [now.words, self.final_words or now.words]
        past = any(self.direction * rates.gap(marker, now.uses, n) > rates.ROUNDING for n in sizes)
        others = (each for each in self.markers if each is not marker)
        return (
            toward and not past and not any(_harmed(m, before[m.id], after[m.id]) for m in others)
        )

    def _keeps_facts(self, before: Document, after: Document) -> bool:
        return not facts.compare(before, after, allow_hedges=self._hedges(before, after)).certain

    def _hedges(self, *versions: Document) -> set[str]:
        """The marker's own words: if they are a hedge, it is one that the idiolect asks for."""
        return {each.prose[a:b] for each in versions for a, b in self.marker.ranges(each)}

    def _sound_part(self, chosen: Sequence[_Choice]) -> tuple[Sequence[_Choice], Step | None]:
        """All the choices if they hold together in the whole draft; else those that do."""
        step = self._tried(chosen)
        if step or len(chosen) < 2:
            return (chosen, step) if step else ((), None)
        middle = len(chosen) // 2
        left, right = self._sound_part(chosen[:middle]), self._sound_part(chosen[middle:])
        both = [*left[0], *right[0]]
        if left[1] and right[1] and len(both) < len(chosen) and (step := self._tried(both)):
            return both, step
        return left if left[1] else right

    def _tried(self, chosen: Sequence[_Choice]) -> Step | None:
        """Make the edits, and check that the draft now reads as they promised."""
        if not chosen:
            return None
        document = self.document
        edits = [edit for choice in chosen for edit in choice.edits]
        after = text.reparse(document, text.apply_edits(document, edits).source)
        swaps = [swap for choice in chosen for swap in choice.site]
        # New markup, or a quotation mark that no longer opens, would show as a difference here.
        if after.own != _swapped(document.own, swaps) or _locked(after) != _locked(document):
            return None
        tallies = {each.id: Tally.of(each.measure(after)) for each in self.markers}
        sound = self._is_progress(self.tallies, tallies) and self._keeps_facts(document, after)
        return Step(edits, after) if sound else None


def _harmed(marker: Marker, was: Tally, now: Tally) -> bool:
    """Whether an edit added or removed uses so as to leave a marker further out of its band."""
    if now.uses == was.uses or rates.standing(marker, *now) == "within":
        return False
    if marker.id == SENTENCE_LENGTH:
        return rates.standing(marker, *was) == "within"
    return abs(rates.gap(marker, *now)) > abs(rates.gap(marker, *was))


def _swapped(prose: str, swaps: Iterable[Swap]) -> str:
    parts: list[str] = []
    position = 0
    for start, end, new in swaps:
        parts += prose[position:start], new
        position = end
    return "".join((*parts, prose[position:]))


def _locked(document: Document) -> list[str]:
    return [document.quote(lock) for lock in document.locks]


def _spread(sites: Iterable[Site]) -> list[Site]:
    """First, middle, quarters and so on, so that a few edits do not all fall on the first page."""
    found = list(sites)
    starts = sorted({site[0].start for site in found})
    rank = {start: f"{index:032b}"[::-1] for index, start in enumerate(starts)}
    return sorted(found, key=lambda site: rank[site[0].start])
