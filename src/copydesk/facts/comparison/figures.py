"""Figures and dates: lost, invented, replaced, or put in each other’s places."""

from __future__ import annotations

from copydesk.facts.align.context import attachments, overlap
from copydesk.facts.align.items import Matching, is_crowded
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.comparison.measures import Measure, check_measure
from copydesk.facts.comparison.swaps import check_swaps
from copydesk.facts.extract.lexicon import word_list
from copydesk.facts.extract.sheet import Item
from copydesk.facts.extract.units import PERIODS, dimension, same_unit
from copydesk.text.english import ARTICLES, word_set

_DEFINITE = word_set("the both these those all each our my their its")
_PARTS = word_set("step option tip lesson part point reason phase stage rule are")
_SAME_PLACE = 1.5
_TOO_MANY_TO_TRACE = 12


def check_figures(before: Side, found: Findings) -> None:
    after, matching = before.other, Matching(before, ("figure", "date"), _same)
    settled = check_swaps(matching, "attachment", found, _rivals) | matching.unmoved
    for x, y in matching.pairs():
        before.excuse(x)
        after.excuse(y)
        if x.figure and y.figure and (x.firm or y.firm or x.unit == "times") and x not in settled:
            check_measure(Measure(before, x, x.figure), Measure(after, y, y.figure), found)
    if crowded := next((x for x in matching.all(before) if is_crowded(before, x)), None):
        span = before.sheet.line_span(before.sheet.line_of[crowded.first])
        message = "There are too many figures in this sentence to check their order."
        found.changed("attachment", span, before.counterpart(span), message, sure=False)
    for x, y in matching.pair(lambda x, y: _replacement(matching, x, y)):
        kind = "unit" if x.figure and y.figure and x.figure.value == y.figure.value else _kind(x)
        found.replaced(kind, before, x, y, sure=not _is_recast(before, x, y))
    for side in (after,) if before.says_more else (before, after):
        for item in matching.free(side):
            vague = item.figure is not None and item.figure.form == "vague"
            if not (item.firm or vague) or _stated_elsewhere(matching, side, item):
                continue
            if (sure := _loss(side, item)) is None:
                side.excuse(item)
                continue
            where = in_clause(side, item.first, item.stop)
            what = f"The {_kind(item)} {shown(side, item.span)} in {where}"
            found.unmatched(_kind(item), side, item.span, what, sure=sure, in_words=_in_words(item))


def _kind(item: Item) -> Kind:
    return "date" if item.kind == "date" or item.is_year else "figure"


def _in_words(item: Item) -> bool:
    return item.figure is not None and item.figure.form != "digits"


def _is_count(item: Item) -> bool:
    """A small number in words, with no unit. It may count what the text itself lists."""
    figure = item.figure
    return bool(figure and figure.form == "words" and not figure.unit and float(figure.value) <= 12)


def _same(x: Item, y: Item) -> float:
    if x.figure and y.figure:
        if not x.figure.equals(y.figure):
            return 0
        # “A week” is one week, but it must not pass for the 1 of something else.
        if "implied" in (x.figure.form, y.figure.form) and x.unit != y.unit:
            return 0.01 * (x.keys == y.keys or bool(x.unit and y.unit))
        return 0.1 + (x.firm and y.firm) + (x.unit == y.unit)
    if x.part and y.part:
        return 2 * bool(x.part == y.part and x.keys & y.keys)
    date, number = (x, y.figure) if x.part else (y, x.figure)
    if not number or number.unit or (date.part == "day" and number.counts):
        return 0
    # “At 9” is nine o'clock, “9.30” half an hour on, and “the 4th” a day. “9 routes” is none.
    hour, _, minute = number.value.partition(".")
    later = int(hour) + 12 if hour.isdecimal() else hour
    return not date.keys.isdisjoint((hour, *(f"{each}:{minute:0<2}" for each in (hour, later))))


def _rivals(x: Item, y: Item) -> bool:
    """Whether two could change places and still make sense: not £5 and five days."""
    if x.is_year or y.is_year or x.part or y.part:
        return x.is_year == y.is_year and (x.is_year or x.part == y.part)
    # A bare number takes its unit from a neighbour, but not one that is written each time.
    if not (x.unit and y.unit):
        return (x.unit or y.unit) not in ("dollar", "euro", "pound", "decade of", "century")
    return same_unit(x.unit, y.unit) or dimension(x.unit) == dimension(y.unit)


def _is_recast(before: Side, x: Item, y: Item) -> bool:
    """Whether a sum might explain it: “30 days” for “a month”, “all but two” for “seven”."""
    if not (x.figure and y.figure):
        return False
    if dimension(x.unit) != dimension(y.unit) and not same_unit(x.unit, y.unit):
        spelt, kinds = _in_words(x) or _in_words(y), {dimension(x.unit), dimension(y.unit)}
        periods = kinds.issubset((*PERIODS, "century", "decade of"))
        convertible = spelt or periods or not kinds.isdisjoint(("", "percent"))
        return convertible and (x.figure.value != y.figure.value or ("times" in kinds and spelt))
    parts = x.unit == "percent" and _in_words(x) and x.firm and y.figure.form == "words"
    shares = parts and float(x.figure.value) + float(y.figure.value)
    leads = before.sheet.text(x.first - 1), before.other.sheet.text(y.first - 1)
    return shares == 100 or leads.count("but") == 1


