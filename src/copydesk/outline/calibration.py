"""Test the outline's judges: damage a sound essay, and the finding must appear."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from copydesk import readability, store, text
from copydesk.outline.judging import judge, sketch
from copydesk.outline.records import Outline

if TYPE_CHECKING:
    from copydesk.models import Client

CATEGORY = "argument"
"""What `style calibrate` calls these judges."""


@dataclass(frozen=True)
class SoundEssay:
    paragraphs: tuple[str, ...]
    claim: str
    evidence: tuple[int, ...]
    shuffled: tuple[int, ...]
    contradiction: str


class Damage(NamedTuple):
    name: str
    paragraphs: list[str]
    kind: str
    """The kind of finding that shows that the judge saw it."""
    at: str = ""
    """The words that the finding must touch, if the damage has one place."""


class DamageFound(NamedTuple):
    damage: str
    found: int
    """In how many damaged essays."""
    imagined: int
    """In how many sound ones the judge reported the same."""
    essays: int


@dataclass(frozen=True)
class ArgumentCalibration:
    damages: tuple[DamageFound, ...]
    unjudged: int
    """Essays on which some question got no usable answer."""
    dropped: int

    @property
    def problem(self) -> str:
        """Why the judge failed; empty if it passed."""
        if missed := [each.damage for each in self.damages if each.found < each.essays]:
            return f"it missed {' and '.join(missed)}"
        if imagined := [each.damage for each in self.damages if each.imagined]:
            return f"it reported {' and '.join(imagined)} in a sound essay"
        return "it left questions unanswered" if self.unjudged else ""

    def to_json(self) -> dict[str, Any]:
        damages = [each._asdict() for each in self.damages]
        return {"passed": not self.problem, "problem": self.problem, "damages": damages}


def calibrate_argument(client: Client) -> ArgumentCalibration:
    """The judge is asked just as in `outline`, and is never told which essays are damaged."""
    cases: list[tuple[Damage, Outline, Outline]] = []
    for essay in sound_essays():
        sound = _sketch(list(essay.paragraphs))
        cases += ((each, _sketch(each.paragraphs), sound) for each in damages(essay))
    outlines = list({id(each): each for _, *pair in cases for each in pair}.values())
    judge(outlines, client)
    tallies = []
    for name in dict.fromkeys(damage.name for damage, _, _ in cases):
        own = [case for case in cases if case[0].name == name]
        found = sum(_reports(damaged, damage) for damage, damaged, _ in own)
        imagined = sum(_reports(sound, damage) for damage, _, sound in own)
        tallies.append(DamageFound(name, found, imagined, len(own)))
    unjudged = sum(bool(each.unjudged) for each in outlines)
    return ArgumentCalibration(tuple(tallies), unjudged, sum(each.dropped for each in outlines))


def sound_essays() -> list[SoundEssay]:
    path = Path(__file__).with_name("calibration.yaml")
    return [store.decode(SoundEssay, each, path) for each in store.load_data(path)["essays"]]


def damages(essay: SoundEssay) -> Iterator[Damage]:
    numbered = dict(enumerate(essay.paragraphs, 1))
    bare = [each for number, each in numbered.items() if number not in essay.evidence]
    yield Damage("missing evidence", bare, "unsupported", essay.claim)
    yield Damage("shuffled paragraphs", [numbered[n] for n in essay.shuffled], "out-of-order")
    *first, changed, last = essay.paragraphs
    planted = [*first, f"{changed} {essay.contradiction}", last]
    yield Damage("a contradiction", planted, "contradiction", essay.contradiction)


def _sketch(paragraphs: list[str]) -> Outline:
    return sketch(readability.measure(text.parse("\n\n".join(paragraphs), "text")))


def _reports(outline: Outline, damage: Damage) -> bool:
    """Where the essay lacks the damage's words, a finding of its kind counts anywhere."""
    place = text.locate(outline.document, damage.at)
    return any(
        place is None or any(each and place.overlaps(each.span) for each in (fault.at, fault.other))
        for fault in outline.faults
        if fault.kind == damage.kind
    )
