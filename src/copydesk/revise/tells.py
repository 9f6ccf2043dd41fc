"""The lint gates: a rewrite passes lint, and brings no tell that the draft lacked."""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from copydesk import facts
from copydesk.lint import Linter, Report
from copydesk.revise.rulings import Reason, excerpt
from copydesk.text import Document, Finding, Span, fold, words

# These families measure a whole passage, so where their findings point is incidental.
_MEASURED = ("rhythm", "punctuation", "formatting")
_EVEN_PARAGRAPHS = "rhythm.uniform-paragraphs"
_NOISE = 0.5  # points of the tell score that cutting innocent words can add


class Linted:
    """One text under lint. Locks outrank style, so nothing in a lock counts against it."""

    def __init__(self, document: Document, linter: Linter, exhaustive: Linter) -> None:
        self.document, self._linter, self._exhaustive = document, linter, exhaustive

    @cached_property
    def report(self) -> Report:
        return self._check(self._linter)

    @cached_property
    def matches(self) -> tuple[Finding, ...]:
        """Every match, including those too sparse to be reported."""
        return self._check(self._exhaustive).findings

    def reason(self, finding: Finding, lead: str = "") -> Reason:
        quote = excerpt(self.document.quote(finding.span))
        return Reason(f"{lead}{quote} ({finding.rule}). {finding.message}", finding.span)

    def subject(self, finding: Finding) -> set[str]:
        """What the sentences around a finding are about."""
        document = self.document
        start, end = document.prose_range(finding.span)
        first = max(0, bisect_right(document.sentences, start, key=lambda s: s.start) - 1)
        last = bisect_right(document.sentences, end - 1, key=lambda s: s.start)
        around = " ".join(sentence.text for sentence in document.sentences[first:last])
        return {word.sense for word in facts.content_words(around)}

    def _check(self, linter: Linter) -> Report:
        document = self.document
        if not document.locks:
            return linter.check(document)
        report = linter.check(document, lines=_open_lines(document))
        return replace(
            report,
            findings=tuple(f for f in report.findings if not document.is_locked(f.span)),
            faults=tuple(f for f in report.faults if not document.is_locked(f.span)),
        )


def lint_failures(rewrite: Linted) -> Iterator[Reason]:
    report = rewrite.report
    if report.passed:
        return
    dense = report.tell_score >= report.threshold
    if dense:
        habits = ", ".join(habit.title.lower() for habit in report.habits[:3] if habit.points > 0)
        yield Reason(f"It is too dense in tells: {report.summary}. Mostly from: {habits}.")
    for finding in report.findings:
        if finding in report.faults or (dense and report.rules[finding.rule].habit):
            yield rewrite.reason(finding)


def lint_regressions(draft: Linted, rewrite: Linted) -> Iterator[Reason]:
    """For a draft that fails lint already: the rewrite may fail too, but by no more."""
    before, after = draft.report, rewrite.report
    if before.passed:
        yield from lint_failures(rewrite)
        return
    if after.tell_score >= max(after.threshold, before.tell_score + _NOISE):
        yield Reason(f"The tell score rose from {before.tell_score:.1f} to {after.tell_score:.1f}.")
    known = Counter(finding.rule for finding in before.faults)
    for finding in after.faults:
        known[finding.rule] -= 1
        if known[finding.rule] < 0:
            yield rewrite.reason(finding)


def added_phrases(draft: Linted, rewrite: Linted) -> Iterator[Reason]:
    """A stock phrase counts from its first use; a word that is only a habit, once lint shows it."""

    def key(text: Linted, finding: Finding) -> tuple[str, ...]:
        return tuple(map(facts.stem, words(fold(text.document.quote(finding.span)))))

    known = Counter(key(draft, finding) for finding in draft.matches)
    shown = {(finding.rule, finding.span) for finding in rewrite.report.findings}
    for finding in rewrite.matches:
        rule = rewrite.report.rules[finding.rule]
        stock = finding.level != "suggestion" and not rule.quiet
        if rule.kind in ("phrase", "residue") and (stock or (rule.id, finding.span) in shown):
            known[wording := key(rewrite, finding)] -= 1
            if known[wording] < 0:
                yield rewrite.reason(finding, "It adds ")


def added_patterns(draft: Linted, rewrite: Linted) -> Iterator[Reason]:
    """A structural finding is old if the draft has one of its rule on the same subject."""
    known: dict[str, list[set[str]]] = defaultdict(list)
    rules = rewrite.report.rules
    for finding in draft.matches:
        if rules[finding.rule].structural:
            known[finding.rule].append(draft.subject(finding))
    # Paragraphs that are the draft's own, each cut of its filler, come out even by chance.
    divided_alike = len(draft.document.paragraphs) == len(rewrite.document.paragraphs)
    # A staged contrast counts from its first use, though lint shows it only where it is dense.
    sparse = [f for f in rewrite.matches if f.level != "suggestion"]
    for finding in {(f.rule, f.span): f for f in (*rewrite.report.findings, *sparse)}.values():
        rule, earlier = rules[finding.rule], known[finding.rule]
        if not rule.structural or (divided_alike and rule.id == _EVEN_PARAGRAPHS):
            continue
        subject = rewrite.subject(finding)
        anywhere = rule.family in _MEASURED or not subject
        twin = next((n for n, old in enumerate(earlier) if anywhere or old & subject), None)
        if twin is None:
            yield rewrite.reason(finding, "It adds ")
        else:
            del earlier[twin]


def _open_lines(document: Document) -> set[int]:
    """The lines that hold something outside every lock."""
    lines = set(range(1, len(document.line_starts) + 1))
    bounds = [*document.line_starts, len(document.source)]
    for lock in document.locks:
        first, last = document.position(lock.start)[0], document.position(lock.end)[0]
        lines -= set(range(first, last + 1))
        if document.quote(Span(bounds[first - 1], lock.start)).strip():
            lines.add(first)
        if document.quote(Span(lock.end, bounds[last])).strip():
            lines.add(last)
    return lines
