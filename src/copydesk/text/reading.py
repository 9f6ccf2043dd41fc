"""From a file, bytes or a string to a `Document`."""

from __future__ import annotations

import re
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from copydesk.errors import InputError, nearest
from copydesk.text.document import Document
from copydesk.text.encoding import Encoding, decode, read_bytes, within_limit
from copydesk.text.phrasing import printable
from copydesk.text.readers.builder import Builder

FORMATS = ("markdown", "mdx", "text", "rst", "html", "latex", "docx", "asciidoc", "notebook")
SUFFIXES = {
    **dict.fromkeys((".md", ".markdown", ".mdown", ".mkd", ".qmd", ".rmd"), "markdown"),
    ".mdx": "mdx",
    **dict.fromkeys((".txt", ".text"), "text"),
    **dict.fromkeys((".rst", ".rest"), "rst"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".tex", ".latex", ".ltx"), "latex"),
    ".docx": "docx",
    **dict.fromkeys((".adoc", ".asciidoc"), "asciidoc"),
    ".ipynb": "notebook",
}
_UTF8 = Encoding()


def format_of(path: Path) -> str:
    """The format that a file's suffix names. A file with no suffix is plain text."""
    suffix = path.suffix.lower()
    if suffix and suffix not in SUFFIXES:
        raise InputError(
            printable(f"{path}: “{suffix}” is not a supported format. ")
            + "Save it as .md, .mdx, .txt, .rst, .html, .tex, .adoc, .ipynb or .docx, "
            "or name its format with --input-format."
        )
    return SUFFIXES.get(suffix, "text")


def read(path: str | Path, format: str | None = None) -> Document:
    """Read a file. `InputError` names the cause if it cannot be read whole."""
    path = Path(path)
    data = read_bytes(path)
    return from_bytes(data, format or format_of(path), name=printable(path), path=path)


def from_bytes(
    data: bytes, format: str, *, name: str = "the text", path: Path | None = None
) -> Document:
    """Read the content of a file, such as an upload or standard input."""
    within_limit(data, name)
    if format == "docx":
        return _from_word(data, name, path)
    source, encoding = decode(data, name)
    builder = _walk(source, format, name)
    if encoding.codec == "cp1252":
        builder.notices.append("not UTF-8, so it was read as Windows-1252.")
    return _document(builder, format, path, encoding)


def parse(source: str, format: str = "markdown", *, name: str = "the text") -> Document:
    """Parse a string. For “docx” it is a document's `source`: one paragraph a line."""
    try:
        source.encode("utf-8")
    except UnicodeEncodeError:  # Half of a surrogate pair, as JSON from a browser can hold.
        source = re.sub("[\ud800-\udfff]", "\ufffd", source)
    return _document(_walk(source.removeprefix("\ufeff"), format, name), format, None, _UTF8)


def typed_format(draft: Document) -> str:
    """The format of a rewrite that comes as text. Nobody types a Word file or a notebook."""
    return "markdown" if draft.format in ("docx", "notebook") else draft.format


def reparse(document: Document, source: str) -> Document:
    """A revision of `document`: new text with the same format, name, path and encoding.

    A Word document keeps its styles too, if the new text can be written into its file.
    """
    if document.package and (revised := _in_word(document, source)):
        return revised
    builder = _walk(source, document.format, document.name)
    return _document(builder, document.format, document.path, document.encoding)


def _in_word(document: Document, source: str) -> Document | None:
    from copydesk.text.edits import edits_to
    from copydesk.text.word.writer import write

    unlocked = replace(document, marks=())
    data, refused = write(unlocked, edits_to(document, source), tracked=False, compress=False)
    revised = None if refused else _from_word(data, document.name, document.path)
    return revised if revised and revised.source == source else None


def _from_word(data: bytes, name: str, path: Path | None) -> Document:
    from copydesk.text.readers import docx

    builder, generated = docx.load(data, name)
    return replace(_document(builder, "docx", path, _UTF8), package=data, generated=generated)


def _walk(source: str, format: str, name: str) -> Builder:
    if format not in FORMATS:
        raise InputError(f"Unknown format “{format}”. {nearest(format, FORMATS)}")
    builder = Builder(source, name)
    if format in ("markdown", "mdx"):
        from copydesk.text.readers import markdown

        markdown.read(builder, mdx=format == "mdx")
    else:
        module = "plain" if format == "text" else format
        import_module(f"copydesk.text.readers.{module}").read(builder)
    return builder


def _document(builder: Builder, format: str, path: Path | None, encoding: Encoding) -> Document:
    prose = builder.finish()
    return Document(
        source=builder.source,
        format=format,
        prose=prose,
        blocks=tuple(builder.blocks),
        marks=tuple(builder.marks),
        offsets=builder.offsets,
        name=builder.name,
        path=path,
        encoding=encoding,
        notices=tuple(builder.notices),
    )
