"""The five kinds of Vale rule that copydesk runs, each as a search of one stretch of text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from copydesk.text.patterns import UserPattern
from copydesk.text.spans import OPAQUE, Level

_SMALL_WORDS = "a an and as at but by en for if in nor of on or per the to v vs via".split()  # noqa: SIM905
_CHICAGO_SMALL = re.compile(
    "about|above|across|after|against|along|among|around|before|behind|below|beside|between|"
    "beyond|down|during|from|inside|into|like|near|off|onto|out|over|past|since|through|toward|"
    "under|until|up|upon|with|within|without"
)


@dataclass(frozen=True)
class ValeRule:
    """A rule file's keys, under Vale's names."""

    extends: str
    owner: str
    message: str = "“%s” breaks a house rule."
    level: Level = "warning"
    scope: tuple[str, ...] = ("text",)
    ignorecase: bool = False
    nonword: bool = False
    vocab: bool = True
    exceptions: tuple[str, ...] = ()
    action: Mapping[str, Any] = field(default_factory=dict)
    tokens: tuple[str, ...] = ()
    raw: tuple[str, ...] = ()
    append: bool = False
    swap: Mapping[str, str] = field(default_factory=dict)
    capitalize: bool = False
    token: str = ""
    max: int = 0
    min: int = 0
    alpha: bool = False
    match: str = ""
    style: str = "AP"
    indicators: tuple[str, ...] = ()
    threshold: float = 0.8
    prefix: str = ""


class Alert(NamedTuple):
    start: int
    end: int
    values: tuple[object, ...]
    """For the message's “%s”, in order."""
    replacement: str | None = None


Search = Callable[[str], Iterable[Alert]]


@lru_cache(maxsize=2048)
def _pattern(source: str, owner: str, ignore_case: bool = False) -> UserPattern:
    source = re.sub(r"\\x\{(\w{1,6})\}", lambda code: rf"\U{code[1]:0>8}", source)
    return UserPattern(source.replace(r"\z", r"\Z"), owner, ignore_case=ignore_case)


def _any_of(patterns: Iterable[str], *, words: bool = True) -> str:
    # In a group of its own, an entry's “(?i)” does not reach the entries after it.
    grouped = (f"(?i:{each[4:]})" if each.startswith("(?i)") else each for each in patterns)
    return (r"\b(?:{})\b" if words else "(?:{})").format("|".join(grouped))


def _exceptions(rule: ValeRule, accepted: Sequence[str]) -> Callable[[str], list[Any]]:
    """Where a text holds the rule's exceptions or the vocabulary's terms."""
    terms = sorted((*rule.exceptions, *accepted), key=len, reverse=True)
    return _pattern(_any_of(terms), "a Vale exception").matches if terms else lambda _: []


def _edited(rule: ValeRule, found: str) -> str | None:
    """What the rule's `action` puts in the place of a match."""
    name, params = rule.action.get("name"), [str(each) for each in rule.action.get("params") or ()]
    if name == "remove":
        return ""
    if name == "replace" and params:
        return params[0]
    trims = {"trim": str.strip, "trim_left": str.lstrip, "trim_right": str.rstrip}
    if name == "edit" and len(params) == 2 and params[0] in trims:
        return trims[params[0]](found, params[1])
    return None


def existence(rule: ValeRule, accepted: Sequence[str]) -> Search:
    tokens = [token for token in rule.tokens if token.strip()]
    parts = "".join(rule.raw), _any_of(tokens, words=bool(tokens) and not rule.nonword)
    pattern = _pattern("".join(parts[:: -1 if rule.append else 1]), rule.owner, rule.ignorecase)
    excepted = _exceptions(rule, accepted)
    return lambda text: (
        Alert(*match.span(), (match[0],), _edited(rule, match[0]))
        for match in pattern.matches(text)
        if not excepted(match[0].strip())
    )


def substitution(rule: ValeRule, accepted: Sequence[str]) -> Search:
    swaps = sorted(rule.swap.items(), key=lambda swap: -len(swap[0]))
    keys = (f"(?P<swap{number}>{key})" for number, (key, _) in enumerate(swaps))
    pattern = _pattern(_any_of(keys, words=not rule.nonword), rule.owner, rule.ignorecase)
    excepted = _exceptions(rule, accepted)

    def search(text: str) -> Iterator[Alert]:
        for match in pattern.matches(text):
            found, name = match[0].strip(), str(match.lastgroup)
            first = match.re.groupindex[name]
            wanted = _with_groups(swaps[int(name[4:])][1], match.groups("")[first - 1 :])
            options = wanted.split("|")
            if rule.capitalize and found[:1].isupper():
                options = [option[:1].upper() + option[1:] for option in options]
            if found not in options and not excepted(found):
                # Without the action, a value may be advice, such as “a more specific word”.
                offered = rule.action.get("name") == "replace" or wanted.lower() == found.lower()
                start = match.start() + match[0].index(found)
                values = "' or '".join(options), found
                yield Alert(start, start + len(found), values, options[0] if offered else None)

    return search


