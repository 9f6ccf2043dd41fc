"""Find the drafts in a folder, as git would see it."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from copydesk.errors import InputError
from copydesk.text.encoding import read_text
from copydesk.text.phrasing import counted, printable
from copydesk.text.reading import SUFFIXES

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_Rules = Sequence[tuple[Path, "GitIgnoreSpec"]]
_UNREAD_PROSE = (".typ", ".org", ".odt", ".doc", ".rtf", ".dj")


class Found(NamedTuple):
    files: list[Path]
    """In a fixed order, whatever the file system's."""
    skipped: list[tuple[Path, str]]
    """Files of other kinds, each with the reason. Hidden and ignored ones are not listed."""
    unreadable: list[tuple[Path, str]]
    """Folders that could not be listed, each with the error's message."""


def find_files(
    folder: Path,
    *,
    gitignore: bool = True,
    exclude: Sequence[str] = (),
    exclude_root: Path | None = None,
    suffixes: Collection[str] = SUFFIXES,
    exclude_within: Callable[[Path], Sequence[str]] | None = None,
) -> Found:
    """Walk `folder`. `exclude` holds .gitignore patterns, taken from `exclude_root`.

    `exclude_within` gives each subfolder's own patterns, which hold from there down.
    """
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder. Check the path.")
    real = folder.resolve()
    rules = list(_inherited(real)) if gitignore else []
    # Naming an ignored folder is asking for it, so the rules that hide it do not hold.
    rules = [rule for rule in rules if not _ignored(real, True, [rule])]
    excluded = [((exclude_root or folder).resolve(), gitignore_spec(exclude))] if exclude else []
    found = Found([], [], [])
    pending = [(folder, real, rules, excluded)]
    while pending:
        here, real, rules, excluded = pending.pop()
        if gitignore:
            rules = [*rules, *_own_rules(real)]
        try:
            entries = sorted(os.scandir(here), key=lambda entry: entry.name)
        except OSError as error:
            why = f"{printable(here)}: cannot be listed ({error.strerror})."
            found.unreadable.append((here, why))
            continue
        if exclude_within and here != folder and (own := exclude_within(here)):
            excluded = [*excluded, (real, gitignore_spec(own))]
        for entry in entries:
            path, is_folder = here / entry.name, entry.is_dir(follow_symlinks=False)
            # “~$” starts the lock file that Word keeps beside an open document.
            if entry.name.startswith((".", "~$")) or entry.name in ("node_modules", "__MACOSX"):
                continue
            if any(_ignored(real / entry.name, is_folder, each) for each in (rules, excluded)):
                continue
            if is_folder:
                pending.append((path, real / entry.name, rules, excluded))
            elif entry.is_symlink() and not os.path.isfile(path):  # noqa: PTH113 (never raises)
                found.skipped.append((path, "a link that does not lead to a file"))
            elif path.suffix.lower() in suffixes and entry.is_file():
                found.files.append(path)
            else:
                found.skipped.append((path, "not a supported format"))
    found.files.sort()
    found.skipped.sort()
    return found


def unread_prose_notice(folder: Path, found: Found) -> str | None:
    """Counts the skipped files that a writer would expect to have been checked."""
    suffixes = (path.suffix.lower() for path, _ in found.skipped)
    counts = Counter(suffix for suffix in suffixes if suffix in _UNREAD_PROSE)
    if not counts:
        return None
    listed = ", ".join(f"{count} {suffix}" for suffix, count in counts.most_common())
    return (
        f"{printable(folder)}: skipped {counted(counts.total(), 'file')} in a format that "
        f"copydesk cannot read ({listed}). Save as .md or .docx to check."
    )


def gitignore_spec(lines: Sequence[str]) -> GitIgnoreSpec:
    from pathspec import GitIgnoreSpec

    def valid(line: str) -> bool:  # git passes over a pattern that it cannot use.
        try:
            GitIgnoreSpec.from_lines([line])
        except ValueError:
            return False
        return True

    return GitIgnoreSpec.from_lines(filter(valid, lines))


def _own_rules(folder: Path) -> _Rules:
    file = folder / ".gitignore"
    return [(folder, gitignore_spec(read_text(file).splitlines()))] if os.path.isfile(file) else []  # noqa: PTH113


def _inherited(folder: Path) -> Iterator[tuple[Path, GitIgnoreSpec]]:
    """The rules of the folders above, up to the top of the repository, outermost first."""
    chain = [folder, *folder.parents]
    top = next((index for index, each in enumerate(chain) if (each / ".git").exists()), 0)
    for parent in reversed(chain[1 : top + 1]):
        yield from _own_rules(parent)


def _ignored(path: Path, is_folder: bool, rules: _Rules) -> bool:
    for base, spec in reversed(rules):
        if path.is_relative_to(base):
            result = spec.check_file(path.relative_to(base).as_posix() + "/" * is_folder)
            if result.include is not None:
                return result.include
    return False
