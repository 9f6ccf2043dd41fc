"""Names, abbreviations, quotations and links that a sentence has and its quotes do not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from copydesk.facts.extract.lexicon import Word, is_common, scan, stem, text_at
from copydesk.facts.extract.markers import directions_in
from copydesk.facts.extract.names import Name, aliases, capitalised, initials, names_in
from copydesk.facts.support_passage import QUOTES_KEPT, Passage, Problem
from copydesk.text import Block, find_quote, fold
from copydesk.text.quotations import find_quotations

LINK = re.compile(r"\b(?:[a-z][a-z0-9]{1,9}://|www\.)[^\s<>\"“”]*[^\s<>\"“”.,;:!?)\]'’]", re.I)
_STOP = Word(",", 0, 0, "")
_ELISION = re.compile(r"\[[^\[\]]*\]|…|\. ?\. ?\.")
# “Okafor said” is someone, and “Commuters said” is no one in particular.
_SPEAKS = re.compile(r"(?<!s) (?:sa(?:id|ys)|told|wrote|argue[sd]|announce[sd]|et al)\b")
_ORDINARY_ENDING = re.compile(
    r"(?:ship|[ts]ion|ment|ness|ity|[ae]nce|ism|age|ure|ive|ous|ful|able|ical|[eo]rs|ists|ies)$"
)


def name_problems(claim: Passage, known: Sequence[Passage]) -> Iterator[Problem]:
    expansions = list(_invented_expansions(claim, known))
    yield from expansions
    taken = [(each.start, each.end) for each in claim.figures]
    taken += [(each.start, each.end) for each in claim.dates]
    taken += [(each.start, each.end) for each in expansions]
    for name in names_in(claim.words, claim.text, taken, capitalised(claim.words, claim.text)):
        missing = [part for part in _parts(name) if not _is_known(part, known)]
        if missing and not _has_alias(name, known):
            yield from _missing_name(claim, name, missing, known)


def quotation_problems(sentence: str, known: Sequence[str]) -> Iterator[Problem]:
    for start, end in find_quotations(sentence, [Block("paragraph", 0, len(sentence))]):
        quotation = sentence[start:end]
        if not any(is_quoted_from(quotation, each) for each in known):
            message = f"The words “{quotation}” are in quotation marks but not in the quotes."
            yield Problem("misquote", start, end, message)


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


def _parts(name: Name) -> list[str]:
    parts = re.findall(r"(?:[A-Z]\.){2,}|\w+(?:['’]\w+)?", name.text)
    return [part for part in parts if len(part) > 1]


def _is_known(part: str, known: Sequence[Passage]) -> bool:
    plain = fold(part).replace(".", "").removesuffix("'s")
    forms = {plain, stem(plain), plain.removesuffix("s")}
    if any(forms & each.spellings for each in known):
        return True
    if part.replace(".", "").removesuffix("s").isupper():
        return any(forms & _initials(each) for each in known)
    # A people or a language from its place: Kenyan, Kenya; Italian, Italy.
    root = re.sub(r"(?:ian|ean|an|ese|ish|i|ia|a|y|e|o)$", "", plain)
    endings = ("", "a", "e", "o", "y", "ia", "an", "ian", "ean", "ese", "ish", "i")
    derived = {root + ending for ending in endings} if len(root) >= 4 else set()
    is_place = plain.endswith(("an", "ese", "ish", "i", "ia", "a", "y"))
    return is_place and any(derived & each.spellings for each in known)


@lru_cache(maxsize=QUOTES_KEPT)
def _initials(passage: Passage) -> frozenset[str]:
    """Initials of capitalised runs, and of three or more plain words. Two match by chance."""
    marked = [
        word if not word.sense or passage.text[word.start].isupper() else _STOP
        for word in passage.words
    ]
    turns = {marker.start for marker in directions_in(passage.words)}
    plain = [_STOP if word.start in turns else word for word in passage.words]
    return frozenset(initials(marked) | {each for each in initials(plain) if len(each) > 2})


def _has_alias(name: Name, known: Sequence[Passage]) -> bool:
    others = aliases().get(fold(name.text).replace(".", "").removesuffix("'s"), ())
    return any(set(other.split()) <= each.spellings for other in others for each in known)


def _missing_name(
    claim: Passage, name: Name, missing: Sequence[str], known: Sequence[Passage]
) -> Iterator[Problem]:
    place = name.start, name.end
    if name.is_abbreviation:
        yield Problem("abbreviation", *place, f"“{name.text}” is not in the quotes.")
        return
    message = f"The name “{name.text}” is not in the quotes."
    if name.firm:
        # An everyday word beside a known name may only describe it: the Harwick Council.
        whole = len(missing) == len(_parts(name))
        certain = whole or not all(is_common(fold(part)) for part in missing)
        yield Problem("name", *place, message, certain)
    elif _SPEAKS.match(claim.text, name.end) or _replaces_a_name(claim, name, known):
        yield Problem("name", *place, message)
    elif not _ORDINARY_ENDING.search(fold(name.text)):
        yield Problem("name", *place, message, certain=False)


def _replaces_a_name(claim: Passage, name: Name, known: Sequence[Passage]) -> bool:
    """Whether a quote has a sure name before the very words that follow this one."""
    following = _words_after(claim, name)
    return len(following) == 2 and any(following in _after_names(each) for each in known)


def _words_after(passage: Passage, name: Name) -> tuple[str, ...]:
    return tuple(word.text for word in scan(passage.text[name.end : name.end + 60])[:2])


@lru_cache(maxsize=QUOTES_KEPT)
def _after_names(passage: Passage) -> frozenset[tuple[str, ...]]:
    names = names_in(passage.words, passage.text, (), capitalised(passage.words, passage.text))
    return frozenset(_words_after(passage, name) for name in names if name.firm)


def _invented_expansions(claim: Passage, known: Sequence[Passage]) -> Iterator[Problem]:
    """The quotes give an abbreviation alone, and the sentence says what it stands for."""
    words = claim.words
    for at, word in enumerate(words):
        written = claim.at(word).removesuffix("s")
        if not (1 < len(written) <= 8 and written.isupper() and written.isalpha()):
            continue
        run = _expansion(words, at, written.lower())
        if not run or not any(written.lower() in each.spellings for each in known):
            continue
        unknown = [w for w in run if w.sense and not any(w.sense in k.senses for k in known)]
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
