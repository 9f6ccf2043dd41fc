"""Saved voices, each a folder under `.copydesk/voices/`."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from unicodedata import normalize

from oslex import quote

from copydesk.errors import InputError, nearest
from copydesk.store import Format, NewerFormat, Project, WriteError, locked, write_atomic
from copydesk.text import TOKENISER_VERSION, Document, read_text
from copydesk.voice.author import KeptImpostors, Voice
from copydesk.voice.samples import Sample, digest, real_path
from copydesk.voice.situations import SITUATIONS

FORMAT = Format("voice", 1)

_NAME = re.compile(r"\w(?:[\w. -]{0,58}\w)?")
# Windows keeps these for devices, with any ending.
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_SHA256 = re.compile("[0-9a-f]{64}")
_STAMP = f"\n<!-- copydesk {FORMAT.kind} format {FORMAT.version} -->\n"
_ORIGIN = "\n<!-- from sha256 "
PORTRAIT = "portrait.md"
_EARLIER_PORTRAIT = "portrait.earlier.md"
_PAGES = {"card": "card.md", **{each.id: f"card/{each.id}.md" for each in SITUATIONS}}


def folder_of(name: str, project: Project | None = None) -> Path:
    """Where the voice of this name is kept, whether or not there is one."""
    if not _NAME.fullmatch(name):
        raise InputError(
            f"“{name}” cannot name a voice. Use up to 60 letters and digits, "
            "with any spaces, hyphens or dots between them."
        )
    return _shelf(project) / name


def names(project: Project | None = None) -> list[str]:
    shelf = _shelf(project)
    entries = (entry.name for entry in shelf.iterdir() if entry.is_dir()) if shelf.is_dir() else ()
    found = {entry[1:-4] if re.fullmatch(r"\..+\.old", entry) else entry for entry in entries}
    return sorted(filter(_NAME.fullmatch, found))


def load(name: str, project: Project | None = None) -> Voice:
    """A saved voice. One whose profile no longer matches its samples is refused."""
    folder = _existing(name, project)
    with suppress(InputError, OSError):
        before = folder.stat().st_ino
        voice = _read(folder, name)
        if folder.stat().st_ino == before:
            return voice
    # Another process may have been replacing it. A project that is read-only has no such process.
    with suppress(WriteError), _holding(folder):
        return _read(_existing(name, project), name)
    return _read(folder, name)


def save(voice: Voice, name: str, project: Project | None = None) -> Voice:
    """Store a voice whole or not at all, in place of any of that name. It is returned, named."""
    project = project or Project.find()
    folder, files = folder_of(name, project), _files(voice)
    _check_portable(name, names(project))
    project.ensure_state()
    with _holding(folder):
        _write(folder, files)
    return replace(voice, name=name)


def extend(
    name: str,
    documents: Iterable[Document],
    project: Project | None = None,
    *,
    impostors: Iterable[Document] | None = None,
    genre: str | None = None,
    portrait: str | None = None,
    keep_impostors: bool = False,
) -> Voice:
    """Add samples to a saved voice. Two processes that do so at once lose nothing."""
    folder = _existing(name, project)
    with _holding(folder):
        voice = _read(folder, name).extended(
            documents, impostors, genre=genre, keep_impostors=keep_impostors
        )
        voice = replace(voice, portrait=portrait or voice.portrait)
        _write(folder, _files(voice))
    return voice


def save_portrait(name: str, portrait: str, project: Project | None = None) -> Voice:
    """Give a saved voice a portrait, and leave its card and sheets as the author has them."""
    folder = _existing(name, project)
    with _holding(folder):
        voice = replace(_read(folder, name), portrait=portrait)
        _write(folder, _files(voice))
    return voice


def remove(name: str, project: Project | None = None) -> None:
    folder = _existing(name, project)
    with _holding(folder):
        with suppress(InputError, OSError):
            if entry := _read(folder, name).cache_entry:
                entry.unlink()
        _clear(_beside(folder, "old"))
        _clear(_beside(folder, "new"))
        with suppress(FileNotFoundError):
            folder.rename(_beside(folder, "new"))
        _clear(_beside(folder, "new"))


def _check_portable(name: str, taken: list[str]) -> None:
    """A new voice's folder must be able to go to any machine. One that exists keeps its name."""
    if name in taken:
        return
    if _DEVICE.fullmatch(name):
        raise InputError(f"“{name}” cannot name a folder on Windows. Choose another name.")
    for other in taken:
        if normalize("NFD", other).casefold() == normalize("NFD", name).casefold():
            raise InputError(
                f"There is already a voice “{other}”, and macOS and Windows cannot tell "
                f"“{name}” from it. Use that spelling to replace it, or choose another name."
            )


