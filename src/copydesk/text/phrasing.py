"""Wording that many messages share."""

from __future__ import annotations

import re
import unicodedata

# Both are slow to compile, so they wait until they are needed.
_UNPRINTABLE = r"[\n\r\x85\u2028\u2029\ud800-\udfff]"
# What a reader cannot see: control codes, soft hyphens, direction marks and broken surrogates.
_UNSEEN = (
    r"\x1b\[[\d;]*m|"  # A colour, in text pasted from a terminal.
    "[\x00-\x1f\x7f-\x9f\xad\u200b\u202a-\u202e\u2060\u2066-\u2069\ud800-\udfff\ufeff\ufffc]"
)


def counted(count: int, noun: str, plural: str = "") -> str:
    """“1 word” or “1,200 words”."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def printable(name: object) -> str:
    """A file's name, or a message that holds one, as one line that UTF-8 can encode."""
    line = str(name)
    if line.isprintable():
        return line
    return re.sub(_UNPRINTABLE, lambda match: ascii(match[0])[1:-1], line)


def one_line(text: str, width: int = 80) -> str:
    """A quote shortened to fit on one line."""
    flat = " ".join(text.split())
    return flat if len(flat) <= width else flat[: width - 1].rstrip() + "…"


def clean(text: str) -> str:
    """Text as one line, in the form that the readers give it back."""
    seen = re.sub(_UNSEEN, "", " ".join(text.split()))
    return unicodedata.normalize("NFC", " ".join(seen.split()))
