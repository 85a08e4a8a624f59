"""What the length of a log and of a body costs the web process, in CPU time and in memory."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.figures import RUNS, Figure, percentile
from benchmarks.heavy import LONG, cpu_ms, long_archive, web_process
from benchmarks.load import production
from tests.harness.client import Client
from tests.harness.site import Server

RUNNING = """
from events.log.canonical import canonical
from events.log.format import Person
from events.now import now_ms
from events.store import journal, packs, sql
from events.store.matches import LoadedMatch
from games import registry
from tests.events.log.desk import Desk

game = registry.get("class-critters")
packs.keep(game.default_pack())
for length in {lengths}:
    desk = Desk(game, match=f"m{{length}}", seating=(Person({player!r}),) * 2).pad_to(length)
    with sql.writing():
        texts = [canonical(entry).decode() for entry in desk.entries]
        journal.open_log(LoadedMatch(f"m{{length}}", desk.terms, desk.table), now_ms(), texts)
"""


def _cpu(pid: int, work: Callable[[int], object], sizes: tuple[int, int], times: int) -> list[float]:
    """The median for each size, over runs that alternate."""
    found: dict[int, list[float]] = {size: [] for size in sizes}
    for _ in range(1 + RUNS):
        for size in sizes:
            before = cpu_ms(pid)
            for _ in range(times):
                work(size)
            found[size].append((cpu_ms(pid) - before) / times)
    return [percentile(found[size][1:], 0.5) for size in sizes]


def _take_back(player: Client, match_id: str) -> None:
    seat = (match := player.get(f"/matches/{match_id}"))["to_act"][0]
    player.move(match)
    player.send(match, seat, "offer_takeback")
    player.send(match, 1 - seat, "accept_takeback")


def _lengths(server: Server) -> Iterator[Figure]:
    player, pid, lengths = server.player(), web_process(server), (LONG, 200)
    script = RUNNING.format(lengths=(*lengths, 1000, 4000), player=player.name)
    server.site.run("shell", "--command", script).check_returncode()
    steps = _cpu(pid, lambda n: player.get(f"/matches/m{n}", at=n - 13), lengths, 30)
    yield Figure("CPU of `?at=` at entry 19,900, beside entry 200", *steps, "ms", at_most=1.5)
    takebacks = _cpu(pid, lambda n: _take_back(player, f"m{n}"), lengths, 5)
    yield Figure("CPU of a move and its takeback there", *takebacks, "ms", at_most=1.5)
    audits = _cpu(pid, lambda n: player.get(f"/matches/m{n}/audit"), (4000, 1000), 1)
    yield Figure("CPU of an audit of 4,000 entries of takebacks, beside 1,000", *audits, "ms", at_most=5)


def _peak_added(body: bytes) -> float:
    """The megabytes that 25 such bodies, sent at once with no token, add to the most that the process has held."""

    def status(field: str) -> float:
        return int(Path(f"/proc/{pid}/status").read_text().partition(field)[2].split()[0]) / 1000

    def send(_: int) -> int:
        return httpx.post(
            f"{server.url}/api/v1/archives/verify", content=body, timeout=600, verify=False
        ).status_code

    with production("--no-worker", "--no-sweeper") as server, ThreadPoolExecutor(25) as senders:
        pid = web_process(server)
        before = status("VmRSS:")
        if unexpected := set(senders.map(send, range(25))) - {200, 413, 429}:
            raise RuntimeError(f"A body was answered with {unexpected}.")
        return status("VmHWM:") - before


def measure() -> Iterator[Figure]:
    with production("--no-worker", "--no-sweeper") as server:
        yield from _lengths(server)
    for name, body in (
        ("long archives", long_archive(LONG).ljust(16 * 2**20).encode()),
        ("`[{},{},…]`", b"[" + b"{}," * (16 * 2**20 // 3 - 1) + b"{}]"),
    ):
        yield Figure(
            f"Memory for 25 × 16 MiB of {name}, beside the limit", _peak_added(body), 200, "MB", at_most=1
        )
