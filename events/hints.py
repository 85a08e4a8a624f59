"""Tells other processes that there is something to look at.

A hint may be lost: the database is the truth, and a poll or the sweeper will notice. So hints leave after the
commit, from a thread of their own, and no request ever waits on the broker.
"""

import logging
import os
import queue
import threading
import time
from collections.abc import Callable, Sequence
from functools import cache, partial

import redis
from celery import current_app
from django.conf import settings

from events.store import sql

logger = logging.getLogger(__name__)

CHANNEL = "menagerie:wake"
_MOST_WAITING = 10_000
_REST_AFTER_FAILURE = 1.0

#: Those in this process that want to hear of topics at once.
listeners: list[Callable[[Sequence[str]], None]] = []


def match_topic(match_id: str) -> str:
    return f"match:{match_id}"


def player_topic(player: str) -> str:
    return f"player:{player}"


def access_topic(player: str) -> str:
    return f"access:{player}"


def sender() -> str:
    """Names this process in what it publishes, so that it can skip its own."""
    return _courier(os.getpid()).name


class _Courier(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name=f"hints-{os.urandom(8).hex()}", daemon=True)
        self.waiting: queue.SimpleQueue[tuple[str | None, Sequence[str | int]]] = queue.SimpleQueue()
        self._redis = settings.REDIS_URL and redis.Redis.from_url(
            settings.REDIS_URL, **settings.REDIS_TIMEOUTS
        )

    def post(self, task: str | None, words: Sequence[str | int]) -> None:
        """A task with its arguments, or no task and some topics."""
        if self.waiting.qsize() < _MOST_WAITING:
            self.waiting.put((task, words))

    def run(self) -> None:
        while True:
            batch = [self.waiting.get()]
            batch += [self.waiting.get() for _ in range(self.waiting.qsize())]
            try:
                self._deliver(batch)
            except Exception as error:
                logger.warning("The broker is away, so the sweeper and the poll take over: %r", error)
                time.sleep(_REST_AFTER_FAILURE)

    def _deliver(self, batch: Sequence[tuple[str | None, Sequence[str | int]]]) -> None:
        for task, arguments in batch:
            if task:
                send_now(task, *arguments)
        topics = [str(topic) for task, words in batch if not task for topic in words]
        if topics and self._redis:
            self._redis.publish(CHANNEL, "\n".join([self.name, *topics]))


@cache
def _courier(pid: int) -> _Courier:
    """Threads do not survive a fork, so each process has its own."""
    courier = _Courier()
    courier.start()
    return courier


def _wake(topics: Sequence[str]) -> None:
    for listener in listeners:
        listener(topics)
    if settings.REDIS_URL:
        _courier(os.getpid()).post(None, topics)


def wake(topics: Sequence[str]) -> None:
    """Wakes the streams and long polls that watch these topics."""
    sql.after_commit(partial(_wake, topics))


def queue_task(task: str, *arguments: str | int) -> None:
    """Asks a worker to run the Celery task of that name."""
    sql.after_commit(lambda: _courier(os.getpid()).post(task, arguments))


def send_now(task: str, *arguments: str | int) -> None:
    """For the sweeper, which wants to know if the broker is away. It raises within a second if so."""
    current_app.send_task(task, arguments, retry=False, ignore_result=True)
