"""What every request passes before a route sees it, and the headers on every response.

Any page open in the user's browser can send requests to a port on loopback. The Host check stops
one that points its own name at this machine; the Origin check and the token stop the rest.
"""

from __future__ import annotations

import hmac
from urllib.parse import parse_qsl, quote, urlencode

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from copydesk import page
from copydesk.web.access import COOKIE, Access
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
_LONGEST_FORM = 4096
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

        handler = await self._intercept(Request(scope, receive)) or self._app
        await handler(scope, limited, with_headers)

    async def _intercept(self, request: Request) -> Response | None:
        access, headers = self._access, request.headers
        host, origin = headers.get("host", ""), headers.get("origin")
        if not access.serves(host):
            return _refusal(403, "That host name is not served. Use the address that was printed.")
        if origin is not None and origin not in (f"http://{host}", f"https://{host}"):
            return _refusal(
                403, "Requests from other sites are refused. A proxy must pass on the Host header."
            )
        # No other site can make a browser send this header, so it needs no page token.
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        is_script = access.access_token is not None and _same(bearer, access.access_token)
        if not is_script and (sign_in := await self._sign_in(request)):
            return sign_in
        if request.method in ("GET", "HEAD"):
            return None
        if not is_script and not _same(headers.get(TOKEN_HEADER, ""), access.page_token):
            return _refusal(403, "The page's token is missing or out of date. Reload the page.")
        length = headers.get("content-length", "")
        if length.isdecimal() and int(length) > MAX_REQUEST_BYTES:
            return _refusal(413, _TOO_LARGE)
        return None

    async def _sign_in(self, request: Request) -> Response | None:
        access, path = self._access, request.scope["path"]
        if access.access_token is None or path.startswith("/static/"):
            return None
        given, is_api = request.query_params.get("token"), path.startswith("/api/")
        if request.method == "POST" and not is_api:  # The only form that posts to a page.
            given = await _posted_token(request)
        if given is not None and _same(given, access.access_token):
            # The redirect keeps a link's query, and takes any token out of the address bar.
            rest = urlencode(
                [(k, v) for k, v in request.query_params.multi_items() if k != "token"]
            )
            response = RedirectResponse(f"/{quote(path.lstrip('/'))}?{rest}".rstrip("?"), 303)
            secure = request.headers.get("x-forwarded-proto") == "https"
            response.set_cookie(COOKIE, access.cookie, httponly=True, samesite="lax", secure=secure)
            return response
        if _same(request.cookies.get(COOKIE, ""), access.cookie):
            return None
        if is_api:
            return _refusal(
                401,
                "This server needs its access token. Reload the page to give it; "
                "a script sends “Authorization: Bearer TOKEN”.",
            )
        return HTMLResponse(_sign_in_page(wrong=given is not None), 401)


async def _posted_token(request: Request) -> str:
    length = request.headers.get("content-length", "")
    if not length.isdecimal() or int(length) > _LONGEST_FORM:
        return ""
    return dict(parse_qsl((await request.body()).decode(errors="replace"))).get("token", "")


def _sign_in_page(*, wrong: bool) -> str:
    token = page.el("input", type="password", name="token", required=True, autofocus=True)
    body = page.el(
        "main",
        page.masthead("sign in", "This desk is private", "Give the server's access token."),
        page.el("p", "That is not the token.", class_="notice") if wrong else None,
        page.el(
            "form",
            labelled("Access token", token),
            button("Open", main=True),
            method="post",
            class_="bar",
        ),
    )
    return document("Sign in", body)


def _refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode(errors="replace"))
