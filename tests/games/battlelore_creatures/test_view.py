from collections import Counter

import pytest

from games.battlelore_creatures import GAME
from games.battlelore_creatures.commands import Attack, Move
from games.battlelore_creatures.events import CardKept, CardsDrawn, LoreDeckBuilt
from games.battlelore_creatures.state import Options
from tests.games import contract
from tests.games.battlelore_creatures.builders import PACK, Table


@pytest.fixture(scope="module")
def moves():
    return contract.random_match(GAME, 2, Options("great-hunt", max_turns=120), seed=3)[1]


def cards_of(state, deck):
    pile = state.pile(deck)
    held = [camp.hand if deck == "command" else camp.lore_hand for camp in state.camps]
    offered = [camp.offer.cards for camp in state.camps if camp.offer and camp.offer.deck == deck]
    return Counter(card for cards in (pile.cards, pile.discards, *held, *offered) for card in cards)


def test_no_card_token_or_unit_is_lost_or_made(moves):
    first = moves[0].state
    for move in moves:
        state = move.state
        assert cards_of(state, "command") == Counter(PACK.command_deck)
        assert cards_of(state, "lore") == cards_of(first, "lore")
        assert min(state.lore_pool, *(camp.lore for camp in state.camps)) >= 0
        for seat, camp in enumerate(state.camps):
            accounted = len(state.army(seat)) + bool(camp.reserve) + state.camps[1 - seat].banners
            assert accounted == len(first.army(seat)) + bool(first.camps[seat].reserve)


def test_only_the_owner_sees_a_hand(moves):
    state = moves[0].state
    for viewer, shown in [(0, [True, False]), (1, [False, True]), ("spectator", [False, False])]:
        camps = GAME.view(state, viewer).camps
        assert [camp.hand is not None for camp in camps] == shown
        assert [bool(camp.offer.lore_cards) for camp in camps] == shown


def test_draws_and_the_lore_decks_make_up_are_redacted():
    assert GAME.redact(CardsDrawn(0, "lore", 1, ("horn-call",)), 1).cards is None
    assert GAME.redact(CardKept(0, "lore", "horn-call", ()), "spectator").card is None
    assert GAME.redact(LoreDeckBuilt(1, ("horn-call",)), 0).cards is None


def test_labels_warn_of_a_lost_battle_and_count_the_dice():
    table = Table("e5:BI g6:ri", "g6:W").order("e5")
    assert GAME.label(Move("e5", "g5"), GAME.view(table.state, 0)) == "Move Swordsmen on e5 to g5 (no battle)"
    table = Table("g5:BI g6:ri", "g6:W").order("g5").skip_to("battles")
    label = GAME.label(Attack("g5", "g6"), GAME.view(table.state, 0))
    assert label == "Swordsmen on g5: attack Heavy Foot on g6 (2 dice)"
