"""A server's address, from the ways that people write it."""

from __future__ import annotations

import ipaddress
import re
from contextlib import suppress

import httpx

from copydesk.errors import InputError

# A server listens on every address with these, but not every system can connect to them.
_ANY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def web_address(endpoint: str) -> httpx.URL:
    # The address is not repeated in these errors, since it may hold a key.
    with suppress(httpx.InvalidURL, ValueError):
        url = _with_scheme(endpoint.strip())
        if url.userinfo or url.query or url.fragment:
            raise InputError(
                "An endpoint may not hold a password or a query. "
                "Give the plain address, and put the key in the environment."
            )
        named = url.host and "%" not in url.host
        if url.scheme in ("http", "https") and named and 0 < (url.port or 80) < 65536:
            return url.copy_with(host=_ANY_ADDRESS.get(url.host, url.host))
    raise InputError("The endpoint is not a web address. Write it as http://HOST:PORT.")


def ollama_address(host: str) -> str:
    """An address in full, by the rules that Ollama applies to OLLAMA_HOST.

    Without a scheme it is plain HTTP on port 11434, and without a host it is this machine.
    """
    scheme, _, rest = host.strip().strip("\"'").strip().rpartition("://")
    server, slash, path = rest.partition("/")
    if not scheme and server.lower() == "ollama.com":
        scheme = "https"
    with suppress(ValueError):
        server = f"[{ipaddress.IPv6Address(server)}]"
    server = server.removesuffix(":")
    if not scheme and not re.search(r":\d+$", server):
        server += ":11434"
    if server.startswith(":"):
        server = "127.0.0.1" + server
    return f"{scheme or 'http'}://{server}{slash}{path}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")


def trimmed(url: httpx.URL, *endings: str) -> str:
    """The address without the endings that the adapter adds itself."""
    base = str(url).rstrip("/")
    for ending in endings:
        base = base.removesuffix(ending)
    return base


def _with_scheme(endpoint: str) -> httpx.URL:
    if "://" in endpoint:
        return httpx.URL(endpoint)
    url = httpx.URL(f"http://{endpoint}")
    local = url.port or url.host in _ANY_ADDRESS or is_loopback(url.host)
    return url if local else url.copy_with(scheme="https")
