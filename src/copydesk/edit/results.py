"""An edit's suggestions, and the file that any choice among them gives."""

from __future__ import annotations

import base64
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from copydesk import store, text
from copydesk.edit.options import Options
from copydesk.errors import InputError
from copydesk.facts.changes import Meaning
from copydesk.lint import safe_fixes
from copydesk.revise.forms import Comment, Form, form_of
from copydesk.revise.proposals import Proposal, splice
from copydesk.text import Document, Edit, Span, counted

Source = Literal["model", "rewrite", "offline"]
Taken = Collection[int] | None
"""The ids of the suggestions to take. None takes all that passed."""

FORMAT = store.Format("edit", 1)

_CHECKED: dict[Meaning, str] = {
    "judged": "The words were compared, and a judge read the meaning.",
    "unread": "The words were compared. The meaning was not read.",
    "unjudged": "The words were compared. The meaning was not read: the judge did not answer.",
}


@dataclass(frozen=True)
class Suggestion:
    """One changed passage."""

    id: int
    edits: Proposal
    """In `EditResult.draft`. There are several if it moves text."""
    before: str
    after: str
    why: str
    meaning: Meaning = "unread"
    faults: tuple[str, ...] = ()
    """What the rewrite got wrong. With any, it is held back and the author's words stay."""
    doubts: tuple[str, ...] = ()
    """What may have been lost or added, for the author to look at."""
    left_out: tuple[str, ...] = ()
    """The claims that it cuts, where cuts were asked for."""

    @property
    def span(self) -> Span:
        """Its first place in `EditResult.draft`."""
        return next((e.span for e in self.edits if e.span.end > e.span.start), self.edits[0].span)

    @property
    def checked(self) -> str:
        return _CHECKED[self.meaning]


@dataclass(frozen=True)
class Tells:
    """Lint's verdict on one text."""

    score: float
    passed: bool
    findings: int


