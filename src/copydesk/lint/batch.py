"""Lint files and folders: on every core, and never the same content twice."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from copydesk import store, text
from copydesk.errors import CopydeskError, InputError
from copydesk.lint.linter import Linter, idiolect_path
from copydesk.lint.results import FileResult, Results
from copydesk.lint.settings import LintSettings, Overrides

if TYPE_CHECKING:
    from copydesk.lint.cache import ResultCache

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


class _Task(NamedTuple):
    path: Path
    named: bool
    earlier: bytes | None = None
    """With `changed`, the content to compare with."""
    data: bytes | None = None
    """The content of standard input."""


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
    checker = _Checker(job)
    tasks, unreadable = checker.gather(paths, stdin)
    found = len(tasks)
    if job.changed:
        tasks = _changed(tasks, job.changed)
    # Faults in settings, rules or the voice are raised here, before any file is changed.
    rules = {}
    for linter in dict.fromkeys(checker.linter(task.path.parent) for task in tasks):
        rules.update(linter.rules)
    results = []
    for result in _results(checker, tasks):
        results.append(result)
        if progress:
            progress(len(results), len(tasks))
    return Results((*results, *unreadable), rules, unchanged=found - len(tasks))


class _Checker:
    """Holds one linter for each set of settings that a job meets."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self._project = job.project or store.Project.find()
        self._by_folder: dict[Path, Linter] = {}
        self._by_files: dict[tuple[Path | None, ...], Linter] = {}

    def linter(self, folder: Path) -> Linter:
        if folder not in self._by_folder:
            settings = self._project.settings(folder)
            files = (*(layer.path for layer in settings.layers), idiolect_path(folder))
            if files not in self._by_files:
                self._by_files[files] = Linter.load(
                    folder,
                    project=self._project,
                    voice_name=self.job.voice_name,
                    settings=self.job.overrides.over(settings.section("lint", LintSettings)),
                )
            self._by_folder[folder] = self._by_files[files]
        return self._by_folder[folder]

    def gather(self, paths: Sequence[Path], stdin: bytes) -> tuple[list[_Task], list[FileResult]]:
        """Each file once, in the order given; and the folders that could not be read."""
        tasks: dict[str, _Task] = {}
        unreadable = []
        for path in paths:
            if path == STDIN:
                tasks["-"] = _Task(path, named=True, data=stdin)
            elif not os.path.isdir(path):  # noqa: PTH112 (never raises)
                tasks[os.path.realpath(path)] = _Task(path, named=True)
            else:
                found = self._walk(path)
                unreadable += [FileResult.unreadable(str(p), why) for p, why in found.unreadable]
                for file in found.files:
                    tasks.setdefault(os.path.realpath(file), _Task(file, named=False))
        return list(tasks.values()), unreadable

    def _walk(self, folder: Path) -> text.Found:
        settings = self._project.settings(folder)
        exclude = self.job.overrides.over(settings.section("lint", LintSettings)).exclude
        homes = [layer.path.parent for layer in settings.layers if not layer.trusted]
        root = homes[-1] if homes else Path.cwd()
        inside = folder.resolve().is_relative_to(root.resolve())
        found = text.find_files(folder, exclude=exclude, exclude_root=root if inside else folder)
        if not found.files and not found.unreadable:
            why = (
                f"{folder}: no file here can be checked. Lint reads .md, .mdx, .txt, .rst, .html, "
                ".tex and .docx files that are not hidden, ignored by git or excluded."
            )
            found.unreadable.append((folder, why))
        return found

    def __call__(self, task: _Task) -> FileResult:
        try:
            return FileResult(self._record(task), task.named)
        except CopydeskError as error:
            name = "<stdin>" if task.data is not None else str(task.path)
            return FileResult.unreadable(name, str(error))

    def _record(self, task: _Task) -> dict[str, Any]:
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
        from copydesk.lint.fixing import diff, fix

        in_place = job.action == "fix" and task.data is None
        report, fixes = fix(document, linter, in_place=in_place, lines=lines)
        if job.action == "diff":
            record = linter.check(document, lines=lines(document)).to_json()
            return {**record, "diff": diff(document, report.document), "fixable": fixes}
        notices = [*document.notices, *report.notices]
        record = {**report.to_json(), "fixed": fixes, "notices": notices}
        return record if in_place else {**record, "text": report.document.source}


