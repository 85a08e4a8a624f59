import pytest
from msgspec.structs import replace

from games.battlelore_creatures import GAME
from games.battlelore_creatures.bots.evaluation import Evaluator
from games.battlelore_creatures.bots.heuristics import WARY
from games.battlelore_creatures.bots.reacting import price
from games.battlelore_creatures.bots.tactics import Tactician
from games.battlelore_creatures.commands import Attack, Move, Pass, PlayCard, PlayLoreCard, Summon
from games.battlelore_creatures.pack.shape import Council, Objective
from games.battlelore_creatures.rules.board import DISTANCE
from games.battlelore_creatures.state import Options
from games.bots.levels import choose
from games.core.chance import FastChance
from games.core.decision import Decision
from games.core.playout import playout
from games.core.tuples import without
from games.simulation.analysis import judge
from tests.games.battlelore_creatures.builders import PACK, Table

LEVELS = ["easy", "medium", "hard"]


def choice(level, table, **more):
    view = GAME.view(table.state, table.seat)
    return choose(
        level, Decision(GAME, table.seat, view, table.legal(), table.state.pack, FastChance(1), **more)
    )


def until_battles(level, table, memory=None):
    """Lets the bot play its card, orders and moves, and returns its commands."""
    sent = []
    while table.due in ("card", "orders", "moves") and table.seat == 0:
        sent.append(choice(level, table, memory={} if memory is None else memory))
        table.do(sent[-1])
    return sent


@pytest.mark.parametrize("level", LEVELS)
def test_bot_advances_round_a_river_to_the_bridge(level):
    river = " ".join(f"{letter}5:~" for letter in "abcdefghijlm")
    move = choice(level, Table("g4:RI g6:ri", f"{river} k5:=").order("g4").skip_to("moves"))
    assert move == Move("g4", "h4")


@pytest.mark.parametrize("level", LEVELS)
def test_bot_picks_the_target_with_more_expected_hits(level):
    table = Table("g4:RI g5:bi h5:bi", "g5:W").order("g4").skip_to("battles")
    assert choice(level, table) == Attack("g4", "h5")


@pytest.mark.parametrize("level", LEVELS)
def test_bot_summons_its_elemental_beside_an_enemy(level):
    command = choice(level, Table("g1:BI g8:bi", lore=8).with_reserve().play("forward"))
    assert isinstance(command, Summon)
    assert DISTANCE[command.hex]["g8"] == 1


@pytest.mark.parametrize("level", LEVELS)
def test_bot_plays_the_card_for_the_wing_that_can_fight(level):
    table = Table("b4:RI l1:RI b5:bi").set_camp(0, hand=("patrol-right", "patrol-left"))
    assert choice(level, table) == PlayCard("patrol-left")


def test_hard_pulls_a_last_figure_out_of_reach():
    table = Table("g4:GC g5:ri h5:ri").set_unit("g4", figures=1).order("g4").skip_to("moves")
    move = choice("hard", table)
    assert min(DISTANCE[move.to][enemy] for enemy in ("g5", "h5")) > 2


def test_hard_does_not_invite_a_deadly_battle_back():
    table = Table("g4:GA g5:rd").set_unit("g4", figures=1).order("g4").skip_to("battles")
    assert choice("hard", table) == Pass()


def test_hard_aims_a_spell_at_the_unit_that_it_can_destroy():
    table = (
        Table("g3:BI f6:bi g6:bi", lore=9).set_unit("g6", figures=1).set_camp(0, lore_hand=("ember-lance",))
    )
    assert choice("hard", table.play("forward")) == PlayLoreCard("ember-lance", "g6")


def test_hard_takes_a_last_figure_further_back_than_the_enemy_could_reach_next_turn():
    table = Table("g4:BC g7:ri h7:ri").set_unit("g4", figures=1).order("g4").skip_to("moves")
    assert min(DISTANCE[choice("hard", table).to][enemy] for enemy in ("g7", "h7")) > 3


@pytest.mark.parametrize(("near", "far"), [("g5", "e7"), ("g5", "h7")])
def test_hard_aims_a_spell_at_the_unit_that_threatens_its_own(near, far):
    table = Table(f"g4:GI {near}:ri {far}:ri", lore=9).set_camp(0, lore_hand=("ember-lance",))
    table.set_unit("g4", figures=1).set_unit(near, figures=1).set_unit(far, figures=1)
    assert choice("hard", table.play("scout-left")) == PlayLoreCard("ember-lance", near)


def test_hard_spends_lore_more_freely_when_the_match_is_about_to_end():
    card, table = PACK.lore_card_by_id["saints-hand"], Table("g4:BI g5:bi")
    early = price(Evaluator(table.state, 0, WARY), card)
    assert 0 < price(Evaluator(table.set_camp(1, banners=5).state, 0, WARY), card) < early


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("enemy", "lore"), [("b9", 3), ("b6", 0)])
def test_bot_pays_to_order_a_creature_out_of_its_section_only_for_a_battle(level, enemy, lore):
    table = Table(f"b3:GS {enemy}:gi", lore=3).set_unit(enemy, figures=1).play("patrol-right")
    until_battles(level, table)
    assert table.lore[0] == lore


