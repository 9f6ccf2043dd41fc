"""Figures with their units, however they are spelt: “12%”, “twelve percent”, “$1.2m”."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from copydesk.facts.extract import units
from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.lexicon import Word, scan, sense, spaced, text_at
from copydesk.facts.extract.numerals import NUMBER_WORDS, Numeral, plain, read_numeral
from copydesk.text.tokeniser import fold

_SMALLER = {"hour": "minute", "foot": "inch", "pound": "penny", "dollar": "cent"}
_TOLERANCE = re.compile(r"[(, ]*(?:±|\+/[-−]|plus or minus|give or take)")
_RANGE = frozenset(("-", "–", "—", "to", "and", "or"))
_DECIMAL = re.compile(r"-?\d+(\.\d+)?")
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_SIGN = re.compile(
    r"((?<![\w%°)–])[-−]|(?<!or )(?<![\d,] )\b(?:minus|negative) )?([$€£¥₹] ?|usd |eur |gbp )?\Z"
)
_AHEAD = re.compile(r"(?: [a-z]+(?!\w|'t)){0,3}")
_LETTERS = re.compile(r"[a-z]\w{0,40}")
_LABEL = re.compile(r"(?<=[A-Z]-)")  # The 8 of “UTF-8” begins no range.
_PART = re.compile(r" and a (half|quarter)\b")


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
        return _keys(self.value, self.unit, self.share)

    def equals(self, other: Figure) -> bool:
        """The same number, in units that do not contradict each other."""
        shared = self.keys & other.keys
        if any(" " in key for key in shared):
            return True
        alike = not (self.unit and other.unit) or units.same_unit(self.unit, other.unit)
        ratio = (self.share or other.share) and "percent" in (self.unit, other.unit)
        return bool(shared) and alike and not ratio


@lru_cache(maxsize=1 << 14)
def _keys(value: str, unit: str, share: str) -> frozenset[str]:
    if share := value if unit == "percent" else share:
        return frozenset((value, f"{share} share"))
    measured, size = units.scale_of(unit)
    if size and _DECIMAL.fullmatch(value):
        return frozenset((value, f"{plain(Decimal(value) * size)} {measured}"))
    return frozenset((value,))


def find_figures(text: str) -> list[Figure]:
    """Every figure that is not part of a date or a time of day. A lone year is a figure."""
    words, folded = scan(text), fold(spaced(text))
    return figures_in(words, folded, text, [date[:2] for date in dates_in(words, folded, text)])


def figures_in(
    words: Sequence[Word], folded: str, written: str, taken: Sequence[tuple[int, int]]
) -> list[Figure]:
    """The words' places index `folded`, and `written`, which has its capitals."""
    skipped = {place for start, end in taken for place in range(start, end)}
    found: list[Figure] = []
    free, last_scale = 0, 1
    for word, start, *_ in _openers(words):
        start -= folded[start - 1 : start] == "." and not folded[start - 2 : start - 1].strip(
            "( <>="
        )
        if start < free or start in skipped:
            continue
        numeral = read_numeral(folded, start, word, written)
        if numeral and (figure := _dressed(folded, start, numeral, free)):
            scale = numeral.scale if last_scale == 1 else 1
            between = folded[max(free, figure.start - 20) : figure.start].strip()
            if found and not _LABEL.match(written, found[-1].start):
                found[-1:] = _together(found[-1], between, figure, scale)
            else:
                found.append(figure)
            free, last_scale = figure.end, numeral.scale
    return found


def _openers(words: Sequence[Word]) -> Iterator[Word]:
    """“A” is a number only before another, or before a unit."""
    for at in [at for at, word in enumerate(words) if _may_be_number(word.text)]:
        after = text_at(words, at + 1)
        if words[at].text not in ("a", "an") or after in NUMBER_WORDS or units.unit_named(after):
            yield words[at]


@lru_cache(maxsize=1 << 15)
def _may_be_number(word: str) -> bool:
    return word in NUMBER_WORDS or word.lstrip("v⁻")[:1].isnumeric()


