"""What every request passes before a route sees it, and the headers on every response.

Any page open in the user's browser can send requests to a port on loopback. The Host check stops
one that points its own name at this machine; the Origin check and the token stop the rest.
"""

from __future__ import annotations

import hmac
from urllib.parse import quote

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from copydesk import page
from copydesk.web.access import Access
from copydesk.web.layout import button, document, labelled

TOKEN_HEADER = "x-copydesk-token"
MAX_REQUEST_BYTES = 50_000_000
"""Room for a file at the 20 MB limit in base64, beside its edited text."""

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cross-origin-opener-policy": "same-origin",
    "cache-control": "no-store",
}
_COOKIE = "copydesk-access"
_TOO_LARGE = "That is too much to send at once. The limit is 20 MB a file, and about 35 MB in all."


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        received = 0

        async def limited() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_REQUEST_BYTES:
                raise HTTPException(413, _TOO_LARGE)
            return message

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        handler = self._intercept(Request(scope)) or self._app
        await handler(scope, limited, with_headers)

    def _intercept(self, request: Request) -> Response | None:
        headers = request.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.serves(host):
            return _refusal(403, "That host name is not served. Use the address that was printed.")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
            return _refusal(403, "Requests from other sites are refused.")
        if sign_in := self._sign_in(request):
            return sign_in
        if request.method in ("GET", "HEAD"):
            return None
        if not _same(headers.get(TOKEN_HEADER, ""), self._access.page_token):
            return _refusal(403, "The page's token is missing or out of date. Reload the page.")
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_REQUEST_BYTES:
            return _refusal(413, _TOO_LARGE)
        return None

    def _sign_in(self, request: Request) -> Response | None:
        access, path = self._access, request.scope["path"]
        if access.access_token is None or path.startswith("/static/"):
            return None
        if _same(request.query_params.get("token", ""), access.access_token):
            # The redirect takes the token out of the address bar.
            response = RedirectResponse("/" + quote(path.lstrip("/")), 303)
            response.set_cookie(_COOKIE, access.cookie, httponly=True, samesite="lax")
            return response
        bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
        cookie = request.cookies.get(_COOKIE, "")
        if _same(bearer, access.access_token) or _same(cookie, access.cookie):
            return None
        if path.startswith("/api/"):
            return _refusal(401, "This server needs its access token. Reload the page to give it.")
        return HTMLResponse(_sign_in_page(wrong="token" in request.query_params), 401)


def _sign_in_page(*, wrong: bool) -> str:
    token = page.el("input", type="password", name="token", required=True, autofocus=True)
    body = page.el(
        "main",
        page.masthead("sign in", "This desk is private", "Give the server's access token."),
        page.el("p", "That is not the token.", class_="notice") if wrong else None,
        page.el("form", labelled("Access token", token), button("Open", main=True), class_="bar"),
    )
    return document("Sign in", body)


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
