"""The `[readability]` section of the settings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Audience = Literal["general", "expert"]


@dataclass(frozen=True)
class ReadabilitySettings:
    audience: Audience = "general"
    vocabulary: tuple[str, ...] = ()
    """Terms and abbreviations that this project's readers know."""
