"""A folder of sources, indexed file by file, so that a changed file costs only itself."""

from __future__ import annotations

import hashlib
import json
from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict, replace
from functools import partial
from itertools import accumulate
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

import numpy as np

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.sources import ranking
from copydesk.sources.bibliography import BibEntry, entry_for, read_bibliography
from copydesk.sources.cache import Arrays, cached, code_version
from copydesk.sources.details import Details
from copydesk.sources.embeddings import Embedder, find_embedder
from copydesk.sources.passages import SourceFile, SourcePassage, cut_passages
from copydesk.sources.texts import SUFFIXES, read_source, source_bytes
from copydesk.text.phrasing import clean, printable

Progress = Callable[[Path, int, int], None]
"""Told of each file that has to be worked on, with its number and the number of files."""


class Hit(NamedTuple):
    passage: SourcePassage
    score: float
    """Orders the hits of one search. It cannot tell whether any of them answers."""


class _Indexed(NamedTuple):
    file: SourceFile
    postings: ranking.Postings
    vectors: ranking.Scores | None


class SourceIndex:
    """Made by `open_index`."""

    def __init__(
        self,
        indexed: Sequence[_Indexed],
        embedder: Embedder | None,
        bibliography: Sequence[BibEntry],
        notices: Sequence[str],
    ) -> None:
        self.files = tuple(each.file for each in indexed)
        self.bibliography = tuple(bibliography)
        """The entries of the folder's .bib files."""
        self.notices = tuple(map(printable, notices))
        """Files that were not read, and whether the embedding model is missing."""
        self.by_meaning = embedder is not None
        self._embedder = embedder
        self._starts = [0, *accumulate(len(file.cuts) for file in self.files)]
        shifted = [
            each.postings + np.array([[0], [start], [0]], dtype=np.uint32)
            for each, start in zip(indexed, self._starts, strict=False)
        ]
        self._words = ranking.WordRanker(np.hstack(shifted), self.passages)
        self._vectors = [each.vectors for each in indexed if each.vectors is not None]
        self._scored: tuple[str, ranking.Scores] | None = None

    @property
    def passages(self) -> int:
        return self._starts[-1]

    def search(
        self, question: str, most: int = 5, *, within: Collection[SourceFile] | None = None
    ) -> list[Hit]:
        """The closest passages, best first, in all files or in some. Repeats are left out."""
        scores = self._scores(question).copy()
        for file, start, end in zip(self.files, self._starts, self._starts[1:], strict=False):
            if within is not None and file not in within:
                scores[start:end] = 0
        hits: dict[str, Hit] = {}
        for at in map(int, np.argsort(-scores, kind="stable")):
            if len(hits) >= most or scores[at] <= 0:
                break
            number = bisect_right(self._starts, at) - 1
            passage = self.files[number].passage(at - self._starts[number])
            hits.setdefault(passage.text, Hit(passage, float(scores[at])))
        return list(hits.values())

    def _scores(self, question: str) -> ranking.Scores:
        # A claim is looked for in its cited source and then in the rest, at the cost of one search.
        if (last := self._scored) and last[0] == question:
            return last[1]
        wording = clean(question)
        scores = self._words.scores(wording)
        if self._embedder and self._vectors:
            [asked] = self._embedder.embed([wording])
            scores = ranking.joined(scores, ranking.by_meaning(self._vectors, asked))
        self._scored = question, scores
        return scores


def open_index(
    folder: Path,
    *,
    exclude: Collection[Path] = (),
    confine: store.Project | None = None,
    settings: store.Settings | None = None,
    progress: Progress | None = None,
) -> SourceIndex:
    """Index a folder, or one file. Nothing is written to it, and nothing is downloaded.

    With `confine`, a file outside that project is not opened.
    """
    embedder, advice = find_embedder(settings or (confine or store.Project.find()).settings())
    paths, notices = _listed(folder, exclude, confine)
    indexed, entries = [], []
    for number, path in enumerate(paths, 1):
        working = partial(progress or _quiet, path, number, len(paths))
        try:
            real = confine.inside(path.absolute()) if confine else path
            if path.suffix.lower() == ".bib":
                entries += read_bibliography(real)
                continue
            found = _index_file(path, real, working)
        except InputError as error:
            notices.append(f"Skipped {error}")
            continue
        indexed.append(found)
        if embedder and found.file.cuts:
            indexed[-1] = found._replace(vectors=_vectors(found.file, embedder, working))
    if not indexed:
        raise InputError(
            " ".join(map(printable, [f"{folder}: no source could be read.", *notices[:3]]))
            + " Add .md, .txt, .rst, .html, .tex, .adoc, .ipynb, .docx or .pdf files."
        )
    described = [each._replace(file=_described(each.file, entries)) for each in indexed]
    return SourceIndex(described, embedder, entries, [*notices, *filter(None, [advice])])


def _quiet(*_: object) -> None:
    pass


def _listed(
    folder: Path, exclude: Collection[Path], confine: store.Project | None
) -> tuple[list[Path], list[str]]:
    if confine:
        confine.inside(folder.absolute())
    found = text.Found([folder], [], [])
    if not folder.is_file():
        found = text.find_files(folder, suffixes={*SUFFIXES, ".bib"}, gitignore=False)
    # Unlike Path.resolve, realpath does not raise on a loop of links.
    left_out = set(map(realpath, exclude))
    notices = [f"{p}: skipped, {why}." for p, why in found.skipped if realpath(p) not in left_out]
    notices += [message for _, message in found.unreadable]
    return [each for each in found.files if realpath(each) not in left_out], notices


def _index_file(path: Path, real: Path, working: Callable[[], None]) -> _Indexed:
    data = source_bytes(real)

    def compute() -> Arrays:
        working()
        source = read_source(real, data)
        cuts = list(cut_passages(source))
        own = [ranking.terms(source.text[cut.start : cut.end]) for cut in cuts]
        title = ranking.terms(source.details.title)
        nearby = (
            [*title, *ranking.terms(cut.heading)]
            + [t for n in (at - 1, at + 1) if _shares_paragraph(cuts, at, n) for t in own[n]]
            for at, cut in enumerate(cuts)
        )
        record = json.dumps([asdict(source.details), source.text, cuts]).encode()
        return [np.frombuffer(record, dtype=np.uint8), ranking.postings(own, nearby)]

    key = code_version() + real.suffix.lower().encode(errors="replace")
    record, postings = cached(key + hashlib.sha256(data).digest(), 2, compute)
    details, wording, cuts = json.loads(record.tobytes())
    details["authors"] = tuple(details["authors"])
    return _Indexed(SourceFile(path, Details(**details), wording, cuts), postings, None)


def _shares_paragraph(cuts: Sequence[Sequence[object]], one: int, other: int) -> bool:
    return 0 <= other < len(cuts) and cuts[one][2] == cuts[other][2]


def _vectors(file: SourceFile, embedder: Embedder, working: Callable[[], None]) -> ranking.Scores:
    title = file.details.title
    texts = [
        ". ".join(filter(None, (title, heading != title and heading, file.text[start:end])))
        for start, end, _, heading, *_ in file.cuts
    ]

    def compute() -> Arrays:
        working()
        return [embedder.embed(texts)]

    return cached(embedder.identity + "\n".join(texts).encode(errors="replace"), 1, compute)[0]


def _described(file: SourceFile, entries: Sequence[BibEntry]) -> SourceFile:
    """A bibliography's word counts for more than the file's own."""
    entry = entry_for(file.path, file.details, entries)
    return replace(file, details=entry.filled_from(file.details)) if entry else file