def _with_groups(replacement: str, groups: Sequence[str]) -> str:
    return re.sub(r"\$(\d)", lambda number: "".join(groups[int(number[1]) :][:1]), replacement)


def occurrence(rule: ValeRule, accepted: Sequence[str]) -> Search:
    pattern = _pattern(rule.token, rule.owner, rule.ignorecase)

    def search(text: str) -> Iterator[Alert]:
        found = pattern.matches(text)
        if 0 < rule.max < len(found) or len(found) < rule.min:
            yield Alert(*(found[0].span() if found else (0, len(text))), (len(found),))

    return search


def repetition(rule: ValeRule, accepted: Sequence[str]) -> Search:
    pattern = _pattern(_any_of(rule.tokens, words=False), rule.owner, rule.ignorecase)
    excepted = _exceptions(rule, accepted)
    same = str.casefold if rule.ignorecase else str

    def search(text: str) -> Iterator[Alert]:
        for word, group in groupby(pattern.matches(text), lambda match: same(match[0].strip())):
            run = list(group)
            if (
                len(run) > rule.max + 1
                and word.strip(OPAQUE)
                and (word.isalpha() or not rule.alpha)
            ):
                start, end = run[-2].start(), run[-1].end()
                if not excepted(text[start:end]):
                    yield Alert(start, end, (run[-1][0].strip(),))

    return search


def capitalization(rule: ValeRule, accepted: Sequence[str]) -> Search:
    excepted = _exceptions(rule, accepted)
    prefix = _pattern(rf"\A(?:{rule.prefix})", rule.owner)
    whole: dict[str, Callable[[str], str]] = {"$lower": str.lower, "$upper": str.upper}
    pattern = None if rule.match[:1] == "$" else _pattern(rule.match, rule.owner)

    def search(text: str) -> Iterator[Alert]:
        if pattern:
            wanted, right = rule.match, bool(pattern.matches(text) or excepted(text))
        elif rule.match in whole:
            wanted = whole[rule.match](text)
            right = wanted == text or bool(excepted(text))
        else:
            kept = [match.span() for match in (*prefix.matches(text), *excepted(text))]
            wanted, right = _in_case(rule, text, kept)
        if not right:
            yield Alert(0, len(text), (text, wanted))

    return search


def _in_case(rule: ValeRule, text: str, kept: list[tuple[int, int]]) -> tuple[str, bool]:
    """The text in title or sentence case, and whether enough of its words already are."""
    words = list(re.finditer(rf"[\w{OPAQUE}]\S*", text))
    letters, wrong, opens = list(text), [], True
    for word in words:
        said, excepted = word[0], any(a <= word.start() < b for a, b in kept)
        if excepted or OPAQUE in said:
            wanted = said
        elif rule.match == "$title":
            wanted = _title_word(rule, said, opens or word is words[-1])
        else:
            wanted = said.capitalize() if opens else said.lower()
        letters[word.start() : word.end()] = [wanted, *[""] * (len(said) - 1)]
        wrong.append(wanted != said)
        numbered = word is words[0] and (
            (excepted and rule.prefix) or re.fullmatch(r"[\d.]+\.", said)
        )
        indicators = (":",) if rule.match == "$title" else tuple(rule.indicators)
        opens = bool(numbered) or said.endswith(indicators)
    if rule.match != "$title" and wrong[:1] == [True]:
        return "".join(letters), False
    return "".join(letters), wrong.count(False) >= rule.threshold * len(wrong)


def _title_word(rule: ValeRule, word: str, at_an_end: bool) -> str:
    lower = word.lower()
    small = lower in _SMALL_WORDS or (rule.style == "Chicago" and _CHICAGO_SMALL.fullmatch(lower))
    if small and not at_an_end:
        return lower
    return word[0].upper() + word[1:] if word.islower() else word


CHECKS: dict[str, Callable[[ValeRule, Sequence[str]], Search]] = {
    check.__name__: check
    for check in (existence, substitution, occurrence, repetition, capitalization)
}
