"""Build evidence from a folder of sources: a model's choice of passages, or the closest ones."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import zip_longest
from os.path import relpath
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk import facts, sources, store, text
from copydesk.errors import InputError
from copydesk.text.phrasing import clean
from copydesk.writer import reader
from copydesk.writer.evidence import Evidence, Gap, Part, Quote, Source, storable_path
from copydesk.writer.reader import Choice

if TYPE_CHECKING:
    from copydesk.models import Client
    from copydesk.sources.passages import SourceFile, SourcePassage

MOST_QUOTES = 12

_SHORTLIST = 2
"""A model first sees this many times the quotes wanted."""
_RELEVANT = {False: 0.35, True: 0.55}
"""Without a reader, a passage needs this share of the best score: by words, and by meaning."""
_WORDS_A_QUOTE = 47
"""Without a model, quotes are taken until they come to this many words for each one allowed."""
_NOTHING_CLOSE = "No source bears on this question. None uses its words, so try others."
_NOT_FOUND = "No passage that was found answers this question."


@dataclass(frozen=True)
class Gathered:
    evidence: Evidence
    files: int
    passages: int
    chosen_by: str | None
    """The model that chose the quotes, or None if the ranking did."""
    notices: tuple[str, ...]
    """Files that were not read, and anything else that the user should know."""
    searches: tuple[str, ...] = ()
    """The model's own wordings of the question."""


def gather(
    folder: Path,
    question: str,
    client: Client | None = None,
    *,
    parts: Sequence[str] = (),
    most: int = MOST_QUOTES,
    relative_to: Path | None = None,
    exclude: Collection[Path] = (),
    confine: store.Project | None = None,
    seed: int = 0,
    progress: Callable[[Path], None] | None = None,
) -> Gathered:
    """`relative_to` is the folder that the evidence file will be saved in."""
    require_question(question, *parts)
    tell = cache(progress or (lambda path: None))  # Once for each file, indexed now or before.
    index = sources.open_index(
        folder, exclude=exclude, confine=confine, progress=lambda path, *_: tell(path)
    )
    for file in index.files:
        tell(file.path)
    return gather_from(
        index, question, client, parts=parts, most=most, relative_to=relative_to, seed=seed
    )


def require_question(*questions: str) -> None:
    if not all(map(clean, questions)):
        raise InputError("The question is empty. Say what the report should answer.")


def gather_from(
    index: sources.SourceIndex,
    question: str,
    client: Client | None = None,
    *,
    parts: Sequence[str] = (),
    most: int = MOST_QUOTES,
    relative_to: Path | None = None,
    seed: int = 0,
) -> Gathered:
    ids = _ids([" ".join(w.text for w in facts.content_words(each)[:3]) for each in parts], "part")
    asked, notices, reading = tuple(map(Part, ids, parts)), [], reader.Reading()
    if client:
        shortlist = [each.passage for each in _ranked(index, question, asked, most * _SHORTLIST, 0)]
        reading = reader.read(index, shortlist, question, asked, client, most=most, seed=seed)
    if reading.model:
        runs = _runs(reading.choices, most)
        notices += [f"The model stopped reading early ({reading.failure})."] * bool(reading.failure)
    else:
        closest = _ranked(index, question, asked, most * _SHORTLIST, _RELEVANT[index.by_meaning])
        runs = _runs(closest, most, most * _WORDS_A_QUOTE)
        if reading.failure:
            notices.append(f"The model chose no passages ({reading.failure}), so the ranking did.")
    evidence = _evidence(question, asked, runs, relative_to or Path(), read=bool(reading.model))
    return Gathered(
        replace(evidence, gaps=_gaps(evidence, reading)),
        len(index.files),
        index.passages,
        reading.model,
        (*notices, *index.notices),
        reading.searches,
    )


def _ranked(
    index: sources.SourceIndex, question: str, parts: Sequence[Part], most: int, floor: float
) -> list[Choice]:
    """The best passages for each part in turn, so that no part crowds out another."""
    deep = most * (len(parts) + 1)
    overall = dict(index.search(question, deep))
    rankings = [
        (part.id, {p: s + overall.get(p, 0) / 3 for p, s in index.search(part.question, deep)})
        for part in parts
    ] or [("", overall)]
    queues = []
    for number, (part, scores) in enumerate(rankings):
        # A passage that bears on two parts goes to the one that it fits better.
        own = [
            passage
            for passage in sorted(scores, key=scores.__getitem__, reverse=True)
            if number == max(range(len(rankings)), key=lambda n: rankings[n][1].get(passage, 0))
        ]
        queues.append([Choice(p, part) for p in own if scores[p] >= floor * scores[own[0]]])
    return [choice for turn in zip_longest(*queues) for choice in turn if choice][:most]


