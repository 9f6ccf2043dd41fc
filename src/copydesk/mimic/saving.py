"""The output folder. It holds one run's files, and no file of the user's is lost to it.

report.json lists the hash of each file that was written beside it. A file that still has its hash
is ours to replace or remove; one that does not has been edited, and is set aside.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.mimic.comparing import Contest
from copydesk.mimic.report import report_page
from copydesk.mimic.results import Rewrite
from copydesk.revise.forms import form_of
from copydesk.revise.proposals import proposals_from
from copydesk.store import Format, NewerFormat, Project, locked, write_atomic
from copydesk.text import Document

REPORT = Format("mimic-report", 1)
CONTEST = Format("mimic-comparison", 1)

_FINAL, _CARD, _PAGE, _RECORD = "final.md", "voice-card.refined.md", "report.html", "report.json"
_COMPARISON = "comparison.json"
_STAGE = ".copydesk-staged"
_IN_OWN_MARKUP = {
    "mdx": "final.mdx",
    "rst": "final.rst",
    "html": "final.html",
    "latex": "final.tex",
    "asciidoc": "final.adoc",
    "docx": "final.docx",
    "notebook": "final.ipynb",
}
_NAMES = (_FINAL, _CARD, _PAGE, *_IN_OWN_MARKUP.values())


class Saved(NamedTuple):
    files: tuple[Path, ...]
    notices: tuple[str, ...]


def check_folder(folder: Path, draft: Document, *, refined: bool = False) -> None:
    """Refuse a folder that `save` could not use. Call it first, before any call is paid for."""
    _must_be_folder(folder)
    known = _recorded(folder)
    wanted = [_FINAL, _PAGE, _RECORD, *[_CARD] * refined]
    wanted += [_IN_OWN_MARKUP[draft.format]] if draft.format in _IN_OWN_MARKUP else []
    for name in dict.fromkeys((*wanted, *known)):
        path = folder / name
        if path.exists() and draft.path and draft.path.exists() and path.samefile(draft.path):
            raise InputError(f"{path} is the draft itself. Name another folder with --out.")
        foreign = lexists(path) and name not in (*known, _FINAL, _RECORD)
        if foreign or path.is_dir():
            raise _in_the_way(path)


def save(result: Rewrite, folder: Path) -> Saved:
    """Write a run's files in place of an earlier run's. Without a result there is no final.md."""
    refined = result.refinement is not None
    check_folder(folder, result.given or result.draft, refined=refined)
    files, left_out = result_files(result)
    hashes = {name: sha256(data).hexdigest() for name, data in files.items()}
    record = REPORT.dumps({**result.to_json(), "files": hashes}).encode()
    with _one_at_a_time():
        check_folder(
            folder, result.given or result.draft, refined=refined
        )  # Another run may have ended since.
        # The record goes first: after a crash, it vouches for whichever files followed it.
        notices = _swap_in(folder, {_RECORD: record, **files})
    return Saved(tuple(folder / name for name in (*files, _RECORD)), (*notices, *left_out))


def _one_at_a_time() -> AbstractContextManager[None]:
    """The lock is kept with the project's state, so that the folder holds only results."""
    state = Project.find().state
    return locked(state / "mimic.lock") if os.access(state, os.W_OK) else nullcontext()


def _swap_in(folder: Path, files: Mapping[str, bytes]) -> tuple[str, ...]:
    """Write all the files before any old one goes, so that a full disk costs no earlier result."""
    stage = folder / _STAGE
    shutil.rmtree(stage, ignore_errors=True)  # A killed run may have left it.
    stage.mkdir(parents=True)
    try:
        for name, data in files.items():
            write_atomic(stage / name, data)
        notices = tuple(_clear(folder, _recorded(folder)))
        for name in files:
            (stage / name).replace(folder / name)
    finally:
        shutil.rmtree(stage, ignore_errors=True)
    return notices


def check_contest_folder(folder: Path) -> None:
    _must_be_folder(folder)
    _load(CONTEST, folder / _COMPARISON)


def save_contest(contest: Contest, folder: Path) -> Path:
    check_contest_folder(folder)
    CONTEST.save(folder / _COMPARISON, contest.to_json())
    return folder / _COMPARISON


def result_files(result: Rewrite) -> tuple[dict[str, bytes], list[str]]:
    """The files by name, and a notice for each change that the draft's own format cannot hold."""
    files, notices = {}, []
    given = result.given or result.draft
    if result.final and result.markdown is not None:
        files[_FINAL] = result.markdown.encode()
        name = _IN_OWN_MARKUP.get(given.format)
        if name and (given.package or given.format == "notebook"):
            form = form_of(given)
            refusals = {p: form.refusal(p) for p in proposals_from(form.draft, result.final)}
            files[name] = form.file([p for p, why in refusals.items() if not why], tracked=True)
            notices = [f"{name} lacks one change. {why}" for why in refusals.values() if why]
        elif name and given.format != "docx":
            files[name] = result.final.source.encode()
            # The file may declare its encoding, so keep that if it fits.
            with suppress(InputError):
                files[name] = result.draft.encoding.encode(result.final.source)
    if result.refinement:
        files[_CARD] = result.refinement.card.encode()
    return {**files, _PAGE: report_page(result).encode()}, notices


def _clear(folder: Path, known: Mapping[str, object]) -> Iterable[str]:
    for name in dict.fromkeys((_FINAL, *known)):
        path = folder / name
        if not lexists(path):
            continue
        if not path.is_symlink() and sha256(path.read_bytes()).hexdigest() == known.get(name):
            path.unlink()
        else:
            aside = next(p for n in count(1) if not lexists(p := folder / f"{name}.kept-{n}"))
            path.rename(aside)
            yield f"{path} is not as copydesk wrote it, so it was kept as {aside.name}."


def _recorded(folder: Path) -> dict[str, object]:
    """The hashes of an earlier run's files. A name that no run writes is not believed."""
    files = _load(REPORT, folder / _RECORD).get("files")
    return (
        {name: files[name] for name in _NAMES if name in files} if isinstance(files, dict) else {}
    )


def _load(format: Format, path: Path) -> dict[str, object]:
    try:
        return format.load(path) if lexists(path) else {}
    except NewerFormat:
        raise
    except InputError:
        raise _in_the_way(path) from None


def _must_be_folder(folder: Path) -> None:
    nearest = next(each for each in (folder, *folder.absolute().parents) if lexists(each))
    if not nearest.is_dir():
        raise InputError(f"{nearest} is not a folder. Name another with --out.")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise InputError(f"{nearest} cannot be written to. Name another folder with --out.")


def _in_the_way(path: Path) -> InputError:
    return InputError(
        f"{path} was not written by copydesk mimic, and would be overwritten. "
        "Move it, or name another folder with --out."
    )
