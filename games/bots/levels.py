"""Finds a game's bot for a level, and asks it."""

from typing import Any, Literal, TypeAlias, get_args

from games.core.decision import Decision
from games.core.game import AnyGame

Level: TypeAlias = Literal["random", "easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def levels_of(game: AnyGame) -> tuple[Level, ...]:
    return tuple(level for level in LEVELS if level == "random" or level in game.bots)


def choose(level: str, decision: Decision[Any, Any, Any]) -> Any:
    if len(decision.legal) == 1:
        return decision.legal[0]
    if level == "random":
        return decision.chance.pick(decision.legal)
    return decision.game.bots[level](decision)
