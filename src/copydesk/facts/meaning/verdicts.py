"""Have a judge read every changed passage, and decide what its answers may do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from copydesk.facts.align.passages import Alignment
from copydesk.facts.changes import Change, Comparison, Judgement
from copydesk.facts.meaning import prompt, records
from copydesk.facts.meaning.excerpts import Portion, align_for_judge, portions
from copydesk.models import Client
from copydesk.models.judge import Answer, Question, Unquoted, ask_judge, keep_quoted
from copydesk.text import Span

_MOST_FINDINGS = 30  # in one call; the rest stand as the words left them
_LONGEST_QUOTE, _LONGEST_REASON = 160, 300  # characters, in a message
_MISQUOTED = "The judge quoted words that are not in the texts."
_ENDINGS = {
    "lost": "{old} is left out. {reason} Put it back.",
    "added": "{new} is not in the original. {reason} Remove it.",
    "changed": "{old} became {new}. {reason} Say what the original says.",
}


def judge(
    comparison: Comparison, client: Client, *, allow_hedges: Iterable[str] = ()
) -> Comparison:
    """The comparison once a judge has read every changed passage, in one call for 1,200 words.

    What it finds is in `judged`, and fails the check. What it shows to be harmless moves to
    `cleared`, but never a changed value, date, name, quotation, citation, link, code or lock.
    """
    return judge_all([comparison], client, allow_hedges=allow_hedges)[0]


def judge_all(
    comparisons: Iterable[Comparison], client: Client, *, allow_hedges: Iterable[str] = ()
) -> list[Comparison]:
    """`judge` for several, in one batch. One that has already been to a judge is left as it is."""
    hedges, model = tuple(allow_hedges), client.model_for("judge")
    unreliable = records.is_unreliable(model, client.project)
    plans = [(each, _calls(each) if each.meaning == "unread" else None) for each in comparisons]
    questions = [
        Question(prompt.request(call.portion, call.findings, hedges), call.read)
        for _, calls in plans
        for call in calls or ()
    ]
    answered = ask_judge(client, questions)
    for question, answer in zip(questions, answered, strict=True):
        if answer.value and not answer.value.whole:
            client.mark_unusable(question.request, _MISQUOTED)
    answers = iter(answered)
    return [
        each
        if calls is None
        else _concluded(each, [(call, next(answers)) for call in calls], model, unreliable)
        for each, calls in plans
    ]


class _Read(NamedTuple):
    changes: list[Change]
    verdicts: dict[Change, Judgement]
    dropped: int
    whole: bool
    """False if a change was reported that could not be found, or if every quote was false."""


@dataclass(frozen=True)
class _Call:
    alignment: Alignment
    portion: Portion
    findings: Sequence[Change]

    def read(self, data: Mapping[str, Any]) -> _Read:
        changes, lost = keep_quoted(data["changes"], self._change)
        decided = [each for each in data.get("findings", ()) if each["verdict"] != "unsure"]
        accusations, lost_too = keep_quoted(
            (each for each in decided if each["verdict"] == "changed"), self._verdict
        )
        acquittals, dropped = keep_quoted(
            (each for each in decided if each["verdict"] != "changed"), self._verdict
        )
        lost += lost_too
        whole = not lost and bool(not dropped or changes or accusations or acquittals)
        # If a finding is answered twice, “changed” stands.
        verdicts = dict([*filter(self._is_in_place, acquittals), *accusations])
        return _Read([each for each in changes if each], verdicts, lost + dropped, whole)

    def _is_in_place(self, verdict: tuple[Change, Judgement]) -> bool:
        """True words from another paragraph settle nothing. The rules may misplace one side."""
        finding, judgement = verdict
        sides = (
            (self.alignment.old, finding.before, judgement.before, "added"),
            (self.alignment.new, finding.after, judgement.after, "lost"),
        )
        return any(
            quote and finding.effect != absent and set(side.under(place)) & set(side.under(quote))
            for side, place, quote, absent in sides
        )

    def _change(self, said: Mapping[str, str]) -> Change | None:
        """None if it lies wholly in passages that another call reads."""
        kind, effect, _ = prompt.KINDS[said["kind"]]
        old, new = (
            excerpt.find(quote) if quote.strip() else None
            for excerpt, quote in (
                (self.portion.old, said["original_quote"]),
                (self.portion.new, said["rewrite_quote"]),
            )
        )
        if (effect == "lost" and not old) or (effect == "added" and not new) or not (old or new):
            raise Unquoted
        here = (
            old and effect != "added" and not self.portion.old.is_elsewhere(old),
            new and effect != "lost" and not self.portion.new.is_elsewhere(new),
        )
        if not any(here):
            return None
        passage = self.alignment.at(old, new)
        assert passage is not None
        starts = [Span(span.start, span.start) for span in self.alignment.spans(passage)]
        found = Change(
            kind,
            effect if old and new else "lost" if old else "added",
            "",
            old or starts[0],
            new or starts[1],
        )
        return self.worded(found, Judgement(True, said["reason"], old, new))

    def _verdict(self, said: Mapping[str, Any]) -> tuple[Change, Judgement]:
        finding, changed = self.findings[said["number"] - 1], said["verdict"] == "changed"
        sides = (
            (self.portion.old, finding.before, said["original_quote"], finding.effect == "added"),
            (self.portion.new, finding.after, said["rewrite_quote"], finding.effect == "lost"),
        )
        spans = [
            None
            if lacks_it and not quote.strip() and (changed or not excerpt.shown)
            else excerpt.find(quote, excerpt.side.under(place))
            for excerpt, place, quote, lacks_it in sides
        ]
        return finding, Judgement(changed, said["reason"], spans[0], spans[1])

    def worded(self, change: Change, judgement: Judgement) -> Change:
        old, new = (
            f"“{_short(side.document.quote(span), _LONGEST_QUOTE)}”"
            for side, span in (
                (self.alignment.old, judgement.before or change.before),
                (self.alignment.new, judgement.after or change.after),
            )
        )
        reason = _short(judgement.reason, _LONGEST_REASON).rstrip(".")
        message = _ENDINGS[change.effect].format(old=old, new=new, reason=reason and f"{reason}.")
        return replace(change, message=" ".join(message.split()), judgement=judgement)


def _short(words: str, most: int) -> str:
    flat = " ".join(words.split())
    return flat if len(flat) <= most else f"{flat[: most - 1]}…"


def _calls(comparison: Comparison) -> list[_Call]:
    alignment = align_for_judge(comparison.before, comparison.after)
    dealt = list(portions(alignment))
    olds = {index: n for n, portion in enumerate(dealt) for index in portion.old.own}
    news = {index: n for n, portion in enumerate(dealt) for index in portion.new.own}
    findings: dict[int | None, list[Change]] = defaultdict(list)
    clearable = (each for each in comparison.certain if each.rests_on_wording)
    for each in (*clearable, *comparison.doubts):
        old = olds.get(alignment.old.at(each.before.start + 1)) if each.effect != "added" else None
        new = news.get(alignment.new.at(each.after.start + 1)) if each.effect != "lost" else None
        findings[new if old is None else old].append(each)
    return [_Call(alignment, each, findings[n][:_MOST_FINDINGS]) for n, each in enumerate(dealt)]


def _concluded(
    comparison: Comparison,
    answers: Sequence[tuple[_Call, Answer[_Read]]],
    model: str,
    unreliable: bool,
) -> Comparison:
    judged: list[Change] = []
    verdicts: dict[Change, Judgement] = {}
    unjudged: list[tuple[Span, Span]] = []
    notices = [records.warning(model)] if unreliable and answers else []
    certain = set(comparison.certain)
    for call, answer in answers:
        read = answer.value
        if not (read and read.whole):
            unjudged += map(call.alignment.spans, call.portion.passages)
            notices.append(answer.why or _MISQUOTED)
        if not read:
            continue
        judged += read.changes
        for finding, verdict in read.verdicts.items():
            reported = any(_same_place(finding, each) for each in read.changes)
            if verdict.changed or (read.whole and not unreliable and not reported):
                overrules = finding in certain and not verdict.changed
                verdicts[finding] = replace(verdict, overrules=overrules)
            if verdict.changed and not reported and finding not in certain:
                judged.append(call.worded(finding, verdict))
    proved, doubts = (
        [replace(each, judgement=verdicts.get(each)) for each in findings]
        for findings in (comparison.certain, comparison.doubts)
    )
    standing = tuple(each for each in proved if not _is_cleared(each))
    # What the words prove is said once. A cut may be allowed, so it never stands for a change.
    known: dict[tuple[str, bool], list[Change]] = defaultdict(list)
    for each in standing:
        known[each.kind, each.is_cut].append(each)
    fresh = {
        (each.before, each.after): each
        for each in judged
        if not any(_same_place(each, other) for other in known[each.kind, each.is_cut])
    }
    return replace(
        comparison,
        certain=standing,
        doubts=tuple(each for each in doubts if not _is_cleared(each)),
        cleared=(*comparison.cleared, *filter(_is_cleared, (*proved, *doubts))),
        judged=tuple(fresh[place] for place in sorted(fresh)),
        meaning="unjudged" if unjudged else "judged",
        unjudged=tuple(unjudged),
        dropped=comparison.dropped + sum(a.value.dropped for _, a in answers if a.value),
        notices=tuple(dict.fromkeys((*comparison.notices, *notices))),
        judge=model if answers else None,
        unreliable=unreliable and bool(answers),
    )


def _is_cleared(change: Change) -> bool:
    return change.judgement is not None and not change.judgement.changed


def _same_place(first: Change, second: Change) -> bool:
    """Each is taken on the side that holds its words."""
    effects = first.effect, second.effect
    return ("added" not in effects and first.before.overlaps(second.before)) or (
        "lost" not in effects and first.after.overlaps(second.after)
    )
