"""The record of every evaluation, and of what calibration has shown about each judge."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import CopydeskError
from copydesk.store import Project
from copydesk.style.guides.principles import in_order
from copydesk.style.results import WEIGHTS, Evaluation, Judge, rounded
from copydesk.text import Document

_CORPUS = store.Format("style-evaluation", 1)
_CALIBRATIONS = store.Format("style-calibration", 1)


@dataclass(frozen=True, kw_only=True)
class CorpusLine:
    """One line of the corpus. It holds scores and ids, and none of the draft's text."""

    time: str
    draft: str
    """The path from the project's root, or the name of a text that is not a file."""
    digest: str
    words: int
    document_type: str
    language: str
    judge: str | None
    computed: float | None
    judged: float | None
    coverage: dict[str, int]
    scores: dict[str, float]
    """The judge's score for each principle, by key."""
    weights: dict[str, int]
    fired: tuple[str, ...]
    inert: tuple[str, ...]
    skipped: tuple[str, ...]
    answered: tuple[str, ...] = ()
    """The principles on which the judge gave a verdict."""


@dataclass(frozen=True, kw_only=True)
class _Calibrated:
    judge: str
    passed: tuple[str, ...]
    failed: tuple[str, ...]


def folder(project: Project) -> Path:
    return project.state / "style"


def digest(document: Document) -> str:
    """The same for the same text, wherever it lies and whatever its line ends."""
    source = document.source.replace(document.newline, "\n")
    return hashlib.sha256(f"{document.format}\n{source}".encode()).hexdigest()


def draft_name(path: Path, project: Project) -> str:
    return project.name_of(path).encode("utf-8", "replace").decode()


def record(evaluation: Evaluation, project: Project | None = None) -> None:
    """Append an evaluation to the project's corpus."""
    project = project or Project.find()
    document, outcomes = evaluation.document, evaluation.outcomes
    scored = [(each.principle, each.score) for each in evaluation.judged if each.score is not None]

    def having(outcome: str) -> tuple[str, ...]:
        return tuple(key for key, found in outcomes.items() if found == outcome)

    entry = CorpusLine(
        time=_now(),
        draft=draft_name(document.path, project) if document.path else document.name,
        digest=digest(document),
        words=document.word_count,
        document_type=evaluation.orientation.document_type,
        language=evaluation.orientation.language,
        judge=evaluation.judge.model if evaluation.judge else None,
        computed=rounded(evaluation.computed_score),
        judged=rounded(evaluation.judged_score),
        coverage=evaluation.coverage,
        scores={principle.key: round(score, 2) for principle, score in scored},
        weights={principle.key: WEIGHTS[principle.severity] for principle, _ in scored},
        fired=having("fired"),
        inert=having("inert"),
        skipped=having("skipped"),
        answered=tuple(a.principle.key for a in evaluation.judged if a.verdict != "unjudged"),
    )
    _append(_CORPUS, "corpus.jsonl", store.encode(entry), project)


def recorded(evaluation: Evaluation, project: Project) -> Evaluation:
    """Record it if that can be done. A read-only folder should not cost the writer the result."""
    try:
        record(evaluation, project)
    except (CopydeskError, OSError) as error:
        notice = f"This evaluation was not added to the corpus. {error}"
        return replace(evaluation, notices=(*evaluation.notices, notice))
    return evaluation


def entries(project: Project) -> Iterator[CorpusLine]:
    path = folder(project) / "corpus.jsonl"
    return (
        store.decode(CorpusLine, each, path, ignore_unknown=True) for each in _CORPUS.records(path)
    )


def record_calibration(report: Mapping[str, Any], judge: Judge, project: Project) -> None:
    summary = store.encode(_Calibrated(judge=judge.model, passed=judge.passed, failed=judge.failed))
    line = {"time": _now(), **summary, "categories": report["categories"]}
    _append(_CALIBRATIONS, "calibrations.jsonl", line, project)


def standing(model: str, project: Project) -> Judge:
    """What the latest calibration of each category says of a judge."""
    path = folder(project) / "calibrations.jsonl"
    passed: dict[str, bool] = {}
    for line in _CALIBRATIONS.records(path):
        run = store.decode(_Calibrated, line, path, ignore_unknown=True)
        if run.judge == model:
            passed |= dict.fromkeys(run.passed, True) | dict.fromkeys(run.failed, False)
    tried = in_order(passed)
    return Judge(
        model, tuple(c for c in tried if passed[c]), tuple(c for c in tried if not passed[c])
    )


def _append(format: store.Format, name: str, line: Mapping[str, Any], project: Project) -> None:
    project.ensure_state()
    with store.locked(folder(project) / ".lock"):
        format.append(folder(project) / name, line)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")
