"""What a source is cited by: its title, authors and year, from its metadata or first lines."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.text.phrasing import clean

YEAR = re.compile(r"(?<![\d.])(?:1[89]|20)\d\d(?!\d)")
DOI = re.compile(r"\b10\.\d{4,9}/[^\s\"<>]*[^\s\"<>.,;)\]]")

_LONGEST_TITLE = 100
_BYLINE = re.compile(r"(?:By|Authors?:|Written by) ([A-Z][^.:;|·\d]*(?:\b[A-Z]\.[^.:;|·\d]*)*)")
_DATELINE = re.compile(r"(?i:published|posted|date|updated)\b|(?:\d{1,2} )?[A-Z][a-z]+ [\d, ]+$")
_NOT_A_NAME = frozenset(("", "jr", "sr", "et al", "unknown", "anonymous", "user", "admin"))
# Each field, and the names that front matter, headers and <meta> tags give it, best first.
_KEYS = {
    "title": ("citation_title", "title", "dc.title", "og:title"),
    "authors": ("citation_author", "authors", "author", "dc.creator", "creator"),
    "year": (
        *("citation_publication_date", "citation_date", "year", "date", "published", "pubdate"),
        *("dc.date", "article:published_time", "created"),
    ),
    "doi": ("citation_doi", "doi", "dc.identifier"),
    "url": ("url", "canonical", "canonical_url", "og:url", "source", "link"),
}


@dataclass(frozen=True)
class Details:
    """Whatever is not known is empty."""

    title: str = ""
    authors: tuple[str, ...] = ()
    """As written: “Sam Gross”, “Gross, Sam” or a user name."""
    year: str = ""
    doi: str = ""
    url: str = ""
    key: str = ""
    """Its key in a .bib file."""

    @property
    def surnames(self) -> tuple[str, ...]:
        return tuple(map(_surname, self.authors))

    @property
    def byline(self) -> str:
        """“Gross, 2023”, “Manger and Thibault” or “Corbett et al., 2012”."""
        names = [name[0].upper() + name[1:] for name in self.surnames if name]
        who = f"{names[0]} et al." if len(names) > 2 else " and ".join(names)
        return ", ".join(filter(None, (who, self.year)))

    def filled_from(self, other: Details) -> Details:
        """These details, with the other's wherever these are empty."""
        empty = (field.name for field in fields(self) if not getattr(self, field.name))
        return replace(self, **{name: getattr(other, name) for name in empty})


def _surname(name: str) -> str:
    if "," in name:
        return name.partition(",")[0]
    # A blog names its authors by their pages, such as “ann-lee”.
    return name.rpartition("-")[2] if name.islower() and " " not in name else name.split()[-1]


def split_names(written: str) -> tuple[str, ...]:
    """The people in “A. Lee, B. Cho and C. Diaz” or “Lee, Ann; Cho, Bo”."""
    plain = clean(re.sub(r"<[^>]*>|\([^)]*\)|\S+@\S+", " ", written))
    names: list[str] = []
    for part in re.split(r";|&|\band\b", plain):
        pieces = [piece.strip() for piece in part.strip(" ,").split(",")]
        inverted = len(pieces) == 2 and " " not in pieces[0]
        names += [", ".join(pieces)] if inverted else pieces
    return tuple(name for name in names if name.lower().strip(".") not in _NOT_A_NAME)


def from_fields(given: Mapping[str, Any]) -> Details:
    """The details in metadata of any kind."""
    lowered = {str(key).lower(): value for key, value in given.items()}
    found = {
        field: next((values for key in keys if (values := list(_strings(lowered.get(key))))), [""])
        for field, keys in _KEYS.items()
    }
    year, doi = YEAR.search(found["year"][0]), DOI.search(found["doi"][0])
    url = found["url"][0]
    return Details(
        found["title"][0],
        tuple(name for each in found["authors"] for name in split_names(each)),
        year[0] if year else "",
        doi[0] if doi else "",
        url if url.startswith(("http://", "https://")) else "",
    )


def _strings(value: object) -> Iterator[str]:
    for each in value if isinstance(value, list) else [value]:
        single = each.get("name") if isinstance(each, Mapping) else each
        if not isinstance(single, list | Mapping | None) and (written := clean(str(single))):
            yield written


