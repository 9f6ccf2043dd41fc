"""Ask a model to settle the doubts. An answer counts only if its quotes are in the two texts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from copydesk.facts.changes import Change, Comparison, Judgement
from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas, tagged
from copydesk.text import Document, Span, locate

_DOUBTS_A_CALL = 6
_WHOLE_TEXTS_UP_TO = 2500  # Words in both. Longer texts are shown only around each doubt.
_MARGIN = 400  # Characters on each side of a doubt.

_RUBRIC = f"""\
You check whether a rewrite keeps the facts of its original. Code has raised some doubts.
For each doubt, quote the words of the original and of the rewrite that settle it, then decide:

- preserved: both say the same thing, in whatever words, or all that differs is filler, \
emphasis, repetition or tone.
- changed: a reader of the rewrite would miss a fact, or would learn one that the original \
does not give.
- unsure: the texts do not settle it.

Copy each quote exactly, as one unbroken stretch of a few words or a sentence. Where one text \
lacks the matter, quote its sentence that comes closest.
{DATA_NOTICE}"""


def judge(comparison: Comparison, client: Client) -> Comparison:
    """The comparison with its doubts judged. Certain changes are never put to a model.

    A doubt found harmless moves to `cleared`. One found real stays a doubt, with its judgement:
    a model's word is not proof, so it fails no gate.
    """
    open_doubts = [doubt for doubt in comparison.doubts if doubt.judgement is None]
    batches = [
        open_doubts[at : at + _DOUBTS_A_CALL] for at in range(0, len(open_doubts), _DOUBTS_A_CALL)
    ]
    if not batches:
        return comparison
    results = client.batch([_request(comparison, batch) for batch in batches])
    judgements: dict[Change, Judgement] = {}
    dropped, notices = comparison.dropped, list(comparison.notices)
    for batch, result in zip(batches, results, strict=True):
        if isinstance(result, Failure):
            notices.append(f"{len(batch)} of the doubts could not be judged: {result.message}")
            continue
        for number, doubt in enumerate(batch, 1):
            answer = result.data[f"doubt_{number}"]
            if answer["verdict"] == "unsure":
                continue
            if judgement := _located(comparison, doubt, answer):
                judgements[doubt] = judgement
            else:
                dropped += 1
    marked = [
        replace(doubt, judgement=judgements.get(doubt, doubt.judgement))
        for doubt in comparison.doubts
    ]
    return replace(
        comparison,
        doubts=tuple(doubt for doubt in marked if not _is_cleared(doubt)),
        cleared=(*comparison.cleared, *filter(_is_cleared, marked)),
        dropped=dropped,
        notices=tuple(notices),
    )


def _is_cleared(doubt: Change) -> bool:
    return doubt.judgement is not None and not doubt.judgement.changed


def _shows_all(comparison: Comparison) -> bool:
    return comparison.before.word_count + comparison.after.word_count <= _WHOLE_TEXTS_UP_TO


def _window(document: Document, span: Span) -> Span:
    """A span with its surroundings, cut at white space."""
    source = document.source
    start, end = max(0, span.start - _MARGIN), min(len(source), span.end + _MARGIN)
    if start:
        start = max(start, source.find(" ", start, span.start) + 1)
    if end < len(source):
        end = max(span.end, source.rfind(" ", span.end, end))
    return Span(start, end)


def _request(comparison: Comparison, doubts: Sequence[Change]) -> Request:
    before, after, whole = comparison.before, comparison.after, _shows_all(comparison)
    questions = []
    for number, doubt in enumerate(doubts, 1):
        old = doubt.before if whole else _window(before, doubt.before)
        new = doubt.after if whole else _window(after, doubt.after)
        passages = tagged("in_original", before.quote(old)), tagged("in_rewrite", after.quote(new))
        body = "\n".join((doubt.message, *passages))
        questions.append(tagged("doubt", body, id=f"doubt_{number}"))
    answer = schemas.record(
        original_quote=schemas.text("Exact words of the original."),
        rewrite_quote=schemas.text("Exact words of the rewrite."),
        reason=schemas.text("One sentence."),
        verdict=schemas.choice(["preserved", "changed", "unsure"]),
    )
    texts = tagged("original", before.source), tagged("rewrite", after.source)
    return Request(
        purpose="facts.judge",
        role="judge",
        system=_RUBRIC,
        prefix="\n".join(texts) if whole else "",
        prompt="\n\n".join(questions),
        schema=schemas.record(**{f"doubt_{n}": answer for n in range(1, len(doubts) + 1)}),
        max_tokens=256 + 256 * len(doubts),
    )


def _located(comparison: Comparison, doubt: Change, answer: dict[str, Any]) -> Judgement | None:
    sides = (
        (comparison.before, doubt.before, answer["original_quote"], doubt.effect == "added"),
        (comparison.after, doubt.after, answer["rewrite_quote"], doubt.effect == "lost"),
    )
    spans: list[Span | None] = []
    for document, span, quote, lacks_it in sides:
        found = locate(document, quote, _window(document, span))
        # What seemed missing may be anywhere in a text that the judge saw whole.
        if found is None and lacks_it and _shows_all(comparison):
            found = locate(document, quote)
        if found is None and document.word_count:
            return None
        spans.append(found)
    return Judgement(answer["verdict"] == "changed", answer["reason"], *spans)
