"""The labelling key: what counts as a defect, and how grave it is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, get_args

from copydesk import store

DefectType = Literal[
    "unsupported",
    "wrong citation",
    "overstated",
    "mismatched comparison",
    "contradiction",
    "outdated",
    "misquote",
    "missed gap",
    "false gap",
]
Mark = Literal["answered", "gap stated", "missed"]

DEFECT_TYPES: tuple[DefectType, ...] = get_args(DefectType)
MARKS: tuple[Mark, ...] = get_args(Mark)
SEVERITIES = (1, 2, 3)
RATINGS = (1, 2, 3, 4, 5)
SHORTCUTS: dict[str, DefectType] = dict(zip("uwocxdmgf", DEFECT_TYPES, strict=True))
MARK_SHORTCUTS: dict[str, Mark] = dict(zip("agm", MARKS, strict=True))

DATA = Path(__file__).with_name("data")


@dataclass(frozen=True)
class DefectKind:
    definition: str
    example: str


@dataclass(frozen=True)
class Key:
    """A protocol may reword the definitions and examples, but the names are fixed."""

    types: Mapping[DefectType, DefectKind] = field(default_factory=dict)
    severities: Mapping[Literal["1", "2", "3"], DefectKind] = field(default_factory=dict)
    coverage: Mapping[Mark, DefectKind] = field(default_factory=dict)
    evidence: str = ""
    """The quotes that the examples refer to."""

    def completed(self) -> Key:
        """This key, with the shipped entry wherever it has none."""
        shipped = store.decode(Key, store.load_shipped(DATA / "key.yaml"), "the shipped key")
        return Key(
            {**shipped.types, **self.types},
            {**shipped.severities, **self.severities},
            {**shipped.coverage, **self.coverage},
            self.evidence or shipped.evidence,
        )

    def rows(self) -> Iterator[tuple[str, str, str]]:
        """Each entry's name, definition and example."""
        severities = {f"severity {level}": entry for level, entry in self.severities.items()}
        for group in (self.types, severities, self.coverage):
            for name, entry in group.items():
                yield name, entry.definition, entry.example

    def __str__(self) -> str:
        entries = (f"{name}: {meaning} Example: {case}" for name, meaning, case in self.rows())
        return "\n".join([f"The examples refer to this evidence: {self.evidence}", *entries])
