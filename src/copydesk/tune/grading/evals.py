"""Evals: yes-or-no questions about one output, each answered by code or by a model judge."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from copydesk import text
from copydesk.errors import InputError, nearest
from copydesk.store import decode, encode

Verdict = Literal["pass", "fail", "unjudged"]
CheckKind = Literal[
    "contains", "pattern", "count", "json", "lint", "voice", "facts", "verify", "script"
]
Unit = Literal["words", "lines", "sentences", "characters", "matches"]

_ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,47}")
_NEEDS = {"contains": "text", "pattern": "text", "voice": "voice", "script": "script"}


@dataclass(frozen=True)
class EvalResult:
    """One eval's answer about one output."""

    verdict: Verdict
    reason: str = ""
    quote: str = ""


@dataclass(frozen=True)
class Check:
    """A check that code can make. Which fields count depends on `kind`."""

    kind: CheckKind
    text: str = ""
    """The phrase for `contains`; the regular expression for `pattern`, or for counting matches."""
    absent: bool = False
    """Pass when the phrase or pattern is not there."""
    unit: Unit = "words"
    min: int | None = None
    max: int | None = None
    field: str = ""
    """A dotted path into a JSON output. With none, the output need only be JSON."""
    equals: str | None = None
    voice: str = ""
    evidence: str = ""
    """An evidence file for `verify`. With none, each input is the evidence."""
    script: str = ""
    """Python source, which runs only once the user has approved it."""

    def __post_init__(self) -> None:
        counts_matches = self.kind == "count" and self.unit == "matches"
        needed = "text" if counts_matches else _NEEDS.get(self.kind)
        if needed and not getattr(self, needed):
            raise ValueError(f"a {self.kind} check needs “{needed}”. Add it.")
        if self.kind == "count" and self.min is None and self.max is None:
            raise ValueError("a count check needs “min” or “max”. Add one.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("“min” is above “max”. Swap them.")
        if self.kind == "pattern" or counts_matches:
            text.UserPattern(self.text, "the check")

    def describe(self) -> str:
        limits = " and ".join(
            f"at {end} {limit}"
            for end, limit in (("least", self.min), ("most", self.max))
            if limit is not None
        )
        counted = f"matches of /{self.text}/" if self.unit == "matches" else self.unit
        value = "" if self.equals is None else f" equal to “{self.equals}”"
        return {
            "contains": f"{'does not contain' if self.absent else 'contains'} “{self.text}”",
            "pattern": f"{'does not match' if self.absent else 'matches'} /{self.text}/",
            "count": f"has {limits} {counted}",
            "json": f"is JSON with {self.field}{value}" if self.field else "is JSON",
            "lint": "passes copydesk lint",
            "voice": f"sounds like the voice “{self.voice}”",
            "facts": "keeps the input's facts",
            "verify": f"passes copydesk verify against {self.evidence or 'the input'}",
            "script": "passes a script",
        }[self.kind]


@dataclass(frozen=True)
class Eval:
    id: str
    criterion: str
    """What is true of an output that passes."""
    failure: str = ""
    """The failure, seen in real outputs, that this eval guards against."""
    check: Check | None = None
    """None when a model judge decides."""

    def __post_init__(self) -> None:
        if not _ID.fullmatch(self.id):
            raise ValueError("an id is up to 48 lower-case letters, digits and hyphens. Rename it.")
        if not self.criterion.strip():
            raise ValueError("the criterion is empty. Say what is true of an output that passes.")

    @property
    def method(self) -> str:
        return f"code: the output {self.check.describe()}" if self.check else "model judge"


def is_own(name: str) -> bool:
    """Whether this is the id of an assertion that belongs to one of the user's cases."""
    return bool(re.fullmatch(r"own-[0-9a-f]{6}", name))


def unique_id(name: str, taken: Iterable[str]) -> str:
    """An id, made from a model's name for an eval, that is safe as a file name."""
    base = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40].strip("-") or "eval"
    used = set(taken)
    names = (base if n == 1 else f"{base}-{n}" for n in range(1, len(used) + 2))
    return next(name for name in names if name not in used)


def edit_evals(
    evals: Sequence[Eval],
    drop: Sequence[str],
    change: Sequence[Mapping[str, Any]],
    add: Sequence[Mapping[str, Any]],
    reserved: Iterable[str] = (),
) -> list[Eval]:
    """The evals after a user's edits. A change gives an id, and only the fields that differ.

    A code eval that is reworded and given no check goes to a judge, who reads the new words.
    """
    edited = {item.id: item for item in evals}
    for name in (*drop, *(str(fields.get("id", "")) for fields in change)):
        if name not in edited:
            raise InputError(f"There is no eval “{name}” here. {nearest(name, edited)}")
    for fields in change:
        name = str(fields["id"])
        before = encode(edited[name])
        if str(fields.get("criterion", before["criterion"])).split() != before["criterion"].split():
            before["check"] = None
        edited[name] = decode(Eval, {**before, **fields}, "the answer", key="change")
    for name in drop:
        edited.pop(name, None)
    for fields in add:
        taken = {*edited, *reserved}
        named = {"id": unique_id(str(fields.get("criterion", "")), taken), **fields}
        added = decode(Eval, named, "the answer", key="add")
        if added.id in taken:
            raise InputError(f"There is already an eval “{added.id}”. Choose another id.")
        edited[added.id] = added
    return list(edited.values())
