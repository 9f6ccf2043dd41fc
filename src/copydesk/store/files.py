"""Writes that lose nothing: atomic replacement, whole-line appends, and locks."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from copydesk.errors import CopydeskError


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
    data = content.encode("utf-8") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file() and not path.is_dir():
            path.write_bytes(data)  # A device or pipe, such as /dev/stdout, cannot be replaced.
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise WriteError(path, error) from None


def _replace(target: Path, data: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = target.with_name(f".{target.name[:80]}.{os.urandom(6).hex()}.tmp")
    try:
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


def append_line(path: Path, line: str) -> None:
    """Add one line to a log. A line torn by an earlier crash is closed first, never joined."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            torn = False
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                torn = file.read(1) != b"\n"
            file.write(b"\n" * torn + line.encode("utf-8") + b"\n")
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
