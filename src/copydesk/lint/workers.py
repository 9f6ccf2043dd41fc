"""Share tasks among processes."""

from __future__ import annotations

import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import parent_process
from typing import Any, TypeVar

from copydesk.errors import CopydeskError

T = TypeVar("T")
R = TypeVar("R")

_worker: list[Callable[[Any], Any]] = []


def in_parallel(
    make_worker: Callable[[], Callable[[T], R]], tasks: Sequence[T], processes: int
) -> Iterator[R]:
    """The results in order. Each process calls `make_worker` once, and gives it task after task."""
    pool = ProcessPoolExecutor(processes, initializer=_start, initargs=(make_worker,))
    try:
        yield from pool.map(_work, tasks, chunksize=max(1, min(16, len(tasks) // (8 * processes))))
    except BrokenProcessPool:
        raise CopydeskError(
            "A worker process was killed, perhaps for lack of memory. Try --jobs 1."
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start(make_worker: Callable[[], Callable[[Any], Any]]) -> None:
    # Ctrl-C is the parent's to handle; and if the parent is killed, its workers must not linger.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    _worker.append(make_worker())


def _follow_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(task: Any) -> Any:
    return _worker[-1](task)
