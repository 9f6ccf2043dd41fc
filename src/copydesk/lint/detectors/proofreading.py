"""Slips of the keyboard, and the doors to the optional checkers, which load only when used."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import compress, islice
from operator import eq
from typing import Any

from copydesk.lint.passage import Hit, Passage

# English doubles these on purpose.
_MEANT = re.compile(
    "had|that|very|really|so|no|yes|ha|bye|blah|many|far|long|much|too|her|do|now|well|there|hear"
    "|knock|tut|chop|night|yeah|hush|tsk|bla|etc|way|big|please|never|wink|nudge|go|la|boo"
)


def doubled_words(passage: Passage) -> Iterator[Hit]:
    # A pattern with a backreference would cost more than all the phrase rules together.
    words = passage.blanked.split()
    doubled = {
        each.decode("latin-1") for each in compress(words, map(eq, words, islice(words, 1, None)))
    }
    text, folded = passage.text, passage.folded
    for word in sorted(doubled):
        if not word.isalpha() or _MEANT.fullmatch(word) or (len(word) == 1 and word not in "ai"):
            continue
        for match in re.finditer(rf"{word}(?<![\w'./-]{word}) {word}(?![\w'/-]|\.\w)", folded):
            start, end = match.span()
            first, second = text[start:end].split(" ")
            # “Bora Bora” and “plan A a year ago” have their capitals for a reason.
            if (
                second.islower() and (first.islower() or passage.starts_sentence(start))
            ) or second == first == "I":
                yield Hit(start, end, {"fix": passage.document.edit(start + len(word), end, "")})


def vale(passage: Passage, **options: Any) -> Iterable[Hit]:
    from copydesk.lint.vale.run import hits

    return hits(passage, **options)


def grammar(passage: Passage, **options: Any) -> Iterable[Hit]:
    from copydesk.lint.grammar import hits

    return hits(passage, **options)