def _changed(tasks: Sequence[_Task], ref: str) -> list[_Task]:
    from copydesk.lint.changes import Revision

    if any(task.data is not None for task in tasks):
        raise InputError("Standard input has no history in git. Name a file, or drop --changed.")
    revision = Revision(ref)
    dated = (task._replace(earlier=revision.earlier(task.path)) for task in tasks)
    return [task for task in dated if task.named or task.earlier is not None]


def _size(task: _Task) -> int:
    """0 for what is not an ordinary file, such as a pipe, which can be read only once."""
    with suppress(OSError):
        if task.data is None and task.path.is_file():
            return task.path.stat().st_size
    return 0


def _results(checker: _Checker, tasks: Sequence[_Task]) -> Iterator[FileResult]:
    job = checker.job
    if not job.use_cache or job.action != "check" or sum(map(_size, tasks)) < _WORTH_CACHING:
        yield from _computed(checker, tasks)
        return
    from copydesk.lint.cache import ResultCache

    cache = ResultCache()
    try:
        yield from _through_cache(checker, tasks, cache)
    finally:
        cache.close()


def _through_cache(
    checker: _Checker, tasks: Sequence[_Task], cache: ResultCache
) -> Iterator[FileResult]:
    from copydesk.lint.cache import digest, fingerprint

    linters = {checker.linter(task.path.parent) for task in tasks}
    prints = {linter: fingerprint(linter) for linter in linters}

    def key_of(task: _Task) -> str:
        with suppress(InputError):
            if _size(task):
                how = f"{task.path} {checker.job.input_format} {checker.job.changed}"
                earlier = b"same" if task.earlier is None else b"was " + task.earlier
                linter = checker.linter(task.path.parent)
                return digest(prints[linter], how, earlier, text.read_bytes(task.path))
        return ""

    keys = [key_of(task) for task in tasks]
    records = [cache.get(task.path, key) for task, key in zip(tasks, keys, strict=True)]
    fresh = _computed(checker, [t for t, record in zip(tasks, records, strict=True) if not record])
    for task, key, record in zip(tasks, keys, records, strict=True):
        if record:
            yield FileResult(record, task.named, cached=True)
            continue
        result = next(fresh)
        # A file that was saved meanwhile may not be the one that was checked.
        if key and result.status != "error" and key == key_of(task):
            cache.put(task.path, key, result.record)
        yield result


def _computed(checker: _Checker, tasks: Sequence[_Task]) -> Iterator[FileResult]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    worthwhile = 1 + sum(_size(task) + 1_000 for task in tasks) // _WORTH_A_WORKER
    workers = min(checker.job.workers or min(cores or 1, worthwhile), len(tasks))
    if workers < 2:
        yield from map(checker, tasks)
        return
    from concurrent.futures import ProcessPoolExecutor
    from concurrent.futures.process import BrokenProcessPool

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(checker.job,))
    try:
        yield from pool.map(_work, tasks, chunksize=max(1, min(16, len(tasks) // (8 * workers))))
    except BrokenProcessPool:
        raise CopydeskError(
            "A worker process was killed, perhaps for lack of memory. Try --jobs 1."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


_worker: list[_Checker] = []


def _start_worker(job: Job) -> None:
    import signal
    import threading
    from multiprocessing import parent_process

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C is the parent's to handle; and if the parent is killed, its workers must not linger.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
    _worker.append(_Checker(job))


def _work(task: _Task) -> FileResult:
    return _worker[-1](task)
