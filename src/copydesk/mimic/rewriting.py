"""Rewrite a draft in a voice, once; or referee a rewrite that someone else made."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from copydesk.errors import InputError
from copydesk.lint import Linter
from copydesk.mimic.directives import Directive, directives_from
from copydesk.mimic.options import Options
from copydesk.mimic.prompts import Brief
from copydesk.mimic.results import Rewrite, Scores
from copydesk.mimic.writing import Writer
from copydesk.models import Client
from copydesk.revise import Gates, Ruling
from copydesk.revise.forms import form_of
from copydesk.revise.meaning import judge_rulings
from copydesk.text import Document
from copydesk.voice import MIN_DRAFT_WORDS, Score, Voice

Progress = Callable[[str], None]
"""Hears of each step, in a sentence."""


def mimic(
    draft: Document,
    voice: Voice,
    client: Client,
    options: Options | None = None,
    *,
    linter: Linter | None = None,
    progress: Progress | None = None,
) -> Rewrite:
    """One call for each section, and one repair if the gates or the doubts ask for it."""
    options, ready = options or Options(), prepared(draft)
    before, brief = voice.score(ready), Brief.of(voice, ready, options)
    gates = Gates(voice, linter=linter)
    writer = Writer(ready, gates, client, options, thrifty=True)
    count = len(writer.sections)
    client.expect(2 * count, expectation(options))
    if progress:
        progress(f"Rewriting {draft.name}{f' in {count} sections' * (count > 1)}.")
    written = writer.write(brief, {0: "candidate 1"})
    candidates = tuple(each.scored({"voice": voice}) for each in written)
    chosen = next((each for each in candidates if each.eligible), None)
    scores = Scores(before, chosen.scores["voice"] if chosen else None)
    notes = (*writer.notices, *notices(draft, scores, options, brief.uncovered))
    return Rewrite(ready, voice.name, options, candidates, chosen, scores, notes, given=draft)


@dataclass(frozen=True)
class Refereed:
    """All that the author of a rewrite needs for their next try."""

    ruling: Ruling
    scores: Scores | None
    """None without a voice. A refused rewrite is scored too, but no score outweighs a gate."""
    directives: tuple[Directive, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        return self.ruling.passed

    def to_json(self) -> dict[str, Any]:
        after = self.scores and self.scores.after
        slips = (
            [row.to_json(after.document) for row in after.paragraphs if row.slips] if after else []
        )
        return {
            **self.ruling.to_json(),
            **(self.scores.to_json() if self.scores else {"before": None, "after": None}),
            "directives": [each.to_json() for each in self.directives],
            "slipping_paragraphs": slips,
            "notices": list(self.notices),
        }


def referee(
    draft: Document,
    rewrite: Document | str,
    voice: Voice | None = None,
    *,
    linter: Linter | None = None,
    judge: Client | None = None,
) -> Refereed:
    """Every gate, the score and the directives. No model is called, unless `judge` is given.

    A string is read in the draft's format, or as Markdown if the draft is a .docx.
    """
    ready = form_of(draft).draft
    given = rewrite if isinstance(rewrite, str) else form_of(rewrite).draft
    ruling = Gates(voice, linter=linter).check(ready, given)
    if judge:
        [ruling] = judge_rulings([ruling], judge)
    if voice is None:
        return Refereed(ruling, None)
    scores = Scores(voice.score(ready), _score(voice, ruling.rewrite))
    directives = directives_from(scores.after or scores.before)
    return Refereed(ruling, scores, directives, tuple(notices(ready, scores, Options())))


def prepared(draft: Document) -> Document:
    if not draft.is_english:
        raise InputError(f"{draft.name}: not in English, as every voice is. Translate it first.")
    return form_of(draft).draft


def expectation(options: Options) -> str:
    return "That allows for every repair." + " The judge's calls are extra." * options.judge


def notices(
    draft: Document, scores: Scores, options: Options, uncovered: tuple[str, ...] = ()
) -> Iterator[str]:
    """What the user should know before trusting the result."""
    before, after = scores.before, scores.after
    if before.too_short:
        yield f"The draft has under {MIN_DRAFT_WORDS} words, so the voice score is unreliable."
    elif after and after.too_short:
        yield f"Under {MIN_DRAFT_WORDS} words are its own prose, so the voice score is unreliable."
    if after and options.merit(after) < options.merit(before):
        yield "The rewrite scores as less like the author than the draft does."
    if uncovered:
        yield f"No sample shows the author in: {', '.join(uncovered)}. The writer was told so."
    yield from (after or before).notes


def _score(voice: Voice, rewrite: Document | None) -> Score | None:
    try:
        return voice.score(rewrite) if rewrite else None
    except InputError:  # It has no prose.
        return None
