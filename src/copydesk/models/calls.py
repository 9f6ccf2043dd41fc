"""What goes through the door: a request in; a reply or a failure out."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import asdict, astuple, dataclass, field
from typing import Any, Literal, get_args

from copydesk.errors import CopydeskError

Role = Literal["writer", "judge", "orienter"]
ROLES: tuple[Role, ...] = get_args(Role)

FailureKind = Literal["cut_off", "refused", "too_long", "invalid", "error"]


@dataclass(frozen=True, kw_only=True)
class Request:
    """One thing to ask. The model reads `system`, then `prefix`, then `prompt`."""

    purpose: str
    """A short label for the log, the progress line and inbox file names: “mimic.rewrite”."""
    prompt: str
    system: str = ""
    prefix: str = ""
    """Text that several requests share. It goes first, and is marked for prefix caches."""
    schema: Mapping[str, Any] | None = None
    """A JSON Schema with an object at its root; see `copydesk.models.schemas`."""
    check: Callable[[Any], str | None] | None = field(default=None, compare=False)
    """Given the data (or the text, without a schema), what is wrong with it, or None."""
    role: Role = "writer"
    seed: int = 0
    repeat: int = 0
    """Tells otherwise identical requests apart, so that each is a sample of its own."""
    scope: str = ""
    """Replies are cached apart for each scope. Unlike `repeat`, it changes nothing that is sent."""
    temperature: float | None = None
    """By default 0.7 for a writer and 0 for the other roles."""
    max_tokens: int = 2048
    """Room for the reply. Room for thinking is added where a model needs it."""
    tolerate_errors: bool = False
    """Whether a call that breaks (a failing command, a stall) is a `Failure`, not an error."""

    def __post_init__(self) -> None:
        if self.role not in ROLES:
            raise ValueError(f"role must be one of {', '.join(ROLES)}, not {self.role!r}")
        if self.schema is not None and self.schema.get("type") != "object":
            raise ValueError("a schema needs an object at its root: use schemas.record")
        if self.max_tokens < 1:
            raise ValueError("max_tokens must be at least 1")


@dataclass(frozen=True)
class Usage:
    """What was spent. A reply from the cache costs nothing."""

    calls: int = 0
    """Everything sent to a model, retries included."""
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    seconds: float = 0.0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: Usage) -> Usage:
        return Usage(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __sub__(self, other: Usage) -> Usage:
        return Usage(*(a - b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def __str__(self) -> str:
        cached = f" ({self.cached:,} more from the cache)" if self.cached else ""
        calls = f"{self.calls:,} call{'s' * (self.calls != 1)}"
        return f"{calls}{cached}, {self.tokens:,} tokens, {self.seconds:.1f} seconds"

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "tokens": self.tokens, "seconds": round(self.seconds, 3)}


@dataclass(frozen=True)
class Reply:
    """A complete reply that passed its schema and its check."""

    text: str
    data: Any
    """The validated JSON object, or None when the request had no schema."""
    model: str
    cost: Usage = field(default=Usage(), compare=False)
    """What this reply cost when it was first made, so a resumed run reports the same figure."""
    cached: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Failure:
    """One item has no usable reply. It holds no text, so none can be used by mistake."""

    kind: FailureKind
    message: str
    model: str
    cost: Usage = field(default=Usage(), compare=False)
    cached: bool = field(default=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "message": self.message, "model": self.model}


Result = Reply | Failure


@dataclass(frozen=True)
class Progress:
    """How far the current batch has come."""

    purpose: str
    done: int
    total: int
    usage: Usage
    note: str = ""
    """Something the user should hear now: a retry, or an item that failed."""


class ModelError(CopydeskError):
    """The run cannot go on. Every reply so far is in the cache."""


class NoModel(ModelError):
    """No model is set up for a role."""

    def __init__(self, role: str = "") -> None:
        import oslex

        from copydesk.models.suggestions import suggestions

        command = oslex.quote("cmd:A COMMAND")
        ready = "".join(f"  {each}\n" for each in suggestions())
        lead = f"On this machine:\n{ready}Or set" if ready else "Set"
        super().__init__(
            f"No model is configured{f' for the {role}' if role else ''}. {lead} one up with:\n"
            "  --model ollama:NAME      a local model (see `ollama list`)\n"
            "  --model openai:NAME      or anthropic:NAME, gemini:NAME; the key is read from\n"
            "                           OPENAI_API_KEY, ANTHROPIC_API_KEY or GEMINI_API_KEY\n"
            f"  --model {command}  any program that reads a prompt and prints a reply\n"
            "  --model inbox            requests as files, for you or your agent; needs no key\n"
            "To keep the choice, set COPYDESK_MODEL, or `model` under [models] in your settings."
        )


class Unreachable(ModelError):
    """The model that was asked for cannot be used."""


class CallBroke(Unreachable):
    """The model is there, but a call to it broke, and retrying did not help."""


class BudgetSpent(ModelError):
    """The next call would go over `max_calls` or `max_tokens`."""


class Cancelled(Exception):
    """The run was cancelled. Like `Waiting`, code that survives an error cannot swallow it."""
