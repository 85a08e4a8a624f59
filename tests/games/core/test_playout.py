from dataclasses import replace

import pytest

from examples.acorns import GAME as ACORNS
from examples.acorns.commands import Bid
from examples.acorns.state import Options
from games.core.chance import FastChance
from games.core.playout import at_random, playout
from games.core.rules import IllegalCommand
from games.core.tuples import ranks_by, without
from games.core.words import counted, listed
from tests.games.simulation import doors


def test_a_playout_has_the_start_each_seat_and_the_automa():
    moves = list(playout(doors.GAME, doors.State(2, (50,)), at_random(FastChance(0)), FastChance(0)))
    opened = doors.Open(0)
    assert [move[:2] for move in moves] == [(None, None), (0, opened), (1, opened), (None, doors.LockUp())]


@pytest.mark.parametrize("turn", range(3))
def test_the_caller_says_who_is_first_when_several_act_at_once(turn):
    initial = ACORNS.initial(3, Options(), ACORNS.default_pack())
    _, first, *_ = playout(ACORNS, initial, at_random(FastChance(0)), FastChance(0), turn)
    assert first.seat == turn


def test_a_refusal_cites_its_rule():
    state = ACORNS.begin(ACORNS.initial(2, Options(), ACORNS.default_pack()), FastChance(0)).state
    with pytest.raises(IllegalCommand) as refusal:
        ACORNS.play(state, 0, Bid(9), FastChance(0))
    assert refusal.value.rule == "2"


def test_older_rules_are_reached_by_their_version():
    third = replace(ACORNS, rules_version=3, previous=replace(ACORNS, rules_version=2, previous=ACORNS))
    assert [third.at_version(version) for version in (0, 1, 3, 4)] == [None, ACORNS, third, None]


def test_a_tie_shares_a_rank_and_skips_the_next():
    assert ranks_by([5, 9, 9, 1]) == (3, 1, 1, 4)


def test_without_takes_out_one_copy():
    assert without((1, 2, 1, 3), 1, 3) == (2, 1)


def test_phrases_fit_their_count():
    assert [counted(count, "die", "dice") for count in range(3)] == ["0 dice", "1 die", "2 dice"]
    assert [listed("abc"[:count], "or") for count in range(4)] == ["nothing", "a", "a or b", "a, b or c"]
