"""The bots' weights, and what harm to a unit is worth, in banners."""

from dataclasses import dataclass

from games.battlelore_creatures.bots.odds import Roll, Stance, forecast, life
from games.battlelore_creatures.state import State, Unit


@dataclass(frozen=True, slots=True)
class Weights:
    """The weights of an evaluation. These values are those of `easy` and `medium`."""

    #: What a troop is worth beyond its banner, for each of its dice, and what a creature is worth in all.
    die: float = 0.12
    creature: float = 1.45
    #: What a unit of its own is worth beside the same one of the enemy's.
    own_unit: float = 1.0
    #: The share of a unit's worth that only its destruction takes.
    last_blow: float = 0.4
    #: The same for the seat's own units, which it can pull back when they are weak.
    own_last_blow: float = 0.4
    #: The share of the harm of a battle back that is counted.
    battle_back: float = 1.1
    #: The share of the enemy's next turn that is counted, and of its battles in a second section.
    reply: float = 0.85
    second_section: float = 0.5
    #: How much of its force an enemy that is driven back brings to the next turn.
    rally: float = 0.5
    #: What an emptied hex is worth to a rider, for each of its dice.
    pursuit: float = 0.07
    step_closer: float = 0.016
    #: What it is worth to be able to battle next turn, for each die.
    poised: float = 0.01
    #: The same, if the best card that stays in hand can order it.
    follow_up: float = 0.02
    friend_beside: float = 0.01
    #: What it costs a troop to be near enemies that could come at it in the turns after next.
    exposed: float = 0.0
    #: The same for a weakened unit, as a share of what its destruction takes.
    shelter: float = 0.0
    #: What terrain that caps an attacker's dice is worth beside an enemy.
    cover: float = 0.0
    lore_token: float = 0.028
    #: How many tokens a Lore face is worth to a creature with powers.
    power: float = 7.0
    #: The share of a lore card's usual gain that it must beat to be played now.
    patience: float = 0.0
    #: The share of its price that lore loses when one more banner would end the match.
    last_chance: float = 0.0
    #: What keeping a command card is worth, for each unit that it could send into battle.
    card_kept: float = 0.045


class Evaluator:
    """Values harm to the units of one position."""

    def __init__(self, state: State, seat: int, weights: Weights) -> None:
        self.state = state
        self.seat = seat
        self.weights = weights

    def harm(self, unit: Unit, losses: float, kill: float) -> float:
        """Values the loss of figures or necks, and a chance of the unit's destruction."""
        weights, state = self.weights, self.state
        worth = weights.creature if unit.is_creature else 1 + weights.die * unit.kind.dice
        wanted = max(1, state.banners_to_win - state.camps[1 - unit.seat].banners)
        full = unit.kind.necks or unit.kind.figures
        last_blow = weights.last_blow
        if unit.seat == self.seat:
            worth, last_blow = worth * weights.own_unit, weights.own_last_blow
        return worth * ((1 - last_blow) * losses / full + (last_blow + wanted**-2) * kill)

    def blow(self, roll: Roll, target: Unit, stance: Stance) -> float:
        result = forecast(roll, stance, life(target))
        return self.harm(target, result.losses, result.kill)
