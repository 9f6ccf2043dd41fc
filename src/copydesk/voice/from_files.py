"""What front ends ask for: teach from files, choose a voice, and list them all."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.text import counted
from copydesk.voice import storage
from copydesk.voice.author import Voice, no_samples, teach
from copydesk.voice.samples import Skipped, read_samples, select

if TYPE_CHECKING:
    from copydesk.models import Client
    from copydesk.voice.portrait import Portrait


@dataclass(frozen=True)
class Lesson:
    """The outcome of teaching from files."""

    voice: Voice
    action: str
    """“taught”, “replaced”, “extended”, “portrayed”, or “read” if nothing was saved."""
    folder: Path | None
    skipped: tuple[Skipped, ...]
    notices: tuple[str, ...]
    portrait: Portrait | None = None
    """The portrait, if this teaching drew one."""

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
            "portrait_drawn": self.portrait and self.portrait.to_json(),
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
    client: Client | None = None,
    keep_impostors: bool = False,
) -> Lesson:
    """Teach from files and folders, and save the voice if it is given a name.

    With a `client`, its model draws a portrait first, and nothing is saved unless it can.
    """
    folder = None if name is None else storage.folder_of(name, project)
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
        drawn = _draw(storage.load(name, project).extended(documents), client) if client else None
        page = drawn.page if drawn else None
        voice = storage.extend(
            name,
            documents,
            project,
            impostors=others,
            genre=genre,
            portrait=page,
            keep_impostors=keep_impostors,
        )
    else:
        action = "read"
        voice = teach(documents, others, genre=genre, include_quotes=include_quotes)
        drawn = _draw(voice, client) if client else None
        voice = replace(voice, portrait=drawn.page if drawn else None)
        if name is not None:
            action = "replaced" if name in storage.names(project) else "taught"
            if action == "replaced" and not drawn:
                voice = _with_earlier_portrait(voice, name, project)
            voice = storage.save(voice, name, project)
    left_out = tuple(sorted((*skipped, *voice.skipped)))
    return Lesson(voice, action, folder, left_out, (*notices, *voice.notices), drawn)


def portray(name: str, client: Client, project: Project | None = None) -> Lesson:
    """Have a model draw the portrait of a voice that is already saved."""
    drawn = _draw(storage.load(name, project), client)
    voice = storage.save_portrait(name, drawn.page, project)
    return Lesson(voice, "portrayed", storage.folder_of(name, project), (), (), drawn)


def choose(name: str | None, project: Project | None = None, *, near: Path | None = None) -> Voice:
    """The voice named; else the one that the settings for `near` name; else the only one."""
    project = project or Project.find()
    name = project.settings(near).voice if name is None else name
    if name is not None:
        return storage.load(name, project)
    known = storage.names(project)
    if len(known) == 1:
        return storage.load(known[0], project)
    if known:
        raise InputError(f"Name a voice with --voice. Choose from: {', '.join(known)}.")
    raise InputError("There is no voice yet. To teach one, run: copydesk teach SAMPLES --name NAME")


def summaries(project: Project | None = None) -> list[dict[str, Any]]:
    """Each voice's `to_json()`. One that cannot be loaded has only a `name` and an `error`."""
    found = []
    for name in storage.names(project):
        try:
            found.append(storage.load(name, project).to_json())
        except InputError as error:
            found.append({"name": name, "error": str(error)})
    return found


def _draw(voice: Voice, client: Client) -> Portrait:
    from copydesk.voice.portrait import draw

    return draw(voice.samples, client)


def _with_earlier_portrait(voice: Voice, name: str, project: Project | None) -> Voice:
    """`voice`, with as much of the portrait of the one that it replaces as its samples show."""
    with suppress(InputError):  # A damaged voice is mended by teaching it again.
        earlier = storage.load(name, project)
        voice = replace(voice, portrait=earlier.portrait_for(voice.kept))
        if voice.portrait != earlier.portrait:
            notice = (
                "The portrait keeps only the traits that the new samples show; the whole is in "
                "portrait.earlier.md. To draw a new one, add --portrait."
            )
            return replace(voice, notices=(*voice.notices, notice))
    return voice
