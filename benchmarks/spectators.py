"""What each of 1,000 spectators adds to a command, in the web process's CPU time, beside one GET of the match."""

import asyncio
import math
from collections.abc import Iterator

import uvloop

from benchmarks.figures import RUNS, Figure, percentile
from benchmarks.heavy import CROWD, Watched, cpu_ms, crowd, web_process
from benchmarks.load import Connection, production

COMMANDS, READS = 4, 60
TOKENS = f"""
from copy import copy
from api.accounts.callers import digest_of
from api.models import Token
from tests.factories import TokenFactory

first = TokenFactory()
rows = [copy(first) for _ in range({CROWD})]
for number, row in enumerate(rows):
    row.id, row.digest, row.last_used_at = None, digest_of(f"fan-{{number}}"), 2**50
Token.objects.bulk_create(rows)
"""


async def _until_idle(pid: int) -> None:
    """Waits for a fifth of a second in which the process hardly runs, so that every poll is waiting."""
    before = -math.inf
    while (now := cpu_ms(pid)) - before > 20:
        before = now
        await asyncio.sleep(0.2)


async def _microseconds(port: int, pid: int, mover: str, tokens: list[str | None], kind: str) -> list[float]:
    async with Connection(port, mover) as player, crowd(port, tokens) as spectators:
        watched, each, reads = await Watched(player).begin(), [], []
        if kind == "streams":
            await watched.stream_to(spectators)
        for _ in range(RUNS):
            async with crowd(port, tokens[:READS]) as readers:
                before = cpu_ms(pid)
                await asyncio.gather(*(one.call("GET", watched.path) for one in readers))
                reads.append(1000 * (cpu_ms(pid) - before) / READS)
            if kind == "streams":
                before = cpu_ms(pid)
                for _ in range(COMMANDS):
                    await watched.command_for_streams(spectators)
                each.append(1000 * (cpu_ms(pid) - before) / COMMANDS / CROWD)
            else:
                answers = await watched.poll(spectators)
                await _until_idle(pid)
                before = cpu_ms(pid)
                await watched.command()
                await answers
                each.append(1000 * (cpu_ms(pid) - before) / CROWD)
    return [percentile(each, 0.5), percentile(reads, 0.5)]


def measure() -> Iterator[Figure]:
    with production("--no-worker", "--no-sweeper") as server:
        mover, pid = server.player().token, web_process(server)
        server.site.run("shell", "--command", TOKENS).check_returncode()
        tokens = [f"fan-{number}" for number in range(CROWD)]
        for name, theirs, kind, target in (
            ("streams", [None] * CROWD, "streams", 0.1),
            ("streams with tokens", tokens, "streams", 0.1),
            ("long polls with tokens", tokens, "polls", 0.5),
        ):
            each, read = uvloop.run(_microseconds(server.port, pid, mover, theirs, kind))
            yield Figure(
                f"A command's CPU for each of 1,000 {name}, beside a GET", each, read, "µs", at_most=target
            )
