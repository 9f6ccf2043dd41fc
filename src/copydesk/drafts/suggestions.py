"""An edit's suggestions, placed in a text that its author goes on typing in."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from copydesk import store
from copydesk.drafts import records
from copydesk.drafts.changes import Changes, applied
from copydesk.drafts.records import Round, Work
from copydesk.edit import EditResult, Suggestion
from copydesk.errors import InputError
from copydesk.text import Document, Edit, Span

_PLACES = store.Format("draft-suggestions", 1)


class Placed(NamedTuple):
    suggestion: Suggestion
    span: Span
    edits: tuple[Edit, ...]
    """What it would change, word by word. None for one that is held back or typed over."""


def keep(project: store.Project, result: EditResult, earlier: str = "") -> str:
    """Store a result, and return its id. `earlier` is one with which it shares suggestions."""
    known = {}
    if earlier:
        places = _places(project, earlier)
        known = {each: places[each.id] for each in load(project, earlier).suggestions}
    source, id = result.document.source, records.new_id()
    found = [
        (each.id, known.get(each) or Changes(source, _source(result, [each.id])).edits)
        for each in result.suggestions
    ]
    project.ensure_state()
    result.save(records.stored_at(project, "edits", id))
    _PLACES.save(records.stored_at(project, "edits", id, ".places.json"), {"places": found})
    return id


@lru_cache(maxsize=8)
def load(project: store.Project, id: str) -> EditResult:
    return EditResult.load(records.stored_at(project, "edits", id))


@lru_cache(maxsize=8)
def edited(project: store.Project, id: str, taken: tuple[int, ...]) -> Document:
    return load(project, id).edited(taken)


def begun(work: Work, id: str) -> Work:
    """With a new round open. A Word file is built from the rounds before it, so those stay."""
    kept = (each for each in work.rounds if each.taken and work.format == "docx")
    return replace(work, rounds=(*kept, Round(id)))


def still_open(project: store.Project, work: Work) -> Iterator[Placed]:
    """Those of the last round that are neither taken nor left, where they now lie."""
    if not work.rounds:
        return
    last = work.rounds[-1]
    result, places = load(project, last.id), _places(project, last.id)
    since = Changes(result.document.source, work.source)
    for each in result.passages:
        if each.id in last.taken or each.id in last.left:
            continue
        edits = places.get(each.id, ())
        span = _passage(result, each)
        if len(each.edits) == 1 and edits and result.document is not result.draft:
            span = Span(edits[0].span.start, edits[-1].span.end)
        yield Placed(each, since.around(span), _carried(edits, since) or ())


def take(project: store.Project, work: Work, ids: Collection[int]) -> Work:
    """The draft with these suggestions in it, and with all that was typed meanwhile."""
    if not work.rounds:
        raise InputError("There are no suggestions to take. Ask for an edit first.")
    last = work.rounds[-1]
    taken = tuple(sorted({*last.taken, *ids}))
    result = load(project, last.id)
    before, after = (_source(result, each) for each in (last.taken, taken))
    edits = _carried(Changes(before, after).edits, Changes(before, work.source))
    if edits is None:
        raise InputError(
            "You have changed those words since the suggestion was made, so yours stay. "
            "Undo your change, or leave the suggestion."
        )
    rounds = (*work.rounds[:-1], replace(last, taken=taken))
    return replace(work, source=applied(work.source, edits), rounds=rounds)


def _source(result: EditResult, taken: Collection[int]) -> str:
    if not taken:
        return result.document.source
    return result.text(taken) if result.document is result.draft else result.edited(taken).source


def _passage(result: EditResult, suggestion: Suggestion) -> Span:
    start, end = whole = result.form.in_document(suggestion.span)
    at = result.document.source.find(suggestion.before, start, end)
    return Span(at, at + len(suggestion.before)) if at >= 0 and suggestion.before else whole


def _carried(edits: tuple[Edit, ...], since: Changes) -> tuple[Edit, ...] | None:
    moved = tuple(
        Edit(span, each.replacement) for each in edits if (span := since.carry(each.span))
    )
    return moved if len(moved) == len(edits) else None


@lru_cache(maxsize=8)
def _places(project: store.Project, id: str) -> dict[int, tuple[Edit, ...]]:
    record = _PLACES.load(records.stored_at(project, "edits", id, ".places.json"))
    return {
        number: tuple(Edit(Span(*span), new) for span, new in edits)
        for number, edits in record["places"]
    }
