"""Find the passages that bear on a claim: in the sources that it cites, and in the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from copydesk.claims.results import Claim
from copydesk.sources import SourceIndex
from copydesk.sources.passages import SourcePassage

_LEANS_BACK = re.compile(r"(?:It|Its|They|Their|This|That|These|Those|He|She|His|Her|Both|Each)\b")
_LONGEST_QUERY = 1000


class Found(NamedTuple):
    """Each is best first."""

    first: list[SourcePassage]
    """In the cited sources, or in all of them if it cites none that is there."""
    elsewhere: list[SourcePassage]


def find_passages(claim: Claim, index: SourceIndex, most: int, query: str = "") -> Found:
    queries = [query or claim.text]
    # “It rose by 5%” does not say what it is about.
    if not query and claim.context and (_LEANS_BACK.match(claim.text) or " | " in claim.text):
        queries.append(f"{claim.text} {claim.context[-200:]}")
    rest = {*index.files} - {*claim.files}
    first, elsewhere = [], []
    for each in queries:
        asked = each[:_LONGEST_QUERY]
        first.append([h.passage for h in index.search(asked, most, within=claim.files or None)])
        if claim.files:
            elsewhere.append([hit.passage for hit in index.search(asked, most, within=rest)])
    return Found(in_turn(first)[:most], in_turn(elsewhere)[:most])


def in_turn(rankings: Iterable[list[SourcePassage]]) -> list[SourcePassage]:
    """Several rankings as one: the first of each, then the second of each, and so on."""
    ranked = [(rank, each) for ranking in rankings for rank, each in enumerate(ranking)]
    return list(dict.fromkeys(each for _, each in sorted(ranked, key=lambda pair: pair[0])))
