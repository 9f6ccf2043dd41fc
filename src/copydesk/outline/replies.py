"""Read a judge's replies into an outline, keeping only what code can locate."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

from copydesk.models.judge import Unquoted, keep_quoted, quoted
from copydesk.outline.excerpts import Paragraphs
from copydesk.outline.prompts import FAULTS
from copydesk.outline.records import ArgumentLink, Gist, Located, Outline, StructureFault
from copydesk.text import Level
from copydesk.text.phrasing import one_line

T = TypeVar("T")
Data = Mapping[str, Any]

_LONGEST_LINE = 400


class Reading:
    """What one reply adds to an outline. Nothing changes until `add_to_outline`."""

    def __init__(self, outline: Outline, section: Paragraphs, data: Data) -> None:
        self.outline, self.section, self.dropped = outline, section, 0
        self.kind: str = data.get("kind", "")
        stated = [data["main_point"]] if data.get("main_point", {}).get("quote") else []
        self.main_points = self._kept(stated, self._main_point)
        self.point_lost = bool(stated) and not self.main_points
        self.gists = self._kept(data.get("parts", ()), self._gist)
        self.links = self._kept(data.get("links", ()), self._link)
        self.faults = self._kept(data.get("findings", ()), self._fault)

    def add_to_outline(self) -> None:
        outline = self.outline
        outline.kind = self.kind or outline.kind
        outline.main_point = next(iter(self.main_points), outline.main_point)
        outline.gists |= {each.key.paragraph: each for each in self.gists}
        outline.links += (each for each in dict.fromkeys(self.links) if each not in outline.links)
        for fault in self.faults:
            alike = (each for each in outline.faults if each.kind == fault.kind)
            if not any(each.at.span.overlaps(fault.at.span) for each in alike):
                outline.faults.append(fault)
        outline.dropped += self.dropped
        if self.point_lost:
            outline.unjudged.append("the main point")

    def _kept(self, claims: Iterable[Data], read: Callable[[Data], T]) -> list[T]:
        kept, dropped = keep_quoted(claims, read)
        self.dropped += dropped
        return kept

    def _locate(self, place: Data) -> Located:
        """The quote decides where it is. The judge's number only says where to look first."""
        paragraphs, number = self.outline.paragraphs, int(place["part"])
        near = paragraphs[number - 1].span if 0 < number <= len(paragraphs) else None
        span = quoted(place["quote"], self.outline.document, near=near).span
        return Located(self.outline.number_at(span), span)

    def _main_point(self, data: Data) -> Gist:
        return Gist(one_line(data["says"], _LONGEST_LINE), "main point", self._locate(data))

    def _gist(self, data: Data) -> Gist:
        own = next((each for each in self.section if each.number == data["part"]), None)
        if own is None:
            raise Unquoted
        key = self._locate(data)
        if not own.span.overlaps(key.span):
            raise Unquoted
        return Gist(one_line(data["says"], _LONGEST_LINE), data["role"], key)

    def _link(self, data: Data) -> ArgumentLink:
        source, target = self._two(data["first"], data["second"])
        return ArgumentLink(source, data["relation"], target)

    def _fault(self, data: Data) -> StructureFault:
        level: Level = "warning" if data["weight"] == "major" else "suggestion"
        message = self.outline.for_the_author(data["message"]) or f"{FAULTS[data['kind']].title}."
        if not FAULTS[data["kind"]].second:
            return StructureFault(data["kind"], self._locate(data), message, level)
        earlier, later = sorted(self._two(data, data["other"]))
        line = self.outline.document.position(earlier.span.start)[0]
        return StructureFault(data["kind"], later, f"{message} (See line {line}.)", level, earlier)

    def _two(self, first: Data, second: Data) -> tuple[Located, Located]:
        one, other = self._locate(first), self._locate(second)
        if one.span.overlaps(other.span):
            raise Unquoted  # A passage does not support, repeat or contradict itself.
        return one, other
