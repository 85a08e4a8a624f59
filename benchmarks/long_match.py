"""Commands from entry 5,000 of a match on, beside those from entry 50 on.

No game of Class Critters is that long, so the log is padded with a player who joins and leaves before the start.
"""

from collections.abc import Iterator

import uvloop

from benchmarks.figures import Figure, percentile
from benchmarks.load import Connection, production
from tests.harness.site import Server

MATCHES = 6
LENGTHS = (50, 5000)
PAD = """
from events.log.canonical import canonical
from events.log.commands import Join, Leave
from events.log.format import Empty, Person
from events.now import now_ms
from events.store import journal, packs, sql
from events.store.matches import LoadedMatch
from games import registry
from tests.events.log.desk import Desk

game = registry.get("class-critters")
packs.keep(game.default_pack())
for match_id, length in {matches}:
    desk = Desk(game, match=match_id, start=False, seating=(Person({player!r}), Empty()))
    while desk.table.seq < length - 2:
        desk.send(1, Join("visitor"))
        desk.send(1, Leave())
    with sql.writing():
        texts = [canonical(entry).decode() for entry in desk.entries]
        journal.open_log(LoadedMatch(match_id, desk.terms, desk.table), now_ms(), texts)
"""


async def _latencies(server: Server) -> list[float]:
    """The median for each length. The matches take turns, one command each."""
    player = server.player()
    lengths = {f"m{length}-{number}": length for number in range(MATCHES) for length in LENGTHS}
    server.site.run(
        "shell", "--command", PAD.format(matches=list(lengths.items()), player=player.name)
    ).check_returncode()
    found: dict[int, list[float]] = {length: [] for length in LENGTHS}
    async with Connection(server.port, player.token) as connection:
        matches = [await connection.match("POST", f"/matches/{match_id}/seats/1") for match_id in lengths]
        while all(match.legal for match in matches):
            for index, match in enumerate(matches):
                matches[index] = await connection.move(match)
                found[lengths[match.id]].append(connection.latencies[-1])
    return [percentile(found[length], 0.5) for length in LENGTHS]


def measure() -> Iterator[Figure]:
    # With room for one match in the cache, each command meets its match as it would after a restart.
    for name, cached in (("warm", 100), ("cold", 1)):
        with production("--no-worker", CACHED_MATCHES=cached) as server:
            short, long = uvloop.run(_latencies(server))
        yield Figure(f"A {name} command at entry 5,000, beside entry 50", long, short, "ms", at_most=1.5)
