"""A file as text that a model can rewrite, and proposals on that text as the file again."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from copydesk import text
from copydesk.errors import InputError
from copydesk.revise.proposals import Proposal, splice
from copydesk.revise.rendition import as_markdown
from copydesk.text import Document, Edit, Span
from copydesk.text.readers.notebook import cells_of

if TYPE_CHECKING:
    from copydesk.text.word.changes import Rewrite

Comment = tuple[Span, str]
"""A place in `Form.draft`, and what to say of it."""

_CELL = "<!-- cell -->"


def form_of(document: Document) -> Form:
    if document.format == "notebook":
        return _Notebook(document)
    if document.format == "docx":
        # Word text that was typed, and not read from a file, has no file to go back into.
        return _Word(document) if document.package else Form(document, as_markdown(document))
    return Form(document)


class Form:
    """Most formats are rewritten as they stand. Word files and notebooks go through Markdown."""

    def __init__(self, document: Document, markdown: str | None = None) -> None:
        self.document = self.draft = document
        if markdown is not None:
            self.draft = replace(text.parse(markdown, name=document.name), path=document.path)

    def in_document(self, span: Span) -> Span:
        """The place in `document` of a place in `draft`."""
        return span

    def in_draft(self, span: Span) -> Span:
        """The place in `draft` of a place in `document`."""
        return span

    def shows(self, proposal: Proposal) -> bool:
        """Whether a proposal would make any difference to the file."""
        return True

    def refusal(self, proposal: Proposal) -> str | None:
        """Why the file cannot hold a proposal."""
        try:
            self.document.encoding.encode("".join(edit.replacement for edit in proposal))
        except InputError as error:
            return str(error).partition(" Save ")[0]
        return None

    def file(
        self, proposals: Sequence[Proposal], comments: Iterable[Comment] = (), tracked: bool = False
    ) -> bytes:
        """The file with these proposals taken. Only Word has comments and tracked changes."""
        return self.document.encoding.encode(splice(self.draft, proposals).source)

    def revised(self, proposals: Sequence[Proposal]) -> Document:
        """The document as it reads with these proposals taken."""
        old = self.document
        if old is self.draft:
            return text.reparse(old, splice(old, proposals).source)
        format = "markdown" if old.format == "docx" and not old.package else old.format
        return text.from_bytes(self.file(proposals), format, name=old.name, path=old.path)


class _Word(Form):
    def __init__(self, document: Document) -> None:
        from copydesk.text.word.view import View

        self._view = View(document)
        super().__init__(document, self._view.markdown)

    def in_document(self, span: Span) -> Span:
        return self._view.source_span(span)

    def in_draft(self, span: Span) -> Span:
        reach = Span(span.start, max(span.end, span.start + 1))
        touched = [block.at for block in self._view.blocks if block.span.overlaps(reach)]
        return Span(touched[0].start, touched[-1].end) if touched else Span(0, 0)

    def shows(self, proposal: Proposal) -> bool:
        from copydesk.text.word.markdown import reads_alike

        return not all(reads_alike(self.draft.quote(span), new) for span, new in proposal)

    def refusal(self, proposal: Proposal) -> str | None:
        from copydesk.text.word.writer import refusals

        try:
            refused = refusals(self.document, [self._change(proposal)])
        except InputError as error:
            return str(error)
        return refused[0].reason if refused else None

    def file(
        self, proposals: Sequence[Proposal], comments: Iterable[Comment] = (), tracked: bool = False
    ) -> bytes:
        from copydesk.text.word.changes import Note
        from copydesk.text.word.writer import write

        notes = [Note(self.in_document(span), said) for span, said in comments]
        changes = [self._change(e for each in proposals for e in each)] if proposals else []
        data, refused = write(self.document, changes, notes, tracked=tracked)
        if refused:
            raise InputError(f"{self.document.name}: {refused[0].reason} Leave that one out.")
        return data

    def _change(self, edits: Iterable[Edit]) -> Rewrite:
        """One change for them all, since a move may have other edits between its two ends."""
        spelt: list[tuple[Span, str]] = []
        for span, new in sorted(edits, key=lambda edit: edit.span):
            if span.start == span.end:
                new = f"\n\n{new}" if span.start else f"{new}\n\n"
            # In Word, what is added at the very top is a change to the first paragraph.
            if not span.start and spelt:
                new = spelt.pop()[1] + new
            spelt.append((span, new))
        return self._view.rewrite_all(spelt)


class _Notebook(Form):
    """Its Markdown cells, with a comment between each two that no rewrite may lose."""

    def __init__(self, document: Document) -> None:
        source = document.source
        cells = [c.strings for c in cells_of(source) if c.kind == "markdown" and c.strings]
        self._cells = [Span(each[0].start - 1, each[-1].end + 1) for each in cells]
        self._texts = ["".join(json.loads(f"[{document.quote(s)}]")) for s in self._cells]
        self._marker = _CELL
        while self._marker in source:
            self._marker = self._marker.replace("cell", "cell cell", 1)
        super().__init__(document, f"\n\n{self._marker}\n\n".join(self._texts) + "\n")

    def in_document(self, span: Span) -> Span:
        first, last = (self.draft.source.count(self._marker, 0, at) for at in span)
        return Span(self._cells[first].start, self._cells[last].end)

    def in_draft(self, span: Span) -> Span:
        touched = [n for n, cell in enumerate(self._cells) if cell.overlaps(span)] or [0]
        step = len(self._marker) + 4
        start, end = (
            sum(len(t) + step for t in self._texts[:n]) for n in (touched[0], touched[-1])
        )
        return Span(start, end + len(self._texts[touched[-1]]))

    def refusal(self, proposal: Proposal) -> str | None:
        return None

    def file(
        self, proposals: Sequence[Proposal], comments: Iterable[Comment] = (), tracked: bool = False
    ) -> bytes:
        source, edits = self.document.source, []
        texts = splice(self.draft, proposals).source.split(self._marker)
        for span, old, new in zip(self._cells, self._texts, texts, strict=False):
            if old.strip() != new.strip():
                lead = source[len(source[: span.start].rstrip()) : span.start]
                listed = source[: span.start].rstrip().endswith("[")
                lines = re.findall(r".*\n|.+", new.strip()) if listed else [new.strip()]
                spelt = (json.dumps(line, ensure_ascii=source.isascii()) for line in lines)
                edits.append(Edit(span, f",{lead}".join(spelt)))
        for (start, end), new in reversed(edits):
            source = source[:start] + new + source[end:]
        return self.document.encoding.encode(source)
