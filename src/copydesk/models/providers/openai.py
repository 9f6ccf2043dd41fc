"""OpenAI's chat completions, and the servers that imitate it: Gemini, llama.cpp, vLLM."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Any

import httpx

from copydesk.models import schemas
from copydesk.models.calls import Request
from copydesk.models.providers.base import Call, Completion, Description, Stop, Transient
from copydesk.models.providers.http import (
    THINKING_ROOM,
    HttpProvider,
    Rejected,
    count,
    messages,
    trimmed,
)

_REASONS = re.compile(r"(.*/)?(o\d|gpt-([5-9]|\d\d\b|oss))")
_OPENAIS_OWN = re.compile(r"(.*/)?(o\d|gpt-\d)")
_EFFORTS = {"off": "none", "on": "medium", "max": "xhigh"}
_UNSUPPORTED = re.compile(r"unsupported|not support|unknown|unrecogni|not permitted", re.IGNORECASE)
_FINISHED = (None, "stop", "eos", "eos_token", "end_turn")


class OpenAI(HttpProvider):
    kind = "openai"
    default_endpoint = "https://api.openai.com/v1"
    endpoint_variable = "OPENAI_BASE_URL"

    _unwanted: frozenset[str] = frozenset()

    def describe(self) -> Description:
        with suppress(Rejected, Transient, LookupError, TypeError, AttributeError):
            listed = self._request("/models")["data"]
            named = [each for each in listed if each["id"].removeprefix("models/") == self.model]
            model = (listed if len(listed) == 1 else named)[0]
            # vLLM, gateways and llama.cpp each have their own word for it. OpenAI has none.
            size = model.get("max_model_len") or model.get("context_length")
            return Description(count(size or model.get("meta", {}).get("n_ctx")))
        return Description()

    def output_limit(self, request: Request) -> int:
        if self.thinking == "off" or not (self.thinking or self._reasons()):
            return request.max_tokens
        return request.max_tokens + THINKING_ROOM[self.thinking or "medium"]

    def _reasons(self) -> bool:
        return bool(_REASONS.match(self.model))

    def _parameters(self, call: Call, max_tokens: int) -> dict[str, Any]:
        parameters: dict[str, Any] = {"seed": call.seed, "max_completion_tokens": max_tokens}
        hosted = self.endpoint == self.default_endpoint
        if not hosted and not _OPENAIS_OWN.match(self.model):
            # Ollama's imitation, for one, ignores the newer name, and would have no limit.
            parameters["max_tokens"] = max_tokens
        if self.thinking and (self.thinking != "off" or self._reasons() or not hosted):
            parameters["reasoning_effort"] = _EFFORTS.get(self.thinking, self.thinking)
        if self.thinking == "off" or not (self.thinking or self._reasons()):
            parameters["temperature"] = call.temperature
        return parameters

    def _complete(self, call: Call, max_tokens: int) -> Completion:
        body: dict[str, Any] = {"model": self.model, "messages": messages(call)}
        body |= self._parameters(call, max_tokens)
        body = {name: value for name, value in body.items() if name not in self._unwanted}
        if call.request.schema is not None:
            schema = schemas.portable(call.request.schema)
            format_ = {"name": "reply", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": format_}
        try:
            return _completion(self._request("/chat/completions", body))
        except Rejected as error:
            if not (name := _unsupported(error, body)):
                raise
            self._unwanted |= {name}
            raise Transient(f"the server refuses “{name}”, so it is left out", wait=0) from None

    def _base(self, url: httpx.URL) -> str:
        base = trimmed(url, "/chat/completions")
        return f"{base}/v1" if url.path == "/" else base


class Gemini(OpenAI):
    kind = "gemini"
    default_endpoint = "https://generativelanguage.googleapis.com/v1beta/openai"
    endpoint_variable = ""

    def output_limit(self, request: Request) -> int:
        # Later models think whatever they are told, out of the same allowance as the reply.
        return request.max_tokens + THINKING_ROOM.get(self.thinking or "medium", 4096)

    def _parameters(self, call: Call, max_tokens: int) -> dict[str, Any]:
        # No seed: it is refused with 400.
        parameters: dict[str, Any] = {"max_tokens": max_tokens, "temperature": call.temperature}
        if self.thinking:
            efforts = _EFFORTS | {"max": "high"}
            parameters["reasoning_effort"] = efforts.get(self.thinking, self.thinking)
        return parameters


def _unsupported(error: Rejected, body: dict[str, Any]) -> str | None:
    """The parameter that a server objects to, if the call can do without it."""
    if error.status not in (400, 422) or not _UNSUPPORTED.search(error.body):
        return None
    limits = ("max_tokens", "max_completion_tokens")
    spare = ("temperature", "seed", *(limits if all(name in body for name in limits) else ()))
    named = (word for word in re.findall(r"\w+", error.words) if word in spare and word in body)
    return next(named, None)


def _completion(answer: Any) -> Completion:
    choice, usage = answer["choices"][0], answer.get("usage") or {}
    message, finish = choice.get("message") or {}, choice.get("finish_reason")
    content = message.get("content") or ""
    if isinstance(content, list):
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    stop: Stop = "done"
    detail = ""
    if message.get("refusal") or str(finish).startswith("content_filter"):
        stop, detail = "refused", str(message.get("refusal") or finish)[:300]
    elif finish not in _FINISHED:
        stop, detail = "cut_off", f"finish_reason is {finish}"
    sent, received = count(usage.get("prompt_tokens")), count(usage.get("completion_tokens"))
    if sent is not None and (total := count(usage.get("total_tokens"))):
        received = max(received or 0, total - sent)  # Gemini counts thinking only in the total.
    thought = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
    thought = thought or message.get("reasoning") or message.get("reasoning_content")
    return Completion(str(content), stop, sent, received, detail, bool(thought))
