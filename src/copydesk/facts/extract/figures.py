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
    word_set,
)
from copydesk.facts.extract.numerals import NUMBER_WORDS, Numeral, plain, read_numeral

_SIGNS = word_set("$ € £ ¥ ₹ usd eur gbp")
_QUARTERS = ("q1", "q2", "q3", "q4")
_AND_A_HALF = ["and", "a", "half"]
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
    """The period of a rate: “month” for “40 trips a month”."""
    bound: str = ""
    """“about”, “nearly”, “over” or “under”; empty when the figure is exact."""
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


def units_in(words: Sequence[Word]) -> set[str]:
    return {names[0] for _, _, names in _tables()[0].find(words)}


def find_figures(text: str) -> list[Figure]:
    """Every figure that is not part of a date or a time of day. A lone year is a figure."""
    words = scan(text)
    return figures_in(words, [(date.start, date.end) for date in dates_in(words, text)])


def figures_in(words: Sequence[Word], taken: Sequence[tuple[int, int]] = ()) -> list[Figure]:
    skipped = {place for start, end in taken for place in range(start, end)}
    found = list(_figures(words, skipped))
    # In “12 to 15 percent” and “$3–5 million”, the two ends share what only one states.
    for index in range(len(found) - 1):
        (_, stop, left, scale), (first, _, right, right_scale) = found[index], found[index + 1]
        between = [word.text for word in words[stop:first]]
        if between in (["in"], ["out", "of"], ["in", "every"]) and (share := _ratio(left, right)):
            found[index] = (*found[index][:2], left._replace(share=share, form=right.form), scale)
            found[index + 1] = (*found[index + 1][:2], right._replace(share=share), right_scale)
        elif (
            between in (["-"], ["–"], ["/"])
            and _YEAR.fullmatch(left.value)
            and len(right.value) == 2
        ):
            if right.value > left.value[2:]:  # 2019–21
                year = right._replace(value=left.value[:2] + right.value)
                found[index + 1] = (*found[index + 1][:2], year, 1)
        elif (
            first == stop + 1
            and words[stop].text in _RANGE
            and left.form != "vague"
            and (text_at(words, found[index][0] - 1) != "by" or not left.unit)
        ):
            shared = _share(left, right, right_scale if scale == 1 else 1)
            found[index] = (*found[index][:2], shared, scale)
            if left.unit and not right.unit and words[stop].text in "-–":
                found[index + 1] = (*found[index + 1][:2], right._replace(unit=left.unit), 1)
    return [figure for _, _, figure, _ in found]


def _ratio(left: Figure, right: Figure) -> str:
    whole = left.value.isdigit() and right.value.isdigit() and not left.unit and not right.unit
    if not whole or _YEAR.fullmatch(right.value) or not 0 < int(left.value) < int(right.value):
        return ""
    share = Decimal(100 * int(left.value)) / int(right.value)
    return plain(share) if share == round(share, 1) else ""


def _share(left: Figure, right: Figure, scale: int) -> Figure:
    if _YEAR.fullmatch(left.value) and not left.unit:
        return left
    value = left.value
    if left.unit and right.unit != left.unit and right.unit:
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
    return word[0].isdigit() or word in NUMBER_WORDS or word in _QUARTERS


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
    if unit and value.isdecimal() and [w.text for w in words[stop : stop + 3]] == _AND_A_HALF:
        value, stop, form = f"{value}.5", stop + 3, "words"
    figure = Figure(
        start=words[first].start,
        end=words[stop - 1].end,
        value=value,
        unit=unit,
        per=_rate(words, stop),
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
    at = stop + (text_at(words, stop) in ("-", "+", "more", "full", "whole", "business", "working"))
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
        return text_at(words, first - 2) != "or" and not text_at(words, first - 2)[:1].isdigit()
    if sign not in ("-", "−") or words[first - 1].end != words[first].start:
        return False
    return (
        first < 2 or words[first - 2].end < words[first - 1].start or words[first - 2].text == "("
    )


def _rate(words: Sequence[Word], stop: int) -> str:
    for at in range(stop, min(stop + 4, len(words))):
        word = words[at]
        if word.text in _PERIODS:
            return _PERIODS[word.text]
        if word.text in _PER:
            names = _tables()[0].at(words, at + 1)[1]
            if names and names[0] in _SPANS and text_at(words, at + 2) not in ("ago", "later"):
                return names[0]
        if not word.sense and word.text not in ("in", "of"):
            break
    return ""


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
    following = text_at(words, stop)
    # One word may come between: “40 people or more”.
    between = following in ("-", ",") or (following and words[stop].sense)
    for at in (stop, stop + 1) if between and text_at(words, stop + 1) in _TAILS else (stop,):
        if (bounds := after.at(words, at)[1]) and not text_at(words, at + 1)[:1].isdigit():
            return bounds[0]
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
