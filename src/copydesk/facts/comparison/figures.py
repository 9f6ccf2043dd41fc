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
from copydesk.text.english import ARTICLES, word_set

_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "quarter": 91, "year": 365}
_DEFINITE = word_set("the both these those all each our my their its")
_PARTS = word_set("step option tip lesson part point reason phase stage rule")
_FRACTIONS = word_set("half third thirds quarter quarters fifth tenth one")
_MULTIPLES = word_set("double doubles doubled twice triple triples tripled halve halves halved")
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
            if (sure := _loss(side, item)) is None:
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
    hours |= {each.replace(":", ".").removesuffix("0") for each in hours if ":" in each}  # “9.30”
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
    # A score and a crowd are both bare numbers, but of different sizes.
    sizes = [len(item.figure.value.partition(".")[0]) for item in (x, y) if item.figure]
    uncounted = not units and not all(item.figure and item.figure.counts for item in (x, y))
    unlike = uncounted and len(sizes) == 2 and abs(sizes[0] - sizes[1]) > 1
    return bool(_comparable(x, y)) and alike and not signed and not unlike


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
    measured = bool(old and new and old.unit == new.unit != "")
    needed = 0 if fresh and (gone or measured) else 0.5 if gone or fresh else _SAME_PLACE
    same_number = bool(old and new and old.value == new.value)
    if not same_number and (_is_count(x) or _is_count(y) or matching.before.says_more):
        needed = max(needed, 1)
    return (fit + likeness + same_number) * (likeness >= needed)


def _is_recast(old: Figure, new: Figure) -> bool:
    """Whether a sum might explain a new number and unit: “twice a year”, “six months”."""
    if old.unit == new.unit or (old.value == new.value and old.form == "digits"):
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


def _loss(side: Side, item: Item) -> bool | None:
    """True if a figure is surely in one text only, False if it may be, None if it is wording."""
    sheet, figure, quoted = side.sheet, item.figure, side.other.says_more
    line, lead = sheet.line_of[item.first], text_at(sheet.words, item.first - 1)
    noun = next((side.link[at] for at in range(item.stop, item.stop + 2) if at in side.link), -1)
    theirs = text_at(side.other.sheet.words, noun - 1)
    if item.keys == {"1"} and theirs in ARTICLES:
        return side.other.sheet.words[noun].text.endswith("s") or None  # “1 lemon”, “a lemon”
    if is_crowded(side, item) or (quoted and not _in_words(item)):
        return True
    lists = text_at(sheet.words, sheet.clause(item.first).stop) == ":"
    if _is_count(item) and not quoted and (lists or not _DEFINITE.isdisjoint((lead, theirs))):
        return None
    if sheet.lines[line].heading or not item.firm or _has_stand_in(side, item):
        return False
    if not _in_words(item):
        # “Step 2” and “here are 3 tips” number the text's own parts.
        small = figure is not None and not figure.unit and len(figure.value) == 1
        labels = (
            lead in _PARTS
            or (lead == "are" and text_at(sheet.words, item.first - 2) == "here")
            or (lists and item.first - sheet.lines[line].first < 4)
        )
        return not (small and labels)
    # A number in words has many rewordings. Its loss is plain if the words around it stay.
    if noun >= 0 and side.same_place(item.first, noun):
        return True
    if _is_count(item):
        return False if quoted or side.partners[line].total() > 2 else None
    alone = side.partners[line].total() < 2 or quoted
    return alone and figure is not None and figure.unit not in ("percent", "century", "quarter")


def _has_stand_in(side: Side, item: Item) -> bool:
    """Whether the other text has new words for the figure: “every” for 100%, “the last decade”."""
    figure, other, line = item.figure, side.other.sheet, side.sheet.line_of[item.first]
    name = f"{figure.value} {figure.unit}".strip() if figure else min(item.keys)
    ours = {word.text for word in side.sheet.words_of(line)}
    new = [word for at in side.near(line) for word in other.words_of(at) if word.text not in ours]
    texts = {word.text for word in new}
    if texts & word_set(shipped("units")["stand_ins"].get(name, "")):
        return True
    if item.is_year and texts & {"year", "years", "decade", "decades"}:
        return True  # “Six years on”
    if item.part == "month" and texts & {"quarter", "q1", "q2", "q3", "q4"}:
        return True
    # “From 300 to 600” may become “doubled to 600”.
    if figure and (texts & _MULTIPLES or (figure.unit == "percent" and texts & _FRACTIONS)):
        return True
    # A unit can be one of itself, and one of another may be near enough: “30 days”, “a month”.
    ones = [Figure(0, 0, "1", unit) for unit in units_in(new)]
    return any(
        (one.keys - {"1"}) & item.keys or (figure and _is_recast(figure, one)) for one in ones
    )
