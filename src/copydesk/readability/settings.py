"""The `[readability]` section of the settings."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from copydesk.workspace import Workspace

Audience = Literal["general", "expert"]


@dataclass(frozen=True)
class ReadabilitySettings:
    audience: Audience = "general"
    vocabulary: tuple[str, ...] = ()
    """Terms and abbreviations that this project's readers know."""


def readers_of(workspace: Workspace, audience: Audience | None = None) -> ReadabilitySettings:
    """The settings under a flag. Terms of art that `lint` allows are known terms too."""
    own = workspace.settings.section("readability", ReadabilitySettings)
    vocabulary = (*own.vocabulary, *workspace.lint_settings.allow)
    return ReadabilitySettings(audience or own.audience, vocabulary)
