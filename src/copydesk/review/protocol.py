"""What a check is given, and what it gives back. `review.checks.CHECKS` lists the checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from copydesk.page.status import Status
from copydesk.text import Document, Finding, Span

if TYPE_CHECKING:
    from pathlib import Path

    from copydesk.models import Client
    from copydesk.page.blocks import Content
    from copydesk.readability.settings import Audience
    from copydesk.sources.index import Progress
    from copydesk.style.settings import Effort
    from copydesk.workspace import Workspace
    from copydesk.writer import Evidence

_PLACES = 6


@dataclass(frozen=True)
class Request:
    """What the user asked of one review, beyond the settings. The editor asks for nothing."""

    client: Client | None = None
    """The model, if one was named."""
    judge: bool = False
    """Whether the model should also weigh what bears on a gate."""
    evidence: Evidence | None = None
    earlier: Document | None = None
    """A revision to compare with."""
    so_far: tuple[Result, ...] = ()
    """The results of the checks that have already run on this draft."""
    sources: Path | None = None
    """A folder to check the claims against, in place of the one that the settings name."""
    confined: bool = False
    """Whether nothing outside the project may be read, as in a server."""
    progress: Progress | None = None
    """Told of each source that has to be indexed."""
    audience: Audience | None = None
    """In place of the one in the settings."""
    effort: Effort | None = None
    """How many calls the judge of style may make."""


@dataclass(frozen=True)
class Priority:
    """One piece of advice: a problem, what to do about it, and where to look."""

    check: str
    problem: str
    advice: str
    places: tuple[Span, ...] = ()
    """The first few."""
    fails: bool = False
    """Whether it fails a gate by itself."""

    def to_json(self, document: Document) -> dict[str, Any]:
        return {**vars(self), "places": [document.place(span) for span in self.places]}


def places(findings: Iterable[Finding]) -> tuple[Span, ...]:
    """As many places as one piece of advice points at."""
    return tuple(finding.span for finding in findings)[:_PLACES]


class Report(Protocol):
    def to_json(self) -> dict[str, Any]: ...


@dataclass(frozen=True)
class Result:
    """What one check says of one draft."""

    status: Status
    summary: str
    """The reason for the status, in one line."""
    findings: tuple[Finding, ...] = ()
    _: KW_ONLY
    value: str = ""
    """A word or figure to show in place of the status: “alike”, “7.1 of 10”."""
    required: bool = False
    """A gate without which the draft cannot pass, even where the gate could not run."""
    advice: tuple[Priority, ...] = ()
    """The most useful first. What fails a gate alone is ranked without being listed here."""
    faults: tuple[Finding, ...] = ()
    """Those of the findings that fail the gate alone."""
    unjudged: tuple[str, ...] = ()
    """What nobody judged, each as a phrase: “75 principles of style”."""
    opening: tuple[Finding, ...] = ()
    """Sentences for the editor's note that opens the review, each with its place."""
    notices: tuple[str, ...] = ()
    """What limits this result."""
    reasons: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Why each rule exists, by its id, for the editor's hover and for SARIF."""
    report: Report | None = None
    """The check's own report. The review's JSON holds it under the check's name."""
    section: Callable[[], Content] | None = field(default=None, repr=False)
    """Builds the check's part of the HTML page, if that is asked for."""
    title: str = ""
    """By default, the check's."""
    check: str = ""
    """The check's name. A review fills this in."""

    @property
    def is_gate(self) -> bool:
        return self.required or self.status.is_gate

    @property
    def ran(self) -> bool:
        return self.status not in (Status.UNJUDGED, Status.NOT_APPLICABLE)

    @property
    def label(self) -> str:
        """What a report shows beside the title."""
        skipped = self.status == Status.NOT_APPLICABLE
        return self.value or ("not checked" if skipped else self.status.value)


class Check(NamedTuple):
    name: str
    """What its findings are filtered by: one lower-case word."""
    title: str
    run: Callable[[Document, Workspace, Request], Iterable[Result]]
    """Yields one result; two, to keep a judged one apart; or none, if it was not asked for.

    A check that cannot apply to the draft yields `Status.NOT_APPLICABLE`, with the reason.
    """
    quick: bool = False
    """Offline, and fast enough to run in an editor at every keystroke."""

    def sign(self, result: Result) -> Result:
        """The result with this check's name on it and on each finding."""
        findings = tuple(each._replace(check=self.name) for each in result.findings)
        title, name = result.title or self.title, result.check or self.name
        return replace(result, findings=findings, title=title, check=name)


def listed_findings(results: Iterable[Result]) -> list[Finding]:
    """The findings for a reader who sees nothing else, as in an editor or a pull request.

    What two checks both say is listed once. A gate that fails with no error to show for it gets
    one at the start of the draft. Lint's does not: its formats and the hover explain its score.
    """
    found: dict[tuple[Span, str], Finding] = {}
    for result in results:
        findings = result.findings
        shown = result.check == "lint" or any(each.level == "error" for each in findings)
        if result.status == Status.FAILED and not shown:
            rule, message = f"gate.{result.check}", f"{result.title} failed: {result.summary}"
            findings = (Finding(rule, Span(0, 0), message, "error", check=result.check), *findings)
        for each in findings:
            found.setdefault((each.span, each.message), each)
    return list(found.values())


def reason_for(finding: Finding, results: Iterable[Result]) -> str:
    """Why the finding's rule exists, or else which check it belongs to."""
    own = next(each for each in results if each.check == finding.check)
    return own.reasons.get(finding.rule, f"Found by the check “{own.title}”.")
