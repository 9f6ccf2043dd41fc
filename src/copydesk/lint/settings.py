"""The `[lint]` section of the settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.lint.habits import THRESHOLD
from copydesk.text.spans import Level


@dataclass(frozen=True)
class LintSettings:
    """Which rules run, and where the gate lies."""

    rules: tuple[Path, ...] = ()
    """Files of the user's own rules, or folders of such files."""
    disable: tuple[str, ...] = ()
    """Rule ids and families to switch off."""
    enable: tuple[str, ...] = ()
    """Rule ids and families that stay on, whatever `disable` says."""
    levels: Mapping[str, Level] = field(default_factory=dict)
    """A new level for a rule id or family."""
    allow: tuple[str, ...] = ()
    """Words and phrases that are never tells here, such as a field's terms of art."""
    exclude: tuple[str, ...] = ()
    """Files to pass over in a folder, as .gitignore patterns."""
    threshold: float = THRESHOLD
    fail_on: Level = "error"
    """The lowest level at which one finding fails the gate."""
    check_quotes: bool = False
    show_all: bool = False
    """Report every match, including those that are only counted."""
    calibration: Path | None = None
    """A file from `copydesk refit`, whose weights take the place of the shipped ones."""
    grammar: bool = False
    """Check spelling and grammar too, which needs the `grammar` extra."""

    def __post_init__(self) -> None:
        if not 0 < self.threshold < float("inf"):
            raise ValueError(f"the threshold must be above 0; the default is {THRESHOLD:g}.")


class Overrides(NamedTuple):
    """Flags, which beat the settings. Lists add to theirs."""

    rules: tuple[Path, ...] = ()
    disable: tuple[str, ...] = ()
    enable: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    threshold: float | None = None
    fail_on: Level | None = None
    check_quotes: bool = False
    show_all: bool = False

    def over(self, settings: LintSettings) -> LintSettings:
        still_enabled = tuple(
            name for name in settings.enable if not {name, name.partition(".")[0]} & {*self.disable}
        )
        try:
            return replace(
                settings,
                rules=settings.rules + self.rules,
                disable=settings.disable + self.disable,
                enable=still_enabled + self.enable,
                exclude=settings.exclude + self.exclude,
                threshold=settings.threshold if self.threshold is None else self.threshold,
                fail_on=self.fail_on or settings.fail_on,
                check_quotes=settings.check_quotes or self.check_quotes,
                show_all=settings.show_all or self.show_all,
            )
        except ValueError as error:
            raise InputError(str(error)) from None
