"""Dates, weekdays and times of day, in any of the usual formats."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from copydesk.facts.extract.lexicon import Word, scan, spaced
from copydesk.facts.extract.numerals import ORDINALS, SMALL, TENS
from copydesk.text.english import word_set
from copydesk.text.tokeniser import fold

_MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_NUMBERS = {name[:3]: number for number, name in enumerate(_MONTHS, 1)}
_DAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_WEEKDAYS = {name + ending: name for name in _DAYS for ending in ("", "s")}
_WEEKDAYS |= {
    s: day
    for day in _DAYS
    for s in ("mon", "tue", "tues", "thu", "thurs", "fri")
    if day.startswith(s)
}
_DAY_WORDS = TENS | ORDINALS
_HOUR = rf"\d\d?|{'|'.join(list(SMALL)[1:13])}"
_DAY = rf"(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?|(?:twenty-|thirty-)?(?:{'|'.join(ORDINALS)})"
_DATE = re.compile(
    r"(?<![\w./-])(?P<iso>[12]\d{3}[-/]\d\d?[-/]\d\d?|\d\d?[/.-]\d\d?[/.-][12]\d{3})(?![\w/])"
    rf"|(?:(?<![\w:$£€.,])(?P<day>{_DAY})(?: +|(?<=[a-z]) of ))?"
    rf"\b(?P<month>{'|'.join(_MONTHS)}|(?:sept|{'|'.join(_NUMBERS)})(?:\.(?= \d))?)(?!\w)"
    rf"(?(day)|(?: +(?:the )?(?P<later>{_DAY})\b(?! ?%| percent|[:.]\d))?)"
    r"(?:(?: ?, *| of | +)(?P<year>[12]\d{3})\b)?"
)
_CLOCK = re.compile(
    rf"(?<![\w:.,])(?:(?P<past>half|quarter(?=.(?:past|to)))[ -](?:(?P<way>past|to) )?"
    rf"(?P<of>{_HOUR})\b(?: in the (?P<part>morning|afternoon|evening))?"
    rf"|(?P<hour>{_HOUR})(?:[:.](?P<minute>[0-5]\d))?"
    r" ?(?P<half>[ap]\.m\b\.?|[ap]m\b|o'clock|in the (?:morning|afternoon|evening)|at night)"
    r"|(?P<h>[012]?\d):(?P<m>[0-5]\d)(?!:?\d)|(?P<word>noon|midday|midnight)\b)"
)
# The patterns are slow, so they are tried only where one of these stands.
_DATE_SIGNS = frozenset((*_MONTHS, *_NUMBERS, "sept"))
_CLOCK_SIGNS = word_set("o'clock noon midday midnight morning afternoon evening night half quarter")
_DIGIT_SIGNS = re.compile(r"\d(?:[-/.]\d\d?[-/.]\d|:\d| ?[ap]\.?m)| [ap]\.?m\b")
_BEFORE_A_MONTH = re.compile(r"\b(?:in|of|since|until|by|last|next|early|late) $")
_AFTER_THE_MODAL = re.compile(r" (?:i|we|you|the|it|be|contain|cause)\b")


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
    return dates_in(scan(text), fold(spaced(text)), text)


def dates_in(words: Sequence[Word], folded: str, written: str) -> list[Date]:
    """The words' places index `folded`, and `written`, which has its capitals."""
    texts = {word.text for word in words}
    place = (folded, words[0].start, words[-1].end) if words else ("", 0, 0)
    found: list[Date | None] = []
    if not texts.isdisjoint(_WEEKDAYS):
        found += (Date(*w[1:3], weekday=_WEEKDAYS[w.text]) for w in words if w.text in _WEEKDAYS)
    if (digits := _DIGIT_SIGNS.search(*place)) or texts & _DATE_SIGNS:
        found += (_date(match, written) for match in _DATE.finditer(*place))
    if digits or texts & _CLOCK_SIGNS:
        found += map(_clock, _CLOCK.finditer(*place))
    return sorted(filter(None, found))


def is_month_of_may(written: str, at: int) -> bool:
    led = _BEFORE_A_MONTH.search(written[max(0, at - 7) : at].lower())
    if written[at] == "M":
        return bool(led) or not _AFTER_THE_MODAL.match(written[at + 3 : at + 12].lower())
    after = written[at + 3 : at + 5].lstrip()
    return after.isdigit() or bool(led and not after.isalpha())


def _date(match: re.Match[str], written: str) -> Date | None:
    if match["iso"]:
        parts = [int(part) for part in re.split("[-/.]", match["iso"])]
        year, month, day = parts if parts[0] > 999 else (parts[2], *parts[:2])
        month, day = (day, month) if month > 12 else (month, day)
        unsure = parts[0] < 999 and day <= 12
        valid = 1 <= month <= 12 and 1 <= day <= 31
        return Date(*match.span(), year, month, day, ambiguous=unsure) if valid else None
    name, at, spelt = match["month"], match.start("month"), match["day"] or match["later"] or ""
    digits = spelt.rstrip("stndrh") if spelt[:1].isdigit() else ""
    day = int(digits or sum(_DAY_WORDS.get(part, 0) for part in spelt.split("-")))
    # Some of the names are other words too.
    if name == "may":
        is_date = is_month_of_may(written, at)
    else:
        full = name in _MONTHS and (written[at].isupper() or name not in ("march", "august"))
        is_date = bool(full or day or match["year"])
    return (
        Date(*match.span(), int(match["year"] or 0), _NUMBERS[name[:3]], day) if is_date else None
    )


def _clock(match: re.Match[str]) -> Date | None:
    if match["word"]:
        return Date(*match.span(), time="0:00" if match["word"] == "midnight" else "12:00")
    written, half = (
        match["hour"] or match["h"] or match["of"],
        match["half"] or match["part"] or "o",
    )
    hour, minute = SMALL.get(written) or int(written), match["minute"] or match["m"] or "00"
    if hour > 24:
        return None
    if half[0] != "o":
        hour = hour % 12 + (0 if half.startswith(("am", "a.")) or "morning" in half else 12)
    ambiguous = half[0] == "o" and hour <= 12 and not written.startswith("0")
    if match["past"]:
        minute = "30" if match["past"] == "half" else "15" if match["way"] == "past" else "45"
        hour = (hour - (match["way"] == "to")) % 24
    return Date(*match.span(), time=f"{hour}:{minute}", ambiguous=ambiguous)
