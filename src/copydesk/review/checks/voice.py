"""How much the draft sounds like a taught voice: a measure."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from copydesk import page, voice
from copydesk.errors import InputError
from copydesk.page import blocks as b
from copydesk.page.status import Status
from copydesk.review.margin import link_to
from copydesk.review.protocol import Priority, Request, Result, places
from copydesk.text import Document
from copydesk.workspace import Workspace

_LENGTHS = (5, 10, 15, 20, 25, 30, 40)
_MOST_ROWS = 60


def run(document: Document, workspace: Workspace, request: Request) -> Iterator[Result]:
    author = workspace.voice
    try:
        yield result(author.score(document) if author else None, author)
    except InputError:
        why = "the draft has no sentences of its own outside headings, tables, code and quotations"
        yield Result(Status.NOT_APPLICABLE, why)


def result(score: voice.Score | None, author: voice.Voice | None) -> Result:
    if not score:
        return Result(Status.NOT_APPLICABLE, "teach one, then name it with --voice")
    return Result(
        Status.MEASURED,
        score.summary if score.too_short or score.stuffing else f"{score.summary} {score.scale}",
        score.findings,
        value="too short" if score.too_short and not score.stuffing else score.label,
        advice=tuple(_advice(score)),
        notices=score.notes,
        reasons={
            "voice.slips": "The paragraph is far less like the author than their own are.",
            "voice.stuffed": "An author's habits count only where a sentence would put them.",
        },
        report=score,
        section=partial(_section, score, author) if author else None,
    )


def _advice(score: voice.Score) -> Iterator[Priority]:
    if score.stuffing:
        advice = "Take out what was added only to sound alike."
        yield Priority("voice", score.summary, advice, places(score.findings[:1]))
    slips = [found for each in score.paragraphs if (found := each.finding)]
    if score.too_short or not (slips or score.leaning == "unlike"):
        return
    if slips:
        judged = sum(each.status != "short" for each in score.paragraphs)
        problem = f"The voice slips in {len(slips)} of {judged} paragraphs."
        yield Priority("voice", problem, "Reread those aloud.", places(slips))
    for difference in score.differences[:3]:
        yield Priority("voice", difference.message, difference.advice)


def _section(score: voice.Score, author: voice.Voice) -> b.Content:
    habits = b.Bullets((each.message, " ", b.soft(each.advice)) for each in score.differences[:6])
    return (
        b.Line(b.Badge(score.label), f" {score.summary} {score.scale}"),
        b.Columns(
            b.Group("Habits that differ most", habits or "None differs noticeably."),
            b.PageOnly(partial(_rhythm, score, author)),
        ),
        _voice_map(score),
    )


def _rhythm(score: voice.Score, author: voice.Voice) -> page.Html:
    def shares(lengths: Sequence[int]) -> list[float]:
        counts = Counter(bisect_left(_LENGTHS, length) for length in lengths)
        return [counts[index] / max(1, len(lengths)) for index in range(len(_LENGTHS) + 1)]

    labels = [f"{low + 1}–{high}" for low, high in zip((0, *_LENGTHS), _LENGTHS, strict=False)]
    return page.bar_plot(
        "Sentence rhythm: share of sentences by length in words",
        [*labels, f"{_LENGTHS[-1] + 1}+"],
        [
            page.Series("this draft", shares(score.sentence_lengths)),
            page.Series("the author", shares(author.sentence_lengths)),
        ],
        percent=True,
    )


def _voice_map(score: voice.Score) -> b.Content:
    document = score.document
    judged = [each for each in score.paragraphs if each.deviation is not None]
    rows = (
        (
            link_to(document, each.span),
            b.Badge(each.status),
            f"“{' '.join(document.text(document.blocks[each.block]).split()[:12])}…”",
        )
        for each in judged
        if each.slips or len(judged) <= _MOST_ROWS
    )
    table = b.Table(("Paragraph", "Voice", "Opens with"), rows)
    key = b.Line(b.soft("Short paragraphs are not judged."))
    return b.Group("Voice map", key, table) if table else None
