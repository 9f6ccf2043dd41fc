"""Compile any set of rules, and run it on a document."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from copydesk.errors import InputError, nearest
from copydesk.lint.detectors import DETECTORS
from copydesk.lint.passage import Hit, Passage
from copydesk.lint.phrases import PhraseIndex
from copydesk.lint.rules import Rule
from copydesk.text.document import Document
from copydesk.text.spans import OPAQUE, Edit, Finding, Span
from copydesk.text.tokeniser import fold, straighten

if TYPE_CHECKING:
    from copydesk.text.patterns import UserPattern

Detector = Callable[..., Iterable[Hit]]
"""Called with a `Passage` and the rule's options as keywords."""

_LOOK_BACK = 80
# After these, a phrase is being talked about and not used.
_MENTIONS = ("the word ", "the words ", "the phrase ", "words like ", "phrases like ")
_FIELD = re.compile(r"\{(\w+)\}")
_HIDDEN = re.compile(f"{OPAQUE}+")
_LONGEST_MATCH_SHOWN = 60


class Match(NamedTuple):
    """Where a rule applies. `start` and `end` index `Document.prose`."""

    rule: Rule
    start: int
    end: int
    phrase: str = ""
    """The listed phrase that matched, if no pattern took part."""
    replacement: str | None = None
    values: dict[str, object] | None = None


_Entry = tuple[Rule, str, bool, str | None]
"""A rule, its spelling of a phrase, whether that must open a sentence, and its replacement."""


class RuleSet:
    """Rules ready to run. Build one and reuse it; it keeps nothing between documents."""

    def __init__(
        self, rules: Iterable[Rule], detectors: Mapping[str, Detector] | None = None
    ) -> None:
        self.rules = tuple(rules)
        self._by_id = {rule.id: rule for rule in self.rules}
        self._detectors = {**DETECTORS, **(detectors or {})}
        self._entries: dict[str, list[_Entry]] = {}
        self._guarded: dict[Rule, UserPattern] = {}
        for rule in self.rules:
            self._compile(rule)
        self._index = PhraseIndex(self._entries)

    def __getitem__(self, rule_id: str) -> Rule:
        return self._by_id[rule_id]

    def run(self, document: Document, *, quoted: bool = False) -> list[Finding]:
        """The findings, in source order. `quoted` checks other people's words too."""
        passage = Passage(document, quoted=quoted)
        return findings(passage, reportable(self.matches(passage), passage.words))

    def matches(self, passage: Passage) -> list[Match]:
        """Every match in order, including those too sparse or quiet to report."""
        found = _outermost(self._phrase_matches(passage))
        for rule in self.rules:
            if rule.pattern:
                found += self._pattern_matches(rule, passage)
            elif rule.detector:
                found += self._detector_matches(rule, passage)
        blocks, block_at = passage.document.blocks, passage.document.block_at
        return sorted(
            (
                m
                for m in found
                if not m.rule.scope or blocks[block_at(m.start)].kind in m.rule.scope
            ),
            key=attrgetter("start"),
        )

    def _compile(self, rule: Rule) -> None:
        if rule.detector and rule.detector not in self._detectors:
            hint = nearest(rule.detector, self._detectors)
            raise InputError(f"{_owner(rule)}: no detector is called “{rule.detector}”. {hint}")
        wordings, entries = rule.wordings(), self._entries
        if rule.origin:
            wordings = {_tidied(wording): swap for wording, swap in wordings.items()}
        # One call folds them all, since there are thousands to fold at each start.
        keys = fold("\n".join(wordings)).split("\n")
        for (wording, replacement), key in zip(wordings.items(), keys, strict=False):
            if key.startswith("^"):
                entry, key = (rule, wording[1:], True, replacement), key[1:]
            else:
                entry = rule, wording, False, replacement
            if key:
                entries.setdefault(key, []).append(entry)
        if rule.origin and (source := rule.pattern or _in_context(rule, wordings)):
            self._guarded[rule] = _guarded(rule, source)

    def _phrase_matches(self, passage: Passage) -> Iterator[Match]:
        text, folded = passage.text, passage.folded
        guarded = {
            rule: {match.start(): match.end() for match in pattern.matches(text)}
            for rule, pattern in self._guarded.items()
            if not rule.pattern
        }
        for start, phrase in self._index.search(folded, passage.blanked):
            stop = start + len(phrase)
            for rule, spelling, opens_sentence, replacement in self._entries[phrase]:
                # The tests that rule out most come first.
                if opens_sentence and not passage.starts_sentence(start):
                    continue
                if not rule.has_context:
                    end: int | None = stop
                elif rule in guarded:
                    end = guarded[rule].get(start)
                else:
                    end = _end_in_context(rule, text if rule.match_case else folded, start, stop)
                if end is None or (rule.match_case and not text.startswith(spelling, start)):
                    continue
                if rule.origin and replacement and _is_written(passage, start, stop, replacement):
                    continue
                if rule.skip_names and text[start].isupper() and passage.is_name(start, stop):
                    continue
                if not (rule.quiet or rule.origin) and folded.endswith(_MENTIONS, 0, start):
                    continue
                if end == stop:
                    yield Match(rule, start, end, phrase, replacement)
                else:
                    yield Match(rule, start, end)

    def _pattern_matches(self, rule: Rule, passage: Passage) -> Iterator[Match]:
        found: Iterable[Any]
        if rule.origin:
            found = self._guarded[rule].matches(passage.text)
        else:
            text = passage.text if rule.match_case else passage.folded
            # A pattern is slow to compile, and one that opens with a bracket is seldom needed.
            idle = rule.pattern.startswith(r"\[") and "[" not in text
            found = () if idle else _compiled(rule.pattern).finditer(text)
        for match in found:
            start, end = match.span("at" if "at" in match.re.groupindex else 0)
            if passage.text[start:end].strip(f"{OPAQUE}\n"):
                yield Match(rule, start, end)

    def _detector_matches(self, rule: Rule, passage: Passage) -> list[Match]:
        try:
            hits = list(self._detectors[rule.detector](passage, **rule.options))
        except (TypeError, ValueError, IndexError) as error:
            if not rule.origin:
                raise
            raise InputError(f"{_owner(rule)}: its options do not fit ({error}).") from None
        return [Match(rule, hit.start, hit.end, values=hit.values) for hit in hits]


