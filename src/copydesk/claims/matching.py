"""Which file a reference means: by its key, path, address, DOI, title, or author and year."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import PurePosixPath
from urllib.parse import unquote

from copydesk import facts
from copydesk.sources.bibliography import BibEntry, entry_for
from copydesk.sources.details import DOI, YEAR
from copydesk.sources.passages import SourceFile
from copydesk.sources.texts import SUFFIXES
from copydesk.text import fold
from copydesk.text.phrasing import clean

Files = tuple[SourceFile, ...]

_WEB = re.compile(r"(?:https?://|www\.)(?:www\.)?", re.I)
_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s<>]*[^\s<>.,;)]", re.I)
_ARXIV = re.compile(r"(?<![\d.])\d{4}\.\d{4,5}(?!\d)")
_SERIES = re.compile(r"\b([A-Z]{2,5})[ -]?0*(\d+)\b")
_SUBTITLE = re.compile(r": | [-–—|] ")
_MOST_OF_A_TITLE = 0.8
_FEWEST_WORDS = 3
"""A shorter title may turn up by chance inside another one."""


@dataclass(frozen=True)
class Reference:
    """All that a report says of one source."""

    label: str
    """How a message names it: “[3]”, “@gross2023” or a link's address."""
    text: str = ""
    """Its footnote, its entry in the reference list, or the words of the citation itself."""
    targets: tuple[str, ...] = ()
    """The paths and addresses that it links to."""
    key: str = ""


