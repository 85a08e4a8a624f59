from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from games.bots.levels import choose
from games.core.chance import FastChance
from games.core.decision import Decision
from games.core.playout import playout
from games.creature_caravan import GAME
from games.creature_caravan.bots.evaluation import Evaluator
from games.creature_caravan.bots.heuristics import terms_on_course
from games.creature_caravan.bots.planner import Planner
from games.creature_caravan.bots.weights import Worths
from games.creature_caravan.commands import UseSlot
from games.creature_caravan.world.spaces import EASTREY
from games.creature_caravan.world.state import Options
from tests.games.creature_caravan.builders import SEARCH, play, player, position


def bot(level):
    chance = FastChance(1)

    def chooser(state, seat, legal):
        return choose(
            level, Decision(GAME, seat, GAME.view(state, seat), legal, state.pack, chance, effort=0.1)
        )

    return chooser


def after_turn(level, state):
    state = replace(state, players=(replace(state.players[0], may_reroll=False),))
    while state.phase == "acting":
        state = play(state, bot(level)(state, 0, GAME.legal(state, 0)))
    return state


@pytest.mark.parametrize(
    ("seats", "options"),
    [(1, Options()), (2, Options(co_op=True, negative_effects=True, limiting_dice=True))],
)
def test_easy_builds_a_caravan_and_reaches_eastrey(seats, options):
    *_, last = playout(GAME, GAME.initial(seats, options, GAME.default_pack()), bot("easy"), FastChance(2))
    assert all(one.space == EASTREY and len(one.caravan) >= 6 for one in last.state.players)


def test_hard_saves_its_high_die_for_the_mountain_before_eastrey():
    state = position(player((1, 23), dice=(1, 4)), squares={(1, 24): "M"}, round=12)
    assert after_turn("hard", state).players[0].space == EASTREY


def test_hard_fights_its_way_through():
    wall = {(row, 24): "PZ" for row in range(1, 7)}
    state = after_turn("hard", position(player((1, 23), dice=(1, 1, 1, 4)), squares=wall, round=12))
    assert (state.players[0].space, state.world.ledgers[0].points) == (EASTREY, 5)


def test_a_bot_discards_to_pay_for_a_good_card():
    state = position(player(EASTREY, dice=(), hand=["dragon", "mule", "ox", "hen"]), round=12)
    assert [member.card for member in after_turn("easy", state).players[0].caravan] == ["dragon"]


def test_the_chance_to_win_follows_points_and_distance():
    def chance(at, *caravan):
        return GAME.heuristics.chance_to_win(position(player(at, caravan=caravan), round=11), 0)

    assert chance(EASTREY, "dragon", "dragon") > 0.9
    assert chance(EASTREY) < 0.1
    assert chance((3, 3), "dragon", "dragon") < 0.1


def test_a_bot_draws_before_it_spends_its_other_dice():
    state = position(player((3, 3), dice=(1, 1), hand=["mule"]), round=2, squares={(3, 4): "PX"})
    state = replace(state, players=(replace(state.players[0], may_reroll=False),))
    planner = Planner(Evaluator(state, 0, Worths()))
    plans = planner.plans(state, 8)
    late = next(plan for plan in plans if UseSlot(SEARCH, 1) in plan.commands[1:])
    assert planner.opening_draw(state, late) == (UseSlot(SEARCH, 1),)
    assert planner.opening_draw(state, next(plan for plan in plans if not plan.macros)) is None


def test_hard_thinks_once_for_a_turn_in_which_nothing_is_drawn():
    state = position(player((1, 22), dice=(1, 4)), round=12)
    state, memory, polls = replace(state, players=(replace(state.players[0], may_reroll=False),)), {}, []
    while state.phase == "acting":
        polls.append(poll := Mock(return_value=False))
        view, legal = GAME.view(state, 0), GAME.legal(state, 0)
        decision = Decision(GAME, 0, view, legal, state.pack, FastChance(1), poll, memory=memory)
        state = play(state, GAME.bots["hard"](decision))
    assert [poll.called for poll in polls] == [True, False]


def test_the_forecast_is_not_trained_on_a_position_that_risks_missing_eastrey():
    assert terms_on_course(position(player((3, 3)), round=11), 0) is None
    assert terms_on_course(position(player(EASTREY), round=11), 0).rounds_left == 1
