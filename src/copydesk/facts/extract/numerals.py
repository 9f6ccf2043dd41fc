"""Read one number, in digits or in words, from folded text."""

from __future__ import annotations

import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from copydesk.facts.extract.lexicon import RAISED, is_participle, sense


def _counting(names: str, start: int = 0, step: int = 1) -> dict[str, int]:
    return {name: start + index * step for index, name in enumerate(names.split())}


SMALL = _counting(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
TENS = _counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = _counting(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | {name[:-1] + "ieth": size for name, size in TENS.items()}
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9}
_SCALES |= {"trillion": 10**12}
_SHORT = {"k": 10**3, "grand": 10**3, "mn": 10**6, "m": 10**6, "bn": 10**9, "b": 10**9}
_SHORT |= {"tn": 10**12}
_PARTS = {name: n for name, n in ORDINALS.items() if 2 < n <= 10} | {"quarter": 4, "half": 2}
_ROMAN = _counting("ii iii iv v vi vii viii ix x xi xii", 2)
_GLYPHS = "½⅓⅔¼¾⅛"
_LOWERED = str.maketrans(RAISED + "⁻−", "0123456789--")

_WORDS = {
    word: (str(value), form, unit)
    for form, unit, values in (
        ("implied", "", {"a": 1, "an": 1, "single": 1, "both": 2, "pair": 2, "couple": 2}),
        ("implied", "times", {"once": 1, "double": 2, "doubles": 2, "triple": 3, "triples": 3}),
        ("implied", "percent", dict.fromkeys(("halve", "halved", "halves", "halving"), 50)),
        ("words", "times", _counting("twice thrice", 2) | _counting("doubled tripled", 2)),
        ("words", "times", _counting("twofold threefold fourfold fivefold", 2) | {"tenfold": 10}),
        ("words", "", ORDINALS),
        ("ordinal", "", _counting("first second third", 1)),
        ("ordinal", "decade of", {name[:-1] + "ies": size for name, size in TENS.items()}),
        ("vague", "", {f"{name}s": f"{name}s" for name in _SCALES}),
        ("digits", "quarter", _counting("q1 q2 q3 q4", 1)),
    )
    for word, value in values.items()
}
"""A word that is a number alone: its value, form and unit."""
NUMBER_WORDS = frozenset((*SMALL, *TENS, *_SCALES, *_WORDS, *_ROMAN, "half", "quarter"))

_SCALE = "|".join(_SCALES)
_SPELT = re.compile(r"[a-z]+(?:[ -][a-z]+){0,15}\b")
# A number in words is matched by its shape: a letter for each word.
_SHAPES = dict.fromkeys(SMALL, "O") | dict.fromkeys(TENS, "T") | dict.fromkeys(_SCALES, "S")
_SHAPES |= {"a": "a", "and": "&", "point": ".", "half": "H", "quarter": "H", "grand": "G"}
_CARDINAL = re.compile(r"(?:(?:TO?|O)(?:\.O|&aH)?|a(?=S))(?:[SG](?:&?(?:TO?|O))?)*|S")
# After a fraction: “half a million”, “a quarter of an hour”, “half-mile”
_OF = re.compile(
    rf"(?: of)?[ -](?:(?:an? )?({_SCALE})\b|an?\b|(?=(?:hour|mile|day|year|inch|cup|t\w*sp)(?!ly)))"
)
# “v2.4”, “version 3.10”, “2.4.1”
_VERSION = re.compile(
    r"(?:v|(?<=version )|(?<=python )|(?!\d+,\d{2,3}\b)(?=\d+[.,]\d+[.,]\d))"
    r"(\d{1,40}(?:[.,]\d{1,40}){0,12})\b"
)
# “10⁶”, “2^10”, “3 × 10⁻⁴”, “3e6”. On another number, a raised digit may mark a note.
_POWER = re.compile(
    rf"(?:(\d{{1,9}}(?:\.\d+)?) ?[×x·] ?)?(10|2)(?:\^([-−]?\d\d?)|(⁻?[{RAISED}]{{1,2}}))"
    r"|(\d{1,9}(?:\.\d+)?)e(\d\d?)\b"
)
# “1990s”, “the ’90s”, “in her 40s”
_DECADE = re.compile(
    r"(?:19(?=[2-9])|(?<=')|(?<=the |his |her |mid.)|(?<=their |early )|(?<=late )|(?<=my )"
    r"|(?=\d{4}))(\d{1,3}0)s\b"
)
_SHORT_YEAR = re.compile(r"(?<=[a-z] ')\d\d\b(?![.,]\d|'| [a-z]+')")
_SLASHED = re.compile(rf"([1-7])/([2348])\b|(\d{{0,3}})([{_GLYPHS}])")
# “1,200.5”, “12 000” outside a list of numbers, “1,5”, “.05”
_DIGITS = re.compile(
    r"(?P<grouped>\d{1,3}(?:(?:,\d{2,3})*,\d{3}|(?<!\d \d)(?<!\d \d\d)(?<!\d \d{3})"
    r"(?: \d{3}){1,4}(?! \d))(?:\.\d+)?(?!\d))|\d{1,40}(?:[.,]\d{1,40})?|\.\d{1,40}"
)
_SUFFIX = re.compile(rf"(?:st|nd|rd|th|(?<=er-\d\d)s|(?: *|-)({_SCALE}|k|[mbt]n|grand|m|b))\b")
_MILLIONS = re.compile(r"M(?! (?:[A-Z][a-z]?[A-Z\d]|solution))")
_IDIOM = re.compile(r"24/7|100% (?:sure|true|right|agree|certain)|(?<=#)1\b")
_NUMBERED = re.compile(r"(?:chapter|part|phase|stage|volume|book|act|class|type|grade|war) $")


class Numeral(NamedTuple):
    value: str
    end: int
    form: str = "digits"
    unit: str = ""
    scale: int = 1


def plain(number: Decimal | int) -> str:
    digits = f"{Decimal(number):f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def read_numeral(text: str, at: int, word: str, written: str) -> Numeral | None:
    """The number that opens with `word`, at `at`. `written` is `text` with its capitals."""
    if word[-1] in RAISED:
        return Numeral(word.translate(_LOWERED)[:40], at + len(word), unit="power or note")
    if word not in NUMBER_WORDS:
        return _digits(text, at, written)
    if word in _ROMAN:
        numbered = _NUMBERED.search(text, max(0, at - 9), at)
        return Numeral(str(_ROMAN[word]), at + len(word), "words") if numbered else None
    if (run := _SPELT.match(text, at)) and (spelt := _spelt(text, run)):
        return spelt
    alone = _WORDS.get(word)
    return Numeral(alone[0], at + len(word), *alone[1:]) if alone else None


def _digits(text: str, at: int, written: str) -> Numeral | None:
    if found := _IDIOM.match(text, at):
        return Numeral(found[0], found.end(), "implied")
    if found := _VERSION.match(text, at):  # 2.4.0 is 2.4, but 3.10 is not 3.1.
        return Numeral(re.sub(r"(\.0)+$", "", found[1].replace(",", ".")), found.end())
    if found := _POWER.match(text, at):
        exponent = int((found[3] or found[4] or found[6]).translate(_LOWERED))
        size = Decimal(found[1] or found[5] or 1) * Decimal(found[2] or 10) ** exponent
        return Numeral(plain(size), found.end())
    if found := _DECADE.match(text, at):
        return Numeral(found[1], found.end(), unit="decade of")
    if found := _SHORT_YEAR.match(text, at):
        return Numeral(("19" if found[0] > "40" else "20") + found[0], found.end())
    if (found := _SLASHED.match(text, at)) and (found[4] or found[1] < found[2]):
        part = unicodedata.numeric(found[4]) if found[4] else int(found[1]) / int(found[2])
        size = Decimal(f"{part:.4f}") + int(found[3] or 0)
        return Numeral(plain(size), found.end()) if size > 1 else _part(text, size, found.end())
    if not (found := _DIGITS.match(text, at)):
        return None
    number = Decimal(re.sub("[, ]", "" if found["grouped"] else ".", found[0]))
    suffix = _SUFFIX.match(text, found.end())
    # “£3m” and “100M” are millions, but “3m” is metres and “0.5M” or “1M NaCl” a strength.
    capital = _MILLIONS.match(written, found.end()) and number >= 1
    money = text[max(0, at - 2) : at].rstrip().endswith(tuple("$€£¥₹"))
    if not suffix or (suffix[1] in ("m", "b") and not (money or capital)):
        return Numeral(plain(number), found.end())
    scale = (_SCALES | _SHORT).get(suffix[1], 1)
    return Numeral(plain(number * scale), suffix.end(), scale=scale)


def _part(text: str, share: Decimal, end: int, form: str = "digits") -> Numeral:
    """A fraction of a unit (“half an hour”), or else of a whole, which is a percentage."""
    if of := _OF.match(text, end):
        return Numeral(plain(round(share * _SCALES.get(of[1], 1), 4)), of.end(), "words")
    return Numeral(plain(round(share * 100)), end, form, "percent")


def _spelt(text: str, run: re.Match[str]) -> Numeral | None:
    words = [*run[0].replace("-", " ").split(), "", ""]
    first, second, third = words[:3]
    hyphened = run[0].startswith(first + "-")

    def end(count: int) -> int:
        return run.start() + len(" ".join(words[:count]))

    if first == "half" or (first, second) == ("quarter", "of"):
        return _part(text, 1 / Decimal(_PARTS[first]), end(1), "ordinal")
    count, size = SMALL.get(first, first == "a"), _PARTS.get(second.removesuffix("s"), 0)
    # “A third of them” is a fraction; “a third attempt” is not.
    noun = third and sense(third) and not is_participle(third) and size > 2 and not hyphened
    period = first == "a" and text.endswith(("once ", "twice ", "times "), 0, run.start())
    if 0 < count < size and not (noun or period):
        return _part(text, Decimal(count) / size, end(2), "words")
    if first in TENS and second in ORDINALS and hyphened:
        return Numeral(str(TENS[first] + ORDINALS[second]), end(2), "words")
    if shape := _CARDINAL.match("".join([_SHAPES.get(word, "?") for word in words])):
        return _cardinal(words[: shape.end()], end(shape.end()))
    return None


def _cardinal(words: list[str], end: int) -> Numeral:
    total, group, step, scale = Decimal(0), Decimal(0), Decimal(1), 1
    for word in words:
        if (scale := _SCALES.get(word) or _SHORT.get(word, 1)) > 1:
            group, step = (group or 1) * Decimal(scale), Decimal(1)
            if scale >= 1000:
                total, group = total + group, Decimal(0)
        elif word == "point":
            step /= 10
        elif word in _PARTS:
            group += step / _PARTS[word]
        else:
            group += step * SMALL.get(word, TENS.get(word, 0))
    form = "implied" if words in (["one"], ["zero"]) else "words"
    return Numeral(plain(total + group), end, form, scale=scale)
