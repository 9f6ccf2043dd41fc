"""Shapes inside a sentence: dashes, colons, signs, lists of three and trailing clauses."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from copydesk.lint.detectors.layout import link_starts
from copydesk.lint.passage import Hit, Passage
from copydesk.text import english
from copydesk.text.scanning import offsets_of
from copydesk.text.spans import OPAQUE

_DASH = r"—|―|(?<=[^\d\s] )–(?= \D)|(?<=[^\s|\[(/=-])--(?=\w)|(?<=\w )--(?= \w)"
_ITEM = r"[a-z][\w'-]*+(?: [\w'-]++){0,2}"
_TRIAD_END = re.compile(rf", ({_ITEM}?),? (?:and|or) ([a-z][\w'-]*)")
_LAST_WORD = re.compile(r"(?<![\w'-])[a-z][\w'-]*+\Z")
_DETERMINERS = english.ARTICLES | english.POSSESSIVES
_ABSTRACT = re.compile(
    r"\w{3}(?:tion|sion|ity|ness|ment|[ae]nc[ey]|ship|ive|ble|ful|less|ous|[ae]nt|al|ic|ing|ly)$"
)
_PARTICIPLE = re.compile(
    r", (?P<at>(?:(?:thereby|thus|often|further|\w{3,}+(?<=ly)) )?(?P<verb>[a-z]{5,}+(?<=ing)))\b"
    r"(?P<rest> [^.!?,;:\n]*)"
)
_MAIN_CLAUSE = re.compile(r" (?:and|or|of)\b|(?: \S+){0,3} (?:is|are|was|can|will|may|should)\b")
_CLAUSE_BREAK = re.compile(r"[.!?;:] |\n")
_REVEAL = r": (?=[a-z][\w'-]* [\w'-]+)[^.!?:;\n]*"
_INTRODUCES = r"\b(?:follow|example|instance|e\.g|i\.e|note|like|as|includ|these|this|viz)\w*\.?\Z"
_SIGNS = "→⇒←↔⟶≈≥≤≠×±·~+=&>✓✔✗✘✅❌"
_SIGN = (
    r"[→⇒←↔⟶≈≠✓✔✗✘✅❌]|[≥≤±](?= ?\d)|(?<=\d)×(?! ?\d)|(?<=\w )·(?= \w)|(?<![\w/])~(?=\$?\d)"
    r"|(?<=[^\W\d]{2} )[+=](?= [^\W\d]{2})|(?<=\w -)>(?= \w)"
)
_MENU_PATH = r"\b(?:(?:[A-Z]\w+ (?:→|->) ){2}[A-Z]|(?:File|Edit|View|Tools|Settings) (?:→|->))"
_SLASH_PAIR = r"(?<![\w/.~:(-])[a-z]{3,}(?:/[a-z]{3,})+(?![\w/#@-]|\.\w)"
_SET_PAIRS = frozenset(("and/or", "his/her", "him/her", "input/output", "read/write", "true/false"))


def dashes(passage: Passage) -> Iterator[Hit]:
    """Dashes between words of running prose: not ranges, flags or a list's “term — meaning”."""
    text, document = passage.text, passage.document
    marks = (
        (at, at + len(mark)) for mark in ("—", "―", "–", "--") for at in offsets_of(text, mark)
    )
    for start, end in marks:
        if not re.compile(_DASH).match(text, start):
            continue
        block = document.blocks[document.block_at(start)]
        labelled = block.kind != "paragraph" and text.count(" ", block.start, start) <= 4
        # In a list, a dash before a capital parts a title from its author or its date.
        labelled |= block.kind == "item" and text[start] == "–" and text[end + 1].isupper()
        if block.start < start and end < block.end and not labelled:
            yield Hit(start, end)


def label_dashes(passage: Passage) -> Iterator[Hit]:
    """An em dash that hangs a gloss on the first words of an item, unless they are a name."""
    text, document = passage.text, passage.document
    for start in offsets_of(text, " — "):
        block = document.blocks[document.block_at(start)]
        named = text[block.start] == OPAQUE or block.start in passage.once(link_starts)
        if block.kind != "paragraph" and not named and text.count(" ", block.start, start) < 4:
            yield Hit(start + 1, start + 2)


