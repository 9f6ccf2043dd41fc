"""The small words that turn a claim: negation, hedges and modals, and direction."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from copydesk.facts.extract.dates import is_month_of_may
from copydesk.facts.extract.lexicon import (
    Phrases,
    Word,
    is_common,
    is_participle,
    scan,
    sense,
    shipped,
    stem,
    text_at,
)
from copydesk.text.english import PERSONAL_SUBJECTS, word_set

LIMITS = ("some", "excepted", "prompt")
"""Classes that narrow a claim, and are compared as hedges are, but express no doubt."""
_NEGATIVE_PREFIXES = ("un", "non", "in", "im", "ir", "il", "dis", "mis")
_NOT_NEGATIVE = ("under", "inter", "uni", "into", "inc", "ins", "inf", "impr", "impo", "disc")
_NEGATIVE_ANYWAY = ("incom", "incon", "incor", "insuf", "insig", "infre", "impos", "discon", "unin")
_NEGATIVE_SHAPE = re.compile(r"(?:un|im|in|ir)\w{3,}[ai]bl[ey]|un(?!der|it|if)\w{3,}(?:ed|ing)")
_RESTARTS = PERSONAL_SUBJECTS | {"this", "that"}
_BE = frozenset(("is", "are", "was", "were", "'s", "am"))
_AUXILIARIES = _BE | word_set("do does did will would can could may might must should has have had")
_ABILITY = word_set("not never no nobody none nothing hardly barely only finally")
_EFFECTS = word_set("cause lead result trigger increase reduce damage harm kill")
_OPENERS = (*",;:.(—", "and", "but", "that", "while", "although", "though", "because", "so", "yet")
_FINDINGS = word_set("data results findings evidence study studies research this")
_GRADED = word_set("likely often frequently commonly")
_DEGREES = word_set("more less as how")
_MOVING = _BE | word_set("go come been bring push drive ,")
_CONTRAST_REACH = 18
_BUT = re.compile(r"[^.!?;]+? but (?!still|there)(?P<rest>[\w ]*)")
_AGAIN = re.compile(rf"[^.!?]+? [,;:.—–] (?:{'|'.join(_RESTARTS)}) (?P<verb>\S+)(?! still)(?!\S)")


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


class Cue(NamedTuple):
    """A marker as the checks see it: placed among the words, and graded."""

    kind: Literal["negation", "hedge", "direction"]
    group: str
    first: int
    stop: int
    text: str
    strength: str
    """“firm”, “same” or “loose”, as markers.yaml explains."""
    pole: str = ""

    @property
    def firm(self) -> bool:
        return self.strength == "firm"


@cache
def _table(name: str) -> Phrases[tuple[str, str]]:
    """Each phrase with its group, and its strength or pole. An idiom proves nothing."""
    table: Phrases[tuple[str, str]] = Phrases()
    for group, lists in shipped("markers")[name].items():
        for grade, phrases in lists.items():
            table.add(phrases, (group, grade))
    table.add(shipped("markers")["idioms"], ("plain", "loose") if name == "negations" else ("", ""))
    return table


def _found(name: str, words: Sequence[Word]) -> Iterator[tuple[str, int, int, str, str]]:
    for first, stop, meanings in _table(name).find(words):
        text = " ".join([word.text for word in words[first:stop]])
        yield from [(group, first, stop, text, grade) for group, grade in meanings if group]


@cache
def _pairs(name: str) -> frozenset[tuple[str, str]]:
    groups = [line.split() for line in shipped("markers")[name]]
    return frozenset((a, b) for group in groups for a in group for b in group)


@cache
def hedges_agree(first: str, second: str) -> bool:
    """Whether hedges of these two classes can stand in for each other."""
    return first == second or (first, second) in _pairs("families") - _pairs("strengths")


def hedges_conflict(first: str, second: str) -> bool:
    """Whether one class put for the other changes how strong a claim is: “may” for “must”."""
    return first != second and (first, second) in _pairs("strengths")


def find_negations(text: str) -> list[Marker]:
    words = scan(text)
    return _markers(negations_in(words), words)


def find_hedges(text: str) -> list[Marker]:
    """Hedges and modals. A word of two classes, such as “should”, is given once for each."""
    words = scan(text)
    return _markers((cue for cue in hedges_in(words, text) if cue.group not in LIMITS), words)


def find_directions(text: str) -> list[Marker]:
    words = scan(text)
    return _markers(directions_in(words), words)


def _markers(cues: Iterable[Cue], words: Sequence[Word]) -> list[Marker]:
    return [
        Marker(c.kind, c.group, words[c.first].start, words[c.stop - 1].end, c.text, c.firm, c.pole)
        for c in sorted(cues, key=lambda cue: cue.first)
    ]


def negations_in(words: Sequence[Word]) -> Iterator[Cue]:
    for listed_in, first, stop, text, grade in _found("negations", words):
        strength = "loose" if grade == "firm" and not _negates(words, stop - 1) else grade
        group = _contrast(words, first) if text == "not" and strength == "firm" else listed_in
        yield Cue("negation", group, first, stop, text, strength)
    for at, word in enumerate(words):
        if word.sense and _has_negative_affix(word.text):
            yield Cue("negation", "plain", at, at + 1, word.text, "same")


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
    if word == "to":
        return following.isalpha()  # “Declined to £5”
    if word == "no" and (
        following in (",", ".", "!", ":", "—", "") or text_at(words, at - 1) == "a"
    ):
        return False
    if word == "not" and following == "as" and "as" in [w.text for w in words[at + 3 : at + 6]]:
        return False  # “Not as large as” is a comparison.
    if following in ("more", "less", "fewer", "later") and text_at(words, at + 2) == "than":
        return False
    return not (following in _RESTARTS and text_at(words, at + 2) == "?")


def _contrast(words: Sequence[Word], at: int) -> str:
    """Tell “not X but Y” and “it isn't X; it's Y” from “X, not Y” and from a plain denial."""
    if (before := text_at(words, at - 1)) in (",", "—", "–", "(", "and", "but"):
        return "contrast"
    ahead = words[at + 1 : at + _CONTRAST_REACH]
    joined, copular = " ".join(word.text for word in ahead), before in (*_BE, *".!?", "")
    if but := _BUT.match(joined):
        # In “is not cheap, but it is good”, a whole clause follows: both halves are claims.
        rest = but["rest"].split()
        clause = not _AUXILIARIES.isdisjoint(rest) or not _RESTARTS.isdisjoint(rest[:1])
        verb = is_participle(ahead[0].text) or (before in _AUXILIARIES and not copular)
        if rest[:1] in (["rather"], ["instead"], [ahead[0].text]) or not (clause or verb):
            return "tell"
    # “We didn't ship a feature. We shipped a promise.”
    second = again["verb"] if (again := _AGAIN.match(joined)) else "."
    repeats = (copular and second in _BE) or (again and sense(second) == ahead[0].sense != "")
    return "tell" if repeats else "plain"


def hedges_in(words: Sequence[Word], text: str) -> Iterator[Cue]:
    """`text` is what the words' places index: its capitals tell the month of May."""
    for group, first, stop, phrase, listed_as in _found("hedges", words):
        if phrase != "may" or not is_month_of_may(text, words[first].start):
            yield Cue(
                "hedge", group, first, stop, phrase, _strength(words, first, group) or listed_as
            )


