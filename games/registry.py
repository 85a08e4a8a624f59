"""Every game that the server referees. A new game is a folder and one line here."""

from importlib import import_module

from games.core.game import AnyGame

#: Each game's id, and the module that holds its `GAME`. A game is imported when it is first asked for.
MODULES: dict[str, str] = {
    "class-critters": "games.class_critters",
    "critter-classroom": "games.class_critters.classroom",
    "creature-college": "games.creature_college",
    "creatures-and-realms": "games.creatures_and_realms",
    "creature-caravan": "games.creature_caravan",
    "caravan-automa": "games.creature_caravan.companion",
    "battlelore-creatures": "games.battlelore_creatures",
}


def find(game_id: str) -> AnyGame | None:
    return get(game_id) if game_id in MODULES else None


def get(game_id: str) -> AnyGame:
    game: AnyGame = import_module(MODULES[game_id]).GAME
    return game


def all_games() -> list[AnyGame]:
    return [get(game_id) for game_id in MODULES]
