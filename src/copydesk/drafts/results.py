"""Past results, such as scores, edits and comparisons, kept to be opened again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.drafts import records
from copydesk.drafts.changes import Changes
from copydesk.text import Edit, Finding, Span

_INDEX = store.Format("draft-results", 1)
_RESULT = store.Format("draft-result", 1)


@dataclass(frozen=True)
class PastResult:
    id: str
    time: str
    kind: str
    """One word, such as “style”. A judge's notes last until it gives another of that kind."""
    title: str
    draft: str = ""
    """The draft's key, if it is about one."""
    digest: str = ""
    judged: bool = False

    def is_of(self, source: str) -> bool:
        return self.digest == _digest(source)


def keep(
    project: store.Project,
    kind: str,
    title: str,
    html: str,
    *,
    draft: str = "",
    source: str = "",
    judged: Iterable[Finding] | None = None,
) -> PastResult:
    """`judged` are a model's findings in `source`, which cannot be had again for free."""
    result = PastResult(
        records.new_id(), records.now(), kind, title, draft, _digest(source), judged is not None
    )
    findings = [{**each._asdict(), "check": each.check} for each in judged or ()]
    project.ensure_state()
    path = records.stored_at(project, "results", result.id)
    _RESULT.save(path, {"html": html, "source": source, "findings": findings})
    _INDEX.append(_index(project), store.encode(result))
    return result


def listed(project: store.Project, draft: str | None = None) -> list[PastResult]:
    """The latest first: all of them, or one draft's."""
    path = _index(project)
    # A later line about the same result replaces the earlier one.
    found = {each["id"]: store.decode(PastResult, each, path) for each in _INDEX.records(path)}
    return [each for each in reversed(found.values()) if draft in (None, each.draft)]


def hand_over(project: store.Project, old: str, new: str) -> None:
    for each in listed(project, old):
        _INDEX.append(_index(project), store.encode(replace(each, draft=new)))


def html_of(project: store.Project, id: str) -> str:
    return str(_load(project, id)["html"])


def judged_findings(project: store.Project, draft: str, source: str) -> Iterator[Finding]:
    """The judges' latest findings on a draft, wherever their words still stand in `source`."""
    latest = {each.kind: each for each in reversed(listed(project, draft)) if each.judged}
    for record in (_load(project, each.id) for each in latest.values()):
        since = Changes(record["source"], source)
        for each in record["findings"]:
            if span := since.carry(Span(*each["span"])):
                place = each["fix"] and since.carry(Span(*each["fix"][0]))
                fix = Edit(place, each["fix"][1]) if place else None
                yield Finding(**{**each, "span": span, "fix": fix}, judged=True)


@lru_cache(maxsize=16)
def _load(project: store.Project, id: str) -> dict[str, Any]:
    return _RESULT.load(records.stored_at(project, "results", id))


def _index(project: store.Project) -> Path:
    return records.folder_of(project) / "results.jsonl"


def _digest(source: str) -> str:
    return sha256(source.encode(errors="replace")).hexdigest()
