"""What a guide and a principle hold."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

Category = Literal[
    "clarity",
    "concision",
    "cohesion",
    "emphasis",
    "structure",
    "rhythm",
    "diction",
    "usage",
    "punctuation",
    "tone",
    "reader",
    "honesty",
]
Severity = Literal["minor", "moderate", "major"]

CATEGORIES: tuple[Category, ...] = get_args(Category)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
"""Mildest first."""
ANY_LANGUAGE = "any"

_LANGUAGE = re.compile(r"[a-z]{2,3}")


@dataclass(frozen=True, kw_only=True)
class Principle:
    """One piece of advice, in a form that a judge can apply."""

    id: str
    """`<guide>.<slug>`."""
    name: str
    category: str
    """One of `CATEGORIES`, or a house guide's own."""
    tags: tuple[str, ...] = ()
    rule: str
    """What the writer should do."""
    detect: str
    """What a judge should look for, and when the principle does not apply."""
    bad: str
    good: str
    """`bad` mended, with its facts kept."""
    severity: Severity = "moderate"
    languages: tuple[str, ...] = ()
    """ISO 639 codes, or “any”. Left out of a file, it is the guide's language."""
    same_as: str | None = None
    """The principle that this entry restates. The two are judged and reported once."""
    detectors: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    """In a house guide: lint rules, without id or reason, by which `craft` finds the fault."""

    def __post_init__(self) -> None:
        _require_text(self, "name", "rule", "detect", "bad", "good")
        for language in self.languages:
            _require_language(language)
        if not all(isinstance(detector, Mapping) for detector in self.detectors):
            raise ValueError("each detector needs keys, as in “- phrases: [going forward]”.")

    @property
    def guide(self) -> str:
        return self.id.partition(".")[0]

    @property
    def key(self) -> str:
        """The id that all linked entries share. Count and store results under it."""
        return self.same_as or self.id

    def holds_for(self, language: str) -> bool:
        """Whether it applies to a language, given as “fr” or “fr-CA”."""
        return ANY_LANGUAGE in self.languages or primary_language(language) in self.languages


@dataclass(frozen=True, kw_only=True)
class Guide:
    """The principles credited to one book, essay or house."""

    id: str
    title: str
    source: str = ""
    """Whose ideas these are."""
    url: str = ""
    focus: str = ""
    language: str = "en"
    """The language that the guide is written in."""
    principles: tuple[Principle, ...]
    """Every entry in file order, those with `same_as` included."""

    def __post_init__(self) -> None:
        _require_text(self, "title")
        _require_language(self.language)

    @property
    def distinct(self) -> tuple[Principle, ...]:
        """The entries that restate no other."""
        return tuple(principle for principle in self.principles if not principle.same_as)


def in_order(categories: Iterable[str]) -> tuple[str, ...]:
    """Each category once: the shipped ones in their usual order, then house guides' own."""
    given = set(categories)
    return (*(each for each in CATEGORIES if each in given), *sorted(given - {*CATEGORIES}))


def lower_names(given: str | Iterable[str] | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    return tuple(name.lower() for name in ([given] if isinstance(given, str) else given))


def primary_language(language: str) -> str:
    return re.split("[-_]", language.lower())[0]


def _require_text(record: object, *keys: str) -> None:
    for key in keys:
        if not getattr(record, key).strip():
            raise ValueError(f"“{key}” is empty. Fill it in.")


def _require_language(code: str) -> None:
    if not _LANGUAGE.fullmatch(code.lower()):
        raise ValueError(f"“{code}” is not a language code. Use one such as en or fr.")
