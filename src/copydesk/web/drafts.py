"""Drafts between browser and library: files in, UTF-16 positions out, and files back again."""

from __future__ import annotations

import base64
import re
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from copydesk import text
from copydesk.errors import InputError
from copydesk.text import Document, Finding, Span
from copydesk.text.edits import file_reading_as
from copydesk.text.encoding import within_limit
from copydesk.text.reading import format_of

UNTITLED = "untitled.md"

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_LINE_END = re.compile(r"\r\n?")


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

    def parse(self) -> Document:
        within_limit(self.source.encode(errors="replace"), self.name)
        return text.parse(self.source, self.format, name=self.name)

    def written(self) -> Document:
        """For a job that makes no sense on an empty page."""
        if not (document := self.parse()).word_count:
            raise InputError(f"{self.name} has no words yet. Paste a draft, or open a file.")
        return document


class Positions:
    """Findings count code points, and a browser counts an emoji as two."""

    def __init__(self, draft: Draft) -> None:
        self._skipped = draft.source.startswith("\ufeff")
        wide = _ASTRAL.finditer(draft.source, self._skipped)
        self._wide = [match.start() - self._skipped for match in wide]

    def of(self, span: Span) -> dict[str, int]:
        start, end = (at + self._skipped + bisect_left(self._wide, at) for at in span)
        return {"start": start, "end": end}

    def fix(self, finding: Finding) -> dict[str, Any] | None:
        if not (fix := finding.fix):
            return None
        return {**self.of(fix.span), "replacement": fix.replacement, "safe": finding.safe}


def as_typed(source: str) -> str:
    """A text area knows only LF."""
    return _LINE_END.sub("\n", source)


def as_saved(original: Upload, source: str, *, tracked: bool = False) -> bytes:
    """The file as it came, in its format, encoding and line ends, but reading as `source`."""
    return file_reading_as(original.read(), source, tracked=tracked)
