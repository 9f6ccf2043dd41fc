"""What the HTTP adapters share: keys, room for thinking, and what each status means."""

from __future__ import annotations

import json
import math
import os
import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar

import httpx

from copydesk.models.calls import Request, Unreachable
from copydesk.models.providers.addresses import is_loopback, web_address
from copydesk.models.providers.base import Adjusted, Call, Completion, Provider, Transient
from copydesk.models.providers.transport import fetch
from copydesk.models.secrets import KEY_VARIABLES, key_for, without_keys

THINKING_ROOM = {"low": 4096, "medium": 8192, "on": 8192, "high": 16384, "max": 32768}

_TOO_LONG = re.compile(
    r"context[_ ](length|size|window)|(prompt|input) is too long|input token count.*exceeds"
    r"|request_too_large",
    re.IGNORECASE,
)
_FILTERED = re.compile(r"content[_ ](filter|policy)|invalid_prompt", re.IGNORECASE)
_ABOUT_THINKING = re.compile(r"reasoning|thinking|effort|'none'", re.IGNORECASE)
_RETRY_DELAY = re.compile(r"retryDelay\W+(\d{1,12}(?:\.\d+)?)s")
_BAD_KEY = re.compile(r"api[_ -]?key", re.IGNORECASE)


class Rejected(Exception):
    """An error status, with the server's own words."""

    def __init__(self, status: int, body: str, wait: float | None) -> None:
        self.status, self.body, self.wait = status, body, wait
        self.words = " ".join(without_keys(_error_words(body)).split())[:300].rstrip(".")
        super().__init__(f"HTTP {status}" + (f" ({self.words})" if self.words else ""))


