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
    reading = f"likeness {score.likeness:.2f}. {score.standing}"
    return Result(
        Status.MEASURED,
        score.summary if score.too_short or score.stuffing else reading,
        tuple(filter(None, (each.finding for each in score.paragraphs))),
        value="too short" if score.too_short and not score.stuffing else score.verdict,
        advice=tuple(_advice(score)),
        notices=score.notes,
        reasons={"voice.slips": "The paragraph is far less like the author than their own are."},
        report=score,
        section=partial(_section, score, author) if author else None,
    )


def _advice(score: voice.Score) -> Iterator[Priority]:
    if score.stuffing:
        yield Priority("voice", score.summary, "Take out what was added only to sound alike.")
    slips = [found for each in score.paragraphs if (found := each.finding)]
    below_own = bool(score.own_likeness) and not score.above_own
    if score.too_short or not (slips or below_own or score.verdict == "unlike"):
        return
    if slips:
        judged = sum(each.status != "short" for each in score.paragraphs)
        problem = f"The voice slips in {len(slips)} of {judged} paragraphs."
        yield Priority("voice", problem, "Reread those aloud.", places(slips))
    for difference in score.differences[:3]:
        yield Priority("voice", difference.message, difference.advice)


def _section(score: voice.Score, author: voice.Voice) -> b.Content:
    habits = b.Bullets((each.message, " ", b.soft(each.advice)) for each in score.differences[:6])
    figures = f"Likeness {score.likeness:.2f} (higher is more alike), "
    figures += f"composite {score.composite:.2f} (lower is closer)."
    return (
        b.Line(b.Badge(score.verdict), f" {score.summary} {figures} {score.standing}"),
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
            f"{each.deviation:+.1f}",
            f"“{' '.join(document.text(document.blocks[each.block]).split()[:12])}…”",
        )
        for each in judged
        if each.slips or len(judged) <= _MOST_ROWS
    )
    table = b.Table(("Paragraph", "Voice", "Deviation", "Opens with"), rows, numeric=(2,))
    key = b.Line(b.soft("0 is typical of the author. Short paragraphs are not judged."))
    return b.Group("Voice map", key, table) if table else None
