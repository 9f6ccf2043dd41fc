"""Turn the engine's rewrites into candidates, each of which stands or falls as a whole."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from copydesk.mimic.candidates import Candidate
from copydesk.mimic.options import Options
from copydesk.mimic.prompts import Brief
from copydesk.models import BudgetSpent, Client
from copydesk.revise import Gates, Reason
from copydesk.revise.checker import Checked, Checker
from copydesk.revise.rewriter import Repair, Rewriter, Written
from copydesk.revise.sections import sections_of
from copydesk.text import Document


class Writer:
    """Writes candidates for one draft.

    A `thrifty` writer whose budget runs out keeps what has passed, and leaves its doubts.
    """

    def __init__(
        self,
        draft: Document,
        gates: Gates,
        client: Client,
        options: Options,
        *,
        thrifty: bool = False,
    ) -> None:
        self._draft, self._gates = draft, gates
        self._seed, self._thrifty = options.seed, thrifty
        self.notices: list[str] = []
        self.sections = sections_of(draft)
        self._rewriter = Rewriter(draft, self.sections, client)
        self._checker = Checker(draft, gates, client if options.judge else None, whole=True)

    def write(
        self, brief: Brief, names: Mapping[int, str], *, budget: int | None = None
    ) -> list[Candidate]:
        """A candidate for each repeat number in `names`, each followed by its repair, if any.

        All first tries go in one batch, and all repairs in another. Repairs that would take
        the requests past `budget` are not made.
        """
        told = brief.instructions(self._draft, self._gates.tells(self._draft), self._seed)
        firsts = self._checked(self._rewriter.write(told, names))
        left = None if budget is None else budget - len(names) * len(self.sections)
        plans: list[Repair] = []
        for written, checked in firsts.values():
            plan = self._rewriter.plan_repair(told, written, checked.faults)
            if plan.requests and (left is None or len(plan.requests) <= left):
                plans.append(plan)
                left = None if left is None else left - len(plan.requests)
        found = {n: self._candidate(names[n], *first) for n, first in firsts.items()}
        try:
            seconds = self._checked(self._rewriter.ask(told, plans))
        except BudgetSpent:
            if not (self._thrifty and all(each.passed for each in found.values())):
                raise
            seconds = {}
            self.notices.append("The budget left no room to repair the doubts.")
        repairs = {n: self._candidate(f"{names[n]}, repaired", *s) for n, s in seconds.items()}
        for repeat, (written, checked) in seconds.items():
            if not (found[repeat].passed or repairs[repeat].passed):
                self._rewriter.give_up(written, checked.refused)
        return [each for n, first in found.items() for each in _paired(first, repairs.get(n))]

    def _checked(self, tries: Sequence[Written]) -> dict[int, tuple[Written, Checked]]:
        checked = self._checker.check(each.proposals for each in tries) if tries else []
        return {each.repeat: (each, found) for each, found in zip(tries, checked, strict=True)}

    def _candidate(self, name: str, written: Written, checked: Checked) -> Candidate:
        failures = [
            Reason(failure.message, origin=self.sections[index].span)
            for index, failure in written.failures.items()
        ]
        ruling = checked.ruling.refused_by("reply", *failures)
        if len(failures) == len(self.sections):
            ruling = self._gates.refuse(self._draft, "reply", failures)
        return Candidate(name, ruling, None, len(written.asked), written.cost)


def _paired(first: Candidate, second: Candidate | None) -> list[Candidate]:
    """A repair stands for the pair, unless the first try passed and the repair is no better."""
    if second is None:
        return [first]
    fewer = len(second.ruling.doubts) < len(first.ruling.doubts)
    better = not first.passed or (second.passed and fewer)
    return [
        replace(first, superseded=better),
        replace(second, repairs=first, superseded=not better),
    ]