def reportable(matches: Sequence[Match], words: int) -> list[Match]:
    """The matches of those rules that are not quiet, and are dense enough to be a habit."""
    shown = {
        rule
        for rule, count in Counter(match.rule for match in matches).items()
        if not rule.quiet and count >= rule.min_count and 1000 * count >= rule.min_rate * words
    }
    return [match for match in matches if match.rule in shown]


def findings(
    passage: Passage, matches: Sequence[Match], among: Sequence[Match] = ()
) -> list[Finding]:
    """A message's {count} is taken from `among`, if some of the matches were set aside."""
    counts = Counter(match.rule for match in among or matches)
    return [_finding(passage, match, counts[match.rule]) for match in matches]


def _finding(passage: Passage, match: Match, count: int) -> Finding:
    rule, start, end, _, replacement, values = match
    span = cast("Span | None", values and values.get("span")) or passage.document.span(start, end)
    if replacement is None and not rule.options.get("removable"):
        # A detector may give a fix of its own.
        own = cast("Edit | None", values and values.get("fix")) or None
        message = _message(passage, match, count)
        return Finding(rule.id, span, message, rule.level, own, rule.safe and bool(own))
    from copydesk.lint import replacements

    if replacement is None:
        removal = replacements.chat_removal(passage, start, end)
        return Finding(rule.id, span, _message(passage, match, count), rule.level, removal)
    if not rule.origin:
        replacement = replacements.fitted(passage, start, end, replacement)
    message = _message(passage, match._replace(replacement=replacement), count)
    fix, certain = replacements.suggest(passage, start, end, replacement)
    if rule.safe and _unsafe_here(rule, passage, start, end):
        # A shipped swap that is in doubt would read badly as often as not, so it is not offered.
        message += " Here that may change the sense, so reword it yourself."
        return Finding(rule.id, span, message, rule.level, fix if rule.origin else None)
    return Finding(rule.id, span, message, rule.level, fix, rule.safe and certain)