def _shelf(project: Project | None) -> Path:
    return (project or Project.find()).state / "voices"


def _existing(name: str, project: Project | None) -> Path:
    folder = folder_of(name, project)
    # A save moves the folder aside for a moment, and may put it back while this looks there.
    if not any(each.is_dir() for each in (folder, _beside(folder, "old"), folder)):
        raise InputError(
            f"No voice “{name}”. {nearest(name, names(project))} "
            f"To teach one, run: copydesk teach SAMPLES --name {quote(name)}"
        )
    return folder


def _beside(folder: Path, suffix: str) -> Path:
    return folder.with_name(f".{folder.name}.{suffix}")


@contextmanager
def _holding(folder: Path) -> Iterator[None]:
    """Lock a voice, and put it back if a process was killed between the two renames of a save."""
    with locked(_beside(folder, "lock")):
        if not folder.exists() and _beside(folder, "old").is_dir():
            _beside(folder, "old").rename(folder)
        yield


def _files(voice: Voice) -> dict[str, str | bytes]:
    pages = {"card": voice.card, **voice.sheets}
    files: dict[str, str | bytes] = {_PAGES[name]: page + _STAMP for name, page in pages.items()}
    files |= {_sample_file(each.prose_sha256): _sample_page(each) for each in voice.kept}
    if voice.portrait:
        files[PORTRAIT] = voice.portrait + _STAMP
    if voice.impostors:
        files["impostors.bin"] = voice.impostors.data
    return {**files, "profile.json": FORMAT.dumps(voice.profile)}


def _write(folder: Path, files: Mapping[str, str | bytes]) -> None:
    try:
        FORMAT.load(folder / "profile.json")
    except NewerFormat:
        raise
    except InputError:
        pass  # There is none, or it is damaged and this mends it.
    new, old = _beside(folder, "new"), _beside(folder, "old")
    try:
        _clear(new)
        _clear(old)
        for name, content in {**_earlier_portrait(folder, files), **files}.items():
            write_atomic(new / name, content)
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
        _clear(old)
    except OSError as error:
        raise WriteError(folder, error) from None
    finally:
        shutil.rmtree(new, ignore_errors=True)


def _earlier_portrait(folder: Path, files: Mapping[str, str | bytes]) -> dict[str, bytes]:
    """A portrait cannot be made again from the samples, so one that is displaced is kept."""
    for path in (folder / PORTRAIT, folder / _EARLIER_PORTRAIT):
        if path.is_file() and not path.is_symlink():
            content = path.read_bytes()
            if content.decode(errors="replace") != files.get(path.name):
                return {_EARLIER_PORTRAIT: content}
    return {}


def _clear(path: Path) -> None:
    if path.is_symlink() or path.is_file():
        path.unlink()
    elif path.exists():
        shutil.rmtree(path)


