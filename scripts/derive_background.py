"""Derive the rivals that ship with copydesk: the default impostors, and machine prose.

The impostors come from DIR/background: 300 texts from GSA's digitalgov.gov and 18f.gsa.gov (both
CC0) and from Python Enhancement Proposals placed in the public domain. They are kept as counts of
hashed n-grams and style figures.

The machine prose comes from DIR/current and DIR/tells, which docs/figures.md credits. It is kept as
counts of hashed n-grams of function words, punctuation and word shapes. No text is in either file.
"""

import argparse
import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from copydesk import text
from copydesk.store import write_atomic
from copydesk.voice.crowd import file_of
from copydesk.voice.features import MASKED
from copydesk.voice.impostors import BACKGROUND, MACHINE, gather


def rows(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.glob("*.jsonl.gz")):
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def machine_rows(data: Path) -> list[dict[str, Any]]:
    """Every text by a current model, and half of those by older ones, so that neither dominates."""
    current, older = (
        [row for row in rows(data / name) if row["label"] == "machine"]
        for name in ("current", "tells")
    )
    return current + older[::2]


def parsed(row: dict[str, Any]) -> text.Document:
    return text.parse(row["text"], format=row.get("format", "text"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--out", type=Path, default=BACKGROUND.parent, metavar="DIR")
    options = parser.parse_args()

    people = gather(map(parsed, rows(options.data / "background")))
    models = gather(map(parsed, machine_rows(options.data)))
    masked = file_of(models.crowds[MASKED].pack(prepared=True), len(models))
    for name, count, data in (
        (BACKGROUND.name, len(people), people.to_bytes(prepared=True)),
        (MACHINE.name, len(models), masked),
    ):
        write_atomic(options.out / name, data)
        print(f"{options.out / name}: {count} passages, {len(data):,} bytes")


if __name__ == "__main__":
    main()
