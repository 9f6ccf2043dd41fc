"""Load a file of cases as plain data, whichever of CSV, JSONL, JSON and YAML it is."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.errors import InputError
from copydesk.store import load_data, parse_json
from copydesk.store.sheets import NoHeader, read_sheet

INPUTS = ("input", "prompt", "query", "question", "request", "message", "text")


class SheetRow(dict[str, str]):
    """A row of a sheet, where promptfoo marks its own columns with `__`."""


def load(path: Path) -> Any:
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        lines = enumerate(text.read_text(path).split("\n"))
        # The blank lines in front make an error name the file's own line.
        return [parse_json("\n" * n + line, str(path)) for n, line in lines if line.strip()]
    if suffix not in (".csv", ".tsv"):
        return load_data(path)
    first = re.match(r"\s*\"?([^,;\t\"\n]*)", text.read_text(path))
    for column in ("__expected", "__expected1", *INPUTS, first[1] if first else ""):
        try:
            rows = [SheetRow(row.cells) for row in read_sheet(path, [column])]
        except NoHeader:
            continue
        # A table that was pasted from a chat ends with its code fence.
        return [row for row in rows if "".join(row.values()) != "```"]
    raise InputError(f"{path}: there is no header. Name the columns input and expected.")
