"""Follow a marker into the other text, through the words that it governs.

A marker's loss is proved only if the other text plainly makes the same claim, and nothing there
could be doing the marker's job. No list holds every word that can deny or hedge (“lay off the
salt”, “he is credited with it”), so any new word in a position to do so leaves a doubt.
"""

from __future__ import annotations

from functools import cache

from copydesk.facts.align.context import PREPOSITIONS
from copydesk.facts.align.sentences import Side
from copydesk.facts.extract.lexicon import is_filler, sense, stem, text_at, word_list, word_set
from copydesk.facts.extract.sheet import Cue, Sheet

_LONGEST_SCOPE = 16
_AUXILIARIES = word_set(
    "be am is are was were been being have has had do does did will would shall should can could "
    "may might must 's also just still even ever already now"
)
_SUBORDINATORS = PREPOSITIONS | word_set("about whether if how what unless until")
_CONDITIONAL = word_set("before if whether unless until")
_COMPARING = word_set("than most best least worst only first last more less")


def governed(side: Side, cue: Cue) -> list[int]:
    """The content words of a marker's clause: those after it first, then those before it."""
    sheet = side.sheet
    clause = sheet.clause(cue.stop - 1)
    ahead, behind = range(cue.stop, clause.stop), range(cue.first - 1, clause.start - 1, -1)
    order = (*ahead[:_LONGEST_SCOPE], *behind[:_LONGEST_SCOPE])
    found = [at for at in order if sheet.senses[at]]
    inside = clause.stop < sheet.lines[sheet.line_of[cue.first]].stop
    if not found and inside and sheet.words[clause.stop].text != "(":
        # “Perhaps, the board erred.”
        found = [at for at in sheet.clause(clause.stop) if sheet.senses[at]]
    return [at for at in found if not is_filler(sheet.words[at].text)] or found


def landing(side: Side, cue: Cue) -> list[int]:
    """Where the governed words are in the other text."""
    return [side.link[at] for at in governed(side, cue) if at in side.link]


def head_found(side: Side, cue: Cue) -> bool:
    words = governed(side, cue)
    return bool(words) and words[0] in side.link


def anchored(side: Side, cue: Cue) -> bool:
    """Whether the head was found as the very same word, and not by a chance synonym."""
    if not head_found(side, cue):
        return False
    at = governed(side, cue)[0]
    return stem(side.sheet.words[at].text) == stem(side.other.sheet.words[side.link[at]].text)


def asserts(sheet: Sheet, at: int) -> bool:
    """A heading or a question asserts nothing."""
    line = sheet.lines[sheet.line_of[at]]
    return not line.heading and sheet.words[line.stop - 1].text != "?"


def sentence_found(side: Side, cue: Cue) -> bool:
    """Whether a good part of the marker's sentence is in the other text."""
    line = side.sheet.line_of[cue.first]
    size = sum(map(bool, side.sheet.senses[slice(*side.sheet.lines[line][:2])]))
    return (
        bool(landing(side, cue)) or 3 * side.partners[line].total() > size or struck_out(side, cue)
    )


def struck_out(side: Side, cue: Cue) -> bool:
    """Whether the words on either side of the marker now stand next to each other."""
    sheet, other = side.sheet, side.other.sheet
    around = _meant(sheet, cue.first - 1), _meant(sheet, cue.stop)
    landed = landing(side, cue)
    for place in landed[:1]:
        # “Is a” and “. The” stand side by side in many a sentence, so they need the head too.
        idle = not any(sheet.senses[max(0, cue.first - 1) : cue.stop + 1]) and len(landed) < 2
        places = range(other.clause_of[place], place + 1)
        found = any((_meant(other, at - 1), _meant(other, at)) == around for at in places)
        return found and (head_found(side, cue) or not idle) and _is_backed(side, cue)
    line = sheet.line_of[cue.first]
    first, stop, *_ = sheet.lines[line]
    rest = [sheet.words[at].text for at in range(first, stop) if not cue.first <= at < cue.stop]
    return any([word.text for word in other.words_of(near)] == rest for near in side.near(line))


def _meant(sheet: Sheet, at: int) -> str:
    """A word, whatever its inflection. Before the first word of a text there is a full stop."""
    return (sheet.senses[at] or sheet.words[at].text) if 0 <= at < len(sheet.words) else "."


def _is_backed(side: Side, cue: Cue) -> bool:
    """Whether more than one word says that this is the same claim, or there is only one."""
    sheet, other = side.sheet, side.other.sheet
    line, target = sheet.line_of[cue.first], other.line_of[landing(side, cue)[0]]
    if side.partners[line][target] > 1:
        return True
    size = sum(map(bool, other.senses[slice(*other.lines[target][:2])]))
    return size <= 2 or (size <= 4 and anchored(side, cue))


def new_words(side: Side, stretch: range) -> list[int]:
    """The words that were not found in the other text, and are not too plain to turn a claim."""
    sheet = side.sheet
    return [
        at
        for at in stretch
        if sheet.senses[at]
        and at not in side.link
        and at not in sheet.owner
        and sheet.senses[at] not in _neutral()
        and not is_filler(sheet.words[at].text)
    ]


