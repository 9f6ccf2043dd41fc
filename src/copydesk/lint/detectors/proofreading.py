"""Slips of the keyboard, and the doors to the optional checkers, which load only when used."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from copydesk.lint.passage import Hit, Passage
from copydesk.text.english import word_set

# English doubles these on purpose.
_MEANT = word_set(
    "had that very really so no yes ha bye blah many far long much too her do now well there hear "
    "knock tut chop night yeah hush tsk bla etc way big please never wink nudge go la boo"
)
_REPEAT = re.compile(rb" ([^ ]++)(?= \1 )")


def doubled_words(passage: Passage) -> Iterator[Hit]:
    text = passage.text
    for repeat in _REPEAT.finditer(b" %b " % passage.blanked):
        start, end = repeat.start(), repeat.end() + len(repeat[1])
        first, _, second = text[start:end].partition(" ")
        word, after = first.lower(), text[end : end + 2]
        if not second or not word.isalpha() or word in _MEANT or word != second.lower():
            continue
        if len(word) == 1 and word not in "ai":
            continue
        # “Sat on on-call duty” and “the file file.txt” repeat only a part of a word.
        joined = after[:1] in tuple("'/-") or (after[:1] == "." and after[1:].isalnum())
        if joined or text.endswith(tuple("'./-"), 0, start):
            continue
        # “Bora Bora” and “plan A a year ago” have their capitals for a reason.
        plain = second.islower() and (first.islower() or passage.starts_sentence(start))
        if plain or first == second == "I":
            yield Hit(start, end, {"fix": passage.document.edit(start + len(word), end, "")})


def vale(passage: Passage, **options: Any) -> Iterable[Hit]:
    from copydesk.lint.vale.run import hits

    return hits(passage, **options)


def grammar(passage: Passage, **options: Any) -> Iterable[Hit]:
    from copydesk.lint.grammar import hits

    return hits(passage, **options)
