"""Spreads a simulation's matches over processes."""

import random
import sys
from collections.abc import Generator
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from typing import Any, TypeAlias

import msgspec

from config.cli.failure import CommandFailed
from config.cli.processes import processes
from config.cli.simulator import own_bots
from config.cli.simulator.loading import find_game
from config.cli.simulator.stopwatch import Stopwatch
from games.core.training import Weights, with_weights
from games.simulation.matches import moves_of, seated_bots
from games.simulation.plan import Plan
from games.simulation.tally import Tally, merge, tally_match

#: Enough for the progress bar to move by the percent, and for the workers to finish together.
BATCHES_PER_JOB = 100

Played: TypeAlias = tuple[Tally, Stopwatch]


@dataclass(frozen=True)
class Work:
    """A game holds functions, which cannot be sent to a process, so this holds its name."""

    game_name: str
    rules_version: int
    pack_json: bytes
    plan: Plan
    weights: Weights | None = None
    effort: float = 1.0


@cache
def pack_from(game_name: str, rules_version: int, pack_json: bytes) -> Any:
    """One copy for each process, since a pack keeps its look-up tables."""
    return msgspec.json.decode(pack_json, type=find_game(game_name, rules_version).pack_type)


def _play(work: Work, batch: range) -> Played:
    plan, tally, stopwatch = work.plan, Tally(), Stopwatch(work.plan)
    # A bot's own printing must not end up in the report.
    with redirect_stdout(sys.stderr):
        game = find_game(work.game_name, work.rules_version)
        game = with_weights(game, work.weights) if work.weights else game
        pack = pack_from(work.game_name, work.rules_version, work.pack_json)
        own = {name: own_bots.load(name) for name in plan.bots if own_bots.is_own(name)}
        for match in batch:
            if own:
                random.seed(f"{plan.seed}:{match}")
            bots = seated_bots(game, pack, plan, match, own, work.effort)
            moves = stopwatch.watch(
                match, bots.watch(moves_of(game, pack, plan, match, stopwatch.timed(bots)))
            )
            try:
                tally = merge(tally, tally_match(game, plan, match, moves))
            except own_bots.BotFailed as failure:
                raise CommandFailed(f"In match {match + 1} of seed {plan.seed}, {failure}", 1) from None
    return tally, stopwatch


def play(work: Work, jobs: int) -> Generator[Played, None, None]:
    """Yields each batch of matches as it is finished."""
    matches = range(work.plan.matches)
    jobs = min(jobs, len(matches))
    size = ceil(len(matches) / (jobs * BATCHES_PER_JOB))
    with processes(jobs) as spread:
        yield from spread(partial(_play, work), [matches[start : start + size] for start in matches[::size]])
