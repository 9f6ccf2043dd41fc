"""The result of a search, for a person or a program."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from copydesk.errors import InputError
from copydesk.page import blocks as b
from copydesk.sources.index import Hit, SourceIndex
from copydesk.sources.passages import SourcePassage
from copydesk.text import counted
from copydesk.text.phrasing import clean

SHOWN = 5


@dataclass(frozen=True)
class SearchResult:
    question: str
    hits: list[Hit]
    index: SourceIndex

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.question,
            "ranked_by": "meaning and words" if self.index.by_meaning else "words",
            "files": len(self.index.files),
            "passages": list(map(_described, self.hits)),
            "notices": list(self.index.notices),
        }

    def blocks(self, *, context: bool = False) -> Iterator[b.Content]:
        files = counted(len(self.index.files), "file")
        if not self.hits:
            yield f"No passage in {files} uses the question's words. Try others."
            return
        yield f"The closest passages in {files}. They may not answer the question."
        yield b.Bullets((_item(hit.passage, context) for hit in self.hits), start=1)


def search(index: SourceIndex, question: str, most: int = SHOWN) -> SearchResult:
    if not clean(question):
        raise InputError("The question is empty. Say what to look for.")
    return SearchResult(clean(question), index.search(question, most), index)


def _described(hit: Hit) -> dict[str, Any]:
    passage, details = hit.passage, hit.passage.file.details
    before, _, after = passage.in_context()
    return {
        **passage.to_json(),
        "authors": list(details.authors),
        "year": details.year,
        "before": before,
        "after": after,
        "score": round(hit.score, 3),
    }


def _item(passage: SourcePassage, context: bool) -> b.Bullet:
    before, own, after = passage.in_context()
    before, after = clean(before), clean(after)
    if not context:
        lead_in, after = passage.limiting_lead_in, ""
        before = passage.quoted(passage, with_lead_in=bool(lead_in))[0].removesuffix(own).strip()
    section = f" › {passage.section}" if passage.section else ""
    return b.Bullet(
        [b.strong(passage.file.label), section],
        b.Line(b.soft(before and f"{before} "), own, b.soft(after and f" {after}")),
        b.Line(b.soft(passage.where)),
    )
