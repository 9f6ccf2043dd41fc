"""Work that takes a while: it runs on a thread, and the page asks how far it has come."""

from __future__ import annotations

import logging
import re
import secrets
import threading
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from copydesk.errors import CopydeskError, InputError, Waiting
from copydesk.models import Cancelled, Client, ModelOptions, Progress, connect
from copydesk.page import Html
from copydesk.store import Project

Status = Literal["running", "waiting", "done", "failed", "cancelled"]

_MOST_RUNNING = 24
_MOST_KEPT = 100


@dataclass(frozen=True)
class JobResult:
    html: Html
    data: Mapping[str, Any] = field(default_factory=dict)
    """What the page's script needs besides."""
    files: Mapping[str, bytes] = field(default_factory=dict)
    """Downloads, by name."""
    kept: object = None
    """The library's own result, for later requests to build on."""


class PageJob:
    """Going on after a wait, a failure or a cancel runs the work again: replies are cached."""

    def __init__(self, work: Work, models: ModelOptions | None, project: Project) -> None:
        self.id = secrets.token_urlsafe(12)
        self.models = models
        self._work, self._project = work, project
        self._reset()

    def _reset(self) -> None:
        self.status: Status = "running"
        self.step = self.message = self.spent = ""
        self.done = self.total = self.unusable = 0
        self.parts: list[Html] = []
        self.waiting: Mapping[str, Any] = {}
        self.outcome: JobResult | None = None
        self._cancel = threading.Event()

    def tell(self, step: str) -> None:
        self.step = step

    def show(self, part: Html) -> None:
        """Add to what the page shows while the work goes on."""
        self.parts.append(part)

    def cancel(self) -> None:
        self._cancel.set()
        if self.status == "waiting":
            self.status = "cancelled"

    def start(self) -> None:
        self._reset()
        threading.Thread(target=self._run, name="copydesk-job", daemon=True).start()

    def _hear(self, progress: Progress) -> None:
        self.done, self.total = progress.done, progress.total
        self.spent = f"{progress.usage.tokens:,} tokens"
        # The page has a button for what the command line does with a flag.
        self.message = re.sub(r"[^.]*--try-again[^.]*\.", "", progress.note) or self.message

    def _run(self) -> None:
        try:
            with (
                connect(self.models, self._project, progress=self._hear, cancel=self._cancel)
                if self.models
                else nullcontext()
            ) as client:
                self.outcome = self._work(self, client)
                self.unusable = len(client.unusable) if client else 0
            self.status = "done"
        except Cancelled:
            self.status = "cancelled"
        except Waiting as waiting:
            self.waiting, self.status = waiting.details, "waiting"
        except (CopydeskError, OSError) as error:
            self.message, self.status = str(error), "failed"
        except Exception as error:  # Or the page would wait for ever.
            logging.getLogger(__name__).exception("A job failed.")
            self.message, self.status = fault(error), "failed"


Work = Callable[[PageJob, Client | None], JobResult]


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, PageJob] = {}
        self._lock = threading.Lock()

    def start(self, work: Work, models: ModelOptions | None, project: Project) -> dict[str, str]:
        """Begin, and return what the page needs in order to follow."""
        job = PageJob(work, models, project)
        with self._lock:
            self._make_room()
            self._jobs[job.id] = job
            job.start()
        return {"job": job.id}

    def resume(self, job: PageJob, *, try_again: bool = False) -> None:
        """`try_again` asks afresh for the replies that failed, even if the job got to its end."""
        with self._lock:
            if job.status == "running" or (job.status == "done" and not try_again):
                return
            if try_again and job.models:
                job.models = replace(job.models, try_again=True)
            job.start()

    def get(self, id: str) -> PageJob:
        if job := self._jobs.get(id):
            return job
        raise InputError("The server no longer has that job. Run it again.")

    def cancel_all(self) -> None:
        with self._lock:
            for job in self._jobs.values():
                job.cancel()

    def _make_room(self) -> None:
        idle = [job.id for job in self._jobs.values() if job.status != "running"]
        if len(self._jobs) - len(idle) >= _MOST_RUNNING:
            raise InputError("Too many jobs are running. Wait for one, or cancel one.")
        for id in idle[:-_MOST_KEPT]:
            del self._jobs[id]


def fault(error: Exception) -> str:
    return f"A fault in copydesk ({type(error).__name__}). The server's terminal has the details."
