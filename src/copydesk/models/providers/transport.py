"""One HTTP request, bounded in time and size."""

from __future__ import annotations

import os
import ssl
import threading
from collections.abc import Mapping
from concurrent.futures import Future

import httpx
import truststore

from copydesk import __version__
from copydesk.models.calls import Unreachable
from copydesk.models.providers.addresses import is_loopback
from copydesk.text.encoding import MAX_FILE_BYTES


def fetch(
    url: str, content: bytes | None, headers: Mapping[str, str], timeout: float
) -> tuple[httpx.Response, bytes]:
    """GET, or POST `content`. `timeout` runs from finding the host to the last byte."""
    outcome: Future[tuple[httpx.Response, bytes]] = Future()

    def read(client: httpx.Client) -> None:
        try:
            method, data = "GET" if content is None else "POST", bytearray()
            with client.stream(method, url, content=content, headers=headers) as response:
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > MAX_FILE_BYTES:
                        raise Unreachable(f"{url} sent over 20 MB. Check --endpoint.")
            outcome.set_result((response, bytes(data)))
        except Exception as error:
            outcome.set_exception(error)

    # The library's timeout is for each read, so a trickle would never meet it. The thread is
    # waited for instead, and closing the client ends its reading.
    with _client(httpx.URL(url), timeout) as client:
        threading.Thread(target=read, args=(client,), daemon=True).start()
        try:
            return outcome.result(min(timeout, threading.TIMEOUT_MAX))
        except TimeoutError:
            raise httpx.ReadTimeout("deadline passed") from None


def _client(url: httpx.URL, timeout: float) -> httpx.Client:
    # Plain HTTP needs no certificates, and they are slow to load.
    verify = _certificates() if url.scheme == "https" else False
    try:
        return httpx.Client(
            verify=verify,
            # Giving a transport turns off the proxy variables.
            transport=httpx.HTTPTransport(verify=verify) if is_loopback(url.host) else None,
            timeout=httpx.Timeout(timeout, connect=min(timeout, 10)),
            headers={"User-Agent": f"copydesk/{__version__}"},
        )
    except (ImportError, ValueError, httpx.InvalidURL):
        raise Unreachable(
            "The proxy in your environment cannot be used. Check HTTPS_PROXY and "
            "ALL_PROXY; a SOCKS proxy needs: pip install 'httpx[socks]'"
        ) from None


def _certificates() -> ssl.SSLContext:
    if not (os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR")):
        return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        return httpx.create_ssl_context()
    except OSError as error:
        raise Unreachable(
            f"The certificates in SSL_CERT_FILE cannot be read ({error.strerror}). "
            "Name a PEM file there, or unset it to trust the system's certificates."
        ) from None
