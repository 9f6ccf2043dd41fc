"""Words as the fact checks see them: stems, synonyms, and phrases from the shipped lists."""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import snowballstemmer

from copydesk.store import load_shipped
from copydesk.text.english import word_set
from copydesk.text.spans import OPAQUE
from copydesk.text.tokeniser import TOKEN, fold

T = TypeVar("T")

DATA = Path(__file__).parents[1] / "data"
PLACEHOLDER = "¤"
"""The tokeniser skips what stands for code or a URL; this holds its place in the sentence."""
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
# Raised digits are a power or a note mark, and no part of the word or number before them.
_TOKEN = re.compile(f"⁻?[{RAISED}]+|" + TOKEN.pattern.replace(r"\w+", rf"[^\W{RAISED}]+"))
_SPACE = re.compile(r"[^\S ]")
_LOWERED = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")  # “CO₂” is “CO2”.
_SHORT_FORMS = {"ll": "will", "re": "are", "ve": "have", "m": "am", "d": "would", "s": "'s"}
_BEFORE_NOT = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall", "ain't": "is"}
# British endings and their American twins, applied to both sides alike.
_SPELLINGS = (("isation", "ization"), ("ising", "izing"), ("ised", "ized"), ("yse", "yze"))
_ENDINGS = tuple(
    (british + plural, american + plural)
    for british, american in map(
        str.split, ("ise ize", "our or", "tre ter", "icence icense", "fence fense")
    )
    for plural in ("", "s")
)


class Word(NamedTuple):
    """A word or punctuation mark. A contraction is two words that share one place."""

    text: str
    """In lower case, with straight quotation marks."""
    start: int
    end: int
    sense: str
    """Its stem, shared with its synonyms. Empty for function words, numbers and punctuation."""


@cache
def shipped(name: str) -> Any:
    return load_shipped(DATA / f"{name}.yaml")


@cache
def word_list(name: str) -> frozenset[str]:
    return word_set(shipped("words")[name])


@cache
def senses_in(name: str) -> frozenset[str]:
    return frozenset(sense(word) or word for word in word_list(name))


def listed(phrases: str) -> list[str]:
    return [phrase.strip() for phrase in phrases.split(",") if phrase.strip()]


@cache
def _irregular() -> dict[str, str]:
    groups = map(str.split, listed(shipped("words")["irregular"]))
    return {form: base for base, *forms in groups for form in forms}


@cache
def _synonyms() -> dict[str, str]:
    senses: dict[str, str] = {}
    for group in map(str.split, shipped("words")["synonyms"]):
        for word in group:
            senses.setdefault(stem(word), stem(group[0]))
    return senses


def checksum(root: str) -> str:
    return f"{zlib.crc32(root.encode('utf-8', 'replace')):08x}"


