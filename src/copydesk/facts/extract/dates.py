"""Dates, weekdays and times of day, in any of the usual formats."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from copydesk.facts.extract.lexicon import Word, scan, text_at
from copydesk.facts.extract.markers import is_month_of_may
from copydesk.facts.extract.numerals import ORDINALS
from copydesk.text.english import word_set

_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {name: number for number, name in enumerate(_MONTH_NAMES.split(), 1)}
_SHORT_MONTHS = {name[:3]: number for name, number in _MONTHS.items()} | {"sept": 9}
_DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEKDAYS = {name + ending: name for name in _DAY_NAMES for ending in ("", "s")}
_WEEKDAYS |= {
    short: name
    for name in _DAY_NAMES[:5]
    for short in ("mon", "tue", "tues", "thu", "thurs", "fri")
    if name.startswith(short)
}
_HOURS = "one two three four five six seven eight nine ten eleven twelve"
_HOUR_WORDS = {name: number for number, name in enumerate(_HOURS.split(), 1)}
_SPELT = "|".join(_HOUR_WORDS)
_DAY = re.compile(r"(\d\d?)(?:st|nd|rd|th)?")
_YEAR = re.compile(r"[12]\d{3}")
_NUMERIC = re.compile(
    r"(?<![\w./-])(?:(?P<year>[12]\d{3})([-/])(?P<month>\d\d?)\2(?P<day>\d\d?)"
    r"|(?P<one>\d\d?)([/.-])(?P<two>\d\d?)\6(?P<last>[12]\d{3}))(?![\w/])"
)
_CLOCK = re.compile(
    rf"(?<![\w:.,])(?:(?P<past>half|quarter)[ -](?P<way>past|to) (?P<of>\d\d?|{_SPELT})\b"
    r"(?: in the (?P<part>morning|afternoon|evening))?"
    rf"|(?P<hour>\d\d?|{_SPELT})(?:[:.](?P<minute>[0-5]\d))?"
    r" ?(?P<half>[ap]\.m\b\.?|[ap]m\b|o['’]clock|in the (?:morning|afternoon|evening)|at night)"
    r"|(?P<h>[012]?\d):(?P<m>[0-5]\d)(?![\d:])|(?P<word>noon|midday|midnight)\b)",
    re.I,
)
_CLOCK_SIGNS = word_set(
    "am pm m o'clock noon midday midnight morning afternoon evening night half quarter"
)
_NAMES = frozenset((*_MONTHS, *_SHORT_MONTHS, *_WEEKDAYS))
_DIGIT = re.compile(r"\d")
_THREE_PARTS = re.compile(r"[-/.]\d\d?[-/.]\d")
_CLOCK_DIGITS = re.compile(r"\d(?::\d| ?[apoAPO])")


class Date(NamedTuple):
    """The parts that the text states. The others are 0 or empty."""

    start: int
    end: int
    year: int = 0
    month: int = 0
    day: int = 0
    weekday: str = ""
    time: str = ""
    """On the 24-hour clock: “14:30”."""
    ambiguous: bool = False
    """3/4/2025 may be in March or April, and 2:30 by day or by night."""

    @property
    def parts(self) -> dict[str, frozenset[str]]:
        """Each stated part, with its readings. Parts agree if they share a reading."""
        months, days, times = {self.month}, {self.day}, {self.time}
        if self.time:
            hour, minute = map(int, self.time.split(":"))
            if self.ambiguous:
                times.add(f"{(hour + 12) % 24}:{minute:02}")
        elif self.ambiguous:
            months = days = months | days
        parts = {
            "year": {str(self.year)} if self.year else None,
            "month": {f"month {month}" for month in months} if self.month else None,
            "day": set(map(str, days)) if self.day else None,
            "weekday": {self.weekday} if self.weekday else None,
            "time": times if self.time else None,
        }
        return {name: frozenset(readings) for name, readings in parts.items() if readings}


def find_dates(text: str) -> list[Date]:
    """Dates that name a month, weekdays and times of day. A lone year is a figure."""
    return dates_in(scan(text), text)


def dates_in(words: Sequence[Word], text: str) -> list[Date]:
    """`text` is what the words' places index."""
    if not words:
        return []
    texts = {word.text for word in words}
    found = [] if _NAMES.isdisjoint(texts) else list(_named(words, text))
    start, end = words[0].start, words[-1].end
    numbered = _DIGIT.search(text, start, end)
    if numbered and _THREE_PARTS.search(text, start, end):
        found += filter(None, map(_numeric, _NUMERIC.finditer(text, start, end)))
    if (numbered and _CLOCK_DIGITS.search(text, start, end)) or not _CLOCK_SIGNS.isdisjoint(texts):
        found += filter(None, map(_clock, _CLOCK.finditer(text, start, end)))
    return sorted(found)


