"""The library of principles: the guides that ship, and a project's house guides."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

from copydesk import store
from copydesk.errors import InputError, nearest
from copydesk.style.settings import StyleSettings

Category = Literal[
    "clarity",
    "concision",
    "cohesion",
    "emphasis",
    "structure",
    "rhythm",
    "diction",
    "usage",
    "punctuation",
    "tone",
    "reader",
    "honesty",
]
Severity = Literal["minor", "moderate", "major"]

CATEGORIES: tuple[Category, ...] = get_args(Category)
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
"""Mildest first."""
ANY_LANGUAGE = "any"

_SHIPPED = (
    "strunk",
    "williams",
    "gopen-swan",
    "orwell",
    "pinker",
    "zinsser",
    "lanham",
    "french",
    "german",
)
_SLUG = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")
_LANGUAGE = re.compile(r"[a-z]{2,3}")


@dataclass(frozen=True, kw_only=True)
class Principle:
    """One piece of advice, in a form that a judge can apply."""

    id: str
    """`<guide>.<slug>`."""
    name: str
    category: Category
    tags: tuple[str, ...] = ()
    rule: str
    """What the writer should do."""
    detect: str
    """What a judge should look for, and when the principle does not apply."""
    bad: str
    good: str
    """`bad` mended, with its facts kept."""
    severity: Severity = "moderate"
    languages: tuple[str, ...] = ()
    """ISO 639 codes, or “any”. Left out of a file, it is the guide's language."""
    same_as: str | None = None
    """The principle that this entry restates. The two are judged and reported once."""
    detectors: tuple[Any, ...] = field(default=(), compare=False, repr=False)
    """In a house guide: lint rules, without id or reason, by which `craft` finds the fault."""

    def __post_init__(self) -> None:
        _require_text(self, "name", "rule", "detect", "bad", "good")
        for language in self.languages:
            _require_language(language)
        if not all(isinstance(detector, Mapping) for detector in self.detectors):
            raise ValueError("each detector needs keys, as in “- phrases: [going forward]”.")

    @property
    def guide(self) -> str:
        return self.id.partition(".")[0]

    @property
    def key(self) -> str:
        """The id that all linked entries share. Count and store results under it."""
        return self.same_as or self.id

    def holds_for(self, language: str) -> bool:
        """Whether it applies to a language, given as “fr” or “fr-CA”."""
        return ANY_LANGUAGE in self.languages or _primary(language) in self.languages


@dataclass(frozen=True, kw_only=True)
class Guide:
    """The principles credited to one book, essay or house."""

    id: str
    title: str
    source: str = ""
    """Whose ideas these are."""
    url: str = ""
    focus: str = ""
    language: str = "en"
    """The language that the guide is written in."""
    principles: tuple[Principle, ...]
    """Every entry in file order, those with `same_as` included."""

    def __post_init__(self) -> None:
        _require_text(self, "title")
        _require_language(self.language)

    @property
    def distinct(self) -> tuple[Principle, ...]:
        """The entries that restate no other."""
        return tuple(principle for principle in self.principles if not principle.same_as)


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
        guides, categories, tags = _names(guides), _names(categories), _names(tags)
        _require_known("guide", guides or (), self._guides)
        _require_known("category", categories or (), CATEGORIES)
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

        Case, accents and the choice of -ise or -ize are ignored.
        """
        wanted = _search_words(query)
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
        native = [e for e in holding if self._guides[e.guide].language == _primary(language)]
        return next(iter(native or holding), None)


@cache
def shipped_library() -> Library:
    """The guides that come with copydesk, whatever project this is."""
    files = [Path(__file__).with_name("guides") / f"{name}.yaml" for name in _SHIPPED]
    return Library(_guide(store.load_shipped(path), path) for path in files)


def load_library(project: store.Project | None = None, near: Path | None = None) -> Library:
    """The shipped guides, then the house guides of a project (by default, the current one).

    `near` is a draft, whose own folder may have settings that name other guides.
    """
    shipped = shipped_library()
    guides = {guide.id: guide for guide in shipped.guides}
    files: dict[str, Path] = {}
    tables = {}
    for path in _house_files(project or store.Project.find(near), near):
        table = store.load_data(path)
        guide = _guide(table, path)
        if guide.id in guides:
            owner = files.get(guide.id, "a guide that ships with copydesk")
            raise _error(path, table, "id", f"“{guide.id}” is the id of {owner}. Choose another.")
        guides[guide.id], files[guide.id], tables[guide.id] = guide, path, table
    if not files:
        return shipped
    entries = {entry.id: entry for guide in guides.values() for entry in guide.principles}
    for id, path in files.items():
        for entry, row in zip(guides[id].principles, _rows(tables[id]), strict=True):
            if problem := _link_problem(entry, entries):
                raise _error(path, row, "same_as", problem)
    return Library(guides.values(), files)


def list_guides(project: store.Project | None = None) -> tuple[Guide, ...]:
    return load_library(project).guides


def load_checklist(guide: str, project: store.Project | None = None) -> Guide:
    """One guide, with every entry as that guide words it."""
    return load_library(project).guide(guide)


def filter(
    project: store.Project | None = None,
    *,
    guides: str | Iterable[str] | None = None,
    categories: str | Iterable[str] | None = None,
    tags: str | Iterable[str] | None = None,
    severity: str | None = None,
    language: str | None = None,
) -> tuple[Principle, ...]:
    """`Library.filter` on a project's library."""
    return load_library(project).filter(
        guides=guides, categories=categories, tags=tags, severity=severity, language=language
    )


