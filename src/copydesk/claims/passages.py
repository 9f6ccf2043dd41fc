"""Find the passages that bear on a claim: in the sources that it cites, and in the rest."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from copydesk import facts
from copydesk.claims.results import Claim
from copydesk.sources import SourceIndex
from copydesk.sources.passages import SourceFile, SourcePassage
from copydesk.text.phrasing import clean

_LEANS_BACK = re.compile(r"(?:It|Its|They|Their|This|That|These|Those|He|She|His|Her|Both|Each)\b")
_LONGEST_QUERY = 1000
_LONGEST_GAP = 1200
_CANDIDATES = 40
_WORDINGS_KEPT = 1 << 15
_MOST_FIGURES, _FEWEST_SHARED = 6, 3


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
    first: list[list[SourcePassage]] = []
    elsewhere: list[list[SourcePassage]] = []
    for each in queries:
        asked = each[:_LONGEST_QUERY]
        first += _rankings(asked, index, claim.files or None)
        elsewhere += _rankings(asked, index, rest) if claim.files else ()
    found = in_turn(first)[:most]
    files = claim.files or dict.fromkeys(each.file for each in found)
    with_figures = () if query else _with_its_figures(claim.text, files)
    return Found(list(dict.fromkeys((*found, *with_figures))), in_turn(elsewhere)[:most])


def _with_its_figures(claim: str, files: Collection[SourceFile]) -> Iterator[SourcePassage]:
    """For each figure, the likest passage that has it. A search can rank that one low."""
    for figure in facts.find_figures(claim)[:_MOST_FIGURES]:
        written = claim[figure.start : figure.end]
        places = ((file, at) for file in files for at in _places(file.text, written) if file.cuts)
        holders = [file.passage_at(at) for file, at in islice(places, _CANDIDATES * figure.firm)]
        shared = {
            each: len(shared_terms(claim, " ".join(paragraphs_from(each)))) for each in holders
        }
        if shared and max(shared.values()) >= _FEWEST_SHARED:
            yield max(shared, key=shared.__getitem__)


def _places(text: str, figure: str) -> Iterator[int]:
    pattern = rf"{re.escape(figure)}(?<![\w.,]{re.escape(figure)})(?![.,]?\d)"
    return (match.start() for match in re.finditer(pattern, text))


def _rankings(
    query: str, index: SourceIndex, within: Collection[SourceFile] | None
) -> list[list[SourcePassage]]:
    """The index's order, and another by shared terms: a claim keeps its source's figures."""
    found = [hit.passage for hit in index.search(query, _CANDIDATES, within=within)]
    shared = {each: shared_terms(query, each.text) for each in found}
    holders = Counter(term for each in shared.values() for term in each)
    weight = {term: math.log(1 + len(found) / count) for term, count in holders.items()}
    return [found, sorted(found, key=lambda each: -math.fsum(weight[t] for t in shared[each]))]


def terms(wording: str) -> frozenset[str]:
    """The senses of its content words, and the values of its figures."""
    return _senses(wording) | _values(wording)


def shared_terms(claim: str, wording: str) -> frozenset[str]:
    """The terms of both. Most claims have no figure, and then none is looked for."""
    senses = _senses(claim) & _senses(wording)
    return senses | (_values(claim) & _values(wording)) if _values(claim) else senses


@lru_cache(maxsize=_WORDINGS_KEPT)
def _senses(wording: str) -> frozenset[str]:
    return frozenset(word.sense for word in facts.content_words(wording))


@lru_cache(maxsize=_WORDINGS_KEPT)
def _values(wording: str) -> frozenset[str]:
    return frozenset(figure.value for figure in facts.find_figures(wording) if figure.firm)


def with_neighbours(passages: Iterable[SourcePassage]) -> list[SourcePassage]:
    around = (each for one in passages for each in (one, *one.before(), *one.after()))
    return list(dict.fromkeys(around))


def paragraphs_from(passage: SourcePassage) -> list[str]:
    """Its text, and then what stands before the next passage, such as a table's cells."""
    cut, whole = passage.cut, passage.file.text
    end = min([cut.end + _LONGEST_GAP, *(each.cut.start for each in passage.after())])
    return list(filter(None, map(clean, whole[cut.start : end].split("\n\n"))))


def in_turn(rankings: Iterable[list[SourcePassage]]) -> list[SourcePassage]:
    """Several rankings as one: the first of each, then the second of each, and so on."""
    ranked = [(rank, each) for ranking in rankings for rank, each in enumerate(ranking)]
    return list(dict.fromkeys(each for _, each in sorted(ranked, key=lambda pair: pair[0])))
