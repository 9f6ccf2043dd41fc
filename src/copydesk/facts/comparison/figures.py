"""Figures and dates: lost, invented, replaced, or put in each other’s places."""

from __future__ import annotations

from copydesk.facts.align.context import attachments, overlap
from copydesk.facts.align.items import Matching, is_crowded
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change, Kind
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.comparison.measures import Measure, check_measure
from copydesk.facts.comparison.swaps import check_swaps
from copydesk.facts.extract.figures import Figure, dimension, same_unit, units_in
from copydesk.facts.extract.lexicon import shipped, text_at
from copydesk.facts.extract.sheet import Item
from copydesk.text.english import word_set

_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "quarter": 91, "year": 365}
_DEFINITE = word_set("the both these those all each our my their its")
_SAME_PLACE = 1.5
_TOO_MANY_TO_TRACE = 12


def check_figures(before: Side, found: Findings) -> None:
    after, matching = before.other, Matching(before, ("figure", "date"), _same)
    settled = check_swaps(matching, "attachment", found, _rivals) | matching.unmoved
    for x, y in matching.pairs():
        before.excused.update(range(x.first, x.stop))
        after.excused.update(range(y.first, y.stop))
        if x.figure and y.figure and (x.firm or y.firm) and x not in settled:
            check_measure(Measure(before, x, x.figure), Measure(after, y, y.figure), found)
    if crowded := next((x for x in matching.all(before) if is_crowded(before, x)), None):
        span = before.sheet.line_span(before.sheet.line_of[crowded.first])
        message = "There are too many figures in this sentence to check their order."
        found.changed("attachment", span, before.counterpart(span), message, sure=False)
    for x, y in matching.pair(lambda x, y: _replacement(matching, x, y)):
        _report_change(before, x, y, found)
    for side in (after,) if before.says_more else (before, after):
        for item in matching.free(side):
            vague = item.figure is not None and item.figure.form == "vague"
            if not (item.firm or vague) or _stated_elsewhere(matching, side, item):
                continue
            if (sure := _loss(matching, side, item)) is None:
                side.excused.add(item.first)
                continue
            where = in_clause(side, item.first, item.stop)
            what = f"The {_kind(item)} {shown(side, item.span)} in {where}"
            found.unmatched(_kind(item), side, item.span, what, sure=sure, in_words=_in_words(item))


def _report_change(before: Side, x: Item, y: Item, found: Findings) -> None:
    after = before.other
    was, now = (
        [
            word
            for word in side.sheet.texts(range(item.first, item.stop))
            if word not in ("a", "an", "of", "-")
        ]
        for side, item in ((before, x), (after, y))
    )
    if was == now and _in_words(x):
        return  # The same words, read in two ways: “a quarter of a turn”, “a quarter turn”.
    kind = "unit" if x.figure and y.figure and x.figure.value == y.figure.value else _kind(x)
    old, new = shown(before, x.span), shown(after, y.span)
    message = f"{old} became {new} in {in_clause(after, y.first, y.stop)}. Restore {old}."
    # “Half” and “a week” have other readings. “Three” for “four” is a changed value.
    change = Change(kind, "changed", message, x.span, y.span, in_words=not (x.firm and y.firm))
    found.add(change, sure=not (x.figure and y.figure and _is_recast(x.figure, y.figure)))


def _kind(item: Item) -> Kind:
    return "date" if item.kind == "date" or item.is_year else "figure"


def _in_words(item: Item) -> bool:
    return item.figure is not None and item.figure.form != "digits"


def _same(x: Item, y: Item) -> float:
    if x.figure and y.figure:
        if not x.figure.equals(y.figure):
            return 0
        # “A week” is one week, but it must not pass for the 1 of something else.
        if "implied" in (x.figure.form, y.figure.form) and x.figure.unit != y.figure.unit:
            return 0.01 * (x.keys == y.keys or bool(x.figure.unit and y.figure.unit))
        return 0.1 + (x.firm and y.firm) + (x.figure.unit == y.figure.unit)
    if x.part and y.part:
        return 2 * bool(x.part == y.part and x.keys & y.keys)
    date, number = (x, y) if x.part else (y, x)
    assert number.figure is not None
    # “At 9” is nine o'clock, and “the 4th” a day of the month. “9 routes” is neither.
    hours = {key.removesuffix(":00") for key in date.keys}
    hours |= {str(int(hour) - 12) for hour in hours if date.part == "time" and hour.isdigit()}
    counted = date.part == "day" and number.figure.counts
    return float(not counted and not number.figure.unit and number.figure.value in hours)


