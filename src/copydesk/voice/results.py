"""What scoring a draft returns."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from copydesk.store.json_fields import json_fields
from copydesk.text import Document, Finding, Span
from copydesk.voice.habits import Difference

Verdict = Literal["alike", "unlike", "stuffed", "provisional"]
Leaning = Literal["like", "unlike", "cannot tell"]
ParagraphStatus = Literal["holds", "slips", "short"]

MIN_DRAFT_WORDS = 150
WEIGHTS = {
    "char_3grams": 0.30,
    "delta": 0.25,
    "sentence_length": 0.10,
    "mtld": 0.10,
    "word_length": 0.10,
    "punctuation": 0.08,
    "contractions": 0.07,
}


@dataclass(frozen=True)
class Composite:
    """The parts of the classic composite. Both mappings have the keys of `WEIGHTS`."""

    gi: float
    """The share of trials in which the draft was nearer the profile than every impostor drawn."""
    distances: Mapping[str, float]
    z_scores: Mapping[str, float]
    """Each distance among the impostors' distances, clipped to ±3."""

    @property
    def z(self) -> float:
        return sum(weight * self.z_scores[name] for name, weight in WEIGHTS.items())

    @property
    def value(self) -> float:
        return 0.5 * (1 - self.gi) + 0.5 * self.z

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "gi z distances z_scores", weights=WEIGHTS, places=4)


@dataclass(frozen=True)
class ParagraphScore:
    """One entry of the voice map."""

    block: int
    """Its index in `Document.blocks`."""
    span: Span
    words: int
    status: ParagraphStatus
    likeness: float | None
    """The author's usual likeness, plus this one's lead over their stretches of its length."""
    differences: tuple[Difference, ...] = ()
    """For one that slips, the habits that differ most."""
    deviation: float | None = None
    """That lead in deviations: 0 is typical of the author. Both are None if it is `short`."""

    @property
    def slips(self) -> bool:
        return self.status == "slips"

    @property
    def finding(self) -> Finding | None:
        """The slip, as any other check reports one. None if the voice holds."""
        if not self.slips:
            return None
        why = " ".join(each.message for each in self.differences[:2])
        why = why or "No single habit explains it: the wording as a whole is not the author's."
        return Finding("voice.slips", self.span, f"The voice slips here. {why}", "suggestion")

    def to_json(self, document: Document) -> dict[str, Any]:
        names = "words status likeness deviation differences"
        return {**document.place(self.span), **json_fields(self, names, places=3)}


@dataclass(frozen=True)
class Score:
    document: Document = field(compare=False)
    likeness: float
    """Higher is more alike. Other writers are near 0, and it is comparable among voices."""
    verdict: Verdict
    threshold: float | None
    """The likeness that `alike` needs; None without impostors of the author's genre."""
    classic: Composite
    words: int
    """The draft's own words in running prose."""
    own_likeness: tuple[float, ...]
    """The likeness of each of the author's samples when left out, in rising order."""
    stuffing: str | None
    """For a `stuffed` draft, the sign of it."""
    differences: tuple[Difference, ...]
    """Strongest first."""
    sentence_lengths: tuple[int, ...]
    low_confidence: bool
    notes: tuple[str, ...]
    """What limits this result, in sentences for the user."""
    _map: Callable[[], Iterable[ParagraphScore]] = field(compare=False, repr=False)
    leaning: Leaning = "cannot tell"
    """Which way the draft leans, even where the verdict is only `provisional`."""
    leaning_bars: tuple[float, float] | None = None
    """Without a `threshold`: it leans unlike below the first likeness, and like from the second."""
    nearer_machine: bool = False
    """Whether it is unlike only because it is nearer to machine prose. That proves no origin."""
    stuffed_at: Span | None = None
    """For a `stuffed` draft, the sentences where the sign is strongest."""

    @cached_property
    def paragraphs(self) -> tuple[ParagraphScore, ...]:
        """The voice map. It is half the work of scoring, so it is drawn when first wanted."""
        return tuple(self._map())

    @property
    def composite(self) -> float:
        """Lower is closer."""
        return self.classic.value

    @property
    def too_short(self) -> bool:
        return self.words < MIN_DRAFT_WORDS

    @property
    def above_own(self) -> int:
        """How many of the author's left-out samples score below the draft."""
        return sum(value < self.likeness for value in self.own_likeness)

    @property
    def standing(self) -> str:
        """Where the draft falls among the author's own samples, as a sentence."""
        own = self.own_likeness
        if not own:
            return "One sample is too few to show where the author's own writing falls."
        place = f"above {self.above_own}" if self.above_own else "below all"
        return (
            f"It scores {place} of the author's {len(own)} samples, "
            f"which run from {own[0]:.2f} to {own[-1]:.2f}."
        )

    @property
    def label(self) -> str:
        """The verdict, with the leaning where that adds to it."""
        if self.verdict != "provisional" or self.too_short:
            return self.verdict
        return f"provisional ({'leaning ' * (self.leaning != 'cannot tell')}{self.leaning})"

    @property
    def summary(self) -> str:
        """The verdict as a sentence."""
        if self.stuffing:
            at = self.stuffed_at
            where = f" (see line {self.document.position(at.start)[0]})" if at else ""
            return f"The likeness cannot be trusted: {self.stuffing}{where}."
        if self.too_short:
            return f"Too short to judge: {self.words} words, where {MIN_DRAFT_WORDS} are needed."
        hedge = "probably " * (self.verdict == "provisional")
        if self.verdict == "alike" or self.leaning == "like":
            below = bool(self.own_likeness) and not self.above_own
            less = ", though less than any of their samples does" * below
            return f"It {hedge}sounds like the author{less}."
        if self.verdict == "unlike" or self.leaning == "unlike":
            why = ": its phrasing is nearer to a chatbot's than to theirs" * self.nearer_machine
            return f"It {hedge}does not sound like the author{why}."
        return "It may or may not sound like the author: the evidence does not tell."

    @property
    def scale(self) -> str:
        """The likeness, and the marks by which to read it."""
        marks = []
        if self.threshold:
            marks.append(f"alike from {self.threshold:.2f}")
        elif self.leaning_bars:
            marks.append("unlike below {:.2f}, like from {:.2f}".format(*self.leaning_bars))
        if own := self.own_likeness:
            marks.append(f"the author's own samples score {own[0]:.2f} to {own[-1]:.2f}")
        return f"Likeness {self.likeness:.2f} ({'; '.join(marks) or 'higher is more alike'})."

    @property
    def findings(self) -> tuple[Finding, ...]:
        """Where the draft is stuffed, and each paragraph in which the voice slips."""
        at, slips = self.stuffed_at, filter(None, (each.finding for each in self.paragraphs))
        message = f"The likeness cannot be trusted: {self.stuffing}."
        return (*([Finding("voice.stuffed", at, message, "warning")] if at else ()), *slips)

    def to_json(self) -> dict[str, Any]:
        own = {
            "likeness": self.own_likeness,
            "below_draft": self.above_own,
            "message": self.standing,
        }
        return {
            "path": self.document.name,
            **json_fields(self, "verdict leaning label summary scale nearer_machine"),
            **json_fields(
                self, "likeness threshold leaning_bars composite", places=4, own_samples=own
            ),
            **json_fields(self, "words too_short low_confidence stuffing differences notes"),
            "stuffed_at": self.stuffed_at and self.document.place(self.stuffed_at),
            "composite_parts": self.classic.to_json(),
            "paragraphs": [each.to_json(self.document) for each in self.paragraphs],
        }
