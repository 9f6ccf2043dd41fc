"""The evidence file: a question, its parts, sources, numbered quotes and gaps."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote_from_bytes, unquote

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.sources.texts import Place, SourceText, read_source
from copydesk.store.datafiles import Table
from copydesk.text.phrasing import clean
from copydesk.writer.word_index import Index

FORMAT = store.Format("evidence", 1)


def _tidy(record: object, *required: str) -> None:
    for name, value in vars(record).items():
        if isinstance(value, str) and name != "path":
            object.__setattr__(record, name, clean(value))
    for name in required:
        if not getattr(record, name):
            raise ValueError(f"“{name}” is empty. Fill it in, or remove the entry.")


@dataclass(frozen=True)
class Part:
    """Something that a full answer covers."""

    id: str
    question: str = ""
    answer: str = ""
    """The true answer, for a trial's labeller. No model is ever shown it."""

    def __post_init__(self) -> None:
        _tidy(self, "id")

    @property
    def label(self) -> str:
        return self.question or self.id


@dataclass(frozen=True)
class Source:
    id: str
    title: str = ""
    url: str = ""
    path: str = ""
    """A file that holds this source's quotes, relative to the evidence file."""

    def __post_init__(self) -> None:
        _tidy(self, "id")

    @property
    def label(self) -> str:
        return self.title or self.id


@dataclass(frozen=True)
class Quote:
    text: str
    source: str = ""
    part: str = ""
    topic: str = ""
    page: str = ""
    line: int | None = None
    """In a .docx, the paragraph."""
    section: str = ""
    """The heading that it stands under in its source, which may limit what it says."""

    def __post_init__(self) -> None:
        _tidy(self, "text")


@dataclass(frozen=True)
class Gap:
    """Something that the sources do not say."""

    text: str = ""
    part: str = ""

    def __post_init__(self) -> None:
        _tidy(self, *(() if self.part else ("text",)))


@dataclass(frozen=True)
class Evidence:
    question: str
    parts: tuple[Part, ...] = ()
    sources: tuple[Source, ...] = ()
    quotes: tuple[Quote, ...] = ()
    gaps: tuple[Gap, ...] = ()
    disagreements: tuple[tuple[int, int], ...] | None = None
    """Pairs of quote numbers. When this is left out, code looks for them."""
    closest: bool = False
    """A search chose the quotes, and nobody has read them to see if they answer the question."""

    def __post_init__(self) -> None:
        _tidy(self, "question")

    def has(self, number: int) -> bool:
        return 1 <= number <= len(self.quotes)

    def quote(self, number: int) -> Quote:
        """Quotes are numbered from 1."""
        return self.quotes[number - 1]

    def source_of(self, number: int) -> Source | None:
        return self._sources.get(self.quote(number).source)

    @cached_property
    def topics(self) -> dict[str, tuple[int, ...]]:
        """Quote numbers by heading, in file order. Without a topic, a quote goes by its part."""
        labels = {part.id: part.label for part in self.parts}
        headings: dict[str, str] = {}
        grouped: dict[str, list[int]] = {}
        for number, quote in enumerate(self.quotes, 1):
            heading = quote.topic or labels.get(quote.part, "Findings")
            heading = headings.setdefault(heading.casefold(), heading)
            grouped.setdefault(heading, []).append(number)
        return {heading: tuple(numbers) for heading, numbers in grouped.items()}

    @cached_property
    def quoted_parts(self) -> frozenset[str]:
        return frozenset(quote.part for quote in self.quotes)

    @cached_property
    def open_gaps(self) -> tuple[Gap, ...]:
        """The file's gaps, and one for each other part that has no quote."""
        settled = self.quoted_parts | {gap.part for gap in self.gaps}
        unquoted = (Gap(part=part.id) for part in self.parts if part.id not in settled)
        return (*self.gaps, *unquoted)

    @cached_property
    def wording(self) -> tuple[str, ...]:
        """Every text of the file that a report may repeat."""
        texts = [self.question, *(part.label for part in self.parts)]
        texts += (text for each in self.sources for text in (each.label, each.url, each.path))
        texts += (text for q in self.quotes for text in (q.text, q.topic, q.page, q.section))
        texts += (gap.text for gap in self.gaps)
        return tuple(filter(None, dict.fromkeys(texts)))

    @cached_property
    def _quote_index(self) -> Index:
        return Index(quote.text for quote in self.quotes)

    @cached_property
    def _wording_index(self) -> Index:
        return Index(self.wording)

    @cached_property
    def _sources(self) -> dict[str, Source]:
        return {source.id: source for source in self.sources}

    def to_json(self) -> dict[str, Any]:
        """The content of an evidence file, without the keys that are empty."""
        data = store.encode(self)
        for key in ("parts", "sources", "quotes", "gaps"):
            data[key] = [_filled(entry) for entry in data[key]]
        if self.disagreements is None:
            del data["disagreements"]
        return {key: value for key, value in data.items() if value or key == "disagreements"}


