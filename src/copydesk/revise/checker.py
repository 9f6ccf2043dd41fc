"""Put proposals through the gates and the judge, and lay each fault at the passage that made it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from copydesk.facts import Change, Comparison
from copydesk.facts.changes import Meaning
from copydesk.facts.meaning.verdicts import judge_all
from copydesk.models import BudgetSpent, Client
from copydesk.revise.forms import Form
from copydesk.revise.gates import Gates
from copydesk.revise.passage_rules import broken_rules, stranded
from copydesk.revise.proposals import Proposal, after_of, before_of, splice, whole_units
from copydesk.revise.rulings import Reason, Ruling
from copydesk.revise.shape import stray_items
from copydesk.text import Document, Edit, Span


class Fault(NamedTuple):
    gate: str
    message: str
    refuses: bool = True
    """False for what is worth a repair, but not worth losing the passage."""


@dataclass(frozen=True)
class Checked:
    """Some proposals, read together."""

    proposals: tuple[Proposal, ...]
    ruling: Ruling
    """On the draft with the proposals in it."""
    places: Mapping[Edit, Span]
    """Where each edit stands in `ruling.rewrite`."""
    faults: dict[Proposal, list[Fault]] = field(default_factory=lambda: defaultdict(list))

    @property
    def refused(self) -> dict[Proposal, list[Fault]]:
        found = {key: [f for f in faults if f.refuses] for key, faults in self.faults.items()}
        return {key: faults for key, faults in found.items() if faults}

    def at(self, before: Span | None, after: Span | None) -> list[Proposal]:
        """The proposals at a place in the draft, or at one in the rewrite."""
        return [each for each in self.proposals if self.distance(each, before, after) < 0]

    def makes(self, proposal: Proposal, change: Change) -> bool:
        return self.distance(proposal, *_sides(change)) < 0

    def distance(self, proposal: Proposal, before: Span | None, after: Span | None) -> float:
        """Below 0 where they overlap."""
        pairs: list[tuple[Span | None, Span | None]] = [(before, edit.span) for edit in proposal]
        pairs += [(after, self.places.get(edit)) for edit in proposal]
        gaps = (max(a.start - b.end, b.start - a.end) for a, b in pairs if a and b)
        return min(gaps, default=float("inf"))

    def meaning(self, proposal: Proposal) -> Meaning:
        """Whether a judge read this passage."""
        moved = self.ruling.facts
        if moved is None or moved.meaning == "unread":
            return "unread"
        missed = any(self.distance(proposal, *place) < 0 for place in moved.unjudged)
        return "unjudged" if missed else "judged"


class Settled(NamedTuple):
    kept: Checked
    """The proposals that stand, which pass together."""
    held: dict[Proposal, list[Fault]]
    meanings: dict[Proposal, Meaning]


@dataclass
class Checker:
    draft: Document
    gates: Gates
    judge: Client | None = None
    original: Document | None = None
    """What the result must be true to, if `draft` is itself a revision of it."""
    whole: bool = False
    """The text stands or falls as one, so a passage that was left alone can be at fault too."""
    cuts: bool = False
    keeps_outline: Callable[[Proposal], bool] = lambda _: False
    form: Form | None = None
    """The file that must be able to hold each proposal."""
    more_faults: Callable[[Proposal], Iterable[Fault]] = lambda _: ()
    """A caller's own rules, for a proposal that has passed the others that need no judge."""
    disposable: Sequence[Span] = ()
    """Text that says nothing to the reader, whatever figures and names are in it."""
    thrifty: bool = False
    """Whether to go on without the judge once the budget is spent."""
    notices: list[str] = field(default_factory=list)
    _own: dict[Proposal, list[Fault]] = field(default_factory=dict)

    def check(self, tries: Iterable[Sequence[Proposal]]) -> list[Checked]:
        """Each set of proposals, read together. The judge is asked about all in one batch."""
        found = [self._gated(each) for each in tries]
        asked = [each.ruling.facts for each in found if each.ruling.facts]
        try:
            read = iter(judge_all(asked, self.judge) if self.judge else asked)
        except BudgetSpent:
            if not self.thrifty:
                raise
            read = iter(asked)
            self.notices.append("The budget left no room for the judge to read everything.")
        return [self._blamed(each, each.ruling.facts and next(read)) for each in found]

    def settle(self, checked: Checked, *, readings: int = 0) -> Settled:
        """Drop what is refused, and check what is left as a whole, until nothing is refused.

        The judge reads it again up to `readings` times. After that its last verdicts stand.
        """
        held: dict[Proposal, list[Fault]] = {}
        meanings = {each: checked.meaning(each) for each in checked.proposals}
        while refused := checked.refused:
            held |= refused
            left = [each for each in checked.proposals if each not in held]
            for each in list(left):
                if why := next(filter(None, (stranded(self.draft, each, r) for r in refused)), ""):
                    held[each] = [Fault("facts", why)]
                    left.remove(each)
            if readings and self.judge:
                readings -= 1
                [checked] = self.check([left])
                meanings |= {e: "judged" for e in left if checked.meaning(e) == "judged"}
            else:
                checked = self.recheck(left, checked)
        return Settled(checked, held, meanings)

    def recheck(self, proposals: Sequence[Proposal], *earlier: Checked) -> Checked:
        """Proposals that each passed one of the `earlier` readings, with no call to the judge."""
        gated = self._gated(proposals)
        moved = gated.ruling.facts
        for each in earlier:
            moved = _as_judged(moved, each.ruling.facts)
        return self._blamed(gated, moved)

    def _own_faults(self, proposal: Proposal) -> list[Fault]:
        if proposal not in self._own:
            outline = self.keeps_outline(proposal)
            broken = broken_rules(self.draft, proposal, keep_outline=outline, cuts=self.cuts)
            faults = [Fault(*each) for each in broken]
            if not faults and self.form and (why := self.form.refusal(proposal)):
                faults.append(Fault("structure", why))
            self._own[proposal] = faults or list(self.more_faults(proposal))
        return self._own[proposal]

    def _gated(self, proposals: Sequence[Proposal]) -> Checked:
        # One that opens a fence or a comment would hide all the others from the gates.
        readable = [p for p in proposals if all(f.gate != "locks" for f in self._own_faults(p))]
        source, places = splice(self.draft, readable)
        return Checked(
            tuple(proposals), self.gates.check(self.original or self.draft, source), places
        )

    def _blamed(self, checked: Checked, moved: Comparison | None) -> Checked:
        ruling = checked.ruling
        if moved:
            moved = self._excused(moved.allowing_cuts() if self.cuts else moved)
            ruling = ruling.with_facts(moved)
        checked = Checked(checked.proposals, ruling, checked.places)
        for fault, before, after in self._faults(ruling):
            for each in self._culprits(checked, fault, None if self.original else before, after):
                if fault.gate == "structural-tells" and self._is_bearable(checked, each, after):
                    checked.faults[each].append(fault._replace(refuses=False))
                else:
                    checked.faults[each].append(fault)
        for doubt in moved.open_doubts if moved and not self.whole else ():
            for each in checked.at(*self._sides(doubt)):
                if self._is_unexplained(each):
                    checked.faults[each].append(Fault("facts", doubt.message))
        for each in checked.proposals:
            for fault in self._own_faults(each):
                checked.faults[each].append(fault)
                ruling = ruling.refused_by(fault.gate, Reason(fault.message, origin=each[0].span))
        return replace(checked, ruling=ruling)

    def _faults(self, ruling: Ruling) -> Iterator[tuple[Fault, Span | None, Span | None]]:
        for gate in ruling.gates:
            if gate.name != "facts" or not ruling.facts:
                # A fault of the whole may be mended with those that have a place.
                reasons = [
                    each for each in gate.reasons if each.span or each.origin
                ] or gate.reasons
                yield from ((Fault(gate.name, m), old, new) for m, new, old in reasons)
        for span in stray_items(self.draft, ruling.rewrite) if ruling.rewrite else ():
            yield Fault("structure", "A list item now stands outside its list."), None, span
        if moved := ruling.facts:
            for change in moved.faults:
                yield Fault("facts", change.message), *self._sides(change)
            for change in moved.open_doubts if moved.meaning == "unread" else ():
                yield Fault("doubt", change.message, refuses=False), *self._sides(change)

    def _sides(self, change: Change) -> tuple[Span | None, Span | None]:
        return (None, change.after) if self.original else _sides(change)

    def _culprits(
        self, checked: Checked, fault: Fault, before: Span | None, after: Span | None
    ) -> Collection[Proposal]:
        if found := checked.at(before, None) or checked.at(None, after):
            return found
        if not (before or after):
            return checked.proposals or self._as_it_stands(Span(0, len(self.draft.source)))
        if self.whole and after and fault.gate == "lint":
            ends = ((s.end, e.span.end) for e, s in checked.places.items() if s.end <= after.start)
            new, old = max(ends, default=(0, 0))
            return self._as_it_stands(Span(after.start - new + old, after.start - new + old))
        if fault.gate in ("doubt", "structural-tells") and not self.whole:
            return ()
        return sorted(checked.proposals, key=lambda p: checked.distance(p, before, after))[:1]

    def _as_it_stands(self, span: Span) -> list[Proposal]:
        span = whole_units(self.draft, span)
        return [(Edit(span, self.draft.quote(span)),)] if self.whole else []

    def _is_unexplained(self, proposal: Proposal) -> bool:
        """A doubt is enough against a whole passage that is added, or cut though it has no tell."""
        if not before_of(self.draft, proposal):
            return True
        tells = (each.span for each in self.gates.tells(self.draft))
        noted = any(span.overlaps(edit.span) for span in tells for edit in proposal)
        return not after_of(self.draft, proposal) and not noted

    def _is_bearable(self, checked: Checked, proposal: Proposal, tell: Span | None) -> bool:
        """One new tell is no reason to go back to five, and rhythm is no one passage's doing."""
        if self.whole or self.original or not (rewrite := checked.ruling.rewrite):
            return False
        old, new = self.gates.tells(self.draft), self.gates.tells(rewrite)
        if any(each.span == tell and each.rule.startswith("rhythm.") for each in new):
            return True
        had = sum(checked.distance(proposal, each.span, None) < 0 for each in old)
        return sum(checked.distance(proposal, None, each.span) < 0 for each in new) < had

    def _excused(self, moved: Comparison) -> Comparison:
        def counts(change: Change) -> bool:
            return change.effect != "lost" or not any(
                span.contains(change.before) for span in self.disposable
            )

        return _keeping(moved, counts)


