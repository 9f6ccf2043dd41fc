"""Writes that lose nothing: atomic replacement, whole-line appends, and locks."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from itertools import count
from pathlib import Path

from copydesk.errors import CopydeskError

_SCRATCH = ".copydesk-tmp"


class WriteError(CopydeskError):
    """A write failed, and what was there before is untouched."""

    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(
            f"{path}: cannot be written ({error.strerror or error}). "
            "Check the folder's permissions and free space, then try again."
        )


class Busy(CopydeskError):
    """Another process holds the lock."""


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace a file whole or not at all. It keeps its mode; a symbolic link stays a link."""
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(data)  # A device or pipe, such as /dev/stdout, cannot be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise WriteError(path, error) from None


def names_beside(draft: Path, tag: str) -> Iterator[Path]:
    """NAME.TAG.EXT, then NAME.TAG-2.EXT, and so on without end."""
    for number in count(1):
        numbered = tag if number == 1 else f"{tag}-{number}"
        yield draft.with_name(f"{draft.stem}.{numbered}{draft.suffix}")


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    remove_leftovers(target.parent)
    scratch = target.with_name(f".{target.name[:50]}.{os.urandom(6).hex()}{_SCRATCH}")
    try:
        with _writing_in(target.parent):
            with scratch.open("xb") as file:
                with suppress(FileNotFoundError):
                    scratch.chmod(target.stat().st_mode & 0o7777)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(target)
    finally:
        with suppress(OSError):
            scratch.unlink(missing_ok=True)


@cache
def remove_leftovers(folder: Path) -> None:
    """Delete the temporary files of killed processes. A process does it once for each folder."""
    with suppress(OSError):
        found = [name for name in os.listdir(folder) if name.endswith(_SCRATCH)]  # noqa: PTH208
        if found:
            with _writing_in(folder, alone=True):
                for name in found:
                    (folder / name).unlink(missing_ok=True)


@contextmanager
def _writing_in(folder: Path, *, alone: bool = False) -> Iterator[None]:
    """Writers share a lock on the folder, so whoever holds it `alone` deletes no live file.

    Windows has no such lock, but refuses to delete a file that is open.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            try:
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
            except OSError:
                # A write goes on regardless: a sweep under way has listed its files already.
                if alone:
                    raise
        yield


def append_line(path: Path, line: str) -> None:
    """Add one line to a log. A line torn by an earlier crash is closed first, never joined."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            torn = False
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                torn = file.read(1) != b"\n"
            file.write(b"\n" * torn + line.encode("utf-8", "backslashreplace") + b"\n")
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise WriteError(path, error) from None


@contextmanager
def locked(path: Path, *, wait: float = 30.0) -> Iterator[None]:
    """Hold the lock file `path` against other processes. The system frees it if we are killed."""
    from filelock import FileLock, Timeout

    lock = FileLock(path, timeout=wait)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise Busy(
            f"Another copydesk process is working in {path.parent}. "
            "Wait for it to finish, then try again."
        ) from None
    except OSError as error:
        raise WriteError(path, error) from None
    try:
        yield
    finally:
        lock.release()
