"""What a dry run reports in place of calling."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class PlannedCall:
    purpose: str
    role: str
    model: str
    seed: int
    repeat: int
    input_tokens: int
    """An estimate."""
    max_output_tokens: int
    cached: bool
    system: str
    prompt: str


class DryRun(Exception):
    """Raised by a dry-run client at its first batch, since what follows needs the replies."""

    def __init__(self, calls: tuple[PlannedCall, ...], expected: int | None, note: str) -> None:
        super().__init__("A dry run calls no model.")
        self.calls, self.expected, self.note = calls, expected, note

    def to_json(self) -> dict[str, Any]:
        to_send = [call for call in self.calls if not call.cached]
        return {
            "dry_run": True,
            "planned_calls": len(to_send),
            "input_tokens": sum(call.input_tokens for call in to_send),
            "max_output_tokens": sum(call.max_output_tokens for call in to_send),
            "whole_run": {"at_most": self.expected, "note": self.note},
            "calls": [asdict(call) for call in self.calls],
        }
