"""The p99 of one player's moves while another client loads the same web process, beside the same with no load."""

import asyncio
import multiprocessing
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from multiprocessing.synchronize import Event
from typing import Any, TypeAlias

import httpx
import uvloop

from benchmarks.figures import RUNS, Figure, percentile
from benchmarks.heavy import CROWD, LONG, Watched, crowd, long_archive, moves
from benchmarks.load import Connection, production
from tests.harness.client import ME
from tests.harness.site import Server, Site

MOVES, THINKING_SECONDS = 300, 0.005
#: It runs until it is stopped, and calls its argument once it is under way.
Load: TypeAlias = Callable[[Callable[[], None]], Awaitable[None]]


def _repeating(url: str, at_once: int, method: str, *, token: str | None = None, **request: Any) -> Load:
    async def load(under_way: Callable[[], None]) -> None:
        async def ask(client: httpx.AsyncClient) -> None:
            while True:
                key = {"Authorization": f"Bearer {token}", "Idempotency-Key": uuid.uuid4().hex}
                answer = await client.request(method, url, headers=key if token else {}, **request)
                if answer.status_code == 429:
                    await asyncio.sleep(int(answer.headers["Retry-After"]))
                elif answer.is_success or answer.status_code == 413:
                    under_way()
                else:
                    raise RuntimeError(answer.text)

        async with httpx.AsyncClient(timeout=None, verify=False) as client:
            await asyncio.gather(*(ask(client) for _ in range(at_once)))

    return load


async def _watching(port: int, token: str, streams: bool, under_way: Callable[[], None]) -> None:
    """A command every half second, in a match that a crowd follows."""
    async with Connection(port, token) as player, crowd(port, [None] * CROWD) as spectators:
        watched = await Watched(player).begin()
        if streams:
            await watched.stream_to(spectators)
        while True:
            answers = None if streams else await watched.poll(spectators)
            await asyncio.sleep(0.5)
            await watched.command_for_streams(spectators if streams else [])
            if answers:
                await answers
            under_way()


def _run(load: Load, under_way: Event) -> None:
    uvloop.run(load(under_way.set))


@contextmanager
def _under(load: Load) -> Iterator[None]:
    """The load has a process of its own, so that it does not delay the bystander's client."""
    forking = multiprocessing.get_context("fork")
    under_way = forking.Event()
    (process := forking.Process(target=_run, args=(load, under_way))).start()
    try:
        while not under_way.wait(1) and process.is_alive():
            pass
        yield
        if not process.is_alive():
            raise RuntimeError("The load failed.")
    finally:
        process.kill()
        process.join()


async def _p99(port: int, token: str) -> float:
    async with Connection(port, token) as connection:
        found: list[float] = []
        async for _ in moves(connection):
            found.append(connection.latencies[-1])
            if len(found) == MOVES:
                break
            await asyncio.sleep(THINKING_SECONDS)
    return percentile(found, 0.99)


def _figure(server: Server, name: str, load: Load) -> Figure:
    token, idle, loaded = server.player().token, [], []
    for _ in range(RUNS):
        idle.append(uvloop.run(_p99(server.port, token)))
        with _under(load):
            loaded.append(uvloop.run(_p99(server.port, token)))
        time.sleep(1)
    medians = percentile(loaded, 0.5), percentile(idle, 0.5)
    return Figure(f"A bystander's p99 under {name}, beside idle", *medians, "ms", at_most=3)


def _loads(server: Server) -> dict[str, Load]:
    heavy, api, archive = server.player(), f"{server.url}/api/v1", long_archive(LONG)
    match = f"{api}/matches/{heavy.post('/archives', content=archive, status=201)['id']}"
    credentials = {"name": heavy.name, "password": uuid.uuid4().hex}
    heavy.put("/me/password", {"password": credentials["password"]}, 204)
    for _ in range(50):
        heavy.play_out(heavy.create(ME, ME, visibility="public"))
    verify = partial(_repeating, f"{api}/archives/verify", 25, "POST")
    return {
        "18 readers of `board.svg?at=`": _repeating(f"{match}/board.svg?at={LONG - 13}", 18, "GET"),
        "audits": _repeating(f"{match}/audit", 8, "GET"),
        "exports": _repeating(f"{api}/archives", 2, "GET"),
        "25 uploads of 16 MiB": verify(content=archive.ljust(16 * 2**20).encode()),
        "25 of `[{},{},…]`": verify(content=b"[" + b"{}," * (16 * 2**20 // 3 - 1) + b"{}]"),
        "sign-ins": _repeating(f"{api}/sign-in", 8, "POST", json=credentials),
        "1,000 streams": partial(_watching, server.port, heavy.token, True),
        "1,000 long polls": partial(_watching, server.port, heavy.token, False),
    }


def _forks(server: Server) -> Load:
    heavy, terms = server.player(), {"at": LONG, "seats": [ME, ME]}
    source = heavy.post("/archives", content=long_archive(LONG), status=201)
    fork = heavy.send(heavy.post(f"/matches/{source['id']}/forks", terms, 201), 0, "resign")
    imported = heavy.post("/archives", heavy.get(f"/matches/{fork['id']}/archive"), 201)
    url = f"{server.url}/api/v1/matches/{imported['id']}/forks"
    return _repeating(url, 2, "POST", token=heavy.token, json=terms | {"at": 1})


def measure() -> Iterator[Figure]:
    with production("--no-worker") as server:
        for name, load in _loads(server).items():
            yield _figure(server, name, load)
    with closing(Site(production=False)) as site:
        server = site.serve("--no-worker")
        yield _figure(server, "forks of an import on SQLite", _forks(server))
