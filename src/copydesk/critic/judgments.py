"""What a judge claims, model or person, before any of it has been found in the draft."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from copydesk.critic.paragraphs import Paragraphs
from copydesk.errors import InputError
from copydesk.models.judge import keep_quoted, quoted
from copydesk.store import decode, load_data, plain_key
from copydesk.text import Span, locate

SnarkLevel = Literal["L0", "L1", "L2", "L3", "L4", "L5"]
TOM_PARTS = ("model", "prediction", "test")


@dataclass(frozen=True)
class Claim:
    quote: str
    paragraph: int | None = None
    """Where to look first, for words that stand in the draft twice."""
    reason: str = ""
    part: str = ""
    """Which part of the tom-device it shows."""


@dataclass(frozen=True)
class Opinion:
    verdict: Literal["pass", "fail"]
    quotes: tuple[Claim, ...] = ()
    reason: str = ""


@dataclass(frozen=True)
class Jab:
    """One instance of snark."""

    quote: str
    level: SnarkLevel
    target: str = ""
    paragraph: int | None = None
    reason: str = ""

    def __post_init__(self) -> None:
        if self.level != "L0" and not self.target.strip():
            raise ValueError("there is no “target”. Add one, such as artifact or person.")


@dataclass(frozen=True)
class Judgments:
    """A part that is None was not judged."""

    judge: str
    stance: Opinion | None = None
    tom_device: Opinion | None = None
    snark_audit: tuple[Jab, ...] | None = None
    unhedged_predictions: tuple[Claim, ...] | None = None
    by_person: bool = False
    """A person may give a verdict without quoting. A model may not."""
    failures: Mapping[str, str] = field(default_factory=dict)
    """Why a model gave no usable answer, by the name of the part."""


@dataclass(frozen=True)
class _VerdictsFile:
    stance: Opinion | None = None
    tom_device: Opinion | None = None
    snark_audit: tuple[Jab, ...] | None = None
    unhedged_predictions: tuple[Claim, ...] | None = None


def load_verdicts(path: Path) -> Judgments:
    """A person's judgments, from YAML or JSON."""
    return parse_verdicts(load_data(path), str(path))


def parse_verdicts(data: object, name: str = "the verdicts") -> Judgments:
    if not data:
        raise InputError(f"{name}: there are no verdicts. Give stance, tom-device or snark-audit.")
    if isinstance(data, dict):
        _spell_out(data)
    given = decode(_VerdictsFile, data, name)
    return Judgments(name, **vars(given), by_person=True)


def _spell_out(table: dict[str, Any]) -> None:
    """Expand the short forms in place, so that errors keep their line numbers."""
    for key, value in table.items():
        name = plain_key(key)
        if name in ("stance", "tom_device") and isinstance(value, str):
            table[key] = {"verdict": value}
        elif name in ("quotes", "unhedged_predictions") and value is not None:
            claims = value if isinstance(value, list) else [value]
            table[key] = [each if isinstance(each, dict) else {"quote": each} for each in claims]
        elif name == "level" and str(value).isdecimal():
            table[key] = f"L{value}"
        for inner in value if isinstance(value, list) else [value]:
            if isinstance(inner, dict):
                _spell_out(inner)


Quoting = TypeVar("Quoting", Claim, Jab)


class Located(NamedTuple, Generic[Quoting]):
    found: list[tuple[Span, Quoting]]
    """In the order of the draft."""
    dropped: int


def locate_all(paragraphs: Paragraphs, claims: Iterable[Quoting]) -> Located[Quoting]:
    """Find each quote. One that is given twice and stands twice is found in both places."""
    document = paragraphs.document
    latest: dict[Quoting, Span] = {}

    def placed(claim: Quoting) -> tuple[Span, Quoting]:
        hint, same = paragraphs.span(claim.paragraph), replace(claim, reason="")
        span = quoted(claim.quote, document, near=hint).span
        if same in latest:
            rest = Span(latest[same].end, hint.end if hint else len(document.source))
            span = locate(document, claim.quote, rest) or span
        latest[same] = span
        return span, claim

    found, dropped = keep_quoted(claims, placed)
    return Located(sorted(found, key=lambda each: each[0]), dropped)
