"""What a model that writes in a voice is told of it."""

from __future__ import annotations

from collections.abc import Iterable

from copydesk.models import tagged
from copydesk.text import Document
from copydesk.voice.author import Voice
from copydesk.voice.samples import excerpt

_SAMPLE_WORDS = 1_000
# Told only to follow a portrait, a model uses every trait at once, and writes a caricature.
_PORTRAIT_USE = (
    "The portrait gathers the most marked moments of many pieces. Most of the author's sentences "
    "are plain and show none of them, and overdoing them reads as parody. So write plainly first. "
    "Then use a trait only where the text invites it: at most one in each 150 words, and no pet "
    "word or kind of joke twice. Reuse none of the snippets' wording or matter."
)


def describe(voice: Voice, draft: Document | None = None, samples: Iterable[Document] = ()) -> str:
    """The portrait if there is one, the card, the sheets that `draft` needs, and `samples`.

    All of it comes from the voice's own samples. To hold some out, describe `voice.subset(…)`.
    """
    parts = [tagged("portrait", voice.portrait.strip()), _PORTRAIT_USE] if voice.portrait else []
    parts.append(tagged("voice-card", voice.card.strip()))
    needs = voice.needs(draft) if draft else ()
    parts += (tagged("sheet", voice.sheets[n].strip(), name=n) for n in needs if n in voice.sheets)
    parts += (tagged("sample", excerpt(sample, _SAMPLE_WORDS)) for sample in samples)
    if uncovered := [name for name in needs if name not in voice.sheets]:
        parts.append(
            "The samples never show the author in these situations, which the draft is in: "
            f"{', '.join(uncovered)}. Write those passages plainly, and do not force "
            "the samples' register on them."
        )
    return "\n\n".join(parts)
