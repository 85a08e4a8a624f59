"""One small function for each event."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from games.core.tuples import put, without
from games.creature_college import events
from games.creature_college.state import Assault, Bid, Dice, Discard, Fight, Side, State, Student


def apply(state: State, event: events.Event) -> State:
    return _REDUCERS[type(event)](state, event)


def _changed(state: State, seat: int, **changes: object) -> tuple[Student, ...]:
    """The students, with changes to one of them."""
    return put(state.students, seat, replace(state.students[seat], **changes))


def _turning(state: State, seat: int, creatures: tuple[str, ...]) -> tuple[Student, ...]:
    student = state.students[seat]
    return _changed(state, seat, ready=without(student.ready, *creatures), turned=student.turned + creatures)


def _cards_offered(state: State, event: events.CardsOffered) -> State:
    students = _changed(state, event.seat, offered_abilities=event.abilities, offered_missions=event.missions)
    return replace(state, phase="picking", students=students, queue=(*state.queue, event.seat))


def _cards_picked(state: State, event: events.CardsPicked) -> State:
    students = _changed(state, event.seat, ability=event.ability, mission=event.mission)
    return replace(state, students=students, queue=without(state.queue, event.seat))


def _bidding_round_began(state: State, event: events.BiddingRoundBegan) -> State:
    return replace(
        state,
        phase="bidding",
        round=event.round,
        queue=state.order,
        market=dict.fromkeys(event.creatures),
        creature_deck=without(state.creature_deck, *event.creatures),
        kevin="penned" if state.phase == "attacking" else state.kevin,
    )


def _bid_placed(state: State, event: events.BidPlaced) -> State:
    market = {**state.market, event.creature: Bid(event.seat, event.token, event.total)}
    return replace(state, market=market, queue=state.queue[1:], bumped_token=None)


def _bid_bumped(state: State, event: events.BidBumped) -> State:
    return replace(state, queue=(event.seat, *state.queue), bumped_token=event.token)


def _creature_won(state: State, event: events.CreatureWon) -> State:
    student = state.students[event.seat]
    students = _changed(
        state, event.seat, ready=(*student.ready, event.creature), tokens=without(student.tokens, event.token)
    )
    market = state.market.copy()
    del market[event.creature]
    return replace(state, students=students, market=market)


def _research_taken(state: State, event: events.ResearchTaken) -> State:
    piles = {**state.research_piles, event.pile: without(state.research_piles[event.pile], event.card)}
    students = _changed(state, event.seat, lab=(*state.students[event.seat].lab, event.card))
    return replace(state, students=students, research_piles=piles)


def _battle_cards_drawn(state: State, event: events.BattleCardsDrawn) -> State:
    assert event.cards is not None
    students = _changed(state, event.seat, hand=state.students[event.seat].hand + event.cards)
    return replace(state, students=students, battle_deck=without(state.battle_deck, *event.cards))


def _battle_deck_refilled(state: State, event: events.BattleDeckRefilled) -> State:
    face_down = tuple(card for student in state.students for card in student.face_down)
    return replace(
        state,
        battle_deck=state.battle_discards + face_down,
        battle_discards=(),
        students=tuple(replace(student, face_down=()) for student in state.students),
    )


def _battle_cards_discarded(state: State, event: events.BattleCardsDiscarded) -> State:
    assert event.cards is not None
    student = state.students[event.seat]
    students = _changed(
        state, event.seat, hand=without(student.hand, *event.cards), face_down=student.face_down + event.cards
    )
    return replace(state, students=students, phase="research", discard=None)


def _kevin_faced(state: State, event: events.KevinFaced) -> State:
    fight = Fight(Side(event.seat, event.points, event.creatures), Side(None, event.strength), event.seat)
    return replace(
        state, phase="fighting", fight=fight, students=_turning(state, event.seat, event.creatures)
    )


def _kevin_fought(state: State, event: events.KevinFought) -> State:
    assert state.fight
    return replace(
        state,
        phase="kevin",
        queue=state.queue[1:],
        kevin="loose" if state.queue[1:] else "caught",
        fight=None,
        battle_discards=state.battle_discards + state.fight.attacker.cards,
        students=_changed(
            state, event.seat, loss_gems=state.students[event.seat].loss_gems + event.loss_gems
        ),
    )


def _attack_declared(state: State, event: events.AttackDeclared) -> State:
    return replace(
        state,
        phase="targeting",
        assault=Assault(event.element, event.creatures, event.opponents),
        students=_turning(state, event.seat, event.creatures),
    )


def _battle_began(state: State, event: events.BattleBegan) -> State:
    assert state.assault
    attacker = Side(event.attacker, event.attack, state.assault.creatures)
    defender = Side(event.defender, event.defence, event.defending_creatures)
    assault = replace(state.assault, opponents=without(state.assault.opponents, event.defender))
    return replace(state, phase="fighting", assault=assault, fight=Fight(attacker, defender, event.attacker))


def _next_to_play(seat: int, other: Side) -> int:
    """Kevin takes no turns."""
    return seat if other.seat is None else other.seat


def _battle_card_played(state: State, event: events.BattleCardPlayed) -> State:
    assert state.fight
    own, other = state.fight.sides_of(event.seat)
    played = Side(own.seat, own.points + event.points, own.creatures, (*own.cards, event.card))
    attacker, defender = (played, other) if own is state.fight.attacker else (other, played)
    return replace(
        state,
        fight=Fight(attacker, defender, _next_to_play(event.seat, other)),
        students=_changed(state, event.seat, hand=without(state.students[event.seat].hand, event.card)),
    )


def _passed(state: State, event: events.Passed) -> State:
    fight = state.fight
    assert fight
    turn = _next_to_play(event.seat, fight.sides_of(event.seat)[1])
    return replace(state, fight=Fight(fight.attacker, fight.defender, turn, fight.passes + 1))


def _battle_ended(state: State, event: events.BattleEnded) -> State:
    assert state.fight and state.assault
    student = state.students[event.attacker]
    after = replace(
        state,
        phase="targeting",
        fight=None,
        battle_discards=state.battle_discards + state.fight.attacker.cards + state.fight.defender.cards,
        students=_changed(
            state,
            event.attacker,
            win_gems=student.win_gems + event.win_gems,
            loss_gems=student.loss_gems + event.loss_gems,
        ),
    )
    if state.assault.opponents:
        return after
    return replace(after, phase="attacking", assault=None, queue=state.queue[1:])


_REDUCERS: dict[type[events.Event], Callable[[State, Any], State]] = {
    events.CreaturesLeftOut: lambda state, event: replace(
        state, creature_deck=without(state.creature_deck, *event.creatures)
    ),
    events.PlayOrderSet: lambda state, event: replace(state, order=event.order),
    events.CardsOffered: _cards_offered,
    events.CardsPicked: _cards_picked,
    events.AbilitiesShown: lambda state, event: state,
    events.BiddingRoundBegan: _bidding_round_began,
    events.KevinEscaped: lambda state, event: replace(state, kevin="loose"),
    events.BidPlaced: _bid_placed,
    events.BidBumped: _bid_bumped,
    events.CreatureWon: _creature_won,
    events.BiddingEnded: lambda state, event: replace(state, phase="research", queue=state.order, market={}),
    events.DiceRolled: lambda state, event: replace(state, dice=Dice(event.battle_cards, event.piles)),
    events.ResearchTaken: _research_taken,
    events.BattleCardsDrawn: _battle_cards_drawn,
    events.BattleDeckRefilled: _battle_deck_refilled,
    events.DiscardDemanded: lambda state, event: replace(
        state, phase="discarding", discard=Discard(event.drawn, event.count)
    ),
    events.BattleCardsDiscarded: _battle_cards_discarded,
    events.ResearchEnded: lambda state, event: replace(state, dice=None, queue=state.queue[1:]),
    events.KevinCornered: lambda state, event: replace(state, phase="kevin", queue=state.order),
    events.KevinFaced: _kevin_faced,
    events.KevinFought: _kevin_fought,
    events.BattleRoundBegan: lambda state, event: replace(
        state, phase="attacking", round=event.round, queue=state.order
    ),
    events.AttackDeclared: _attack_declared,
    events.BattleBegan: _battle_began,
    events.BattleCardPlayed: _battle_card_played,
    events.Passed: _passed,
    events.BattleEnded: _battle_ended,
    events.GameScored: lambda state, event: replace(state, phase="over", scores=event.scores),
}
