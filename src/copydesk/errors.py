"""What the library raises. Only the command line turns these into an exit status."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any


class CopydeskError(Exception):
    """Something could not run. The message names the cause and the next step."""


class InputError(CopydeskError):
    """A file or value that the user gave cannot be used."""


class MissingExtra(CopydeskError):
    """An optional dependency is not installed."""

    def __init__(self, job: str, extra: str) -> None:
        super().__init__(
            f"{job} needs the “{extra}” extra. In the copydesk folder, run: "
            f"pip install '.[{extra}]'"
        )


class Waiting(Exception):
    """Work is saved and waits for an answer; the same call goes on once it is there.

    This is not a `CopydeskError`, so code that survives a failed item cannot swallow it.
    """

    def __init__(self, message: str, details: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.details = dict(details or {})


def nearest(name: str, known: Iterable[str]) -> str:
    """The sentence that follows “unknown name”: the closest known one, or the choices."""
    from difflib import get_close_matches

    names = sorted(known)
    if close := get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return f"Did you mean “{close[0]}”?"
    if not names:
        return "There are none yet."
    return f"Choose from: {', '.join(names[:12])}{', …' if len(names) > 12 else '.'}"
