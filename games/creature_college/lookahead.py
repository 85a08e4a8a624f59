"""The `medium` and `hard` bots: play each promising command to the end of many imagined games.

Two things tell commands apart in fewer games than the shared search needs here. Every command meets
the same deals and dice, however many draws it causes. And a game counts by its margin, not as 0 or 1.
"""

from collections import Counter
from math import ceil, log2
from random import Random

from games.core.chance import Chance
from games.core.decision import Bot, Decision
from games.core.step import Step
from games.creature_college import flow, heuristics, reducer
from games.creature_college.commands import Command
from games.creature_college.pack import Pack
from games.creature_college.policy import rule_of_thumb
from games.creature_college.state import LAST_ROUND, State
from games.creature_college.view import View

#: A margin of this many points counts as about three wins in four.
_DOUBT = 7


class Fate(Chance):
    """Chance that can be rewound. The k-th draw from a bag of n is fixed, whatever was drawn in between."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random
        self._fixed: dict[tuple[int, int], int] = {}
        self._draws: Counter[int] = Counter()

    def rewind(self) -> None:
        self._draws.clear()

    def below(self, n: int) -> int:
        self._draws[n] += 1
        return self._fixed.setdefault((n, self._draws[n]), int(self._random() * n))


def _play_out(world: State, seat: int, command: Command, fate: Fate) -> float:
    fate.rewind()
    step = Step(world, reducer.apply, fate)
    flow.resolve(step, seat, command)
    while seats := flow.to_act(step.state):
        flow.resolve(step, seats[0], rule_of_thumb(step.state, seats[0], flow.legal(step.state, seats[0])))
    return heuristics.share_of_win([score.total for score in step.state.scores], seat, _DOUBT)


def look_ahead(decision: Decision[Command, View, Pack], effort: int) -> Command:
    """Halves the shortlist until one command is left. `effort` is about how many player-rounds it plays."""
    seat, view = decision.seat, decision.view
    totals = dict.fromkeys(heuristics.shortlist(decision.imagine(), seat, decision.legal), 0.0)
    games = effort // (len(view.mats) * (LAST_ROUND + 2 - view.round))
    halvings = ceil(log2(len(totals)))
    while len(totals) > 1:
        for _ in range(max(1, games // (halvings * len(totals)))):
            if decision.out_of_time():
                return max(totals, key=totals.__getitem__)
            world, fate = decision.imagine(), Fate(decision.chance.below(2**31))
            for command in totals:
                totals[command] += _play_out(world, seat, command, fate)
        best = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {command: totals[command] for command in best}
    return next(iter(totals))


def bot(effort: int) -> Bot:
    return lambda decision: look_ahead(decision, effort)
