"""Settings that a constitution states in plain lines, such as “Essay cap: 4” or “stance: off”.

A constitution is mostly prose, so only a few unmistakable wordings are read.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from copydesk.text import fold

_LONGEST_LINE = 4_000  # characters
_UNREAD = re.compile(r"<!--.*?(?:-->|\Z)|^[ \t]*>[^\n]*", re.S | re.M)  # notes and examples
_BULLET = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s+")
_DECORATION = re.compile(r"[*`\"]|(?<!\w)_|_(?!\w)")
_SENTENCE_END = re.compile(r"[.!](?:\s+|$)")

_FORM = r"\b(?P<form>how[- _]?to|essay|polemic)s?\b"
_NUMBER = r"(?<![\w.,-])(?P<number>\d{1,3}(?:\.\d+)?)(?![.,]?\d)"
_RATE = r"(?: [a-z]+)? ?(?:per|in|/) ?(?:1[, ]?000|1k|a thousand|thousand)(?: words)?"
_LINK = r"(?:[ :=|≤<(),–—]|- |\b(?:cap|default|is|of|at most|up to|max|maximum|no more than)\b)+"
_CAPS = (
    re.compile(rf"{_FORM}{_LINK}{_NUMBER}(?={_RATE}|\s*(?:$|[,;|()}}/]|and\b))"),
    re.compile(rf"{_NUMBER}(?:{_RATE})? (?:in|for) (?:an? |the )?{_FORM}"),
)
_ONE_CAP = re.compile(rf"(?:snark(?: density)?(?: cap)?|density cap){_LINK}{_NUMBER}(?:{_RATE})?")
_ABOUT_CAPS = re.compile(r"\b(?:snark|caps?)\b")
_A_RATE = re.compile(_NUMBER + _RATE)

_DIMENSIONS = {
    "stance": r"stance",
    "tom-device": r"(?:tom|theory[- ]of[- ]mind)[- _]device",
    "disproportion": r"disproportion",
    "marker-profile": r"marker[- _]profile",
    "snark-audit": r"snark[- _]audit",
}
_DIMENSION = rf"(?:the )?(?:{'|'.join(_DIMENSIONS.values())})(?: dimension| check)?"
_SEVERAL = rf"(?P<names>{_DIMENSION}(?:(?:,? and |, ){_DIMENSION})*)"
_OFF = r"(?:(?:switch|turn)(?:ed)? off|off|disabled?|skip(?:ped)?)"
_WHY = r"\)?(?: ?[(#|;:,–—].*| because .*| - .*)?"
_SWITCHES = (
    re.compile(rf"{_SEVERAL}(?:[ :=|(–—-]|\b(?:is|are)\b)+(?:{_OFF}|false|not mine){_WHY}"),
    re.compile(rf"(?:dimensions? )?{_OFF}(?: dimensions?)?:? {_SEVERAL}{_WHY}"),
    re.compile(rf"(?:switch|turn) {_SEVERAL} off{_WHY}"),
)

_TARGETS = re.compile(r"(?:my |the )?(?:only )?safe[- _]targets(?: only)?(?: are:?|:|$)(.*)")
_KINDS = {
    "artifact": r"\bart[ie]facts?\b",
    "institution": r"\binstitutions?\b",
    "category": r"\bcategor(?:y|ies)\b",
    "the-dead": r"\bdead\b",
    "past-self": r"\b(?:past|former|younger)[- _]self\b|\bmyself\b",
}
_EXCLUDING = re.compile(r"[,;]? ?\b(?:not|never|no|but|except)\b.*")
_LONGEST_KIND = 3  # words


class Stated(NamedTuple):
    line: int
    kind: Literal["cap", "off", "safe-targets", "unclear"]
    """“unclear” seems meant as a setting, but could not be read as one."""
    names: tuple[str, ...] = ()
    """The forms, the dimensions or the targets. A cap with no form is for them all."""
    cap: float = 0.0


class _Line(NamedTuple):
    number: int
    text: str
    """In lower case, without its markup."""
    listed: bool
    above: str
    """The heading that it stands under and, for a list or table, the line that leads in to it."""


def stated_settings(prose: str) -> Iterator[Stated]:
    lines = list(_lines(prose))
    for index, line in enumerate(lines):
        for sentence in _SENTENCE_END.split(line.text):
            if found := _TARGETS.fullmatch(sentence):
                yield from _targets(line, found[1].strip() or _list_under(lines, index))
            elif names := _switched_off(sentence):
                yield Stated(line.number, "off", names)
            elif _ABOUT_CAPS.search(f"{line.above} {line.text}"):
                yield from _caps(line, sentence)


def _lines(prose: str) -> Iterator[_Line]:
    """A line that a hard wrap has continued is joined to its start."""
    shown = _UNREAD.sub(lambda match: "\n" * match[0].count("\n"), prose)
    heading = lead_in = ""
    for number, raw in _unwrapped(shown):
        bullet = _BULLET.match(raw)
        bare = _DECORATION.sub("", fold(raw[bullet.end() if bullet else 0 :]))
        text = " ".join(bare.strip("#| \t").split())
        listed = bool(bullet) or raw.startswith(("|", " ", "\t")) or len(text.split()) < 7
        if raw.startswith("#"):
            heading, lead_in = text, ""
        elif not listed or text.endswith(":") or (raw[0] == "|" and _ABOUT_CAPS.search(text)):
            lead_in = text
        yield _Line(number, text, bool(bullet), f"{heading} {lead_in if listed else ''}")


def _unwrapped(prose: str) -> list[tuple[int, str]]:
    lines: list[tuple[int, str]] = []
    open_ended = False
    for number, raw in enumerate(prose.split("\n"), 1):
        if not raw.strip() or len(raw) > _LONGEST_LINE:
            open_ended = False
            continue
        if open_ended and raw.lstrip()[0].isalnum() and len(lines[-1][1]) < _LONGEST_LINE:
            lines[-1] = lines[-1][0], f"{lines[-1][1]} {raw.strip()}"
        else:
            lines.append((number, raw))
        # Settings stand one a line, and are short; wrapped prose fills its line.
        open_ended = raw.rstrip().endswith(",") or (len(raw) > 65 and raw.rstrip()[-1].isalnum())
    return lines


def _caps(line: _Line, sentence: str) -> Iterator[Stated]:
    # “1 for a how-to, 2 for an essay” also reads, wrongly, as “how-to, 2”.
    found = max((list(pattern.finditer(sentence)) for pattern in _CAPS), key=len)
    for match in found:
        form = "how-to" if match["form"].startswith("how") else match["form"]
        yield Stated(line.number, "cap", (form,), float(match["number"]))
    if one := _ONE_CAP.fullmatch(sentence):
        yield Stated(line.number, "cap", (), float(one["number"]))
    elif not found and _A_RATE.search(sentence):
        yield Stated(line.number, "unclear")


def _switched_off(sentence: str) -> tuple[str, ...]:
    found = next(filter(None, (pattern.fullmatch(sentence) for pattern in _SWITCHES)), None)
    names = found["names"] if found else ""
    return tuple(name for name, pattern in _DIMENSIONS.items() if re.search(pattern, names))


def _list_under(lines: list[_Line], index: int) -> str:
    """The items of the list that follows a line, each without its gloss."""
    items = []
    for line in lines[index + 1 : index + 20]:
        if not line.listed:
            break
        items.append(re.split(r"[:.(–—]| - ", line.text)[0])
    return ", ".join(items)


def _targets(line: _Line, listing: str) -> Iterator[Stated]:
    allowed = _EXCLUDING.sub("", re.sub(r"\([^()]*\)|[\[\]]", "", listing))
    names: list[str] = []
    for item in filter(None, map(str.strip, re.split(r"[,;]|\b(?:and|or)\b", allowed))):
        kinds = [kind for kind, pattern in _KINDS.items() if re.search(pattern, item)]
        names += kinds or [re.sub(r"^(?:the|an?|my) ", "", item)]
    # A description, such as “things that cannot be hurt”, is for the judge to read.
    if any(name in _KINDS for name in names) and all(
        len(name.split()) <= _LONGEST_KIND for name in names
    ):
        yield Stated(line.number, "safe-targets", tuple(names))
    elif listing:
        yield Stated(line.number, "unclear")
