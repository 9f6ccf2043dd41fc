"""Figures with their units, however they are spelt: “12%”, “twelve percent”, “$1.2m”."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.lexicon import (
    Phrases,
    Word,
    listed,
    scan,
    shipped,
    stem,
    text_at,
)
from copydesk.facts.extract.numerals import Numeral, added_part, may_be_number, plain, read_numeral
from copydesk.text.english import word_set

_SIGNS = word_set("$ € £ ¥ ₹ usd eur gbp")
_QUARTERS = ("q1", "q2", "q3", "q4")
_SMALLER = {"foot": "inch", "pound": "penny", "dollar": "cent"}
_TOLERANCES = ("±", "+ / -", "+ / −", "plus or minus", "give or take")
_RANGE = frozenset(("-", "–", "—", "to", "and", "or"))
_PER = frozenset(("per", "a", "an", "each", "every", "/"))
_PERIODS = {"hourly": "hour", "daily": "day", "weekly": "week", "monthly": "month"} | {
    "quarterly": "quarter",
    "yearly": "year",
    "annually": "year",
    "annual": "year",
}
_SPANS = frozenset(("second", "minute", "hour", "day", "night", "week", "month", "quarter", "year"))
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_TAILS = ("or", "ish", "odd", "plus", "give", "near", "more")
_MONEY = ("dollar", "euro", "pound", "yen", "rupee")
_MOVING = word_set("go was is were are be been move shoot climb it them creep crept")


class Figure(NamedTuple):
    start: int
    end: int
    value: str
    """In plain digits: “1200000” for “1.2 million”."""
    unit: str = ""
    """A unit's one name, such as “percent”, “dollar” or “kilometre”."""
    per: str = ""
    """What it is divided by: “month” for “40 a month”, “kilogram/day” for “5 mg/kg/day”."""
    bound: str = ""
    """“about”, “nearly”, “over”, “under”, or “±” for a tolerance; empty when exact."""
    counts: str = ""
    """The sense of the word that follows: what is being counted."""
    form: str = "digits"
    """“digits”, “words”, “ordinal” (third), “vague” (hundreds) or “implied” (one, a year)."""

    share: str = ""
    """For both numbers of “one in five”, the percentage that they make."""

    @property
    def firm(self) -> bool:
        """Whether it is surely a figure. “One” and “first” are often just words."""
        return self.form in ("digits", "words")

    @property
    def keys(self) -> frozenset[str]:
        """Two figures name the same number if they share a key: 2 hours, 120 minutes."""
        return _keys(self.value, self.unit, self.share, vague=self.form == "vague")

    def equals(self, other: Figure) -> bool:
        """The same number, in units that do not contradict each other."""
        shared = self.keys & other.keys
        if any(" " in key for key in shared):
            return True
        return bool(shared) and (not (self.unit and other.unit) or same_unit(self.unit, other.unit))


@lru_cache(maxsize=1 << 14)
def _keys(value: str, unit: str, share: str, *, vague: bool) -> frozenset[str]:
    if share := value if unit == "percent" else share:
        return frozenset((value, f"{share} share"))
    _, *scale = shipped("units")["units"].get(unit, [""])
    if scale and not vague and value.count(".") < 2:
        size = Decimal(value) * Decimal(str(scale[1]))
        return frozenset((value, f"{plain(size)} {scale[0]}"))
    return frozenset((value,))


@lru_cache(maxsize=1 << 12)
def same_unit(first: str, second: str) -> bool:
    overlaps = shipped("units")["overlaps"]
    return first == second or any({first, second} == set(listed(pair)) for pair in overlaps)


@cache
def _tables() -> tuple[Phrases[str], Phrases[str], Phrases[str]]:
    data = shipped("units")
    units: Phrases[str] = Phrases()
    before: Phrases[str] = Phrases()
    after: Phrases[str] = Phrases()
    for name, (spellings, *_) in data["units"].items():
        units.add(spellings, name)
    for bound, sides in data["bounds"].items():
        before.add(sides["before"], bound)
        after.add(sides.get("after", ""), bound)
    return units, before, after


