"""What did a rewrite change?"""

from __future__ import annotations

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from copydesk.facts.align.sentences import align
from copydesk.facts.changes import Change, Comparison
from copydesk.facts.check_claims import check_claims
from copydesk.facts.check_direction import check_direction
from copydesk.facts.check_figures import check_figures
from copydesk.facts.check_hedges import check_hedges
from copydesk.facts.check_names import check_names
from copydesk.facts.check_negation import check_negation
from copydesk.facts.check_roles import check_roles
from copydesk.facts.check_verbatim import check_locks, check_marks, check_quotations
from copydesk.facts.extract.lexicon import is_common, scan
from copydesk.facts.extract.sheet import Sheet
from copydesk.facts.extract.statements import divide
from copydesk.facts.ledger import Ledger
from copydesk.text import Document

_ENOUGH_TO_TELL = 25
_LONG = 100_000
_MANY_SENTENCES = 5000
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
    with _without_collection() if len(before.prose) > _LONG else nullcontext():
        return _compare(before, after, allow_hedges)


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


def _compare(before: Document, after: Document, allow_hedges: Iterable[str]) -> Comparison:
    allowed = {" ".join(word.text for word in scan(hedge)) for hedge in allow_hedges}
    old, new = divide(before, after)
    heavy = len(old.open) > _MANY_SENTENCES
    sheets = Sheet(before, old, lint_first=heavy), Sheet(after, new, lint_first=heavy)
    names = sheets[0].capitalised() | sheets[1].capitalised()
    for sheet in sheets:
        sheet.read_items(names)
    side, _ = align(*sheets)
    ledger = Ledger()
    check_locks(side, ledger)
    check_marks(side, ledger)
    check_quotations(side, ledger)
    check_figures(side, ledger)
    check_names(side, ledger)
    check_roles(side, ledger)
    check_negation(side, ledger)
    check_hedges(side, ledger, allowed)
    check_direction(side, ledger)
    check_claims(side, ledger)
    certain, doubts = ledger.certain, ledger.doubts
    notices: tuple[str, ...] = ()
    if _is_foreign(before) and _is_foreign(after):
        doubts += (change for change in certain if change.kind in _ENGLISH_ONLY)
        certain = [change for change in certain if change.kind not in _ENGLISH_ONLY]
        notices = (_NOT_ENGLISH,)
    return Comparison(before, after, _in_order(certain), _in_order(doubts), notices=notices)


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
