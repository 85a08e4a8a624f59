"""Plays a game out from the start of a round, several times as fast as the rules can.

It is a sketch: it keeps no events, draws research and battle cards without using them up, and tries only the
likely teams. All its luck is drawn beforehand, so every line of play meets the same deals, dice and cards.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from games.creature_college.bots.collection_value import KINDS
from games.creature_college.bots.policy import attacks_left, pile_worth
from games.creature_college.bots.pupils import Pupil, Trick, trick_of
from games.creature_college.pack.shape import ResearchCard
from games.creature_college.rules.research import NUMBER_DIE, SYMBOL_DIE
from games.creature_college.state import (
    LAB_SLOTS,
    LAST_ROUND,
    ROUNDS_A_TERM,
    State,
    is_battle_round,
    market_size,
    term_of,
)

#: Each seat has this many random numbers for a round: two for the dice, and the rest for cards.
_DRAWS = 8


def can_start(state: State) -> bool:
    """Says whether the state is before a round's first bid, or before an attack."""
    return state.phase == "attacking" or (state.phase == "bidding" and not any(state.market.values()))


#: What a roll offers: a research card, whether it seems the better choice, and the battle cards.
Roll: TypeAlias = tuple[ResearchCard, bool, list[Trick]]


def _rolled(state: State, pupil: Pupil, round: int, draws: Sequence[float]) -> Roll:
    pack, weights = state.pack, pupil.weights
    count = max(NUMBER_DIE[int(draws[0] * len(NUMBER_DIE))], pupil.ability.get("least_battle_cards", 0))
    piles = SYMBOL_DIE[int(draws[1] * len(SYMBOL_DIE))]
    worth, pile = max([(pile_worth(pack, round, one, weights), one) for one in piles])
    card = pack.research_card[pack.pile[pile][int(draws[2] * len(pack.pile[pile]))]]
    deck = state.battle_deck or tuple(pack.battle_card)
    seen = draws[2 : 2 + count * (1 + pupil.ability.get("draw_and_discard", 0))]
    drawn = [trick_of(pack.battle_card[deck[int(draw * len(deck))]]) for draw in seen]
    if len(drawn) > count:
        drawn.sort(key=lambda trick: -trick[0] - 2 * trick[1] - 3 * trick[2])
    return card, worth - weights.lab_slot >= weights.battle_card * count, drawn[:count]


class Luck:
    """One future: the order of the creatures, the rounds in which Kevin escapes, and each seat's draws."""

    def __init__(self, state: State, random: Random) -> None:
        pack, draw, seats = state.pack, random.random, len(state.students)
        self.creatures = [
            (card, (KINDS.index(pack.creature[card].element), pack.creature[card].value))
            for card in sorted(state.creature_deck, key=lambda card: draw())
        ]
        self.escapes = [draw() for _ in range(LAST_ROUND)]
        self._state, self._rolls = state, dict[object, Roll]()
        self._draws = {
            round: [[draw() for _ in range(_DRAWS)] for _ in range(seats)]
            for round in range(state.round, LAST_ROUND)
            if not is_battle_round(round)
        }

    def roll(self, pupil: Pupil, round: int) -> Roll:
        """Returns what the dice offer the pupil. It is worked out once for all the lines of play."""
        key = round, pupil.seat, pupil.cards
        if (roll := self._rolls.get(key)) is None:
            roll = self._rolls[key] = _rolled(self._state, pupil, round, self._draws[round][pupil.seat])
        return roll


def _bid(order: Sequence[Pupil], market: Sequence[tuple[int, int]]) -> list[Pupil]:
    """Plays a round's bidding, hands out the creatures, and returns the new play order."""
    totals, held = [0] * len(market), dict[int, tuple[Pupil, int, list[float]]]()
    for first in order:
        pupil, tokens, wants, guards = first, first.tokens, first.wants(market), first is not order[-1]
        while True:
            bonus, pip = pupil.bid_bonus, pupil.weights.token_pip
            most, lot, token = -1e9, 0, 0
            for at, total in enumerate(totals):
                for one in tokens:
                    if one + bonus > total:
                        if (worth := wants[at] - pip * one) > most:
                            most, lot, token = worth, at, one
                        break
            if guards:
                lead = (wants[lot] - sum(wants) / len(wants)) / pupil.weights.lead_for_top_token
                token = max(
                    token, tokens[-1] if lead >= 1 else tokens[int(len(tokens) * lead)] if lead > 0 else 0
                )
            bumped, held[lot], totals[lot] = held.get(lot), (pupil, token, wants), token + bonus
            if bumped is None:
                break
            pupil, tokens, wants, guards = bumped[0], [bumped[1]], bumped[2], False
    paid = {}
    for lot, (pupil, token, _) in held.items():
        pupil.tokens.remove(token)
        pupil.take(*market[lot])
        paid[pupil] = -totals[lot]
    return sorted(order, key=paid.__getitem__)


