"""The guides whose full text is free to read, fetched on request into the user's cache.

Free to read is not free to redistribute, so the texts stay out of the package and the project.
"""

from __future__ import annotations

import time
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from copydesk import __version__, store, text
from copydesk.errors import CopydeskError, InputError, nearest

TIMEOUT = 20.0
"""Seconds that a server may stay silent."""
DEADLINE = 120.0
"""Seconds for a whole download, however steadily it trickles."""

_FORMAT = store.Format("full-text", 1)


class FetchError(CopydeskError):
    """A text could not be downloaded. Any earlier copy is untouched."""


@dataclass(frozen=True)
class FreeText:
    url: str
    phrase: str
    """Words from the body of the work, which a sign-in or error page would lack."""


FREE_TEXTS = {
    "strunk": FreeText(
        "https://www.gutenberg.org/cache/epub/37134/pg37134.txt", "omit needless words"
    ),
    "orwell": FreeText(
        "https://www.orwellfoundation.com/the-orwell-foundation/orwell/essays-and-other-works/"
        "politics-and-the-english-language/",
        "dying metaphors",
    ),
    "gopen-swan": FreeText(
        "https://www.americanscientist.org/blog/the-long-view/the-science-of-scientific-writing",
        "stress position",
    ),
}


@dataclass(frozen=True)
class FullText:
    guide: str
    url: str
    fetched: str
    """The day of the download, as YYYY-MM-DD."""
    text: str

    def to_json(self) -> dict[str, str]:
        return asdict(self)


def full_text_path(guide: str) -> Path:
    """Where a guide's full text is kept. The file exists once it has been fetched."""
    if guide not in FREE_TEXTS:
        raise InputError(
            f"“{guide}” has no text that is free to read. {nearest(guide, FREE_TEXTS)}"
        )
    return store.cache_folder() / "texts" / f"{guide}.json"


def read_full_text(guide: str) -> FullText:
    """The cached text. This never uses the network."""
    path = full_text_path(guide)
    if not path.exists():
        raise InputError(f"“{guide}” has not been fetched. Run: copydesk guides fetch {guide}")
    return store.decode(FullText, _FORMAT.load(path), path)


def fetch_full_text(guide: str, *, url: str | None = None, refresh: bool = False) -> FullText:
    """The cached text, downloaded first if it is missing, `refresh` is set or `url` is given."""
    path = full_text_path(guide)
    if path.exists():
        try:
            cached = read_full_text(guide)
        except store.NewerFormat:
            raise
        except InputError:
            pass  # A damaged copy is replaced.
        else:
            if not refresh and url is None:
                return cached
    free = FREE_TEXTS[guide]
    url = free.url if url is None else url
    content = _readable(*_download(url), url)
    if free.phrase not in " ".join(text.fold(content).split()):
        raise FetchError(
            f"{url} answered with something other than the text, perhaps a sign-in page. "
            "Open it in a browser, or name another copy with --from."
        )
    fetched = FullText(guide, url, date.today().isoformat(), content)
    _FORMAT.save(path, fetched.to_json())
    return fetched


def _download(url: str) -> tuple[bytes, str]:
    """The body and its content type."""
    import httpx

    body, deadline = bytearray(), time.monotonic() + DEADLINE
    headers = {"User-Agent": f"copydesk/{__version__}"}
    try:
        with httpx.stream(
            "GET", url, headers=headers, timeout=TIMEOUT, follow_redirects=True
        ) as response:
            if not response.is_success:
                raise FetchError(
                    f"{url} answered {response.status_code} {response.reason_phrase}. "
                    "Try again later, or name another copy with --from."
                )
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > text.MAX_FILE_BYTES:
                    raise FetchError(f"{url} is over the limit of 20 MB. Check the address.")
                if time.monotonic() > deadline:
                    raise FetchError(f"{url} is answering too slowly. Try again later.")
            return bytes(body), response.headers.get("content-type", "")
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, UnicodeError):
        raise FetchError(f"“{url}” is not a web address. Give one that starts https://.") from None
    except httpx.HTTPError as error:
        raise FetchError(
            f"Cannot reach {url} ({error or type(error).__name__}). Check that you are online, "
            "then try again. The principles themselves need no download."
        ) from None


def _readable(body: bytes, content_type: str, url: str) -> str:
    try:
        source, _ = text.decode(body, url)
    except InputError:
        raise FetchError(f"{url} is not plain text or HTML. Name a copy that is.") from None
    if "html" in content_type.lower():
        source = text.parse(source, "html", name=url).prose.replace(text.OPAQUE, "…")
    return source.replace("\r\n", "\n").strip() + "\n"
