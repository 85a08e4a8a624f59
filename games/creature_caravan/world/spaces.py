"""The map: six rows of 24 squares, and Eastrey beyond them."""

from typing import Literal, TypeAlias

from games.core.records import Record

ROWS = 6
COLUMNS = 24
TILES = 4
TILE_COLUMNS = COLUMNS // TILES

Terrain: TypeAlias = Literal["plains", "mountain", "canyon", "lake"]
Feature: TypeAlias = Literal["zombie", "tower", "fruit", "chest"]

#: Rows of codes. A code is a terrain's letter and then, if the square shows one, a feature's.
Map: TypeAlias = tuple[tuple[str, ...], ...]

TERRAINS: dict[str, Terrain] = {"P": "plains", "M": "mountain", "C": "canyon", "L": "lake"}
FEATURES: dict[str, Feature] = {"Z": "zombie", "T": "tower", "F": "fruit", "X": "chest"}


class Space(Record, frozen=True, order=True, cache_hash=True):
    """A square, counted from 1 at the top left. Eastrey is row 0, column 25."""

    row: int
    column: int

    def __str__(self) -> str:
        return "Eastrey" if self == EASTREY else f"row {self.row}, column {self.column}"


EASTREY = Space(0, COLUMNS + 1)
SQUARES = tuple(Space(row, column) for column in range(1, COLUMNS + 1) for row in range(1, ROWS + 1))


def _steps_from(square: Space) -> tuple[Space, ...]:
    row, column = square.row, square.column
    east = EASTREY if column == COLUMNS else Space(row, column + 1)
    others = (Space(row - 1, column), Space(row + 1, column), Space(row, column - 1))
    return (east, *(other for other in others if 1 <= other.row <= ROWS and other.column >= 1))


#: Where one step leads from each space: east, up, down, west. None leads out of Eastrey.
STEPS: dict[Space, tuple[Space, ...]] = {**{square: _steps_from(square) for square in SQUARES}, EASTREY: ()}


def terrain_at(map: Map, space: Space) -> Terrain | None:
    return TERRAINS[map[space.row - 1][space.column - 1][0]] if space.row else None


def feature_at(map: Map, space: Space) -> Feature | None:
    return FEATURES.get(map[space.row - 1][space.column - 1][1:]) if space.row else None
