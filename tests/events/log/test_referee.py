"""The rules that hold at every table."""

import dataclasses

import pytest
from msgspec.structs import replace

from events.log import clocks
from events.log.commands import (
    Abort,
    AcceptTakeback,
    CreditClocks,
    DeclineTakeback,
    OfferTakeback,
    Resign,
    Timeout,
)
from events.log.fold import fold
from events.log.format import Bot, Clock, Person
from events.log.referee import check_version
from events.log.refusals import Refused
from examples.acorns import GAME as ACORNS
from examples.acorns.commands import Bid
from games import registry
from games.core.rules import IllegalCommand
from tests.events.log.desk import Desk

CRITTERS = registry.get("class-critters")
FISCHER = Clock(initial_seconds=60, increment_seconds=5)
PER_MOVE = Clock(seconds_per_move=30)


def refusing_rule(desk, seat, command, **options):
    with pytest.raises(IllegalCommand) as refusal:
        desk.send(seat, command, **options)
    return refusal.value.rule


def past_the_bans(**header_fields):
    """The desk, the seat to play and the other. From here on the seats take turns, and no chance is drawn."""
    desk = Desk(CRITTERS, **header_fields)
    for _ in range(4):
        desk.move()
    return desk, desk.table.to_act[0], 1 - desk.table.to_act[0]


def test_entropy_changes_the_draws_and_is_repeated_until_new_is_sent():
    def piles(entropy):
        desk = Desk(ACORNS)
        desk.move(0, entropy=entropy)
        desk.play_out()
        assert {entry.entropy for entry in desk.entries[1:]} == {entropy or ""}
        return tuple(entry.draws for entry in desk.entries)

    assert piles(None) == piles("")
    assert len({piles(f"salt {number}") for number in range(5)}) > 1


def test_another_seats_simultaneous_move_is_no_conflict_but_ones_own_is():
    desk = Desk(ACORNS, seats=3)
    desk.move(0)
    desk.move(1)
    check_version(desk.table, 2, 1)
    desk.move(2)
    for seat in range(3):
        check_version(desk.table, seat, 4)
        with pytest.raises(Refused, match="no longer open"):
            check_version(desk.table, seat, 1)


def test_resigning_against_one_opponent_loses():
    desk = Desk(CRITTERS)
    desk.send(0, Resign())
    result = desk.table.result
    assert (desk.table.status, result.reason, result.winners, result.ranks) == (
        "finished",
        "resignation",
        (1,),
        (2, 1),
    )


def test_nobody_wins_by_a_resignation_where_seats_are_no_rivals():
    desk = Desk(dataclasses.replace(ACORNS, rivals=False))
    desk.send(0, Resign())
    assert (desk.table.result.winners, desk.table.result.ranks) == ((), (2, 1))


def test_a_seat_that_quits_a_bigger_game_ranks_last_however_well_its_bot_does():
    desk = Desk(ACORNS, seats=3, options=ACORNS.options_type(rounds=2))
    desk.send(0, Resign())
    assert (desk.table.status, desk.table.bot_at(0)) == ("playing", "easy")
    for bids in ((2, 1, 1), (1, 2, 2)):
        for seat, token in enumerate(bids):
            desk.send(seat, Bid(token))
    result = desk.table.result
    assert result.scores[0] > 0 == result.scores[1] == result.scores[2]
    assert (result.ranks, result.winners) == ((3, 1, 1), (1, 2))


def test_the_last_seat_left_wins_and_the_first_to_quit_ranks_lowest():
    desk = Desk(ACORNS, seats=3)
    desk.send(2, Resign())
    desk.send(0, Resign())
    assert (desk.table.result.ranks, desk.table.result.winners) == ((2, 1, 3), (1,))


def test_abort_is_open_until_every_seat_has_moved():
    early, late = Desk(ACORNS), Desk(ACORNS)
    early.move(0)
    early.send(0, Abort())
    assert (early.table.status, early.table.result) == ("aborted", None)
    late.move(0)
    late.move(1)
    assert refusing_rule(late, 0, Abort()) == "table.abort"


def test_only_the_teacher_aborts_a_term():
    desk = Desk(registry.get("critter-classroom"), seats=3)
    assert refusing_rule(desk, 1, Abort()) == "table.abort"
    assert desk.send(0, Abort()).events[-1].status == "aborted"


def test_a_log_cannot_be_padded_without_end():
    desk = Desk(ACORNS)
    desk.move(0)
    desk.tables[-1] = replace(desk.table, seq=20_000)
    assert refusing_rule(desk, 0, OfferTakeback()) == "table.length"
    assert desk.move(1).seq == 20_001


def test_a_rated_match_cannot_be_aborted():
    assert refusing_rule(Desk(CRITTERS, rated=True, clock=FISCHER), 0, Abort()) == "table.abort"


def test_a_bank_of_time_runs_only_for_seats_to_act_and_gains_the_increment():
    desk = Desk(ACORNS, clock=FISCHER)
    desk.move(0, after_seconds=10)
    assert desk.table.remaining_ms == (55_000, 50_000)
    desk.move(1, after_seconds=20)
    assert desk.table.remaining_ms == (55_000, 35_000)
    assert clocks.deadline(desk.table) == desk.now + 35_000


def test_time_for_each_move_starts_afresh():
    desk = Desk(ACORNS, clock=PER_MOVE)
    desk.move(0, after_seconds=29)
    assert desk.table.remaining_ms == (30_000, 1_000)


