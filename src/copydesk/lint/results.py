"""What lint says about a set of files."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from copydesk.lint.rules import Rule


def finding_key(finding: Mapping[str, Any]) -> str:
    """What a finding is known by when lines move or wrap: its rule and its first words."""
    return " ".join((finding["rule"], *finding.get("quote", "").casefold().split()[:12]))


class Task(NamedTuple):
    """One file to lint."""

    path: Path
    named: bool
    earlier: bytes | None = None
    """With `changed`, the content to compare with."""
    data: bytes | None = None
    """The content of standard input."""
    size: int = 0
    """0 for what is not an ordinary file, such as a pipe, which can be read only once."""


@dataclass(frozen=True)
class FileResult:
    """A report as plain data, which can come from another process or from the cache."""

    record: dict[str, Any]
    """As `Report.to_json` gives it; with `fixed` or `diff` if asked for, or else `error`."""
    named: bool = True
    """False for a file that was found in a folder."""
    cached: bool = False

    @classmethod
    def unreadable(cls, name: str, message: str) -> FileResult:
        record = {"path": name, "passed": False, "status": "error", "error": message}
        return cls({**record, "findings": [], "habits": [], "notices": []})

    @property
    def path(self) -> str:
        return str(self.record["path"])

    @property
    def status(self) -> str:
        """“passed”, “failed”, “not checked” or “error”."""
        return str(self.record["status"])

    @property
    def findings(self) -> list[dict[str, Any]]:
        return list(self.record["findings"])


@dataclass(frozen=True)
class Results:
    """Every file's result, in the order given."""

    files: tuple[FileResult, ...]
    rules: Mapping[str, Rule] = field(default_factory=dict, repr=False)
    """The rules that ran, by id."""
    unchanged: int = 0
    """Files in folders that were passed over because git shows no change."""
    notices: tuple[str, ...] = ()
    """What the user should know about the folders."""

    @property
    def counts(self) -> Counter[str]:
        """How many files have each status."""
        return Counter(file.status for file in self.files)

    @property
    def complete(self) -> bool:
        """Whether all that was asked for was checked. A folder may hold some translations."""
        missed = [file for file in self.files if file.status in ("error", "not checked")]
        if any(file.named or file.status == "error" for file in missed):
            return False
        return not missed or len(missed) < len(self.files) + self.unchanged

    @property
    def passed(self) -> bool:
        return self.complete and not self.counts["failed"]

    def to_json(self) -> dict[str, Any]:
        found = {"passed": self.passed, "files": [file.record for file in self.files]}
        return {**found, "notices": list(self.notices)} if self.notices else found
