"""An author's rivals, reduced to numbers: other writers (the impostors), and machine prose."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from copydesk.text import Document
from copydesk.voice.composite import style_vector
from copydesk.voice.crowd import Crowd, arrays_in, file_of
from copydesk.voice.features import MASKED, VIEWS, extract
from copydesk.voice.prose import joined, own_sentences, passages
from copydesk.voice.samples import digest
from copydesk.voice.tally import Tally

BACKGROUND = Path(__file__).with_name("background.bin")
MACHINE = Path(__file__).with_name("machine.bin")
"""scripts/derive_background.py makes both, with the work that is the same for every author done."""

ENOUGH = 5
"""With fewer passages than this, their spread cannot be estimated."""

_MOST = 500  # Fitting takes time in the cube of this, and more passages add little.
_SHORTEST = 20  # words


@dataclass(frozen=True, eq=False)
class Impostors:
    crowds: Sequence[Crowd]
    """One for each of `VIEWS`."""
    styles: NDArray[np.float32]
    """One `style_vector` a passage."""

    def __len__(self) -> int:
        return len(self.styles)

    def joined(self, other: Impostors) -> Impostors:
        """These and the others, with a passage that both have counted once."""
        if not len(other):
            return self
        styles = np.concatenate([self.styles, other.styles])
        kept = sorted(np.unique(styles, axis=0, return_index=True)[1])[:_MOST]
        crowds = []
        for ours, theirs in zip(self.crowds, other.crowds, strict=True):
            bags = ours.bags() + theirs.bags()
            crowds.append(Crowd.of([bags[at] for at in kept], ours.view))
        return Impostors(crowds, styles[kept])

    def to_bytes(self, *, prepared: bool = False) -> bytes:
        packed = (array for crowd in self.crowds for array in crowd.pack(prepared=prepared))
        return file_of([self.styles.astype("<f4"), *packed], len(self))

    @classmethod
    @lru_cache(maxsize=1)  # Refining fits several parts of one voice to the same impostors.
    def from_bytes(cls, data: bytes, name: str, *, prepared: bool = False) -> Impostors:
        with arrays_in(data, name) as arrays:
            styles = np.load(arrays, allow_pickle=False)
            return cls([Crowd.unpack(arrays, view, prepared=prepared) for view in VIEWS], styles)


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
    bags = [extract(tally.text) for tally in chosen]
    styles = np.array([style_vector(tally) for tally in chosen], dtype=np.float32)
    crowds = [Crowd.of([each[view] for each in bags], view) for view in VIEWS if bags]
    return Impostors(crowds, styles)


@cache
def background() -> Impostors:
    """The default impostors: public-domain prose by people."""
    return Impostors.from_bytes(BACKGROUND.read_bytes(), str(BACKGROUND), prepared=True)


@cache
def machine_prose() -> Crowd:
    """Language models' prose. Only the masked view is kept, so it has no word of any subject."""
    with arrays_in(MACHINE.read_bytes(), str(MACHINE)) as arrays:
        return Crowd.unpack(arrays, MASKED, prepared=True)
