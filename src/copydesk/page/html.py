"""Build HTML in which text stays text: only an `Html` value is ever taken as markup."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path
from typing import TypeAlias

STYLESHEET = Path(__file__).with_name("desk.css")

_VOID = ("br", "col", "hr", "img", "input", "link", "meta")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.I)


class Html(str):
    """Markup that is already safe. Make it with `el` or `join`, never from a user's text."""

    __slots__ = ()

    def __html__(self) -> str:
        """Tells template engines not to escape it again."""
        return self


Child: TypeAlias = "str | int | float | Iterable[Child] | None"


def join(*children: Child) -> Html:
    """Escape and concatenate. Nested iterables are flattened and None is left out."""
    return Html("".join(map(_markup, children)))


def el(tag: str, *children: Child, **attributes: str | int | float | bool | None) -> Html:
    """An element. Write `class_` for `class` and `aria_label` for `aria-label`."""
    opening = tag
    for key, value in attributes.items():
        name = key.rstrip("_").replace("_", "-")
        if value is True:
            opening += f" {name}"
        elif value is not None and value is not False and _allowed(name, str(value)):
            opening += f' {name}="{escape(str(value))}"'
    return Html(f"<{opening}>" if tag in _VOID else f"<{opening}>{join(*children)}</{tag}>")


def whole(title: str, *body: Child, css: str = "", script: str = "") -> Html:
    """A self-contained page. Its policy lets only this style and this script run.

    `css` and `script` are the project's own code, never a user's text. A `style` attribute does
    not apply under that policy: use a class.
    """
    style = _stylesheet() + css
    policy = f"default-src 'none'; img-src data:; base-uri 'none'; style-src {_digest(style)}"
    if script:
        policy += f"; script-src {_digest(script)}"
    head = el(
        "head",
        el("meta", charset="utf-8"),
        el("meta", name="viewport", content="width=device-width, initial-scale=1"),
        el("meta", http_equiv="Content-Security-Policy", content=policy),
        el("title", title),
        el("style", Html(style)),
    )
    content = el("body", el("main", body), el("script", Html(script)) if script else None)
    return Html(f"<!doctype html>\n{el('html', head, content, lang='en')}\n")


def _markup(child: Child) -> str:
    if child is None:
        return ""
    if isinstance(child, Html):
        return child
    if isinstance(child, str | int | float):
        return escape(str(child))
    return "".join(map(_markup, child))


def _allowed(name: str, value: str) -> bool:
    """A link may go to the web, to mail or within the page, and nowhere that runs code."""
    if name not in ("href", "src", "action"):
        return True
    scheme = _SCHEME.match(re.sub(r"[\x00-\x20]", "", value))
    return scheme is None or scheme[1].lower() in ("http", "https", "mailto")


@cache
def _stylesheet() -> str:
    return STYLESHEET.read_text(encoding="utf-8")


def _digest(code: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
