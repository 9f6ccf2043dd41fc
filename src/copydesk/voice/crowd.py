"""A crowd: many passages' n-gram counts in one view, as a sparse matrix, and its stored form."""

from __future__ import annotations

import io
import json
import lzma
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from copydesk.errors import InputError
from copydesk.store import Format
from copydesk.text import TOKENISER_VERSION
from copydesk.voice.features import FEATURES_VERSION, Bag, Floats, Keys

Indices = NDArray[np.intp]

FORMAT = Format("impostors", 1)

_REPEAT_WEIGHT = 0.3  # That a writer uses a form says more than how often one text repeats it.
_RARITY_POWER = (1.5, 1.0, 0.5)  # for characters, tokens and masked tokens
_COLUMNS = 8_192
_STEPS = 2**16 - 1  # Stored products are rounded to this many steps between 0 and 1.
_MAX_UNPACKED = 200_000_000
_MADE_WITH = {"tokeniser": TOKENISER_VERSION, "features": FEATURES_VERSION}


class Rows(NamedTuple):
    """A sparse matrix with a row of unit length for each passage."""

    rows: Indices
    columns: Indices
    values: Floats

    @classmethod
    def of(cls, sizes: Indices, columns: Indices, counts: Floats, rarity: Floats) -> Rows:
        rows = np.repeat(np.arange(len(sizes)), sizes)
        values = damped(counts) * rarity[columns]
        return cls(rows, columns, values / np.sqrt(np.bincount(rows, values**2))[rows])

    def products(self, first: int) -> Floats:
        """The dot product of each of the first rows with every row."""
        rows, columns, values = self
        count, uses = int(rows[-1]) + 1, np.bincount(columns)
        # A column with one entry adds only to the diagonal, which is known.
        shared = (uses > 1) & (np.bincount(columns[rows < first], minlength=len(uses)) > 0)
        kept = shared[columns]
        rows, values = rows[kept], values[kept]
        blocks, places = np.divmod((np.cumsum(shared) - 1)[columns[kept]], _COLUMNS)
        products = np.zeros((first, count))
        for block in range(int(shared.sum()) // _COLUMNS + 1):
            here = blocks == block
            dense = np.zeros((count, _COLUMNS), dtype=np.float32)
            dense[rows[here], places[here]] = values[here]
            products += dense[:first] @ dense.T
        np.fill_diagonal(products, 1.0)
        return products


@dataclass(frozen=True, eq=False)
class Crowd:
    """Nothing here depends on the author, so voices share it."""

    view: int
    sizes: Indices
    """How many entries each passage has."""
    keys: Keys
    columns: Indices
    """For each entry, its place in `keys`."""
    counts: Floats
    stored_products: NDArray[np.uint32] | None = None

    @classmethod
    def of(cls, bags: Sequence[Bag], view: int) -> Crowd:
        keys, columns = np.unique(np.concatenate([bag.keys for bag in bags]), return_inverse=True)
        sizes = np.array([len(bag.keys) for bag in bags])
        return cls(view, sizes, keys, columns, np.concatenate([bag.values for bag in bags]))

    def bags(self) -> list[Bag]:
        """The passages again, as `of` takes them."""
        cuts = np.cumsum(self.sizes)[:-1]
        return list(map(Bag, np.split(self.keys[self.columns], cuts), np.split(self.counts, cuts)))

    @cached_property
    def total(self) -> Bag:
        return Bag(self.keys, np.bincount(self.columns, self.counts).astype(np.float64))

    @cached_property
    def rarity(self) -> Floats:
        return self._rarity(np.bincount(self.columns))

    @property
    def unseen(self) -> float:
        """The rarity of an n-gram that no passage has."""
        return float(self._rarity(np.zeros(1))[0])

    @cached_property
    def matrix(self) -> Rows:
        return Rows.of(self.sizes, self.columns, self.counts, self.rarity)

    @cached_property
    def products(self) -> Floats:
        """The dot product of each passage with each."""
        count = len(self.sizes)
        if self.stored_products is None:
            return self.matrix.products(count)
        upper = np.zeros((count, count))
        upper[np.triu_indices(count, 1)] = self.stored_products / _STEPS
        return upper + upper.T + np.eye(count)

    def cosines(self, bag: Bag, order: int) -> Floats:
        """Each passage's cosine with `bag`, counting only n-grams of this order."""
        counts, rows = self.counts * (self.keys & 3 == order - 1)[self.columns], self.matrix.rows
        dots = np.bincount(rows, counts * bag.look_up(self.keys)[self.columns])
        lengths = np.sqrt(np.bincount(rows, counts**2)) * np.linalg.norm(bag.values)
        return np.asarray(dots / np.maximum(lengths, 1e-9))

    def pack(self, *, prepared: bool = False) -> Iterator[NDArray[Any]]:
        """Sizes, keys, places and counts, with rising series as gaps; if `prepared`, products."""
        starts = np.cumsum(self.sizes) - self.sizes
        gaps = np.diff(self.columns, prepend=0)
        gaps[starts] = self.columns[starts]
        key_gaps = np.diff(self.keys.astype(np.int64), prepend=0)
        arrays: list[NDArray[Any]] = [self.sizes, key_gaps, gaps, self.counts]
        if prepared:
            arrays.append(np.rint(self.products[np.triu_indices(len(self.sizes), 1)] * _STEPS))
        for array in arrays:
            # Byte by byte, the high bytes are nearly all zero and cost nothing.
            yield array.astype("<u4").view(np.uint8).reshape(-1, 4).T.copy()

    @classmethod
    def unpack(cls, arrays: io.BytesIO, view: int, *, prepared: bool = False) -> Crowd:
        sizes, key_gaps, gaps, counts, *products = (
            np.load(arrays, allow_pickle=False).T.copy().view("<u4").ravel()
            for _ in range(4 + prepared)
        )
        parts = np.split(gaps, np.cumsum(sizes)[:-1])
        columns = np.concatenate([np.cumsum(part, dtype=np.intp) for part in parts])
        keys = np.cumsum(key_gaps).astype(np.uint32)
        return cls(view, sizes.astype(np.intp), keys, columns, counts.astype(float), *products)

    def _rarity(self, frequency: NDArray[Any]) -> Floats:
        inverse = (1 + len(self.sizes)) / (1 + frequency)
        return np.asarray((1 + np.log(inverse)) ** _RARITY_POWER[self.view])


def damped(counts: Floats) -> Floats:
    return 1 + _REPEAT_WEIGHT * np.log(counts)


def file_of(arrays: Iterable[NDArray[Any]], passages: int) -> bytes:
    """A line of JSON, then compressed arrays."""
    stream = io.BytesIO()
    for array in arrays:
        np.save(stream, array)
    header = json.dumps(FORMAT.stamp({**_MADE_WITH, "passages": passages}))
    return f"{header}\n".encode() + lzma.compress(stream.getvalue(), preset=1)


@contextmanager
def arrays_in(data: bytes, name: str) -> Iterator[io.BytesIO]:
    """The arrays of such a file. A failure to read them is reported as damage."""
    header, _, packed = data.partition(b"\n")
    try:
        record = FORMAT.upgrade(json.loads(header), name)
        if any(record.get(key) != version for key, version in _MADE_WITH.items()):
            raise InputError(f"{name}: made by another release. Teach the voice again.")
        yield io.BytesIO(lzma.LZMADecompressor().decompress(packed, _MAX_UNPACKED))
    except (ValueError, EOFError, IndexError, MemoryError, lzma.LZMAError) as error:
        raise InputError(f"{name}: damaged ({error}). Teach the voice again.") from None
