"""What did a rewrite change?"""

from __future__ import annotations

from collections.abc import Iterable

from copydesk.facts.alignment import align
from copydesk.facts.changes import Change, Comparison
from copydesk.facts.check_claims import check_claims
from copydesk.facts.check_figures import check_figures
from copydesk.facts.check_markers import check_markers
from copydesk.facts.check_names import check_names
from copydesk.facts.check_roles import check_roles
from copydesk.facts.check_verbatim import check_locks, check_marks, check_quotations
from copydesk.facts.ledger import Ledger
from copydesk.facts.lexicon import scan
from copydesk.facts.sheet import Sheet
from copydesk.text import Document


def compare(before: Document, after: Document, *, allow_hedges: Iterable[str] = ()) -> Comparison:
    """Look both ways for what was lost, changed or invented.

    `allow_hedges` names hedges, such as “I think”, that the rewrite may add or remove freely.
    """
    allowed = {" ".join(word.text for word in scan(hedge)) for hedge in allow_hedges}
    sheets = Sheet(before), Sheet(after)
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
    check_markers(side, ledger, allowed)
    check_claims(side, ledger)
    return Comparison(before, after, _in_order(ledger.certain), _in_order(ledger.doubts))


def _in_order(changes: list[Change]) -> tuple[Change, ...]:
    return tuple(sorted(changes, key=lambda change: (change.before, change.after, change.kind)))