class Matcher:
    def __init__(self, files: Sequence[SourceFile], bibliography: Sequence[BibEntry] = ()) -> None:
        self._files = files
        self._details = {
            file: (entry_for(file.path, file.details, bibliography) or file.details).filled_from(
                file.details
            )
            for file in files
        }
        self._entries = {entry.details.key.casefold(): entry.details for entry in bibliography}
        self.files_for = cache(self._files_for)

    def _files_for(self, reference: Reference) -> Files:
        """The surest sign decides. Files that it cannot tell apart are all cited."""
        key, text, targets = reference.key.casefold(), reference.text, reference.targets
        if key and (found := self._where(lambda file: self._details[file].key.casefold() == key)):
            return found
        if entry := self._entries.get(key):
            text = f"{', '.join(entry.surnames)} {entry.year}. {entry.title}. {entry.doi}"
            targets = (entry.url,) if entry.url else ()
        targets = tuple(clean(unquote(each)) for each in (*targets, *_ADDRESS.findall(text)))
        wording = _ADDRESS.sub(" ", text)
        return (
            tuple(dict.fromkeys(file for each in targets for file in self._at(each)))
            or self._by_identifier(" ".join((text, *targets)))
            or self.named_by(wording)
            or self._by_author(wording)
            or tuple(file for each in targets for file in self._by_title(_last_part(each).stem))
            or self._where(lambda file: bool(key) and file.path.stem.casefold() == key)
        )

    def named_by(self, wording: str) -> Files:
        """The files whose name or title these words give."""
        folded = clean(wording).casefold()

        def length(file: SourceFile) -> int:
            name = clean(file.path.name).casefold()
            return len(name) * bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?!\w)", folded))

        return self._best(length) or self._by_title(wording)

    def _at(self, target: str) -> Files:
        address = _plain_address(target)
        if found := self._where(lambda file: _plain_address(self._details[file].url) == address):
            return found if address else ()
        last, parts = _last_part(target), re.split(r"[/\\]", address.partition("?")[0])
        # Any site may have an “index” or a “report”, so a web address needs a rarer name than that.
        if _WEB.match(target) and not re.search(r"\d\D|\D\d|\w[-_]\w", last.stem):
            return ()

        def shared(file: SourceFile) -> int:
            own = [clean(part).casefold() for part in file.path.parts]
            pairs = enumerate(zip(reversed(own), reversed(parts), strict=False))
            same = next((n for n, (one, two) in pairs if one != two), min(len(own), len(parts)))
            return 2 * same or clean(file.path.stem).casefold() == last.stem

        return self._best(shared)

    def _by_identifier(self, wording: str) -> Files:
        dois, numbers = {doi.lower() for doi in DOI.findall(wording)}, set(_ARXIV.findall(wording))
        return self._where(
            lambda file: (
                self._details[file].doi.lower() in dois
                or not numbers.isdisjoint(_ARXIV.findall(file.path.name + self._details[file].url))
            )
        )

    def _by_title(self, wording: str) -> Files:
        said, senses = _spaced(wording), _senses(wording)
        pieces = {_spaced(piece) for piece in re.split(r"[.,:;“”\"()]\s*| [-–—|] ", wording)}
        series = set(_SERIES.findall(wording))

        def likeness(file: SourceFile) -> float:
            title = self._details[file].title or file.path.stem
            own = _senses(title)
            if numbered := _SERIES.match(title):
                if numbered.groups() in series:
                    return 1000 + len(own & senses)
                if any(name == numbered[1] for name, _ in series):
                    return 0
            shared = len(own & senses)
            for part in (title, *_SUBTITLE.split(title)):
                words = _spaced(part)
                if words.strip() and (
                    words in pieces or (words in said and len(words.split()) >= _FEWEST_WORDS)
                ):
                    return 100 + len(words.split()) + shared / len(own or " ")
            # Most of the title, or a short form that has no other words.
            is_most = shared >= max(_FEWEST_WORDS, _MOST_OF_A_TITLE * len(own))
            return shared / len(own) if is_most or len(senses) == shared >= _FEWEST_WORDS else 0

        return self._best(likeness)

    def _by_author(self, wording: str) -> Files:
        said, senses, years = _spaced(wording), _senses(wording), YEAR.findall(wording)

        def likeness(file: SourceFile) -> float:
            details = self._details[file]
            names = [name for name in details.surnames if name and _spaced(name) in said]
            dated = details.year in years
            if not names or (years and details.year and not dated):
                return 0
            # A reference with a title of its own is to another work by the same people.
            rest = {s for s in senses - _senses(" ".join(details.authors)) if s.isalpha()}
            titled = _senses(details.title)
            if len(rest) > _FEWEST_WORDS and titled and len(titled & rest) < len(titled) / 2:
                return 0
            return 10 * dated + len(names) + (names[0] == details.surnames[0])

        return self._best(likeness)

    def _where(self, holds: Callable[[SourceFile], bool]) -> Files:
        return tuple(filter(holds, self._files))

    def _best(self, score: Callable[[SourceFile], float]) -> Files:
        scores = {file: score(file) for file in self._files}
        best = max(scores.values(), default=0)
        return self._where(lambda file: scores[file] == best > 0)


def names_a_file(wording: str) -> bool:
    return wording.lower().endswith(tuple(SUFFIXES))


def _plain_address(target: str) -> str:
    """Without what does not change the page: its scheme, fragment and tracking parameters."""
    bare = re.sub(r"#.*|[?&]utm_[^&#]*", "", _WEB.sub("", unquote(target), count=1))
    return bare.rstrip("/").casefold()


def _last_part(target: str) -> PurePosixPath:
    """As a file's name, so that its stem lacks a real suffix and nothing else."""
    name = re.split(r"[/\\]", _plain_address(target).partition("?")[0].rstrip("/"))[-1]
    return PurePosixPath(name if names_a_file(name) else f"{name}.html")


def _words(wording: str) -> Iterable[str]:
    return re.findall(r"[^\W_]+", fold(clean(wording)))


def _spaced(wording: str) -> str:
    return f" {' '.join(_words(wording))} "


@lru_cache(maxsize=4096)
def _senses(wording: str) -> frozenset[str]:
    plain = _spaced(wording)
    numbers = (word for word in plain.split() if word.isdigit())
    return frozenset((*(word.sense for word in facts.content_words(plain)), *numbers))
