"""Names: lost, invented, replaced, or given each other's parts."""

from __future__ import annotations

from functools import cache

from rapidfuzz.distance import Prefix

from copydesk.facts.align.context import overlap, roles
from copydesk.facts.align.items import Matching
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.lexicon import is_common, stem, text_at, word_list
from copydesk.facts.extract.names import aliases, initials
from copydesk.facts.extract.sheet import Item
from copydesk.facts.ledger import Ledger, in_clause, shown
from copydesk.facts.swaps import Swap, find_swaps

_NOUN_ENDINGS = ("ment", "ship", "work", "age", "ure", "ion", "ity", "s")


def check_names(before: Side, ledger: Ledger) -> None:
    _NameCheck(before, ledger).run()


def _same(x: Item, y: Item) -> float:
    shared = x.keys & y.keys
    return 3 * len(shared) / len(x.keys | y.keys) + len(shared)


class _NameCheck:
    def __init__(self, before: Side, ledger: Ledger) -> None:
        self.before, self.after, self.ledger = before, before.other, ledger
        self.matching = Matching(before, ("name",), _same)

        self._absent: dict[Item, frozenset[str]] = {}

    def run(self) -> None:
        matching = self.matching
        for swap in find_swaps(matching):
            self._report_swap(swap)
        for x, y in matching.pairs():
            if x.keys != y.keys:
                self._check_parts(x, y)
                self.before.excused.update(range(x.first, x.stop))
                self.after.excused.update(range(y.first, y.stop))
        for x, y, _ in matching.best(self._replacement):
            matching.mate[x], matching.mate[y] = y, x
            self._report_change(x, y)
        for side in (self.before, self.after):
            for item in matching.free(side):
                absent = self.absent(side, item)
                if not absent:
                    # A repeated name may become a pronoun or an abbreviation: no claim is lost.
                    side.excused.update(range(item.first, item.stop))
                elif item.first not in side.sheet.idle:
                    everyday = all(map(_is_everyday, absent))
                    greeted = text_at(side.sheet.words, item.first - 1) == "dear"
                    whole = absent == item.keys and len(absent) > 1 and not greeted
                    self._report_unmatched(side, item, sure=item.firm and (whole or not everyday))

    def absent(self, side: Side, item: Item) -> frozenset[str]:
        """The parts of a name that the other text has nowhere, in any form."""
        if item not in self._absent:
            missing = item.keys - side.other.sheet.vocabulary
            missing = frozenset(key for key in missing if not side.other.sheet.mentions(key, 1))
            respelt = bool(missing) and self._respelt(side, item)
            self._absent[item] = frozenset() if respelt else missing
        return self._absent[item]

    def _respelt(self, side: Side, item: Item) -> bool:
        """Whether the other text abbreviates the name, spells it out or has another form of it."""
        sheet, other = side.sheet, side.other.sheet
        written = "".join(
            w.text if w.text != "." else "" for w in sheet.words[item.first : item.stop]
        )
        phrase = " ".join(word.text for word in sheet.words[item.first : item.stop])
        for alias in aliases().get(phrase) or aliases().get(written) or ():
            keys = [stem(word) for word in alias.split()]
            if all(
                other.mentions(key, 1) or (len(keys) > 1 and key in other.vocabulary)
                for key in keys
            ):
                return True
        line = sheet.line_of[item.first]
        strays = [
            name for name in self.matching.nearby(side, item) if name not in self.matching.mate
        ]
        near = [word for place in side.near(line) for word in other.words_of(place)]
        if len(item.keys) == 1 and sheet.document.quote(item.span)[:2].replace(".", "").isupper():
            return min(item.keys) in initials(near) or any(_shortens(item, name) for name in strays)
        if any(name.span.end - name.span.start == 2 and _shortens(name, item) for name in strays):
            return True
        around = sheet.words[max(0, item.first - 4) : item.stop + 4]
        own = "".join(word.text[0] for word in sheet.words[item.first : item.stop] if word.sense)
        if any(own in letters and other.mentions(letters, 1) for letters in initials(around)):
            return True
        # “Norway's” and “Norwegian”, “Git Hub” and “GitHub”.
        return written in other.vocabulary or any(
            _derived(key, word.text) for key in item.keys for word in near if len(item.keys) == 1
        )

    def _check_parts(self, x: Item, y: Item) -> None:
        gone, new = self.absent(self.before, x), self.absent(self.after, y)
        dropped, taken = x.keys - y.keys, y.keys - x.keys
        namesakes = self.before.sheet.mentions(min(x.keys & y.keys))
        unheard = not any(y.keys <= name.keys for _, name in namesakes)
        distinct = not all(map(is_common, dropped | taken))
        if (gone and new) or (dropped and taken and unheard and distinct):
            self._report_change(x, y)
        elif new:
            self._report_unmatched(self.after, y, sure=not all(map(is_common, new)))
        elif gone:
            self._report_unmatched(self.before, x, sure=False)

    def _replacement(self, x: Item, y: Item) -> float:
        """Above 0 if `y` surely stands where `x` stood."""
        likeness = self.matching.likeness(x, y)
        gone, new = self.absent(self.before, x), self.absent(self.after, y)
        if gone and new:
            return (0.1 + likeness) * ((x.firm and y.firm and likeness > 0.3) or likeness >= 1.5)
        if self._mentioned(self.before, x) or self._mentioned(self.after, y):
            return 0
        if not (gone or new) and (self._respelt(self.before, x) or self._respelt(self.after, y)):
            return 0
        same_role = overlap(
            roles(self.before.sheet, x.first, x.stop), roles(self.after.sheet, y.first, y.stop)
        )
        cited = _dated(self.before, x) == _dated(self.after, y) != ""
        # An unheard-of word that opens a sentence is a name if it stands just where one stood.
        named = x.firm and (
            y.firm
            or (bool(new) and not self.after.sheet.words[y.first].text.endswith(_NOUN_ENDINGS))
        )
        return (cited + likeness) * (named and (cited or (same_role >= 0.5 and likeness >= 2)))

    def _mentioned(self, side: Side, item: Item) -> bool:
        """Whether a word of the name was found again, perhaps without its capital."""
        found = (side.link[at] for at in range(item.first, item.stop) if at in side.link)
        return any(at not in side.other.sheet.owner for at in found)

    def _report_change(self, x: Item, y: Item) -> None:
        old, new = shown(self.before, x.span), shown(self.after, y.span)
        message = f"{old} became {new} in {in_clause(self.after, y.first, y.stop)}. Restore {old}."
        self.ledger.changed("name", x.span, y.span, message, sure=True)

    def _report_unmatched(self, side: Side, item: Item, *, sure: bool) -> None:
        whole = self.absent(side, item) == item.keys
        what = f"{'The' if whole else 'Part of the'} name {shown(side, item.span)}"
        self.ledger.unmatched(
            "name", side, item.span, side.counterpart(item.first), what, sure=sure
        )

    def _report_swap(self, swap: Swap) -> None:
        x, y, now, sure = swap
        before = self.before
        sentence = shown(before, before.sheet.line_span(before.sheet.line_of[x.first]), 200)
        message = (
            f"{shown(before, x.span)} and {shown(before, y.span)} {'have' if sure else 'may have'} "
            f"changed roles. The original says {sentence}"
        )
        self.ledger.changed("role", x.span, now.span, message, sure=sure)


