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
from typing import Any, NamedTuple

import numpy as np

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.sources import ranking
from copydesk.sources.bibliography import BibEntry, entry_for, read_bibliography
from copydesk.sources.cache import cached, code_version, content_hash
from copydesk.sources.details import Details
from copydesk.sources.embeddings import Embedder, find_embedder
from copydesk.sources.passages import Cut, SourceFile, SourcePassage, cut_passages
from copydesk.sources.texts import SUFFIXES, SourceText, read_source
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
    wording: str
    """A hash of all that would be embedded, which outlasts a change in the code."""
    vectors: ranking.Scores | None = None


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
        self._starts = [0, *accumulate(file.passages for file in self.files)]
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
        while len(hits) < most and scores.size and scores[at := int(scores.argmax())] > 0:
            number = bisect_right(self._starts, at) - 1
            passage = self.files[number].passage(at - self._starts[number])
            hits.setdefault(passage.text, Hit(passage, float(scores[at])))
            scores[at] = 0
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
                read, faults = _entries(real)
                entries += read
                notices += (f"{path}: {fault}" for fault in faults)
                continue
            found = _index_file(path, real, working)
        except InputError as error:
            notices.append(f"Skipped {error}")
            continue
        indexed.append(found)
        if embedder and found.file.passages:
            indexed[-1] = found._replace(vectors=_vectors(found, embedder, working))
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


def _key(path: Path) -> bytes:
    return code_version() + path.suffix.lower().encode(errors="replace") + content_hash(path)


def _index_file(path: Path, real: Path, working: Callable[[], None]) -> _Indexed:
    def compute() -> list[bytes]:
        working()
        source = read_source(real)
        cuts = list(cut_passages(source))
        embedded = "\n".join(_to_embed(source.details.title, source.text, cuts))
        wording = hashlib.sha256(embedded.encode(errors="replace")).hexdigest()
        about = [asdict(source.details), len(cuts), wording]
        stored = (json.dumps(each).encode() for each in (about, [source.text, cuts]))
        return [*stored, _postings(source, cuts).tobytes()]

    about, stored, postings = cached(_key(real), compute)
    details, count, wording = json.loads(about)
    file = SourceFile(path, _details(details), count, stored)
    return _Indexed(file, np.frombuffer(postings, dtype=np.uint32).reshape(3, -1), wording)


def _postings(source: SourceText, cuts: Sequence[Cut]) -> ranking.Postings:
    own = [ranking.terms(_searched(source.text, cut)) for cut in cuts]
    title = ranking.terms(source.details.title)
    nearby = []
    for at, cut in enumerate(cuts):
        beside = range(max(at - 1, 0), min(at + 2, len(cuts)))
        near = (term for n in beside if cuts[n].paragraph == cut.paragraph for term in own[n])
        nearby.append([*title, *ranking.terms(cut.heading), *near])
    return ranking.postings(own, nearby)


def _to_embed(title: str, whole: str, cuts: Sequence[Cut]) -> list[str]:
    return [
        ". ".join(
            filter(None, (title, cut.heading * (cut.heading != title), _searched(whole, cut)))
        )
        for cut in cuts
    ]


def _searched(whole: str, cut: Cut) -> str:
    """A row of a table is found by its header too."""
    header = f"{whole[cut.lead_in[0] : cut.lead_in[1]]}: " if cut.is_row and cut.lead_in else ""
    return header + whole[cut.start : cut.end]


def _vectors(found: _Indexed, embedder: Embedder, working: Callable[[], None]) -> ranking.Scores:
    file = found.file

    def compute() -> list[bytes]:
        working()
        return [embedder.embed(_to_embed(file.details.title, file.text, file.cuts)).tobytes()]

    [stored] = cached(embedder.identity + found.wording.encode(), compute)
    return np.frombuffer(stored, dtype=np.float32).reshape(file.passages, -1)


def _entries(path: Path) -> tuple[list[BibEntry], list[str]]:
    def compute() -> list[bytes]:
        read, faults = read_bibliography(path)
        entries = [(asdict(details), files) for details, files in read]
        return [json.dumps([entries, faults]).encode()]

    stored, faults = json.loads(cached(_key(path), compute)[0])
    return [BibEntry(_details(details), tuple(files)) for details, files in stored], faults


def _details(stored: dict[str, Any]) -> Details:
    return replace(Details(**stored), authors=tuple(stored["authors"]))


def _described(file: SourceFile, entries: Sequence[BibEntry]) -> SourceFile:
    """A bibliography's word counts for more than the file's own."""
    entry = entry_for(file.path, file.details, entries)
    return replace(file, details=entry.filled_from(file.details)) if entry else file
