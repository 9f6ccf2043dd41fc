"""Figures and dates: lost, invented, replaced, or put in each other’s places."""

from __future__ import annotations

from itertools import takewhile

from copydesk.facts.align.context import attachments, overlap
from copydesk.facts.align.items import Matching
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.check_measures import Measure, check_measure
from copydesk.facts.extract.figures import Figure, same_unit, units_in
from copydesk.facts.extract.lexicon import shipped, text_at, word_set
from copydesk.facts.extract.sheet import Item
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.swaps import Swap, find_swaps

_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30, "quarter": 91, "year": 365}
_PLURALS = ("s", "people", "children", "men", "staff")
_COUNTING = word_set("the both these those all each")
_SAME_PLACE = 1.5
_TOO_MANY_TO_TRACE = 12


def check_figures(before: Side, ledger: Ledger) -> None:
    matching = Matching(before, ("figure", "date"), _same)
    for swap in find_swaps(matching, _rivals):
        _report_swap(before, swap, ledger)
    for x, y in matching.pairs():
        before.excused.update(range(x.first, x.stop))
        before.other.excused.update(range(y.first, y.stop))
        if x.figure and y.figure and (x.firm or y.firm):
            check_measure(Measure(before, x, x.figure), Measure(before.other, y, y.figure), ledger)
    for x, y, _ in matching.best(lambda x, y: _replacement(matching, x, y)):
        matching.mate[x], matching.mate[y] = y, x
        if (
            x.figure
            and x.figure.form != "digits"
            and _wording(before, x) == _wording(before.other, y)
        ):
            continue
        same_number = x.figure and y.figure and x.figure.value == y.figure.value
        kind: Kind = "unit" if same_number else _kind(x)
        old, new = shown(before, x.span), shown(before.other, y.span)
        message = (
            f"{old} became {new} in {in_clause(before.other, y.first, y.stop)}. Restore {old}."
        )
        ledger.changed(kind, x.span, y.span, message, sure=not _recast(x, y))
    for side in (before, before.other):
        for item in matching.free(side):
            if item.firm and not _stated_elsewhere(matching, side, item):
                _report_unmatched(
                    side, item, ledger, paraphrased=_paraphrased(matching, side, item)
                )


def _wording(side: Side, item: Item) -> list[str]:
    """Words read in two ways are still the same: “a quarter of a turn”, “a quarter turn”."""
    words = side.sheet.words[item.first : item.stop]
    return [word.text for word in words if word.text not in ("a", "an", "of", "-")]


def _recast(x: Item, y: Item) -> bool:
    """Whether a sum might explain a new number and unit: “twice a year”, “six months”."""
    old, new = x.figure, y.figure
    if not old or not new or old.value == new.value or old.unit == new.unit:
        return False
    if old.unit in _DAYS and new.unit in _DAYS and (old.value + new.value).isdecimal():
        one, two = (float(found.value) * _DAYS[found.unit] for found in (old, new))
        return abs(one - two) <= 0.1 * max(one, two)
    if {old.unit, new.unit} == {"century", "decade of"}:
        return True
    spelt = "words" in (old.form, new.form)
    return spelt and not {"percent", "times"}.isdisjoint((old.unit, new.unit))


def _has_stand_in(side: Side, item: Item) -> bool:
    """Whether the other text has a new word for the figure: “every” for 100%, “weekends”."""
    name = f"{item.figure.value} {item.figure.unit}".strip() if item.figure else min(item.keys)
    words = word_set(shipped("units")["stand_ins"].get(name, ""))
    other, line = side.other.sheet, side.sheet.line_of[item.first]
    ours = {word.text for word in side.sheet.words_of(line)}
    new = [word for at in side.near(line) for word in other.words_of(at) if word.text not in ours]
    if item.figure and item.figure.unit == "century":  # “Mid-century”, once the years are known.
        return any(word.text == "century" for at in side.near(line) for word in other.words_of(at))
    # A unit can be one of itself: “the last decade” is ten years.
    ones = (Figure(0, 0, "1", unit).keys - {"1"} for unit in units_in(new))
    return any(word.text in words for word in new) or any(keys & item.keys for keys in ones)


def _kind(item: Item) -> Kind:
    return "date" if item.kind == "date" or item.is_year else "figure"


def _same(x: Item, y: Item) -> float:
    if x.figure and y.figure:
        if not x.figure.equals(y.figure):
            return 0
        # “A week” is one week, but it must not pass for the 1 of something else.
        if "implied" in (x.figure.form, y.figure.form) and x.figure.unit != y.figure.unit:
            return (
                0.01 if x.figure.keys == y.figure.keys or (x.figure.unit and y.figure.unit) else 0
            )
        return 0.1 + (x.firm and y.firm) + (x.figure.unit == y.figure.unit)
    if x.part and y.part:
        return 2 * bool(x.part == y.part and x.keys & y.keys)
    date, number = (x, y) if x.part else (y, x)
    assert number.figure is not None
    # “At 9” is nine o'clock, and “the 4th” a day of the month.
    hours = {key.removesuffix(":00") for key in date.keys}
    hours |= {str(int(hour) - 12) for hour in hours if date.part == "time" and hour.isdigit()}
    return float(not number.figure.unit and number.figure.value in hours)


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
    measured = all(" " in max(item.keys, key=len) for item in (x, y))
    alike = len(units) < 2 or same_unit(*units) or (measured and _dimension(x) == _dimension(y))
    # A bare number takes its unit from a neighbour, but not one that is written each time.
    signed = len(units) == 1 and units[0] in ("dollar", "euro", "pound", "decade of", "century")
    return bool(_comparable(x, y)) and alike and not signed


