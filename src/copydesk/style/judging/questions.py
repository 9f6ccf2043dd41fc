"""Ask a judge about at most three principles a call, and believe only what it can quote."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from copydesk import text
from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas as s, tagged
from copydesk.models.judge import Answer, Question, Unquoted, ask_judge, keep_quoted, quoted
from copydesk.style.guides.principles import SEVERITIES, Principle
from copydesk.style.judging import fixes
from copydesk.style.judging.orientation import Orientation
from copydesk.style.judging.sections import JudgedSection, divide
from copydesk.style.results import Assessment, Passage, Verdict, weighted_mean
from copydesk.text import Document, Edit, Shielded

if TYPE_CHECKING:
    from copydesk.lint import Linter

Batch = tuple[Principle, ...]

BATCH_SIZE = 3

_SYSTEM = f"""You are a copy editor. Judge the draft against each principle in the style guide, \
one at a time, and against nothing else. For each principle give:
- quote: the one passage that best shows your verdict, copied exactly from the draft. Keep it \
within a paragraph. Leave it empty if the verdict is neither or not_applicable.
- verdict: violated; exemplified, if a passage shows the principle unusually well; neither, if \
it is simply observed; not_applicable, if the draft gives it no occasion.
- explanation: one sentence, to the writer.
- fix: if violated, the words to stand in place of the whole quote, with every fact, name, \
figure and hedge kept. Otherwise, or if no local change would mend it, leave it empty.
- severity: how much a violation costs the reader.
- score: for the whole draft on this principle. 10 flawless, 8 a slip, 5 a habit that readers \
will notice, 2 a fault throughout, 0 unreadable.
- more: if violated in other places too, up to four more, the worst first, each with its own \
quote, explanation and fix. Otherwise leave it empty.
Do not judge words that the draft quotes from others. A token such as [[KEEP1]] stands for code \
or locked text. The examples in the style guide are not part of the draft.
{DATA_NOTICE}"""

_ANSWER = s.record(
    quote=s.text(),
    verdict=s.choice(["violated", "exemplified", "neither", "not_applicable"]),
    explanation=s.text(),
    fix=s.text(),
    severity=s.choice(SEVERITIES),
    score=s.choice(range(11)),
    more=s.array(s.record(quote=s.text(), explanation=s.text(), fix=s.text())),
)
_ANSWER["required"].remove("more")  # A reply that leaves out an empty list is still good.
_MOST_MORE = 4
_OWN_HABITS = (
    "The author's own habits are described above. They are part of the voice, so a passage that "
    "only shows one of them breaks no principle. A slip of grammar or usage is still a fault."
)
_LANGUAGES = {
    "en": "English",
    "fr": "French",
    "de": "German",
    "es": "Spanish",
    "it": "Italian",
    "pt": "Portuguese",
    "nl": "Dutch",
}
_TOKENS_EACH = 900
_SMALLEST_SECTION = 100
_PRECEDENCE: tuple[Verdict, ...] = ("violated", "exemplified", "neither", "not_applicable")


@dataclass(frozen=True)
class PrincipleBatch:
    """One batch of principles on the whole of one draft."""

    document: Document
    orientation: Orientation
    batch: Batch
    sections: tuple[JudgedSection, ...]
    repeat: int = 0
    author: str = ""
    """What the judge is told of the author's own habits."""


class _Call(NamedTuple):
    task: int
    section: JudgedSection
    shielded: Shielded


def style_guide(principles: Sequence[Principle]) -> str:
    """Principles as a model is given them, inside `<style-guide>`."""
    entries = (
        f"{p.id}: {p.name}\nRule: {p.rule}\nHow to tell: {p.detect}\nBad: {p.bad}\nGood: {p.good}"
        for p in principles
    )
    return tagged("style-guide", "\n\n".join(entries))


