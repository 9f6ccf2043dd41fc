"""Just enough grammar to tell when an edit is safe. Every doubt means that a site is skipped."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from copydesk.store import load_shipped
from copydesk.text import OPAQUE, WORD, Document, fold, straighten
from copydesk.text.english import WORD_CLASSES, word_set
from copydesk.voice.prose import RUNNING

_GRAMMAR_FILE = Path(__file__).parent.parent / "data" / "grammar.yaml"
_TOKEN = re.compile(rf"{WORD.pattern}(?:-\w+)*|{OPAQUE}+|[,;:—()]")
_CONTRACTED_VERB = re.compile(
    r".*n't|\w+'(?:ll|re|ve|m|d)|(?:it|he|she|that|there|here|what|who|nobody|nothing)'s"
)
_LONGEST_SENTENCE = 1_500  # characters; beyond this it is no sentence, and patterns grow slow


class Swap(NamedTuple):
    """Put `text` in place of a range of `Document.prose`."""

    start: int
    end: int
    text: str


Site = tuple[Swap, ...]
"""Swaps, in order, that are made together or not at all."""
Operator = Callable[[Document], Iterator[Site]]


class Line(NamedTuple):
    """A sentence of the author's own, with straight marks and its quotations blanked out."""

    text: str
    start: int
    block: int

    def swap(self, start: int, end: int, text: str) -> Swap:
        return Swap(self.start + start, self.start + end, text)

    def drop_opening(self, start: int, end: int) -> Swap | None:
        """Remove a sentence's first words, and give their capital to the next."""
        following = WORD.match(self.text, end)
        # “iPhone” and “x86” cannot take a capital.
        if not following or not (following[0].istitle() or can_take_capital(following[0])):
            return None
        return self.swap(start, end + 1, self.text[end].upper())


def lines(document: Document) -> Iterator[Line]:
    own = straighten(document.own)
    for start, end, _, block in document.sentences:
        if document.blocks[block].kind in RUNNING and end - start <= _LONGEST_SENTENCE:
            yield Line(own[start:end], start, block)


def matches(document: Document, pattern: str) -> Iterator[tuple[Line, re.Match[str]]]:
    compiled = re.compile(pattern)
    return ((line, match) for line in lines(document) for match in compiled.finditer(line.text))


def can_take_capital(word: str) -> bool:
    letters = word.replace("'", "")
    return letters.isalpha() and (letters[1:].islower() or len(letters) == 1 or word[0].isupper())


@cache
def _classes() -> dict[str, frozenset[str]]:
    own = load_shipped(_GRAMMAR_FILE)
    return WORD_CLASSES | {name: word_set(words) for name, words in own.items()}


def is_a(word: str, *classes: str) -> bool:
    return any(word in _classes()[name] for name in classes)


def has(words: Sequence[str], *classes: str) -> bool:
    return any(is_a(word, *classes) for word in words)


def split(text: str) -> list[str]:
    """Folded words, with the marks that divide a sentence."""
    return _TOKEN.findall(fold(text))


def first_word(text: str) -> str:
    return next(iter(split(text[:80])), "")


def last_word(text: str) -> str:
    return next(reversed(split(text[-80:])), "")


def last_clause(text: str) -> list[str]:
    return split(re.split(r"[,;:—(]", text)[-1])


def is_negated(words: Sequence[str]) -> bool:
    return any(is_a(word, "negation") or word.endswith("n't") or word == "cannot" for word in words)


def is_finite(word: str) -> bool:
    """Whether this is surely a verb with a tense."""
    return is_a(word, "auxiliary", "finite") or bool(_CONTRACTED_VERB.fullmatch(word))


def may_be_past(word: str) -> bool:
    return is_a(word, "past") or (
        word.endswith("ed") and not word.endswith("eed") and len(word) > 4
    )


def is_subject(word: str) -> bool:
    return is_a(word.partition("'")[0], "subject")


def in_brackets(text: str, at: int) -> bool:
    return text.count("(", 0, at) > text.count(")", 0, at) or (
        text.count("[", 0, at) > text.count("]", 0, at)
    )


def is_clause(text: str) -> bool:
    """Whether text opens with a subject and its verb, and so could stand as a sentence."""
    words = split(text)
    if len(words) < 2 or (words[0] == "that" and not is_finite(words[1])):
        return False
    if is_subject(words[0]):
        return words[1] not in (",", "and", "or", "who", "of") and not is_a(words[1], "preposition")
    if _CONTRACTED_VERB.fullmatch(words[0]) and not words[0].endswith("n't"):
        return not words[0].startswith(("what", "who"))
    closed = ("preposition", "conjunction", "subordinator", "question", "auxiliary", "verb")
    if is_a(words[0], *closed) or words[0] == "not" or words[0].endswith(("ing", "n't")):
        return False
    return _reaches_a_verb(words)


def _reaches_a_verb(words: Sequence[str]) -> bool:
    for at, word in enumerate(words[1:12], 1):
        before, after = words[at - 1], words[at + 1] if at + 1 < len(words) else ""
        # “the plan we made”, “a plan that works”: the verb to come is not this subject's.
        if word in ",;:—()" or is_subject(word) or is_a(word, "relative", "subordinator"):
            return False
        if is_a(word, "determiner") and not is_a(
            before, "preposition", "conjunction", "determiner"
        ):
            return False
        if before in ("to", "the", "a", "an", "of"):
            continue
        # A plural noun takes no object, so in “the seal keeps the rain out” it is a verb.
        takes_object = word.endswith("s") and "'" not in word and is_a(after, "object", "article")
        if is_finite(word) or (takes_object and not is_a(word, "preposition", "determiner")):
            return True
        # “a plan made in haste” has no tense, and “a badly made plan” has no verb.
        if may_be_past(word) and not is_a(before, "determiner", "preposition"):
            goes_on = is_a(after, "determiner", "object", "subject", "adverb")
            return goes_on or after in ("", ",", ";") or after.endswith("ly")
    return False


def is_statement(text: str) -> bool:
    """Whether text is a clause, perhaps after an opener such as “But” or “In March,”."""
    opener = first_word(text)
    if is_a(opener, "conjunction"):
        return is_statement(text.lstrip()[len(opener) :].lstrip(", "))
    return is_clause(text) or ("," in text and is_clause(text.partition(",")[2]))
