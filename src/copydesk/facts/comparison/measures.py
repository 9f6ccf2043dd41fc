"""A number that survived may still have a new unit, divisor, bound or subject."""

from __future__ import annotations

from typing import NamedTuple

from copydesk.facts.align.context import PREPOSITIONS
from copydesk.facts.align.markers import new_words
from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Kind
from copydesk.facts.comparison.findings import Findings, in_clause
from copydesk.facts.extract.figures import Figure, dimension, same_unit, units_in
from copydesk.facts.extract.lexicon import is_filler, is_participle, sense, text_at, word_list
from copydesk.facts.extract.sheet import Item

_SYMBOLS = ("percent", "dollar", "euro", "pound")
_CLOSE_BOUNDS = ({"about", "nearly"}, {"nearly", "under"})
_LIMITS = ("over", "under")


class Measure(NamedTuple):
    """A figure where it stands in one of the texts."""

    side: Side
    item: Item
    figure: Figure

    def word(self, offset: int) -> str:
        """A word before it (-1 is the nearest) or after it (0 is the nearest)."""
        return text_at(
            self.side.sheet.words, offset + (self.item.first if offset < 0 else self.item.stop)
        )

    def around(self, earlier: int = 0) -> range:
        """Its sentence, and some of those before."""
        lines, line = self.side.sheet.lines, self.side.sheet.line_of[self.item.first]
        return range(lines[max(0, line - earlier)].first, lines[line].stop)


class _Fault(NamedTuple):
    kind: Kind
    what: str
    sure: bool = True


def check_measure(old: Measure, new: Measure, found: Findings) -> None:
    for check in (_unit, _divisor, _bound, _subject):
        if fault := check(old, new):
            was, now = (in_clause(side, item.first, item.stop) for side, item, _ in (old, new))
            message = f"{fault.what}: {was} became {now}. Say it as the original does."
            found.changed(fault.kind, old.item.span, new.item.span, message, sure=fault.sure)


def _unit(old: Measure, new: Measure) -> _Fault | None:
    bare, unit = (new, old.figure.unit) if old.figure.unit else (old, new.figure.unit)
    if (
        unit in ("", "times")
        or bare.figure.unit
        or bare.figure.share
        or not (old.item.firm and new.item.firm)
    ):
        return None
    age = unit == "year" and any(
        each.word(at).startswith("old") for each in (old, new) for at in (0, 1)
    )
    # In “from 40 hours to 32”, the unit is understood.
    words, stretch = bare.side.sheet.words, bare.around(unit not in _SYMBOLS)
    understood = any(
        same_unit(unit, each) for each in units_in(words[stretch.start : stretch.stop])
    )
    if age or understood or words[bare.item.stop - 1].text == "grand":
        return None
    return _Fault(
        "unit", f"The unit “{unit}” was {'dropped' if bare is new else 'added'}", unit == "percent"
    )


def _divisor(old: Measure, new: Measure) -> _Fault | None:
    """The “kg” of “5 mg/kg”, or the “month” of “£5 a month”."""
    was, now = (
        set(each.figure.per.replace("night", "day").split("/")) - {""} for each in (old, new)
    )
    if was - now and now - was:
        return _Fault("unit", "A figure is now a rate of something else")
    for rated, bare, missing in ((old, new, was - now), (new, old, now - was)):
        sheet, stretch = bare.side.sheet, bare.around(1)
        said = {
            *units_in(sheet.words[stretch.start : stretch.stop]),
            *sheet.senses[stretch.start : stretch.stop],
        }
        for unit in sorted(missing):
            if unit not in said and sense(unit) not in said:
                # A period is often understood, as that of a salary or a rent is.
                timed = dimension(unit) in ("time", "calendar", "quarter")
                slashed = "/" in rated.side.sheet.document.quote(rated.item.span)
                return _Fault(
                    "unit",
                    f"“Per {unit}” was {'dropped' if bare is new else 'added'}",
                    slashed or not timed,
                )
    return None


