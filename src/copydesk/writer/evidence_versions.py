"""Evidence as a person edits it: quotes dropped and added, and every version kept."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

from copydesk.errors import InputError
from copydesk.store import Project
from copydesk.writer.evidence import FORMAT, Evidence, parse_evidence, source_file, storable_path
from copydesk.writer.from_sources import evidence_of

if TYPE_CHECKING:
    from copydesk.sources.passages import SourcePassage


def edited(
    evidence: Evidence, kept: Collection[int], added: Sequence[SourcePassage], root: Path
) -> Evidence:
    """With only the quotes of these numbers, and then these passages. Paths are from `root`."""
    quotes = [quote for number, quote in enumerate(evidence.quotes, 1) if number in kept]
    sources = {source.id: source for source in evidence.sources}
    new = evidence_of(evidence.question, added, root)
    ids = {}
    for source in new.sources:
        name = next((old.id for old in sources.values() if old.path == source.path), source.id)
        while sources.setdefault(name, replace(source, id=name)).path != source.path:
            name += "-2"
        ids[source.id] = name
    quotes += (replace(quote, source=ids[quote.source]) for quote in new.quotes)
    if not quotes:
        raise InputError("A report needs a quote. Tick at least one.")
    cited = {quote.source for quote in quotes}
    return replace(
        evidence,
        sources=tuple(source for source in sources.values() if source.id in cited),
        quotes=tuple(quotes),
        # New quotes may fill a gap that the whole question had, and the numbers have moved.
        gaps=tuple(gap for gap in evidence.gaps if gap.part or not added),
        disagreements=None,
        closest=False,
    )


def from_root(evidence: Evidence, home: Path, project: Project) -> Evidence:
    """Evidence whose paths were from `home`, with paths from the project's root."""
    sources = (
        replace(each, path=storable_path(Path(project.name_of(source_file(each, home)))))
        if each.path
        else each
        for each in evidence.sources
    )
    return replace(evidence, sources=tuple(sources))


def keep(evidence: Evidence, project: Project) -> str:
    """Store a version whose paths are from the project's root, and return its id."""
    data = evidence.to_json()
    name = sha256(json.dumps(data).encode()).hexdigest()[:16]
    FORMAT.save(project.ensure_state() / "evidence" / f"{name}.json", data)
    return name


def load(name: str, project: Project) -> Evidence:
    path = project.state / "evidence" / f"{name}.json"
    if not re.fullmatch("[0-9a-f]{16}", name) or not path.exists():
        raise InputError("That evidence is no longer kept. Ask the question again.")
    return parse_evidence(FORMAT.load(path), "The evidence", project.root, confine=project)


def latest(project: Project) -> dict[str, str]:
    """Each question with the id of its newest version, the newest first."""
    found: dict[str, str] = {}
    for path in sorted(project.state.glob("evidence/*.json"), key=lambda p: -p.stat().st_mtime_ns):
        found.setdefault(str(FORMAT.load(path).get("question")), path.stem)
    return found
