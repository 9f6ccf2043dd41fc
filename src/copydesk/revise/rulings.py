"""What the gates say about one rewrite."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from copydesk.store.json_fields import json_fields
from copydesk.text import Document, Span

if TYPE_CHECKING:
    from copydesk.facts import Comparison

Status = Literal["passed", "failed", "not applied"]

_EXCERPT = 160


class Reason(NamedTuple):
    """Why a gate refused, in words that a person or a model can act on."""

    message: str
    span: Span | None = None
    """The place in the rewrite, where there is one."""
    origin: Span | None = None
    """The place in the draft, where there is one."""


@dataclass(frozen=True)
class GateResult:
    name: str
    status: Status
    reasons: tuple[Reason, ...] = ()
    note: str = ""
    """What was measured, or why the gate was not applied."""

    @classmethod
    def of(cls, name: str, reasons: Iterable[Reason], note: str = "") -> GateResult:
        found = tuple(dict.fromkeys(reasons))
        return cls(name, "failed" if found else "passed", found, note)

    @classmethod
    def skipped(cls, name: str, why: str) -> GateResult:
        return cls(name, "not applied", note=why)

    @property
    def failed(self) -> bool:
        return self.status == "failed"

    def to_json(self, rewrite: Document | None = None) -> dict[str, Any]:
        return {
            "gate": self.name,
            "status": self.status,
            "passed": None if self.status == "not applied" else not self.failed,
            "note": self.note,
            "reasons": [
                {"message": message, **(rewrite.place(span) if rewrite and span else {})}
                for message, span, _ in self.reasons
            ],
        }


@dataclass(frozen=True)
class Ruling:
    draft: Document = field(repr=False)
    rewrite: Document | None = field(repr=False)
    """None if there was no text that could be read."""
    gates: tuple[GateResult, ...]
    facts: Comparison | None = field(default=None, repr=False)
    """What the facts gate saw, doubts included."""

    @property
    def passed(self) -> bool:
        """Whether no gate refused. `gates` shows which were not applied."""
        return not self.failed

    @property
    def failed(self) -> tuple[str, ...]:
        """The names of the gates that refused."""
        return tuple(gate.name for gate in self.gates if gate.failed)

    @property
    def reasons(self) -> tuple[str, ...]:
        """Every reason for refusal, each after its gate's name."""
        return tuple(f"{g.name}: {reason.message}" for g in self.gates for reason in g.reasons)

    @property
    def doubts(self) -> tuple[Reason, ...]:
        """Content that may have been lost or added. Doubts refuse nothing."""
        changes = self.facts.open_doubts if self.facts else ()
        return tuple(Reason(each.message, each.after, each.before) for each in changes)

    def gate(self, name: str) -> GateResult:
        return {gate.name: gate for gate in self.gates}[name]

    def with_facts(self, moved: Comparison) -> Ruling:
        """The ruling with its facts gate decided by `moved`, such as a judged comparison."""
        gates = tuple(facts_gate(moved) if gate.name == "facts" else gate for gate in self.gates)
        return replace(self, gates=gates, facts=moved)

    def refused_by(self, name: str, *reasons: Reason) -> Ruling:
        """The ruling with more reasons under a gate. A gate that it lacks goes first."""
        old = next((gate for gate in self.gates if gate.name == name), None)
        said = {each.message for each in old.reasons} if old else set()
        fresh = [each for each in reasons if each.message not in said]
        if not fresh:
            return self
        new = GateResult.of(name, [*(old.reasons if old else ()), *fresh])
        gates = tuple(new if gate is old else gate for gate in self.gates)
        return replace(self, gates=gates if old else (new, *gates))

    def to_json(self) -> dict[str, Any]:
        return json_fields(
            self,
            "passed reasons facts",
            failed_gates=self.failed,
            gates=[gate.to_json(self.rewrite) for gate in self.gates],
        )


def facts_gate(moved: Comparison) -> GateResult:
    reasons = [Reason(each.message, each.after, each.before) for each in moved.faults]
    reasons += [Reason(moved.checked)] * (moved.meaning == "unjudged")
    return GateResult.of("facts", reasons, moved.checked)


def excerpt(text: str) -> str:
    """Text on one line, in quotation marks, short enough for a reason."""
    flat = " ".join(text.split())
    return f"“{flat if len(flat) <= _EXCERPT else flat[: _EXCERPT - 1] + '…'}”"
