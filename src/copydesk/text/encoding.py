"""Bytes to text and back, so that a file is rewritten exactly as it was saved."""

from __future__ import annotations

import json
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from copydesk.errors import InputError
from copydesk.text.phrasing import printable

MAX_FILE_BYTES = 20_000_000

_BINARY_SIGNATURES = (b"%PDF-", b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1f]")


class Encoding(NamedTuple):
    """How a file was saved."""

    codec: str = "utf-8"
    bom: bytes = b""

    def encode(self, text: str) -> bytes:
        try:
            return self.bom + text.encode(self.codec)
        except UnicodeEncodeError as error:
            raise InputError(
                f"“{text[error.start]}” cannot be saved in this file's encoding, {self.codec}. "
                "Save the file as UTF-8 and try again."
            ) from None


def read_bytes(path: Path) -> bytes:
    """The content of a file that is within the size limit."""
    name = printable(path)
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise InputError(f"{name}: this is a folder. Name a file in it.")
        with path.open("rb") as file:
            # Asking for the limit at once would set 20 MB aside for every small file.
            data = file.read(min(status.st_size, MAX_FILE_BYTES) + 1)
            if len(data) > status.st_size:  # A pipe, or a file that has grown.
                data += file.read(MAX_FILE_BYTES + 1 - len(data))
            return within_limit(data, name)
    except FileNotFoundError:
        raise InputError(f"{name}: no such file. Check the path.") from None
    except OSError as error:
        raise InputError(
            f"{name}: cannot be read ({error.strerror}). Check the path and its permissions."
        ) from None


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{name}: over the limit of 20 MB a file. Split it into smaller files.")
    return data


def decode(data: bytes, name: str = "the text") -> tuple[str, Encoding]:
    """Decode by byte-order mark, then as UTF-8, then as Windows-1252. The mark is dropped."""
    binary = InputError(f"{name}: this is a binary file, not text. Save it as UTF-8 text.")
    if data.startswith(_BINARY_SIGNATURES):
        raise binary
    codec = json.detect_encoding(data).removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):  # The byte order is named, so that a fix keeps it.
        codec += "-le" if data[0] == 0xFF else "-be"
    mark = "\ufeff".encode(codec)
    encoding = Encoding(codec, mark if data.startswith(mark) else b"")
    for tried in (encoding, Encoding("cp1252")) if encoding == Encoding() else (encoding,):
        with suppress(UnicodeDecodeError):
            text = data[len(tried.bom) :].decode(tried.codec)
            if "\0" in text or len(_CONTROL.findall(text, 0, 4000)) > 2 + len(text[:4000]) // 50:
                raise binary
            return text, tried
    raise InputError(
        f"{name}: binary or damaged; it is not valid UTF-8, UTF-16 or Windows-1252 text. "
        "Save it as UTF-8."
    )


def read_text(path: Path) -> str:
    """The text of a settings or data file in any encoding we read, with `\\n` line ends."""
    text, _ = decode(read_bytes(path), printable(path))
    return text.replace("\r\n", "\n").replace("\r", "\n")
