"""Operators on the shape of a sentence: asides, contrasts, colons and semicolons."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from copydesk.critic.vernacular.grammar import (
    Line,
    Site,
    Swap,
    can_take_capital,
    first_word,
    has,
    in_brackets,
    is_a,
    is_clause,
    is_finite,
    is_negated,
    is_statement,
    is_subject,
    last_clause,
    last_word,
    lines,
    matches,
    may_be_past,
    split,
)
from copydesk.text import OPAQUE, WORD, Document, words

LONG_SENTENCE = 30

# Spaced alike on both sides, so that “--force” and a range of numbers are no dash.
_DASH = re.compile(
    r"(?<=\S) (?:—|---?|–) (?=\S)|(?<=[^\s-])(?:—|---?)(?=[^\s-])(?!(?<=\d—)\d|(?<=\d--)\d)"
)
_ASIDE = r"(?<=[\w\"']) \((?P<aside>[^()]+)\)(?P<after> (?=\w)|\.$)"
_REFERENCE = re.compile(r"(?:see|cf|via|from|source|pages?|figure|table|section)\b|.*\b\d{4}$")
_CONTRASTED = r"(?P<other>[^,;:—()?!]+?)(?:[.!]$|;|, (?:and|but|so) (?=(?P<clause>.+)))"


def asides_to_dashes(document: Document, authors_dash: str = "") -> Iterator[Site]:
    """“x (y) z” to “x — y — z”, in the author's kind of dash, or else the draft's usual one."""
    used = Counter(_DASH.findall(document.own)).most_common(1)
    # One “--” or “---” may be a flag or a rule, which says nothing of how the author types.
    usual = [dash for dash, count in used if count > 1 or "-" not in dash]
    dashes = [authors_dash] if authors_dash else list(dict.fromkeys((*usual, " — ", " -- ")))
    for line, match in matches(document, _ASIDE):
        aside, ends = match["aside"], match["after"] == "."
        if _has_dash(line.text) or line.text.count("(") > 1 or not _is_aside(aside):
            continue
        # After a list or a colon, a last dash would seem to govern all of it.
        if ":" in line.text or len(split(line.text[: match.start()])) < (3 if ends else 2):
            continue
        if not ends and _splits_a_phrase(
            line.text[: match.start()], aside, line.text[match.end() :]
        ):
            continue
        for dash in dashes:  # The first that the marker's pattern counts is taken.
            opening = line.swap(match.start(), match.start("aside"), dash)
            stop = match.start("after") if ends else match.end()
            yield opening, line.swap(match.end("aside"), stop, "" if ends else dash)


def _is_aside(text: str) -> bool:
    """False for an abbreviation, a reference, a formula or a sentence of its own."""
    return (
        len(words(text.replace("-", ""))) > 1
        and (text[0].islower() or is_subject(first_word(text)))
        and not re.search(r"[.!?;:=<>/]", text)
        and not _REFERENCE.match(text)
        and not re.fullmatch(r"\w+(?:, \w+)+", text)
    )


def _splits_a_phrase(before: str, aside: str, after: str) -> bool:
    """Whether the brackets stand inside a noun phrase, as in “a plain (not power) user”."""
    if is_a(first_word(aside), "conjunction"):
        return False
    recent, following = split(before)[-3:], first_word(after)
    if is_a(recent[-1], "preposition") or recent[-1] in ("a", "an", "the"):
        return True
    if len(split(aside)) > 2 and first_word(aside) != "not" and not is_statement(before):
        return False  # A long aside before any verb follows the subject.
    closed = ("preposition", "conjunction", "subordinator", "relative", "determiner", "adverb")
    goes_on = is_a(following, *closed) or is_subject(following) or is_finite(following)
    return not goes_on and not may_be_past(following) and not following.endswith(("s", "ing", "ly"))


def _has_dash(text: str) -> bool:
    return bool(re.search(r"—|--| [–-] ", text))


def asides_to_parentheses(document: Document) -> Iterator[Site]:
    """“x — y — z” to “x (y) z”, and a closing “x — y.” to “x (y).” if y is no clause."""
    for line in lines(document):
        dashes = list(_DASH.finditer(line.text))
        if not dashes or re.search(r"[()]", line.text):
            continue
        before = line.text[: dashes[0].start()]
        opening = line.swap(*dashes[0].span(), " (")
        if len(dashes) == 2:
            aside, after = (
                line.text[dashes[0].end() : dashes[1].start()],
                line.text[dashes[1].end() :],
            )
            if closing := _closing(before, aside, after):
                yield opening, line.swap(*dashes[1].span(), closing)
        elif len(dashes) == 1 and _is_afterthought(before, line.text[dashes[0].end() :]):
            yield opening, line.swap(len(line.text) - 1, len(line.text), ").")


def _closing(before: str, aside: str, after: str) -> str:
    """What stands for the second dash, which may have been doing a comma's work too."""
    if ";" in aside or aside.endswith((",", ".")) or not split(before):
        return ""
    following = first_word(after)
    if (
        following in ("which", "but", "so", "though")
        or (following == "and" and is_subject(first_word(after[4:])))
        or (following.endswith("ing") and is_statement(before))
    ):
        return "), "
    if not is_clause(after) or is_a(last_word(before), "conjunction", "relative"):
        return ") "
    # Two clauses held together by the dash alone would run on without it.
    if is_statement(before):
        return ""
    opener = first_word(before)
    introduces = is_a(opener, "subordinator", "preposition") or opener.endswith(("ing", "ly"))
    return "), " if introduces or is_subject(following) else ""