def _bound(old: Measure, new: Measure) -> _Fault | None:
    bounds = {old.figure.bound, new.figure.bound}
    if len(bounds) == 1 or bounds in _CLOSE_BOUNDS:
        return None
    if "±" in bounds:
        return _Fault("hedge", "A tolerance may have become another kind of figure", sure=False)
    if "" not in bounds:
        # “Keep it under 40” and “it fails above 40” set one limit from its two sides.
        turned = bounds == set(_LIMITS) and _denials(old) != _denials(new)
        return _Fault("direction", "The bound on a figure changed", not turned)
    bounded, bare = (old, new) if old.figure.bound else (new, old)
    sheet, item = bare.side.sheet, bare.item
    start = max(bare.around().start, min(item.first - 7, sheet.clause_of[item.first]))
    near = range(start, min(bare.around().stop, item.stop + 8))
    # A word that bounds another figure does not count.
    words = {
        sheet.words[at].text.removesuffix("s")
        for at in near
        if at < item.first or at + 1 not in sheet.owner
    }
    fresh = words - {word.removesuffix("s") for word in bounded.side.sheet.texts(bounded.around())}
    if words & word_list("bounding"):
        return None  # “The limit is 30”, “about 5 or 6”
    # “Over ten years” gives a period, and “inside 73 of them” a place.
    preposition = bounded.word(-1) in word_list("bounding_prepositions")
    period = dimension(bounded.figure.unit) in ("time", "calendar") or bounded.item.is_year
    spans = bare.word(-1) in (*PREPOSITIONS, "a", "an") or bounded.word(-1) == "past"
    if preposition and period and spans:
        return None
    # A bound has many wordings (“you get 30 days”, “pushing 30”), so any new word may be one.
    lead = range(max(sheet.clause_of[item.first], item.first - 3), item.first)
    unsure = bool(new_words(bare.side, lead) or fresh & word_list("bounding_prepositions"))
    unsure |= bounded.figure.bound in _LIMITS and bool(fresh.intersection(sheet.texts(lead)))
    unsure |= preposition and (period or bare.word(-1) == "in")
    unsure |= any(
        cue.firm
        for cue in sheet.cues_in(range(start, item.first), "hedge")
        if cue.group not in ("required", "advised")
    )
    unsure |= any(word.endswith("est") for word in fresh)
    what = "An inexact figure became exact" if bare is new else "An exact figure became inexact"
    return _Fault("hedge", what, not unsure)


def _denials(measure: Measure) -> bool:
    """Whether a word in its sentence, with no like in the other text, may deny it."""
    side = measure.side
    stretch = range(measure.around().start, side.sheet.clause(measure.item.first).stop)
    return any(
        cue.firm or (side.sheet.senses[cue.first] and cue.first not in side.link)
        for cue in side.sheet.cues_in(stretch, "negation")
    )


def _subject(old: Measure, new: Measure) -> _Fault | None:
    """The same words stand around the figure but for one: “costs rose 12%” for “sales rose 12%”."""
    one, two = old.side.sheet, new.side.sheet
    if old.item.is_year:
        return None
    for step in (-1, 1):
        was, now = _beside(old, step), _beside(new, step)
        differ = [(i, j) for i, j in zip(was, now, strict=False) if one.senses[i] != two.senses[j]]
        if len(differ) != 1 or (step < 0 and len(was) != len(now)):
            continue
        [(i, j)] = differ
        offsets = (
            (i - old.item.first, j - new.item.first)
            if step < 0
            else (i - old.item.stop, j - new.item.stop)
        )
        if (
            offsets[0] != offsets[1]
            or i in one.owner
            or j in two.owner
            or is_participle(one.words[i].text)
        ):
            continue
        went, came = old.side.link.get(i), new.side.link.get(j)
        if went in two.clause(new.item.first) or came in one.clause(old.item.first):
            continue
        counted = step > 0 and not old.figure.unit and one.senses[i] == old.figure.counts
        if not counted and (step > 0 or i == was[0]):
            continue
        if (
            came is not None
            and one.line_of[came] == one.line_of[i]
            and (went is not None or came - 1 in one.owner)
        ):
            return _Fault("attachment", "A figure is attached to something else")
        moves = any(
            cue.group == "amount" for cue in one.cues_in(range(i + 1, old.item.first), "direction")
        )
        alone = (
            counted
            and new.side.other.says_more
            and all(at == j or at in new.side.link for at in two.clause(j) if two.senses[at])
        )
        if (moves and len(was) <= 3) or alone:
            return _Fault("attachment", "A figure may be attached to something else", sure=False)
    return None


def _beside(measure: Measure, step: int) -> list[int]:
    """The content words of its clause on one side, nearest first."""
    sheet, item = measure.side.sheet, measure.item
    clause = sheet.clause(item.first)
    walk = (
        range(item.first - 1, clause.start - 1, -1) if step < 0 else range(item.stop, clause.stop)
    )
    return [at for at in walk[:8] if sheet.senses[at] and not is_filler(sheet.words[at].text)][:3]
