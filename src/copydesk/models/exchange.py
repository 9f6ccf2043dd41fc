"""One request from start to finish: cache, budget, retries, validation and log."""

from __future__ import annotations

import random
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

from copydesk.models.budget import Budget
from copydesk.models.calls import (
    CallBroke,
    Cancelled,
    Failure,
    FailureKind,
    Reply,
    Request,
    Result,
    Unreachable,
    Usage,
)
from copydesk.models.log import CallLog, Entry
from copydesk.models.prompts import estimate_tokens
from copydesk.models.providers.base import Adjusted, Call, Completion, Provider, Stop, Transient
from copydesk.models.secrets import without_keys
from copydesk.models.validation import Invalid, is_refusal, read_reply, storable

FIRST_WAIT = 0.5
# A server that asks for longer is better come back to: the cache lets the run resume.
LONGEST_WAIT = 120.0

_STOPS = {
    "cut_off": "The reply was cut off before its end{}. "
    "Try a shorter text, a larger --context-size or less --thinking.",
    "refused": "The model refused{}. Try another model.",
    "too_long": "The prompt is too long for the model's context{}. "
    "Try a shorter text, a larger --context-size or another model.",
}


@dataclass(frozen=True)
class Exchange:
    provider: Provider
    log: CallLog
    budget: Budget
    retries: int
    use_cache: bool
    stopped: threading.Event
    spend: Callable[[Usage], None]
    note: Callable[[str], None]

    def run(self, request: Request) -> Result:
        try:
            tries = self.log.forgotten_failures(Call(request).key(self.provider))
            first, rejected = self._ask(Call(request, earlier_tries=tries))
            if not isinstance(first, Failure) or first.kind != "invalid":
                return first
            second, _ = self._ask(Call(request, rejected, first.message, tries))
        except CallBroke as error:
            if not request.tolerate_errors:
                raise
            return Failure("error", str(error), self.provider.name)
        if isinstance(second, Failure) and second.kind == "invalid":
            second = replace(second, message=f"The reply was invalid twice: {second.message}.")
        return replace(second, cost=first.cost + second.cost)

    def cached(self, request: Request) -> tuple[list[Entry], bool]:
        """The one or two cached calls that settle a request, if any, and whether they failed."""
        call, entries = Call(request), []
        while entry := self.log.cached(call.key(self.provider)):
            entries.append(entry)
            result = self._replay(call, entry)
            if not isinstance(result, Failure):
                return entries, entry.status == "unusable"
            if result.kind != "invalid" or call.problem:
                return entries, True
            call = Call(request, entry.reply, result.message)
        return [], False

    def _replay(self, call: Call, entry: Entry) -> Result:
        stop = cast(Stop, entry.status) if entry.status in _STOPS else "done"
        completion = Completion(entry.reply, stop, detail=entry.detail)
        return replace(self._judge(call, completion, entry.cost), cached=True)

    def _ask(self, call: Call) -> tuple[Result, str]:
        """The result of one try, and the raw text behind it."""
        key = call.key(self.provider)
        if self.use_cache and (entry := self.log.cached(key)):
            self.spend(Usage(cached=1))
            return self._replay(call, entry), entry.reply
        self.log.prepare()
        completion, cost = self._send_with_retries(call, key)
        status, detail = "ok", completion.detail
        try:
            result = self._judge(call, completion, cost)
            if isinstance(result, Failure):
                status, detail = result.kind, result.message if result.kind == "invalid" else detail
        finally:  # The reply is paid for, even if the caller's check raises.
            self._record(key, call, status, cost, detail, completion.text)
            self.provider.stored(call)
        return result, completion.text

    def _judge(self, call: Call, completion: Completion, cost: Usage) -> Result:
        model = self.provider.name
        if completion.stop == "done" and is_refusal(call.request, completion.text):
            completion = replace(completion, stop="refused")
        if completion.stop != "done":
            detail = f" ({completion.detail})" if completion.detail else ""
            kind: FailureKind = completion.stop
            return Failure(kind, _STOPS[kind].format(detail), model, cost)
        try:
            return Reply(*read_reply(call.request, completion.text), model, cost)
        except Invalid as problem:
            return Failure("invalid", str(problem), model, cost)

    def _send_with_retries(self, call: Call, key: str) -> tuple[Completion, Usage]:
        tries = 0
        while True:
            try:
                return self._send(call, key)
            except Adjusted as change:
                self.note(f"{self.provider.name}: {change}.")
                continue
            except Transient as error:
                tries += 1
                fault, asked = without_keys(f"{self.provider.name}: {error}"), error.wait
            if asked is not None and asked > LONGEST_WAIT:
                raise Unreachable(
                    f"{fault}. The server asks for a wait of {asked:.0f} seconds. "
                    "Run the same command again after that; replies so far are saved."
                )
            if tries > self.retries:
                raise CallBroke(
                    f"{fault}. Gave up after {tries} {'try' if tries == 1 else 'tries'}. "
                    "Check the server, or raise --timeout or --retries, then run the same "
                    "command again; replies so far are saved."
                )
            # The jitter keeps calls that failed together from coming back together.
            backoff = min(FIRST_WAIT * 2 ** min(tries - 1, 10), 30) * random.uniform(1, 1.25)
            wait = backoff if asked is None else asked
            self.note(f"{fault}. Trying again in {wait:.1f} seconds.")
            self.stopped.wait(wait)

    def _send(self, call: Call, key: str) -> tuple[Completion, Usage]:
        """One attempt, paid for out of the budget whatever becomes of it."""
        if self.stopped.is_set():
            raise Cancelled
        wanted = self.provider.output_limit(call.request)
        grant = self.budget.reserve(call.most_tokens, wanted)
        started, charged = time.monotonic(), 0
        try:
            if self.stopped.is_set():
                raise Cancelled
            completion = _cleaned(self.provider.send(call, grant.output_tokens))
            cost = _cost(call, completion, time.monotonic() - started)
            charged = cost.tokens
        except (Transient, Unreachable) as error:
            charged = grant.tokens if isinstance(error, Transient) and error.billed else 0
            error.args = (without_keys(str(error)),)
            if isinstance(error, Transient | CallBroke):  # Otherwise no model was reached.
                self.spend(Usage(calls=1))
            self._record(key, call, "error", Usage(seconds=time.monotonic() - started), str(error))
            raise
        finally:
            self.budget.settle(grant, charged)
        self.spend(replace(cost, seconds=0))
        if completion.notice:
            self.note(f"{self.provider.name}: {completion.notice}.")
        if completion.stop == "cut_off" and grant.output_tokens < wanted:
            # Our limit cut it, so it must not be cached as this request's reply.
            self._record(key, call, "error", cost, "cut off by --max-tokens", completion.text)
            raise self.budget.out_of_tokens()
        if completion.stop == "cut_off" and self.provider.output_limit(call.request) > wanted:
            self._record(key, call, "error", cost, "cut off by its thinking", completion.text)
            raise Adjusted("it thinks before it replies, so it is given more room")
        return completion, cost

    def _record(
        self, key: str, call: Call, status: str, cost: Usage, detail: str, reply: str = ""
    ) -> None:
        model = self.provider.name
        self.log.record(key, call, model, status=status, cost=cost, reply=reply, detail=detail)


def _cleaned(completion: Completion) -> Completion:
    """As the cache will hold it, so that a resumed run sees exactly what this one does."""
    text = without_keys(storable(completion.text), prose=True)
    return replace(completion, text=text, detail=without_keys(storable(completion.detail)))


def _cost(call: Call, completion: Completion, seconds: float) -> Usage:
    sent, received = completion.input_tokens, completion.output_tokens
    if sent is None:
        sent = 0 if completion.stop == "too_long" else call.likely_tokens
    if received is None:
        received = estimate_tokens(completion.text)
    return Usage(1, 0, sent, received, round(seconds, 3))