def dimension(unit: str) -> str:
    """What a unit measures, where units convert: “time” for hours. Otherwise the unit itself."""
    return str([*shipped("units")["units"].get(unit, [""])[1:], unit][0])


def units_in(words: Sequence[Word]) -> set[str]:
    return {names[0] for _, _, names in _tables()[0].find(words)}


def find_figures(text: str) -> list[Figure]:
    """Every figure that is not part of a date or a time of day. A lone year is a figure."""
    words = scan(text)
    return figures_in(words, [(date.start, date.end) for date in dates_in(words, text)])


def figures_in(words: Sequence[Word], taken: Sequence[tuple[int, int]] = ()) -> list[Figure]:
    skipped = {place for start, end in taken for place in range(start, end)}
    found: list[Figure] = []
    last_stop, last_scale = 0, 1
    for first, stop, figure, scale in _figures(words, skipped):
        if found and first - last_stop <= 4:
            between = " ".join(word.text for word in words[last_stop:first])
            found[-1:] = _together(found[-1], between, figure, scale if last_scale == 1 else 1)
        else:
            found.append(figure)
        last_stop, last_scale = stop, scale
    return found


def _together(left: Figure, between: str, right: Figure, scale: int) -> list[Figure]:
    """Read two neighbours as one phrase: “one in five”, “8 ± 2”, “12 to 15 percent”."""
    if between in ("in", "out of", "in every") and (share := _ratio(left, right)):
        return [left._replace(share=share, form=right.form), right._replace(share=share)]
    if between in ("-", "–", "/") and _YEAR.fullmatch(left.value) and len(right.value) == 2:
        later = right.value > left.value[2:]  # 2019–21
        return [left, right._replace(value=left.value[:2] + right.value) if later else right]
    if between in ("", "and") and (whole := _sum(left, right)):
        return [whole]
    if between.lstrip("(, ") in _TOLERANCES:
        unit, bound = left.unit or right.unit, left.bound if "±" in between else ""
        return [
            left._replace(unit=unit, bound=bound),
            right._replace(unit=right.unit or unit, bound="±"),
        ]
    if between in _RANGE and left.form != "vague":
        dashed = between in ("-", "–") and not right.unit
        return [_share(left, right, scale), right._replace(unit=left.unit) if dashed else right]
    return [left, right]


def _sum(left: Figure, right: Figure) -> Figure | None:
    """“2 hours 15 minutes” is one figure, in the smaller unit."""
    spoken = left.unit == "foot" or (right.form == "words" and not right.counts)
    if spoken and not right.unit and left.unit in _SMALLER:
        right = right._replace(unit=_SMALLER[left.unit])  # “Six foot two”, “four pounds fifty”
    one, two = (shipped("units")["units"].get(each.unit, [""])[1:] for each in (left, right))
    if not (one and two and one[0] == two[0] and (left.value + right.value).isdecimal()):
        return None
    parts = Decimal(str(one[1])) / Decimal(str(two[1]))
    if int(right.value) >= parts or not right.firm:
        return None
    value = plain(int(left.value) * parts + int(right.value))
    return right._replace(start=left.start, value=value, bound=left.bound or right.bound)


def _ratio(left: Figure, right: Figure) -> str:
    whole = left.value.isdigit() and right.value.isdigit() and not left.unit and not right.unit
    if not whole or _YEAR.fullmatch(right.value) or not 0 < int(left.value) < int(right.value):
        return ""
    share = Decimal(100 * int(left.value)) / int(right.value)
    return plain(share if share == round(share, 1) else round(share))


