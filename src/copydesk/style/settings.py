"""The `[style]` section of the settings."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class StyleSettings:
    guides: tuple[Path, ...] = ()
    """House guides: YAML files or folders of them, relative to the settings file."""
