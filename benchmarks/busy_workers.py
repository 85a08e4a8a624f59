"""The p99 of commands while every worker runs `hard` searches, beside idle workers."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.load import median_run, play_critters, production
from tests.harness.client import bot

GAME = "battlelore-creatures"
RUNS = 3


def measure() -> Iterator[Figure]:
    with production("--workers", 2) as server:
        idle = median_run([play_critters(server, 8) for _ in range(1 + RUNS)][1:])
        player = server.player()
        matches = [player.create(bot("hard"), bot("hard"), game=GAME) for _ in range(12)]
        player.post("/simulations", {"game": GAME, "bots": ["hard", "hard"], "matches": 50}, 202)
        busy = median_run([play_critters(server, 8) for _ in range(RUNS)])
        if all(player.read(match)["status"] != "playing" for match in matches):
            raise RuntimeError("The workers ran out of searches before the end.")
    yield Figure("p99 of commands with busy workers, beside idle", busy.p99_ms, idle.p99_ms, "ms", at_most=3)
