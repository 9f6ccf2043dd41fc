"""Everything printed goes through here, so that a document cannot send codes to the terminal."""

from __future__ import annotations

import json
import os
import sys
from typing import Any, TextIO

from copydesk.page import terminal
from copydesk.page.blocks import Badge, Content, Inline, Styled as Styled
from copydesk.page.status import Status
from copydesk.text.phrasing import one_line as one_line

DONE, GATE_FAILED, COULD_NOT_RUN, WAITING = 0, 1, 2, 3


def say(*parts: Inline) -> None:
    """Print one line of a result. The parts are joined with nothing between them."""
    _write(sys.stdout, parts)


def show(*content: Content, unfold: bool = False, hint: str = "") -> None:
    """Print report blocks. See `terminal.render` for the arguments."""
    colour = _wants_colour(sys.stdout)
    sys.stdout.write(terminal.render(content, colour=colour, unfold=unfold, hint=hint))


def notice(*parts: Inline) -> None:
    """Print progress, a warning or an error, on standard error."""
    _write(sys.stderr, parts)
    sys.stderr.flush()


def emit_json(value: Any) -> None:
    sys.stdout.write(json.dumps(value, allow_nan=False) + "\n")


def emit_text(text: str) -> None:
    """Print a whole document or diff: exactly when redirected, escaped on a terminal."""
    if sys.stdout.isatty():
        sys.stdout.write(terminal.escape(text))
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(text.encode("utf-8", "backslashreplace"))


def verdict(passed: bool) -> Badge:
    return Badge(Status.of_gate(passed))


def _write(stream: TextIO, parts: tuple[Inline, ...]) -> None:
    stream.write(terminal.paint(parts, colour=_wants_colour(stream)) + "\n")


def _wants_colour(stream: TextIO) -> bool:
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb" and stream.isatty()
