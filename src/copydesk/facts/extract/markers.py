"""The small words that turn a claim: negation, hedges and modals, and direction."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import takewhile
from operator import attrgetter
from typing import Literal, NamedTuple

from copydesk.facts.extract.lexicon import (
    Phrases,
    Word,
    is_common,
    is_participle,
    listed,
    scan,
    sense,
    shipped,
    stem,
    text_at,
    word_set,
)

_NEGATIVE_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "mis")
_NOT_NEGATIVE = ("under", "inter", "uni", "into", "inc", "ins", "inf", "impr", "impo", "disc")
_NEGATIVE_ANYWAY = ("incom", "incon", "incor", "insuf", "insig", "infre", "impos", "discon", "unin")
_NEGATIVE_SHAPE = re.compile(r"(?:un|im|in|ir)\w{3,}[ai]bl[ey]|un(?!der|it|if)\w{3,}(?:ed|ing)")
_RESTARTS = frozenset(("it", "this", "that", "they", "he", "she", "we", "you", "i"))
_BE = frozenset(("is", "are", "was", "were", "'s", "am"))
_AUXILIARIES = _BE | word_set("do does did will would can could may might must should has have had")
_BEFORE_A_MONTH = frozenset(("in", "of", "since", "until", "by", "last", "next", "early", "late"))
_AFTER_THE_MODAL = ("i", "we", "you", "the", "it", "be", "contain", "cause")
_ABILITY = word_set("not never no nobody none nothing hardly barely only finally")
_NO_ABILITY = word_set("responsible considerable valuable reasonable comfortable terrible")
_GRADED = word_set("likely often frequently commonly")
_DEGREES = word_set("more less as how")
_DRIVING = word_set("bring push drive pull send nudg knock")
_CONTRAST_REACH = 18


class Marker(NamedTuple):
    kind: Literal["negation", "hedge", "direction"]
    group: str
    """A hedge's class (“possible”), a direction's scale (“amount”), or for a negation “plain”,
    “contrast” (X, not Y) or “tell” (not X but Y)."""
    start: int
    end: int
    text: str
    """The phrase, folded, with contractions spelt out."""
    firm: bool = True
    """False for a word that can do this job but has others, such as “lack” or “can”."""
    pole: str = ""
    """Which way a direction points: “up”, “down”, “before”."""


@cache
def _tables() -> tuple[Phrases[tuple[str, bool]], Phrases[tuple[str, bool]], Phrases[list[str]]]:
    data = shipped("markers")
    negations: Phrases[tuple[str, bool]] = Phrases()
    hedges: Phrases[tuple[str, bool]] = Phrases()
    directions: Phrases[list[str]] = Phrases()
    negations.add(data["negation"]["firm"], ("plain", True))
    negations.add(data["negation"]["contrast"], ("contrast", True))
    negations.add(data["negation"]["loose"], ("plain", False))
    for group, lists in data["hedges"].items():
        for strength, phrases in lists.items():
            hedges.add(phrases, (group, strength == "firm"))
    for scale, poles in data["directions"].items():
        for pole, phrases in poles.items():
            directions.add(phrases, [scale, pole])
    negations.add(data["idioms"], ("plain", False))
    hedges.add(data["idioms"], ("", False))
    directions.add(data["idioms"], [])
    return negations, hedges, directions


@cache
def _pairs(name: str) -> frozenset[tuple[str, str]]:
    groups = [line.split() for line in shipped("markers")[name]]
    return frozenset((a, b) for group in groups for a in group for b in group)


def hedges_agree(first: str, second: str) -> bool:
    """Whether hedges of these two classes can stand in for each other."""
    return first == second or (first, second) in _pairs("families")


def hedges_conflict(first: str, second: str) -> bool:
    """Whether one class put for the other changes how strong a claim is: “may” for “must”."""
    return first != second and (first, second) in _pairs("strengths")


@cache
def _opposites() -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for one, two in (map(sense, pair.split()) for pair in listed(shipped("markers")["opposites"])):
        found.setdefault(one, set()).add(two)
        found.setdefault(two, set()).add(one)
    return found


def opposites(meaning: str) -> set[str]:
    """The senses that say the same as “not” with this one."""
    return _opposites().get(meaning, set()) - {""}


def find_negations(text: str) -> list[Marker]:
    return list(negations_in(scan(text)))


def find_hedges(text: str) -> list[Marker]:
    """Hedges and modals. A word of two classes, such as “should”, is given once for each."""
    return sorted(hedges_in(scan(text), text), key=lambda marker: marker.start)


def find_directions(text: str) -> list[Marker]:
    return list(directions_in(scan(text)))


def _phrase(words: Sequence[Word], first: int, stop: int) -> tuple[int, int, str]:
    text = words[first].text if stop == first + 1 else " ".join(w.text for w in words[first:stop])
    return words[first].start, words[stop - 1].end, text


def negations_in(words: Sequence[Word]) -> Iterator[Marker]:
    found = []
    for first, stop, meanings in _tables()[0].find(words):
        group, firm = meanings[0]
        if firm and group == "plain":
            firm = _negates(words, first)
            group = _contrast(words, first) if words[first].text == "not" else group
        found.append(Marker("negation", group, *_phrase(words, first, stop), firm))
    found += [
        Marker("negation", "plain", word.start, word.end, word.text, firm=False)
        for word in words
        if word.sense and _has_negative_affix(word.text)
    ]
    yield from sorted(found, key=attrgetter("start"))


@lru_cache(maxsize=1 << 15)
def _has_negative_affix(word: str) -> bool:
    return bool(negated_root(word) or _NEGATIVE_SHAPE.fullmatch(word))


def negated_root(word: str) -> str:
    """What an affix denies: “safe” for “unsafe”, “harm” for “harmless”. Otherwise nothing."""
    if word.endswith("less") and len(word) > 6:
        return word[:-4]
    if word.startswith(_NEGATIVE_PREFIXES) and (
        not word.startswith(_NOT_NEGATIVE) or word.startswith(_NEGATIVE_ANYWAY)
    ):
        for prefix in _NEGATIVE_PREFIXES:
            root = word.removeprefix(prefix)
            if root != word and len(root) > 3 and is_common(root):
                return root
    return ""


def _negates(words: Sequence[Word], at: int) -> bool:
    """False for “No, thanks”, “No. 5”, “no more than 5”, “a no-frills shop” and “isn't it?”."""
    word, following = words[at].text, text_at(words, at + 1)
    if following == "-" and words[at + 1].start == words[at].end:
        return False
    if word == "no" and following in (",", ".", "!", ":", "—", ""):
        return False
    if word == "not" and following == "as" and "as" in [w.text for w in words[at + 3 : at + 6]]:
        return False  # “Not as large as” is a comparison.
    if following in ("more", "less", "fewer", "later") and text_at(words, at + 2) == "than":
        return False
    return not (following in _RESTARTS and text_at(words, at + 2) == "?")


