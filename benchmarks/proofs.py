"""A proof of inclusion in a ledger of a million leaves, beside one of a thousand."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from functools import partial

import msgspec

from benchmarks.figures import Figure, alternating
from benchmarks.server_time import rate
from events.log import checkpoints, merkle
from tests.harness.client import ME
from tests.harness.site import Server, Site

SIZES = (1_000, 1_000_000)
MATCHES = 20


def _pad(server: Server, frontier: merkle.Frontier, size: int) -> None:
    """Grows the ledger to that size with leaves of no match."""
    nodes, leaves = [], [(number, f"open:{number:064x}") for number in range(frontier.size, size)]
    for _, text in leaves:
        nodes += [(span.start + span.end - 1, hash.hex()) for span, hash in frontier.append(text.encode())]
    with closing(sqlite3.connect(server.site.folder / "menagerie.sqlite3", timeout=60)) as database, database:
        database.executemany(
            "INSERT INTO ledger_leaf (number, match_id, closes, text) VALUES (?1, 'pad' || ?1, 0, ?2)", leaves
        )
        database.executemany("INSERT INTO ledger_node (position, hash) VALUES (?, ?)", nodes)


def _fill(server: Server, size: int) -> list[str]:
    """Returns real matches, whose leaves are spread evenly over the ledger."""
    player, frontier, match_ids = server.player(), merkle.Frontier(), []
    for count in range(1, MATCHES + 1):
        match_ids.append(player.send(player.create(ME, ME, visibility="public"), 0, "resign")["id"])
        player.request("GET", "/ledger/checkpoint").raise_for_status()
        for leaf in player.get("/ledger/leaves", start=frontier.size)["results"]:
            frontier.append(leaf.encode())
        _pad(server, frontier, size * count // MATCHES)
    return match_ids


def _prove(server: Server, match_ids: list[str], size: int) -> int:
    for match_id in match_ids:
        inclusion = msgspec.convert(
            server.stranger.get("/ledger/inclusion", match=match_id), checkpoints.Inclusion
        )
        close, root = inclusion.proofs[1], checkpoints.read(inclusion.checkpoint).root
        path = list(map(bytes.fromhex, close.hashes))
        if inclusion.size != size or not merkle.is_included(
            close.leaf.encode(), close.index, size, path, root
        ):
            raise RuntimeError("A proof does not hold.")
    return len(match_ids)


def measure() -> Iterator[Figure]:
    with ExitStack() as stack:
        timers = []
        for size in SIZES:
            site = stack.enter_context(closing(Site(production=False, RATE_LIMIT=10**8)))
            site.run("migrate").check_returncode()
            server = site.serve(under="uvicorn")
            timers.append(partial(rate, server, partial(_prove, server, _fill(server, size), size)))
        few, many = (1000 / per_second for per_second in alternating(*timers))
    yield Figure("A proof at a million leaves, beside a thousand", many, few, "ms", at_most=2)
