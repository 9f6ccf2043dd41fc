"""Screens: word patterns that find candidate evidence for a judged dimension.

A screen never gives a verdict. It tells the author, or the judge, where to look first.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from copydesk.critic.constitution import DimensionName
from copydesk.critic.paragraphs import Paragraphs
from copydesk.critic.report import Evidence
from copydesk.store import load_shipped
from copydesk.text import fold

SCREENS_FILE = Path(__file__).parent / "data" / "screens.yaml"
_MOST = 8  # candidates for each label


def screen(paragraphs: Paragraphs, dimension: DimensionName) -> tuple[Evidence, ...]:
    document = paragraphs.document
    sentences = [(fold(each.text), each.start, each.end) for each in paragraphs.own_sentences]

    def candidates(label: str, pattern: re.Pattern[str]) -> Iterator[Evidence]:
        for text, start, end in sentences:
            if cue := pattern.search(text):
                yield Evidence(document.span(start, end), label, f"cue: {cue[0]}", screened=True)

    return tuple(
        found
        for label, pattern in _patterns(dimension).items()
        for found in islice(candidates(label, pattern), _MOST)
    )


@cache
def _patterns(dimension: DimensionName) -> dict[str, re.Pattern[str]]:
    return {
        label: re.compile(rf"\b(?:{'|'.join(entry['cues'])})\b")
        for label, entry in load_shipped(SCREENS_FILE)[dimension].items()
    }
