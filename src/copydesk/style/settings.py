"""The `[style]` section of the settings."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Effort = Literal["light", "standard", "deep"]

_LEAST_SECTION = 100


@dataclass(frozen=True)
class StyleSettings:
    guides: tuple[Path, ...] = ()
    """House guides: YAML files or folders of them, relative to the settings file."""
    effort: Effort | None = None
    """In place of the effort that the orientation chooses."""
    audience: str | None = None
    skip_categories: tuple[str, ...] | None = None
    section_words: int = 3_000
    """The most words that a judge reads at once."""

    def __post_init__(self) -> None:
        if self.section_words < _LEAST_SECTION:
            raise ValueError(f"section_words must be {_LEAST_SECTION} or more.")
