"""A passage as bags of hashed n-grams, in three views: characters, tokens and masked tokens.

Hashes are stored in voices and in the default impostors. Any change to how they are made needs a
new `FEATURES_VERSION`, and `scripts/derive_background.py` must be run again.
"""

from __future__ import annotations

import re
import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from copydesk.text import OPAQUE, TOKEN
from copydesk.text.english import FUNCTION_WORDS

FEATURES_VERSION = 1
CHARACTERS, TOKENS, MASKED = VIEWS = range(3)

Keys = NDArray[np.uint32]
Floats = NDArray[np.float64]
_States = NDArray[np.uint64]

_PIECE = re.compile(f"{TOKEN.pattern}|{OPAQUE}")
_FUNCTION = frozenset(FUNCTION_WORDS)
_ENDINGS = ("'s", "ing", "ly", "ed", "s")
_MIX = np.uint64(0x9E3779B97F4A7C15)


class Bag(NamedTuple):
    """Distinct keys in rising order, each with a number. A key's two low bits are its n - 1."""

    keys: Keys
    values: Floats

    def look_up(self, keys: Keys, default: float = 0.0) -> Floats:
        if not len(self.keys):
            return np.full(len(keys), default)
        at = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return np.where(self.keys[at] == keys, self.values[at], default)

    def of_order(self, n: int) -> Bag:
        kept = self.keys & 3 == n - 1
        return Bag(self.keys[kept], self.values[kept])


def extract(text: str) -> tuple[Bag, ...]:
    """Counts, one bag for each of `VIEWS`."""
    characters = np.frombuffer(f" {text} ".encode("utf-32-le"), dtype="<u4")
    tokens, masked = hashed(pieces(text))
    return _bag(characters, (2, 3, 4)), _bag(tokens, (1, 2)), _bag(masked, (1, 2, 3))


def pieces(text: str) -> list[str]:
    """Its tokens, among which are the placeholders for code, math and quotations."""
    return _PIECE.findall(text)


def hashed(tokens: Iterable[str]) -> tuple[Keys, Keys]:
    """The tokens' hashes, and their masks'. A token's lowest bit is set if it is a word."""
    pairs = np.frombuffer(b"".join(map(_hashes, tokens)), dtype="<u4").reshape(-1, 2)
    return pairs[:, 0], pairs[:, 1]


def trigrams(text: str) -> Bag:
    """The character 3-grams alone."""
    return _bag(np.frombuffer(f" {text} ".encode("utf-32-le"), dtype="<u4"), (3,))


def keys_of(*columns: Keys) -> Keys:
    """The key of each n-gram, given its first items, its second items and so on."""
    state = np.zeros(len(columns[0]), dtype=np.uint64)
    for column in columns:
        state = _mixed(state, column)
    return _key(state, len(columns))


def ngrams(items: Keys, n: int) -> Keys:
    count = max(0, len(items) - n + 1)
    return keys_of(*(items[at : at + count] for at in range(n)))


def total(bags: Sequence[Bag], weights: Floats | None = None) -> Bag:
    """The sum of several bags, each times its weight."""
    keys, where = np.unique(np.concatenate([bag.keys for bag in bags]), return_inverse=True)
    values = np.concatenate([bag.values for bag in bags])
    if weights is not None:
        values *= np.repeat(weights, [len(bag.keys) for bag in bags])
    return Bag(keys, np.bincount(where, values, len(keys)).astype(np.float64))


def cosine(one: Bag, other: Bag) -> float:
    lengths = float(np.linalg.norm(one.values) * np.linalg.norm(other.values))
    return float(other.look_up(one.keys) @ one.values) / lengths if lengths else 0.0


def _bag(items: Keys, orders: Sequence[int]) -> Bag:
    """Counts of the same keys as `ngrams` gives, each order built on the one before."""
    state, found = np.zeros(len(items), dtype=np.uint64), []
    for n in range(1, orders[-1] + 1):
        column = items[n - 1 :]
        state = _mixed(state[: len(column)], column)
        if n in orders:
            found.append(_key(state, n))
    keys, counts = np.unique(np.concatenate(found), return_counts=True)
    return Bag(keys, counts.astype(np.float64))


def _mixed(state: _States, column: Keys) -> _States:
    state = (state + column + np.uint64(1)) * _MIX
    return state ^ state >> np.uint64(29)


def _key(state: _States, n: int) -> Keys:
    return ((state >> 34 << 2) + (n - 1)).astype(np.uint32)


@lru_cache(maxsize=1 << 16)
def _hashes(token: str) -> bytes:
    """Those of the token and of its mask, packed: joining bytes is the quickest way to an array."""
    plain, masked = crc32(token.encode()) & ~1 | token[0].isalpha(), crc32(_mask(token).encode())
    return struct.pack("<II", plain, masked)


def _mask(token: str) -> str:
    if token.lower() in _FUNCTION or not token[0].isalnum():
        return token
    if token[0].isdigit():
        return "#"
    if token[0].isupper():
        return "XX" if len(token) > 1 and token.isupper() else "Xx"
    return "x" + next((ending for ending in _ENDINGS if token.endswith(ending)), "")
