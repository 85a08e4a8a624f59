"""How a view asks for its request to be kept open, on the event loop or in its thread."""

import threading
import time
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError

from api.accounts.callers import Caller
from api.live import lanes
from api.live.bodies import Body
from api.live.downloads import Download
from api.live.lanes import Lane, NotItsTurn
from api.live.polls import Poll
from api.live.rounds import Round
from events.log.refusals import Refused
from events.now import now_ms
from events.store import connections

#: The key of a request's `Hold` in its WSGI environ.
HOLD = "menagerie.hold"
#: One stream serves all of a player's matches, but each takes a long poll of its own.
WAITS_PER_STREAM = 10
#: The topic of those who follow the whole feed.
ANY_ENTRY = "entries"
MOST_DOWNLOADS = 2
#: Seat-bound tokens have their own counts, so that a class needs none of its teacher's, and no pupil takes them all.
HOLDS_PER_SEAT = 10
KEEP_ALIVE_SECONDS = 9
KEEP_ALIVE = b": waiting\n\n"


class Batch(NamedTuple):
    data: bytes = b""
    has_more: bool = False
    is_last: bool = False


#: What a feed gives while the database is away.
AWAY = Batch()


class Feed(ABC):
    """What a stream sends."""

    topic: str
    caller: Caller | None

    @abstractmethod
    def news(self, shared: Round) -> Batch:
        """What is new since the last read."""

    def read(self, shared: Round) -> Batch | None:
        try:
            shared.check_token(self.caller)
            batch = self.news(shared)
        except (OperationalError, InterfaceError):
            connections.report_loss()
            return AWAY
        except Refused:
            return Batch(is_last=True)
        return batch if any(batch) else None


class Hub:
    """Who is waiting for what, in this process. Any thread may call it."""

    def __init__(self) -> None:
        self.is_closing = False
        #: Something was woken since the feed's followers last were.
        self.has_news = False
        self._open: Counter[str] = Counter()
        self._lock = threading.Lock()
        self._holds: defaultdict[str, set[Hold]] = defaultdict(set)

    def watch(self, hold: "Hold", topics: Iterable[str]) -> None:
        with self._lock:
            for topic in topics:
                self._holds[topic].add(hold)

    def admit(self, client: str, most: int, what: str) -> None:
        with self._lock:
            if 0 < most <= self._open[client]:
                detail = f"You have {most} {what} open, which is the most. Close one first."
                raise Refused("rate_limited", detail, retry_after=5)
            self._open[client] += 1

    def release(self, hold: "Hold", topics: Iterable[str], client: str | None) -> None:
        with self._lock:
            for topic in topics:
                self._holds[topic].discard(hold)
                if not self._holds[topic]:
                    del self._holds[topic]
            if client:
                self._open[client] -= 1
                if not self._open[client]:
                    del self._open[client]

    def wake(self, topics: Sequence[str]) -> None:
        if topics and ANY_ENTRY not in topics:
            self.has_news = True
        with self._lock:
            holds = {hold for topic in topics for hold in self._holds.get(topic, ())}
        for kind in {type(hold) for hold in holds}:
            kind.wake_together([hold for hold in holds if type(hold) is kind])

    def topics(self) -> list[str]:
        with self._lock:
            return list(self._holds)

    def wake_all(self) -> None:
        self.wake(self.topics())

    def close(self) -> None:
        """Answers every long poll and ends every stream, so that the server can stop."""
        self.is_closing = True
        self.wake_all()


hub = Hub()


class Hold(ABC):
    """One request's wait. A view calls `watch` before it reads, so that no change can slip in between."""

    def __init__(self, hub: Hub, body: Body) -> None:
        self.hub = hub
        self.body = body
        #: When the request had come, with its body. Until it is answered or waits, it is among the quick ones.
        self.arrived_at = lanes.quick.arrivals[self] = now_ms()
        #: The lane that the view asked for, and whose turns it takes there.
        self.lane: Lane | None = None
        self.client = ""
        #: The view is to be run again in that lane, and its answer is not to be sent.
        self.is_queued = False
        #: Why the body was not read to its end, or a drafted command cannot be answered.
        self.refusal: Refused | None = None
        self.poll: Poll | None = None
        self.feed: Feed | None = None
        self.download: Download | None = None
        #: The view asked to be run again when woken, and its answer is not to be sent.
        self.is_waiting = False
        #: An earlier run has counted against its client's rate.
        self.is_counted = False
        #: Logs a draft's answer, if that is sent.
        self.report: Callable[[], None] | None = None
        self.until = 0.0
        #: When the request's token expires, in seconds since 1970. The wait ends then.
        self.expires_at = float("inf")
        #: The seat that the request's token is bound to.
        self.seat: str | None = None
        self._topics: set[str] = set()
        self._client: str | None = None

    @classmethod
    @abstractmethod
    def wake_together(cls, holds: Sequence[Any]) -> None:
        """Ends each one's sleep that is under way, or else its next. Any thread may call it."""

    def take_turn(self, lane: Lane, client: str, most_bytes: int) -> None:
        """Raises `NotItsTurn` unless the view is running in that lane. It must have changed nothing so far."""
        if self.refusal:
            raise self.refusal
        if self.lane is not lane:
            self._admit(client, WAITS_PER_STREAM * settings.MAX_STREAMS, "heavy requests")
            self.body.admit(client, most_bytes)
            self.lane, self.is_queued = lane, True
            raise NotItsTurn

    def step_aside(self) -> None:
        """Takes it off the quick requests, which heavy work and timeouts wait for."""
        lanes.quick.arrivals.pop(self, None)

    def quiet_seconds(self) -> float:
        """How long a stream may sleep. It is 0 once the token has expired."""
        return max(0, min(KEEP_ALIVE_SECONDS, self.expires_at - now_ms() / 1000))

    def watch(self, *topics: str) -> None:
        self._topics.update(topics)
        self.hub.watch(self, topics)

    def wait(self, seconds: float, client: str, poll: Poll | None = None) -> bool:
        """Asks to wait for the poll's answer, unless that long has passed since it first asked.

        The view is run again when the time is up. With no poll or no bridge, it is at each wake-up too.
        """
        self.poll = poll or Poll(client, None, None)
        if not self.until:
            self._admit(client, WAITS_PER_STREAM * settings.MAX_STREAMS, "long polls")
            self.until = time.monotonic() + min(seconds, self.expires_at - now_ms() / 1000)
        self.is_waiting = time.monotonic() < self.until and not self.hub.is_closing
        return self.is_waiting

    def stream(self, feed: Feed, client: str) -> None:
        self._admit(client, settings.MAX_STREAMS, "streams")
        self.feed = feed

    def send(self, download: Download, client: str) -> None:
        """Asks for the download to be the answer's body."""
        self._admit(client, MOST_DOWNLOADS, "exports")
        self.download = download

    def _admit(self, client: str, most: int, what: str) -> None:
        self.client = client
        if self.seat:
            client, most = f"seat:{self.seat}", min(most, HOLDS_PER_SEAT)
        self.hub.admit(f"{what}:{client}", most, what)
        if self._client:
            self.hub.release(self, (), self._client)
        self._client = f"{what}:{client}"

    def release(self) -> None:
        self.step_aside()
        self.body.release()
        self.report = None
        if self._topics or self._client:
            self.hub.release(self, self._topics, self._client)
            self._topics, self._client = set(), None
