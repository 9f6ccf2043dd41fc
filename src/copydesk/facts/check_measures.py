"""A number that survived may still have a new unit, period, bound, noun or subject."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from copydesk.facts.align.context import PREPOSITIONS, surroundings
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.extract.figures import Figure, same_unit, units_in
from copydesk.facts.extract.lexicon import text_at, word_set
from copydesk.facts.extract.sheet import Item
from copydesk.facts.ledger import Ledger, in_clause
from copydesk.facts.tracing import new_words

_SYMBOLS = ("percent", "dollar", "euro", "pound")
_PERIODS = word_set(
    "second minute hour day night week fortnight month quarter year decade century morning "
    "afternoon evening weekend season summer winter term session"
)
_CLOSE_BOUNDS = ({"about", "nearly"}, {"nearly", "under"})
# “Over ten years” and “the past ten years” give a period, not a bound.
_ALSO_PREPOSITIONS = word_set("over past within inside under to above below beyond near around")
_BOUNDING = word_set(
    "limit limited cap capped maximum minimum max ceiling floor least most deadline threshold "
    "than estimate estimated roughly approximately about around some exceed exceeded beyond "
    "range region neighbourhood neighborhood approaching nearing "
    "allowed allowance room reckon guess ballpark tops barely thereabout"
)
_MAY_BOUND = word_set(
    "over under above below within past until before after by nearly almost close near no not "
    "never once only put call"
)
_OPEN_ENDS = frozenset(
    product(("or", "and"), word_set("more less fewer so over under above below older younger up"))
)
_LONGEST_LEAD = 3


class Measure(NamedTuple):
    """A figure where it stands in one of the texts."""

    side: Side
    item: Item
    figure: Figure

    @property
    def line(self) -> int:
        return self.side.sheet.line_of[self.item.first]

    @property
    def lead(self) -> list[int]:
        """The content words of its clause that come before it."""
        sheet, first = self.side.sheet, self.item.first
        return [at for at in range(sheet.clause_of[first], first) if sheet.senses[at]]

    @property
    def quoted(self) -> str:
        return in_clause(self.side, self.item.first, self.item.stop)


class _Fault(NamedTuple):
    kind: Kind
    what: str
    sure: bool = True


def check_measure(old: Measure, new: Measure, ledger: Ledger) -> None:
    for check in (_unit, _period, _bound, _noun, _subject):
        if fault := check(old, new):
            message = (
                f"{fault.what}: {old.quoted} became {new.quoted}. Say it as the original does."
            )
            ledger.changed(fault.kind, old.item.span, new.item.span, message, sure=fault.sure)


def _unit(old: Measure, new: Measure) -> _Fault | None:
    bare, unit = (new, old.figure.unit) if old.figure.unit else (old, new.figure.unit)
    if unit in ("", "times") or _is_age(unit, old, new) or bare.figure.unit or bare.figure.share:
        return None
    grand = text_at(bare.side.sheet.words, bare.item.stop - 1) == "grand"
    if grand or not (old.item.firm and new.item.firm):
        return None
    # In “from 40 hours to 32”, the unit is understood.
    sheet = bare.side.sheet
    first = sheet.lines[max(0, bare.line - (unit not in _SYMBOLS))].first
    around = sheet.words[first : sheet.lines[bare.line].stop]
    if any(same_unit(unit, found) for found in units_in(around)):
        return None
    what = f"The unit “{unit}” was {'dropped' if bare is new else 'added'}"
    return _Fault("unit", what, sure=unit in _SYMBOLS)


def _is_age(unit: str, *measures: Measure) -> bool:
    return unit == "year" and any(
        word.text in ("old", "olds")
        for m in measures
        for word in m.side.sheet.words[m.item.stop : m.item.stop + 2]
    )


def _period(old: Measure, new: Measure) -> _Fault | None:
    one, two = old.figure.per, new.figure.per
    changed = one and two and not same_unit(one, two)
    return _Fault("unit", "The period of a rate changed") if changed else None


def _bound(old: Measure, new: Measure) -> _Fault | None:
    bounds = {old.figure.bound, new.figure.bound}
    if len(bounds) == 1 or bounds in _CLOSE_BOUNDS:
        return None
    if "" not in bounds:
        plain = _denied(old) == _denied(new)
        return _Fault("direction", "The bound on a figure changed", plain and not _turned(old, new))
    bounded, bare = (old, new) if old.figure.bound else (new, old)
    if _bounded_in_other_words(bare, bounded):
        return None
    preposition = text_at(bounded.side.sheet.words, bounded.item.first - 1) in _ALSO_PREPOSITIONS
    noun = text_at(bounded.side.sheet.words, bounded.item.stop).removesuffix("s")
    period = preposition and ((bounded.figure.unit or noun) in _PERIODS or bounded.item.is_year)
    # “Up to 45” may be a level that was reached, unless all else is the same.
    lead = [
        word.text
        for word in bounded.side.sheet.words[max(0, bounded.item.first - 3) : bounded.item.first]
    ]
    level = lead[-2:] == ["up", "to"] and lead[0] != text_at(
        bare.side.sheet.words, bare.item.first - 1
    )
    what = "An inexact figure became exact" if bare is new else "An exact figure became inexact"
    # A limit has many wordings (“you get 30 days”, “the cut-off is 30”), so a new word may be one.
    stretch = range(bare.side.sheet.clause_of[bare.item.first], bare.item.first)
    recast = bounded.figure.bound in ("over", "under") and bool(new_words(bare.side, stretch[-3:]))
    # “Inside 73 of them” and “in 73 of them” trade one preposition for another.
    theirs = text_at(bare.side.sheet.words, bare.item.first - 1)
    recast |= preposition and theirs in PREPOSITIONS and theirs not in lead
    return _Fault("hedge", what, sure=not (period or level or recast))


def _turned(old: Measure, new: Measure) -> bool:
    """“Keep it under 40” and “it fails above 40” set one limit from its two sides."""
    if {old.figure.bound, new.figure.bound} != {"over", "under"}:
        return False
    return any(
        cue.marker.kind == "negation"
        and side.sheet.senses[cue.first]
        and cue.first not in side.link
        for side, line in ((old.side, old.line), (new.side, new.line))
        for cue in side.sheet.cues(line)
    )


def _denied(measure: Measure) -> bool:
    return any(
        cue.marker.kind == "negation"
        and cue.marker.firm
        and cue.first < measure.side.sheet.clause(measure.item.first).stop
        for cue in measure.side.sheet.cues(measure.line)
    )


def _bounded_in_other_words(measure: Measure, bounded: Measure) -> bool:
    """“The limit is 30”, “about 5 or 6”."""
    sheet, item = measure.side.sheet, measure.item
    line, clause = sheet.lines[measure.line], sheet.clause(item.stop - 1)
    first = max(line.first, min(item.first - 7, sheet.clause_of[item.first]))
    theirs = {word.text for word in bounded.side.sheet.words_of(bounded.line)}
    for at in range(first, min(line.stop, max(item.stop + 7, clause.stop))):
        word = sheet.words[at].text
        # A word that bounds another figure does not count.
        if at > item.first and at + 1 in sheet.owner:
            continue
        if word in _BOUNDING or word.removesuffix("s") in _BOUNDING:
            return True
        if word not in theirs and (
            word.endswith("est") or word == text_at(sheet.words, at + 2) == "as"
        ):
            return True  # “The longest wait is”, “as hot as it gets”
        if at > item.first and (text_at(sheet.words, at - 1), word) in _OPEN_ENDS:
            return True
        if (
            word in _MAY_BOUND
            and -5 <= at - item.first < 0
            and (word not in theirs or at + 1 not in sheet.owner)
        ):
            return True
    return False


def _noun(old: Measure, new: Measure) -> _Fault | None:
    """A new noun may be a synonym, unless two figures have traded nouns."""
    was, now = old.figure.counts, new.figure.counts
    if not was or not now or was == now or old.figure.unit:
        return None
    if not (_counts_again(old, now) and _counts_again(new, was)):
        return None
    beside = surroundings(new.side.sheet, new.item.first, new.item.stop).get(was, 0)
    return _Fault("attachment", "A figure now counts something else") if beside < 0.5 else None


def _counts_again(measure: Measure, noun: str) -> bool:
    rivals = (i.figure for i in measure.side.sheet.items[measure.line] if i is not measure.item)
    return any(figure and figure.counts == noun for figure in rivals)


def _subject(old: Measure, new: Measure) -> _Fault | None:
    """“Revenue rose 12%” became “Costs rose 12%”: the same words, but for the subject."""
    one, two = old.side.sheet, new.side.sheet
    was, now = old.lead, new.lead
    if not 1 < len(was) == len(now) <= _LONGEST_LEAD or old.item.is_year:
        return None
    differ = [(i, j) for i, j in zip(was, now, strict=True) if one.senses[i] != two.senses[j]]
    if len(differ) != 1 or old.item.first - was[0] != new.item.first - now[0]:
        return None
    [(i, j)] = differ
    went, came = old.side.link.get(i), new.side.link.get(j)
    stayed = went in two.clause(new.item.first) or came in one.clause(old.item.first)
    if i == was[-1] or i in one.owner or stayed:
        return None
    if went is not None and came is not None:
        return _Fault("attachment", "A figure is attached to something else")
    cues = one.cues(old.line)
    if any(cue.marker.group == "amount" and i < cue.first < old.item.first for cue in cues):
        return _Fault("attachment", "A figure may be attached to something else", sure=False)
    return None