def own_habits(linter: Linter | None) -> str:
    """The habits that the detectors would excuse, as a judge is told them."""
    voice, idiolect = linter and linter.voice, linter and linter.idiolect
    parts = [each.strip() for each in (voice.portrait, voice.card) if each] if voice else []
    if wanted := [each for each in idiolect.markers if each.target] if idiolect else []:
        rates = (
            f"- {each.id}: about {each.target:g} {'in 1,000 ' * bool(each.pattern)}words"
            for each in wanted
        )
        parts.append("\n".join(("Markers that the author wants:", *rates)))
    return tagged("author", "\n\n".join(parts)) + f"\n\n{_OWN_HABITS}" if parts else ""


def language_name(code: str) -> str:
    return _LANGUAGES.get(code, f"the draft's language ({code})")


def judge(
    tasks: Sequence[PrincipleBatch],
    client: Client,
    *,
    principles_first: bool = False,
    with_fixes: bool = True,
    on_assessment: Callable[[Assessment], None] = lambda _: None,
) -> list[tuple[Assessment, ...]]:
    """Each task's assessments. What stays constant goes first: the draft, or the principles.

    A section that is too long for the model is halved and asked again.
    """
    parts: list[list[tuple[JudgedSection, list[Assessment]]]] = [[] for _ in tasks]
    done: list[tuple[Assessment, ...]] = [() for _ in tasks]
    todo = [(index, section) for index, task in enumerate(tasks) for section in task.sections]
    open_calls = Counter(index for index, _ in todo)
    asked: list[tuple[_Call, Principle]] = []
    heard: dict[tuple[int, JudgedSection], list[Assessment]] = defaultdict(list)

    def hear(position: int, answer: Answer[Assessment]) -> None:
        (index, section, _), principle = asked[position]
        task, read = tasks[index], heard[index, section]
        read.append(answer.value or _unjudged(principle, answer))
        if len(read) < len(task.batch):
            return
        open_calls[index] -= 1
        if halves := _halves(task.document, section, answer.failure):
            todo.extend((index, half) for half in halves)
            open_calls[index] += len(halves)
            return
        parts[index].append((section, read))
        if not open_calls[index]:
            done[index] = _joined(parts[index])
            for assessment in done[index]:
                on_assessment(assessment)

    while todo:
        asked, questions = [], []
        for call in _calls(tasks, sorted(todo), principles_first):
            task = tasks[call.task]
            request = _request(task, call, principles_first)
            for principle in task.batch:
                asked.append((call, principle))
                read = partial(_read, task.document, call, principle, with_fixes)
                questions.append(Question(request, read))
        todo.clear()
        ask_judge(client, questions, hear)
    return done


def _calls(
    tasks: Sequence[PrincipleBatch],
    todo: Sequence[tuple[int, JudgedSection]],
    principles_first: bool,
) -> list[_Call]:
    """In an order that keeps the calls with one prefix together, while a cache still has it."""
    sharing: dict[tuple[Document, JudgedSection], list[int]] = defaultdict(list)
    for index, section in todo:
        sharing[tasks[index].document, section].append(index)
    calls: list[_Call] = []
    for (document, section), indexes in sharing.items():
        shielded = text.shield(document, section.span)
        calls += (_Call(index, section, shielded) for index in indexes)
    if principles_first:
        calls.sort(key=lambda call: (call.task, call.section))
    return calls


def _request(task: PrincipleBatch, call: _Call, principles_first: bool) -> Request:
    if len(task.batch) > BATCH_SIZE:
        raise ValueError(f"a batch holds at most {BATCH_SIZE} principles")
    about = task.orientation
    context = f"Kind: {about.document_type}\nRegister: {about.register}\nReaders: {about.audience}"
    draft = f"{tagged('draft', call.shielded.text)}\n\n{tagged('context', context)}"
    opens, closes = call.section.span.start == 0, call.section.span.end == len(task.document.source)
    if not (opens and closes):
        part = "the opening" if opens else "the end" if closes else "a middle part"
        draft += f"\n\nThis is {part} of a longer draft. Do not fault it for what lies elsewhere."
    if task.author:
        draft += f"\n\n{task.author}"
    guide = style_guide(task.batch)
    prefix, rest = (guide, draft) if principles_first else (draft, guide)
    return Request(
        purpose="style.judge",
        role="judge",
        system=_SYSTEM,
        prefix=prefix,
        prompt=f"{rest}\n\nWrite each explanation and fix in {language_name(about.language)}.",
        # A field for each principle, since a small model may never close an open list.
        schema=s.record(**{principle.id: _ANSWER for principle in task.batch}),
        repeat=task.repeat,
        max_tokens=_TOKENS_EACH * len(task.batch),
    )


