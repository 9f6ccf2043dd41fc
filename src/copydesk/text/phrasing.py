"""Wording that many messages share."""

from __future__ import annotations


def counted(count: int, noun: str, plural: str = "") -> str:
    """“1 word” or “1,200 words”."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"
