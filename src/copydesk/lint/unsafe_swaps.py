"""Places where a swap that is usually safe could damage the sentence.

There is no parser here, so every doubt counts: such a swap is offered, and not applied.
"""

from __future__ import annotations

import re

from copydesk.lint.passage import Passage
from copydesk.text import english
from copydesk.text.spans import OPAQUE

_REACH = 300
_SENTENCE_BREAK = re.compile(r"[.!?] |\n")
_TALK_OF_WORDS = (
    r"\b(?:words?|phrases?|wording|terms?|expressions?|clichés?|avoid|replace|write|say|prefer)\b"
)
_CLAUSE_START = r"[,;:(—] ?|\b(?:that|which|who|if|when|because|although|while|but) "
_VERBS = english.AUXILIARIES | english.word_set(
    """be been being began broke built came chose cost cut drove dug fell felt found gave got grew
    held kept knew left lost made met paid put ran rose said sank sat saw sent set shut sold spent
    stood stuck took went won wrote fails works happens occurs exists arises matters"""
)
_JOINED = r"\b(?:and|or|nor|plus|as well as|rather than) (?!(?:i|we|you|he|she|they)\b)"
_PRONOUN_IS = r"\b(?:this|that|it|which)(?:'s| is| was)(?: not| all| \w+ly)? \Z"
_NOUN_IS = r"\b(?:is|was|are|were|be|been)(?: not| all| \w+ly)? \Z"


def may_change_sense(passage: Passage, start: int, end: int) -> bool:
    folded = passage.folded
    before = _SENTENCE_BREAK.split(folded[max(0, start - _REACH) : start])[-1]
    after = _SENTENCE_BREAK.split(folded[end : end + _REACH])[0]
    if _is_listed(before, after):
        return True
    if not folded.endswith(" that", start, end):
        return False
    # “Despite the fact that it rained and the lack of buses”: the preposition has two objects.
    if re.search(_JOINED, after) or not after.startswith(" "):
        return True
    return folded.startswith(("due", "owing"), start) and not _follows_verb(before, after)


def _is_listed(before: str, after: str) -> bool:
    """Whether the phrase stands by itself, or as an item, and so is named and not used."""
    opens = not before or before.rstrip().endswith((",", "(", ":", ";", "/", " and", " or"))
    rest = after.strip()
    if opens and (not rest.strip(".") or rest.startswith((")", "/", "→", "(", ":", "="))):
        return True
    closes = not rest.strip(".") or rest.startswith((",", ";", "and ", "or ", "with ", "instead"))
    return closes and (bool(re.search(_TALK_OF_WORDS, before)) or (opens and bool(before)))


def _follows_verb(before: str, after: str) -> bool:
    """False where “due to” may describe a noun: “Delays due to the fact that it rained are…”."""
    clause = re.split(_CLAUSE_START, before)[-1].split()
    if not before or re.search(_PRONOUN_IS, before):
        return True
    # A second verb after the reason may be the main one.
    reason = re.split(r"[,;:—)]|\b(?:that|which|who|when|if|to|so|but) ", after)[0].split()
    first = next((at for at, word in enumerate(reason) if _is_verb(word)), len(reason))
    if not english.AUXILIARIES.isdisjoint(reason[first + 2 :]) or re.search(_NOUN_IS, before):
        return False
    if not clause:
        return _is_verb_among(before.split()) and after.count(",") == 0
    return _is_verb_among(clause) and not re.search(rf"[^\Ws]s\Z|{OPAQUE}\Z", clause[-1])


def _is_verb_among(words: list[str]) -> bool:
    # A first word in -ed is as likely an adjective, as in “Added cost due to…”.
    return any(map(_is_verb, words[1:])) or not english.PERSONAL_SUBJECTS.isdisjoint(words[:1])


def _is_verb(word: str) -> bool:
    return word in _VERBS or word.endswith(("ed", "n't"))
