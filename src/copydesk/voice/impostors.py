"""Impostors: other writers' passages, reduced to numbers, against which a voice is calibrated."""

from __future__ import annotations

import io
import json
import lzma
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from copydesk.errors import InputError
from copydesk.store import Format
from copydesk.text import TOKENISER_VERSION, Document
from copydesk.voice.composite import style_vector
from copydesk.voice.features import FEATURES_VERSION, MASKED, TOKENS, VIEWS, Bag, extract, total
from copydesk.voice.likeness import Crowd
from copydesk.voice.prose import joined, own_sentences, passages
from copydesk.voice.samples import digest
from copydesk.voice.tally import Tally

FORMAT = Format("impostors", 1)
BACKGROUND = Path(__file__).with_name("background.bin")
ENOUGH = 5
"""With fewer passages than this, their spread cannot be estimated."""

_MOST = 500  # Fitting takes time in the cube of this, and more passages add little.
_SHORTEST = 20  # words
_MAX_UNPACKED = 200_000_000
_MADE_WITH = {"tokeniser": TOKENISER_VERSION, "features": FEATURES_VERSION}


@dataclass(frozen=True, eq=False)
class Impostors:
    bags: Sequence[Sequence[Bag]]
    """For each view, each passage's counts."""
    styles: NDArray[np.float32]
    """One `style_vector` a passage."""

    def __len__(self) -> int:
        return len(self.styles)

    @cached_property
    def masked(self) -> Bag:
        return total(self.bags[MASKED])

    @cached_property
    def tokens(self) -> Bag:
        return total(self.bags[TOKENS])

    @cached_property
    def crowds(self) -> list[Crowd]:
        return [Crowd(self.bags[view], view) for view in VIEWS]

    def to_bytes(self) -> bytes:
        """A line of JSON, then compressed arrays."""
        arrays = io.BytesIO()
        np.save(arrays, self.styles.astype("<f4"))
        for view in VIEWS:
            for array in _pack(self.bags[view]):
                # Byte by byte, the high bytes are nearly all zero and cost nothing.
                np.save(arrays, array.astype("<u4").view(np.uint8).reshape(-1, 4).T.copy())
        header = json.dumps(FORMAT.stamp({**_MADE_WITH, "passages": len(self)}))
        return f"{header}\n".encode() + lzma.compress(arrays.getvalue(), preset=1)

    @classmethod
    @lru_cache(maxsize=1)  # Refining fits several parts of one voice to the same impostors.
    def from_bytes(cls, data: bytes, name: str) -> Impostors:
        header, _, packed = data.partition(b"\n")
        try:
            record = FORMAT.upgrade(json.loads(header), name)
            if any(record.get(key) != version for key, version in _MADE_WITH.items()):
                raise InputError(f"{name}: made by another release. Teach the voice again.")
            arrays = io.BytesIO(lzma.LZMADecompressor().decompress(packed, _MAX_UNPACKED))
            styles = np.load(arrays, allow_pickle=False)
            return cls([_unpack(arrays) for _ in VIEWS], styles)
        except (ValueError, EOFError, IndexError, MemoryError, lzma.LZMAError) as error:
            raise InputError(f"{name}: damaged ({error}). Teach the voice again.") from None


def gather(
    documents: Iterable[Document], *, without: Collection[str] = (), quotes: bool = False
) -> Impostors:
    """Impostors from documents, in any order. `without` holds the texts of the author's samples."""
    found: dict[str, Tally] = {}
    for document in documents:
        sentences = own_sentences(document, quotes=quotes)
        if joined(sentences) not in without and document.is_english:
            tallies = (Tally(passage) for passage in passages(sentences))
            found |= {digest(each.text): each for each in tallies if each.words >= _SHORTEST}
    chosen = [found[key] for key in sorted(found)[:_MOST]]
    bags = [extract(tally.text).bags for tally in chosen]
    styles = np.array([style_vector(tally) for tally in chosen], dtype=np.float32)
    return Impostors([[each[view] for each in bags] for view in VIEWS], styles)


@cache
def background() -> Impostors:
    """The default impostors, derived from public-domain prose by scripts/derive_background.py."""
    return Impostors.from_bytes(BACKGROUND.read_bytes(), str(BACKGROUND))


def _pack(bags: Sequence[Bag]) -> Iterator[NDArray[Any]]:
    """Sizes, the keys, each passage's places among them, and counts; rising series as gaps."""
    keys = np.unique(np.concatenate([bag.keys for bag in bags]))
    yield np.array([len(bag.keys) for bag in bags])
    yield np.diff(keys.astype(np.int64), prepend=0)
    yield np.concatenate([np.diff(np.searchsorted(keys, bag.keys), prepend=0) for bag in bags])
    yield np.concatenate([bag.values for bag in bags]).astype(np.int64)


def _unpack(arrays: io.BytesIO) -> list[Bag]:
    sizes, key_gaps, gaps, counts = (
        np.load(arrays, allow_pickle=False).T.copy().view("<u4").ravel() for _ in range(4)
    )
    keys, cuts = np.cumsum(key_gaps).astype(np.uint32), np.cumsum(sizes)[:-1]
    return [
        Bag(keys[np.cumsum(places)], values.astype(np.float64))
        for places, values in zip(np.split(gaps, cuts), np.split(counts, cuts), strict=True)
    ]
