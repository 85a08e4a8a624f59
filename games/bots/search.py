"""Monte Carlo search over imagined states, with a race between the commands at the root.

Every candidate is tried in the same imagined worlds with the same dice, so luck cancels out of the
comparison. With few playouts and much luck, that tells moves apart better than growing a tree.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from math import ceil, log2
from typing import Any, TypeVar

from games.bots.racing import race
from games.bots.winning import share_of_win, worth
from games.core.chance import Chance, FastChance
from games.core.decision import Bot, Decision, Heuristics
from games.core.game import AnyGame
from games.core.playout import play_on

__all__ = ["greedy", "halve", "rollout", "search", "searcher", "share_of_win", "try_out", "worth"]

C = TypeVar("C")


def rollout(game: AnyGame, heuristics: Heuristics[Any, Any], state: Any, chance: Chance) -> Any:
    """Plays on by the policy to the horizon, and returns the state there."""

    def choose(state: Any, seat: int, legal: Sequence[Any]) -> Any:
        return legal[0] if len(legal) == 1 else heuristics.policy(state, seat, legal, chance)

    for move in islice(play_on(game, state, choose, chance), heuristics.horizon):
        state = move.state
    return state


def try_out(
    decision: Decision[Any, Any, Any], heuristics: Heuristics[Any, Any], commands: Sequence[Any]
) -> list[float]:
    """Scores each command in one imagined world, with the same dice. Empty if time runs out."""
    game, seat = decision.game, decision.seat
    world, seed = decision.imagine(), decision.chance.below(2**31)
    worths = []
    for command in commands:
        if decision.out_of_time():
            return []
        dice = FastChance(seed)
        after = rollout(game, heuristics, game.play(world, seat, command, dice).state, dice)
        worths.append(worth(game, heuristics, after, seat))
    return worths


def halve(totals: dict[C, float], trials: int, try_in_a_world: Callable[[list[C]], Sequence[float]]) -> C:
    """Runs a `race` with at least enough trials to try every candidate once in each round of halving."""
    return race(totals, max(trials, len(totals) * ceil(log2(len(totals)))), try_in_a_world)


def search(decision: Decision[Any, Any, Any], heuristics: Heuristics[Any, Any], playouts: int) -> Any:
    """Finds the best command in at most about that many playouts, times the decision's effort.

    A tie goes to the earlier on the shortlist.
    """
    commands = heuristics.shortlist(decision.imagine(), decision.seat, decision.legal)
    head_starts = dict.fromkeys(commands, 0.0)
    return halve(head_starts, decision.budget(playouts), partial(try_out, decision, heuristics))


def searcher(heuristics: Heuristics[Any, Any], playouts: int) -> Bot:
    return lambda decision: search(decision, heuristics, playouts)


def greedy(heuristics: Heuristics[Any, Any]) -> Bot:
    """Makes a bot that plays the game's quick policy in one imagined world."""
    return lambda decision: heuristics.policy(
        decision.imagine(), decision.seat, decision.legal, decision.chance
    )
