"""Spreads calls over processes, none of which outlives the command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, as_completed
from contextlib import contextmanager
from typing import Any, TypeAlias

from config.cli.failure import CommandFailed

_MOST_JOBS_ON_WINDOWS = 61
_AHEAD_PER_JOB = 3

#: Calls a function with each item, and yields the results as they are finished.
Spread: TypeAlias = Callable[[Callable[[Any], Any], Iterable[Any]], Iterator[Any]]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    """A parent that is killed outright has no chance to stop its workers."""

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Processes started within stay deaf to Ctrl-C, so the parent alone answers it."""
    if not hasattr(signal, "pthread_sigmask"):
        # On Windows they are deaf only once they have started.
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    jobs = min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _end_with_parent)
    try:
        yield pool
    except BrokenExecutor:
        raise CommandFailed("A worker process died. Run with --jobs 1 to see why.", 1) from None
    finally:
        for worker in multiprocessing.active_children():
            worker.kill()
        pool.shutdown()


@contextmanager
def processes(jobs: int) -> Iterator[Spread]:
    """Runs that many workers. One job works in this process, where a debugger can see it."""
    if jobs == 1:
        yield map
        return
    with _pool(jobs) as pool:

        def spread(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
            with _ctrl_c_held_back():
                futures = [pool.submit(function, item) for item in items]
            return (future.result() for future in as_completed(futures))

        yield spread


@contextmanager
def processes_in_order(jobs: int) -> Iterator[Spread]:
    """Like `processes`, but it keeps the items' order, and takes only a few ahead, so they need not fit in memory."""
    if jobs == 1:
        yield map
        return
    with _pool(jobs) as pool:

        def spread(function: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
            futures: deque[Future[Any]] = deque()
            for item in items:
                with _ctrl_c_held_back():
                    futures.append(pool.submit(function, item))
                if len(futures) > _AHEAD_PER_JOB * jobs:
                    yield futures.popleft().result()
            yield from (future.result() for future in futures)

        yield spread
