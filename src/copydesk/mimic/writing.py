"""Ask a model for candidates, gate them, and give each that needs it one repair."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.mimic.candidates import Candidate, overruled
from copydesk.mimic.options import Options
from copydesk.mimic.prompts import Brief, Task
from copydesk.mimic.sections import Joined, cleaned, join, sections_of
from copydesk.models import BudgetSpent, Client, Failure, Request, Result, Usage
from copydesk.revise import GateResult, Gates, Reason, Ruling
from copydesk.revise.meaning import could_pass, judge_rulings
from copydesk.revise.rulings import excerpt
from copydesk.text import Document


class _Try(NamedTuple):
    """One candidate as the model wrote it: a reply, or a failure, for each section."""

    repeat: int
    replies: tuple[str | Failure, ...]
    joined: Joined
    candidate: Candidate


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
        self._draft, self._gates, self._client = draft, gates, client
        self._seed, self._judge, self._thrifty = options.seed, options.judge, thrifty
        self.notices: list[str] = []
        self.sections = sections_of(draft)
        if not self.sections:
            raise InputError(f"{draft.name}: all of its prose is locked. Unlock some to rewrite.")
        self._starts = [section.span.start for section in self.sections]
        tells: dict[int, list[str]] = defaultdict(list)
        for finding in gates.tells(draft):
            line = f"{excerpt(draft.quote(finding.span))} ({finding.rule})"
            tells[_index(self._starts, finding.span.start)].append(line)
        self._tasks = [
            Task(draft, section, index + 1, len(self.sections), tuple(tells[index]))
            for index, section in enumerate(self.sections)
        ]

    def write(
        self, brief: Brief, names: Mapping[int, str], *, budget: int | None = None
    ) -> list[Candidate]:
        """A candidate for each repeat number in `names`, each followed by its repair, if any.

        All first tries go in one batch, and all repairs in another. Repairs that would take
        the requests past `budget` are not made.
        """
        asked = {
            repeat: {
                index: task.request(brief, seed=self._seed, repeat=repeat)
                for index, task in enumerate(self._tasks)
            }
            for repeat in names
        }
        firsts = self._ask(asked, names, {})
        left = None if budget is None else budget - len(names) * len(self._tasks)
        mending = {}
        for repeat, first in firsts.items():
            requests = self._repairs(brief, first)
            if requests and (left is None or len(requests) <= left):
                mending[repeat] = requests
                left = None if left is None else left - len(requests)
        try:
            seconds = self._ask(mending, {n: f"{names[n]}, repaired" for n in mending}, firsts)
        except BudgetSpent:
            if not (self._thrifty and all(each.candidate.passed for each in firsts.values())):
                raise
            seconds = {}
            self.notices.append("The budget left no room to repair the doubts.")
        return [
            candidate
            for repeat, first in firsts.items()
            for candidate in _paired(first, seconds.get(repeat))
        ]

    def _ask(
        self,
        asked: Mapping[int, Mapping[int, Request]],
        names: Mapping[int, str],
        earlier: Mapping[int, _Try],
    ) -> dict[int, _Try]:
        results = iter(self._client.batch(r for each in asked.values() for r in each.values()))
        tries = [
            self._read(repeat, names[repeat], {n: next(results) for n in each}, earlier.get(repeat))
            for repeat, each in asked.items()
        ]
        found = {each.repeat: each for each in tries}
        return found | self._judged(tries, last=bool(earlier)) if self._judge else found

    def _judged(self, tries: Sequence[_Try], *, last: bool) -> dict[int, _Try]:
        """A first try is read even if refused, so that its one repair hears of every fault."""
        worth = [
            each
            for each in tries
            if could_pass(ruling := each.candidate.ruling)
            or not (last or {"reply", "locks"} & set(ruling.failed))
        ]
        rulings = judge_rulings([each.candidate.ruling for each in worth], self._client)
        return {
            each.repeat: each._replace(candidate=replace(each.candidate, ruling=ruling))
            for each, ruling in zip(worth, rulings, strict=True)
        }

    def _read(
        self, repeat: int, name: str, results: Mapping[int, Result], first: _Try | None
    ) -> _Try:
        replies = dict(enumerate(first.replies if first else ()))
        for index, result in results.items():
            if isinstance(result, Failure):
                replies[index] = result
            else:
                replies[index] = cleaned(result.text, self.sections[index], self._draft)
        listed = tuple(replies[index] for index in range(len(self.sections)))
        # The draft stands in for a section with no reply, so that the others are still checked.
        texts = [
            section.shielded.text if isinstance(reply, Failure) else reply
            for section, reply in zip(self.sections, listed, strict=True)
        ]
        joined = join(self._draft, self.sections, texts)
        cost = sum((result.cost for result in results.values()), Usage())
        candidate = Candidate(name, self._rule(listed, joined), None, len(results), cost)
        return _Try(repeat, listed, joined, candidate)

    def _rule(self, replies: Sequence[str | Failure], joined: Joined) -> Ruling:
        failures = [
            Reason(reply.message, origin=section.span)
            for section, reply in zip(self.sections, replies, strict=True)
            if isinstance(reply, Failure)
        ]
        if len(failures) == len(replies):
            return self._gates.refuse(self._draft, "reply", failures)
        ruling = self._gates.check(self._draft, joined.source)
        if joined.damage:
            damage = (Reason(why, origin=self.sections[n].span) for n, why in joined.damage.items())
            ruling = overruled(ruling, GateResult.of("locks", damage))
        return overruled(ruling, GateResult.of("reply", failures)) if failures else ruling

    def _repairs(self, brief: Brief, first: _Try) -> dict[int, Request]:
        """A request for each section that has something to mend."""
        ruling = first.candidate.ruling
        refusals = (r for gate in ruling.gates if gate.name != "reply" for r in gate.reasons)
        # That the judge gave no answer is nothing that the writer can mend.
        refusals = (r for r in refusals if not (ruling.facts and r.message == ruling.facts.checked))
        reasons, doubts = self._placed(refusals, first), self._placed(ruling.doubts, first)
        requests = {}
        for index, (task, reply) in enumerate(zip(self._tasks, first.replies, strict=True)):
            if isinstance(reply, Failure):
                if reply.kind != "too_long":
                    again = task.request(brief, seed=self._seed + 1, repeat=first.repeat)
                    room = again.max_tokens * (2 if reply.kind == "cut_off" else 1)
                    requests[index] = replace(again, max_tokens=room)
            elif reasons[index] or doubts[index]:
                requests[index] = task.repair(
                    brief,
                    reply,
                    reasons[index],
                    doubts[index],
                    seed=self._seed,
                    repeat=first.repeat,
                )
        return requests

    def _placed(self, reasons: Iterable[Reason], first: _Try) -> dict[int, list[str]]:
        """Each reason under the sections that it points at. One with no place goes to all."""
        placed: dict[int, list[str]] = defaultdict(list)
        for message, span, origin in reasons:
            # What a lost lock took with it comes back with its token, and is not for the model.
            if origin and any(lock.contains(origin) for lock in self._draft.locks):
                if first.joined.damage:
                    continue
                message = (
                    "A token has moved. Keep each one in its place, on its own line if it was."
                )
            places = {_index(first.joined.starts, span.start)} if span else set()
            places |= {_index(self._starts, origin.start)} if origin else set()
            for index in places or range(len(self.sections)):
                placed[index].append(message)
        return placed


def _paired(first: _Try, second: _Try | None) -> list[Candidate]:
    """A repair stands for the pair, unless the first try passed and the repair is no better."""
    original = first.candidate
    if second is None:
        return [original]
    repair = replace(second.candidate, repairs=original)
    fewer = len(repair.ruling.doubts) < len(original.ruling.doubts)
    better = not original.passed or (repair.passed and fewer)
    return [replace(original, superseded=better), replace(repair, superseded=not better)]


def _index(starts: Sequence[int], offset: int) -> int:
    return max(0, bisect_right(starts, offset) - 1)
