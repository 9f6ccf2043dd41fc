"""Apply the fixes that are always safe."""

from __future__ import annotations

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from copydesk import store, text
from copydesk.errors import InputError
from copydesk.lint.linter import Linter
from copydesk.lint.report import Report
from copydesk.store.files import remove_leftovers

# One fix can uncover another, so passes repeat. Only users' rules that undo each other get here.
_MOST_PASSES = 12


class Fixed(NamedTuple):
    report: Report
    """The check of the fixed text, which is `report.document`."""
    fixes: int


def fix(
    document: text.Document,
    linter: Linter | None = None,
    *,
    in_place: bool = False,
    lines: Callable[[text.Document], Collection[int] | None] = lambda _: None,
) -> Fixed:
    """Fix until nothing is left to fix, so that a second run changes nothing.

    `in_place` also writes the document's file. `lines` gives the lines of a revision to look at.
    """
    linter = linter or Linter()
    report = linter.check(document, lines=lines(document))
    passes: list[tuple[text.Edit, ...]] = []
    while (edited := text.apply_edits(report.document, report.safe_fixes)).applied:
        if len(passes) == _MOST_PASSES:
            rules = ", ".join(sorted({f.rule for f in report.findings if f.fix and f.safe}))
            raise InputError(
                f"{document.name}: the fixes of {rules} never settle, so none was made. "
                "Look for a safe swap whose replacement is itself swapped."
            )
        passes.append(edited.applied)
        revised = text.reparse(report.document, edited.source)
        report = linter.check(revised, lines=lines(revised))
    if in_place:
        if document.path:
            remove_leftovers(document.path.resolve().parent)
        for edits in passes:
            document = store.save_edits(document, edits)
    return Fixed(report, sum(map(len, passes)))


def diff(before: text.Document, after: text.Document) -> str:
    """A patch that applies, from the current folder, to a file saved as UTF-8."""
    name, here = Path(before.name), Path.cwd()
    if name.is_relative_to(here):
        name = name.relative_to(here)
    mark = "\ufeff" if before.encoding.encode("") == "\ufeff".encode() else ""
    return text.unified_diff(mark + before.source, mark + after.source, name.as_posix())
