"""Regular expressions that users write, which may be broken or may backtrack without end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from copydesk.errors import InputError

if TYPE_CHECKING:
    import regex

_ORDINARY_SIZE = 500_000


class UserPattern:
    """A pattern with a time limit: one second, and more in proportion for a very long text."""

    def __init__(self, source: str, owner: str, *, ignore_case: bool = False) -> None:
        """`owner` names the pattern in errors, as in “idiolect.yaml:4: marker okay”."""
        import regex

        self.source, self.owner = source, owner
        try:
            self._compiled = regex.compile(source, regex.M | (regex.I if ignore_case else 0))
        except (regex.error, RecursionError, OverflowError) as error:
            raise InputError(f"{owner}: the pattern is broken ({error}). Mend it.") from None

    def matches(self, text: str) -> list[regex.Match[str]]:
        """Every match that is not empty."""
        seconds = max(1.0, len(text) / _ORDINARY_SIZE)
        try:
            return [match for match in self._compiled.finditer(text, timeout=seconds) if match[0]]
        except (TimeoutError, MemoryError):
            raise InputError(
                f"{self.owner}: the pattern ran for over {seconds:.0f} s and was stopped. "
                "Simplify it; a repeat inside a repeat, such as (a+)+, is the usual cause."
            ) from None
