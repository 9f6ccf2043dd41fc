"""A baseline: the findings and failing pages that a team has accepted."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError
from copydesk.lint.report import fails_alone
from copydesk.lint.results import FileResult, finding_key
from copydesk.text import counted
from copydesk.text.spans import Level

BASELINE = store.Format("lint-baseline", 1)


@dataclass(frozen=True)
class _Known:
    findings: tuple[str, ...] = ()
    """In the page's order."""
    tell_score: float | None = None
    """Only for a page whose score failed."""


@dataclass(frozen=True)
class _Stored:
    files: dict[str, _Known] = field(default_factory=dict)


class Baseline:
    """A page is known by its path from the baseline's folder, so the two can move together."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self._files: dict[str, _Known] = {}
        if path.exists():
            self._files = store.decode(_Stored, BASELINE.load(path), path).files
        elif not create:
            raise InputError(f"{path}: no such baseline. Make it with --write-baseline {path}.")

    def _name(self, file: FileResult) -> str:
        return Path(
            os.path.relpath(Path(file.path).resolve(), self.path.resolve().parent)
        ).as_posix()

    def record(self, files: Sequence[FileResult]) -> None:
        """Accept these pages as they are. Other pages keep their entries while they exist."""
        known = {n: each for n, each in self._files.items() if (self.path.parent / n).exists()}
        for file in files:
            if file.status in ("passed", "failed"):
                score = file.record["tell_score"]
                failing = score if score >= file.record["threshold"] else None
                known[self._name(file)] = _Known(tuple(map(finding_key, file.findings)), failing)
        self._files = {name: known[name] for name in sorted(known) if known[name] != _Known()}
        BASELINE.save(self.path, store.encode(_Stored(self._files)))

    def apply(self, file: FileResult, fail_on: Level) -> FileResult:
        """The result with only what is new, and the gate decided again."""
        known = self._files.get(self._name(file))
        if not known or file.status not in ("passed", "failed"):
            return file
        record, new = file.record, _new(known.findings, file.findings)
        dense = record["tell_score"] >= record["threshold"]
        # Cutting clean text raises a score too, so a rise counts only with a new finding.
        worse = known.tell_score is None or (bool(new) and record["tell_score"] > known.tell_score)
        faults = any(fails_alone(each["rule"], each["level"], fail_on) for each in new)
        passed = not faults and not (dense and worse)
        accepted = {"findings": len(file.findings) - len(new), "tell_score": dense and not worse}
        summary = f"{counted(len(new), 'new finding')}, {accepted['findings']} in the baseline"
        if dense:
            how = "has risen since the baseline" if worse else "is accepted there"
            summary += f"; the tell score, {record['tell_score']:.1f}, {how}"
        changes = {"passed": passed, "status": "passed" if passed else "failed", "summary": summary}
        return replace(file, record={**record, **changes, "findings": new, "accepted": accepted})


def _new(known: Sequence[str], findings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those beyond the known count of their kind. Order only decides which of them are the new."""
    keys = list(map(finding_key, findings))
    extra = Counter(keys) - Counter(known)
    if not extra:
        return []
    runs = SequenceMatcher(None, known, keys).get_matching_blocks()
    in_place = {at for _, start, size in runs for at in range(start, start + size)}
    new = set()
    for at in sorted(range(len(keys)), key=lambda at: (at in in_place, -at)):
        if extra[keys[at]] > 0:
            extra[keys[at]] -= 1
            new.add(at)
    return [findings[at] for at in sorted(new)]
