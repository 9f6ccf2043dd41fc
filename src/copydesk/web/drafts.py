"""Drafts between browser and library: files in, UTF-16 positions out, and files back again."""

from __future__ import annotations

import base64
import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from copydesk import text
from copydesk.drafts.checking import known_as
from copydesk.drafts.library import Drafts
from copydesk.drafts.records import UNTITLED as UNTITLED, as_typed as as_typed
from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.text import Document, Finding, Span
from copydesk.text.edits import file_reading_as
from copydesk.text.encoding import within_limit
from copydesk.text.reading import format_of

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Upload(BaseModel):
    """A file from the user's machine. Its name is a label, and never a path to open."""

    name: str
    data: str
    """In base64."""

    @property
    def content(self) -> bytes:
        try:
            return within_limit(base64.b64decode(self.data, validate=True), self.name)
        except ValueError:
            raise InputError(f"{self.name}: damaged on its way here. Open it again.") from None

    def read(self) -> Document:
        return text.from_bytes(self.content, format_of(Path(self.name)), name=self.name)


def unpack(uploads: Sequence[Upload], folder: Path) -> list[Path]:
    """Write uploads out, under names that cannot leave `folder`."""
    folder.mkdir()
    paths: list[Path] = []
    for number, upload in enumerate(uploads, 1):
        plain = "".join(c if c.isalnum() or c in " .-" else "_" for c in upload.name)
        path = folder / (plain[-60:].lstrip(". ") or "unnamed")
        if path.exists():
            path = path.with_name(f"{number}_{path.name}")
        path.write_bytes(upload.content)
        paths.append(path)
    return paths


class Draft(BaseModel):
    source: str
    format: str = "markdown"
    name: str = UNTITLED
    key: str = ""
    """Which of the project's drafts it is, if any."""
    original: Upload | None = None
    """For Word, the file that holds the text's styles."""

    def parse(self) -> Document:
        within_limit(self.source.encode(errors="replace"), self.name)
        if self.original and self.format == "docx":
            return replace(text.reparse(self.original.read(), self.source), name=self.name)
        return text.parse(self.source, self.format, name=self.name)

    def written(self) -> Document:
        """For a job that makes no sense on an empty page."""
        if not (document := self.parse()).word_count:
            raise InputError(f"{self.name} has no words yet. Paste a draft, or open a file.")
        return document

    def find(self, project: Project) -> str | None:
        """Its key, if it has one or is one of the project's files."""
        if self.key or self.name == UNTITLED:
            return self.key or None
        return Drafts(project).key_of(self.name, as_typed(self.source))

    def identified(self, project: Project) -> Document:
        """Under a name that no other text has, so that no decision or score strays to another."""
        document = self.written()
        if key := self.find(project):
            return known_as(document, project, key)
        digest = sha256(self.source.encode(errors="replace")).hexdigest()[:8]
        name = Path(self.name)
        return replace(document, name=f"{name.stem}-{digest}{name.suffix}")


class Positions:
    """Findings count code points, and a browser counts an emoji as two."""

    def __init__(self, source: str) -> None:
        self._skipped = source.startswith("\ufeff")
        wide = _ASTRAL.finditer(source, self._skipped)
        self._wide = [match.start() - self._skipped for match in wide]

    def of(self, span: Span) -> dict[str, int]:
        start, end = (at + self._skipped + bisect_left(self._wide, at) for at in span)
        return {"start": start, "end": end}

    def fix(self, finding: Finding) -> dict[str, Any] | None:
        if not (fix := finding.fix):
            return None
        return {**self.of(fix.span), "replacement": fix.replacement, "safe": finding.safe}


def span_in(source: str, start: int, end: int) -> Span:
    """The span that a browser means by these positions."""
    units = source.encode("utf-16-le", "replace")
    return Span(
        *(len(units[: 2 * max(0, at)].decode("utf-16-le", "ignore")) for at in (start, end))
    )


def as_saved(original: Upload, source: str) -> bytes:
    """The file as it came, in its format, encoding and line ends, but reading as `source`."""
    return file_reading_as(original.read(), source)
