"""BibTeX files, and which source each entry describes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from copydesk import text
from copydesk.sources.details import Details, from_fields
from copydesk.text.phrasing import clean

_FEWEST_TITLE_WORDS = 3


class BibEntry(NamedTuple):
    details: Details
    files: tuple[str, ...]
    """The names, without folders, in its `file` field, as Zotero and JabRef write it."""


def read_bibliography(path: Path) -> tuple[list[BibEntry], list[str]]:
    """Every entry that can be parsed, and what to say of each of the others."""
    import logging

    from bibtexparser.entrypoint import parse_string
    from bibtexparser.middlewares import LatexDecodingMiddleware

    for name in ("bibtexparser", "pylatexenc"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    written = text.read_text(path)
    raw = {entry.key: entry for entry in parse_string(written).entries}
    decoded = parse_string(written, append_middleware=[LatexDecodingMiddleware()])
    entries = []
    for entry in decoded.entries:
        given = {field.key.lower(): str(field.value) for field in entry.fields}
        # Paths and addresses are not LaTeX: decoding would eat their backslashes and “%”.
        for field in raw[entry.key].fields:
            if field.key.lower() in ("file", "url", "doi"):
                given[field.key.lower()] = str(field.value).replace("\\_", "_")
        names = map(clean, re.split(r"\s+and\s+", given.get("author") or given.get("editor", "")))
        authors = tuple(name for name in names if name not in ("", "others"))
        files = re.findall(r"[^:;/\\]+\.\w+(?=[:;]|$)", given.get("file", ""))
        details = replace(from_fields(given), authors=authors, key=entry.key)
        entries.append(BibEntry(details, tuple(files)))
    faults = [
        f"skipped the entry on line {(block.start_line or 0) + 1}. "
        "Check its braces and commas, and that its key and fields are not repeated."
        for block in decoded.failed_blocks
    ]
    return entries, faults


def entry_for(path: Path, details: Details, entries: Sequence[BibEntry]) -> Details | None:
    """The entry that describes a file: by its name, else its DOI, else its title."""
    if not entries:
        return None
    name, title = clean(path.name).casefold(), _plain(details.title)
    for entry in entries:
        if name in map(str.casefold, map(clean, entry.files)):
            return entry.details
    for known, _ in entries:
        if known.key.casefold() == path.stem.casefold():
            return known
    for known, _ in entries:
        same_doi = details.doi and details.doi.lower() == known.doi.lower()
        if same_doi or (len(title) >= _FEWEST_TITLE_WORDS and title == _plain(known.title)):
            return known
    return None


def _plain(title: str) -> list[str]:
    return text.words(text.fold(title))
