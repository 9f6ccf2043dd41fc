"""Wording that many messages share."""

from __future__ import annotations

import re

_UNPRINTABLE = re.compile(r"[\n\r\x85\u2028\u2029\ud800-\udfff]")


def counted(count: int, noun: str, plural: str = "") -> str:
    """“1 word” or “1,200 words”."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def printable(name: object) -> str:
    """A file's name, or a message that holds one, as one line that UTF-8 can encode."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], str(name))


def one_line(text: str, width: int = 80) -> str:
    """A quote shortened to fit on one line."""
    flat = " ".join(text.split())
    return flat if len(flat) <= width else flat[: width - 1].rstrip() + "…"