def search(query: str, project: store.Project | None = None) -> tuple[Principle, ...]:
    """`Library.search` on a project's library."""
    return load_library(project).search(query)


def _house_files(project: store.Project, near: Path | None) -> list[Path]:
    named = project.settings(near).section("style", StyleSettings).guides
    for path in named:
        if not path.exists():
            raise InputError(
                f"{path}: no such house guide. Correct “guides” in the [style] settings."
            )
    # A file may be both in the project folder and named in the settings.
    files: dict[Path, Path] = {}
    for place in (project.state / "guides", *named):
        for path in _yaml_files(place):
            files.setdefault(path.resolve(), path)
    return list(files.values())


def _yaml_files(place: Path) -> Iterator[Path]:
    if place.is_file():
        yield place
    elif place.is_dir():
        for path in sorted(place.iterdir()):
            if path.suffix.lower() in (".yaml", ".yml") and not path.name.startswith("."):
                yield path


def _guide(table: Any, path: Path) -> Guide:
    """Check a parsed file, and give its principles their full ids and default language."""
    guide = store.decode(Guide, table, path)
    if not _SLUG.fullmatch(guide.id.lower()):
        raise _error(path, table, "id", _not_a_slug(guide.id))
    guide = replace(guide, id=guide.id.lower(), language=guide.language.lower())
    if not guide.principles:
        raise _error(path, table, "principles", "the guide has no principles. Add one.")
    principles: dict[str, Principle] = {}
    for principle, row in zip(guide.principles, _rows(table), strict=True):
        slug = principle.id.lower().removeprefix(f"{guide.id}.")
        if not _SLUG.fullmatch(slug):
            raise _error(path, row, "id", _not_a_slug(slug))
        if slug in principles:
            raise _error(path, row, "id", f"“{principle.id}” is used twice. Rename one.")
        principles[slug] = replace(
            principle,
            id=f"{guide.id}.{slug}",
            tags=_names(principle.tags) or (),
            languages=_names(principle.languages) or (guide.language,),
            same_as=principle.same_as.lower() if principle.same_as else None,
        )
    return replace(guide, principles=tuple(principles.values()))


def _rows(table: Mapping[str, Any]) -> list[Any]:
    """The principles as parsed, in any spelling that `store.decode` accepts."""
    rows = next(value for key, value in table.items() if store.plain_key(key) == "principles")
    return rows if isinstance(rows, list) else [rows]


def _link_problem(entry: Principle, entries: Mapping[str, Principle]) -> str | None:
    if entry.same_as is None:
        return None
    if entry.same_as == entry.id:
        return "same_as names this very principle. Remove it."
    if entry.same_as not in entries:
        return f"same_as names no principle: “{entry.same_as}”. {nearest(entry.same_as, entries)}"
    if original := entries[entry.same_as].same_as:
        return f"“{entry.same_as}” is itself a link. Name the original, “{original}”."
    return None


def _error(path: Path, table: object, key: str, problem: str) -> InputError:
    if not isinstance(table, store.Table):
        return InputError(f"{path}: {problem}")
    lines = {store.plain_key(name): line for name, line in table.lines.items()}
    return InputError(f"{path}:{lines.get(key, table.line)}: {problem}")


def _not_a_slug(id: str) -> str:
    return f"“{id}” cannot be an id. Use the letters a to z, digits and hyphens."


def _require_text(record: object, *keys: str) -> None:
    for key in keys:
        if not getattr(record, key).strip():
            raise ValueError(f"“{key}” is empty. Fill it in.")


def _require_language(code: str) -> None:
    if not _LANGUAGE.fullmatch(code.lower()):
        raise ValueError(f"“{code}” is not a language code. Use one such as en or fr.")


def _require_known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise InputError(f"There is no {kind} “{name}”. {nearest(name, known)}")


def _names(given: str | Iterable[str] | None) -> tuple[str, ...] | None:
    if given is None:
        return None
    return tuple(name.lower() for name in ([given] if isinstance(given, str) else given))


def _primary(language: str) -> str:
    return re.split("[-_]", language.lower())[0]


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
