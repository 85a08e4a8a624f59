"""Long matches, crowds and a process's CPU time, for the benchmarks of fairness."""

import asyncio
import json
import resource
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache

from benchmarks.load import SELF_PLAY, Connection, Match
from games import registry
from tests.events.log.desk import Desk
from tests.harness.site import Server

LONG = 19_900
CROWD = 1000


@cache
def long_archive(entries: int) -> str:
    """A finished match that declined takebacks have padded to about that length."""
    desk = Desk(registry.get("class-critters")).pad_to(entries)
    return json.dumps(desk.play_out().archive())


def web_process(server: Server) -> int:
    """Of a server with no worker and no sweeper."""
    (pid,) = server.children()
    return pid


def cpu_ms(pid: int) -> float:
    """The CPU time of all its threads. The clock's id is the one that Linux's `clock_getcpuclockid` gives."""
    return 1000 * time.clock_gettime(~pid << 3 | 2)


async def moves(connection: Connection) -> AsyncIterator[Match]:
    """Plays one match after another, and yields after each move."""
    while True:
        match = await connection.match("POST", "/matches", SELF_PLAY)
        while match.legal:
            yield (match := await connection.move(match))


@asynccontextmanager
async def crowd(port: int, tokens: list[str | None]) -> AsyncIterator[list[Connection]]:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    connections = [await Connection(port, token).__aenter__() for token in tokens]
    try:
        yield connections
    finally:
        for connection in connections:
            await connection.__aexit__()


class Watched:
    """A match that goes on for as long as it is needed: after one move, takebacks are offered and declined."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def begin(self) -> "Watched":
        match = await self._connection.match("POST", "/matches", SELF_PLAY)
        self._seat, self.match = match.legal[0].seat, await self._connection.move(match)
        self.path = f"/matches/{match.id}"
        return self

    async def command(self) -> None:
        is_answer = self.match.version % 2
        kind = "decline_takeback" if is_answer else "offer_takeback"
        body = {"seat": 1 - self._seat if is_answer else self._seat, "command": {"type": kind}}
        self.match = await self._connection.match("POST", f"{self.path}/commands", body)

    async def stream_to(self, spectators: list[Connection]) -> None:
        path = f"{self.path}/stream?after={self.match.version}"
        await asyncio.gather(*(one.start("GET", path) for one in spectators))

    async def command_for_streams(self, spectators: list[Connection]) -> None:
        await self.command()
        for one in spectators:
            await one.reader.readuntil(b"id: %d\n" % self.match.version)

    async def poll(self, spectators: list[Connection]) -> "asyncio.Future[list[bytes]]":
        path = f"{self.path}?wait=60&after={self.match.version}"
        return asyncio.gather(*(one.call("GET", path) for one in spectators))
