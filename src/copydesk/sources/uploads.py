"""Keep uploaded documents in the project's folder of sources."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from copydesk.errors import InputError
from copydesk.sources.settings import SourcesSettings
from copydesk.sources.texts import SUFFIXES
from copydesk.store import Project, write_atomic


def sources_folder(project: Project) -> Path:
    """The one that the settings name, or else `sources/`. It may not exist yet."""
    named = project.settings().section("sources", SourcesSettings).folder
    return project.inside(named.absolute() if named else "sources")


def keep_upload(folder: Path, name: str, content: bytes) -> Path:
    """Save a file under its own name. One that differs from a file of that name gets a number."""
    plain = Path("".join(c if c.isalnum() or c in " .-" else "_" for c in name)[-120:].lstrip(". "))
    if plain.suffix.lower() not in (*SUFFIXES, ".bib"):
        raise InputError(f"{name}: this cannot be a source. Use {', '.join(SUFFIXES)} or .bib.")
    for number in count(1):
        path = folder / (plain.with_stem(f"{plain.stem} {number}") if number > 1 else plain)
        if not path.exists() and not path.is_symlink():
            write_atomic(path, content)
            break
        if path.is_file() and path.read_bytes() == content:
            break
    return path
