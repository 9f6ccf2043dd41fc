"""The compiled writer: drafts, one repair, optional rounds of review, then verbatim stand-ins."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from typing import TYPE_CHECKING

from copydesk import text
from copydesk.errors import InputError
from copydesk.models import Client, Failure, Request, Usage, tagged
from copydesk.writer import prompts
from copydesk.writer.candidates import Candidate, vet
from copydesk.writer.evidence import Evidence, nearest_quotes
from copydesk.writer.quote_checks import verify_written
from copydesk.writer.quote_judge import judge_claims
from copydesk.writer.report import Report, Round
from copydesk.writer.sections import Rejection, Section, Sentence

if TYPE_CHECKING:
    from copydesk.voice import Voice

DRAFTS = 3
_OVERVIEW_QUOTES = 60


@dataclass
class _Paragraph:
    """The best text so far for the overview or a topic."""

    heading: str
    quotes: tuple[int, ...]
    best: tuple[Candidate, ...] = ()
    latest: tuple[Candidate, ...] = ()
    """The last reply, which is empty if it could not be used."""
    failure: str = ""
    attempts: int = 0

    @property
    def most(self) -> int:
        return 3 if self.heading else 4

    @property
    def faults(self) -> int:
        return sum(bool(each.reasons) for each in self.best) if self.best else 1

    @property
    def short(self) -> bool:
        """An overview of one sentence. A lone quote may not bear two."""
        return not self.heading and len(self.best) == 1 and len(self.quotes) > 1

    def offer(self, draft: tuple[Candidate, ...]) -> None:
        self.latest = draft
        if not self.best or _merit(draft) > _merit(self.best):
            self.best = draft


def _merit(draft: Sequence[Candidate]) -> tuple[bool, int, int]:
    kept = sum(not candidate.reasons for candidate in draft)
    return kept == len(draft), kept, kept - len(draft)


def write(
    evidence: Evidence,
    client: Client | None = None,
    *,
    drafts: int = DRAFTS,
    seed: int = 0,
    voice: Voice | None = None,
    review_rounds: int = 0,
    judge: bool = False,
) -> Report:
    """Compile a report. Without a client it is all verbatim.

    With `judge`, a sentence that code faults only for its wording is kept if a judge supports it.
    """
    if drafts < 1 or review_rounds < 0:
        raise InputError("Ask for at least one draft, and no negative number of review rounds.")
    topics = [_Paragraph(heading, numbers) for heading, numbers in evidence.topics.items()]
    if client is None or not topics:
        return Report(evidence, tuple(_section(topic, evidence) for topic in topics))
    paragraphs = [_Paragraph("", _spread(evidence)), *topics]
    run = _Run(evidence, client, paragraphs, seed, voice, judge)
    client.expect(
        len(paragraphs) * (drafts + 1 + review_rounds),
        f"It makes {len(paragraphs)} if each first draft is clean."
        + " Each doubted sentence adds a call to the judge." * judge,
    )
    for _ in range(drafts):
        run.ask("write.draft", [each for each in paragraphs if each.faults])
    run.ask(
        "write.repair", [each for each in paragraphs if each.best and (each.faults or each.short)]
    )
    rounds: list[Round] = []
    while (before := run.review()) and len(rounds) < review_rounds:
        run.ask("write.fix", [each for each in paragraphs if each.faults])
        rounds.append(Round(len(rounds) + 1, before, run.review()))
    return replace(run.report(), rounds=tuple(rounds))


def _spread(evidence: Evidence) -> tuple[int, ...]:
    """The quotes for the overview: all of them, or the first few of each topic."""
    in_turn = filter(None, chain.from_iterable(zip_longest(*evidence.topics.values())))
    return tuple(sorted(list(in_turn)[:_OVERVIEW_QUOTES]))


@dataclass
class _Run:
    evidence: Evidence
    client: Client
    paragraphs: list[_Paragraph]
    seed: int
    voice: Voice | None
    judge: bool
    cost: Usage = Usage()  # noqa: RUF009 (frozen)

    def ask(self, purpose: str, paragraphs: Sequence[_Paragraph]) -> None:
        if not paragraphs:
            return
        results = self.client.batch([self._request(purpose, each) for each in paragraphs])
        drafts = []
        for paragraph, result in zip(paragraphs, results, strict=True):
            paragraph.attempts += 1
            self.cost += result.cost
            if isinstance(result, Failure):
                paragraph.failure, paragraph.latest = result.message, ()
            else:
                drafts.append((paragraph, vet(result.data, paragraph.most, self.evidence)))
        cleared = self._cleared([each for _, draft in drafts for each in draft])
        for paragraph, draft in drafts:
            paragraph.offer(tuple(cleared.get(each, each) for each in draft))

    def review(self) -> int:
        """Verify the report as a whole, take out what that faults, and count the open faults."""
        checked = verify_written(self.report())
        for defect in checked.defects:
            said = text.words(defect.unit.text) if defect.unit else None
            for paragraph in self.paragraphs:
                paragraph.best = tuple(
                    replace(each, defects=(*each.defects, defect.message))
                    if text.words(each.sentence.text) == said
                    else each
                    for each in paragraph.best
                )
        return sum(paragraph.faults for paragraph in self.paragraphs)

    def report(self) -> Report:
        sections = tuple(_section(paragraph, self.evidence) for paragraph in self.paragraphs)
        judge = self.client.model_for("judge") if self.judge else None
        writer = self.client.model_for("writer")
        return Report(self.evidence, sections, writer, cost=self.cost, judge=judge)

    def _cleared(self, candidates: Sequence[Candidate]) -> dict[Candidate, Candidate]:
        doubted = [each for each in candidates if self.judge and each.doubts and not each.defects]
        claims = [(each.sentence.text, each.sentence.cites) for each in doubted]
        judged = judge_claims(claims, self.evidence, self.client)
        return {
            candidate: replace(candidate, sentence=replace(candidate.sentence, judged=True))
            for candidate, claim in zip(doubted, claims, strict=True)
            if judged[claim].verdict == "supported"
        }

    def _request(self, purpose: str, paragraph: _Paragraph) -> Request:
        prompt = [prompts.quotes_text(self.evidence, paragraph.quotes)]
        if paragraph.heading:
            prompt += [tagged("topic", paragraph.heading), prompts.TOPIC]
        else:
            prompt.append(prompts.OVERVIEW)
        if purpose != "write.draft" and paragraph.best:
            prompt += [tagged("draft", "\n".join(map(_marked_up, paragraph.best))), prompts.REPAIR]
            prompt += [prompts.TOO_SHORT] * paragraph.short
        elif paragraph.latest:
            refused = tagged("draft", "\n".join(map(_marked_up, paragraph.latest)))
            prompt += [refused, prompts.AGAIN.format(paragraph.attempts)]
        elif paragraph.attempts:
            prompt.append(prompts.UNUSABLE.format(paragraph.attempts, paragraph.failure))
        prefix = [tagged("question", self.evidence.question)]
        if self.voice:
            prefix = [tagged("voice", self.voice.card), prompts.VOICE, *prefix]
        return Request(
            purpose=purpose,
            system=prompts.WRITER,
            prefix="\n\n".join(prefix),
            prompt="\n\n".join(prompt),
            schema=prompts.sentences_schema(paragraph.quotes),
            seed=self.seed,
            repeat=paragraph.attempts,
            max_tokens=600,
        )


def _marked_up(candidate: Candidate) -> str:
    sentence = candidate.sentence
    verdicts = [f"  Refused: {reason}" for reason in candidate.reasons] or ["  Passed."]
    return "\n".join([f"cites {list(sentence.cites)}: {sentence.text[:700]}", *verdicts])


def _section(paragraph: _Paragraph, evidence: Evidence) -> Section:
    """The sentences that passed, with a quote in place of each that did not."""
    unused = list(paragraph.quotes)
    sentences, rejected = [], []

    def stand_in(number: int) -> None:
        unused.remove(number)
        sentences.append(Sentence(evidence.quote(number).text, (number,), "quote"))

    for candidate in paragraph.best:
        sentence = candidate.sentence
        if not candidate.reasons:
            sentences.append(sentence)
            continue
        rejected.append(Rejection(sentence.text, sentence.cites, candidate.reasons))
        nearest = [n for n in nearest_quotes(sentence.text, evidence) if n in sentence.cites]
        if number := next((n for n in (*nearest, *sentence.cites, *unused) if n in unused), 0):
            stand_in(number)
    if not paragraph.best:
        rejected += [Rejection("", (), (paragraph.failure,))] if paragraph.failure else []
        leading = [numbers[0] for numbers in evidence.topics.values()][: paragraph.most]
        numbers = paragraph.quotes if paragraph.heading else leading
        sentences = [Sentence(evidence.quote(n).text, (n,), "quote") for n in numbers]
    return Section(
        paragraph.heading, paragraph.quotes, tuple(sentences), tuple(rejected), paragraph.attempts
    )
