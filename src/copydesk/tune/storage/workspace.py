"""The folder that holds one skill's tuning. It never takes over one that holds other things."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import Format, NewerFormat, decode, encode, locked, write_atomic
from copydesk.tune.original.skill import Skill, holds_tests
from copydesk.tune.storage.state import State


def _whole_folder(record: dict[str, Any]) -> dict[str, Any]:
    """Version 1 held the main file alone. The other files are taken in at the next sync."""
    name = Path(str(record.get("main"))).name
    rounds = [{**each, "skill": {name: each.get("skill")}} for each in record.get("rounds") or ()]
    texts = {key: {name: record.get(key)} for key in ("original", "best")}
    return {**record, **texts, "rounds": rounds}


STATE = Format("tune-state", 2, {1: _whole_folder})
MARKER = ".copydesk-tune"
_LOCK, _PAUSE = ".lock", ".pause"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", _LOCK, _PAUSE}


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y%m%dT%H%M%S")


def real_path(path: str | Path) -> Path:
    """A path that a user typed, made absolute and free of links."""
    try:
        found = Path(path).expanduser().resolve()
        if found.is_symlink():  # From Python 3.13, resolve() stops at a loop without a word.
            raise RuntimeError
        return found
    except (RuntimeError, OSError, ValueError):
        raise InputError(
            f"{path}: this leads nowhere, as when a link points to itself. Check the path."
        ) from None


def relocated(path: Path, folders: Iterable[Path]) -> Path:
    """A stored path that is gone, found again by its last parts under one of `folders`."""
    if path.exists():
        return path
    fewest = 2 if path.name.lower() == "skill.md" else 1
    tails = [path.parts[start:] for start in range(1, len(path.parts) - fewest + 1)]
    moved = (folder.joinpath(*tail) for folder in folders for tail in tails)
    return next(filter(os.path.exists, moved), path)


@dataclass(frozen=True)
class Workspace:
    root: Path

    @property
    def state_file(self) -> Path:
        return self.root / "state.json"

    @property
    def pause_file(self) -> Path:
        """While this exists, a process that is working here stops at its next step."""
        return self.root / _PAUSE

    @property
    def is_ours(self) -> bool:
        return (self.root / MARKER).exists() or self._has_state()

    def check(self, skill: Skill) -> None:
        """Refuse a place that cannot be this skill's workspace, without touching it."""
        if skill.folder and self.root.is_relative_to(skill.folder):
            raise InputError(
                f"{self.root}: this is inside the skill, which must stay as it is. "
                "Choose a folder outside it."
            )
        if self.root.exists() and not self.root.is_dir():
            raise InputError(f"{self.root}: this is a file. Name a new or empty folder.")
        if self._content() and not self.is_ours:
            raise InputError(
                f"{self.root}: this folder holds something else, and was left alone. "
                "Name a new or empty folder with --workspace."
            )

    @contextmanager
    def lock(self) -> Iterator[Workspace]:
        with locked(self.root / _LOCK, wait=0):
            yield self

    def load(self) -> State:
        if not self.state_file.exists():
            raise InputError(
                f"{self.root}: there is no state.json here. Start or recover the run with: "
                "copydesk tune SKILL --workspace DIR"
            )
        return self._placed(_read(self.state_file))

    def recover(self) -> tuple[State | None, Path | None]:
        """The state, and the backup that was made if it had been lost.

        After a loss the last checkpoint stands in. Without one, the folder is cleared.
        """
        if state := _readable(self.state_file):
            return self._placed(state), None
        content = [path for path in self._content() if path.name not in (MARKER, "backups")]
        if not content:
            return None, None
        backup = self.fresh_backup("lost-state")
        backup.mkdir(parents=True)
        state = _readable(self.root / "checkpoint.json")
        for path in content:
            # Experiments since the checkpoint will be made again, and may come out otherwise.
            if state is None or path.name in ("runs", "results.tsv"):
                path.rename(backup / path.name)
            elif path.is_dir():
                shutil.copytree(path, backup / path.name, symlinks=True)
            else:
                shutil.copy2(path, backup)
        return state and self._placed(state), backup

    def save(self, state: State) -> None:
        with suppress(ValueError):  # On Windows, there is no way from one drive to another.
            state.route = Path(os.path.relpath(state.main, self.root)).as_posix()
        self.write(MARKER, "This folder is a workspace of `copydesk tune`.\n")
        self.write("state.json", _dumps(state))

    def checkpoint(self, state: State) -> None:
        self.write("checkpoint.json", _dumps(state))

    def write(self, name: str | Path, content: str | bytes) -> None:
        """Write a file of the workspace, unless it already says this."""
        path = self.root / name
        data = content.encode("utf-8", "replace") if isinstance(content, str) else content
        with suppress(OSError):
            if path.read_bytes() == data:
                return
        # A workspace may come from someone else's repository, with links or names that lead out.
        if not real_path(path).is_relative_to(self.root):
            raise InputError(f"{path}: this leads out of the workspace. Remove the link.")
        write_atomic(path, data)

    def write_json(self, name: str | Path, kind: str, record: Mapping[str, Any]) -> None:
        self.write(name, Format(f"tune-{kind}", 1).dumps(encode(record)))

    def fresh_backup(self, label: str) -> Path:
        """An unused path under backups/."""
        path = self.root / "backups" / f"{timestamp()}-{label}"
        while path.exists():
            path = path.with_name(f"{timestamp()}-{os.urandom(2).hex()}-{label}")
        return path

    def copy_of(self, state: State, folder: str = "copy") -> Path:
        """The main file of the working copy, or of the bench on which candidates are run."""
        return self.root / folder / Path(state.name).name / Path(state.main).name

    def mirror(self, skill: Skill, main: Path, *, tests: bool = True) -> None:
        """Make `main` and the files around it the same as this version of the skill."""
        names = [name for name in skill.files if tests or not holds_tests(name)]
        self.write(main, skill.source)
        for name in names:
            source, target = skill.main.parent / name, main.parent / name
            # An asset too large to read whole is of no use to a prompt either.
            if source.stat().st_size <= text.MAX_FILE_BYTES:
                self.write(target, skill.versions.get(name) or source.read_bytes())
                target.chmod(source.stat().st_mode & 0o777 | 0o600)
        if main.parent.resolve().is_relative_to(self.root):
            for name in set(Skill(main, "").files) - set(names):
                (main.parent / name).unlink()

    def _placed(self, state: State) -> State:
        """The state, pointing to the skill where it is now. A copied project gets its own copy."""
        routed = Path(os.path.normpath(self.root / state.route))
        if routed.name == state.main_name and routed.is_file():
            state.main = str(routed)
        else:
            state.main = str(relocated(Path(state.main), list(self.root.parents)[:2]))
        return state

    def _content(self) -> list[Path]:
        if not self.root.is_dir():
            return []
        # A run that is killed in its first write leaves only the marker's temporary file.
        kept = (path for path in self.root.iterdir() if not path.match(f".{MARKER}.*tmp"))
        return [path for path in kept if path.name not in _LITTER]

    def _has_state(self) -> bool:
        with suppress(OSError, ValueError, AttributeError):
            return bool(json.loads(self.state_file.read_bytes()).get("format") == STATE.kind)
        return False


def append_once(path: Path, block: str) -> None:
    """Add to a file that is the user's to edit, in its own encoding and line ends."""
    saved, encoding = text.decode(text.read_bytes(path) if path.exists() else b"", str(path))
    newline = "\r\n" if "\r\n" in saved else "\n"
    block = block.replace("\n", newline)
    if block not in saved:
        gap = newline * (1 if saved.endswith("\n") else 2) if saved else ""
        write_atomic(path, encoding.encode(saved + gap + block))


def _dumps(state: State) -> str:
    """One field a line. The state is saved at every step, and indenting it all is slow."""
    lines = (
        f' "{name}": {json.dumps(value, default=vars, ensure_ascii=False)}'
        for name, value in STATE.stamp(vars(state)).items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _read(path: Path) -> State:
    return decode(State, STATE.load(path), path)


def _readable(path: Path) -> State | None:
    try:
        return _read(path)
    except NewerFormat:
        raise
    except InputError:
        return None
