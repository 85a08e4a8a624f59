"""Replay from SQLite, beside the `eventsourcing` library on streams of the same length."""

from collections.abc import Iterator

from benchmarks import peers
from benchmarks.figures import Figure, alternating
from benchmarks.local_site import events_in, store
from benchmarks.peers.timing import best_rate
from config import preloading
from games import registry
from games.core.game import AnyGame
from tests.events.log.desk import Desk


def _figure(game: AnyGame) -> Figure:
    played = [Desk(game, *game.variants[0], match=game.id).play_out(seed) for seed in range(5)]
    desk = max(played, key=lambda one: one.table.seq)
    match, length = store(desk), events_in(desk)

    def replay() -> int:
        if match.replayed(match.table.seq).hash != desk.table.hash:
            raise RuntimeError(f"The replay of {game.id} did not reach its end.")
        return length

    ours, theirs = alternating(
        lambda: best_rate(replay), lambda: peers.run_python("eventsourcing_replay.py", length)
    )
    return Figure(f"Replay of `{game.id}`, beside eventsourcing", ours, theirs, "events/s", at_least=7)


def measure() -> Iterator[Figure]:
    preloading.preload()
    return map(_figure, registry.all_games())
