"""Hard limits on calls and tokens. A call reserves its worst case before it is sent."""

from __future__ import annotations

import threading
from dataclasses import dataclass

from copydesk.models.calls import BudgetSpent

# With less room than this, a reply would be paid for and almost surely cut off.
_LEAST_REPLY = 64
_RESUME = "Replies so far are saved: run the same command again, with a higher limit, to go on."


@dataclass(frozen=True)
class Grant:
    """Leave to make one call."""

    input_tokens: int
    output_tokens: int

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens


class Budget:
    def __init__(self, max_calls: int | None, max_tokens: int | None) -> None:
        self.max_calls, self.max_tokens = max_calls, max_tokens
        self.calls = 0
        self._spent = 0
        self._held: list[Grant] = []
        self._surprise: int | None = None
        """The most that a call has cost beyond its grant. None until one has been counted."""
        self._changed = threading.Condition()

    def reserve(self, input_tokens: int, output_tokens: int) -> Grant:
        """Wait until a call fits. If only a shorter reply fits, the grant is for that."""
        with self._changed:
            while True:
                if self.max_calls is not None and self.calls >= self.max_calls:
                    raise BudgetSpent(
                        f"The budget is spent: --max-calls is {self.max_calls}. {_RESUME}"
                    )
                if grant := self._grant(input_tokens, output_tokens):
                    self.calls += 1
                    self._held.append(grant)
                    return grant
                self._changed.wait()

    def settle(self, grant: Grant, tokens: int) -> None:
        """Replace a reservation with what the call really cost."""
        with self._changed:
            self._held.remove(grant)
            self._spent += tokens
            if tokens:
                self._surprise = (self._surprise or 0) + max(0, tokens - grant.tokens)
            self._changed.notify_all()

    def out_of_tokens(self) -> BudgetSpent:
        return BudgetSpent(
            f"The budget has no room for the next reply: --max-tokens is {self.max_tokens}, "
            f"and {self._spent} are spent. {_RESUME}"
        )

    def _grant(self, input_tokens: int, output_tokens: int) -> Grant | None:
        if self.max_tokens is None:
            return Grant(input_tokens, output_tokens)
        input_tokens += self._surprise or 0
        room = self.max_tokens - self._spent - sum(g.tokens for g in self._held) - input_tokens
        # The first call goes alone, to learn whether this server counts more than we expect.
        if self._held and (room < output_tokens or self._surprise is None):
            return None
        if room < min(output_tokens, _LEAST_REPLY):
            raise self.out_of_tokens()
        return Grant(input_tokens, min(output_tokens, room))
