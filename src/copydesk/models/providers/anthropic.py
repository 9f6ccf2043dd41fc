"""Anthropic's Messages API."""

from __future__ import annotations

from contextlib import suppress
from typing import Any
from urllib.parse import quote

import httpx

from copydesk.models import schemas
from copydesk.models.providers.addresses import trimmed
from copydesk.models.providers.base import Call, Completion, Description, Stop, Transient
from copydesk.models.providers.http import (
    THINKING_ROOM,
    HttpProvider,
    Rejected,
    count,
)

_VERSION = "2026-10-21"
# Any other reason, such as max_tokens or schema_enforcement_failed, leaves the reply unfinished.
_STOPS: dict[str, Stop] = {
    "end_turn": "done",
    "refusal": "refused",
    "model_context_window_exceeded": "too_long",
}
# How to ask for each --thinking, nearest first; "" says nothing. The newest models refuse
# “disabled”, and older ones take a budget of tokens and no effort.
_WAYS = {
    "off": ("disabled", "low", ""),
    "on": ("adaptive", "a token budget"),
    "max": ("max", "high", "a token budget"),
    **{level: (level, "a token budget") for level in ("low", "medium", "high")},
}
_LEAST_BUDGET = 1024
_INPUTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


class Anthropic(HttpProvider):
    kind = "anthropic"
    default_endpoint = "https://api.anthropic.com"
    endpoint_variable = "ANTHROPIC_BASE_URL"

    def describe(self) -> Description:
        with suppress(Rejected, Transient, AttributeError):
            model = self._request(f"/v1/models/{quote(self.model, safe='')}")
            return Description(count(model.get("max_input_tokens")))
        return Description()

    def _thinking_room(self) -> int:
        # Some models think unasked.
        return super()._thinking_room() or THINKING_ROOM["low"] * (self.thinking is None)

    def _complete(self, call: Call, max_tokens: int) -> Completion:
        ways = _WAYS.get(self.thinking or "", ("",))
        way = self._first_allowed(ways)
        try:
            answer = self._request("/v1/messages", self._body(call, max_tokens, way))
        except Rejected as error:
            self._step_down(error, way, ways)
            raise
        blocks, usage = answer["content"], answer.get("usage") or {}
        reason = answer["stop_reason"]
        stop = _STOPS.get(reason, "cut_off")
        return Completion(
            "".join(block["text"] for block in blocks if block["type"] == "text"),
            stop,
            sum(count(usage.get(name)) or 0 for name in _INPUTS) or None,
            count(usage.get("output_tokens")),
            "" if stop == "done" else f"stop_reason is {reason}",
            thought=any("thinking" in block["type"] for block in blocks),
        )

    def _body(self, call: Call, max_tokens: int, way: str) -> dict[str, Any]:
        """There is no seed, and a temperature is refused."""
        request = call.request
        content: str | list[dict[str, Any]] = call.prompt
        if request.prefix.strip() and call.rest.strip():
            content = [
                {"type": "text", "text": request.prefix, "cache_control": {"type": "ephemeral"}},
                {"type": "text", "text": call.rest},
            ]
        output: dict[str, Any] = {}
        if request.schema is not None:
            output["format"] = {"type": "json_schema", "schema": schemas.portable(request.schema)}
        thinking: dict[str, Any] = {}
        if way == "a token budget":
            budget = max(max_tokens - request.max_tokens, _LEAST_BUDGET)
            thinking = {"type": "enabled", "budget_tokens": budget}
        elif way in ("disabled", "adaptive"):
            thinking = {"type": way}
        elif way:
            thinking, output["effort"] = {"type": "adaptive"}, way
        body = {
            "model": self.model,
            "max_tokens": max_tokens,
            "system": request.system,
            "messages": [{"role": "user", "content": content}],
            "output_config": output,
            "thinking": thinking,
        }
        return {key: value for key, value in body.items() if value}

    def _headers(self, key: str) -> dict[str, str]:
        return {"anthropic-version": _VERSION, **({"x-api-key": key} if key else {})}

    def _out_of_credit(self, error: Rejected) -> bool:
        # A rate limit says when to come back; a spending cap does not.
        return (error.status == 429 and error.wait is None) or super()._out_of_credit(error)

    def _base(self, url: httpx.URL) -> str:
        return trimmed(url, "/messages", "/v1")
