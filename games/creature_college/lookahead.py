"""The bots. `medium` and `hard` play each promising command on to the end of the term in imagined games.

Three things tell commands apart in fewer games than the shared search needs here. Every command meets
the same deals and dice, however many draws it causes. A game counts by its margin, not as 0 or 1. And
the rule of thumb's command starts ahead, so that luck alone seldom overturns it.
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
from games.creature_college.state import ROUNDS_A_TERM, State, term_of
from games.creature_college.view import View
from games.creature_college.weights import PLAIN, fitted

#: The points, over all its games together, by which another command must beat the rule of thumb's.
_HEAD_START = 6.0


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


def _margin(state: State, seat: int) -> float:
    scores = [heuristics.expected_score(state, one) for one in range(len(state.students))]
    own = scores.pop(seat)
    return own - sum(scores) / len(scores)


def _play_on(world: State, seat: int, command: Command, fate: Fate) -> float:
    fate.rewind()
    step, weights, term = Step(world, reducer.apply, fate), fitted(world), term_of(world.round)
    flow.resolve(step, seat, command)
    while term_of(step.state.round) == term and (seats := flow.to_act(step.state)):
        legal = flow.legal(step.state, seats[0])
        flow.resolve(step, seats[0], rule_of_thumb(step.state, seats[0], legal, weights))
    return _margin(step.state, seat)


def look_ahead(decision: Decision[Command, View, Pack], effort: int) -> Command:
    """Halves the shortlist until one command is left. `effort` is about how many rounds it plays on."""
    seat, view = decision.seat, decision.view
    shortlist = heuristics.shortlist(decision.imagine(), seat, decision.legal)
    if view.phase == "picking":
        # A pick pays at the end of the game, which is too far off to search.
        return shortlist[0]
    totals = {command: _HEAD_START * (command == shortlist[0]) for command in shortlist}
    games = effort // (2 + -view.round % ROUNDS_A_TERM)
    halvings = ceil(log2(len(totals)))
    while len(totals) > 1:
        for _ in range(max(1, games // (halvings * len(totals)))):
            if decision.out_of_time():
                return max(totals, key=totals.__getitem__)
            world, fate = decision.imagine(), Fate(decision.chance.below(2**31))
            for command in totals:
                totals[command] += _play_on(world, seat, command, fate)
        best = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {command: totals[command] for command in best}
    return next(iter(totals))


def easy(decision: Decision[Command, View, Pack]) -> Command:
    return rule_of_thumb(decision.imagine(), decision.seat, decision.legal, PLAIN)


def bot(effort: int) -> Bot:
    return lambda decision: look_ahead(decision, effort)
