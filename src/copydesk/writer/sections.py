"""The sections of a compiled report, and their sentences."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Sentence:
    text: str
    """Without citation marks."""
    cites: tuple[int, ...]
    origin: Literal["model", "quote"] = "model"
    """“quote” when a verbatim quote stands in."""
    judged: bool = False
    """Code doubted it, and a judge found it supported."""


@dataclass(frozen=True)
class Rejection:
    """A sentence that the report leaves out. Its text is empty if the model gave none."""

    text: str
    cites: tuple[int, ...]
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Section:
    heading: str
    """Empty for the overview."""
    quotes: tuple[int, ...]
    sentences: tuple[Sentence, ...]
    rejected: tuple[Rejection, ...] = ()
    attempts: int = 0
    """Drafts, repairs and fixes asked for."""