def nearest_quotes(sentence: str, evidence: Evidence) -> list[int]:
    """The quotes that share most with a sentence, if that is two words or figures or more."""
    return [at + 1 for at in evidence._quote_index.nearest(sentence)]


def likely_quotes(sentence: str, evidence: Evidence) -> list[int]:
    """The quotes to hold an uncited sentence to: all of them, unless there are very many."""
    return [at + 1 for at in evidence._quote_index.bearing_on(sentence)]


def likely_wording(sentence: str, evidence: Evidence) -> list[str]:
    """The same among all of the file's texts."""
    return [evidence.wording[at] for at in evidence._wording_index.bearing_on(sentence)]


def _filled(entry: dict[str, Any]) -> dict[str, Any]:
    """Keys that hold something, with the long text last and a page as a number."""
    if entry.get("page", "").isdecimal():
        entry["page"] = int(entry["page"])
    return {key: entry[key] for key in sorted(entry, key="text".__eq__) if entry[key]}


def load_evidence(path: Path, *, confine: store.Project | None = None) -> Evidence:
    """Read an evidence file, and find each quote in its source if that has a `path`.

    With `confine`, a source outside that project is refused before it is opened.
    """
    return parse_evidence(store.load_data(path), str(path), path.parent, confine=confine)


def parse_evidence(
    data: object,
    name: str = "the evidence",
    folder: Path | None = None,
    *,
    confine: store.Project | None = None,
) -> Evidence:
    """The same for data that is already loaded. Paths are taken from `folder`."""
    if not isinstance(data, Mapping):
        raise InputError(
            f"{name}: this is not an evidence file. It needs a “question” and a list of “quotes”."
        )
    evidence = store.decode(Evidence, _content(data, name), name)
    places = _Places(data, name)
    evidence = _linked(evidence, places)
    return _located(evidence, places, folder or Path(), confine)


def _content(data: Mapping[str, Any], name: str) -> Mapping[str, Any]:
    """The data without its stamp, which a file written by hand need not have."""
    if isinstance(version := data.get("version"), int):
        FORMAT.check(version, name)
    content = Table(getattr(data, "line", 0))
    content.lines = getattr(data, "lines", {})
    content.update((key, value) for key, value in data.items() if key not in ("format", "version"))
    return content


class _Places:
    """Where each entry of the file stands, for messages."""

    def __init__(self, data: Mapping[str, Any], name: str) -> None:
        self.lists = {key.strip().lower(): value for key, value in data.items()}
        self.name = name

    def __call__(self, key: str, number: int) -> str:
        entries = self.lists[key]
        entry = entries[number - 1] if isinstance(entries, list) else entries
        line = f":{entry.line}" if isinstance(entry, Table) else ""
        return f"{self.name}{line}: {key.removesuffix('s')} {number}"


