"""The one door to language models."""

from __future__ import annotations

import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from queue import Empty, SimpleQueue

from copydesk.errors import InputError
from copydesk.models.another_try import AnotherTry
from copydesk.models.budget import Budget
from copydesk.models.calls import (
    ROLES,
    BudgetSpent,
    Cancelled,
    Failure,
    NoModel,
    Progress,
    Request,
    Result,
    Role,
    Usage,
)
from copydesk.models.dry_run import DryRun, PlannedCall
from copydesk.models.exchange import Exchange
from copydesk.models.inbox import Inbox, Unanswered, as_one
from copydesk.models.log import CallLog
from copydesk.models.options import ModelOptions, providers_for, settled
from copydesk.models.providers.base import Call, Provider
from copydesk.models.secrets import without_keys
from copydesk.store import Project

_RETRIES = 3
# While a slow model is silent, progress is still reported this often, in seconds.
_HEARTBEAT = 5.0

# From a worker: an item's result or error, a note for the user, or None when it has finished.
_Event = tuple[int, Result | BaseException] | str | None


class Client:
    """Calls that share a log, a cache and a budget. Get one from `connect`."""

    def __init__(
        self,
        providers: Mapping[Role, Provider],
        project: Project,
        options: ModelOptions | None = None,
        *,
        progress: Callable[[Progress], None] | None = None,
        cancel: threading.Event | None = None,
    ) -> None:
        self.project = project
        self._providers = dict(providers)
        self._options = options or ModelOptions()
        self._log = CallLog(project)
        self._budget = Budget(self._options.max_calls, self._options.max_tokens)
        self._another_try = AnotherTry(project, self._options.try_again)
        self._progress = progress or (lambda _: None)
        self._cancel = cancel or threading.Event()
        self._usage = Usage()
        self._lock = threading.Lock()
        self._key_locks: dict[str, threading.Lock] = {}
        self._expected: tuple[int | None, str] = (None, "")
        self._warns = True
        self.unusable: list[str] = []
        """Why each reply was of no use. `try_again` would ask for those afresh."""
        self._scope = ""
        if self._options.no_cache and any(isinstance(p, Inbox) for p in providers.values()):
            raise InputError(
                "--no-cache cannot be used with inbox, which goes on from its cached replies. "
                "To be asked again for those that failed, add --try-again; for all, run: "
                "copydesk models forget --model inbox"
            )

    @property
    def usage(self) -> Usage:
        """What this client has spent. Its seconds are those spent waiting, by the clock."""
        return self._usage

    @property
    def dry_run(self) -> bool:
        return self._options.dry_run

    @property
    def calls_left(self) -> int | None:
        """How many more calls `max_calls` allows, or None if there is no limit."""
        limit = self._budget.max_calls
        return None if limit is None else limit - self._budget.calls

    @property
    def roles(self) -> tuple[Role, ...]:
        """The roles that have a model."""
        return tuple(self._providers)

    def model_for(self, role: Role) -> str:
        """The name of the model that serves a role, as `--model` would spell it."""
        return without_keys(self.provider(role).name, prose=True)

    def provider(self, role: Role) -> Provider:
        if role not in self._providers:
            raise NoModel(role)
        return self._providers[role]

    def using(self, model: str, endpoint: str | None = None, *, scope: str = "") -> Client:
        """A client with one other model in every role, spending from this one's budget.

        `model` is trusted: pass one from a project's file only if `needs_trust` is false of it.
        With a `scope`, it reuses only the replies that were made in that scope.
        """
        options = self._options.only(model, endpoint)
        guest = _Guest(self, providers_for(options, self.project), options)
        guest._scope = scope
        return guest

    def through(self, provider: Provider, *, fresh: bool = False) -> Client:
        """A client for probing a provider, whose failed items are findings and not warnings.

        `fresh` goes past the cache.
        """
        options = replace(self._options, no_cache=fresh or self._options.no_cache)
        prober = _Guest(self, dict.fromkeys(ROLES, provider), options)
        prober._warns = False
        return prober

    def expect(self, calls: int, note: str = "") -> None:
        """Say how many requests the whole run may make, for a dry run to report."""
        self._expected = (calls, note)

    def call(self, request: Request) -> Result:
        return self.batch([request])[0]

    def batch(
        self,
        requests: Iterable[Request],
        on_result: Callable[[int, Result], None] | None = None,
    ) -> list[Result]:
        """One result for each request, in order.

        `on_result(index, result)` hears of each as it arrives, on the calling thread. An item
        that fails is a `Failure`. What stops the whole run is raised: `ModelError`, `Waiting`
        (once every request is in the inbox), `Cancelled`, or `DryRun`.
        """
        asked = list(map(self._scoped, requests))
        if not asked:
            return []
        providers = [self.provider(request.role) for request in asked]
        if self.dry_run:
            raise DryRun(tuple(map(self._planned, asked)), *self._expected)
        self._another_try.begin(Call(asked[0]).key(providers[0]))
        results: dict[int, Result] = {}
        errors: dict[int, BaseException] = {}

        def report(note: str = "") -> None:
            self._progress(Progress(asked[0].purpose, len(results), len(asked), self.usage, note))

        report()
        width = self._options.concurrency or min(p.concurrency for p in providers)
        with closing(self._events(asked, width)) as events:
            for event in events:
                if isinstance(event, str):
                    report(event)
                    continue
                index, outcome = event
                if isinstance(outcome, BaseException):
                    errors[index] = outcome
                    continue
                results[index] = outcome
                if isinstance(outcome, Failure):
                    self.unusable.append(outcome.message)
                report(_failure_note(asked[index], outcome) if self._warns else "")
                if on_result:
                    on_result(index, outcome)
        if errors:
            error = _gravest([errors[index] for index in sorted(errors)])
            if isinstance(error, Unanswered):
                self._another_try.pause()
            raise error
        if len(results) < len(asked):
            raise Cancelled
        return [results[index] for index in range(len(asked))]

    def mark_unusable(self, request: Request, why: str) -> None:
        """Record that the reply to `request`, though valid, was of no use: a gate refused it, say.

        It stays cached, so that a resumed run takes the same path, until `try_again` replaces it.
        """
        self.unusable.append(why)
        request = self._scoped(request)
        entries, _ = self._exchange(request, threading.Event(), lambda _: None).cached(request)
        if entries:
            self._log.mark_unusable(entries[-1].id, why)

    def cancel(self) -> None:
        """From any thread: make the running batch, and any later one, raise `Cancelled`."""
        self._cancel.set()

    def close(self) -> None:
        for provider in self._providers.values():
            provider.close()

    def __enter__(self) -> Client:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _events(
        self, requests: Sequence[Request], width: int
    ) -> Generator[tuple[int, Result | BaseException] | str, None, None]:
        """Run the requests on `width` threads, and yield what happens as it happens."""
        if self._cancel.is_set():
            raise Cancelled
        todo, stopped = deque(enumerate(requests)), threading.Event()
        events: SimpleQueue[_Event] = SimpleQueue()
        working = min(width, len(requests))
        clock = heard = time.monotonic()
        for _ in range(working):
            # Daemons, so that Ctrl-C does not have to wait for a slow model.
            threading.Thread(target=self._work, args=(todo, events, stopped), daemon=True).start()
        try:
            while working:
                if self._cancel.is_set():
                    raise Cancelled
                try:
                    event = events.get(timeout=0.1)
                except Empty:
                    if time.monotonic() - heard < _HEARTBEAT:
                        continue
                    event = ""
                finally:
                    self._spend(Usage(seconds=(now := time.monotonic()) - clock))
                    clock = now
                heard = clock
                if event is None:
                    working -= 1
                else:
                    yield event
        finally:
            stopped.set()

    def _work(
        self,
        todo: deque[tuple[int, Request]],
        events: SimpleQueue[_Event],
        stopped: threading.Event,
    ) -> None:
        while not (stopped.is_set() or self._cancel.is_set()):
            try:
                index, request = todo.popleft()
            except IndexError:
                break
            try:
                events.put((index, self._run(request, stopped, events.put)))
            except (Unanswered, BudgetSpent) as error:
                # Later items go on: each may be cached, or already granted its share.
                events.put((index, error))
            except BaseException as error:
                stopped.set()
                events.put((index, error))
        events.put(None)

    def _run(
        self, request: Request, stopped: threading.Event, note: Callable[[str], None]
    ) -> Result:
        exchange = self._exchange(request, stopped, note)
        # The second of two identical requests waits, and then finds the first in the cache.
        with self._key_locks.setdefault(Call(request).key(exchange.provider), threading.Lock()):
            if last_call := self._another_try.last_call:
                entries, failed = exchange.cached(request)
                if failed and entries[-1].id <= last_call:
                    self._log.forget([entry.id for entry in entries])
            return replace(exchange.run(request), model=self.model_for(request.role))

    def _exchange(
        self, request: Request, stopped: threading.Event, note: Callable[[str], None]
    ) -> Exchange:
        options = self._options
        return Exchange(
            self.provider(request.role),
            self._log,
            self._budget,
            retries=_RETRIES if options.retries is None else options.retries,
            use_cache=not options.no_cache,
            stopped=stopped,
            spend=self._spend,
            note=note,
        )

    def _scoped(self, request: Request) -> Request:
        return replace(request, scope=self._scope) if self._scope else request

    def _spend(self, usage: Usage) -> None:
        with self._lock:
            self._usage += usage

    def _planned(self, request: Request) -> PlannedCall:
        call, options = Call(request), self._options
        entries, failed = self._exchange(request, threading.Event(), lambda _: None).cached(request)
        return PlannedCall(
            purpose=request.purpose,
            role=request.role,
            model=self.model_for(request.role),
            seed=request.seed,
            repeat=request.repeat,
            input_tokens=call.likely_tokens,
            max_output_tokens=request.max_tokens,
            cached=bool(entries) and not options.no_cache and not (failed and options.try_again),
            system=without_keys(request.system, prose=True),
            prompt=without_keys(call.prompt, prose=True),
        )


