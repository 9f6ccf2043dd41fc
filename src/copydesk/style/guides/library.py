"""A set of guides, to look up, filter and search."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.style.guides.principles import (
    CATEGORIES,
    SEVERITIES,
    Guide,
    Principle,
    in_order,
    lower_names,
    primary_language,
)


class Library:
    """Guides whose ids are unique and whose links resolve. `load_library` builds one."""

    def __init__(self, guides: Iterable[Guide], house: Mapping[str, Path] | None = None) -> None:
        self.guides = tuple(guides)
        self.house = dict(house or {})
        """The file of each house guide, by guide id."""
        self._guides = {guide.id: guide for guide in self.guides}
        self._entries = {entry.id: entry for guide in self.guides for entry in guide.principles}
        self.principles = tuple(p for guide in self.guides for p in guide.distinct)
        """Each idea once, in library order."""
        self.categories = in_order((*CATEGORIES, *(p.category for p in self._entries.values())))
        """The shipped categories, then those of house guides."""
        self._linked = {principle.id: [principle] for principle in self.principles}
        for entry in self._entries.values():
            if entry.same_as:
                self._linked[entry.same_as].append(entry)

    def guide(self, id: str) -> Guide:
        _require_known("guide", [id], self._guides)
        return self._guides[id]

    def principle(self, id: str) -> Principle:
        """The entry with this id, even if it restates another."""
        _require_known("principle", [id], self._entries)
        return self._entries[id]

    def find(self, id: str) -> Guide | Principle:
        """Whichever a person's `id` names."""
        id = id.strip().lower()
        _require_known("guide or principle", [id], [*self._guides, *self._entries])
        return self._guides.get(id) or self._entries[id]

    def linked(self, principle: Principle) -> tuple[Principle, ...]:
        """Every entry for the same idea, the original first. Their guides share the credit."""
        return tuple(self._linked[principle.key])

    def filter(
        self,
        *,
        guides: str | Iterable[str] | None = None,
        categories: str | Iterable[str] | None = None,
        tags: str | Iterable[str] | None = None,
        severity: str | None = None,
        language: str | None = None,
    ) -> tuple[Principle, ...]:
        """The ideas that meet every condition given, each once, in library order.

        A list is met by any of its members, and `severity` is a floor. An idea belongs to every
        guide that states it. It is returned as its original entry, unless `language` is given
        and only a linked entry is written in that language.
        """
        guides, categories, tags = lower_names(guides), lower_names(categories), lower_names(tags)
        _require_known("guide", guides or (), self._guides)
        _require_known("category", categories or (), self.categories)
        _require_known("tag", tags or (), {t for e in self._entries.values() for t in e.tags})
        _require_known("severity", [severity] if severity else (), SEVERITIES)
        allowed = SEVERITIES[SEVERITIES.index(severity) :] if severity else SEVERITIES
        return tuple(
            chosen
            for entries in self._linked.values()
            if (chosen := self._wording(entries, language))
            and (guides is None or any(entry.guide in guides for entry in entries))
            and (tags is None or any(tag in tags for entry in entries for tag in entry.tags))
            and (categories is None or chosen.category in categories)
            and chosen.severity in allowed
        )

    def search(self, query: str, among: Iterable[Principle] | None = None) -> tuple[Principle, ...]:
        """The ideas in which every word of `query` begins a word, best match first.

        Case, accents, plurals and the choice of -ise or -ize are ignored.
        """
        wanted = _search_words(_as_the_guides_say(query))
        if not wanted:
            raise InputError("There is nothing to search for. Give a word, such as “passive”.")
        scored = [
            (max(_relevance(entry, wanted) for entry in self.linked(principle)), principle)
            for principle in (self.principles if among is None else among)
        ]
        scored.sort(key=lambda pair: -pair[0])
        return tuple(principle for score, principle in scored if score)

    def to_json(self) -> dict[str, Any]:
        """The table of contents."""
        guides = [self._summary(guide) for guide in self.guides]
        return {"guides": guides, "distinct": len(self.principles)}

    def describe(self, item: Guide | Principle) -> dict[str, Any]:
        """A guide or principle in full, as every JSON report gives it."""
        if isinstance(item, Guide):
            return {**self._summary(item), "principles": list(map(self.describe, item.principles))}
        linked = [entry.id for entry in self.linked(item) if entry != item]
        return {**store.encode(item), "guide": item.guide, "linked": linked}

    def _summary(self, guide: Guide) -> dict[str, Any]:
        keys = ("id", "title", "source", "url", "focus", "language")
        return {
            **{key: getattr(guide, key) for key in keys},
            "entries": len(guide.principles),
            "distinct": len(guide.distinct),
            "house": guide.id in self.house,
        }

    def _wording(self, entries: list[Principle], language: str | None) -> Principle | None:
        if language is None:
            return entries[0]
        holding = [entry for entry in entries if entry.holds_for(language)]
        native = [
            e for e in holding if self._guides[e.guide].language == primary_language(language)
        ]
        return next(iter(native or holding), None)


def _require_known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"There is no {kind} “{name}”. {nearest(name, known)}")


def _as_the_guides_say(query: str) -> str:
    """Writers' names for things, which the guides name in fewer words, and in the singular."""
    query = re.sub(r"(?i)\b(passive|active) (?:voice|tense)\b", r"\1", query)
    query = re.sub(r"(?i)\be[mn][ -]?(?=dash)", "", query)
    return re.sub(r"(?i)(?<=\w{3})(?:(?<=sh|ch)es|(?<![su])s)\b", "", query)


def _search_words(passage: str) -> list[str]:
    from copydesk import text

    letters = unicodedata.normalize("NFD", text.fold(passage))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.words(plain.replace("iz", "is").replace("'", " "))


def _relevance(principle: Principle, wanted: list[str]) -> int:
    """0 if a word is missing. A word counts most in a name and least in an example."""
    weighted = (
        (8, (principle.id, principle.name)),
        (4, (principle.category, *principle.tags)),
        (2, (principle.rule, principle.detect)),
        (1, (principle.bad, principle.good)),
    )
    fields = [
        (weight, " ".join(["", *_search_words(" ".join(parts))])) for weight, parts in weighted
    ]
    scores = [sum(weight for weight, words in fields if f" {word}" in words) for word in wanted]
    return sum(scores) if all(scores) else 0
