"""What did a rewrite change?"""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager

from copydesk.facts.align.sentences import Side, align
from copydesk.facts.changes import Change, Comparison
from copydesk.facts.comparison.claims import check_claims
from copydesk.facts.comparison.directions import check_directions
from copydesk.facts.comparison.figures import check_figures
from copydesk.facts.comparison.findings import Findings
from copydesk.facts.comparison.hedges import check_hedges
from copydesk.facts.comparison.names import check_names
from copydesk.facts.comparison.negations import check_negations
from copydesk.facts.comparison.roles import check_roles
from copydesk.facts.comparison.verbatim import check_verbatim
from copydesk.facts.extract.items import read_items
from copydesk.facts.extract.lexicon import is_common, scan
from copydesk.facts.extract.sheet import Sheet
from copydesk.facts.extract.statements import divide, with_captions
from copydesk.text import Document

_ENOUGH_TO_TELL = 25
_SAMPLE = 25_000
_ENGLISH_ONLY = ("name", "role", "attachment", "negation", "hedge", "direction")
_NOT_ENGLISH = (
    "These texts do not seem to be in English, so only figures, quotations, citations, links, "
    "code and locks can be checked for certain."
)


def compare(before: Document, after: Document, *, allow_hedges: Iterable[str] = ()) -> Comparison:
    """Look both ways for what was lost, changed or invented.

    `allow_hedges` names hedges, such as “I think”, that the rewrite may add or remove freely.
    """
    allowed = {" ".join(word.text for word in scan(hedge)) for hedge in allow_hedges}
    with _without_collection():
        side, found = check_statements(*sheets(before, after), allowed)
        check_verbatim(side, found)
        check_claims(side, found)
    certain, doubts = found.certain, found.doubts
    if foreign := _is_foreign(before) and _is_foreign(after):
        doubts += (change for change in certain if change.kind in _ENGLISH_ONLY)
        certain = [change for change in certain if change.kind not in _ENGLISH_ONLY]
    notices = (_NOT_ENGLISH,) if foreign else ()
    return Comparison(before, after, _in_order(certain), _in_order(doubts), notices=notices)


@contextmanager
def _without_collection() -> Iterator[None]:
    """Looking for cycles among so many words, all in use, would take a quarter of the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def sheets(before: Document, after: Document) -> tuple[Sheet, Sheet]:
    before, after = with_captions(before, after)
    old, new = divide(before, after)
    return Sheet(before, old), Sheet(after, new)


def check_statements(
    before: Sheet, after: Sheet, allowed: Collection[str] = (), *, quotes: bool = False
) -> tuple[Side, Findings]:
    """Align two texts, and run the checks that a rewrite and a cited sentence share.

    With `quotes`, the first text may hold figures and names that the second leaves out.
    """
    read_items(before, after)
    side, found = align(before, after), Findings()
    side.says_more = quotes
    check_figures(side, found)
    check_names(side, found)
    check_roles(side, found)
    check_negations(side, found)
    check_hedges(side, found, allowed)
    check_directions(side, found)
    return side, found


def _in_order(changes: list[Change]) -> tuple[Change, ...]:
    return tuple(sorted(changes, key=lambda change: (change.before, change.after, change.kind)))


def _is_foreign(document: Document) -> bool:
    """A list or table in English has few function words too, but its words are common ones."""
    if document.is_english or document.word_count < _ENOUGH_TO_TELL:
        return False
    prose = document.prose[:_SAMPLE]
    known = [
        is_common(word.text) for word in scan(prose) if word.sense and prose[word.start].islower()
    ]
    return 2 * sum(known) < len(known)