def _comparable(x: Item, y: Item) -> float:
    """How readily one of these could be written for the other."""
    if x.is_year or y.is_year:
        return float(x.is_year and y.is_year)
    if x.figure and y.figure:
        return (1 if x.figure.unit == y.figure.unit else 0.5) * (x.firm and y.firm)
    return float(x.part == y.part)


def _rivals(x: Item, y: Item) -> bool:
    """Whether two could change places and still make sense: not £5 and five days."""
    units = [item.figure.unit for item in (x, y) if item.figure and item.figure.unit]
    alike = len(units) < 2 or same_unit(*units) or dimension(units[0]) == dimension(units[1])
    # A bare number takes its unit from a neighbour, but not one that is written each time.
    signed = len(units) == 1 and units[0] in ("dollar", "euro", "pound", "decade of", "century")
    return bool(_comparable(x, y)) and alike and not signed


def _replacement(matching: Matching, x: Item, y: Item) -> float:
    """Above 0 if `y` surely stands where `x` stood."""
    likeness, old, new = matching.likeness(x, y), x.figure, y.figure
    if old and new and not (x.firm and y.firm):
        # “One”, “first” and “a week” count only when another stands in their very place.
        definite = text_at(matching.before.sheet.words, x.first - 1) in _DEFINITE
        if (
            likeness < _SAME_PLACE
            or old.keys & new.keys - {old.value}
            or (definite and old.form != new.form)
        ):
            return 0
        if old.unit or new.unit:
            return likeness * bool(
                old.unit and new.unit and (old.unit == new.unit or old.value == new.value)
            )
        counts = old.counts == new.counts != "" and not {old.form, new.form} & {"vague", "ordinal"}
        return likeness * (counts or old.form == new.form != "implied")
    if not (fit := _comparable(x, y)):
        return 0
    if old and new and old.value != new.value and not (_rivals(x, y) or _is_recast(old, new)):
        return likeness * (likeness >= _SAME_PLACE)
    gone = not _stated_elsewhere(matching, matching.before, x)
    fresh = not _stated_elsewhere(matching, matching.after, y)
    needed = 0 if gone and fresh else 0.5 if gone or fresh else _SAME_PLACE
    same_number = bool(old and new and old.value == new.value)
    if not same_number and (_is_count(x) or _is_count(y) or matching.before.says_more):
        needed = max(needed, 1)
    return (fit + likeness + same_number) * (likeness >= needed)


def _is_recast(old: Figure, new: Figure) -> bool:
    """Whether a sum might explain a new number and unit: “twice a year”, “six months”."""
    if old.value == new.value or old.unit == new.unit:
        return False
    if old.unit in _DAYS and new.unit in _DAYS and (old.value + new.value).isdecimal():
        one, two = (float(each.value) * _DAYS[each.unit] for each in (old, new))
        return abs(one - two) <= 0.1 * max(one, two)
    spelt = "words" in (old.form, new.form) and not {"percent", "times"}.isdisjoint(
        (old.unit, new.unit)
    )
    return spelt or {old.unit, new.unit} == {"century", "decade of"}