def _replacement(matching: Matching, x: Item, y: Item) -> float:
    """Above 0 if `y` surely stands where `x` stood."""
    old, new = x.figure, y.figure
    if x.is_year != y.is_year or (not x.is_year and x.part != y.part):
        return 0
    likeness, same_number = matching.likeness(x, y), bool(old and new and old.value == new.value)
    if old and new and not (x.firm and y.firm):
        # “One”, “first” and “a week” count only when another stands in their very place.
        definite = matching.before.sheet.text(x.first - 1) in _DEFINITE and old.form != new.form
        if x.unit or y.unit:
            same_kind = dimension(x.unit) == dimension(y.unit)
            alike = bool(
                x.unit and y.unit and (same_kind or (same_number and old.form == new.form))
            )
        elif {old.form, new.form} & {"vague", "ordinal"}:
            alike = old.form == new.form
        else:
            alike = old.counts == new.counts != "" and (x.firm or y.firm)
        return likeness * (alike and not definite and likeness >= (1 if x.unit else _SAME_PLACE))
    same_noun = old and new and old.counts == new.counts != "" and not matching.before.says_more
    gone = not _stated_elsewhere(matching, matching.before, x)
    fresh = not _stated_elsewhere(matching, matching.after, y)
    needed = (
        0 if fresh and (gone or x.unit == y.unit != "") else 0.5 if gone or fresh else _SAME_PLACE
    )
    if not same_number and not _rivals(x, y):
        needed = _SAME_PLACE
    elif (
        not same_number
        and not same_noun
        and (_is_count(x) or _is_count(y) or matching.before.says_more)
    ):
        needed = max(needed, 1)
    return (0.5 + (x.unit == y.unit) / 2 + likeness + same_number) * (likeness >= needed)


def _stated_elsewhere(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has this figure for the same thing, as when a repeat is cut."""
    lists = [side.other.sheet.mentions(key, _TOO_MANY_TO_TRACE + 1) for key in sorted(item.keys)]
    rare = not item.figure or len(item.figure.value) > 2 or is_crowded(side, item)
    for sheet, other in (mention for mentions in lists for mention in mentions):
        if other.kind in matching.kinds and _same(item, other):
            spare = other.firm and sheet is side.other.sheet and other not in matching.mate
            if (
                rare
                or spare
                or (item.unit and other.unit and item.figure and item.figure.bound != "±")
            ):
                return True
            if overlap(matching.features(item), attachments(sheet, other)) > 0.2:
                return True
    return any(len(mentions) > _TOO_MANY_TO_TRACE for mentions in lists)


def _loss(side: Side, item: Item) -> bool | None:
    """True if a figure is surely in one text only, False if it may be, None if it is wording."""
    sheet, other, quoted = side.sheet, side.other.sheet, side.other.says_more
    line, lead = sheet.line_of[item.first], sheet.text(item.first - 1)
    noun = next((side.link[at] for at in range(item.stop, item.stop + 2) if at in side.link), -1)
    if item.keys == {"1"} and other.text(noun - 1) in ARTICLES:
        return None  # “1 lemon”, “a lemon”
    if is_crowded(side, item) or (quoted and not _in_words(item)):
        return True
    lists = sheet.text(sheet.clause(item.first).stop) == ":"
    # “Step 2”, “here are 3 tips” and “the two options” number the text's own parts.
    numbers = (
        len(min(item.keys)) == 1 and not item.unit and (lead in _PARTS or not sheet.asserts(line))
    )
    framing = lists or _DEFINITE & {lead, other.text(noun - 1)} or side.partners[line].total() < 2
    counts = _is_count(item) and framing
    if not quoted and (counts or numbers):
        return None
    if sheet.lines[line].heading or not item.firm or _has_stand_in(side, item):
        return False
    if not _in_words(item):
        return not (lists and len(min(item.keys)) == 1)
    # A number in words has many rewordings. Its loss is plain only if the words around it stay.
    return (quoted and item.unit == "times") or (noun >= 0 and side.same_place(item.first, noun))


def _has_stand_in(side: Side, item: Item) -> bool:
    """Whether a new word may say what the figure said: “every” for 100%, “the last decade”."""
    sheet, other, line = side.sheet, side.other.sheet, side.sheet.line_of[item.first]
    near = set(map(other.text, side.near_words(line)))
    new = near.difference(sheet.texts(sheet.lines[line].words))
    timed = _kind(item) == "date" or dimension(item.unit) in PERIODS
    era = item.unit in ("century", "decade of")
    return era or bool(new & word_list("times" if timed else "amounts"))
