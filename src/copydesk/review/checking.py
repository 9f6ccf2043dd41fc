"""Run every read-only check on a draft."""

from __future__ import annotations

from copydesk import critic, lint
from copydesk.review.report import Review
from copydesk.store import Project
from copydesk.text import Document


def check(
    document: Document, *, project: Project | None = None, voice_name: str | None = None
) -> Review:
    """Review a draft under the settings, voice and constitution that hold where it lies."""
    project = project or Project.find()
    near = document.path or project.root
    linter = lint.Linter.load(near, project=project, voice_name=voice_name)
    author = linter.voice
    constitution = critic.find_constitution(near)
    return Review(
        document,
        lint=linter.check(document),
        author=author,
        voice=author.score(document) if author else None,
        critic=critic.check(document, constitution, project=project) if constitution else None,
    )