def _contrast(words: Sequence[Word], at: int) -> str:
    """Tell “not X but Y” and “it isn't X; it's Y” from “X, not Y” and from a plain denial."""
    before = text_at(words, at - 1)
    if before in (",", "—", "–", "(", "and", "but"):
        return "contrast"
    ahead = [word.text for word in words[at + 1 : at + _CONTRAST_REACH]]
    copular = before in _BE or not before or before in ".!?"
    stops = 0
    for index, word in enumerate(ahead):
        following = ahead[index + 1 : index + 3]
        if word == "but" and not stops:
            if following[:1] in (["rather"], ["instead"]):
                return "tell"
            # In “is not cheap, but it is good”, a whole clause follows: both halves are claims.
            rest = list(takewhile(str.isalnum, ahead[index + 1 :]))
            clause = not _AUXILIARIES.isdisjoint(rest) or not _RESTARTS.isdisjoint(rest[:1])
            verb = is_participle(ahead[0]) or (before in _AUXILIARIES and not copular)
            if ahead[0] == "that" and following[:1] == ["that"]:
                return "tell"
            if not clause and not verb and rest[:1] not in (["still"], ["there"]):
                return "tell"
        if word in ",;:.—–" and len(following) == 2 and following[0] in _RESTARTS:
            if copular and following[1] in _BE and text_at(words, at + index + 4) != "still":
                return "tell"
            # “We didn't ship a feature. We shipped a promise.”
            if (
                ahead[0] != following[1]
                and words[at + 1].sense == words[at + index + 3].sense != ""
            ):
                return "tell"
        stops += word in ".!?;"
        if stops and word in ".!?":
            break
    return "plain"


def hedges_in(words: Sequence[Word], text: str) -> Iterator[Marker]:
    """`text` is what the words' places index: its capitals tell the month of May."""
    for first, stop, meanings in _tables()[1].find(words):
        word = words[first]
        if word.text == "may" and is_month_of_may(words, first, text):
            continue
        # “Couldn't” is inability, and “more likely” is a comparison.
        denied = word.text == "could" and any(
            near.text in _ABILITY for near in words[max(0, first - 5) : stop + 1]
        )
        compared = word.text in _GRADED and text_at(words, first - 1) in _DEGREES
        for group, firm in meanings:
            if group:
                certain = firm and not denied and not compared
                yield Marker("hedge", group, *_phrase(words, first, stop), certain)
    for word in words:
        if (
            len(word.text) > 7
            and word.text.endswith(("able", "ible"))
            and word.text not in _NO_ABILITY
        ):
            yield Marker("hedge", "possible", word.start, word.end, word.text, firm=False)


def is_month_of_may(words: Sequence[Word], at: int, text: str) -> bool:
    before, after = text_at(words, at - 1), text_at(words, at + 1)
    if text[words[at].start] == "M":
        return before in _BEFORE_A_MONTH or after not in _AFTER_THE_MODAL
    return after[:1].isdigit() or (before in _BEFORE_A_MONTH and not after[:1].isalpha())


def directions_in(words: Sequence[Word]) -> Iterator[Marker]:
    for first, stop, meanings in _tables()[2].find(words):
        for scale, pole in filter(None, meanings):
            firm = _points(words, first, stop)
            yield Marker("direction", scale, *_phrase(words, first, stop), firm, pole)


def _points(words: Sequence[Word], first: int, stop: int) -> bool:
    """False for the “up” of “set up”, and for a “most” that only makes a superlative."""
    word, before, after = words[first].text, text_at(words, first - 1), text_at(words, stop)
    if word in ("up", "down"):
        moved = before in _BE or before in ("go", "goes", "went", "gone", "going", "been", ",")
        moved |= any(stem(w.text) in _DRIVING for w in words[max(0, first - 4) : first - 1])
        return moved or after in ("from", "by") or after[:1].isdigit()
    return not word.startswith("add")
