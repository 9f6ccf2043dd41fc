"""Questions and answers as typed data, so that a terminal, an agent and a page can all reply."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from copydesk.errors import InputError, nearest
from copydesk.store import decode, encode, plain_key
from copydesk.tune.grading.evals import Eval, edit_evals

Labeller = Literal["person", "model"]
QuestionKind = Literal["choice", "labels", "outputs", "evals", "script", "lines"]

_FIELDS: dict[QuestionKind, tuple[str, ...]] = {
    "labels": ("labels",),
    "outputs": ("outputs",),
    "evals": ("drop", "change", "add"),
    "lines": ("lines",),
}


@dataclass(frozen=True)
class Material:
    """Something to read before answering. It is always plain text, never markup to render."""

    title: str
    text: str
    format: Literal["text", "diff", "code"] = "text"


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    needs: Literal["note", "path"] | None = None
    """The field that must come with this choice."""


@dataclass(frozen=True)
class Item:
    """One of several things that a question asks about, such as a trace to label."""

    id: str
    title: str
    material: tuple[Material, ...] = ()


@dataclass(frozen=True)
class Mark:
    """A verdict on one item."""

    item: str
    verdict: Literal["pass", "fail"]
    note: str = ""


@dataclass(frozen=True)
class Answer:
    choice: str = ""
    note: str = ""
    path: str = ""
    labels: tuple[Mark, ...] = ()
    outputs: Mapping[str, str] = field(default_factory=dict)
    drop: tuple[str, ...] = ()
    change: tuple[Mapping[str, Any], ...] = ()
    add: tuple[Mapping[str, Any], ...] = ()
    lines: tuple[str, ...] | None = None
    by: Labeller = "person"

    @property
    def edits(self) -> bool:
        return bool(self.drop or self.change or self.add)


@dataclass(frozen=True)
class Question:
    id: str
    kind: QuestionKind
    text: str
    choices: tuple[Choice, ...] = ()
    material: tuple[Material, ...] = ()
    items: tuple[Item, ...] = ()
    """For labels and outputs: what still lacks an answer. Any of them may be answered alone."""
    evals: tuple[Eval, ...] = ()
    """For evals: what the answer may drop or change."""
    reserved: tuple[str, ...] = ()
    """For evals: ids that a new eval may not take."""
    lines: tuple[str, ...] = ()
    """For lines: the draft, which the answer may replace."""
    proposed: str | None = None
    """The choice that `--auto` takes. A gate has none."""
    fail_needs_note: bool = False

    @property
    def example(self) -> dict[str, Any]:
        """An answer of the right shape."""
        if self.kind == "labels":
            return {
                "labels": [{"item": self.items[0].id, "verdict": "fail", "note": "What is wrong."}]
            }
        if self.kind == "outputs":
            return {"outputs": {self.items[0].id: "What the skill produced."}}
        choice = next((c for c in self.choices if c.value == self.proposed), self.choices[0])
        example: dict[str, Any] = {"choice": choice.value}
        if self.kind == "evals":
            check = {"kind": "count", "unit": "words", "max": 200}
            example["drop"] = []
            example["change"] = [{"id": e.id, "criterion": e.criterion} for e in self.evals[:1]]
            example["add"] = [{"criterion": "It has at most 200 words.", "check": check}]
        if self.kind == "lines":
            example["lines"] = list(self.lines)
        return example | ({choice.needs: "…"} if choice.needs else {})

    def to_json(self) -> dict[str, Any]:
        return {**encode(self), "example": self.example}

    def read(self, reply: str | Mapping[str, Any] | Answer) -> Answer:
        """Check a reply against this question. A bare string is a choice."""
        if not isinstance(reply, Answer):
            fields = {"choice": reply} if isinstance(reply, str) else reply
            reply = decode(Answer, fields, "the answer")
        for kind, names in _FIELDS.items():
            for name in names:
                if kind != self.kind and getattr(reply, name):
                    raise InputError(f"The question “{self.id}” takes no “{name}”. {self._hint()}")
        named = [*(mark.item for mark in reply.labels), *reply.outputs]
        if named and not reply.choice:
            self._check_items(reply, named)
            return reply
        if named:
            raise InputError("Give the items or a choice, not both. Send the items first.")
        if self.kind == "evals":
            edited = edit_evals(self.evals, reply.drop, reply.change, reply.add, self.reserved)
            if not edited and not self.reserved and reply.edits:
                raise InputError("That would leave no eval to score with. Keep or add one.")
        return replace(reply, choice=self._choice(reply))

    def _hint(self) -> str:
        if self.items:
            return f"Answer like this: {json.dumps(self.example)}"
        return f"Choose from: {', '.join(choice.value for choice in self.choices)}."

    def _choice(self, reply: Answer) -> str:
        for choice in self.choices:
            if plain_key(choice.value) == plain_key(reply.choice):
                if choice.needs and not getattr(reply, choice.needs).strip():
                    raise InputError(f"“{choice.value}” needs a {choice.needs}. Add one.")
                return choice.value
        given = f"“{reply.choice}” does not answer" if reply.choice else "That does not answer"
        raise InputError(f"{given} the question “{self.id}”. {self._hint()}")

    def _check_items(self, reply: Answer, named: Sequence[str]) -> None:
        waiting = [item.id for item in self.items]
        for name in named:
            if name not in waiting:
                raise InputError(f"“{name}” is not waiting for an answer. {nearest('', waiting)}")
            if named.count(name) > 1:
                raise InputError(f"“{name}” is answered twice. Keep one.")
        for mark in reply.labels:
            if self.fail_needs_note and mark.verdict == "fail" and not mark.note.strip():
                raise InputError(f"{mark.item}: a fail needs a note. Say what is wrong with it.")