def _linked(evidence: Evidence, places: _Places) -> Evidence:
    """Check that every id names something. Letter case is not held against it."""
    parts, sources = (
        _ids(evidence.parts, "parts", places),
        _ids(evidence.sources, "sources", places),
    )
    quotes, gaps = [], []
    for number, quote in enumerate(evidence.quotes, 1):
        where = places("quotes", number)
        if not quote.source and len(sources) > 1:
            raise InputError(f"{where} has no “source”. {nearest('', sources.values())}")
        source = _named(quote.source or next(iter(sources), ""), sources, "source", where)
        part = _named(quote.part, parts, "part", where)
        quotes.append(replace(quote, source=source, part=part))
    for number, gap in enumerate(evidence.gaps, 1):
        gaps.append(replace(gap, part=_named(gap.part, parts, "part", places("gaps", number))))
    for pair in evidence.disagreements or ():
        if not all(map(evidence.has, pair)) or pair[0] == pair[1]:
            raise InputError(
                f"{places.name}: the disagreement {list(pair)} should name two quotes, "
                f"from 1 to {len(quotes)}."
            )
    if not (quotes or gaps or parts):
        raise InputError(f"{places.name}: there are no quotes. Add some under “quotes”.")
    return replace(evidence, quotes=tuple(quotes), gaps=tuple(gaps))


def _ids(entries: Iterable[Part | Source], key: str, places: _Places) -> dict[str, str]:
    ids: dict[str, str] = {}
    for number, entry in enumerate(entries, 1):
        if entry.id.casefold() in ids:
            raise InputError(f"{places(key, number)} repeats the id “{entry.id}”. Give it its own.")
        ids[entry.id.casefold()] = entry.id
    return ids


def _named(given: str, ids: Mapping[str, str], kind: str, where: str) -> str:
    if given and given.casefold() not in ids:
        hint = nearest(given, ids.values()) if ids else f"Add it under “{kind}s”."
        raise InputError(f"{where} names the unknown {kind} “{given}”. {hint}")
    return ids.get(given.casefold(), "")


def _located(
    evidence: Evidence, places: _Places, folder: Path, confine: store.Project | None
) -> Evidence:
    texts = dict(_source_texts(evidence.sources, places, folder, confine))
    quotes = list(evidence.quotes)
    for index, quote in enumerate(quotes):
        if source := texts.get(quote.source):
            place = source.find(quote.text, Place(_page(quote), quote.line))
            if place is None:
                raise InputError(
                    f"{places('quotes', index + 1)} is not in {source.name}. "
                    f"{source.hint(quote.text)}Copy it word for word, or remove it."
                )
            quotes[index] = replace(quote, page=str(place.page or quote.page), line=place.line)
    return replace(evidence, quotes=tuple(quotes))


def _page(quote: Quote) -> int | None:
    return int(quote.page) if quote.page.isdecimal() else None


def storable_path(path: Path) -> str:
    """A path as an evidence file holds it: what text cannot hold, such as a stray byte, as %E9."""
    return "".join(
        each if each.isprintable() and each != "\\" else quote_from_bytes(os.fsencode(each))
        for each in path.as_posix()
    )


def source_file(source: Source, folder: Path) -> Path:
    """The file that a source's `path` names."""
    # A file saved on Windows separates its folders with backslashes.
    written = os.path.expanduser(source.path.strip().replace("\\", "/"))  # noqa: PTH111 (Path's raises on ~nobody)
    decoded = folder / unquote(written, errors="surrogateescape")
    is_encoded = not os.path.lexists(folder / written) and os.path.lexists(decoded)
    return decoded if is_encoded else folder / written


def _source_texts(
    sources: Sequence[Source], places: _Places, folder: Path, confine: store.Project | None
) -> Iterator[tuple[str, SourceText]]:
    for number, source in enumerate(sources, 1):
        if source.path:
            try:
                if "\0" in source.path:
                    raise InputError("its path holds a character that no path may hold.")
                path = source_file(source, folder)
                yield source.id, read_source(confine.inside(path.absolute()) if confine else path)
            except InputError as error:
                raise InputError(f"{places('sources', number)}: {error}") from None
