"""Have a model read every claim beside its passages. It must quote them, or it is not heard."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, groupby
from typing import Any, NamedTuple

from copydesk.claims.by_words import changed_values, miscited_reason
from copydesk.claims.passages import Found, find_passages, in_turn, paragraphs_from, with_neighbours
from copydesk.claims.results import FAILING, Claim, Excerpt, Verdict
from copydesk.models import DATA_NOTICE, Client, Request, schemas, tagged
from copydesk.models.judge import Answer, Question, Unjudged, Unquoted, ask_judge, quoted
from copydesk.sources import SourceIndex
from copydesk.sources.passages import SourceFile, SourcePassage
from copydesk.text.phrasing import clean

_CLAIMS_A_CALL = 4
_SEARCHES = 3
_FIRST, _ELSEWHERE, _WITH_NEIGHBOURS = 6, 2, 3
"""A claim's passages from its own sources and from others, and how many come with neighbours."""

_RUBRIC = f"""\
You check the claims of a report against excerpts from its sources. Use no outside knowledge. \
Judge each claim alone, and every part of it: who did what, each figure and what it measures, \
which way a comparison runs, any "not", how sure the source is, and whether it speaks of some or \
all. Its context only tells you what it is about, and is not to be judged.

- "supported": a careful reader of the excerpts would accept all of it. Other words, fair \
rounding, simple arithmetic, a fair summary and leaving things out are fine.
- "contradicted": the excerpts say otherwise. That includes a figure or deed given to the wrong \
thing or person, a hope, plan or possibility told as fact, and "some" told as "all".
- "miscited": the sources that it cites do not say it, but another source does.
- "unsupported": no excerpt says it, or says some part of it that matters.
- "no claim": it only guides the reader or gives the writer's own advice, and states no fact.

In "quotes", copy the exact words of the excerpts that decide it, each quote one unbroken stretch. \
Quote a source that the claim cites wherever one will do. Only "unsupported" and "no claim" may go \
without a quote.
The excerpts are a small part of the sources. If the claim is unsupported or miscited, put up to \
{_SEARCHES} queries in "searches", in the words that a source might use, and you will be shown \
what they find.
{DATA_NOTICE}"""
_LAST_ROUND = (
    "The sources have now been searched again. This verdict is final: leave searches empty."
)
_VERDICT = schemas.record(
    claim=schemas.integer("Its number."),
    quotes=schemas.array(schemas.text("Exact words of an excerpt.")),
    reason=schemas.text("One sentence for the report's writer, who cannot see these excerpts."),
    verdict=schemas.choice(["supported", "contradicted", "miscited", "unsupported", "no claim"]),
    searches=schemas.array(schemas.text()),
)
_SCHEMA = schemas.record(verdicts=schemas.array(_VERDICT, "One for each claim."))


class Ruling(NamedTuple):
    verdict: Verdict
    reason: str
    quotes: tuple[Excerpt, ...]
    searches: tuple[str, ...]


@dataclass
class _Case:
    claim: Claim
    shown: list[SourcePassage]


class _Stretch:
    """Passages that follow one another in a source, as one text."""

    def __init__(self, passages: Sequence[SourcePassage]) -> None:
        self.passages, self.file = passages, passages[0].file
        pieces = ["\n".join(paragraphs_from(each)) + "\n" for each in passages]
        self.text = "".join(pieces).rstrip()
        self._ends = list(accumulate(map(len, pieces)))

    def passage_at(self, offset: int) -> SourcePassage:
        return self.passages[bisect_right(self._ends, offset)]


def judge_claims(
    claims: Sequence[Claim], index: SourceIndex, client: Client
) -> tuple[list[Claim], list[Answer[Ruling]]]:
    """The claims with the judge's verdicts, and its answer on each."""
    cases = [_Case(claim, _chosen(find_passages(claim, index, _FIRST))) for claim in claims]
    answers = list(ask_judge(client, _questions(cases, last=False)))
    # That a source does not say something needs a second look, since the search may have missed it.
    again = [
        at
        for at, answer in enumerate(answers)
        if answer.value
        and answer.value.verdict in ("unsupported", "miscited")
        and _search_again(cases[at], answer.value, index)
    ]
    final = ask_judge(client, _questions([cases[at] for at in again], last=True))
    for at, answer in zip(again, final, strict=True):
        answers[at] = answer
    return list(map(_ruled, claims, answers)), answers


def _chosen(found: Found) -> list[SourcePassage]:
    close = (*found.first[:_WITH_NEIGHBOURS], *found.elsewhere[:1])
    return [*found.first, *found.elsewhere[:_ELSEWHERE], *with_neighbours(close)]


