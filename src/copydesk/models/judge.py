"""Ask a judge, and believe only what it can quote.

A `Question` pairs a request with a function that reads the reply. That function calls `quoted` on
each quote that its verdict rests on. An unusable reply, or a quote that is not in the text, leaves
the question unjudged.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from copydesk.models.calls import Failure, Request, Result
from copydesk.text import Document, Span, find_quote, locate

if TYPE_CHECKING:
    from copydesk.models.client import Client

T = TypeVar("T")
Claim = TypeVar("Claim")


class Unjudged(Exception):
    """Raised while reading a reply that settles nothing, such as “unsure”. The message says why."""


class Unquoted(Unjudged):
    """A quote is not in the text, so the claim that rests on it is dropped."""

    def __init__(self, why: str = "The judge's quote is not in the text.") -> None:
        super().__init__(why)


class Quote(NamedTuple):
    span: Span
    text: str
    """The words as the text has them, which may differ from the judge's in marks and spacing."""
    source: int
    """Which of the searched texts holds them, from 0."""


@dataclass(frozen=True)
class Question(Generic[T]):
    """One thing to settle. Questions that hold the same `Request` object share one call."""

    request: Request
    read: Callable[[Any], T]
    """Makes a value of the reply's data, or raises `Unjudged`."""


@dataclass(frozen=True)
class Answer(Generic[T]):
    value: T | None
    """None if the question went unjudged."""
    model: str
    why: str = ""
    """Why it went unjudged."""
    dropped: bool = False
    """Whether that was for a quote that is not in the text."""
    failure: Failure | None = None
    """Set if that was for an unusable reply."""


class Answers(list[Answer[T]]):
    """One answer for each question, in order."""

    @property
    def unjudged(self) -> int:
        """How many have no value, for whatever reason."""
        return sum(answer.value is None for answer in self)

    @property
    def dropped(self) -> int:
        """How many of those quoted words that are not in the text."""
        return sum(answer.dropped for answer in self)


def ask_judge(
    client: Client,
    questions: Iterable[Question[T]],
    on_answer: Callable[[int, Answer[T]], None] | None = None,
) -> Answers[T]:
    """Ask all the questions in one batch, so that an inbox lists them together.

    `on_answer(index, answer)` hears of each as it arrives, even if the batch then stops.
    """
    asked = list(questions)
    sharing: dict[int, list[int]] = {}
    for index, question in enumerate(asked):
        sharing.setdefault(id(question.request), []).append(index)
    calls = list(sharing.values())
    answers: dict[int, Answer[T]] = {}

    def hear(call: int, result: Result) -> None:
        for index in calls[call]:
            answers[index] = _answer(asked[index], result)
            if answers[index].dropped:
                client.mark_unusable(asked[index].request, answers[index].why)
            if on_answer:
                on_answer(index, answers[index])

    client.batch([asked[first].request for first, *_ in calls], hear)
    return Answers(answers[index] for index in range(len(asked)))


def quoted(
    quote: str, *sources: Document | str, within: Span | None = None, near: Span | None = None
) -> Quote:
    """Where `quote` stands, in the first source that has it. Raises `Unquoted` if none does.

    Only `within` is searched, if it is given. `near` is searched first, for words that stand twice.
    """
    for number, source in enumerate(sources):
        if span := (near and _find(source, quote, near)) or _find(source, quote, within):
            whole = source if isinstance(source, str) else source.source
            return Quote(span, whole[span.start : span.end], number)
    raise Unquoted


def keep_quoted(claims: Iterable[Claim], read: Callable[[Claim], T]) -> tuple[list[T], int]:
    """For a reply that lists claims: those whose quotes `read` finds, and how many were dropped."""
    kept, dropped = [], 0
    for claim in claims:
        try:
            kept.append(read(claim))
        except Unquoted:
            dropped += 1
    return kept, dropped


def retry_unquoted(read: Callable[[Any], object]) -> Callable[[Any], str | None]:
    """A `Request.check` that sends a reply back to the judge if `read` cannot find its quotes."""

    def check(data: Any) -> str | None:
        try:
            read(data)
        except Unquoted:
            return "A quote is not in the text. Copy its words exactly."
        except Unjudged:
            return None
        return None

    return check


def _answer(question: Question[T], result: Result) -> Answer[T]:
    if isinstance(result, Failure):
        return Answer(None, result.model, result.message, failure=result)
    try:
        return Answer(question.read(result.data), result.model)
    except Unjudged as why:
        return Answer(None, result.model, str(why), dropped=isinstance(why, Unquoted))


def _find(source: Document | str, quote: str, within: Span | None) -> Span | None:
    if not isinstance(source, str):
        return locate(source, quote, within)
    start, end = within or (0, len(source))
    found = find_quote(source[start:end], quote)
    return found and Span(start + found.start, start + found.end)