def _runs(choices: Iterable[Choice], most: int, words: float = float("inf")) -> list[list[Choice]]:
    """The best choices, with passages that follow one another in a paragraph as one quote."""
    runs: list[list[Choice]] = []
    for choice in choices:
        beside = next((run for run in runs if _adjoins(run, choice)), None)
        if beside is None and len(runs) == most:
            continue
        lead_in = "" if beside else choice.passage.limiting_lead_in
        words -= len(f"{lead_in} {choice.passage.text}".split())
        if runs and words < 0:
            break
        if beside is None:
            runs.append(beside := [])
        beside.append(choice)
        beside.sort(key=lambda each: each.passage.number)
    return runs


def _adjoins(run: Sequence[Choice], choice: Choice) -> bool:
    first, last, new = run[0].passage, run[-1].passage, choice.passage
    return (
        (new.file, new.cut.paragraph) == (first.file, first.cut.paragraph)
        and new.number in (first.number - 1, last.number + 1)
        and choice[1:] == run[0][1:]
    )


def _gaps(evidence: Evidence, reading: reader.Reading) -> tuple[Gap, ...]:
    """A part with no quote is a gap by itself."""
    if evidence.parts and (evidence.open_gaps or reading.missing is None):
        return ()
    if not evidence.quotes:
        return (Gap(_NOT_FOUND if reading.model else _NOTHING_CLOSE),)
    if reading.missing is None:
        return ()
    if reading.missing:
        return (Gap(f"Not found in the sources: {reading.missing}."),)
    return (Gap("The passages that were found do not answer all of the question."),)


def _ids(names: Sequence[str], blank: str) -> list[str]:
    taken: dict[str, None] = {"none": None}
    for name in names:
        slug = candidate = "-".join(text.words(name.casefold())) or blank
        number = 1
        while candidate in taken:
            number += 1
            candidate = f"{slug}-{number}"
        taken[candidate] = None
    return list(taken)[1:]


def evidence_of(question: str, passages: Sequence[SourcePassage], folder: Path) -> Evidence:
    """Evidence from passages that a person chose."""
    return _evidence(question, (), [[Choice(each)] for each in passages], folder, read=True)


def _evidence(
    question: str,
    parts: tuple[Part, ...],
    runs: Sequence[Sequence[Choice]],
    folder: Path,
    *,
    read: bool,
) -> Evidence:
    files = sorted({run[0].passage.file for run in runs}, key=lambda file: file.path)
    ids = _ids([file.path.stem for file in files], "source")
    cited = {file: _source(file, name, folder) for file, name in zip(files, ids, strict=True)}
    quoted = [choice.passage.text for run in runs for choice in run]
    topics: dict[str, list[tuple[tuple[int, int], Quote]]] = {}
    for run in runs:
        passage, part, topic = run[0]
        # A model chooses few passages, so each can afford its lead-in, limiting or not.
        lead_in = passage.lead_in if read else passage.limiting_lead_in
        if any(lead_in in each for each in quoted) and not lead_in.endswith(":"):
            lead_in = ""
        wording, (page, line) = passage.quoted(run[-1].passage, with_lead_in=bool(lead_in))
        section = passage.section
        topic = topic or ("" if part else section or passage.file.title)
        quote = Quote(wording, cited[passage.file].id, part, topic, str(page or ""), line, section)
        order = files.index(passage.file), passage.number
        topics.setdefault(topic.casefold() or part, []).append((order, quote))
    quotes = tuple(quote for group in topics.values() for _, quote in sorted(group))
    return Evidence(question, parts, tuple(cited.values()), quotes, closest=not read)


def _source(file: SourceFile, name: str, folder: Path) -> Source:
    path = Path(relpath(file.path.parent.resolve() / file.path.name, folder.resolve()))
    return Source(name, file.label, path=storable_path(path))