def _halves(
    document: Document, section: JudgedSection, failure: Failure | None
) -> list[JudgedSection]:
    too_long = failure is not None and failure.kind == "too_long"
    if not too_long or section.words < 2 * _SMALLEST_SECTION:
        return []
    halves = divide(document, section.words * 2 // 3, section)
    return halves if len(halves) > 1 else []


def _unjudged(principle: Principle, answer: Answer[Assessment]) -> Assessment:
    return Assessment(principle, "judged", "unjudged", dropped=int(answer.dropped), note=answer.why)


def _read(
    document: Document, call: _Call, principle: Principle, with_fixes: bool, data: Any
) -> Assessment:
    answer = data[principle.id]
    verdict, score = answer["verdict"], float(answer["score"])
    if verdict == "not_applicable":
        return Assessment(principle, "judged", verdict)
    if verdict == "neither":
        return Assessment(principle, "judged", verdict, score)
    read = partial(_passage, document, call, principle, with_fixes)
    first = read(answer)
    others = answer.get("more", ())[:_MOST_MORE] if verdict == "violated" else ()
    more, dropped = keep_quoted((answer | each for each in others), read)
    distinct = {each.span: each for each in more if each.span != first.span}
    return Assessment(principle, "judged", verdict, score, (first, *distinct.values()), dropped)


def _passage(
    document: Document, call: _Call, principle: Principle, with_fixes: bool, answer: Any
) -> Passage:
    verdict, quote = answer["verdict"], _restored(answer["quote"], call.shielded)
    span = quoted(quote, document, within=call.section.span).span
    if any(kept.contains(span) for kept in text.protected_spans(document)):
        raise Unquoted
    fix: Edit | str = ""
    replacement = _restored(answer["fix"], call.shielded)
    if with_fixes and verdict == "violated" and replacement.split() not in ([], quote.split()):
        fix = fixes.proposed_edit(document, span, quote, replacement)
    return Passage(
        principle,
        "judged",
        verdict,
        span,
        " ".join(answer["explanation"].split()) or principle.rule,
        answer["severity"] if verdict == "violated" else principle.severity,
        fix=fix if isinstance(fix, Edit) else None,
        fix_refused=fix if isinstance(fix, str) else "",
    )


def _restored(words: str, shielded: Shielded) -> str:
    return re.sub(r"\[\[\w+\]\]", lambda token: shielded.kept.get(token[0], token[0]), words)


def _joined(parts: Sequence[tuple[JudgedSection, list[Assessment]]]) -> tuple[Assessment, ...]:
    """One assessment for each principle, in which each section weighs as its length."""
    sections, rows = zip(*sorted(parts, key=lambda part: part[0]), strict=True)
    joined = []
    for column in zip(*rows, strict=True):
        sized = zip(column, sections, strict=True)
        scored = [(each.score, section.words) for each, section in sized if each.score is not None]
        failed = [each for each in column if each.verdict == "unjudged"]
        verdicts = {each.verdict for each in column}
        verdict: Verdict = "unjudged"
        if scored or not failed:
            verdict = next(each for each in _PRECEDENCE if each in verdicts)
        note = failed[0].note if failed else ""
        if 0 < len(failed) < len(column):
            note = f"{len(failed)} of {len(column)} sections went unjudged. {note}"
        passages = tuple(passage for each in column for passage in each.passages)
        dropped = sum(each.dropped for each in column)
        score = weighted_mean(scored)
        joined.append(
            Assessment(column[0].principle, "judged", verdict, score, passages, dropped, note)
        )
    return tuple(joined)
