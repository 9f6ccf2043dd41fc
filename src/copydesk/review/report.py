"""One draft's review: each check's result, and what they come to together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from copydesk import readability
from copydesk.page.status import Status
from copydesk.review import checks
from copydesk.review.notes import Note, best_first, merge
from copydesk.review.priorities import rank
from copydesk.review.protocol import Priority, Result
from copydesk.store import encode
from copydesk.text import Document, Finding, counted

if TYPE_CHECKING:
    from copydesk.critic import CriticReport
    from copydesk.lint import Report as LintReport
    from copydesk.style import Comparison, Evaluation
    from copydesk.voice import Score, Voice
    from copydesk.writer import Verification

Kind = Literal["gate", "measure", "judged", "not run"]

_KINDS: dict[Status, Kind] = {Status.MEASURED: "measure", Status.JUDGED: "judged"}
# The checks whose own reports are fields of a review.
_FIELDS = ("lint", "style", "voice", "critic", "evidence", "comparison")


class Outcome(NamedTuple):
    """One result in a line. A gate passes or fails; a measure only informs."""

    check: str
    title: str
    kind: Kind
    status: str
    summary: str


@dataclass(frozen=True)
class Review:
    document: Document
    lint: LintReport
    style: Evaluation
    author: Voice | None = None
    voice: Score | None = None
    critic: CriticReport | None = None
    evidence: Verification | None = None
    comparison: Comparison | None = None
    """An earlier revision (A) against this draft (B)."""

    @classmethod
    def of(cls, document: Document, results: Sequence[Result], author: Voice | None) -> Review:
        own: dict[str, Any] = {r.check: r.report for r in results if r.report}
        fields: dict[str, Any] = {name: own.get(name) for name in _FIELDS}
        review = cls(document, author=author, **fields)
        vars(review)["results"] = tuple(results)
        return review

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """What each check said. A review put together by hand reads them off its reports."""
        said = {
            "evidence": [checks.evidence.result(self.evidence)] if self.evidence else [],
            "critic": [checks.constitution.result(self.critic)] if self.critic else [],
            "lint": [checks.tells.result(self.lint)],
            "voice": [checks.voice.result(self.voice, self.author)],
            "style": list(checks.craft.results(self.style, self.comparison)),
            "load": [checks.load.result(readability.measure(self.document))],
            "outline": [checks.outline.offline(self.document)],
        }
        return tuple(c.sign(each) for c in checks.CHECKS for each in said.get(c.name, ()))

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(map(_outcome, self.results))

    @property
    def passed(self) -> bool:
        """Every gate passed. One that could not be checked has not passed."""
        return all(each.status == Status.PASSED for each in self.results if each.is_gate)

    @property
    def failed(self) -> bool:
        return any(each.status == Status.FAILED for each in self.results)

    @property
    def faults(self) -> Iterator[tuple[str, Sequence[Finding]]]:
        """For each gate, the findings that fail it alone."""
        return ((each.check, each.faults) for each in self.results if each.is_gate)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """Every finding of every check, in source order."""
        found = (finding for each in self.results for finding in each.findings)
        return tuple(sorted(found, key=lambda finding: finding.span))

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """The findings, merged by place."""
        return merge(self.findings)

    @cached_property
    def ranked_notes(self) -> tuple[Note, ...]:
        """The same notes, with those most worth acting on first."""
        return best_first(self.notes)

    @cached_property
    def priorities(self) -> tuple[Priority, ...]:
        return rank(self.results)

    @property
    def opening(self) -> tuple[Finding, ...]:
        """The editor's note, a sentence at a time, if a check wrote one."""
        return tuple(sentence for each in self.results for sentence in each.opening)

    @property
    def unjudged(self) -> tuple[str, ...]:
        """What nobody judged, so that no verdict claims more than was checked."""
        return _once(
            each.unjudged or ((each.title.lower(),) if each.status == Status.UNJUDGED else ())
            for each in self.results
        )

    @property
    def notices(self) -> tuple[str, ...]:
        """What limits these results."""
        return _once(each.notices for each in self.results)

    @property
    def summary(self) -> str:
        gates = [each for each in self.results if each.is_gate and each.status != Status.PASSED]
        verdict = "; ".join(f"{each.title.lower()} {each.label}" for each in gates)
        notes = counted(len(self.notes), "note") if self.notes else "no notes"
        words = counted(self.document.word_count, "word")
        unjudged = f" Unjudged: {'; '.join(self.unjudged)}." if self.unjudged else ""
        return f"{words}, {notes}: {verdict or 'every gate passed'}.{unjudged}"

    def overview(self) -> dict[str, Any]:
        """The JSON without each check's own report."""
        document = self.document
        ranks = {id(note): number for number, note in enumerate(self.ranked_notes, 1)}
        return {
            "path": document.name,
            "passed": self.passed,
            "summary": self.summary,
            "unjudged": list(self.unjudged),
            "opening": [document.describe(each) for each in self.opening],
            "checks": [each._asdict() for each in self.outcomes],
            "priorities": [each.to_json(document) for each in self.priorities],
            "findings": [
                {**each.to_json(document), "rank": ranks[id(each)]} for each in self.notes
            ],
            "notices": [*document.notices, *self.notices],
        }

    def to_json(self) -> dict[str, Any]:
        reports: dict[str, Any] = dict.fromkeys(_FIELDS)
        reports |= {each.check: each.report.to_json() for each in self.results if each.report}
        given = [encode(each.principle) for each in self.style.judged]
        language = {**reports.pop("style"), "style_principles": given}
        return {**self.overview(), **reports, "language": language}


def _outcome(result: Result) -> Outcome:
    kind = "gate" if result.is_gate else _KINDS.get(result.status, "not run")
    return Outcome(result.check, result.title, kind, result.label, result.summary)


def _once(groups: Iterable[Iterable[str]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each for group in groups for each in group))
