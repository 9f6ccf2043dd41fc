"""An open draft, and what lint says of it as it now stands."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.uris import to_fs_path

from copydesk import text
from copydesk.errors import CopydeskError
from copydesk.lint import Linter, Report
from copydesk.lsp.positions import Positions

_LANGUAGES = {
    **dict.fromkeys(("markdown", "pandoc", "quarto", "rmd"), "markdown"),
    **dict.fromkeys(("mdx", "markdown.mdx"), "mdx"),
    **dict.fromkeys(("plaintext", "text", "gitcommit", "git-commit", "mail"), "text"),
    **dict.fromkeys(("restructuredtext", "rst"), "rst"),
    **dict.fromkeys(("html", "xhtml"), "html"),
    **dict.fromkeys(("latex", "tex", "plaintex"), "latex"),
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
    linter: Linter
    report: Report
    byte_order_mark: bool

    @cached_property
    def positions(self) -> Positions:
        return Positions(self.report.document, byte_order_mark=self.byte_order_mark)

    def findings_in(self, span: text.Span) -> list[text.Finding]:
        """A cursor at either end of a finding is on it."""
        findings = self.report.findings
        return [f for f in findings if f.span.start <= span.end and span.start <= f.span.end]

    def diagnostic(self, finding: text.Finding) -> types.Diagnostic:
        return types.Diagnostic(
            range=self.positions.range(finding.span),
            message=finding.message,
            severity=_SEVERITIES[finding.level],
            code=finding.rule,
            source="copydesk",
        )

    def diagnostics(self) -> list[types.Diagnostic]:
        report = self.report
        if report.not_checked:
            return NotChecked(f"{report.not_checked}.", _Severity.Information).diagnostics()
        notices = (*report.document.notices, *report.notices)
        return [
            *map(self.diagnostic, report.findings),
            *(_remark("notice", notice, _Severity.Warning) for notice in notices),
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
        self.folder = Path(saved).parent if saved else root
        self._format = text.SUFFIXES.get(suffix) or _LANGUAGES.get(item.language_id)
        if not self._format and not suffix:
            self._format = "text"
        self._last: tuple[Linter | str, Checked | NotChecked] | None = None

    def replace(self, source: str, version: int) -> None:
        self._source, self.version, self._last = source, version, None

    def check(self, linter: Linter | str) -> Checked | NotChecked:
        """In place of a linter comes the reason that it could not be loaded."""
        if not self._last or self._last[0] != linter:
            self._last = linter, self._check(linter)
        return self._last[1]

    def _check(self, linter: Linter | str) -> Checked | NotChecked:
        if not self._format or self._format == "docx":
            formats = "Markdown, MDX, plain text, reStructuredText, HTML and LaTeX"
            return NotChecked(f"in an editor, copydesk reads {formats}.", _Severity.Information)
        if isinstance(linter, str):
            return NotChecked(linter)
        try:
            data = self._source.encode("utf-8", "replace")
            report = linter.check(text.from_bytes(data, self._format, name=_NAME))
        except CopydeskError as error:
            return NotChecked(str(error))
        return Checked(linter, report, self._source.startswith("\ufeff"))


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
