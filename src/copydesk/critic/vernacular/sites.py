"""Choose which of an operator's sites to take: enough to reach the target, and only safe ones."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from copydesk import text
from copydesk.critic import rates
from copydesk.critic.vernacular.facts_gate import excerpt, keeps_facts, own_blocks
from copydesk.critic.vernacular.grammar import Site, Swap
from copydesk.text import OPAQUE, Document, Edit
from copydesk.voice.idiolect import SENTENCE_LENGTH, Idiolect, Marker

_WRAP = re.compile(r"[ \t]*(?:\r\n?|\n)[\s>]*")
# Emphasis may mark a title, or a word that is named and not used.
_UNTOUCHED = ("link", "image", "citation", "strong", "emphasis")
_FEW = 8  # suspect edits; so few can be tried apart, though each try reads the whole draft
_REACH = 2_000  # characters on each side of a site that are ever looked at


class Usage(NamedTuple):
    """A marker's count, and the words that its rate is taken over."""

    uses: int
    words: float


class Version(NamedTuple):
    """A draft, with the usage of each marker that has a target."""

    document: Document
    usages: Mapping[str, Usage]

    @classmethod
    def of(cls, document: Document, idiolect: Idiolect) -> Version:
        targeted = tuple(each for each in idiolect.markers if each.target is not None)
        readings = replace(idiolect, markers=targeted).measure(document)
        return cls(document, {r.marker.id: Usage(r.count, rates.size(r)) for r in readings})

    def standing(self, marker: Marker) -> rates.Standing:
        return rates.standing(marker, *self.usages.get(marker.id, (0, 0)))


class SiteChoice(NamedTuple):
    edits: list[Edit]
    after: Version
    hedges: set[str]
    """The marker's own words: if they are a hedge, it is one that the idiolect asks for."""


class _Choice(NamedTuple):
    site: Site
    edits: list[Edit]
    hedges: set[str]


