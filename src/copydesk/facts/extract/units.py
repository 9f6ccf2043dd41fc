"""What stands around a number in folded text: its unit, its rate and its bound."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache
from itertools import pairwise

from copydesk.facts.extract.lexicon import listed, sense, shipped

PERIODS = ("time", "calendar", "quarter")
"""The dimensions that measure time."""
_ADVERBS = {f"{unit}ly": unit for unit in ("hour", "week", "month", "quarter", "year")}
_ADVERBS |= {"daily": "day", "annually": "year", "annual": "year"}
SPANS = frozenset((*_ADVERBS.values(), "second", "minute", "night"))
_SPARE_SPACE = re.compile(r" (?![a-z])|(?<![a-z]) ")
_WORD = re.compile(r"[a-z]\w*")
_TOKEN = r"(?:[a-z]|µ|μ)[a-z]*\d*|(?![$€£] ?\d)[^\sa-z]"
# A unit is up to three tokens: “km”, “° c”, “miles per hour”.
_UNIT = re.compile(
    r"(?: (?:more|full|whole|calendar) |\+? +(?!-)| ?- ?)?"
    + f"({_TOKEN})"
    + f"( ?(?:{_TOKEN}))?" * 2
)
_RATE = re.compile(
    rf"(?P<skipped>(?: [a-z]+){{0,3}}?)"
    rf"(?: (?P<period>{'|'.join(_ADVERBS)})\b|(?P<by> ?/| (?:per|an?|each|every)(?= )))"
)
_PIECES = re.compile(r"[a-z]+|\S")
_BETWEEN = re.compile(r"^(?:'s?)?(?: [a-z]+(?=,? or ))?(?:,|-(?!plus))?")
# “Went up to 88” gives a level, where “holds up to 88” gives a limit.
_LEVEL = re.compile(r"\b(?:go\w*|went|mov\w+|climb\w*|crept|shot|it|them|is|was|are|were) up to $")


@cache
def _bounds(side: str) -> dict[str, str]:
    bounds = shipped("units")["bounds"].items()
    return {phrase: name for name, sides in bounds for phrase in listed(sides[side])}


@cache
def _names() -> dict[str, str]:
    """Each unit by its spellings. A star is an optional plural."""
    return {
        _SPARE_SPACE.sub("", spelling.replace("*", plural)): name
        for name, (spellings, *_) in shipped("units")["units"].items()
        for spelling in listed(spellings)
        for plural in ("", "s", "es")
    }


@lru_cache(maxsize=1 << 14)
def unit_named(spelling: str) -> str:
    return _names().get(_SPARE_SPACE.sub("", spelling), "")


def scale_of(unit: str) -> tuple[str, Decimal]:
    """What a unit measures, and its size: “time” and 3600 for hours. 0 if it does not convert."""
    _, *scale = shipped("units")["units"].get(unit, [""])
    return (scale[0], Decimal(str(scale[1]))) if scale else (unit, Decimal(0))


def dimension(unit: str) -> str:
    return scale_of(unit)[0]


def same_unit(first: str, second: str) -> bool:
    return first == second or sorted((first, second)) in map(sorted, shipped("units")["overlaps"])


def units_in(words: Sequence[str]) -> set[str]:
    return set(map(unit_named, (*words, *map(" ".join, pairwise(words))))) - {""}


def unit_at(text: str, at: int) -> tuple[str, int]:
    """The longest unit that follows a number, as it is spelt, and where it ends."""
    if found := _UNIT.match(text, at):
        for end in (found.end(n) for n in range(found.lastindex or 0, 0, -1)):
            if unit_named(spelt := text[found.start(1) : end]):
                return spelt, end
    return "", at


def rate_at(text: str, end: int) -> tuple[str, int]:
    """What divides a figure, and where the figure ends: after “/kg/day”, but before “a month”."""
    found: list[str] = []
    at = end
    while len(found) < 3 and (rate := _RATE.match(text, at)):
        if not all(sense(word) or word in ("in", "of") for word in rate["skipped"].split()):
            break
        by = (rate["by"] or "").strip()
        spelt, stop = unit_at(text, rate.end()) if by else ("", rate.end())
        if rate[0] == "/" and not spelt and (other := _WORD.match(text, stop)):
            spelt, stop = other[0], other.end()
        name = _ADVERBS.get(rate["period"]) or unit_named(spelt) or spelt
        if not name or text.startswith((" ago", " later", " earlier"), stop):
            break
        if name in SPANS or by in ("per", "/") or not rate["skipped"]:
            found.append(name)
        end, at = stop if at == end and rate[0].strip() == "/" else end, stop
    return "/".join(dict.fromkeys(found)), end


def bound_of(text: str, start: int, end: int) -> str:
    lead = _PIECES.findall(text, max(0, start - 22), start)
    if lead[-1:] in (["a"], ["an"], ["-"]):  # “About a dozen”, “under-16s”
        lead.pop()
    for length in (4, 3, 2, 1):
        if bound := _bounds("before").get(" ".join(lead[-length:])):
            return "" if _LEVEL.search(text, max(0, start - 16), start) else bound
    # One word may come between: “40 people or more”.
    tail = [*_PIECES.findall(_BETWEEN.sub("", text[end : end + 40], count=1)), "", "", "", ""]
    for length in (3, 2, 1):
        bound = _bounds("after").get(" ".join(tail[:length]))
        if bound and not (tail[length].isdigit() or tail[length] == "-"):
            return bound
    return ""
