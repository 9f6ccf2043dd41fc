"""Progress while a folder of sources is indexed."""

from __future__ import annotations

import time
from pathlib import Path

from copydesk.cli.output import notice
from copydesk.text.phrasing import printable

_SECONDS_APART = 2


class _Progress:
    def __init__(self) -> None:
        self._next = 0.0

    def __call__(self, path: Path, number: int, total: int) -> None:
        if (now := time.monotonic()) >= self._next:
            self._next = now + _SECONDS_APART
            notice(f"Indexing file {number} of {total}: {printable(path.name)}")


show_progress = _Progress()
