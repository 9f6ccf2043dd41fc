"""Find someone else's words: quoted speech and block quotes."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from copydesk.text.scanning import offsets_of
from copydesk.text.spans import Block

_MARKS = '"“”„«»‘'
_CLOSERS = {'"': '"”', "“": '”"', "„": "“”", "«": "»", "‘": "’", "'": "'"}
_BEFORE_OPENING = " ([{—–-:/*"
# Words that start with an apostrophe, which opens nothing: ’tis, the ’90s, rock ’n’ roll.
_ELISION = re.compile(r"(?:\d0s|\d\d\b(?!')|(?:tis|twas|em|til|till|cause|bout|n|round)\b)", re.I)


def find_quotations(prose: str, blocks: Sequence[Block]) -> Iterator[tuple[int, int]]:
    """Prose ranges in order, without the quotation marks. Only the outermost is given."""
    # An apostrophe inside a word opens and closes nothing.
    everywhere = [at for mark in _MARKS for at in offsets_of(prose, mark)]
    for mark in filter(prose.__contains__, "'’"):
        outside = rf"{mark}(?!(?<=[^\W\d_].)[^\W\d_])"
        everywhere += [each.start() for each in re.finditer(outside, prose)]
    everywhere.sort()
    first = 0
    for index, block in enumerate(blocks):
        stop = bisect_left(everywhere, block.end, first)
        marks, first = everywhere[first:stop], stop
        if block.quoted:
            yield block.start, block.end
        elif marks:
            following = prose[blocks[index + 1].start] if index + 1 < len(blocks) else ""
            yield from _speech(prose, marks, block, following)


def _speech(
    prose: str, marks: list[int], block: Block, following: str
) -> Iterator[tuple[int, int]]:
    unclosed = ""  # Kinds of mark with no closer left in this block, so none is sought twice.
    index = 0
    while index < len(marks):
        at = marks[index]
        index += 1
        mark = prose[at]
        if mark in unclosed or not _opens(prose, at, block):
            continue
        for later in range(index, len(marks)):
            if _closes(prose, marks[later], mark):
                if marks[later] > at + 1:
                    yield at + 1, marks[later]
                index = later + 1
                break
        else:
            # A speech of several paragraphs opens each one, and closes only the last.
            if mark == following and mark in '"“':
                yield at + 1, block.end
                return
            unclosed += mark


def _opens(prose: str, at: int, block: Block) -> bool:
    mark = prose[at]
    if mark not in _CLOSERS or at + 1 == block.end:
        return False
    if mark in "“„«":
        return True
    if prose[at + 1] == " " or (at > block.start and prose[at - 1] not in _BEFORE_OPENING + ","):
        return False
    return mark == '"' or not _ELISION.match(prose, at + 1)


def _closes(prose: str, at: int, opener: str) -> bool:
    if prose[at] not in _CLOSERS[opener]:
        return False
    word_follows = prose[at + 1 : at + 2].isalnum()
    if opener in "‘'":
        return not word_follows and prose[at - 1] != " "
    return not (prose[at] == '"' and prose[at - 1] == " " and word_follows)