@cache
def _neutral() -> frozenset[str]:
    return frozenset(map(sense, word_list("neutral")))


def _lead(sheet: Sheet, at: int, skipped: range = range(0)) -> tuple[list[str], int | None]:
    """The small words before a word, apart from auxiliaries, and the content word before them."""
    small: list[str] = []
    for place in range(at - 1, sheet.clause_of[at] - 1, -1):
        word = sheet.words[place].text
        if place in skipped or word in _AUXILIARIES or is_filler(word):
            continue
        if sheet.senses[place]:
            return small, place
        small.append(word)
    return small, None


def _is_subordinate(side: Side, cue: Cue) -> bool:
    """Whether the head is no longer asserted: “yet to open”, “from leaking”, “if it leaks”."""
    if not head_found(side, cue):
        return False
    sheet, other, head = side.sheet, side.other.sheet, governed(side, cue)[0]
    twin = side.link[head]
    ours, theirs = _lead(sheet, head, range(cue.first, cue.stop))[0], _lead(other, twin)[0]
    noun = head < cue.first or text_at(sheet.words, cue.stop - 1) == "no"
    if not noun and not _SUBORDINATORS.isdisjoint(set(theirs[:1]) - set(ours)):
        return True
    if not _CONDITIONAL.isdisjoint(set(theirs[:2]) - set(ours)):
        return True
    ongoing = [word.text.endswith("ing") for word in (sheet.words[head], other.words[twin])]
    return ongoing == [False, True] and text_at(other.words, twin - 1) not in _AUXILIARIES


def framed(side: Side, cue: Cue) -> bool:
    """Whether the head plays the same part in the other text, under no new word.

    “It does not leak” and “the valve leaks” agree in this. “It is kept from leaking” does not.
    """
    if not head_found(side, cue) or not _is_backed(side, cue):
        return False
    if _is_subordinate(side, cue):
        return False
    sheet, other = side.sheet, side.other.sheet
    head = governed(side, cue)[0]
    twin = side.link[head]
    if head < cue.first or text_at(sheet.words, cue.stop - 1) in ("no", "without"):
        # A noun's denial may follow it: “evidence is thin on the ground”.
        return len(new_words(side.other, other.clause(twin))) <= _spare(side, cue)
    theirs, governor = _lead(other, twin)
    if governor is None or not new_words(side.other, range(governor, twin)):
        return True
    # A new word before the head is harmless if it is the subject.
    between = {word.text for word in other.words[governor + 1 : twin]}
    ours = _lead(sheet, head, range(cue.first, cue.stop))[1]
    pronoun = not word_list("subjects").isdisjoint(theirs[:1])
    return pronoun or bool(between & _AUXILIARIES) or (ours is not None and ours not in side.link)


def _spare(side: Side, cue: Cue) -> int:
    """How many words of the marker's clause were put in other words."""
    return sum(at not in side.link for at in governed(side, cue))


def claim_found(side: Side, cue: Cue) -> bool:
    """Whether the marker's claim is in the other text, surely enough to prove a change."""
    words, landed = governed(side, cue), landing(side, cue)
    other = side.other.sheet
    if not landed or not asserts(other, landed[0]) or _is_subordinate(side, cue):
        return False
    # With nothing after the marker, only the subject has been traced: “those who do nothing”.
    if words[0] < cue.first and new_words(side.other, other.clause(landed[0])):
        return False
    if framed(side, cue):
        return True
    clause = other.clause(landed[0])
    new, inside = new_words(side.other, clause), sum(at in clause for at in landed)
    # A new verb may hold a denial (“left” for “did not stay”), but seldom a hedge as well.
    if cue.marker.kind == "hedge" and side.is_before:
        beside = sum(other.line_of[at] == other.line_of[clause.start] for at in landed)
        # With no word in the head's place, its claim was cut: “often overlooked”.
        slot = range(clause.start, landed[0] + 3)
        reworded = any(
            other.senses[at] and at not in side.other.link for at in slot if at in clause
        )
        kept = head_found(side, cue) or (reworded and cue.marker.text != "could")
        return kept and _is_backed(side, cue) and 2 * beside >= len(words) - 1
    if new or 3 * inside < len(words):
        return False
    # “Cannot bring a car” and “can take a car”.
    verb = any(other.senses[at] in _neutral() and at not in side.other.link for at in clause)
    return inside > 1 or (verb and _is_backed(side, cue))


def is_comparison(side: Side, cue: Cue) -> bool:
    """“Nothing matters as much” and “I never ate there before” may become “most” and “first”."""
    sheet, other = side.sheet, side.other.sheet
    ours = {word.text for word in sheet.words_of(sheet.line_of[cue.first])}
    theirs = {
        other.words[at].text for place in landing(side, cue)[:1] for at in other.clause(place)
    }
    return not _COMPARING.isdisjoint(theirs - ours)
