"""Events on the open table."""

from typing import Literal, TypeAlias

from games.core.records import Tagged
from games.creature_caravan.world.spaces import Map, Space
from games.creature_caravan.world.state import Board, Move

Flaw: TypeAlias = Literal["too_far", "no_closer"]


class MapLaid(Tagged, frozen=True):
    """The map is laid out. `sides` names its tiles from west to east, and is empty for a typed map."""

    sides: tuple[str, ...]
    map: Map


class AutomaPlaced(Tagged, frozen=True):
    """An automa starts in this row of the first column."""

    automa: int
    row: int


class RoundBegan(Tagged, frozen=True):
    """A round begins, and every tent so far now cancels its square."""

    round: int


class RollDiscarded(Tagged, frozen=True):
    """An automa's dice must be rolled again."""

    automa: int
    dice: tuple[int, ...]
    flaw: Flaw


class AutomaMoved(Tagged, frozen=True):
    """An automa moves, places its cubes and camps."""

    automa: int
    move: Move


class CubePlaced(Tagged, frozen=True):
    """A player puts a cube on a column, for these points."""

    player: int
    board: Board
    column: int
    points: int


class ZombieEvaded(Tagged, frozen=True):
    """A player's marker goes under a zombie column, and will cost these points."""

    player: int
    column: int
    points: int


class CubesSlid(Tagged, frozen=True):
    """Every cube slides one level down its column."""


class Camped(Tagged, frozen=True):
    """A player pitches this round's tent."""

    player: int
    space: Space


WorldEvent: TypeAlias = (
    MapLaid
    | AutomaPlaced
    | RoundBegan
    | RollDiscarded
    | AutomaMoved
    | CubePlaced
    | ZombieEvaded
    | CubesSlid
    | Camped
)
