"""A PDF's title, authors and year. Its metadata is believed where its first page agrees."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from copydesk import text
from copydesk.sources.details import DOI, YEAR, Details, split_names
from copydesk.sources.pdf.blocks import body_size
from copydesk.sources.pdf.lines import BROKEN, Line
from copydesk.sources.pdf.paragraphs import tidy

_NO_TITLE = re.compile(r"(?i)untitled|\(anonymous\)|^microsoft word|\.[a-z]{2,4}$|^\S*[\d_]\S*$")
_NAME = re.compile(
    r"(?:[^\Wa-z\d][\w.'’-]* (?:(?:van|von|de[nr]?|d[aiu]|la) )*){1,3}[^\Wa-z\d][\w'’-]+"
)
_BODY_OR_PLACE = re.compile(
    r"(?i)\b(?:univ\w*|institut\w*|depart\w+|dept|school|college|lab(?:orator\w+|s)?|inc|ltd|corp\w*"
    r"|research|cent(?:er|re)|sciences?|engineering|technology|group|street|avenue|usa|uk|member"
    r"|report|version|computer|national|systems|academy|faculty|division|[eé]cole|press|of|the)\b"
)
_STRAY_ACCENT = re.compile(" ?[´¨ˆ˜ˇ] (?=[a-z])| [´¨ˆ˜ˇ](?!\\w)")
_DATED = re.compile(
    r"(?i)©|copyright|\(c\)|published|proceedings|conference|symposium|journal|\bvol\b|arxiv"
    r"|\bdraft\b|\brevised\b"
    r"|^(?:\d{1,2} )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? [\d, ]+$"
)
_TITLE_WORDS, _AUTHOR_LINES, _YEARS_BEHIND = 30, 14, 3


def details_of(metadata: Mapping[str, str], pages: Sequence[Sequence[Line]]) -> Details:
    first = next(filter(None, pages), ())
    page = tidy(" ".join(line.text for line in first))
    shown = _title_lines(first, body_size(pages))
    title = tidy(" ".join(line.text for line in shown)).replace(BROKEN + " ", "-").rstrip(" *∗†‡¹")
    stated = tidy(metadata.get("Title", ""))
    if stated and not _NO_TITLE.search(stated):
        agrees = text.find_quote(page, stated) and 2 * len(stated) > len(title)
        title = stated if agrees or not title else title
    named = tuple(filter(_is_a_name, split_names(tidy(metadata.get("Author", "")))))
    printed = _authors([line for line in first if shown and line.y < shown[-1].y])
    doi = DOI.search(page)
    year = _year(first, pages, metadata.get("CreationDate", ""))
    return Details(title, max(named, printed, key=len), year, doi[0] if doi else "")


def _title_lines(page: Sequence[Line], body: float) -> list[Line]:
    """The largest type in the upper half of the page, if it is larger than the text."""
    middle = (max(heights) + min(heights)) / 2 if (heights := [line.y for line in page]) else 0
    worded = [line for line in page if line.y >= middle and re.search(r"[^\W\d]{3}", line.text)]
    largest = max((line.size for line in worded), default=0)
    lines = [line for line in worded if line.size > 0.95 * largest]
    lines.sort(key=lambda line: -line.y)
    title = lines[:1]
    for line in lines[1:]:
        if title[-1].y - line.y < 1.8 * largest:
            title.append(line)
    short = sum(len(line.text.split()) for line in title) <= _TITLE_WORDS
    return title if short and largest > 1.15 * body else []


def _authors(below: Sequence[Line]) -> tuple[str, ...]:
    """The names under the title, in the type of the first of them."""
    names: list[str] = []
    size, carried = None, ""
    for line in sorted(below, key=lambda line: (-round(line.y), line.left))[:_AUTHOR_LINES]:
        plain = re.sub(r"^[Bb]y |[⁰¹²³⁴⁵⁶⁷⁸⁹*∗†‡§¶⋆\d]+", "", line.text).replace("\t", ";")
        plain = carried + _STRAY_ACCENT.sub("", plain)
        wordy = sum(word.islower() and word.isalpha() for word in plain.split()) > 3
        if wordy or re.match(r"(?i)abstract|summary|introduction", plain.strip(" .;")):
            break
        pieces = [tidy(each) for each in re.split(r"[,;&·]|\band\b|\bAND\b", plain)]
        found = list(filter(_is_a_name, pieces))
        if found and _is_a_name(next(filter(None, pieces))) and size in (None, line.size):
            names, size = names + found, line.size
            # A name may be cut in two, but what follows an institution is its address.
            is_cut = pieces[-1].isalpha() and not _BODY_OR_PLACE.search(plain)
            carried = f"{pieces[-1]} " if is_cut else ""
        elif names and _BODY_OR_PLACE.search(plain):
            break
    return tuple(dict.fromkeys(name.title() if name.isupper() else name for name in names))


def _is_a_name(written: str) -> bool:
    forward = " ".join(written.split(", ")[::-1])
    return bool(_NAME.fullmatch(forward)) and not _BODY_OR_PLACE.search(written)


def _year(first: Sequence[Line], pages: Sequence[Sequence[Line]], created: str) -> str:
    for line in first:
        is_prose = sum(word.islower() for word in line.text.split()) > 5
        if not is_prose and _DATED.search(line.text) and (year := YEAR.search(line.text)):
            return year[0]
    # A scan is made long after its paper, and then no year in the text comes near the file's.
    made = re.match(r"(?:D:)?((?:19|20)\d\d)", created)
    years = {int(year) for page in pages for line in page for year in YEAR.findall(line.text)}
    near = made and any(0 <= int(made[1]) - year <= _YEARS_BEHIND for year in years)
    return made[1] if made and (near or not years) else ""
