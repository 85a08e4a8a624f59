"""Weighs reactions, and lore cards for one unit's battle, in banners. Every level uses these measures."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from games.battlelore_creatures.bots.evaluation import Evaluator
from games.battlelore_creatures.bots.odds import FACE, Roll, life, roll_of, stance_of
from games.battlelore_creatures.bots.rules_of_thumb import EFFECT_WORTH, lore_card_worth
from games.battlelore_creatures.commands import Command, Pass, PlayLoreCard, WaiveReactions
from games.battlelore_creatures.pack.shape import TimedLoreCard, Trigger
from games.battlelore_creatures.rules.battle import attacks_from, fewer, hits_of
from games.battlelore_creatures.rules.board import NEIGHBOURS, Hex
from games.battlelore_creatures.rules.moments import can_afford, cost_of, strength_of
from games.battlelore_creatures.state import Charm, Reaction, State, Unit

#: What a lore card in hand is worth, in tokens.
A_CARD = 1.0
AN_ORDER = 0.09


def price(evaluator: Evaluator, card: TimedLoreCard) -> float:
    """Values what a card costs. Tokens are dear while a summoning waits, and cheap in piles or near the end."""
    state, seat, weights = evaluator.state, evaluator.seat, evaluator.weights
    camp, wanted = state.camps[seat], state.banners_to_win - max(one.banners for one in state.camps)
    scarcity = (3 if camp.reserve else 0.4 if camp.lore > 10 else 1) * (
        1 - weights.last_chance / max(1, wanted)
    )
    tokens = cost_of(card, state.council(seat), state.pack.numbers) + A_CARD
    if weights.patience:
        tokens += weights.patience * lore_card_worth(state, seat, card.id)
    return weights.lore_token * scarcity * tokens


def best_blow(evaluator: Evaluator, hex: Hex, unit: Unit) -> float:
    """Estimates the harm of the best attack that an ordered unit has from the hex."""
    state = evaluator.state
    blows = [0.0]
    for attack in attacks_from(state, hex, unit.order.reach) if unit.order else ():
        enemy, at = state.units[attack.target], attack.target
        blows.append(evaluator.blow(roll_of(state, unit, hex, enemy, at), enemy, stance_of(state, enemy, at)))
    return max(blows)


def battle_gain(evaluator: Evaluator, card: TimedLoreCard, hex: Hex) -> float:
    state, unit = evaluator.state, evaluator.state.units[hex]
    if card.effect == "surprise":
        return 0.15 - price(evaluator, card)
    charmed = replace(unit, charm=Charm(card.effect, strength_of(card, state.council(evaluator.seat))))
    return best_blow(evaluator, hex, charmed) - best_blow(evaluator, hex, unit) - price(evaluator, card)


def after_command(evaluator: Evaluator, card: TimedLoreCard, strength: int) -> float:
    state, seat = evaluator.state, evaluator.seat
    orders = len(state.turn.orders)
    near = sum(any(state.beside(step, seat) for step in NEIGHBOURS[hex]) for hex in state.army(1 - seat))
    battles = min(orders, near)
    match card.effect:
        case "delay":
            return AN_ORDER * min(strength, max(0, orders - 1)) * (1 if battles else 0.3)
        case "dim":
            return 0.07 * strength * battles
        case "slow":
            return 0.03 * orders * bool(battles)
    return 0.025 * battles


def after_move(evaluator: Evaluator, card: TimedLoreCard, strength: int, hex: Hex) -> float:
    state, unit = evaluator.state, evaluator.state.units[hex]
    match card.effect:
        case "bolt":
            return evaluator.blow(Roll(strength, 0, unit.poisoned), unit, stance_of(state, unit, hex))
        case "halt":
            return 0.7 * best_blow(evaluator, hex, unit)
        case "web" | "terror":
            return 0.7 * best_blow(evaluator, hex, unit) + 0.05
    return 0.05 * len(state.beside(hex, evaluator.seat))


def around_the_dice(evaluator: Evaluator, card: TimedLoreCard, strength: int, blow: Reaction) -> float:
    """Estimates the harm that the card saves the defender."""
    assert blow.unit and blow.target
    state, start, at = evaluator.state, blow.unit, blow.target
    enemy, unit = state.units[start], state.units[at]
    roll, stance = roll_of(state, enemy, start, unit, at), stance_of(state, unit, at)
    expected = evaluator.blow(roll, unit, stance)
    if not blow.faces:
        match card.effect:
            case "first_strike":
                return evaluator.blow(
                    roll_of(state, unit, at, enemy, start), enemy, stance_of(state, enemy, start)
                )
            case "dim":
                roll = roll._replace(dice=fewer(roll.dice, strength))
            case "ward":
                roll = Roll(roll.dice, None, False)
            case _:
                stance = stance._replace(boldness=stance.boldness + strength)
        return expected - evaluator.blow(roll, unit, stance)
    faces = blow.faces + blow.rerolls

    def harm(charm: Charm | None, courage: int = 0) -> float:
        hits = hits_of(state, start, at, faces, charm)
        if stance.critical_only:
            dies = 1 - (1 - FACE) ** hits
            return evaluator.harm(unit, dies, dies)
        owed = max(0, faces.count("flag") - stance.boldness - courage) * stance.hexes_per_flag
        lost = hits + max(0, owed - stance.room) + min(owed, stance.room) * FACE * stance.frightened
        return evaluator.harm(unit, min(lost, life(unit)), lost >= life(unit)) + 0.07 * (
            owed > 0 and lost < life(unit)
        )

    if card.effect == "reroll":
        return harm(None) - expected
    return harm(None) - (
        harm(None, strength) if card.effect == "courage" else harm(Charm(card.effect, strength))
    )


def reaction_gain(evaluator: Evaluator, card: TimedLoreCard) -> float:
    state, seat, token = evaluator.state, evaluator.seat, evaluator.weights.lore_token
    reaction, strength = state.reactions[-1], strength_of(card, state.council(seat))
    if card.effect in ("steal", "siphon"):
        # A token that is stolen is also one that the enemy lacks.
        there = 2 * state.camps[1 - seat].lore if card.effect == "steal" else state.turn.staked[1 - seat]
        gain = token * min(there, strength * (2 if card.effect == "steal" else 1))
    elif card.effect == "dispel":
        spell = state.turn.casts[-1]
        gain = 1.3 * token * EFFECT_WORTH[spell.effect] * max(1, spell.strength)
    elif reaction.manner:
        gain = around_the_dice(evaluator, card, strength, reaction)
    elif reaction.unit:
        gain = after_move(evaluator, card, strength, reaction.unit)
    else:
        gain = after_command(evaluator, card, strength) if state.turn.seat != seat else 0
    return gain - price(evaluator, card)


def could_react_later(state: State, seat: int) -> bool:
    cards = (state.pack.lore_card_by_id[id] for id in state.camps[seat].lore_hand)
    return any(card.moment in get_args(Trigger) and can_afford(state, seat, card) for card in cards)


def react(evaluator: Evaluator, legal: Sequence[Command], *, bluffs: bool) -> Command:
    """Picks the best reaction that pays. With none to play this turn it waives them, unless it `bluffs`."""
    cards = evaluator.state.pack.lore_card_by_id
    gains = {one: reaction_gain(evaluator, cards[one.card]) for one in legal if isinstance(one, PlayLoreCard)}
    if gains and max(gains.values()) > 0:
        return max(gains, key=gains.__getitem__)
    return Pass() if bluffs or could_react_later(evaluator.state, evaluator.seat) else WaiveReactions()