@pytest.mark.parametrize("level", LEVELS)
def test_bot_pays_for_no_move_of_an_elemental_that_reaches_nobody(level):
    table = Table("g1:RE g9:bi", lore=4).play("patrol-centre")
    until_battles(level, table)
    assert table.lore[0] == 4


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("card", "casts"), [("patrol-left", False), ("patrol-right", True)])
def test_bot_casts_a_shooting_bonus_only_for_archers_that_it_orders(level, card, casts):
    table = Table("b4:BI b5:bi k3:GX l3:GX k6:bi").set_camp(0, council=Council(rogue=3))
    sent = until_battles(level, table.holding(0, "keen-eyes", lore=2).play(card))
    assert (PlayLoreCard("keen-eyes") in sent) == casts


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("roll", "parries"), [("blue red red", True), ("blue blue blue", False)])
def test_bot_parries_only_when_that_saves_its_unit(level, roll, parries):
    table = Table("g4:BI g5:bi").set_unit("g5", figures=1).holding(1, "saints-hand", lore=7)
    table.play("forward").do(Pass()).order("g4").attack("g4", "g5").do(Pass(), roll)
    assert (choice(level, table) == PlayLoreCard("saints-hand")) == parries


def test_hard_never_shows_by_waiving_that_it_holds_no_reaction():
    assert choice("hard", Table("g4:BI g5:bi").holding(1, "red-mist").play("forward")) == Pass()


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("objective", [Objective("hold", ("e2",)), Objective("exit", ("g1",))])
def test_bot_takes_the_objective_that_wins(level, objective):
    table = Table("g3:BC g6:bi").in_adventure(objectives=(objective,)).set_camp(0, banners=5)
    table.play("scout-centre")
    while not table.state.ending and table.seat == 0:
        table.do(choice(level, table))
    assert table.banners == (6, 0)


@pytest.mark.parametrize("level", LEVELS)
def test_bot_heals_a_weak_unit_and_trains_an_idle_one(level):
    table = Table("g3:BI e3:GI g9:bi").set_unit("g3", figures=1)
    until_battles(
        level,
        table.with_landmark("healing-pool", "g2").with_landmark("training-camp", "e3").play("patrol-centre"),
    )
    assert (table["g2"].figures, table["e3"].kind.colour) == (4, "blue")


def test_hard_takes_a_weak_unit_out_of_the_line_and_puts_a_fresh_one_in_its_hex():
    gap = " ".join(f"{letter}4:~" for letter in "abcdefhijkl")
    table = Table("g4:GI h3:RI g5:bi", gap).set_unit("g4", figures=1).set_camp(0, hand=("patrol-centre",))
    until_battles("hard", table, memory={})
    assert table["g4"].kind.code == "ri"


def test_hard_keeps_its_plan_from_the_card_to_the_last_move(monkeypatch):
    searches = []
    search = Tactician.best_course
    monkeypatch.setattr(Tactician, "best_course", lambda self: searches.append(1) or search(self))
    table = Table("f3:BC g3:BC g6:gi").set_camp(0, hand=("patrol-centre", "scout-left"))
    sent = until_battles("hard", table, memory={})
    assert (sum(isinstance(command, Move) for command in sent), len(searches)) == (2, 1)


def test_hard_plans_again_when_the_position_is_not_the_one_it_remembers():
    memory = {}
    until_battles("hard", Table("g3:BC d5:gi").set_camp(0, hand=("patrol-centre", "scout-left")), memory)
    table = Table("g3:BC j5:gi").play("patrol-centre")
    until_battles("hard", table, memory)
    assert DISTANCE[table.state.army(0)[0]]["j5"] == 1


def test_analysis_finds_a_winning_attack_that_was_passed_up():
    table = Table("g4:RC g5:bi a9:bi").set_unit("g5", figures=1).set_camp(0, banners=5).set_camp(1, banners=5)
    state = table.order("g4").skip_to("battles").set_camp(1, hand=("forward",)).state
    state = replace(
        state, command_pile=replace(state.command_pile, cards=without(state.command_pile.cards, "forward"))
    )
    mistake = judge(GAME, PACK, state, 0, Pass(), seq=1, seed="1", effort=60_000)
    assert mistake.better.command == {"type": "attack", "unit": "g4", "target": "g5"}


def test_chance_to_win_follows_the_banners():
    state = Table("g3:BI g7:bi").set_camp(0, banners=3).state
    chances = [GAME.heuristics.chance_to_win(state, seat) for seat in (0, 1)]
    assert chances[0] > 0.75
    assert sum(chances) == pytest.approx(1)


@pytest.mark.parametrize("adventure", PACK.adventure_by_id)
def test_two_easy_bots_end_on_banners(adventure):
    def easy(state, seat, legal):
        return GAME.heuristics.policy(state, seat, legal, chance)

    chance = FastChance(adventure)
    *_, last = playout(GAME, GAME.initial(2, Options(adventure), PACK), easy, chance)
    assert GAME.outcome(last.state).reason == "banners"
