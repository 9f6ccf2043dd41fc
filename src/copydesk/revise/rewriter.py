"""Ask a writer for a rewrite, a section at a time, and for one repair of the passages at fault."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Client, Failure, Request, Result, Usage
from copydesk.revise import prompts
from copydesk.revise.checker import Fault
from copydesk.revise.prompts import Faulty, Instructions
from copydesk.revise.proposals import Proposal, after_of, before_of, proposals_from, reworded
from copydesk.revise.sections import Section, cleaned
from copydesk.text import Document, Span

_MOST_GROWTH, _SLACK = 4, 2_000  # A reply may be this many times as long, and these characters.
_LEAST_SHARE, _FEW_WORDS = 1 / 5, 30


@dataclass(frozen=True)
class Written:
    """One rewrite, as the writer gave it. Nothing in it has been checked."""

    repeat: int
    proposals: tuple[Proposal, ...] = ()
    failures: Mapping[int, Failure] = field(default_factory=dict)
    """The sections that have no usable reply, by their index."""
    asked: Mapping[int, Request] = field(default_factory=dict)
    """The requests of this step, by section."""
    cost: Usage = field(default_factory=Usage)


class Repair(NamedTuple):
    """What to ask in order to mend one rewrite."""

    written: Written
    requests: dict[int, Request]
    passages: dict[int, list[Proposal]]
    """For each section, those sent back. One that had no usable reply is asked for afresh."""


def too_long(reply: str, draft: str) -> bool:
    """Whether a text is far too long to be a rewrite, and so not worth the time to read."""
    return len(reply) > _MOST_GROWTH * len(draft) + _SLACK


class Rewriter:
    def __init__(self, draft: Document, sections: Sequence[Section], client: Client) -> None:
        if not sections:
            raise InputError(f"{draft.name}: all of its prose is locked. Unlock some to rewrite.")
        self.draft, self.sections, self._client = draft, sections, client
        self._starts = [section.span.start for section in sections]

    def write(self, told: Instructions, repeats: Iterable[int] = (0,)) -> list[Written]:
        """A rewrite for each repeat number, all asked for in one batch."""
        plans = [
            Repair(
                Written(n), {i: self._request(told, i, n) for i in range(len(self.sections))}, {}
            )
            for n in repeats
        ]
        return self.ask(told, plans)

    def write_each(self, told: Sequence[Instructions]) -> Written:
        """One rewrite, for which each section has instructions of its own."""
        requests = {index: self._request(each, index, 0) for index, each in enumerate(told)}
        return self.ask(told[0], [Repair(Written(0), requests, {})])[0]

    def plan_repair(
        self, told: Instructions, written: Written, faults: Mapping[Proposal, Sequence[Fault]]
    ) -> Repair:
        """One request for each section that has something to mend."""
        passages: dict[int, list[Proposal]] = defaultdict(list)
        for proposal in sorted(each for each in faults if faults[each]):
            if (index := self.section_of(proposal)) not in written.failures:
                passages[index].append(proposal)
        requests = {
            index: prompts.repair_request(
                told, self.draft, [self._faulty(index, p, faults[p]) for p in sent], written.repeat
            )
            for index, sent in passages.items()
        }
        for index, failure in written.failures.items():
            if failure.kind != "too_long":
                again = self._request(replace(told, seed=told.seed + 1), index, written.repeat)
                room = again.max_tokens * (2 if failure.kind == "cut_off" else 1)
                requests[index] = replace(again, max_tokens=room)
        return Repair(written, requests, dict(passages))

    def ask(self, told: Instructions, plans: Sequence[Repair]) -> list[Written]:
        """Send every plan's requests in one batch, and return each rewrite as it then stands."""
        results = iter(self._client.batch(r for plan in plans for r in plan.requests.values()))
        return [self._read(told, p, {n: next(results) for n in p.requests}) for p in plans]

    def give_up(self, written: Written, refused: Iterable[Proposal]) -> None:
        """Mark the last replies that led nowhere, so that another try replaces them."""
        for index in {*written.failures, *map(self.section_of, refused)} & written.asked.keys():
            self._client.mark_unusable(written.asked[index], "The checks refused this rewrite.")

    def section_of(self, proposal: Proposal) -> int:
        return max(0, bisect_right(self._starts, proposal[0].span.end) - 1)

    def _request(self, told: Instructions, index: int, repeat: int) -> Request:
        return prompts.rewrite_request(told, self.draft, self.sections[index], repeat)

    def _faulty(self, index: int, proposal: Proposal, faults: Sequence[Fault]) -> Faulty:
        section = self.sections[index]
        before, after = (
            section.hidden(side(self.draft, proposal)) for side in (before_of, after_of)
        )
        lost = [t for t in section.shielded.kept if t in before and t not in after]
        reasons = [f"{token} is missing. Keep it, exactly as given." for token in lost]
        # A message about a lock quotes it, and the writer may not see that.
        reasons += (
            section.masked(each.message)
            for each in faults
            if each.gate != "doubt" and not (lost and each.gate == "locks")
        )
        doubts = [section.masked(each.message) for each in faults if each.gate == "doubt"]
        return Faulty(before, after, reasons, doubts)

    def _read(self, told: Instructions, plan: Repair, results: Mapping[int, Result]) -> Written:
        proposals, failures = list(plan.written.proposals), dict(plan.written.failures)
        replies: dict[int, str] = {}
        for index, result in results.items():
            section = self.sections[index]
            if not isinstance(result, Failure) and too_long(result.text, section.shielded.text):
                size = f"The reply has {len(result.text):,} characters, far more than the draft."
                result = Failure("invalid", size, result.model)
            if index in plan.passages:
                if not isinstance(result, Failure):
                    mended = self._mended(index, plan.passages[index], result.text)
                    proposals = [*(p for p in proposals if p not in mended), *mended.values()]
                continue
            if not isinstance(result, Failure):
                reply = section.restored(cleaned(result.text, section, self.draft))
                if not (why := self._unusable(section, reply, told.cuts)):
                    replies[index] = reply
                    failures.pop(index, None)
                    continue
                result = Failure("invalid", why, result.model)
            failures[index] = result
        proposals += self._proposals(replies)
        changing = (p for p in proposals if any(self.draft.quote(s) != new for s, new in p))
        cost = sum((result.cost for result in results.values()), Usage())
        return Written(plan.written.repeat, tuple(sorted(changing)), failures, plan.requests, cost)

    def _unusable(self, section: Section, reply: str, cuts: bool) -> str | None:
        had, has = (len(text.words(each)) for each in (self.draft.quote(section.span), reply))
        if not has or (not cuts and had >= _FEW_WORDS and has < _LEAST_SHARE * had):
            return f"The reply has {text.counted(has, 'word')}, where the draft has {had:,}."
        try:
            text.parse(reply, self.draft.format, name="The reply")
        except InputError as error:
            return str(error)
        return None

    def _proposals(self, replies: Mapping[int, str]) -> list[Proposal]:
        if not replies:
            return []
        source = self.draft.source
        for index in sorted(replies, reverse=True):
            start, end = self.sections[index].span
            source = source[:start] + replies[index] + source[end:]
        rewrite = typed_like(self.draft, text.parse(source, self.draft.format, name="The reply"))
        return proposals_from(self.draft, rewrite)

    def _mended(self, index: int, sent: Sequence[Proposal], reply: str) -> dict[Proposal, Proposal]:
        section, draft = self.sections[index], self.draft
        if passages := prompts.repaired_passages(reply):
            return {
                proposal: reworded(draft, proposal, self._restored(section, passages[number]))
                for number, proposal in enumerate(sent)
                if number in passages
            }
        # A model that ignores the tags sends the passages bare, or the whole section again.
        reply = self._restored(section, reply)
        if self._unusable(section, reply, cuts=True):
            return {}
        size = len(before_of(draft, sent[0]))
        if len(sent) == 1 and abs(len(reply) - size) < abs(len(reply) - len(section.shielded.text)):
            return {sent[0]: reworded(draft, sent[0], reply)}
        found = self._proposals({index: reply})
        mended: dict[Proposal, Proposal] = {}
        for old in sent:
            there = [new for new in found if any(_meet(a.span, b.span) for a in old for b in new)]
            if not there:
                mended[old] = ()
            elif [e.span for e in there[0]] == [e.span for e in old] and after_of(draft, there[0]):
                mended[old] = there[0]
        return mended

    def _restored(self, section: Section, reply: str) -> str:
        reply = section.restored(cleaned(reply, section, self.draft))
        try:
            return typed_like(self.draft, text.parse(reply, self.draft.format)).source
        except InputError:  # The checker will say what is wrong with it.
            return reply


def _meet(first: Span, second: Span) -> bool:
    return first == second or first.overlaps(second)


def typed_like(draft: Document, rewrite: Document) -> Document:
    """The rewrite with curly quotation marks in its prose, if those are what the draft has."""
    curly = sum(map(draft.prose.count, "’“”"))
    if curly <= sum(map(draft.prose.count, "'\"")) or draft.format == "latex":
        return rewrite
    letters = list(rewrite.source)
    for found in re.finditer(r"""(?<![^\s(\[—])(['"])|['"]""", rewrite.prose):
        span = rewrite.span(*found.span())
        if rewrite.quote(span) == found[0] and not rewrite.is_locked(span):
            letters[span.start] = ("‘“" if found[1] else "’”")[found[0] == '"']
    return text.parse("".join(letters), rewrite.format, name=rewrite.name)
