"""What did a rewrite change?"""

from __future__ import annotations

import gc
import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext

from copydesk.errors import InputError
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
from copydesk.facts.extract.lexicon import is_common, scan
from copydesk.facts.extract.sheet import Sheet
from copydesk.facts.extract.statements import Division, divide
from copydesk.facts.extract.tells import find_tells
from copydesk.text import Document

_ENOUGH_TO_TELL = 25
_LONG = 100_000
_MANY_SENTENCES = 5000
_MOST_NUMBERS = 5000
_NUMBER = re.compile(r"\d+")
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


def check_statements(
    before: Sheet, after: Sheet, allowed: Collection[str] = (), *, quotes: bool = False
) -> tuple[Side, Findings]:
    """Align two texts, and run the checks that a rewrite and a cited sentence share.

    With `quotes`, the first text may hold figures and names that the second leaves out.
    """
    names = before.capitalised() | after.capitalised()
    for sheet in (before, after):
        sheet.read_items(names)
    side, found = align(before, after), Findings()
    side.says_more = quotes
    check_figures(side, found)
    check_names(side, found)
    check_roles(side, found)
    check_negations(side, found)
    check_hedges(side, found, allowed)
    check_directions(side, found)
    return side, found


def _compare(before: Document, after: Document, allow_hedges: Iterable[str]) -> Comparison:
    allowed = {" ".join(word.text for word in scan(hedge)) for hedge in allow_hedges}
    parts = divide(before, after)
    for text, part in zip((before, after), parts, strict=True):
        _refuse_raw_data(text, part)
    # Linting first lets the words reuse its memory. A small edit may never need it.
    old, new = (
        Sheet(text, part, find_tells(text) if len(part.open) > _MANY_SENTENCES else None)
        for text, part in zip((before, after), parts, strict=True)
    )
    side, found = check_statements(old, new, allowed)
    check_verbatim(side, found)
    check_claims(side, found)
    certain, doubts = found.certain, found.doubts
    notices: tuple[str, ...] = ()
    if _is_foreign(before) and _is_foreign(after):
        doubts += (change for change in certain if change.kind in _ENGLISH_ONLY)
        certain = [change for change in certain if change.kind not in _ENGLISH_ONLY]
        notices = (_NOT_ENGLISH,)
    return Comparison(before, after, _in_order(certain), _in_order(doubts), notices=notices)


def _refuse_raw_data(text: Document, part: Division) -> None:
    for start, end, *_ in part.open:
        if (
            end - start > _MOST_NUMBERS
            and len(_NUMBER.findall(text.prose, start, end)) > _MOST_NUMBERS
        ):
            line, _ = text.position(text.span(start, end).start)
            raise InputError(
                f"{text.name}:{line}: one sentence holds over {_MOST_NUMBERS:,} numbers, which is "
                "data and not prose. Put it in a code block, where it is compared exactly."
            )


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