class _Guest(Client):
    """A client that spends from its host's budget, and counts toward its host's usage."""

    def __init__(
        self, host: Client, providers: Mapping[Role, Provider], options: ModelOptions
    ) -> None:
        super().__init__(
            providers, host.project, options, progress=host._progress, cancel=host._cancel
        )
        self._host, self._budget, self._expected = host, host._budget, host._expected
        self._another_try, self.unusable = host._another_try, host.unusable

    def _spend(self, usage: Usage) -> None:
        super()._spend(usage)
        self._host._spend(usage)


def connect(
    options: ModelOptions | None = None,
    project: Project | None = None,
    *,
    progress: Callable[[Progress], None] | None = None,
    cancel: threading.Event | None = None,
) -> Client:
    """A client for the models that `options`, the environment and the settings name.

    Nothing is contacted until the first call that the cache cannot answer.
    """
    project = project or Project.find()
    chosen = settled(options or ModelOptions(), project)
    if not (providers := providers_for(chosen, project)):
        raise NoModel
    return Client(providers, project, chosen, progress=progress, cancel=cancel)


def _failure_note(request: Request, result: Result) -> str:
    if not isinstance(result, Failure):
        return ""
    cached = " It came from the cache." * result.cached
    # Neither of these is cached, so any new run asks again.
    again = "" if result.kind in ("too_long", "error") else " To ask afresh, add --try-again."
    return f"{request.purpose}: {result.message}{cached}{again}"


def _gravest(errors: Sequence[BaseException]) -> BaseException:
    """A fault comes first; then the inbox's requests, as one; then a spent budget."""
    for error in errors:
        if not isinstance(error, Unanswered | BudgetSpent | Cancelled):
            return error
    if waiting := [error for error in errors if isinstance(error, Unanswered)]:
        return as_one(waiting)
    return errors[0]