def _sides(change: Change) -> tuple[Span | None, Span | None]:
    return (
        None if change.effect == "added" else change.before,
        None if change.effect == "lost" else change.after,
    )


def _keeping(moved: Comparison, wanted: Callable[[Change], bool]) -> Comparison:
    certain, judged, doubts = (
        tuple(filter(wanted, each)) for each in (moved.certain, moved.judged, moved.doubts)
    )
    return replace(moved, certain=certain, judged=judged, doubts=doubts)


def _as_judged(moved: Comparison | None, earlier: Comparison | None) -> Comparison | None:
    """`moved` without what a judge cleared when it read the same passages in `earlier`."""
    if not (moved and earlier) or earlier.meaning == "unread":
        return moved

    def key(within: Comparison, change: Change) -> tuple[object, ...]:
        where = within.after.quote(change.after) if change.effect == "added" else change.before
        return change.kind, change.effect, where

    cleared = {key(earlier, each) for each in earlier.cleared}
    verdicts = tuple(
        each for each in (*moved.certain, *moved.doubts) if key(moved, each) in cleared
    )
    return replace(
        _keeping(moved, lambda each: each not in verdicts),
        cleared=(*moved.cleared, *verdicts),
        left_out=tuple(each for each in earlier.left_out if each.judgement),
        meaning=earlier.meaning,
        unjudged=tuple((old, Span(0, 0)) for old, _ in (*moved.unjudged, *earlier.unjudged)),
        judge=earlier.judge,
        unreliable=earlier.unreliable,
        notices=earlier.notices,
    )
