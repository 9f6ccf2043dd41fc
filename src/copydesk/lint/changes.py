"""Which lines differ from a git revision."""

from __future__ import annotations

import os
import re
import subprocess
from pathlib import Path

from copydesk import text
from copydesk.errors import InputError

_LINE_END = re.compile(r"\r\n?|\n")


class Revision:
    """One revision, in whichever repository holds each file."""

    def __init__(self, ref: str) -> None:
        self.ref = ref
        self._repositories: dict[Path, _Repository] = {}

    def earlier(self, path: Path) -> bytes | None:
        """The file's content then: empty if it is new, and None if it has not changed."""
        real = path.resolve()
        top = next((folder for folder in real.parents if (folder / ".git").exists()), None)
        if top is None:
            raise InputError(f"{path}: not in a git repository. Leave out --changed.")
        if top not in self._repositories:
            self._repositories[top] = _Repository(top, self.ref)
        return self._repositories[top].earlier(os.fsencode(real.relative_to(top).as_posix()))


class _Repository:
    def __init__(self, top: Path, ref: str) -> None:
        self._top = top
        try:
            commit = self._git("rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
        except _GitFailed as failure:
            raise InputError(
                f"git finds no revision “{ref}” in {top} ({failure}). "
                "Name a branch, tag or commit; in a shallow clone, fetch it first."
            ) from None
        self._commit = commit.strip()
        self._tracked = set(self._git("ls-files", "-z").split(b"\0"))
        self._old_names: dict[bytes, bytes] = {}
        listing = self._git("diff", "--name-status", "-z", "--find-renames", self._commit, "--")
        fields = iter(listing.split(b"\0")[:-1])
        for status in fields:
            old = next(fields)
            new = next(fields) if status[:1] in b"RC" else old
            self._old_names[new] = b"" if status == b"A" else old

    def earlier(self, name: bytes) -> bytes | None:
        if old := self._old_names.get(name):
            return self._git("cat-file", "blob", self._commit + b":" + old)
        return None if old is None and name in self._tracked else b""

    def _git(self, *arguments: str | bytes) -> bytes:
        try:
            ran = subprocess.run(["git", *arguments], cwd=self._top, capture_output=True)
        except FileNotFoundError:
            raise InputError("--changed needs git. Install it, or leave out --changed.") from None
        if ran.returncode:
            raise _GitFailed(ran.stderr.decode(errors="replace").strip())
        return ran.stdout


class _GitFailed(InputError):
    pass


def changed_lines(earlier: bytes, document: text.Document) -> set[int]:
    """The lines of `document` that its earlier content lacks.

    The texts are compared here, since git takes UTF-16 and .docx for binary, and new line ends
    for changes.
    """
    from rapidfuzz.distance import Indel

    try:
        old = text.from_bytes(earlier, document.format).source if earlier else ""
    except InputError:  # What could not be read then is all new now.
        old = ""
    steps = Indel.editops(_LINE_END.split(old), _LINE_END.split(document.source))
    return {step.dest_pos + 1 for step in steps if step.tag == "insert"}