def _strength(words: Sequence[Word], at: int, group: str) -> str:
    """How firm a hedge is here, if its neighbours change that."""
    word, before, after = words[at].text, text_at(words, at - 1), text_at(words, at + 1)
    if word == "could" and any(near.text in _ABILITY for near in words[max(0, at - 5) : at + 2]):
        return "same"  # “Couldn't” is inability.
    if word == "required" and before not in (*_BE, "be", "not", "been"):
        return "same"  # “The time required to search”
    if word == "should" and (after in _RESTARTS or before in ("", *_OPENERS[:6])):
        return "loose"  # “Should it rain” is a condition.
    if word.startswith("suggest") and before in _FINDINGS:
        return "firm"
    if word in _GRADED and before in _DEGREES:
        return "same"  # “More likely” is a comparison.
    if word == "can" and after in _EFFECTS and group == "possible":
        return "firm"
    if group == "some" and (after == "of" or (before and before not in _OPENERS)):
        return "same"  # “Some salt” limits nothing, where “some roads close” does.
    return ""


def directions_in(words: Sequence[Word]) -> Iterator[Cue]:
    for scale, first, stop, text, pole in _found("directions", words):
        strength = "firm" if _points(words, first, stop) else "loose"
        yield Cue("direction", scale, first, stop, text, strength, pole)


def _points(words: Sequence[Word], first: int, stop: int) -> bool:
    """False for the “up” of “set up”."""
    word, before, after = words[first].text, text_at(words, first - 1), text_at(words, stop)
    moved = stem(before) in _MOVING or after in ("from", "by") or after[:1].isdigit()
    return moved if word in ("up", "down") else not word.startswith("add")
