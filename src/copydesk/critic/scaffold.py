"""`critic init`: a constitution to fill in, and an idiolect measured from the author's samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from copydesk.critic import rates
from copydesk.critic.constitution import CONSTITUTION_FILE
from copydesk.store import write_atomic
from copydesk.store.json_fields import json_fields
from copydesk.store.settings import IDIOLECT_FILE
from copydesk.text import Document, counted
from copydesk.voice.idiolect import SENTENCE_LENGTH, Marker, load_idiolect

_DATA = Path(__file__).parent / "data"
_LEGEND = """\
# essay_target is uses in 1,000 words; for sentence-length, mean words a sentence.
# With null, a marker is reported but not checked. A note in parentheses after a space
# ends a pattern, and may say case-insensitive.
"""


@dataclass(frozen=True)
class Started:
    written: tuple[Path, ...]
    kept: tuple[Path, ...]
    """Files that were there already, and are untouched."""
    samples: int

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "written kept samples")


def init(folder: Path, samples: Sequence[Document] = ()) -> Started:
    """Write `writing-voice/` in `folder`, overwriting nothing. No samples, no targets."""
    contents = {
        folder / CONSTITUTION_FILE: (_DATA / "constitution.md").read_text(encoding="utf-8"),
        folder / IDIOLECT_FILE: _measured_idiolect(samples),
    }
    kept = tuple(path for path in contents if path.exists() or path.is_symlink())
    written = tuple(path for path in contents if path not in kept)
    for path in written:
        write_atomic(path, contents[path])
    return Started(written, kept, len(samples))


def _measured_idiolect(samples: Sequence[Document]) -> str:
    origin = (
        f"# Measured from {counted(len(samples), 'sample')}. Edit it freely.\n"
        if samples
        else "# No samples were measured, so there are no targets yet. Fill them in, or remove\n"
        "# this file and run `copydesk critic init --voice NAME`.\n"
    )
    rows = (
        f"- {{id: {marker.id}, regex: '{marker.regex}', essay_target: {_rate(marker, samples)}}}\n"
        for marker in load_idiolect(_DATA / "markers.yaml").markers
    )
    return f"{origin}{_LEGEND}markers:\n{''.join(rows)}"


def _rate(marker: Marker, samples: Sequence[Document]) -> str:
    """Over all the samples together, so that a short one weighs no more than its length."""
    readings = [marker.measure(sample) for sample in samples]
    count, words = sum(each.count for each in readings), sum(map(rates.size, readings))
    if not words:
        return "null"
    return str(round(words / count if marker.id == SENTENCE_LENGTH else 1000 * count / words, 2))
