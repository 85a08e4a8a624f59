"""Random play in memory, beside OpenSpiel's Python block dominoes."""

import time
from collections.abc import Iterator

from benchmarks import peers
from benchmarks.figures import Figure
from games import registry
from games.core.chance import FastChance
from games.core.playout import at_random, playout

TARGETS = {
    "class-critters": 1,
    "creature-college": 1,
    "creatures-and-realms": 1,
    "creature-caravan": 0.3,
    "battlelore-creatures": 0.3,
}


def measure() -> Iterator[Figure]:
    theirs = peers.run_python("block_dominoes.py")
    for game_id, target in TARGETS.items():
        game, chance = registry.get(game_id), FastChance(1)
        initial = game.initial(*game.variants[0], game.default_pack())
        moves, started = 0, time.process_time()
        while time.process_time() - started < 2:
            moves += sum(1 for _ in playout(game, initial, at_random(chance), chance))
        ours = moves / (time.process_time() - started)
        yield Figure(
            f"Random play of `{game_id}`, beside OpenSpiel", ours, theirs, "moves/s", at_least=target
        )