def _is_afterthought(before: str, tail: str) -> bool:
    """A bare phrase after a dash is often the point: “back to what they love — arguing.”"""
    said = split(tail)
    return (
        tail.endswith(".")
        and 0 < len(said) <= 14
        and is_a(said[0], "preposition", "adds")
        and said[0] != "to"
        and is_statement(before)
        and len(split(before)) > 3
        and not is_negated(split(before))
        and not has(split(before)[-3:], "be")
        and ";" not in said
        and (said[0] in ("which", "though", "if") or not any(map(is_finite, said)))
    )


def to_comma_not(document: Document) -> Iterator[Site]:
    """“X rather than Y” to “X, not Y”."""
    for line, match in matches(
        document, rf"(?<=[\w\"'{OPAQUE}])(?P<joint>,? rather than) {_CONTRASTED}"
    ):
        # In “more trust in X rather than in Y”, “than” belongs to “more”.
        compares = {"more", "less", "fewer"} & set(last_clause(line.text[: match.start()])[:-2])
        if _is_plain_contrast(line, match) and not compares:
            yield (line.swap(*match.span("joint"), ", not"),)


def to_rather_than(document: Document) -> Iterator[Site]:
    """“X, not Y” to “X rather than Y”."""
    for line, match in matches(document, rf"(?P<joint>, not) {_CONTRASTED}"):
        clause = last_clause(line.text[: match.start()])
        # “smarter rather than harder” reads; “more than ten rather than two” does not.
        if _is_plain_contrast(line, match) and "than" not in clause:
            yield (line.swap(*match.span("joint"), " rather than"),)


def _is_plain_contrast(line: Line, match: re.Match[str]) -> bool:
    """Whether Y is a short phrase that ends its clause, set against something affirmed."""
    if match["clause"] and not (
        is_subject(first_word(match["clause"])) and is_clause(match["clause"])
    ):
        return False
    before = line.text[: match.start()]
    clause, other = last_clause(before), split(match["other"])
    if len(clause) < 2 or not other or in_brackets(line.text, match.start()):
        return False
    if is_negated(clause) or is_negated(other) or is_a(other[0], "not-contrast"):
        return False
    if has(other, "relative", "conjunction") or any(map(is_finite, other)):
        return False
    if {"rather", "prefer", "preferable"} & {*clause, *other} or is_a(clause[0], "subordinator"):
        return False
    # With no verb before it, the sentence's own verb must be hiding in Y.
    if not (is_statement(before) or any(is_finite(w) or may_be_past(w) for w in clause)):
        return len(other) == 1 and len(clause) > 2 and not other[0].endswith("ing")
    if is_a(other[0], "determiner", "preposition"):
        return len(other) <= 8 and not any(map(may_be_past, other[2:]))
    if other[0].endswith("ing"):
        # “on finding the data, not encoding it” has a parallel; “buy it, not building it” none.
        return len(other) <= 5 and any(
            is_a(first, "preposition", "be") and second.endswith("ing")
            for first, second in pairwise(clause[-7:])
        )
    after_a_verb = (
        clause[-2] == "to" or clause[-2].endswith(("'d", "'ll")) or is_a(clause[-2], "modal")
    )
    is_verb = (
        after_a_verb
        or is_a(other[0], "verb")
        or (len(other) > 1 and is_a(other[1], "determiner", "object"))
    )
    return len(other) <= 3 and not is_verb and not any(word.endswith("ing") for word in other)


