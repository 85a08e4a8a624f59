"""Lanes for work that costs more than a move. Each does one thing at a time, and its clients take turns."""

import sys
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import connection

from events.now import now_ms
from games.core.pacing import pacing

#: Heavy work waits this long at most for quick requests, and then has `_OWN_SECONDS` whatever else is in hand.
_LONGEST_PAUSE_SECONDS, _OWN_SECONDS = 0.02, 0.005
_NAP_SECONDS = 0.001
#: A move needs the interpreter's lock a dozen times, and each time waits this long for a thread that is busy.
_SWITCH_SECONDS = 0.0002


class Turn(NamedTuple):
    client: str
    #: Called once, by any thread, when the turn has come.
    begin: Callable[[], object]


class Lane:
    """A client who is new to it waits for at most one turn of each other client. Any thread may call it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        #: The first turn of the first client is the one in hand.
        self._turns: OrderedDict[str, deque[Turn]] = OrderedDict()

    def _in_hand(self) -> Turn | None:
        return next((turns[0] for turns in self._turns.values()), None)

    @contextmanager
    def queue(self, turn: Turn) -> Iterator[None]:
        """Keeps the turn's place, and once it has begun the lane, until the block is left."""
        with self._lock:
            self._turns.setdefault(turn.client, deque()).append(turn)
            if self._in_hand() is turn:
                turn.begin()
        try:
            yield
        finally:
            self._leave(turn)

    def _leave(self, turn: Turn) -> None:
        with self._lock:
            was_in_hand, turns = self._in_hand() is turn, self._turns[turn.client]
            turns.remove(turn)
            if not turns:
                del self._turns[turn.client]
            elif was_in_hand:
                self._turns.move_to_end(turn.client)
            if was_in_hand and (following := self._in_hand()):
                following.begin()


#: Pictures, past steps, pages of logs and the like, which take milliseconds.
READS = Lane("reads")
#: Audits and uploads, which can take seconds.
AUDITS = Lane("audits")
#: The pieces of exports.
DOWNLOADS = Lane("downloads")
PASSWORDS = Lane("passwords")
LANES = (READS, AUDITS, DOWNLOADS, PASSWORDS)


class QuickRequests:
    """The requests outside the lanes that have arrived in this process, and are not answered yet."""

    def __init__(self) -> None:
        self.arrivals: dict[object, int] = {}

    def answered_until(self) -> int:
        """Returns a time such that all that arrived before it has been answered."""
        return min([now_ms(), *self.arrivals.copy().values()])


quick = QuickRequests()


class NotItsTurn(Exception):
    """Ends a view's run. It is run again from its start in the lane that it asked for."""


class ClientGone(BaseException):
    """Ends work whose answer nobody awaits. As with asyncio's cancellation, `except Exception` lets it through."""


class Pace:
    """What is done between the steps of heavy work: it gives way to quick requests, and ends if it is not wanted."""

    def __init__(self, is_wanted: Callable[[], bool] = lambda: True) -> None:
        self._is_wanted = is_wanted
        self._own_until = 0.0

    def __call__(self) -> None:
        if not self._is_wanted():
            raise ClientGone
        # In a transaction, the quick request may well be waiting for this one.
        if quick.arrivals and (now := time.monotonic()) >= self._own_until and not connection.in_atomic_block:
            while quick.arrivals:
                if time.monotonic() - now >= _LONGEST_PAUSE_SECONDS:
                    self._own_until = time.monotonic() + _OWN_SECONDS
                    return
                time.sleep(_NAP_SECONDS)


class _ShortSwitches:
    """Shortens the interpreter's switch interval while any thread is inside."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._inside = 0
        self._usual = 0.0

    def __enter__(self) -> None:
        with self._lock:
            if not self._inside:
                self._usual = sys.getswitchinterval()
                sys.setswitchinterval(_SWITCH_SECONDS)
            self._inside += 1

    def __exit__(self, *failure: object) -> None:
        with self._lock:
            self._inside -= 1
            if not self._inside:
                sys.setswitchinterval(self._usual)


short_switches = _ShortSwitches()


@contextmanager
def giving_way(is_wanted: Callable[[], bool]) -> Iterator[None]:
    """Runs heavy work in this thread so that others hardly notice. It raises `ClientGone` once it is not wanted."""
    pace = Pace(is_wanted)
    with short_switches, pacing(pace):
        pace()
        yield
