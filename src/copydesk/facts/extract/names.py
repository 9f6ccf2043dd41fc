"""Names and abbreviations, found by their capitals."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import starmap
from typing import NamedTuple

from copydesk.facts.extract.dates import dates_in
from copydesk.facts.extract.figures import figures_in
from copydesk.facts.extract.lexicon import (
    Word,
    is_common,
    listed,
    scan,
    shipped,
    spaced,
    stem,
    text_at,
    word_list,
)
from copydesk.text.tokeniser import fold

_OPENERS = frozenset(('"', "'", "(", "[", ":", ".", "!", "?", "—", "–", "•", "|", ""))
_OBJECTS = frozenset(("the", "a", "an", "it", "your", "each", "them", "this"))
_LONGEST_INITIALS = 7
_LETTERED = ("vitamin", "plan", "option", "group", "appendix", "hepatitis", "series", "exhibit")
_CITED = re.compile(r" et al\b|(?:, | \()[12]\d{3}[a-z]?[);]")
_DOTTED = re.compile(r"(?:[A-Z]\.){2,6}")
_MINOR = frozenset(("a", "of", "and", "for", "the", "on", "in", "to", "-", "&", "'s"))


class Name(NamedTuple):
    start: int
    end: int
    text: str
    keys: tuple[str, ...]
    """The stem of each of its words, without titles and initials. A surname shares one."""
    firm: bool = True
    """False when it opens a sentence, so that the only sign of a name is an uncommon word."""

    @property
    def is_abbreviation(self) -> bool:
        letters = self.text.replace(".", "").removesuffix("s")
        return 1 < len(letters) <= 8 and letters.isupper() and " " not in letters


def find_names(text: str) -> list[Name]:
    """People, places, products and abbreviations. Months, weekdays and units are left out."""
    words, folded = scan(text), fold(spaced(text))
    taken = [date[:2] for date in dates_in(words, folded, text)]
    taken += [figure[:2] for figure in figures_in(words, folded, text, taken)]
    return list(names_in(words, text, taken, capitalised(words, text)))


def find_abbreviations(text: str) -> list[Name]:
    """Words in capitals, such as NHS or U.S., also inside a longer name."""
    parts = (
        Name(name.start + found.start(), name.start + found.end(), found[0], (_key(found[0]),))
        for name in find_names(text)
        for found in re.finditer(r"[\w.]+", name.text)
    )
    return [part for part in parts if part.is_abbreviation]


def _key(word: str) -> str:
    letters = unicodedata.normalize("NFKC", word).replace(".", "")
    return letters.removesuffix("s").lower() if letters[:-1].isupper() else stem(letters)


def initials(words: Sequence[Word], longest: int = 6) -> set[str]:
    """Every abbreviation that a run of these words could have: “un” for United Nations."""
    found: set[str] = set()
    for at, word in enumerate(words):
        if word.sense:
            major = every = ""
            for following in words[at : at + longest + 2]:
                if not following.sense and following.text not in _MINOR:
                    break
                major += following.text[0] * bool(following.sense)
                every += following.text[0] * following.text[0].isalpha()
                found.update((major, every))
    return {letters for letters in found if len(letters) > 1}


@cache
def aliases() -> dict[str, tuple[str, ...]]:
    """Other ways to write a name, by each of its spellings: “uk”, “britain”."""
    groups = [tuple(listed(line)) for line in shipped("words")["aliases"]]
    return {spelling: group for group in groups for spelling in group}


def capitalised(words: Sequence[Word], text: str) -> set[str]:
    """The words that have a capital where no sentence begins."""
    return {
        word.text
        for at, word in enumerate(words)
        if word.sense and text[word.start].isupper() and not _opens(words, at, text)
    }


def _opens(words: Sequence[Word], at: int, text: str) -> bool:
    before = "|" if text.endswith("\n", 0, words[at].start) else text_at(words, at - 1)
    if before == ".":
        shortened = text_at(words, at - 2)
        return not (
            shortened in word_list("titles") or (len(shortened) == 1 and shortened.isalpha())
        )
    return before in _OPENERS or not (before[0].isalnum() or before in ",;-/&¤'s)%")


def names_in(
    words: Sequence[Word],
    text: str,
    taken: Sequence[tuple[int, int]],
    known: Collection[str],
    *,
    title_case: bool = False,
) -> Iterator[Name]:
    """`known` are words seen with a capital in mid-sentence. In a title, capitals say nothing."""
    skipped = set[int]().union(*starmap(range, taken))
    run: list[tuple[Word, str, bool]] = []
    free = 0
    lower = [word.text.isalpha() and text.startswith(word.text, word.start) for word in words]
    for at in [at for at, skip in enumerate(lower) if not skip and words[at].text[0].isalpha()]:
        word = words[at]
        written = text[word.start : word.start + len(word.text)]
        if not (word.sense or written.isupper()):
            continue
        # The second half of “I'd” has the place of the first, and not its letters.
        second = at and words[at - 1].start == word.start
        if second or word.start < free or word.start in skipped:
            continue
        if dotted := _DOTTED.match(text, word.start):
            word, written, free = word._replace(end=dotted.end()), dotted[0], dotted.end()
        # “Mark the date” gives an order, so its capital says as little as a title's.
        first = title_case or _opens(words, at, text)
        subject = first and not title_case and text_at(words, at + 1) not in _OBJECTS
        lettered = len(written) == 1 and text_at(words, at - 1) in _LETTERED  # “Vitamin D”
        cited = word.sense and _CITED.match(text, word.end)  # “Brown, 2019”, “Ito et al.”
        sign = _sign(word, written, first, subject, known)
        if (sign := True if lettered or cited else sign) is None:
            continue
        if run and not re.fullmatch(r"[ -]|(?: [A-Z]\.?)+ | & ", text[run[-1][0].end : word.start]):
            yield _name(run, text)
            run = []
        run.append((word._replace(end=word.start + len(written)), _key(written), sign))
    if run:
        yield _name(run, text)


def _sign(
    word: Word, written: str, first: bool, subject: bool, known: Collection[str]
) -> bool | None:
    """True for a sure part of a name, False for a likely one, None for an ordinary word."""
    plain = {word.text, word.text.removesuffix("s")} & word_list("not_names")
    if len(written) == 1 or plain or word.text in word_list("titles"):
        return None
    if written.isupper() and written.isalpha():
        # Capitals on an everyday word are a raised voice, unless it is short enough to be initials.
        if len(written) > _LONGEST_INITIALS:
            return None if is_common(word.text) else False
        shouted = is_common(word.text) and (len(written) > 3 or not word.sense)
        return None if shouted and written not in ("US", "WHO", "IT") else True
    if any(map(str.isdigit, written)) or any(map(str.isupper, written[1:])):
        return True
    if not written[0].isupper() or not word.sense:
        return None
    if not first or (subject and word.text in word_list("given_names")):
        return True
    if word.text in known:
        return subject or not is_common(word.text)
    return None if is_common(word.text) or word.text.endswith(("ly", "ing", "ed")) else False


def _name(run: list[tuple[Word, str, bool]], text: str) -> Name:
    start, end = run[0][0].start, run[-1][0].end
    keys = tuple(key for _, key, _ in run)
    return Name(start, end, text[start:end], keys, any(sure for _, _, sure in run))
