"""The three bots, and what the shared search knows about the game."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt, tanh
from operator import mul

from msgspec.structs import replace

from games.core.decision import Bot, Decision, Heuristics
from games.core.training import Weights
from games.core.tuples import put, unique
from games.creature_caravan.bots.evaluation import Evaluator
from games.creature_caravan.bots.lookahead import look_ahead, next_turn_worths, plan_after, settled_points
from games.creature_caravan.bots.planner import Plan, Planner
from games.creature_caravan.bots.policy import choice_worth, needs_plan, next_commands
from games.creature_caravan.bots.weights import Forecast, Worths
from games.creature_caravan.commands import Command, Reroll
from games.creature_caravan.pack.shape import Pack
from games.creature_caravan.rules import scoring
from games.creature_caravan.state import State
from games.creature_caravan.view import View
from games.creature_caravan.world.rules.winning import PASS_MARK
from games.creature_caravan.world.state import ROUNDS

#: In points of the evaluation.
_SMALL_RISK = 3


def _by_plan(decision: Decision[Command, View, Pack], worths: Worths, width: int) -> Command:
    state = decision.imagine()
    return next_commands(state, decision.seat, decision.legal, worths, width, decision.out_of_time)[0]


def _end_of_turn(state: State, seat: int) -> Plan:
    """Plans the rest of the turn by the untrained worths, so that training does not move the forecast's scale."""
    evaluator, player = Evaluator(state, seat, Worths()), state.players[seat]
    if state.phase != "acting" or player.done:
        return Plan((), state, evaluator.worth(state))
    without_duty = replace(state, players=put(state.players, seat, replace(player, duty=None, duty_left=0)))
    return Planner(evaluator).plans(without_duty, 1)[0]


def _is_under_way(state: State) -> bool:
    return state.phase not in ("placing", "last_actions", "over")


def _terms(state: State, seat: int, plan: Plan) -> Forecast:
    rounds_left = ROUNDS - state.world.round
    return Forecast(plan.worth + settled_points(state, seat), 1.0, rounds_left, rounds_left**2)


def terms_on_course(state: State, seat: int) -> Forecast | None:
    """Measures a position for training, unless it risks missing Eastrey.

    That risk takes much off the evaluation and little off the score, so it would flatten the fit.
    """
    if not _is_under_way(state):
        return None
    plan = _end_of_turn(state, seat)
    risk = Evaluator(state, seat, Worths(stranded=0)).worth(plan.state) - plan.worth
    return _terms(state, seat, plan) if risk < _SMALL_RISK else None


def _expected_score(state: State, seat: int, forecast: Forecast) -> float:
    if _is_under_way(state):
        return float(sum(map(mul, _terms(state, seat, _end_of_turn(state, seat)), forecast)))
    return PASS_MARK if state.phase == "placing" else scoring.score(state, seat).total


def _chance_to_pass(expected: float, round: int) -> float:
    return (1 + tanh((expected - PASS_MARK) / (3 + 2.2 * sqrt(ROUNDS - round)))) / 2


def _appraiser(
    decision: Decision[Command, View, Pack], worths: Worths, forecast: Forecast
) -> Callable[[Sequence[Command]], Sequence[float]]:
    """Compares commands by the best plan after each, and then by what the next turn makes of that."""
    state: State = decision.imagine()
    seat, round, expected = decision.seat, state.world.round, _expected_score(state, decision.seat, forecast)
    planner = Planner(Evaluator(state, seat, worths))
    known: dict[Command, Plan] = {}

    def appraise(commands: Sequence[Command]) -> list[float]:
        if state.phase not in ("acting", "last_actions"):
            after = (decision.game.play(state, seat, one, decision.chance).state for one in commands)
            return [_chance_to_pass(_expected_score(one, seat, forecast), round) for one in after]
        for one in commands:
            if one not in known or one == Reroll():
                known[one] = plan_after(planner, state, one, decision.chance)
        plans = [known[one] for one in commands]
        points = [plan.worth for plan in plans]
        best = points.index(max(points))
        if round < ROUNDS:
            points = next_turn_worths(plans, seat, worths, decision.chance)
        return [_chance_to_pass(expected + one - points[best], round) for one in points]

    return appraise


def _shortlist(state: State, seat: int, legal: Sequence[Command], worths: Worths) -> Sequence[Command]:
    """Returns the first commands of the best few plans."""
    evaluator = Evaluator(state, seat, worths)
    if not needs_plan(state, seat):
        return sorted(legal, key=lambda command: -choice_worth(state, seat, evaluator, command))[:6]
    firsts = unique(plan.commands[0] for plan in Planner(evaluator).plans(state, 2))[:4]
    return [*firsts, Reroll()] if Reroll() in legal else firsts


def heuristics(weights: Weights) -> Heuristics[State, Command]:
    worths, forecast = Worths(**weights["worths"]), Forecast(**weights["forecast"])
    return Heuristics(
        lambda state, seat, legal, chance: next_commands(state, seat, legal, worths)[0],
        lambda state, seat: _chance_to_pass(_expected_score(state, seat, forecast), state.world.round),
        horizon=10,
        shortlist=partial(_shortlist, worths=worths),
        microseconds=2400,
        appraiser=partial(_appraiser, worths=worths, forecast=forecast),
    )


def bots(weights: Weights) -> dict[str, Bot]:
    worths = Worths(**weights["worths"])
    return {
        "easy": partial(_by_plan, worths=Worths(), width=1),
        "medium": partial(_by_plan, worths=worths, width=3),
        "hard": partial(look_ahead, worths=worths),
    }