def _read(folder: Path, name: str) -> Voice:
    stored = FORMAT.load(_inside(folder, "profile.json"))

    def refuse(field: str, problem: str) -> InputError:
        return InputError(
            f"{folder / 'profile.json'}: “{field}” {problem}. Teach the voice again: "
            f"copydesk teach {quote(str(folder / 'samples'))} --name {quote(name)}"
            + " --impostors DIR"
            * bool(stored.get("impostors"))
        )

    if stored.get("tokeniser") != TOKENISER_VERSION:
        raise refuse("tokeniser", f"is {stored.get('tokeniser')}; this one is {TOKENISER_VERSION}")
    entries = stored.get("samples")
    if not isinstance(entries, list) or not entries or not all(map(_is_provenance, entries)):
        raise refuse("samples", "should list each sample's sha256 and prose_sha256")
    kept = []
    for number, entry in enumerate(entries, 1):
        file = _inside(folder, _sample_file(entry["prose_sha256"]))
        prose, _, origin = (_page(file) if file.is_file() else "").rpartition(_ORIGIN)
        sample = Sample.kept(prose, origin[:64], quotes=stored.get("include_quotes") is True)
        if not sample.words or _sample_page(sample) != _page(file) + _STAMP:
            raise refuse(f"samples[{number}]", f"no longer matches: {file} is missing or changed")
        kept.append(sample)
    if len(list((folder / "samples").glob("*.txt"))) != len(kept):
        raise refuse("samples", f"does not list the files that are in {folder / 'samples'}")
    pages = {page: _inside(folder, file) for page, file in _PAGES.items()}
    portrait = _inside(folder, PORTRAIT)
    voice = Voice(
        tuple(kept),
        _impostors(folder, stored),
        None if stored.get("genre") is None else str(stored["genre"]),
        name,
        edited={page: _page(file) for page, file in pages.items() if file.is_file()},
        portrait=_page(portrait) if portrait.is_file() else None,
    )
    if field := _first_difference(stored, voice.profile):
        raise refuse(field, "no longer matches the voice's samples")
    return voice


def _impostors(folder: Path, stored: Mapping[str, Any]) -> KeptImpostors | None:
    entry, file = stored.get("impostors"), _inside(folder, "impostors.bin")
    if not isinstance(entry, dict) or not isinstance(entry.get("passages"), int):
        return None
    data = file.read_bytes() if file.is_file() else b""
    if digest(data) != entry.get("sha256"):
        raise InputError(
            f"{folder / 'profile.json'}: “impostors.sha256” no longer matches {file}. "
            "Teach the voice again, with --impostors."
        )
    return KeptImpostors(data, entry["passages"])


def _first_difference(stored: Any, fresh: Any, at: str = "") -> str | None:
    """The path of the first field in which two records differ."""
    if isinstance(stored, dict) and isinstance(fresh, dict):
        keys = {**fresh, **stored}
        parts = [(stored.get(key), fresh.get(key), f"{at}.{key}".lstrip(".")) for key in keys]
    elif isinstance(stored, list) and isinstance(fresh, list) and len(stored) == len(fresh):
        parts = [(stored[n], fresh[n], f"{at}[{n + 1}]") for n in range(len(fresh))]
    else:
        return None if stored == fresh else at
    return next(filter(None, (_first_difference(*part) for part in parts)), None)


def _is_provenance(entry: object) -> bool:
    fields = ("sha256", "prose_sha256")
    return isinstance(entry, dict) and all(_SHA256.fullmatch(str(entry.get(f))) for f in fields)


def _inside(folder: Path, name: str) -> Path:
    """A voice may come from a stranger's repository, and its pages are sent to models."""
    path = folder / name
    if not real_path(path).is_relative_to(real_path(folder)):
        raise InputError(f"{path}: a link that leads out of the voice. Replace it with a file.")
    return path


def _page(path: Path) -> str:
    return read_text(path).replace("\r\n", "\n").removesuffix(_STAMP)


def _sample_page(sample: Sample) -> str:
    return f"{sample.document.source}{_ORIGIN}{sample.sha256} -->{_STAMP}"


def _sample_file(prose_sha256: str) -> str:
    return f"samples/{prose_sha256[:16]}.txt"
