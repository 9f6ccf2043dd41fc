"""The text of a PDF, read in a child process.

A small PDF can unpack to gigabytes, and a damaged one can crash PDFium. A child can be capped, and
its death is only an error. It also lets two threads read at once, which PDFium itself forbids.
"""

from __future__ import annotations

import json
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from copydesk.errors import InputError, MissingExtra
from copydesk.sources.pdf.lines import Line, PageReader

MOST_CHARACTERS = 20_000_000

_MEMORY, _SECONDS = 800_000_000, 120
_TOO_LARGE = "is too large or too damaged to read. Save the pages that you need as a new PDF."


class Pdf(NamedTuple):
    metadata: dict[str, str]
    lines: list[list[Line]]
    texts: list[str]
    """Each page as a viewer would copy it."""


def read_pdf(path: Path, data: bytes) -> Pdf:
    if find_spec("pypdfium2") is None:
        raise MissingExtra(f"Reading {path}", "pdf")
    # -P keeps the current folder, which may be a stranger's, off the import path.
    command = [sys.executable, "-P", "-m", __name__, str(MOST_CHARACTERS)]
    try:
        child = subprocess.run(
            command, input=data, capture_output=True, timeout=_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise InputError(f"{path}: this PDF {_TOO_LARGE}") from None
    found = json.loads(child.stdout)
    if "problem" in found:
        raise InputError(f"{path}: this PDF {found['problem']}")
    lines = [[Line(*line) for line in page] for page in found["lines"]]
    return Pdf(found["metadata"], lines, found["texts"])


def _extract(data: bytes, room: int) -> dict[str, Any]:
    import pypdfium2

    texts, lines = [], []
    try:
        with pypdfium2.PdfDocument(data) as pdf:
            for page in pdf:
                characters = page.get_textpage()
                if (room := room - characters.count_chars()) < 0:
                    return {"problem": _TOO_LARGE}
                reader = PageReader(characters)
                texts.append(reader.text)
                lines.append(reader.lines())
                page.close()
            metadata = {key: _metadata(pdf, key) for key in ("Title", "Author", "CreationDate")}
            return {"metadata": metadata, "lines": lines, "texts": texts}
    except pypdfium2.PdfiumError as error:
        advice = "If it has a password, save a copy without one."
        return {"problem": f"cannot be read ({str(error).rstrip('.')}). {advice}"}


def _metadata(pdf: Any, key: str) -> str:
    try:
        return str(pdf.get_metadata_value(key))
    except UnicodeError:
        return ""


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower cap holds already, or macOS allows none.
            resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))


if __name__ == "__main__":
    _cap_memory()
    json.dump(_extract(sys.stdin.buffer.read(), int(sys.argv[1])), sys.stdout)
