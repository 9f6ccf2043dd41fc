"""Check a document under a project's settings, an author's voice and their idiolect."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk import store
from copydesk.lint.engine import Match, RuleSet, findings, reportable
from copydesk.lint.habits import THRESHOLD, Habit, Reading, counted, habit_models, measured, weigh
from copydesk.lint.passage import Passage
from copydesk.lint.phrases import PhraseIndex
from copydesk.lint.report import Report, fails_alone
from copydesk.lint.rules import Rule, builtin_rules, named, with_level
from copydesk.lint.settings import LintSettings
from copydesk.text.document import Document
from copydesk.text.spans import Span
from copydesk.text.tokeniser import fold

if TYPE_CHECKING:
    from copydesk.lint.ignores import Ignores
    from copydesk.lint.own_habits import Native
    from copydesk.lint.rule_files import UserRules
    from copydesk.voice import Voice
    from copydesk.voice.idiolect import Idiolect

# Reference pages use labels and clipped lists on purpose, so those are shown only from this score.
_LAYOUT_FROM = 0.6 * THRESHOLD
_TOO_SHORT_TO_FAIL = 150  # words
_TELLING_POINTS = 0.5


def check(
    document: Document,
    *,
    settings: LintSettings | None = None,
    voice: Voice | None = None,
    idiolect: Idiolect | None = None,
    lines: Collection[int] | None = None,
) -> Report:
    """Lint one document. No settings file is read: a `Workspace` does that."""
    return Linter(settings, voice=voice, idiolect=idiolect).check(document, lines=lines)


class Linter:
    """Everything that lint needs, loaded once, to check any number of documents."""

    def __init__(
        self,
        settings: LintSettings | None = None,
        *,
        voice: Voice | None = None,
        idiolect: Idiolect | None = None,
    ) -> None:
        self.settings = settings = settings or LintSettings()
        self.voice, self.idiolect = voice, idiolect
        own = _user_rules(settings)
        self.notices = tuple(own.notices(settings.disable)) if own else ()
        """What was left out of the user's rules."""
        self.known_rules = _known_rules(settings, own)
        """The built-in rules and the user's, including those that are switched off."""
        disabled = [name for name in settings.disable if not (own and name in own.skipped)]
        off = _all_named(self.known_rules, disabled)
        off -= _all_named(self.known_rules, settings.enable)
        self.rules = {rule.id: rule for rule in self.known_rules if rule not in off}
        """The rules that run, by id."""
        self.habits = habit_models(settings.calibration)
        """The terms of the tell score, with their weights."""
        self._engine = _compiled(tuple(self.rules.values()))
        self._names = {n.lower() for rule in self.known_rules for n in (rule.id, rule.family)}
        self._native = _native(self._engine, tuple(voice.samples)) if voice else None
        allowed = [fold(" ".join(phrase.split())) for phrase in settings.allow if phrase.strip()]
        self._allowed = PhraseIndex(allowed) if allowed else None

    @classmethod
    def load(
        cls,
        near: Path | None = None,
        *,
        project: store.Project | None = None,
        voice_name: str | None = None,
        settings: LintSettings | None = None,
    ) -> Linter:
        """The linter for the file or folder `near`, with the settings and idiolect found there."""
        from copydesk.workspace import Workspace

        found = Workspace(near, project=project, voice_name=voice_name)
        return (
            cls(settings, voice=found.voice, idiolect=found.idiolect) if settings else found.linter
        )

    def check(self, document: Document, *, lines: Collection[int] | None = None) -> Report:
        """`lines` limits the findings to those lines, and the score to their sentences."""
        settings = self.settings
        if not document.is_english:
            reason = "not English, so the English rules were not applied"
            return Report(document, threshold=settings.threshold, not_checked=reason)
        ignores = self._ignores(document)
        hidden = [] if lines is None else list(_elsewhere(document, lines))
        hidden += ignores.hidden if ignores else ()
        passage = Passage(document, quoted=settings.check_quotes, hidden=sorted(hidden))
        matches = self._matches(passage, ignores, lines)
        excused = self._excused(matches, passage)
        kept = (
            [m for index, m in enumerate(matches) if index not in excused] if excused else matches
        )
        habits = weigh(self._readings(kept, passage, ignores), self.habits, document)
        shown = kept
        if not settings.show_all:
            dense = _worth_showing(matches, passage.words, habits, settings.threshold)
            shown = [match for match in kept if match.rule in dense]
        found = tuple(findings(passage, shown, among=matches))
        return Report(
            document,
            findings=found,
            habits=habits,
            rules=self.rules,
            words=passage.words,
            threshold=settings.threshold,
            faults=tuple(
                finding
                for finding in found
                if fails_alone(finding.rule, finding.level, settings.fail_on)
            ),
            excused=dict(Counter(matches[index].rule.id for index in sorted(excused))),
            notices=tuple(ignores.notices if ignores else ()),
        )

    def readings(self, document: Document) -> dict[str, Reading]:
        """The habits of a whole text before they are weighed, which is what a refit needs."""
        passage = Passage(document, quoted=self.settings.check_quotes)
        return self._readings(self._matches(passage, None, None), passage, None)

    def explain(self, name: str) -> tuple[Rule, ...]:
        """The rule with this id, the rules of this family, or those that feed this habit."""
        if habit := habit_models().get(name):
            return tuple(r for r in self.known_rules if r.habit == name or r.id == habit.rule)
        return named(self.known_rules, name)

    def _ignores(self, document: Document) -> Ignores | None:
        if not any(mark.kind == "comment" for mark in document.marks):
            return None
        from copydesk.lint.ignores import Ignores

        return Ignores(document, {*self._names, "load"})  # Reading load obeys the same comments.

    def _matches(
        self, passage: Passage, ignores: Ignores | None, lines: Collection[int] | None
    ) -> list[Match]:
        document = passage.document
        matches = self._engine.matches(passage)
        if self._allowed:
            found = self._allowed.search(passage.folded, passage.blanked)
            terms = sorted((start, start + len(phrase)) for start, phrase in found)
            matches = [m for m in matches if not (m.phrase and _overlaps(m, terms))]
        if ignores:
            matches = [
                m for m in matches if not ignores.covers(m.rule, document.span(m.start, m.end))
            ]
        if lines is not None:
            matches = [
                m for m in matches if _on_lines(document, document.span(m.start, m.end), lines)
            ]
        return matches

    def _excused(self, matches: Sequence[Match], passage: Passage) -> set[int]:
        excused = set(self._native.excuses(matches, passage.words) if self._native else ())
        if self.idiolect:
            from copydesk.lint.own_habits import asked_for

            excused.update(asked_for(self.idiolect, matches, passage))
        return excused

    def _readings(
        self, matches: Sequence[Match], passage: Passage, ignores: Ignores | None
    ) -> dict[str, Reading]:
        readings = {
            name: reading
            for name, reading in measured(passage).items()
            if (rule := self.rules.get(habit_models()[name].rule))
            and not (ignores and ignores.everywhere(rule))
        }
        return counted(matches, passage) | (
            self._native.discount(readings) if self._native else readings
        )


