"""Operators on words: connectives, fillers and hedges."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise

from copydesk.critic.vernacular.grammar import (
    Line,
    Site,
    first_word,
    has,
    is_a,
    is_clause,
    is_finite,
    is_statement,
    is_subject,
    last_clause,
    last_word,
    lines,
    matches,
    may_be_past,
    split,
)
from copydesk.text import Document, match_case

_PLAIN_CONNECTIVES = {
    "however": "but",
    "moreover": "and",
    "furthermore": "and",
    "additionally": "and",
}


def plain_connectives(document: Document) -> Iterator[Site]:
    """“However, x” to “But x”. Without its comma it may be “however large”, and is left."""
    pattern = r"(?i)(?:^|(?P<joint>; ))(?P<word>however|moreover|furthermore|additionally),(?= )"
    for line, match in matches(document, pattern):
        rest = line.text[match.end() :]
        following = first_word(rest)
        if is_a(following, "conjunction") or following in ("too", "though", "also", "—", "(", ""):
            continue
        plain = match_case(_PLAIN_CONNECTIVES[match["word"].lower()], match["word"])
        yield (line.swap(*match.span(), f", {plain}" if match["joint"] else plain),)


def drop_okay(document: Document) -> Iterator[Site]:
    """Only the interjection: “it's okay” and “good, okay, or bad” are left."""
    yield from _opening(document, r"^(?:Okay|OK|Ok), (?!then\W*$)")
    # The second choice, for an author who would not want the “So” that the first uncovers.
    yield from _opening(document, r"^(?:Okay|OK|Ok),? so,? (?!far |many |much |that )")
    yield from _tag(document, r", (?:okay|OK)\?$")
    for line, match in matches(document, r", (?:okay|OK),(?= )"):
        before, following = line.text[: match.start()], first_word(line.text[match.end() :])
        after_subject = (is_finite(following) or may_be_past(following)) and "," not in before
        if (_leans_forward(last_word(before)) or after_subject) and not is_a(
            following, "conjunction"
        ):
            yield (line.swap(*match.span(), ""),)
    yield from _lone_okay(document)


def _lone_okay(document: Document) -> Iterator[Site]:
    """“Okay.” as a paragraph's first sentence. Further in, or after a question, it may answer."""
    previous = None
    for line, following in pairwise(lines(document)):
        answers = previous and (previous.block == line.block or previous.text.endswith("?"))
        adjoins = following.start == line.start + len(line.text) + 1
        if (
            line.text in ("Okay.", "OK.")
            and adjoins
            and not answers
            and following.text[0].isalpha()
        ):
            yield (line.swap(0, len(line.text) + 2, following.text[0]),)
        previous = line


def drop_you_know(document: Document) -> Iterator[Site]:
    """Only between commas: “as you know” and “do you know why” are left."""
    yield from _opening(document, r"^You know, (?!and |or |don't you)")
    yield from _tag(document, r", you know[.?]$")
    yield from _parenthesis(document, r", you know,(?= )")


def drop_right_tag(document: Document) -> Iterator[Site]:
    return _tag(document, r"(?<![Ll]eft), right\?$")


def drop_kind_of(document: Document) -> Iterator[Site]:
    """Only the softener: “what kind of”, “a kind of” and “it was kind of you” are left."""
    for line, match in matches(document, r" (?:kind of|sort of|kinda|sorta)(?= [a-z])"):
        before, after = split(line.text[: match.start()]), split(line.text[match.end() :])
        if not before or before[-1].endswith("n't"):
            continue
        # After “is”, the one who was kind may follow: “it was kind of the staff to wait”.
        names_someone = is_a(after[0], "object") or (
            "to" in after[1:5]
            and after[0] not in ("a", "an")
            and (is_a(after[0], "determiner") or after[0].endswith(("s", "people", "one", "body")))
        )
        softens = (
            is_subject(before[-1])
            or is_a(before[-1], "be", "auxiliary")
            or before[-1] in ("just", "also", "still", "that's", "feels", "felt", "seems", "seemed")
            or before[-1] in ("looks", "looked", "sounds", "sounded", "got", "gets")
        )
        if softens and not names_someone and not is_a(after[0], "conjunction"):
            yield (line.swap(*match.span(), ""),)