def _stated_elsewhere(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has this figure for the same thing, as when a repeat is cut."""
    if is_crowded(side, item):
        return any(
            other.kind == item.kind and _same(item, other)
            for key in item.keys
            for _, other in side.other.sheet.mentions(key)
        )
    lists = [side.other.sheet.mentions(key, _TOO_MANY_TO_TRACE + 1) for key in sorted(item.keys)]
    figure = item.figure
    for sheet, other in (mention for mentions in lists for mention in mentions):
        if other.kind not in matching.kinds or not _same(item, other):
            continue
        edited = sheet is side.other.sheet and sheet.line_of[other.first] not in side.other.twin
        if (
            not figure
            or len(figure.value) > 2
            or (other.firm and edited and other not in matching.mate)
        ):
            return True
        if figure.bound == "±" and not (other.figure and other.figure.bound):
            continue
        if figure.unit and other.figure and other.figure.unit:
            return True
        if overlap(matching.features(side, item), attachments(sheet, other)) > 0.2:
            return True
    return any(len(mentions) > _TOO_MANY_TO_TRACE for mentions in lists)


def _is_count(item: Item) -> bool:
    """A small number in words, with no unit. It may count what the text itself lists."""
    figure = item.figure
    return bool(figure and figure.form == "words" and not figure.unit and float(figure.value) <= 12)


def _loss(matching: Matching, side: Side, item: Item) -> bool | None:
    """True if a figure is surely in one text only, False if it may be, None if it is wording."""
    sheet, other, figure = side.sheet, side.other.sheet, item.figure
    line, lead = sheet.line_of[item.first], text_at(sheet.words, item.first - 1)
    if is_crowded(side, item) or (
        side.other.says_more and not _in_words(item) and item.keys != {"1"}
    ):
        return True
    noun = next((side.link[at] for at in range(item.stop, item.stop + 2) if at in side.link), None)
    theirs = text_at(other.words, noun - 1) if noun is not None else None
    if figure and figure.value == "1" and theirs in ("a", "an", "the") and noun is not None:
        return other.words[noun].text.endswith("s") or None
    if _is_count(item) and side.other.says_more and lead in _DEFINITE:
        return False
    if _is_count(item):
        if (
            lead in _DEFINITE
            or theirs in _DEFINITE
            or text_at(sheet.words, sheet.clause(item.first).stop) == ":"
        ):
            return None
        # Only in a sentence that is otherwise the same is the number plainly left out.
        if noun is not None and side.same_place(item.first, noun):
            return not sheet.lines[line].heading
        return False if side.partners[line].total() > 2 else None
    if sheet.lines[line].heading or not item.firm or _has_stand_in(matching, side, item):
        return False
    if not figure or figure.form == "digits":
        return not (
            figure
            and figure.counts
            and sheet.texts(range(item.first - 2, item.first)) == ["here", "are"]
        )
    # “A quarter” may be a season, and “five years” may span the dates beside it.
    dates = {each.first for each in sheet.items[line] if each.kind == "date" or each.is_year}
    # A fraction or an ordinal has many wordings: “one in three”, “mid-century”.
    fraction = figure.unit in ("percent", "century") and sheet.words[item.stop - 1].text not in (
        "percent",
        "cent",
    )
    exact = not fraction or (noun is not None and side.same_place(item.first, noun))
    return (
        exact
        and sheet.words[item.stop - 1].text != "quarter"
        and not (figure.unit in _DAYS and len(dates) > 1)
    )


def _has_stand_in(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has new words for the figure: “every” for 100%, “the last decade”."""
    figure, line = item.figure, side.sheet.line_of[item.first]
    name = f"{figure.value} {figure.unit}".strip() if figure else min(item.keys)
    ours = {word.text for word in side.sheet.words_of(line)}
    new = [w for at in side.near(line) for w in side.other.sheet.words_of(at) if w.text not in ours]
    if not word_set(shipped("units")["stand_ins"].get(name, "")).isdisjoint(
        word.text for word in new
    ):
        return True
    if any((Figure(0, 0, "1", unit).keys - {"1"}) & item.keys for unit in units_in(new)):
        return True
    # An unpaired number in words may be this one, recast: “a year”, “one voter in two”.
    return figure is not None and any(
        loose not in matching.mate
        and loose.figure is not None
        and _in_words(loose)
        and (loose.figure.unit in _DAYS) == (figure.unit in _DAYS)
        and (
            overlap(matching.features(side, item), matching.features(side.other, loose)) > 0.3
            if loose.figure.unit
            else figure.unit == "percent"
            and text_at(side.other.sheet.words, loose.first - 1) == "in"
        )
        for loose in matching.nearby(side, item)
    )