def _user_rules(settings: LintSettings) -> UserRules | None:
    if not settings.rules:
        return None
    from copydesk.lint.rule_files import user_rules

    return user_rules(settings.rules)


def _known_rules(settings: LintSettings, own: UserRules | None) -> tuple[Rule, ...]:
    """A user's rule takes the place of an earlier one with its id."""
    rules = {rule.id: rule for rule in builtin_rules()}
    if settings.grammar:
        from copydesk.lint.grammar import grammar_rules

        accepted = (*map(re.escape, settings.allow), *(own.accepted if own else ()))
        rules |= {rule.id: rule for rule in grammar_rules(accepted)}
    if own:
        rules |= {rule.id: rule for rule in own.rules}
    # Families first, so that the level of one rule beats that of its family.
    for name, level in sorted(settings.levels.items(), key=lambda item: "." in item[0]):
        rules |= {rule.id: with_level(rule, level) for rule in named(rules.values(), name)}
    return tuple(rules.values())


def _worth_showing(
    matches: Sequence[Match], words: int, habits: Sequence[Habit], threshold: float
) -> set[Rule]:
    """The rules whose matches are dense enough to matter, alone or as part of a failing score."""
    dense = {match.rule for match in reportable(matches, words)}
    score = sum(habit.points for habit in habits)
    if score >= threshold:
        telling = {habit.id for habit in habits if habit.points >= _TELLING_POINTS}
        repeated = {match.rule for match in reportable(matches, 0)}
        return dense | {rule for rule in repeated if rule.habit in telling and not rule.origin}
    # In a page that passes, bold labels and numbered headings are its author's design.
    layout = score >= _LAYOUT_FROM and words < _TOO_SHORT_TO_FAIL
    return {rule for rule in dense if layout or not _is_layout_advice(rule)}


def _is_layout_advice(rule: Rule) -> bool:
    """False once the user has raised the rule's level, which is asking to see it."""
    is_layout = rule.family == "formatting" or rule.id == "punctuation.slashes"
    return is_layout and rule.level == "suggestion" and not rule.origin


def _all_named(rules: Sequence[Rule], names: Sequence[str]) -> set[Rule]:
    return {rule for name in names for rule in named(rules, name)}


@lru_cache(maxsize=8)
def _compiled(rules: tuple[Rule, ...]) -> RuleSet:
    return RuleSet(rules)


@lru_cache(maxsize=4)
def _native(rules: RuleSet, samples: tuple[Document, ...]) -> Native:
    from copydesk.lint.own_habits import Native

    return Native(rules, samples)


def _overlaps(match: Match, ranges: Sequence[tuple[int, int]]) -> bool:
    before = bisect_right(ranges, match.end - 1, key=itemgetter(0))
    return any(end > match.start for _, end in ranges[max(0, before - 3) : before])


def _on_lines(document: Document, span: Span, lines: Collection[int]) -> bool:
    first, last = document.position(span.start)[0], document.position(span.end - 1)[0]
    return any(line in lines for line in range(first, last + 1))


def _elsewhere(document: Document, lines: Collection[int]) -> Iterator[tuple[int, int]]:
    for sentence in document.sentences:
        if not _on_lines(document, document.span_of(sentence), lines):
            yield sentence.start, sentence.end