def _share(left: Figure, right: Figure, scale: int) -> Figure:
    if _YEAR.fullmatch(left.value) and not left.unit:
        return left
    value = left.value
    if left.unit and right.unit != left.unit and (right.unit or right.counts):
        return left  # “By 7% to $284 million” is no range.
    if (
        scale > 1
        and (not left.unit or left.unit in _MONEY or right.unit)
        and value.count(".") < 2
        and Decimal(value) * scale <= Decimal(right.value)
    ):
        value = plain(Decimal(value) * scale)
    return left._replace(
        value=value,
        unit=left.unit or right.unit,
        per=left.per or right.per,
        counts=left.counts or right.counts,
    )


def _figures(words: Sequence[Word], skipped: set[int]) -> Iterator[tuple[int, int, Figure, int]]:
    free = 0
    for index in [i for i, word in enumerate(words) if _may_be_number(word.text)]:
        word = words[index]
        if word.text in _QUARTERS:
            yield index, index + 1, Figure(word.start, word.end, word.text[1], "quarter"), 1
        elif index >= free and word.start not in skipped:
            if not (numeral := read_numeral(words, index)) or _is_article(words, index, numeral):
                continue
            first, free, figure = _dress(words, index, numeral)
            if figure.unit or word.text not in ("a", "an") or numeral.form != "implied":
                yield first, free, figure, numeral.scale


@lru_cache(maxsize=1 << 15)
def _may_be_number(word: str) -> bool:
    return may_be_number(word) or word in _QUARTERS


def _is_article(words: Sequence[Word], at: int, numeral: Numeral) -> bool:
    """“A” is a number only before a unit."""
    return (
        words[at].text in ("a", "an")
        and numeral.form == "implied"
        and not any(word.text in _tables()[0] for word in words[at + 1 : at + 3])
    )


def _dress(words: Sequence[Word], first: int, numeral: Numeral) -> tuple[int, int, Figure]:
    """Add the sign, unit, rate and bound that stand around a number."""
    value, form, opening = numeral.value, numeral.form, words[first].text
    unit, stop = _unit(words, first, numeral)
    first -= text_at(words, first - 1) in _SIGNS
    if _is_negative(words, first) and value[0].isdigit() and value != "0":
        first, value = first - 1, "-" + value
    if [word.text for word in words[stop : stop + 2]] == ["below", "zero"] and value[0] != "-":
        value, stop = "-" + value, stop + 2
    if opening in ("a", "an") and form == "implied" and unit in ("bit", "percentage point"):
        unit = ""
    if opening == "one" and unit not in ("", "day", "times"):
        form = "words"
    if unit and value.isdecimal() and (part := added_part(words, stop)):
        value, stop, form = plain(int(value) + part), stop + 3, "words"
    divisors, stop = _divisors(words, stop) if unit else ([], stop)
    figure = Figure(
        start=words[first].start,
        end=words[stop - 1].end,
        value=value,
        unit=unit,
        per="/".join(dict.fromkeys(divisors + _rates(words, stop))),
        bound=_bound(words, first, stop),
        counts=_counted(words, stop),
        form=form,
    )
    return first, stop, figure


def _unit(words: Sequence[Word], first: int, numeral: Numeral) -> tuple[str, int]:
    """A number's unit, from before or after it, and the index of the word that follows."""
    units, unit, stop = _tables()[0], numeral.unit, numeral.stop
    if text_at(words, first - 1) in _SIGNS:
        unit = units.at(words, first - 1)[1][0]
    if numeral.suffix:
        glued = [words[stop - 1]._replace(text=numeral.suffix), *words[stop : stop + 2]]
        length, names = units.at(glued, 0)
        return unit or (names[0] if names else numeral.suffix), stop + max(0, length - 1)
    at = stop + (text_at(words, stop) in ("-", "+", "more", "full", "whole", "calendar"))
    length, names = units.at(words, at)
    # In “the 2019 quarter”, the number is a year and the noun is no unit.
    year = _YEAR.fullmatch(words[first].text) and names and names[0] in _SPANS
    if (
        text_at(words, at) in ("night", "day", "quarter", "point")
        and at == stop
        and numeral.value != "1"
        and _counted(words, at + 1)
    ):
        return unit, stop  # “35,000 night trips”
    if text_at(words, at) in _SIGNS and text_at(words, at + 1)[:1].isdigit():
        return unit, stop
    if names and unit in ("", names[0]) and not (year and not words[at].text.endswith("s")):
        return names[0], at + length
    return unit, stop