def _numeric(match: re.Match[str]) -> Date | None:
    if match["year"]:
        year, month, day = int(match["year"]), int(match["month"]), int(match["day"])
    else:
        year, month, day = int(match["last"]), int(match["one"]), int(match["two"])
        if month > 12:
            month, day = day, month
    if not (1 <= month <= 12 and 1 <= day <= 31):
        return None
    return Date(*match.span(), year, month, day, ambiguous=not match["year"] and day <= 12)


def _clock(match: re.Match[str]) -> Date | None:
    if match["word"]:
        return Date(*match.span(), time="0:00" if match["word"].lower() == "midnight" else "12:00")
    written = (match["hour"] or match["h"] or match["of"]).casefold()
    hour = int(written) if written.isdigit() else _HOUR_WORDS.get(written, 99)
    half = (match["half"] or match["part"] or "o").lower()
    if hour > 24:
        return None
    if half[0] != "o":
        early = half.startswith(("am", "a.")) or half.endswith("morning")
        hour = hour % 12 + (0 if early else 12)
    ambiguous = half[0] == "o" and hour <= 12 and not written.startswith("0")
    minute = match["minute"] or match["m"] or "00"
    if match["past"]:
        minute = "30" if match["past"].lower() == "half" else "15"
        if match["way"].lower() == "to":
            hour, minute = (hour - 1) % 24, str(60 - int(minute))
    time = f"{hour}:{minute}"
    return Date(*match.span(), time=time, ambiguous=ambiguous)


def _named(words: Sequence[Word], text: str) -> Iterator[Date]:
    for at, word in enumerate(words):
        if word.text in _WEEKDAYS:
            yield Date(word.start, word.end, weekday=_WEEKDAYS[word.text])
        elif month := _MONTHS.get(word.text) or _SHORT_MONTHS.get(word.text):
            date = _around(words, at, month)
            if word.text == "may":
                is_date = is_month_of_may(words, at, text)
            elif word.text in ("march", "august"):
                is_date = bool(date.day or date.year) or text[word.start].isupper()
            else:
                is_date = bool(date.day or date.year) or word.text in _MONTHS
            if is_date:
                yield date


def _day(words: Sequence[Word], at: int) -> int:
    word = text_at(words, at)
    day = int(match[1]) if (match := _DAY.fullmatch(word)) else ORDINALS.get(word, 0)
    return day if day <= 31 else 0


def _around(words: Sequence[Word], at: int, month: int) -> Date:
    first, stop = at, at + 1
    if words[at].text not in _MONTHS and text_at(words, stop) == ".":
        stop += text_at(words, stop + 1)[:1].isdigit()
    before = at - 1 - (text_at(words, at - 1) == "of")
    after = stop + (text_at(words, stop) == "the")
    ordinal = not text_at(words, before).isdigit()
    day = _day(words, before) if before == at - 1 or ordinal else 0
    # The number is no day in “9:30 March” or “£5 March”, but it is in “Date: 5 March”.
    joined = day and before > 0 and words[before - 1].end == words[before].start
    if day and not (joined and words[before - 1].text in (":", "$", "£", "€")):
        first = before
        if words[before].text in ORDINALS and text_at(words, before - 1) == "-":
            tens = {"twenty": 20, "thirty": 30}.get(text_at(words, before - 2), 0)
            day, first = day + tens, before - 2 * bool(tens)
    elif (day := _day(words, after)) and text_at(words, after + 1) not in ("%", "percent", ":"):
        stop = after + 1
    else:
        day = 0
    after = stop + (text_at(words, stop) in (",", "of"))
    year = int(words[after].text) if _YEAR.fullmatch(text_at(words, after)) else 0
    return Date(words[first].start, words[after if year else stop - 1].end, year, month, day)