class Steering:
    """One pass of one marker over one version of a draft."""

    def __init__(
        self,
        version: Version,
        idiolect: Idiolect,
        marker: Marker,
        *,
        final_words: int | None,
        thorough: bool,
    ) -> None:
        """The target is also kept for a draft of `final_words`, if later passes will leave that.

        Each edit passes the facts gate in its sentence; if `thorough`, in the whole draft too.
        """
        self.document, self.usages = version
        self.idiolect, self.marker = idiolect, marker
        self.final_words, self.thorough = final_words, thorough
        self.markers = [each for each in idiolect.markers if each.target is not None]
        self.direction = -1 if rates.gap(marker, *self.usages[marker.id]) > 0 else 1
        marks = sorted(mark.span for mark in self.document.marks if mark.kind in _UNTOUCHED)
        self._mark_starts = [span.start for span in marks]
        self._mark_ends = list(accumulate((span.end for span in marks), max))

    def step(self, sites: Iterable[Site]) -> SiteChoice | None:
        """The edits to make, or None if no site will do."""
        chosen: list[_Choice] = []
        usages: Mapping[str, Usage] = self.usages
        # Two edits in one sentence could clash, so the second waits for the next pass.
        busy: set[int] = set()
        for site in _spread(sites):
            if self._has_arrived(usages[self.marker.id]):
                break
            sentences = self._sentences(site)
            edits = [edit for swap in site if (edit := self._edit(swap))]
            if busy.intersection(sentences) or len(edits) < len(site):
                continue
            before, after = self._passage(site, sentences)
            moved = self._moved(usages, before, after)
            if not self._is_progress(usages, moved):
                continue
            hedges = {v.prose[a:b] for v in (before, after) for a, b in self.marker.ranges(v)}
            if keeps_facts(before, after, hedges):
                chosen.append(_Choice(site, edits, hedges))
                usages = moved
                busy.update(sentences)
        return self._sound_part(sorted(chosen, key=lambda choice: choice.site))

    def _has_arrived(self, usage: Usage) -> bool:
        room = -self.direction * rates.gap(self.marker, *usage)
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
        old = self.document.own[start:end]
        return excerpt(old), excerpt(_swapped(old, site, start))

    def _moved(
        self, usages: Mapping[str, Usage], before: Document, after: Document
    ) -> dict[str, Usage]:
        moved = {}
        grown = after.word_count - before.word_count
        for marker in self.markers:
            if marker.id == SENTENCE_LENGTH:
                more = len(after.sentences) - len(before.sentences)
            else:
                more = len(marker.ranges(after)) - len(marker.ranges(before))
            moved[marker.id] = Usage(usages[marker.id].uses + more, usages[marker.id].words + grown)
        return moved

    def _is_progress(self, before: Mapping[str, Usage], after: Mapping[str, Usage]) -> bool:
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

    def _sound_part(self, chosen: Sequence[_Choice]) -> SiteChoice | None:
        """All the choices if they hold together in the whole draft; else those that do."""
        if not chosen:
            return None
        after = self._made(chosen)
        # Most faults show in their own paragraph, and those all go at the cost of one reading.
        faithful = self._read_as_promised(chosen, after)
        if len(chosen) - len(faithful) > _FEW:
            return self._halved(faithful)[1]
        return self._checked(chosen, after) or self._halved(chosen)[1]

    def _read_as_promised(self, chosen: Sequence[_Choice], after: Document) -> Sequence[_Choice]:
        document, found = self.document, own_blocks(after)
        promised = _swapped(document.own, _swaps(chosen))
        if promised == after.own or len(found) != len(document.blocks):
            return chosen
        kept: list[_Choice] = []
        for index, group in groupby(chosen, key=lambda each: document.block_at(each.site[0].start)):
            choices, block = list(group), document.blocks[index]
            old = document.own[block.start : block.end]
            if _swapped(old, _swaps(choices), block.start) == found[index]:
                kept += choices
        return kept

    def _halved(self, chosen: Sequence[_Choice]) -> tuple[Sequence[_Choice], SiteChoice | None]:
        """The choices that hold together, found by halving, and the step that they make."""
        step = self._tried(chosen)
        if step or len(chosen) < 2:
            return (chosen, step) if step else ((), None)
        middle = len(chosen) // 2
        left, right = self._halved(chosen[:middle]), self._halved(chosen[middle:])
        both = [*left[0], *right[0]]
        if left[1] and right[1] and len(both) < len(chosen) and (step := self._tried(both)):
            return both, step
        return left if left[1] else right

    def _tried(self, chosen: Sequence[_Choice]) -> SiteChoice | None:
        return self._checked(chosen, self._made(chosen)) if chosen else None

    def _made(self, chosen: Sequence[_Choice]) -> Document:
        edits = (edit for choice in chosen for edit in choice.edits)
        return text.reparse(self.document, text.apply_edits(self.document, edits).source)

    def _checked(self, chosen: Sequence[_Choice], after: Document) -> SiteChoice | None:
        """The step, if the draft now reads as the choices promised."""
        before = self.document
        # New markup, or a quotation mark that no longer opens, would show as a difference here.
        if after.own != _swapped(before.own, _swaps(chosen)) or _locked(after) != _locked(before):
            return None
        version = Version.of(after, self.idiolect)
        hedges = {hedge for choice in chosen for hedge in choice.hedges}
        if not self._is_progress(self.usages, version.usages):
            return None
        if self.thorough and not keeps_facts(before, after, hedges):
            return None
        return SiteChoice([edit for choice in chosen for edit in choice.edits], version, hedges)


def _harmed(marker: Marker, was: Usage, now: Usage) -> bool:
    """Whether an edit added or removed uses so as to leave a marker further out of its band."""
    if now.uses == was.uses or rates.standing(marker, *now) == "within":
        return False
    if marker.id == SENTENCE_LENGTH:
        return rates.standing(marker, *was) == "within"
    return abs(rates.gap(marker, *now)) > abs(rates.gap(marker, *was))


def _swaps(chosen: Iterable[_Choice]) -> list[Swap]:
    return [swap for choice in chosen for swap in choice.site]


def _swapped(prose: str, swaps: Iterable[Swap], offset: int = 0) -> str:
    """`offset` is where `prose` starts in the text that the swaps index."""
    parts: list[str] = []
    position = 0
    for start, end, new in swaps:
        parts += prose[position : start - offset], new
        position = end - offset
    return "".join((*parts, prose[position:]))


def _locked(document: Document) -> list[str]:
    return [document.quote(lock) for lock in document.locks]


def _spread(sites: Iterable[Site]) -> list[Site]:
    """First, middle, quarters and so on, so that a few edits do not all fall on the first page."""
    found = list(sites)
    starts = sorted({site[0].start for site in found})
    rank = {start: f"{index:032b}"[::-1] for index, start in enumerate(starts)}
    return sorted(found, key=lambda site: rank[site[0].start])
