"""Faults that turn on one word's form: passives, and actions hidden in nouns."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.lint.passage import Hit, Passage

DATA = Path(__file__).parent

# Each pattern here opens with a literal, which lets the search skip most of a long text.
_BE_AND_WORD = re.compile(
    r" (?P<at>(?:is|are|was|were|be|been|being)(?:n't)? "
    r"(?:(?:not|also|being|often|never|then|still|already|always|\w+ly) ){0,2}"
    r"(?P<verb>[a-z]+))(?![\w-])"
)
_AGENT = re.compile(
    r"(?: up| out| down| off)? by (?!(?:default|hand|now|then|far|chance|accident|mistake|design"
    r"|name|itself|themselves|\w+ing|\w+day|noon|midnight|the (?:time|end|way)|\d+)\b)[\w\ufffc]"
)
_OF = re.compile(r" of ")
_ACTION_ENDING = re.compile(
    r"(?!moment|element|document|fraction|collection|section)[a-z]{3,}(?:[ac]tion|ment)"
)
# After these, the noun names a thing that was made, as in “a Python implementation of”.
_COUNTED = re.compile(
    r"\b(?:an?|this|that|each|any|one|current|existing|reference|default) (?:\S+ )?\Z"
)
_DETERMINED = re.compile(r"(?:\b(?:the|our|their|its|his|her|my|your|an?)|'s) (?:[\w-]+ )?\Z")


def passives(passage: Passage, agent: bool = False) -> Iterator[Hit]:
    """A form of “be” with a past participle: those followed by a doer, or the others."""
    return (hit for hit, has_agent in passage.once(_passives) if has_agent == agent)


def _passives(passage: Passage) -> list[tuple[Hit, bool]]:
    irregular, states = _listed("irregular-participles"), _listed("states")
    impostors = _listed("not-participles")
    found = []
    for match in _BE_AND_WORD.finditer(passage.folded):
        verb = match["verb"]
        regular = verb.endswith("ed") and verb not in impostors and not _is_negated(verb)
        if not (regular or verb in irregular) or passage.text[match.start("verb")].isupper():
            continue
        has_agent = bool(_AGENT.match(passage.folded, match.end()))
        if has_agent or verb not in states:
            found.append((Hit(*match.span("at")), has_agent))
    return found


def _is_negated(word: str) -> bool:
    """True of adjectives such as “unchanged”, which have no verb behind them."""
    return word.startswith("un") and not word.startswith(("under", "unveil", "uncover", "unlock"))


def nominalisations(passage: Passage, listed: bool = True) -> Iterator[Hit]:
    """An action as a noun, with “of” before its object: those whose verb is known, or the rest."""
    return (hit for hit in passage.once(_nominalisations) if bool(hit.values) == listed)


def _nominalisations(passage: Passage) -> list[Hit]:
    folded, actions = passage.folded, _words()["actions"]
    found = []
    for of in _OF.finditer(folded):
        end = of.start()
        start = folded.rfind(" ", max(0, end - 30), end) + 1
        if not start:
            continue
        noun = folded[start:end]
        if not (noun in actions or _ACTION_ENDING.fullmatch(noun)):
            continue
        if passage.text[start].isupper():
            continue
        lead = folded[max(0, start - 30) : start]
        certain = noun in actions and _DETERMINED.search(lead) and not _COUNTED.search(lead)
        found.append(Hit(start, of.end() - 1, {"verb": actions[noun]} if certain else None))
    return found


@cache
def _words() -> Any:
    return store.load_shipped(DATA / "words.yaml")


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(_words()[name].split())