def colon_reveals(passage: Passage) -> Iterator[Hit]:
    """A colon in mid-sentence that holds back one thing: not a list, an example or a label."""
    text, document = passage.text, passage.document
    for at in offsets_of(text, ":"):
        if not (rest := re.compile(_REVEAL).match(text, at)) or rest[0].count(",") > 2:
            continue
        block = document.blocks[document.block_at(at)]
        lead = _CLAUSE_BREAK.split(text[max(block.start, at - 60) : at])[-1]
        if block.kind == "paragraph" and " " in lead and not re.search(_INTRODUCES, lead[-16:]):
            yield Hit(at - len(lead.rpartition(" ")[2]), rest.end())


def signs_for_words(passage: Passage) -> Iterator[Hit]:
    """Arrows, ticks and signs of arithmetic among words. A table's cell is a fit place for one."""
    text, document = passage.text, passage.document
    for at in sorted(at for sign in _SIGNS for at in offsets_of(text, sign)):
        block = document.blocks[document.block_at(at)]
        if block.kind == "cell" or at == block.start or not re.compile(_SIGN).match(text, at):
            continue
        if not re.compile(_MENU_PATH).search(text, max(block.start, at - 40), at + 40):
            yield Hit(at - (text[at] == ">"), at + 1)


def slash_pairs(passage: Passage) -> Iterator[Hit]:
    """Words joined by a slash that leaves the reader to choose between “and” and “or”."""
    text, seen = passage.text, set(_SET_PAIRS)
    for at in offsets_of(text, "/"):
        lead = text[max(0, at - 20) : at]
        start = at - len(lead) + len(lead.rstrip(ascii_lowercase))
        # A pair that comes again is a term or a name, so it counts once.
        if (pair := re.compile(_SLASH_PAIR).match(text, start)) and pair[0] not in seen:
            seen.add(pair[0])
            yield Hit(*pair.span())


def triads(passage: Passage, abstract: bool = False) -> Iterator[Hit]:
    """Lists of exactly three short items: those of qualities and abstractions, or the others."""
    return (hit for hit, lofty in passage.once(_triads) if lofty == abstract)


def _triads(passage: Passage) -> list[tuple[Hit, bool]]:
    found = []
    text = passage.text
    for match in _TRIAD_END.finditer(text):
        at = match.start()
        first = _LAST_WORD.search(text, max(0, at - 30), at)
        middle = match[1].split()
        if not first or not english.CLAUSE_WORDS.isdisjoint((first[0], middle[0], match[2])):
            continue
        if match[2] in _DETERMINERS and middle[0] not in _DETERMINERS:
            continue
        # A comma shortly before the first item makes it a list of four or more.
        lead = text[max(0, first.start() - 30) : first.start()].rpartition(",")
        if lead[1] and lead[2].count(" ") <= len(middle):
            continue
        if middle[0].endswith(("ing", "ly")) and not _ABSTRACT.search(first[0]):
            continue  # A trailing clause or an aside, not an item.
        lofty = sum(bool(_ABSTRACT.search(word)) for word in (first[0], middle[-1], match[2]))
        found.append((Hit(first.start(), match.end()), lofty >= 2 and len(middle) == 1))
    return found


def trailing_participles(
    passage: Passage, only: Sequence[str] = (), but: Sequence[str] = ()
) -> Iterator[Hit]:
    """An “-ing” clause hung on a finished sentence, with a verb in `only` or not in `but`."""
    for verb, hit in passage.once(_participles):
        if verb not in but and (not only or verb in only):
            yield hit


def _participles(passage: Passage) -> list[tuple[str, Hit]]:
    found = []
    text = passage.text
    for match in _PARTICIPLE.finditer(text):
        verb, at = match["verb"], match.start()
        if verb in english.NOT_PARTICIPLES:
            continue
        # After an opening phrase or in a list, the “-ing” word is a subject or an item.
        lead = _CLAUSE_BREAK.split(text[max(0, at - 40) : at])[-1]
        if (lead.count(" ") < 2 and OPAQUE not in lead) or _MAIN_CLAUSE.match(match["rest"]):
            continue
        found.append((verb, Hit(*match.span("at"))))
    return found


def comma_chains(passage: Passage, commas: int = 5) -> Iterator[Hit]:
    at_most = passage.commas
    for start, end, _, _ in passage.sentences:
        if at_most[start] >= commas and (count := passage.text.count(", ", start, end)) >= commas:
            yield Hit(start, end, {"commas": count})
