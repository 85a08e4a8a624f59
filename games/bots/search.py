"""Monte Carlo search over imagined states, with sequential halving at the root.

Every candidate is tried in the same imagined worlds with the same dice, so luck cancels out of the
comparison. At a few hundred playouts a decision, that tells moves apart better than growing a tree.
"""

from collections.abc import Sequence
from itertools import islice
from math import ceil, log2
from typing import Any

from games.core.chance import Chance, FastChance
from games.core.decision import Bot, Decision, Heuristics
from games.core.game import AnyGame
from games.core.playout import play_on
from games.core.records import Outcome


def share_of_win(game: AnyGame, outcome: Outcome, seat: int) -> float:
    """Among rivals, a first place that is shared is worth a share."""
    if not game.rivals:
        return float(seat in outcome.winners)
    firsts = outcome.ranks.count(1)
    if outcome.winners:
        return 1 / len(outcome.winners) if seat in outcome.winners else 0.0
    return 1 / firsts if firsts > 1 and outcome.ranks[seat] == 1 else 0.0


def worth(game: AnyGame, heuristics: Heuristics[Any, Any], state: Any, seat: int) -> float:
    """The seat's chance of winning as the state stands."""
    outcome = game.outcome(state)
    return heuristics.chance_to_win(state, seat) if outcome is None else share_of_win(game, outcome, seat)


def rollout(game: AnyGame, heuristics: Heuristics[Any, Any], state: Any, chance: Chance) -> Any:
    """The state after playing on to the horizon."""

    def choose(state: Any, seat: int, legal: Sequence[Any]) -> Any:
        return legal[0] if len(legal) == 1 else heuristics.policy(state, seat, legal, chance)

    for move in islice(play_on(game, state, choose, chance), heuristics.horizon):
        state = move.state
    return state


def appraise(
    decision: Decision[Any, Any, Any], heuristics: Heuristics[Any, Any], commands: Sequence[Any], worlds: int
) -> list[float]:
    """Each command's mean worth over that many imagined worlds, or over fewer if time runs out."""
    game, seat = decision.game, decision.seat
    totals = [0.0] * len(commands)
    for tried in range(worlds):
        world, seed = decision.imagine(), decision.chance.below(2**31)
        results = []
        for command in commands:
            if decision.out_of_time():
                return [total / max(tried, 1) for total in totals]
            dice = FastChance(seed)
            after = rollout(game, heuristics, game.play(world, seat, command, dice).state, dice)
            results.append(worth(game, heuristics, after, seat))
        totals = [total + result for total, result in zip(totals, results, strict=True)]
    return [total / worlds for total in totals]


def search(decision: Decision[Any, Any, Any], heuristics: Heuristics[Any, Any], playouts: int) -> Any:
    """The best command found in about that many playouts. A tie goes to the earlier on the shortlist."""
    commands = heuristics.shortlist(decision.imagine(), decision.seat, decision.legal)
    totals = dict.fromkeys(range(len(commands)), 0.0)
    rounds = ceil(log2(len(commands)))
    while len(totals) > 1:
        worlds = max(1, playouts // (rounds * len(totals)))
        means = appraise(decision, heuristics, [commands[index] for index in totals], worlds)
        for index, mean in zip(totals, means, strict=True):
            totals[index] += mean * worlds
        best = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in best[: ceil(len(best) / 2)]}
    return commands[next(iter(totals))]


def searcher(heuristics: Heuristics[Any, Any], playouts: int) -> Bot:
    return lambda decision: search(decision, heuristics, playouts)


def greedy(heuristics: Heuristics[Any, Any]) -> Bot:
    """The bot that plays the game's quick policy in one imagined world."""
    return lambda decision: heuristics.policy(
        decision.imagine(), decision.seat, decision.legal, decision.chance
    )
