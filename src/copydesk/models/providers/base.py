"""What an adapter is given, and what it gives back."""

from __future__ import annotations

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from copydesk.models.calls import Request
from copydesk.models.prompts import estimate_tokens, generous_tokens, tagged

Stop = Literal["done", "cut_off", "refused", "too_long"]

# A chat template wraps the messages, and may add a system message of its own.
_TEMPLATE_TOKENS = 48


@dataclass(frozen=True)
class Call:
    """A request as it is sent: the first time, or again after a reply that was not valid."""

    request: Request
    rejected: str = ""
    problem: str = ""
    """What was wrong with the `rejected` reply. Empty the first time."""
    earlier_tries: int = 0
    """How many failed replies to this request were taken out of the cache."""

    @property
    def rest(self) -> str:
        """What follows the shared prefix."""
        parts = [self.request.prompt]
        if self.request.schema is not None:
            # Most servers enforce a schema without ever showing it to the model.
            schema = json.dumps(self.request.schema, ensure_ascii=False, separators=(",", ":"))
            parts.append(f"Reply with one JSON object that fits this JSON Schema:\n{schema}")
        if self.problem:
            parts.append(tagged("rejected-reply", self.rejected[:4000]))
            parts.append(f"That reply was not accepted: {self.problem}\nReply again, in full.")
        return "\n\n".join(parts)

    @property
    def prompt(self) -> str:
        return "\n\n".join(filter(None, (self.request.prefix, self.rest)))

    @property
    def whole(self) -> str:
        """System message and prompt as one text, for a model that has no system message."""
        return "\n\n".join(filter(None, (self.request.system, self.prompt)))

    @property
    def seed(self) -> int:
        """A seeded server repeats its text, so each repeat or new try needs a seed of its own."""
        request = self.request
        return (request.seed + 1_000_003 * request.repeat + 10_007 * self.earlier_tries) % 2**31

    @property
    def temperature(self) -> float:
        if self.request.temperature is not None:
            return float(self.request.temperature)
        # At 0, a new try would only repeat the reply that failed.
        return 0.7 if self.request.role == "writer" or self.earlier_tries else 0.0

    @property
    def likely_tokens(self) -> int:
        return estimate_tokens(self.whole)

    @property
    def most_tokens(self) -> int:
        return generous_tokens(self.whole) + _TEMPLATE_TOKENS

    def key(self, provider: Provider) -> str:
        """The cache key: everything that could change the reply."""
        request = self.request
        parts = [
            provider.name,
            sorted(provider.settings.items()),
            request.system,
            self.prompt,
            request.schema,
            Call(request).temperature,  # A new try takes the place of the reply that failed.
            request.max_tokens,
            request.seed,
            request.repeat,
            *filter(None, [request.scope]),
        ]
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


@dataclass(frozen=True)
class Completion:
    """What a model sent back, before any validation."""

    text: str
    stop: Stop = "done"
    input_tokens: int | None = None
    """None when the provider does not say."""
    output_tokens: int | None = None
    detail: str = ""
    """The provider's own words on why it stopped."""
    thought: bool = False
    """Whether the model is known to have thought before it replied."""
    notice: str = ""
    """Something about the call that the user should hear."""


@dataclass(frozen=True)
class Description:
    """What a server says of its model, without being asked to generate."""

    context_size: int | None = None
    thinks: bool | None = None


class Transient(Exception):
    """A fault that may pass. `wait` is how long the server asked us to wait, in seconds."""

    def __init__(self, message: str, *, wait: float | None = None, billed: bool = False) -> None:
        super().__init__(message)
        self.wait = wait
        self.billed = billed
        """Whether the model may have done the work, though its reply was lost."""


class Adjusted(Transient):
    """The adapter learnt what the model takes, and will ask differently. It uses up no retry."""


class Provider(ABC):
    """A model, and the way to reach it. `send` may be called from several threads."""

    name: str
    endpoint: str | None = None
    thinking: str | None = None
    seen_thinking = False
    """Whether any reply so far has shown that the model thought first."""
    always_thinks = False
    """Whether the model would not have its thinking turned off, and is asked for the least."""
    concurrency = 1
    """How many calls run at once unless the user says otherwise."""

    @property
    def settings(self) -> Mapping[str, Any]:
        """What, besides the request, could change a reply. It is part of the cache key."""
        return {}

    def output_limit(self, request: Request) -> int:
        """Output tokens to allow: the reply's, and room to think where that counts as output."""
        return request.max_tokens

    @abstractmethod
    def send(self, call: Call, max_tokens: int) -> Completion:
        """Make one attempt. Raises `Transient` or `Unreachable`, or `Waiting` for the inbox."""

    def describe(self) -> Description:
        """Ask the server about the model. What it does not say is None."""
        return Description()

    def with_thinking(self, thinking: str) -> Provider | None:
        """The same model with another `thinking` setting, if there is a way to set one."""
        return None

    def stored(self, call: Call) -> None:  # noqa: B027 (optional hook)
        """Told once the reply to `call` is safe in the log."""

    def close(self) -> None:  # noqa: B027 (optional hook)
        """Let go of connections and processes."""
