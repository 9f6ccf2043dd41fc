"""Save gathered evidence, without losing what a person has edited."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

import oslex

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.writer.evidence import FORMAT, Evidence

_HEADER = "# Gathered by copydesk. Edit it, then pass it to `copydesk write`. Checksum: "


def as_yaml(evidence: Evidence) -> str:
    return _with_checksum(store.dump_yaml(FORMAT.stamp(evidence.to_json())))


def save_evidence(evidence: Evidence, path: Path, *, overwrite: bool = False) -> None:
    """Write an evidence file. One that a person has edited is kept, unless `overwrite`."""
    data = FORMAT.stamp(evidence.to_json())
    if path.suffix.lower() == ".json":
        content = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    else:
        content = as_yaml(evidence)
    if path.exists() and not overwrite:
        old = text.read_text(path)
        if old not in (content, _with_checksum(old.partition("\n")[2])):
            raise InputError(
                f"{path} holds other evidence, or your edits. To use it, run: "
                f"copydesk write {oslex.quote(str(path))}. To replace it, add --force."
            )
    store.write_atomic(path, content)


def _with_checksum(body: str) -> str:
    # In letters, so that the file holds no figure but its sources' own.
    digest = "".join(chr(ord("a") + byte % 26) for byte in hashlib.sha256(body.encode()).digest())
    return f"{_HEADER}{digest[:12]}\n{body}"
