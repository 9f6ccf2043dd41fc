"""An open draft, and what the checks say of it as it now stands."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from os.path import commonprefix
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.uris import to_fs_path

from copydesk import text
from copydesk.errors import CopydeskError
from copydesk.lint import Linter, Report
from copydesk.lsp.positions import Positions
from copydesk.review.checks import CHECKS
from copydesk.review.notes import is_about_paragraph
from copydesk.review.protocol import Request, Result, listed_findings
from copydesk.review.run import run_checks
from copydesk.workspace import Workspace

_LANGUAGES = {
    **dict.fromkeys(("markdown", "pandoc", "quarto", "rmd"), "markdown"),
    **dict.fromkeys(("mdx", "markdown.mdx"), "mdx"),
    **dict.fromkeys(("plaintext", "text", "gitcommit", "git-commit", "mail"), "text"),
    **dict.fromkeys(("restructuredtext", "rst"), "rst"),
    **dict.fromkeys(("html", "xhtml"), "html"),
    **dict.fromkeys(("latex", "tex", "plaintex"), "latex"),
    "asciidoc": "asciidoc",
}
_NAME = "draft"
_AT_LINE = re.compile(rf"(?:{_NAME}:|line )(\d+): (.*)|(?:{_NAME}: )?(.*)", re.S)
_Severity = types.DiagnosticSeverity
_SEVERITIES = {
    "error": _Severity.Error,
    "warning": _Severity.Warning,
    "suggestion": _Severity.Information,
}


@dataclass(frozen=True)
class Checked:
    workspace: Workspace
    document: text.Document
    byte_order_mark: bool
    quick: tuple[Result, ...]
    slow: tuple[Result, ...] = ()
    """Until the slower checks have run, what they said of the parts that have not changed."""
    problems: tuple[str, ...] = ()
    """Why any of the slower checks could not run."""

    @property
    def linter(self) -> Linter:
        return self.workspace.linter

    @property
    def report(self) -> Report:
        return next(each.report for each in self.quick if isinstance(each.report, Report))

    @property
    def results(self) -> tuple[Result, ...]:
        return (*self.quick, *self.slow)

    @cached_property
    def findings(self) -> list[text.Finding]:
        return listed_findings(self.results)

    @cached_property
    def positions(self) -> Positions:
        return Positions(self.document, byte_order_mark=self.byte_order_mark)

    def with_slow_checks(self, workspace: Workspace) -> Checked:
        """It changes nothing, so it may run in a thread. One check's error stops no other."""
        results, problems = [*self.quick], []
        for check in (each for each in CHECKS if not each.quick):
            try:
                request = Request(so_far=tuple(results))
                results += run_checks([check], self.document, workspace, request)
            except (CopydeskError, OSError) as error:
                problems.append(f"{check.title.lower()}. {error}")
        return replace(self, slow=tuple(results[len(self.quick) :]), problems=tuple(problems))

    def findings_in(self, span: text.Span) -> list[text.Finding]:
        """A cursor at either end of a finding is on it."""
        return [f for f in self.findings if f.span.start <= span.end and span.start <= f.span.end]

    def diagnostic(self, finding: text.Finding) -> types.Diagnostic:
        # Editors do not underline a hint from end to end.
        gentle = is_about_paragraph(self.document, finding)
        return types.Diagnostic(
            range=self.positions.range(finding.span),
            message=finding.message,
            severity=_Severity.Hint if gentle else _SEVERITIES[finding.level],
            code=finding.rule,
            source="copydesk",
        )

    def diagnostics(self) -> list[types.Diagnostic]:
        report = self.report
        missed = [NotChecked(each) for each in self.problems]
        if report.not_checked:
            missed.append(NotChecked(f"{report.not_checked}.", _Severity.Information))
        notices = (*self.document.notices, *report.notices)
        return [
            *map(self.diagnostic, self.findings),
            *(_remark("notice", notice, _Severity.Warning) for notice in notices),
            *(shown for each in missed for shown in each.diagnostics()),
        ]