def of_document(document: text.Document, opening: list[str]) -> Details:
    """`opening` is the text of its first blocks."""
    shown = _from_opening(document, opening)
    if document.format == "docx":  # Word's properties often outlive the text that they described.
        return shown.filled_from(_word_details(document.package))
    reader = {"html": _meta_tags, "latex": _latex_commands}.get(document.format, _front_matter)
    return from_fields(reader(document)).filled_from(shown)


def _from_opening(document: text.Document, opening: list[str]) -> Details:
    first = opening[0] if opening else ""
    # Plain text has no headings, but often a title on its first line.
    bare = document.format == "text" and len(first) < _LONGEST_TITLE and first[-1:] not in ".!?:,"
    titled = bare or (bool(opening) and document.blocks[0].kind == "heading")
    short = [line for line in opening if len(line) < 2 * _LONGEST_TITLE]
    bylines = [found for line in short if (found := _BYLINE.match(line))]
    names = split_names(bylines[0][1]) if bylines else ()
    dated = (line for line in short if _BYLINE.match(line) or _DATELINE.match(line))
    year = YEAR.search(" ".join(dated))
    return Details(
        first.rstrip(" =-") if titled else "",
        tuple(name for name in names if re.fullmatch(r"(?:\S+ ){1,3}[A-Z]\S+", name)),
        year[0] if year else "",
    )


def _front_matter(document: text.Document) -> Mapping[str, Any]:
    from email.parser import HeaderParser

    mark = next((mark for mark in document.marks if mark.kind == "front-matter"), None)
    written = document.quote(mark.span).strip() if mark else ""
    if written.startswith("---"):
        with suppress(InputError):
            data = store.parse_yaml(written[3:].rstrip("-."), document.name)
            return data if isinstance(data, Mapping) else {}
    # The rest is lines of “Key: value”, as in an email, “:key: value” or TOML's “key = value”.
    lines = re.sub(r"(?m)^:(?=\w+:)|^[+-]{3}\s*", "", written or document.source[:2000])
    lines = re.sub(r"(?m)^(\w+) *= *\[?(.*?)\]?\r?$", lambda m: f"{m[1]}: {m[2]}", lines)
    found = {
        key.lower(): str(value).replace('"', "")
        for key, value in HeaderParser().parsestr(lines).items()
    }
    # A numbered series, such as Python's proposals, is cited by number as well as by title.
    series = next(iter(found), "")
    if "title" in found and found[series].isdecimal() and series in ("pep", "rfc", "bip", "eip"):
        found["title"] = f"{series.upper()} {found[series]} – {found['title']}"
    return found


def _meta_tags(document: text.Document) -> Mapping[str, Any]:
    from html.parser import HTMLParser

    found: dict[str, list[str]] = {}

    class Head(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            given = dict(attrs)
            name = given.get("name") or given.get("property") or given.get("rel")
            if tag in ("meta", "link") and name and (tag == "meta" or name == "canonical"):
                value = given.get("content") or given.get("href") or ""
                found.setdefault(name.lower(), []).append(value)

    Head().feed(re.split(r"(?i)<body\b", document.source, maxsplit=1)[0])
    return found


def _latex_commands(document: text.Document) -> Mapping[str, Any]:
    source = re.sub(r"(?<!\\)%.*|\\thanks\{[^{}]*\}", "", document.source)
    found: dict[str, list[str]] = {}
    pattern = r"\\(title|author|date)(?:\[[^\]]*\])?\{((?:[^{}]|\{[^{}]*\})*)\}"
    for command, value in re.findall(pattern, source):
        for each in value.split(r"\and"):
            line = each.partition("\\\\")[0] if command == "author" else each
            found.setdefault(command, []).append(text.parse(line, "latex").prose)
    return found


def _word_details(package: bytes) -> Details:
    """An author of one word is an account or a program, and then the date is a template's."""
    stated = from_fields(_word_properties(package))
    named = any(" " in author for author in stated.authors)
    return stated if named else Details(stated.title)


def _word_properties(package: bytes) -> Mapping[str, Any]:
    import zipfile

    from lxml import etree

    with suppress(KeyError, zipfile.BadZipFile, etree.XMLSyntaxError):
        data = zipfile.ZipFile(io.BytesIO(package)).read("docProps/core.xml")
        root = etree.fromstring(data, etree.XMLParser(resolve_entities=False))
        return {etree.QName(each).localname: each.text for each in root.iter(etree.Element)}
    return {}
