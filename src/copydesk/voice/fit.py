"""Everything that scoring needs of a voice, as plain arrays, and the cache that keeps them."""

from __future__ import annotations

import io
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

import numpy as np

from copydesk.store import WriteError, write_atomic
from copydesk.voice.composite import Classic
from copydesk.voice.crowd import Crowd
from copydesk.voice.features import CHARACTERS, MASKED, TOKENS, VIEWS, Floats, extract
from copydesk.voice.impostors import Impostors, background, machine_prose
from copydesk.voice.likeness import Likeness, Training, Weights
from copydesk.voice.paragraph_map import Baseline
from copydesk.voice.stuffing import Guard
from copydesk.voice.tally import Tally

_MOST_KEPT = 16  # Each is 5 to 15 MB.


class Fit(NamedTuple):
    likeness: Likeness
    left_out: Floats
    """The likeness of each of the author's samples to the others, in rising order."""
    against_machine: Weights
    guard: Guard
    classic: Classic
    baseline: Baseline

    @classmethod
    def of(
        cls,
        passages: Sequence[Tally],
        sample_of: Sequence[int],
        impostors: Impostors | None,
        machine: Crowd | None = None,
    ) -> Fit:
        """Fit the author's passages. None stands for the shipped impostors or machine prose."""
        others, machine = impostors or background(), machine or machine_prose()
        features = [extract(tally.text) for tally in passages]
        own = [[each[view] for each in features] for view in VIEWS]
        training = Training(own, sample_of, others.crowds)
        near = [*own[MASKED], *([impostors.crowds[MASKED].total] if impostors else [])]
        general = [background().crowds[MASKED].total, machine.total]
        return cls(
            training.likeness(),
            training.left_out,
            training.against(machine),
            Guard.of(own[TOKENS], others.crowds[TOKENS].total, near, general),
            Classic.of(own[CHARACTERS], passages, others.crowds[CHARACTERS], others.styles),
            Baseline.of(training, passages),
        )

    @classmethod
    def read(cls, path: Path) -> Fit | None:
        """A cached fit, or None if there is none or it is damaged."""
        with suppress(OSError):
            data = path.read_bytes()
            if data and zlib.crc32(memoryview(data)[:-4]).to_bytes(4) == data[-4:]:
                fit: Fit = _rebuilt(cls, io.BytesIO(data))
                return fit
        return None

    def write(self, path: Path) -> None:
        """Cache it if that can be done, and drop the oldest of too many."""
        stream = io.BytesIO()
        for array in _leaves(self):
            np.save(stream, array, allow_pickle=False)
        stream.write(zlib.crc32(stream.getvalue()).to_bytes(4))
        with suppress(OSError, WriteError):
            write_atomic(path, stream.getvalue())
            entries = sorted(path.parent.glob("*.fit"), key=lambda entry: entry.stat().st_mtime)
            for entry in entries[:-_MOST_KEPT]:
                entry.unlink()


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, tuple):
        for part in value:
            yield from _leaves(part)
    else:
        yield value


def _rebuilt(kind: Any, stream: io.BytesIO) -> Any:
    """A named tuple of arrays, numbers and more such tuples, from its `_leaves`."""
    if hasattr(kind, "_fields"):
        return kind(*(_rebuilt(part, stream) for part in get_type_hints(kind).values()))
    array = np.load(stream, allow_pickle=False)
    return array if array.ndim else array.item()
