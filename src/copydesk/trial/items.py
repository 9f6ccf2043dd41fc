"""What a labeller is shown. Nothing in an item names its arm, its model or its seed."""

from __future__ import annotations

import hmac
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from copydesk import writer
from copydesk.store.json_fields import json_fields
from copydesk.trial.labels import Kind
from copydesk.trial.record import Run

# No digits and no vowels, so that a spreadsheet cannot take an id for a number, date or word.
_LETTERS = "bcdfghjkmnpqrstw"
_NO_ANSWER = "None is given. Judge by the quotes."
_A_GAP = "The evidence does not answer this."


@dataclass(frozen=True)
class Item:
    id: str
    kind: Kind
    evidence: writer.Evidence
    text: str
    """The unit; for coverage and readability, the whole report as plain text."""
    cites: tuple[int, ...] = ()
    context: str = ""
    part: str = ""
    answer: str = ""

    @property
    def question(self) -> str:
        return self.evidence.question

    @property
    def quotes(self) -> list[str]:
        """The evidence, a line for each quote and each gap."""
        evidence, lines = self.evidence, []
        for number, quote in enumerate(evidence.quotes, 1):
            source = evidence.source_of(number)
            lines.append(f"[{number}] {quote.text}{f' ({source.label})' if source else ''}")
        parts = {part.id: part.label for part in evidence.parts}
        gaps = (gap.text or f"No quote answers: {parts[gap.part]}" for gap in evidence.open_gaps)
        return [*lines, *(f"Gap: {gap}" for gap in gaps)]

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self, "id kind question text cites context part answer", evidence=self.quotes
        )


def blind(salt: str, *what: object) -> str:
    """An id that also serves as a place in the shuffled order."""
    digest = hmac.digest(salt.encode(), repr(what).encode(), "sha256")
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:12])


def unit_items(run: Run, evidence: writer.Evidence, salt: str) -> Iterator[Item]:
    for index, unit in enumerate(run.measured.units):
        name = blind(salt, run.id, "unit", index)
        yield Item(name, "unit", evidence, unit.text, unit.cites, unit.context)


def part_items(run: Run, evidence: writer.Evidence, salt: str) -> Iterator[Item]:
    """Evidence with no parts has one: its question. An empty report has nothing to mark."""
    for part in parts_of(evidence) if run.measured.plain else ():
        is_gap = any(gap.part == part.id for gap in evidence.open_gaps)
        answer = part.answer or (_A_GAP if is_gap else _NO_ANSWER)
        name = blind(salt, run.id, "part", part.id)
        yield Item(name, "coverage", evidence, run.measured.plain, part=part.label, answer=answer)


def rating_items(run: Run, evidence: writer.Evidence, salt: str) -> Iterator[Item]:
    if run.measured.plain:
        yield Item(blind(salt, run.id, "rating"), "readability", evidence, run.measured.plain)


def parts_of(evidence: writer.Evidence) -> tuple[writer.Part, ...]:
    return evidence.parts or (writer.Part("question", evidence.question),)
