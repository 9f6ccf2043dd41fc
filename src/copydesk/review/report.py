"""One draft's review: each check's own report, and what they come to together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from copydesk.review.notes import Check, Note, Remark, merge
from copydesk.review.priorities import Priority, rank
from copydesk.store import encode
from copydesk.text import Document, Finding

if TYPE_CHECKING:
    from copydesk.critic import CriticReport
    from copydesk.lint import Report as LintReport
    from copydesk.style import Comparison, Evaluation
    from copydesk.voice import Score, Voice
    from copydesk.writer import Verification

_COMPUTED = ("disproportion", "marker-profile")


class Outcome(NamedTuple):
    """One check's result in a line. A gate passes or fails; a measure only informs."""

    check: Check
    title: str
    kind: Literal["gate", "measure", "judged", "not run"]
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

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(self._outcomes())

    @property
    def passed(self) -> bool:
        """Every gate passed. One that could not be checked has not passed."""
        return all(each.status == "passed" for each in self.outcomes if each.kind == "gate")

    @property
    def failed(self) -> bool:
        return any(each.status == "failed" for each in self.outcomes)

    @property
    def faults(self) -> Iterator[tuple[Check, Sequence[Finding]]]:
        """The findings that fail a gate alone, in the desk's order: facts, voice, style."""
        if self.evidence:
            yield "evidence", [each.finding for each in self.evidence.defects]
        if self.critic:
            yield "critic", [each for each in self.critic.findings if each.level == "error"]
        yield "lint", self.lint.faults

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Every finding of every check, merged by place."""
        remarks = [Remark("lint", finding) for finding in self.lint.findings]
        if self.evidence:
            remarks += (Remark("evidence", finding) for finding in self.evidence.findings)
        if critic := self.critic:
            remarks += (
                Remark("critic", flag.finding, flag.dimension not in _COMPUTED)
                for flag in critic.flags
                if flag.decision != "dismissed"
            )
        remarks += (Remark("style", e.finding, e.basis == "judged") for e in self.style.violations)
        return merge(remarks)

    @cached_property
    def priorities(self) -> tuple[Priority, ...]:
        return rank(self)

    @property
    def notices(self) -> tuple[str, ...]:
        """What limits these results."""
        reports = (self.lint, self.critic, self.evidence, self.style)
        notices = (notice for report in reports if report for notice in report.notices)
        return tuple(dict.fromkeys((*(self.voice.notes if self.voice else ()), *notices)))

    @property
    def summary(self) -> str:
        gates = [each for each in self.outcomes if each.kind == "gate" and each.status != "passed"]
        verdict = "; ".join(f"{each.title.lower()} {each.status}" for each in gates)
        count = len(self.notes)
        notes = f"{count or 'no'} note{'' if count == 1 else 's'}"
        return f"{self.document.word_count:,} words, {notes}: {verdict or 'every gate passed'}."

    def to_json(self) -> dict[str, Any]:
        document = self.document
        return {
            "path": document.name,
            "passed": self.passed,
            "summary": self.summary,
            "checks": [each._asdict() for each in self.outcomes],
            "priorities": [each.to_json(document) for each in self.priorities],
            "findings": [note.to_json(document) for note in self.notes],
            "lint": self.lint.to_json(),
            "voice": self.voice and self.voice.to_json(),
            "critic": self.critic and self.critic.to_json(),
            "evidence": self.evidence and self.evidence.to_json(),
            "language": {
                **self.style.to_json(),
                "style_principles": [encode(each.principle) for each in self.style.judged],
            },
            "comparison": self.comparison and self.comparison.to_json(),
            "notices": [*document.notices, *self.notices],
        }

    def _outcomes(self) -> Iterator[Outcome]:
        if checked := self.evidence:
            counts = f"defects: {len(checked.defects)}; doubts to read: {len(checked.open_doubts)}"
            yield Outcome("evidence", "Evidence", "gate", _status(checked.passed), counts)
        yield Outcome("lint", "Tells", "gate", self.lint.status, self.lint.summary)
        if score := self.voice:
            status = "too short" if score.too_short and not score.stuffing else score.verdict
            reading = f"likeness {score.likeness:.2f}. {score.standing}"
            summary = score.summary if score.too_short or score.stuffing else reading
            yield Outcome("voice", "Voice", "measure", status, summary)
        else:
            why = "teach one, then name it with --voice"
            yield Outcome("voice", "Voice", "not run", "not checked", why)
        if critic := self.critic:
            yield Outcome("critic", "Constitution", "gate", _status(critic.passed), critic.summary)
        yield from self._style_outcomes()

    def _style_outcomes(self) -> Iterator[Outcome]:
        """A computed score and a judged one are never blended."""
        style = self.style
        if style.computed_score is None:
            yield Outcome(
                "style", "Craft", "not run", "not checked", "the detectors need English prose"
            )
        else:
            basis = (
                f"computed from {len(style.computed)} principles; {len(style.unjudged)} unjudged"
            )
            yield Outcome("style", "Craft", "measure", f"{style.computed_score:.1f} of 10", basis)
        if style.judge:
            status = "unjudged" if style.judged_score is None else f"{style.judged_score:.1f} of 10"
            yield Outcome(
                "style",
                "Judged craft",
                "judged",
                status,
                f"by {style.judge.model}, on {style.coverage['judged']} principles",
            )


def _status(passed: bool) -> str:
    return "passed" if passed else "failed"