def _search_again(case: _Case, ruling: Ruling, index: SourceIndex) -> bool:
    """Add what the judge's searches and a deeper one find. False if nothing is new."""
    searches = [find_passages(case.claim, index, 3, query) for query in ruling.searches]
    found = Found(in_turn(s.first for s in searches), in_turn(s.elsewhere for s in searches))
    deeper = find_passages(case.claim, index, 2 * _FIRST - 2).first
    more = [*_chosen(found), *deeper, *(each.passage for each in ruling.quotes)]
    is_new = not set(more) <= set(case.shown)
    case.shown += more
    return is_new


def _questions(cases: Sequence[_Case], *, last: bool) -> Iterator[Question[Ruling]]:
    size = _CLAIMS_A_CALL // 2 if last else _CLAIMS_A_CALL
    for first in range(0, len(cases), size):
        group = cases[first : first + size]
        stretches = _stretches(passage for case in group for passage in case.shown)
        request = Request(
            purpose="verify.claims",
            role="judge",
            system=_RUBRIC,
            prompt=_prompt([case.claim for case in group], stretches, last),
            schema=_SCHEMA,
            max_tokens=500 * len(group),
        )
        for number, case in enumerate(group, 1):
            yield Question(request, partial(_read, number, case.claim, stretches))


def _stretches(passages: Iterable[SourcePassage]) -> list[_Stretch]:
    ordered = sorted(set(passages), key=lambda each: (each.file.path, each.number))
    runs = groupby(enumerate(ordered), lambda pair: (pair[1].file, pair[1].number - pair[0]))
    return [_Stretch([passage for _, passage in run]) for _, run in runs]


def _prompt(claims: Sequence[Claim], stretches: Sequence[_Stretch], last: bool) -> str:
    files = dict.fromkeys(
        (*(each.file for each in stretches), *(f for c in claims for f in c.files))
    )
    names: dict[SourceFile, str] = {file: f"S{n}" for n, file in enumerate(files, 1)}
    parts = []
    for file, name in names.items():
        excerpts = (
            tagged("excerpt", each.text, **_given(under=each.passages[0].heading))
            for each in stretches
            if each.file is file
        )
        about = _given(title=file.title, by=", ".join(file.details.authors), year=file.details.year)
        parts.append(tagged("source", "\n".join(excerpts), id=name, **about))
    for number, claim in enumerate(claims, 1):
        cites = " ".join(names[file] for file in claim.files)
        parts.append(
            tagged("claim", claim.text, number=number, **_given(cites=cites, context=claim.context))
        )
    return "\n\n".join([*parts, _LAST_ROUND] if last else parts)


def _given(**attributes: str) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if value}


def _read(number: int, claim: Claim, stretches: Sequence[_Stretch], data: Any) -> Ruling:
    said = next((each for each in data["verdicts"] if each["claim"] == number), None)
    if said is None:
        raise Unjudged("The judge left it out.")
    verdict, reason = said["verdict"], clean(said["reason"])
    searches = tuple(filter(None, map(clean, said["searches"])))[:_SEARCHES]
    if verdict == "no claim":
        return Ruling("unchecked", f"It states no fact to check. {reason}".strip(), (), ())
    # Two sources may have the same words, and then the cited one counts.
    ordered = sorted(stretches, key=lambda each: each.file not in claim.files)
    quotes = []
    for words in filter(None, map(clean, said["quotes"])):
        found = quoted(words, *(each.text for each in ordered))
        quotes.append(
            Excerpt(ordered[found.source].passage_at(found.span.start), clean(found.text))
        )
    if not quotes and verdict != "unsupported":
        raise Unquoted("The judge quoted no source.")
    if verdict in ("supported", "miscited"):
        outside = [each for each in quotes if each.passage.file not in claim.files]
        strays = len(outside) == len(quotes) or (verdict == "miscited" and bool(outside))
        verdict = "supported"
        if strays and claim.files and not claim.cites_a_missing_source:
            verdict, quotes = "miscited", outside
            reason = miscited_reason(outside[0].passage.file)
    return Ruling(verdict, reason, tuple(quotes), searches)


def _ruled(claim: Claim, answer: Answer[Ruling]) -> Claim:
    ruling = answer.value
    if ruling is None:
        return claim if claim.verdict != "unchecked" else replace(claim, reason=answer.why)
    grounds = [each.passage for each in ruling.quotes]
    # No judge clears a changed value, though it may find the passage that has the right one.
    clears = claim.verdict == "contradicted" and ruling.verdict not in FAILING
    if clears and changed_values(claim, grounds or [claim.passages[0].passage]):
        return claim
    passages = (*ruling.quotes, *(each for each in claim.passages if each.passage not in grounds))
    return replace(
        claim, verdict=ruling.verdict, reason=ruling.reason, passages=passages, judge=answer.model
    )