@cache
def _common() -> frozenset[str]:
    """Checksums of everyday stems: numbers derived from the corpora, and none of their text."""
    lines = (DATA / "common.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


@lru_cache(maxsize=1 << 17)
def stem(word: str) -> str:
    """One form for a word's inflections and spellings: “rose” and “rising”, “café” and “cafe”."""
    word = fold(word).removesuffix("'s")
    if not word.isascii():
        parts = unicodedata.normalize("NFKD", word)
        word = "".join(part for part in parts if not unicodedata.combining(part))
    word = _irregular().get(word, word)
    if len(word) > 40:
        return word
    if len(word) > 5:
        for british, american in (*_SPELLINGS, *_ENDINGS):
            if word.endswith(british) and not word.endswith(("prise", "vise", "vised", "raised")):
                word = word.removesuffix(british) + american
                break
    # A stemmer keeps state while it works, so threads may not share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(maxsize=1 << 17)
def sense(word: str) -> str:
    """What a folded word is compared by, or nothing if it carries no content."""
    if not word[0].isalpha() or word in word_list("function"):
        return ""
    root = stem(word)
    return _synonyms().get(root, root)


@lru_cache(maxsize=1 << 15)
def is_common(word: str) -> bool:
    """Whether this is an everyday English word, and so no name for having a capital."""
    return checksum(stem(word)) in _common() or word in word_list("function") or is_filler(word)


@lru_cache(maxsize=1 << 15)
def is_filler(word: str) -> bool:
    return word in word_list("filler") or word.removesuffix("s") in word_list("filler")


def is_symmetric(words: Sequence[str]) -> bool:
    """Whether these words say the same of both sides: “met”, “is married to”."""
    meant = [meaning for meaning in map(sense, words) if meaning] or words
    return bool(words) and senses_in("symmetric").issuperset(meant)


def is_participle(word: str) -> bool:
    return word.endswith("ed") or word in _irregular() or word in ("hit", "cut", "put", "set")


@lru_cache(maxsize=1 << 17)
def _expand(token: str) -> tuple[tuple[str, str], ...]:
    parts: tuple[str, ...] = (token,)
    head, _, tail = token.rpartition("'")
    if token in _BEFORE_NOT:
        parts = _BEFORE_NOT[token], "not"
    elif token.endswith("n't"):
        parts = (token[:-3], "not") if token[:-3] else ("not",)
    elif head and tail in _SHORT_FORMS:
        parts = head, _SHORT_FORMS[tail]
    return tuple((part, sense(part)) for part in parts)


def spaced(text: str) -> str:
    """With a plain space for each of any other sort, as in a document's prose. Offsets stay."""
    return _SPACE.sub(" ", text)


def scan(text: str) -> list[Word]:
    return scan_folded(fold(text), 0)


def scan_folded(folded: str, offset: int) -> list[Word]:
    """Every word and mark, with `offset` added to their places."""
    new = tuple.__new__  # Twice as quick as Word(...), and this runs for every word.
    return [
        new(Word, (part, offset + match.start(), offset + match.end(), meaning))
        for match in _TOKEN.finditer(folded.replace(OPAQUE, PLACEHOLDER).translate(_LOWERED))
        for part, meaning in _expand(match[0])
    ]


def content_words(text: str) -> list[Word]:
    """The words that say something: no function words, numbers or filler. Compare by `sense`."""
    return [word for word in scan(text) if word.sense and not is_filler(word.text)]


def text_at(words: Sequence[Word], index: int) -> str:
    """The word at `index`, or nothing beyond either end."""
    return words[index].text if 0 <= index < len(words) else ""


def _inflections(word: str) -> set[str]:
    """Every regular form and more: one that is not English matches nothing."""
    forms = {word, word + "s", word + "es"}
    roots = {word.removesuffix("e"), word + word[-1]}
    if word.endswith("y"):
        forms |= {word[:-1] + "ies", word[:-1] + "ied"}
    forms |= {root + ending for root in roots for ending in ("ed", "ing")}
    return forms | {form for form, base in _irregular().items() if base == word}


class Phrases(Generic[T]):
    """Phrases and what each means, as a tree of their words."""

    __slots__ = ("_following", "_meanings")

    def __init__(self) -> None:
        self._meanings: list[T] = []
        self._following: dict[str, Phrases[T]] = {}

    def add(self, phrases: str, meaning: T) -> None:
        for phrase in listed(phrases):
            choices = (_inflections(p[:-1]) if p.endswith("*") else {p} for p in phrase.split())
            for form in product(*choices):
                node = self
                for word in form:
                    node = node._following.setdefault(word, Phrases())
                node._meanings.append(meaning)

    def find(self, words: Sequence[Word]) -> list[tuple[int, int, list[T]]]:
        """The first word, the word after the last, and the meanings of each longest phrase."""
        found, free, openers = [], 0, self._following
        for first in [at for at, word in enumerate(words) if word.text in openers]:
            node, stop, longest = self, first, None
            while first >= free and stop < len(words) and words[stop].text in node._following:
                node, stop = node._following[words[stop].text], stop + 1
                longest = (first, stop, node._meanings) if node._meanings else longest
            if longest:
                found.append(longest)
                free = longest[1]
        return found
