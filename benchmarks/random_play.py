"""Random play in memory, beside OpenSpiel's Python block dominoes."""

from collections.abc import Iterator
from functools import partial

from benchmarks import peers
from benchmarks.figures import Figure, alternating
from benchmarks.peers.timing import best_rate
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


def _moves_a_second(game_id: str) -> float:
    game, chance = registry.get(game_id), FastChance(1)
    initial = game.initial(*game.variants[0], game.default_pack())
    return best_rate(lambda: sum(1 for _ in playout(game, initial, at_random(chance), chance)))


def measure() -> Iterator[Figure]:
    games = [partial(_moves_a_second, game_id) for game_id in TARGETS]
    theirs, *ours = alternating(partial(peers.run_python, "block_dominoes.py"), *games)
    for (game_id, target), rate in zip(TARGETS.items(), ours, strict=True):
        yield Figure(
            f"Random play of `{game_id}`, beside OpenSpiel", rate, theirs, "moves/s", at_least=target
        )
