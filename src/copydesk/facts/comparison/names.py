"""Names: lost, invented, replaced, or given each other's parts."""

from __future__ import annotations

from functools import cache

from rapidfuzz.distance import Prefix

from copydesk.facts.align.context import overlap, roles
from copydesk.facts.align.items import Matching
from copydesk.facts.align.sentences import Side
from copydesk.facts.comparison.findings import Findings, in_clause, shown
from copydesk.facts.comparison.swaps import check_swaps
from copydesk.facts.extract.lexicon import is_common, is_participle, stem, text_at, word_list
from copydesk.facts.extract.names import aliases, initials
from copydesk.facts.extract.sheet import Item, Sheet

_SPEAKS = ("said", "says", "told", "wrote", "argued", "announced")
_NOUN_ENDINGS = (
    "ment",
    "ship",
    "work",
    "age",
    "ure",
    "ion",
    "ity",
    "ness",
    "ance",
    "ence",
    "ing",
    "s",
)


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
                self.before.excused.update(range(x.first, x.stop))
                self.after.excused.update(range(y.first, y.stop))
        for x, y in self.matching.pair(self._replacement):
            self._report_change(x, y)
        for side in (self.after,) if self.before.says_more else (self.before, self.after):
            sheet = side.sheet
            for item in self.matching.free(side):
                if not (absent := self.absent(side, item)):
                    # A repeated name may become a pronoun or an abbreviation: no claim is lost.
                    side.excused.update(range(item.first, item.stop))
                elif not item.firm:
                    self._check_opener(side, item)
                elif item.first not in sheet.idle and not _is_kind_of(sheet, item):
                    whole = absent == item.keys and len(absent) > 1
                    titled = (
                        text_at(sheet.words, item.first - 1) == "dear"
                        or sheet.lines[sheet.line_of[item.first]].heading
                    )
                    self._report_unmatched(
                        side,
                        item,
                        sure=not titled and (whole or not all(map(_is_everyday, absent))),
                    )

    def _check_opener(self, side: Side, item: Item) -> None:
        """An uncommon word that opens a sentence is a name if it does what a person does."""
        sheet, other = side.sheet, side.other.sheet
        if sheet.words[item.stop - 1].text.endswith(_NOUN_ENDINGS) or not _acts(side, item):
            return
        at = side.link.get(item.stop, 0) - 1
        # The word in its place may be a name and an everyday word too: Olive, Robin.
        opens = (
            at >= 0
            and at == other.sentence(at).start
            and other.senses[at]
            and at not in side.other.link
        )
        moves = sheet.cues_in(range(item.stop, item.stop + 1), "direction")
        if opens and not moves and not other.words[at].text.endswith(_NOUN_ENDINGS):
            ours, theirs = range(item.first, item.stop), range(at, at + 1)
            ends = (side, ours, theirs) if side.is_before else (side.other, theirs, ours)
            self.found.changed_words("name", *ends, sure=True)
        elif not moves:
            self._report_unmatched(side, item, sure=text_at(sheet.words, item.stop) in _SPEAKS)

    def absent(self, side: Side, item: Item) -> frozenset[str]:
        """The parts of a name that the other text has nowhere, in any form."""
        if item not in self._absent:
            other = side.other.sheet
            missing = frozenset(
                key for key in item.keys - other.vocabulary if not other.mentions(key, 1)
            )
            self._absent[item] = (
                frozenset() if missing and self._is_respelt(side, item) else missing
            )
        return self._absent[item]

    def _is_respelt(self, side: Side, item: Item) -> bool:
        """Whether the other text abbreviates the name, spells it out or has another form of it."""
        sheet, other = side.sheet, side.other.sheet
        words = sheet.texts(range(item.first, item.stop))
        written = "".join(word for word in words if word != ".")
        for alias in aliases().get(" ".join(words)) or aliases().get(written) or ():
            keys = [stem(word) for word in alias.split()]
            if all(
                other.mentions(key, 1) or (len(keys) > 1 and key in other.vocabulary)
                for key in keys
            ):
                return True
        near = [word for at in side.near(sheet.line_of[item.first]) for word in other.words_of(at)]
        strays = [
            name for name in self.matching.nearby(side, item) if name not in self.matching.mate
        ]
        if any(_shortens(item, name) or _shortens(name, item) for name in strays):
            return True
        if len(item.keys) == 1 and sheet.document.quote(item.span)[:2].replace(".", "").isupper():
            verbs = (
                word.sense
                and other.document.prose[word.start].islower()
                and is_participle(word.text)
                for word in near
            )
            return min(item.keys) in initials(
                [word for word, verb in zip(near, verbs, strict=True) if not verb]
            )
        own = "".join(word.text[0] for word in sheet.words[item.first : item.stop] if word.sense)
        around = sheet.words[max(0, item.first - 4) : item.stop + 4]
        if any(own in letters and other.mentions(letters, 1) for letters in initials(around)):
            return True
        # “Git Hub” and “GitHub”, “Norway's” and “Norwegian”.
        single = len(item.keys) == 1 and any(
            _is_derived(min(item.keys), word.text) for word in near
        )
        return single or written in other.vocabulary

    def _check_parts(self, x: Item, y: Item) -> None:
        gone, new = self.absent(self.before, x), self.absent(self.after, y)
        dropped, taken = x.keys - y.keys, y.keys - x.keys
        unheard = not any(
            y.keys <= name.keys for _, name in self.before.sheet.mentions(min(x.keys & y.keys))
        )
        # In quotes, two names may share a word by chance.
        placed = not self.before.says_more or self.matching.likeness(x, y) > 0.5
        if placed and (
            (gone and new)
            or (dropped and taken and unheard and not all(map(is_common, dropped | taken)))
        ):
            self._report_change(x, y)
        elif new:
            self._report_unmatched(self.after, y, sure=not all(map(is_common, new)))
        elif gone and not self.before.says_more and not all(map(_is_everyday, gone)):
            self._report_unmatched(self.before, x, sure=False)

    def _replacement(self, x: Item, y: Item) -> float:
        """Above 0 if `y` surely stands where `x` stood."""
        ends = (self.before, x), (self.after, y)
        if not all(item.firm or _acts(side, item) for side, item in ends):
            return 0
        likeness = self.matching.likeness(x, y)
        if likeness <= (0.3 if x.firm and y.firm and not self.before.says_more else 1.4):
            return 0
        gone, new = (self.absent(*end) for end in ends)
        if gone and new:
            return likeness
        if any(
            _lost_its_capital(*end) or (not gone and not new and self._is_respelt(*end))
            for end in ends
        ):
            return 0
        # A first name may give way to the surname.
        if any(
            y.keys & name.keys for side, _ in ends for _, name in side.sheet.mentions(min(x.keys))
        ):
            return 0
        role = overlap(*(roles(side.sheet, item.first, item.stop) for side, item in ends))
        return likeness * (role >= 0.5 and likeness >= 2)

    def _report_change(self, x: Item, y: Item) -> None:
        old, new = shown(self.before, x.span), shown(self.after, y.span)
        message = f"{old} became {new} in {in_clause(self.after, y.first, y.stop)}. Restore {old}."
        self.found.changed("name", x.span, y.span, message, sure=True)

    def _report_unmatched(self, side: Side, item: Item, *, sure: bool) -> None:
        whole = self.absent(side, item) == item.keys
        what = f"{'The' if whole else 'Part of the'} name {shown(side, item.span)}"
        self.found.unmatched("name", side, item.span, what, sure=sure)


