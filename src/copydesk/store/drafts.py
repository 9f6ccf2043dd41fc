"""Write edits back to the file that a document was read from."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import replace

from copydesk import text
from copydesk.errors import InputError
from copydesk.store.files import write_atomic
from copydesk.text.edits import file_with


def edited_bytes(document: text.Document, original: bytes, edits: Iterable[text.Edit]) -> bytes:
    """The file `original` with the edits made, in the same format and encoding."""
    if document.format == "docx":
        document = replace(document, package=original)
    return file_with(document, edits)


def save_edits(document: text.Document, edits: Iterable[text.Edit]) -> text.Document:
    """Edit the document's file in place, atomically, and return it as it now reads.

    Encoding, byte-order mark, line ends and mode are kept. A file that has changed since it was
    read is left alone.
    """
    path, edits = document.path, list(edits)
    if path is None:
        raise InputError(f"{document.name} is not a file, so it cannot be changed in place.")
    if not edits:
        return document
    original = text.read_bytes(path)
    if text.from_bytes(original, document.format, name=document.name).source != document.source:
        raise InputError(
            f"{document.name}: changed while it was being checked. Run the command again."
        )
    if not os.access(path, os.W_OK):
        raise InputError(
            f"{document.name}: read-only, so it was not changed. Make it writable first."
        )
    data = edited_bytes(document, original, edits)
    revised = text.from_bytes(data, document.format, name=document.name, path=path)
    write_atomic(path, data)
    return revised