def _is_negative(words: Sequence[Word], first: int) -> bool:
    sign = text_at(words, first - 1)
    if sign in ("minus", "negative"):
        return (
            text_at(words, first - 2) not in ("or", ",")
            and not text_at(words, first - 2)[:1].isdigit()
        )
    if sign not in ("-", "−") or words[first - 1].end != words[first].start:
        return False
    return (
        first < 2 or words[first - 2].end < words[first - 1].start or words[first - 2].text == "("
    )


def _divisors(words: Sequence[Word], stop: int) -> tuple[list[str], int]:
    """What follows each slash of “mg/kg/day”, and the index of the word after them."""
    found: list[str] = []
    while text_at(words, stop) == "/" and text_at(words, stop + 1)[:1].isalpha() and len(found) < 3:
        length, names = _tables()[0].at(words, stop + 1)
        found.append(names[0] if names else words[stop + 1].text)
        stop += 1 + max(1, length)
    return found, stop


def _rates(words: Sequence[Word], stop: int) -> list[str]:
    """The same in words: “a month”, “daily”, “per kilogram of body weight per day”."""
    found: list[str] = []
    at, reach = stop, stop + 4
    while at < min(reach, len(words)) and len(found) < 3:
        word = words[at]
        length, names = _tables()[0].at(words, at + 1) if word.text in _PER else (0, [])
        divides = names and (names[0] in _SPANS or word.text in ("per", "/"))
        if word.text in _PERIODS:
            found.append(_PERIODS[word.text])
        elif divides and text_at(words, at + 2) not in ("ago", "later", "earlier"):
            found.append(names[0])
            at, reach = at + length, at + length + 5
        elif not word.sense and word.text not in ("in", "of"):
            break
        at += 1
    return found


def _bound(words: Sequence[Word], first: int, stop: int) -> str:
    _, before, after = _tables()
    first -= text_at(words, first - 1) in ("a", "an")
    first -= text_at(words, first - 1) == "-" and text_at(words, first - 2) in ("under", "over")
    if text_at(words, first - 1) == "to" and stem(text_at(words, first - 3)) in _MOVING:
        return ""  # “Went up to 88” gives a level, where “holds up to 88” gives a limit.
    for length in (4, 3, 2, 1):
        if first >= length and words[first - length].text in before:
            found, bounds = before.at(words[first - length : first], 0)
            if found == length:
                return bounds[0]
    # One word may come between: “40 people or more”, “three months' pay or more”.
    stop += text_at(words, stop) in ("'", "'s")
    following = text_at(words, stop)
    if following == "plus" and words[stop - 1].sense:
        return ""  # “28 days plus holidays”
    between = following in ("-", ",") or (following and words[stop].sense)
    for at in (stop, stop + 1) if between and text_at(words, stop + 1) in _TAILS else (stop,):
        if (bounds := after.at(words, at)[1]) and not text_at(words, at + 1)[:1].isdigit():
            return "" if text_at(words, at + 2) == "-" else bounds[0]  # “£6, and under-fives”
    return ""


def _counted(words: Sequence[Word], stop: int) -> str:
    """The last of the content words that follow, up to a plural: “nurses” in “40 new nurses”."""
    counted = ""
    for word in words[stop : stop + 3]:
        if not word.sense:
            break
        counted = counted or word.sense
        if word.text.endswith("s") or word.text in ("people", "children", "staff", "men", "women"):
            return word.sense
    return counted
