"""A draft's scores over its revisions, from the corpus."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from copydesk.store import Project
from copydesk.store.json_fields import json_fields
from copydesk.style.gym import corpus
from copydesk.style.gym.corpus import CorpusLine
from copydesk.style.results import rounded, weighted_mean
from copydesk.workspace import Workspace


@dataclass(frozen=True)
class Revision:
    number: int
    entry: CorpusLine
    computed_change: float | None = None
    judged_change: float | None = None
    """Since the same judge last read it, on the principles that it scored both times."""
    shared: int = 0
    """How many principles those are."""

    def to_json(self) -> dict[str, Any]:
        entry = json_fields(self.entry, "time digest words judge computed judged coverage")
        changes = json_fields(self, "computed_change judged_change", shared_principles=self.shared)
        return {"revision": self.number, **entry, **changes}


@dataclass(frozen=True)
class History:
    draft: str
    revisions: tuple[Revision, ...]
    """The oldest first."""
    notices: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return json_fields(self, "revisions notices", path=self.draft)


def history(draft: Path | str, project: Project | None = None) -> History:
    """A draft by its path; or, given a string, by the name that it was recorded under.

    Runs on an unchanged text are one revision, with the latest score of each kind.
    """
    if project is None:
        # A draft may have been evaluated from another project before its own kept any state.
        own = history(draft, Workspace(draft if isinstance(draft, Path) else None).project)
        return own if own.revisions else history(draft, Project.find())
    name = corpus.draft_name(draft, project) if isinstance(draft, Path) else draft
    entries: list[CorpusLine] = []
    for entry in (each for each in corpus.entries(project) if each.draft == name):
        if not entries or entries[-1].digest != entry.digest:
            entries.append(entry)
        elif entry.judged is None and entries[-1].judged is not None:
            entries[-1] = replace(entries[-1], computed=entry.computed)
        else:
            entries[-1] = entry
    revisions: list[Revision] = []
    last_judged: dict[str, CorpusLine] = {}
    for number, entry in enumerate(entries, 1):
        before = revisions[-1].entry.computed if revisions else None
        computed = None if before is None or entry.computed is None else entry.computed - before
        earlier = last_judged[entry.judge].scores if entry.judge in last_judged else {}
        changes = [
            (score - earlier[key], entry.weights.get(key, 1))
            for key, score in entry.scores.items()
            if key in earlier
        ]
        judged = rounded(weighted_mean(changes))
        revisions.append(Revision(number, entry, rounded(computed), judged, len(changes)))
        if entry.judge and entry.scores:
            last_judged[entry.judge] = entry
    warnings = (corpus.standing(model, project).warning for model in last_judged)
    return History(name, tuple(revisions), tuple(filter(None, warnings)))
