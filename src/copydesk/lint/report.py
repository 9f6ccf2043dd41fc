"""What lint says about one document."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from copydesk.lint.habits import THRESHOLD, Habit
from copydesk.lint.rules import Rule
from copydesk.text.document import Document
from copydesk.text.spans import Edit, Finding

Status = Literal["passed", "failed", "not checked"]
_LEVELS = ("error", "warning", "suggestion")


def fails_alone(rule: str, level: str, fail_on: str) -> bool:
    """Whether one finding fails the gate. Spelling and grammar are too often wrong for that."""
    return _LEVELS.index(level) <= _LEVELS.index(fail_on) and not rule.startswith("grammar.")


@dataclass(frozen=True)
class Report:
    """The findings, the score and the gate."""

    document: Document
    findings: tuple[Finding, ...] = ()
    """In source order."""
    habits: tuple[Habit, ...] = ()
    """The terms of `tell_score`, largest first."""
    rules: Mapping[str, Rule] = field(default_factory=dict, repr=False)
    """The rule behind each finding, by id."""
    words: int = 0
    """How many words were checked."""
    threshold: float = THRESHOLD
    faults: tuple[Finding, ...] = ()
    """The findings that fail the gate alone."""
    excused: Mapping[str, int] = field(default_factory=dict)
    """How many matches of each rule were left alone as the author's own habit."""
    not_checked: str = ""
    """Why the rules could not be applied, if they could not."""
    notices: tuple[str, ...] = ()

    @property
    def tell_score(self) -> float:
        """Higher is denser in tells. It is the sum of the habits' points, and nothing else."""
        return round(sum((habit.points for habit in self.habits), 0.0), 2)

    @property
    def status(self) -> Status:
        if self.not_checked:
            return "not checked"
        return "failed" if self.faults or self.tell_score >= self.threshold else "passed"

    @property
    def passed(self) -> bool:
        """The gate. A text that was not checked has not passed."""
        return self.status == "passed"

    @property
    def summary(self) -> str:
        """The reason for the status, in one line."""
        if self.not_checked:
            return self.not_checked
        # Rounding must not carry a score across the gate.
        rounded = round(self.tell_score, 1)
        crosses = (rounded >= self.threshold) != (self.tell_score >= self.threshold)
        shown = f"{self.tell_score:.2f}" if crosses else f"{rounded:.1f}"
        score = f"tell score {shown} (the gate fails at {self.threshold:g})"
        if count := len(self.faults):
            fail = "finding fails" if count == 1 else "findings fail"
            return f"{score}; {count} {fail} it whatever the score"
        return score

    @property
    def safe_fixes(self) -> tuple[Edit, ...]:
        return tuple(finding.fix for finding in self.findings if finding.fix and finding.safe)

    def to_json(self) -> dict[str, Any]:
        return {
            "path": self.document.name,
            "passed": self.passed,
            "status": self.status,
            "summary": self.summary,
            "tell_score": None if self.not_checked else self.tell_score,
            "threshold": self.threshold,
            "words": self.words,
            "findings": [self.document.describe(finding) for finding in self.findings],
            "habits": [habit.to_json() for habit in self.habits],
            "excused": dict(self.excused),
            "notices": [*self.document.notices, *self.notices],
        }
