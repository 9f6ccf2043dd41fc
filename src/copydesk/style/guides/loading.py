"""Load the guides that ship, and a project's house guides."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from copydesk import store
from copydesk.errors import InputError
from copydesk.style.guides.files import GuideFile, read_guide, slug_of
from copydesk.style.guides.library import Library
from copydesk.style.guides.principles import Guide, Principle
from copydesk.style.settings import StyleSettings

_SHIPPED = (
    "strunk",
    "williams",
    "gopen-swan",
    "orwell",
    "pinker",
    "zinsser",
    "lanham",
    "french",
    "german",
)
_SUFFIXES = (".yaml", ".yml")


@cache
def shipped_library() -> Library:
    """The guides that come with copydesk, whatever project this is."""
    files = (Path(__file__).with_name("shipped") / f"{name}.yaml" for name in _SHIPPED)
    return Library(read_guide(store.load_shipped(path), path).guide for path in files)


def load_library(project: store.Project | None = None, near: Path | None = None) -> Library:
    """The shipped guides, then the house guides of a project (by default, the current one).

    `near` is a draft, whose own folder may have settings that name other guides.
    """
    shipped = shipped_library()
    guides = {guide.id: guide for guide in shipped.guides}
    house: dict[str, GuideFile] = {}
    for path in _house_files(project or store.Project.find(near), near):
        file = read_guide(store.load_data(path), path)
        id = file.guide.id
        if id in guides:
            owner = house[id].path if id in house else "a guide that ships with copydesk"
            raise file.error("id", f"“{id}” is the id of {owner}. Choose another.")
        guides[id], house[id] = file.guide, file
    if not house:
        return shipped
    entries = {entry.id: entry for guide in guides.values() for entry in guide.principles}
    for file in house.values():
        file.check_links(entries)
    return Library(guides.values(), {id: file.path for id, file in house.items()})


def list_guides(project: store.Project | None = None) -> tuple[Guide, ...]:
    return load_library(project).guides


def load_checklist(guide: str | Path, project: store.Project | None = None) -> Guide:
    """One guide, by its id or its file, with every entry as that guide words it."""
    if isinstance(guide, Path) or guide.lower().endswith(_SUFFIXES):
        return read_guide(store.load_data(Path(guide)), Path(guide)).guide
    return load_library(project).guide(slug_of(guide))


def filter(
    project: store.Project | None = None,
    *,
    guides: str | Iterable[str] | None = None,
    categories: str | Iterable[str] | None = None,
    tags: str | Iterable[str] | None = None,
    severity: str | None = None,
    language: str | None = None,
) -> tuple[Principle, ...]:
    """`Library.filter` on a project's library."""
    return load_library(project).filter(
        guides=guides, categories=categories, tags=tags, severity=severity, language=language
    )


def search(query: str, project: store.Project | None = None) -> tuple[Principle, ...]:
    """`Library.search` on a project's library."""
    return load_library(project).search(query)


def _house_files(project: store.Project, near: Path | None) -> list[Path]:
    named = project.settings(near).section("style", StyleSettings).guides
    for path in named:
        if not path.exists():
            raise InputError(
                f"{path}: no such house guide. Correct “guides” in the [style] settings."
            )
    # A file may be both in the project folder and named in the settings.
    files: dict[Path, Path] = {}
    for place in (project.state / "guides", *named):
        for path in _yaml_files(place):
            files.setdefault(path.resolve(), path)
    return list(files.values())


def _yaml_files(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    elif place.is_dir():
        for path in sorted(place.iterdir()):
            if path.suffix.lower() in _SUFFIXES and not path.name.startswith("."):
                yield path
