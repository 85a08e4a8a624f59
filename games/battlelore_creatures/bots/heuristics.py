"""The three bots, and what the shared search may know about the game."""

from collections.abc import Sequence
from dataclasses import replace
from math import tanh
from operator import mul

from games.battlelore_creatures.bots.evaluation import Weights
from games.battlelore_creatures.bots.greedy import ranked
from games.battlelore_creatures.bots.odds import life
from games.battlelore_creatures.bots.tactics import Style, Tactician
from games.battlelore_creatures.commands import Command
from games.battlelore_creatures.state import State
from games.bots.search import greedy
from games.core import training
from games.core.chance import Chance
from games.core.decision import Bot, Heuristics

SHORTLIST = 6
#: Plans its own turn, and gives no thought to the enemy's answer.
RASH = Style(Weights(reply=0, battle_back=0, card_kept=0, follow_up=0), breadth=1, finalists=0, bluffs=False)
#: The weights of `hard` before training.
WARY = Weights(
    creature=1.1,
    own_unit=0.9,
    last_blow=0.25,
    own_last_blow=0.33,
    battle_back=1.15,
    reply=0.95,
    pursuit=0.055,
    rally=0.8,
    step_closer=0.017,
    poised=0.01,
    follow_up=0.016,
    friend_beside=0.008,
    exposed=0.025,
    shelter=0.12,
    cover=0.018,
    lore_token=0.031,
    power=9,
    patience=0.35,
    last_chance=0.2,
    card_kept=0.04,
)


def policy(state: State, seat: int, legal: Sequence[Command], chance: Chance) -> Command:
    return ranked(state, seat, legal)[0]


def _assets(state: State, seat: int) -> tuple[float, float, float, float]:
    enemies = (state.units[hex] for hex in state.army(1 - seat))
    wounds = sum(1 - life(enemy) / (enemy.kind.necks or enemy.kind.figures) for enemy in enemies)
    camp = state.camps[seat]
    battles_to_come = state.turn.seat == seat and state.phase in ("card", "orders", "moves")
    return camp.banners, wounds, camp.lore + len(camp.lore_hand), battles_to_come


def leads(state: State, seat: int) -> list[float]:
    """Gives the seat's lead in banners, wounds dealt, lore and the turn. Each counts more as the end nears."""
    mine, theirs = _assets(state, seat), _assets(state, 1 - seat)
    still_to_fight = max(1.0, 2 * state.banners_to_win - mine[0] - theirs[0] - (mine[1] + theirs[1]) / 2)
    return [(own - other) / still_to_fight**0.5 for own, other in zip(mine, theirs, strict=True)]


def heuristics(weights: training.Weights) -> Heuristics[State, Command]:
    factors = list(weights["estimate"].values())
    return Heuristics(
        policy,
        lambda state, seat: (1 + tanh(sum(map(mul, factors, leads(state, seat))) / 2)) / 2,
        horizon=24,
        microseconds=300,
        shortlist=lambda state, seat, legal: ranked(state, seat, legal)[:SHORTLIST],
    )


def planning(style: Style) -> Bot:
    return lambda decision: Tactician(decision, style).decide()


def wary(weights: training.Weights) -> Style:
    return Style(replace(WARY, **weights["hard"]), breadth=28, finalists=4, bluffs=True)


def bots(weights: training.Weights) -> dict[str, Bot]:
    return {"easy": greedy(heuristics(weights)), "medium": planning(RASH), "hard": planning(wary(weights))}
