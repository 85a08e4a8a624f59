"""What one player's hundred matches of `hard` bots cost another: in their moves, and in their `easy` bot's answers."""

import time
from collections.abc import Iterator
from itertools import pairwise

import uvloop

from benchmarks import bot_answer
from benchmarks.figures import RUNS, Figure, percentile
from benchmarks.load import play_critters, production
from events.log.times import ms_of
from tests.harness.client import bot, match_path
from tests.harness.site import Server

GAME = "battlelore-creatures"
MATCHES = 100


def _bystander(server: Server) -> tuple[float, list[float]]:
    """Returns the p99 of one client's moves, and the times until its bot answered."""
    answers, _ = uvloop.run(bot_answer.latencies(server, "easy", matches=4))
    return play_critters(server, matches_each=24, clients=1).p99_ms, answers


def _longest_decision(server: Server) -> float:
    """Times `hard` in a match that has the workers to itself, for 20 seconds."""
    player = server.player()
    match = player.create(bot("hard"), bot("hard"), game=GAME)
    time.sleep(20)
    player.request("DELETE", match_path(match))
    times = [ms_of(entry["at"]) for entry in player.log(match)]
    return max(later - earlier for earlier, later in pairwise(times))


def measure() -> Iterator[Figure]:
    with production() as server:
        heavy, idle, loaded = server.player(), [], []
        decision = _longest_decision(server)
        for _ in range(RUNS):
            # The decisions in hand come to their end.
            time.sleep(4)
            idle.append(_bystander(server))
            matches = [heavy.create(bot("hard"), bot("hard"), game=GAME) for _ in range(MATCHES)]
            loaded.append(_bystander(server))
            for match in matches:
                heavy.delete(match_path(match))
    moves = [percentile([p99 for p99, _ in runs], 0.5) for runs in (loaded, idle)]
    answers = [percentile([ms for _, each in runs for ms in each], 0.99) for runs in (loaded, idle)]
    yield Figure("A bystander's p99 under 100 matches of `hard` bots, beside idle", *moves, "ms", at_most=3)
    yield Figure(
        "The p99 of their `easy` bot's answer, beside idle plus one `hard` decision",
        answers[0],
        answers[1] + decision,
        "ms",
        at_most=1,
    )
