"""`critic init`: a constitution to fill in, and an idiolect measured from the author's samples."""

from __future__ import annotations

from collections import Counter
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
from copydesk.voice.idiolect import Marker, load_idiolect

_DATA = Path(__file__).parent / "data"
_LEGEND = """\
# essay_target is uses in 1,000 words; for sentence-length, mean words a sentence.
# With null, a marker is reported but not checked. tolerance is the share of the target
# by which a long draft may miss it; a short draft is allowed more. A note in parentheses
# after a space ends a pattern, and may say case-insensitive.
"""
# Chosen with 55 authors' texts, to pass their own and fail strangers' (see docs/figures.md).
_LEAST_TOLERANCE = 0.4
_STEADY = 0.75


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
    markers = load_idiolect(_DATA / "markers.yaml").markers
    return f"{origin}{_LEGEND}markers:\n{''.join(_row(each, samples) for each in markers)}"


def _row(marker: Marker, samples: Sequence[Document]) -> str:
    pattern = marker.regex.replace("'", "''")
    row = f"- {{id: {marker.id}, regex: '{pattern}', essay_target: "
    measured = rates.target_and_spread([marker.measure(sample) for sample in samples])
    if not measured:
        return f"{row}null}}\n"
    target, spread = measured
    if spread > _STEADY:
        return f"# {marker.id} is left out: it varies too much among the samples.\n"
    row += f"{round(target, 2)}, tolerance: {max(_LEAST_TOLERANCE, rates.DEVIATIONS * spread):.2f}"
    if marker.id == "em-dash" and target:
        dashes = Counter(each.own[a:b] for each in samples for a, b in marker.ranges(each))
        row += f", dash: '{dashes.most_common(1)[0][0]}'"
    return f"{row}}}\n"
