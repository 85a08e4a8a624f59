import json
from dataclasses import replace
from functools import reduce

import msgspec
import pytest

from examples.acorns import GAME as ACORNS
from games import registry
from games.core.faults import Invalid
from games.simulation.matches import MOST_COMMANDS, moves_of, seated_bots
from games.simulation.plan import make_plan
from games.simulation.report import report_of
from games.simulation.tally import Tally, merge
from tests.games.simulation import doors
from tests.games.simulation.in_one_go import play_matches


def plan_for(game, bots, matches, seed="seed", **options):
    return make_plan(
        game, game.default_pack(), bots=bots.split(), matches=matches, seed=seed, options=options
    )


def simulate(game, bots, matches, **more):
    plan = plan_for(game, bots, matches, **more)
    return report_of(plan, play_matches(game, game.default_pack(), plan, 0, matches))


def test_wins_follow_a_bot_as_the_seats_rotate():
    report = simulate(doors.GAME, "easy hard easy", 9, percents=[0, 100])
    assert [(bot.level, bot.wins) for bot in report.bots] == [("easy", 0), ("hard", 9), ("easy", 0)]
    assert [seat.wins for seat in report.seats] == [3, 3, 3]
    assert [bot.mean_score for bot in report.bots] == [0, 10, 0]
    assert (report.score.least, report.score.most, report.margin.mean) == (0, 10, 10)


def test_a_favoured_seat_shows_whoever_sits_in_it():
    def second_seat_wins(state):
        return doors.outcome(msgspec.structs.replace(state, opened=(0, 1)))

    report = simulate(replace(doors.GAME, outcome=second_seat_wins), "easy hard", 10, percents=[0, 100])
    assert [seat.wins for seat in report.seats] == [0, 10]
    assert [bot.wins for bot in report.bots] == [5, 5]
    assert report.seats[0].high < report.even_rate == 0.5 < report.seats[1].low


def test_one_seat_wins_as_often_as_its_door_pays_and_never_draws():
    report = simulate(doors.GAME, "random", 4000, percents=[20, 80])
    rates = {feature.name: feature.win_rate for feature in report.features}
    assert rates == pytest.approx({"door-0": 0.2, "door-1": 0.8}, abs=0.03)
    assert sum(feature.played for feature in report.features) == 4000
    (bot,) = report.bots
    assert (bot.draws, report.margin) == (0, None)
    endings = {ending.reason: ending.matches for ending in report.endings}
    assert endings == {"prize": bot.wins, "empty_handed": 4000 - bot.wins}


def test_an_automas_turn_is_a_command_and_the_start_is_not():
    report = simulate(doors.GAME, "easy hard", 5)
    assert (report.commands, report.length.least, report.length.most) == (15, 3, 3)


def test_several_winners_each_have_a_shared_win():
    report = simulate(doors.GAME, "easy hard", 6, percents=[100, 100])
    assert [(bot.wins, bot.shared_wins, bot.draws) for bot in report.bots] == [(6, 6, 0)] * 2


def test_a_tie_that_nobody_wins_is_a_draw():
    report = simulate(doors.GAME, "easy hard", 6, percents=[0, 0])
    assert [(bot.wins, bot.draws) for bot in report.bots] == [(0, 6)] * 2


def test_seats_that_are_not_rivals_do_not_draw_by_all_failing():
    report = simulate(replace(doors.GAME, rivals=False), "easy easy", 6, percents=[0, 0])
    assert [(bot.wins, bot.draws) for bot in report.bots] == [(0, 0)] * 2
    assert [(one.name, one.played) for one in report.features] == [("door-0", 12)]


def test_each_bot_in_each_seat_is_first_equally_often_when_all_act_at_once():
    plan, pack = plan_for(ACORNS, "random easy random", 9), ACORNS.default_pack()
    firsts = set()
    for match in range(9):
        _, first, *_ = moves_of(ACORNS, pack, plan, match, seated_bots(ACORNS, pack, plan, match, {}))
        firsts.add((first.seat, plan.bot_at(match, first.seat)))
    assert len(firsts) == 9


def test_a_feature_that_every_rival_had_is_left_out():
    assert simulate(doors.GAME, "hard hard", 4).features == ()
    features = simulate(doors.GAME, "hard hard easy", 4, percents=[0, 100]).features
    assert [(one.name, one.played, one.wins) for one in features] == [("door-1", 8, 8), ("door-0", 4, 0)]


def test_a_match_that_never_ends_is_cut_off_with_no_winner():
    report = simulate(replace(doors.GAME, resolve=lambda step, seat, command: None), "random", 1)
    assert [(ending.reason, ending.matches) for ending in report.endings] == [("cut_off", 1)]
    assert (report.commands, report.bots[0].wins, report.score) == (MOST_COMMANDS, 0, None)


@pytest.mark.parametrize("game", [ACORNS, doors.GAME])
def test_the_report_is_the_same_however_the_work_is_cut_stored_and_merged(game):
    plan, pack = plan_for(game, "random easy random", 30), game.default_pack()
    parts = [play_matches(game, pack, plan, *cut) for cut in [(19, 30), (0, 1), (7, 7), (7, 19), (1, 7)]]
    stored = [msgspec.convert(json.loads(json.dumps(msgspec.to_builtins(part))), Tally) for part in parts]
    whole = msgspec.json.encode(report_of(plan, play_matches(game, pack, plan, 0, 30)))
    assert msgspec.json.encode(report_of(plan, reduce(merge, stored))) == whole
    assert msgspec.json.encode(report_of(plan, reduce(lambda a, b: merge(b, a), stored[::-1]))) == whole


def test_another_seed_gives_other_matches():
    one, other = (simulate(ACORNS, "random random", 30, seed=seed) for seed in "ab")
    assert one.score != other.score


def test_a_simulation_that_has_not_begun_has_an_empty_report():
    report = report_of(plan_for(ACORNS, "easy easy", 5), Tally())
    assert (report.matches, report.bots, report.length) == (0, (), None)


def test_a_plan_fills_in_the_default_options():
    assert plan_for(ACORNS, "easy easy", 1).options == {"rounds": 4}


@pytest.mark.parametrize(
    ("bots", "matches", "options", "pointer"),
    [
        ("easy", 1, {}, "/bots"),
        ("easy easy easy easy", 1, {}, "/bots"),
        ("easy clever", 1, {}, "/bots/1"),
        ("os:getcwd easy", 1, {}, "/bots/0"),
        ("easy easy", 0, {}, "/matches"),
        ("easy easy", 1, {"rounds": 9}, "/options/rounds"),
        ("easy easy", 1, {"laps": 2}, "/options/laps"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused_with_its_place(bots, matches, options, pointer):
    with pytest.raises(Invalid) as refusal:
        plan_for(ACORNS, bots, matches, **options)
    assert [fault.pointer for fault in refusal.value.faults] == [pointer]


@pytest.mark.parametrize("game_id", registry.MODULES)
def test_every_game_can_be_simulated_to_its_end(game_id):
    game = registry.get(game_id)
    seats, options = game.variants[0]
    report = simulate(game, "random " * seats, 2, **msgspec.to_builtins(options))
    assert [seat.played for seat in report.seats] == [2] * seats
    assert "cut_off" not in [ending.reason for ending in report.endings]