def _research(pupil: Pupil, roll: Roll) -> None:
    card, is_better, tricks = roll
    if (room := LAB_SLOTS - pupil.lab) and (is_better or len(pupil.tokens) < room):
        pupil.research(card)
    else:
        pupil.hand += tricks


def _face_kevin(state: State, pupil: Pupil, round: int) -> None:
    kevin = state.pack.kevins[term_of(round)]
    gap, loss = (
        kevin.strength - pupil.ability.get("kevin_bonus", 0),
        max(0, kevin.loss_gems - pupil.fewer_gems),
    )
    team = pupil.turn_against_kevin(gap, loss)
    gap -= sum(team)
    while 0 < gap <= loss / pupil.weights.card_point and (
        played := pupil.play_card(team, gap, settles_for_a_draw=False)
    ):
        gap -= played
    pupil.points -= loss * (gap > 0)


def _attack(pupils: Sequence[Pupil], pupil: Pupil, round: int, yet_to_attack: Sequence[Pupil]) -> None:
    if is_duel := len(pupils) == 2:
        rivals = [pupils[1 - pupil.seat]]
        won, lost = 6 + 2 * pupil.more_gems, max(0, 4 - 2 * pupil.fewer_gems)
    else:
        rivals = [pupils[pupil.seat - 1], pupils[(pupil.seat + 1) % len(pupils)]]
        won, lost = 2 + pupil.more_gems, max(0, 2 - pupil.fewer_gems)
    element, team = pupil.turn_to_attack(rivals, won + lost, attacks_left(round))
    for rival in rivals if is_duel else sorted(rivals, key=lambda one: sum(one.defenders(element))):
        guards, defends = (
            rival.defenders(element),
            is_duel or (round == LAST_ROUND and rival not in yet_to_attack),
        )
        lead = sum(team) + pupil.ability.get("attack_bonus", 0) - sum(guards) - rival.defence_bonus
        while True:
            lead += (raised := lead <= 0 and pupil.play_card(team, 1 - lead, settles_for_a_draw=True))
            lead -= (
                answered := defends
                and lead >= 0
                and rival.play_card(guards, 1 + lead, settles_for_a_draw=True)
            )
            if not raised and not answered:
                break
        pupil.points += won if lead > 0 else -lost if lead < 0 else 0


def final_scores(state: State, pupils: Sequence[Pupil], luck: Luck) -> list[int]:
    """Plays on from a state that `can_start` a sketch. It uses the pupils up."""
    size, left, faces = market_size(len(pupils)), set(state.creature_deck), state.pack.creature
    deck = [(KINDS.index(faces[card].element), faces[card].value) for card in state.market]
    deck += [creature for card, creature in luck.creatures if card in left]
    order, kevin = [pupils[seat] for seat in state.order], state.kevin
    for round in range(state.round, LAST_ROUND + 1):
        if is_battle_round(round):
            queue = [pupils[seat] for seat in state.queue] if round == state.round else order[:]
            while queue:
                _attack(pupils, queue.pop(0), round, queue)
            kevin = "penned"
            continue
        if kevin == "penned" and round > state.round and luck.escapes[round] * (-round % ROUNDS_A_TERM) < 1:
            kevin = "loose"
        order = _bid(order, deck[:size])
        del deck[:size]
        for pupil in order:
            _research(pupil, luck.roll(pupil, round))
            if kevin == "loose":
                _face_kevin(state, pupil, round)
        kevin = "caught" if kevin == "loose" else kevin
    return [pupil.score() for pupil in pupils]
