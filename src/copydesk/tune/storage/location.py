"""Where a skill's workspace is. The user confirms the place, and the project remembers it."""

from __future__ import annotations

import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from copydesk.errors import InputError
from copydesk.store import Format, NewerFormat, Project, decode, encode, locked
from copydesk.tune.original.skill import read_skill
from copydesk.tune.run.questions import Answer, Choice, Question
from copydesk.tune.storage.state import Depth
from copydesk.tune.storage.workspace import Workspace, real_path, relocated

INDEX = Format("tune-index", 2, {1: dict})  # Version 1 held whole paths, which still serve.


@dataclass(frozen=True)
class Target:
    """One skill's tuning: what every other function of this package takes."""

    project: Project
    skill: Path
    """The original's main file."""
    workspace: Path | None
    """None until the user has confirmed a place."""
    depth: Depth | None = None
    """What was asked for before there was a workspace to keep it in."""


@dataclass(frozen=True)
class _Entry:
    skill: Path
    workspace: Path | None
    depth: Depth | None


def locate(
    skill: str | Path | None = None,
    workspace: str | Path | None = None,
    project: Project | None = None,
) -> Target:
    """The run for a skill, for a workspace, or else the project's latest. Nothing is written."""
    project = project or Project.find()
    root = real_path(workspace) if workspace is not None else None
    if skill is None and root is not None:
        return Target(project, Path(Workspace(root).load().main), root)
    known = {target.skill: target for target in targets(project)}
    if skill is None:
        if not known:
            raise InputError(
                "No skill is being tuned in this project. Start with: copydesk tune SKILL, "
                "or name a run's folder with --workspace."
            )
        return next(iter(known.values()))
    if root is None and Workspace(Path(skill)).is_ours:
        return locate(None, skill, project)
    main = read_skill(skill).main
    target = known.get(main, Target(project, main, None))
    return replace(target, workspace=root or target.workspace or _left_beside(target))


def targets(project: Project) -> list[Target]:
    """Every run that was started from this project, the latest first."""

    def found(path: Path) -> Path:
        root = project.root.resolve()
        return relocated(path, [root]) if path.is_absolute() else root / path

    try:
        runs = decode(list[_Entry], INDEX.load(_index(project))["runs"], _index(project))
        return [
            Target(project, found(run.skill), run.workspace and found(run.workspace), run.depth)
            for run in runs
        ]
    except NewerFormat:
        raise
    except (InputError, KeyError):
        return []  # It only saves typing --workspace.


def remember(target: Target) -> None:
    project = target.project

    def name(path: Path) -> Path:
        """From the project's root, so that the project can be renamed."""
        root = project.root.resolve()
        return path.relative_to(root) if path.is_relative_to(root) else path

    if targets(project)[:1] != [target]:
        with locked(project.ensure_state() / "tune.lock"):
            runs = [target, *(other for other in targets(project) if other.skill != target.skill)]
            entries = [
                _Entry(name(r.skill), r.workspace and name(r.workspace), r.depth) for r in runs
            ]
            INDEX.save(_index(project), {"runs": encode(entries)})


def question(target: Target) -> Question:
    return Question(
        "workspace",
        "choice",
        "Where should the workspace go? All work is done there, on a copy of the skill.",
        (
            Choice("beside", f"Beside the skill: {beside(target)}"),
            Choice("temporary", "In a temporary folder, which the system may clear"),
            Choice("custom", "In another folder", "path"),
        ),
    )


def settle(target: Target, answer: Answer) -> Target:
    skill = read_skill(target.skill)
    if answer.choice == "temporary":
        root = Path(tempfile.mkdtemp(prefix="copydesk-tune-"))
    else:
        root = beside(target) if answer.choice == "beside" else Path(answer.path)
    workspace = Workspace(real_path(root))
    workspace.check(skill)
    settled = replace(target, workspace=workspace.root)
    remember(settled)
    return settled


def beside(target: Target) -> Path:
    skill = read_skill(target.skill)
    return skill.path.with_name(f"{skill.name}-tune")


def _left_beside(target: Target) -> Path | None:
    """A fresh clone has the workspace beside the skill, but no index that says so."""
    workspace = Workspace(beside(target))
    with suppress(InputError):
        if Path(workspace.load().main) == target.skill:
            return workspace.root
    return None


def _index(project: Project) -> Path:
    return project.state / "tune.json"
