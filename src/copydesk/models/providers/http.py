"""What the HTTP adapters share: the address, one bounded request, and what each status means."""

from __future__ import annotations

import ipaddress
import json
import math
import os
import re
import threading
import time
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar

import httpx

from copydesk import __version__
from copydesk.errors import InputError
from copydesk.models.calls import Unreachable
from copydesk.models.providers.base import Call, Completion, Provider, Transient
from copydesk.models.secrets import KEY_VARIABLES, key_for, without_keys
from copydesk.text.encoding import MAX_FILE_BYTES

THINKING_ROOM = {"low": 4096, "medium": 8192, "on": 8192, "high": 16384, "max": 32768}

_TOO_LONG = re.compile(
    r"context[_ ](length|size|window)|(prompt|input) is too long|input token count.*exceeds"
    r"|request_too_large",
    re.IGNORECASE,
)
_FILTERED = re.compile(r"content[_ ](filter|policy)|invalid_prompt", re.IGNORECASE)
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
    usual_port: ClassVar[int | None] = None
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
        self.endpoint = self._base(_checked(given, self.usual_port))
        self._client: httpx.Client | None = None
        self._answered = False
        self._lock = threading.Lock()

    @property
    def settings(self) -> Mapping[str, Any]:
        # Some servers answer to any model name, so the address is part of a model's identity.
        return {"endpoint": self.endpoint, "thinking": self.thinking, "context": self.context_size}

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
        self.seen_thinking |= completion.thought or completion.text.lstrip().startswith("<think>")
        if _truncated(call, completion.input_tokens):
            detail = f"the server read only {completion.input_tokens:,} tokens of it"
            return replace(completion, stop="too_long", detail=detail)
        return completion

    def with_thinking(self, thinking: str) -> Provider:
        return type(self)(self.model, self.endpoint, self.timeout, thinking, self.context_size)

    def close(self) -> None:
        with self._lock:
            if self._client:
                self._client.close()
            self._client = None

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
        elif status in (408, 409, 429) or status >= 500:
            return Transient(str(error), wait=error.wait)
        elif status in (401, 403) or _BAD_KEY.search(error.words):
            step = f"Check the key in {KEY_VARIABLES[self.kind][0]}."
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
            raise Rejected(response.status_code, text, retry_after(response.headers))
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
        deadline, data = time.monotonic() + self.timeout, bytearray()
        with self._http().stream(
            "GET" if body is None else "POST",
            self.endpoint + path,
            content=None if body is None else json.dumps(body).encode(),
            headers={"Content-Type": "application/json", **self._headers(key)},
        ) as response:
            # The library's timeout is for each read, so a trickle would never meet it.
            for chunk in response.iter_bytes():
                data += chunk
                if time.monotonic() > deadline:
                    raise httpx.ReadTimeout("deadline passed")
                if len(data) > MAX_FILE_BYTES:
                    raise Unreachable(f"{self.name} sent over 20 MB. Check --endpoint.")
        return response, bytes(data)

    def _http(self) -> httpx.Client:
        with self._lock:
            if self._client is None:
                url = httpx.URL(self.endpoint)
                # Giving a transport turns off the proxy variables, and keeps SSL_CERT_FILE.
                # Plain HTTP needs no certificates, and they are slow to load.
                secure = url.scheme == "https"
                direct = httpx.HTTPTransport(verify=secure) if _is_loopback(url.host) else None
                try:
                    self._client = httpx.Client(
                        transport=direct,
                        timeout=httpx.Timeout(self.timeout, connect=min(self.timeout, 10)),
                        headers={"User-Agent": f"copydesk/{__version__}"},
                    )
                except (ImportError, ValueError, httpx.InvalidURL):
                    raise Unreachable(
                        "The proxy in your environment cannot be used. Check HTTPS_PROXY and "
                        "ALL_PROXY; a SOCKS proxy needs: pip install 'httpx[socks]'"
                    ) from None
            return self._client


def messages(call: Call) -> list[dict[str, str]]:
    said = (("system", call.request.system), ("user", call.prompt))
    return [{"role": role, "content": text} for role, text in said if text or role == "user"]


def count(value: object) -> int | None:
    """A token count from a server, if it is one."""
    return value if type(value) is int and 0 <= value < 2**31 else None


def trimmed(url: httpx.URL, *endings: str) -> str:
    """The address without the endings that the adapter adds itself."""
    base = str(url).rstrip("/")
    for ending in endings:
        base = base.removesuffix(ending)
    return base


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The wait that a server asks for, in seconds."""
    for name, scale in (("retry-after-ms", 0.001), ("retry-after", 1.0)):
        with suppress(KeyError, ValueError):
            if math.isfinite(seconds := float(headers[name]) * scale):
                return max(seconds, 0.0)
    with suppress(KeyError, ValueError):
        moment = parsedate_to_datetime(headers["retry-after"])
        moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        return max((moment - datetime.now(UTC)).total_seconds(), 0.0)
    return None


def _truncated(call: Call, read: int | None) -> bool:
    """Whether the server dropped part of the prompt and said nothing, as Ollama's /v1 does.

    It then reports a prompt that just fills its context, which is a power of two.
    """
    if read is None or not 2000 < read < call.likely_tokens:
        return False
    return read.bit_count() == 1 or (read + 1).bit_count() == 1


def _checked(endpoint: str, usual_port: int | None) -> httpx.URL:
    # The address is not repeated in these errors, since it may hold a key.
    with suppress(httpx.InvalidURL, ValueError):
        url = _completed(endpoint.strip(), usual_port)
        if url.userinfo or url.query or url.fragment:
            raise InputError(
                "An endpoint may not hold a password or a query. "
                "Give the plain address, and put the key in the environment."
            )
        named = url.host and "%" not in url.host
        if url.scheme in ("http", "https") and named and 0 < (url.port or 80) < 65536:
            return url
    raise InputError("The endpoint is not a web address. Write it as http://HOST:PORT.")


def _completed(endpoint: str, usual_port: int | None) -> httpx.URL:
    """People leave out the scheme and the port, as OLLAMA_HOST lets them."""
    if "://" in endpoint:
        return httpx.URL(endpoint)
    url = httpx.URL(f"http://{endpoint}")
    if url.port or _is_loopback(url.host) or usual_port:
        return url.copy_with(port=url.port or usual_port)
    return url.copy_with(scheme="https")


def _is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified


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
