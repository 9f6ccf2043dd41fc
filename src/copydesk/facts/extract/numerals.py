"""Read one number, in digits or in words."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from copydesk.facts.extract.lexicon import RAISED, Word, is_participle, text_at
from copydesk.text.english import word_set


def _counting(names: str, start: int = 0, step: int = 1) -> dict[str, int]:
    return {name: start + index * step for index, name in enumerate(names.split())}


_SMALL = _counting(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = _counting("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = _counting(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | _counting("thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth", 30, 10)
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6} | {
    "billion": 10**9,
    "trillion": 10**12,
}
_SHORT_SCALES = {"k": 10**3, "mn": 10**6, "bn": 10**9, "tn": 10**12}
_MONEY_SCALES = {"m": 10**6, "b": 10**9, "grand": 10**3}
_PARTS = {name: size for name, size in ORDINALS.items() if 2 < size <= 10} | {
    "quarter": 4,
    "half": 2,
}
_MULTIPLES = {"twice": 2, "thrice": 3, "twofold": 2, "threefold": 3, "fourfold": 4} | {
    "fivefold": 5,
    "tenfold": 10,
}
for _root, _times in (("doubl", 2), ("tripl", 3), ("trebl", 3), ("quadrupl", 4)):
    _MULTIPLES |= {_root + ending: _times for ending in ("e", "es", "ed", "ing")}
_IMPLIED = {"a": 1, "an": 1, "single": 1, "once": 1, "both": 2, "pair": 2, "couple": 2, "trio": 3}
_HALVED = frozenset(("halve", "halved", "halves", "halving"))
_VAGUE = frozenset(f"{name}s" for name in _SCALES)
_DECADES = {name[:-1] + "ies": size for name, size in _TENS.items()}
_GLYPHS = "½⅓⅔¼¾⅛"
_ROMAN = _counting("ii iii iv v vi vii viii ix x xi xii", 2)
_NUMBERED = word_set("chapter part phase stage volume book act class type grade level war section")
_BEFORE_A_DECADE = ("'", "", "-", "the", "his", "her", "their", "my", "early", "late", "mid")
_IDIOMS = ("24/7", "100%sure", "100%true", "100%right", "100%agree", "100%certain")
NUMBER_WORDS = frozenset(
    (*_SMALL, *_TENS, *ORDINALS, *_SCALES, *_MULTIPLES, *_IMPLIED, *_HALVED, *_VAGUE, *_DECADES)
) | {"half", *_GLYPHS, *_ROMAN}
_DIGITS = re.compile(r"(\d{1,40}(?:[.,]\d{1,40}){0,12})(\D\w{0,40})?")
_VERSION = re.compile(r"v\d+(?:\.\d+)*")
_POWER = re.compile(r"(\d+(?:\.\d+)?)e(\d\d?)")
_LOWERED = str.maketrans(RAISED + "⁻−", "0123456789--")
_LOWERED_POWER = re.compile(r"-?\d\d?")
_GROUP = re.compile(r"\d{3}(?:[.,]\d+)?(?:\D\w*)?")
_ADDED_PARTS = {"half": Decimal("0.5"), "quarter": Decimal("0.25")}
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")


class Numeral(NamedTuple):
    value: str
    stop: int
    """The index of the word after it."""
    form: str
    unit: str = ""
    suffix: str = ""
    """Letters joined to the digits, as in “40ms”."""
    scale: int = 1


def plain(number: Decimal | int) -> str:
    digits = f"{Decimal(number):f}"
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def may_be_number(word: str) -> bool:
    return word[-1] in RAISED or word[0].isdigit() or word in NUMBER_WORDS or is_version(word)


def is_version(word: str) -> bool:
    return word[0] == "v" and bool(_VERSION.fullmatch(word))


def added_part(words: Sequence[Word], at: int) -> Decimal:
    """What “and a half” or “and a quarter” adds, if it stands at `at`."""
    joined = text_at(words, at) == "and" and text_at(words, at + 1) == "a"
    return _ADDED_PARTS.get(text_at(words, at + 2) * joined, Decimal(0))


def read_numeral(words: Sequence[Word], at: int) -> Numeral | None:
    word = words[at].text
    if word[-1] in RAISED:
        return Numeral(word.translate(_LOWERED)[:40], at + 1, "digits", "power or note")
    if is_version(word):
        return Numeral(word[1:].removesuffix(".0"), at + 1, "digits")
    if word[0].isdigit():
        if "".join(w.text for w in words[at : at + 3]) in _IDIOMS:
            return Numeral(word, at + 3, "implied")
        if word == "1" and text_at(words, at - 1) == "#":
            return Numeral(word, at + 1, "implied")
        return _digits(words, at)
    if word in _ROMAN:
        numbered = text_at(words, at - 1) in _NUMBERED
        return Numeral(str(_ROMAN[word]), at + 1, "words") if numbered else None
    if word in _GLYPHS:
        return _part(words, Decimal(f"{unicodedata.numeric(word):.4f}"), at + 1, "digits")
    if word in _VAGUE:
        return Numeral(word, at + 1, "vague")
    if word in _DECADES:
        return Numeral(str(_DECADES[word]), at + 1, "ordinal", "decade of")
    if word in _MULTIPLES:
        firm = word == "twice" or word.endswith(("ed", "fold"))
        return Numeral(str(_MULTIPLES[word]), at + 1, "words" if firm else "implied", "times")
    if word == "once" and text_at(words, at + 1) in ("a", "per", "every", "daily", "weekly"):
        return Numeral("1", at + 1, "implied", "times")
    if word in _HALVED:
        return Numeral("50", at + 1, "implied", "percent")
    if word == "half":
        return _part(words, Decimal("0.5"), at + 1, "ordinal")
    if word in ORDINALS:
        return Numeral(str(ORDINALS[word]), at + 1, "ordinal" if ORDINALS[word] < 4 else "words")
    return _spelt(words, at)


def _digits(words: Sequence[Word], at: int) -> Numeral | None:
    written, stop = _grouped(words, at)
    if power := _power(words, at):
        return power
    match = _DIGITS.fullmatch(written)
    if not match:
        return (
            Numeral(words[at].text, at + 1, "digits", "code") if words[at].text.isascii() else None
        )
    digits, suffix = match[1], match[2] or ""
    if _THOUSANDS.fullmatch(digits):
        digits = digits.replace(",", "")
    digits = digits.replace(",", ".")
    if digits.count(".") > 1:  # A version or a section, such as 2.4.1. 2.4.0 is 2.4.
        return Numeral(re.sub(r"^(\d+(?:\.[1-9]\d*)?)(?:\.0){1,2}$", r"\1", digits), stop, "digits")
    if _joined(words, at - 1, ".") and (at < 2 or words[at - 2].end < words[at - 1].start):
        digits = "0." + digits.replace(".", "")
    number = Decimal(digits)
    if text_at(words, at - 1) in ("version", "python"):
        return Numeral(digits.removesuffix(".0"), stop, "digits")  # 3.10 is not 3.1.
    if (
        len(digits) == 2
        and not suffix
        and _joined(words, at - 1, "'")
        and text_at(words, at - 2) in ("in", "of", "since", "by", "to", "through", "until")
    ):
        return Numeral(("19" if number > 40 else "20") + digits, stop, "digits")
    if suffix in ("st", "nd", "rd", "th"):
        return Numeral(plain(number), stop, "digits")
    if (
        suffix == "s"
        and number % 10 == 0
        and (len(digits) == 4 or text_at(words, at - 1) in _BEFORE_A_DECADE)
    ):
        return Numeral(
            plain(number % 100 if 1920 <= number < 2000 else number), stop, "digits", "decade of"
        )
    if (
        suffix == "s"
        and text_at(words, at - 2) in ("under", "over")
        and _joined(words, at - 1, "-")
    ):
        return Numeral(plain(number), stop, "digits")  # “Under-16s”
    if suffix and suffix in _GLYPHS:
        return Numeral(
            plain(number + Decimal(f"{unicodedata.numeric(suffix):.4f}")), stop, "digits"
        )
    below = text_at(words, stop + 1)
    if _joined(words, stop, "/") and below in ("2", "3", "4", "8") and 0 < number < int(below):
        return _part(words, number / int(below), stop + 2, "digits")
    money = text_at(words, at - 1) in ("$", "€", "£", "¥", "₹")
    # “3m people” are millions, and “3m tall” is metres.
    counted = suffix == "m" and text_at(words, stop).endswith(("people", "ers", "nts", "les"))
    scales = _SCALES | _SHORT_SCALES | (_MONEY_SCALES if money or counted else {})
    if suffix in scales:
        return Numeral(plain(number * scales[suffix]), stop, "digits", scale=scales[suffix])
    following = stop + _joined(words, stop, "-")
    if not suffix and (scale := scales.get(text_at(words, following))):
        return Numeral(plain(number * scale), following + 1, "digits", scale=scale)
    return Numeral(plain(number), stop, "digits", suffix=suffix)


def _grouped(words: Sequence[Word], at: int) -> tuple[str, int]:
    """The digits of “12 000”, closed up. Readers have made a thin space a plain one."""
    written, stop = words[at].text, at + 1
    if len(written) <= 3 and written.isdecimal() and not text_at(words, at - 1).isdecimal():
        while (
            stop < at + 5
            and written.isdecimal()
            and _GROUP.fullmatch(text_at(words, stop))
            and words[stop].start == words[stop - 1].end + 1
        ):
            written, stop = written + words[stop].text, stop + 1
    in_a_list = text_at(words, stop).isdecimal()
    return (words[at].text, at + 1) if in_a_list else (written, stop)


def _power(words: Sequence[Word], at: int) -> Numeral | None:
    """“10⁶”, “2^10”, “3 × 10⁻⁴” and “3e6”. On another number, a raised digit may mark a note."""
    factor = Decimal(1)
    if short := _POWER.fullmatch(words[at].text):
        return Numeral(plain(Decimal(short[1]).scaleb(int(short[2]))), at + 1, "digits")
    if text_at(words, at + 1) in ("×", "x", "·") and _POWER.fullmatch(words[at].text + "e0"):
        factor, at = Decimal(words[at].text), at + 2
    if (base := text_at(words, at)) not in ("10", "2"):
        return None
    caret = text_at(words, at + 1) == "^"
    stop = at + 2 + caret + (caret and text_at(words, at + 2) in ("-", "−"))
    written = "".join(word.text for word in words[at + 1 + caret : stop])
    exponent = written.translate(_LOWERED)
    if (caret or exponent != written) and _LOWERED_POWER.fullmatch(exponent):
        return Numeral(plain(factor * Decimal(base) ** int(exponent)), stop, "digits")
    return None


def _joined(words: Sequence[Word], at: int, mark: str) -> bool:
    """Whether `mark` stands at `at` with no space after it."""
    return (
        text_at(words, at) == mark and at + 1 < len(words) and words[at].end == words[at + 1].start
    )


def _part(words: Sequence[Word], share: Decimal, stop: int, form: str) -> Numeral:
    """A fraction of a unit (“half an hour”), or else of a whole, which is a percentage."""
    after = stop + (text_at(words, stop) in ("of", "-"))
    article = text_at(words, after) in ("a", "an")
    if scale := _SCALES.get(text_at(words, after + article)):
        return Numeral(plain(share * scale), after + article + 1, "words")
    measures = ("hour", "mile", "day", "year", "inch", "cup", "teaspoon", "tablespoon", "second")
    if article or text_at(words, after).removesuffix("s") in (*measures, "tsp", "tbsp"):
        return Numeral(plain(round(share, 4)), after + article, "words")
    return Numeral(plain(round(share * 100)), stop, form, "percent")


def _spelt(words: Sequence[Word], at: int) -> Numeral | None:
    first = words[at].text
    following = at + 1 + _joined(words, at + 1, "-")
    part = text_at(words, following)
    count = 1 if first == "a" else _SMALL.get(first, 0)
    if (size := _PARTS.get(part.removesuffix("s") if count > 1 else part)) and 0 < count < size:
        # “A third of them” is a fraction; “a third attempt” and “three quarters running” are not.
        ahead = words[following + 1 : following + 2]
        named = any(word.sense and not is_participle(word.text) for word in ahead)
        if not named or following > at + 1 or part == "half":
            return _part(words, Decimal(count) / size, following + 1, "words")
    if first in _IMPLIED:
        if first == "a" and part in _SCALES:
            return _cardinal(words, at + 1)
        return Numeral(str(_IMPLIED[first]), at + 1, "implied")
    return _cardinal(words, at)


def _cardinal(words: Sequence[Word], at: int) -> Numeral:
    total, group, room, scale = Decimal(0), Decimal(0), 100, 1
    index = stop = at
    while word := text_at(words, index):
        size = _SMALL.get(word, _TENS.get(word))
        if size is not None and size < room:
            group, room = group + size, 10 if word in _TENS else 0
        elif word in _SCALES and index - at < 24:
            scale, room = _SCALES[word], 100
            group = (group or 1) * Decimal(scale)
            if scale >= 1000:
                total, group = total + group, Decimal(0)
        elif word in ORDINALS and ORDINALS[word] < room == 10 and words[index - 1].text == "-":
            return Numeral(plain(total + group + ORDINALS[word]), index + 1, "words")
        elif room < 100 and (part := added_part(words, index)):
            group, room, index = group + part, 0, index + 2
        elif word == "point" and text_at(words, index + 1) in _SMALL and room < 100:
            group, room, index = group + Decimal(_SMALL[words[index + 1].text]) / 10, 0, index + 1
        elif index == stop and (word == "-" or (word == "and" and room == 100)):
            index += 1
            continue
        else:
            break
        index = stop = index + 1
    lone = stop == at + 1 and words[at].text in ("one", "zero")
    if text_at(words, stop) == "grand" and not text_at(words, stop + 1).endswith("s"):
        return Numeral(plain((total + group) * 1000), stop + 1, "words", scale=1000)
    last_scale = scale if words[stop - 1].text in _SCALES else 1
    return Numeral(plain(total + group), stop, "implied" if lone else "words", scale=last_scale)
