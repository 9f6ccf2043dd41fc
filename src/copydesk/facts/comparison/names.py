"""Names: lost, invented, replaced, or given each other's parts."""

from __future__ import annotations

from copydesk.facts.align.items import Matching
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings, shown
from copydesk.facts.comparison.swaps import check_swaps
from copydesk.facts.extract.lexicon import (
    Word,
    is_common,
    is_participle,
    senses_in,
    stem,
    word_list,
)
from copydesk.facts.extract.names import aliases, initials
from copydesk.facts.extract.sheet import Item
from copydesk.text.english import word_set

_SPEAKS = word_set("said says told wrote argued announced")
_AFTER_A_NAME = word_set("'s has is was will says and , ( et")
_ADJECTIVES = ("an", "ans", "es", "ese", "ish", "ic", "i")
_NOUN_ENDINGS = tuple(word_set("ment ship work age ure ion ity ness ance ence ing s"))


def check_names(before: Side, found: Findings) -> None:
    _Names(before, found).run()


def _same(x: Item, y: Item) -> float:
    shared = x.keys & y.keys
    return 3 * len(shared) / len(x.keys | y.keys) + len(shared)


class _Names:
    def __init__(self, before: Side, found: Findings) -> None:
        self.before, self.after, self.found = before, before.other, found
        self.matching = Matching(before, ("name",), _same)
        self._absent: dict[Item, frozenset[str]] = {}

    def run(self) -> None:
        check_swaps(self.matching, "role", self.found)
        for x, y in self.matching.pairs():
            if x.keys != y.keys:
                self._check_parts(x, y)
        for x, y in self.matching.pair(self._replacement):
            self.found.replaced("name", self.before, x, y, sure=True)
        for side in (self.after,) if self.before.says_more else (self.before, self.after):
            for item in self.matching.free(side):
                if not (absent := self.absent(side, item)):
                    side.excuse(item)  # A repeated name may become a pronoun or an abbreviation.
                elif not item.firm:
                    self._check_opener(side, item)
                elif item.first not in side.sheet.idle:
                    self._report(side, item, sure=_is_surely_named(side, item, absent))

    def _check_opener(self, side: Side, item: Item) -> None:
        """An uncommon word that opens a sentence is a name if it does what a person does."""
        sheet = side.sheet
        moves = sheet.cues_in(range(item.stop, item.stop + 1), "direction")
        if moves or sheet.text(item.stop - 1).endswith(_NOUN_ENDINGS) or not _acts(side, item):
            return
        other, at = side.other.sheet, side.link.get(item.stop, 0) - 1
        # The word in its place may be a name and an everyday word too: Olive, Robin.
        opens = at >= 0 and at == other.sentence(at).start and side.other.new_words([at])
        if opens and not other.text(at).endswith(_NOUN_ENDINGS):
            self.found.changed_words("name", side, item.words, range(at, at + 1), sure=True)
        else:
            self._report(side, item, sure=side.sheet.text(item.stop) in _SPEAKS)

    def absent(self, side: Side, item: Item) -> frozenset[str]:
        """The parts of a name that the other text has nowhere, in any form."""
        if item not in self._absent:
            unseen = item.keys - side.other.sheet.vocabulary
            missing = [key for key in unseen if not _has_a_form_of(side, item, key)]
            self._absent[item] = frozenset(() if missing and _is_respelt(side, item) else missing)
        return self._absent[item]

    def _check_parts(self, x: Item, y: Item) -> None:
        self.before.excuse(x)
        self.after.excuse(y)
        gone, new = self.absent(self.before, x), self.absent(self.after, y)
        heard = any(y.keys <= name.keys for _, name in self.before.sheet.mentions(min(y.keys)))
        mixed = x.keys - y.keys and y.keys - x.keys and not all(map(is_common, x.keys ^ y.keys))
        derived = {key[:5] for key in x.keys - y.keys} & {key[:5] for key in y.keys - x.keys}
        # In quotes, two names may share a word by chance.
        placed = not self.before.says_more or self.matching.likeness(x, y) > 0.5
        if placed and ((gone and new) or (mixed and not heard and not derived)):
            self.found.replaced("name", self.before, x, y, sure=True)
        elif new:
            self._report(self.after, y, sure=not all(map(is_common, new)))
        elif not self.before.says_more and not all(map(_is_everyday, gone)):
            self._report(self.before, x, sure=False)

    def _replacement(self, x: Item, y: Item) -> float:
        """Above 0 if `y` surely stands where `x` stood."""
        ends = (self.before, x), (self.after, y)
        if not all(item.firm or _acts(side, item) for side, item in ends):
            return 0
        likeness = self.matching.likeness(x, y)
        if likeness <= (0.3 if x.firm and y.firm and not self.before.says_more else 1.4):
            return 0
        if all(self.absent(*end) for end in ends):
            return likeness
        # A name may lose its capital or be shortened, and a first name give way to the surname.
        kept = any(
            item.first in side.link
            or (item.keys - side.other.sheet.vocabulary and not self.absent(side, item))
            for side, item in ends
        )
        full = (name for side, _ in ends for _, name in side.sheet.mentions(min(x.keys)))
        return likeness * (likeness >= 1.5 and not kept and not any(y.keys & n.keys for n in full))

    def _report(self, side: Side, item: Item, *, sure: bool) -> None:
        whole = self.absent(side, item) == item.keys
        what = f"{'The' if whole else 'Part of the'} name {shown(side, item.span)}"
        self.found.unmatched("name", side, item.span, what, sure=sure)


