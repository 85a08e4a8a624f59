"""The export and the feed over HTTP, beside the notification log of the `eventsourcing` library."""

from collections.abc import Iterator
from functools import partial

import httpx
import msgspec

from benchmarks import peers
from benchmarks.figures import Figure, alternating
from benchmarks.local_site import SITE, events_in, store
from benchmarks.server_time import rate
from games import registry
from tests.events.log.desk import Desk

EVENTS_OF_EACH_GAME = 10_000


class _Page(msgspec.Struct):
    results: list[msgspec.Raw]
    cursor: int
    more: bool


def _fill() -> list[Desk]:
    desks: list[Desk] = []
    for game in registry.all_games():
        events = 0
        while events < EVENTS_OF_EACH_GAME:
            name = f"public{len(desks)}"
            desks.append(Desk(game, *game.variants[0], seed=name, match=name, visibility="public"))
            store(desks[-1].play_out(len(desks)))
            events += events_in(desks[-1])
    return desks


def _export(client: httpx.Client, matches: int, events: int) -> int:
    answer = client.get("/archives")
    if answer.content.count(b"\n") != matches:
        raise RuntimeError("The export is not whole.")
    return events


def _follow(client: httpx.Client, entries: int, events: int) -> int:
    page = _Page([], 0, True)
    while page.more:
        page = msgspec.json.decode(client.get(f"/feed?after={page.cursor}").content, type=_Page)
        entries -= len(page.results)
    if entries:
        raise RuntimeError("The feed is not whole.")
    return events


def measure() -> Iterator[Figure]:
    desks = _fill()
    events, entries = sum(map(events_in, desks)), sum(desk.table.seq for desk in desks)
    peer = partial(peers.run_python, "eventsourcing_notifications.py", SITE.folder / "peer.sqlite3", events)
    try:
        server = SITE.serve(under="uvicorn")
        client = httpx.Client(
            base_url=f"{server.url}/api/v1", headers={"Accept-Encoding": "identity"}, timeout=90
        )
        timers = [
            partial(rate, server, partial(_export, client, len(desks), events)),
            partial(peer, "stored"),
            partial(rate, server, partial(_follow, client, entries, events)),
            partial(peer, "decoded"),
        ]
        for warm_up in timers:
            warm_up()
        export, stored, feed, decoded = alternating(*timers)
    finally:
        SITE.close()
    for name, ours, target in (("The export", export, 3), ("The feed", feed, 1)):
        yield Figure(
            f"{name}, beside eventsourcing's log as stored", ours, stored, "events/s", at_least=target
        )
        yield Figure(f"{name}, beside that log decoded", ours, decoded, "events/s", at_least=target)
