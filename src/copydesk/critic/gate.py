"""The author's gate: a yes or no on each flag, remembered by the flag's context."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from copydesk.critic.report import CriticReport, Decision, Dimension, Flag
from copydesk.errors import InputError
from copydesk.store import Format, Project, locked

DECISIONS = Format("critic-decision", 1)
_FILE = Path("critic", "decisions.jsonl")


def decide(
    report: CriticReport, flag_id: str, decision: Decision, project: Project | None = None
) -> CriticReport:
    """Record a decision on a flag, and return the report as it now stands.

    A later decision replaces an earlier one, so “kept” brings back a dismissed flag.
    """
    flag = next((flag for flag in report.flags if flag.id == flag_id), None)
    if flag is None:
        raise InputError(
            f"There is no flag “{flag_id}” in {report.document.name}. "
            "If the draft has changed, run the critic again."
        )
    if decision not in ("kept", "dismissed"):
        raise InputError(f"“{decision}” is not a decision. Give kept or dismissed.")
    project = project or _project(report)
    path = project.ensure_state() / _FILE
    record = {
        "draft": _draft(report, project) if flag.whole_draft else "",
        "rule": flag.rule,
        "contexts": flag.contexts,
        "decision": decision,
    }
    with locked(path.with_suffix(".lock")):
        DECISIONS.append(path, record)
    return with_decisions(report, project)


def decisions(project: Project, draft: str) -> dict[str, Decision]:
    """The latest decision on each context, for the draft with this path from the root."""
    known: dict[str, Decision] = {}
    for record in DECISIONS.records(project.state / _FILE):
        if record.get("draft") in ("", draft) and record.get("decision") in ("kept", "dismissed"):
            known |= dict.fromkeys(record.get("contexts", ()), record["decision"])
    return known


def with_decisions(report: CriticReport, project: Project | None = None) -> CriticReport:
    """The report with each flag's recorded decision. A dismissed flag fails nothing."""
    project = project or _project(report)
    known = decisions(project, _draft(report, project))

    def decided(flags: tuple[Flag, ...]) -> tuple[Flag, ...]:
        return tuple(replace(flag, decision=_decision(flag, known)) for flag in flags)

    dimensions = (_settled(replace(each, flags=decided(each.flags))) for each in report.dimensions)
    return replace(report, dimensions=tuple(dimensions), predictions=decided(report.predictions))


def _decision(flag: Flag, known: dict[str, Decision]) -> Decision | None:
    """A flag is decided only if every sentence that it rests on has been seen."""
    found = {known.get(context) for context in flag.contexts}
    if None in found:
        return None
    return "kept" if "kept" in found else "dismissed"


def _settled(dimension: Dimension) -> Dimension:
    if dimension.verdict not in ("FAIL", "DISMISSED"):
        return dimension
    stands = any(flag.fails and flag.decision != "dismissed" for flag in dimension.flags)
    return replace(dimension, verdict="FAIL" if stands else "DISMISSED")


def _project(report: CriticReport) -> Project:
    return Project.find(report.constitution.parent.parent)


def _draft(report: CriticReport, project: Project) -> str:
    document = report.document
    return project.name_of(document.path) if document.path else document.name