class HttpProvider(Provider):
    kind: ClassVar[str]
    default_endpoint: ClassVar[str]
    endpoint_variable: ClassVar[str] = ""
    endpoint: str
    concurrency = 4

    def __init__(
        self,
        model: str,
        endpoint: str | None,
        timeout: float,
        thinking: str | None = None,
        context_size: int | None = None,
    ) -> None:
        self.model, self.name = model, f"{self.kind}:{model}"
        self.timeout, self.thinking, self.context_size = timeout, thinking, context_size
        given = endpoint or os.environ.get(self.endpoint_variable) or self.default_endpoint
        url = web_address(self._in_full(given))
        self.endpoint = self._base(url)
        self._private = url.scheme == "https" or is_loopback(url.host)
        self._answered = False
        self._refused: set[str] = set()
        """The ways of asking that this server has turned down."""

    @property
    def settings(self) -> Mapping[str, Any]:
        # Some servers answer to any model name, so the address is part of a model's identity.
        return {"endpoint": self.endpoint, "thinking": self.thinking, "context": self.context_size}

    def output_limit(self, request: Request) -> int:
        return request.max_tokens + self._thinking_room()

    def send(self, call: Call, max_tokens: int) -> Completion:
        if self.context_size and call.likely_tokens > 1.5 * self.context_size:
            detail = f"about {call.likely_tokens:,} tokens for {self.context_size:,}"
            return Completion("", "too_long", detail=detail)
        try:
            completion = self._complete(call, max_tokens)
        except Rejected as error:
            if error.status == 413 or (error.status != 429 and _TOO_LONG.search(error.body)):
                return Completion("", "too_long", detail=error.words)
            if error.status == 400 and _FILTERED.search(error.body):
                return Completion("", "refused", 0, 0, error.words)
            raise self._meaning(error) from None
        except (LookupError, TypeError, AttributeError):
            raise Unreachable(
                f"{self.name}: {self.endpoint} answered, but not in the {self.kind} protocol. "
                "Check --endpoint, and the provider before the colon in --model."
            ) from None
        said = completion.text.strip()
        # A server that hides the thinking shows only that the tokens ran out with nothing said.
        silent = completion.stop == "cut_off" and not said
        self.seen_thinking |= completion.thought or said.startswith("<think>") or silent
        if _truncated(call, completion.input_tokens):
            detail = f"the server read only {completion.input_tokens:,} tokens of it"
            return replace(completion, stop="too_long", detail=detail)
        return completion

    def with_thinking(self, thinking: str) -> Provider:
        return type(self)(self.model, self.endpoint, self.timeout, thinking, self.context_size)

    def _thinking_room(self) -> int:
        """Thinking is paid for out of the same limit as the reply."""
        if self.thinking == "off":
            return THINKING_ROOM["low"] * (self.always_thinks or self.seen_thinking)
        return THINKING_ROOM[self.thinking or "on"] * bool(self.thinking or self.seen_thinking)

    def _first_allowed(self, ways: Sequence[str]) -> str:
        return next((way for way in ways if way not in self._refused), ways[-1])

    def _step_down(self, error: Rejected, way: str, ways: Sequence[str]) -> None:
        """If `error` refuses this way of setting the thinking and another is left, turn to that.

        Models differ too much, and change too often, for a table of what each one takes.
        """
        about_thinking = _ABOUT_THINKING.search(error.words) and not _TOO_LONG.search(error.body)
        if error.status not in (400, 422) or not about_thinking or way == ways[-1]:
            return
        self._refused.add(way)
        if not (nearest := self._first_allowed(ways)):
            raise Adjusted(f"it refuses --thinking {self.thinking}, so that is left to the model")
        if self.thinking == "off":
            self.always_thinks = True
            raise Adjusted(f"its thinking cannot be turned off, so “{nearest}” is asked for")
        raise Adjusted(f"it refuses --thinking {self.thinking}, so “{nearest}” is asked for")

    def _in_full(self, endpoint: str) -> str:
        return endpoint

    @abstractmethod
    def _complete(self, call: Call, max_tokens: int) -> Completion: ...

    @abstractmethod
    def _base(self, url: httpx.URL) -> str:
        """The address that this protocol's paths follow, from any spelling that people use."""

    def _headers(self, key: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {key}"} if key else {}

    def _if_down(self) -> str:
        return "Check that the server is running, and check --endpoint and your network."

    def _if_missing(self) -> str:
        return "Check the model's name and --endpoint."

    def _out_of_credit(self, error: Rejected) -> bool:
        return error.status == 402 or "insufficient_quota" in error.body

    def _meaning(self, error: Rejected) -> Transient | Unreachable:
        status = error.status
        if self._out_of_credit(error):
            step = "The account's quota or spending cap is used up: raise it, or use another model."
        elif status == 429 and re.search(r"quotaId\W+\w*PerDay", error.body):
            # Gemini gives a wait of some seconds even then.
            step = "The day's quota is used up: go on tomorrow, or use another model."
        elif status in (408, 409, 429) or status >= 500:
            return Transient(str(error), wait=error.wait)
        elif status in (401, 403) or _BAD_KEY.search(error.words):
            step = f"Check the key in {KEY_VARIABLES[self.kind][0]}."
            if not self._private:
                step = (
                    "A key is never sent over plain HTTP to another machine. "
                    "Use an https:// address, or a tunnel to this machine."
                )
        elif status == 404:
            step = self._if_missing()
        elif status < 400:
            step = "A redirect is not followed with your text: give the new address as --endpoint."
        else:
            step = "Run `copydesk models check` with the same flags to see what it supports."
        return Unreachable(f"{self.name} at {self.endpoint}: {error}. {step}")

    def _request(self, path: str, body: Mapping[str, Any] | None = None) -> Any:
        """GET, or POST `body`, and return the JSON that comes back."""
        try:
            response, data = self._fetch(path, body)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            fault = f"cannot be reached at {self.endpoint} ({error or 'timed out'})"
            if "certificate" in str(error).lower():
                raise Unreachable(
                    f"{self.name} {fault}. If you trust whoever issued its certificate, add "
                    "theirs to the system's store, or name its PEM file in SSL_CERT_FILE."
                ) from None
            if self._answered:  # It was there a moment ago, so it may be restarting.
                raise Transient(fault) from None
            raise Unreachable(f"{self.name} {fault}. {self._if_down()}") from None
        except httpx.TimeoutException:
            raise Transient(f"timed out after {self.timeout:g} seconds", billed=True) from None
        except httpx.HTTPError as error:
            raise Transient(f"the connection was dropped ({error})", billed=True) from None
        self._answered = True
        text = data.decode("utf-8", "replace")
        if not response.is_success:
            raise Rejected(response.status_code, text, retry_after(response.headers, text))
        try:
            value = json.loads(text)
        except (ValueError, RecursionError):
            raise Transient("the response is not whole JSON", billed=True) from None
        if isinstance(value, dict) and value.get("error"):  # Gateways report faults with 200.
            raise Rejected(502, text, None)
        return value

    def _fetch(self, path: str, body: Mapping[str, Any] | None) -> tuple[httpx.Response, bytes]:
        key = key_for(self.kind)
        if not key and self.kind != "ollama" and self.endpoint == self.default_endpoint:
            raise Unreachable(
                f"{self.name} needs a key. Set {KEY_VARIABLES[self.kind][0]} in the environment, "
                "or use a local model, or --model inbox."
            )
        headers = {"Content-Type": "application/json", **self._headers(key * self._private)}
        content = None if body is None else json.dumps(body).encode()
        return fetch(self.endpoint + path, content, headers, self.timeout)


def messages(call: Call) -> list[dict[str, str]]:
    said = (("system", call.request.system), ("user", call.prompt))
    return [{"role": role, "content": text} for role, text in said if text or role == "user"]


def count(value: object) -> int | None:
    """A token count from a server, if it is one."""
    return value if type(value) is int and 0 <= value < 2**31 else None


def retry_after(headers: Mapping[str, str], body: str = "") -> float | None:
    """The wait that a server asks for, in seconds."""
    for name, scale in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * scale):
                return max(seconds, 0.0)
    with suppress(KeyError, ValueError, OverflowError):
        moment = parsedate_to_datetime(headers["retry-after"])
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        return max((moment - datetime.now(UTC)).total_seconds(), 0.0)
    delay = _RETRY_DELAY.search(body)  # Gemini's way.
    return float(delay[1]) if delay else None


def _truncated(call: Call, read: int | None) -> bool:
    """Whether the server dropped part of the prompt and said nothing, as Ollama's /v1 does.

    It then reports a prompt that just fills its context, which is a power of two.
    """
    if read is None or not 2000 < read < call.likely_tokens:
        return False
    return read.bit_count() == 1 or (read + 1).bit_count() == 1


def _error_words(body: str) -> str:
    try:
        error = json.loads(body)
    except (ValueError, RecursionError):
        return body
    if isinstance(error, list) and error:  # Gemini puts its error in an array.
        error = error[0]
    for key in ("error", "message"):
        if isinstance(error, dict):
            error = error.get(key, error)
    return str(error)
