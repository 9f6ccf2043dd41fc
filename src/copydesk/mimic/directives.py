"""Directives: the habits in which a text differs most from the author, as things to do next."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from copydesk.store.json_fields import json_fields
from copydesk.voice import Difference, Score
from copydesk.voice.habits import rounded

MOST = 4


@dataclass(frozen=True)
class Directive:
    rank: int
    """From 1, the greatest difference first."""
    difference: Difference

    @property
    def habit(self) -> str:
        return self.difference.habit

    @property
    def instruction(self) -> str:
        gap = self.difference
        figures = f"{rounded(gap.draft)} {gap.unit} so far; the author has {rounded(gap.author)}"
        return f"{gap.advice} ({gap.label}: {figures}.)"

    @property
    def amendment(self) -> str:
        """A line for the card. It states the target, so it still holds after an overshoot."""
        gap = self.difference
        if not gap.author:
            return f"{gap.label}: none."
        return f"{gap.label}: about {rounded(gap.author)} {gap.unit}."

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self, "rank habit difference", directive=self.instruction, card_amendment=self.amendment
        )


def directives_from(score: Score) -> tuple[Directive, ...]:
    return tuple(Directive(rank, gap) for rank, gap in enumerate(score.differences[:MOST], 1))


def amendments(directives: Iterable[Directive]) -> tuple[str, ...]:
    """One line for each habit that any of them named."""
    return tuple({each.habit: each.amendment for each in directives}.values())


def amended(card: str, directives: Iterable[Directive]) -> str:
    lines = "\n".join(f"- {line}" for line in amendments(directives))
    body = f"Habits that rewrites missed, with the held-out samples' figures:\n{lines}"
    return f"{card.rstrip()}\n\n## Amendments\n{body if lines else 'None was needed.'}\n"