def _dimension(item: Item) -> str:
    return max(item.keys, key=len).partition(" ")[2]


def _replacement(matching: Matching, x: Item, y: Item) -> float:
    """Above 0 if `y` surely stands where `x` stood."""
    likeness = matching.likeness(x, y)
    if x.figure and y.figure and not (x.firm and y.firm):
        if _is_definite(matching.before, x) and x.figure.form != y.figure.form:
            return 0
        return likeness * _soft_replacement(x.figure, y.figure, likeness)
    if not (fit := _comparable(x, y)):
        return 0
    gone = not _stated_elsewhere(matching, matching.before, x)
    new = not _stated_elsewhere(matching, matching.after, y)
    needed = 0 if gone and new else 0.5 if gone or new else _SAME_PLACE
    same_number = bool(x.figure and y.figure and x.figure.value == y.figure.value)
    return (fit + likeness + same_number) * (likeness >= needed)


def _soft_replacement(old: Figure, new: Figure, likeness: float) -> bool:
    """“One”, “first” and “a week” count as figures only when another stands in their very place."""
    if likeness < _SAME_PLACE or old.keys & new.keys - {old.value}:
        return False
    if old.form == new.form != "implied" and not old.unit and not new.unit:
        return True
    if old.unit and new.unit:
        return old.unit == new.unit or old.value == new.value
    forms = {old.form, new.form}
    return bool(old.counts) and old.counts == new.counts and not forms & {"vague", "ordinal"}


def _stated_elsewhere(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has this figure for the same thing, as when a repeat is cut."""
    lists = [side.other.sheet.mentions(key, _TOO_MANY_TO_TRACE + 1) for key in sorted(item.keys)]
    if any(len(found) > _TOO_MANY_TO_TRACE for found in lists):
        return True
    for sheet, other in (mention for found in lists for mention in found):
        if other.kind not in matching.kinds or not _same(item, other):
            continue
        edited = sheet is side.other.sheet and sheet.line_of[other.first] not in side.other.twin
        if other.firm and edited and other not in matching.mate:
            return True
        figure = item.figure
        if not figure or len(figure.value) > 2:
            return True
        if figure.unit and other.figure and other.figure.unit:
            return True
        if overlap(matching.features(side, item), attachments(sheet, other)) > 0.2:
            return True
    return False


def _is_definite(side: Side, item: Item) -> bool:
    return text_at(side.sheet.words, item.first - 1) in ("the", "these", "those", "all")


def _paraphrased(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has a loose figure of its own here: “a year”, “half”."""
    return item.figure is not None and any(
        other.figure is not None
        and other not in matching.mate
        and not other.firm
        and (other.figure.unit in _DAYS) == (item.figure.unit in _DAYS)
        and other.figure.unit != ""
        and matching.likeness(*((item, other) if side.is_before else (other, item))) > 0.5
        for other in matching.nearby(side, item)
    )


def _report_unmatched(side: Side, item: Item, ledger: Ledger, *, paraphrased: bool) -> None:
    figure = item.figure
    sure = True
    if figure and figure.form == "words" and not figure.unit and float(figure.value) <= 10:
        # “Three things stand out” and “the two of us” count what the text itself lists.
        lists = text_at(side.sheet.words, side.sheet.clause(item.first).stop) == ":"
        if lists or _is_definite(side, item):
            side.excused.add(item.first)
            return
        sure = _only_the_number(side, item)
    sure = (
        sure and not paraphrased and not _has_stand_in(side, item) and not _is_derived(side, item)
    )
    what = f"The {_kind(item)} {shown(side, item.span)} in {in_clause(side, item.first, item.stop)}"
    ledger.unmatched(_kind(item), side, item.span, side.counterpart(item.first), what, sure=sure)


def _is_derived(side: Side, item: Item) -> bool:
    """Whether a figure may just count a list (“5 tips”) or span the dates beside it."""
    sheet, figure = side.sheet, item.figure
    line = sheet.line_of[item.first]
    if not figure or item.is_year:
        return False
    if figure.unit:
        dates = {
            found.first for found in sheet.items[line] if found.kind == "date" or found.is_year
        }
        return figure.form == "words" and figure.unit in _DAYS and len(dates) > 1
    lead = [word.text for word in sheet.words[max(0, item.first - 2) : item.first]]
    announced = sheet.lines[line].heading or lead == ["here", "are"]
    return announced and bool(figure.counts) and len(figure.value) <= 2


def _only_the_number(side: Side, item: Item) -> bool:
    """Whether the other text has what was counted, as a plural with no word for how many.

    A writer may count what the original lists, or put “both” or “a few” for a small number.
    """
    sheet, other = side.sheet, side.other.sheet
    run = takewhile(
        lambda at: sheet.senses[at], range(item.stop, min(item.stop + 3, len(sheet.words)))
    )
    found = [side.link[at] for at in run if at in side.link]
    if not found or not any(other.words[at].text.endswith(_PLURALS) for at in found):
        return False
    return text_at(other.words, min(found) - 1) not in _COUNTING


def _report_swap(before: Side, swap: Swap, ledger: Ledger) -> None:
    x, y, now, sure = swap
    message = (
        f"{shown(before, x.span)} and {shown(before, y.span)} {'have' if sure else 'may have'} "
        f"changed places. The original has {in_clause(before, x.first, x.stop)} and "
        f"{in_clause(before, y.first, y.stop)}."
    )
    ledger.changed("attachment", x.span, now.span, message, sure=sure)