def to_colon(document: Document) -> Iterator[Site]:
    """“X. That is, y” to “X: y”."""
    for first, second in pairwise(lines(document)):
        gloss = re.match(r"That is, (?=\S)", second.text)
        whole = first.text + second.text
        ends_plainly = re.search(rf"(?:(?<![.\w])\w\w+|\d|{OPAQUE}|\))\.$", first.text)
        if (
            gloss
            and first.block == second.block
            and ends_plainly
            and not first.text.endswith(" etc.")
            and ":" not in whole
            and second.text.endswith(".")
            and second.start == first.start + len(first.text) + 1
        ):
            yield (Swap(second.start - 2, second.start + gloss.end(), ": "),)


def to_that_is(document: Document) -> Iterator[Site]:
    """“X: y” to “X. That is, y”, where both are clauses. A list, label or speech is left."""
    for line, match in matches(document, r"(?<=\w): (?=[A-Za-z])"):
        before, after = line.text[: match.start()], line.text[match.end() :]
        said, following = split(before), first_word(after)
        if (
            line.text.count(":") == 1
            and after.endswith(".")
            and not in_brackets(line.text, match.start())
            and len(said) > 2
            and not has(said, "announces")
            and not is_a(said[-1], "be", "preposition", "auxiliary", "relative", "points-ahead")
            and not re.search(r"(?i)\b(?:there|here)(?:'s| is| are| was| were)\b", before)
            and is_statement(before)
            and is_clause(after)
            and following not in ("that", "that's")
        ):
            if after[0].islower() or following.partition("'")[0] == "i":
                yield (line.swap(*match.span(), ". That is, "),)
            elif is_subject(following) or (is_a(following, "determiner") and _is_plain(after)):
                yield (line.swap(match.start(), match.end() + 1, f". That is, {after[0].lower()}"),)


def _is_plain(text: str) -> bool:
    """Whether the second word is in lower case, so that the first is no part of a title."""
    return text.partition(" ")[2][:1].islower()


def split_at_semicolon(document: Document) -> Iterator[Site]:
    """Split a long sentence where a whole clause stands on each side of every semicolon."""
    for line in lines(document):
        if "; " not in line.text or len(words(line.text)) <= LONG_SENTENCE:
            continue
        parts = line.text.split("; ")
        # Several semicolons may be a list. A lone one nearly always joins two clauses.
        whole = all(map(_stands_alone, parts)) or (len(parts) == 2 and all(map(_may_stand, parts)))
        if ":" in parts[0] or line.text.endswith("?") or not whole:
            continue
        middle = len(line.text) // 2
        joints = (found.start() for found in re.finditer("; ", line.text))
        for at in sorted(joints, key=lambda at: abs(at - middle)):
            following = WORD.match(line.text, at + 2)
            if following and can_take_capital(following[0]) and not in_brackets(line.text, at):
                yield (line.swap(at, at + 3, f". {following[0][0].upper()}"),)
                break


def _may_stand(part: str) -> bool:
    """Whether nothing marks a part as a fragment, though its verb is not one that we know."""
    said = split(part)
    leaning = ("preposition", "conjunction", "subordinator", "relative", "adds", "announces")
    return _stands_alone(part) or (
        len(said) > 5
        and "," not in said[:4]
        and not is_a(said[0], *leaning)
        and said[0] not in ("a", "an")
        and not said[0].endswith(("ing", "ly"))
    )


def _stands_alone(part: str) -> bool:
    said = split(part)
    if not said or said[0] in ("or", "nor", "which", "that", "to"):
        return said[:1] == ["that"] and is_statement(part)
    if is_statement(part):
        return True
    # A long subject can hide its verb from `is_clause`; a verb before any relative word will do.
    for word in said:
        if is_a(word, "relative", "subordinator"):
            return False
        if is_finite(word):
            return word != said[0]
    return False
