"""Find thousands of phrases, as whole words, in one pass."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ahocorasick_rs import BytesAhoCorasick, Implementation

from copydesk.text.scanning import offsets_of

MAX_WORDINGS = 5_000
_SHORT_TEXT = 100_000
_BLANKS = bytes(c if chr(c).isalnum() or chr(c) == "_" else 32 for c in range(256))
_BLANKS_BY_LINE = _BLANKS[:10] + b"\n" + _BLANKS[11:]
_WORD_STARTS = frozenset(_BLANKS.decode("latin-1")) - {" "}
_SHAPES = bytes(32 if c == 32 else ord("x") for c in _BLANKS)


def expand(phrase: str) -> list[str]:
    """Every wording of a phrase with choices: “delve(|s) into” has two."""
    if "|" not in phrase:
        return [phrase]
    head, *groups = phrase.split("(")
    wordings = [head]
    for group in groups:
        choices, closed, tail = group.partition(")")
        if not closed or "|" in head + tail or ")" in tail:
            raise ValueError(f"“{phrase}” is not understood. Write choices as (a|b), unnested.")
        options = choices.split("|")
        if len(wordings) * len(options) > MAX_WORDINGS:
            raise ValueError(f"“{phrase}” has over {MAX_WORDINGS:,} wordings. Use a pattern.")
        wordings = [f"{start}{option}{tail}" for start in wordings for option in options]
    return wordings if groups else phrase.split("|")


def blank_punctuation(text: str) -> bytes:
    """One byte for each character, with a space for all but Latin-1 letters and digits."""
    return text.encode("latin-1", "replace").translate(_BLANKS)


def count_words(text: str) -> int:
    """Close to the tokeniser's count, in a twentieth of its time. “don't” is one word."""
    shapes = text.encode("latin-1", "replace").replace(b"'", b"").translate(_SHAPES)
    return shapes.count(b" x") + shapes.startswith(b"x")


class PhraseIndex:
    """The automaton sees text without punctuation, so it finds word boundaries by itself."""

    def __init__(self, phrases: Iterable[str]) -> None:
        phrases = list(phrases)
        self._phrases = [phrase for phrase in phrases if phrase[0] in _WORD_STARTS]
        self._wordless = [phrase for phrase in phrases if phrase[0] not in _WORD_STARTS]
        # There are thousands at each start, so they are blanked all at once.
        lines = "\n".join(self._phrases).encode("latin-1", "replace").translate(_BLANKS_BY_LINE)
        self._keys = [b" %b " % line.rstrip() for line in lines.splitlines()]
        self._whole: BytesAhoCorasick | None = None
        self._used = False

    def _automaton_for(self, blanked: bytes) -> tuple[BytesAhoCorasick, list[str]]:
        """One short text needs only the phrases made of its words, which build in no time."""
        if self._used or len(blanked) > _SHORT_TEXT:
            self._whole = self._whole or _automaton(self._keys)
            return self._whole, self._phrases
        self._used = True
        held = set(blanked.split())
        chosen = [at for at, key in enumerate(self._keys) if held.issuperset(key.split())]
        return _automaton([self._keys[at] for at in chosen]), [self._phrases[at] for at in chosen]

    def search(self, folded: str, blanked: bytes) -> Iterator[tuple[int, str]]:
        """The start of every phrase in `folded`, overlapping ones too."""
        automaton, phrases = self._automaton_for(blanked)
        found = automaton.find_matches_as_indexes(b" %b " % blanked, overlapping=True)
        for index, start, end in found:
            phrase = phrases[index]
            # Most stand between spaces, which settles it at once.
            if folded[start - 1 : end - 1] == f" {phrase} " or (
                folded.startswith(phrase, start) and _stands_alone(folded, start, phrase)
            ):
                yield start, phrase
        for phrase in self._wordless:
            for start in offsets_of(folded, phrase):
                if _stands_alone(folded, start, phrase):
                    yield start, phrase


def _automaton(keys: list[bytes]) -> BytesAhoCorasick:
    # A DFA searches a little faster, and takes five times as long to build.
    return BytesAhoCorasick(keys, implementation=Implementation.NoncontiguousNFA)


def _stands_alone(text: str, start: int, phrase: str) -> bool:
    """False for part of a longer word, a compound, a path or a name such as `robust.py`."""
    end = start + len(phrase)
    before, after = text[start - 1 : start], text[end : end + 1]
    if phrase[0].isalnum() and (
        before.isalnum() or (before in ("-", "/", ".") and text[start - 2 : start - 1].isalnum())
    ):
        return False
    return not phrase[-1].isalnum() or not (
        after.isalnum() or (after in ("-", "/", ".") and text[end + 1 : end + 2].isalnum())
    )
