"""What front ends ask for: teach from files, choose a voice, and list them all."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.text import counted
from copydesk.voice import library
from copydesk.voice.samples import Skipped, read_samples, select
from copydesk.voice.teaching import Voice, no_samples, teach


@dataclass(frozen=True)
class Lesson:
    """The outcome of teaching from files."""

    voice: Voice
    action: str
    """“taught”, “replaced”, “extended”, or “read” if nothing was saved."""
    folder: Path | None
    skipped: tuple[Skipped, ...]
    notices: tuple[str, ...]

    @property
    def summary(self) -> str:
        voice = self.voice
        size = f"{counted(len(voice.samples), 'document')}, {counted(voice.words, 'word')}"
        against = f", against {voice.impostors.passages} impostors" if voice.impostors else ""
        subject = f"the voice “{voice.name}”" if voice.name else "the samples"
        return f"{self.action.capitalize()} {subject}: {size}{against}."

    def to_json(self) -> dict[str, Any]:
        return {
            **self.voice.to_json(),
            "action": self.action,
            "folder": self.folder and str(self.folder),
            "samples": self.voice.profile["samples"],
            "skipped": [each.to_json() for each in self.skipped if not each.duplicate],
            "duplicates": [each.to_json() for each in self.skipped if each.duplicate],
            "notices": list(self.notices),
        }


def teach_files(
    paths: Sequence[Path],
    name: str | None,
    project: Project | None = None,
    *,
    impostors: Path | None = None,
    genre: str | None = None,
    add: bool = False,
    include_quotes: bool = False,
) -> Lesson:
    """Teach from files and folders, and save the voice if it is given a name."""
    folder = None if name is None else library.folder_of(name, project)
    documents, skipped = read_samples(paths, apart_from=impostors)
    if paths and not documents:
        raise no_samples(skipped)
    notices = [f"{each.name}: {notice}" for each in documents for notice in each.notices]
    others = None
    if impostors is not None:
        others, unread = read_samples([impostors], apart_from=paths[0] if paths else None)
        if not others:
            raise InputError(
                f"{impostors}: no readable impostor. Give a folder of texts by other writers, "
                "or leave out --impostors."
            )
        notices += [f"Skipped the impostor {each.name}: {each.reason}." for each in unread]
    if add and name is not None:
        usable, unfit = select(documents, quotes=include_quotes)
        if paths and not usable:
            raise no_samples([*skipped, *unfit])
        action = "extended"
        voice = library.extend(name, documents, project, impostors=others, genre=genre)
    else:
        action = "read"
        voice = teach(documents, others, genre=genre, include_quotes=include_quotes)
        if name is not None:
            action = "replaced" if name in library.names(project) else "taught"
            voice = library.save(voice, name, project)
    left_out = tuple(sorted((*skipped, *voice.skipped)))
    return Lesson(voice, action, folder, left_out, (*notices, *voice.notices))


def choose(name: str | None, project: Project | None = None, *, near: Path | None = None) -> Voice:
    """The voice named; else the one that the settings for `near` name; else the only one."""
    project = project or Project.find()
    name = project.settings(near).voice if name is None else name
    if name is not None:
        return library.load(name, project)
    known = library.names(project)
    if len(known) == 1:
        return library.load(known[0], project)
    if known:
        raise InputError(f"Name a voice with --voice. Choose from: {', '.join(known)}.")
    raise InputError("There is no voice yet. To teach one, run: copydesk teach SAMPLES --name NAME")


def summaries(project: Project | None = None) -> list[dict[str, Any]]:
    """Each voice's `to_json()`. One that cannot be loaded has only a `name` and an `error`."""
    found = []
    for name in library.names(project):
        try:
            found.append(library.load(name, project).to_json())
        except InputError as error:
            found.append({"name": name, "error": str(error)})
    return found
