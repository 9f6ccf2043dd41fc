"""What a sentence must take letter for letter from its quotes: speech, links and full forms."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from copydesk.facts.evidence.passages import Passage
from copydesk.facts.evidence.problems import Problem
from copydesk.facts.extract.lexicon import Word, text_at
from copydesk.facts.extract.names import aliases
from copydesk.text import Block, find_quote, fold
from copydesk.text.quotations import find_quotations

LINK = re.compile(r"\b(?:[a-z][a-z0-9]{1,9}://|www\.)[^\s<>\"“”]*[^\s<>\"“”.,;:!?)\]'’]", re.I)
_ELISION = re.compile(r"\[[^\[\]]*\]|…|\. ?\. ?\.")


def quotation_problems(sentence: str, known: Sequence[str]) -> Iterator[Problem]:
    for start, end in find_quotations(sentence, [Block("paragraph", 0, len(sentence))]):
        quotation = sentence[start:end]
        if not any(is_quoted_from(quotation, each) for each in known):
            message = f"The words “{quotation}” are in quotation marks but not in the quotes."
            yield Problem("misquote", start, end, message)


def numeral_problems(claim: Passage, known: Sequence[Passage]) -> Iterator[Problem]:
    """Numerals that are not read as a figure, such as Ⅻ, must stand in a quote as written."""
    read = {at for place in claim.values for at in place}
    for word in claim.words:
        odd = word.start not in read and not word.text.isascii() and word.text.isnumeric()
        if odd and not any(word.text in each.spellings for each in known):
            message = f"The figure “{claim.text[word.start : word.end]}” is not in the quotes."
            yield Problem("figure", word.start, word.end, message)


def link_problems(sentence: str, known: Sequence[str]) -> Iterator[Problem]:
    for link in LINK.finditer(sentence):
        if not any(link[0] in each for each in known):
            yield Problem("link", *link.span(), f"The address {link[0]} is not in the quotes.")


def is_quoted_from(quotation: str, source: str) -> bool:
    """Word for word, allowing for an ellipsis, [an insertion] and the closing punctuation."""
    if find_quote(source, quotation):
        return True
    for piece in _ELISION.split(quotation):
        if any(map(str.isalnum, piece)):
            found = find_quote(source, piece.strip(" .,;:!?"))
            if not found:
                return False
            source = source[found.end :]
    return True


def expansion_problems(claim: Passage, known: Sequence[Passage]) -> Iterator[Problem]:
    """The quotes give an abbreviation alone, and the sentence says what it stands for."""
    words = claim.words
    for at, word in enumerate(words):
        written = claim.text[word.start : word.end].removesuffix("s")
        if not (1 < len(written) <= 8 and written.isupper() and written.isalpha()):
            continue
        run = _expansion(words, at, written.lower())
        if not run or not any(written.lower() in each.spellings for each in known):
            continue
        unknown = [w for w in run if w.sense and not any(w.sense in k.places for k in known)]
        spelt = claim.text[run[0].start : run[-1].end]
        if unknown and written.lower() not in aliases().get(fold(spelt), ()):
            message = f"The quotes do not say that {written} stands for “{spelt}”."
            yield Problem("expansion", run[0].start, run[-1].end, message)


def _expansion(words: Sequence[Word], at: int, letters: str) -> Sequence[Word]:
    """The words beside the abbreviation at `at` that have its initials."""
    before = at - 1 - (text_at(words, at - 1) == "or" and text_at(words, at - 2) == ",")
    after = at + 1
    while text_at(words, after) in ("(", ",", "or", "the", "stands", "short", "for", "—"):
        after += 1
    for length in range(len(letters), 2 * len(letters) + 1):
        runs = [words[after : after + length]] if after > at + 1 else []
        if text_at(words, at - 1) in ("(", "or") and before >= length:
            runs.append(words[before - length : before])
        for run in runs:
            major = "".join(word.text[0] for word in run if word.sense)
            every = "".join(word.text[0] for word in run if word.text[0].isalpha())
            if letters in (major, every):
                return run
    return ()
