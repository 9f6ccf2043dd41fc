"""Locks: `<!-- lock -->…<!-- /lock -->` marks text that no edit may touch."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from copydesk.errors import InputError
from copydesk.text.spans import Mark, Span


def find_locks(marks: Iterable[Mark], where: Callable[[int], str]) -> tuple[Span, ...]:
    """Pair the lock comments. Readers make no comment of text in code, so there it is plain."""
    locks: list[Span] = []
    opened: int | None = None
    for mark in marks:
        if mark.kind != "comment":
            continue
        word = mark.value.lower().replace(" ", "")
        if word == "lock":
            if opened is not None:
                raise InputError(
                    f"{where(mark.span.start)}: a lock opens inside another lock. "
                    "Close the first with <!-- /lock -->."
                )
            opened = mark.span.start
        elif word == "/lock":
            if opened is None:
                raise InputError(
                    f"{where(mark.span.start)}: a lock closes here, but none is open. "
                    "Add <!-- lock --> before it, or remove it."
                )
            locks.append(Span(opened, mark.span.end))
            opened = None
    if opened is not None:
        raise InputError(f"{where(opened)}: this lock is never closed. Add <!-- /lock -->.")
    return tuple(locks)
