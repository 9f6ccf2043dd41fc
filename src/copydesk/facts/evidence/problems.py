"""Read the changes from some quotes to a sentence as faults of the sentence.

A sentence may leave things out and may claim less than its quotes, which a rewrite may not.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple, cast

from copydesk.facts.align.sentences import Side
from copydesk.facts.changes import Change
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.evidence.passages import Passage
from copydesk.facts.extract.figures import Figure
from copydesk.facts.extract.lexicon import is_filler, text_at
from copydesk.facts.extract.names import Name
from copydesk.facts.extract.sheet import Item
from copydesk.text import Span

_CLOSE = 0.8
"""The share of a clause that a quote must hold for the two to be surely about one thing."""
_RELATED = 0.6

ProblemKind = Literal[
    "figure", "date", "name", "abbreviation", "expansion", "misquote", "link", "negation",
    "direction", "hedge", "attachment", "role", "coverage",
]  # fmt: skip


class Problem(NamedTuple):
    """Something in a sentence that its quotes do not bear out. Offsets index the sentence."""

    kind: ProblemKind
    start: int
    end: int
    message: str
    certain: bool = True
    """True for a defect that code can prove; False for a doubt."""


class Reading:
    """`titles` lend the sentence their names and figures, and `subject` only its names."""

    def __init__(
        self,
        quoted: Side,
        found: Findings,
        quotes: int,
        titles: Sequence[Passage],
        subject: Sequence[Passage],
    ) -> None:
        self._quoted, self._claim = quoted, quoted.other
        self._quotes, self._titles, self._subject = quotes, titles, subject
        self.problems: list[Problem] = []
        self.contradictions: set[Problem] = set()
        for sure, changes in ((True, found.certain), (False, found.doubts)):
            for change in changes:
                share = self._share(change)
                if problem := self._problem(change, share, sure):
                    self.problems.append(problem)
                    otherwise = change.effect != "added" or change.kind == "negation"
                    if (
                        problem.certain
                        and otherwise
                        and share >= _CLOSE
                        and not self._is_rounded(change)
                    ):
                        self.contradictions.add(problem)

    def _is_rounded(self, change: Change) -> bool:
        old, new = _item(self._quoted, change.before), _item(self._claim, change.after)
        figures = old and new and old.figure and new.figure and (old.figure, new.figure)
        return change.kind == "figure" and bool(figures and are_compatible(*figures))

    def _share(self, change: Change) -> float:
        """How much of the sentence's clause is in the quote's sentence, apart from what changed."""
        quote, claim, link = self._quoted.sheet, self._claim.sheet, self._claim.link
        if not quote.words or not claim.words:
            return 0
        source, (first, stop) = quote.covering(*change.before)[0], claim.covering(*change.after)
        if change.effect == "lost":
            landed = (
                self._quoted.link[at] for at in quote.clause(source) if at in self._quoted.link
            )
            first = stop = next(landed, first)
        stretch = claim.clause(first)
        if sum(bool(claim.senses[at]) for at in stretch) < 2 + (first < stop):
            stretch = claim.sentence(first)
        words = [
            at
            for at in stretch
            if claim.senses[at] and not first <= at < stop and not is_filler(claim.words[at].text)
        ]
        within = quote.clause(source) if change.effect == "lost" else quote.sentence(source)
        return sum(link.get(at, -1) in within for at in words) / len(words) if words else 1

    def _problem(self, change: Change, share: float, sure: bool) -> Problem | None:
        if change.kind in ("figure", "date", "name"):
            return self._item_problem(change, sure, close=share >= _RELATED)
        if change.after.start == change.after.end or (share < _RELATED and change.kind != "unit"):
            return None
        if change.kind == "role" and not sure:
            return None
        old, new = _item(self._quoted, change.before), _item(self._claim, change.after)
        # One number in both is itself a sign that they speak of one thing.
        sure &= share >= _CLOSE or bool(old and new and old.figure and old.keys & new.keys)
        if change.kind == "unit" and not sure and old and old.figure and old.figure.per:
            return None  # A period that is left out may be understood.
        if change.kind == "hedge" and new and new.figure:
            if new.figure.bound in ("about", "±"):
                return None
            sure &= bool(old and old.figure and old.figure.bound)
        elif change.kind == "hedge" and change.effect == "added":
            return None
        said, says = _clause(self._quoted, change.before), _clause(self._claim, change.after)
        message = f"The sentence says {says} where the quote says {said}."
        if change.kind == "negation" and change.effect != "changed":
            one, two = ("denies", "affirms")[:: 1 if change.effect == "added" else -1]
            message = (
                f"The sentence {'' if sure else 'perhaps '}{one} what the quote {two}: {said}."
            )
        elif change.effect == "lost":
            message = f"The sentence leaves out {shown(self._quoted, change.before)} of {said}."
        kind = cast(ProblemKind, "figure" if change.kind == "unit" else change.kind)
        return Problem(kind, *change.after, message.replace(".”.", ".”"), sure)

    def _item_problem(self, change: Change, sure: bool, *, close: bool) -> Problem | None:
        item, rival = _item(self._claim, change.after), _item(self._quoted, change.before)
        if change.kind == "name" and change.effect == "changed" and item is None:
            message = f"The quotes name {shown(self._quoted, change.before)} here."
            return Problem("name", *change.after, message, sure)
        if item is None or self._is_lent(item):
            return None
        written = self._claim.sheet.document.quote(item.span)
        kind: ProblemKind = "figure" if item.figure else "date" if item.part else "name"
        message = f"The {kind} “{written}” is not in the quotes"
        if kind == "name" and Name(0, 0, written, ()).is_abbreviation:
            kind, message = "abbreviation", f"“{written}” is not in the quotes"
        stated = kind != "name" and all(self._quoted.sheet.mentions(key, 1) for key in item.keys)
        if change.effect == "changed" and not close and stated:
            return None
        if change.effect == "changed" and rival and close:
            if stated:
                message = f"“{written}” is not in the quotes for this"
            message += f", which give {shown(self._quoted, rival.span)}"
        sure |= kind != "name" and not stated and any(map(str.isdigit, written))
        return Problem(kind, *change.after, message + ".", sure)

    def _is_lent(self, item: Item) -> bool:
        sheet = self._claim.sheet
        if item.kind == "name":
            known = [each.spellings for each in (*self._titles, *self._subject)]
            return all(
                key in self._quoted.sheet.vocabulary or any(key in each for each in known)
                for key in item.keys
            ) and any(key in each for each in known for key in item.keys)
        own = sheet.texts(range(item.first, item.stop))
        if own == ["two"] and text_at(sheet.words, item.stop) == "sources":
            return self._quotes > 1
        # “The 2025 audit” names a source, and “rose in 2025” does not.
        linked = text_at(sheet.words, item.first - 1) in ("of", "(", ",", "from")
        ahead = sheet.words[
            item.stop : item.stop + 1 + bool(sheet.senses[item.stop : item.stop + 1] != [""])
        ]
        beside = {
            word.sense
            for word in (*sheet.words[max(0, item.first - 1 - linked) : item.first], *ahead)
        }
        return any(
            title.spellings.issuperset(own) and beside & title.places.keys() - {""}
            for title in self._titles
        )


def are_compatible(first: Figure, second: Figure) -> bool:
    """“About 41,000” and “over 40,000” do not contradict 41,200."""
    try:
        values = float(first.value), float(second.value)
    except ValueError:
        return False
    return first.unit == second.unit and any(
        bound
        and {"over": other >= own, "under": other <= own}.get(
            bound, abs(own - other) <= 0.1 * abs(own)
        )
        for bound, (own, other) in ((first.bound, values), (second.bound, values[::-1]))
    )


def _item(side: Side, span: Span) -> Item | None:
    sheet = side.sheet
    items = sheet.items[sheet.line_of[sheet.covering(*span)[0]]] if sheet.words else ()
    return next((item for item in items if item.span == span), None)


def _clause(side: Side, span: Span) -> str:
    return in_clause(side, *side.sheet.covering(*span)) if side.sheet.words else "nothing of it"
