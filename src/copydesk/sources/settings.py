"""The `[sources]` table of the settings. Every review reads it, so it loads nothing heavy."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class SourcesSettings:
    embedding_model: Path | None = field(default=None, metadata={"needs_trust": bool})
    """A folder with tokenizer.json and an ONNX model, in place of the one that is fetched."""
    folder: Path | None = None
    """What `verify`, `review`, the editor and the web app check a report against."""
    reports: tuple[str, ...] = ()
    """Which drafts a review checks against it, as .gitignore patterns. By default, all."""
