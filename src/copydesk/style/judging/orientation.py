"""What kind of text this is, and so which of the library's principles are worth judging."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Literal, get_args

from copydesk import store, text
from copydesk.errors import InputError, nearest
from copydesk.style.guides.library import Library
from copydesk.style.guides.principles import Principle, in_order
from copydesk.style.settings import Effort
from copydesk.text import Document

LengthClass = Literal["short", "medium", "long"]

EFFORTS: tuple[Effort, ...] = get_args(Effort)
LENGTH_CLASSES: tuple[LengthClass, ...] = get_args(LengthClass)
SHORT_UNDER, LONG_OVER = 500, 3_000

_USUAL_CONCERNS = ("clarity", "concision", "cohesion")
_USUAL_EFFORT: dict[LengthClass, Effort] = {"short": "light", "medium": "standard", "long": "deep"}
_SAMPLE = 20_000
_GREETING = re.compile(r"(dear|hi|hello|chère?|bonjour|sehr geehrter?|hallo)\b[^\n]{0,50}[,!]")
_PAPER_HEADINGS = {"abstract", "method", "methods", "results", "discussion", "references"}
_CONTRACTION = re.compile(r"\w(?:n't|'re|'ve|'ll|'m|'d)\b")
_PERSONAL = re.compile(r"\b(?:i|we|you)\b")


@dataclass(frozen=True, kw_only=True)
class Orientation:
    document_type: str
    register: str
    audience: str
    language: str
    length_class: LengthClass
    effort_level: Effort
    primary_concerns: tuple[str, ...]
    """Categories, the most pressing first."""
    relevant_guides: dict[str, tuple[str, ...]]
    """The categories to take from each guide."""
    skip_categories: tuple[str, ...]
    rationale: str
    source: str = "offline"
    """The model that chose it, or “offline”."""
    overridden: tuple[str, ...] = ()
    """The fields that the user set."""

    @property
    def summary(self) -> str:
        return (
            f"{self.document_type}; {self.register}; for {self.audience}; "
            f"{self.language}, {self.length_class}, {self.effort_level} effort"
        )

    def select(self, library: Library) -> tuple[Principle, ...]:
        """The principles that it calls relevant, each idea once, in library order."""
        return tuple(
            principle
            for principle in library.filter(language=self.language)
            if principle.category not in self.skip_categories
            and any(
                principle.category in self.relevant_guides.get(entry.guide, ())
                for entry in library.linked(principle)
            )
        )

    def to_json(self) -> dict[str, Any]:
        return dict(store.encode(self))


@dataclass(frozen=True, kw_only=True)
class Overrides:
    """The user's choices. A field left as None is the orientation's to fill."""

    document_type: str | None = None
    register: str | None = None
    audience: str | None = None
    language: str | None = None
    length_class: LengthClass | None = None
    effort_level: Effort | None = None
    primary_concerns: tuple[str, ...] | None = None
    relevant_guides: Mapping[str, tuple[str, ...]] | None = None
    """A guide with no categories listed gives all that it has."""
    skip_categories: tuple[str, ...] | None = None
    rationale: str | None = None
    categories: tuple[str, ...] | None = None
    """Judge these categories alone."""
    principles: tuple[str, ...] | None = None
    """Judge exactly these ids, whatever the orientation selects."""
    calls: int | None = None
    """A call budget in place of the effort's."""

    def check(self, library: Library) -> None:
        """Refuse a name that the library does not know, before any call is made."""
        guides = self.relevant_guides or {}
        listed = (self.primary_concerns, self.skip_categories, self.categories, *guides.values())
        library.filter(guides=guides, categories=[name for names in listed for name in names or ()])
        for id in self.principles or ():
            library.principle(id)
        for value, known in ((self.effort_level, EFFORTS), (self.length_class, LENGTH_CLASSES)):
            if value is not None and value not in known:
                raise InputError(f"“{value}” cannot be used here. {nearest(value, known)}")
        if self.language is not None and not re.fullmatch("[a-z]{2,3}", self.language):
            raise InputError(f"“{self.language}” is not a language code. Use one such as en or fr.")
        if self.calls is not None and self.calls < 1:
            raise InputError("The call budget must be 1 or more.")

    def apply(self, orientation: Orientation, library: Library) -> Orientation:
        names = (field.name for field in fields(Orientation))
        given = {name: value for name in names if (value := getattr(self, name, None)) is not None}
        offered = offered_guides(library, orientation.language)
        if self.relevant_guides is not None:
            given["relevant_guides"] = {
                guide: categories or offered.get(guide, ())
                for guide, categories in self.relevant_guides.items()
            }
        skipped = given.get("skip_categories", orientation.skip_categories)
        wanted = (*(self.categories or ()), *(self.primary_concerns or ()))
        if self.categories:
            others = [c for c in library.categories if c not in self.categories]
            given["skip_categories"] = (*others, *(self.skip_categories or ()))
        elif self.skip_categories is None and self.relevant_guides is not None and skipped:
            given["skip_categories"] = ()
        elif self.skip_categories is None and set(skipped) & set(wanted):
            given["skip_categories"] = tuple(c for c in skipped if c not in wanted)
        if wanted and self.relevant_guides is None:
            # What the user asks for must be there to select, whatever the model left out.
            chosen = orientation.relevant_guides
            given["relevant_guides"] = {
                guide: kept
                for guide, has in offered.items()
                if (kept := tuple(c for c in has if c in wanted or c in chosen.get(guide, ())))
            }
        return replace(orientation, **given, overridden=tuple(given))


