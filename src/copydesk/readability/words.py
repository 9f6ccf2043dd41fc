"""How common an English word is, and how many syllables it has."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

UNLISTED = 2.0
"""The Zipf value of a word that is too rare for the table."""

_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_END = re.compile(r"(?:[^aeiouy]|u)(?<![^aeiouy]l)e$|[^aeiouytd]ed$|[^aeiouyscxzghl]es$")


@cache
def frequencies() -> dict[str, float]:
    """Zipf values by lower-case word: 3 is once in a million words, and 6 once in a thousand."""
    table: dict[str, float] = {}
    path = Path(__file__).parent / "data" / "frequencies.txt"
    for line in path.read_text(encoding="ascii").splitlines():
        if not line.startswith("#"):
            zipf, *words = line.split()
            table.update(dict.fromkeys(words, float(zipf)))
    return table


def syllables(word: str) -> int:
    """A guess from the spelling of a lower-case word."""
    silent = word.endswith(("e", "ed", "es")) and _SILENT_END.search(word, len(word) - 3)
    return max(1, len(_VOWELS.findall(word)) - bool(silent))