class NotChecked(NamedTuple):
    """It is shown as a diagnostic, since a file with none would look clean."""

    reason: str
    severity: types.DiagnosticSeverity = _Severity.Error

    def diagnostics(self) -> list[types.Diagnostic]:
        return [_remark("not-checked", self.reason, self.severity, lead="Not checked: ")]


class Buffer:
    def __init__(self, item: types.TextDocumentItem, root: Path) -> None:
        """A buffer that is not a file takes the settings of `root`."""
        saved = to_fs_path(item.uri) if item.uri.startswith("file:") else None
        suffix = Path(saved or "").suffix.lower()
        self.uri, self.version, self._source = item.uri, item.version, item.text
        self._path = Path(saved) if saved else None
        self.near = self._path or root
        self._format = text.SUFFIXES.get(suffix) or _LANGUAGES.get(item.language_id)
        if not self._format and not suffix:
            self._format = "text"
        self._last: tuple[Linter | str, Checked | NotChecked] | None = None
        self._complete: Checked | None = None

    def replace(self, source: str, version: int) -> None:
        self._source, self.version, self._last = source, version, None

    def check(self, workspace: Workspace) -> Checked | NotChecked:
        """Run the quick checks, unless neither the text nor the linter has changed."""
        linter = linter_of(workspace)
        if not self._last or self._last[0] != linter:
            self._last = linter, self._check(workspace, linter)
        return self._last[1]

    def complete(self, checked: Checked) -> bool:
        """Take the slower checks' results. False if the text has been checked again since."""
        current = self._last[1] if self._last else None
        if not isinstance(current, Checked) or current.document is not checked.document:
            return False
        self._last, self._complete = (checked.linter, checked), checked
        return True

    def _check(self, workspace: Workspace, linter: Linter | str) -> Checked | NotChecked:
        if not self._format or self._format == "docx":
            formats = "Markdown, MDX, plain text, reStructuredText, AsciiDoc, HTML and LaTeX"
            return NotChecked(f"in an editor, copydesk reads {formats}.", _Severity.Information)
        if isinstance(linter, str):
            return NotChecked(linter)
        try:
            data = self._source.encode("utf-8", "replace")
            document = text.from_bytes(data, self._format, name=_NAME, path=self._path)
            quick = run_checks((c for c in CHECKS if c.quick), document, workspace, Request())
        except CopydeskError as error:
            return NotChecked(str(error))
        checked = Checked(workspace, document, self._source.startswith("\ufeff"), quick)
        if before := self._complete:
            slow = tuple(_carried_over(before, document.source))
            return replace(checked, slow=slow, problems=before.problems)
        return checked


def linter_of(workspace: Workspace) -> Linter | str:
    """The linter, or why there is none. It is the same object until something changes."""
    try:
        return workspace.linter
    except (CopydeskError, OSError) as error:
        return str(error)


def _carried_over(before: Checked, source: str) -> Iterator[Result]:
    """The slower checks' findings outside the edited stretch, moved, so that they do not blink.

    They lose their fixes, which were checked against the old text.
    """
    old = before.document.source
    start = _shared_start(old, source)
    end = len(old) - _shared_start(old[start:][::-1], source[start:][::-1])
    grown = len(source) - len(old)

    def moved(finding: text.Finding) -> text.Finding:
        by = grown if finding.span.start > end else 0
        span = text.Span(finding.span.start + by, finding.span.end + by)
        return finding._replace(span=span, fix=None)

    for result in before.slow:
        kept = (f for f in result.findings if f.span.end < start or f.span.start > end)
        yield replace(result, findings=tuple(map(moved, kept)))


def _shared_start(first: str, second: str) -> int:
    return len(commonprefix((first, second)))  # noqa: RUF071 (these are texts, not paths)


def _remark(
    code: str, message: str, severity: types.DiagnosticSeverity, lead: str = ""
) -> types.Diagnostic:
    """A message on the line of the draft that it names, or else on the first."""
    found = _AT_LINE.fullmatch(message)
    assert found is not None
    line = int(found[1] or 1) - 1
    return types.Diagnostic(
        range=types.Range(types.Position(line, 0), types.Position(line + 1, 0)),
        message=lead + (found[2] or found[3]),
        severity=severity,
        code=code,
        source="copydesk",
    )