def _message(passage: Passage, match: Match, count: int) -> str:
    message = match.rule.message or match.rule.reason
    if "{" not in message:
        return message
    if count == 1 and "ne of {count}" in message and not match.rule.origin:
        message = f"“{{match}}” is harmless alone. {match.rule.reason}"
    shown = passage.document.prose[match.start : match.end]
    if len(shown) > _LONGEST_MATCH_SHOWN:
        shown = shown[:_LONGEST_MATCH_SHOWN].rpartition(" ")[0] + "…"
    fields = {"match": _HIDDEN.sub("…", shown), "count": count, **(match.values or {})}
    fields["replacement"] = match.replacement or ""
    return _FIELD.sub(lambda field: str(fields.get(field[1], field[0])), message)


def _unsafe_here(rule: Rule, passage: Passage, start: int, end: int) -> bool:
    if rule.origin:
        before = passage.text[max(0, start - _LOOK_BACK) : start]
        source = rule.unsafe_before
        return bool(source and _guarded(rule, rf"(?:{source})\Z").matches(before))
    from copydesk.lint.unsafe_swaps import may_change_sense

    if rule.unsafe_before and _precedes(rule.unsafe_before, passage.folded, start):
        return True
    return may_change_sense(passage, start, end)


def _is_written(passage: Passage, start: int, end: int, term: str) -> bool:
    """Whether this is a swap's own right form, as “macOS” is for “MacOS → macOS”."""
    written = passage.text[start:end]
    opens = term.islower() and written == term.capitalize() and passage.starts_sentence(start)
    return written == term or opens


def _outermost(matches: Iterable[Match]) -> list[Match]:
    """Drop what overlaps an earlier match of its rule, or lies in a longer phrase of its kind."""
    kept = []
    rule_reach: dict[Rule, int] = {}
    loud_reach: dict[str, int] = {}
    quiet_reach: dict[str, int] = {}
    for match in sorted(matches, key=lambda match: (match.start, -match.end, match.rule.quiet)):
        rule, start, end, phrase, _, _ = match
        if start < rule_reach.get(rule, 0):
            continue
        # Only scored phrases compete, so that no words count twice.
        if phrase and rule.habit and not rule.origin:
            own_reach = quiet_reach if rule.quiet else loud_reach
            if end <= loud_reach.get(rule.kind, 0) or end <= own_reach.get(rule.kind, 0):
                continue
            own_reach[rule.kind] = end
        rule_reach[rule] = end
        kept.append(match)
    return kept


def _end_in_context(rule: Rule, text: str, start: int, end: int) -> int | None:
    """Where the match ends, or None if what surrounds the phrase rules it out."""
    if rule.unless_after and _compiled(rule.unless_after).match(text, end):
        return None
    if rule.after:
        if not (following := _compiled(rule.after).match(text, end)):
            return None
        end = following.end()
    if rule.before and not _precedes(rule.before, text, start):
        return None
    if rule.unless_before and _precedes(rule.unless_before, text, start):
        return None
    return end


def _tidied(wording: str) -> str:
    """A user's phrase as it would stand in prose."""
    spelling = straighten(" ".join(wording.removeprefix("^").split()))
    return f"^{spelling}" if wording.startswith("^") else spelling


def _in_context(rule: Rule, wordings: Iterable[str]) -> str:
    """A user's phrases with their surroundings as one pattern, so that one time limit holds."""
    if not rule.has_context:
        return ""
    spellings = filter(None, (wording.removeprefix("^") for wording in wordings))
    phrases = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
    parts = (
        ("(?<={})", rule.before),
        ("(?<!{})", rule.unless_before),
        (r"(?<!\w)(?:{})(?!\w)", phrases),
        ("(?!{})", rule.unless_after),
        ("(?:{})", rule.after),
    )
    return "".join(form.format(source) for form, source in parts if source)


def _precedes(pattern: str, text: str, offset: int) -> bool:
    ending = _compiled(rf"(?:{pattern})\Z")
    return ending.search(text, max(0, offset - _LOOK_BACK), offset) is not None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compiled on first use: most patterns wait behind a phrase that a short text lacks."""
    return re.compile(pattern, re.M)


def _guarded(rule: Rule, source: str) -> UserPattern:
    from copydesk.text.patterns import UserPattern

    return UserPattern(straighten(source), _owner(rule), ignore_case=not rule.match_case)


def _owner(rule: Rule) -> str:
    return f"{rule.origin}: rule {rule.id}" if rule.origin else f"rule {rule.id}"
