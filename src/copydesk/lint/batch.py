"""Lint files and folders: on every core, and never the same content twice."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from copydesk import store, text
from copydesk.errors import CopydeskError, InputError
from copydesk.lint.linter import Linter
from copydesk.lint.results import FileResult, Results, Task
from copydesk.lint.settings import Overrides
from copydesk.text.folders import unread_prose_notice
from copydesk.text.readers.includes import without_checked
from copydesk.workspace import Workspace

if TYPE_CHECKING:
    from copydesk.lint.baseline import Baseline

# Less text than this is checked sooner than the cache can be opened, or workers started.
_WORTH_CACHING = 40_000
_WORTH_A_WORKER = 250_000
STDIN = Path("-")


@dataclass(frozen=True)
class Job:
    """How to lint. What it leaves unsaid comes from the settings that hold for each file."""

    action: Literal["check", "fix", "diff"] = "check"
    voice_name: str | None = None
    overrides: Overrides = field(default_factory=Overrides)
    input_format: str | None = None
    changed: str | None = None
    """A git revision. Only lines that differ from it are checked."""
    use_cache: bool = True
    workers: int | None = None
    """By default, one for each core."""
    project: store.Project | None = None
    baseline: Path | None = None
    """A file of accepted findings and failing pages, which are then left out."""
    write_baseline: bool = False
    """First put all that is found into `baseline`."""


def check_paths(
    paths: Sequence[Path],
    job: Job | None = None,
    *,
    stdin: bytes = b"",
    progress: Callable[[int, int], None] | None = None,
) -> Results:
    """Lint files, folders and `-`, which is `stdin`. A bad file is a result, not an exception.

    `progress` is told how many files are done, and of how many.
    """
    job = job or Job()
    checker = Checker(job)
    tasks, unreadable = checker.gather(paths, stdin)
    found = len(tasks)
    if job.changed:
        tasks = _changed(tasks, job.changed)
    # Faults in settings, rules or the voice are raised here, before any file is changed.
    rules = {}
    for linter in dict.fromkeys(checker.linter(task.path.parent) for task in tasks):
        rules.update(linter.rules)
        checker.notices += (each for each in linter.notices if each not in checker.notices)
    baseline = _baseline(job)
    results = []
    for result in _results(checker, tasks):
        if notices := result.record["notices"]:
            left = without_checked(notices, Path(result.path), checker.real_paths)
            result = replace(result, record={**result.record, "notices": left})
        results.append(result)
        if progress:
            progress(len(results), len(tasks))
    if baseline:
        if job.write_baseline:
            baseline.record(results)
        gates = (checker.linter(task.path.parent).settings.fail_on for task in tasks)
        results = list(map(baseline.apply, results, gates))
    return Results((*results, *unreadable), rules, found - len(tasks), tuple(checker.notices))


def _baseline(job: Job) -> Baseline | None:
    if not job.baseline:
        return None
    from copydesk.lint.baseline import Baseline

    return Baseline(job.baseline, create=job.write_baseline)


class Checker:
    """Holds one linter for each set of settings that a job meets."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._flags = Workspace(
            project=job.project, voice_name=job.voice_name, overrides=job.overrides
        )
        self._linters: dict[Path, Linter] = {}
        self.real_paths: set[str] = set()
        """Of the files that `gather` found."""
        self.notices: list[str] = []

    def linter(self, folder: Path) -> Linter:
        if folder not in self._linters:
            self._linters[folder] = self._flags.at(folder).linter
        return self._linters[folder]

    def gather(self, paths: Sequence[Path], stdin: bytes) -> tuple[list[Task], list[FileResult]]:
        """Each file once, in the order given; and the folders that could not be read."""
        tasks: dict[str, Task] = {}
        unreadable = []
        for path in paths:
            if path == STDIN:
                tasks["-"] = Task(path, named=True, data=stdin)
            elif not os.path.isdir(path):  # noqa: PTH112 (never raises)
                tasks[os.path.realpath(path)] = Task(path, named=True, size=_size(path))
            else:
                found = self._walk(path)
                unreadable += [FileResult.unreadable(str(p), why) for p, why in found.unreadable]
                for file in found.files:
                    tasks.setdefault(
                        os.path.realpath(file), Task(file, named=False, size=_size(file))
                    )
        self.real_paths = set(tasks)
        return list(tasks.values()), unreadable

    def _walk(self, folder: Path) -> text.Found:
        found = self._flags.at(folder).find_drafts()
        if skipped := unread_prose_notice(folder, found):
            self.notices.append(skipped)
        if not found.files and not found.unreadable:
            why = (
                f"{folder}: no file here can be checked. Lint reads .md, .mdx, .txt, .rst, .html, "
                ".tex, .adoc, .ipynb and .docx files that are not hidden, ignored by git or "
                "excluded."
            )
            found.unreadable.append((folder, why))
        return found

    def __call__(self, task: Task) -> FileResult:
        # A document's own name is made for printing. Other programs need the real one.
        name = "<stdin>" if task.data is not None else str(task.path)
        try:
            return FileResult({**self._record(task), "path": name}, task.named)
        except CopydeskError as error:
            return FileResult.unreadable(name, str(error))

    def _record(self, task: Task) -> dict[str, Any]:
        job, linter = self.job, self.linter(task.path.parent)
        if task.data is None:
            document = text.read(task.path, job.input_format)
        else:
            document = text.from_bytes(task.data, job.input_format or "markdown", name="<stdin>")

        def lines(revision: text.Document) -> set[int] | None:
            if not job.changed:
                return None
            from copydesk.lint.changes import changed_lines

            return set() if task.earlier is None else changed_lines(task.earlier, revision)

        if job.action == "check":
            return linter.check(document, lines=lines(document)).to_json()
        from copydesk.lint.safe_fixes import diff, fix

        in_place = job.action == "fix" and task.data is None
        report, fixes = fix(document, linter, in_place=in_place, lines=lines)
        if job.action == "diff":
            record = linter.check(document, lines=lines(document)).to_json()
            return {**record, "diff": diff(document, report.document), "fixable": fixes}
        notices = [*document.notices, *report.notices]
        record = {**report.to_json(), "fixed": fixes, "notices": notices}
        return record if in_place else {**record, "text": report.document.source}


