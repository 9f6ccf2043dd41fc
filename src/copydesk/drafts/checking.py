"""Every check on a draft in progress, under the settings of the place where it lies."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from copydesk import store
from copydesk.claims.folder import configured_folder
from copydesk.drafts.records import is_pasted
from copydesk.models import Client
from copydesk.review.protocol import Request
from copydesk.text import Document
from copydesk.workspace import Workspace


def known_as(document: Document, project: store.Project, key: str) -> Document:
    """Named as dismissals and history know it: by its path, or by a key that no file has."""
    return replace(document, name=key, path=None if is_pasted(key) else project.inside(key))


def request_for(document: Document, workspace: Workspace, client: Client | None = None) -> Request:
    """With the project's `sources/` folder, where the settings name no other."""
    return Request(client, bool(client), sources=_sources(document, workspace), confined=True)


def _sources(document: Document, workspace: Workspace) -> Path | None:
    folder = workspace.root.resolve() / "sources"
    if configured_folder(workspace) or not folder.is_dir() or not any(folder.iterdir()):
        return None
    if document.path and document.path.is_relative_to(folder):
        return None
    return as_shown(folder)


def as_shown(folder: Path) -> Path:
    """A passage is labelled with its folder as that is spelt."""
    return folder.relative_to(Path.cwd()) if folder.is_relative_to(Path.cwd()) else folder
