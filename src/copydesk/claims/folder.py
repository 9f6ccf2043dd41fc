"""Which folder of sources a report is checked against, and its index."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.sources.settings import SourcesSettings
from copydesk.text.folders import gitignore_spec
from copydesk.workspace import Workspace
from copydesk.workspace.reuse import reused, versions

if TYPE_CHECKING:
    from copydesk.sources.index import Progress, SourceIndex


def configured_folder(workspace: Workspace) -> Path | None:
    """The folder that the settings name. They may be a stranger's, so it must be in the project."""
    folder = workspace.settings.section("sources", SourcesSettings).folder
    if folder:
        workspace.project.inside(folder.absolute())
    return folder


def folder_for_review(report: Path | None, workspace: Workspace) -> Path | None:
    """The same, if the settings count this draft as a report. A source is never one."""
    if not (folder := configured_folder(workspace)):
        return None
    if report is None:
        return folder
    if (
        report.resolve().is_relative_to(folder.resolve())
        and folder.resolve() != workspace.root.resolve()
    ):
        return None
    patterns = workspace.settings.section("sources", SourcesSettings).reports
    listed = gitignore_spec(patterns).match_file(workspace.project.name_of(report))
    return folder if listed or not patterns else None


def index_for(
    report: Path | None,
    folder: Path,
    workspace: Workspace,
    *,
    confined: bool,
    progress: Progress | None = None,
) -> SourceIndex:
    """Without the report, which would bear itself out. It is kept until a source changes."""
    from copydesk.sources import open_index

    project = workspace.project if confined else None
    if project:
        project.inside(folder.absolute())
    own = (report,) if report and report.resolve().is_relative_to(folder.resolve()) else ()
    settings = workspace.settings
    chosen = settings.section("sources", SourcesSettings)
    return reused(
        ("sources", folder, versions([folder]), own, chosen, project and project.root),
        lambda: open_index(
            folder, exclude=own, confine=project, settings=settings, progress=progress
        ),
    )
