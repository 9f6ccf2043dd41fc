"""A number that survived may still have a new unit, divisor, bound or subject."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, in_clause
from copydesk.facts.extract.figures import Figure
from copydesk.facts.extract.lexicon import is_participle, sense, word_list
from copydesk.facts.extract.sheet import Item
from copydesk.facts.extract.units import PERIODS, dimension, same_unit, units_in
from copydesk.text.english import ARTICLES

_CLOSE_BOUNDS = ({"about", "nearly"}, {"nearly", "under"})
_Fault = tuple[Kind, str, bool]
"""Its kind, what happened, and whether that is certain."""


class Measure(NamedTuple):
    """A figure where it stands in one of the texts."""

    side: Side
    item: Item
    figure: Figure

    def around(self, earlier: int = 0) -> range:
        """Its sentence, and some of those before."""
        lines, line = self.side.sheet.lines, self.side.sheet.line_of[self.item.first]
        return range(lines[max(0, line - earlier)].first, lines[line].stop)

    def lead(self) -> range:
        """The words of its clause that come before it."""
        return range(self.side.sheet.clause_of[self.item.first], self.item.first)

    def implies(self, unit: str, earlier: int = 1) -> bool:
        """In “from 40 hours to 32”, the unit is understood."""
        sheet, stretch = self.side.sheet, self.around(earlier)
        named = any(same_unit(unit, each) for each in units_in(sheet.texts(stretch)))
        return named or (sense(unit) or unit) in map(sheet.meant, stretch)

    def denials(self) -> int:
        cues = self.side.sheet.cues_in(self.around(), "negation")
        return sum(cue.firm or bool(self.side.new_words([cue.first])) for cue in cues)


def check_measure(old: Measure, new: Measure, found: Findings) -> None:
    for check in (_unit, _rate, _bound, _subject, _counted):
        if fault := check(old, new):
            was, now = (in_clause(side, item.first, item.stop) for side, item, _ in (old, new))
            message = f"{fault[1]}: {was} became {now}. Say it as the original does."
            found.changed(fault[0], old.item.span, new.item.span, message, sure=fault[2])


def _unit(old: Measure, new: Measure) -> _Fault | None:
    bare, unit = (new, old.figure.unit) if old.figure.unit else (old, new.figure.unit)
    # An age is given with or without its years.
    if unit in ("", "times", "year") or bare.figure.unit or bare.figure.share:
        return None
    if not (old.item.firm and new.item.firm) or bare.implies(unit, unit != "percent"):
        return None
    what = f"The unit “{unit}” was {'dropped' if bare is new else 'added'}"
    return "unit", what, unit == "percent"


def _rate(old: Measure, new: Measure) -> _Fault | None:
    """The “kg” of “5 mg/kg”, or the “month” of “£5 a month”."""
    was, now = (set(m.figure.per.replace("night", "day").split("/")) - {""} for m in (old, new))
    if was - now and now - was:
        return "unit", "A figure is now a rate of something else", True
    rated, bare = (old, new) if was - now else (new, old)
    for unit in sorted(was ^ now):
        if not bare.implies(unit):
            # A period is often understood, as that of a salary or a rent is.
            sure = dimension(unit) not in PERIODS or "/" in rated.figure.per
            return "unit", f"“Per {unit}” was {'dropped' if bare is new else 'added'}", sure
    return None


def _bound(old: Measure, new: Measure) -> _Fault | None:
    bounds = {old.figure.bound, new.figure.bound}
    if len(bounds) == 1 or bounds in _CLOSE_BOUNDS:
        return None
    if "" not in bounds:
        # “Keep it under 40” and “it fails above 40” set one limit from its two sides.
        reworded = all(m.side.new_words(m.lead()[-4:]) for m in (old, new))
        turned = "±" in bounds or reworded or old.denials() != new.denials()
        return "direction", "The bound on a figure changed", not turned
    bounded, bare = (old, new) if old.figure.bound else (new, old)
    sheet, item, lead = bare.side.sheet, bare.item, bare.lead()
    near = range(max(lead.start, item.first - 7), item.stop + 7)
    words = {word.removesuffix("s") for word in sheet.texts(near)}
    # “The limit is 30” keeps a bound, and “over ten years” may only give a period.
    placing = bounded.side.sheet.text(bounded.item.first - 1) in word_list("bounding_prepositions")
    period = dimension(bounded.figure.unit) in PERIODS or bounded.item.is_year
    if words & word_list("bounding") or (placing and period):
        return None
    # A bound has many wordings (“you get 30 days”, “pushing 30”), so any new word may be one.
    stretch = range(lead.start, min(item.stop + 3, bare.around().stop))
    fresh = set(sheet.texts(stretch)).difference(bounded.side.sheet.texts(bounded.around()))
    sure = not any(word.isalpha() and word not in ARTICLES for word in fresh)
    what = "An inexact figure became exact" if bare is new else "An exact figure became inexact"
    return "hedge", what, sure


def _subject(old: Measure, new: Measure) -> _Fault | None:
    """The same words lead up to the figure but for one: “costs rose 12%” for “sales rose 12%”."""
    one, two = old.side.sheet, new.side.sheet
    was, now = one.content(old.lead()), two.content(new.lead())
    differ = [(i, j) for i, j in zip(was, now, strict=False) if one.senses[i] != two.senses[j]]
    if len(was) != len(now) or len(differ) != 1 or len(was) > 3:
        return None
    [(i, j)] = differ
    if i == was[-1] or i in one.owner or j in two.owner or is_participle(one.text(i)):
        return None
    # It is certain if the two words have traded places within the sentence.
    traded = old.side.link.get(i) in new.around() and new.side.link.get(j) in old.around()
    cues = one.cues_in(range(i + 1, old.item.first), "direction")
    moves = any(cue.firm and cue.group == "amount" for cue in cues)
    if old.side.link.get(i) in two.clause(j) or not moves:
        return None
    what = f"A figure {'is' if traded else 'may be'} attached to something else"
    return "attachment", what, traded


def _counted(old: Measure, new: Measure) -> _Fault | None:
    """A number has taken the noun of another: “9 depots” for “9 buses and 2 depots”."""
    sheet, now = old.side.sheet, new.figure.counts
    others = (item.figure for item in sheet.items[sheet.line_of[old.item.first]] if item.firm)
    noun = new.side.sheet.text(new.item.stop).endswith("s") and old.figure.counts not in ("", now)
    if noun and not old.figure.unit and any(each and each.counts == now != "" for each in others):
        return "attachment", "A figure now counts something else", True
    # A rewrite finds new nouns as a matter of course, but a report should keep its source's.
    doubted = noun and old.side.says_more and new.side.new_words(new.around()) == [new.item.stop]
    return ("attachment", "A figure may count something else", False) if doubted else None
