from collections.abc import Sequence
from math import tanh

from games.class_critters.board import holds
from games.class_critters.challenges import challenges
from games.class_critters.commands import Command, Play
from games.class_critters.effects import Cheer, Trophy
from games.class_critters.grid import EDGES
from games.class_critters.pack import Card
from games.class_critters.state import State
from games.core.chance import Chance
from games.core.decision import Heuristics
from games.core.tuples import put

#: What spending one of the two adult plays is worth, in Prestige.
_ADULT_COST = 0.5
#: A side this strong is seldom beaten, and each point below it risks this much Prestige.
_SAFE_STRENGTH, _RISK_PER_POINT = 7, 0.1
#: What an effect is worth, in points of Strength.
_EFFECT_WORTH = 4


def card_worth(card: Card) -> int:
    return sum(card.basic) + sum(card.adult) + (_EFFECT_WORTH if card.effect else 0)


def play_worth(state: State, seat: int, play: Play) -> float:
    """The Prestige that a play gains now, less the risk of the weak sides that it leaves open."""
    critter = state.laid(seat, play.card, play.adult)
    board = put(state.board, play.space, critter)
    worth: float = sum(challenge.won for challenge in challenges(board, play.space, critter))
    if isinstance(critter.effect, Cheer | Trophy) and holds(critter.effect.when, board, play.space, seat):
        worth += critter.effect.prestige
    for side, neighbour in EDGES[play.space]:
        if board[neighbour] is None:
            worth -= _RISK_PER_POINT * max(0, _SAFE_STRENGTH - getattr(critter, side))
    return worth - _ADULT_COST * play.adult


def policy(state: State, seat: int, legal: Sequence[Command], chance: Chance) -> Command:
    """Picks and bans the strongest card, and makes the play that looks best without thinking ahead."""

    def worth(command: Command) -> float:
        if isinstance(command, Play):
            return play_worth(state, seat, command)
        return card_worth(state.pack.cards[command.card])

    worths = [worth(command) for command in legal]
    best = max(worths)
    return chance.pick([command for command, one in zip(legal, worths, strict=True) if one == best])


def chance_to_win(state: State, seat: int) -> float:
    return (1 + tanh((state.prestige[seat] - state.prestige[1 - seat]) / 2)) / 2


HEURISTICS = Heuristics(policy, chance_to_win, horizon=40)
