"""Figures and dates: lost, invented, replaced, or put in each other’s places."""

from __future__ import annotations

from copydesk.facts.alignment import Side
from copydesk.facts.changes import Kind
from copydesk.facts.check_measures import Measure, check_measure
from copydesk.facts.context import overlap
from copydesk.facts.figures import Figure, same_unit
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.lexicon import text_at
from copydesk.facts.matching import Matching, Swap
from copydesk.facts.sheet import Item

_SAME_PLACE = 1.5
_TOO_MANY_TO_TRACE = 12


def check_figures(before: Side, ledger: Ledger) -> None:
    matching = Matching(before, ("figure", "date"), _same)
    for swap in matching.swaps(_rivals):
        _report_swap(before, swap, ledger)
    for x, y in matching.pairs():
        before.excused.update(range(x.first, x.stop))
        before.other.excused.update(range(y.first, y.stop))
        if x.figure and y.figure and (x.firm or y.firm):
            check_measure(Measure(before, x, x.figure), Measure(before.other, y, y.figure), ledger)
    for x, y, _ in matching.best(lambda x, y: _replacement(matching, x, y)):
        matching.mate[x], matching.mate[y] = y, x
        same_number = x.figure and y.figure and x.figure.value == y.figure.value
        kind: Kind = "unit" if same_number else _kind(x)
        old, new = shown(before, x.span), shown(before.other, y.span)
        message = (
            f"{old} became {new} in {in_clause(before.other, y.first, y.stop)}. Restore {old}."
        )
        ledger.changed(kind, x.span, y.span, message, sure=True)
    for side in (before, before.other):
        for item in matching.free(side):
            if item.firm and not _stated_elsewhere(matching, side, item):
                _report_unmatched(side, item, ledger)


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
    return bool(_comparable(x, y)) and alike


def _dimension(item: Item) -> str:
    return max(item.keys, key=len).partition(" ")[2]


def _replacement(matching: Matching, x: Item, y: Item) -> float:
    """Above 0 if `y` surely stands where `x` stood."""
    likeness = matching.likeness(x, y)
    if x.figure and y.figure and not (x.firm and y.firm):
        if (
            _is_definite(matching.before, x)
            and _is_definite(matching.after, y)
            and x.figure.form != y.figure.form
        ):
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
    return bool(old.counts) and old.counts == new.counts and "vague" not in (old.form, new.form)


def _stated_elsewhere(matching: Matching, side: Side, item: Item) -> bool:
    """Whether the other text has this figure for the same thing, as when a repeat is cut."""
    index = side.other.sheet.by_key
    lists = [index.get(key, []) for key in sorted(item.keys)]
    if any(len(found) > _TOO_MANY_TO_TRACE for found in lists):
        return True
    for other in (other for found in lists for other in found):
        if other.kind not in matching.kinds or not _same(item, other):
            continue
        line = side.other.sheet.line_of[other.first]
        if other.firm and other not in matching.mate and line not in side.other.twin:
            return True
        figure = item.figure
        if not figure or len(figure.value) > 2:
            return True
        if figure.unit and other.figure and other.figure.unit:
            return True
        if overlap(matching.features(side, item), matching.features(side.other, other)) > 0.2:
            return True
    return False


def _is_definite(side: Side, item: Item) -> bool:
    return text_at(side.sheet.words, item.first - 1) in ("the", "these", "those", "all")


def _report_unmatched(side: Side, item: Item, ledger: Ledger) -> None:
    figure = item.figure
    sure = True
    if figure and figure.form == "words" and not figure.unit and float(figure.value) <= 10:
        # “Three things stand out” and “the two of us” count what the text itself lists.
        noun = next((at for at in range(item.stop, item.stop + 3) if at in side.link), None)
        lists = text_at(side.sheet.words, side.sheet.clause(item.first).stop) == ":"
        if lists or _is_definite(side, item):
            side.excused.add(item.first)
            return
        sure = bool(figure.counts) and noun is not None
    what = f"The {_kind(item)} {shown(side, item.span)} in {in_clause(side, item.first, item.stop)}"
    ledger.unmatched(_kind(item), side, item.span, side.counterpart(item.first), what, sure=sure)


def _report_swap(before: Side, swap: Swap, ledger: Ledger) -> None:
    x, y, now, weight = swap
    sure = weight >= 0.7
    message = (
        f"{shown(before, x.span)} and {shown(before, y.span)} {'have' if sure else 'may have'} "
        f"changed places. The original has {in_clause(before, x.first, x.stop)} and "
        f"{in_clause(before, y.first, y.stop)}."
    )
    ledger.changed("attachment", x.span, now.span, message, sure=sure)
