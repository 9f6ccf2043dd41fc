"""Samples: which documents are fit to learn from, and the copy of their prose that is kept."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from copydesk import text
from copydesk.errors import InputError
from copydesk.text import OPAQUE, Document
from copydesk.text.phrasing import printable
from copydesk.voice.prose import RUNNING, OwnSentence, own_sentences
from copydesk.voice.tally import commonest

MIN_WORDS = 5
REQUIREMENT = (
    "A voice needs at least one sample of English prose in a .md, .mdx, .txt, .rst, .html, .tex, "
    ".adoc, .ipynb "
    "or .docx file; 5 documents and 2,000 words make a dependable one."
)
OMITTED = "`…`"
"""Stands for code, math or a URL in the kept copy, and reads back as code."""

_LETTERS_A_WORD = 12  # at most, which bounds an excerpt of text that has few spaces
_SHINGLE = 5
_SAME_SHARE = 0.8  # of its word 5-grams; a revision of another sample would count its habits twice


class Skipped(NamedTuple):
    name: str
    reason: str
    duplicate: bool = False

    def to_json(self) -> dict[str, Any]:
        return {"path": self.name, "reason": self.reason, "duplicate": self.duplicate}


@dataclass(frozen=True, eq=False)
class Sample:
    document: Document
    """The kept copy: running prose as plain text. Everything is learnt from this."""
    sha256: str
    """Of the original's text as UTF-8 with LF line ends, so the way it was saved is no matter."""
    quotes: bool = False

    @classmethod
    def of(cls, original: Document, *, quotes: bool = False) -> Sample:
        paragraphs = [
            "> " * block.quoted + "- " * (block.kind == "item") + original.text(block)
            for block in original.blocks
            if block.kind in RUNNING and (quotes or not block.quoted)
        ]
        prose = "\n\n".join(paragraphs).replace(OPAQUE, OMITTED) + "\n"
        source = original.source.replace("\r\n", "\n").replace("\r", "\n")
        return cls.kept(prose, digest(source), quotes=quotes)

    @classmethod
    def kept(cls, prose: str, source_sha256: str, *, quotes: bool) -> Sample:
        name = f"sample {digest(prose)[:12]}"
        return cls(text.parse(prose, format="text", name=name), source_sha256, quotes)

    @cached_property
    def prose_sha256(self) -> str:
        return digest(self.document.source)

    @cached_property
    def sentences(self) -> list[OwnSentence]:
        return own_sentences(self.document, quotes=self.quotes)

    @cached_property
    def words(self) -> int:
        return sum(sentence.words for sentence in self.sentences)

    @property
    def opening(self) -> str:
        """Its first words. A sample is known by these, since its file's name is not kept."""
        return " ".join(self.document.prose[:200].replace(OPAQUE, "…").split()[:8])


def excerpt(sample: Document, words: int) -> str:
    """A sample for a model to read. A long one loses its middle, so that its ending still shows."""
    source = sample.source.strip()
    size = len(source) * words // max(words, len(source.split()))
    if size == len(source) <= _LETTERS_A_WORD * words:
        return source
    size = min(size, _LETTERS_A_WORD * words)
    starts = [sample.span_of(sentence).start for sentence in sample.sentences]
    head, tail = size * 3 // 4, len(source) - size // 4
    head = max((start for start in starts if 0 < start <= head), default=head)
    tail = min((start for start in starts if start >= tail), default=tail)
    return f"{source[:head].rstrip()}\n\n[…]\n\n{source[tail:]}"


def digest(content: str | bytes) -> str:
    return sha256(content.encode() if isinstance(content, str) else content).hexdigest()


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which raises on a loop of links."""
    return Path(os.path.realpath(path))


def read_samples(
    paths: Iterable[Path], *, apart_from: Path | None = None
) -> tuple[list[Document], list[Skipped]]:
    """Read files and, recursively, folders. A file that cannot be read is listed with the cause.

    `apart_from` is passed over where it lies inside one of them, as impostors may among samples.
    """
    documents, skipped = [], []
    for path in paths:
        if not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
        files = [path]
        if path.is_dir():
            # Private writing is often kept out of git, and is no less the author's for that.
            files, others, unreadable = text.find_files(path, gitignore=False)
            skipped += [_skipped(*each) for each in (*others, *unreadable)]
            if apart_from and real_path(path) in (inner := real_path(apart_from)).parents:
                files = [file for file in files if not real_path(file).is_relative_to(inner)]
        for file in files:
            try:
                documents.append(text.read(file))
            except InputError as error:
                skipped.append(_skipped(file, str(error)))
    return documents, skipped


def select(
    documents: Iterable[Document], *, quotes: bool = False, held: Sequence[Sample] = ()
) -> tuple[list[Sample], list[Skipped]]:
    """The samples worth adding to `held`, in an order that depends on their prose alone."""
    offered = [(Sample.of(document, quotes=quotes), document.name) for document in documents]
    # Longest first, so that of two versions of one text the fuller is kept.
    offered.sort(key=lambda each: (-each[0].words, each[0].prose_sha256, each[0].sha256, each[1]))
    seen: dict[str, str] = {}
    for sample in held:
        seen.update(dict.fromkeys(_shingles(sample), "a sample already taught"))
    kept, skipped = [], []
    for sample, name in offered:
        shingles = _shingles(sample)
        twins = [seen[shingle] for shingle in shingles if shingle in seen]
        if sample.words < MIN_WORDS:
            skipped.append(Skipped(name, f"under {MIN_WORDS} words of the author's own prose"))
        elif not sample.document.is_english:
            skipped.append(Skipped(name, "not in English"))
        elif twins and len(twins) >= _SAME_SHARE * len(shingles):
            kind = "a duplicate" if len(twins) == len(shingles) else "a near duplicate"
            [(twin, _)] = commonest(Counter(twins), 1)
            skipped.append(Skipped(name, f"{kind} of {twin}", duplicate=True))
        else:
            kept.append(sample)
            seen.update({shingle: name for shingle in shingles if shingle not in seen})
    return sorted(kept, key=lambda sample: sample.prose_sha256), sorted(skipped)


def _shingles(sample: Sample) -> set[str]:
    words = text.words(sample.document.folded)
    return {" ".join(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1)}


def _skipped(path: Path, message: str) -> Skipped:
    return Skipped(printable(path), message.removeprefix(f"{printable(path)}:").strip().rstrip("."))