def _is_kind_of(sheet: Sheet, item: Item) -> bool:
    """The “Borough” of “the Borough of Ludmere” says what sort of thing is named."""
    framed = (
        text_at(sheet.words, item.first - 1) == "the" and text_at(sheet.words, item.stop) == "of"
    )
    return framed and len(item.keys) == 1 and item.stop + 1 in sheet.owner


def _acts(side: Side, item: Item) -> bool:
    """Whether a word whose capital only opens a sentence does what a name does: “Okafor said”."""
    following = text_at(side.sheet.words, item.stop)
    return following in (
        "'s",
        "has",
        "is",
        "was",
        "will",
        "says",
        "and",
        ",",
        "(",
        "et",
    ) or is_participle(following)


def _lost_its_capital(side: Side, item: Item) -> bool:
    twins = (side.link[at] for at in range(item.first, item.stop) if at in side.link)
    return any(at not in side.other.sheet.owner for at in twins)


def _is_derived(key: str, word: str) -> bool:
    """Whether one is the other's adjective: Italy and Italian, Japan and Japanese."""
    short, long = sorted((key, word), key=len)
    adjective = len(long) > len(short) and long.endswith(
        ("an", "ans", "es", "ese", "ish", "ic", "i")
    )
    return adjective and Prefix.similarity(key, word) >= max(4, len(short) - 2)


def _is_everyday(key: str) -> bool:
    return (is_common(key) and key not in word_list("given_names")) or key in _allusions()


@cache
def _allusions() -> frozenset[str]:
    return frozenset(map(stem, word_list("allusions")))


def _shortens(short: Item, full: Item) -> bool:
    """“TN” for Tennessee: two letters, the first and a later one."""
    letters, name = min(short.keys), min(full.keys)
    return len(letters) == 2 < len(name) - 2 and letters[0] == name[0] and letters[1] in name[1:]
