"""A model as the reader of the sources: it chooses passages by number, and never words them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from copydesk import facts
from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas, tagged
from copydesk.text.phrasing import clean
from copydesk.writer.evidence import Part

if TYPE_CHECKING:
    from copydesk.sources import SourceIndex
    from copydesk.sources.passages import SourcePassage

TURNS = 3
"""The reader may search again, or look around a passage, on every turn but the last."""

_SEARCHES, _HITS, _LOOKS, _NEIGHBOURS = 3, 8, 3, 2
_TOPIC_WORDS, _MISSING_WORDS = 6, 30
_PLAIN = re.compile(r"(?:[\w ,&/'’()-]|\.\w){1,200}")
_RULES = f"""\
You choose the evidence for a report; someone else will write it. The passages are the closest \
that a search of the sources found, so they may not answer the question at all.
- Choose the passages that answer it, the most useful first, with caveats and passages that \
disagree. Leave out repeats, and passages that are only on the same subject.
- Give each a topic of one to three plain words, the same for passages that belong together.
- If the answer is not here yet, search again. The sources may use other words than the question, \
so write each search as the sentence that you would expect a source to have, in its own terms.
- If a passage is near the answer, or may be limited by what surrounds it, look around it.
- If the sources do not say, say so. That is a good result. Use no outside knowledge.
{DATA_NOTICE}"""


class Choice(NamedTuple):
    passage: SourcePassage
    part: str = ""
    topic: str = ""


@dataclass(frozen=True)
class Reading:
    choices: tuple[Choice, ...] = ()
    missing: str | None = None
    """What was asked and not found, if anything. Empty if the reader's words cannot be printed."""
    searches: tuple[str, ...] = ()
    model: str | None = None
    """None if no reply could be used."""
    failure: str = ""
    """Why the reading stopped early."""


def read(
    index: SourceIndex,
    shortlist: Sequence[SourcePassage],
    question: str,
    parts: Sequence[Part],
    client: Client,
    *,
    most: int,
    seed: int,
) -> Reading:
    """Each turn shows what the reader has chosen so far, and what its searches newly found."""
    reading, shown, seen = Reading(), list(shortlist), set(shortlist)
    for turns_left in reversed(range(TURNS)):
        result = client.call(_request(shown, reading, question, parts, most, turns_left, seed))
        if isinstance(result, Failure):
            return replace(reading, failure=result.message)
        reply = result.data
        searches = [s for s in map(clean, reply.get("search", ())) if s not in reading.searches]
        searches = list(dict.fromkeys(filter(None, searches)))[:_SEARCHES]
        centres = [shown[number - 1] for number in reply.get("look_around", ())[:_LOOKS]]
        choices = _choices(reply, shown, question)
        known = [question, *(part.label for part in parts)]
        reading = Reading(
            choices, _missing(reply, known), (*reading.searches, *searches), result.model
        )
        around = [(*p.before(_NEIGHBOURS), p, *p.after(_NEIGHBOURS)) for p in centres]
        found = [_unseen(index, search, seen) for search in searches]
        fresh = set(chain(*around, *found)) - seen
        if not fresh:
            break
        seen |= fresh
        shown = list(dict.fromkeys(chain(*around, (each.passage for each in choices), *found)))
    return reading


def _unseen(index: SourceIndex, search: str, seen: set[SourcePassage]) -> list[SourcePassage]:
    """The best hits, less those that the reader has turned down, unless they are the very best."""
    hits = [hit.passage for hit in index.search(search, 2 * _HITS)]
    return [each for at, each in enumerate(hits) if at == 0 or each not in seen][:_HITS]


def _request(
    shown: Sequence[SourcePassage],
    so_far: Reading,
    question: str,
    parts: Sequence[Part],
    most: int,
    turns_left: int,
    seed: int,
) -> Request:
    prompt = [tagged("question", question)]
    if parts:
        prompt.append(tagged("parts", "\n".join(f"{p.id}: {p.question}" for p in parts)))
    if so_far.searches:
        prompt.append(tagged("searched", "\n".join(so_far.searches)))
    chosen = {choice.passage for choice in so_far.choices}
    listed = (
        f"[{number}] {'(chosen before) ' * (passage in chosen)}{_described(passage)}"
        for number, passage in enumerate(shown, 1)
    )
    prompt.append(tagged("passages", "\n".join(listed) or "The search found nothing."))
    again = " List again those chosen before that you still want." * bool(chosen)
    then = "If you have the answer, ask no more." if turns_left else "This is the last turn."
    return Request(
        purpose="write.choose",
        system=_RULES,
        prompt="\n\n".join([*prompt, f"Choose at most {most}.{again} {then}"]),
        schema=_schema(len(shown), parts, may_search=bool(turns_left)),
        seed=seed,
        temperature=0,
        max_tokens=500 + 40 * most,
    )


def _described(passage: SourcePassage) -> str:
    where = " › ".join(dict.fromkeys(filter(None, (passage.file.title, passage.heading))))
    return f"({where}) {passage.text}"


def _schema(passages: int, parts: Sequence[Part], *, may_search: bool) -> schemas.Schema:
    fields = {}
    if passages:
        number = schemas.choice(range(1, passages + 1))
        one = {"passage": number, "topic": schemas.text()}
        if parts:
            one["part"] = schemas.choice([*(p.id for p in parts), "none"], "The part it answers.")
        fields["chosen"] = schemas.array(schemas.record(**one))
    fields["missing"] = schemas.text(
        "What the question asks that the chosen passages do not say, as a short phrase in the "
        "question's own words. Empty if they answer it."
    )
    if may_search:
        fields["search"] = schemas.array(schemas.text(), f"Up to {_SEARCHES} new searches.")
    if may_search and passages:
        about = f"Up to {_LOOKS} passages whose neighbours you want to see."
        fields["look_around"] = schemas.array(number, about)
    # A reply that only chooses is a whole answer.
    return schemas.record(**fields) | {"required": list(fields)[:1]}


def _choices(reply: Any, shown: Sequence[SourcePassage], question: str) -> tuple[Choice, ...]:
    choices: dict[SourcePassage, Choice] = {}
    for item in reply.get("chosen", ()):
        passage, part = shown[int(item["passage"]) - 1], item.get("part", "none")
        topic = _plain(item["topic"], _TOPIC_WORDS, [passage.text, passage.heading, question])
        choice = Choice(passage, "" if part == "none" else part, topic[:1].upper() + topic[1:])
        choices.setdefault(passage, choice)
    return tuple(choices.values())


def _missing(reply: Any, known: Sequence[str]) -> str | None:
    said = clean(reply.get("missing", "")).rstrip(".?")
    if said.lower() in ("", "none", "nothing", "n/a"):
        return None
    return _plain(said, _MISSING_WORDS, known)


def _plain(written: str, most_words: int, known: Sequence[str]) -> str:
    """The reader's words are printed, so they may not bring in a figure or a quotation."""
    phrase = clean(written)
    if len(phrase.split()) > most_words or not _PLAIN.fullmatch(phrase):
        return ""
    return "" if facts.support(phrase.lower(), known).defects else phrase
