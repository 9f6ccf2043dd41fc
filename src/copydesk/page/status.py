"""The kinds of result that a check can give, and the one colour map for every verdict."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

Tone = Literal["good", "bad", "warn", "plain"]


class Status(StrEnum):
    """Only a gate passes or fails, and unjudged never counts as a pass."""

    PASSED = "passed"
    FAILED = "failed"
    MEASURED = "measured"
    """Code computed a figure."""
    JUDGED = "judged"
    """A model or a person gave a verdict."""
    UNJUDGED = "unjudged"
    """It needs a judge, and none gave a usable answer."""
    NOT_APPLICABLE = "not applicable"

    @classmethod
    def of_gate(cls, passed: bool) -> Status:
        return cls.PASSED if passed else cls.FAILED

    @property
    def is_gate(self) -> bool:
        return self in (Status.PASSED, Status.FAILED)


# Each status, and the verdicts that the parts give in their own words. The rest are plain.
_WORDS: dict[Tone, str] = {
    "good": "passed, pass, ok, done, met, kept, accepted, chosen, cleared, preserved, answered, "
    "alike, holds, exemplified, covered, saved, supported",
    "bad": "failed, fail, fails, error, problem, not met, discard, discarded, refused, missed, "
    "unlike, stuffed, slips, violated, high priority, contradicted, unsupported",
    "warn": "unjudged, warning, note, doubt, unknown, undecided, provisional, not checked, "
    "in progress, waiting, missing, medium priority, miscited",
}
_TONES = {word: tone for tone, words in _WORDS.items() for word in words.split(", ")}
COLOURS: dict[Tone, str] = {"good": "green", "bad": "red", "warn": "yellow", "plain": "dim"}
"""How a terminal shows each tone. On a page, the tone is the badge's class."""


def tone_of(verdict: str) -> Tone:
    """The tone of a status or verdict. Case is ignored, and so is a remark in brackets after it."""
    return _TONES.get(verdict.partition(" (")[0].strip().lower(), "plain")
