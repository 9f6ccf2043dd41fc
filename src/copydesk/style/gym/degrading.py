"""Spoil sound prose in a known way, and by known degrees."""

from __future__ import annotations

import math
import random
import re
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.text import Document, Sentence

GRADES = (0.0, 0.15, 0.5, 1.0)
"""The share of sentences spoiled. Each grade keeps the damage of the one before."""

_LEAST_SENTENCES = 4


@dataclass(frozen=True, kw_only=True)
class Spoiler:
    fault: str
    principles: tuple[str, ...]
    """Those that the fault breaks, and that the judge is asked about."""
    open: tuple[str, ...] = ()
    close: tuple[str, ...] = ()
    follow: tuple[str, ...] = ()
    join: tuple[str, ...] = ()
    swap: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Material:
    passages: tuple[str, ...]
    spoilers: dict[str, Spoiler]
    """By category."""


@cache
def material() -> Material:
    path = Path(__file__).with_name("calibration.yaml")
    return store.decode(Material, store.load_shipped(path), path)


def degrade(document: Document, spoiler: Spoiler) -> list[Document]:
    """The document's running prose at each of `GRADES`, as plain text."""
    running = set(document.paragraphs)
    sentences = [each for each in document.sentences if document.blocks[each.block] in running]
    wordings = spoiler.open or spoiler.close or spoiler.follow or spoiler.join or ("",)
    places = [n for n in range(len(sentences)) if _can_spoil(sentences, n, spoiler)]
    if len(places) < _LEAST_SENTENCES:
        raise InputError(
            f"{document.name} has too few sentences to spoil by degrees. "
            "Give a few paragraphs of sound English prose."
        )
    random.Random(0).shuffle(places)
    order = list(zip(places, cycle(wordings)))
    names = set(re.findall(r"(?<=[a-z,] )[A-Z]\w*", document.prose)) | {"I"}
    versions = (dict(order[: math.ceil(share * len(order))]) for share in GRADES)
    return [text.parse(_written(sentences, each, spoiler, names), "text") for each in versions]


def _can_spoil(sentences: list[Sentence], index: int, spoiler: Spoiler) -> bool:
    sentence = sentences[index]
    if spoiler.swap:
        return _swapped(sentence.text, spoiler) != sentence.text
    last = index + 1 == len(sentences) or sentences[index + 1].block != sentence.block
    return sentence.text.endswith(".") and not (spoiler.join and last)


def _written(
    sentences: list[Sentence], spoiled: dict[int, str], spoiler: Spoiler, names: set[str]
) -> str:
    def lowered(words: str) -> str:
        first = re.match(r"\w*", words)
        return words if first and first[0] in names else words[:1].lower() + words[1:]

    parts = []
    for index, (_, _, words, block) in enumerate(sentences):
        if spoiler.join and index - 1 in spoiled:
            words = lowered(words)
        elif index:
            parts.append(" " if sentences[index - 1].block == block else "\n\n")
        if (wording := spoiled.get(index)) is None:
            parts.append(words)
        elif spoiler.open:
            parts.append(f"{wording} {lowered(words)}")
        elif spoiler.follow:
            parts.append(f"{words} {wording}")
        elif spoiler.swap:
            parts.append(_swapped(words, spoiler))
        else:
            parts.append(words[:-1] + wording + "." * bool(spoiler.close))
    return "".join(parts).replace(text.OPAQUE, "X") + "\n"


def _swapped(sentence: str, spoiler: Spoiler) -> str:
    swaps = {pair[0]: pair[1] for pair in spoiler.swap}
    return re.sub(",? ,", ",", text.WORD.sub(lambda word: swaps.get(word[0], word[0]), sentence))
