"""Build evidence from a folder of sources. A model may choose passages, but never words them."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from os.path import realpath, relpath
from pathlib import Path
from typing import NamedTuple

import oslex

from copydesk import facts, store, text
from copydesk.errors import InputError
from copydesk.models import DATA_NOTICE, Client, Failure, Request, schemas, tagged
from copydesk.sources.texts import SUFFIXES, SourceText, read_source
from copydesk.text.phrasing import clean, printable
from copydesk.writer.evidence import FORMAT, Evidence, Gap, Part, Quote, Source
from copydesk.writer.ranking import SourcePassage, passages_of, rank

MOST_QUOTES = 12

_SHORTLIST = 3
"""A model chooses from this many times the quotes wanted."""
_RELEVANT = 0.35
"""Without a model, a passage needs this share of the best score."""
_TOPIC_WORDS = 6
_READER = f"""\
You choose the evidence for a report; someone else will write it. Pick the passages that help to \
answer the question, the most useful first. Include caveats and passages that disagree. Leave out \
repeats and passages that only share a word with the question; pick none if none helps.
Give each a topic of one to three plain words, and the same topic to passages that belong together.
{DATA_NOTICE}"""
_HEADER = "# Gathered by copydesk. Edit it, then pass it to `copydesk write`. Checksum: "


@dataclass(frozen=True)
class Gathered:
    evidence: Evidence
    files: int
    passages: int
    chosen_by: str | None
    """The model that chose the quotes, or None if the ranking did."""
    notices: tuple[str, ...]
    """Files that were not read, and anything else that the user should know."""


class _Choice(NamedTuple):
    passage: int
    part: str
    topic: str = ""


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
    if not all(map(clean, (question, *parts))):
        raise InputError("The question is empty. Say what the report should answer.")
    read, notices = _read_folder(folder, exclude, confine, progress)
    found = (p for index, (_, source) in enumerate(read) for p in passages_of(source, index))
    passages = list({(p.source, p.text): p for p in reversed(list(found))}.values())[::-1]
    ids = _ids([" ".join(w.text for w in facts.content_words(each)[:3]) for each in parts], "part")
    asked = tuple(map(Part, ids, parts))
    choices, chosen_by = _ranked(passages, question, asked, most, _RELEVANT), None
    if client and (shortlist := _ranked(passages, question, asked, most * _SHORTLIST, 0)):
        result = client.call(_request(shortlist, passages, question, asked, most, seed))
        if isinstance(result, Failure):
            notices.append(f"The model chose no passages ({result.message}), so the ranking did.")
        else:
            choices, chosen_by = _chosen(result.data, shortlist, passages, question), result.model
    evidence = _evidence(question, asked, choices[:most], passages, read, relative_to or Path())
    return Gathered(evidence, len(read), len(passages), chosen_by, tuple(notices))


def _read_folder(
    folder: Path,
    exclude: Collection[Path],
    confine: store.Project | None,
    progress: Callable[[Path], None] | None,
) -> tuple[list[tuple[Path, SourceText]], list[str]]:
    if confine:
        confine.inside(folder.absolute())
    found = text.Found([folder], [], [])
    if not folder.is_file():
        found = text.find_files(folder, suffixes=SUFFIXES, gitignore=False)
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    left_out = set(map(realpath, exclude))
    notices = [f"{p}: skipped, {why}." for p, why in found.skipped if realpath(p) not in left_out]
    notices += [message for _, message in found.unreadable]
    read = []
    for path in (each for each in found.files if realpath(each) not in left_out):
        if progress:
            progress(path)
        try:
            read.append((path, read_source(confine.inside(path.absolute()) if confine else path)))
        except InputError as error:
            notices.append(f"Skipped {error}")
    if not read:
        raise InputError(
            " ".join([f"{folder}: no source could be read.", *map(printable, notices[:3])])
            + " Add .md, .txt, .rst, .html, .tex, .adoc, .ipynb, .docx or .pdf files."
        )
    return read, list(map(printable, notices))


def _ranked(
    passages: Sequence[SourcePassage], question: str, parts: Sequence[Part], most: int, floor: float
) -> list[_Choice]:
    """The best passages for each part in turn, so that no part crowds out another."""
    overall = {index: score for score, index in rank(passages, question)}
    rankings = [
        (part.id, [(s + overall.get(i, 0) / 3, i) for s, i in rank(passages, part.question)])
        for part in parts
    ] or [("", [(score, index) for index, score in overall.items()])]
    # A passage that bears on two parts goes to the one that it fits better.
    home = {i: part for _, i, part in sorted((*e, part) for part, each in rankings for e in each)}
    queues = []
    for part, scored in rankings:
        best = sorted((e for e in scored if home[e[1]] == part), key=lambda e: -e[0])[:most]
        queues.append([_Choice(i, part) for score, i in best if score >= floor * best[0][0]])
    choices: dict[int, _Choice] = {}
    for turn in zip_longest(*queues):
        for choice in filter(None, turn):
            choices.setdefault(choice.passage, choice)
    return list(choices.values())[:most]


def _request(
    shortlist: Sequence[_Choice],
    passages: Sequence[SourcePassage],
    question: str,
    parts: Sequence[Part],
    most: int,
    seed: int,
) -> Request:
    listed = (
        f"[{n}] ({passages[i].title}) {passages[i].text}" for n, (i, *_) in enumerate(shortlist, 1)
    )
    fields = {"passage": schemas.choice(range(1, len(shortlist) + 1)), "topic": schemas.text()}
    prompt = [tagged("question", question), tagged("passages", "\n".join(listed))]
    if parts:
        fields["part"] = schemas.choice([*(p.id for p in parts), "none"], "The part it answers.")
        prompt.insert(1, tagged("parts", "\n".join(f"{p.id}: {p.question}" for p in parts)))
    return Request(
        purpose="write.choose",
        system=_READER,
        prompt="\n\n".join([*prompt, f"Choose at most {most}."]),
        schema=schemas.record(chosen=schemas.array(schemas.record(**fields))),
        seed=seed,
        temperature=0,
        max_tokens=200 + 40 * len(shortlist),
    )


def _chosen(
    reply: dict[str, list[dict[str, str]]],
    shortlist: Sequence[_Choice],
    passages: Sequence[SourcePassage],
    question: str,
) -> list[_Choice]:
    choices: dict[int, _Choice] = {}
    for item in reply["chosen"]:
        index, part = shortlist[int(item["passage"]) - 1].passage, item.get("part", "none")
        topic = clean(item["topic"])
        topic = topic[:1].upper() + topic[1:]
        if not _is_plain_topic(topic, [passages[index].text, passages[index].heading, question]):
            topic = ""
        choices.setdefault(index, _Choice(index, "" if part == "none" else part, topic))
    return list(choices.values())


def _is_plain_topic(topic: str, known: Sequence[str]) -> bool:
    """A topic becomes a heading, so it may not bring in a figure or a quotation."""
    if len(topic.split()) > _TOPIC_WORDS or not re.fullmatch(r"[\w ,&/'’-]{1,60}", topic):
        return False
    return not facts.support(topic.lower(), known).defects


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


def _evidence(
    question: str,
    parts: tuple[Part, ...],
    choices: Sequence[_Choice],
    passages: Sequence[SourcePassage],
    read: Sequence[tuple[Path, SourceText]],
    folder: Path,
) -> Evidence:
    used = sorted({passages[choice.passage].source for choice in choices})
    ids = _ids([read[index][0].stem for index in used], "source")
    sources = {
        index: Source(name, read[index][1].title, path=_relative(read[index][0], folder))
        for index, name in zip(used, ids, strict=True)
    }
    topics: dict[str, list[tuple[int, Quote]]] = {}
    for index, part, topic in choices:
        passage = passages[index]
        source, (page, line) = sources[passage.source], passage.place
        topic = topic or ("" if part else passage.heading or source.title)
        quote = Quote(passage.text, source.id, part, topic, str(page or ""), line)
        topics.setdefault(topic.casefold() or part, []).append((index, quote))
    quotes = tuple(quote for group in topics.values() for _, quote in sorted(group))
    gaps = () if quotes or parts else (Gap("No source bears on this question."),)
    return Evidence(question, parts, tuple(sources.values()), quotes, gaps)


def _relative(path: Path, folder: Path) -> str:
    return Path(relpath(path.parent.resolve() / path.name, folder.resolve())).as_posix()


def save_evidence(evidence: Evidence, path: Path, *, overwrite: bool = False) -> None:
    """Write an evidence file. One that a person has edited is kept, unless `overwrite`."""
    data = FORMAT.stamp(evidence.to_json())
    if path.suffix.lower() == ".json":
        content = json.dumps(data, ensure_ascii=False, indent=2) + "\n"
    else:
        content = _with_checksum(store.dump_yaml(data))
    if path.exists() and not overwrite:
        old = text.read_text(path)
        if old not in (content, _with_checksum(old.partition("\n")[2])):
            raise InputError(
                f"{path} holds other evidence, or your edits. To use it, run: "
                f"copydesk write {oslex.quote(path)}. To replace it, add --force."
            )
    store.write_atomic(path, content)


def _with_checksum(body: str) -> str:
    # In letters, so that the file holds no figure but its sources' own.
    digest = "".join(chr(ord("a") + byte % 26) for byte in hashlib.sha256(body.encode()).digest())
    return f"{_HEADER}{digest[:12]}\n{body}"
