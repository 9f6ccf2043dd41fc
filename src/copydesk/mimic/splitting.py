"""Split a voice's samples, so that no rewrite is judged on what its writer was shown."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from copydesk.errors import InputError
from copydesk.voice import Voice

FEWEST = 5
FEWEST_FOR_SEALING = 8

_A_SHARE = 0.6
_SEALED_SHARE = 0.2


@dataclass(frozen=True)
class Split:
    whole: Voice
    a: Voice
    """The only source of the card, the sheets and the samples in prompts."""
    dev: Voice
    """What acceptance is scored on."""
    sealed: Voice | None = None
    """Scored once, for the final figure."""

    @cached_property
    def unsealed(self) -> Voice:
        return self.whole.subset((*self.a.samples, *self.dev.samples))

    def to_json(self) -> dict[str, Any]:
        """Each part's samples, by the hashes that the voice's profile gives them."""
        parts = {"a": self.a, "dev": self.dev, "sealed": self.sealed}
        return {
            name: [sample.prose_sha256 for sample in part.kept] if part else []
            for name, part in parts.items()
        }

    def __str__(self) -> str:
        sealed = len(self.sealed.samples) if self.sealed else "none"
        return (
            f"{len(self.a.samples)} samples shown to the model, {len(self.dev.samples)} used to "
            f"choose, {sealed} sealed for the final score"
        )


def split(voice: Voice, seed: int = 0) -> Split:
    """Divide the samples by document. The result depends only on their text and the seed."""
    count = len(voice.samples)
    if count < FEWEST:
        raise InputError(
            f"Refining needs {FEWEST} or more sample documents, and this voice has {count}. "
            "Add some with `copydesk teach SAMPLES --name NAME --add`, or leave out --refine."
        )
    order = sorted(voice.samples, key=lambda d: sha256(f"{seed} {d.source}".encode()).digest())
    sealed = round(_SEALED_SHARE * count) if count >= FEWEST_FOR_SEALING else 0
    end_of_a = sealed + round(_A_SHARE * (count - sealed))
    return Split(
        voice,
        voice.subset(order[sealed:end_of_a]),
        voice.subset(order[end_of_a:]),
        voice.subset(order[:sealed]) if sealed else None,
    )
