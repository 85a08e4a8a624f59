"""Replay from SQLite, beside the `eventsourcing` library on streams of the same length."""

import time
from collections.abc import Iterator

from tests.harness.in_process import SITE

# isort: split
from benchmarks import peers
from benchmarks.figures import Figure
from events.log.canonical import canonical
from events.store import journal, sql
from events.store.matches import Match
from games import registry
from tests.events.log.desk import Desk


def measure() -> Iterator[Figure]:
    SITE.run("migrate").check_returncode()
    for game in registry.all_games():
        played = [Desk(game, *game.variants[0], match=game.id).play_out(seed) for seed in range(5)]
        desk = max(played, key=lambda one: one.table.seq)
        match, length = (
            Match(game.id, desk.terms, desk.table),
            sum(len(entry.events) for entry in desk.entries),
        )
        with sql.writing():
            journal.open_log(match, 0, [canonical(entry).decode() for entry in desk.entries])
        events, started = 0, time.process_time()
        while time.process_time() - started < 1:
            replayed = match.replayed(match.table.seq)
            events += length
        ours = events / (time.process_time() - started)
        if replayed != desk.table:
            raise RuntimeError(f"The replay of {game.id} differs from its play.")
        theirs = peers.run_python("eventsourcing_replay.py", length)
        yield Figure(f"Replay of `{game.id}`, beside eventsourcing", ours, theirs, "events/s", at_least=5)
