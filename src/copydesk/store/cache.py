"""The user's cache: results that can always be computed again, so a failure is never an error."""

from __future__ import annotations

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from copydesk.store.files import WriteError, write_atomic


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(base) if base else Path.home() / ".cache") / "copydesk"


def load_shipped(path: Path) -> Any:
    """A YAML file that ships with copydesk. Parsing is slow, so the result is kept as JSON."""
    data = path.read_bytes()
    entry = cache_folder() / "data-1" / f"{path.stem}-{len(data)}-{zlib.crc32(data):08x}.json"
    with suppress(OSError, ValueError):
        return json.loads(entry.read_bytes())
    from copydesk.store.datafiles import parse_yaml

    parsed = json.dumps(parse_yaml(data.decode("utf-8"), str(path)))
    with suppress(WriteError):
        write_atomic(entry, parsed)
    return json.loads(parsed)