def _changed(tasks: Sequence[Task], ref: str) -> list[Task]:
    from copydesk.lint.changes import Revision

    if any(task.data is not None for task in tasks):
        raise InputError("Standard input has no history in git. Name a file, or drop --changed.")
    revision = Revision(ref)
    dated = (task._replace(earlier=revision.earlier(task.path)) for task in tasks)
    return [task for task in dated if task.named or task.earlier is not None]


def _size(path: Path) -> int:
    with suppress(OSError):
        if path.is_file():
            return path.stat().st_size
    return 0


def _results(checker: Checker, tasks: Sequence[Task]) -> Iterator[FileResult]:
    job = checker.job
    if (
        not job.use_cache
        or job.action != "check"
        or sum(task.size for task in tasks) < _WORTH_CACHING
    ):
        yield from _computed(checker, tasks)
        return
    from copydesk.lint.cache import through_cache

    how = f"{job.input_format} {job.changed}"
    yield from through_cache(tasks, checker.linter, how, partial(_computed, checker))


def _computed(checker: Checker, tasks: Sequence[Task]) -> Iterator[FileResult]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    worthwhile = 1 + sum(task.size + 1_000 for task in tasks) // _WORTH_A_WORKER
    workers = min(checker.job.workers or min(cores or 1, worthwhile), len(tasks))
    if workers < 2:
        yield from map(checker, tasks)
        return
    from copydesk.lint.workers import in_parallel

    yield from in_parallel(partial(Checker, checker.job), tasks, workers)
