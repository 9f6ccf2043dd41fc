"""What the design audit reports."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from copydesk import text
from copydesk.store import encode

Area = Literal["gotchas", "tone", "disclosure", "scripts", "front-matter", "references"]
Priority = Literal["high", "medium", "low"]
Evidence = Literal["confirmed", "not confirmed", "suspected"]

PRIORITIES: tuple[Priority, ...] = ("high", "medium", "low")
_LEVELS: dict[Priority, Literal["error", "warning", "suggestion"]] = {
    "high": "error",
    "medium": "warning",
    "low": "suggestion",
}
AREAS: dict[Area, str] = {
    "gotchas": "Gotchas",
    "tone": "Tone",
    "disclosure": "Progressive disclosure",
    "scripts": "Scripts",
    "front-matter": "Front matter",
    "references": "References",
}


@dataclass(frozen=True)
class AuditFinding:
    area: Area
    rule: str
    priority: Priority
    file: str
    line: int
    quote: str
    problem: str
    fix: str
    category: str | None = None
    """For a gotcha: shell, paths, state, concurrency, secrets or external APIs."""
    status: Evidence | None = None
    """For a gotcha: suspected, until a probe has tried it."""
    start: int = 0
    end: int = 0
    """The quote's place in `file`."""

    @property
    def finding(self) -> text.Finding:
        """As every other check reports it. The span is in `file`."""
        span, message = text.Span(self.start, self.end), f"{self.problem} {self.fix}"
        return text.Finding(f"skill.{self.rule}", span, message, _LEVELS[self.priority])

    @property
    def minor(self) -> bool:
        """Of a kind that maintainers seldom act on, so it is listed only on request."""
        hazard = self.area == "gotchas" and self.category != "secrets"
        stray_key = self.rule == "front-matter.unknown-key" and self.priority == "low"
        return self.priority != "high" and (hazard or stray_key or self.area == "tone")

    @property
    def where(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Audit:
    skill: str
    findings: tuple[AuditFinding, ...]
    """The most urgent first."""

    @property
    def passed(self) -> bool:
        """Only a finding of high priority fails the audit; the others are advice."""
        return not any(finding.priority == "high" for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        findings = [encode(finding) | {"minor": finding.minor} for finding in self.findings]
        return {"skill": self.skill, "passed": self.passed, "findings": findings}


def finding_at(
    document: text.Document,
    span: text.Span,
    area: Area,
    rule: str,
    priority: Priority,
    problem: str,
    fix: str,
) -> AuditFinding:
    """A finding that quotes the first line of `span`."""
    quote = document.quote(span).strip().partition("\n")[0][:200]
    line = document.position(span.start)[0]
    return AuditFinding(area, rule, priority, document.name, line, quote, problem, fix)
