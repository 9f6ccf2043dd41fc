"""Ollama's native API, the only one of its APIs that can set the context and refuse to truncate."""

from __future__ import annotations

import threading
from typing import Any

import httpx

from copydesk.models import schemas
from copydesk.models.calls import Unreachable
from copydesk.models.providers.addresses import ollama_address, trimmed
from copydesk.models.providers.base import Call, Completion, Description, Stop, Transient
from copydesk.models.providers.http import (
    THINKING_ROOM,
    HttpProvider,
    Rejected,
    count,
    messages,
)

_SMALLEST_CONTEXT = 4096


class Ollama(HttpProvider):
    kind = "ollama"
    default_endpoint = "http://127.0.0.1:11434"
    endpoint_variable = "OLLAMA_HOST"
    # The server queues what it cannot run, and time in its queue counts against the timeout.
    concurrency = 2

    _description: Description | None = None
    _context = _SMALLEST_CONTEXT
    _lock = threading.Lock()

    def describe(self) -> Description:
        if self._description is None:
            self._description = self._show()
        return self._description

    def _thinking_room(self) -> int:
        if self.thinking == "off":
            return THINKING_ROOM["low"] * (self._takes_only_levels() or self.seen_thinking)
        thinks = self.describe().thinks or self.seen_thinking
        return THINKING_ROOM[self.thinking or "low"] if thinks else 0

    def _takes_only_levels(self) -> bool:
        return self.model.rpartition("/")[2].startswith("gpt-oss")

    def _show(self) -> Description:
        try:
            shown = self._request("/api/show", {"model": self.model})
            sizes = [v for k, v in shown.get("model_info", {}).items() if "context_length" in k]
            thinks = "thinking" in shown["capabilities"] if "capabilities" in shown else None
        except (Rejected, Transient, TypeError, AttributeError) as error:
            if isinstance(error, Rejected) and error.status == 404 and self.model in error.words:
                raise self._meaning(error) from None
            # A proxy may pass only /api/chat. If the fault is real, that call will report it.
            return Description()
        return Description(count(sizes[0]) if sizes else None, thinks)

    def _complete(self, call: Call, max_tokens: int) -> Completion:
        body: dict[str, Any] = {
            "model": self.model,
            "messages": messages(call),
            "stream": False,
            # Left alone, the server drops the start of a long prompt, and says nothing.
            "truncate": False,
            "shift": False,
            "options": {
                "num_ctx": self._context_for(call.most_tokens + max_tokens),
                "num_predict": max_tokens,
                "seed": call.seed,
                "temperature": call.temperature,
                # The default of 1.1 punishes the exact repetition that quoting needs.
                "repeat_penalty": 1.0,
            },
        }
        if call.request.schema is not None:
            body["format"] = schemas.portable(call.request.schema)
        if self.thinking:
            body["think"] = self._think(self.thinking)
        answer, notice = self._request("/api/chat", body), ""
        if self.thinking == "off" and self._takes_only_levels() and not self.always_thinks:
            self.always_thinks = True
            notice = "its thinking cannot be turned off, so “low” is asked for"
        message = answer["message"]
        if answer.get("done") is False:
            raise Transient("the server stopped before the reply was done", billed=True)
        stop: Stop = "cut_off" if answer.get("done_reason") == "length" else "done"
        return Completion(
            str(message.get("content") or ""),
            stop,
            count(answer.get("prompt_eval_count")),
            count(answer.get("eval_count")),
            thought=bool(message.get("thinking")),
            notice=notice,
        )

    def _context_for(self, tokens: int) -> int:
        """Each new size reloads the model, so the context only grows, and by doubling."""
        if self.context_size:
            return self.context_size
        most = self.describe().context_size
        with self._lock:
            while self._context < tokens:
                self._context *= 2
            return min(self._context, most or self._context)

    def _think(self, thinking: str) -> bool | str:
        if thinking != "off" and self.describe().thinks is False:
            raise Unreachable(f"{self.name} cannot think. Leave out --thinking, or set it to off.")
        if self._takes_only_levels():
            return {"off": "low", "on": "medium"}.get(thinking, thinking)
        return {"off": False, "on": True}.get(thinking, thinking)

    def _in_full(self, endpoint: str) -> str:
        return ollama_address(endpoint)

    def _base(self, url: httpx.URL) -> str:
        return trimmed(url, "/api/chat", "/api", "/v1")

    def _if_down(self) -> str:
        return "Start it with `ollama serve`, or name another server with --endpoint."

    def _if_missing(self) -> str:
        return (
            f"Fetch the model with `ollama pull {self.model}`, or see `ollama list`. "
            "For another kind of server, write openai:NAME, anthropic:NAME or gemini:NAME."
        )
