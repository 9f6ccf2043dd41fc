"""Content that one text has and the other seems to lack. Words cannot prove it, so these are doubts."""

from __future__ import annotations

from copydesk.facts.alignment import Side
from copydesk.facts.ledger import Ledger, shown
from copydesk.facts.lexicon import is_filler


def check_claims(before: Side, ledger: Ledger) -> None:
    pass


def strays(side: Side, line: int) -> list[int]:
    sheet, other = side.sheet, side.other.sheet
    near = {other.senses[at] for place in side.near(line) for at in range(*other.lines[place][:2])}
    return [
        at
        for at in range(*sheet.lines[line][:2])
        if sheet.senses[at]
        and at not in side.link
        and sheet.senses[at] not in near
        and not is_filler(sheet.words[at].text)
    ]