def _together(left: Figure, between: str, right: Figure, scale: int) -> list[Figure]:
    """Read two neighbours as one phrase: “one in five”, “8 ± 2”, “12 to 15 percent”."""
    if between in ("in", "out of", "in every") and (share := _ratio(left, right)):
        return [left._replace(share=share, form=right.form), right._replace(share=share)]
    if between in ("-", "–", "/") and _YEAR.fullmatch(left.value) and len(right.value) == 2:
        later = right.value > left.value[2:]  # 2019–21
        return [left, right._replace(value=left.value[:2] + right.value) if later else right]
    if between in ("", "and") and (whole := _sum(left, right)):
        return [whole]
    if _TOLERANCE.fullmatch(between):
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
    (one, large), (two, small) = units.scale_of(left.unit), units.scale_of(right.unit)
    if one != two or not (small and right.firm and (left.value + right.value).isdecimal()):
        return None
    if int(right.value) >= (parts := large / small):
        return None
    value = plain(int(left.value) * parts + int(right.value))
    return right._replace(start=left.start, value=value, bound=left.bound or right.bound)


def _ratio(left: Figure, right: Figure) -> str:
    whole = (left.value + right.value).isdecimal() and left.unit in ("", "times") and not right.unit
    if not whole or _YEAR.fullmatch(right.value) or not 0 < int(left.value) < int(right.value):
        return ""
    share = Decimal(100 * int(left.value)) / int(right.value)
    return plain(share if share == round(share, 1) else round(share))


def _share(left: Figure, right: Figure, scale: int) -> Figure:
    """The lower end of a range takes what is said once of both: “$3–5 million a year”."""
    # “By 7% to $284 million” is no range.
    unlike = left.unit and right.unit != left.unit and (right.unit or right.counts)
    if unlike or (_YEAR.fullmatch(left.value) and not left.unit):
        return left
    if scale > 1 and _DECIMAL.fullmatch(left.value):
        scaled = Decimal(left.value) * scale
        left = left._replace(value=plain(scaled)) if scaled <= Decimal(right.value) else left
    return left._replace(
        unit=left.unit or right.unit,
        per=left.per or right.per,
        counts=left.counts or right.counts,
    )


def _dressed(text: str, start: int, numeral: Numeral, free: int) -> Figure | None:
    """Add the sign, unit, rate and bound that stand around a number. “A” needs a unit."""
    value, end, form, unit, _ = numeral
    written, (name, stop) = text[start:end], _unit(text, numeral)
    if written in ("a", "an") and not name:
        return None
    sign = _SIGN.search(text, max(free, start - 10), start)
    assert sign is not None  # It can match nothing.
    start, unit = sign.start(), units.unit_named(sign[2]) if sign[2] else unit
    if name and unit in ("", name):
        unit, end = name, stop
        if written == "one" and name not in ("day", "times"):
            form = "words"
        if value.isdecimal() and (part := _PART.match(text, end)):
            value, end, form = value + (".5" if part[1] == "half" else ".25"), part.end(), "words"
    elif form == "digits" and (letters := _LETTERS.match(text, end)):
        unit, end = unit or letters[0], letters.end()
    if below := text.startswith(" below zero", end):
        end += len(" below zero")
    if (sign[1] or below) and value[0].isdigit() and value != "0":
        value = "-" + value
    per, end = units.rate_at(text, end) if unit or not text.startswith("/", end) else ("", end)
    bound = units.bound_of(text, start, end)
    return Figure(start, end, value, unit, per, bound, _counted(text, end), form)


def _unit(text: str, numeral: Numeral) -> tuple[str, int]:
    """There is none in “a bit”, “one point”, “the 2019 quarter” or “35,000 night trips”."""
    spelt, end = units.unit_at(text, numeral.end)
    many = numeral.value.isdecimal() and numeral.value != "1" and text.startswith(" ", numeral.end)
    noun = many and spelt in ("night", "day", "quarter", "point") and _counted(text, end)
    idiom = spelt in ("bit", "point") and numeral.form in ("implied", "ordinal")
    year = spelt in units.SPANS and _YEAR.fullmatch(numeral.value)
    return "" if noun or idiom or year or not spelt else units.unit_named(spelt), end


def _counted(text: str, end: int) -> str:
    """The last of the content words that follow, up to a plural: “nurses” in “40 new nurses”."""
    ahead = _AHEAD.match(text, end)
    words = list(takewhile(sense, ahead[0].split() if ahead else ()))
    plurals = [word for word in words if word.endswith(("s", "people", "children", "staff", "men"))]
    return sense((plurals or words)[0]) if words else ""