def _dated(side: Side, item: Item) -> str:
    """The year of “(Ito, 2019)”, if the name is all that the brackets cite."""
    words = side.sheet.words
    around = [text_at(words, at) for at in (item.first - 1, item.stop, item.stop + 2)]
    return text_at(words, item.stop + 1) if around == ["(", ",", ")"] else ""


def _derived(key: str, word: str) -> bool:
    """Whether one is the other's adjective: Italy and Italian, Japan and Japanese."""
    shared = Prefix.similarity(key, word)
    endings = ("an", "ans", "ese", "ish", "ic", "i")
    return shared >= max(4, min(len(key), len(word)) - 2) and (
        (word.endswith(endings) and len(word) > len(key))
        or (key.endswith((*endings, "es")) and len(key) > len(word))
    )


def _is_everyday(key: str) -> bool:
    return (is_common(key) and key not in word_list("given_names")) or key in _allusions()


@cache
def _allusions() -> frozenset[str]:
    return frozenset(map(stem, word_list("allusions")))


def _shortens(short: Item, full: Item) -> bool:
    """“TN” for Tennessee: two letters, the first and a later one."""
    letters, name = min(short.keys), min(full.keys)
    return len(letters) == 2 < len(name) - 2 and letters[0] == name[0] and letters[1] in name[1:]
