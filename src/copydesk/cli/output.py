"""Everything printed goes through here, so that a document cannot send codes to the terminal."""

from __future__ import annotations

import json
import os
import re
import sys
from typing import Any, NamedTuple, TextIO

DONE, GATE_FAILED, COULD_NOT_RUN, WAITING = 0, 1, 2, 3

# Control codes, and the marks that reorder what a terminal shows.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_STYLES = {"bold": 1, "dim": 2, "underline": 4, "red": 31, "green": 32, "yellow": 33, "cyan": 36}


class Styled(NamedTuple):
    """Text with one of the styles above, shown only on a terminal that wants colour."""

    text: str
    style: str


def say(*parts: str | Styled) -> None:
    """Print one line of a result. The parts are joined with nothing between them."""
    _write(sys.stdout, parts)


def notice(*parts: str | Styled) -> None:
    """Print progress, a warning or an error, on standard error."""
    _write(sys.stderr, parts)
    sys.stderr.flush()


def emit_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value, allow_nan=False) + "\n")


def emit_text(text: str) -> None:
    """Print a whole document or diff: exactly when redirected, escaped on a terminal."""
    if sys.stdout.isatty():
        sys.stdout.write(_escape(text))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))


def one_line(text: str, width: int = 80) -> str:
    """A quote shortened to fit on one line."""
    flat = " ".join(text.split())
    return flat if len(flat) <= width else flat[: width - 1].rstrip() + "…"


def verdict(passed: bool) -> Styled:
    return Styled("passed", "green") if passed else Styled("failed", "red")


def _escape(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def _write(stream: TextIO, parts: tuple[str | Styled, ...]) -> None:
    colour = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb" and stream.isatty()

    def show(part: str | Styled) -> str:
        if isinstance(part, str):
            return _escape(part)
        text = _escape(part.text)
        return f"\x1b[{_STYLES[part.style]}m{text}\x1b[0m" if colour else text

    stream.write("".join(map(show, parts)) + "\n")
