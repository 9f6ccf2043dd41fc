"""OpenAI's chat completions, and the servers that imitate it: Gemini, llama.cpp, vLLM."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from typing import Any

import httpx

from copydesk.models import schemas
from copydesk.models.calls import Request
from copydesk.models.providers.addresses import trimmed
from copydesk.models.providers.base import Adjusted, Call, Completion, Description, Stop, Transient
from copydesk.models.providers.http import (
    THINKING_ROOM,
    HttpProvider,
    Rejected,
    count,
    messages,
)

_REASONS = re.compile(r"(.*/)?(o\d|gpt-([5-9]|\d\d\b|oss))")
_OPENAIS_OWN = re.compile(r"(.*/)?(o\d|gpt-\d)")
# The efforts that stand for a --thinking, nearest first; "" says nothing.
_EFFORTS = {"off": ("none", "minimal", "low", ""), "on": ("medium",), "max": ("xhigh", "high")}
_UNSUPPORTED = re.compile(r"unsupported|not support|unknown|unrecogni|not permitted", re.IGNORECASE)
_NO_EFFORTS = re.compile(r"(parameter|argument)( supplied)?: '?reasoning_effort")
_FINISHED = (None, "stop", "eos", "eos_token", "end_turn")


class OpenAI(HttpProvider):
    kind = "openai"
    default_endpoint = "https://api.openai.com/v1"
    endpoint_variable = "OPENAI_BASE_URL"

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
        room = self._thinking_room()
        if room and (size := self._known_context):
            # vLLM refuses a call whose prompt and limit together pass its context.
            room = min(room, max(size - Call(request).most_tokens - request.max_tokens, 0))
        return request.max_tokens + room

    @cached_property
    def _known_context(self) -> int | None:
        return self.context_size or (None if self._hosted else self.describe().context_size)

    @property
    def _hosted(self) -> bool:
        return self.endpoint == self.default_endpoint

    def _thinking_room(self) -> int:
        if self.thinking is None and self._reasons():
            return THINKING_ROOM["on"]
        return super()._thinking_room()

    def _reasons(self) -> bool:
        return bool(_REASONS.match(self.model))

    def _efforts(self) -> tuple[str, ...]:
        if not self.thinking or (self.thinking == "off" and self._hosted and not self._reasons()):
            return ("",)
        return _EFFORTS.get(self.thinking, (self.thinking,))

    def _parameters(self, call: Call, max_tokens: int, effort: str) -> dict[str, Any]:
        parameters: dict[str, Any] = {"seed": call.seed, "max_completion_tokens": max_tokens}
        if self._hosted or _OPENAIS_OWN.match(self.model):
            parameters["store"] = False  # Or a project with logging on keeps the draft.
        else:
            # Ollama's imitation, for one, ignores the newer name, and would have no limit.
            parameters["max_tokens"] = max_tokens
        if effort == "none" or not (effort or self._reasons()):
            parameters["temperature"] = call.temperature
        return parameters

    def _complete(self, call: Call, max_tokens: int) -> Completion:
        efforts = self._efforts()
        effort = self._first_allowed(efforts)
        body: dict[str, Any] = {"model": self.model, "messages": messages(call)}
        body |= self._parameters(call, max_tokens, effort)
        body = {name: value for name, value in body.items() if name not in self._refused}
        if effort:
            body["reasoning_effort"] = effort
        if call.request.schema is not None:
            schema = schemas.portable(call.request.schema)
            format_ = {"name": "reply", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": format_}
        try:
            return _completion(self._request("/chat/completions", body), call.request)
        except Rejected as error:
            if name := _unsupported(error, body):
                self._refused.add(name)
                raise Adjusted(f"the server refuses “{name}”, so it is left out") from None
            self._refused |= _ruled_out(error, efforts)
            self._step_down(error, effort, efforts)
            raise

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

    def _efforts(self) -> tuple[str, ...]:
        return ("high",) if self.thinking == "max" else super()._efforts()

    def _reasons(self) -> bool:
        return True

    def _parameters(self, call: Call, max_tokens: int, effort: str) -> dict[str, Any]:
        # A seed is refused with 400. Below its own temperature of 1, Gemini 3 may loop.
        return {"max_tokens": max_tokens}


def _ruled_out(error: Rejected, efforts: tuple[str, ...]) -> set[str]:
    """The efforts that an error shows not to be worth a call."""
    if _NO_EFFORTS.search(error.words):
        return set(filter(None, efforts))
    supported = error.words.partition("Supported values")[2]
    return {effort for effort in efforts if supported and effort and f"'{effort}'" not in supported}


def _unsupported(error: Rejected, body: dict[str, Any]) -> str | None:
    """The parameter that a server objects to, if the call can do without it."""
    if error.status not in (400, 422) or not _UNSUPPORTED.search(error.body):
        return None
    limits = ("max_tokens", "max_completion_tokens")
    spare = (
        "temperature",
        "seed",
        "store",
        *(limits if all(name in body for name in limits) else ()),
    )
    named = (word for word in re.findall(r"\w+", error.words) if word in spare and word in body)
    return next(named, None)


def _completion(answer: Any, request: Request) -> Completion:
    choice, usage = answer["choices"][0], answer.get("usage") or {}
    message, finish = choice.get("message") or {}, choice.get("finish_reason")
    content = message.get("content") or ""
    reasoning = message.get("reasoning_content") or message.get("reasoning")
    if isinstance(content, list):
        reasoning = reasoning or any(part.get("type") == "thinking" for part in content)
        content = "".join(part["text"] for part in content if part.get("type") == "text")
    # LM Studio may hold a model's thinking to the schema, and so leave the reply there.
    if request.schema and not str(content).strip() and str(reasoning).lstrip().startswith("{"):
        content = reasoning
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
    return Completion(str(content), stop, sent, received, detail, bool(thought or reasoning))