def offered_guides(library: Library, language: str) -> dict[str, tuple[str, ...]]:
    """Each guide that has something to say about a language, with its categories."""
    found: dict[str, set[str]] = {guide.id: set() for guide in library.guides}
    for principle in library.filter(language=language):
        for entry in library.linked(principle):
            if entry.holds_for(language):
                found[entry.guide].add(principle.category)
    return {guide: in_order(has) for guide, has in found.items() if has}


def language_of(document: Document) -> str:
    return "en" if document.is_english else text.identify(document.prose)


def length_class(words: int) -> LengthClass:
    return "short" if words < SHORT_UNDER else "long" if words > LONG_OVER else "medium"


def offline_orientation(
    document: Document, library: Library, language: str, faults: Iterable[str] = ()
) -> Orientation:
    """What code alone can say. `faults` holds the category of each computed finding."""
    length = length_class(document.word_count)
    pressing = [category for category, _ in Counter(faults).most_common(3)]
    return Orientation(
        document_type=_document_type(document),
        register=_register(document) if language == "en" else "neutral",
        audience="general readers",
        language=language,
        length_class=length,
        effort_level=_USUAL_EFFORT[length],
        primary_concerns=tuple(dict.fromkeys((*pressing, *_USUAL_CONCERNS)))[:5],
        relevant_guides=offered_guides(library, language),
        skip_categories=(),
        rationale="Chosen by code: every guide that holds for the language, with effort by length.",
    )


def _document_type(document: Document) -> str:
    headings = {text.fold(document.text(b)) for b in document.blocks if b.kind == "heading"}
    if _GREETING.match(text.fold(document.prose[:100])):
        return "letter"
    if len(headings & _PAPER_HEADINGS) >= 2:
        return "research paper"
    if sum(mark.kind == "code" for mark in document.marks) >= max(3, document.word_count / 150):
        return "technical documentation"
    return "article" if headings else "general prose"


def _register(document: Document) -> str:
    sample = text.fold(document.prose[:_SAMPLE])
    if len(_CONTRACTION.findall(sample)) * 100 > len(text.words(sample)):
        return "informal"
    return "neutral" if _PERSONAL.search(sample) else "formal"
