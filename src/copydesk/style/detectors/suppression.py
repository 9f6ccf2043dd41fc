"""Suppress the matches that comments, settings or the voice allow."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from copydesk.lint.engine import Match, RuleSet
from copydesk.lint.habits import Reading, habit_models
from copydesk.lint.ignores import Ignores
from copydesk.lint.own_habits import Native, asked_for
from copydesk.lint.passage import Passage
from copydesk.lint.phrases import PhraseIndex
from copydesk.lint.rules import Rule, builtin_rules
from copydesk.style.detectors.to_rules import lenders
from copydesk.style.guides.loading import shipped_library
from copydesk.text.document import Document
from copydesk.text.tokeniser import fold

if TYPE_CHECKING:
    from copydesk.lint import Linter


class Suppression:
    """Without a linter, only the draft's own comments excuse anything."""

    def __init__(self, document: Document, known: Collection[str], linter: Linter | None) -> None:
        self._linter = linter
        self._ignores = Ignores(document, known)
        self._commented = any(mark.kind == "comment" for mark in document.marks)
        self.passage = Passage(document, hidden=sorted(self._ignores.hidden))

    def unignored(self, matches: Sequence[Match]) -> list[Match]:
        """Those that no comment covers, by their own name or that of the lint rule they borrow."""
        if not self._commented:
            return list(matches)
        span, covers, lent = self.passage.document.span, self._ignores.covers, lenders()
        return [
            match
            for match in matches
            if not any(
                covers(rule, span(match.start, match.end))
                for rule in {match.rule, lent.get(match.rule, match.rule)}
            )
        ]

    def remaining(self, matches: Sequence[Match], rules: RuleSet) -> list[Match]:
        """Those that lint's settings leave on and that are not the author's own.

        A house rule was asked for by name, so neither excuses it.
        """
        if self._linter is None:
            return list(matches)
        excused = set(self._native_among(matches, rules))
        return [
            match
            for index, match in enumerate(matches)
            if match.rule.origin or not (index in excused or self._switched_off(match))
        ]

    def measures(self, readings: Mapping[str, Reading], rules: RuleSet) -> dict[str, Reading]:
        """Whole-text measures, less those switched off and the author's own level."""
        models = habit_models()
        off = {rule.id for rule in self._off}
        if self._commented:
            off.update(rule.id for rule in builtin_rules() if self._ignores.everywhere(rule))
        kept = {name: each for name, each in readings.items() if models[name].rule not in off}
        voice = self._linter and self._linter.voice
        return _native(rules, tuple(voice.samples)).discount(kept) if voice else kept

    def _native_among(self, matches: Sequence[Match], rules: RuleSet) -> Iterator[int]:
        assert self._linter is not None
        if voice := self._linter.voice:
            native = _native(rules, tuple(voice.samples)).excuses(matches, self.passage.words)
            slips = {each.id for each in shipped_library().filter(categories="usage")}
            yield from (index for index in native if matches[index].rule.id not in slips)
        if self._linter.idiolect:
            yield from asked_for(self._linter.idiolect, matches, self.passage)

    def _switched_off(self, match: Match) -> bool:
        if lenders().get(match.rule, match.rule) in self._off:
            return True
        if (match.start, match.end) in self._waived:
            return True
        starts, reach = self._allowed
        before = bisect_left(starts, match.end)
        return bool(match.phrase and before) and reach[before - 1] > match.start

    @cached_property
    def _off(self) -> frozenset[Rule]:
        """Lint's built-in rules that are disabled, or replaced by the user's own."""
        if self._linter is None:
            return frozenset()
        on = {id for id, rule in self._linter.rules.items() if not rule.origin}
        return frozenset(rule for rule in builtin_rules() if rule.id not in on)

    @cached_property
    def _waived(self) -> set[tuple[int, int]]:
        """What those rules would flag, since a principle's own list may hold the same words."""
        matches = _rule_set(self._off).matches(self.passage) if self._off else ()
        return {(match.start, match.end) for match in matches}

    @cached_property
    def _allowed(self) -> tuple[list[int], list[int]]:
        """Where each allowed term starts, and the furthest end up to it."""
        terms = self._linter.settings.allow if self._linter else ()
        phrases = [fold(" ".join(term.split())) for term in terms if term.strip()]
        if not phrases:
            return [], []
        found = sorted(PhraseIndex(phrases).search(self.passage.folded, self.passage.blanked))
        ends = (start + len(phrase) for start, phrase in found)
        return [start for start, _ in found], list(accumulate(ends, max))


@lru_cache(maxsize=8)
def _native(rules: RuleSet, samples: tuple[Document, ...]) -> Native:
    return Native(rules, samples)


@lru_cache(maxsize=4)
def _rule_set(rules: frozenset[Rule]) -> RuleSet:
    return RuleSet(rule for rule in builtin_rules() if rule in rules)