def test_time_for_each_move_starts_afresh_after_a_takeback():
    desk, mover, other = past_the_bans(clock=PER_MOVE)
    desk.move(mover)
    desk.send(mover, OfferTakeback())
    desk.send(other, AcceptTakeback(), after_seconds=28)
    desk.move(mover)
    assert clocks.deadline(desk.table) == desk.now + 30_000


def test_a_timeout_comes_at_the_deadline_and_a_move_does_not():
    desk = Desk(ACORNS, clock=PER_MOVE)
    desk.move(0)
    assert refusing_rule(desk, None, Timeout((1,)), after_seconds=29.999) == "table.clock"
    assert refusing_rule(desk, 1, Bid(1), after_seconds=0.001) == "table.clock"
    assert refusing_rule(desk, None, Timeout((0,))) == "table.clock"
    desk.send(None, Timeout((1,)))
    assert (desk.table.result.reason, desk.table.result.winners) == ("timeout", (0,))


def test_clocks_that_run_out_together_leave_no_winner():
    desk = Desk(ACORNS, clock=PER_MOVE)
    desk.send(None, Timeout((0, 1)), after_seconds=30)
    assert (desk.table.result.winners, desk.table.result.ranks) == ((), (1, 1))


def test_downtime_is_given_back_but_never_more_than_was_spent():
    desk = Desk(ACORNS, clock=PER_MOVE)
    assert refusing_rule(desk, None, CreditClocks(100_001), after_seconds=100) == "table.clock"
    desk.send(None, CreditClocks(96_000))
    assert desk.table.remaining_ms == (26_000, 26_000)


def test_a_bot_never_loses_on_time():
    desk = Desk(ACORNS, clock=PER_MOVE, seating=(Person("p0"), Bot("easy")))
    desk.move(0)
    assert clocks.deadline(desk.table) is None
    assert desk.move(1, after_seconds=3600).seat == 1


def test_a_takeback_undoes_the_offerers_move_and_the_reply():
    desk, mover, other = past_the_bans()
    before = desk.table
    desk.move(mover)
    desk.move(other)
    desk.send(mover, OfferTakeback())
    assert (desk.table.offer.to_seq, desk.table.offer.waiting_for) == (before.seq, (other,))
    desk.send(other, AcceptTakeback())
    assert (desk.table.state, desk.table.to_act, desk.table.seq) == (before.state, (mover,), before.seq + 4)
    with pytest.raises(Refused, match="no longer open"):
        check_version(desk.table, mover, before.seq)


def test_takebacks_can_go_back_move_by_move_and_replay_the_same():
    desk, mover, other = past_the_bans()
    before = desk.table.state
    for _ in range(4):
        desk.move()
    for _ in range(2):
        desk.send(mover, OfferTakeback())
        desk.send(other, AcceptTakeback())
    assert desk.table.state == before
    desk.play_out()
    assert fold(desk.terms, desk.tables[0], desk.entries) == desk.table


def test_an_offer_ends_when_declined_and_lapses_at_the_next_move():
    desk, mover, other = past_the_bans()
    desk.move(mover)
    desk.send(mover, OfferTakeback())
    assert refusing_rule(desk, mover, AcceptTakeback()) == "table.takeback"
    desk.send(other, DeclineTakeback())
    assert refusing_rule(desk, other, AcceptTakeback()) == "table.takeback"
    desk.send(mover, OfferTakeback())
    desk.move(other)
    assert refusing_rule(desk, other, AcceptTakeback()) == "table.takeback"


def test_a_takeback_needs_every_other_player():
    desk = Desk(ACORNS, seats=3)
    desk.move(0)
    desk.send(0, OfferTakeback())
    desk.send(1, AcceptTakeback())
    assert desk.table.to_act == (1, 2)
    desk.send(2, AcceptTakeback())
    assert desk.table.to_act == (0, 1, 2)


def test_bots_agree_to_a_takeback_unless_the_match_is_rated():
    seating = (Person("p0"), Bot("easy"))
    casual, rated = Desk(ACORNS, seating=seating), Desk(ACORNS, seating=seating, rated=True, clock=FISCHER)
    casual.move(0)
    casual.send(0, OfferTakeback())
    assert casual.table.to_act == (0, 1)
    rated.move(0)
    assert refusing_rule(rated, 0, OfferTakeback()) == "table.takeback"


def test_no_takeback_crosses_chance_a_shown_secret_or_a_resignation():
    for game in (dataclasses.replace(ACORNS, reveals=lambda event: False), ACORNS):
        desk = Desk(game)
        desk.move(0)
        desk.move(1)
        assert refusing_rule(desk, 0, OfferTakeback()) == "table.takeback-limit"
    desk = Desk(dataclasses.replace(ACORNS, reveals=lambda event: True))
    assert not desk.move(0).draws
    assert refusing_rule(desk, 0, OfferTakeback()) == "table.takeback-limit"
    desk = Desk(ACORNS, seats=3)
    desk.move(0)
    desk.send(1, Resign())
    assert refusing_rule(desk, 0, OfferTakeback()) == "table.takeback-limit"


def test_a_lone_unrated_seat_may_take_back_across_chance():
    desk = Desk(ACORNS, seats=1)
    before = desk.table.state
    assert desk.move(0).draws
    desk.send(0, OfferTakeback())
    assert desk.table.state == before