def _is_surely_named(side: Side, item: Item, absent: frozenset[str]) -> bool:
    """Not so in a heading, in “Dear Customer” or in “the Borough of Leeds”."""
    sheet, written = side.sheet, side.sheet.document.quote(item.span)
    titled = sheet.lines[sheet.line_of[item.first]].heading or sheet.text(item.first - 1) == "dear"
    kind_of = len(item.keys) == 1 and sheet.text(item.stop) == "of" and item.stop + 1 in sheet.owner
    # Initials often stand for a thing, which has other names: “ATM”, “machine”.
    thing = side.is_before and written.rstrip("s").isupper() and written.isalpha()
    rare = (absent == item.keys and len(absent) > 1) or not all(map(_is_everyday, absent))
    return rare and not (titled or kind_of or thing)


def _has_a_form_of(side: Side, item: Item, key: str) -> bool:
    """Whether the other text has one word of a name, or its adjective: Italy, Italian."""
    other = side.other.sheet
    forms = (key, *map(stem, aliases().get(key, ())))
    return any(other.mentions(form, 1) for form in forms) or any(
        key[: (root := max(4, min(len(key), len(word.text)) - 2))] == word.text[:root]
        for word in _near(side, item)
        if key.endswith(_ADJECTIVES) or word.text.endswith(_ADJECTIVES)
    )


def _is_respelt(side: Side, item: Item) -> bool:
    """Whether the other text abbreviates the name, spells it out or closes it up: “Git Hub”."""
    sheet, other = side.sheet, side.other.sheet
    words = sheet.texts(item.words)
    written = "".join(words).replace(".", "")
    for alias in aliases().get(" ".join(words)) or aliases().get(written) or ():
        keys = [stem(word) for word in alias.split()]
        if other.mentions(keys[0], 1) if len(keys) == 1 else other.vocabulary.issuperset(keys):
            return True
    if len(item.keys) == 1 and sheet.document.quote(item.span)[:2].replace(".", "").isupper():
        prose = other.document.prose
        nouns = [
            w for w in _near(side, item) if prose[w.start].isupper() or not is_participle(w.text)
        ]
        return min(item.keys) in initials(nouns)
    own = "".join(sheet.text(at)[0] for at in sheet.content(item.words))
    around = initials(sheet.words[max(0, item.first - 4) : item.stop + 4])
    shortened = any(own in letters and other.mentions(letters, 1) for letters in around)
    return shortened or (len(words) > 1 and written in other.vocabulary)


def _near(side: Side, item: Item) -> list[Word]:
    return [side.other.sheet.words[at] for at in side.near_words(side.sheet.line_of[item.first])]


def _acts(side: Side, item: Item) -> bool:
    """Whether a word whose capital only opens a sentence does what a name does: “Okafor said”."""
    following = side.sheet.text(item.stop)
    return following in _AFTER_A_NAME or is_participle(following)


def _is_everyday(key: str) -> bool:
    return (is_common(key) and key not in word_list("given_names")) or key in senses_in("allusions")