@dataclass(frozen=True)
class EditResult:
    """Nothing has been written to disk."""

    form: Form = field(repr=False, compare=False)
    source: Source
    options: Options
    passages: tuple[Suggestion, ...]
    """In reading order: the suggestions, and those that were held back."""
    voice: str | None = None
    before: Tells | None = None
    after: Tells | None = None
    """With every suggestion taken. None if the draft is not in English."""
    remaining: tuple[str, ...] = ()
    """What most needs attention in the edited text."""
    notices: tuple[str, ...] = ()
    can_try_again: bool = False
    """Whether a reply was refused or unusable, so that `try_again` would ask afresh."""

    @property
    def document(self) -> Document:
        return self.form.document

    @property
    def draft(self) -> Document:
        """The text that was edited: `document` itself, or a Word file or notebook as Markdown."""
        return self.form.draft

    @property
    def suggestions(self) -> tuple[Suggestion, ...]:
        return tuple(each for each in self.passages if not each.faults)

    @property
    def held(self) -> tuple[Suggestion, ...]:
        return tuple(each for each in self.passages if each.faults)

    @property
    def summary(self) -> str:
        offered = counted(len(self.suggestions), "suggestion") if self.suggestions else "No changes"
        return offered + f"; {len(self.held)} held back" * bool(self.held) + "."

    @property
    def checked(self) -> str:
        """What was and was not checked, to be shown beside the result."""
        unread = sum(each.meaning != "judged" for each in self.suggestions)
        if not self.suggestions:
            return ""
        if self.source == "offline":
            return "Only safe fixes were made, and chat residue removed."
        words = "Figures, dates, names, negations, hedges, quotations, links and code were compared"
        if not unread:
            return f"{words}, and a judge read each suggestion for meaning."
        which = "" if unread == len(self.suggestions) else f" of {counted(unread, 'suggestion')}"
        return f"{words}. The meaning{which} was not read, so a changed claim can pass unseen."

    def get(self, id: int) -> Suggestion:
        if found := next((each for each in self.passages if each.id == id), None):
            return found
        raise InputError(f"There is no suggestion {id}. Choose one that is listed.")

    def line(self, suggestion: Suggestion) -> int:
        """Where it is in the file. In Word, a line is a paragraph."""
        return self.document.position(self.form.in_document(suggestion.span).start)[0]

    def text(self, taken: Taken = None) -> str:
        """`draft` with these suggestions in it."""
        return splice(self.draft, (each.edits for each in self._chosen(taken))).source

    def file(self, taken: Taken = None, *, tracked: bool = True) -> bytes:
        """The draft's file with these suggestions in it, in its own format and encoding.

        A Word file gets tracked changes, and the notes as comments, unless `tracked` is false.
        """
        chosen = self._chosen(taken)
        comments = self._comments([*chosen, *self.held]) if tracked else ()
        return self.form.file([each.edits for each in chosen], comments, tracked)

    def edited(self, taken: Taken = None) -> Document:
        """The file as it reads with these suggestions accepted."""
        return self.form.revised([each.edits for each in self._chosen(taken)])

    def diff(self, taken: Taken = None) -> str:
        """A patch for the file. For Word it shows the Markdown, and cannot be applied."""
        old = self.draft if self.document.format == "docx" else self.document
        new = text.reparse(old, self.text(taken)) if old is self.draft else self.edited(taken)
        return safe_fixes.diff(old, new)

    def to_json(self) -> dict[str, Any]:
        return {
            "path": self.document.name,
            "summary": self.summary,
            "checked": self.checked,
            "source": self.source,
            "depth": self.options.depth,
            "brief": self.options.brief,
            "voice": self.voice,
            "suggestions": [self._described(each) for each in self.suggestions],
            "held": [self._described(each) for each in self.held],
            "left_out": [claim for each in self.suggestions for claim in each.left_out],
            "tells": {"before": store.encode(self.before), "after": store.encode(self.after)},
            "remaining": list(self.remaining),
            "notices": list(self.notices),
            "text": self.text(),
        }

    def save(self, path: Path) -> None:
        """Store it, with the draft's file, for `load`."""
        fields = {key: value for key, value in vars(self).items() if key in _STORED}
        draft = {"name": self.document.name, "format": self.document.format, "file": self._file}
        FORMAT.save(path, {**store.encode(fields), "draft": draft})

    @classmethod
    def load(cls, path: Path) -> EditResult:
        record = FORMAT.load(path)
        try:
            draft = record["draft"]
            data = base64.b64decode(draft["file"])
            form = form_of(text.from_bytes(data, draft["format"], name=draft["name"]))
            passages = tuple(map(_stored_suggestion, record["passages"]))
            if any(_moved(form.draft, each) for each in passages):
                raise ValueError
            before, after = (record[key] and Tells(**record[key]) for key in ("before", "after"))
            return cls(
                form,
                record["source"],
                Options(**record["options"]),
                passages,
                record["voice"],
                before,
                after,
                tuple(record["remaining"]),
                tuple(record["notices"]),
                record["can_try_again"],
            )
        except (KeyError, TypeError, ValueError):
            raise InputError(
                f"{path}: this stored edit is damaged. Edit the draft again."
            ) from None

    @cached_property
    def _file(self) -> str:
        return base64.b64encode(self.form.file([])).decode()

    def _chosen(self, taken: Taken) -> list[Suggestion]:
        chosen = self.suggestions if taken is None else map(self.get, sorted(set(taken)))
        found = list(chosen)
        if held := next((each for each in found if each.faults), None):
            raise InputError(f"Suggestion {held.id} was held back. Reword it, or leave it.")
        return found

    def _comments(self, passages: Collection[Suggestion]) -> Iterator[Comment]:
        for each in passages:
            if each.faults:
                said = ["Your words stay, because the rewrite failed a check.", *each.faults]
            else:
                said = [each.why, *(f"Check: {doubt}" for doubt in each.doubts)]
                said += (f"Left out: {claim}" for claim in each.left_out)
                unread = each.meaning != "judged" and self.source != "offline"
                said += ["The meaning was not read."] * unread
            yield each.span, " ".join(said)

    def _described(self, each: Suggestion) -> dict[str, Any]:
        said = {key: value for key, value in vars(each).items() if key != "edits"}
        place = self.document.place(self.form.in_document(each.span))
        return {**store.encode(said), **place, "checked": each.checked}


_STORED = EditResult.__dataclass_fields__.keys() - {"form"}


def _stored_suggestion(record: dict[str, Any]) -> Suggestion:
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in record.items()}
    fields["edits"] = tuple(Edit(Span(*span), new) for span, new in record["edits"])
    return Suggestion(**fields)


def _moved(draft: Document, suggestion: Suggestion) -> bool:
    return any(draft.quote(edit.span) not in suggestion.before for edit in suggestion.edits)