def drop_so(document: Document) -> Iterator[Site]:
    """Only before a whole clause or question: “So far”, “So many” and “So do I” are left."""
    for line, match in matches(document, r"^So(?P<comma>,)? "):
        rest = line.text[match.end() :]
        words = split(rest)
        if len(words) < 2 or words[0] in ("too", "to", "far") or words[:2] == ["it", "goes"]:
            continue
        degree = words[0] in ("many", "few", "most", "all") and not match["comma"]
        opens = is_subject(words[0]) or is_a(words[0], "determiner") or words[0].endswith("'s")
        asks = is_a(words[0], "question") and len(words) > 2 and words[1] != "if"
        opens = opens or rest[0].isupper() or words[0].endswith(("ers", "ts", "ms", "people"))
        clause = (opens and (words[0] != "that" or is_clause(rest))) or words[0] in (
            "if",
            "when",
            "now",
        )
        # “So it is.” and “So we did.” agree with what came before.
        agrees = (len(words) == 2 and is_a(words[1], "auxiliary")) or words[1] in (
            "seems",
            "seemed",
        )
        if not degree and not agrees and (match["comma"] or asks or clause):
            yield from _dropped(line, match)


def to_maybe(document: Document) -> Iterator[Site]:
    # “Perhaps surprisingly” and “perhaps most importantly” are set phrases.
    pattern = r"(?<![\w-])[Pp]erhaps\b(?!-| (?:(?:most|more|not) )?\w+ly\b| (?:best|most)\b)"
    return _reworded(document, pattern, "maybe")


def to_perhaps(document: Document) -> Iterator[Site]:
    return _reworded(document, r"(?<![\w-])[Mm]aybe\b(?!-| so\b)", "perhaps")


def drop_i_think(document: Document) -> Iterator[Site]:
    """Only the hedge: “I think about it”, “what I think” and “I think so” are left."""
    pattern = r"(?P<lead>^|^(?:But|And|So),? |, (?:and|but|so) |; )(?P<hedge>I think )(?:that )?"
    for line, match in matches(document, pattern):
        start, end = match.start("hedge"), match.end()
        if is_finite(first_word(line.text[end:])):
            end = match.end("hedge")  # In “I think that is wrong”, “that” is the subject.
        rest = line.text[end:]
        # A second “that” clause also hangs on “I think”.
        if not is_clause(rest) or re.search(r"\b(?:and|but) that\b", rest) or rest.endswith("?"):
            continue
        if swap := (line.swap(start, end, "") if start else line.drop_opening(start, end)):
            yield (swap,)
    yield from _tag(document, r", I think\.$")
    yield from _parenthesis(document, r", I think,(?= )")


def _reworded(document: Document, pattern: str, word: str) -> Iterator[Site]:
    for line, match in matches(document, pattern):
        before, after = line.text[: match.start()], line.text[match.end() :]
        is_name = match[0].istitle() and bool(split(before))
        is_noun = has(last_clause(before)[-2:], "article") and not after[:2].strip().isalpha()
        if not is_name and not is_noun and last_word(before) not in ("a", "the", "word"):
            yield (line.swap(*match.span(), match_case(word, match[0])),)


def _dropped(line: Line, match: re.Match[str]) -> Iterator[Site]:
    if swap := line.drop_opening(*match.span()):
        yield (swap,)


def _opening(document: Document, pattern: str) -> Iterator[Site]:
    for line, match in matches(document, pattern):
        rest = line.text[match.end() :]
        # “Okay, Sam.” and “You know, the old one.” would leave a fragment.
        names_a_thing = match[0].startswith("You") and is_a(first_word(rest), "determiner")
        if is_statement(rest) or (len(split(rest)) > 2 and not names_a_thing):
            yield from _dropped(line, match)


def _tag(document: Document, pattern: str) -> Iterator[Site]:
    """A tag at the end of a statement. A real question keeps its tag and its question mark."""
    for line, match in matches(document, pattern):
        before = line.text[: match.start()]
        opener = first_word(before)
        asks = (
            is_a(opener, "question")
            or (is_finite(opener) and not is_statement(before))
            or (match[0].endswith("?") and re.search(r", (?:who|what|why|how) ", before))
        )
        if not asks and len(split(before)) > 1:
            yield (line.swap(*match.span(), "."),)


def _parenthesis(document: Document, pattern: str) -> Iterator[Site]:
    """Words between commas. One comma stays if the sentence needed it anyway."""
    for line, match in matches(document, pattern):
        before, after = line.text[: match.start()], line.text[match.end() :]
        following = first_word(after)
        is_verb = is_finite(following) or may_be_past(following)
        if _leans_forward(last_word(before)) and not is_clause(after):
            yield (line.swap(*match.span(), ""),)
        elif is_clause(after) or is_a(following, "conjunction") or following in ("which", "who"):
            joined = last_word(before) in ("and", "but", "that", "because")
            yield (line.swap(*match.span(), "" if joined else ","),)
        elif (is_verb and "," not in before) or is_a(following, "preposition"):
            yield (line.swap(*match.span(), ""),)


def _leans_forward(word: str) -> bool:
    """Whether a word needs what follows it, so that no comma belongs between them."""
    return is_a(word, "be", "auxiliary", "preposition") or word in (
        *("the", "a", "an", "and", "but", "just", "very"),
        *("it's", "that's", "i'm", "we're", "they're", "you're"),
    )
