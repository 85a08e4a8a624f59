"""Folds events into the open table."""

from msgspec.structs import replace

from games.core.tuples import put, unique
from games.creature_caravan.world import events as ev
from games.creature_caravan.world.spaces import Space
from games.creature_caravan.world.state import BOTTOM, Automa, Board, Column, Cube, Move, Owner, Tent, World


def _with_column(world: World, board: Board, column: Column) -> World:
    return replace(world, boards={**world.boards, board: put(world.boards[board], column.number - 1, column)})


def _with_cube(world: World, board: Board, number: int, owner: Owner) -> World:
    column = world.boards[board][number - 1]
    return _with_column(world, board, replace(column, cubes=(*column.cubes, Cube(owner))))


def _with_tent(world: World, owner: Owner, space: Space) -> World:
    return replace(world, tents=(*world.tents, Tent(owner, space, world.round)))


def _slid(column: Column) -> Column:
    if not column.cubes or column.cubes[-1].level == BOTTOM:
        return column
    return replace(column, cubes=tuple([Cube(one.owner, min(BOTTOM, one.level + 1)) for one in column.cubes]))


def _after_automa(world: World, number: int, move: Move) -> World:
    owner = Owner("automa", number)
    for cube in move.cubes:
        world = _with_cube(world, cube.board, cube.column, owner)
    automa = Automa(move.target, world.automas[number].cubes - len(move.cubes), move)
    world = replace(world, automas=put(world.automas, number, automa), automas_moved=number + 1)
    return _with_tent(world, owner, move.target)


def _after_cube(world: World, event: ev.CubePlaced) -> World:
    old = world.ledgers[event.player]
    ledger = replace(old, cubes=old.cubes - 1, placed=old.placed + 1, points=old.points + event.points)
    world = replace(world, ledgers=put(world.ledgers, event.player, ledger))
    return _with_cube(world, event.board, event.column, Owner("player", event.player))


def _after_marker(world: World, event: ev.ZombieEvaded) -> World:
    old = world.ledgers[event.player]
    ledger = replace(old, cubes=max(0, old.cubes - 1), penalty=old.penalty + event.points)
    world = replace(world, ledgers=put(world.ledgers, event.player, ledger))
    column = world.boards["zombie"][event.column - 1]
    return _with_column(world, "zombie", replace(column, markers=(*column.markers, event.player)))


def apply(world: World, event: ev.WorldEvent) -> World:
    match event:
        case ev.CubePlaced():
            return _after_cube(world, event)
        case ev.ZombieEvaded():
            return _after_marker(world, event)
        case ev.AutomaMoved():
            return _after_automa(world, event.automa, event.move)
        case ev.RollDiscarded():
            return world
        case ev.Camped():
            return _with_tent(world, Owner("player", event.player), event.space)
        case ev.CubesSlid():
            return replace(world, boards={name: tuple(map(_slid, one)) for name, one in world.boards.items()})
        case ev.RoundBegan(round):
            cleared = unique([tent.space for tent in world.tents])
            return replace(world, round=round, automas_moved=0, cleared=cleared)
        case ev.AutomaPlaced(_, row):
            return replace(world, automas=(*world.automas, Automa(Space(row, 1))))
        case ev.MapLaid(_, squares):
            return replace(world, map=squares)
