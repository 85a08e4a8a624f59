"""Runs several processes as one: it restarts any that dies, and none outlives it."""

import logging
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Mapping
from multiprocessing.process import BaseProcess
from typing import TypeAlias

from django.db import connections

logger = logging.getLogger(__name__)

Role: TypeAlias = Callable[[], None]

GRACE_SECONDS = 8
_STOP_SIGNALS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}


def _exit_with_parent(lifeline: int) -> None:
    os.read(lifeline, 1)
    os._exit(1)


def _run_child(role: Role, lifeline: tuple[int, int]) -> None:
    """Only the supervisor holds the pipe's other end, so it closes even if the supervisor is killed."""
    os.close(lifeline[1])
    threading.Thread(target=_exit_with_parent, args=[lifeline[0]], daemon=True).start()
    # Ctrl-C reaches the whole group. The supervisor answers it with SIGTERM, so a child need not.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    role()


def _stop(children: list[BaseProcess]) -> None:
    for child in children:
        child.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        child.join(max(0, deadline - time.monotonic()))
        child.kill()
        child.join()


def supervise(roles: Mapping[str, Role]) -> None:
    """Returns once a signal has stopped them all. Children are forked, so they share the code loaded so far."""
    connections.close_all()
    lifeline, received = os.pipe(), []
    for number in _STOP_SIGNALS:
        signal.signal(number, lambda number, frame: received.append(number))

    def start(name: str) -> BaseProcess:
        child = multiprocessing.get_context("fork").Process(
            target=_run_child, args=[roles[name], lifeline], name=name
        )
        child.start()
        return child

    children = {name: start(name) for name in roles}
    while not received:
        time.sleep(0.2)
        for name, child in children.items():
            if not child.is_alive() and not received:
                logger.warning(
                    "The process %s ended with status %s, and is started again", name, child.exitcode
                )
                time.sleep(0.3)
                children[name] = start(name)
    _stop(list(children.values()))
